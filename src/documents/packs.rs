//! Packs as files: opening, writing and unpacking them.

use std::path::{Path, PathBuf};

use super::commented::keep_if_commented;
use super::{Opened, Source};
use crate::format;
use crate::format::pack::{EXTENSION, Pack};
use crate::host::{EntryKind, Host};
use crate::lang::{Problem, Result, msg, nearest, slug};
use crate::model::Document;

/// By its contents, so that one renamed `.zip` is known; or by its name, so that a damaged one is.
pub fn is_pack(path: &Path, host: &Host) -> bool {
    let is_zip = || {
        host.read(path)
            .is_ok_and(|bytes| format::archive::is_zip(&bytes))
    };
    has_pack_name(path) || is_zip()
}

pub fn has_pack_name(path: &Path) -> bool {
    (path.extension()).is_some_and(|ending| ending.eq_ignore_ascii_case(EXTENSION))
}

pub fn read(path: &Path, host: &Host) -> Result<Pack> {
    Pack::from_bytes(&host.read(path)?).map_err(|problem| problem.in_file(path))
}

/// One scenario of a pack. A fault is placed in `PACK/NAME.ron`.
pub fn document(pack: &Pack, path: &Path, index: usize) -> Result<Document> {
    pack.document(index).map_err(|mut problem| {
        problem.file = Some(path.join(problem.file.unwrap_or_default()));
        problem
    })
}

/// Opens `PACK/NAME`, or the first scenario of `PACK` with the paths of the others.
/// `None` if the path is neither.
pub(super) fn open(file: &Path, host: &Host) -> Option<Result<Opened>> {
    let path = (file.ancestors().take(2)).find(|path| host.is_file(path) && is_pack(path, host))?;
    Some(read(path, host).and_then(|pack| {
        let stems = pack.stems();
        let opened = |index, others| {
            let document = document(&pack, path, index)?;
            Ok(Opened {
                source: Source::Pack(pack.viewer(&document)),
                document,
                others,
            })
        };
        if path == file {
            let others = stems[1..].iter().map(|stem| path.join(stem));
            return opened(0, others.collect());
        }
        let name = file.file_name().unwrap_or_default().to_string_lossy();
        let wanted = name.strip_suffix(".ron").unwrap_or(&name);
        let exact = stems.iter().position(|stem| *stem == wanted);
        let index = exact.or_else(|| stems.iter().position(|stem| slug(stem) == slug(wanted)));
        let index = index.ok_or_else(|| {
            let known = nearest(wanted, &stems);
            Problem::from(msg!("pack-no-scenario", name = wanted, nearest = known)).in_file(path)
        })?;
        opened(index, Vec::new())
    }))
}

/// Only under a pack's name, so that it replaces no other kind of file.
pub fn write(pack: &Pack, path: &Path, host: &Host) -> Result<()> {
    if !has_pack_name(path) {
        return Err(Problem::from(msg!("pack-bad-ending")).in_file(path));
    }
    host.write(path, &pack.to_bytes().map_err(|p| p.in_file(path))?)
}

/// Writes nothing unless every scenario can be read and no other file is in the way.
pub fn unpack(
    pack: &Pack,
    path: &Path,
    folder: &Path,
    replace: bool,
    host: &Host,
) -> Result<Vec<PathBuf>> {
    for index in 0..pack.stems().len() {
        document(pack, path, index)?;
    }
    let files = pack.loose_files().into_iter();
    let files: Vec<_> = (files.map(|(name, bytes)| (folder.join(name), bytes))).collect();
    for (target, bytes) in &files {
        let Some(there) = host.metadata(target) else {
            continue;
        };
        // Through a link, the file would land outside the folder.
        if there.is_link || there.kind != EntryKind::File {
            return Err(Problem::from(msg!("pack-blocked")).in_file(target));
        }
        if !replace && host.read(target).ok().as_ref() != Some(bytes) {
            return Err(Problem::from(msg!("pack-would-replace")).in_file(target));
        }
    }
    host.create_folder(folder)?;
    let mut written = Vec::new();
    for (target, bytes) in files {
        let is_document = target.extension().is_some_and(|ending| ending == "ron");
        if is_document && host.read(&target).is_ok_and(|old| old != bytes) {
            written.extend(keep_if_commented(&target, host)?);
        }
        host.write(&target, &bytes)?;
        written.push(target);
    }
    Ok(written)
}
