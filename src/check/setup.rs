//! Where forces start: units, markers, houses, zones and patrols.

use std::collections::{BTreeMap, BTreeSet};

use super::fault::{Change, Fault, in_order, labels, listed, noun};
use super::victory::regrouped;
use crate::analysis::{Battlefield, Mover, Spot, group_by_mover, positions, starting_zones};
use crate::hex::Hex;
use crate::lang::{Text, msg};
use crate::model::scenario::{Patrol, Role, Side, Unit, Zone};
use crate::model::{Building, BuildingKind, Document};

pub fn faults(field: &Battlefield) -> Vec<Fault> {
    let document = field.map().document();
    let scenario = &document.scenario;
    let mut faults = overcrowding(field);
    for side in &scenario.sides {
        let in_the_saddle = |unit: &Unit| document.unit_hexes(unit).len() > 1;
        let units = side.fighters();
        for group in group_by_mover(document, side, units, in_the_saddle) {
            faults
                .extend((group.units.iter()).filter_map(|unit| footing(field, unit, &group.mover)));
        }
        faults.extend(houses(field, side));
        faults.extend(room_to_deploy(field, side));
    }
    for marker in document.markers() {
        if !field.can_stand(marker.hex, &Mover::default()) {
            let (at, terrain) = (field.map().label(marker.hex), &top(field, marker.hex));
            let message = msg!("marker-cannot-stand", at, terrain);
            faults.push(Fault::error(
                "marker-cannot-stand",
                vec![marker.hex],
                message,
            ));
        }
    }
    for zone in &scenario.zones {
        faults.extend(zone_fault(field, zone));
    }
    for patrol in &scenario.patrols {
        faults.extend(broken_patrol(field, patrol));
    }
    faults
}

fn top(field: &Battlefield, hex: Hex) -> Text {
    field
        .map()
        .cell(hex)
        .map(|cell| noun(cell.top()))
        .unwrap_or_else(|| msg!("finding-no-storey").to_text())
}

fn footing(field: &Battlefield, unit: &Unit, mover: &Mover) -> Option<Fault> {
    let map = field.map();
    let hexes = map.document().unit_hexes(unit);
    let bad = hexes.iter().find(|&&hex| !field.can_stand(hex, mover));
    let message = match (bad, &hexes[..]) {
        (Some(&hex), _) => {
            let (at, terrain) = (map.label(hex), &top(field, hex));
            msg!("unit-cannot-stand", unit = &unit.name, at, terrain)
        }
        (None, &[front, rear])
            if next_spots(field, &spots(field, front, mover), rear, mover).is_empty() =>
        {
            msg!(
                "horse-cannot-stand",
                unit = &unit.name,
                at = labels(map, &hexes)
            )
        }
        _ => return None,
    };
    let fix = Change::Reserve([unit.id].into()).named(msg!("fix-reserve", units = &unit.name));
    Some(
        Fault::error("unit-cannot-stand", hexes, message)
            .about(unit.id.0)
            .fixed_by(fix),
    )
}

fn spots(field: &Battlefield, hex: Hex, mover: &Mover) -> Vec<Spot> {
    field.spots(hex, mover).collect()
}

/// Where in `hex` one step from any of `from` leads.
fn next_spots(field: &Battlefield, from: &[Spot], hex: Hex, mover: &Mover) -> Vec<Spot> {
    let steps = from.iter().flat_map(|&spot| field.steps(spot, mover));
    let reached = steps.map(|step| step.to).filter(|to| to.hex == hex);
    Vec::from_iter(BTreeSet::from_iter(reached))
}

