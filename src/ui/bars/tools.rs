//! The row of tools above the canvas.

use egui::{Panel, Ui};

use crate::editor::commands::{edit, file, offered, view};
use crate::editor::{Editor, Group};
use crate::ui::theme::{self, colours};
use crate::ui::widgets::command_button;

/// The toolbar of a workspace with a canvas: files and undo, then `groups`, then the zoom.
pub fn toolbar(ui: &mut Ui, editor: &mut Editor, groups: &[Group]) {
    static FIRST: [Group; 2] = [
        &[&file::NEW, &file::OPEN, &file::SAVE],
        &[&edit::UNDO, &edit::REDO],
    ];
    static LAST: [Group; 1] = [&[&view::ZOOM_OUT, &view::ZOOM_IN, &view::FIT]];
    theme::as_bar(Panel::top("tools"), 42.0, colours(ui).panel).show(ui, |ui| {
        egui::ScrollArea::horizontal()
            .auto_shrink(false)
            .show(ui, |ui| {
                ui.horizontal_centered(|ui| {
                    ui.spacing_mut().item_spacing.x = 2.0;
                    let groups = offered(FIRST.iter().chain(groups).chain(&LAST), editor);
                    for (index, group) in groups.into_iter().enumerate() {
                        if index > 0 {
                            ui.add(egui::Separator::default().spacing(13.0).shrink(10.0));
                        }
                        for command in group {
                            command_button(ui, editor, command);
                        }
                    }
                });
            });
    });
}
