//! The map as movement and sight need it, kept up to date at the cost of what changed.

use std::collections::BTreeSet;

use super::site::{self, Footing, Site};
use crate::compose::{Changed, Map};
use crate::hex::{Doubled, Frame, Hex, Orientation};
use crate::rules::Trait;

/// Where in a hex a man stands: a gate has a passage below and a wall walk above.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Deck {
    Ground,
    Walk,
}

/// A place to stand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Spot {
    pub hex: Hex,
    pub deck: Deck,
}

#[derive(Clone, Debug)]
pub struct Field {
    map: Map,
    frame: Frame,
    /// A site for each hex of the frame, line by line.
    sites: Vec<Option<Site>>,
    line_length: usize,
    /// In a game with neither slopes nor stairs, a change of level hinders nobody.
    pub(super) has_climbs: bool,
}

impl Deck {
    pub const ALL: [Deck; 2] = [Deck::Ground, Deck::Walk];

    pub fn of(self, hex: Hex) -> Spot {
        Spot { hex, deck: self }
    }
}

impl Field {
    pub fn new(map: &Map) -> Field {
        let frame = map.frame();
        let line_length = ((frame.max.x - frame.min.x) / 2 + 1) as usize;
        let lines = (frame.max.y - frame.min.y + 1) as usize;
        let mut terrains = map.rules().terrains.iter();
        let mut field = Field {
            map: map.clone(),
            frame,
            sites: vec![None; line_length * lines],
            line_length,
            has_climbs: terrains.any(|t| t.has(Trait::Climbs) || t.has(Trait::Stairs)),
        };
        frame.hexes().for_each(|hex| field.read(hex));
        field
    }

    /// Follows the map through a change, and says which hexes had to be read again.
    pub fn update(&mut self, map: &Map, changed: &Changed) -> Changed {
        let few = |hexes: &BTreeSet<Hex>| hexes.len() < self.sites.len() / 8;
        let hexes = match changed {
            Changed::Hexes(hexes) if few(hexes) => hexes,
            _ => {
                *self = Field::new(map);
                return Changed::Everything;
            }
        };
        self.map = map.clone();
        let mut stale: BTreeSet<Hex> = (hexes.iter())
            .flat_map(|hex| hex.within(site::DEPENDS_WITHIN))
            .collect();
        // Stairs anywhere in a building let its doors open on a wall walk.
        let rooms = hexes.iter().filter_map(|&hex| map.room(hex));
        for building in rooms.map(|room| room.building).collect::<BTreeSet<_>>() {
            stale.extend(map.buildings()[building].1.hexes());
        }
        stale.iter().for_each(|&hex| self.read(hex));
        Changed::Hexes(stale)
    }

    fn read(&mut self, hex: Hex) {
        if let Some(index) = self.index(hex) {
            self.sites[index] = Site::read(&self.map, hex);
        }
    }

    pub fn map(&self) -> &Map {
        &self.map
    }

    fn index(&self, hex: Hex) -> Option<usize> {
        let Frame { min, max, .. } = self.frame;
        let (x, y) = match self.frame.orientation {
            Orientation::Flat => (hex.q, 2 * hex.r + hex.q),
            Orientation::Pointy => (2 * hex.q + hex.r, hex.r),
        };
        let inside = min.x <= x && x <= max.x && min.y <= y && y <= max.y;
        inside.then(|| (y - min.y) as usize * self.line_length + (x - min.x) as usize / 2)
    }

    pub(super) fn site(&self, hex: Hex) -> Option<&Site> {
        self.sites[self.index(hex)?].as_ref()
    }

    pub(super) fn footing(&self, spot: Spot) -> Option<&Footing> {
        self.site(spot.hex)?.footing(spot.deck)
    }

    /// The level at which a man stands there.
    pub fn level(&self, spot: Spot) -> Option<i32> {
        self.footing(spot).map(|footing| footing.level.get())
    }

    /// The length of a list that [`Field::slot`] indexes.
    pub(super) fn slots(&self) -> usize {
        2 * self.sites.len()
    }

    pub(super) fn slot(&self, spot: Spot) -> Option<usize> {
        Some(2 * self.index(spot.hex)? + spot.deck as usize)
    }

    /// From the top down, each line from the left.
    pub fn hexes(&self) -> impl Iterator<Item = Hex> {
        self.frame.hexes().filter(|&hex| self.site(hex).is_some())
    }

    /// In the same order: all those within `range`, and some more.
    pub fn hexes_around(&self, hex: Hex, range: Option<u32>) -> impl Iterator<Item = Hex> {
        let at = self.frame.orientation.doubled(hex);
        let reach = 2 * range.unwrap_or(u32::MAX).min(u16::MAX.into()) as i32;
        let around = Frame {
            min: Doubled::new(at.x - reach, at.y - reach),
            max: Doubled::new(at.x + reach, at.y + reach),
            ..self.frame
        };
        let hexes = self.frame.intersection(around).hexes();
        hexes.filter(|&hex| self.site(hex).is_some())
    }

    /// Whether it is one of the map's outermost hexes.
    pub fn is_on_edge(&self, hex: Hex) -> bool {
        let mut neighbours = hex.neighbours().into_iter();
        neighbours.any(|next| self.site(next).is_none())
    }
}
