//! Opening and saving documents.

use std::path::{Path, PathBuf};

use super::commented::keep_if_commented;
use super::folders::library_folder;
use super::{Opened, Source, packs};
use crate::format::{self, Bundle, Templates};
use crate::host::{EntryKind, Host, folder_of};
use crate::lang::{Problem, Result, msg, nearest};
use crate::model::{Board, Document, TemplateId};
use crate::rules::Ruleset;

/// Opens a document or a pack; or, where there is none of that name, the scenario or template with that id.
pub fn open(file: &Path, host: &Host) -> Result<Opened> {
    if let Some(packed) = packs::open(file, host) {
        return packed;
    }
    let id = file.to_str().filter(|id| is_id(id) && !host.is_file(file));
    let Some(id) = id else {
        let source = Source::File(file.to_owned());
        return Ok(Opened::new(read_document(file, host)?, source));
    };
    let bundled = Bundle::ALL.into_iter().find_map(|bundle| bundle.open(id));
    let own = || file_of(id, &library_folder(host), host).map(|path| read_document(&path, host));
    let blank =
        || (id == Board::BLANK).then(|| Ruleset::bundled(Ruleset::DEFAULT).map(Document::blank));
    if let Some(document) = bundled.or_else(blank) {
        return Ok(Opened::new(document?, Source::Bundled));
    }
    let own = own().ok_or_else(|| {
        let known = nearest(id, Bundle::ALL.into_iter().flat_map(Bundle::ids));
        msg!("unknown-document", id, nearest = known)
    })?;
    Ok(Opened::new(own?, Source::Library))
}

/// Every scenario of a pack; or the one that any other path or id names.
pub fn open_all(file: &Path, host: &Host) -> Result<Vec<Opened>> {
    let first = open(file, host)?;
    let others = first.others.clone();
    let others = others.iter().map(|other| open(other, host));
    std::iter::once(Ok(first)).chain(others).collect()
}

/// Whether writing to `path` would replace something other than the files that were `read`.
pub fn is_in_the_way(path: &Path, read: &[&Path], host: &Host) -> bool {
    let real = |path: &Path| host.files().real_path(path);
    holds_something(path, host) && read.iter().all(|read| real(read) != real(path))
}

fn holds_something(path: &Path, host: &Host) -> bool {
    (host.metadata(path)).is_some_and(|old| old.kind == EntryKind::File && old.bytes > 0)
}

/// Refuses to replace a file that is there but cannot be read as a document: it may be damaged,
/// from a newer version or something else altogether, and what it holds would be lost.
///
/// Returns where the old file is kept, if it had comments.
pub fn save(document: &Document, path: &Path, host: &Host) -> Result<Option<PathBuf>> {
    if packs::has_pack_name(path) {
        return Err(Problem::from(msg!("pack-not-a-document")).in_file(path));
    }
    let text = format::write(document).map_err(|problem| problem.in_file(path))?;
    let mut kept = None;
    if holds_something(path, host) {
        if read_document(path, host).is_err() {
            return Err(Problem::from(msg!("disk-would-lose")).in_file(path));
        }
        kept = keep_if_commented(path, host)?;
    }
    host.write(path, text.as_bytes()).map(|()| kept)
}

fn read_document(path: &Path, host: &Host) -> Result<Document> {
    let folders = [folder_of(path), library_folder(host)];
    let elsewhere = |id: &TemplateId, templates: &Templates| {
        let base = folders
            .iter()
            .find_map(|folder| file_of(&id.0, folder, host))?;
        Some(read_with(&base, templates, host))
    };
    read_with(path, &Templates::bundled_and(&elsewhere), host)
}

fn read_with(path: &Path, templates: &Templates, host: &Host) -> Result<Document> {
    format::read(&host.read(path)?, templates).map_err(|problem| problem.in_file(path))
}

/// An id has no dot and no separator, so it can name nothing outside its folder.
fn is_id(word: &str) -> bool {
    !word.is_empty()
        && word
            .chars()
            .all(|c| c.is_alphanumeric() || c == '-' || c == '_')
}

fn file_of(id: &str, folder: &Path, host: &Host) -> Option<PathBuf> {
    Some(folder.join(format!("{id}.ron"))).filter(|path| is_id(id) && host.is_file(path))
}
