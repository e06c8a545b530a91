//! The stored form of a document: versioned RON that a person can read and diff.
//!
//! It has types of its own, so the model may change behind it. Unknown fields are refused, never
//! dropped. docs/format.md describes it.

mod accepted;
pub mod archive;
mod board;
mod document;
mod layout;
pub mod pack;
mod picture;
mod pretty;
mod recipe;
mod scan;
mod scenario;
mod source;
mod templates;
#[cfg(test)]
mod tests;

pub use document::{read, write};
pub use source::decode;
pub use templates::{Bundle, Templates};
