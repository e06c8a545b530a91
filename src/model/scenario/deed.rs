//! The goals of a skirmish, each worth a grade of victory.

use super::{SideId, UnitId};
use crate::lang::{Message, Text, msg, worded_enum};
use crate::model::{Document, Place};

#[derive(Clone, Debug, PartialEq)]
pub struct Deed {
    pub side: SideId,
    pub task: DeedTask,
    pub grade: Grade,
    /// Known only to its side.
    pub secret: bool,
}

worded_enum! {
    /// From the best down.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub enum Grade {
        Decisive = "decisive" => msg!("grade-decisive"),
        Substantial = "substantial" => msg!("grade-substantial"),
        Marginal = "marginal" => msg!("grade-marginal"),
    }
}

/// `by` is the name of an outer side of the map; with none, any will do.
#[derive(Clone, Debug, PartialEq)]
pub enum DeedTask {
    Kill(UnitId),
    Capture(UnitId),
    Protect(UnitId),
    /// A piece of equipment.
    CarryOff {
        thing: UnitId,
        by: Option<String>,
    },
    Escape {
        unit: UnitId,
        by: Option<String>,
    },
    Leave {
        count: u16,
        by: Option<String>,
    },
    HoldOut {
        turn: u16,
    },
    /// `None` until a gate is chosen, or once its hex has left the map.
    Breach(Option<Place>),
}

impl Deed {
    pub fn heading(side: &Text, secret: bool) -> Message {
        match secret {
            true => msg!("booklet-secret-goals", side),
            false => msg!("booklet-goals", side),
        }
    }
}

impl DeedTask {
    /// Whom it names.
    pub fn unit(&self) -> Option<UnitId> {
        self.clone().unit_mut().copied()
    }

    pub fn unit_mut(&mut self) -> Option<&mut UnitId> {
        match self {
            DeedTask::Kill(unit)
            | DeedTask::Capture(unit)
            | DeedTask::Protect(unit)
            | DeedTask::CarryOff { thing: unit, .. }
            | DeedTask::Escape { unit, .. } => Some(unit),
            DeedTask::Leave { .. } | DeedTask::HoldOut { .. } | DeedTask::Breach(_) => None,
        }
    }

    /// The way off the map, if it needs one.
    pub fn exit(&self) -> Option<Option<&str>> {
        match self {
            DeedTask::Escape { by, .. }
            | DeedTask::CarryOff { by, .. }
            | DeedTask::Leave { by, .. } => Some(by.as_deref()),
            _ => None,
        }
    }

    /// As an order to its side.
    pub fn words(&self, document: &Document) -> Message {
        let named = self.unit().and_then(|id| document.scenario.unit(id));
        let name = &named.map(|(_, unit)| unit.name.clone()).unwrap_or_default();
        let exit = match self.exit().flatten() {
            Some(name) => match document.outer_sides().iter().find(|side| side.name == name) {
                Some(side) => msg!("task-by-side", side = &document.name_sides(&[side])),
                None => {
                    let side = msg!("sides-listed", count = 1, first = "", last = name);
                    msg!("task-by-side", side)
                }
            },
            None => msg!("task-by-any-side"),
        };
        match self {
            DeedTask::Kill(_) => msg!("task-kill", name),
            DeedTask::Capture(_) => msg!("task-capture", name),
            DeedTask::Protect(_) => msg!("task-protect", name),
            DeedTask::CarryOff { .. } => msg!("task-carry-off", name, exit),
            DeedTask::Escape { .. } => msg!("task-escape", name, exit),
            DeedTask::Leave { count, .. } => msg!("task-leave", count = *count, exit),
            DeedTask::HoldOut { turn } => msg!("task-hold-out", turn = *turn),
            DeedTask::Breach(gate) => match gate.and_then(|gate| document.hex_of(gate)) {
                Some(hex) => msg!("task-breach", at = document.frame().label(hex)),
                None => msg!("task-kind-breach"),
            },
        }
    }
}
