//! What a roster's table has no room for: one unit's counter, horse, picture and place.

use egui::{Sense, Ui, vec2};

use super::{fields, looks};
use crate::art::counter::{Blank, EquipmentCounter, Likeness, Livery, Shape};
use crate::art::{Style, scenario};
use crate::editor::Editor;
use crate::editor::scenario::choose_portrait;
use crate::geom::{Mm, Point, Rect};
use crate::lang::{Message, msg};
use crate::model::Document;
use crate::model::scenario::{Field, Person, Side, Unit, UnitId, UnitKind, Value};
use crate::rules::{Armour, Mounted, Scores};
use crate::scene::{Item, Scene};
use crate::ui::widgets::{self, Say, tick};
use crate::ui::{pictures, theme};

pub fn show(ui: &mut Ui, editor: &mut Editor, id: UnitId) {
    let document = editor.shown().clone();
    let Some((side, before)) = document.scenario.unit(id) else {
        return;
    };
    let mut unit = before.clone();
    ui.horizontal_top(|ui| {
        counter(ui, editor, side, before);
        ui.vertical(|ui| {
            ui.set_width(330.0);
            let name = egui::RichText::new(unit.name.get(ui.lang())).font(theme::bold(15.0));
            ui.add(egui::Label::new(name).truncate());
            widgets::note(ui, whereabouts(&document, &unit));
            states(ui, &mut unit);
            ui.horizontal(|ui| {
                if unit.portrait.is_none() {
                    looks::buttons(ui, side, &mut unit, &document);
                }
                if widgets::button(ui, "open", msg!("roster-portrait")).clicked() {
                    choose_portrait(editor, id);
                }
                if unit.portrait.is_some()
                    && widgets::icon_button(ui, "delete", msg!("roster-no-portrait"), false)
                        .clicked()
                {
                    unit.portrait = None;
                }
            });
        });
        if let UnitKind::Person(person) = &mut unit.kind {
            let forces = &document.rules.forces;
            let of_type = forces
                .person_type(&person.type_id)
                .ok()
                .and_then(|t| t.mounted);
            ui.vertical(|ui| mount(ui, person, of_type.or(forces.mount)));
        } else if let Some(kind) = unit.equipment(&document.rules) {
            ui.vertical(|ui| {
                widgets::note(ui, kind.notes.get(ui.lang()));
                if let Some(range) = kind.range {
                    widgets::note(ui, msg!("equipment-ranges", ranges = range.words()));
                }
                widgets::note(ui, msg!("equipment-advice"));
            });
        }
    });
    replace(editor, before, unit);
}

/// Takes over the unit, if it was changed.
pub fn replace(editor: &mut Editor, before: &Unit, after: Unit) {
    if after != *before {
        super::edit(editor, msg!("undo-roster"), |_, scenario| {
            if let Some(unit) = scenario.unit_mut(after.id) {
                *unit = after;
            }
        });
    }
}

pub fn states(ui: &mut Ui, unit: &mut Unit) {
    ui.horizontal(|ui| {
        tick(ui, msg!("roster-hidden"), &mut unit.hidden);
        if unit.person().is_some() {
            tick(ui, msg!("roster-asleep"), &mut unit.asleep);
        }
    });
}

pub fn whereabouts(document: &Document, unit: &Unit) -> Message {
    let hexes = document.unit_hexes(unit).into_iter().take(2);
    let labels: Vec<_> = hexes.map(|hex| document.frame().label(hex)).collect();
    if !labels.is_empty() {
        msg!("where-on-map", hexes = labels.join("-"))
    } else if document.scenario.is_under_marker(unit.id) {
        msg!("where-under-marker")
    } else if document.scenario.arrival_zone(unit.id).is_some() {
        msg!("where-arriving")
    } else {
        msg!("where-in-reserve")
    }
}

/// The boxes of one field, without its label.
pub fn input(ui: &mut Ui, field: Field, value: Value) {
    let name = ui.say(field.label());
    match value {
        Value::Scores(scores) => fields::scores(ui, field.label(), scores),
        Value::Text(words) => ui.name_inputs(name, |ui| fields::name(ui, words)),
        Value::Armour(armour) => ui.name_inputs(name, |ui| {
            widgets::drop_down(ui, armour, Armour::worded());
        }),
        Value::Number(number) => {
            drop(fields::number(ui, number, Scores::RANGE).accessible_name(name))
        }
    }
}

/// `usual` is what he gets when he is first given a horse.
pub fn mount(ui: &mut Ui, person: &mut Person, usual: Option<Mounted>) {
    let mut rides = person.mounted.is_some();
    ui.horizontal(|ui| {
        if fields::cell(ui, 130.0, |ui| tick(ui, msg!("roster-rides"), &mut rides)) {
            person.mounted = rides.then(|| usual.unwrap_or_default());
        }
        if rides {
            fields::score_headings(ui);
        }
    });
    for (field, value) in person.values().into_iter().skip(Field::ON_FOOT.len()) {
        ui.horizontal(|ui| {
            fields::cell(ui, 130.0, |ui| ui.weak(ui.say(field.label())));
            input(ui, field, value);
        });
    }
}

fn counter(ui: &mut Ui, editor: &Editor, side: &Side, unit: &Unit) {
    let is_long = unit
        .equipment(editor.rules())
        .is_some_and(|kind| kind.length > 1);
    let (room, _) = ui.allocate_exact_size(
        vec2(if is_long { 220.0 } else { 116.0 }, 116.0),
        Sense::hover(),
    );
    let blank = Blank {
        shape: Shape::Square,
        size: Mm(25.0),
        long: false,
        livery: Livery::of_side(side.colour, 0, Style::Colour),
    };
    let (unit, rules, lang) = (unit.clone(), editor.rules().clone(), editor.lang);
    let key = (
        "roster-counter",
        unit.id,
        editor.opening(),
        editor.revision(),
        lang,
    );
    let (side, document) = (side.clone(), editor.shown().clone());
    pictures::paint(ui, room, key, move |_| {
        let likeness = Likeness::of(&unit, &side, &document);
        let (extent, face) = match unit.equipment(&rules) {
            Some(kind) => {
                let counter = EquipmentCounter::new(kind, Mm(25.0), Mm(18.0), blank.livery);
                (
                    counter.extent(),
                    Some(counter.whole(unit.name.get(lang), unit.own_picture())),
                )
            }
            None => (
                blank.extent(),
                scenario::counter_face(&blank, &unit, likeness, &rules, lang),
            ),
        };
        let area = Rect::from_center_size(Point::ZERO, extent);
        let ground = |face: &crate::art::counter::PieceFace| {
            Item::fill(area.to_rounded_rect(1.0), face.ground)
        };
        let items = face
            .map(|face| vec![ground(&face), face.art])
            .unwrap_or_default();
        Scene { area, items }
    });
}
