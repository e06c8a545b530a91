//! What the players read, and the scenario's own pieces.
//!
//! In these texts an empty line parts two paragraphs, and a line that begins with `- `, or with a
//! number and `. `, is an item of a list.

use super::SideId;
use crate::lang::Text;
use crate::rules::TerrainId;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Briefing {
    pub story: Text,
    pub setup: Text,
    /// `None` when the game lasts until it is decided.
    pub turns: Option<u16>,
    pub rules: Vec<SpecialRule>,
    pub victory: Text,
    pub credits: Text,
    /// For the master alone.
    pub notes: Text,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct SpecialRule {
    pub title: Text,
    pub text: Text,
    pub optional: bool,
}

/// Pieces that the kit prints besides the forces: coins, broken doors, pontoons.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Token {
    pub name: Text,
    /// The file `assets/figures/NAME.svg`, or empty for the name alone.
    pub figure: String,
    pub count: u16,
    /// The side that holds them, if only one does.
    pub side: Option<SideId>,
    /// The terrain that a hex gets when one is laid on it.
    pub terrain: Option<TerrainId>,
}
