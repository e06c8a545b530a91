//! The page of the forces: the sides, and the roster of one of them as a table.

use std::sync::Arc;

use egui::{CentralPanel, Panel, RichText, ScrollArea, Ui};

use super::fields::{self, cell, named_cell};
use super::{balance, sides, unit};
use crate::edit::scenario::roster;
use crate::editor::{Editor, scenario};
use crate::lang::{Message, msg};
use crate::model::scenario::{Field, Person, Shape, Side, Split, Unit, UnitKind};
use crate::rules::{Forces, Ruleset};
use crate::ui::screens::left_panel;
use crate::ui::theme::{self, ROW};
use crate::ui::widgets::{self, Say, drop_down, sorted};

const NAME: f32 = 136.0;
/// Units are named after their profiles, which are long.
const TROOPS_NAME: f32 = 250.0;
const TYPE: f32 = 118.0;
const PROFILE: f32 = 290.0;
const POINTS: f32 = 72.0;
const ONE_SCORE: f32 = 66.0;

pub struct RosterPage {
    /// How many the next addition brings.
    count: u16,
}

impl Default for RosterPage {
    fn default() -> RosterPage {
        RosterPage { count: 1 }
    }
}

impl RosterPage {
    pub fn show(&mut self, ui: &mut Ui, editor: &mut Editor) {
        if editor.shown().scenario.sides.is_empty() {
            return super::page(ui, |ui| invitation(ui, editor));
        }
        left_panel(ui, |ui| {
            widgets::scrolled(ui, |ui| sides::show(ui, editor));
        });
        let (scenario, rules) = (editor.shown().scenario.clone(), editor.rules().clone());
        let Some(side) = scenario.sides.get(editor.focus.side) else {
            return;
        };
        let chosen = side.units.iter().find(|u| Some(u.id) == editor.focus.unit);
        if let Some(chosen) = chosen.or(side.units.first()) {
            let panel = Panel::bottom("unit")
                .frame(theme::panel(ui))
                .resizable(false);
            panel
                .exact_size(150.0)
                .show(ui, |ui| unit::show(ui, editor, chosen.id));
        }
        CentralPanel::default()
            .frame(theme::panel(ui))
            .show(ui, |ui| {
                ui.horizontal_wrapped(|ui| {
                    self.additions(ui, editor, side, &rules.forces);
                    crate::ui::sharing::roster_buttons(ui, editor, &side.id);
                    if widgets::button(ui, "open", msg!("portraits")).clicked() {
                        crate::editor::scenario::choose_portraits(editor, side.id.clone());
                    }
                });
                super::edit(editor, msg!("undo-roster"), |editor, scenario| {
                    if let Some(side) = scenario.sides.get_mut(editor.focus.side) {
                        ranges(ui, side, &rules.forces);
                        ScrollArea::horizontal().show(ui, |ui| table(ui, editor, side, &rules));
                    }
                });
            });
    }

    fn additions(&mut self, ui: &mut Ui, editor: &mut Editor, side: &Side, forces: &Forces) {
        fields::inline_number(ui, msg!("roster-count"), &mut self.count, 1..=500);
        let fighter = fields::menu(ui, "plus", msg!("roster-add"), |ui| kinds(ui, forces));
        let equipment = |ui: &Ui| {
            let kinds = forces.equipment.iter();
            sorted(kinds.map(|kind| {
                (
                    UnitKind::Equipment(kind.id.clone()),
                    kind.name.get(ui.lang()).into(),
                )
            }))
        };
        let equipment = (!forces.equipment.is_empty())
            .then(|| fields::menu(ui, "plus", msg!("equipment-add"), equipment));
        if let Some(kind) = fighter.or(equipment.flatten()) {
            editor.focus.unit = Some(editor.shown().scenario.free_unit_id());
            let count = std::mem::replace(&mut self.count, 1);
            editor.edit(msg!("roster-add"), |d| {
                roster::enlist(d, &side.id, &kind, count)
            });
        }
        if !forces.names.men.is_empty() {
            let rules = editor.rules();
            let nameless = side
                .units
                .iter()
                .any(|unit| roster::is_nameless(unit, rules));
            let button = |ui: &mut Ui| widgets::button(ui, "label", msg!("roster-period-names"));
            if ui.add_enabled_ui(nameless, button).inner.clicked() {
                editor.edit(msg!("roster-period-names"), |d| {
                    roster::give_period_names(d, &side.id)
                });
            }
        }
    }
}

