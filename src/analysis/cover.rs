//! The cover that a target has against a shot from one place.

use super::line::HexsideCrossing;
use super::moves::Move;
use super::{Battlefield, Deck, Mover};
use crate::hex::{Dir, Hex};
use crate::model::{Cell, Feature};
use crate::rules::{Cover, Layer, Trait};

/// How many steps from a wall walk its stairs are looked for, to tell its inside.
const STAIRS_WITHIN: u32 = 60;

impl Battlefield {
    /// `arrivals` are the ways in which the shot may enter his hex; he has the better cover.
    pub(super) fn cover(&self, from: Hex, to: Hex, arrivals: &[HexsideCrossing]) -> Cover {
        let Some(cell) = self.map().cell(to) else {
            return Cover::NotApplicable;
        };
        let against = |&arrival: &HexsideCrossing| {
            let arrival = HexsideCrossing {
                into: to,
                ..arrival
            };
            let crest = self.crest_before(arrival).filter(|_| to.is_on_ground());
            better(
                self.own_cover(cell, from, arrival),
                crest.unwrap_or_default(),
            )
        };
        let cover = arrivals.iter().map(against).reduce(better);
        let screens = |hex| self.map().has(hex, Trait::CoversNeighbours);
        match cover.unwrap_or(cell.values().cover) {
            Cover::Bonus(bonus) if !screens(to) && to.neighbours().into_iter().any(screens) => {
                Cover::Bonus(bonus.saturating_add(1))
            }
            cover => cover,
        }
    }

    /// That of his hex, less the terrains that give none against this shot.
    fn own_cover(&self, cell: &Cell, from: Hex, arrival: HexsideCrossing) -> Cover {
        let (map, hex, back) = (self.map(), arrival.into, arrival.dir.opposite());
        let covers = |feature: &Feature| {
            let terrain = &feature.terrain;
            if terrain.has(Trait::CoversAtCrest) {
                let level = |hex| self.site(hex).map(|site| site.floor);
                let along_the_slope =
                    self.slope(arrival.out_of).is_some() && level(arrival.out_of) <= level(hex);
                is_towards(arrival.dir, map.facing(hex, feature)) && !along_the_slope
            } else if terrain.has(Trait::CoversOneWay) {
                feature.facing.is_none_or(|facing| is_towards(back, facing))
            } else if terrain.has(Trait::CoversFromOutside) && terrain.layer == Layer::Floor {
                map.room(from) != map.room(hex)
            } else {
                true
            }
        };
        let walk = cell.feature(Layer::Walk);
        let open_behind = walk.is_some_and(|walk| walk.terrain.has(Trait::CoversFromOutside))
            && self.comes_from_inside(from, arrival);
        let mut cell = cell.clone();
        cell.features.retain(|feature| match feature.terrain.layer {
            // A man on the walk has nothing of the gate below him, or of the wall itself.
            Layer::Opening | Layer::Wall | Layer::Relief if walk.is_some() => false,
            Layer::Walk => !open_behind,
            _ => covers(feature),
        });
        cell.values().cover
    }

    fn slope(&self, hex: Hex) -> Option<&Feature> {
        let relief = self.map().feature(hex, Layer::Relief);
        relief.filter(|relief| relief.terrain.has(Trait::CoversAtCrest))
    }

    /// The cover of a slope that the shot has just come up, for the man behind its crest.
    fn crest_before(&self, arrival: HexsideCrossing) -> Option<Cover> {
        let slope = self.slope(arrival.out_of)?;
        let uphill = self.map().facing(arrival.out_of, slope).opposite();
        let behind = self.slope(arrival.into).is_none() && is_towards(arrival.dir, uphill);
        behind.then_some(slope.terrain.cover)
    }

    /// The inside of a wall is the side from which its walk is the nearer on foot.
    fn comes_from_inside(&self, from: Hex, arrival: HexsideCrossing) -> bool {
        let on_a_walk = |hex| self.footing(Deck::Walk.of(hex)).is_some();
        let near = arrival.out_of;
        if on_a_walk(near) {
            return on_a_walk(from);
        }
        let beyond = (-1..=1).map(|turn| arrival.into.step(arrival.dir.turned(turn)));
        let beyond: Vec<Hex> = beyond.filter(|&hex| !on_a_walk(hex)).collect();
        let mover = Mover {
            shuns_windows: true,
            ..Mover::default()
        };
        // The search need go no further than the first of the two sides that it meets.
        let farthest = std::cell::Cell::new(STAIRS_WITHIN);
        let advance = |steps: u32, step: Move| {
            if step.to.hex == near || beyond.contains(&step.to.hex) {
                farthest.set(farthest.get().min(steps + 1));
            }
            (steps < farthest.get()).then_some(steps + 1)
        };
        let within = self.map().frame().around(arrival.into, STAIRS_WITHIN);
        let found = self.search([Deck::Walk.of(arrival.into)], within, 0, &mover, advance);
        let steps = |hex| found.best(hex).map_or(u32::MAX, |(steps, _)| steps);
        steps(near) < beyond.into_iter().map(steps).min().unwrap_or(u32::MAX)
    }
}

/// Within a sixth of a turn.
fn is_towards(dir: Dir, facing: Dir) -> bool {
    (-1..=1).any(|turn| dir == facing.turned(turn))
}

fn better(a: Cover, b: Cover) -> Cover {
    let worth = |cover: &Cover| match *cover {
        Cover::NotApplicable => -1,
        Cover::Bonus(bonus) => i32::from(bonus),
        Cover::Total => i32::MAX,
    };
    std::cmp::max_by_key(a, b, worth)
}
