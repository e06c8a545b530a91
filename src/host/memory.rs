//! A platform for tests, as strict as a browser: it has no disk and no thread, work advances only
//! when it is told to, and time stands still.

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, Weak};
use std::task::{Context, Waker};
use std::time::Duration;

use super::files::{Fill, Metadata};
use super::{EntryKind, FileRequest, Files, Host, Length, Lock, Platform, Reply, Work};
use crate::lang::{Message, msg};

#[derive(Clone)]
pub struct Memory(Arc<Mutex<State>>);

#[derive(Default)]
pub struct State {
    pub now: Duration,
    /// Every write then fails.
    pub is_full: bool,
    /// Without one, the window shows its own chooser.
    pub has_picker: bool,
    /// The picker that is open, for the test to answer.
    pub picker: Option<(FileRequest, Reply<Option<PathBuf>>)>,
    /// What the system has been asked to open.
    pub opened: Vec<PathBuf>,
    /// Each with the time of its writing.
    files: BTreeMap<PathBuf, (Vec<u8>, Duration)>,
    folders: BTreeSet<PathBuf>,
    locks: BTreeMap<PathBuf, Weak<()>>,
    work: [VecDeque<Work>; 2],
    draws: u64,
}

impl Host {
    pub fn in_memory() -> Host {
        Memory::new().host()
    }
}

impl Memory {
    /// The user's documents: the one folder that exists at first.
    pub const DOCUMENTS: &str = "/documents";

    pub const FONTS: &str = "/fonts";

    pub fn new() -> Memory {
        let memory = Memory(Arc::default());
        memory.create_folder(Memory::DOCUMENTS.as_ref()).unwrap();
        memory
    }

    pub fn host(&self) -> Host {
        Host(Arc::new(self.clone()))
    }

    pub fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap()
    }

    /// Says whether there was one to run.
    pub fn run_slice(&self, length: Length) -> bool {
        let Some(mut work) = self.state().work[length as usize].pop_front() else {
            return false;
        };
        let mut context = Context::from_waker(Waker::noop());
        if work.as_mut().poll(&mut context).is_pending() {
            self.run(length, work);
        }
        true
    }

    /// Says whether there was any work.
    pub fn run_all(&self, length: Length) -> bool {
        std::iter::from_fn(|| self.run_slice(length).then_some(())).count() > 0
    }
}

impl Platform for Memory {
    fn files(&self) -> &dyn Files {
        self
    }

    fn data_folder(&self) -> PathBuf {
        "/data".into()
    }

    /// The same at each run, so that a failure can be repeated.
    fn entropy(&self) -> u64 {
        let mut state = self.state();
        state.draws += 1;
        state.draws.wrapping_mul(0x9e37_79b9_7f4a_7c15)
    }

    fn usual_folders(&self) -> Vec<(Message, PathBuf)> {
        vec![(msg!("folder-documents"), Memory::DOCUMENTS.into())]
    }

    fn font_folders(&self) -> Vec<PathBuf> {
        vec![Memory::FONTS.into()]
    }

    fn now(&self) -> Duration {
        self.state().now
    }

    fn run(&self, length: Length, work: Work) {
        self.state().work[length as usize].push_back(work);
    }

    fn finish_tasks(&self) {
        self.run_all(Length::Long);
    }

    fn opens_files(&self) -> bool {
        true
    }

    fn open(&self, path: &Path) -> io::Result<()> {
        self.metadata(path)?;
        self.state().opened.push(path.to_owned());
        Ok(())
    }

    fn pick_file(&self, request: FileRequest, reply: Reply<Option<PathBuf>>) {
        let mut state = self.state();
        state.picker = state.has_picker.then_some((request, reply));
    }
}

impl Files for Memory {
    fn metadata(&self, path: &Path) -> io::Result<Metadata> {
        let state = self.state();
        let (kind, bytes, modified) = match state.files.get(path) {
            Some((bytes, modified)) => (EntryKind::File, bytes.len() as u64, *modified),
            None if state.folders.contains(path) => (EntryKind::Folder, 0, Duration::ZERO),
            None => return Err(ErrorKind::NotFound.into()),
        };
        Ok(Metadata {
            kind,
            is_link: false,
            bytes,
            modified,
        })
    }

    fn read(&self, path: &Path, most: u64) -> io::Result<Vec<u8>> {
        let state = self.state();
        let (bytes, _) = state.files.get(path).ok_or(ErrorKind::NotFound)?;
        Ok(bytes[..bytes.len().min(most as usize)].to_vec())
    }

    fn replace(&self, path: &Path, fill: Fill) -> io::Result<()> {
        let mut bytes = Vec::new();
        fill(&mut bytes)?;
        let mut state = self.state();
        let now = state.now;
        let fault = match path.parent().filter(|it| state.folders.contains(*it)) {
            None => ErrorKind::NotFound,
            _ if state.folders.contains(path) => ErrorKind::IsADirectory,
            _ if state.is_full => ErrorKind::StorageFull,
            _ => {
                state.files.insert(path.to_owned(), (bytes, now));
                return Ok(());
            }
        };
        Err(fault.into())
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        let state = self.state();
        state.folders.get(folder).ok_or(ErrorKind::NotFound)?;
        let all = state.folders.iter().chain(state.files.keys());
        let inside = all.filter(|path| path.parent() == Some(folder));
        Ok(inside.cloned().collect())
    }

    fn create_folder(&self, path: &Path) -> io::Result<()> {
        (self.state().folders).extend(path.ancestors().map(Path::to_owned));
        Ok(())
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        self.state().files.remove(path).ok_or(ErrorKind::NotFound)?;
        Ok(())
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        let mut state = self.state();
        let file = state.files.remove(from).ok_or(ErrorKind::NotFound)?;
        state.files.insert(to.to_owned(), file);
        Ok(())
    }

    fn lock(&self, path: &Path) -> io::Result<Option<Lock>> {
        let (mut state, lock) = (self.state(), Arc::new(()));
        let holder = state.locks.entry(path.to_owned()).or_default();
        if holder.strong_count() > 0 {
            return Ok(None);
        }
        *holder = Arc::downgrade(&lock);
        Ok(Some(Box::new(lock)))
    }

    fn real_path(&self, path: &Path) -> Option<PathBuf> {
        self.metadata(path).ok().map(|_| path.to_owned())
    }

    fn absolute(&self, path: PathBuf) -> PathBuf {
        path
    }
}
