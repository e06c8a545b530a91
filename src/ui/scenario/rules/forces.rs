//! The forms of a type of person, of a unit profile, and of the game as a whole.

use egui::Ui;

use crate::edit::entries::set_fire;
use crate::lang::msg;
use crate::model::scenario::{DiceTable, Field, Person, Unit, Value};
use crate::rules::{
    Arm, Doctrine, Forces, Leaders, NameList, PersonType, Profile, Ruleset, Scale, Scores, Wardrobe,
};
use crate::ui::scenario::fields::{self, cell, list_field, number_field, or_none};
use crate::ui::scenario::figures;
use crate::ui::scenario::unit;
use crate::ui::widgets::{self, Say, field};

pub fn person_type(ui: &mut Ui, kind: &mut PersonType, rules: &Ruleset) {
    widgets::note(ui, msg!("rules-type-advice"));
    field(ui, msg!("figure"), |ui| {
        cell(ui, 260.0, |ui| figures::list(ui, &mut kind.figure, rules))
    });
    let mut person = Person::of(kind);
    for (own, value) in person.values().into_iter().take(Field::ON_FOOT.len()) {
        if own == Field::Healthy {
            ui.horizontal(|ui| {
                cell(ui, 130.0, |_| ());
                fields::score_headings(ui);
            });
        }
        field(ui, own.label(), |ui| match value {
            Value::Armour(_) => cell(ui, 260.0, |ui| unit::input(ui, own, value)),
            _ => unit::input(ui, own, value),
        });
    }
    list_field(
        ui,
        msg!("roster-period-names"),
        &mut kind.names,
        NameList::worded(),
    );
    unit::mount(ui, &mut person, rules.forces.mount);
    person.define(kind);
}

pub fn profile(ui: &mut Ui, profile: &mut Profile, forces: &Forces) {
    fields::name_field(ui, msg!("rules-army"), &mut profile.army);
    list_field(ui, msg!("victory-arm"), &mut profile.arm, Arm::worded());
    let uniforms = std::iter::once("").chain(Wardrobe::get().uniforms());
    let named = |army: &str| (army.to_owned(), msg!("uniform-name", army));
    let uniforms = uniforms.map(named);
    list_field(ui, msg!("rules-uniform"), &mut profile.uniform, uniforms);
    list_field(
        ui,
        msg!("rules-doctrine"),
        &mut profile.doctrine,
        Doctrine::worded(),
    );
    number_field(
        ui,
        msg!("rules-reactivity"),
        &mut profile.reactivity,
        Profile::REACTIVITIES,
    );
    number_field(
        ui,
        msg!("score-movement"),
        &mut profile.movement,
        Scores::RANGE,
    );
    field(ui, msg!("rules-fire"), |ui| {
        cell(ui, 80.0, |ui| ui.add(widgets::line_edit(&mut profile.fire)))
    });
    let guns = forces.guns();
    let guns = guns.map(|gun| (gun.id.clone(), gun.name.get(ui.lang()).to_owned()));
    let guns = or_none(ui, msg!("rules-no-gun"), guns);
    if list_field(ui, msg!("rules-gun"), &mut profile.gun, guns)
        && let Some(gun) = &profile.gun
    {
        profile.fire.clone_from(&gun.0);
    }
    number_field(
        ui,
        msg!("rules-assault"),
        &mut profile.assault,
        Scores::RANGE,
    );
    fields::name_field(ui, msg!("rules-grade"), &mut profile.grade);
    fields::name_field(ui, msg!("rules-special"), &mut profile.special);
    number_field(
        ui,
        msg!("rules-most-stands"),
        &mut profile.most_stands,
        Unit::STANDS,
    );
}

pub fn game(ui: &mut Ui, rules: &mut Ruleset) {
    fields::name_field(ui, msg!("rules-name"), &mut rules.name);
    list_field(
        ui,
        msg!("rules-scale"),
        &mut rules.game.scale,
        Scale::worded(),
    );
    let forces = &mut rules.forces;
    number_field(ui, msg!("dice-faces"), &mut forces.die, DiceTable::FACES);
    field(ui, msg!("rules-counter-size"), |ui| {
        widgets::millimetres(ui, &mut forces.counter_mm, Forces::COUNTER_SIZES)
    });
    if rules.game.has_units() {
        let tokens = &mut forces.activation_tokens;
        widgets::tick(ui, msg!("rules-activation-tokens"), tokens);
    }
    fields::passage(ui, msg!("rules-notice"), &mut forces.notice, 2);
    if let Some(artillery) = &mut forces.artillery {
        widgets::section(ui, msg!("rules-fire-table"));
        for gun in artillery.guns.iter_mut() {
            ui.horizontal(|ui| {
                cell(ui, 40.0, |ui| ui.label(&gun.id.0));
                fields::named_cell(ui, 280.0, msg!("rules-gun"), |ui| {
                    fields::name(ui, &mut gun.name)
                });
                let mut fire = gun.fire.clone();
                fire.resize(fire.len().max(artillery.ranges.len()), 0);
                let before = fire.clone();
                for (range, strength) in (1..).zip(&mut fire) {
                    fields::inline_number(
                        ui,
                        msg!("rules-at-range", hexes = range),
                        strength,
                        Scores::RANGE,
                    );
                }
                if fire != before {
                    set_fire(gun, fire);
                }
            });
        }
        fields::prose(ui, msg!("rules-fire-table"), &mut artillery.notes, 3);
    }
    if let Some(leaders) = &mut forces.leaders {
        widgets::section(ui, msg!("rules-leaders"));
        number_field(
            ui,
            msg!("rules-leaders-a-side"),
            &mut leaders.most_a_side,
            Leaders::A_SIDE,
        );
        number_field(
            ui,
            msg!("score-movement"),
            &mut leaders.movement,
            Scores::RANGE,
        );
        fields::prose(ui, msg!("rules-leaders"), &mut leaders.notes, 3);
    }
}
