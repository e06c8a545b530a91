//! The page of the dice tables and of the scenario's own tokens.

use egui::Ui;

use super::fields::{
    self, inline_number, list_field, named_cell, number_field, or_none, side_choices,
};

use crate::edit::scenario::dice::{self, roll_name, usual_rolls};
use crate::editor::Editor;
use crate::lang::msg;
use crate::model::scenario::{DiceTable, Loot, Roll, Scenario, SideId, Token};
use crate::rules::Ruleset;
use crate::ui::pictures;
use crate::ui::theme::ROW;
use crate::ui::widgets::{self, Say, drop_down};

type Sides = Vec<(Option<SideId>, String)>;

pub fn show(ui: &mut Ui, editor: &mut Editor) {
    let rules = editor.rules().clone();
    let mut wants_picture = None;
    super::edit(editor, msg!("part-dice"), |_, scenario| {
        let sides = or_none(ui, msg!("any-side"), side_choices(ui, &scenario.sides));
        tables(ui, scenario, &sides, &rules);
        wants_picture = tokens(ui, &mut scenario.tokens, &sides, &rules);
    });
    if let Some(token) = wants_picture {
        crate::editor::scenario::choose_token_picture(editor, &token);
    }
}

fn tables(ui: &mut Ui, scenario: &mut Scenario, sides: &Sides, rules: &Ruleset) {
    fields::explained(ui, msg!("dice-tables"));
    let mut renamed = None;
    fields::cards(
        ui,
        &mut scenario.tables,
        |table| roll_name(&table.roll),
        |ui, table| {
            widgets::explain(ui, &roll_name(&table.roll));
            widgets::field(ui, msg!("dice-name"), |ui| {
                fields::cell(ui, 380.0, |ui| fields::name(ui, &mut table.name));
                inline_number(ui, msg!("dice-faces"), &mut table.die, DiceTable::FACES);
            });
            if let Some(typed) = fields::id_field(ui, &table.id.0) {
                renamed = Some((table.id.clone(), typed));
            }
            roll(ui, &mut table.roll, table.die, sides);
            ui.weak(ui.say(msg!("dice-note")));
            fields::prose(ui, msg!("dice-note"), &mut table.note, 1);
        },
    );
    if let Some((old, typed)) = renamed {
        dice::set_id(scenario, &old, &typed);
    }
    let named = |roll: Roll| (roll.clone(), roll_name(&roll));
    let rolls = |_: &Ui| usual_rolls(rules).map(named).collect();
    if let Some(roll) = fields::menu(ui, "plus", msg!("dice-add"), rolls) {
        dice::add_table(scenario, roll, rules.forces.die);
    }
}

fn roll(ui: &mut Ui, roll: &mut Roll, die: u8, sides: &Sides) {
    match roll {
        Roll::Easing { first, step } => {
            number_field(ui, msg!("dice-first"), first, DiceTable::FIRST_ROLLS);
            number_field(ui, msg!("dice-step"), step, 0..=die);
        }
        Roll::Cumulative { total } => {
            number_field(ui, msg!("dice-total"), total, 1..=DiceTable::HIGHEST_TOTAL)
        }
        Roll::Activation { side, steps } => {
            list_field(ui, msg!("whose"), side, sides.clone());
            fields::lines(ui, steps, |ui, step| {
                inline_number(
                    ui,
                    msg!("dice-losses"),
                    &mut step.losses,
                    DiceTable::AMOUNTS,
                );
                inline_number(ui, msg!("dice-at-most"), &mut step.at_most, 0..=die);
            });
            if widgets::button(ui, "plus", msg!("dice-add-line")).clicked() {
                dice::add_step(steps, die);
            }
        }
        Roll::Grid(grid) => super::grid::show(ui, grid),
        Roll::Loot(one) => loot(ui, one, sides),
        Roll::Lookup { dice, outcomes } => {
            number_field(ui, msg!("dice-count"), dice, 1..=DiceTable::MOST_DICE);
            let (least, most) = (u16::from(*dice), u16::from(*dice) * u16::from(die));
            fields::lines(ui, outcomes, |ui, outcome| {
                inline_number(ui, msg!("dice-from"), &mut outcome.from, least..=most);
                inline_number(ui, msg!("dice-to"), &mut outcome.to, least..=most);
                ui.name_inputs(ui.say(msg!("dice-outcome")), |ui| {
                    fields::name(ui, &mut outcome.text)
                });
            });
            if widgets::button(ui, "plus", msg!("dice-add-line")).clicked() {
                dice::add_outcome(outcomes, least, most);
            }
        }
    }
}

