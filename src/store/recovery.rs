//! Copies of unsaved work, kept in the user's folder against a crash.
//!
//! `recovery/N.ron` is an ordinary document, and `N.origin` names the file that it came from. A
//! running editor holds a lock on `N.lock`, so a copy whose lock is free has been left behind.

use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};

use super::{UserFolder, disk, entries, open};
use crate::format;
use crate::lang::Result;
use crate::model::Document;

/// The right to one copy. Dropping it leaves the copy for a later start to find.
#[derive(Debug)]
pub struct Recovery {
    path: PathBuf,
    _lock: File,
}

impl Recovery {
    /// A place that no other editor uses and where no copy lies.
    pub fn reserve(user: &UserFolder) -> Result<Recovery> {
        let folder = user.path().join("recovery");
        disk::create_folder(&folder)?;
        let mut number = 0;
        loop {
            number += 1;
            let free = Recovery::claim(folder.join(format!("{number}.ron")))?;
            if let Some(recovery) = free.filter(|free| !free.path.exists()) {
                return Ok(recovery);
            }
        }
    }

    /// The latest copy that no running editor is keeping.
    pub fn left_behind(user: &UserFolder) -> Option<Recovery> {
        let files = entries(&user.path().join("recovery")).ok()?.into_iter();
        let mut copies: Vec<_> = files.filter(|file| file.name.ends_with(".ron")).collect();
        copies.sort_by_cached_key(|copy| copy.path.metadata().and_then(|m| m.modified()).ok());
        let mut latest_first = copies.into_iter().rev();
        latest_first.find_map(|copy| Recovery::claim(copy.path).ok().flatten())
    }

    fn claim(path: PathBuf) -> Result<Option<Recovery>> {
        let lock_path = path.with_extension("lock");
        let lock = File::options()
            .create(true)
            .write(true)
            .truncate(false)
            .open(&lock_path);
        let lock = lock.map_err(|error| disk::problem(&lock_path, &error, true))?;
        // A file system without locks must not keep the work from being copied.
        let taken = matches!(lock.try_lock(), Err(TryLockError::WouldBlock));
        Ok((!taken).then_some(Recovery { path, _lock: lock }))
    }

    pub fn write(&self, document: &Document, origin: Option<&Path>) -> Result<()> {
        let origin = origin.and_then(Path::to_str).unwrap_or_default();
        if self.origin().unwrap_or_default() != Path::new(origin) {
            disk::write(&self.path.with_extension("origin"), origin.as_bytes())?;
        }
        disk::write(&self.path, format::write(document)?.as_bytes())
    }

    pub fn read(&self, user: &UserFolder) -> Result<Document> {
        Ok(open(&self.path, user)?.document)
    }

    /// The user's own file, if the work had one.
    pub fn origin(&self) -> Option<PathBuf> {
        let bytes = disk::read(&self.path.with_extension("origin")).ok()?;
        let path = String::from_utf8(bytes).ok()?;
        (!path.is_empty()).then(|| path.into())
    }

    /// A copy that cannot be removed is only offered once more.
    pub fn discard(self) {
        for extension in ["ron", "origin"] {
            let _ = fs::remove_file(self.path.with_extension(extension));
        }
    }

    /// Keeps a copy that cannot be read, under a name that is not offered again.
    pub fn set_aside(self) -> PathBuf {
        let names = (1..).map(|number| self.path.with_extension(format!("unreadable-{number}")));
        let mut free = names.filter(|name| !name.exists());
        let kept = free
            .next()
            .filter(|name| fs::rename(&self.path, name).is_ok());
        kept.unwrap_or(self.path)
    }
}
