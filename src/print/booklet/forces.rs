//! The orders of battle.

use std::collections::BTreeSet;

use super::Booklet;
use super::flow::Slab;
use super::prose::{self, ACCENT};
use super::table::{Cell, PLAIN, STRONG, Table};
use crate::art::counter::{ATTACK, DEFENCE, Likeness, MOVEMENT};
use crate::geom::{Point, Rect};
use crate::lang::msg;
use crate::model::scenario::{Face, Field, Shape, Side, Unit, UnitKind, Value};
use crate::rules::{Armour, Artillery, Scores};
use crate::scene::Align;

impl Booklet<'_> {
    pub(super) fn forces(&mut self) {
        let width = self.flow.width();
        let mut slabs = Vec::new();
        let scenario = &self.document.scenario;
        let sides = scenario.sides.iter();
        let sides: Vec<_> = sides.filter(|side| !side.units.is_empty()).collect();
        let kinds = [
            Self::people,
            Self::troops,
            Self::unit_names,
            Self::leaders,
            Self::equipment,
        ]
        .map(|table| Table::set_alike(sides.iter().map(|side| table(self, side)).collect(), width));
        for (index, side) in sides.iter().enumerate() {
            let colour = self.livery(Some(side)).deep();
            slabs.extend(prose::subheading(&self.side_and_worth(side), colour, width));
            let whose = self.say(msg!("booklet-continued", side = &side.name));
            let whose = prose::subheading(&whose, colour, width);
            let rows = kinds.iter().flat_map(|tables| tables[index].clone());
            slabs.extend(rows.map(|row| row.continuing(&whose)));
        }
        if scenario.units().any(|(_, unit)| unit.person().is_some()) {
            let key = self.say(match self.saves_ink() {
                true => msg!("booklet-counter-key-ink"),
                false => msg!("booklet-counter-key"),
            });
            slabs.extend(self.footnote(&key));
        }
        slabs.extend(self.notes_on_forces());
        self.section(msg!("booklet-forces"), |booklet| booklet.flow.wide(slabs));
    }

    /// As on its counter: the user's picture, if it has one.
    pub(super) fn unit_cell(&self, unit: &Unit, side: &Side, height: f64) -> Cell {
        self.figure_cell(Likeness::of(unit, side, self.document), side, height)
    }

    fn figure_cell(&self, likeness: Likeness, side: &Side, height: f64) -> Cell {
        let figure = likeness.drawn(self.livery(Some(side)), picture_room(height));
        figure.map_or(Cell::plain(""), |figure| Cell::Picture(figure, height))
    }

    pub(super) fn people(&self, side: &Side) -> Table {
        let (rules, lang) = (&self.document.rules, self.lang);
        let mut table = (self.table(self.livery(Some(side)).deep()))
            .column(String::new(), 8.0, Align::Centre)
            .column(self.say(msg!("booklet-name")), 31.0, Align::Left)
            .column(self.say(msg!("booklet-type")), 52.0, Align::Left);
        for field in Field::ON_FOOT.iter().chain([&Field::Mounted]) {
            table = match field.shape() {
                Shape::Armour | Shape::Text => table,
                Shape::Scores => table.column(self.say(field.label()), 20.0, Align::Centre),
                Shape::Number => table.column(self.say(field.label()), 16.0, Align::Centre),
            };
        }
        table = table.column(self.say(msg!("points-short")), 10.0, Align::Centre);
        table = table.column(self.say(msg!("booklet-starts")), 24.0, Align::Left);
        for unit in &side.units {
            let Some(person) = unit.person() else {
                continue;
            };
            let kind = rules.forces.person_type(&person.type_id);
            let mut facts = vec![kind.map_or("", |kind| kind.name.get(lang)).to_owned()];
            let figure = self.unit_cell(unit, side, 4.4);
            let mut row = vec![figure, Cell::strong(unit.name.get(lang))];
            for (field, value) in person.clone().values() {
                match value {
                    Value::Armour(Armour::Unarmoured) => {}
                    Value::Armour(armour) => facts.push(self.say(armour.words()).to_lowercase()),
                    Value::Text(words) => facts.push(words.get(lang).to_lowercase()),
                    Value::Scores(_) if field > Field::Mounted => {}
                    Value::Scores(three) => row.push(scores(*three)),
                    Value::Number(n) => {
                        row.push(Cell::Words(n.to_string(), STRONG.coloured(DEFENCE)))
                    }
                }
            }
            facts.retain(|fact| !fact.is_empty());
            row.insert(2, Cell::plain(facts.join(", ")));
            row.extend(person.mounted.is_none().then(|| Cell::plain("")));
            row.push(Cell::plain(unit.worth(rules)));
            row.push(Cell::plain(self.start(unit)));
            table.rows.push(row);
        }
        table
    }

    pub(super) fn start(&self, unit: &Unit) -> String {
        let hexes = match self.document.emplacement(unit) {
            Some(placed) if placed.kind.has_a_front() && self.document.contains(placed.ahead()) => {
                let [at, towards] = [placed.head, placed.ahead()].map(|hex| self.labels(&[hex]));
                self.say(msg!("equipment-facing", at, towards))
            }
            Some(placed) => self.labels(&[placed.head]),
            None => (self.labels(&self.document.unit_hexes(unit))).replace(", ", "-"),
        };
        match self.document.scenario.arrival_zone(unit.id) {
            Some(zone) if hexes.is_empty() => self.say(zone.role.words()),
            _ if hexes.is_empty() && self.document.scenario.is_under_marker(unit.id) => {
                self.say(msg!("booklet-under-marker"))
            }
            _ if unit.asleep && !hexes.is_empty() => self.say(msg!("booklet-asleep", hex = hexes)),
            _ => hexes,
        }
    }

    pub(super) fn troops(&self, side: &Side) -> Table {
        let (rules, lang) = (&self.document.rules, self.lang);
        let mut table = (self.table(self.livery(Some(side)).deep()))
            .column(String::new(), 12.0, Align::Centre)
            .column(self.say(msg!("booklet-troops")), 33.0, Align::Left)
            .column(self.say(msg!("booklet-units")), 13.0, Align::Centre)
            .column(self.say(msg!("pieces-stands")), 24.0, Align::Centre)
            .column(self.say(msg!("profile-doctrine")), 20.0, Align::Left)
            .column(self.say(msg!("profile-reactivity")), 8.0, Align::Centre)
            .column(self.say(msg!("profile-move")), 12.0, Align::Centre)
            .column(self.say(msg!("profile-fire")), 10.0, Align::Centre)
            .column(self.say(msg!("profile-assault")), 19.0, Align::Centre)
            .column(self.say(msg!("profile-special")), 28.0, Align::Left)
            .column(self.say(msg!("booklet-starts")), 22.0, Align::Left);
        for force in side.forces() {
            let Ok(profile) = rules.forces.profile(force.profile) else {
                continue;
            };
            let units = match force.units.len() {
                least if least < force.most => {
                    self.say(msg!("booklet-range", least, most = force.most))
                }
                count => count.to_string(),
            };
            let each: Vec<_> = force
                .units
                .iter()
                .filter_map(|unit| unit.stands())
                .collect();
            let stands = match each.windows(2).all(|pair| pair[0] == pair[1]) {
                true => force.stands.to_string(),
                false => {
                    let each: Vec<_> = each.iter().map(u8::to_string).collect();
                    format!("{} ({})", force.stands, each.join("/"))
                }
            };
            let assault = match profile.grade.get(lang) {
                "" => profile.assault.to_string(),
                grade => format!("{} ({grade})", profile.assault),
            };
            let hexes: Vec<_> = force
                .units
                .iter()
                .flat_map(|unit| self.document.unit_hexes(unit))
                .collect();
            table.rows.push(vec![
                self.figure_cell(Likeness::Figure(profile.figure()), side, 7.4),
                Cell::strong(profile.name.get(lang)),
                Cell::strong(units),
                Cell::strong(stands),
                Cell::plain(self.say(profile.doctrine.words())),
                Cell::plain(profile.reactivity),
                Cell::plain(self.say(msg!("profile-distance", count = profile.movement))),
                Cell::plain(&profile.fire),
                Cell::plain(assault),
                Cell::plain(profile.special.get(lang)),
                Cell::plain(self.labels(&hexes)),
            ]);
        }
        table
    }

    /// The units that each line of [`Self::troops`] stands for.
    pub(super) fn unit_names(&self, side: &Side) -> Table {
        let (rules, lang) = (&self.document.rules, self.lang);
        let mut table = (self.table(self.livery(Some(side)).deep()))
            .column(self.say(msg!("booklet-units")), 150.0, Align::Left)
            .column(self.say(msg!("points-short")), 12.0, Align::Centre);
        for force in side.forces() {
            let name = |unit: &&Unit| match self.start(unit) {
                start if start.is_empty() => unit.name.get(lang).to_owned(),
                start => format!("{} ({start})", unit.name.get(lang)),
            };
            let names = Vec::from_iter(force.units.iter().map(name)).join(", ");
            let worth: u32 = force
                .units
                .iter()
                .map(|unit| u32::from(unit.worth(rules)))
                .sum();
            table
                .rows
                .push(vec![Cell::plain(names), Cell::plain(worth)]);
        }
        table
    }

    pub(super) fn leaders(&self, side: &Side) -> Table {
        let rule = self.document.rules.forces.leaders.as_ref();
        let title = rule.map_or("", |rule| rule.name.get(self.lang));
        let mut table = (self.table(self.livery(Some(side)).deep()))
            .column(String::new(), 12.0, Align::Centre)
            .column(title.to_owned(), 33.0, Align::Left)
            .column(self.say(msg!("booklet-bonus")), 112.0, Align::Left)
            .column(self.say(msg!("booklet-starts")), 22.0, Align::Left);
        for unit in &side.units {
            let UnitKind::Leader { bonus } = unit.kind else {
                continue;
            };
            let grade = rule.and_then(|rule| rule.grade(bonus));
            table.rows.push(vec![
                self.unit_cell(unit, side, 7.4),
                Cell::strong(unit.name.get(self.lang)),
                Cell::plain(format!(
                    "+{bonus} {}",
                    grade.map_or("", |grade| grade.get(self.lang))
                )),
                Cell::plain(self.start(unit)),
            ]);
        }
        table
    }

    pub(super) fn fire_table(&self, artillery: &Artillery) -> Vec<Slab> {
        let mut table = self
            .table(ACCENT)
            .column(self.say(msg!("booklet-guns")), 2.3, Align::Left);
        for (index, range) in artillery.ranges.iter().enumerate() {
            let distance = self.say(msg!("profile-distance", count = index + 1));
            table = table.column(
                format!("{} ({distance})", range.get(self.lang)),
                1.0,
                Align::Centre,
            );
        }
        for gun in &artillery.guns {
            // A profile may have its own letters for the gun, as BLR is for BL.
            let units = self.document.scenario.units();
            let profiles = units.filter_map(|(_, unit)| unit.profile(&self.document.rules));
            let armed = profiles.filter(|profile| profile.gun.as_ref() == Some(&gun.id));
            let mut codes: BTreeSet<&str> = armed.map(|profile| &*profile.fire).collect();
            codes.insert(&gun.id.0);
            let codes = Vec::from_iter(codes).join(", ");
            let name = Cell::Words(format!("{} ({codes})", gun.name.get(self.lang)), PLAIN);
            let strength = |range| gun.fire.get(range).map_or(Cell::plain("–"), Cell::strong);
            let strengths = (0..artillery.ranges.len()).map(strength);
            table
                .rows
                .push([name].into_iter().chain(strengths).collect());
        }
        table.set(self.flow.column_width())
    }

    /// What a marker shows, and the unit that a number stands for.
    pub(super) fn face_in_full(&self, face: &Face) -> String {
        let scenario = &self.document.scenario;
        let Face::Number { stands, unit } = face else {
            return face.text(scenario).get(self.lang).to_owned();
        };
        let count = self.say(msg!("booklet-stand-count", count = *stands));
        match unit.and_then(|id| scenario.unit(id)) {
            Some((_, unit)) => format!("{} ({count})", unit.name.get(self.lang)),
            None => count,
        }
    }
}

fn picture_room(height: f64) -> Rect {
    Rect::from_center_size(Point::ZERO, (height * 1.3, height))
}

fn scores(scores: Scores) -> Cell {
    let values = [
        (scores.attack, ATTACK),
        (scores.defence, DEFENCE),
        (scores.movement, MOVEMENT),
    ];
    Cell::Runs(
        values
            .map(|(value, colour)| (value.to_string(), STRONG.coloured(colour)))
            .into(),
    )
}
