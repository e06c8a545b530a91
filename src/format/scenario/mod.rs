//! The stored form of a scenario. Places are written as the labels of the whole map.

mod briefing;
mod context;
mod dice;
mod ground;
mod markers;
mod roster;
#[cfg(test)]
mod tests;
mod victory;

use serde::{Deserialize, Serialize};

use super::reader::Reader;
use crate::lang::Result;
use crate::model::Document;
use crate::model::scenario::{Scenario, SideId};
use briefing::{StoredBriefing, StoredToken};
use context::{Context, read_all};
use dice::StoredTable;
use ground::{StoredConcealed, StoredPatrol, StoredZone};
use markers::StoredMarkers;
use roster::StoredSide;
use victory::{StoredBarrier, StoredGoal};

#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct StoredScenario {
    #[serde(skip_serializing_if = "Option::is_none")]
    solo: Option<SideId>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[serde(deserialize_with = "super::long_list::sides")]
    sides: Vec<StoredSide>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    zones: Vec<StoredZone>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    patrols: Vec<StoredPatrol>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    markers: Vec<StoredMarkers>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    concealed: Vec<StoredConcealed>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    goals: Vec<StoredGoal>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    barriers: Vec<StoredBarrier>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    tables: Vec<StoredTable>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    tokens: Vec<StoredToken>,
    briefing: StoredBriefing,
}

impl StoredScenario {
    /// `None` for a document that is only a map.
    pub fn new(document: &Document) -> Option<StoredScenario> {
        let scenario = Some(&document.scenario).filter(|scenario| !scenario.is_empty())?;
        let side = |side| StoredSide::new(side, document);
        let zone = |zone| StoredZone::new(zone, document);
        let patrol = |patrol| StoredPatrol::new(patrol, document);
        let markers = |set| StoredMarkers::new(set, document);
        let concealed = |concealed| StoredConcealed::new(concealed, document);
        Some(StoredScenario {
            solo: scenario.solo.clone(),
            sides: scenario.sides.iter().map(side).collect(),
            zones: scenario.zones.iter().map(zone).collect(),
            patrols: scenario.patrols.iter().map(patrol).collect(),
            markers: scenario.markers.iter().map(markers).collect(),
            concealed: scenario.concealed.iter().filter_map(concealed).collect(),
            goals: scenario.goals.iter().map(StoredGoal::new).collect(),
            barriers: scenario.barriers.iter().map(StoredBarrier::new).collect(),
            tables: scenario.tables.iter().map(StoredTable::new).collect(),
            tokens: scenario.tokens.iter().map(StoredToken::new).collect(),
            briefing: StoredBriefing::new(&scenario.briefing),
        })
    }

    /// `document` has its boards already.
    pub fn read(self, reader: Reader, document: &Document) -> Result<Scenario> {
        let mut context = Context::new(reader, document);
        let sides = roster::read(self.sides, &mut context)?;
        let tables = read_all(self.tables, |table| table.read(&mut context))?;
        let context = &context;
        let scenario = Scenario {
            sides,
            tables,
            solo: context.any_side(self.solo)?,
            zones: read_all(self.zones, |zone| zone.read(context))?,
            patrols: read_all(self.patrols, |patrol| patrol.read(context))?,
            markers: read_all(self.markers, |set| set.read(context))?,
            concealed: read_all(self.concealed, |concealed| concealed.read(context))?,
            goals: read_all(self.goals, |goal| goal.read(context))?,
            barriers: read_all(self.barriers, |barrier| barrier.read(context))?,
            tokens: read_all(self.tokens, |token| token.read(context))?,
            briefing: self.briefing.read(),
        };
        let within_limits = scenario.check_limits();
        within_limits.map_err(|problem| context.blame("scenario:", problem))?;
        Ok(scenario)
    }
}
