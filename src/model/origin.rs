//! What a generated board was asked to be, and the rolls that made it.
//!
//! The board itself is the base of its recipe, and is stored whole: a better generator never
//! changes a saved map.

use std::collections::{BTreeMap, BTreeSet};

use super::{Caption, Seed};
use crate::hex::{Edge, Frame, Hex};
use crate::lang::{Text, msg, worded_enum};
use crate::rules::Ruleset;

#[derive(Clone, Debug, PartialEq)]
pub struct Origin {
    pub request: BoardRequest,
    pub seed: Seed,
    /// What it was generated on. The board may have been cropped since.
    pub frame: Frame,
    /// In the order of [`Stage::ALL`].
    pub rolls: [StageRoll; Stage::ALL.len()],
    pub joins: Joins,
    /// As they were generated, to tell them from the user's own.
    pub name: Text,
    pub captions: Vec<Caption>,
}

/// Which of its rolls a stage took.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct StageRoll {
    pub number: u32,
    /// What had been painted by hand by then. Roads and buildings keep off it.
    pub spared: BTreeSet<Hex>,
}

/// What is `None`, or not among the landmarks, is left to chance.
#[derive(Clone, Debug, PartialEq)]
pub struct BoardRequest {
    pub kind: BoardKind,
    /// Columns and rows; the kind's usual size if `None`.
    pub size: Option<(u16, u16)>,
    pub relief: Option<Relief>,
    pub woods: Option<Woods>,
    pub climate: Climate,
    /// Each is wanted (`true`) or ruled out.
    pub landmarks: BTreeMap<Landmark, bool>,
}

/// What a board must continue of its neighbours.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Joins {
    /// The sides that lie against another board. Nothing leaves by them but the crossings.
    pub edges: Vec<Edge>,
    pub crossings: BTreeMap<Hex, SeamCrossing>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SeamCrossing {
    /// Or a gallery, underground.
    Road,
    Railway,
    Water,
    Sea,
}

worded_enum! {
    #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
    pub enum BoardKind {
        Countryside = "countryside" => msg!("board-kind-countryside"),
        Village = "village" => msg!("board-kind-village"),
        Motte = "motte" => msg!("board-kind-motte"),
        Castle = "castle" => msg!("board-kind-castle"),
        Town = "town" => msg!("board-kind-town"),
        Cave = "cave" => msg!("board-kind-cave"),
        Battlefield = "battlefield" => msg!("board-kind-battlefield"),
    }
}

worded_enum! {
    #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
    pub enum Relief {
        Flat = "flat" => msg!("board-relief-flat"),
        Rolling = "rolling" => msg!("board-relief-rolling"),
        Rugged = "rugged" => msg!("board-relief-rugged"),
    }
}

worded_enum! {
    #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
    pub enum Woods {
        Bare = "bare" => msg!("board-woods-bare"),
        Groves = "groves" => msg!("board-woods-groves"),
        Wooded = "wooded" => msg!("board-woods-wooded"),
        Forest = "forest" => msg!("board-woods-forest"),
    }
}

worded_enum! {
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
    pub enum Climate {
        #[default]
        Temperate = "temperate" => msg!("board-climate-temperate"),
        Arid = "arid" => msg!("board-climate-arid"),
        Winter = "winter" => msg!("board-climate-winter"),
    }
}

worded_enum! {
    #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
    pub enum Landmark {
        River = "river" => msg!("landmark-river"),
        Coast = "coast" => msg!("landmark-coast"),
        Lake = "lake" => msg!("landmark-lake"),
        Marsh = "marsh" => msg!("landmark-marsh"),
        Hill = "hill" => msg!("landmark-hill"),
        Mill = "mill" => msg!("landmark-mill"),
        Church = "church" => msg!("landmark-church"),
        Palisade = "palisade" => msg!("landmark-palisade"),
        Moat = "moat" => msg!("landmark-moat"),
        Chasm = "chasm" => msg!("landmark-chasm"),
        Railway = "railway" => msg!("landmark-railway"),
        Trenches = "trenches" => msg!("landmark-trenches"),
    }
}

worded_enum! {
    /// Each is made on what those before it left. Rolling one again keeps those before it.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
    pub enum Stage {
        /// Relief and water; a cave's chambers.
        Land = "land" => msg!("stage-land"),
        /// Roads and bridges, and the walls that they pass through; a cave's galleries.
        Ways = "ways" => msg!("stage-ways"),
        Buildings = "buildings" => msg!("stage-buildings"),
        /// Fields, woods and rocks.
        Cover = "cover" => msg!("stage-cover"),
        Names = "names" => msg!("stage-names"),
    }
}

impl Origin {
    /// The description of a document that is only this board.
    pub fn about(&self) -> Text {
        let (kind, seed) = (self.request.kind.words(), self.seed.0.to_string());
        msg!("generated-about", kind, seed).to_text()
    }
}

impl BoardRequest {
    pub fn new(kind: BoardKind) -> BoardRequest {
        BoardRequest {
            kind,
            size: None,
            relief: None,
            woods: None,
            climate: Climate::default(),
            landmarks: BTreeMap::new(),
        }
    }
}

impl BoardKind {
    /// Those that can be asked for, or ruled out.
    pub fn landmarks(self) -> &'static [Landmark] {
        use Landmark::*;
        match self {
            BoardKind::Countryside => &[River, Coast, Lake, Marsh, Hill, Mill, Church],
            BoardKind::Village => &[River, Coast, Lake, Marsh, Hill, Mill, Church, Palisade],
            BoardKind::Motte => &[River, Coast, Mill, Church, Moat],
            BoardKind::Castle | BoardKind::Town => {
                &[River, Coast, Hill, Mill, Church, Moat, Palisade]
            }
            BoardKind::Cave => &[River, Lake, Chasm],
            BoardKind::Battlefield => &[River, Coast, Lake, Marsh, Hill, Railway, Trenches],
        }
    }

    /// Those without which it would be another kind.
    pub fn own_landmarks(self) -> &'static [Landmark] {
        match self {
            BoardKind::Motte => &[Landmark::Hill, Landmark::Palisade],
            _ => &[],
        }
    }

    /// And a climate.
    pub fn has_woods(self) -> bool {
        self != BoardKind::Cave
    }

    /// The id of the bundled rules that it is made for.
    pub fn ruleset(self) -> &'static str {
        match self {
            BoardKind::Battlefield => "belle-epoque",
            _ => Ruleset::DEFAULT,
        }
    }

    /// Across and down.
    pub fn usual_sheets(self) -> (u8, u8) {
        match self {
            BoardKind::Town => (2, 2),
            _ => (1, 1),
        }
    }
}
