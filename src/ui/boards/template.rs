//! The question that "Save as template" asks.

use egui::Ui;

use crate::editor::Editor;
use crate::lang::{Text, msg};
use crate::ui::dialogs::{Flow, Sheet, cancel_or};
use crate::ui::widgets::{self, Say, field};

pub struct TemplateName {
    title: String,
    shown: bool,
}

impl TemplateName {
    pub fn new(editor: &Editor) -> TemplateName {
        TemplateName {
            title: editor.document().title.get(editor.lang).to_owned(),
            shown: false,
        }
    }
}

impl Sheet for TemplateName {
    fn show(&mut self, ui: &mut Ui, editor: &mut Editor) -> Flow {
        widgets::title(ui, ui.say(msg!("template-heading")));
        widgets::note(ui, ui.say(msg!("template-why")));
        let name = field(ui, msg!("template-name"), |ui| {
            ui.add(widgets::line_edit(&mut self.title).char_limit(80))
        });
        if !ui.is_sizing_pass() && !std::mem::replace(&mut self.shown, true) {
            name.request_focus();
        }
        match (cancel_or(ui, msg!("template-add")), self.title.trim()) {
            (None, _) | (Some(true), "") => return Flow::Stay,
            (Some(true), title) => {
                editor.attempt(|editor| editor.save_as_template(Text::new(editor.lang, title)))
            }
            (Some(false), _) => {}
        }
        Flow::Close
    }
}
