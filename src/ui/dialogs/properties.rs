//! What belongs to the whole document: its title, its scale and its looks.

use egui::{DragValue, Ui};

use super::new_map::climates;
use super::{Flow, Sheet, cancel_or};
use crate::editor::Editor;
use crate::lang::{decimal, msg};
use crate::model::{Document, limits};
use crate::ui::widgets::{self, Say, field};

/// A draft of the document.
pub struct Properties(Document);

impl Properties {
    pub fn new(editor: &Editor) -> Properties {
        Properties(editor.document().clone())
    }
}

impl Sheet for Properties {
    fn show(&mut self, ui: &mut Ui, editor: &mut Editor) -> Flow {
        let (draft, lang) = (&mut self.0, ui.lang());
        widgets::title(ui, ui.say(msg!("properties-heading")));
        field(ui, msg!("field-title"), |ui| {
            widgets::text_edit(ui, &mut draft.title, 1)
        });
        field(ui, msg!("properties-about"), |ui| {
            widgets::text_edit(ui, &mut draft.about, 1)
        });
        let (mut palette, climates) = (
            draft.boards[0].board.palette,
            climates().map(|(palette, name)| (palette, name.text(lang))),
        );
        if field(ui, msg!("field-climate"), |ui| {
            widgets::drop_down(ui, &mut palette, climates)
        }) {
            draft
                .boards
                .iter_mut()
                .for_each(|placement| placement.board.palette = palette);
        }
        let size = DragValue::new(&mut draft.hex_size.0)
            .range(limits::HEX_SIZES)
            .speed(0.1)
            .suffix(" mm");
        let size = size.custom_parser(|typed| decimal(typed).ok().filter(|size| size.is_finite()));
        field(ui, msg!("properties-hex"), |ui| ui.add(size));
        if field(ui, msg!("properties-shapes"), |ui| {
            widgets::button(ui, "dice", msg!("properties-reshape")).clicked()
        }) {
            draft.art_seed = draft.art_seed.next();
        }
        match cancel_or(ui, msg!("answer-confirm")) {
            None => return Flow::Stay,
            Some(true) => {
                editor.edit(msg!("properties-heading"), |document| {
                    *document = draft.clone();
                    Ok(())
                });
            }
            Some(false) => {}
        }
        Flow::Close
    }
}
