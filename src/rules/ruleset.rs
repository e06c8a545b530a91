//! A game's board and terrains.

use std::collections::BTreeSet;
use std::sync::{Arc, LazyLock};

use serde::{Deserialize, Serialize};

use super::{Forces, Game, Layer, Look, Rating, Terrain, TerrainClass, TerrainRef, Values};
use crate::bundled;
use crate::hex::{Frame, Orientation};
use crate::lang::{Lang, Message, Result, Text, msg, nearest, slug};

super::word_id! {
    /// Such as `cry-havoc`.
    RulesetId
}

const MAX_TERRAINS: usize = 1000;
const MAX_BOARD_SIDE: u16 = 200;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Ruleset {
    pub id: RulesetId,
    pub name: Text,
    #[serde(default = "Game::missing")]
    pub game: Game,
    pub sheet: StandardBoard,
    /// The columns and rows of the game's other boards.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub larger_boards: Vec<(u16, u16)>,
    /// The first is the ground of a blank board.
    pub terrains: Vec<Arc<Terrain>>,
    #[serde(default)]
    pub forces: Forces,
}

/// The game's standard board.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StandardBoard {
    pub orientation: Orientation,
    pub columns: u16,
    pub rows: u16,
    pub border: Border,
    pub hex_mm: f64,
}

/// Where the paper of a board ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Border {
    /// Through the centres of the outer hexes.
    HalfHexes,
    /// Round the outer hexes.
    WholeHexes,
}

impl StandardBoard {
    pub fn frame(self) -> Frame {
        Frame::of(self.orientation, self.columns, self.rows)
    }
}

static BUNDLED: LazyLock<Vec<Arc<Ruleset>>> = LazyLock::new(|| {
    let options =
        ron::Options::default().with_default_extension(ron::extensions::Extensions::IMPLICIT_SOME);
    bundled::texts_in("assets/rules", "ron")
        .map(|(name, source)| match options.from_str(source) {
            Ok(ruleset) => Arc::new(ruleset),
            // Compiled in and read by every test, so no user can meet this.
            Err(error) => panic!("assets/rules/{name}.ron: {error}"),
        })
        .collect()
});

impl Ruleset {
    pub const DEFAULT: &str = "cry-havoc";

