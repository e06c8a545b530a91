//! Filling a roster, and laying its units on the map.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::change;
use crate::hex::{Dir, Hex};
use crate::lang::{Lang, Result, Text};
use crate::model::Document;
use crate::model::scenario::{Position, Side, SideId, Unit, UnitId, UnitKind};
use crate::rules::{NameList, Ruleset};

/// Adds `count` alike, in reserve. They bear the name of their type or profile, numbered if the
/// side has several.
pub fn enlist(document: &mut Document, side: &SideId, kind: &UnitKind, count: u16) -> Result<()> {
    let stem = plain_name(kind, &document.rules);
    change(document, |scenario| {
        let first = scenario.free_unit_id().0;
        let Some(side) = scenario.side_mut(side) else {
            return;
        };
        let taken = side.units.iter().map(|unit| unit.name.clone()).collect();
        let names = free_names(stem, taken, count == 1);
        for (id, name) in (first..).zip(names).take(count.into()) {
            let unit = Unit::new(UnitId(id), name, kind.clone());
            side.units.push(Arc::new(unit));
        }
    })
}

/// `stem` itself if one is wanted and it has no namesake, and else `stem` with each free number.
fn free_names(stem: Text, taken: BTreeSet<Text>, only_one: bool) -> impl Iterator<Item = Text> {
    let bare = only_one && !taken.contains(&stem) && !taken.contains(&numbered(&stem, 1));
    let bare = bare.then(|| stem.clone());
    let numbers = 1 + u32::from(taken.contains(&stem))..;
    let names = numbers.map(move |number| numbered(&stem, number));
    (bare.into_iter().chain(names)).filter(move |name| !taken.contains(name))
}

/// For a unit of `side` whose type or profile was `former`. What it had only from that follows the
/// new one: an automatic name, and a full count of stands.
pub fn follow_kind(unit: &mut Unit, former: &UnitKind, side: &Side, rules: &Ruleset) {
    if let (UnitKind::Troops { profile, stands }, UnitKind::Troops { profile: old, .. }) =
        (&mut unit.kind, former)
        && profile != old
        && let Ok(new) = rules.forces.profile(profile)
    {
        let was_full = (rules.forces.profile(old)).is_ok_and(|old| old.most_stands == *stands);
        if was_full || *stands > new.most_stands {
            *stands = new.most_stands;
        }
    }
    let (old, new) = (plain_name(former, rules), plain_name(&unit.kind, rules));
    if old != new && !new.is_empty() && is_automatic(&unit.name, &old) {
        let others = side.units.iter().filter(|other| other.id != unit.id);
        let name = free_names(new, others.map(|it| it.name.clone()).collect(), true).next();
        unit.name = name.unwrap_or_default();
    }
}

/// Whether it is no more than `stem` and a number.
fn is_automatic(name: &Text, stem: &Text) -> bool {
    let is_plain = |lang| {
        let rest = name.get(lang).strip_prefix(stem.get(lang));
        rest.is_some_and(|rest| rest.chars().all(|c| c.is_ascii_digit() || c == ' '))
    };
    name.is_empty() || Lang::ALL.into_iter().all(is_plain)
}

fn plain_name(kind: &UnitKind, rules: &Ruleset) -> Text {
    kind.type_name(rules).cloned().unwrap_or_default()
}

fn numbered(stem: &Text, number: u32) -> Text {
    let mut name = stem.clone();
    for words in [&mut name.fr, &mut name.en] {
        if !words.is_empty() {
            *words = format!("{words} {number}");
        }
    }
    name
}

/// Whether a person has no name yet, or only that of his type.
pub fn is_nameless(unit: &Unit, rules: &Ruleset) -> bool {
    unit.person().is_some() && is_automatic(&unit.name, &plain_name(&unit.kind, rules))
}

/// Gives each nameless person of a side a name of the period that nobody in the scenario has.
pub fn give_period_names(document: &mut Document, side: &SideId) -> Result<()> {
    let rules = document.rules.clone();
    change(document, |scenario| {
        let names = scenario.units().map(|(_, unit)| unit.name.get(Lang::Fr));
        let mut taken: BTreeSet<String> = names.map(str::to_owned).collect();
        let units = scenario
            .side_mut(side)
            .into_iter()
            .flat_map(|s| &mut s.units);
        let mut lists = [NameList::Men, NameList::Women].map(|list| rules.forces.names.of(list));
        for unit in units.filter(|unit| is_nameless(unit, &rules)) {
            let kind = (unit.person()).and_then(|p| rules.forces.person_type(&p.type_id).ok());
            let names = &mut lists[kind.map(|k| k.names).unwrap_or_default() as usize];
            if let Some(name) = names.find(|name| !taken.contains(name)) {
                Arc::make_mut(unit).name = Text::new(Lang::En, &name);
                taken.insert(name);
            }
        }
    })
}

/// Off the map, the unit goes into reserve. A horse or equipment stands with its back towards
/// `rear`, or the next way round that is on the map.
pub fn lay(document: &mut Document, id: UnitId, hex: Hex, rear: Dir) -> Result<()> {
    let turns = (document.scenario.unit(id)).is_some_and(|(_, unit)| unit.turns());
    let rear = (0..6).find_map(|sixths| document.place(hex.step(rear.turned(sixths))));
    let rear = rear.filter(|_| turns);
    let at = document.place(hex).map(|place| Position { place, rear });
    change(document, |scenario| {
        if let Some(unit) = scenario.unit_mut(id) {
            unit.at = at;
        }
    })
}
