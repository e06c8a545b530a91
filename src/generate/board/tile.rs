//! One hex of a draft.

use super::element::Element;
use crate::hex::Dir;
use crate::rules::Layer;

/// In place of an axis, for a tower or a church: no house is built against it.
pub const APART: u8 = 3;
const LAYERS: usize = Layer::Piece as usize + 1;

#[derive(Clone, Copy, Default)]
pub struct Tile {
    parts: [Option<(Element, Option<Dir>)>; LAYERS],
    pub level: i32,
    /// 0 on a hex from which a step leads off the board.
    pub margin: i32,
    pub district: District,
    pub claim: Claim,
    /// The user has painted it.
    pub spared: bool,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum District {
    #[default]
    Country,
    /// Walls, ditches and the ground between them.
    Works,
    Inside,
    /// A lake or the sea, which nothing bridges.
    Expanse,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Claim {
    #[default]
    Free,
    /// A road, a square or a doorstep: kept clear.
    Way,
    /// With the axis of the grid that the building follows, or [`APART`].
    Built(u8),
    /// A field, a garden or the like.
    Tended,
}

impl Tile {
    pub fn new(margin: i32) -> Tile {
        Tile {
            margin,
            ..Tile::default()
        }
    }

    pub fn parts(&self) -> impl Iterator<Item = (Element, Option<Dir>)> {
        self.parts.into_iter().flatten()
    }

    pub fn ground(&self) -> Element {
        self.parts[0].map_or(Element::Open, |(element, _)| element)
    }

    pub fn has(&self, element: Element) -> bool {
        matches!(self.parts[element.layer() as usize], Some((own, _)) if own == element)
    }

    pub fn holds(&self, layer: Layer) -> bool {
        self.parts[layer as usize].is_some()
    }

    pub fn put(&mut self, element: Element, facing: Option<Dir>) {
        self.parts[element.layer() as usize] = Some((element, facing));
    }

    pub fn take(&mut self, layer: Layer) {
        self.parts[layer as usize] = None;
    }

    pub fn is_wet(&self) -> bool {
        use Element::*;
        matches!(self.ground(), Shallows | Ford | DeepWater | Sea) || self.holds(Layer::Stream)
    }

    /// Whether a road needs a bridge or a ford here.
    pub fn is_gap(&self) -> bool {
        self.is_wet() || self.ground() == Element::Chasm
    }

    pub fn is_built(&self) -> bool {
        matches!(self.claim, Claim::Built(_))
    }

    pub fn is_walled(&self) -> bool {
        self.holds(Layer::Wall) && (self.has(Element::Curtain) || self.has(Element::Palisade))
    }

    /// Out of doors, and without swimming or climbing a palisade.
    pub fn is_passable(&self) -> bool {
        use Element::*;
        let open =
            !matches!(self.ground(), DeepWater | Sea | CaveRock | Chasm) && !self.is_walled();
        !self.is_built() && (open || self.holds(Layer::Span) || self.holds(Layer::Opening))
    }

    /// Firm, level ground with nothing on it.
    pub fn is_bare(&self) -> bool {
        use Element::*;
        matches!(self.ground(), Open | Meadow | Sand | Earth | Paving)
            && self.parts[1..].iter().all(Option::is_none)
    }

    /// Bare, nobody's, and off the border, so that the board meets others.
    pub fn is_free(&self) -> bool {
        self.claim == Claim::Free
            && self.margin > 0
            && self.district != District::Works
            && self.is_bare()
    }
}
