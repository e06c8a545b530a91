//! Which way a row of slopes falls where it lies on flat ground and no level says.
//!
//! It falls square to the row and away from what the row curves round, so that a ring is a mound.

use std::collections::BTreeSet;

use super::Map;
use crate::hex::{Dir, Hex, spread};
use crate::rules::{Layer, Trait};

/// How far along a row its shape is felt.
const STEPS: u32 = 16;
/// A mass of slopes has no row to follow: the search ends once it has this many.
const ENOUGH: usize = 40;

impl Map {
    /// Whether this is a slope that has neither a facing of its own nor a level to fall from.
    pub(super) fn is_flat_bank(&self, hex: Hex) -> bool {
        let relief = self.feature(hex, Layer::Relief);
        let is_level = |next: Hex| {
            self.level(next)
                .is_none_or(|level| Some(level) == self.level(hex))
        };
        relief.is_some_and(|slope| slope.facing.is_none() && slope.terrain.has(Trait::Faces))
            && hex.neighbours().into_iter().all(is_level)
    }

    /// A score for each way down. A straight row falls towards `front`.
    pub(super) fn flat_fall(&self, hex: Hex, front: Dir) -> impl Fn(Dir) -> i32 {
        let row = self.slopes_joined_to(&[hex].into(), ENOUGH);
        let offsets: Vec<Hex> = row.into_iter().map(|other| other - hex).collect();
        let step = |dir| Hex::default().step(dir);
        let length = |offset: &Hex| offset.distance(Hex::default()) as i32;
        let extent: i32 = offsets.iter().map(|offset| 2 * length(offset) + 1).sum();
        move |dir| {
            let near = offsets.iter().filter(|offset| length(offset) <= 2);
            let slant: i32 = near.map(|&offset| step(dir).dot(offset).pow(2)).sum();
            let towards_row: i32 = offsets.iter().map(|&offset| step(dir).dot(offset)).sum();
            let habit = 10 * step(dir).dot(step(front)) + step(dir).dot(step(front.turned(-1)));
            habit - 80 * towards_row / extent - 20 * slant
        }
    }

    /// The flat banks that may have turned because `changed` were painted.
    pub(super) fn banks_affected_by(&self, changed: &BTreeSet<Hex>) -> Vec<Hex> {
        let joined = self.slopes_joined_to(changed, usize::MAX);
        joined
            .into_iter()
            .filter(|&hex| self.is_flat_bank(hex))
            .collect()
    }

    /// Ring by whole ring, so that the answer is the same on a turned board.
    fn slopes_joined_to(&self, start: &BTreeSet<Hex>, enough: usize) -> Vec<Hex> {
        let is_slope = |hex: Hex| {
            let relief = self.feature(hex, Layer::Relief);
            relief.is_some_and(|feature| feature.terrain.has(Trait::Faces))
        };
        let (mut claimed, mut found, mut ring) = (start.clone(), Vec::new(), 0);
        let claim = |hex| is_slope(hex) && claimed.insert(hex);
        for (hex, steps) in spread(start.iter().copied(), claim) {
            if steps > ring && (steps > STEPS || found.len() >= enough) {
                break;
            }
            found.push(hex);
            ring = steps;
        }
        found
    }
}
