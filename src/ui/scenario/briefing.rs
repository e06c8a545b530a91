//! The page of the briefing.

use egui::Ui;

use super::fields::{self, explained};
use super::writing::{self, passage, prose};
use crate::edit::scenario::victory::USUAL_TURNS;
use crate::editor::Editor;
use crate::lang::msg;
use crate::model::scenario::{Scenario, SpecialRule};
use crate::ui::widgets::{self, tick};

pub fn show(ui: &mut Ui, editor: &mut Editor) {
    let document = editor.shown();
    let (mut title, mut about) = (document.title.clone(), document.about.clone());
    fields::name_field(ui, msg!("briefing-title"), &mut title);
    widgets::note(ui, msg!("briefing-advice"));
    fields::passage(ui, msg!("briefing-about"), &mut about, 1);
    if (&title, &about) != (&document.title, &document.about) {
        editor.amend(msg!("part-briefing"), |document| {
            (document.title, document.about) = (title, about);
            Ok(())
        });
    }
    super::edit(editor, msg!("part-briefing"), |editor, scenario| {
        texts(ui, editor, scenario)
    });
}

fn texts(ui: &mut Ui, editor: &mut Editor, scenario: &mut Scenario) {
    let briefing = &mut scenario.briefing;
    passage(ui, editor, msg!("briefing-story"), &mut briefing.story, 4);
    passage(ui, editor, msg!("briefing-setup"), &mut briefing.setup, 4);
    ui.horizontal(|ui| {
        let mut limited = briefing.turns.is_some();
        if tick(ui, msg!("briefing-turn-limit"), &mut limited) {
            briefing.turns = limited.then_some(USUAL_TURNS);
        }
        if let Some(turns) = &mut briefing.turns {
            fields::inline_number(
                ui,
                msg!("briefing-turns"),
                turns,
                1..=Scenario::LONGEST_TRACK,
            );
        }
    });
    super::visibility::show(ui, &mut scenario.sight_limits);
    explained(ui, msg!("briefing-rules"));
    let title = |rule: &SpecialRule| match rule.optional {
        true => msg!("briefing-optional-rule"),
        false => msg!("briefing-special-rule"),
    };
    fields::cards(ui, &mut briefing.rules, title, |ui, rule| {
        widgets::field(ui, msg!("briefing-rule-title"), |ui| {
            fields::cell(ui, ui.available_width() * 0.7, |ui| {
                fields::name(ui, &mut rule.title)
            });
            tick(ui, msg!("briefing-optional"), &mut rule.optional);
        });
        prose(ui, editor, msg!("briefing-special-rule"), &mut rule.text, 2);
    });
    if widgets::button(ui, "plus", msg!("briefing-add-rule")).clicked() {
        briefing.rules.push(SpecialRule::default());
    }
    for (index, side) in scenario.sides.iter_mut().enumerate() {
        let heading = msg!("briefing-orders", side = &side.name);
        ui.push_id(index, |ui| {
            passage(ui, editor, heading, &mut side.orders, 2)
        });
    }
    passage(ui, editor, msg!("briefing-notes"), &mut briefing.notes, 2);
    passage(
        ui,
        editor,
        msg!("briefing-credits"),
        &mut briefing.credits,
        2,
    );
    writing::pictures(ui, &mut briefing.pictures);
}
