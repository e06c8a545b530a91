//! The steps that raise a building where it fits, and that pull them all down.

use std::sync::Arc;

use super::StepReport;
use super::draft::BoardDraft;
use super::plot::{self, Plot, is_square};
use crate::hex::{Dir, Hex, Storey};
use crate::lang::msg;
use crate::model::recipe::{BuildingPlan, StepId};
use crate::model::{Building, BuildingId, BuildingKind, Dice, Feature, Outline, Room};
use crate::rules::{Layer, Look};

/// Above the ids that a base gives its own buildings.
const FIRST_ID: u32 = 100_000;

pub fn raze(draft: &mut BoardDraft) -> StepReport {
    let indoors = draft.indoors();
    for &hex in &indoors {
        draft.layout.change(hex, |cell| cell.features.clear());
    }
    draft.layout.buildings = Arc::default();
    StepReport::changed(indoors.len())
}

pub fn build(
    draft: &mut BoardDraft,
    plan: &BuildingPlan,
    step: StepId,
    dice: &mut Dice,
) -> StepReport {
    let stable = draft.rules.for_riders(Layer::Floor);
    let stable = stable.filter(|_| plan.kind == BuildingKind::Outbuilding);
    let Some(floor) = (stable.clone()).or(draft.rules.first_of(Layer::Floor)) else {
        return StepReport::failed(msg!("step-no-buildings"));
    };
    let Some(Plot {
        hexes,
        door,
        facing,
    }) = plot::find(draft, plan, dice)
    else {
        return StepReport::failed(msg!("step-no-room"));
    };
    let numbers = draft
        .layout
        .buildings
        .iter()
        .map(|building| building.number);
    let wanted = BuildingId(FIRST_ID + u32::from(step.0));
    let is_taken = draft
        .layout
        .buildings
        .iter()
        .any(|building| building.id == wanted);
    let mut building = Building {
        id: if is_taken {
            draft.layout.free_building_id()
        } else {
            wanted
        },
        number: numbers.max().unwrap_or(0).saturating_add(1),
        kind: plan.kind,
        material: plan.material,
        outline: plan.outline,
        ..Building::new(floor, divide(draft, hexes, plan))
    };
    for hex in building.hexes() {
        draft.layout.change(hex, |cell| cell.features.clear());
    }
    draft
        .layout
        .change(door.step(facing), |cell| cell.take(Layer::Object));
    match stable {
        Some(_) => draft.pierce_gate(door, Some(facing)),
        None => draft.pierce(door, &Look::Door, Some(facing)),
    }
    pierce_walls(draft, &building, facing);
    if plan.kind == BuildingKind::Tower {
        raise_tower(draft, &mut building);
    }
    Arc::make_mut(&mut draft.layout.buildings).push(building);
    StepReport::done(msg!("step-built"))
}

/// A storey and a fighting roof, with stairs up to both.
fn raise_tower(draft: &mut BoardDraft, tower: &mut Building) {
    let Some(stairs) = tower.stairs(draft.rules) else {
        return;
    };
    let first = Storey::GROUND.above();
    for (storey, roof) in [(first, false), (first.above(), true)] {
        let ground = |hex| draft.layout.cells.get(hex).cloned();
        tower.add_storey(storey, roof, ground);
        let Some(top) = tower.place_for_stairs(storey, ground) else {
            return;
        };
        for hex in [top.on(storey.below()), top] {
            let stairs = Feature::new(stairs.clone());
            match tower.storeys.get_mut(&hex.storey) {
                Some(plan) => plan.put(hex, stairs),
                None => draft.layout.change(hex, |cell| cell.put(stairs)),
            }
        }
    }
}

/// A house of eight hexes or more has two rooms, split across its length.
fn divide(draft: &BoardDraft, plot: Room, plan: &BuildingPlan) -> Vec<Room> {
    if plan.kind != BuildingKind::House || plan.outline == Outline::Round || plot.len() < 8 {
        return vec![plot];
    }
    let grid = draft.frame.orientation.unit_grid();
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
fn pierce_walls(draft: &mut BoardDraft, building: &Building, front: Dir) {
    let unpierced = |draft: &BoardDraft, hex: Hex| !draft.has(hex, Layer::Opening);
    if let [first, second] = &building.rooms[..] {
        let sides = first.iter().flat_map(|hex| hex.sides());
        let between =
            sides.filter(|&(hex, dir)| second.contains(&hex.step(dir)) && unpierced(draft, hex));
        let central = |&(hex, dir): &(Hex, Dir)| {
            let within = hex
                .neighbours()
                .iter()
                .filter(|&&n| building.contains(n))
                .count();
            (is_square(draft, dir), within)
        };
        if let Some((hex, dir)) = between.max_by_key(central) {
            draft.pierce(hex, &Look::Door, Some(dir));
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
            unpierced(draft, hex) && !building.contains(beyond) && !draft.has(beyond, Layer::Wall)
        };
        let squarely = |&hex: &Hex| {
            let open = |turn| !building.contains(hex.step(dir.turned(turn)));
            (open(1) && open(-1), !open(2) && !open(-2))
        };
        if let Some(hex) = building.hexes().filter(looks_out).max_by_key(squarely) {
            draft.pierce(hex, &look, Some(dir));
        }
    }
}
