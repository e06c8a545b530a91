//! What a scenario marks on the ground: zones, patrol paths and concealed terrain.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::{SideId, TableId, UnitId};
use crate::lang::{Message, Text, msg};
use crate::model::Place;
use crate::rules::TerrainRef;

#[derive(Clone, Debug, PartialEq)]
pub struct Zone {
    pub name: Text,
    /// `None` for a zone of every side.
    pub side: Option<SideId>,
    pub role: Role,
    pub places: Arc<BTreeSet<Place>>,
    /// Known only to its side; or only to the master, if it has none.
    pub secret: bool,
    /// How many arrived by it before an import removed some, until that is made good.
    pub planned: Option<u16>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Role {
    Deployment,
    /// The side comes on here at the start. With several, its player chooses one.
    Entry,
    /// These units come on here later.
    Reinforcement {
        units: Vec<UnitId>,
        arrival: Arrival,
    },
    Objective,
    /// One part of a larger objective.
    Sector,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Arrival {
    Turn(u16),
    /// When this dice table says so.
    Table(TableId),
    /// When what these words describe happens.
    Event(Text),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Patrol {
    pub name: Text,
    pub side: SideId,
    /// Who walks it.
    pub sentry: Option<UnitId>,
    /// Each hex in turn. A sentry who stands still has one.
    pub path: Vec<Place>,
    /// The last hex leads on to the first; otherwise he walks back.
    pub closed: bool,
    /// How far he notices an enemy, in hexes.
    pub sight: u8,
    /// Known only to its side.
    pub secret: bool,
}

/// Terrain that lies unseen in a hex. The board holds what players see, and the map of a view
/// that knows better has this painted on it.
#[derive(Clone, Debug, PartialEq)]
pub struct Concealed {
    pub place: Place,
    pub terrain: TerrainRef,
    /// The side that knows of it, besides the master.
    pub known_to: Option<SideId>,
}

impl Zone {
    pub fn new(name: Text, side: Option<SideId>, role: Role) -> Zone {
        Zone {
            name,
            side,
            role,
            places: Arc::default(),
            secret: false,
            planned: None,
        }
    }

    /// Nobody, unless it is a reinforcement.
    pub fn arrivals(&self) -> &[UnitId] {
        match &self.role {
            Role::Reinforcement { units, .. } => units,
            _ => &[],
        }
    }

    /// When its units come, if they are reinforcements.
    pub fn arrival(&self) -> Option<&Arrival> {
        match &self.role {
            Role::Reinforcement { arrival, .. } => Some(arrival),
            _ => None,
        }
    }

    pub fn is_for(&self, side: &SideId) -> bool {
        self.side.as_ref().is_none_or(|own| own == side)
    }
}

impl Role {
    pub fn code(&self) -> &'static str {
        match self {
            Role::Deployment => "deployment",
            Role::Entry => "entry",
            Role::Reinforcement { .. } => "reinforcement",
            Role::Objective => "objective",
            Role::Sector => "sector",
        }
    }

    pub fn words(&self) -> Message {
        match self {
            Role::Deployment => msg!("role-deployment"),
            Role::Entry => msg!("role-entry"),
            Role::Reinforcement { .. } => msg!("role-reinforcement"),
            Role::Objective => msg!("role-objective"),
            Role::Sector => msg!("role-sector"),
        }
    }
}
