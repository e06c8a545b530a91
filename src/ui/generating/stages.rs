//! The stages that made a generated board, each of which can be rolled again.

use egui::Ui;

use crate::editor::Editor;
use crate::lang::msg;
use crate::model::origin::Stage;
use crate::ui::widgets::{self, Say};

/// Nothing, for a board that was not generated.
pub fn stages(ui: &mut Ui, editor: &mut Editor) {
    if editor.board().board.origin().is_none() {
        return;
    }
    widgets::section(ui, msg!("generate-stages"));
    widgets::note(ui, msg!("generate-stages-how"));
    ui.add_enabled_ui(!editor.is_generating(), |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        for stage in Stage::ALL {
            if widgets::list_row(ui, "dice", &ui.say(stage.words()), "", false).clicked() {
                editor.roll_stage_again(stage);
            }
        }
    });
    ui.separator();
}
