//! The second stage in the open air: walls, roads, squares and streets.

use super::chance::{Chance, shuffled};
use super::defences::{self, Gateway};
use super::distances::Distances;
use super::draft::{Draft, Spot, require};
use super::element::Element;
use super::roads::{self, Roads};
use super::route::Exits;
use super::shapes::{dir_along, dogleg, unit};
use super::tile::{Claim, District, Tile};
use crate::hex::{Dir, Hex};
use crate::model::Dice;
use crate::model::origin::BoardKind;

pub fn lay_out(draft: &mut Draft, dice: &mut Dice) -> Option<()> {
    defences::outworks(draft);
    match (draft.request.kind, draft.site.mound) {
        (_, Some(mound)) => {
            let gate = defences::motte(draft, mound, dice)?;
            roads::from_gates(draft, &[gate], dice)
        }
        (BoardKind::Castle | BoardKind::Town, _) => {
            let gates = defences::curtain(draft, dice)?;
            roads::from_gates(
                draft,
                &Vec::from_iter(gates.iter().map(|gate| gate.outer)),
                dice,
            )?;
            if draft.request.kind == BoardKind::Town {
                town(draft, &gates, dice);
            }
            Some(())
        }
        (BoardKind::Village, _) => village(draft, dice),
        _ => roads::across_country(draft, &Exits::ROADS, dice),
    }
}

/// Keeps a hex clear, and gives it a ground.
fn surface(draft: &mut Draft, hex: Hex, ground: Element) {
    if draft.is(hex, |tile| {
        tile.district == District::Inside && tile.is_passable() && !tile.is_wet()
    }) {
        draft.put(hex, ground);
        draft.claim(hex, Claim::Way);
    }
}

fn village(draft: &mut Draft, dice: &mut Dice) -> Option<()> {
    let (roads, hub) = (Roads::new(draft, dice), draft.site.hub);
    let is_open = draft.site.palisade.is_empty();
    let count = roads::exit_count(draft, if is_open { 4 } else { 3 }, dice);
    let exits = roads::exits(draft, &Exits::ROADS, count, dice);
    require(!exits.is_empty())?;
    draft.put(hub, Element::Road);
    for exit in exits {
        roads.join(draft, exit, Some(hub), dice)?;
    }
    let mut to_road = draft.distances_to(|tile| tile.has(Element::Road));
    for hex in shuffled(draft.site.inside.clone(), dice) {
        if to_road.at(hex) >= 6 + i32::from(is_open)
            && draft.is(hex, |tile| tile.is_free() && tile.margin > 2)
        {
            to_road.add(roads.join(draft, hex, None, dice).unwrap_or_default());
        }
    }
    roads.reach_every_bank(draft);
    let radius = dice.between(110, if is_open { 220 } else { 150 });
    for hex in draft.blob(hub, (radius + 40, radius), dice.between(0, 5), dice) {
        surface(draft, hex, Element::Earth);
    }
    draft.places.insert(0, (Spot::Square, hub));
    Some(())
}

fn town(draft: &mut Draft, gates: &[Gateway], dice: &mut Dice) {
    let to_wall = draft.distances_to(|tile| tile.district != District::Inside || tile.is_built());
    let central = draft
        .site
        .hub
        .within(5)
        .filter(|&hex| to_wall.at(hex) + 2 >= to_wall.at(draft.site.hub));
    let hub = dice
        .pick(&Vec::from_iter(central))
        .unwrap_or(draft.site.hub);
    draft.site.hub = hub;
    let radius = dice.between(170, 230) + draft.area().min(600) / 10;
    for hex in draft.blob(hub, (radius + 90, radius), dice.between(0, 5), dice) {
        surface(draft, hex, Element::Paving);
    }
    draft.places.insert(0, (Spot::Square, hub));
    for gate in gates {
        let street = dogleg(gate.inner, hub);
        let heading = dir_along(hub - gate.inner);
        for &hex in &street {
            surface(draft, hex, Element::Paving);
            surface(draft, hex.step(heading.turned(2)), Element::Paving);
        }
        draft.places.push((Spot::Street, street[street.len() / 2]));
        draft.places.push((Spot::Gate, gate.outer));
    }
    lanes(draft, &to_wall, dice);
}

/// Cuts each block that is too deep for two rows of houses with a straight lane.
fn lanes(draft: &mut Draft, to_wall: &Distances, dice: &mut Dice) {
    let mut to_street = draft.distances_to(|tile| tile.has(Element::Paving));
    let grain = dice.between(0, 2);
    let mut hexes = shuffled(draft.site.inside.clone(), dice);
    // A lane is best placed one block away from the last.
    hexes.sort_by_key(|&hex| (to_street.at(hex) - 6).abs());
    for depth in [6, 5] {
        for &start in &hexes {
            if to_street.at(start) < depth || to_wall.at(start) < 4 {
                continue;
            }
            let lane = |heading: i32| {
                let mut lane = vec![start];
                let mut joined = 0;
                for heading in [heading, heading + 6] {
                    let steps = (0..).map(|step| {
                        (heading + heading % 2 * (2 * ((step + heading / 6) % 2) - 1)) / 2
                    });
                    let mut at = start;
                    for dir in steps.take(24) {
                        at = at + unit(Dir::ALL[dir as usize % 6]);
                        if to_street.at(at) == 0
                            || !draft.is(at, |tile| {
                                tile.district == District::Inside && Tile::is_passable(tile)
                            })
                        {
                            break;
                        }
                        lane.push(at);
                    }
                    joined += i32::from(to_street.at(at) == 0);
                }
                let worth = |&hex: &Hex| match to_street.at(hex) {
                    _ if to_wall.at(hex) <= 2 => -2,
                    0..=3 => -2,
                    _ => 1,
                };
                let merit = lane.iter().map(worth).sum::<i32>() + 9 * joined.min(1) + 5 * joined;
                (merit + 7 * i32::from(heading % 3 == grain), lane)
            };
            let best = (0..6)
                .map(lane)
                .max()
                .map(|(_, lane)| lane)
                .unwrap_or_default();
            best.iter()
                .for_each(|&hex| surface(draft, hex, Element::Paving));
            if best.len() >= 12 {
                draft.places.push((Spot::Street, start));
            }
            to_street.add(best);
        }
    }
}
