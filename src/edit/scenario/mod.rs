//! Changes to a scenario.
//!
//! Each goes through [`change`], after which nothing refers to a side, a unit or a table that has
//! gone, and the stated limits hold: whatever the editor makes can be saved and opened again.

pub mod ground;
pub mod markers;
pub mod roster;
pub mod sides;
#[cfg(test)]
mod tests;
mod tidy;

use unicode_normalization::UnicodeNormalization;

use crate::lang::Result;
use crate::model::Document;
use crate::model::scenario::Scenario;

pub fn change<T>(document: &mut Document, edit: impl FnOnce(&mut Scenario) -> T) -> Result<T> {
    let scenario = document.scenario_mut();
    let result = edit(scenario);
    tidy::tidy(scenario);
    scenario.check_limits().map(|()| result)
}

/// An id made of `name`, or of `fallback` if it has no usable letter, numbered until it `is_free`.
pub fn id_from(name: &str, fallback: &str, is_free: impl Fn(&str) -> bool) -> String {
    let plain = name.nfd().filter(|c| c.is_ascii() || *c == '’').take(32);
    let plain = plain.collect::<String>().to_ascii_lowercase();
    let words = plain.split(|c: char| !c.is_ascii_alphanumeric());
    let stem = Vec::from_iter(words.filter(|word| !word.is_empty())).join("-");
    let stem = if stem.is_empty() { fallback } else { &stem };
    let numbered = (2..).map(|number| format!("{stem}-{number}"));
    let mut ids = std::iter::once(stem.to_owned()).chain(numbered);
    ids.find(|id| is_free(id)).unwrap_or_default()
}
