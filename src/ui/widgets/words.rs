//! The language in force, and what is done to words before they are shown.

use egui::{Context, Id, Ui};

pub use crate::lang::capitalised;
use crate::lang::{Lang, Message, alphabetical, slug};

/// `ui.say(msg!(…))`: a message in the language in force.
pub trait Say {
    fn lang(&self) -> Lang;

    fn say(&self, message: Message) -> String {
        message.text(self.lang())
    }
}

impl Say for Ui {
    fn lang(&self) -> Lang {
        let lang = self.data(|data| data.get_temp(Id::unique("lang")));
        lang.unwrap_or_default()
    }
}

/// What a label shows: a message, or words that are already in the language in force.
pub trait Words {
    fn said(self, lang: Lang) -> String;
}

impl Words for Message {
    fn said(self, lang: Lang) -> String {
        self.text(lang)
    }
}

impl<T: Into<String>> Words for T {
    fn said(self, _: Lang) -> String {
        self.into()
    }
}

pub fn set_lang(context: &Context, lang: Lang) {
    context.data_mut(|data| data.insert_temp(Id::unique("lang"), lang));
}

/// The choices of a list, in the order of their words.
pub fn sorted<T>(choices: impl IntoIterator<Item = (T, String)>) -> Vec<(T, String)> {
    let mut choices = Vec::from_iter(choices);
    choices.sort_by_cached_key(|(_, words)| alphabetical(words));
    choices
}

/// Whether each word of `query` is in `words`, whatever the case and the accents.
pub fn matches(query: &str, words: &str) -> bool {
    let words = slug(words);
    slug(query).split('-').all(|word| words.contains(word))
}

/// How well a thing answers a search, from 0 down; `None` if it does not. Its `name` counts before
/// its `other` words, and in each a whole word before the start of one, and that before its middle.
pub fn relevance(query: &str, name: &str, other: &str) -> Option<u8> {
    if query.is_empty() {
        return Some(0);
    }
    let query = slug(query);
    let closeness = |words: &str| {
        let words = format!("-{}-", slug(words));
        let of_word = |word: &str| {
            let forms = [format!("-{word}-"), format!("-{word}"), word.to_string()];
            (0..)
                .zip(forms)
                .find(|(_, form)| words.contains(form))
                .map(|it| it.0)
        };
        let mut each = query.split('-').map(of_word);
        each.try_fold(0, |worst: u8, found| Some(worst.max(found?)))
    };
    closeness(name).or_else(|| Some(3 + closeness(&format!("{name} {other}"))?))
}

#[cfg(test)]
mod tests {
    use super::relevance;

    #[test]
    fn a_name_comes_before_a_description_and_a_whole_word_before_a_part() {
        let found = [
            ("Le Gué", ""),
            ("La Tour de guet", ""),
            ("La Longue Échine", ""),
            ("La Croisée des chemins", "Un gué, deux routes."),
        ];
        let ranks = found.map(|(name, other)| relevance("GUE", name, other));
        assert_eq!(ranks, [0, 1, 2, 3].map(Some));
        assert_eq!(relevance("gué mer", "Le Gué", "Une rivière."), None);
    }
}
