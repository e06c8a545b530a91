//! The ways that equipment opens: up a ladder, and over the water by boat.

use std::collections::{BTreeMap, BTreeSet};

use super::moves::Move;
use super::{Battlefield, Deck, Mover, Spot};
use crate::hex::{Dir, Hex};
use crate::model::scenario::Emplacement;
use crate::rules::{Ability, Cost, Trait};

/// Castrale's own prices, in movement points.
const A_LEVEL: u32 = 3;
const AFLOAT: u32 = 1;

#[derive(Clone, Debug, Default)]
pub(super) struct Aids {
    /// From each end of a ladder to the other.
    climbs: BTreeMap<Spot, Vec<Move>>,
    /// The hexes of the boats that are on water.
    pub boats: BTreeSet<Hex>,
    /// Those, and all the water too deep to wade that they can get to.
    navigable: BTreeSet<Hex>,
}

impl Battlefield {
    pub(super) fn find_aids(&self) -> Aids {
        let mut aids = Aids::default();
        for (.., placed) in self.map().document().emplacements() {
            if let Some((foot, top, rise)) = self.scaled_by(&placed) {
                for (from, to) in [(foot, top), (top, foot)] {
                    let step = Move {
                        to,
                        cost: A_LEVEL * rise,
                        stops: false,
                    };
                    aids.climbs.entry(from).or_default().push(step);
                }
            }
            if placed.kind.has(Ability::Floats) {
                aids.boats
                    .extend(placed.hexes().into_iter().filter(|&hex| self.is_water(hex)));
            }
        }
        let mut pending = Vec::from_iter(aids.boats.iter().copied());
        aids.navigable.clone_from(&aids.boats);
        while let Some(hex) = pending.pop() {
            let is_deep = |next: &Hex| {
                (self.footing(Deck::Ground.of(*next))).is_some_and(|there| there.foot == Cost::Swim)
            };
            let deep = hex.neighbours().into_iter().filter(is_deep);
            pending.extend(deep.filter(|&next| aids.navigable.insert(next)));
        }
        aids
    }

    pub fn is_water(&self, hex: Hex) -> bool {
        self.map().has(hex, Trait::Water)
    }

    /// The foot of a ladder, the place that it leads to, and how many levels higher that is.
    pub fn scaled_by(&self, placed: &Emplacement) -> Option<(Spot, Spot, u32)> {
        let (foot, walker) = (Deck::Ground.of(placed.head), Mover::default());
        let is_outdoors = |hex: &Hex| self.site(*hex).is_some_and(|site| site.roof.is_none());
        let below = self.level(foot).filter(|_| is_outdoors(&placed.head))?;
        let ahead = self.column(placed.ahead()).filter(is_outdoors);
        let tops = ahead.flat_map(|hex| self.spots(hex, &walker));
        let rises =
            tops.filter_map(|top| Some((foot, top, u32::try_from(self.level(top)? - below).ok()?)));
        let within_reach =
            rises.filter(|(.., rise)| (1..=placed.kind.climbs.into()).contains(rise));
        within_reach.max_by_key(|&(.., rise)| rise)
    }

    /// A boat is boarded where it lies, and left at any bank. No horse climbs or embarks.
    pub(super) fn aided_steps(&self, from: Spot, mover: &Mover) -> Vec<Move> {
        if !mover.equipped || mover.mounted {
            return Vec::new();
        }
        let aids = &self.aids;
        let mut steps = aids.climbs.get(&from).cloned().unwrap_or_default();
        if from.deck == Deck::Ground && aids.navigable.contains(&from.hex) {
            let around = Dir::ALL.into_iter().map(|dir| from.hex.step(dir));
            steps.extend(
                around
                    .filter(|hex| aids.navigable.contains(hex))
                    .map(|hex| Move {
                        to: Deck::Ground.of(hex),
                        cost: AFLOAT,
                        stops: false,
                    }),
            );
        }
        steps
    }
}
