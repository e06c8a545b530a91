//! The card of a goal of a skirmish.

use egui::Ui;

use super::fields::{self, list_field, side_choices};
use super::places::{self, Entry};
use crate::compose::Map;
use crate::editor::Editor;
use crate::lang::{Message, msg};
use crate::model::scenario::{Deed, DeedTask, Grade, Scenario};
use crate::model::{Building, Place};
use crate::rules::{Layer, TerrainRef, Trait};
use crate::ui::widgets::{Say, tick};

pub fn title(task: &DeedTask) -> Message {
    match task {
        DeedTask::Kill(_) => msg!("task-kind-kill"),
        DeedTask::Capture(_) => msg!("task-kind-capture"),
        DeedTask::Protect(_) => msg!("task-kind-protect"),
        DeedTask::CarryOff { .. } => msg!("task-kind-carry-off"),
        DeedTask::Escape { .. } => msg!("task-kind-escape"),
        DeedTask::Leave { .. } => msg!("task-kind-leave"),
        DeedTask::HoldOut { .. } => msg!("task-kind-hold-out"),
        DeedTask::Breach(_) => msg!("task-kind-breach"),
    }
}

pub fn show(ui: &mut Ui, deed: &mut Deed, editor: &Editor) {
    let scenario = &editor.shown().scenario;
    list_field(
        ui,
        msg!("whose"),
        &mut deed.side,
        side_choices(ui, &scenario.sides),
    );
    if let DeedTask::CarryOff { thing, .. } = &mut deed.task {
        let mut things = fields::unit_choices(ui, scenario);
        let mut units = scenario.units();
        things.retain(|_| units.next().is_some_and(|(_, unit)| unit.is_equipment()));
        list_field(ui, msg!("deed-what"), thing, things);
    } else if let Some(unit) = deed.task.unit_mut() {
        list_field(
            ui,
            msg!("deed-who"),
            unit,
            fields::unit_choices(ui, scenario),
        );
    }
    let turns = 1..=Scenario::LONGEST_TRACK;
    match &mut deed.task {
        DeedTask::Escape { by, .. } | DeedTask::CarryOff { by, .. } => exit(ui, by, editor),
        DeedTask::Leave { count, by } => {
            fields::number_field(ui, msg!("deed-count"), count, turns);
            exit(ui, by, editor);
        }
        DeedTask::HoldOut { turn } => fields::number_field(ui, msg!("deed-turn"), turn, turns),
        DeedTask::Breach(gate) => {
            let names = [msg!("deed-gate"), msg!("deed-no-gate")];
            places::field(ui, editor, names, gate, gates(ui, editor.map()));
        }
        DeedTask::Kill(_) | DeedTask::Capture(_) | DeedTask::Protect(_) => {}
    }
    let grades = Grade::worded();
    list_field(ui, msg!("deed-grade"), &mut deed.grade, grades);
    tick(ui, msg!("deed-secret"), &mut deed.secret);
}

fn exit(ui: &mut Ui, by: &mut Option<String>, editor: &Editor) {
    let names = [msg!("deed-exit"), msg!("deed-any-exit")];
    places::field(ui, editor, names, by, places::sides(ui, editor.map()));
}

/// Those of the walls first, then those of the buildings.
fn gates(ui: &Ui, map: &Map) -> Vec<Entry<Place>> {
    let doors = map.cells().filter_map(|(hex, cell)| {
        let door = &cell.feature(Layer::Opening)?.terrain;
        let building = map.building_at(hex).map(|(_, building)| building);
        door.has(Trait::Doorway).then_some((building, hex, door))
    });
    let mut doors: Vec<_> = doors.collect();
    doors.sort_by_key(|(building, ..)| building.map(|it| it.number));
    let entry = |(building, hex, door): (Option<&Building>, _, &TerrainRef)| {
        let what = match building {
            Some(it) if it.name.is_empty() => ui.say(msg!("sight-building", number = it.number)),
            Some(it) => it.name.get(ui.lang()).to_owned(),
            None => door.name().get(ui.lang()).to_owned(),
        };
        Some(Entry {
            value: map.document().place(hex)?,
            words: format!("{} · {what}", map.label(hex)),
            remark: String::new(),
            hexes: vec![hex],
        })
    };
    doors.into_iter().filter_map(entry).collect()
}