/// One piece a hex; but a leader may join a unit, a tent has room for its sleepers, and what
/// carries a load for its share of those aboard.
fn overcrowding(field: &Battlefield) -> Vec<Fault> {
    let (map, document) = (field.map(), field.map().document());
    let mut pieces = BTreeMap::<Hex, (Vec<&Unit>, usize)>::new();
    for (_, unit) in document.scenario.units() {
        if !unit.is_leader() && !unit.is_equipment() {
            for hex in BTreeSet::from_iter(document.unit_hexes(unit)) {
                pieces.entry(hex).or_default().0.push(unit);
            }
        }
    }
    for marker in document.markers() {
        pieces.entry(marker.hex).or_default().1 += 1;
    }
    let mut seats = BTreeMap::new();
    for (.., placed) in document
        .emplacements()
        .filter(|(.., placed)| placed.kind.load > 0)
    {
        let aboard = usize::from(placed.kind.crew) + usize::from(placed.kind.load);
        let each = aboard.div_ceil(placed.kind.size());
        seats.extend(placed.hexes().into_iter().map(|hex| (hex, each)));
    }
    let fault = |(hex, (units, markers)): (Hex, (Vec<&Unit>, usize))| {
        let tent = map
            .cell(hex)?
            .terrains()
            .rev()
            .find(|terrain| terrain.sleeps > 0);
        let tent = tent.filter(|_| units.iter().all(|unit| unit.asleep));
        let room = tent.map_or(seats.get(&hex).copied().unwrap_or(1), |tent| {
            usize::from(tent.sleeps)
        });
        let (count, at) = (units.len() + markers, map.label(hex));
        if count <= room {
            return None;
        }
        let names = |units: &[&Unit]| listed(units.iter().map(|unit| unit.name.clone()));
        let fault = match tent {
            Some(tent) => {
                let message = msg!(
                    "tent-overfull",
                    terrain = &noun(tent),
                    at,
                    count,
                    most = room
                );
                Fault::error("tent-overfull", vec![hex], message)
            }
            None => {
                let message = msg!("units-stacked", at, count);
                Fault::error("units-stacked", vec![hex], message)
            }
        };
        let extra = units
            .get(room.saturating_sub(markers)..)
            .filter(|extra| !extra.is_empty());
        Some(fault.fixed_by(extra.map(|extra| {
            let ids = extra.iter().map(|unit| unit.id).collect();
            Change::Reserve(ids).named(msg!("fix-reserve", units = &names(extra)))
        })))
    };
    pieces.into_iter().filter_map(fault).collect()
}

/// The units that their player puts on the map at the start.
fn to_deploy<'a>(document: &'a Document, side: &'a Side) -> impl Iterator<Item = &'a Unit> {
    let units = side.fighters();
    units.filter(|unit| document.scenario.is_in_reserve(unit))
}

fn houses(field: &Battlefield, side: &Side) -> Vec<Fault> {
    if !side.fills_houses {
        return Vec::new();
    }
    let (map, document) = (field.map(), field.map().document());
    let manned: BTreeSet<Hex> = positions(document, side).into_iter().collect();
    let buildings = map.buildings().iter().map(|(_, building)| building);
    let houses = buildings.filter(|building| building.kind == BuildingKind::House);
    let empty: Vec<_> = houses
        .filter(|house| !house.all_hexes().any(|hex| manned.contains(&hex)))
        .collect();
    let sets = document.scenario.marker_sets(&side.id);
    let unlaid: usize = sets
        .filter(|set| set.places.is_empty())
        .map(|set| set.pool.len())
        .sum();
    // Those whom the player deploys can fill what the set-up leaves empty.
    if to_deploy(document, side).count() + unlaid >= empty.len() {
        return Vec::new();
    }
    let fault = |house: &&Building| {
        let message = msg!("house-empty", number = house.number, side = &side.name);
        Fault::error("house-empty", in_order(map, house.hexes()), message).about(&side.id)
    };
    empty.iter().map(fault).collect()
}

