//! Where a scenario's units start, and how long they take to get anywhere.

use std::collections::BTreeMap;

use super::{Battlefield, Mover, group_by_mover};
use crate::hex::{FrameSet, Hex};
use crate::lang::{Message, Text, msg};
use crate::model::Document;
use crate::model::scenario::{Arrival, Role, Side, SideId, Unit, Zone};

/// A place from which some units of a side set out.
pub struct Start<'a> {
    side: &'a Side,
    zone: Option<&'a Zone>,
    hexes: Vec<Hex>,
    units: Vec<&'a Unit>,
}

/// The advance of the fastest units from a start, against an enemy who stays put.
#[derive(Clone, Debug, PartialEq)]
pub struct March {
    pub start: Message,
    /// The turn of arrival is left to chance or to events, and is counted here as the first.
    pub is_from_arrival: bool,
    /// The first turn on which each hex can be entered; 0 in the zone.
    pub turns: BTreeMap<Hex, u32>,
    /// The first turn on which it can stand next to an enemy or turn up a marker, and where.
    pub contact: Option<(u32, Hex)>,
    /// Each objective's name, with the turn on which it is first entered, and where.
    pub objectives: Vec<(Text, Option<(u32, Hex)>)>,
}

/// The zones from which a side starts, reinforcements apart.
pub fn starting_zones<'a>(
    document: &'a Document,
    side: &'a SideId,
) -> impl Iterator<Item = &'a Zone> {
    let zones = document
        .scenario
        .zones
        .iter()
        .filter(|zone| zone.is_for(side));
    zones.filter(|zone| matches!(zone.role, Role::Deployment | Role::Entry))
}

/// The hexes of a side's placed units and markers.
pub fn positions(document: &Document, side: &Side) -> Vec<Hex> {
    let units = side.fighters().flat_map(|unit| document.unit_hexes(unit));
    let sets = document.scenario.marker_sets(&side.id);
    units
        .chain(sets.flat_map(|set| document.hexes_of(&set.places)))
        .collect()
}

/// Each entry, deployment and reinforcement zone of each side. A side with none of the first two
/// starts where its units stand, unless it lies hidden under markers.
pub fn starts(document: &Document) -> Vec<Start<'_>> {
    let scenario = &document.scenario;
    let mut starts = Vec::new();
    for side in &scenario.sides {
        let start = |zone, hexes, test: &dyn Fn(&Unit) -> bool| Start {
            side,
            zone,
            hexes,
            units: side.fighters().filter(|unit| test(unit)).collect(),
        };
        let from_the_outset = |unit: &Unit| scenario.arrival_zone(unit.id).is_none();
        for zone in scenario.zones.iter().filter(|zone| zone.is_for(&side.id)) {
            let hexes = document.zone_hexes(zone);
            starts.push(match &zone.role {
                Role::Deployment | Role::Entry => start(Some(zone), hexes, &from_the_outset),
                Role::Reinforcement { units, .. } => {
                    start(Some(zone), hexes, &|unit| units.contains(&unit.id))
                }
                Role::Objective | Role::Sector => continue,
            });
        }
        let hides = scenario.markers.iter().any(|set| set.side == side.id);
        if !hides && starting_zones(document, &side.id).next().is_none() {
            starts.push(start(None, positions(document, side), &from_the_outset));
        }
    }
    starts.retain(|start| !start.hexes.is_empty() && !start.units.is_empty());
    starts.sort_by_key(|start| start.zone.and_then(Zone::arrival).is_some());
    starts
}

impl Start<'_> {
    /// Each way in which its units can move, with the points a turn of the fastest who do.
    /// A leader makes no contact and takes no objective alone.
    fn paces(&self, document: &Document) -> Vec<(Mover, u8)> {
        let points = |unit: &Unit, rides: bool| match unit.person() {
            Some(person) if rides => Some(person.mounted?.healthy.movement),
            Some(person) => Some(person.healthy.movement),
            None => Some(unit.profile(&document.rules).filter(|_| !rides)?.movement),
        };
        let mut paces = Vec::new();
        for rides in [false, true] {
            for group in group_by_mover(document, self.side, self.units.iter().copied(), |_| rides)
            {
                let all = group.units.iter().filter_map(|unit| points(unit, rides));
                paces.extend(all.max().map(|fastest| (group.mover, fastest)));
            }
        }
        paces
    }

    pub fn name(&self) -> Message {
        match self.zone {
            Some(zone) => msg!("march-start", side = &self.side.name, zone = &zone.name),
            None => msg!("march-start-placed", side = &self.side.name),
        }
    }
}

impl Battlefield {
    pub fn march(&self, start: &Start) -> March {
        let (document, side) = (self.map().document(), start.side);
        let arrival = start.zone.and_then(Zone::arrival);
        // Those who are there from the set-up can be in touch before they move.
        let earliest = match arrival {
            None => 0,
            Some(Arrival::Turn(turn)) => u32::from(*turn).max(1),
            Some(Arrival::Table(_) | Arrival::Event(_)) => 1,
        };
        let mut turns = BTreeMap::new();
        for (mover, points) in start.paces(document) {
            for (hex, turn) in self.turns(&start.hexes, points.into(), &mover) {
                let turn = if turn == 0 {
                    0
                } else {
                    turn + earliest.saturating_sub(1)
                };
                let soonest = turns.entry(hex).or_insert(turn);
                *soonest = turn.min(*soonest);
            }
        }
        let in_touch = self.contact_hexes(&side.id);
        let first = |hexes: &mut dyn Iterator<Item = Hex>| {
            hexes
                .filter_map(|hex| Some((earliest.max(*turns.get(&hex)?), hex)))
                .min()
        };
        let objective = |zone: &Zone| {
            (
                zone.name.clone(),
                first(&mut document.zone_hexes(zone).into_iter()),
            )
        };
        March {
            start: start.name(),
            is_from_arrival: matches!(arrival, Some(Arrival::Table(_) | Arrival::Event(_))),
            contact: first(&mut self.hexes().filter(|&hex| in_touch.contains(hex))),
            objectives: document
                .scenario
                .objectives(&side.id)
                .map(objective)
                .collect(),
            turns,
        }
    }

    /// Where a side is in touch with an enemy's units, markers, sentries or deployment zones.
    fn contact_hexes(&self, side: &SideId) -> FrameSet {
        let document = self.map().document();
        let scenario = &document.scenario;
        let mut held = Vec::new();
        for enemy in scenario.sides.iter().filter(|other| other.id != *side) {
            let placed = positions(document, enemy);
            let zones = starting_zones(document, &enemy.id);
            let zones = zones.filter(|zone| zone.role == Role::Deployment && placed.is_empty());
            held.extend(zones.flat_map(|zone| document.zone_hexes(zone)));
            held.extend(placed);
        }
        let patrols = scenario
            .patrols
            .iter()
            .filter(|patrol| patrol.side != *side);
        held.extend(patrols.flat_map(|patrol| document.hexes_of(&patrol.path)));
        let mover = Mover::default();
        let spots = held.iter().flat_map(|&hex| self.spots(hex, &mover));
        let beside = spots
            .flat_map(|spot| self.steps(spot, &mover))
            .map(|step| step.to.hex);
        let sets = scenario
            .markers
            .iter()
            .filter(|set| set.side != *side && set.reveal > 1);
        let mut hexes = FrameSet::of(self.map().frame(), beside);
        for set in sets {
            for marker in document.hexes_of(&set.places) {
                hexes.change_within(marker, set.reveal, |in_touch| *in_touch = true);
            }
        }
        hexes
    }
}
