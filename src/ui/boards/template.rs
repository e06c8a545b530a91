//! The question that "Save as template" asks.

use egui::Ui;

use crate::editor::Editor;
use crate::lang::{Text, msg};
use crate::ui::dialogs::{DialogView, Next, cancel_or, focus_first};
use crate::ui::widgets::{self, field};

pub struct TemplateName {
    title: String,
}

impl TemplateName {
    pub fn new(editor: &Editor) -> TemplateName {
        TemplateName {
            title: editor.shown().title.get(editor.lang).to_owned(),
        }
    }
}

impl DialogView for TemplateName {
    fn show(&mut self, ui: &mut Ui, editor: &mut Editor) -> Next {
        widgets::title(ui, msg!("template-heading"));
        widgets::note(ui, msg!("template-why"));
        let name = field(ui, msg!("template-name"), |ui| {
            ui.add(widgets::line_edit(&mut self.title).char_limit(80))
        });
        focus_first(ui, &name);
        match (cancel_or(ui, msg!("template-add")), self.title.trim()) {
            (None, _) | (Some(true), "") => return Next::Stay,
            (Some(true), title) => {
                editor.attempt(|editor| editor.save_as_template(Text::new(editor.lang, title)))
            }
            (Some(false), _) => {}
        }
        Next::Close
    }
}
