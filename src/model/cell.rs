//! What one hex holds: a ground, a level and a stack of features.

use crate::hex::{Dir, DirSet, Motion};
use crate::lang::{Result, Text, msg};
use crate::rules::{
    Advantage, Cost, Cover, Layer, TerrainClass, TerrainId, TerrainRef, Trait, Values,
};

/// Height in whole levels. A slope has the level of its foot.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Level(i8);

impl Level {
    pub const RANGE: std::ops::RangeInclusive<i8> = -9..=9;

    /// Stops at the ends of [`Level::RANGE`].
    pub fn new(level: i32) -> Level {
        let (lowest, highest) = Level::RANGE.into_inner();
        Level(level.clamp(lowest.into(), highest.into()) as i8)
    }

    /// Refuses a level outside [`Level::RANGE`].
    pub fn exactly(level: i64) -> Result<Level> {
        let within = i8::try_from(level)
            .ok()
            .filter(|level| Level::RANGE.contains(level));
        let (least, most) = Level::RANGE.into_inner();
        within
            .map(Level)
            .ok_or_else(|| msg!("limit-level", level, least, most).into())
    }

    pub fn get(self) -> i32 {
        self.0.into()
    }

    #[must_use]
    pub fn raised(self, levels: i32) -> Level {
        Level::new(self.get() + levels)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Cell {
    pub ground: TerrainRef,
    pub level: Level,
    /// From the bottom up, one of each [`Layer`] at most: add them with [`Cell::put`].
    pub features: Vec<Feature>,
    pub own: Option<Box<OwnValues>>,
}

/// What is `None` here is worked out from the neighbours, by `compose::Map`.
#[derive(Clone, Debug, PartialEq)]
pub struct Feature {
    pub terrain: TerrainRef,
    /// Through the wall for an opening, downhill for relief, along a bridge, up the stairs.
    pub facing: Option<Dir>,
    pub links: Option<DirSet>,
    pub level: Option<Level>,
}

/// A scenario's own values for one hex, in place of its terrain's.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct OwnValues {
    pub foot: Option<Cost>,
    pub mounted: Option<Cost>,
    pub cover: Option<Cover>,
    pub advantage: Option<Advantage>,
    pub class: Option<TerrainClass>,
    pub note: Text,
}

impl Feature {
    pub fn new(terrain: TerrainRef) -> Feature {
        Feature {
            terrain,
            facing: None,
            links: None,
            level: None,
        }
    }

    pub fn facing(terrain: TerrainRef, facing: Option<Dir>) -> Feature {
        Feature {
            facing,
            ..Feature::new(terrain)
        }
    }
}

impl Cell {
    pub fn new(ground: TerrainRef) -> Cell {
        Cell {
            ground,
            level: Level::default(),
            features: Vec::new(),
            own: None,
        }
    }

    /// From the ground up.
    pub fn terrains(&self) -> impl DoubleEndedIterator<Item = &TerrainRef> {
        let features = self.features.iter().map(|feature| &feature.terrain);
        std::iter::once(&self.ground).chain(features)
    }

    pub fn terrains_mut(&mut self) -> impl Iterator<Item = &mut TerrainRef> {
        let features = self.features.iter_mut().map(|feature| &mut feature.terrain);
        std::iter::once(&mut self.ground).chain(features)
    }

    pub fn top(&self) -> &TerrainRef {
        self.features
            .last()
            .map_or(&self.ground, |top| &top.terrain)
    }

    pub fn has(&self, property: Trait) -> bool {
        self.terrains().any(|terrain| terrain.has(property))
    }

    /// In any of its variants.
    pub fn holds(&self, id: &TerrainId) -> bool {
        self.terrains().any(|terrain| terrain.id == *id)
    }

    pub fn feature(&self, layer: Layer) -> Option<&Feature> {
        self.features.iter().find(|f| f.terrain.layer == layer)
    }

    pub fn feature_mut(&mut self, layer: Layer) -> Option<&mut Feature> {
        self.features.iter_mut().find(|f| f.terrain.layer == layer)
    }

    /// Takes the place of whatever is in its layer.
    pub fn put(&mut self, feature: Feature) {
        let layer = feature.terrain.layer;
        if layer == Layer::Ground {
            self.ground = feature.terrain;
            return;
        }
        match self
            .features
            .binary_search_by_key(&layer, |f| f.terrain.layer)
        {
            Ok(index) => self.features[index] = feature,
            Err(index) => self.features.insert(index, feature),
        }
    }

    pub fn take(&mut self, layer: Layer) {
        self.features.retain(|f| f.terrain.layer != layer);
    }

    /// Takes away a tree or a rock, but not what was set facing some way.
    pub fn fell(&mut self) {
        (self.features)
            .retain(|it| it.terrain.layer != Layer::Object || it.terrain.has(Trait::Faces));
    }

    /// What a brush does: a feature joins the stack; a ground sweeps it away, but for openings
    /// and, under water, what belongs there.
    pub fn paint(&mut self, feature: Feature) {
        if feature.terrain.layer == Layer::Ground {
            let water = feature.terrain.has(Trait::Water);
            self.features.retain(|kept| {
                kept.terrain.layer == Layer::Opening
                    || (water && kept.terrain.has(Trait::StaysOnWater))
            });
        }
        self.put(feature);
    }

    /// The rule values in force: those of the top terrain, unless it says otherwise.
    pub fn values(&self) -> Values {
        let mut values = self.ground.values();
        let mut below = &self.ground;
        for Feature { terrain, .. } in &self.features {
            if terrain.has(Trait::Floods) && self.ground.has(Trait::Water) {
                continue;
            }
            let add_up = terrain.has(Trait::AddsUp) && below.layer == Layer::Relief;
            values = terrain.values().over(values, add_up);
            below = terrain;
        }
        let Some(own) = &self.own else {
            return values;
        };
        Values {
            foot: own.foot.unwrap_or(values.foot),
            mounted: own.mounted.unwrap_or(values.mounted),
            cover: own.cover.unwrap_or(values.cover),
            advantage: own.advantage.unwrap_or(values.advantage),
            class: own.class.or(values.class),
        }
    }

    /// With its facings and links following `motion`.
    #[must_use]
    pub fn moved(mut self, motion: Motion) -> Cell {
        for feature in &mut self.features {
            feature.facing = feature.facing.map(|dir| motion.dir(dir));
            feature.links = feature.links.map(|links| motion.dirs(links));
        }
        self
    }
}
