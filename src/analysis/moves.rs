//! One step: whether it can be taken, and what it costs.

use std::collections::{BTreeMap, BTreeSet};

use super::site::{Footing, HexFacts, Opening, OpeningKind};
use super::{Battlefield, Deck, Spot};
use crate::hex::{Dir, Hex};
use crate::model::Cell;
use crate::rules::{Cost, TerrainId};

/// Castrale's own price of boarding a boat, in movement points.
const ABOARD: u32 = 2;

/// Who is moving.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Mover {
    pub mounted: bool,
    /// No rule prices swimming, so a swimmer's costs tell only where he can get to.
    pub swims: bool,
    pub shuns_windows: bool,
    /// He uses the scenario's ladders and boats, which no check of the map itself may count on.
    pub equipped: bool,
    /// The terrains that cost him 1 where others cannot enter.
    pub homes: BTreeSet<TerrainId>,
    /// The terrains that the scenario bars to him: for each barrier, those that lift it.
    pub barriers: BTreeMap<TerrainId, BTreeSet<BTreeSet<TerrainId>>>,
}

#[derive(Clone, Copy, Debug)]
pub struct Move {
    pub to: Spot,
    pub cost: u32,
    /// The move ends there for this turn.
    pub stops: bool,
}

impl Mover {
    pub fn equipped(mounted: bool) -> Mover {
        Mover {
            mounted,
            equipped: true,
            ..Mover::default()
        }
    }

    fn is_barred_from(&self, cell: &Cell) -> bool {
        let barriers = cell.terrains().filter_map(|t| self.barriers.get(&t.id));
        (barriers.flatten()).any(|except| !cell.terrains().any(|t| except.contains(&t.id)))
    }

    fn passes(&self, opening: Opening) -> bool {
        match opening.kind {
            OpeningKind::Door => true,
            OpeningKind::Window => !self.shuns_windows,
            OpeningKind::Slit => false,
        }
    }
}

impl Battlefield {
    /// What he pays to enter, wherever he comes from.
    fn price(&self, spot: Spot, mover: &Mover) -> Option<u32> {
        let footing = self.footing(spot)?;
        let cell = || self.map().cell(spot.hex);
        let cost = if mover.mounted {
            footing.mounted
        } else {
            footing.foot
        };
        let price = match cost {
            Cost::Points(points) => points.into(),
            Cost::Swim if mover.swims => 1,
            Cost::Swim if mover.equipped && self.aids.boats.contains(&spot.hex) => ABOARD,
            _ if !mover.homes.is_empty() && mover.homes.contains(&cell()?.top().id) => 1,
            _ => return None,
        };
        (mover.barriers.is_empty() || !mover.is_barred_from(cell()?)).then_some(price)
    }

    /// Where in a hex he can stand.
    pub fn spots(&self, hex: Hex, mover: &Mover) -> impl Iterator<Item = Spot> {
        let spots = Deck::ALL.map(|deck| deck.of(hex)).into_iter();
        spots.filter(move |&spot| self.price(spot, mover).is_some())
    }

    pub fn can_stand(&self, hex: Hex, mover: &Mover) -> bool {
        self.spots(hex, mover).next().is_some()
    }

    /// Every step that he can take from a spot.
    pub fn steps(&self, from: Spot, mover: &Mover) -> impl Iterator<Item = Move> {
        let aided = self.aided_steps(from, mover).into_iter();
        aided.chain(self.unaided_steps(from, mover))
    }

    fn unaided_steps(&self, from: Spot, mover: &Mover) -> impl Iterator<Item = Move> {
        let level = Dir::ALL.into_iter().flat_map(move |dir| {
            let [ground, walk] = Deck::ALL.map(|deck| self.step(from, dir, deck, mover));
            let ground = ground.or_else(|| self.jump(from, dir, mover));
            ground.into_iter().chain(walk)
        });
        level.chain(self.steps_to_other_storeys(from, mover))
    }

    /// By stairs that are in the same hex of both, or sideways to a deck at the same height.
    fn steps_to_other_storeys(&self, from: Spot, mover: &Mover) -> Vec<Move> {
        let mut steps = Vec::new();
        if !self.site(from.hex).is_some_and(|site| site.by_storeys) {
            return steps;
        }
        for storey in [from.hex.storey.below(), from.hex.storey.above()] {
            let to = Deck::Ground.of(from.hex.on(storey));
            if from.deck == Deck::Ground && self.stairs_join(from.hex, to.hex) {
                let stops = self.footing(to).is_some_and(|footing| footing.stops);
                steps.extend(self.price(to, mover).map(|cost| Move { to, cost, stops }));
            }
        }
        for dir in Dir::ALL {
            let next = from.hex.step(dir);
            let others = self.column(next).filter(|&hex| hex != next);
            let spots = others.flat_map(|hex| Deck::ALL.map(|deck| deck.of(hex)));
            steps.extend(spots.filter_map(|to| self.step_to(from, dir, to, mover)));
        }
        steps
    }

