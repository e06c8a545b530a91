use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use fluent_bundle::FluentResource;

use super::message::sources;
use super::*;

/// Each key of a language, with the variables and the attributes that it uses.
fn entries(lang: Lang) -> BTreeMap<String, BTreeSet<String>> {
    let mut entries = BTreeMap::<String, BTreeSet<String>>::new();
    let mut key = String::new();
    for line in sources(lang).into_iter().flat_map(str::lines) {
        if line.starts_with(|c: char| c.is_ascii_lowercase()) {
            key = line.split('=').next().unwrap().trim().to_owned();
            let twin = entries.insert(key.clone(), BTreeSet::new());
            assert!(twin.is_none(), "{key} is defined twice in {lang:?}");
        }
        if line.starts_with('#') || key.is_empty() {
            continue;
        }
        let parts = entries.get_mut(&key).unwrap();
        if let Some((attribute, _)) = line.trim_start().split_once(" =")
            && attribute.starts_with('.')
        {
            parts.insert(attribute.into());
        }
        for rest in line.split('$').skip(1) {
            let name = rest
                .split(|c: char| !c.is_alphanumeric() && c != '_')
                .next();
            parts.insert(name.unwrap().into());
        }
    }
    entries
}

fn keys_in_code(folder: &Path, keys: &mut BTreeSet<String>) {
    for entry in std::fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        if path.is_dir() {
            keys_in_code(&path, keys);
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            let code = std::fs::read_to_string(path).unwrap();
            for call in code.split(concat!("msg", "!(")).skip(1) {
                if let Some(literal) = call.trim_start().strip_prefix('"') {
                    keys.insert(literal.split('"').next().unwrap().to_owned());
                }
            }
        }
    }
}

#[test]
fn every_fluent_file_parses() {
    for source in Lang::ALL.into_iter().flat_map(sources) {
        if let Err((_, errors)) = FluentResource::try_new(source.to_owned()) {
            panic!("{errors:?} in\n{source}");
        }
    }
}

#[test]
fn both_languages_have_the_same_keys_attributes_and_variables() {
    let (french, english) = (entries(Lang::Fr), entries(Lang::En));
    for key in french.keys().chain(english.keys()) {
        assert_eq!(french.get(key), english.get(key), "{key}");
    }
}

#[test]
fn the_code_and_the_fluent_files_name_the_same_keys() {
    let mut used = BTreeSet::new();
    keys_in_code(
        &Path::new(env!("CARGO_MANIFEST_DIR")).join("src"),
        &mut used,
    );
    let defined: BTreeSet<_> = entries(Lang::En).into_keys().collect();
    let missing: Vec<_> = used.difference(&defined).collect();
    let unused: Vec<_> = defined.difference(&used).collect();
    assert!(missing.is_empty(), "missing: {missing:?}");
    assert!(unused.is_empty(), "unused: {unused:?}");
}

#[test]
fn a_text_falls_back_to_the_language_it_has() {
    assert_eq!(Text::new(Lang::Fr, "Talus").get(Lang::En), "Talus");
}

#[test]
fn system_locales_are_read_in_their_usual_spellings() {
    assert_eq!(Lang::from_code("fr_BE.UTF-8"), Some(Lang::Fr));
    assert_eq!(Lang::from_code("en-GB"), Some(Lang::En));
    assert_eq!(Lang::from_code("fry"), None);
}

#[test]
fn a_mistyped_id_gets_the_nearest_first() {
    let known = ["open", "tree", "trench", "marsh"];
    assert!(nearest("Marsch", known).starts_with("marsh, "));
}

#[test]
fn an_error_quotes_only_the_start_of_a_long_word() {
    let problem = Problem::from(msg!("file-bad-label", label = "é".repeat(100_000)));
    let text = problem.text(Lang::En);
    assert!(text.contains("é…") && text.matches('é').count() == 500);
}

#[test]
fn only_the_start_of_an_endless_text_is_shown() {
    let text = Text::new(Lang::Fr, "é".repeat(Text::MOST_LETTERS_SHOWN + 1));
    assert_eq!(text.get(Lang::Fr).chars().count(), Text::MOST_LETTERS_SHOWN);
}
