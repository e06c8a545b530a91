//! One line of a roster: a person, a unit of stands, a leader or a piece of equipment.

use std::collections::BTreeSet;

use super::{Looks, Person};
use crate::lang::Text;
use crate::model::{ArtFile, Place};
use crate::rules::{EquipmentId, EquipmentType, Profile, ProfileId, Ruleset};
use crate::scene::Artwork;

/// Unique in its scenario, and never shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct UnitId(pub u32);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Unit {
    pub id: UnitId,
    pub name: Text,
    pub kind: UnitKind,
    /// `None` in reserve, under a marker, or left for its player to deploy.
    pub at: Option<Position>,
    /// Only its own side knows where it starts.
    pub hidden: bool,
    pub asleep: bool,
    pub looks: Looks,
    /// In place of the figure of its type.
    pub portrait: Option<ArtFile>,
    /// In place of what the formula makes it worth.
    pub points: Option<u16>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum UnitKind {
    Person(Person),
    Troops { profile: ProfileId, stands: u8 },
    Leader { bonus: u8 },
    Equipment(EquipmentId),
}

impl UnitKind {
    /// `None` if the rules have no such type.
    pub fn type_name<'a>(&self, rules: &'a Ruleset) -> Option<&'a Text> {
        let forces = &rules.forces;
        Some(match self {
            UnitKind::Person(person) => &forces.person_types.find(&person.type_id.0)?.name,
            UnitKind::Troops { profile, .. } => &forces.profiles.find(&profile.0)?.name,
            UnitKind::Leader { .. } => &forces.leaders.as_ref()?.name,
            UnitKind::Equipment(id) => &forces.equipment.find(&id.0)?.name,
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    pub place: Place,
    /// The hex of the horse's hindquarters, when a rider starts in the saddle. For equipment, the
    /// hex behind its head, which says how it is turned.
    pub rear: Option<Place>,
}

impl UnitId {
    /// Leaves room for as many more as a roster can have.
    pub const HIGHEST: UnitId = UnitId(1_000_000_000);

    /// What it would be, had those that are `gone` never been enlisted.
    pub(in crate::model) fn closing_up(self, gone: &BTreeSet<UnitId>) -> UnitId {
        UnitId(self.0 - gone.range(..self).count() as u32)
    }
}

impl Unit {
    /// A profile allows fewer, and more than that is a finding.
    pub const STANDS: std::ops::RangeInclusive<u8> = 1..=u8::MAX;
    /// The rules allow a leader as many as they have grades, and more than that is a finding.
    #[cfg_attr(not(feature = "gui"), expect(dead_code))]
    pub const BONUSES: std::ops::RangeInclusive<u8> = 1..=9;

    /// In reserve.
    pub fn new(id: UnitId, name: Text, kind: UnitKind) -> Unit {
        Unit {
            id,
            name,
            kind,
            at: None,
            hidden: false,
            asleep: false,
            looks: Looks::default(),
            portrait: None,
            points: None,
        }
    }

    /// Its portrait, if that can be read.
    pub fn own_picture(&self) -> Option<&Artwork> {
        self.portrait.as_ref()?.readable()
    }

    /// `None` for a person or a leader.
    pub fn stands(&self) -> Option<u8> {
        match self.kind {
            UnitKind::Troops { stands, .. } => Some(stands),
            _ => None,
        }
    }

    pub fn person(&self) -> Option<&Person> {
        match &self.kind {
            UnitKind::Person(person) => Some(person),
            _ => None,
        }
    }

    pub fn profile<'a>(&self, rules: &'a Ruleset) -> Option<&'a Profile> {
        match &self.kind {
            UnitKind::Troops { profile, .. } => rules.forces.profile(profile).ok(),
            _ => None,
        }
    }

    pub fn equipment<'a>(&self, rules: &'a Ruleset) -> Option<&'a EquipmentType> {
        match &self.kind {
            UnitKind::Equipment(id) => rules.forces.equipment.find(&id.0),
            _ => None,
        }
    }

    pub fn is_equipment(&self) -> bool {
        matches!(self.kind, UnitKind::Equipment(_))
    }

    /// Whether it is laid with a front and a back.
    pub fn turns(&self) -> bool {
        self.is_rider() || self.is_equipment()
    }

    pub fn is_leader(&self) -> bool {
        matches!(self.kind, UnitKind::Leader { .. })
    }

    pub fn is_rider(&self) -> bool {
        self.person().is_some_and(|person| person.mounted.is_some())
    }

    /// The dress of its type, or the name of its file in `assets/figures/`.
    pub fn figure<'a>(&self, rules: &'a Ruleset) -> &'a str {
        match &self.kind {
            UnitKind::Person(person) => {
                let kind = rules.forces.person_type(&person.type_id);
                kind.map_or("", |kind| &kind.figure)
            }
            UnitKind::Troops { .. } => self.profile(rules).map_or("", Profile::figure),
            UnitKind::Leader { .. } => "leader",
            UnitKind::Equipment(_) => self.equipment(rules).map_or("", |kind| &kind.figure),
        }
    }
}

impl Position {
    pub fn places(self) -> impl Iterator<Item = Place> {
        std::iter::once(self.place).chain(self.rear)
    }

    pub(super) fn remapped(self, moved: impl Fn(Place) -> Option<Place>) -> Option<Position> {
        let rear = match self.rear {
            Some(rear) => Some(moved(rear)?),
            None => None,
        };
        let place = moved(self.place)?;
        Some(Position { place, rear })
    }
}
