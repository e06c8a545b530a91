//! After a game: who won, the dead, the wounded and the captured, and the loot.

use egui::{Label, RichText, ScrollArea, Ui, vec2};

use crate::edit::scenario::carry::GameResult;
use crate::editor::Editor;
use crate::lang::msg;
use crate::model::scenario::{Fate, Scenario, Side, Unit};
use crate::ui::dialogs::{DialogView, Next, cancel_or};
use crate::ui::theme::{self, ROW};
use crate::ui::widgets::{self, Say, field};

const NAME: f32 = 210.0;
const TICK: f32 = 105.0;

pub struct Carry;

impl DialogView for Carry {
    fn width(&self) -> f32 {
        580.0
    }

    fn show(&mut self, ui: &mut Ui, editor: &mut Editor) -> Next {
        let (document, lang) = (editor.shown().clone(), ui.lang());
        let (scenario, result) = (&document.scenario, &mut editor.sharing.carry.result);
        widgets::title(ui, msg!("carry-heading", title = &document.title));
        let sides = scenario.sides.iter();
        let sides = sides.map(|side| (Some(side.id.clone()), side.name.get(lang).to_owned()));
        let winners = [(None, ui.say(msg!("campaign-draw")))]
            .into_iter()
            .chain(sides);
        widgets::choice_field(ui, msg!("campaign-winner"), &mut result.winner, winners);
        ScrollArea::vertical()
            .max_height(340.0)
            .auto_shrink([false, true])
            .show(ui, |ui| {
                for side in &scenario.sides {
                    ui.push_id(&side.id, |ui| roster(ui, scenario, side, result));
                }
            });
        let sequel = scenario
            .campaign
            .as_ref()
            .and_then(|it| it.sequel(result.winner.as_ref()));
        widgets::section(ui, msg!("campaign-next"));
        if let Some(sequel) = sequel.filter(|sequel| !sequel.note.is_empty()) {
            widgets::note(ui, sequel.note.get(lang));
        }
        let next = editor
            .next_scenario()
            .map(|next| next.document.numbered_title());
        let words = match (&next, sequel.map(|sequel| sequel.chapter)) {
            (Some(title), _) => title.get(lang).to_owned(),
            (None, Some(Some(number))) => ui.say(msg!("carry-chapter-not-found", number)),
            (None, Some(None)) => ui.say(msg!("campaign-ends")),
            (None, None) => ui.say(msg!("carry-same-map")),
        };
        ui.add(Label::new(RichText::new(words).font(theme::bold(14.0))).wrap());
        let is_missing = next.is_none() && sequel.is_some();
        let chooses = widgets::button(ui, "open", msg!("carry-choose")).clicked();
        match cancel_or(ui, msg!("carry-go")) {
            None if chooses => editor.choose_next_scenario(),
            None => return Next::Stay,
            Some(true) if is_missing => editor.choose_next_scenario(),
            Some(true) => editor.attempt(Editor::carry_on),
            Some(false) => {}
        }
        Next::Close
    }
}

fn roster(ui: &mut Ui, scenario: &Scenario, side: &Side, result: &mut GameResult) {
    ui.label(RichText::new(side.name.get(ui.lang())).font(theme::bold(14.0)));
    for unit in &side.units {
        if !widgets::skips_line(ui, side.units.len()) {
            ui.horizontal(|ui| fates(ui, unit, result));
        }
    }
    let prisoners = scenario.campaign.iter().flat_map(|it| it.prisoners());
    for (index, prisoner) in prisoners.enumerate().filter(|(_, it)| it.side == side.id) {
        let mut is_freed = result.freed.contains(&index);
        if widgets::tick(
            ui,
            msg!("carry-freed", name = &prisoner.name),
            &mut is_freed,
        ) {
            result.freed.retain(|&other| other != index);
            result.freed.extend(is_freed.then_some(index));
        }
    }
    let coins = result.coins.entry(side.id.clone()).or_default();
    field(ui, msg!("campaign-coins"), |ui| {
        ui.add(widgets::dial(coins, 0..=u16::MAX, ui.lang()))
    });
}

fn fates(ui: &mut Ui, unit: &Unit, result: &mut GameResult) {
    let name = unit.name.get(ui.lang());
    let cell = |ui: &mut Ui, width, add: &mut dyn FnMut(&mut Ui)| {
        let layout = egui::Layout::left_to_right(egui::Align::Center);
        ui.allocate_ui_with_layout(vec2(width, ROW), layout, |ui| {
            ui.set_width(width);
            add(ui);
        });
    };
    cell(ui, NAME, &mut |ui| {
        drop(ui.add(Label::new(name).truncate()))
    });
    for fate in [Fate::Dead, Fate::Wounded, Fate::Captured] {
        cell(ui, TICK, &mut |ui| {
            let Some(words) = fate.words_for(unit) else {
                return;
            };
            let (words, mut is_his) = (ui.say(words), result.fates.get(&unit.id) == Some(&fate));
            let tick = ui.checkbox(&mut is_his, &words);
            if tick.accessible_name(format!("{name}: {words}")).changed() {
                result.fates.remove(&unit.id);
                result.fates.extend(is_his.then_some((unit.id, fate)));
            }
        });
    }
}
