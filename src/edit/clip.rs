//! A piece of map lifted off, to be moved, turned or pasted.
//!
//! Bare ground in it is transparent, and a building is in it whole or not at all.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::buildings::add_buildings;
use super::{captions, landscape, props, shapes};
use crate::compose::Map;
use crate::hex::{Doubled, Hex, Motion};
use crate::lang::{Result, msg};
use crate::model::{Board, Building, Caption, Cell, Document, Level, Prop};
use crate::rules::{Layer, Look, Ruleset, TerrainRef, Trait};

#[derive(Clone, Debug, PartialEq)]
pub struct Clip {
    rules: Arc<Ruleset>,
    cells: BTreeMap<Hex, Cell>,
    buildings: Vec<Building>,
    captions: Vec<Caption>,
    props: Vec<Prop>,
}

/// Whether it matters which way it points.
pub fn has_facing(terrain: &TerrainRef) -> bool {
    terrain.has(Trait::Faces) || matches!(terrain.look(), Look::TurnedSymbol(_))
}

/// With each building that is more than half among them, and with no part of any other.
pub fn with_whole_buildings(document: &Document, hexes: &BTreeSet<Hex>) -> BTreeSet<Hex> {
    let mut whole = hexes.clone();
    for (_, building) in document.buildings() {
        let inside = building.hexes().filter(|hex| hexes.contains(hex)).count();
        if 2 * inside > building.hexes().count() {
            whole.extend(building.hexes());
        } else if inside > 0 {
            building.hexes().for_each(|hex| _ = whole.remove(&hex));
        }
    }
    whole
}

impl Clip {
    /// `map` tells the facings that were left to the neighbours, which the piece is leaving.
    pub fn of(document: &Document, map: &Map, hexes: &BTreeSet<Hex>) -> Clip {
        let hexes = with_whole_buildings(document, hexes);
        let bare = Cell::new(document.rules.open_ground());
        let lifted = |hex: Hex| {
            let mut cell = document
                .cell(hex)
                .filter(|cell| *cell != bare || map.room(hex).is_some())?;
            for feature in &mut cell.features {
                if has_facing(&feature.terrain) && feature.terrain.layer != Layer::Relief {
                    feature.facing = Some(map.facing(hex, feature));
                }
            }
            Some((hex, cell))
        };
        let buildings = document
            .buildings()
            .into_iter()
            .map(|(_, building)| building);
        Clip {
            rules: document.rules.clone(),
            cells: hexes.iter().copied().filter_map(lifted).collect(),
            buildings: buildings
                .filter(|building| building.hexes().any(|hex| hexes.contains(&hex)))
                .collect(),
            captions: document
                .captions()
                .filter(|caption| hexes.contains(&caption.hex))
                .collect(),
            props: document.props().filter(|it| it.lies_on(&hexes)).collect(),
        }
    }

    /// Without what lies under it.
    pub fn of_prop(document: &Document, map: &Map, mut prop: Prop) -> Clip {
        prop.hex = prop.hex.ground();
        Clip {
            props: vec![prop],
            ..Clip::of(document, map, &BTreeSet::new())
        }
    }

    pub fn of_document(document: &Document) -> Clip {
        let map = Map::master(document);
        Clip::of(document, &map, &map.cells().map(|(hex, _)| hex).collect())
    }

    /// The piece alone on a board, which is how it travels to another window.
    pub fn to_document(&self) -> Option<Document> {
        let orientation = self.rules.sheet.orientation;
        let round = shapes::frame_round(orientation, self.hexes())?;
        let corner = Doubled::new(
            round.min.x - (round.min.x + round.min.y).rem_euclid(2),
            round.min.y,
        );
        let near_origin = self.clone().moved(Motion::shift(-orientation.hex(corner)?));
        let mut frame = shapes::frame_round(
            orientation,
            near_origin.hexes().into_iter().chain([Hex::default()]),
        )?;
        frame.max = Doubled::new(frame.max.x.max(2), frame.max.y.max(2));
        let mut document = Document::of_board(self.rules.clone(), Board::blank(&self.rules, frame));
        near_origin.put(&mut document).ok()?;
        Some(document)
    }

    pub fn hexes(&self) -> BTreeSet<Hex> {
        let captioned = self.captions.iter().map(|caption| caption.hex);
        let adorned = self.props.iter().map(|prop| prop.hex.ground());
        (self.cells.keys().copied().chain(captioned).chain(adorned)).collect()
    }

    /// What shows in each of its hexes.
    pub fn tops(&self) -> impl Iterator<Item = (Hex, &TerrainRef)> {
        self.cells.iter().map(|(&hex, cell)| {
            let house = self
                .buildings
                .iter()
                .find(|building| building.contains(hex));
            (hex, house.map_or(cell.top(), |building| &building.floor))
        })
    }

