//! Sight, reach and odds, all exact: no rounding decides what is seen, reached or rolled.
//!
//! A [`Field`] reads a map once; the questions are then asked of it. docs/checks.md states the rules.

mod field;
mod moves;
mod reach;
mod site;

pub use field::{Deck, Field, Spot, patch};
pub use moves::Mover;
pub use reach::Regions;
pub use site::is_obstacle;
