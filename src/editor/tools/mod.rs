//! The tools of the map.

mod brush;
mod pointer;
mod probes;
mod slide;

pub use brush::BRUSH;
pub use pointer::POINTER;
pub use probes::{FIRE, REACH, SIGHT};
pub use slide::SLIDE;

use super::commands::Group;

/// In the order of the toolbar.
pub static OF_THE_MAP: &[Group] = &[&[&POINTER], &[&BRUSH], &[&SIGHT, &REACH, &FIRE]];
