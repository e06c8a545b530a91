//! Opening and saving documents.

use std::path::{Path, PathBuf};

use super::{UserFolder, disk, packs};
use crate::format::{self, Bundle, Templates};
use crate::lang::{Problem, Result, msg, nearest};
use crate::model::{Board, Document, TemplateId};
use crate::rules::Ruleset;

pub struct Opened {
    pub document: Document,
    /// The file to save it back to; `None` for a template, a bundled scenario or a pack.
    pub path: Option<PathBuf>,
    /// What to open for the other scenarios of a pack.
    pub others: Vec<PathBuf>,
}

/// Opens a document or a pack; or, where there is none of that name, the scenario or template with that id.
pub fn open(file: &Path, user: &UserFolder) -> Result<Opened> {
    if let Some(packed) = packs::open(file) {
        return packed.map(|(document, others)| Opened {
            document,
            path: None,
            others,
        });
    }
    let id = file.to_str().filter(|id| is_id(id) && !file.is_file());
    let Some(id) = id else {
        return Ok(Opened {
            document: read_document(file, user)?,
            path: Some(file.to_owned()),
            others: Vec::new(),
        });
    };
    let bundled = Bundle::ALL.into_iter().find_map(|bundle| bundle.open(id));
    let own = || file_of(id, &user.library()).map(|path| read_document(&path, user));
    let blank =
        || (id == Board::BLANK).then(|| Ruleset::bundled(Ruleset::DEFAULT).map(Document::blank));
    let document = bundled.or_else(blank).or_else(own).unwrap_or_else(|| {
        let known = nearest(id, Bundle::ALL.into_iter().flat_map(Bundle::ids));
        Err(msg!("unknown-document", id = id, nearest = known).into())
    })?;
    Ok(Opened {
        document,
        path: None,
        others: Vec::new(),
    })
}

/// Refuses to replace a file that is there but cannot be read as a document: it may be damaged,
/// from a newer version or something else altogether, and what it holds would be lost.
pub fn save(document: &Document, path: &Path, user: &UserFolder) -> Result<()> {
    if packs::is_pack(path) {
        return Err(Problem::from(msg!("pack-not-a-document")).in_file(path));
    }
    let text = format::write(document).map_err(|problem| problem.in_file(path))?;
    let holds_something = path
        .metadata()
        .is_ok_and(|old| old.is_file() && old.len() > 0);
    if holds_something && read_document(path, user).is_err() {
        return Err(Problem::from(msg!("disk-would-lose")).in_file(path));
    }
    disk::write(path, text.as_bytes())
}

fn read_document(path: &Path, user: &UserFolder) -> Result<Document> {
    let folders = [disk::folder_of(path), user.library()];
    let elsewhere = |id: &TemplateId, templates: &Templates| {
        let base = folders.iter().find_map(|folder| file_of(&id.0, folder))?;
        Some(read_with(&base, templates))
    };
    read_with(path, &Templates::bundled_and(&elsewhere))
}

fn read_with(path: &Path, templates: &Templates) -> Result<Document> {
    format::read(&disk::read(path)?, templates).map_err(|problem| problem.in_file(path))
}

/// An id has no dot and no separator, so it can name nothing outside its folder.
fn is_id(word: &str) -> bool {
    !word.is_empty()
        && word
            .chars()
            .all(|c| c.is_alphanumeric() || c == '-' || c == '_')
}

fn file_of(id: &str, folder: &Path) -> Option<PathBuf> {
    Some(folder.join(format!("{id}.ron"))).filter(|path| is_id(id) && path.is_file())
}
