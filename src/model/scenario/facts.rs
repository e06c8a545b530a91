//! Secret facts: what is so, although the map and the rosters do not show it.

use std::collections::BTreeSet;

use super::{Deed, DeedTask, Face, Goal, Patrol, Role, Scenario, SideId, UnitId, Zone};
use crate::lang::{Message, Text, msg};
use crate::model::{Document, Place, Viewer};

#[derive(Clone, Debug, PartialEq)]
pub struct Secret {
    pub fact: Fact,
    /// The side that knows of it, besides the master. A traitor serves that side.
    pub known_to: Option<SideId>,
    /// What happens when it comes out.
    pub note: Text,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Fact {
    /// It is in no roster but that of those who know.
    UnknownUnit(UnitId),
    Traitor(UnitId),
    Trap {
        name: Text,
        at: Option<Place>,
    },
    /// The hex that has the door, and the one that it opens on.
    HiddenDoor(Option<[Place; 2]>),
}

impl Secret {
    /// What it is; and for the master, who else knows.
    pub fn words(&self, document: &Document, reader: &Viewer) -> Message {
        let (scenario, fact) = (&document.scenario, &self.fact);
        let own = fact.unit().and_then(|id| scenario.unit(id));
        let own = &own.map(|(side, _)| side.name.clone()).unwrap_or_default();
        let keeper = self.known_to.as_ref().and_then(|id| scenario.side(id));
        let label = |index: usize| match fact.hexes(document).get(index) {
            Some(&hex) => document.frame().label(hex),
            None => "…".to_owned(),
        };
        let what = match (fact, keeper) {
            (Fact::UnknownUnit(_), _) => msg!("booklet-unknown-unit", side = own),
            (Fact::Traitor(_), None) => msg!("booklet-traitor", side = own),
            (Fact::Traitor(_), Some(served)) => {
                msg!("booklet-traitor-serving", side = own, served = &served.name)
            }
            (Fact::Trap { .. }, _) => msg!("booklet-trap", at = label(0)),
            (Fact::HiddenDoor(_), _) => msg!("booklet-hidden-door", from = label(0), to = label(1)),
        };
        match keeper {
            _ if *reader != Viewer::Master => what,
            Some(side) => msg!("booklet-known-to", what, side = &side.name),
            None => msg!("booklet-known-to-master", what),
        }
    }
}

impl Fact {
    pub fn code(&self) -> &'static str {
        match self {
            Fact::UnknownUnit(_) => "unknown-unit",
            Fact::Traitor(_) => "traitor",
            Fact::Trap { .. } => "trap",
            Fact::HiddenDoor(_) => "hidden-door",
        }
    }

    pub fn kind(&self) -> Message {
        match self {
            Fact::UnknownUnit(_) => msg!("fact-unknown-unit"),
            Fact::Traitor(_) => msg!("fact-traitor"),
            Fact::Trap { .. } => msg!("fact-trap"),
            Fact::HiddenDoor(_) => msg!("fact-hidden-door"),
        }
    }

    pub fn name(&self, scenario: &Scenario) -> Text {
        match (self, self.unit().and_then(|id| scenario.unit(id))) {
            (_, Some((_, unit))) => unit.name.clone(),
            (Fact::Trap { name, .. }, _) if !name.is_empty() => name.clone(),
            _ => self.kind().to_text(),
        }
    }

    /// Whether it can be said of that unit: equipment betrays nobody.
    pub fn suits(&self, unit: &super::Unit) -> bool {
        !(matches!(self, Fact::Traitor(_)) && unit.is_equipment())
    }

    pub fn unit(&self) -> Option<UnitId> {
        match *self {
            Fact::UnknownUnit(unit) | Fact::Traitor(unit) => Some(unit),
            Fact::Trap { .. } | Fact::HiddenDoor(_) => None,
        }
    }

    pub(super) fn unit_mut(&mut self) -> Option<&mut UnitId> {
        match self {
            Fact::UnknownUnit(unit) | Fact::Traitor(unit) => Some(unit),
            Fact::Trap { .. } | Fact::HiddenDoor(_) => None,
        }
    }

    /// Of a trap, or the two of a door.
    pub fn places(&self) -> &[Place] {
        match self {
            Fact::Trap { at, .. } => at.as_slice(),
            Fact::HiddenDoor(Some(places)) => places,
            _ => &[],
        }
    }

    /// Where it lies, or where its unit starts.
    pub fn hexes(&self, document: &Document) -> Vec<crate::hex::Hex> {
        match self.unit().and_then(|id| document.scenario.unit(id)) {
            Some((_, unit)) => document.unit_hexes(unit),
            None => document.hexes_of(self.places()),
        }
    }

    pub(super) fn remap(&mut self, moved: impl Fn(Place) -> Option<Place>) {
        match self {
            Fact::Trap { at, .. } => *at = at.and_then(moved),
            Fact::HiddenDoor(at) => *at = at.and_then(|[a, b]| Some([moved(a)?, moved(b)?])),
            Fact::UnknownUnit(_) | Fact::Traitor(_) => {}
        }
    }

