//! The page's files. It keeps them in memory, and stores or delivers them a moment later.
//!
//! A folder exists when a file lies in it.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::page;
use crate::host::files::{EntryKind, Files, Fill, Lock, Metadata};

pub struct PageFiles;

struct Held(String);

impl Drop for Held {
    fn drop(&mut self) {
        page::unlock(&self.0);
    }
}

/// Every path here was made from the page's own strings.
fn name(path: &Path) -> &str {
    path.to_str().unwrap_or_default()
}

impl Files for PageFiles {
    fn metadata(&self, path: &Path) -> io::Result<Metadata> {
        let (kind, bytes) = match page::size(name(path)) {
            Some(bytes) => (EntryKind::File, bytes as u64),
            None if self.list(path)?.is_empty() => return Err(ErrorKind::NotFound.into()),
            None => (EntryKind::Folder, 0),
        };
        Ok(Metadata {
            kind,
            is_link: false,
            bytes,
            modified: Duration::from_millis(page::modified(name(path)) as u64),
        })
    }

    fn read(&self, path: &Path, most: u64) -> io::Result<Vec<u8>> {
        let mut bytes = page::read(name(path)).ok_or(ErrorKind::NotFound)?;
        bytes.truncate(most.try_into().unwrap_or(usize::MAX));
        Ok(bytes)
    }

    fn replace(&self, path: &Path, fill: Fill) -> io::Result<()> {
        let mut bytes = Vec::new();
        fill(&mut bytes)?;
        page::write(name(path), &bytes);
        Ok(())
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        let paths = page::list(name(folder));
        Ok(paths.into_iter().map(PathBuf::from).collect())
    }

    fn create_folder(&self, _: &Path) -> io::Result<()> {
        Ok(())
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        let was_there = page::remove(name(path));
        was_there.then_some(()).ok_or(ErrorKind::NotFound.into())
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        page::write(name(to), &self.read(from, u64::MAX)?);
        self.remove(from)
    }

    fn lock(&self, path: &Path) -> io::Result<Option<Lock>> {
        Ok(page::lock(name(path)).then(|| Box::new(Held(name(path).to_owned())) as Lock))
    }

    fn real_path(&self, path: &Path) -> Option<PathBuf> {
        self.metadata(path).ok().map(|_| path.to_owned())
    }

    fn absolute(&self, path: PathBuf) -> PathBuf {
        path
    }
}
