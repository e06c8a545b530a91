//! The bytes of `assets/`, `templates/`, `scenarios/` and the manual, compiled in so that the binary
//! runs from any folder. Paths are relative to the top of the project and always use `/`.
//!
//! They lie end to end in two parts. In a browser the page holds the first and the worker the
//! second, and each gives the other its own, so that nothing is downloaded twice.

use std::ops::Range;

enum Part {
    First,
    /// What no first map needs.
    Later,
}

/// Sorted by path.
static FILES: &[(&str, (Part, Range<usize>))] = include!(concat!(env!("OUT_DIR"), "/bundled.rs"));
#[cfg(not(browser_worker))]
pub static FIRST: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/First.bin"));
#[cfg(not(browser_page))]
pub static LATER: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/Later.bin"));
#[cfg(target_arch = "wasm32")]
pub static GIVEN: std::sync::OnceLock<Vec<u8>> = std::sync::OnceLock::new();

impl Part {
    fn bytes(&self) -> Option<&'static [u8]> {
        match self {
            #[cfg(not(browser_worker))]
            Part::First => Some(FIRST),
            #[cfg(not(browser_page))]
            Part::Later => Some(LATER),
            #[cfg(target_arch = "wasm32")]
            _ => GIVEN.get().map(Vec::as_slice),
        }
    }
}

/// False only in a browser's page, for its first seconds.
pub fn is_whole() -> bool {
    Part::Later.bytes().is_some()
}

pub fn bytes(path: &str) -> Option<&'static [u8]> {
    let index = FILES.binary_search_by_key(&path, |(name, _)| name).ok()?;
    let (part, place) = &FILES[index].1;
    part.bytes()?.get(place.clone())
}

pub fn text(path: &str) -> Option<&'static str> {
    std::str::from_utf8(bytes(path)?).ok()
}

/// The files directly in `folder` that end in `.extension`: each name without it, and its text.
pub fn texts_in<'a>(
    folder: &'a str,
    extension: &'a str,
) -> impl Iterator<Item = (&'static str, &'static str)> + 'a {
    FILES.iter().filter_map(move |(path, _)| {
        let name = path.strip_prefix(folder)?.strip_prefix('/')?;
        let stem = name.strip_suffix(extension)?.strip_suffix('.')?;
        if stem.contains('/') {
            return None;
        }
        Some((stem, text(path)?))
    })
}
