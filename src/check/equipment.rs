//! Equipment: where it stands, who works it, and whether it can do its job. Budgets too.

use std::cell::LazyCell;
use std::collections::{BTreeMap, BTreeSet};

use super::fault::{Change, Fault, labels, noun};
use crate::analysis::{Battlefield, Deck, Mover, Regions, Spot, positions, starting_zones};
use crate::hex::Hex;
use crate::lang::{Message, msg};
use crate::model::scenario::{DeedTask, Emplacement, Side, SideId, Unit};
use crate::model::{BuildingKind, Document};
use crate::rules::{Ability, EquipmentType, Layer, Trait};

pub fn faults(field: &Battlefield) -> Vec<Fault> {
    let document = field.map().document();
    let mut faults = overlaps(field);
    for (_, unit, placed) in document.emplacements() {
        faults.extend(footing(field, unit, &placed).or_else(|| purpose(field, unit, &placed)));
    }
    for side in &document.scenario.sides {
        faults.extend(crews(document, side));
        faults.extend(budget(document, side));
    }
    faults.extend(rams(field));
    faults
}

fn mover(kind: &EquipmentType) -> Mover {
    Mover {
        mounted: kind.has(Ability::Bulky),
        equipped: true,
        ..Mover::default()
    }
}

fn to_be_lifted(code: &str, unit: &Unit, hexes: Vec<Hex>, message: Message) -> Fault {
    let fix = Change::Reserve([unit.id].into()).named(msg!("fix-reserve", units = &unit.name));
    Fault::error(code, hexes, message)
        .about(unit.id.0)
        .fixed_by(fix)
}

fn footing(field: &Battlefield, unit: &Unit, placed: &Emplacement) -> Option<Fault> {
    let (map, name) = (field.map(), &unit.name);
    let (floats, mover) = (placed.kind.has(Ability::Floats), mover(placed.kind));
    let suits = |hex: Hex| {
        if floats {
            field.is_water(hex)
        } else {
            field.can_stand(hex, &mover)
        }
    };
    let hexes = placed.hexes();
    let bad = hexes.iter().copied().find(|&hex| !suits(hex));
    let split = |&hex: &Hex| map.is_walled(hex, placed.facing);
    let (code, message) = match bad.map(|hex| (hex, map.cell(hex))) {
        Some((_, None)) => (
            "equipment-cannot-stand",
            msg!("equipment-off-map", unit = name),
        ),
        Some((hex, Some(cell))) => {
            let (at, terrain) = (map.label(hex), &noun(cell.top()));
            match floats {
                true => (
                    "boat-aground",
                    msg!("boat-aground", unit = name, at, terrain),
                ),
                false => (
                    "equipment-cannot-stand",
                    msg!("unit-cannot-stand", unit = name, at, terrain),
                ),
            }
        }
        None if hexes
            .iter()
            .take(placed.kind.length.into())
            .skip(1)
            .any(split) =>
        {
            (
                "equipment-cannot-stand",
                msg!("equipment-through-wall", unit = name),
            )
        }
        None => return None,
    };
    Some(to_be_lifted(
        code,
        unit,
        map.document().unit_hexes(unit),
        message,
    ))
}

/// A ladder needs a wall, and a cauldron somebody below. A tower may start far from the wall.
fn purpose(field: &Battlefield, unit: &Unit, placed: &Emplacement) -> Option<Fault> {
    let (map, kind) = (field.map(), placed.kind);
    let (name, at) = (&unit.name, map.label(placed.head));
    let height = |hex: Hex| {
        Deck::ALL
            .into_iter()
            .filter_map(|deck| field.level(deck.of(hex)))
            .max()
    };
    let is_wall = |hex: Hex| map.feature(hex, Layer::Wall).is_some();
    let leans = || {
        field.scaled_by(placed).is_some()
            || is_wall(placed.ahead())
            || map.is_walled(placed.head, placed.facing)
    };
    let is_lower = |hex: Hex| {
        (height(hex).or(height(hex.ground())))
            .is_some_and(|there| Some(there) < height(placed.head))
    };
    let message = if kind.climbs > 0 && !kind.has(Ability::Bulky) && !leans() {
        msg!("ladder-off-wall", unit = name, at)
    } else if kind.has(Ability::Pours) && !placed.head.neighbours().into_iter().any(is_lower) {
        msg!("cauldron-above-nothing", unit = name, at)
    } else {
        return None;
    };
    Some(Fault::warning(message.key(), vec![placed.head], message).about(unit.id.0))
}

/// Two pieces share a hex only if one carries the other.
fn overlaps(field: &Battlefield) -> Vec<Fault> {
    let (map, mut faults) = (field.map(), Vec::new());
    let mut taken = BTreeMap::<Hex, (&Unit, &EquipmentType)>::new();
    let carries = |under: &EquipmentType, over: &EquipmentType| {
        under.load > 0 && over.length == 1 && over.load < under.load
    };
    for (_, unit, placed) in map.document().emplacements() {
        let hexes = map.document().unit_hexes(unit);
        let clash = hexes.iter().find_map(|hex| {
            let &(other, kind) = taken.get(hex)?;
            (!carries(kind, placed.kind) && !carries(placed.kind, kind)).then_some((*hex, other))
        });
        if let Some((hex, other)) = clash {
            let message = msg!(
                "equipment-overlaps",
                unit = &unit.name,
                other = &other.name,
                at = map.label(hex)
            );
            faults.push(to_be_lifted("equipment-overlaps", unit, vec![hex], message));
        }
        for hex in hexes {
            taken.entry(hex).or_insert((unit, placed.kind));
        }
    }
    faults
}

