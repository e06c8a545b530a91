//! A roster from a file or from the clipboard, with what it will change shown first.

use egui::{Id, Key, Modifiers, TextEdit, Ui};

use super::{omission, refusal};
use crate::editor::{Editor, Emphasis};
use crate::import::roster::{Enrolled, Merge, Table};
use crate::lang::{Result, msg};
use crate::model::Document;
use crate::model::scenario::SideId;
use crate::rules::Game;
use crate::ui::dialogs::{DialogView, Next, buttons};
use crate::ui::theme::{GAP, colours};
use crate::ui::widgets::{self, Say, remark};

/// Past this the summary scrolls, so that the buttons stay in the window.
const SUMMARY_HEIGHT: f32 = 280.0;

pub fn roster_buttons(ui: &mut Ui, editor: &mut Editor, side: &SideId) {
    if widgets::button(ui, "import", msg!("table-import")).clicked() {
        editor.choose_roster(side.clone());
    }
    if widgets::button(ui, "paste", msg!("table-paste")).clicked() {
        editor.offer_roster(side.clone(), None);
    }
    if widgets::button(ui, "export", msg!("table-export")).clicked() {
        editor.export_roster(side.clone());
    }
}

#[derive(Default)]
pub struct ImportRoster {
    pasted: String,
    /// `None` until the dialog is first shown.
    adds: Option<bool>,
    /// The document as it would be; `None` until there is something to read.
    outcome: Option<Result<(Document, Enrolled)>>,
}

impl ImportRoster {
    fn preview(
        &self,
        editor: &Editor,
        side: &SideId,
        table: Option<&Table>,
    ) -> Result<(Document, Enrolled)> {
        let pasted;
        let table = match table {
            Some(table) => table,
            None => {
                pasted = Table::read(self.pasted.as_bytes())?;
                &pasted
            }
        };
        let mut document = editor.master().cloned().ok_or(msg!("view-read-only"))?;
        let merge = if self.adds == Some(true) {
            Merge::Add
        } else {
            Merge::Replace
        };
        let enrolled = table.enrol(&mut document, side, merge, editor.lang)?;
        Ok((document, enrolled))
    }

    /// Says whether it changed.
    fn paste_box(&mut self, ui: &mut Ui) -> bool {
        let name = ui.say(msg!("table-paste-here"));
        let id = Id::unique("pasted roster");
        if self.pasted.is_empty() {
            ui.memory_mut(|memory| memory.request_focus(id));
        }
        let edit = TextEdit::multiline(&mut self.pasted)
            .id(id)
            .hint_text(&name);
        let edit = edit.desired_width(f32::INFINITY).desired_rows(7);
        let area = widgets::list_area(150.0).id_salt("pasted");
        let shown = area.show(ui, |ui| ui.add(edit).accessible_name(name));
        // Here it starts a row, and must not also press Import.
        if shown.inner.has_focus() {
            ui.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Enter));
        }
        shown.inner.changed()
    }

    fn show_summary(&self, ui: &mut Ui, id: &SideId, game: Game) {
        match &self.outcome {
            None => widgets::note(ui, msg!("table-headings", counter = game.counter_word())),
            Some(Err(problem)) => refusal(ui, problem),
            Some(Ok((document, enrolled))) => {
                let (lang, Some(side)) = (ui.lang(), document.scenario.side(id)) else {
                    return;
                };
                let names = Vec::from_iter(enrolled.roll_call().map(|names| names.text(lang)));
                let (icon, tint) = match enrolled.removed.len() {
                    0 => ("check", colours(ui).good),
                    _ => ("warning", colours(ui).warning),
                };
                let summary = enrolled.summary(&side.name).text(lang);
                remark(ui, icon, tint, &summary, Some(names.join("\n")));
                for end in &enrolled.loose_ends {
                    let words = widgets::capitalised(&end.text(lang));
                    remark(ui, icon, tint, &words, end.hint(lang));
                }
                enrolled.notes.iter().for_each(|note| omission(ui, note));
            }
        }
    }
}

impl DialogView for ImportRoster {
    fn width(&self) -> f32 {
        560.0
    }

    fn show(&mut self, ui: &mut Ui, editor: &mut Editor) -> Next {
        let Some((side, table)) = &editor.sharing.roster else {
            return Next::Close;
        };
        widgets::title(ui, msg!("table-heading"));
        // A few pasted rows are seldom a whole roster.
        self.adds.get_or_insert(table.is_none());
        let mut changed = if table.is_some() {
            self.outcome.is_none()
        } else {
            self.paste_box(ui)
        };
        if (editor.shown().scenario.side(side)).is_some_and(|side| !side.units.is_empty()) {
            let ways = [
                (Some(false), msg!("table-replace")),
                (Some(true), msg!("table-add")),
            ];
            changed |= widgets::segments(ui, &mut self.adds, ways);
        }
        if changed {
            let is_empty = table.is_none() && self.pasted.trim().is_empty();
            self.outcome = (!is_empty).then(|| self.preview(editor, side, table.as_ref()));
        }
        ui.add_space(GAP / 2.0);
        let area = widgets::list_area(SUMMARY_HEIGHT).id_salt("summary");
        area.show(ui, |ui| self.show_summary(ui, side, editor.rules().game));
        let answers = [
            (msg!("answer-cancel"), Emphasis::Plain),
            (msg!("import-go"), Emphasis::Primary),
        ];
        let offered = 1 + usize::from(matches!(self.outcome, Some(Ok(_))));
        let Some(pressed) = buttons(ui, &answers[..offered]) else {
            return Next::Stay;
        };
        editor.sharing.roster = None;
        if let (1, Some(Ok((filled, _)))) = (pressed, self.outcome.take()) {
            editor.edit(msg!("table-heading"), |document| {
                document.scenario = filled.scenario;
                Ok(())
            });
        }
        Next::Close
    }
}
