//! The language in force, and what is done to words before they are shown.

use egui::{Context, Id, Ui};

use crate::lang::{Lang, Message, slug};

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

pub fn set_lang(context: &Context, lang: Lang) {
    context.data_mut(|data| data.insert_temp(Id::unique("lang"), lang));
}

/// Problems and findings begin in lower case, for the command line.
pub fn capitalised(words: &str) -> String {
    let mut letters = words.chars();
    let first = letters.next().into_iter().flat_map(char::to_uppercase);
    first.chain(letters).collect()
}

/// Whether each word of `query` is in `words`, whatever the case and the accents.
pub fn matches(query: &str, words: &str) -> bool {
    let words = slug(words);
    slug(query).split('-').all(|word| words.contains(word))
}
