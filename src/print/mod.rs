//! Everything that goes on paper, as pages of scene: booklet, sheets of pieces, and the map.
//!
//! A [`Kit`] is made from a map, and so from a view: it cannot print what its reader may not know.
//! Settings that cannot work are refused before any page is drawn.

mod kit;
mod map_pages;
mod picture;
mod settings;
mod stationery;
mod tiling;

pub use kit::{Kit, Section, readers};
pub use picture::MapPicture;
pub use settings::{Backs, MapLayout, Paper, Part, Settings};
