//! The stored terrain of a board: its picture, what a picture cannot say, and its buildings.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::building::{self, StoredBuilding};
use super::picture::{self, Key};
use super::reader::Reader;
use crate::hex::{Frame, HexMap};
use crate::lang::{Result, Text, msg};
use crate::model::{Cell, Layout, Level, OwnValues};
use crate::rules::{Advantage, Cost, Cover, Ruleset, TerrainClass, TerrainId, is_default};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StoredLayout {
    #[serde(default)]
    key: Key,
    picture: Vec<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    details: Vec<Detail>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    values: Vec<StoredValues>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    buildings: Vec<StoredBuilding>,
}

/// The facing, links or level that was chosen for one feature.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Detail {
    at: String,
    of: TerrainId,
    #[serde(default, skip_serializing_if = "is_default")]
    facing: Option<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    links: Option<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    level: Option<i8>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredValues {
    at: String,
    #[serde(default, skip_serializing_if = "is_default")]
    foot: Option<Cost>,
    #[serde(default, skip_serializing_if = "is_default")]
    mounted: Option<Cost>,
    #[serde(default, skip_serializing_if = "is_default")]
    cover: Option<Cover>,
    #[serde(default, skip_serializing_if = "is_default")]
    advantage: Option<Advantage>,
    #[serde(default, skip_serializing_if = "is_default")]
    class: Option<TerrainClass>,
    #[serde(default, skip_serializing_if = "is_default")]
    note: Text,
}

impl StoredLayout {
    pub fn new(layout: &Layout, frame: Frame, rules: &Ruleset) -> StoredLayout {
        let (key, picture) = picture::write(&layout.cells, frame, rules);
        let (mut details, mut values) = (Vec::new(), Vec::new());
        for (hex, cell) in frame
            .hexes()
            .filter_map(|hex| Some((hex, layout.cells.get(hex)?)))
        {
            let name = |dir| frame.orientation.dir_name(dir);
            for feature in &cell.features {
                if feature.facing.is_some() || feature.links.is_some() || feature.level.is_some() {
                    details.push(Detail {
                        at: frame.label(hex),
                        of: feature.terrain.id.clone(),
                        facing: feature.facing.map(|dir| name(dir).into()),
                        links: (feature.links)
                            .map(|l| l.iter().map(name).collect::<Vec<_>>().join(" ")),
                        level: feature.level.map(|level| level.get() as i8),
                    });
                }
            }
            values.extend(cell.own.as_ref().map(|own| StoredValues {
                at: frame.label(hex),
                foot: own.foot,
                mounted: own.mounted,
                cover: own.cover,
                advantage: own.advantage,
                class: own.class,
                note: own.note.clone(),
            }));
        }
        let buildings = layout.buildings.iter();
        StoredLayout {
            key,
            picture,
            details,
            values,
            buildings: buildings
                .map(|b| StoredBuilding::new(b, frame, rules))
                .collect(),
        }
    }

    pub fn read(self, reader: Reader) -> Result<Layout> {
        let mut cells = picture::read(&self.key, &self.picture, reader)?;
        for detail in self.details {
            change(&mut cells, &detail.at, reader, |cell| {
                detail.apply(cell, reader)
            })?;
        }
        for stored in self.values {
            change(&mut cells, &stored.at, reader, |cell| {
                cell.own = Some(Box::new(OwnValues {
                    foot: stored.foot,
                    mounted: stored.mounted,
                    cover: stored.cover,
                    advantage: stored.advantage,
                    class: stored.class,
                    note: stored.note,
                }));
                Ok(())
            })?;
        }
        Ok(Layout {
            cells,
            buildings: Arc::new(building::read(&self.buildings, reader)?),
        })
    }
}

fn change(
    cells: &mut HexMap<Cell>,
    label: &str,
    reader: Reader,
    change: impl FnOnce(&mut Cell) -> Result<()>,
) -> Result<()> {
    let hex = reader.hex(label)?;
    let off_board = || {
        reader
            .source
            .blame(label, msg!("file-bad-label", label = label))
    };
    let mut cell = cells.get(hex).ok_or_else(off_board)?.clone();
    change(&mut cell)?;
    cells.set(hex, Some(cell));
    Ok(())
}

impl Detail {
    fn apply(&self, cell: &mut Cell, reader: Reader) -> Result<()> {
        let Some(feature) = cell.features.iter_mut().find(|f| f.terrain.id == self.of) else {
            let message = msg!("file-stray-detail", label = &self.at, terrain = &self.of.0);
            return Err(reader.source.blame(&self.at, message));
        };
        let dirs = |names: &String| {
            names
                .split_whitespace()
                .map(|name| reader.dir(name))
                .collect()
        };
        feature.facing = self
            .facing
            .as_ref()
            .map(|name| reader.dir(name))
            .transpose()?;
        feature.links = self.links.as_ref().map(dirs).transpose()?;
        let level = self
            .level
            .map(|level| Level::exactly(level.into()))
            .transpose();
        feature.level = level.map_err(|problem| reader.source.blame(&self.at, problem))?;
        Ok(())
    }
}
