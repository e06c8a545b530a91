//! Stored goals of a skirmish.

use serde::{Deserialize, Serialize};

use super::context::Context;
use crate::format::conversions::stored_enum;
use crate::lang::Result;
use crate::model::Document;
use crate::model::scenario::{DeedTask, Grade};
use crate::rules::is_default;

stored_enum!(StoredGrade for Grade { Marginal, Substantial, Decisive });

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum StoredTask {
    Kill(u32),
    Capture(u32),
    Protect(u32),
    CarryOff {
        thing: u32,
        #[serde(default, skip_serializing_if = "is_default")]
        by: Option<String>,
    },
    Escape {
        unit: u32,
        #[serde(default, skip_serializing_if = "is_default")]
        by: Option<String>,
    },
    Leave {
        count: u16,
        #[serde(default, skip_serializing_if = "is_default")]
        by: Option<String>,
    },
    HoldOut {
        turn: u16,
    },
    Breach {
        #[serde(default, skip_serializing_if = "is_default")]
        at: Option<String>,
    },
}

impl StoredTask {
    pub fn new(task: DeedTask, document: &Document) -> StoredTask {
        match task {
            DeedTask::Kill(unit) => StoredTask::Kill(unit.0),
            DeedTask::Capture(unit) => StoredTask::Capture(unit.0),
            DeedTask::Protect(unit) => StoredTask::Protect(unit.0),
            DeedTask::CarryOff { thing, by } => StoredTask::CarryOff { thing: thing.0, by },
            DeedTask::Escape { unit, by } => StoredTask::Escape { unit: unit.0, by },
            DeedTask::Leave { count, by } => StoredTask::Leave { count, by },
            DeedTask::HoldOut { turn } => StoredTask::HoldOut { turn },
            DeedTask::Breach(gate) => StoredTask::Breach {
                at: gate.and_then(|gate| Some(document.frame().label(document.hex_of(gate)?))),
            },
        }
    }

    pub fn read(self, context: &Context) -> Result<DeedTask> {
        Ok(match self {
            StoredTask::Kill(id) => DeedTask::Kill(context.unit(id, "Kill(")?),
            StoredTask::Capture(id) => DeedTask::Capture(context.unit(id, "Capture(")?),
            StoredTask::Protect(id) => DeedTask::Protect(context.unit(id, "Protect(")?),
            StoredTask::CarryOff { thing, by } => DeedTask::CarryOff {
                thing: context.unit(thing, "CarryOff(")?,
                by,
            },
            StoredTask::Escape { unit, by } => DeedTask::Escape {
                unit: context.unit(unit, "Escape(")?,
                by,
            },
            StoredTask::Leave { count, by } => DeedTask::Leave { count, by },
            StoredTask::HoldOut { turn } => DeedTask::HoldOut { turn },
            StoredTask::Breach { at } => {
                DeedTask::Breach(at.map(|at| context.place(&at)).transpose()?)
            }
        })
    }
}
