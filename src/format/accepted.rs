//! The stored form of the findings that a document accepts.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::source::Source;
use crate::lang::Result;
use crate::model::{Accepted, Document};
use crate::rules::is_default;

#[derive(Serialize, Deserialize)]
#[serde(rename = "Accepted", deny_unknown_fields)]
pub struct StoredAccepted {
    code: String,
    #[serde(default, skip_serializing_if = "is_default")]
    of: String,
    /// The labels of the whole map.
    #[serde(default, skip_serializing_if = "is_default")]
    at: String,
}

/// One whose hexes have left the map has lapsed, and is left out.
pub fn write(document: &Document) -> Vec<StoredAccepted> {
    let frame = document.frame();
    let store = |accepted: &Accepted| {
        let labels =
            (accepted.places.iter()).map(|&place| Some(frame.label(document.hex_of(place)?)));
        Some(StoredAccepted {
            code: accepted.code.clone(),
            of: accepted.subject.clone(),
            at: labels.collect::<Option<Vec<_>>>()?.join(" "),
        })
    };
    document.accepted.iter().filter_map(store).collect()
}

pub fn read(
    stored: Vec<StoredAccepted>,
    source: Source,
    document: &Document,
) -> Result<BTreeSet<Accepted>> {
    let restore = |stored: StoredAccepted| {
        let hexes = stored
            .at
            .split_whitespace()
            .map(|label| document.hex_labelled(label));
        let hexes = hexes.collect::<Result<Vec<_>>>();
        let hexes = hexes.map_err(|problem| source.blame(&stored.code, problem))?;
        Ok(Accepted {
            places: hexes
                .into_iter()
                .filter_map(|hex| document.place(hex))
                .collect(),
            code: stored.code,
            subject: stored.of,
        })
    };
    stored.into_iter().map(restore).collect()
}
