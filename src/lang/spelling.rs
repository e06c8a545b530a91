//! Words and numbers as people type them: with or without accents, in any case.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// The words of a text in lower case and without accents, with a hyphen between them.
/// Two spellings of one name give the same slug.
pub fn slug(text: &str) -> String {
    let bare: String = text.nfkd().filter(|&c| !is_combining_mark(c)).collect();
    let lower = bare.to_lowercase().replace('œ', "oe").replace('æ', "ae");
    let words = lower.split(|c: char| !c.is_alphanumeric());
    let words: Vec<_> = words.filter(|word| !word.is_empty()).collect();
    words.join("-")
}

/// On one line, with single spaces, composed accents and nothing invisible.
pub fn tidy(text: &str) -> String {
    let visible = text.nfc().filter(|c| !matches!(c, '\u{200b}' | '\u{feff}'));
    let visible: String = visible.collect();
    let words = visible.split(|c: char| c.is_whitespace() || c.is_control());
    let words: Vec<_> = words.filter(|word| !word.is_empty()).collect();
    words.join(" ")
}

/// A number with a point or a comma.
pub fn decimal(text: &str) -> Result<f64, std::num::ParseFloatError> {
    text.trim().replace(',', ".").parse()
}
