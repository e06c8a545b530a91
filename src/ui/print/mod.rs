//! The print view: the settings, the very pages that will be written, and what they take.

mod form;
mod pages;
mod summary;

use egui::{CentralPanel, Frame, ScrollArea, Ui};

use super::panels::{pieces, right_panel};
use super::screens::{Screen, SharedPanels, left_panel};
use super::theme::{self, colours};
use super::widgets::{self, come_back_for};
use crate::editor::Editor;
use crate::lang::{Message, msg};
use crate::manual::Topic;
use crate::model::Viewer;

#[derive(Default)]
pub struct PrintScreen {
    shows_pieces: bool,
    pages: pages::Pages,
}

impl Screen for PrintScreen {
    fn topic(&self, _: &Editor) -> Topic {
        Topic::Printing
    }

    fn show(&mut self, ui: &mut Ui, editor: &mut Editor, _: &mut SharedPanels) {
        left_panel(ui, |ui| {
            widgets::scrolled(ui, |ui| form::show(ui, editor));
        });
        if !ui.input(|input| input.pointer.any_down()) {
            editor.keep_print_settings();
        }
        let kit = editor.kit_preview();
        come_back_for(ui, &kit);
        right_panel(ui, "summary", |ui| {
            if let Some(page) = summary::show(ui, editor, &kit) {
                self.shows_pieces = false;
                self.pages.go_to(page);
            }
        });
        let table = Frame::new()
            .fill(colours(ui).table)
            .inner_margin(theme::PADDING);
        CentralPanel::default().frame(table).show(ui, |ui| {
            ui.horizontal(|ui| {
                ui.allocate_ui(egui::vec2(220.0, theme::ROW), |ui| {
                    let views = [
                        (false, msg!("print-view-pages")),
                        (true, msg!("print-view-pieces")),
                    ];
                    widgets::segments(ui, &mut self.shows_pieces, views);
                });
                if !self.shows_pieces {
                    self.pages.zoom_buttons(ui);
                }
                if !editor.printing.revealed.is_empty()
                    && widgets::button(ui, "eye-off", msg!("print-hide-secrets")).clicked()
                {
                    editor.printing.revealed.clear();
                }
                if kit.is_stale {
                    ui.spinner();
                }
            });
            if self.shows_pieces {
                let scroll = ScrollArea::vertical().id_salt("pieces").auto_shrink(false);
                scroll.show(ui, |ui| pieces::show(ui, editor, 4.4));
            } else if let Some(Ok(ready)) = kit.result.as_deref() {
                self.pages.show(ui, editor, ready, kit.edition);
            }
        });
    }
}

/// Who may see a file.
fn audience(editor: &Editor, viewer: &Viewer) -> Message {
    match viewer {
        Viewer::Public => msg!("print-for-everybody"),
        _ => msg!("print-for-reader", reader = &viewer.name(editor.shown())),
    }
}
