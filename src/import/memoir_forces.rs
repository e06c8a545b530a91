//! The sides, the units and the medals of a Memoir '44 scenario.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use serde_json::Value;

use super::memoir::{list, number, word};
use super::sketch::{Sketch, shortened};
use crate::hex::Hex;
use crate::lang::{Message, Text, msg};
use crate::model::scenario::{
    Award, Feat, Goal, Position, Role, Scenario, Side, SideId, Unit, UnitId, UnitKind, Zone,
};
use crate::model::{BoardId, Document, Place};
use crate::rules::{Arm, Profile, Ruleset};
use crate::scene::Colour;

const ALLIES: &str = "allies";
const AXIS: &str = "axis";

/// How a unit's name ends, its side, and how the profiles of the army that stands for it begin.
const NATIONS: [(&str, &str, &str); 7] = [
    ("us", ALLIES, "british"),
    ("brit", ALLIES, "british"),
    ("ru", ALLIES, "russian"),
    ("fr", ALLIES, "british"),
    ("ger", AXIS, "japanese"),
    ("jp", AXIS, "japanese"),
    ("it", AXIS, "japanese"),
];

/// How a unit's name begins, the arm that stands for it, and its usual figures.
const ARMS: [(&str, Arm, u8); 5] = [
    ("inf", Arm::Infantry, 4),
    ("tank", Arm::Cavalry, 3),
    ("cav", Arm::Cavalry, 3),
    ("veh", Arm::MountedInfantry, 3),
    ("gun", Arm::Battery, 2),
];

/// The assault value of troops that are neither elite nor militia.
const ORDINARY_ASSAULT: u8 = 3;

/// A unit that has yet to be given a profile.
pub struct Troop {
    name: String,
    hex: Hex,
    figures: Option<u8>,
}

pub fn is_medal(tag: &Value) -> bool {
    word(&tag["name"]).starts_with("medal")
}

pub fn read(game: &Value, hexagons: &[(Hex, &Value)], sketch: &mut Sketch) {
    let mut medals = BTreeMap::<Option<&str>, BTreeSet<Place>>::new();
    let mut badges = 0;
    for &(hex, hexagon) in hexagons {
        for unit in list(&hexagon["unit"]) {
            badges += usize::from(!unit["badge"].is_null());
            sketch.troops.push(Troop {
                name: shortened(word(&unit["name"])),
                hex,
                figures: number(&unit["nbr_units"]).and_then(|count| count.try_into().ok()),
            });
        }
        for medal in list(&hexagon["tags"]).filter(|tag| is_medal(tag)) {
            let side = match word(&medal["name"]) {
                "medal1" => Some(ALLIES),
                "medal2" => Some(AXIS),
                _ => None,
            };
            medals.entry(side).or_default().insert(place(hex));
        }
    }
    sketch.omit(badges, |count| msg!("memoir-badges", count = count));
    if sketch.troops.is_empty() && medals.is_empty() {
        return;
    }
    let scenario = &mut sketch.scenario;
    for (side, places) in medals {
        let name = msg!("memoir-medals").to_text();
        scenario.zones.push(Zone {
            places: Arc::new(places),
            ..Zone::new(name, side.map(SideId::from), Role::Objective)
        });
    }
    let mut sides = [
        (ALLIES, msg!("memoir-allies"), 0x4d7c2f),
        (AXIS, msg!("memoir-axis"), 0x4a6482),
    ];
    if word(&game["side_player1"]).eq_ignore_ascii_case(AXIS) {
        sides.reverse();
    }
    for (player, (id, name, colour)) in (1..).zip(sides) {
        (scenario.sides).push(Side::new(id.into(), name.to_text(), Colour::hex(colour)));
        let given = &game[format!("victory_player{player}")];
        let needed = number(given).and_then(|needed| u16::try_from(needed).ok());
        match needed.filter(|needed| *needed <= Scenario::LONGEST_TRACK) {
            Some(0) => {}
            Some(needed) => scenario.goals.push(goal(id.into(), needed, scenario)),
            None if given.is_null() => {}
            None => (sketch.omissions).push(msg!("memoir-victory", side = name)),
        }
    }
    if !game["cards_player1"].is_null() {
        sketch.omissions.push(msg!("memoir-cards"));
    }
}

fn goal(side: SideId, needed: u16, scenario: &Scenario) -> Goal {
    let award = |name: Message, feat| Award {
        name: name.to_text(),
        points: 1,
        feat,
    };
    let mut awards = vec![award(msg!("memoir-award-unit"), Feat::Elimination)];
    if scenario.objectives(&side).next().is_some() {
        awards.push(award(msg!("memoir-award-medal"), Feat::Objective));
    }
    Goal::Points {
        side,
        needed,
        awards,
    }
}

fn place(hex: Hex) -> Place {
    let board = BoardId(1);
    Place { board, hex }
}

/// Puts the troops on the map, and says what each sort became.
pub fn muster(troops: &[Troop], document: &mut Document) -> Vec<Message> {
    let rules = document.rules.clone();
    let mut sorts = BTreeMap::<&str, (usize, Option<&Profile>)>::new();
    let mut numbers = BTreeMap::<(&str, Arm), usize>::new();
    for (id, troop) in (1..).zip(troops) {
        let found = identify(&troop.name, &rules);
        sorts
            .entry(&troop.name)
            .or_insert((0, found.map(|f| f.1)))
            .0 += 1;
        let Some((side, profile, figures)) = found else {
            continue;
        };
        let number = numbers.entry((side, profile.arm)).or_default();
        *number += 1;
        let name = msg!("memoir-unit", arm = profile.arm.words(), number = *number);
        let kind = UnitKind::Troops {
            profile: profile.id.clone(),
            stands: (troop.figures.unwrap_or(figures).min(profile.most_stands)).max(1),
        };
        let at = Position {
            place: place(troop.hex),
            rear: None,
        };
        if let Some(side) = document.scenario_mut().side_mut(&side.into()) {
            side.units.push(Arc::new(Unit {
                at: Some(at),
                ..Unit::new(UnitId(id), name.to_text(), kind)
            }));
        }
    }
    let account = |(name, (count, profile)): (&str, (usize, Option<&Profile>))| match profile {
        Some(profile) => {
            let (army, profile): (&Text, &Text) = (&profile.army, &profile.name);
            msg!(
                "memoir-unit-stand-in",
                name = name,
                count = count,
                army = army,
                profile = profile
            )
        }
        None => msg!("memoir-unit-unplaced", name = name, count = count),
    };
    sorts.into_iter().map(account).collect()
}

/// The side, the nearest profile and the usual figures of a unit such as `inf2ger`.
fn identify<'a>(name: &str, rules: &'a Ruleset) -> Option<(&'static str, &'a Profile, u8)> {
    let (_, side, army) = NATIONS.into_iter().find(|n| name.ends_with(n.0))?;
    let (start, arm, figures) = ARMS.into_iter().find(|arm| name.starts_with(arm.0))?;
    let is_elite = name[start.len()..].starts_with('2');
    let wanted = ORDINARY_ASSAULT + u8::from(is_elite);
    let profiles = rules.forces.profiles.iter().filter(|p| p.arm == arm);
    let unlikeness = |p: &&Profile| (!p.id.0.starts_with(army), p.assault.abs_diff(wanted));
    Some((side, profiles.min_by_key(unlikeness)?, figures))
}
