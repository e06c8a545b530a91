//! The documents that a new one can start from: the bundled ones and the user's own.

use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock};

use super::{UserFolder, disk, documents, entries};
use crate::format::Bundle;
use crate::lang::{Lang, Result, slug};
use crate::model::{Board, Document};
use crate::rules::Palette;

/// In the order in which they are shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Shelf {
    Own,
    Scenarios,
    Boards,
    Derived,
    Combinations,
    Underground,
}

#[derive(Clone)]
pub struct Shelved {
    pub id: String,
    pub shelf: Shelf,
    pub document: Arc<Document>,
}

static BUNDLED: LazyLock<Vec<Shelved>> = LazyLock::new(|| {
    let shelve = |bundle: Bundle, id: &str| {
        let document = bundle.open(id)?.ok()?;
        let shelf = match (bundle, &document.boards[..]) {
            (Bundle::Scenarios, _) => Shelf::Scenarios,
            (_, [only]) if only.board.template.0 == id => match only.board.palette {
                _ if only.board.recipe.is_some() => Shelf::Derived,
                Palette::Underground => Shelf::Underground,
                _ => Shelf::Boards,
            },
            _ => Shelf::Combinations,
        };
        Some(Shelved {
            id: id.to_owned(),
            shelf,
            document: document.into(),
        })
    };
    let bundles = Bundle::ALL.into_iter();
    bundles
        .flat_map(|bundle| bundle.ids().filter_map(move |id| shelve(bundle, id)))
        .collect()
});

/// The user's own, then the bundled ones. A file of his that cannot be opened is passed over.
pub fn library(user: &UserFolder) -> Vec<Shelved> {
    let own = entries(&user.library())
        .unwrap_or_default()
        .into_iter()
        .filter_map(|entry| {
            Some(Shelved {
                id: entry.name.strip_suffix(".ron")?.to_owned(),
                shelf: Shelf::Own,
                document: documents::open(&entry.path, user).ok()?.document.into(),
            })
        });
    own.chain(BUNDLED.iter().cloned()).collect()
}

/// Where a template of this title would be kept. It never has the id of a bundled one.
pub fn template_path(document: &Document, lang: Lang, user: &UserFolder) -> PathBuf {
    let mut id = slug(document.title.get(lang));
    if id.is_empty() || is_reserved(&id) {
        id.push_str(if id.is_empty() { "map" } else { "-2" });
    }
    user.library().join(format!("{id}.ron"))
}

pub(super) fn is_reserved(id: &str) -> bool {
    id == Board::BLANK
        || Bundle::ALL
            .into_iter()
            .flat_map(Bundle::ids)
            .any(|bundled| bundled == id)
}

/// A lone board takes the template's id and title as its own.
pub fn save_template(mut document: Document, path: &Path, user: &UserFolder) -> Result<()> {
    if let ([only], Some(id)) = (&mut document.boards[..], path.file_stem()) {
        only.board.template = id.to_string_lossy().as_ref().into();
        only.board.name = document.title.clone();
    }
    disk::create_folder(&user.library())?;
    documents::save(&document, path, user)
}

pub fn remove_template(id: &str, user: &UserFolder) -> Result<()> {
    let path = user.library().join(format!("{id}.ron"));
    std::fs::remove_file(&path).map_err(|error| disk::problem(&path, &error, true))
}