fn invitation(ui: &mut Ui, editor: &mut Editor) {
    ui.add_space(120.0);
    ui.vertical_centered(|ui| {
        ui.set_max_width(460.0);
        widgets::title(ui, msg!("scenario-none"));
        widgets::explain(ui, &msg!("scenario-none"));
        ui.add_space(theme::GAP);
        if widgets::primary_button(ui, "", msg!("scenario-begin")).clicked() {
            editor.edit(msg!("scenario-begin"), scenario::begin);
        }
        widgets::named_command(ui, editor, &scenario::GENERATE);
    });
}

/// All that the rules can put on a roster.
fn kinds(ui: &Ui, forces: &Forces) -> Vec<(UnitKind, String)> {
    let lang = ui.lang();
    let people = forces.person_types.iter();
    let people = people.map(|kind| {
        (
            UnitKind::Person(Person::of(kind)),
            kind.name.get(lang).into(),
        )
    });
    let troops = forces.profiles.iter().map(|profile| {
        let (id, stands) = (profile.id.clone(), profile.most_stands);
        (
            UnitKind::Troops {
                profile: id,
                stands,
            },
            ui.say(profile.full_name()),
        )
    });
    let leaders = forces.leaders.iter();
    let leaders = leaders.map(|rule| (UnitKind::Leader { bonus: 1 }, rule.name.get(lang).into()));
    sorted(people.chain(troops))
        .into_iter()
        .chain(leaders)
        .collect()
}

/// Each force of several stands, and the most units that its player may make of it.
fn ranges(ui: &mut Ui, side: &mut Side, forces: &Forces) {
    let mut changed = None;
    if side.forces().is_empty() {
        return;
    }
    let heading = ui.say(msg!("roster-ranges", stands = side.stands()));
    egui::CollapsingHeader::new(heading)
        .id_salt("ranges")
        .show(ui, |ui| {
            for force in side.forces() {
                let Ok(profile) = forces.profile(force.profile) else {
                    continue;
                };
                let (least, mut most) = (force.units.len(), force.most);
                let words = msg!(
                    "roster-range",
                    name = &profile.name,
                    stands = force.stands,
                    least
                );
                ui.horizontal(|ui| {
                    let limit = (force.stands as usize).min(u8::MAX.into()).max(least);
                    fields::inline_number(ui, words, &mut most, least..=limit);
                });
                if most != force.most {
                    let most = u8::try_from(most).ok().filter(|_| most > least);
                    changed = Some((force.profile.clone(), most));
                }
            }
        });
    if let Some((profile, most)) = changed {
        side.splits.retain(|split| split.profile != profile);
        side.splits.extend(most.map(|most| Split { profile, most }));
    }
}

fn width(field: Field) -> f32 {
    match field.shape() {
        Shape::Armour => 138.0,
        Shape::Text => 92.0,
        Shape::Scores => 3.0 * fields::NUMBER + 10.0,
        Shape::Number => ONE_SCORE,
    }
}

fn name_width(rules: &Ruleset) -> f32 {
    match rules.game.has_people() {
        true => NAME,
        false => TROOPS_NAME,
    }
}

fn headings(ui: &mut Ui, of_people: bool, rules: &Ruleset) {
    let name = name_width(rules);
    let columns: Vec<(Message, f32)> = match of_people {
        true => std::iter::once((msg!("roster-type"), TYPE))
            .chain(Field::ON_FOOT.iter().map(|&f| (f.label(), width(f))))
            .collect(),
        false => vec![
            (msg!("roster-profile"), PROFILE),
            (msg!("roster-stands"), ONE_SCORE),
        ],
    };
    ui.horizontal(|ui| {
        cell(ui, ROW, |_| ());
        for (heading, width) in [(msg!("roster-name"), name), (msg!("points-title"), POINTS)]
            .into_iter()
            .chain(columns)
        {
            let words = RichText::new(heading.text(ui.lang()))
                .font(theme::bold(12.5))
                .weak();
            let label = cell(ui, width, |ui| ui.add(egui::Label::new(words).truncate()));
            if let Some(hint) = heading.hint(ui.lang()) {
                label.on_hover_text(hint);
            }
        }
    });
    if of_people {
        ui.add_space(-8.0);
        ui.horizontal_top(|ui| {
            ui.add_space(ROW + name + POINTS + TYPE + 4.0 * ui.spacing().item_spacing.x);
            for &field in Field::ON_FOOT {
                let line = egui::Layout::left_to_right(egui::Align::Min);
                ui.allocate_ui_with_layout(egui::vec2(width(field), 14.0), line, |ui| {
                    ui.set_width(width(field));
                    match field.shape() {
                        Shape::Scores => fields::score_headings(ui),
                        Shape::Number => fields::score_heading(ui, msg!("score-defence-short")),
                        Shape::Armour | Shape::Text => {}
                    }
                });
            }
        });
    }
}