/// One who cannot strike, as a horse cannot, works nothing.
fn crews(document: &Document, side: &Side) -> Option<Fault> {
    let kinds = side
        .units
        .iter()
        .filter_map(|unit| unit.equipment(&document.rules));
    let needed: usize = kinds.map(|kind| usize::from(kind.crew)).sum();
    let people = side.units.iter().filter_map(|unit| unit.person());
    let hands = people.filter(|person| person.healthy.attack > 0).count();
    (needed > hands && document.rules.game.has_people()).then(|| {
        let message = msg!("crews-short", side = &side.name, needed, hands);
        Fault::warning("crews-short", Vec::new(), message).about(&side.id)
    })
}

fn budget(document: &Document, side: &Side) -> Option<Fault> {
    let (budget, worth) = (side.budget?, side.worth(&document.rules));
    (worth > budget).then(|| {
        let message = msg!("over-budget", side = &side.name, worth, budget);
        Fault::warning("over-budget", Vec::new(), message).about(&side.id)
    })
}

/// The doorways of walls and towers, or those of houses on a map that has no other.
fn gates(field: &Battlefield) -> Vec<Hex> {
    let map = field.map();
    let doors = map.cells().filter(|(_, cell)| cell.has(Trait::Doorway));
    let is_fortified = |hex: &Hex| {
        map.building_at(*hex)
            .is_none_or(|(_, building)| building.kind != BuildingKind::House)
    };
    let (gates, doors): (Vec<Hex>, Vec<Hex>) = doors.map(|(hex, _)| hex).partition(is_fortified);
    if gates.is_empty() { doors } else { gates }
}

/// Where a ram may start: where it stands, arrives or is deployed, or else with its side.
fn origins(document: &Document, side: &Side, unit: &Unit) -> Vec<Hex> {
    let zones = starting_zones(document, &side.id);
    let arrival = document.scenario.arrival_zone(unit.id);
    let choices = [
        document.unit_hexes(unit),
        arrival
            .map(|zone| document.zone_hexes(zone))
            .unwrap_or_default(),
        zones.flat_map(|zone| document.zone_hexes(zone)).collect(),
    ];
    let stated = choices.into_iter().find(|hexes| !hexes.is_empty());
    stated.unwrap_or_else(|| positions(document, side))
}

/// Where a battering crew would stand: one step from the gate, and not behind a wall beside it.
fn thresholds(field: &Battlefield, gate: Hex) -> Vec<Spot> {
    let walker = Mover::default();
    let steps = field.steps(Deck::Ground.of(gate), &walker);
    steps.map(|step| step.to).collect()
}

/// A side that has gates to breach needs its ram at one of those.
fn rams(field: &Battlefield) -> Vec<Fault> {
    let (map, document) = (field.map(), field.map().document());
    let all_gates = LazyCell::new(|| gates(field));
    let mut surveys = BTreeMap::<bool, Regions>::new();
    let mut fronts = BTreeMap::<(&SideId, bool), BTreeSet<usize>>::new();
    let mut faults = Vec::new();
    for (side, unit) in document.scenario.units() {
        let kind = unit.equipment(&document.rules);
        let Some(mover) = kind.filter(|kind| kind.has(Ability::Batters)).map(mover) else {
            continue;
        };
        let deeds = document.scenario.deeds().filter(|it| it.side == side.id);
        let wanted = Vec::from_iter(deeds.filter_map(|deed| match deed.task {
            DeedTask::Breach(gate) => document.hex_of(gate?),
            _ => None,
        }));
        let gates = if wanted.is_empty() {
            &*all_gates
        } else {
            &wanted
        };
        let regions = (surveys.entry(mover.mounted)).or_insert_with(|| field.regions(&mover));
        let at_a_gate = fronts.entry((&side.id, mover.mounted)).or_insert_with(|| {
            let before = gates.iter().flat_map(|&gate| thresholds(field, gate));
            before.filter_map(|spot| regions.of(spot)).collect()
        });
        let from = origins(document, side, unit).into_iter();
        let from = BTreeSet::from_iter(from.flat_map(|hex| regions.at(hex)));
        let message = if gates.is_empty() {
            msg!("ram-without-gate", unit = &unit.name)
        } else if !at_a_gate.is_empty() && (from.is_empty() || !from.is_disjoint(at_a_gate)) {
            continue;
        } else if wanted.is_empty() {
            msg!("ram-cut-off", unit = &unit.name)
        } else {
            let at = labels(map, &wanted);
            msg!(
                "ram-short-of-goal",
                unit = &unit.name,
                at,
                count = wanted.len()
            )
        };
        let hexes = document.unit_hexes(unit);
        faults.push(Fault::warning("ram-cut-off", hexes, message).about(unit.id.0));
    }
    faults
}
