//! The brush, which the editor and `castrale paint` share.

use super::{add_building, change_building};
use crate::hex::{Dir, Hex};
use crate::model::{Building, Document, Feature, Level};
use crate::rules::{Layer, TerrainRef};

#[derive(Clone, Debug, PartialEq)]
pub struct Brush {
    pub terrain: TerrainRef,
    /// `None` lets the neighbours decide.
    pub facing: Option<Dir>,
    /// `None` keeps the level of the hex.
    pub level: Option<Level>,
}

impl Brush {
    pub fn new(terrain: TerrainRef) -> Brush {
        Brush {
            terrain,
            facing: None,
            level: None,
        }
    }
}

/// Hexes off the map are passed over.
pub fn paint(document: &mut Document, brush: &Brush, hexes: impl IntoIterator<Item = Hex>) {
    let layer = brush.terrain.layer;
    for hex in hexes {
        if layer == Layer::Floor {
            lay_floor(document, &brush.terrain, hex);
        }
        document.change_cell(hex, |cell| {
            let mut feature = Feature::new(brush.terrain.clone());
            // Going over a feature again must not undo its links, nor a facing chosen for it.
            if let Some(there) = cell.feature(layer).filter(|f| f.terrain == brush.terrain) {
                feature = there.clone();
            }
            feature.facing = brush.facing.or(feature.facing);
            // A bridge or a wall walk stands above its hex; all else lies on it.
            match (layer, brush.level) {
                (Layer::Span | Layer::Walk, Some(level)) => feature.level = Some(level),
                (_, Some(level)) => cell.level = level,
                (_, None) => {}
            }
            if layer != Layer::Floor {
                cell.paint(feature);
            }
        });
    }
}

/// A floor exists only in a building: it joins the room beside it, or begins a house.
fn lay_floor(document: &mut Document, floor: &TerrainRef, hex: Hex) {
    if !document.contains(hex) {
        return;
    }
    let buildings = document.buildings();
    if let Some((key, _)) = buildings
        .iter()
        .find(|(_, building)| building.contains(hex))
    {
        change_building(document, *key, |building| building.floor = floor.clone());
        return;
    }
    let alike = buildings
        .iter()
        .filter(|(_, building)| building.floor == *floor);
    let beside = alike.rev().find_map(|(key, building)| {
        let mut rooms = building.rooms.iter();
        let room = rooms.position(|room| hex.neighbours().iter().any(|n| room.contains(n)))?;
        Some((*key, room))
    });
    match beside {
        Some((key, room)) => change_building(document, key, |building| {
            building.rooms[room].insert(hex);
        }),
        None => {
            add_building(document, Building::new(floor.clone(), vec![[hex].into()]));
        }
    }
    document.change_cell(hex, |cell| {
        cell.features.retain(|f| f.terrain.layer == Layer::Opening)
    });
}