fn table(ui: &mut Ui, editor: &mut Editor, side: &mut Side, rules: &Ruleset) {
    if side.units.is_empty() {
        return widgets::note(ui, msg!("roster-empty"));
    }
    ui.spacing_mut().item_spacing = egui::vec2(6.0, 3.0);
    ui.vertical(|ui| {
        headings(
            ui,
            side.fighters()
                .next()
                .map_or(rules.game.has_people(), |unit| unit.person().is_some()),
            rules,
        );
        let mut removed = None;
        let chosen = (side.units.iter()).position(|it| Some(it.id) == editor.focus.unit);
        widgets::long_list(ui, (side.units.len(), ROW + 2.0), chosen, |ui, seen| {
            for index in seen {
                let mut unit = Unit::clone(&side.units[index]);
                let id = egui::UiBuilder::new().id_salt(unit.id);
                let line = |ui: &mut Ui| {
                    ui.set_min_height(ROW + 2.0);
                    let chosen = editor.focus.unit == Some(unit.id);
                    if widgets::icon_button(ui, "edit", msg!("roster-details"), chosen).clicked() {
                        editor.focus.unit = Some(unit.id);
                    }
                    row(ui, &mut unit, rules);
                    roster::follow_kind(&mut unit, &side.units[index].kind, side, rules);
                    if widgets::icon_button(ui, "delete", msg!("list-remove"), false).clicked() {
                        removed = Some(index);
                    }
                };
                let line = ui.scope_builder(id, |ui| ui.horizontal(line)).response;
                let pressed = line.contains_pointer() && ui.input(|i| i.pointer.any_pressed());
                if unit != *side.units[index] || pressed {
                    editor.focus.unit = Some(unit.id);
                    side.units[index] = Arc::new(unit);
                }
            }
        });
        removed
            .into_iter()
            .for_each(|index| drop(side.units.remove(index)));
    });
}

fn row(ui: &mut Ui, unit: &mut Unit, rules: &Ruleset) {
    named_cell(ui, name_width(rules), msg!("roster-name"), |ui| {
        fields::name(ui, &mut unit.name)
    });
    cell(ui, POINTS, |ui| balance::worth(ui, unit, rules));
    let (lang, forces) = (ui.lang(), &rules.forces);
    match &mut unit.kind {
        UnitKind::Equipment(id) => {
            let kinds = forces.equipment.iter();
            let kinds = kinds.map(|kind| (kind.id.clone(), kind.name.get(lang).to_owned()));
            named_cell(ui, TYPE, msg!("roster-type"), |ui| {
                drop_down(ui, id, sorted(kinds))
            });
            let facts = forces.equipment.find(&id.0).map(|kind| kind.facts());
            let others = Field::ON_FOOT.iter().map(|&field| width(field) + 6.0);
            cell(ui, others.sum::<f32>() - 6.0, |ui| {
                facts.map(|facts| ui.weak(ui.say(facts)))
            });
        }
        UnitKind::Person(person) => {
            let types = forces.person_types.iter();
            let types = types.map(|kind| (kind.id.clone(), kind.name.get(lang).to_owned()));
            if named_cell(ui, TYPE, msg!("roster-type"), |ui| {
                drop_down(ui, &mut person.type_id, sorted(types))
            }) && let Ok(kind) = forces.person_type(&person.type_id)
            {
                *person = Person::of(kind);
            }
            for (field, value) in person.values().into_iter().take(Field::ON_FOOT.len()) {
                cell(ui, width(field), |ui| unit::input(ui, field, value));
            }
        }
        UnitKind::Troops { profile, stands } => {
            let profiles = forces
                .profiles
                .iter()
                .map(|p| (p.id.clone(), p.full_name().text(lang)));
            named_cell(ui, PROFILE, msg!("roster-profile"), |ui| {
                drop_down(ui, profile, sorted(profiles))
            });
            named_cell(ui, ONE_SCORE, msg!("roster-stands"), |ui| {
                fields::number(ui, stands, Unit::STANDS)
            });
        }
        UnitKind::Leader { bonus } => {
            let name = forces
                .leaders
                .as_ref()
                .map_or("", |rule| rule.name.get(lang));
            cell(ui, PROFILE, |ui| {
                ui.weak(ui.say(msg!("roster-leader", name)))
            });
            named_cell(ui, ONE_SCORE, msg!("roster-bonus"), |ui| {
                fields::number(ui, bonus, Unit::BONUSES)
            });
        }
    }
}
