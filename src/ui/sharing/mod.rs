//! The dialogs of imports and packs, and the panel of the scan.

mod import_map;
mod import_roster;
mod make_pack;
mod pack_contents;
mod scan;

pub use import_map::ImportMap;
pub use import_roster::{ImportRoster, roster_buttons};
pub use make_pack::MakePack;
pub use pack_contents::PackContents;
pub use scan::scan_panel;

use egui::{Color32, Label, Ui};

use super::icons;
use super::theme::colours;
use super::widgets::{self, Say, capitalised};
use crate::lang::{Message, Problem};

/// A line with an icon, and its hint below.
fn remark(ui: &mut Ui, icon: &str, tint: Color32, words: &str, hint: Option<String>) {
    ui.horizontal_top(|ui| {
        ui.add(icons::image(ui, icon, 16.0).tint(tint));
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            ui.add(Label::new(capitalised(words)).wrap());
            if let Some(hint) = hint {
                widgets::note(ui, capitalised(&hint));
            }
        });
    });
}

fn omission(ui: &mut Ui, note: &Message) {
    let (words, hint) = (note.text(ui.lang()), note.hint(ui.lang()));
    remark(ui, "info", colours(ui).weak, &words, hint);
}

fn refusal(ui: &mut Ui, problem: &Problem) {
    let (words, hint) = (problem.text(ui.lang()), problem.hint(ui.lang()));
    remark(ui, "error", colours(ui).error, &words, hint);
}