    #[must_use]
    pub fn moved(self, motion: Motion) -> Clip {
        let grid = self.rules.sheet.orientation.unit_grid();
        Clip {
            props: Vec::from_iter(self.props.into_iter().map(|it| it.moved(motion, grid))),
            rules: self.rules,
            cells: self
                .cells
                .into_iter()
                .map(|(hex, cell)| (motion.hex(hex), cell.moved(motion)))
                .collect(),
            buildings: self
                .buildings
                .into_iter()
                .map(|building| building.moved(motion))
                .collect(),
            captions: self.captions.iter().map(|it| it.moved(motion)).collect(),
        }
    }

    /// Lays it on the map. Under other rules, it is refused unless they have all its terrains.
    pub fn put(mut self, document: &mut Document) -> Result<()> {
        if !Arc::ptr_eq(&self.rules, &document.rules) {
            self.rebind(&document.rules)?;
        }
        super::vacate(document, |hex| self.cells.contains_key(&hex));
        for (&hex, cell) in &self.cells {
            document.set_cell(hex, cell);
        }
        self.put_all_but_cells(document);
        Ok(())
    }

    /// Lays it on the ground that is there, brought to one level.
    pub(super) fn put_on_ground(self, document: &mut Document, level: Level) {
        for (&hex, cell) in &self.cells {
            document.change_cell(hex, |there| {
                *there = Cell {
                    ground: there.ground.clone(),
                    level,
                    ..cell.clone()
                };
            });
        }
        self.put_all_but_cells(document);
    }

    fn put_all_but_cells(self, document: &mut Document) {
        add_buildings(document, self.buildings);
        captions::write_all(document, self.captions);
        props::add_all(document, self.props);
    }

    fn rebind(&mut self, rules: &Ruleset) -> Result<()> {
        let floors = self.buildings.iter_mut().flat_map(Building::terrains_mut);
        for terrain in self
            .cells
            .values_mut()
            .flat_map(Cell::terrains_mut)
            .chain(floors)
        {
            let plain = || {
                rules
                    .terrain(&terrain.id.0)
                    .ok()
                    .filter(|t| t.layer == terrain.layer)
            };
            let theirs = rules.counterpart(terrain).or_else(plain);
            *terrain = theirs.ok_or_else(|| {
                msg!(
                    "edit-foreign-terrain",
                    terrain = terrain.name(),
                    rules = &rules.name
                )
            })?;
        }
        Ok(())
    }
}

/// Moves, turns or mirrors some hexes, with the units, zones and markers on them, and says where
/// they now are. Terrain may fall off the edge of the map, but no part of a building.
pub fn move_hexes(
    document: &mut Document,
    map: &Map,
    hexes: &BTreeSet<Hex>,
    motion: Motion,
) -> Result<BTreeSet<Hex>> {
    if motion == Motion::default() {
        return Ok(hexes.clone());
    }
    let hexes = with_whole_buildings(document, hexes);
    let piece = Clip::of(document, map, &hexes).moved(motion);
    if !piece
        .buildings
        .iter()
        .flat_map(Building::hexes)
        .all(|hex| document.contains(hex))
    {
        return Err(msg!("edit-no-room").into());
    }
    landscape::clear(document, &hexes);
    piece.put(document)?;
    carry_scenario(document, &hexes, motion);
    let moved = hexes.into_iter().map(|hex| motion.hex(hex));
    Ok(moved.filter(|&hex| document.contains(hex)).collect())
}

/// What would fall off the map stays where it is.
pub(super) fn carry_scenario(document: &mut Document, hexes: &BTreeSet<Hex>, motion: Motion) {
    let table = document.clone();
    // A rider is never torn in two: his second hex goes or stays with his first.
    let mut hexes = hexes.clone();
    for unit in table.scenario.sides.iter().flat_map(|side| &side.units) {
        if let [first, second] = table.head_and_rear(unit)[..] {
            let [first, second] = [first, second].map(Hex::ground);
            let goes = hexes.contains(&first)
                && [first, second]
                    .iter()
                    .all(|&hex| table.contains(motion.hex(hex)));
            match goes {
                true => hexes.extend([second]),
                false => [first, second].iter().for_each(|hex| _ = hexes.remove(hex)),
            }
        }
    }
    document.scenario_mut().remap(|place| {
        let carried = table
            .hex_of(place)
            .filter(|hex| hexes.contains(&hex.ground()));
        Some(
            carried
                .and_then(|hex| table.place(motion.hex(hex)))
                .unwrap_or(place),
        )
    });
}
