//! What can be asked of a map, and how `--overlay` spells it.

use crate::hex::Hex;
use crate::lang::{Result, msg, nearest};
use crate::model::Document;
use crate::rules::{Gun, GunId, Weapon};

#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub enum Question {
    Sight {
        from: Hex,
        to: Option<Hex>,
    },
    Reach {
        from: Hex,
        points: u32,
        mounted: bool,
    },
    Sentry,
    Reveal,
    /// With no hex, of all that shoots on the map. With no gun, bow or engine, of the unit's own.
    Fire {
        from: Option<Hex>,
        gun: Option<GunId>,
    },
    /// An index into [`crate::analysis::starts`].
    Turns(usize),
}

impl Question {
    pub const BATTERIES: Question = Question::Fire {
        from: None,
        gun: None,
    };

    /// Reads `sight:L9`, `sight:L9:M12`, `reach:L9:8`, `reach:L9:12:mounted`, `sentry`, `reveal`,
    /// `fire`, `fire:F5`, `fire:F5:QF`, `turns` or `turns:2`.
    pub fn read(spelling: &str, document: &Document) -> Result<Question> {
        let unknown = || msg!("overlay-unknown", overlay = spelling);
        let hex = |label: &str| document.hex_labelled(label);
        let number = |word: &str| word.parse::<u32>().map_err(|_| unknown());
        let lower = spelling.to_lowercase();
        let words: Vec<&str> = lower.split(':').map(str::trim).collect();
        Ok(match words[..] {
            ["sight", from] => Question::Sight {
                from: hex(from)?,
                to: None,
            },
            ["sight", from, to] => Question::Sight {
                from: hex(from)?,
                to: Some(hex(to)?),
            },
            ["reach", from, points] | ["reach", from, points, "mounted"] => Question::Reach {
                from: hex(from)?,
                points: number(points)?,
                mounted: words.len() == 4,
            },
            ["sentry"] => Question::Sentry,
            ["reveal"] => Question::Reveal,
            ["fire"] => Question::BATTERIES,
            ["fire", from] => Question::Fire {
                from: Some(hex(from)?),
                gun: None,
            },
            ["fire", from, gun] => Question::Fire {
                from: Some(hex(from)?),
                gun: Some(gun_named(gun, document)?),
            },
            ["turns"] => Question::Turns(0),
            ["turns", entry] => {
                Question::Turns(number(entry)?.checked_sub(1).ok_or_else(unknown)? as usize)
            }
            _ => return Err(unknown().into()),
        })
    }

    /// The hexes that it is about.
    pub fn hexes(&self) -> impl Iterator<Item = Hex> {
        let hexes = match *self {
            Question::Sight { from, to } => [Some(from), to],
            Question::Reach { from, .. } => [Some(from), None],
            Question::Fire { from, .. } => [from, None],
            Question::Sentry | Question::Reveal | Question::Turns(_) => [None, None],
        };
        hexes.into_iter().flatten()
    }

    /// Those that a scenario raises by itself, with no hex to choose.
    pub fn of_scenario(document: &Document) -> Vec<Question> {
        let scenario = &document.scenario;
        let watched = scenario
            .patrols
            .iter()
            .any(|patrol| !patrol.path.is_empty());
        let hidden = (scenario.markers.iter()).any(|set| set.reveal > 1 && !set.places.is_empty());
        let raised = [
            watched.then_some(Question::Sentry),
            hidden.then_some(Question::Reveal),
            (batteries(document).next().is_some() || !shooters(document, None, None).is_empty())
                .then_some(Question::BATTERIES),
        ];
        raised.into_iter().flatten().collect()
    }
}

/// Each battery on the map, with its line of the fire table.
pub fn batteries(document: &Document) -> impl Iterator<Item = (Hex, &Gun)> {
    document.scenario.units().filter_map(|(_, unit)| {
        let gun = document.rules.forces.gun(unit.profile(&document.rules)?)?;
        Some((*document.unit_hexes(unit).first()?, gun))
    })
}

/// The bows and engines that a question of fire is about. None, when it is about batteries.
pub fn shooters<'a>(
    document: &'a Document,
    from: Option<Hex>,
    chosen: Option<&GunId>,
) -> Vec<(Hex, Weapon<'a>)> {
    let rules = &*document.rules;
    let placed = document
        .scenario
        .units()
        .filter(|(_, unit)| unit.at.is_some());
    let mut armed =
        placed.filter_map(|(_, unit)| Some((unit.weapon(rules)?, document.unit_hexes(unit))));
    let Some(from) = from else {
        return armed
            .filter_map(|(weapon, hexes)| Some((*hexes.first()?, weapon)))
            .collect();
    };
    let mut weapons = rules.forces.weapons();
    let shooter = match chosen {
        Some(id) => weapons
            .find(|weapon| weapon.id == id.0)
            .map(|weapon| (from, weapon)),
        None => match armed.find(|(_, hexes)| hexes.contains(&from)) {
            Some((weapon, hexes)) => Some((hexes[0], weapon)),
            None => weapons
                .next()
                .filter(|_| rules.forces.artillery.is_none())
                .map(|weapon| (from, weapon)),
        },
    };
    Vec::from_iter(shooter)
}

fn gun_named(name: &str, document: &Document) -> Result<GunId> {
    let forces = &document.rules.forces;
    let guns = forces.guns().map(|gun| &*gun.id.0);
    let guns = guns.chain(forces.weapons().map(|weapon| weapon.id));
    let found = guns
        .clone()
        .find(|gun| gun.to_lowercase() == name)
        .map(GunId::from);
    found.ok_or_else(|| {
        let known = nearest(name, guns);
        msg!("overlay-unknown-gun", gun = name, nearest = known).into()
    })
}
