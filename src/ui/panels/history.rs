//! The steps that can be undone, the latest first. A click goes back or forward to one.

use egui::Ui;

use crate::editor::Editor;
use crate::lang::msg;

use crate::ui::widgets::{Say, list_row, note, skips_line};

pub fn show(ui: &mut Ui, editor: &mut Editor) {
    let Some(steps) = editor.steps() else {
        return note(ui, msg!("history-master-only"));
    };
    ui.spacing_mut().item_spacing.y = 0.0;
    let (start, done) = (msg!("history-start"), steps.done());
    let names: Vec<_> = std::iter::once(&start).chain(steps.names()).collect();
    let (mut chosen, count) = (None, names.len());
    for (step, name) in names.into_iter().enumerate().rev() {
        if skips_line(ui, count) {
            continue;
        }
        ui.set_opacity(if step > done { 0.45 } else { 1.0 });
        let number = if step == 0 {
            String::new()
        } else {
            step.to_string()
        };
        if list_row(ui, "", &name.text(ui.lang()), &number, step == done).clicked() {
            chosen = Some(step);
        }
    }
    if let Some(step) = chosen {
        editor.go_to_step(step);
    }
}
