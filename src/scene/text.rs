//! One line of text, shaped into glyphs.

use std::collections::BTreeMap;
use std::sync::{Arc, LazyLock};

use harfrust::{Buffer, Direction, Feature, ShapeOptions, ShapePlan, ShaperFont, Tag};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::{BorrowedFont, Colour, Font, Item};
use crate::geom::{Affine, BezPath, Point, Rect};

/// Which part of the line lies at the point given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    Left,
    Centre,
    Right,
}

/// A rim behind the letters that keeps them legible on any ground.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Halo {
    pub colour: Colour,
    /// How far it reaches from the letters.
    pub width: f64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TextStyle {
    pub font: Font,
    /// The em, in millimetres: 10 points are 3.53 mm.
    pub size: f64,
    pub colour: Colour,
    pub align: Align,
    pub halo: Option<Halo>,
    /// Added between letters, in ems.
    pub tracking: f64,
    /// Added to each ordinary space, in ems, to justify a line.
    pub word_spacing: f64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Glyph {
    /// 0 is the box that stands for a missing letter.
    pub id: u16,
    /// Its font, when that is not the line's.
    pub borrowed: Option<BorrowedFont>,
    /// The letter that it shows.
    pub letter: char,
    /// In ems from the start of the baseline, y down.
    pub x: f32,
    pub y: f32,
}

#[derive(Clone, Debug)]
pub struct TextRun {
    pub style: TextStyle,
    /// The left end of the baseline.
    pub origin: Point,
    pub width: f64,
    pub words: Arc<str>,
    pub glyphs: Arc<[Glyph]>,
}

impl TextStyle {
    pub const fn new(font: Font, size: f64, colour: Colour) -> TextStyle {
        TextStyle {
            font,
            size,
            colour,
            align: Align::Left,
            halo: None,
            tracking: 0.0,
            word_spacing: 0.0,
        }
    }

    pub const fn align(self, align: Align) -> TextStyle {
        TextStyle { align, ..self }
    }

    pub const fn sized(self, size: f64) -> TextStyle {
        TextStyle { size, ..self }
    }

    pub const fn coloured(self, colour: Colour) -> TextStyle {
        TextStyle { colour, ..self }
    }

    pub const fn tracked(self, tracking: f64) -> TextStyle {
        TextStyle { tracking, ..self }
    }

    pub const fn halo(self, colour: Colour, width: f64) -> TextStyle {
        let halo = Some(Halo { colour, width });
        TextStyle { halo, ..self }
    }

    pub fn cap_height(&self) -> f64 {
        self.font.cap_height() * self.size
    }

    pub fn width(&self, words: &str) -> f64 {
        self.run(Point::ZERO, words).width
    }

    /// Made smaller, if need be, until `words` are no wider than `room`.
    pub fn within(self, room: f64, words: &str) -> TextStyle {
        self.sized(self.size * (room / self.width(words)).min(1.0))
    }

    /// One line with its baseline through `point`.
    pub fn at(&self, point: impl Into<Point>, words: &str) -> Item {
        Item::Text(self.run(point.into(), words))
    }

    /// One line whose capitals are centred on `point`, both ways.
    pub fn centred(&self, point: impl Into<Point>, words: &str) -> Item {
        let point = point.into();
        let baseline = (point.x, point.y + self.cap_height() / 2.0);
        self.align(Align::Centre).at(baseline, words)
    }

    fn run(&self, point: Point, words: &str) -> TextRun {
        let words = printable(words);
        let lacking = |glyphs: &[Glyph]| glyphs.iter().filter(|glyph| glyph.id == 0).count();
        let mut style = *self;
        style.font = self.font.at_hand();
        let (mut glyphs, mut advance) = style.shape(&words);
        if lacking(&glyphs) > 0 {
            let font = self.font.fallback().at_hand();
            let other = TextStyle { font, ..*self }.shape(&words);
            if lacking(&other.0) < lacking(&glyphs) {
                (style.font, (glyphs, advance)) = (font, other);
            }
            if let Some(mended) = style.shape_borrowing(&words, &glyphs) {
                (glyphs, advance) = mended;
            }
        }
        let width = advance * self.size;
        let before = match self.align {
            Align::Left => 0.0,
            Align::Centre => width / 2.0,
            Align::Right => width,
        };
        TextRun {
            style,
            origin: Point::new(point.x - before, point.y),
            width,
            words: words.into(),
            glyphs: glyphs.into(),
        }
    }

    /// The glyphs, and their advance in ems.
    fn shape(&self, words: &str) -> (Vec<Glyph>, f64) {
        let mut line = (Vec::with_capacity(words.len()), 0.0);
        self.add(words, None, &mut line);
        line
    }

    /// The same with other fonts for the letters that `glyphs` lack, if any has them.
    fn shape_borrowing(&self, words: &str, glyphs: &[Glyph]) -> Option<(Vec<Glyph>, f64)> {
        let missing = glyphs.iter().filter(|it| it.id == 0).map(|it| it.letter);
        let lent = missing.filter_map(|letter| Some((letter, BorrowedFont::with(letter)?)));
        let lent = Some(BTreeMap::from_iter(lent)).filter(|lent| !lent.is_empty())?;
        let mut stretches: Vec<(Option<BorrowedFont>, String)> = Vec::new();
        for letter in words.chars() {
            let font = lent.get(&letter).copied();
            // Words that run from right to left must be shaped together, with their spaces.
            if let [.., (Some(before), phrase), (None, gap)] = &mut stretches[..]
                && (Some(*before), &**gap) == (font, " ")
                && before.draws(' ')
            {
                phrase.push(' ');
                stretches.pop();
            }
            match stretches.last_mut() {
                Some((last, so_far)) if *last == font => so_far.push(letter),
                Some((Some(_), so_far)) if is_combining_mark(letter) => so_far.push(letter),
                _ => stretches.push((font, letter.into())),
            }
        }
        let mut line = (Vec::new(), 0.0);
        for (font, words) in stretches {
            self.add(&words, font, &mut line);
        }
        Some(line)
    }

    fn add(
        &self,
        words: &str,
        borrowed: Option<BorrowedFont>,
        (glyphs, pen): &mut (Vec<Glyph>, f64),
    ) {
        // Without ligatures a glyph is one letter, so the text of a PDF can be searched.
        static FEATURES: LazyLock<[Feature; 2]> =
            LazyLock::new(|| [b"liga", b"clig"].map(|tag| Feature::new(Tag::new(tag), 0, ..)));
        static PLANS: [std::sync::OnceLock<ShapePlan>; 5] =
            [const { std::sync::OnceLock::new() }; 5];
        let face = borrowed.map_or(self.font.face(), |font| font.0);
        let mut buffer = Buffer::new();
        buffer.set_cluster_level(harfrust::ClusterLevel::Characters);
        buffer.push_str(words);
        let plan = borrowed.is_none().then(|| {
            let (direction, script) = (Direction::LeftToRight, Some(harfrust::Script::LATIN));
            buffer.set_direction(direction);
            buffer.set_script(script);
            PLANS[self.font.at_hand() as usize]
                .get_or_init(|| ShapePlan::new(&face.shaper, direction, script, None, &*FEATURES))
        });
        if plan.is_none() {
            buffer.guess_segment_properties();
        }
        let options = ShapeOptions::new().plan(plan).features(&*FEATURES);
        if harfrust::shape(&ShaperFont::new(&face.shaper), &mut buffer, options).is_err() {
            return;
        }
        let em = 1.0 / f64::from(face.metrics.units_per_em);
        for (info, position) in buffer.glyph_infos().iter().zip(buffer.glyph_positions()) {
            let rest = words.get(info.cluster as usize..).unwrap_or_default();
            let letter = rest.chars().next().unwrap_or(' ');
            if !glyphs.is_empty() {
                *pen += self.tracking;
            }
            glyphs.push(Glyph {
                id: info.glyph_id as u16,
                borrowed,
                letter,
                x: (*pen + f64::from(position.x_offset) * em) as f32,
                y: (-f64::from(position.y_offset) * em) as f32,
            });
            *pen += f64::from(position.x_advance) * em;
            if letter == ' ' {
                *pen += self.word_spacing;
            }
        }
    }
}

/// Composes accents, and turns what no line can hold (tabs, line ends, controls) into spaces.
fn printable(words: &str) -> String {
    let tame = |letter: char| match letter {
        '\u{2028}' | '\u{2029}' | '\u{fffe}' | '\u{ffff}' => ' ',
        _ if letter.is_control() => ' ',
        _ => letter,
    };
    words.nfc().map(tame).collect()
}

impl TextRun {
    pub(super) fn bounds(&self) -> Rect {
        let size = self.style.size;
        let margin = size * 0.25 + self.style.halo.map_or(0.0, |halo| halo.width);
        let Point { x, y } = self.origin;
        Rect::new(x, y - size * 0.8, x + self.width, y + size * 0.1).inflate(margin, margin)
    }

    pub fn missing_letters(&self) -> impl Iterator<Item = char> {
        let missing = self.glyphs.iter().filter(|glyph| glyph.id == 0);
        missing.map(|glyph| glyph.letter)
    }

    /// The shapes of all the letters, in millimetres.
    pub fn outline(&self) -> BezPath {
        let line = Affine::translate(self.origin.to_vec2()) * Affine::scale(self.style.size);
        let mut path = BezPath::new();
        for glyph in self.glyphs.iter() {
            let place = line * Affine::translate((f64::from(glyph.x), f64::from(glyph.y)));
            let shape = match glyph.borrowed {
                Some(font) => font.outline(glyph.id),
                None => self.style.font.outline(glyph.id),
            };
            path.extend(shape.iter().map(|element| place * element));
        }
        path
    }
}