fn loot(ui: &mut Ui, loot: &mut Loot, sides: &Sides) {
    list_field(ui, msg!("whose"), &mut loot.side, sides.clone());
    let dice = || 0..=DiceTable::MOST_DICE;
    ui.horizontal_wrapped(|ui| {
        inline_number(ui, msg!("loot-room"), &mut loot.room_dice, dice());
        inline_number(ui, msg!("loot-control"), &mut loot.control_dice, dice());
        inline_number(ui, msg!("loot-prisoner"), &mut loot.prisoner_dice, dice());
    });
    ui.horizontal_wrapped(|ui| {
        let (least, most) = DiceTable::SILVER_TENTHS.into_inner();
        let mut worth = f64::from(loot.silver_tenths) / 10.0;
        inline_number(
            ui,
            msg!("loot-worth"),
            &mut worth,
            f64::from(least) / 10.0..=f64::from(most) / 10.0,
        );
        loot.silver_tenths = (worth * 10.0).round() as u16;
        inline_number(
            ui,
            msg!("loot-survivor"),
            &mut loot.bronze_per_survivor,
            DiceTable::AMOUNTS,
        );
        inline_number(
            ui,
            msg!("loot-dead"),
            &mut loot.silver_per_dead,
            DiceTable::AMOUNTS,
        );
    });
}

/// Returns the one for which the user wants a picture of his own.
fn tokens(ui: &mut Ui, tokens: &mut Vec<Token>, sides: &Sides, rules: &Ruleset) -> Option<Token> {
    let mut wants_picture = None;
    fields::explained(ui, msg!("tokens-title"));
    let terrains = or_none(
        ui,
        msg!("tokens-no-terrain"),
        fields::terrain_choices(ui, rules),
    );
    fields::lines(ui, tokens, |ui, token| {
        fields::number(ui, &mut token.count, Scenario::TOKENS)
            .accessible_name(ui.say(msg!("tokens-count")));
        match token.picture.clone() {
            Some(file) => {
                let name = msg!("roster-no-portrait");
                let tile = widgets::tile(ui, egui::Vec2::splat(ROW), &ui.say(name.clone()), true);
                pictures::art(ui, tile.rect.shrink(2.0), &file);
                token
                    .picture
                    .take_if(|_| tile.on_hover_text(ui.say(name)).clicked());
            }
            None if widgets::icon_button(ui, "picture", msg!("token-picture"), false).clicked() => {
                wants_picture = Some(token.clone());
            }
            None => {}
        }
        let share = ui.available_width() / 5.0 - ui.spacing().item_spacing.x;
        named_cell(ui, 2.0 * share, msg!("tokens-name"), |ui| {
            fields::name(ui, &mut token.name)
        });
        named_cell(ui, share, msg!("figure"), |ui| {
            super::figures::list(ui, &mut token.figure, rules)
        });
        named_cell(ui, share, msg!("whose"), |ui| {
            drop_down(ui, &mut token.side, sides.clone())
        });
        named_cell(ui, share, msg!("tokens-terrain"), |ui| {
            drop_down(ui, &mut token.terrain, terrains.clone())
        });
    });
    if widgets::button(ui, "plus", msg!("tokens-add")).clicked() {
        let name = msg!("tokens-new").to_text();
        tokens.push(Token {
            name,
            count: 1,
            ..Token::default()
        });
    }
    wants_picture
}
