//! Which neighbours a road, a river or a wall runs on to, where nobody has said.
//!
//! The answer depends on hexes at most two steps away, and is the same on a turned board.

use super::Map;
use crate::hex::{Dir, DirSet, Hex};
use crate::model::Feature;
use crate::rules::Trait;

impl Map {
    /// Empty for a feature that is not a line. A link may point off the map.
    pub fn links(&self, hex: Hex, feature: &Feature) -> DirSet {
        if let Some(links) = feature.links {
            return links;
        }
        let terrain = &feature.terrain;
        let (true, Some(name)) = (terrain.has(Trait::Line), terrain.joins.first()) else {
            return DirSet::default();
        };
        let network = Network { map: self, name };
        let links = DirSet::such_that(|dir| network.links(hex, dir));
        self.exit(hex, links).map_or(links, |exit| links.with(exit))
    }

    /// A line that comes to the edge of the map and stops there runs on off it.
    fn exit(&self, hex: Hex, links: DirSet) -> Option<Dir> {
        let back = links.iter().next().filter(|_| links.len() == 1)?;
        let off_map = |hex: Hex| DirSet::such_that(|dir| !self.contains(hex.step(dir)));
        let (ahead, outside) = (back.opposite(), off_map(hex));
        if outside.contains(ahead) {
            return Some(ahead);
        }
        let along_the_edge = off_map(hex.step(back)) == outside;
        [ahead.turned(1), ahead.turned(-1)]
            .into_iter()
            .find(|&dir| outside.contains(dir) && !along_the_edge)
    }
}

struct Network<'a> {
    map: &'a Map,
    name: &'a String,
}

impl Network<'_> {
    fn has(&self, hex: Hex) -> bool {
        let cell = self.map.cell(hex);
        cell.is_some_and(|cell| cell.terrains().any(|t| t.joins.contains(self.name)))
    }

    fn stated_links(&self, hex: Hex) -> Option<DirSet> {
        let mut features = self.map.cell(hex)?.features.iter();
        features.find_map(|f| f.links.filter(|_| f.terrain.joins.contains(self.name)))
    }

    fn links(&self, hex: Hex, dir: Dir) -> bool {
        let next = hex.step(dir);
        if let Some(stated) = self.stated_links(next) {
            return stated.contains(dir.opposite());
        }
        // Of three hexes that all touch, the two that are least in line with the rest stay apart.
        let closes_a_triangle = |turn: i32| {
            let third = hex.step(dir.turned(turn));
            let weight = self.straightness(hex, dir);
            self.has(third)
                && self.stated_links(third).is_none()
                && weight < self.straightness(hex, dir.turned(turn))
                && weight < self.straightness(third, dir.turned(-turn))
        };
        self.has(next) && !closes_a_triangle(1) && !closes_a_triangle(-1)
    }

    /// How well a link carries on at its two ends; its axis breaks ties.
    fn straightness(&self, hex: Hex, dir: Dir) -> (u8, usize) {
        let carries_on = |end: Hex, ahead: Dir| {
            let bends = [1, -1].map(|turn| self.has(end.step(ahead.turned(turn))));
            2 * u8::from(self.has(end.step(ahead))) + u8::from(bends.contains(&true))
        };
        let ends = carries_on(hex.step(dir), dir) + carries_on(hex, dir.opposite());
        (ends, dir.index() % 3)
    }
}
