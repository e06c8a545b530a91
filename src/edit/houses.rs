//! A building as one thing, with its doors and all that stands in it.

use std::collections::BTreeSet;

use super::{add_building, change_building, clip, doors};
use crate::compose::Map;
use crate::hex::{Hex, Motion, patches};
use crate::lang::{Result, msg};
use crate::model::{Building, BuildingKey, Document, Level, Room};
use crate::rules::Layer;

/// Clears and levels the site, then builds on it, with a door. Hexes of other buildings are left to them.
pub fn build(document: &mut Document, mut building: Building, level: Level) -> Option<BuildingKey> {
    let taken = built_on(document, None);
    building.retain(|hex| !taken.contains(&hex));
    clear_site(document, building.hexes(), level);
    doors::add_front_door(document, &building, &taken);
    add_building(document, building)
}

pub fn demolish(document: &mut Document, key: BuildingKey) {
    for hex in document.building(key).iter().flat_map(Building::hexes) {
        document.change_cell(hex, |cell| cell.features.clear());
    }
    change_building(document, key, |building| building.rooms.clear());
}

/// The hexes, which are on one storey, become one room in place of whatever rooms they were in.
/// Those outside the building are passed over. A room that this cuts in two becomes two, and one
/// that it shuts in gets a door.
pub fn make_room(document: &mut Document, key: BuildingKey, hexes: &BTreeSet<Hex>) {
    let storey = hexes.first().map(|hex| hex.storey).unwrap_or_default();
    let reached = document
        .building(key)
        .map(|it| doors::within_reach(document, &it, storey));
    change_building(document, key, |building| {
        let Some(rooms) = building.rooms_on_mut(storey) else {
            return;
        };
        let room: Room = rooms.iter().flat_map(|room| room & hexes).collect();
        if !rooms.contains(&room) {
            let rest = Vec::from_iter(rooms.iter().map(|other| other - &room));
            *rooms = rest.into_iter().chain([room]).flat_map(patches).collect();
        }
    });
    let Some((building, reached)) = document.building(key).zip(reached) else {
        return;
    };
    for room in building.rooms_on(storey) {
        for &hex in room {
            let is_walled = |dir| !room.contains(&hex.step(dir));
            document.change_cell(hex, |cell| {
                let opening = cell.feature(Layer::Opening);
                if opening.is_some_and(|opening| !opening.facing.is_none_or(is_walled)) {
                    cell.take(Layer::Opening);
                }
            });
        }
    }
    doors::reopen(document, &building, storey, &reached);
}

/// Another building that had the number gets this one's in exchange.
pub fn renumber(document: &mut Document, key: BuildingKey, number: u16) {
    let Some(old) = document.building(key).map(|building| building.number) else {
        return;
    };
    let holder = document
        .buildings()
        .into_iter()
        .find(|(_, other)| other.number == number);
    // By way of a number that none has, so that no two are ever alike.
    change_building(document, key, |building| building.number = 0);
    if let Some((holder, _)) = holder {
        change_building(document, holder, |building| building.number = old);
    }
    change_building(document, key, |building| building.number = number);
}

/// Moves, turns or mirrors it, with what is in it. The ground stays where it is.
pub fn move_building(
    document: &mut Document,
    map: &Map,
    key: BuildingKey,
    motion: Motion,
) -> Result<()> {
    let Some(before) = document
        .building(key)
        .filter(|_| motion != Motion::default())
    else {
        return Ok(());
    };
    let (hexes, after): (BTreeSet<Hex>, _) = (before.hexes().collect(), before.moved(motion));
    let taken = built_on(document, Some(key));
    if after
        .hexes()
        .any(|hex| taken.contains(&hex) || !document.contains(hex))
    {
        return Err(msg!("edit-no-room").into());
    }
    let contents = clip::Clip::of(document, map, &hexes).moved(motion);
    let site = after.hexes().filter_map(|hex| document.cell(hex));
    let level = site.map(|cell| cell.level).max().unwrap_or_default();
    demolish(document, key);
    for &hex in &hexes {
        document.change_cell(hex, |cell| cell.own = None);
    }
    super::captions::remove(document, |caption| hexes.contains(&caption.hex));
    super::props::remove(document, |prop| prop.lies_on(&hexes));
    contents.put_on_ground(document, level);
    clip::carry_scenario(document, &hexes, motion);
    Ok(())
}

fn built_on(document: &Document, except: Option<BuildingKey>) -> BTreeSet<Hex> {
    let all = document.buildings();
    let others = all.iter().filter(|(key, _)| Some(*key) != except);
    others.flat_map(|(_, building)| building.hexes()).collect()
}

fn clear_site(document: &mut Document, hexes: impl Iterator<Item = Hex>, level: Level) {
    for hex in hexes {
        document.change_cell(hex, |cell| {
            cell.features.clear();
            cell.level = level;
        });
    }
}
