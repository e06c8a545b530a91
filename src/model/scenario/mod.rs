//! A scenario: who fights, where, under which rules and for what.
//!
//! It is all data, so that checks, odds and the kit need know no scenario by name. Positions are
//! [`Place`]s, which move with their board; `Document::hex_of` puts one on the map.

mod briefing;
mod campaign;
mod deed;
mod dice;
mod equipment;
mod facts;
mod limits;
mod looks;
mod markers;
mod person;
mod secrets;
mod side;
mod unit;
mod victory;
mod visibility;
mod worth;
mod zone;

use std::collections::BTreeSet;
use std::sync::Arc;

pub use briefing::{Briefing, SpecialRule, Token};
pub use campaign::{Campaign, Casualty, Fate, PlayedGame, Sequel, same_name};
pub use deed::{Deed, DeedTask, Grade};
pub use dice::{ActivationStep, DiceTable, Grid, GridRow, Loot, Outcome, Roll, TableId};
pub use equipment::Emplacement;
pub use facts::{Fact, Secret};
pub use looks::Looks;
pub use markers::{Deal, Face, Marker, MarkerSet};
pub use person::{Field, Person, Shape, Value};
pub use side::{Force, Side, SideId, Split};
pub use unit::{Position, Unit, UnitId, UnitKind};
pub use victory::{Award, Barrier, Feat, Goal};
pub use visibility::{Gloom, SightLimit};
pub use zone::{Arrival, Concealed, Patrol, Role, Zone};

use super::{Document, Place, Seed, fields};
use crate::hex::Hex;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Scenario {
    pub sides: Vec<Side>,
    /// The player's side, when the rules play the others.
    pub solo: Option<SideId>,
    pub zones: Vec<Zone>,
    pub patrols: Vec<Patrol>,
    pub markers: Vec<MarkerSet>,
    pub concealed: Vec<Concealed>,
    pub secrets: Vec<Secret>,
    pub campaign: Option<Campaign>,
    pub sight_limits: Vec<SightLimit>,
    pub briefing: Briefing,
    pub goals: Vec<Goal>,
    pub barriers: Vec<Barrier>,
    pub tables: Vec<DiceTable>,
    pub tokens: Vec<Token>,
}

impl Scenario {
    /// A document that is only a map has an empty scenario.
    pub fn is_empty(&self) -> bool {
        *self == Scenario::default()
    }

    pub fn side(&self, id: &SideId) -> Option<&Side> {
        self.sides.iter().find(|side| side.id == *id)
    }

    pub fn side_mut(&mut self, id: &SideId) -> Option<&mut Side> {
        self.sides.iter_mut().find(|side| side.id == *id)
    }

    /// `None` for a zone of every side.
    pub fn side_of(&self, zone: &Zone) -> Option<&Side> {
        self.side(zone.side.as_ref()?)
    }

    pub fn marker_sets<'a>(&'a self, side: &'a SideId) -> impl Iterator<Item = &'a MarkerSet> {
        self.markers.iter().filter(move |set| set.side == *side)
    }

    /// The side that the `solo` view is for: the one named, or else the first that faces markers
    /// and has none.
    pub fn solo_side(&self) -> Option<&Side> {
        if let Some(id) = &self.solo {
            return self.side(id);
        }
        let hides = |side: &Side| self.markers.iter().any(|set| set.side == side.id);
        let seeker = self.sides.iter().find(|side| !hides(side));
        seeker.filter(|_| !self.markers.is_empty())
    }

    /// The sides in the order in which they deploy.
    pub fn deployment_order(&self) -> Vec<&Side> {
        let mut sides: Vec<_> = self.sides.iter().collect();
        sides.sort_by_key(|side| side.deploys);
        sides
    }

    /// The names of the pictures that its texts call for.
    pub fn pictures_shown(&self) -> BTreeSet<String> {
        briefing::pictures_in(self.prose())
    }

    pub fn units(&self) -> impl Iterator<Item = (&Side, &Unit)> {
        let sides = self.sides.iter();
        sides.flat_map(|side| side.units.iter().map(move |unit| (side, &**unit)))
    }

    pub fn unit(&self, id: UnitId) -> Option<(&Side, &Unit)> {
        self.units().find(|(_, unit)| unit.id == id)
    }

    pub fn unit_mut(&mut self, id: UnitId) -> Option<&mut Unit> {
        let mut units = self.sides.iter_mut().flat_map(|side| &mut side.units);
        units.find(|unit| unit.id == id).map(Arc::make_mut)
    }

    /// It and all that follow are free.
    pub fn free_unit_id(&self) -> UnitId {
        let highest = self.units().map(|(_, unit)| unit.id.0).max();
        UnitId(highest.unwrap_or(0).saturating_add(1))
    }

    /// Changes every unit's id, and every mention of it. The ids must keep their order.
    pub fn renumber(&mut self, new: impl Fn(UnitId) -> UnitId) {
        fields!(self => Scenario: sides, zones, patrols, markers, secrets, goals;
            public: solo, concealed, campaign, sight_limits, briefing, barriers, tables, tokens);
        for unit in sides.iter_mut().flat_map(|side| &mut side.units) {
            if new(unit.id) != unit.id {
                Arc::make_mut(unit).id = new(unit.id);
            }
        }
        let arrivals = zones.iter_mut().filter_map(|zone| match &mut zone.role {
            Role::Reinforcement { units, .. } => Some(units),
            _ => None,
        });
        let named = goals.iter_mut().filter_map(|goal| match goal {
            Goal::Deed(deed) => deed.task.unit_mut(),
            Goal::Hold { .. } | Goal::Points { .. } => None,
        });
        let faces = markers.iter_mut().flat_map(MarkerSet::faces_mut);
        (arrivals.flatten().chain(named))
            .chain(patrols.iter_mut().flat_map(|patrol| &mut patrol.sentry))
            .chain(faces.filter_map(Face::unit_mut))
            .chain(secrets.iter_mut().filter_map(|it| it.fact.unit_mut()))
            .for_each(|id| *id = new(*id));
    }

