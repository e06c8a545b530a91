//! The board while a recipe works on it, and the questions that its steps ask.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use crate::hex::{Dir, Edge, Frame, FrameSet, Hex, patches, spread};
use crate::model::recipe::Siting;
use crate::model::{Building, Cell, Feature, Layout, Level};
use crate::rules::{Cost, Layer, Look, Ruleset, TerrainRef};

pub type Region = BTreeSet<Hex>;

pub struct BoardDraft<'a> {
    pub layout: Layout,
    pub frame: Frame,
    pub rules: &'a Ruleset,
}

impl BoardDraft<'_> {
    pub fn is(&self, hex: Hex, test: impl FnOnce(&Cell) -> bool) -> bool {
        self.layout.cells.get(hex).is_some_and(test)
    }

    pub fn has(&self, hex: Hex, layer: Layer) -> bool {
        self.is(hex, |cell| cell.feature(layer).is_some())
    }

    pub fn level(&self, hex: Hex) -> Option<Level> {
        self.layout.cells.get(hex).map(|cell| cell.level)
    }

    pub fn hexes_where(&self, test: impl Fn(&Cell) -> bool) -> Region {
        self.frame
            .hexes()
            .filter(|&hex| self.is(hex, &test))
            .collect()
    }

    pub fn indoors(&self) -> Region {
        self.layout
            .buildings
            .iter()
            .flat_map(Building::hexes)
            .collect()
    }

    /// Steps leave the border alone, so that the board still meets any other.
    pub fn is_inland(&self, hex: Hex) -> bool {
        self.frame.contains(hex) && !Edge::ALL.iter().any(|&e| self.frame.edge(e).contains(hex))
    }

    pub fn is_open(&self, cell: &Cell) -> bool {
        cell.ground.id == self.rules.terrains[0].id
    }

    pub fn is_walkable(&self, hex: Hex) -> bool {
        self.is(hex, |cell| {
            let fenced =
                cell.feature(Layer::Wall).is_some() && cell.feature(Layer::Opening).is_none();
            !fenced && !matches!(cell.values().foot, Cost::Impassable | Cost::Swim)
        })
    }

    /// The hex on the other side of each door.
    pub fn doorsteps(&self) -> Region {
        let doors = self.layout.cells.iter().filter_map(|(hex, cell)| {
            let door = cell
                .feature(Layer::Opening)
                .filter(|f| *f.terrain.look() == Look::Door)?;
            Some((hex, door.facing))
        });
        doors
            .flat_map(|(hex, facing)| {
                let dirs = Dir::ALL
                    .into_iter()
                    .filter(move |&dir| facing.is_none_or(|f| f == dir));
                dirs.map(move |dir| hex.step(dir))
            })
            .collect()
    }

    /// False for a floor, which only a building can hold.
    pub fn paint(&mut self, hex: Hex, feature: Feature) -> bool {
        let paintable = feature.terrain.layer != Layer::Floor;
        if paintable {
            self.layout.change(hex, |cell| cell.paint(feature));
        }
        paintable
    }

    /// Does nothing under rules that have no such opening.
    pub fn pierce(&mut self, hex: Hex, look: &Look, facing: Option<Dir>) {
        self.open(hex, self.rules.looking_like(look), facing);
    }

    /// The same with an opening that riders pass, where the rules have one.
    pub fn pierce_gate(&mut self, hex: Hex, facing: Option<Dir>) {
        self.open(hex, self.rules.gate(), facing);
    }

    fn open(&mut self, hex: Hex, opening: Option<TerrainRef>, facing: Option<Dir>) {
        if let Some(opening) = opening {
            self.paint(hex, Feature::facing(opening, facing));
        }
    }

    pub fn such_that(&self, test: impl FnMut(Hex) -> bool) -> FrameSet {
        FrameSet::from_fn(self.frame, test)
    }

    /// What can be reached from the border through `passable`.
    pub fn outside(&self, passable: FrameSet) -> FrameSet {
        let border = (self.frame.border())
            .filter(|&hex| passable.contains(hex))
            .collect();
        FrameSet::of(self.frame, walk(border, passable).map(|(hex, _)| hex))
    }

    /// The largest stretch of the highest level; empty on a flat board.
    pub fn summit(&self) -> Region {
        let levels = || self.layout.cells.kinds().map(|cell| cell.level);
        let top = levels().max().filter(|&top| Some(top) != levels().min());
        let stretches = patches(self.hexes_where(|cell| Some(cell.level) == top));
        let largest = stretches.min_by_key(|stretch| Reverse(stretch.len()));
        largest.unwrap_or_default()
    }

    /// The hexes of a site in order, each with how far it is from the best of them.
    pub fn site(&self, site: Siting) -> Vec<(Hex, u32)> {
        let (all, alike) = (self.frame.hexes(), |hex| (hex, 0));
        let mut hexes: Vec<(Hex, u32)> = match site {
            Siting::Anywhere => all.map(alike).collect(),
            Siting::Summit => self.summit().into_iter().map(alike).collect(),
            Siting::Near(spot) => all.map(|hex| (hex, hex.distance(spot))).collect(),
            Siting::Foot => {
                let lowest = self.layout.cells.kinds().map(|cell| cell.level).min();
                let heights = all.filter(|&hex| self.level(hex) != lowest).collect();
                let found = walk(heights, self.such_that(|_| true));
                found.filter(|&(_, steps)| steps > 0).collect()
            }
            Siting::Enclosed => {
                let clear = self
                    .such_that(|hex| !self.has(hex, Layer::Wall) && !self.has(hex, Layer::Relief));
                let outside = self.outside(clear.clone());
                let inside = all.filter(|&hex| clear.contains(hex) && !outside.contains(hex));
                inside.map(alike).collect()
            }
        };
        hexes.retain(|&(hex, _)| self.is_inland(hex));
        hexes.sort_unstable();
        hexes
    }

    /// The direction in which the most neighbours of `hex` are out of doors of a ring.
    pub fn outward(&self, hex: Hex, is_outside: impl Fn(Hex) -> bool) -> Option<Dir> {
        let out = |dir: Dir| u8::from(is_outside(hex.step(dir)));
        let merit = |&dir: &Dir| {
            let road = u8::from(self.has(hex.step(dir), Layer::Road));
            2 * (out(dir.turned(1)) + out(dir.turned(-1))) + road
        };
        Dir::ALL
            .into_iter()
            .filter(|&dir| out(dir) > 0)
            .max_by_key(merit)
    }
}

/// The steps from `starts` to each hex that can be reached through `passable`.
pub fn walk(starts: Vec<Hex>, mut passable: FrameSet) -> impl Iterator<Item = (Hex, u32)> {
    starts.iter().for_each(|&hex| passable.set(hex, false));
    spread(starts, move |hex| passable.remove(hex))
}