    pub fn all_bundled() -> &'static [Arc<Ruleset>] {
        &BUNDLED
    }

    pub fn bundled(id: &str) -> Result<Arc<Ruleset>> {
        let found = BUNDLED.iter().find(|rules| rules.id.0 == id).cloned();
        found.ok_or_else(|| {
            let known = nearest(id, BUNDLED.iter().map(|rules| &rules.id.0));
            msg!("unknown-rules", id, nearest = known).into()
        })
    }

    /// What a copy is called until its user names it.
    pub fn name_of_copy(&self) -> Text {
        msg!("rules-copy-name", name = &self.name).to_text()
    }

    /// For a cover. A copy is still its game, and any name that its user gave it comes after.
    pub fn title(&self, lang: Lang) -> String {
        let own = self.name.get(lang);
        match Ruleset::bundled(&self.id.0) {
            Ok(game) if own.is_empty() || self.name == game.name_of_copy() => {
                game.name.get(lang).to_owned()
            }
            Ok(game) if !own.contains(game.name.get(lang)) => {
                format!("{}  ·  {own}", game.name.get(lang))
            }
            _ => own.to_owned(),
        }
    }

    /// The ground of a blank board. [`Ruleset::validate`] makes sure that there is one.
    pub fn open_ground(&self) -> TerrainRef {
        TerrainRef::new(&self.terrains[0])
    }

    /// Each terrain once, without its variants.
    pub fn plain_terrains(&self) -> impl Iterator<Item = TerrainRef> {
        self.terrains.iter().map(TerrainRef::new)
    }

    /// Each terrain, followed by its variants.
    pub fn terrains_and_variants(&self) -> impl Iterator<Item = TerrainRef> {
        self.plain_terrains()
            .flat_map(|plain| plain.with_variants())
    }

    /// The first terrain of a layer: what a tool uses until the user chooses.
    pub fn first_of(&self, layer: Layer) -> Option<TerrainRef> {
        self.plain_terrains().find(|terrain| terrain.layer == layer)
    }

    pub fn looking_like(&self, look: &Look) -> Option<TerrainRef> {
        self.plain_terrains().find(|terrain| terrain.look == *look)
    }

    /// The first terrain of a layer that riders may enter: a gate, or a stable's floor.
    pub fn for_riders(&self, layer: Layer) -> Option<TerrainRef> {
        (self.plain_terrains()).find(|terrain| terrain.layer == layer && terrain.admits_riders())
    }

    /// What lets a road through a wall: a gate, or a door under rules that have none.
    pub fn gate(&self) -> Option<TerrainRef> {
        let door = || self.looking_like(&Look::Door);
        self.for_riders(Layer::Opening).or_else(door)
    }

    /// What these rules have for a terrain of other rules: the same id, variant and layer.
    pub fn counterpart(&self, other: &TerrainRef) -> Option<TerrainRef> {
        let plain = self
            .terrains
            .iter()
            .find(|t| t.id == other.id && t.layer == other.layer)?;
        let variant = other.chosen_variant().map(|variant| &variant.id);
        let mut variants = TerrainRef::new(plain).with_variants();
        variants.find(|terrain| terrain.chosen_variant().map(|v| &v.id) == variant)
    }

    /// Finds `tree`, or its variant `tree/olive`.
    pub fn terrain(&self, spelling: &str) -> Result<TerrainRef> {
        let (id, variant) = match spelling.split_once('/') {
            Some((id, variant)) => (id, Some(variant)),
            None => (spelling, None),
        };
        let plain = self.terrains.iter().find(|terrain| terrain.id.0 == id);
        let found = plain.and_then(|plain| {
            let mut variants = TerrainRef::new(plain).with_variants();
            variants.find(|terrain| terrain.chosen_variant().map(|v| &*v.id.0) == variant)
        });
        found.ok_or_else(|| {
            let known = self
                .terrains_and_variants()
                .map(|terrain| terrain.spelling());
            msg!(
                "unknown-terrain",
                id = spelling,
                nearest = nearest(spelling, known)
            )
            .into()
        })
    }

    /// Finds what a user typed: an id, or else a name in either language or in the rule text.
    pub fn terrain_called(&self, typed: &str) -> Result<TerrainRef> {
        let words = slug(typed);
        let named = |terrain: &TerrainRef| {
            let Text { fr, en } = terrain.name();
            let mut names = [fr, en, &terrain.source_name].into_iter();
            names.any(|name| !name.is_empty() && slug(name) == words)
        };
        (self
            .terrain(typed)
            .or_else(|_| self.terrain(&typed.to_lowercase())))
        .or_else(|unknown| self.terrains_and_variants().find(named).ok_or(unknown))
    }

    /// The values that this game uses, each with its heading.
    pub fn describe(&self, values: Values) -> Vec<(Message, Message)> {
        if self.game.rating == Rating::Class {
            let class = values
                .class
                .map_or(msg!("value-ground"), TerrainClass::words);
            return vec![(msg!("heading-class"), class)];
        }
        vec![
            (msg!("heading-foot"), values.foot.words()),
            (msg!("heading-mounted"), values.mounted.words()),
            (msg!("heading-cover"), values.cover.words()),
            (msg!("heading-advantage"), values.advantage.words()),
        ]
    }

    /// Refuses a ruleset that a document could not rely on.
    pub fn validate(&self) -> Result<()> {
        if self.game.is_missing {
            return Err(msg!("rules-without-game").into());
        }
        if self
            .terrains
            .first()
            .is_none_or(|first| first.layer != Layer::Ground)
        {
            return Err(msg!("rules-without-ground").into());
        }
        let StandardBoard { columns, rows, .. } = self.sheet;
        if !(2..=MAX_BOARD_SIDE).contains(&columns) || !(2..=MAX_BOARD_SIDE).contains(&rows) {
            return Err(msg!("limit-map-size", most = MAX_BOARD_SIDE).into());
        }
        let count: usize = self.terrains.iter().map(|t| 1 + t.variants.len()).sum();
        if count > MAX_TERRAINS {
            return Err(msg!("rules-too-large", limit = MAX_TERRAINS).into());
        }
        if let Some(odd) = self
            .terrains
            .iter()
            .find(|t| t.id.0.is_empty() || t.id.0.contains('/'))
        {
            return Err(msg!("rules-bad-id", id = &odd.id.0).into());
        }
        let mut seen = BTreeSet::new();
        for terrain in self.terrains_and_variants() {
            if !seen.insert(terrain.spelling()) {
                return Err(msg!("rules-twin-terrain", id = terrain.spelling()).into());
            }
            if let Some(disguise) = &terrain.looks_like {
                self.terrain(&disguise.0)?;
            }
        }
        self.forces.validate(self.game)
    }
}
