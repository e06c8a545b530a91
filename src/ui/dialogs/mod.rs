//! What dialogs are made of, and those that belong to no workspace.

pub mod caption;
mod chooser;
pub mod command_palette;
pub mod new_map;
pub mod online;
pub mod properties;
pub mod system;

use egui::{Align, Key, Layout, Ui};

use super::theme::{GAP, colours};
use super::widgets::{self, Say, capitalised};
use crate::editor::{Editor, Emphasis, Prompt};
use crate::lang::{Message, Problem, msg};

/// A dialog on screen, with the state of its fields. Escape closes it.
pub trait DialogView {
    fn width(&self) -> f32 {
        440.0
    }

    fn show(&mut self, ui: &mut Ui, editor: &mut Editor) -> Next;
}

pub enum Next {
    Stay,
    Close,
    /// Gives way to another.
    Become(Box<dyn DialogView>),
}

/// The buttons at the foot of a dialog, from the left. Enter presses the advised one.
pub fn buttons(ui: &mut Ui, buttons: &[(Message, Emphasis)]) -> Option<usize> {
    ui.add_space(GAP * 1.5);
    let on_a_button =
        ui.memory(|memory| memory.focused().is_some()) && !ui.ctx().text_edit_focused();
    let entered =
        !on_a_button && !ui.is_sizing_pass() && ui.input(|input| input.key_pressed(Key::Enter));
    let mut pressed = None;
    let row = egui::vec2(ui.available_width(), 28.0);
    ui.allocate_ui_with_layout(row, Layout::right_to_left(Align::Center), |ui| {
        ui.spacing_mut().button_padding.x = 14.0;
        for (index, (words, emphasis)) in buttons.iter().enumerate().rev() {
            let button = match emphasis {
                Emphasis::Primary => widgets::primary_button,
                Emphasis::Plain => widgets::button,
                Emphasis::Danger => widgets::danger_button,
            };
            if button(ui, "", words.clone()).clicked()
                || (entered && *emphasis == Emphasis::Primary)
            {
                pressed = Some(index);
            }
        }
    });
    pressed
}

/// Cancel, and one button that goes ahead. `None` until either is pressed.
pub fn cancel_or(ui: &mut Ui, ahead: Message) -> Option<bool> {
    let both = [
        (msg!("answer-cancel"), Emphasis::Plain),
        (ahead, Emphasis::Primary),
    ];
    buttons(ui, &both).map(|pressed| pressed == 1)
}

/// The foot of a dialog that closes on either button of [`cancel_or`].
pub fn cancel_or_do(ui: &mut Ui, ahead: Message, action: impl FnOnce()) -> Next {
    match cancel_or(ui, ahead) {
        None => return Next::Stay,
        Some(true) => action(),
        Some(false) => {}
    }
    Next::Close
}

/// Lets the user type at once, for as long as he has not gone to another widget.
pub fn focus_first(ui: &Ui, field: &egui::Response) {
    let entered = ui.input(|input| input.key_pressed(Key::Enter));
    if !entered
        && !egui::Popup::is_any_open(ui.ctx())
        && ui.memory(|memory| memory.focused().is_none())
    {
        field.request_focus();
    }
}

pub struct PromptDialog(pub Option<Prompt>);

impl DialogView for PromptDialog {
    fn show(&mut self, ui: &mut Ui, editor: &mut Editor) -> Next {
        let Some(prompt) = &self.0 else {
            return Next::Close;
        };
        widgets::title(ui, prompt.words.text(ui.lang()));
        if let Some(hint) = prompt.words.hint(ui.lang()) {
            ui.label(hint);
        }
        let answers = prompt.answers.iter();
        let answers: Vec<_> = answers
            .map(|answer| (answer.words.clone(), answer.emphasis))
            .collect();
        match buttons(ui, &answers).and_then(|index| Some((index, self.0.take()?))) {
            Some((index, prompt)) => {
                prompt.answer(index, editor);
                Next::Close
            }
            None => Next::Stay,
        }
    }
}

impl DialogView for Problem {
    fn show(&mut self, ui: &mut Ui, _: &mut Editor) -> Next {
        let unfiled = Problem {
            file: None,
            ..self.clone()
        };
        ui.horizontal_top(|ui| {
            ui.add(super::icons::image(ui, "warning", 28.0).tint(colours(ui).error));
            ui.vertical(|ui| {
                let words = egui::RichText::new(unfiled.sentence(ui.lang()));
                ui.add(egui::Label::new(words.font(super::theme::bold(15.0))).wrap());
                if let Some(file) = &self.file {
                    widgets::note(ui, file.display().to_string());
                }
                if let Some(hint) = self.hint(ui.lang()) {
                    ui.add(egui::Label::new(capitalised(&hint)).wrap());
                }
            });
        });
        match buttons(ui, &[(msg!("answer-close"), Emphasis::Primary)]) {
            Some(_) => Next::Close,
            None => Next::Stay,
        }
    }
}
