//! Finds the words and lines of a PDF with lopdf's parser, sharing no code with the writer.

use kurbo::{Affine, Line, Point, Rect};
use lopdf::content::Content;
use lopdf::{Document, Object};

const MM: f64 = 25.4 / 72.0;

/// In millimetres from the top left corner.
pub struct ReadPage {
    pub paper: Rect,
    pub trim: Rect,
    pub words: Vec<Words>,
    /// The straight segments of each path that is stroked and not filled.
    pub strokes: Vec<Vec<Line>>,
}

#[derive(Debug)]
pub struct Words {
    pub text: String,
    /// The start of the baseline.
    pub at: Point,
    pub upright: bool,
}

impl ReadPage {
    pub fn find<'a>(&'a self, text: &'a str) -> impl Iterator<Item = &'a Words> {
        self.words.iter().filter(move |words| words.text == text)
    }

    pub fn text(&self) -> String {
        let lines: Vec<_> = self.words.iter().map(|words| &*words.text).collect();
        lines.join(" ")
    }

    /// From the first tick of the ruler to the last.
    pub fn ruler(&self) -> f64 {
        let ticks = self
            .strokes
            .iter()
            .rfind(|lines| lines.len() == 101)
            .unwrap();
        ticks[0].p0.distance(ticks[100].p0)
    }
}

pub fn read(bytes: &[u8]) -> Vec<ReadPage> {
    let file = Document::load_mem(bytes).unwrap();
    file.page_iter()
        .map(|page| read_page(&file, page))
        .collect()
}

fn numbers(objects: &[Object]) -> Vec<f64> {
    let each = objects.iter().filter_map(|object| object.as_float().ok());
    each.map(f64::from).collect()
}

fn read_page(file: &Document, id: lopdf::ObjectId) -> ReadPage {
    let corners = |name: &[u8]| {
        let sides = file.get_dictionary(id).unwrap().get(name).unwrap();
        let sides = numbers(sides.as_array().unwrap());
        Rect::new(sides[0], sides[1], sides[2], sides[3])
    };
    let mut matrix = Affine::new([MM, 0.0, 0.0, -MM, 0.0, corners(b"MediaBox").y1 * MM]);
    let mut page = ReadPage {
        paper: matrix.transform_rect_bbox(corners(b"MediaBox")),
        trim: matrix.transform_rect_bbox(corners(b"TrimBox")),
        words: Vec::new(),
        strokes: Vec::new(),
    };
    let fonts = file.get_page_fonts(id).unwrap();
    let encodings: std::collections::BTreeMap<_, _> = (fonts.iter())
        .map(|(name, font)| (name.as_slice(), font.get_font_encoding(file).unwrap()))
        .collect();
    let content = Content::decode(&file.get_page_content(id)).unwrap();
    let (mut saved, mut lines, mut pen) = (Vec::new(), Vec::new(), Point::ZERO);
    let (mut line_matrix, mut font, mut is_halo) = (Affine::IDENTITY, &b""[..], false);
    for operation in &content.operations {
        let values = numbers(&operation.operands);
        let affine = || Affine::new(values.clone().try_into().unwrap());
        let end = || matrix * Point::new(values[values.len() - 2], values[values.len() - 1]);
        match operation.operator.as_str() {
            "q" => saved.push(matrix),
            "Q" => matrix = saved.pop().unwrap(),
            "cm" => matrix *= affine(),
            "m" | "c" => pen = end(),
            "l" => lines.push(Line::new(std::mem::replace(&mut pen, end()), end())),
            "S" => page.strokes.push(std::mem::take(&mut lines)),
            "f" | "f*" | "B" | "B*" | "n" => lines.clear(),
            "Tm" => line_matrix = matrix * affine(),
            "Tf" => font = operation.operands[0].as_name().unwrap(),
            "Tr" => is_halo = values[0] == 1.0,
            "TJ" if !is_halo => {
                let parts = operation.operands[0].as_array().unwrap().iter();
                let codes = parts.filter_map(|part| part.as_str().ok());
                let decode = |codes| Document::decode_text(&encodings[font], codes).unwrap();
                page.words.push(Words {
                    text: codes.map(decode).collect(),
                    at: line_matrix * Point::ZERO,
                    upright: line_matrix.as_coeffs()[0] > 0.0,
                });
            }
            _ => {}
        }
    }
    page
}
