//! The steps that raise a building where it fits, and that pull them all down.

use std::sync::Arc;

use super::Outcome;
use super::ground::{Ground, Region};
use crate::hex::{Dir, Doubled, Frame, Hex, Orientation};
use crate::lang::msg;
use crate::model::recipe::{Plan, Site, StepId};
use crate::model::{Building, BuildingId, BuildingKind, Dice, Outline, Room};
use crate::rules::{Layer, Look};

/// Above the ids that a base gives its own buildings.
const FIRST_ID: u32 = 100_000;
/// How many of the best plots of one shape are tried for a way in.
const TRIES: usize = 24;
/// A building that cannot stand this close to the hex asked for is not built.
const NEAR: u32 = 3;

/// The extent of a plot in doubled steps: lines of hexes side by side, and half hexes along them.
#[derive(Clone, Copy)]
enum Shape {
    Round,
    Oblong { lines: i32, along: i32 },
}

pub fn raze(ground: &mut Ground) -> Outcome {
    let indoors = ground.indoors();
    for &hex in &indoors {
        ground.layout.change(hex, |cell| cell.features.clear());
    }
    ground.layout.buildings = Arc::default();
    Outcome::changed(indoors.len())
}

pub fn build(ground: &mut Ground, plan: &Plan, step: StepId, dice: &mut Dice) -> Outcome {
    let Some(floor) = ground.rules.first_of(Layer::Floor) else {
        return Outcome::failed(msg!("step-no-buildings"));
    };
    let Some((rooms, door, facing)) = find_plot(ground, plan, dice) else {
        return Outcome::failed(msg!("step-no-room"));
    };
    let numbers = ground
        .layout
        .buildings
        .iter()
        .map(|building| building.number);
    let wanted = BuildingId(FIRST_ID + u32::from(step.0));
    let is_taken = ground
        .layout
        .buildings
        .iter()
        .any(|building| building.id == wanted);
    let building = Building {
        id: if is_taken {
            ground.layout.free_building_id()
        } else {
            wanted
        },
        number: numbers.max().unwrap_or(0).saturating_add(1),
        kind: plan.kind,
        material: plan.material,
        outline: plan.outline,
        ..Building::new(floor, rooms)
    };
    for hex in building.hexes() {
        ground.layout.change(hex, |cell| cell.features.clear());
    }
    ground
        .layout
        .change(door.step(facing), |cell| cell.take(Layer::Object));
    ground.pierce(door, &Look::Door, Some(facing));
    pierce_walls(ground, &building, facing);
    Arc::make_mut(&mut ground.layout.buildings).push(building);
    Outcome::done(msg!("step-built"))
}

/// From the roomiest down, for a site that is cramped.
fn shapes(plan: &Plan, dice: &mut Dice) -> Vec<Shape> {
    let oblong = |(lines, along)| Shape::Oblong { lines, along };
    let mut sizes = match (plan.outline, plan.kind) {
        (Outline::Round, _) => return vec![Shape::Round],
        (_, BuildingKind::Tower) => vec![(3, 5)],
        (_, BuildingKind::Outbuilding) => vec![(2, 6), (3, 4)],
        _ => vec![(4, 4), (2, 8), (3, 5)],
    };
    // A building that was given its hex leaves nothing to chance.
    if !matches!(plan.site, Site::Near(_)) {
        dice.shuffle(&mut sizes);
    }
    sizes
        .into_iter()
        .chain([(3, 4), (2, 6), (2, 5), (2, 4)])
        .map(oblong)
        .collect()
}

fn plot(shape: Shape, centre: Hex, orientation: Orientation) -> Room {
    let Shape::Oblong { lines, along } = shape else {
        return centre.within(1).collect();
    };
    let (width, height) = match orientation {
        Orientation::Flat => (lines, along),
        Orientation::Pointy => (along, lines),
    };
    let at = orientation.doubled(centre);
    let min = Doubled::new(at.x - width / 2, at.y - height / 2);
    let max = Doubled::new(min.x + width - 1, min.y + height - 1);
    Frame {
        orientation,
        min,
        max,
    }
    .hexes()
    .collect()
}

