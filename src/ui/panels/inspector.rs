//! The hex under the pointer, or else the one last clicked.

use egui::Ui;

use super::{Pane, palette};
use crate::editor::Editor;
use crate::lang::{Message, msg};
use crate::ui::widgets::{self, Say};

#[derive(Default)]
pub struct Inspector;

impl Pane for Inspector {
    fn name(&self) -> Message {
        msg!("pane-inspector")
    }

    fn icon(&self) -> &'static str {
        "info"
    }

    fn show(&mut self, ui: &mut Ui, editor: &mut Editor) {
        let hex = editor.pointer().map(|at| at.hex).or(editor.inspected);
        let Some((hex, cell)) = hex.and_then(|hex| Some((hex, editor.map().cell(hex)?))) else {
            return widgets::note(ui, ui.say(msg!("inspector-empty")));
        };
        ui.label(editor.map().label(hex));
        ui.label(cell.top().name().get(editor.lang));
        palette::values(ui, editor.map().rules(), cell.values());
    }
}
