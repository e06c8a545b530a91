//! Files: what a platform does with them, and the checks and messages that all platforms share.

use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::Host;
use crate::lang::{Problem, Result, alphabetical, msg};
use crate::model::limits;

pub type Fill<'a> = Box<dyn FnOnce(&mut dyn Write) -> io::Result<()> + 'a>;

/// Held until it is dropped.
pub type Lock = Box<dyn Send + Sync>;

/// Each call answers at once. A platform whose storage is slow keeps a copy in memory.
pub trait Files {
    fn metadata(&self, path: &Path) -> io::Result<Metadata>;

    /// Its first `most` bytes.
    fn read(&self, path: &Path, most: u64) -> io::Result<Vec<u8>>;

    /// Whole or not at all: after a failure, `path` is as it was.
    fn replace(&self, path: &Path, fill: Fill) -> io::Result<()>;

    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>>;

    /// With the folders that it lies in.
    fn create_folder(&self, path: &Path) -> io::Result<()>;

    fn remove(&self, path: &Path) -> io::Result<()>;

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()>;

    /// `None` while another running editor holds it.
    fn lock(&self, path: &Path) -> io::Result<Option<Lock>>;

    /// The same for every name of one file. `None` when there is no file.
    fn real_path(&self, path: &Path) -> Option<PathBuf>;

    /// A path that will still name this file at the next start.
    fn absolute(&self, path: PathBuf) -> PathBuf;
}

/// Of what a link leads to, if it is one.
#[derive(Clone, Copy, Debug)]
pub struct Metadata {
    pub kind: EntryKind,
    pub is_link: bool,
    pub bytes: u64,
    /// Only to tell which of two files is the later.
    pub modified: Duration,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EntryKind {
    File,
    Folder,
    /// A pipe, a device, or a link that leads nowhere.
    Other,
}

#[derive(Clone, Debug)]
pub struct Entry {
    pub name: String,
    pub path: PathBuf,
    pub metadata: Metadata,
}

impl Host {
    /// `None` when nothing is there.
    pub fn metadata(&self, path: &Path) -> Option<Metadata> {
        self.files().metadata(path).ok()
    }

    pub fn exists(&self, path: &Path) -> bool {
        self.metadata(path).is_some()
    }

    pub fn is_file(&self, path: &Path) -> bool {
        self.metadata(path)
            .is_some_and(|it| it.kind == EntryKind::File)
    }

    pub fn is_folder(&self, path: &Path) -> bool {
        (self.metadata(path)).is_some_and(|it| it.kind == EntryKind::Folder)
    }

    pub fn read(&self, path: &Path) -> Result<Vec<u8>> {
        // Before opening it: a pipe would never answer.
        let metadata = self.files().metadata(path).map_err(unreadable(path))?;
        if metadata.kind != EntryKind::File {
            return Err(Problem::from(msg!("disk-not-a-file")).in_file(path));
        }
        limits::file_size(metadata.bytes).map_err(|problem| problem.in_file(path))?;
        (self.files().read(path, limits::FILE_BYTES + 1)).map_err(unreadable(path))
    }

    pub fn write(&self, path: &Path, bytes: &[u8]) -> Result<()> {
        self.write_with(path, |out| out.write_all(bytes))
    }

    /// If `fill` fails, `path` is as it was.
    pub fn write_with(
        &self,
        path: &Path,
        fill: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> Result<()> {
        (self.files().replace(path, Box::new(fill))).map_err(unwritable(path))
    }

    pub fn create_folder(&self, path: &Path) -> Result<()> {
        self.files().create_folder(path).map_err(unwritable(path))
    }

    pub fn remove(&self, path: &Path) -> Result<()> {
        self.files().remove(path).map_err(unwritable(path))
    }

    pub fn lock(&self, path: &Path) -> Result<Option<Lock>> {
        self.files().lock(path).map_err(unwritable(path))
    }

    /// Folders, then files, each by name. Hidden ones are left out.
    pub fn entries(&self, folder: &Path) -> Result<Vec<Entry>> {
        let paths = self.files().list(folder).map_err(unreadable(folder))?;
        let entry = |path: PathBuf| {
            Some(Entry {
                name: Some(file_name(&path)).filter(|name| !name.starts_with('.'))?,
                metadata: self
                    .metadata(&path)
                    .filter(|it| it.kind != EntryKind::Other)?,
                path,
            })
        };
        let mut entries: Vec<_> = paths.into_iter().filter_map(entry).collect();
        entries
            .sort_by_cached_key(|it| (it.metadata.kind == EntryKind::File, alphabetical(&it.name)));
        Ok(entries)
    }
}

pub fn file_name(path: &Path) -> String {
    let name = path.file_name().unwrap_or_default();
    name.to_string_lossy().into_owned()
}

pub fn folder_of(path: &Path) -> PathBuf {
    let parent = path.parent().filter(|parent| *parent != Path::new(""));
    parent.unwrap_or(Path::new(".")).to_owned()
}

fn unreadable(path: &Path) -> impl Fn(io::Error) -> Problem {
    move |error| {
        let message = match error.kind() {
            ErrorKind::NotFound => msg!("disk-no-file"),
            _ => msg!("disk-unreadable", detail = error.to_string()),
        };
        Problem::from(message).in_file(path)
    }
}

fn unwritable(path: &Path) -> impl Fn(io::Error) -> Problem {
    move |error| {
        let message = match error.kind() {
            ErrorKind::IsADirectory => msg!("disk-not-a-file"),
            ErrorKind::NotFound | ErrorKind::NotADirectory => msg!("disk-no-folder"),
            ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => msg!("disk-read-only"),
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => msg!("disk-full"),
            ErrorKind::ResourceBusy => msg!("disk-in-use", detail = error.to_string()),
            _ => msg!("disk-unwritable", detail = error.to_string()),
        };
        Problem::from(message).in_file(path)
    }
}