    /// Whether to read the goal would be to learn of this.
    fn is_betrayed_by(&self, deed: &Deed) -> bool {
        match (self, &deed.task) {
            (Fact::UnknownUnit(unit), task) => task.unit() == Some(*unit),
            (Fact::HiddenDoor(Some([door, _])), DeedTask::Breach(Some(gate))) => door == gate,
            _ => false,
        }
    }
}

impl Scenario {
    pub fn unknown_units(&self) -> BTreeSet<UnitId> {
        unknown_units(&self.secrets)
    }

    /// What a unit's figure follows from: its id as the most ignorant of its readers has it. So it is
    /// the same in every view, and tells nothing of who is missing.
    pub fn figure_number(&self, id: UnitId) -> u32 {
        /// Keeps an unknown unit from being the twin of the one that takes its place.
        const APART: u32 = 1000;
        let unknown = self.unknown_units();
        let mut secrets = self.secrets.iter();
        let Some(own) = secrets.find(|it| it.fact == Fact::UnknownUnit(id)) else {
            return id.closing_up(&unknown).0;
        };
        let is_displaced = (self.units()).any(|(_, it)| it.id > id && !unknown.contains(&it.id));
        let unseen = self.units_unknown_to(|keeper| keeper == own.known_to.as_ref());
        id.closing_up(&unseen).0 + if is_displaced { APART } else { 0 }
    }

    pub(in crate::model) fn units_unknown_to(
        &self,
        knows: impl Fn(Option<&SideId>) -> bool,
    ) -> BTreeSet<UnitId> {
        let told = (self.secrets.iter()).filter(|it| knows(it.known_to.as_ref()));
        &self.unknown_units() - &unknown_units(told)
    }

    /// Whether it is kept out of the public booklet, by choice or for what it names.
    pub fn is_secret(&self, deed: &Deed) -> bool {
        deed.secret || self.secrets.iter().any(|it| it.fact.is_betrayed_by(deed))
    }

    /// By choice, or because only unknown units arrive by it.
    pub fn is_secret_zone(&self, zone: &Zone) -> bool {
        let Role::Reinforcement { units, .. } = &zone.role else {
            return zone.secret;
        };
        let unknown = self.unknown_units();
        zone.secret || (!units.is_empty() && units.iter().all(|unit| unknown.contains(unit)))
    }

    /// By choice, or because an unknown unit walks it.
    pub fn is_secret_patrol(&self, patrol: &Patrol) -> bool {
        patrol.secret || (patrol.sentry).is_some_and(|unit| self.unknown_units().contains(&unit))
    }

    /// Takes out the facts that the reader does not know, and all that would give them away.
    pub(super) fn forget_facts(&mut self, knows: impl Fn(Option<&SideId>) -> bool) {
        let gone = self.units_unknown_to(&knows);
        let all = std::mem::take(&mut self.secrets).into_iter();
        let (known, mut forgotten): (Vec<_>, Vec<_>) =
            all.partition(|secret| knows(secret.known_to.as_ref()));
        // Two sides may each be told of one thing.
        forgotten.retain(|secret| known.iter().all(|told| told.fact != secret.fact));
        let is_gone = |unit: Option<UnitId>| unit.is_some_and(|unit| gone.contains(&unit));
        self.secrets = known;
        self.secrets.retain(|secret| !is_gone(secret.fact.unit()));
        self.goals.retain(|goal| match goal {
            Goal::Deed(deed) => {
                (!deed.secret || knows(Some(&deed.side)))
                    && !forgotten.iter().any(|it| it.fact.is_betrayed_by(deed))
            }
            Goal::Hold { .. } | Goal::Points { .. } => true,
        });
        if gone.is_empty() {
            return;
        }
        for side in &mut self.sides {
            let profiles = |side: &super::Side| -> BTreeSet<_> {
                (side.forces().iter().map(|force| force.profile.clone())).collect()
            };
            let before = profiles(side);
            side.units.retain(|unit| !gone.contains(&unit.id));
            let after = profiles(side);
            (side.splits).retain(|it| after.contains(&it.profile) || !before.contains(&it.profile));
        }
        self.patrols.retain(|patrol| !is_gone(patrol.sentry));
        self.zones.retain_mut(|zone| match &mut zone.role {
            Role::Reinforcement { units, .. } if !units.is_empty() => {
                units.retain(|unit| !gone.contains(unit));
                !units.is_empty()
            }
            _ => true,
        });
        for set in &mut self.markers {
            let faces = set.faces_mut();
            (faces.filter(|face| is_gone(face.unit()))).for_each(|face| *face = Face::Decoy);
            set.pool.sort();
        }
        // A gap in the ids would tell that somebody is missing.
        self.renumber(|id| id.closing_up(&gone));
    }
}

fn unknown_units<'a>(secrets: impl IntoIterator<Item = &'a Secret>) -> BTreeSet<UnitId> {
    let facts = secrets.into_iter().map(|secret| &secret.fact);
    let unknown = facts.filter(|fact| matches!(fact, Fact::UnknownUnit(_)));
    unknown.filter_map(Fact::unit).collect()
}
