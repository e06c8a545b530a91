//! The rules of where a terrain may lie.

use serde::{Deserialize, Serialize};

use super::{Catalogue, TerrainId, is_default};
use crate::lang::Text;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Need {
    /// The code of the finding that breaking it gives.
    pub code: String,
    /// All of them.
    pub must: Vec<Must>,
    /// The rule in words, to end the finding's sentence.
    pub rule: Text,
    /// The terrains that put it right when painted under it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub remedy: Vec<TerrainId>,
    /// Breaking it is a warning, not an error.
    #[serde(default, skip_serializing_if = "is_default")]
    pub warning: bool,
}

/// A *patch* is the hexes of one terrain that touch one another.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Must {
    /// What is directly under it is one of these.
    LieOn(Catalogue<TerrainId>),
    LieInWater,
    /// Each hex has water next to it.
    BorderWater,
    /// Its patch touches other water.
    ContinueWater,
    /// Its patch crosses water, a ditch, a chasm or lower ground.
    Span,
    /// Its patch can be left at both ends.
    Land,
    /// It is in the wall of a room, in a wall, in a gap of one, or in one of these.
    PierceWall(Catalogue<TerrainId>),
    /// Its patch can be left on two levels. Indoors it leads upstairs, which is not drawn.
    JoinLevels,
    /// It can be reached from the ground.
    BeClimbed,
    /// Its patch is made of pieces of two hexes.
    Pair,
}
