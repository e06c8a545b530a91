//! Boards and scenarios made from a few wishes and a seed.
//!
//! Only whole numbers and ordered collections are used, so a seed gives the same document on every
//! platform.

mod board;
mod boards;
pub mod plot;
mod request;
mod seams;
#[cfg(test)]
mod tests;
mod with_plot;

pub use boards::{document, lay_beside, roll_again};
pub use request::size_of_sheets;
pub use with_plot::board_or_scenario;
