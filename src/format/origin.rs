//! What a generated board was asked to be, as stored.

use serde::{Deserialize, Serialize};

use super::conversions::{convert, stored_enum};
use super::reader::{LabelReader, labels};
use crate::hex::{Doubled, Edge, Frame};
use crate::lang::{Result, Text};
use crate::model::origin::{
    BoardKind, BoardRequest, Climate, Joins, Landmark, Origin, Relief, SeamCrossing, Stage,
    StageRoll, Woods,
};
use crate::model::{Caption, Seed, limits};
use crate::rules::is_default;

/// Its labels are those of the board before any crop.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StoredOrigin {
    request: StoredRequest,
    seed: u64,
    /// The first and the last centre, in doubled steps.
    corners: [(i32, i32); 2],
    rolls: [StoredRoll; Stage::ALL.len()],
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    joined: Vec<StoredEdge>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    crossings: Vec<(String, StoredCrossing)>,
    name: Text,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    captions: Vec<(String, Text, bool)>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredRequest {
    kind: StoredBoardKind,
    #[serde(default, skip_serializing_if = "is_default")]
    size: Option<(u16, u16)>,
    #[serde(default, skip_serializing_if = "is_default")]
    relief: Option<StoredRelief>,
    #[serde(default, skip_serializing_if = "is_default")]
    woods: Option<StoredWoods>,
    climate: StoredClimate,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    landmarks: Vec<(StoredLandmark, bool)>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredRoll {
    number: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    spared: String,
}

stored_enum!(StoredBoardKind for BoardKind { Countryside, Village, Motte, Castle, Town, Cave, Battlefield });
stored_enum!(StoredRelief for Relief { Flat, Rolling, Rugged });
stored_enum!(StoredWoods for Woods { Bare, Groves, Wooded, Forest });
stored_enum!(StoredClimate for Climate { Temperate, Arid, Winter });
stored_enum!(StoredLandmark for Landmark {
    River, Coast, Lake, Marsh, Hill, Mill, Church, Palisade, Moat, Chasm, Railway, Trenches
});
stored_enum!(StoredEdge for Edge { Top, Right, Bottom, Left });
stored_enum!(StoredCrossing for SeamCrossing { Road, Railway, Water, Sea });

impl StoredOrigin {
    pub fn new(origin: &Origin) -> StoredOrigin {
        let label = |hex| origin.frame.label(hex);
        let roll = |roll: &StageRoll| {
            convert!(roll, StageRoll { number; spared }
                => StoredRoll { spared: labels(origin.frame, spared.iter().copied()) })
        };
        let caption =
            |Caption { hex, text, private }: &Caption| (label(*hex), text.clone(), *private);
        let store_request = |request: &BoardRequest| {
            convert!(request, BoardRequest { size; kind, relief, woods, climate, landmarks }
            => StoredRequest {
                kind: (*kind).into(),
                relief: relief.map(Into::into),
                woods: woods.map(Into::into),
                climate: (*climate).into(),
                landmarks: landmarks.iter().map(|(&it, &wanted)| (it.into(), wanted)).collect(),
            })
        };
        let Origin {
            request,
            seed,
            frame,
            rolls,
            joins: Joins { edges, crossings },
            name,
            captions,
        } = origin;
        StoredOrigin {
            request: store_request(request),
            seed: seed.0,
            corners: [frame.min, frame.max].map(|at| (at.x, at.y)),
            rolls: rolls.each_ref().map(roll),
            joined: edges.iter().map(|&edge| edge.into()).collect(),
            crossings: crossings
                .iter()
                .map(|(&hex, &it)| (label(hex), it.into()))
                .collect(),
            name: name.clone(),
            captions: captions.iter().map(caption).collect(),
        }
    }

    pub fn read(self, reader: LabelReader) -> Result<Origin> {
        let [min, max] = self.corners.map(|(x, y)| Doubled::new(x, y));
        let frame = limits::frame(Frame {
            min,
            max,
            ..reader.frame
        });
        let frame = frame.map_err(|problem| reader.source.locate("corners:", problem))?;
        let reader = LabelReader { frame, ..reader };
        let mut rolls = <[StageRoll; Stage::ALL.len()]>::default();
        for (roll, StoredRoll { number, spared }) in rolls.iter_mut().zip(self.rolls) {
            *roll = StageRoll {
                number,
                spared: reader.hexes(&spared)?,
            };
        }
        let crossing = |(at, it): (String, StoredCrossing)| Ok((reader.hex(&at)?, it.into()));
        let caption = |(at, text, private): (String, Text, bool)| {
            Ok(Caption {
                hex: reader.hex(&at)?,
                text,
                private,
            })
        };
        Ok(Origin {
            request: convert!(self.request, StoredRequest { size; kind, relief, woods, climate, landmarks }
            => BoardRequest {
                kind: kind.into(),
                relief: relief.map(Into::into),
                woods: woods.map(Into::into),
                climate: climate.into(),
                landmarks: landmarks.into_iter().map(|(it, wanted)| (it.into(), wanted)).collect(),
            }),
            seed: Seed(self.seed),
            frame,
            rolls,
            joins: Joins {
                edges: self.joined.into_iter().map(Into::into).collect(),
                crossings: self
                    .crossings
                    .into_iter()
                    .map(crossing)
                    .collect::<Result<_>>()?,
            },
            name: self.name,
            captions: self
                .captions
                .into_iter()
                .map(caption)
                .collect::<Result<_>>()?,
        })
    }
}