    /// The reinforcement zone by which a unit arrives.
    pub fn arrival_zone(&self, id: UnitId) -> Option<&Zone> {
        self.zones.iter().find(|zone| zone.arrivals().contains(&id))
    }

    /// Whether a face of some pool stands for the unit.
    pub fn is_under_marker(&self, id: UnitId) -> bool {
        let mut faces = self.markers.iter().flat_map(|set| &set.pool);
        faces.any(|face| face.unit() == Some(id))
    }

    /// Neither on the map, nor a reinforcement, nor under a marker.
    pub fn is_in_reserve(&self, unit: &Unit) -> bool {
        unit.at.is_none() && self.arrival_zone(unit.id).is_none() && !self.is_under_marker(unit.id)
    }

    /// The objectives and sectors that count for a side.
    pub fn objectives<'a>(&'a self, side: &'a SideId) -> impl Iterator<Item = &'a Zone> {
        let zones = self.zones.iter().filter(|zone| zone.is_for(side));
        zones.filter(|zone| matches!(zone.role, Role::Objective | Role::Sector))
    }

    pub fn deeds(&self) -> impl Iterator<Item = &Deed> {
        self.goals.iter().filter_map(|goal| match goal {
            Goal::Deed(deed) => Some(deed),
            Goal::Hold { .. } | Goal::Points { .. } => None,
        })
    }

    /// Deals every set of markers again.
    pub fn deal(&mut self, seed: Seed) {
        for set in &mut self.markers {
            set.deal = Deal::Seeded(seed);
        }
    }

    /// Moves every place, and drops those that get `None`: for cropping, and for moving or
    /// removing a board. A unit that loses a hex goes into reserve.
    pub fn remap(&mut self, moved: impl Fn(Place) -> Option<Place>) {
        for unit in self.sides.iter_mut().flat_map(|side| &mut side.units) {
            let at = unit.at.and_then(|at| at.remapped(&moved));
            if at != unit.at {
                Arc::make_mut(unit).at = at;
            }
        }
        for zone in &mut self.zones {
            zone.places = Arc::new(zone.places.iter().copied().filter_map(&moved).collect());
        }
        for patrol in &mut self.patrols {
            patrol.path = patrol.path.iter().copied().filter_map(&moved).collect();
        }
        for (stream, set) in self.markers.iter_mut().enumerate() {
            set.remap(stream, &moved);
        }
        for secret in &mut self.secrets {
            secret.fact.remap(&moved);
        }
        for goal in &mut self.goals {
            if let Goal::Deed(Deed {
                task: DeedTask::Breach(gate),
                ..
            }) = goal
            {
                *gate = gate.and_then(&moved);
            }
        }
        self.concealed.retain_mut(|concealed| {
            let place = moved(concealed.place);
            concealed.place = place.unwrap_or(concealed.place);
            place.is_some()
        });
    }
}

impl Document {
    pub fn scenario_mut(&mut self) -> &mut Scenario {
        Arc::make_mut(&mut self.scenario)
    }

    /// The hexes of the places that are on the map, in the order given.
    pub fn hexes_of<'a>(&self, places: impl IntoIterator<Item = &'a Place>) -> Vec<Hex> {
        let places = places.into_iter();
        places.filter_map(|&place| self.hex_of(place)).collect()
    }

    pub fn zone_hexes(&self, zone: &Zone) -> Vec<Hex> {
        self.hexes_in_order(&zone.places)
    }

    /// From the top down, each line from the left.
    pub fn hexes_in_order(&self, places: &BTreeSet<Place>) -> Vec<Hex> {
        let mut hexes = self.hexes_of(places);
        hexes.sort_by_key(self.reading_order());
        hexes.dedup();
        hexes
    }

    /// None in reserve, two for a rider, and its whole footprint for equipment.
    pub fn unit_hexes(&self, unit: &Unit) -> Vec<Hex> {
        let Some(emplacement) = self.emplacement(unit) else {
            return self.head_and_rear(unit);
        };
        let mut hexes = emplacement.hexes();
        hexes.retain(|&hex| self.contains(hex));
        hexes
    }

    /// The one or two hexes by which a unit is laid.
    pub fn head_and_rear(&self, unit: &Unit) -> Vec<Hex> {
        let places = unit.at.into_iter().flat_map(Position::places);
        places.filter_map(|place| self.hex_of(place)).collect()
    }

    /// Where a counter or a marker starts.
    pub fn piece_hexes(&self) -> BTreeSet<Hex> {
        let units = (self.scenario.units()).flat_map(|(_, unit)| self.unit_hexes(unit));
        let markers = self.scenario.markers.iter().flat_map(|set| &set.places);
        units.chain(self.hexes_of(markers)).collect()
    }

    /// The hexes of the objectives that are too small to hold a place name beside their own.
    pub fn small_objective_hexes(&self) -> BTreeSet<Hex> {
        let is_small = |zone: &&Zone| zone.role == Role::Objective && zone.places.len() <= 2;
        let zones = self.scenario.zones.iter().filter(is_small);
        zones
            .flat_map(|zone| self.hexes_of(&*zone.places))
            .collect()
    }

    /// A key that sorts hexes from the top down, each line from the left.
    fn reading_order(&self) -> impl Fn(&Hex) -> (i32, i32) + use<> {
        let orientation = self.frame().orientation;
        move |&hex| orientation.reading_order(hex)
    }
}
