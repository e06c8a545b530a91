//! The whole of a fortification. Which side of a wall is its outside depends on all of it.

use std::collections::BTreeSet;

use super::Map;
use crate::hex::{Hex, spread};
use crate::model::BuildingKind;
use crate::rules::{Layer, Trait};

impl Map {
    /// The hexes of high wall that are joined to any of `start`, directly or through a building
    /// other than a house.
    pub fn fortification(&self, start: impl IntoIterator<Item = Hex>) -> BTreeSet<Hex> {
        let is_wall = |hex: Hex| {
            let wall = self.feature(hex, Layer::Wall);
            wall.is_some_and(|wall| wall.terrain.has(Trait::BlocksSight))
        };
        let is_work = |hex: Hex| {
            let building = self.building_at(hex);
            building.is_some_and(|(_, building)| building.kind != BuildingKind::House)
        };
        let mut reached = BTreeSet::new();
        let mut claim = |hex| (is_wall(hex) || is_work(hex)) && reached.insert(hex);
        let start: Vec<Hex> = start.into_iter().filter(|&hex| claim(hex)).collect();
        spread(start, claim).for_each(drop);
        reached.retain(|&hex| is_wall(hex));
        reached
    }
}
