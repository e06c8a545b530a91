//! The left-hand panel of the map: the choices of the tool in hand.

use egui::Ui;

use super::palette::Palette;
use crate::editor::Editor;
use crate::ui::widgets::{self, Say};

#[derive(Default)]
pub struct ToolPanel {
    palette: Palette,
}

impl ToolPanel {
    pub fn show(&mut self, ui: &mut Ui, editor: &mut Editor) {
        widgets::title(ui, ui.say((editor.tool().name)()));
        if let Some(terrain) = self
            .palette
            .show(ui, editor, &editor.choices.terrain, |_| true)
        {
            editor.choices.terrain = terrain;
            editor.run(&crate::editor::tools::BRUSH);
        }
    }
}
