//! The doors that come with a new building or a new room, so that none is made shut; and the
//! windows of its upper storeys.

use std::collections::BTreeSet;

use crate::geom::Vec2;
use crate::hex::{Dir, Hex, Storey};
use crate::model::{Building, BuildingKind, Cell, Document, Feature, Room};
use crate::rules::{Cost, Layer, Look, Trait};

/// A road any further away does not draw the door to its side.
const NEAR_A_ROAD: u32 = 4;

/// In the wall nearest a road, or else towards the middle of the map. `built` are the hexes of
/// other buildings.
pub(super) fn add_front_door(document: &mut Document, building: &Building, built: &BTreeSet<Hex>) {
    let (grid, inside) = (document.grid(), Room::from_iter(building.hexes()));
    let is_open = |cell: Cell| {
        cell.feature(Layer::Wall).is_none() && matches!(cell.values().foot, Cost::Points(_))
    };
    let mut walls = walls(&inside);
    walls.retain(|&(hex, dir)| {
        !built.contains(&hex.step(dir)) && document.cell(hex.step(dir)).is_some_and(is_open)
    });
    let near = walls.iter().flat_map(|(hex, _)| hex.within(NEAR_A_ROAD));
    let is_road = |cell: Cell| cell.feature(Layer::Road).is_some();
    let roads = BTreeSet::from_iter(near).into_iter();
    let roads = roads.filter(|&hex| document.cell(hex).is_some_and(is_road));
    let towards = roads.map(|hex| grid.centre(hex) - grid.middle(&inside));
    let aim = towards.min_by(|a, b| a.hypot2().total_cmp(&b.hypot2()));
    let papers = (document.boards.iter()).map(|it| it.board.paper(it.frame(), grid));
    let paper = papers.reduce(|a, b| a.union(b)).unwrap_or_default();
    // A little south of it, so that a house in the very middle has a side to prefer.
    let inland = paper.center() + Vec2::new(0.0, grid.across.0);
    let aim = aim.unwrap_or(inland - grid.middle(&inside));
    add_door(document, &inside, walls, aim);
}

/// One to each point of the compass, and slits in a tower.
pub(super) fn add_windows(document: &mut Document, building: &Building, storey: Storey) {
    let look = match building.kind {
        BuildingKind::Tower => Look::ArrowSlit,
        _ => Look::Window,
    };
    let Some(window) = document.rules.looking_like(&look) else {
        return;
    };
    let inside = Room::from_iter(building.rooms_on(storey).iter().flatten().copied());
    let (grid, centre) = (document.grid(), document.grid().middle(&inside));
    for aim in [(0.0, -1.0), (0.0, 1.0), (-1.0, 0.0), (1.0, 0.0)].map(Vec2::from) {
        let mut walls = walls(&inside);
        walls.retain(|&(hex, dir)| {
            let is_bare = document.cell(hex).is_some_and(|it| it.features.is_empty());
            is_bare && grid.toward(dir).dot(aim) > 1e-6
        });
        let merit = |&(hex, dir): &(Hex, Dir)| {
            let out = grid.centre(hex.step(dir)) - centre;
            (1000.0 * out.normalize().dot(aim)).round() as i32
        };
        if let Some((hex, dir)) = walls.into_iter().max_by_key(merit) {
            let window = Feature::facing(window.clone(), Some(dir));
            document.change_cell(hex, |cell| cell.put(window));
        }
    }
}

/// The hexes of a storey to which a door to the outside or stairs lead.
pub(super) fn within_reach(document: &Document, building: &Building, storey: Storey) -> Room {
    let rooms = building.rooms_on(storey);
    let room_of = |hex: Hex| rooms.iter().position(|room| room.contains(&hex));
    // Each joins two rooms; `None` is all that lies outside the storey.
    let mut passages = Vec::new();
    for &hex in rooms.iter().flatten() {
        for feature in document.cell(hex).into_iter().flat_map(|it| it.features) {
            if feature.terrain.has(Trait::Stairs) && !storey.is_ground() {
                passages.push([room_of(hex), None]);
            } else if feature.terrain.has(Trait::Doorway) {
                let dirs =
                    (Dir::ALL.into_iter()).filter(|&d| feature.facing.is_none_or(|f| f == d));
                passages.extend(dirs.map(|dir| [room_of(hex), room_of(hex.step(dir))]));
            }
        }
    }
    let mut reached = BTreeSet::from([None]);
    while let Some(&ends) =
        (passages.iter()).find(|[a, b]| reached.contains(a) != reached.contains(b))
    {
        reached.extend(ends);
    }
    let reached = reached.into_iter().flatten();
    reached.flat_map(|index| &rooms[index]).copied().collect()
}

/// Opens a door into each room that new partitions have cut off from `before`, which was within reach.
pub(super) fn reopen(document: &mut Document, building: &Building, storey: Storey, before: &Room) {
    let rooms = building.rooms_on(storey);
    for _ in rooms {
        let (grid, reached) = (document.grid(), within_reach(document, building, storey));
        let mut shut =
            (rooms.iter()).filter(|it| it.is_disjoint(&reached) && !it.is_disjoint(before));
        let is_opened = shut.any(|room| {
            let mut walls = walls(room);
            walls.retain(|&(hex, dir)| reached.contains(&hex.step(dir)));
            let beyond: Room = walls.iter().map(|&(hex, dir)| hex.step(dir)).collect();
            add_door(
                document,
                room,
                walls,
                grid.middle(&beyond) - grid.middle(room),
            )
        });
        if !is_opened {
            return;
        }
    }
}

/// Each as a hex of the room and the way out of it.
fn walls(room: &Room) -> Vec<(Hex, Dir)> {
    let sides = room.iter().flat_map(|hex| hex.sides());
    (sides.filter(|&(hex, dir)| !room.contains(&hex.step(dir)))).collect()
}

/// In the one of `walls` that lies towards `aim`, with level and clear ground on both its sides if
/// that can be. Says whether there was one.
fn add_door(document: &mut Document, room: &Room, walls: Vec<(Hex, Dir)>, aim: Vec2) -> bool {
    let grid = document.grid();
    let centre = grid.middle(room);
    let along = |vector: Vec2| vector.dot(aim) / (vector.hypot() * aim.hypot()).max(1e-9);
    let merit = |(hex, dir): (Hex, Dir)| {
        let cells = [document.cell(hex)?, document.cell(hex.step(dir))?];
        let lack = |layer| cells.iter().all(|cell| cell.feature(layer).is_none());
        let (out, step) = (grid.toward(dir), grid.centre(hex.step(dir)));
        let is_square = out.x.abs().min(out.y.abs()) < 1e-6;
        let aimed = along(out) + 2.0 * along(step - centre) + 0.3 * f64::from(u8::from(is_square));
        let is_level = cells[0].level == cells[1].level;
        let merit = (
            is_level,
            lack(Layer::Object),
            (1000.0 * aimed).round() as i32,
        );
        lack(Layer::Opening).then_some((merit, hex, dir))
    };
    let best = walls.into_iter().filter_map(merit).max_by_key(|it| it.0);
    let door = (document.rules.plain_terrains()).find(|it| it.has(Trait::Doorway));
    let Some(((_, hex, dir), door)) = best.zip(door) else {
        return false;
    };
    let door = Feature::facing(door, Some(dir));
    document.change_cell(hex, |cell| cell.put(door));
    true
}
