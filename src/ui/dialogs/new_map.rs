//! A blank map: its game, its size and its climate.

use std::sync::Arc;

use egui::{DragValue, Ui};

use super::{DialogView, Next, cancel_or_do};
use crate::documents::Source;
use crate::editor::Editor;
use crate::hex::Frame;
use crate::lang::{Result, Text, msg};
use crate::model::{Board, Document, limits};
use crate::rules::{Palette, Ruleset};
use crate::ui::choices;
use crate::ui::widgets::{self, Say, field};

pub struct NewMap {
    title: String,
    rules: Arc<Ruleset>,
    size: (u16, u16),
    palette: Palette,
}

impl NewMap {
    pub fn new(editor: &Editor) -> NewMap {
        let rules = editor.rules().clone();
        NewMap {
            title: String::new(),
            size: (rules.sheet.columns, rules.sheet.rows),
            rules,
            palette: Palette::default(),
        }
    }

    fn document(&self, editor: &Editor) -> Result<Document> {
        let (columns, rows) = self.size;
        let frame = limits::frame(Frame::of(self.rules.sheet.orientation, columns, rows))?;
        let mut board = Board::blank(&self.rules, frame);
        board.palette = self.palette;
        board.name = match self.title.trim() {
            "" => msg!("new-untitled").to_text(),
            title => Text::new(editor.lang, title),
        };
        Ok(Document::of_board(self.rules.clone(), board))
    }
}

impl DialogView for NewMap {
    fn show(&mut self, ui: &mut Ui, editor: &mut Editor) -> Next {
        widgets::title(ui, msg!("new-heading"));
        field(ui, msg!("field-title"), |ui| {
            let title =
                ui.add(widgets::line_edit(&mut self.title).hint_text(ui.say(msg!("new-untitled"))));
            super::focus_first(ui, &title);
        });

        if choices::game(ui, &mut self.rules, editor.shown()) {
            self.size = (self.rules.sheet.columns, self.rules.sheet.rows);
        }

        choices::climate(ui, &mut self.palette);
        for (name, count) in [
            (msg!("new-columns"), &mut self.size.0),
            (msg!("new-rows"), &mut self.size.1),
        ] {
            field(ui, name, |ui| {
                ui.add(DragValue::new(count).range(2..=limits::MAP_SIDE))
            });
        }
        let sheet = self.rules.sheet;
        if !self.rules.larger_boards.is_empty() {
            let sizes = [(sheet.columns, sheet.rows)]
                .into_iter()
                .chain(self.rules.larger_boards.clone());
            let sizes = sizes.map(|size| {
                (
                    size,
                    msg!("new-board-size", columns = size.0, rows = size.1),
                )
            });
            field(ui, msg!("new-board"), |ui| {
                widgets::segments(ui, &mut self.size, sizes)
            });
        }
        widgets::note(
            ui,
            msg!("new-standard", columns = sheet.columns, rows = sheet.rows),
        );
        cancel_or_do(ui, msg!("new-create"), || {
            editor.attempt(|editor| editor.begin(self.document(editor)?, Source::Bundled))
        })
    }
}
