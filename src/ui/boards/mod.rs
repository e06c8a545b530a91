//! The table: boards are dragged onto it from the library, and each may have a recipe.

mod properties;
mod recipe;
mod shelves;
mod step;
mod template;

pub use template::TemplateName;

use egui::Ui;

use super::panels::right_panel;
use super::screens::{Screen, SharedPanels, left_panel};
use super::{bars, widgets};
use crate::editor::Editor;
use crate::geom::Mm;
use crate::lang::msg;
use crate::manual::Topic;

#[derive(Clone, Copy, Default, PartialEq)]
enum BoardsPanel {
    #[default]
    Assemble,
    Recipe,
}

#[derive(Default)]
pub struct BoardsScreen {
    task: BoardsPanel,
    shelves: shelves::Shelves,
    recipe: recipe::RecipePanel,
}

impl Screen for BoardsScreen {
    fn topic(&self, _: &Editor) -> Topic {
        match self.task {
            BoardsPanel::Assemble => Topic::Joining,
            BoardsPanel::Recipe => Topic::Recipes,
        }
    }

    fn show(&mut self, ui: &mut Ui, editor: &mut Editor, panels: &mut SharedPanels) {
        bars::toolbar(ui, editor, &[]);
        left_panel(ui, |ui| {
            let tasks = [
                (BoardsPanel::Assemble, msg!("boards-assemble")),
                (BoardsPanel::Recipe, msg!("boards-recipe")),
            ];
            widgets::segments(ui, &mut self.task, tasks);
            match self.task {
                BoardsPanel::Assemble => self.shelves.show(ui, editor),
                BoardsPanel::Recipe => self.recipe.show(ui, editor),
            }
        });
        right_panel(ui, "board", |ui| {
            widgets::scrolled(ui, |ui| properties::show(ui, editor));
        });
        // Bare table all round, on which to drop the next board.
        let sheet = editor.shown().hex_size * f64::from(editor.rules().sheet.columns);
        editor
            .camera
            .leave_room(if self.task == BoardsPanel::Assemble {
                sheet * 0.5
            } else {
                Mm(0.0)
            });
        let (canvas, transform) = panels.canvas.show(ui, editor);
        self.shelves.follow_drag(ui, editor, &canvas, &transform);
    }
}
