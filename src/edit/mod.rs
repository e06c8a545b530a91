//! Changes to a document, and their undoing.
//!
//! An edit is a plain function on a `&mut Document`, in the map's coordinates. [`History`] makes
//! a transaction of it, so no edit needs an inverse of its own.

pub mod boards;
mod buildings;
mod history;
mod paint;
pub mod recipes;
pub mod rules;
pub mod scenario;

pub use buildings::{add_building, change_building};
pub use history::History;
pub use paint::{Brush, paint};
