//! The page of the ruleset: bundled rules can be read, and a copy of them changed.

mod equipment;
mod forces;
mod terrain;

use std::sync::Arc;

use egui::{ScrollArea, Ui};

use super::fields::{self, sorted_chooser};
use crate::edit::entries::{RulesEntry, duplicate};
use crate::edit::rules::replace;
use crate::edit::scenario::id_from;
use crate::editor::{Editor, FileKind};
use crate::lang::{Message, msg};
use crate::rules::Ruleset;
use crate::ui::screens::left_panel;
use crate::ui::widgets::{self, Say};

#[derive(Clone, Copy, Default, PartialEq)]
enum Chapter {
    #[default]
    Terrains,
    People,
    Equipment,
    Profiles,
    Game,
}

#[derive(Default)]
pub struct RulesPage {
    chapter: Chapter,
    entry: usize,
}

impl RulesPage {
    pub fn show(&mut self, ui: &mut Ui, editor: &mut Editor) {
        let before = editor.rules().clone();
        let is_own = !Ruleset::all_bundled().contains(&before);
        let mut rules = Ruleset::clone(&before);
        left_panel(ui, |ui| {
            widgets::title(ui, rules.name.get(ui.lang()));
            if !is_own {
                widgets::note(ui, msg!("rules-bundled"));
                if widgets::primary_button(ui, "copy", msg!("rules-copy")).clicked() {
                    rules.name = before.name_of_copy();
                }
            }
            if widgets::button(ui, "open", msg!("rules-borrow")).clicked() {
                borrow(editor);
            }
            self.contents(ui, &mut rules, is_own);
        });
        super::page(ui, |ui| {
            // Rules that cannot be changed are still there to be read.
            ui.visuals_mut().disabled_alpha = 0.72;
            ui.add_enabled_ui(is_own, |ui| self.form(ui, editor, &mut rules));
        });
        if rules != *before {
            editor.amend(msg!("part-rules"), |document| replace(document, rules));
        }
    }

    fn contents(&mut self, ui: &mut Ui, rules: &mut Ruleset, is_own: bool) {
        let (forces, game) = (&mut rules.forces, rules.game);
        let chapters: [(Chapter, Message, bool); 5] = [
            (Chapter::Terrains, msg!("rules-terrains"), true),
            (Chapter::People, msg!("rules-people"), game.has_people()),
            (
                Chapter::Equipment,
                msg!("rules-equipment"),
                !forces.equipment.is_empty(),
            ),
            (Chapter::Profiles, msg!("rules-profiles"), game.has_units()),
            (Chapter::Game, msg!("rules-game"), true),
        ];
        if chapters
            .iter()
            .any(|(chapter, _, has)| *chapter == self.chapter && !has)
        {
            self.chapter = Chapter::Terrains;
        }
        let chapters = chapters
            .into_iter()
            .filter_map(|(one, name, has)| has.then_some((one, name)));
        if widgets::segments(ui, &mut self.chapter, chapters) {
            self.entry = 0;
        }
        match self.chapter {
            Chapter::Terrains => self.list(ui, &mut rules.terrains, is_own),
            Chapter::People => self.list(ui, &mut forces.person_types, is_own),
            Chapter::Profiles => self.list(ui, &mut forces.profiles, is_own),
            Chapter::Equipment => self.list(ui, &mut forces.equipment, is_own),
            Chapter::Game => {}
        }
    }

    fn list<T: RulesEntry>(&mut self, ui: &mut Ui, entries: &mut Vec<T>, is_own: bool) {
        if is_own && self.entry < entries.len() {
            ui.horizontal(|ui| {
                if widgets::button(ui, "plus", msg!("rules-duplicate")).clicked() {
                    duplicate(entries, self.entry);
                    self.entry += 1;
                }
                if entries.len() > 1
                    && widgets::danger_button(ui, "delete", msg!("list-remove")).clicked()
                {
                    entries.remove(self.entry);
                }
            });
        }
        let lang = ui.lang();
        ScrollArea::vertical()
            .id_salt(self.chapter as u8)
            .auto_shrink(false)
            .show(ui, |ui| {
                sorted_chooser(ui, entries, &mut self.entry, |entry| {
                    let remark = entry.remark().map_or("", |remark| remark.get(lang));
                    (entry.name().get(lang).to_owned(), remark.to_owned())
                });
            });
    }

    fn form(&mut self, ui: &mut Ui, editor: &Editor, rules: &mut Ruleset) {
        let whole = editor.rules().clone();
        match self.chapter {
            Chapter::Terrains => {
                if let Some(shared) = rules.terrains.get_mut(self.entry) {
                    heading(ui, shared);
                    terrain::show(ui, editor, Arc::make_mut(shared));
                }
            }
            Chapter::People => {
                if let Some(kind) = rules.forces.person_types.get_mut(self.entry) {
                    heading(ui, kind);
                    forces::person_type(ui, kind, &whole);
                }
            }
            Chapter::Profiles => {
                if let Some(profile) = rules.forces.profiles.get_mut(self.entry) {
                    heading(ui, profile);
                    forces::profile(ui, profile, &whole.forces);
                }
            }
            Chapter::Equipment => {
                if let Some(kind) = rules.forces.equipment.get_mut(self.entry) {
                    heading(ui, kind);
                    equipment::equipment_type(ui, kind, &whole);
                }
            }
            Chapter::Game => {
                forces::game(ui, rules);
                if rules.game.has_people() {
                    equipment::missiles(ui, rules);
                }
                equipment::points(ui, rules);
            }
        }
    }
}

fn heading(ui: &mut Ui, entry: &mut impl RulesEntry) {
    let mut name = entry.name().clone();
    fields::name_field(ui, msg!("rules-name"), &mut name);
    let typed = fields::id_field(ui, entry.id());
    if typed.is_some() || name != *entry.name() {
        let id = typed.map(|typed| id_from(&typed, entry.id(), |_| true));
        entry.rename(id.unwrap_or_else(|| entry.id().to_owned()), name);
    }
}

/// Takes over the rules that another document carries, with its symbols for their terrains.
fn borrow(editor: &mut Editor) {
    let kind = FileKind::document();
    editor.choose_to_open(msg!("rules-borrow"), kind, |editor, path| {
        let other = crate::documents::open(&path, editor.host())?.document;

        editor.edit(msg!("part-rules"), |document| {
            replace(document, Ruleset::clone(&other.rules))?;
            Arc::make_mut(&mut document.symbols).extend(other.symbols.as_ref().clone());
            crate::format::check_pixels(document)
        });
        Ok(())
    });
}
