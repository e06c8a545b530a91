//! The five bundled faces: Charis SIL to be read, Lato for labels and figures.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering};

use skrifa::instance::{LocationRef, Size};
use skrifa::outline::OutlinePen;
use skrifa::{FontRef, GlyphId, MetadataProvider};

use crate::bundled;
use crate::geom::BezPath;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Font {
    Serif,
    SerifBold,
    SerifItalic,
    Sans,
    SansBold,
}

static HAS_STOOD_IN: AtomicBool = AtomicBool::new(false);

pub(super) struct Typeface {
    pub bytes: &'static [u8],
    pub shaper: harfrust::Font,
    tables: FontRef<'static>,
    pub metrics: skrifa::metrics::Metrics,
    outlines: Vec<OnceLock<BezPath>>,
}

impl Font {
    #[cfg(test)]
    pub const ALL: [Font; 5] = [
        Font::Serif,
        Font::SerifBold,
        Font::SerifItalic,
        Font::Sans,
        Font::SansBold,
    ];

    pub fn file_stem(self) -> &'static str {
        match self {
            Font::Serif => "CharisSIL-Regular",
            Font::SerifBold => "CharisSIL-Bold",
            Font::SerifItalic => "CharisSIL-Italic",
            Font::Sans => "Lato-Regular",
            Font::SansBold => "Lato-Bold",
        }
    }

    /// The TrueType file.
    pub fn bytes(self) -> &'static [u8] {
        bundled::bytes(&format!("assets/fonts/{}.ttf", self.file_stem())).unwrap_or_default()
    }

    /// The height of a capital, in ems.
    pub fn cap_height(self) -> f64 {
        let metrics = &self.face().metrics;
        let units = f64::from(metrics.units_per_em);
        metrics.cap_height.map_or(0.7, |cap| f64::from(cap) / units)
    }

    /// A glyph's own advance, in ems.
    pub fn advance(self, glyph: u16) -> f64 {
        self.face().advance(glyph)
    }

    /// A glyph's shape, in ems from its origin, y down.
    pub fn outline(self, glyph: u16) -> &'static BezPath {
        self.face().outline(glyph)
    }

    /// The face to try when this one lacks a letter.
    pub(super) fn fallback(self) -> Font {
        match self {
            Font::Serif | Font::SerifItalic => Font::Sans,
            Font::SerifBold => Font::SansBold,
            Font::Sans => Font::Serif,
            Font::SansBold => Font::SerifBold,
        }
    }

    /// A browser gets the booklet's face after the first map. Until then the bold stands in.
    pub(super) fn at_hand(self) -> Font {
        if self != Font::Serif || bundled::is_whole() {
            return self;
        }
        HAS_STOOD_IN.store(true, Ordering::Relaxed);
        Font::SerifBold
    }

    /// Whether any text was set in a stand-in, and should be set again once the face has come.
    pub fn has_stood_in() -> bool {
        HAS_STOOD_IN.load(Ordering::Relaxed)
    }

    pub(super) fn face(self) -> &'static Typeface {
        static FACES: [OnceLock<Typeface>; 5] = [const { OnceLock::new() }; 5];
        let font = self.at_hand();
        let read = || Typeface::read(font.bytes()).expect("the bundled fonts are sound");
        FACES[font as usize].get_or_init(read)
    }
}

impl Typeface {
    pub fn read(bytes: &'static [u8]) -> Option<Typeface> {
        let tables = FontRef::from_index(bytes, 0).ok()?;
        let metrics = tables.metrics(Size::unscaled(), LocationRef::default());
        Some(Typeface {
            bytes,
            shaper: harfrust::Font::new(harfrust::font::Blob::from(bytes), 0)?,
            outlines: (0..metrics.glyph_count).map(|_| OnceLock::new()).collect(),
            tables,
            metrics,
        })
    }

    pub fn glyph(&self, letter: char) -> Option<u16> {
        let glyph = self.tables.charmap().map(letter)?;
        glyph.to_u32().try_into().ok()
    }

    pub fn advance(&self, glyph: u16) -> f64 {
        let metrics = (self.tables).glyph_metrics(Size::unscaled(), LocationRef::default());
        let units = metrics.advance_width(glyph.into()).unwrap_or_default();
        f64::from(units) / f64::from(self.metrics.units_per_em)
    }

    pub fn outline(&self, glyph: u16) -> &BezPath {
        let slot = self.outlines.get(usize::from(glyph));
        slot.unwrap_or(&self.outlines[0]).get_or_init(|| {
            let mut pen = Pen(BezPath::new());
            // A variable font may start from its thinnest weight.
            let regular = self.tables.axes().location([("wght", 400.0)]);
            if let Some(outline) = self.tables.outline_glyphs().get(GlyphId::from(glyph)) {
                // A glyph that cannot be drawn stays blank.
                let _ = outline.draw((Size::unscaled(), &regular), &mut pen);
            }
            let em = 1.0 / f64::from(self.metrics.units_per_em);
            kurbo::Affine::scale_non_uniform(em, -em) * pen.0
        })
    }
}

struct Pen(BezPath);

impl OutlinePen for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to((x, y));
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to((x, y));
    }

    fn quad_to(&mut self, cx: f32, cy: f32, x: f32, y: f32) {
        self.0.quad_to((cx, cy), (x, y));
    }

    fn curve_to(&mut self, ax: f32, ay: f32, bx: f32, by: f32, x: f32, y: f32) {
        self.0.curve_to((ax, ay), (bx, by), (x, y));
    }

    fn close(&mut self) {
        self.0.close_path();
    }
}
