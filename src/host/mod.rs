//! All that the platform gives: files, fonts, background work, the clock, entropy and the file picker.
//!
//! No other module reaches these by itself, so a new platform is one more [`Platform`]. Callers
//! assume no more than a browser can give: they never wait for a task, and they ask for a file
//! before they read or write it, so that a path may name bytes in memory, or a download.

#[cfg(not(target_arch = "wasm32"))]
mod desktop;
mod files;
#[cfg(test)]
mod memory;
mod picker;
mod progress;
mod tasks;
#[cfg(target_arch = "wasm32")]
pub mod web;

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

pub use files::{Entry, EntryKind, Files, Lock, file_name, folder_of};
#[cfg(test)]
pub use memory::Memory;
pub use picker::{FileKind, FileRequest, Purpose};
pub use progress::{Progress, next_slice, run_to_end};
pub use tasks::{Failed, Length, Reply, Task, Work};

use crate::lang::Message;
use crate::model::Seed;

pub const IN_BROWSER: bool = cfg!(target_arch = "wasm32");

pub trait Platform: Send + Sync {
    fn files(&self) -> &dyn Files;

    /// Where the library, the settings and the recovery copies are. It may not exist yet.
    fn data_folder(&self) -> PathBuf;

    /// Bits that nobody can foresee.
    fn entropy(&self) -> u64;

    /// The folders where the user keeps his files, by name. Dialogs start in the first.
    fn usual_folders(&self) -> Vec<(Message, PathBuf)>;

    /// Where the system keeps its fonts. A browser does not tell.
    fn font_folders(&self) -> Vec<PathBuf> {
        Vec::new()
    }

    /// Since some moment before the start. It never goes back.
    fn now(&self) -> Duration;

    /// Polls `work` until it ends: on another thread, or a slice at a time between frames.
    fn run(&self, length: Length, work: Work);

    /// For a program that is about to end: lets the long tasks end first, where it can.
    fn finish_tasks(&self);

    /// In a browser, the page's own address, with no query and no fragment.
    fn page_address(&self) -> Option<String> {
        None
    }

    /// Whether somebody may read what is written to standard error.
    fn has_terminal(&self) -> bool {
        false
    }

    /// Shows a failure without the window's help, where the platform can.
    fn alert(&self, _words: &str) {}

    /// Whether [`Platform::open`] can work. A browser shows its own downloads.
    fn opens_files(&self) -> bool {
        false
    }

    /// Has the system open a file or a folder, as a double click would. It may wait a moment to
    /// see whether that fails, and so belongs in a task.
    fn open(&self, _path: &Path) -> std::io::Result<()> {
        Err(std::io::ErrorKind::Unsupported.into())
    }

    /// A picture of the manual, by its path in the project. With no such file, `reply` is dropped.
    fn fetch_own(&self, path: &str, reply: Reply<Arc<[u8]>>) {
        if let Some(bytes) = crate::bundled::bytes(path) {
            reply.send(bytes.into());
        }
    }

    /// Opens the platform's own file dialog. `None` is Cancel; with no dialog, `reply` is dropped.
    fn pick_file(&self, request: FileRequest, reply: Reply<Option<PathBuf>>) {
        drop((request, reply));
    }
}

/// The platform that the program runs on. Cheap to clone, and to hand to a task.
#[derive(Clone)]
pub struct Host(Arc<dyn Platform>);

impl Host {
    /// A file that comes with Castrale, and that a browser gets only when it is wanted.
    pub fn fetch(&self, path: &str) -> Task<Arc<[u8]>> {
        let (reply, task) = Task::pending();
        self.fetch_own(path, reply);
        task
    }

    /// One that the author cannot foresee, or a blind deal would not be blind.
    pub fn fresh_seed(&self) -> Seed {
        Seed(self.entropy()).next()
    }
}

impl std::ops::Deref for Host {
    type Target = dyn Platform;

    fn deref(&self) -> &Self::Target {
        &*self.0
    }
}
