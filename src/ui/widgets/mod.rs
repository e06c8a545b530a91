//! The widgets that every panel is made of, so that all look alike.

mod buttons;
mod commands;
mod inputs;
mod labels;
mod words;

pub use buttons::*;
pub use commands::*;
pub use inputs::*;
pub use labels::*;
pub use words::*;
