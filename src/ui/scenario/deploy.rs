//! The panel from which units are dragged onto the map.

use egui::{DragAndDrop, Panel, Response, Sense, Ui};

use super::{sides, unit};
use crate::editor::Editor;
use crate::editor::scenario::lay_unit;
use crate::lang::msg;
use crate::model::scenario::UnitId;
use crate::ui::canvas::MapTransform;
use crate::ui::theme::{self, ROW};
use crate::ui::widgets::{self, Say};

pub fn show(ui: &mut Ui, editor: &mut Editor) {
    sides::list(ui, editor);
    let document = editor.shown().clone();
    let side = document.scenario.sides.get(editor.focus.side);
    let Some(side) = side.filter(|side| !side.units.is_empty()) else {
        return widgets::note(ui, msg!("deploy-nobody"));
    };
    ui.separator();
    widgets::note(ui, msg!("deploy-advice"));
    if let Some(before) = side.units.iter().find(|u| Some(u.id) == editor.focus.unit) {
        let mut chosen = (**before).clone();
        Panel::bottom("chosen")
            .frame(egui::Frame::new())
            .resizable(false)
            .show(ui, |ui| {
                ui.add_space(theme::GAP);
                unit::states(ui, &mut chosen);
                let button = |ui: &mut Ui| widgets::button(ui, "undo", msg!("undo-reserve"));
                if ui
                    .add_enabled_ui(chosen.at.is_some(), button)
                    .inner
                    .clicked()
                {
                    chosen.at = None;
                }
            });
        unit::replace(editor, before, chosen);
    }
    ui.spacing_mut().item_spacing.y = 0.0;
    let chosen = (side.units.iter()).position(|it| Some(it.id) == editor.focus.unit);
    widgets::long_list(ui, (side.units.len(), ROW), chosen, |ui, seen| {
        for unit in &side.units[seen] {
            let (name, chosen) = (unit.name.get(ui.lang()), editor.focus.unit == Some(unit.id));
            let place = ui.say(unit::whereabouts(&document, unit));
            let row = widgets::list_row(ui, "", name, &place, chosen).interact(Sense::drag());
            row.dnd_set_drag_payload(unit.id);
            if row.clicked() || row.drag_started() {
                editor.focus.unit = Some(unit.id);
            }
        }
    });
}

/// Shows the unit that is being dragged from the list, and lays it where it is let go.
pub fn take_drop(ui: &Ui, editor: &mut Editor, canvas: &Response, transform: &MapTransform) {
    let dragged = DragAndDrop::payload::<UnitId>(ui.ctx());
    let Some((id, pos)) = dragged.zip(ui.ctx().pointer_latest_pos()) else {
        return;
    };
    if canvas.dnd_release_payload::<UnitId>().is_some() {
        let hex = editor.map().grid().hex_at(transform.point(pos));
        return lay_unit(editor, *id, hex);
    }
    if let Some((_, unit)) = editor.shown().scenario.unit(*id) {
        let tag = egui::Area::new(egui::Id::unique("dragged-unit")).order(egui::Order::Tooltip);
        tag.interactable(false)
            .fixed_pos(pos + egui::vec2(14.0, 14.0))
            .show(ui.ctx(), |ui| {
                let name = egui::Label::new(unit.name.get(ui.lang())).extend();
                theme::card(ui).inner_margin(5).show(ui, |ui| ui.add(name));
            });
    }
}
