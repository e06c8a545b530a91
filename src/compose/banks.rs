//! Which way a row of slopes falls where it lies on flat ground and no level says.
//!
//! It falls square to the row and away from what the row curves round, so that a ring is a mound.

use std::collections::BTreeSet;

use super::Map;
use crate::hex::{Dir, Hex};
use crate::rules::{Layer, Trait};

/// How far along a row its shape is felt.
const STEPS: usize = 16;
/// A mass of slopes has no row to follow: the search ends once it has this many.
const ENOUGH: usize = 40;

impl Map {
    /// Whether this is a slope that has neither a facing of its own nor a level to fall from.
    pub(super) fn is_flat_bank(&self, hex: Hex) -> bool {
        let relief = self.cell(hex).and_then(|cell| cell.feature(Layer::Relief));
        let is_level = |next: Hex| {
            self.level(next)
                .is_none_or(|level| Some(level) == self.level(hex))
        };
        relief.is_some_and(|slope| slope.facing.is_none() && slope.terrain.has(Trait::Faces))
            && hex.neighbours().into_iter().all(is_level)
    }

    /// A score for each way down. A straight row falls towards `front`.
    pub(super) fn flat_fall(&self, hex: Hex, front: Dir) -> impl Fn(Dir) -> i32 {
        let row = self.slopes_joined_to([hex], ENOUGH);
        let offsets: Vec<Hex> = row.into_iter().map(|other| other - hex).collect();
        let step = |dir| Hex::default().step(dir);
        let length = |offset: &Hex| offset.distance(Hex::default()) as i32;
        let spread: i32 = offsets.iter().map(|offset| 2 * length(offset) + 1).sum();
        move |dir| {
            let near = offsets.iter().filter(|offset| length(offset) <= 2);
            let slant: i32 = near.map(|&offset| dot(step(dir), offset).pow(2)).sum();
            let towards_row: i32 = offsets.iter().map(|&offset| dot(step(dir), offset)).sum();
            let habit = 10 * dot(step(dir), step(front)) + dot(step(dir), step(front.turned(-1)));
            habit - 80 * towards_row / spread - 20 * slant
        }
    }

    /// The flat banks that may have turned because `changed` were painted.
    pub(super) fn banks_swayed_by(&self, changed: &BTreeSet<Hex>) -> Vec<Hex> {
        let joined = self.slopes_joined_to(changed.iter().copied(), usize::MAX);
        joined
            .into_iter()
            .filter(|&hex| self.is_flat_bank(hex))
            .collect()
    }

    fn slopes_joined_to(
        &self,
        start: impl IntoIterator<Item = Hex>,
        enough: usize,
    ) -> BTreeSet<Hex> {
        let is_slope = |&hex: &Hex| {
            let relief = self.cell(hex).and_then(|cell| cell.feature(Layer::Relief));
            relief.is_some_and(|feature| feature.terrain.has(Trait::Faces))
        };
        let mut edge: Vec<Hex> = start.into_iter().collect();
        let mut found: BTreeSet<Hex> = edge.iter().copied().collect();
        for _ in 0..STEPS {
            if found.len() < enough {
                let beside = edge.iter().flat_map(|hex| hex.neighbours());
                edge = beside
                    .filter(is_slope)
                    .filter(|&hex| found.insert(hex))
                    .collect();
            }
        }
        found
    }
}

/// Twice the dot product of two offsets on paper, in hexes: exact, so that turning changes nothing.
fn dot(a: Hex, b: Hex) -> i32 {
    2 * (a.q * b.q + a.r * b.r) + a.q * b.r + a.r * b.q
}
