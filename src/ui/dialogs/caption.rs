//! The words of a place name or of a note.

use egui::{Key, KeyboardShortcut, Modifiers, TextEdit, Ui};

use super::{DialogView, Next, buttons, focus_first};
use crate::edit::captions;
use crate::editor::{Editor, Emphasis};
use crate::hex::Hex;
use crate::lang::{Text, msg};
use crate::model::Caption;
use crate::ui::widgets::{self, Say};

const LONGEST: usize = 600;

pub struct CaptionDialog {
    caption: Caption,
    is_new: bool,
}

impl CaptionDialog {
    pub fn new(editor: &Editor, hex: Hex, private: bool) -> CaptionDialog {
        let old = captions::at(editor.shown(), hex, private);
        let text = Text::default();
        CaptionDialog {
            is_new: old.is_none(),
            caption: old.unwrap_or(Caption { hex, text, private }),
        }
    }
}

impl DialogView for CaptionDialog {
    fn show(&mut self, ui: &mut Ui, editor: &mut Editor) -> Next {
        let (name, rows) = if self.caption.private {
            (msg!("tool-note"), 3)
        } else {
            (msg!("tool-name"), 1)
        };
        widgets::title(
            ui,
            msg!(
                "caption-heading",
                kind = name.clone(),
                hex = editor.map().label(self.caption.hex)
            ),
        );
        widgets::explain(ui, &name);
        let other_language = self.caption.text.get(ui.lang()).to_owned();
        let words = TextEdit::multiline(self.caption.text.written_mut(ui.lang()))
            .return_key(KeyboardShortcut::new(Modifiers::SHIFT, Key::Enter))
            .hint_text(other_language)
            .char_limit(LONGEST)
            .margin(egui::vec2(7.0, 5.0))
            .desired_width(f32::INFINITY)
            .desired_rows(rows);
        let words = ui.add(words).accessible_name(ui.say(msg!("caption-words")));
        focus_first(ui, &words);
        let mut answers = vec![
            (msg!("answer-cancel"), Emphasis::Plain),
            (msg!("answer-confirm"), Emphasis::Primary),
        ];
        if !self.is_new {
            answers.insert(0, (msg!("command-delete"), Emphasis::Danger));
        }
        let mut caption = self.caption.clone();
        match buttons(ui, &answers).map(|pressed| answers[pressed].1) {
            None => return Next::Stay,
            Some(Emphasis::Plain) => return Next::Close,
            Some(Emphasis::Danger) => caption.text = Text::default(),
            Some(Emphasis::Primary) => {
                let written = caption.text.written_mut(ui.lang());
                *written = written.trim().to_owned();
            }
        }
        editor.edit_map(name, |document| {
            captions::write(document, caption);
            Ok(())
        });
        Next::Close
    }
}
