//! Where a wall or a fence runs from hex to hex, and how thick a curtain wall is.

use super::run::HexLine;
use crate::compose::Map;
use crate::hex::{Dir, DirSet, Hex};
use crate::model::{Cell, Feature};
use crate::rules::{Layer, Look, Trait};

/// Half the wall's thickness: enough to hold the centres on both sides of a zigzag.
pub const HALF: f64 = 48.0;
pub const PARAPET: f64 = 17.0;

/// The hexes that have one look, and the ways by which its line leaves them.
pub struct WallLine<'a> {
    pub map: &'a Map,
    pub look: Look,
}

impl WallLine<'_> {
    fn feature(&self, hex: Hex) -> Option<&Feature> {
        let features = &self.map.cell(hex)?.features;
        let has = |look: &Look| features.iter().find(|f| f.terrain.look() == look);
        // A walk on a curtain wall is drawn with the wall, and a wall in a room not at all.
        let hidden = self.look == Look::WallWalk && has(&Look::CurtainWall).is_some();
        has(&self.look).filter(|_| !hidden && self.map.room(hex).is_none())
    }

    fn links(&self, hex: Hex) -> DirSet {
        let links = self.feature(hex).map(|wall| self.map.links(hex, wall));
        links.unwrap_or_default()
    }

    /// Whether a wall that points at this hex finds nothing to end in.
    pub fn is_bare(&self, hex: Hex) -> bool {
        let layers = [Layer::Wall, Layer::Walk, Layer::Opening];
        let unbuilt = |cell: &Cell| layers.iter().all(|&layer| cell.feature(layer).is_none());
        !self.abuts(hex) && self.map.cell(hex).is_some_and(unbuilt)
    }

    /// Whether a wall that ends beside this hex is bonded into it.
    fn abuts(&self, hex: Hex) -> bool {
        let solid = |cell: &Cell| cell.ground.has(Trait::BlocksSight);
        self.map.room(hex).is_some() || self.map.cell(hex).is_some_and(solid)
    }
}

impl HexLine for WallLine<'_> {
    fn contains(&self, hex: Hex) -> bool {
        self.feature(hex).is_some()
    }

    fn exits(&self, hex: Hex) -> DirSet {
        let mut exits = self.links(hex);
        let abuts = |dir: Dir| self.abuts(hex.step(dir));
        let bulk = |dir: Dir| {
            2 * i32::from(abuts(dir))
                + i32::from(abuts(dir.turned(1)))
                + i32::from(abuts(dir.turned(-1)))
        };
        if exits.is_empty() {
            let between = Dir::ALL.into_iter().filter(|&dir| abuts(dir));
            exits = between
                .max_by_key(|&dir| bulk(dir) + bulk(dir.opposite()))
                .into_iter()
                .collect();
        }
        if let (Some(back), 1) = (exits.iter().next(), exits.len()) {
            // Best is to go on as it came, which along a zigzag is the way of the link before.
            let before = self.links(hex.step(back)).without(back.opposite());
            let as_before = |dir: Dir| before.contains(dir.opposite());
            let has_door = |dir: Dir| {
                let next = hex.step(dir);
                let building = self.map.building_at(next).into_iter();
                let upstairs =
                    building.flat_map(|(_, it)| it.storeys.keys().map(|&at| next.on(at)));
                upstairs.chain([next]).any(|hex| {
                    let opening = self.map.feature(hex, Layer::Opening);
                    opening.is_some_and(|door| door.facing == Some(dir.opposite()))
                })
            };
            let ahead = [1, -1, 0].map(|turn| back.opposite().turned(turn));
            let ends = ahead.into_iter().filter(|&dir| abuts(dir));
            if let Some(end) = ends.max_by_key(|&dir| (has_door(dir), as_before(dir), bulk(dir))) {
                exits = exits.with(end);
            }
        }
        exits
    }
}
