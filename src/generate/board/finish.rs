//! From a draft to the terrain of a board, under some rules.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::draft::Draft;
use super::element::Element;
use super::shapes::{around, unit};
use super::structure::{Role, Structure};
use crate::hex::{Hex, Storey, patches};
use crate::lang::{Problem, Result, msg};
use crate::model::{Building, BuildingId, BuildingKind, Cell, Feature, Furnishing, Layout, Level};
use crate::rules::{Layer, Look, Ruleset, TerrainRef};

/// Above the ids that the steps of a recipe give.
const FIRST_ID: u32 = 200_000;

fn lacking(rules: &Ruleset) -> Problem {
    msg!("generate-lacks-terrain", rules = &rules.name).into()
}

pub fn layout(draft: &Draft, rules: &Ruleset) -> Result<Layout> {
    let mut terrains = BTreeMap::<Element, Option<TerrainRef>>::new();
    let (mut layout, open) = (Layout::default(), rules.open_ground());
    for hex in draft.frame.hexes() {
        let tile = draft.tiles.get(hex).copied().unwrap_or_default();
        let mut cell = Cell {
            level: Level::new(tile.level),
            ..Cell::new(open.clone())
        };
        for (element, facing) in tile.parts() {
            let terrain = terrains
                .entry(element)
                .or_insert_with(|| element.terrain(rules));
            let terrain = terrain.clone().ok_or_else(|| lacking(rules))?;
            cell.put(Feature::facing(terrain, facing));
        }
        layout.cells.set(hex, Some(cell));
    }
    let mut structures = Vec::from_iter(&draft.structures);
    let first_hex = |structure: &Structure| {
        let hexes = structure.rooms.iter().flatten();
        hexes
            .map(|&hex| draft.frame.orientation.reading_order(hex))
            .min()
            .unwrap_or_default()
    };
    structures.sort_by_cached_key(|it| (it.role != Role::Keep, first_hex(it)));
    let mut buildings = Vec::new();
    for (number, structure) in (1..).zip(structures) {
        let (y, x) = first_hex(structure);
        let (kind, purpose, name) = structure.role.description();
        let floor = floor(structure.role, rules).ok_or_else(|| lacking(rules))?;
        let mut building = Building {
            // By its place, so that it is the same building after a later stage is rolled again.
            id: BuildingId(FIRST_ID + (y * 1000 + x).unsigned_abs()),
            number,
            name: name.map(|name| name.to_text()).unwrap_or_default(),
            kind,
            material: structure.material,
            outline: structure.outline,
            furnishing: Furnishing {
                purpose: Some(purpose),
                culture: None,
            },
            ..Building::new(floor, structure.rooms.clone())
        };
        if let Some(stairs) = structure.stairs {
            storeys(
                &mut building,
                structure.role,
                stairs,
                draft,
                &mut layout,
                rules,
            )
            .ok_or_else(|| lacking(rules))?;
        }
        buildings.push(building);
    }
    layout.buildings = Arc::new(buildings);
    Ok(layout)
}

fn floor(role: Role, rules: &Ruleset) -> Option<TerrainRef> {
    let special = match role {
        Role::Stable => rules.for_riders(Layer::Floor),
        Role::Gatehouse => rules
            .for_riders(Layer::Floor)
            .and_then(|it| it.with_variants().last()),
        _ if role.description().0 == BuildingKind::Sanctuary => {
            rules.looking_like(&Look::TempleFloor)
        }
        _ => None,
    };
    special.or(rules.first_of(Layer::Floor))
}

/// A storey that opens on the wall walks, and a fighting roof. A keep of stone has a second storey
/// and a cellar too.
fn storeys(
    tower: &mut Building,
    role: Role,
    at: Hex,
    draft: &Draft,
    layout: &mut Layout,
    rules: &Ruleset,
) -> Option<()> {
    let stairs = Feature::new(tower.stairs(rules)?);
    let is_great = role == Role::Keep && tower.hexes().count() > 7;
    let numbers: &[i32] = if is_great { &[-1, 1, 2, 3] } else { &[1, 2] };
    for &number in numbers {
        let storey = Storey::new(number).ok()?;
        tower.add_storey(storey, Some(&number) == numbers.last(), |hex| {
            layout.cells.get(hex).cloned()
        });
        tower
            .storeys
            .get_mut(&storey)?
            .put(at.on(storey), stairs.clone());
    }
    layout.change(at, |cell| cell.put(stairs));
    let (hexes, first) = (tower.rooms.first()?.clone(), Storey::GROUND.above());
    let walks = around(&hexes)
        .into_iter()
        .filter(|&hex| draft.has(hex, Element::Walk));
    let (door, mut used) = (Element::Door.terrain(rules)?, Vec::new());
    for walk in patches(walks.collect()) {
        let ways = hexes.iter().flat_map(|hex| hex.sides());
        let ways = ways.filter(|&(hex, dir)| walk.contains(&hex.step(dir)) && !used.contains(&hex));
        if let Some((hex, dir)) = ways.max_by_key(|&(hex, dir)| unit(dir).dot(hex - at)) {
            let door = Feature::facing(door.clone(), Some(dir));
            tower.storeys.get_mut(&first)?.put(hex.on(first), door);
            used.push(hex);
        }
    }
    Some(())
}