fn room_to_deploy(field: &Battlefield, side: &Side) -> Option<Fault> {
    let (map, document) = (field.map(), field.map().document());
    let scenario = &document.scenario;
    let zones = || starting_zones(document, &side.id);
    let hexes = in_order(map, zones().flat_map(|zone| document.zone_hexes(zone)));
    // Those who enter come on one after another, so they need no hex each.
    if hexes.is_empty() || zones().any(|zone| zone.role == Role::Entry) {
        return None;
    }
    let taken: BTreeSet<Hex> = scenario
        .sides
        .iter()
        .flat_map(|s| positions(document, s))
        .collect();
    let fighters = to_deploy(document, side).filter(|unit| !unit.is_leader());
    let size = |unit: &&Unit| 1 + usize::from(unit.is_rider());
    let wanted: Vec<(Mover, usize)> = (group_by_mover(document, side, fighters, Unit::is_rider)
        .into_iter())
    .map(|group| (group.mover, group.units.iter().map(size).sum()))
    .collect();
    let legal = |movers: &[(Mover, usize)]| {
        let free = hexes.iter().filter(|hex| !taken.contains(hex));
        free.filter(|&&hex| movers.iter().any(|(mover, _)| field.can_stand(hex, mover)))
            .count()
    };
    let total = wanted.iter().map(|(_, count)| count).sum::<usize>() + regrouped(side);
    let whole = (!wanted.is_empty()).then(|| (total, legal(&wanted)));
    let each = wanted.chunks(1).map(|kind| (kind[0].1, legal(kind)));
    let (needed, legal) = whole
        .into_iter()
        .chain(each)
        .find(|(needed, legal)| needed > legal)?;
    let zone = &listed(zones().map(|zone| zone.name.clone()));
    let message = msg!("zone-too-small", zone, side = &side.name, legal, needed);
    Some(Fault::error("zone-too-small", hexes, message).about(&side.id))
}

fn zone_fault(field: &Battlefield, zone: &Zone) -> Option<Fault> {
    let hexes = field.map().document().zone_hexes(zone);
    let comes_on = matches!(zone.role, Role::Entry | Role::Reinforcement { .. });
    let fault = if hexes.is_empty() {
        Fault::warning("zone-empty", hexes, msg!("zone-empty", zone = &zone.name))
    } else if comes_on
        && !hexes
            .iter()
            .any(|&hex| field.can_stand(hex, &Mover::default()))
    {
        Fault::error(
            "zone-too-small",
            hexes,
            msg!("zone-closed", zone = &zone.name),
        )
    } else {
        return None;
    };
    Some(fault.about(zone.name.get(Default::default())))
}

/// The first step of the path that its sentry could not take.
fn broken_patrol(field: &Battlefield, patrol: &Patrol) -> Option<Fault> {
    let (map, document) = (field.map(), field.map().document());
    let sentry = patrol.sentry.and_then(|id| document.scenario.unit(id));
    let mover = sentry
        .and_then(|(side, unit)| group_by_mover(document, side, [unit], |_| false).pop())
        .map(|group| group.mover)
        .unwrap_or_default();
    let mut path = document.hexes_of(&patrol.path);
    path.extend(path.first().copied().filter(|_| patrol.closed));
    path.dedup();
    let name = &patrol.name;
    let fault =
        |hexes, message| Some(Fault::error("patrol-blocked", hexes, message).about(&patrol.side));
    if let Some(&hex) = path.iter().find(|&&hex| !field.can_stand(hex, &mover)) {
        let (at, terrain) = (map.label(hex), &top(field, hex));
        return fault(
            vec![hex],
            msg!("patrol-cannot-stand", patrol = name, at, terrain),
        );
    }
    let mut here = spots(field, *path.first()?, &mover);
    for pair in path.windows(2) {
        here = next_spots(field, &here, pair[1], &mover);
        if here.is_empty() {
            let (from, to) = (map.label(pair[0]), map.label(pair[1]));
            return fault(
                pair.to_vec(),
                match pair[0].distance(pair[1]) {
                    1 => msg!("patrol-barred", patrol = name, from, to),
                    _ => msg!("patrol-leaps", patrol = name, from, to),
                },
            );
        }
    }
    None
}
