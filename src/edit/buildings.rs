//! Raising and altering buildings.

use std::sync::Arc;

use crate::hex::Hex;
use crate::model::{Building, BuildingKey, Document};

/// Gives the building an id and the next number, on the board of its first hex. It takes its hexes
/// from any other building. `None` when no part of it is on the map.
pub fn add_building(document: &mut Document, mut building: Building) -> Option<BuildingKey> {
    building.retain(|hex| document.contains(hex));
    let board = document.place(building.hexes().next()?)?.board;
    vacate(document, |hex| building.contains(hex));
    settle_numbers(document);
    let numbers = document.buildings().into_iter().map(|(_, b)| b.number);
    building.number = numbers.max().unwrap_or(0).saturating_add(1);
    let placement = document.placement_mut(board)?;
    building.id = placement.board.layout.free_building_id();
    let key = BuildingKey {
        board,
        building: building.id,
    };
    let building = building.moved(placement.motion().inverse());
    Arc::make_mut(&mut placement.board.layout.buildings).push(building);
    Some(key)
}

/// `change` sees the building as the map does. One that it leaves without rooms goes.
pub fn change_building(
    document: &mut Document,
    key: BuildingKey,
    change: impl FnOnce(&mut Building),
) {
    settle_numbers(document);
    let Some(placement) = document.placement_mut(key.board) else {
        return;
    };
    let motion = placement.motion();
    let buildings = Arc::make_mut(&mut placement.board.layout.buildings);
    if let Some(stored) = buildings.iter_mut().find(|b| b.id == key.building) {
        let mut building = stored.clone().moved(motion);
        change(&mut building);
        building.rooms.retain(|room| !room.is_empty());
        *stored = building.moved(motion.inverse());
    }
    buildings.retain(|building| !building.rooms.is_empty());
}

/// Takes the hexes that pass out of every building; a building left with none goes.
pub fn vacate(document: &mut Document, vacated: impl Fn(Hex) -> bool) {
    settle_numbers(document);
    for placement in &mut document.boards {
        let motion = placement.motion();
        placement
            .board
            .layout
            .vacate(|hex| vacated(motion.hex(hex)));
    }
}

/// Stores the numbers that the map shows, so that an edit to one building renumbers no other.
fn settle_numbers(document: &mut Document) {
    let mut shown = document.buildings().into_iter().map(|(_, b)| b.number);
    for placement in &mut document.boards {
        let buildings = &mut placement.board.layout.buildings;
        for (index, number) in shown.by_ref().take(buildings.len()).enumerate() {
            if buildings[index].number != number {
                Arc::make_mut(buildings)[index].number = number;
            }
        }
    }
}
