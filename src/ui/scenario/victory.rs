//! The page of the conditions of victory, and of what may cross where.

use egui::Ui;

use super::deeds;
use super::fields::{
    self, inline_number, list_field, named_cell, or_none, side_choices, terrain_choices,
};
use crate::edit::scenario::victory::{self, feat_name};
use crate::editor::Editor;
use crate::editor::commands::sharing::CARRY;
use crate::lang::msg;
use crate::model::scenario::{Award, Barrier, Feat, Goal, Scenario};
use crate::rules::{Arm, Ruleset, TerrainId};
use crate::ui::widgets::{self, Say, drop_down};

pub fn show(ui: &mut Ui, editor: &mut Editor) {
    let rules = editor.rules().clone();
    super::edit(editor, msg!("part-victory"), |editor, scenario| {
        super::writing::passage(
            ui,
            editor,
            msg!("victory-words"),
            &mut scenario.briefing.victory,
            4,
        );
        goals(ui, scenario, editor);
        if rules.game.has_units() {
            barriers(ui, &mut scenario.barriers, &rules);
        }
        super::campaign::show(ui, scenario, &editor.shown().title);
    });
    if CARRY.applies(editor) && widgets::button(ui, CARRY.icon, (CARRY.name)()).clicked() {
        editor.run(&CARRY);
    }
}

fn goals(ui: &mut Ui, scenario: &mut Scenario, editor: &Editor) {
    let rules = &**editor.rules();
    fields::explained(ui, msg!("victory-goals"));
    let sides = side_choices(ui, &scenario.sides);
    let title = |goal: &Goal| match goal {
        Goal::Hold { .. } => msg!("victory-hold"),
        Goal::Points { .. } => msg!("victory-points"),
        Goal::Deed(deed) => deeds::title(&deed.task),
    };
    fields::cards(ui, &mut scenario.goals, title, |ui, goal| match goal {
        Goal::Deed(deed) => deeds::show(ui, deed, editor),
        Goal::Hold { side, count } => {
            list_field(
                ui,
                msg!("whose"),
                side,
                or_none(ui, msg!("any-side"), sides.clone()),
            );
            fields::number_field(
                ui,
                msg!("victory-count"),
                count,
                Scenario::OBJECTIVES_TO_HOLD,
            );
        }
        Goal::Points {
            side,
            needed,
            awards,
        } => {
            list_field(ui, msg!("whose"), side, sides.clone());
            fields::number_field(
                ui,
                msg!("victory-needed"),
                needed,
                1..=Scenario::LONGEST_TRACK,
            );
            let before = awards.clone();
            fields::lines(ui, awards, |ui, one| award(ui, one, &before, rules));
            let named = |award: Award| (award.clone(), feat_name(&award.feat));
            let usual = |_: &Ui| victory::usual_awards(rules).map(named).into();
            awards.extend(fields::menu(ui, "plus", msg!("victory-add-award"), usual));
            if *awards != before {
                victory::follow_feats(awards, &before, rules);
            }
        }
    });
    let added = fields::menu(ui, "plus", msg!("victory-add-goal"), |_| {
        let goals = victory::usual_goals(scenario).into_iter();
        goals.map(|goal| (goal.clone(), title(&goal))).collect()
    });
    scenario.goals.extend(added);
}

fn award(ui: &mut Ui, award: &mut Award, all: &[Award], rules: &Ruleset) {
    let others = Vec::from_iter(all.iter().filter(|other| **other != *award).cloned());
    let anywhere = match victory::has_named_ways(&award.feat, &others) {
        true => msg!("victory-elsewhere"),
        false => msg!("victory-anywhere"),
    };
    inline_number(
        ui,
        msg!("victory-award-points"),
        &mut award.points,
        Scenario::AWARDS,
    );
    named_cell(ui, 260.0, msg!("victory-award-name"), |ui| {
        fields::name(ui, &mut award.name)
    });
    ui.weak(ui.say(feat_name(&award.feat)));
    match &mut award.feat {
        Feat::Crossing { over, by } => {
            // What a file has chosen stays in its list, however odd.
            let only = |ui: &Ui, mut ids: Vec<TerrainId>, present: Option<&TerrainId>| {
                ids.extend(present.cloned());
                let mut terrains = terrain_choices(ui, rules);
                terrains.retain(|(id, _)| ids.contains(id));
                terrains
            };
            let obstacles = rules.terrains.iter().filter(|it| victory::is_obstacle(it));
            let obstacles = only(
                ui,
                obstacles.map(|it| it.id.clone()).collect(),
                Some(&*over),
            );
            if named_cell(ui, 140.0, msg!("victory-over"), |ui| {
                drop_down(ui, over, obstacles)
            }) {
                by.take_if(|by| victory::ways_across(over, rules).all(|way| way.id != *by));
            }
            ui.weak(ui.say(msg!("victory-by")));
            let ways = victory::ways_across(over, rules).map(|it| it.id.clone());
            let ways = or_none(ui, anywhere, only(ui, ways.collect(), by.as_ref()));
            named_cell(ui, 140.0, msg!("victory-by"), |ui| drop_down(ui, by, ways));
        }
        Feat::Other { times } => inline_number(ui, msg!("victory-times"), times, Scenario::AWARDS),
        Feat::Objective | Feat::Elimination => {}
    }
}

fn barriers(ui: &mut Ui, barriers: &mut Vec<Barrier>, rules: &Ruleset) {
    fields::explained(ui, msg!("victory-barriers"));
    fields::cards(
        ui,
        barriers,
        |_| msg!("victory-barrier"),
        |ui, barrier| {
            list_field(ui, msg!("victory-arm"), &mut barrier.arm, Arm::worded());
            list_field(
                ui,
                msg!("victory-barred"),
                &mut barrier.terrain,
                terrain_choices(ui, rules),
            );
            widgets::field(ui, msg!("victory-except"), |ui| {
                for way in rules.terrains.iter().filter(|t| victory::is_way_across(t)) {
                    fields::tick_member(ui, way.name.get(ui.lang()), &mut barrier.except, &way.id);
                }
            });
        },
    );
    if widgets::button(ui, "plus", msg!("victory-add-barrier")).clicked() {
        barriers.push(victory::usual_barrier(rules));
    }
}
