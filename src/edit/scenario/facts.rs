//! What new secret facts start as, and laying them on the map.

use super::change;
use crate::compose::Map;
use crate::hex::{Dir, Hex};
use crate::lang::{Result, Text};
use crate::model::Document;
use crate::model::scenario::{Fact, Scenario, Secret, SideId, UnitId};

/// One of each kind that has somebody to name. `side` keeps the secret.
pub fn usual_secrets(scenario: &Scenario, side: Option<&SideId>) -> Vec<Secret> {
    let last = |own: bool| {
        let units = scenario
            .units()
            .filter(|(its, unit)| (Some(&its.id) == side) == own && !unit.is_equipment());
        units.last().map(|(_, unit)| unit.id)
    };
    let trap = Fact::Trap {
        name: Text::default(),
        at: None,
    };
    let facts = [
        last(true).map(Fact::UnknownUnit),
        last(false).map(Fact::Traitor),
        Some(trap),
        Some(Fact::HiddenDoor(None)),
    ];
    let secret = |fact| Secret {
        fact,
        known_to: side.cloned(),
        note: Text::default(),
    };
    facts.into_iter().flatten().map(secret).collect()
}

/// Who knows follows who it is: an unknown unit's own side, and an enemy of a traitor's.
pub fn name_unit(scenario: &mut Scenario, secret: usize, id: UnitId) {
    let Some(own) = scenario.unit(id).map(|(side, _)| side.id.clone()) else {
        return;
    };
    let enemy = scenario.sides.iter().find(|side| side.id != own);
    let Some(Secret { fact, known_to, .. }) = scenario.secrets.get_mut(secret) else {
        return;
    };
    match fact {
        Fact::UnknownUnit(unit) => (*unit, *known_to) = (id, known_to.is_some().then_some(own)),
        Fact::Traitor(unit) => {
            *unit = id;
            if *known_to == Some(own) {
                *known_to = enemy.map(|side| side.id.clone());
            }
        }
        Fact::Trap { .. } | Fact::HiddenDoor(_) => {}
    }
}

/// Lays a trap or a door in the hex, or names the unit that stands there. A door opens through a
/// wall where there is one, and turns when it is laid in its own hex again.
pub fn lay(document: &mut Document, map: &Map, secret: usize, hex: Hex) -> Result<()> {
    let (Some(old), Some(place)) = (document.scenario.secrets.get(secret), document.place(hex))
    else {
        return Ok(());
    };
    let facing = match document.hexes_of(old.fact.places())[..] {
        [door, beyond] if door == hex => door.dir_to(beyond),
        _ => None,
    };
    let first = facing.map_or(Dir::ALL[0], |dir| dir.turned(1));
    let sides = (0..6).map(|sixths| first.turned(sixths));
    let sides = sides.filter(|&dir| document.contains(hex.step(dir)));
    let wall = |hex| map.feature(hex, crate::rules::Layer::Wall);
    let best = sides.min_by_key(|&dir| (!map.is_walled(hex, dir), wall(hex.step(dir)).is_some()));
    let beyond = best.and_then(|dir| document.place(hex.step(dir)));
    let standing = (document.scenario.units())
        .filter(|(_, unit)| old.fact.suits(unit))
        .find(|(_, unit)| document.unit_hexes(unit).contains(&hex))
        .map(|(_, unit)| unit.id);
    change(document, |scenario| {
        match &mut scenario.secrets[secret].fact {
            Fact::Trap { at, .. } => *at = Some(place),
            Fact::HiddenDoor(at) => *at = beyond.map(|beyond| [place, beyond]),
            Fact::UnknownUnit(_) | Fact::Traitor(_) => {
                if let Some(unit) = standing {
                    name_unit(scenario, secret, unit);
                }
            }
        }
    })
}
