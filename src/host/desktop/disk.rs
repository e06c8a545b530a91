//! The disk. A file is written beside its place, synced, then renamed.

use std::fs::{self, File, TryLockError};
use std::io::{self, BufWriter, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::time::UNIX_EPOCH;

use tempfile::{NamedTempFile, PersistError};

use crate::host::files::{EntryKind, Files, Fill, Lock, Metadata, folder_of};

pub struct Disk;

impl Files for Disk {
    fn metadata(&self, path: &Path) -> io::Result<Metadata> {
        let found = fs::metadata(path).or_else(|_| fs::symlink_metadata(path))?;
        let modified = found.modified().unwrap_or(UNIX_EPOCH);
        Ok(Metadata {
            kind: match (found.is_file(), found.is_dir()) {
                (true, _) => EntryKind::File,
                (_, true) => EntryKind::Folder,
                _ => EntryKind::Other,
            },
            is_link: path.is_symlink(),
            bytes: found.len(),
            modified: modified.duration_since(UNIX_EPOCH).unwrap_or_default(),
        })
    }

    fn read(&self, path: &Path, most: u64) -> io::Result<Vec<u8>> {
        let file = File::open(path)?;
        let mut bytes = Vec::with_capacity(file.metadata()?.len().min(most) as usize);
        file.take(most).read_to_end(&mut bytes)?;
        Ok(bytes)
    }

    fn replace(&self, path: &Path, fill: Fill) -> io::Result<()> {
        // Through a link, it is the linked file that is replaced.
        let target = self.real_path(path).unwrap_or_else(|| path.to_owned());
        let renamed = draft_for(&target, fill)?.persist(&target);
        renamed.map_err(|PersistError { error, .. }| match target.exists() {
            // Windows renames nothing over a file that a PDF reader or a spreadsheet has open.
            true => io::Error::new(ErrorKind::ResourceBusy, error),
            false => error,
        })?;
        // Makes the rename itself durable, where a folder can be opened.
        let _ = File::open(folder_of(&target)).and_then(|folder| folder.sync_all());
        Ok(())
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        let entries = fs::read_dir(folder)?.flatten();
        Ok(entries.map(|entry| entry.path()).collect())
    }

    fn create_folder(&self, path: &Path) -> io::Result<()> {
        fs::create_dir_all(path)
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        fs::remove_file(path)
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        fs::rename(from, to)
    }

    fn lock(&self, path: &Path) -> io::Result<Option<Lock>> {
        let mut options = File::options();
        let file = options
            .create(true)
            .write(true)
            .truncate(false)
            .open(path)?;
        // A file system without locks must not keep the work from being copied.
        let is_held = matches!(file.try_lock(), Err(TryLockError::WouldBlock));
        Ok((!is_held).then(|| Box::new(file) as Lock))
    }

    fn real_path(&self, path: &Path) -> Option<PathBuf> {
        fs::canonicalize(path).ok()
    }

    fn absolute(&self, path: PathBuf) -> PathBuf {
        std::path::absolute(&path).unwrap_or(path)
    }
}

fn draft_for(target: &Path, fill: Fill) -> io::Result<NamedTempFile> {
    let old = fs::metadata(target).ok();
    match &old {
        Some(old) if old.is_dir() => return Err(ErrorKind::IsADirectory.into()),
        // A rename would get round both: a file that its owner has locked, and a device.
        Some(old) if old.permissions().readonly() || !old.is_file() => {
            return Err(ErrorKind::PermissionDenied.into());
        }
        _ => {}
    }
    // Created as any new file is: `tempfile` alone would make it private to its owner.
    let mut draft = tempfile::Builder::new()
        .prefix(".castrale-")
        .suffix(".tmp")
        .make_in(folder_of(target), |path| File::create_new(path))?;
    pour(draft.as_file_mut(), fill)?;
    draft.as_file().sync_all()?;
    if let Some(old) = old {
        // Some file systems keep no permissions; the contents matter more.
        let _ = draft.as_file().set_permissions(old.permissions());
    }
    Ok(draft)
}

/// Fails with the file's own error, which an encoder may disguise or swallow.
fn pour(file: impl Write, fill: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
    let mut out = BufWriter::new(Watched { file, error: None });
    let filled = fill(&mut out).and_then(|()| out.flush());
    out.get_mut().error.take().map_or(filled, Err)
}

struct Watched<W> {
    file: W,
    error: Option<io::Error>,
}

impl<W: Write> Write for Watched<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.file.write(bytes).map_err(|error| {
            let kind = error.kind();
            if kind != ErrorKind::Interrupted {
                self.error.get_or_insert(error);
            }
            kind.into()
        })
    }

    fn flush(&mut self) -> io::Result<()> {
        self.file.flush()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::host::Host;
    use crate::model::limits;

    fn folder_with_a_file() -> (tempfile::TempDir, PathBuf) {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("carte é.ron");
        Host::desktop().write(&path, b"old").unwrap();
        (folder, path)
    }

    #[test]
    fn a_write_that_fails_half_way_leaves_the_old_file_and_nothing_else() {
        let (folder, path) = folder_with_a_file();
        let failed = Host::desktop().write_with(&path, |out| {
            out.write_all(&[0; 100_000])?;
            Err(ErrorKind::StorageFull.into())
        });
        assert_eq!(failed.unwrap_err().message.key(), "disk-full");
        assert_eq!(Host::desktop().read(&path).unwrap(), b"old");
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    }

    #[test]
    fn a_file_that_will_not_give_way_is_said_to_be_in_use_and_no_draft_is_left() {
        let (folder, path) = folder_with_a_file();
        // On every system a rename fails on a folder.
        let failed = Host::desktop()
            .write_with(&path, |_| fs::remove_file(&path).and(fs::create_dir(&path)));
        assert_eq!(failed.unwrap_err().message.key(), "disk-in-use");
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    }

    #[test]
    fn a_full_disk_is_known_whatever_the_encoder_makes_of_it() {
        struct Full;
        impl Write for Full {
            fn write(&mut self, _: &[u8]) -> io::Result<usize> {
                Err(ErrorKind::StorageFull.into())
            }
            fn flush(&mut self) -> io::Result<()> {
                Ok(())
            }
        }
        for answer in [Ok(()), Err(io::Error::other("disguised"))] {
            let poured = pour(Full, |out| out.write_all(&[0; 100_000]).or(answer));
            assert_eq!(poured.unwrap_err().kind(), ErrorKind::StorageFull);
        }
    }

    #[test]
    fn a_read_only_file_is_not_replaced() {
        let (_folder, path) = folder_with_a_file();
        let mut permissions = fs::metadata(&path).unwrap().permissions();
        permissions.set_readonly(true);
        fs::set_permissions(&path, permissions).unwrap();
        assert_eq!(
            Host::desktop()
                .write(&path, b"new")
                .unwrap_err()
                .message
                .key(),
            "disk-read-only"
        );
        assert_eq!(Host::desktop().read(&path).unwrap(), b"old");
    }

    #[test]
    fn a_file_past_the_limit_is_refused_unread() {
        let (_folder, path) = folder_with_a_file();
        File::create(&path)
            .unwrap()
            .set_len(limits::FILE_BYTES + 1)
            .unwrap();
        assert_eq!(
            Host::desktop().read(&path).unwrap_err().message.key(),
            "limit-file-size"
        );
    }

    #[test]
    fn a_lock_is_held_until_it_is_dropped() {
        let (_folder, path) = folder_with_a_file();
        let held = Disk.lock(&path).unwrap();
        assert!(held.is_some() && Disk.lock(&path).unwrap().is_none());
        drop(held);
        assert!(Disk.lock(&path).unwrap().is_some());
    }

    #[cfg(unix)]
    #[test]
    fn a_link_stays_a_link() {
        let (folder, path) = folder_with_a_file();
        let link = folder.path().join("link.ron");
        std::os::unix::fs::symlink(&path, &link).unwrap();
        Host::desktop().write(&link, b"new").unwrap();
        assert_eq!(Host::desktop().read(&path).unwrap(), b"new");
    }
}
