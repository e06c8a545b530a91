//! Words that are only read: titles, notes and tooltips.

use egui::{Color32, Label, Rect, Response, RichText, TextWrapMode, Ui, vec2};

use super::{Say, Words, capitalised};
use crate::editor::Snapshot;
use crate::lang::{Lang, Message, Problem};
use crate::ui::icons;
use crate::ui::theme::{self, GAP, colours};

/// The title of a panel or a dialog.
pub fn title(ui: &mut Ui, words: impl Words) {
    let words = words.said(ui.lang());
    ui.add(Label::new(RichText::new(words).heading()).wrap());
}

/// A small heading inside a panel.
pub fn section(ui: &mut Ui, name: Message) {
    section_titled(ui, &ui.say(name));
}

pub fn section_titled(ui: &mut Ui, words: &str) {
    ui.add_space(GAP);
    let words = RichText::new(words.to_uppercase()).font(theme::bold(11.0));
    ui.label(words.extra_letter_spacing(0.6).color(colours(ui).weak));
}

/// An explanation, in small grey type.
pub fn note(ui: &mut Ui, words: impl Words) {
    let words = words.said(ui.lang());
    ui.add(Label::new(RichText::new(words).size(12.5).weak()).wrap());
}

/// The hint of a message, as a note.
pub fn explain(ui: &mut Ui, message: &Message) {
    note(ui, message.hint(ui.lang()).unwrap_or_default());
}

/// A line with an icon, and its hint below.
pub fn remark(ui: &mut Ui, icon: &str, tint: Color32, words: &str, hint: Option<String>) {
    ui.horizontal_top(|ui| {
        ui.add(icons::image(ui, icon, 16.0).tint(tint));
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            ui.add(Label::new(words).wrap());
            if let Some(hint) = hint {
                note(ui, capitalised(&hint));
            }
        });
    });
}

pub fn tooltip(ui: &mut Ui, name: &Message, keys: Option<String>) {
    ui.spacing_mut().interact_size.y = 0.0;
    ui.horizontal(|ui| {
        ui.label(RichText::new(name.text(ui.lang())).font(theme::bold(14.0)));
        if let Some(keys) = keys {
            ui.label(RichText::new(keys).color(colours(ui).accent));
        }
    });
    if let Some(hint) = name.hint(ui.lang()) {
        note(ui, hint);
    }
}

pub(super) fn with_hint(response: Response, name: &Message, lang: Lang) -> Response {
    match name.hint(lang) {
        Some(hint) => response.on_hover_text(&hint).on_disabled_hover_text(hint),
        None => response,
    }
}

fn one_line(ui: &Ui, words: &str, width: f32) -> std::sync::Arc<egui::Galley> {
    let wrap = Some(TextWrapMode::Truncate);
    egui::WidgetText::from(words).into_galley(ui, wrap, width, egui::TextStyle::Body)
}

/// Words that are too wide lose their middle, since the last is often all that tells one name from
/// the next: “Mounted inf… 3”.
pub fn shortened(ui: &Ui, words: &str, width: f32) -> String {
    let cut = || {
        let (start, last) = words.rsplit_once(' ')?;
        let left = width - one_line(ui, &format!("… {last}"), width).size().x;
        let start = one_line(ui, start, left).rows.first()?.text();
        let is_number = last.starts_with(|c: char| !c.is_alphabetic());
        let least = if is_number { 0.3 } else { 0.65 };
        (left > least * width).then(|| format!("{}… {last}", start.trim_end_matches([' ', '…'])))
    };
    let short = one_line(ui, words, width).elided.then(cut);
    short.flatten().unwrap_or_else(|| words.to_owned())
}

/// One line from the left of `room`, shortened if it does not fit.
pub fn write_within(ui: &Ui, room: Rect, words: &str, ink: Color32) {
    let line = one_line(ui, &shortened(ui, words, room.width()), room.width());
    ui.painter().galley(
        room.left_center() - vec2(0.0, line.size().y / 2.0),
        line,
        ink,
    );
}

/// Draws the window again soon, while a newer result is on its way.
pub fn come_back_for<T>(ui: &Ui, snapshot: &Snapshot<T>) {
    if snapshot.is_stale {
        ui.ctx()
            .request_repaint_after(std::time::Duration::from_millis(40));
    }
}

pub fn problem_card(ui: &mut Ui, problem: &Problem, colour: egui::Color32) {
    theme::card(ui).show(ui, |ui| {
        ui.set_width(ui.available_width());
        let words = problem.sentence(ui.lang());
        ui.add(egui::Label::new(egui::RichText::new(words).color(colour)).wrap());
        if let Some(hint) = problem.hint(ui.lang()) {
            note(ui, capitalised(&hint));
        }
    });
}
