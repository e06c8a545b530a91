//! What belongs to the whole document: its title, its authors, its scale and its looks.

use egui::Ui;

use super::{DialogView, Next, cancel_or_do, focus_first};
use crate::edit::titles;
use crate::editor::Editor;
use crate::lang::msg;
use crate::model::{Decoration, Document, limits};
use crate::ui::choices;
use crate::ui::widgets::{self, field};

pub struct Properties {
    draft: Option<Document>,
    authors: String,
}

impl Properties {
    pub fn new(editor: &Editor) -> Properties {
        Properties {
            draft: editor.master().cloned(),
            authors: editor.shown().authorship.names(),
        }
    }
}

impl DialogView for Properties {
    fn show(&mut self, ui: &mut Ui, editor: &mut Editor) -> Next {
        let Some(draft) = &mut self.draft else {
            return Next::Close;
        };
        widgets::title(ui, msg!("properties-heading"));
        let title = widgets::text_field(ui, msg!("field-title"), &mut draft.title);
        focus_first(ui, &title);
        widgets::text_field(ui, msg!("properties-about"), &mut draft.about);
        widgets::authorship_fields(ui, &mut draft.authorship, &mut self.authors);
        let mut palette = draft.boards[0].board.palette;
        if choices::climate(ui, &mut palette) {
            draft
                .boards
                .iter_mut()
                .for_each(|placement| placement.board.palette = palette);
        }
        field(ui, msg!("properties-hex"), |ui| {
            widgets::millimetres(ui, &mut draft.hex_size.0, limits::HEX_SIZES)
        });
        let amounts = Decoration::worded();
        let name = msg!("properties-decoration");
        widgets::choice_field(ui, name, &mut draft.decoration, amounts);
        if field(ui, msg!("properties-shapes"), |ui| {
            widgets::button(ui, "dice", msg!("properties-reshape")).clicked()
        }) {
            draft.art_seed = draft.art_seed.next();
        }
        cancel_or_do(ui, msg!("answer-confirm"), || {
            titles::drop_stale_translations(editor.shown(), draft, editor.lang);
            editor.edit(msg!("properties-heading"), |document| {
                *document = draft.clone();
                Ok(())
            });
        })
    }
}
