//! Names that mean the same file on Windows, macOS and Linux.

use unicode_normalization::UnicodeNormalization;

use crate::lang::slug;

const MOST_BYTES: usize = 200;
const SLUG_LETTERS: usize = 40;

/// The same for two names that some system takes for one file.
pub fn identity(name: &str) -> String {
    name.nfc().collect::<String>().to_lowercase()
}

/// Whether an entry's name points out of the folder that it would be unpacked in.
pub fn escapes(name: &str) -> bool {
    let mut parts = name.split(['/', '\\']);
    name.starts_with(['/', '\\']) || name.contains([':', '\0']) || parts.any(|part| part == "..")
}

/// Whether it names a plain, visible file of the folder itself, everywhere.
pub fn is_portable(name: &str) -> bool {
    let first = name.split('.').next().unwrap_or_default().trim_end();
    let first = first.to_uppercase();
    let port = first.strip_prefix("COM").or(first.strip_prefix("LPT"));
    let is_device = ["CON", "PRN", "AUX", "NUL", "CONIN$", "CONOUT$"].contains(&first.as_str())
        || port.is_some_and(|n| n.chars().count() == 1 && n.chars().all(char::is_numeric));
    !first.is_empty()
        && !is_device
        && name.len() <= MOST_BYTES
        && !name.ends_with(['.', ' '])
        && !name.contains(|c: char| c.is_control() || "/\\:*?\"<>|".contains(c))
}

/// `wanted` or its like, made fit to be a file's stem, and numbered until it is not `taken`.
pub fn free_name(wanted: &str, taken: impl Fn(&str) -> bool) -> String {
    let shortened = slug(wanted).chars().take(SLUG_LETTERS).collect();
    let fits = |stem: &String| is_portable(&format!("{stem}-000.ron")) && is_portable(stem);
    let stem = [wanted.nfc().collect(), shortened].into_iter().find(fits);
    let stem = stem.unwrap_or_else(|| "scenario".to_owned());
    let numbered = (2..).map(|number| format!("{stem}-{number}"));
    let mut candidates = std::iter::once(stem.clone()).chain(numbered);
    candidates.find(|name| !taken(name)).unwrap_or_default()
}
