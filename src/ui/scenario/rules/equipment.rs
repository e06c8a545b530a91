//! The forms of a kind of equipment, of the missile weapons and of the formula of points.

use egui::Ui;

use crate::edit::scenario::id_from;
use crate::lang::msg;
use crate::rules::{Ability, EquipmentType, Missile, Range, Ruleset, Scores, Weights};
use crate::ui::scenario::balance;
use crate::ui::scenario::fields::{self, cell, inline_number, number_field};
use crate::ui::scenario::figures;
use crate::ui::widgets::{self, Say, field, tick};

const USUAL_RANGE: Range = Range {
    least: 0,
    short: 5,
    medium: 10,
    long: 20,
};

pub fn equipment_type(ui: &mut Ui, kind: &mut EquipmentType, rules: &Ruleset) {
    if kind.ours {
        widgets::note(ui, msg!("equipment-ours"));
    }
    field(ui, msg!("figure"), |ui| {
        cell(ui, 260.0, |ui| figures::list(ui, &mut kind.figure, rules))
    });
    fields::distance_field(
        ui,
        msg!("equipment-length"),
        &mut kind.length,
        EquipmentType::LENGTHS,
    );
    tick(ui, msg!("equipment-broad"), &mut kind.broad);
    for (name, value) in [
        (msg!("equipment-crew"), &mut kind.crew),
        (msg!("equipment-load"), &mut kind.load),
        (msg!("score-movement"), &mut kind.movement),
        (msg!("equipment-climbs"), &mut kind.climbs),
    ] {
        number_field(ui, name, value, Scores::RANGE);
    }
    for ability in Ability::ALL {
        fields::tick_member(ui, &ui.say(ability.words()), &mut kind.traits, &ability);
    }
    ui.horizontal(|ui| {
        let mut shoots = kind.range.is_some();
        if tick(ui, msg!("equipment-shoots"), &mut shoots) {
            kind.range = shoots.then_some(USUAL_RANGE);
        }
        kind.range.iter_mut().for_each(|own| range(ui, own));
    });
    fields::passage(ui, msg!("equipment-use"), &mut kind.notes, 2);
}

/// A number that passes its neighbours pushes them along.
fn range(ui: &mut Ui, range: &mut Range) {
    let names = [
        msg!("range-least"),
        msg!("range-short"),
        msg!("range-medium"),
        msg!("range-long"),
    ];
    let mut ends = [range.least, range.short, range.medium, range.long];
    for (index, name) in names.into_iter().enumerate() {
        ui.weak(ui.say(name.clone()));
        fields::linked_number(ui, name, &mut ends[index], 0..=Range::FARTHEST);
        let end = ends[index];
        ends[..index]
            .iter_mut()
            .for_each(|nearer| *nearer = end.min(*nearer));
        ends[index..]
            .iter_mut()
            .for_each(|further| *further = end.max(*further));
    }
    [range.least, range.short, range.medium, range.long] = ends;
}

pub fn missiles(ui: &mut Ui, rules: &mut Ruleset) {
    fields::explained(ui, msg!("missiles-title"));
    fields::lines(ui, &mut rules.forces.missiles, |ui, missile| {
        fields::named_cell(ui, 190.0, msg!("roster-missile"), |ui| {
            fields::name(ui, &mut missile.name)
        });
        range(ui, &mut missile.range);
    });
    if widgets::button(ui, "plus", msg!("missiles-add")).clicked() {
        let id = id_from("", "missile", |id| {
            rules.forces.weapons().all(|weapon| weapon.id != id)
        });
        let name = msg!("roster-missile").to_text();
        rules.forces.missiles.push(Missile {
            id,
            name,
            range: USUAL_RANGE,
            ours: false,
        });
    }
}

pub fn points(ui: &mut Ui, rules: &mut Ruleset) {
    widgets::section(ui, msg!("points-formula"));
    balance::formula(ui, rules);
    ui.horizontal_wrapped(|ui| {
        for (name, weight, is_used) in rules.forces.points.each(rules.game) {
            if is_used {
                inline_number(ui, name, weight, Weights::RANGE);
            }
        }
    });
}