/// The rooms, and the door with its facing.
fn find_plot(ground: &Ground, plan: &Plan, dice: &mut Dice) -> Option<(Vec<Room>, Hex, Dir)> {
    let site = ground.site(plan.site);
    let (indoors, doorsteps) = (ground.indoors(), ground.doorsteps());
    let reached = |walls: &Room| {
        ground.outside(|hex| {
            ground.is_walkable(hex) && !indoors.contains(&hex) && !walls.contains(&hex)
        })
    };
    let reached_before = reached(&Room::new());
    let gates = ground.hexes_where(|cell| cell.feature(Layer::Opening).is_some());
    let is_free = |hex: &Hex| {
        let is_clear = ground.is(*hex, |cell| {
            ground.is_open(cell)
                && cell
                    .features
                    .iter()
                    .all(|f| f.terrain.layer == Layer::Object)
        });
        let stands_apart = hex
            .within(1)
            .all(|n| !indoors.contains(&n) && !gates.contains(&n));
        site.contains_key(hex) && is_clear && stands_apart && !doorsteps.contains(hex)
    };
    let free: Region = site.keys().copied().filter(is_free).collect();
    let roads = ground.hexes_where(|cell| cell.feature(Layer::Road).is_some());
    let to_road = ground.spread(roads, |hex| ground.is_walkable(hex));
    for shape in shapes(plan, dice) {
        let mut plots = Vec::new();
        let is_near = |centre: &&Hex| !matches!(plan.site, Site::Near(_)) || site[centre] <= NEAR;
        for &centre in free.iter().filter(is_near) {
            let room = plot(shape, centre, ground.frame.orientation);
            if room
                .iter()
                .all(|&hex| free.contains(&hex) && ground.level(hex) == ground.level(centre))
            {
                let felled = room
                    .iter()
                    .filter(|&&hex| ground.has(hex, Layer::Object))
                    .count();
                let chance = if matches!(plan.site, Site::Near(_)) {
                    0
                } else {
                    dice.below(6)
                };
                let crowds = |hex: &&Hex| hex.within(2).any(|near| indoors.contains(&near));
                let crowding = room.iter().filter(crowds).count();
                plots.push((
                    4 * site[&centre] as usize + 3 * crowding + felled + chance,
                    centre,
                ));
            }
        }
        plots.sort_unstable();
        for (_, centre) in plots.into_iter().take(TRIES) {
            let room = plot(shape, centre, ground.frame.orientation);
            let reached = reached(&room);
            if doorsteps
                .iter()
                .any(|step| reached_before.contains(step) && !reached.contains(step))
            {
                continue;
            }
            let is_a_way_in = |&(hex, dir): &(Hex, Dir)| {
                let step = hex.step(dir);
                let is_level =
                    ground.level(step) == ground.level(hex) && !ground.has(step, Layer::Relief);
                // Where nothing leads to the plot from the border, any clear hex will do.
                let is_clear = ground.is_walkable(step) && !room.contains(&step);
                is_level
                    && is_clear
                    && (reached.contains(&step) || !reached_before.contains(&centre))
            };
            let trouble = |&(hex, dir): &(Hex, Dir)| {
                let walk = to_road.get(&hex.step(dir)).copied().unwrap_or(0);
                2 * walk + 3 * u32::from(!is_square(ground, dir)) + hex.distance(centre)
            };
            let sides = room.iter().flat_map(|&hex| Dir::ALL.map(|dir| (hex, dir)));
            if let Some((door, facing)) = sides.filter(is_a_way_in).min_by_key(trouble) {
                return Some((divide(ground, room, plan), door, facing));
            }
        }
    }
    None
}

/// Whether a hexside lies along the paper's edge, as a straight wall does.
fn is_square(ground: &Ground, dir: Dir) -> bool {
    let step = ground.frame.orientation.doubled(Hex::default().step(dir));
    step.x == 0 || step.y == 0
}

/// A house of eight hexes or more has two rooms, split across its length.
fn divide(ground: &Ground, plot: Room, plan: &Plan) -> Vec<Room> {
    if plan.kind != BuildingKind::House || plan.outline == Outline::Round || plot.len() < 8 {
        return vec![plot];
    }
    let grid = ground.grid();
    let bounds = plot
        .iter()
        .map(|&hex| kurbo::Rect::from_origin_size(grid.centre(hex), (0.0, 0.0)));
    let bounds = bounds.reduce(|a, b| a.union(b)).unwrap_or_default();
    let (first, second) = plot.into_iter().partition(|&hex| {
        let offset = grid.centre(hex) - bounds.center();
        (if bounds.width() > bounds.height() {
            offset.x
        } else {
            offset.y
        }) < 0.01
    });
    vec![first, second]
}

/// A door between the rooms, and a window or a slit on two or three sides.
fn pierce_walls(ground: &mut Ground, building: &Building, front: Dir) {
    let unpierced = |ground: &Ground, hex: Hex| !ground.has(hex, Layer::Opening);
    if let [first, second] = &building.rooms[..] {
        let sides = first.iter().flat_map(|&hex| Dir::ALL.map(|dir| (hex, dir)));
        let between =
            sides.filter(|&(hex, dir)| second.contains(&hex.step(dir)) && unpierced(ground, hex));
        let central = |&(hex, dir): &(Hex, Dir)| {
            let within = hex
                .neighbours()
                .iter()
                .filter(|&&n| building.contains(n))
                .count();
            (is_square(ground, dir), within)
        };
        if let Some((hex, dir)) = between.max_by_key(central) {
            ground.pierce(hex, &Look::Door, Some(dir));
        }
    }
    let (look, turns): (_, &[i32]) = match building.kind {
        BuildingKind::Tower => (Look::ArrowSlit, &[2, 3, 4]),
        BuildingKind::Outbuilding => (Look::Window, &[3]),
        _ => (Look::Window, &[3, 1, 5]),
    };
    for dir in turns.iter().map(|&turn| front.turned(turn)) {
        let looks_out = |&hex: &Hex| {
            let beyond = hex.step(dir);
            unpierced(ground, hex) && !building.contains(beyond) && !ground.has(beyond, Layer::Wall)
        };
        let squarely = |&hex: &Hex| {
            let open = |turn| !building.contains(hex.step(dir.turned(turn)));
            (open(1) && open(-1), !open(2) && !open(-2))
        };
        if let Some(hex) = building.hexes().filter(looks_out).max_by_key(squarely) {
            ground.pierce(hex, &look, Some(dir));
        }
    }
}
