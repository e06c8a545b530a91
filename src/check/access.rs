//! Every room and storey can be reached from outside, and every wall walk from the ground.

use std::cell::LazyCell;
use std::collections::BTreeSet;

use super::fault::{Change, Fault, Fix, in_order, labels};
use super::placement::Patch;
use crate::analysis::{Battlefield, Deck, Mover, Regions, Spot};
use crate::hex::{Hex, Storey};
use crate::lang::msg;
use crate::model::{Building, Feature, Room};
use crate::rules::{Layer, Must, Trait};

/// A mover's regions, and which of them are the world outside.
struct Connectivity {
    regions: Regions,
    /// Whether each has any ground out of doors.
    grounded: Vec<bool>,
    outside: Vec<bool>,
}

impl Connectivity {
    /// Outside is all open ground that touches the edge of the map; or the widest, in a sealed cave.
    fn new(field: &Battlefield, mover: &Mover) -> Connectivity {
        let regions = field.regions(mover);
        let outdoors = |spot: &&Spot| is_outdoors(field, **spot);
        let on_edge = |spots: &Vec<Spot>| {
            let mut spots = spots.iter().filter(outdoors);
            spots.any(|spot| field.is_on_edge(spot.hex))
        };
        let mut outside: Vec<bool> = regions.spots.iter().map(on_edge).collect();
        let size = |&region: &usize| regions.spots[region].iter().filter(outdoors).count();
        if !outside.contains(&true)
            && let Some(widest) = (0..outside.len()).max_by_key(size)
        {
            outside[widest] = true;
        }
        let grounded = (regions.spots.iter()).map(|spots| spots.iter().any(|spot| outdoors(&spot)));
        Connectivity {
            grounded: grounded.collect(),
            regions,
            outside,
        }
    }

    fn lead_to(&self, hex: Hex) -> bool {
        self.regions.at(hex).any(|region| self.outside[region])
    }
}

fn is_outdoors(field: &Battlefield, spot: Spot) -> bool {
    spot.deck == Deck::Ground && field.map().room(spot.hex).is_none()
}

pub fn faults(field: &Battlefield) -> Vec<Fault> {
    let walker = Mover {
        shuns_windows: true,
        ..Mover::default()
    };
    let burglar = Mover {
        swims: true,
        ..Mover::default()
    };
    let walking = LazyCell::new(|| Connectivity::new(field, &walker));
    let any_way = LazyCell::new(|| Connectivity::new(field, &burglar));
    let map = field.map();
    let mut faults = Vec::new();
    for (_, building) in map.buildings() {
        let mut rooms = Vec::from_iter(&building.rooms);
        for (&storey, plan) in &building.storeys {
            if plan.rooms.iter().flatten().any(|&h| walking.lead_to(h)) {
                rooms.extend(&plan.rooms);
            } else {
                faults.extend(unjoined_storey(field, building, storey, &walking));
            }
        }
        for room in rooms {
            if room.iter().any(|&hex| walking.lead_to(hex)) {
                continue;
            }
            let hexes = in_order(map, room.iter().copied());
            let (number, at) = (building.number, labels(map, &hexes));
            let fault = if room.iter().any(|&hex| any_way.lead_to(hex)) {
                let message = msg!("room-hard-to-reach", number, at);
                Fault::warning("room-hard-to-reach", hexes, message)
            } else {
                let message = msg!("room-unreachable", number, at);
                Fault::error("room-unreachable", hexes, message)
            };
            faults.push(fault.fixed_by(new_door(field, room, &walking)));
        }
    }
    let walks = field
        .hexes()
        .filter(|&hex| field.level(Deck::Walk.of(hex)).is_some());
    let mut seen = BTreeSet::new();
    for hex in walks {
        if !seen.contains(&hex) {
            faults.extend(unreachable_walk(field, hex, &walking, &mut seen));
        }
    }
    faults
}

/// The finding for a storey that cannot be reached, unless the cause lies nearer the ground.
fn unjoined_storey(
    field: &Battlefield,
    building: &Building,
    storey: Storey,
    ways: &Connectivity,
) -> Option<Fault> {
    let (map, nearer) = (field.map(), storey.towards_ground());
    let hexes = |storey| building.rooms_on(storey).iter().flatten().copied();
    let regions = |storey| BTreeSet::from_iter(hexes(storey).flat_map(|h| ways.regions.at(h)));
    if !regions(storey).is_disjoint(&regions(nearer)) {
        return None;
    }
    let place = building.place_for_stairs(storey, |hex| map.document().cell(hex));
    let fix = place
        .zip(building.stairs(map.rules()))
        .map(|(hex, stairs)| {
            let lacks = |&hex: &Hex| !map.has(hex, Trait::Stairs);
            let ends = [hex, hex.on(nearer)].into_iter().filter(lacks);
            Change::Put(vec![Feature::new(stairs)], ends.collect())
                .named(msg!("fix-stairs", at = map.label(hex.ground())))
        });
    let hexes = in_order(map, hexes(storey));
    let message = msg!(
        "storey-unreachable",
        storey = building.storey_words(storey),
        number = building.number,
        at = labels(map, &hexes)
    );
    Some(Fault::error("storey-unreachable", hexes, message).fixed_by(fix))
}

/// A door from a free hex of the room to level ground that can be reached.
fn new_door(field: &Battlefield, room: &Room, ways: &Connectivity) -> Option<Fix> {
    let map = field.map();
    let door = map
        .rules()
        .plain_terrains()
        .find(|t| t.has(Trait::Doorway))?;
    let level = |hex| field.level(Deck::Ground.of(hex));
    let free = |hex| (map.cell(hex)).is_some_and(|cell| cell.top().layer <= Layer::Floor);
    let sides = room.iter().flat_map(|hex| hex.sides());
    let fitting = sides.filter(|&(hex, dir)| {
        let next = hex.step(dir);
        free(hex) && free(next) && ways.lead_to(next) && level(hex) == level(next)
    });
    let by_road = |hex| map.feature(hex, Layer::Road).is_some();
    let (hex, dir) = fitting.max_by_key(|&(hex, dir)| by_road(hex.step(dir)))?;
    let door = Feature::facing(door, Some(dir));
    Some(Change::Put(vec![door], vec![hex]).named(msg!("fix-door", at = map.label(hex))))
}

/// The finding for the wall walk that has `hex`, whose hexes go into `seen`.
fn unreachable_walk(
    field: &Battlefield,
    hex: Hex,
    ways: &Connectivity,
    seen: &mut BTreeSet<Hex>,
) -> Option<Fault> {
    let map = field.map();
    let terrain = &map.feature(hex, Layer::Walk)?.terrain;
    let patch = Patch::at(field, terrain, hex);
    seen.extend(&patch.hexes);
    let need = (terrain.needs.iter()).find(|need| need.must.contains(&Must::BeClimbed))?;
    let region = |hex| ways.regions.of(Deck::Walk.of(hex));
    let cut_off = |&hex: &Hex| region(hex).is_some_and(|region| !ways.grounded[region]);
    let hexes = in_order(map, patch.hexes.iter().copied().filter(cut_off));
    // Which side of the wall the stairs belong on is the master's to say, so there is no fix.
    (!hexes.is_empty()).then(|| patch.finding_for(need, &Must::BeClimbed, hexes))
}
