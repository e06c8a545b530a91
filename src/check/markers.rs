//! Hidden markers: that they match the force, and are still hidden when play begins.
//!
//! No finding here tells which face lies where, so an author can check his own blind deal.

use std::collections::BTreeMap;

use super::fault::{Fault, in_order, labels, listed};
use crate::analysis::starting_zones;
use crate::compose::Map;
use crate::hex::{FrameSet, Hex};
use crate::lang::{Message, msg};
use crate::model::Document;
use crate::model::scenario::{Deal, Face, MarkerSet, Role, Side, Unit, UnitId};

pub fn faults(map: &Map, side: &Side) -> Vec<Fault> {
    let document = map.document();
    let sets: Vec<_> = document.scenario.marker_sets(&side.id).collect();
    if sets.is_empty() {
        return Vec::new();
    }
    let enemies = EnemyGround::of(map, side);
    let mut faults = Vec::new();
    for (index, set) in sets.iter().enumerate() {
        let found = [
            count(map, side, set),
            deal(side, set),
            revealed(map, set, &enemies),
        ];
        let subject = format!("{}/{}", side.id, index + 1);
        faults.extend(
            found
                .into_iter()
                .flatten()
                .map(|fault| fault.about(&subject)),
        );
    }
    let faces: Vec<&Face> = sets.iter().flat_map(|set| &set.pool).collect();
    let found = chits(document, side, &faces)
        .into_iter()
        .chain(stands(document, side, &faces));
    faults.extend(found.map(|fault| fault.about(&side.id)));
    faults
}

/// Neither on the map, nor to come later, nor a leader.
fn is_left_to_hide(document: &Document, unit: &Unit) -> bool {
    !unit.is_leader() && unit.at.is_none() && document.scenario.arrival_zone(unit.id).is_none()
}

fn count(map: &Map, side: &Side, set: &MarkerSet) -> Option<Fault> {
    let hexes = in_order(map, map.document().hexes_of(&set.places));
    let (markers, faces) = (hexes.len(), set.pool.len());
    // With none laid, the player lays them himself.
    (markers != faces && markers > 0).then(|| {
        let message = msg!("markers-count", side = &side.name, markers, faces);
        Fault::error("markers-count", hexes, message)
    })
}

fn deal(side: &Side, set: &MarkerSet) -> Option<Fault> {
    let Deal::ByHand(faces) = &set.deal else {
        return None;
    };
    let mut dealt: Vec<_> = set
        .places
        .iter()
        .filter_map(|place| faces.get(place))
        .collect();
    let mut pool: Vec<_> = set.pool.iter().collect();
    dealt.sort();
    pool.sort();
    (dealt != pool && set.places.len() == pool.len()).then(|| {
        Fault::error(
            "markers-misdealt",
            Vec::new(),
            msg!("markers-misdealt", side = &side.name),
        )
    })
}

/// Where the other sides stand, or may deploy.
struct EnemyGround {
    /// Each side's units, then its zones.
    listed: Vec<Hex>,
    hexes: FrameSet,
}

impl EnemyGround {
    fn of(map: &Map, side: &Side) -> EnemyGround {
        let document = map.document();
        let mut listed = Vec::new();
        for enemy in (document.scenario.sides.iter()).filter(|other| other.id != side.id) {
            listed.extend((enemy.units.iter()).flat_map(|unit| document.unit_hexes(unit)));
            let zones =
                starting_zones(document, &enemy.id).filter(|zone| zone.role == Role::Deployment);
            listed.extend(zones.flat_map(|zone| document.zone_hexes(zone)));
        }
        let hexes = FrameSet::of(map.frame(), listed.iter().copied());
        EnemyGround { listed, hexes }
    }
}

fn revealed(map: &Map, set: &MarkerSet, enemies: &EnemyGround) -> Option<Fault> {
    let markers = map.document().hexes_of(&set.places).into_iter();
    let near = markers.filter(|&marker| enemies.hexes.has_any_within(marker, set.reveal));
    let hexes = in_order(map, near);
    let first = *hexes.first()?;
    let enemy = (enemies.listed.iter()).find(|enemy| enemy.distance(first) <= set.reveal.into())?;
    let (at, enemy) = (labels(map, &hexes), map.label(*enemy));
    let message = msg!(
        "marker-revealed",
        at,
        count = hexes.len(),
        enemy,
        reveal = set.reveal
    );
    Some(Fault::warning("marker-revealed", hexes, message))
}

/// One chit a man: nobody is in two places, and with name chits nobody is left out.
fn chits(document: &Document, side: &Side, faces: &[&Face]) -> Vec<Fault> {
    let mut named = BTreeMap::<UnitId, usize>::new();
    for unit in faces.iter().filter_map(|face| face.unit()) {
        *named.entry(unit).or_default() += 1;
    }
    let times = |unit: &Unit| named.get(&unit.id).copied().unwrap_or(0);
    let names = |test: &dyn Fn(&Unit) -> bool| {
        let units = side.units.iter().filter(|unit| test(unit));
        Some(listed(units.map(|unit| unit.name.clone()))).filter(|names| !names.is_empty())
    };
    let twice = names(&|unit| times(unit) + usize::from(unit.at.is_some()) > 1);
    let by_name = side.name_chits && faces.iter().any(|face| matches!(face, Face::Unit(_)));
    let missing = names(&|unit| {
        by_name && !unit.is_equipment() && times(unit) == 0 && is_left_to_hide(document, unit)
    });
    let counter = document.rules.game.counter_word();
    let twice = twice.map(|names| msg!("chit-twice", names = &names, counter));
    let missing = missing.map(|names| msg!("chit-missing", names = &names, counter));
    let fault = |message: Message| Fault::error(message.key(), Vec::new(), message);
    twice.into_iter().chain(missing).map(fault).collect()
}

/// The numbers on the markers against the stands that they hide.
fn stands(document: &Document, side: &Side, faces: &[&Face]) -> Option<Fault> {
    let stands_of = |id: UnitId| {
        document
            .scenario
            .unit(id)
            .and_then(|(_, unit)| unit.stands())
    };
    let number = |face: &&Face| match face {
        Face::Number { stands, .. } => Some(*stands),
        Face::Unit(id) => stands_of(*id),
        _ => None,
    };
    let mut shown: Vec<u8> = faces.iter().filter_map(number).collect();
    let hidden = side
        .units
        .iter()
        .filter(|unit| is_left_to_hide(document, unit));
    let mut real: Vec<u8> = hidden.filter_map(|unit| unit.stands()).collect();
    shown.sort_by(|a, b| b.cmp(a));
    real.sort_by(|a, b| b.cmp(a));
    // A side that also deploys in the open hides only some of its units.
    let deploys = starting_zones(document, &side.id).next().is_some();
    let count = |list: &[u8], stands: u8| list.iter().filter(|&&other| other == stands).count();
    let among = shown
        .iter()
        .all(|&stands| count(&shown, stands) <= count(&real, stands));
    if shown.is_empty() || shown == real || (deploys && among) {
        return None;
    }
    let sum = |list: &[u8]| list.iter().copied().map(u32::from).sum::<u32>();
    let spelt = |list: &[u8]| list.iter().map(u8::to_string).collect::<Vec<_>>().join("/");
    let message = msg!(
        "markers-mismatch",
        side = &side.name,
        shown = sum(&shown),
        faces = spelt(&shown),
        real = sum(&real),
        units = spelt(&real)
    );
    Some(Fault::warning("markers-mismatch", Vec::new(), message))
}