    pub fn step(&self, from: Spot, dir: Dir, deck: Deck, mover: &Mover) -> Option<Move> {
        self.step_to(from, dir, deck.of(from.hex.step(dir)), mover)
    }

    fn step_to(&self, from: Spot, dir: Dir, to: Spot, mover: &Mover) -> Option<Move> {
        let (there, here) = (self.footing(to)?, self.footing(from)?);
        let price = self.price(to, mover)?;
        let cost = match (here.excavation, there.excavation) {
            (Some(from), Some(to)) if from.layer == to.layer => to.along.into(),
            (from, to) => {
                let climbs = from
                    .into_iter()
                    .chain(to)
                    .map(|excavation| excavation.climb.into());
                climbs.fold(price, u32::max)
            }
        };
        let stops = there.stops;
        self.is_open(from, dir, to, mover)
            .then_some(Move { to, cost, stops })
    }

    /// A rider leaps a trench as if it were open ground, if he can land straight beyond it.
    fn jump(&self, from: Spot, dir: Dir, mover: &Mover) -> Option<Move> {
        if !mover.mounted {
            return None;
        }
        let over = Deck::Ground.of(from.hex.step(dir));
        self.footing(over).filter(|footing| footing.jumpable)?;
        let to = Deck::Ground.of(over.hex.step(dir));
        let (cost, stops) = (1 + self.price(to, mover)?, self.footing(to)?.stops);
        let clear = self.is_open(from, dir, over, mover) && self.is_open(over, dir, to, mover);
        clear.then_some(Move { to, cost, stops })
    }

    /// Whether walls, parapets and levels allow the step. The answer is the same both ways.
    fn is_open(&self, from: Spot, dir: Dir, to: Spot, mover: &Mover) -> bool {
        let (Some(near), Some(far)) = (self.site(from.hex), self.site(to.hex)) else {
            return false;
        };
        let (Some(here), Some(there)) = (near.footing(from.deck), far.footing(to.deck)) else {
            return false;
        };
        let back = dir.opposite();
        let walled = near.is_walled_in(dir) || far.is_walled_in(back);
        let mut openings = near.opening_at(dir).into_iter().chain(far.opening_at(back));
        let through = openings.find(|&opening| mover.passes(opening));
        if walled && through.is_none() {
            return false;
        }
        let one_bridge = here.spans && there.spans;
        if !one_bridge && (here.closed.contains(dir) || there.closed.contains(back)) {
            return false;
        }
        if from.hex.storey != to.hex.storey {
            let rise = here.level.get().abs_diff(there.level.get());
            let mut ends = [(from.hex, here), (to.hex, there)].into_iter();
            let outer_stairs = ends.any(|(hex, end)| end.stairs && self.building(hex).is_none());
            return self.building(from.hex) != self.building(to.hex)
                && (rise == 0 || (rise == 1 && outer_stairs));
        }
        let one_room = !near.walls.contains(dir) && (near.roof.is_some() || near.stacked);
        if one_bridge || one_room || !self.has_climbs {
            return true;
        }
        let upstairs = through.is_some_and(|opening| opening.upstairs);
        let under_a_walk =
            |spot: Spot, site: &HexFacts| spot.deck == Deck::Ground && site.walk.is_some();
        let on_the_wall = under_a_walk(from, near) || under_a_walk(to, far);
        levels_meet([(from.deck, here), (to.deck, there)], upstairs, on_the_wall)
    }
}

fn levels_meet(ends: [(Deck, &Footing); 2], upstairs: bool, on_the_wall: bool) -> bool {
    let [(from, here), (to, there)] = ends;
    let rise = here.level.get().abs_diff(there.level.get());
    let stairs = here.stairs || there.stairs;
    // A road is graded: it climbs where the ground beside it is a cliff.
    let climbs = here.climbs || there.climbs || (here.road && there.road);
    match (from, to) {
        (Deck::Ground, Deck::Ground) => rise == 0 || (rise == 1 && (stairs || climbs)),
        (Deck::Walk, Deck::Walk) => rise <= 1 || stairs,
        // A slope at the foot of a wall is no way up it, but the rampart that carries the walk is.
        _ => rise == 0 || stairs || upstairs || (rise == 1 && climbs && on_the_wall),
    }
}
