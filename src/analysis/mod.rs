//! Sight, reach and odds, all exact: no rounding decides what is seen, reached or rolled.
//!
//! A [`Field`] reads a map once; the questions are then asked of it. docs/analysis.md has the rules.

mod cover;
mod field;
mod field_of_view;
mod forces;
mod gait;
mod line;
mod moves;
mod odds;
mod reach;
mod sight;
mod site;
#[cfg(test)]
pub mod tests;
mod watch;
mod words;

pub use field::{Deck, Field, Spot};
pub use forces::{March, positions, starting_zones, starts};
pub use gait::gaits;
pub use moves::Mover;
pub use odds::{Odds, Outcome, odds};
pub use reach::Regions;
pub use sight::Sight;
pub use site::is_obstacle;
pub use words::percent;
