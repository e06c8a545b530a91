//! The layers of the map, to hide and to lock.

use std::collections::BTreeSet;

use egui::{Sides, Ui};

use crate::editor::commands::view;
use crate::editor::{Editor, LayerGroup};
use crate::lang::{Message, msg};
use crate::ui::icons;
use crate::ui::theme::{ROW, colours};
use crate::ui::widgets::{self, Say, icon_button};

pub fn show(ui: &mut Ui, editor: &mut Editor) {
    ui.spacing_mut().item_spacing.y = 2.0;
    for (group, name, icon) in LayerGroup::all() {
        let layers = &mut editor.layers;
        let (hidden, locked) = (
            layers.hidden.contains(&group),
            layers.locked.contains(&group),
        );
        row(ui, icon, name.clone(), hidden, |ui| {
            let (icon, action) = match locked {
                true => ("lock", msg!("layer-unlock", layer = name.clone())),
                false => ("unlock", msg!("layer-lock", layer = name.clone())),
            };
            if icon_button(ui, icon, action, locked).clicked() {
                flip(&mut layers.locked, group);
            }
            if eye(ui, name, hidden) {
                flip(&mut layers.hidden, group);
            }
        });
    }
    ui.separator();
    for command in [&view::GRID, &view::LABELS, &view::DOTS] {
        let hidden = command.is_on(editor) == Some(false);
        row(ui, command.icon, (command.name)(), hidden, |ui| {
            ui.add_space(ROW + 2.0);
            if eye(ui, (command.name)(), hidden) {
                editor.run(command);
            }
        });
    }
    ui.add_space(6.0);
    widgets::note(ui, msg!("layers-note"));
}

fn row(ui: &mut Ui, icon: &str, name: Message, faint: bool, buttons: impl FnOnce(&mut Ui)) {
    let ink = if faint {
        colours(ui).weak
    } else {
        colours(ui).text
    };
    let left = |ui: &mut Ui| {
        ui.add(icons::image(ui, icon, 16.0).tint(ink));
        ui.colored_label(ink, ui.say(name));
    };
    Sides::new()
        .height(ROW)
        .shrink_left()
        .truncate()
        .show(ui, left, |ui| {
            ui.spacing_mut().item_spacing.x = 2.0;
            buttons(ui);
        });
}

fn eye(ui: &mut Ui, layer: Message, hidden: bool) -> bool {
    let (icon, action) = match hidden {
        true => ("eye-off", msg!("layer-show", layer)),
        false => ("eye", msg!("layer-hide", layer)),
    };
    icon_button(ui, icon, action, hidden).clicked()
}

fn flip(groups: &mut BTreeSet<LayerGroup>, group: LayerGroup) {
    if !groups.remove(&group) {
        groups.insert(group);
    }
}
