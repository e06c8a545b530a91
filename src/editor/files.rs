//! Opening, saving and exporting, with the questions that keep work from being lost.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};

use super::{Answer, Dialog, Editor, Emphasis, FileKind, Form, Purpose, Workspace};
use crate::documents::{self, Opened, Source};
use crate::host::{Host, file_name};
use crate::import::MAP_ENDINGS;
use crate::lang::{Lang, Message, Result, msg};
use crate::model::{Document, Viewer};

/// Where the document came from, and whether it has changed since.
pub(super) struct Origin {
    path: Option<PathBuf>,
    /// Of the file when it was last read or written.
    hash: Option<u64>,
    /// `None` for recovered or imported work, which is like no saved state.
    saved: Option<Document>,
    modified: bool,
}

impl Origin {
    pub(super) fn untitled(document: &Document) -> Origin {
        Origin {
            saved: Some(document.clone()),
            modified: false,
            ..Origin::unsaved(None)
        }
    }

    fn of(document: &Document, path: Option<PathBuf>, host: &Host) -> Origin {
        let path = path.map(|path| host.files().absolute(path));
        Origin {
            hash: path.as_ref().and_then(|path| content_hash(path, host)),
            path,
            ..Origin::untitled(document)
        }
    }

    /// Nothing says what became of the file meanwhile, so saving over it will ask.
    pub(super) fn unsaved(path: Option<PathBuf>) -> Origin {
        Origin {
            path,
            hash: None,
            saved: None,
            modified: true,
        }
    }

    pub(super) fn compare(&mut self, document: &Document) {
        self.modified = self.saved.as_ref() != Some(document);
    }
}

impl FileKind {
    pub(super) fn new(name: Message, extensions: &'static [&'static str]) -> FileKind {
        FileKind { name, extensions }
    }

    pub fn document() -> FileKind {
        FileKind::new(msg!("kind-document"), &["ron"])
    }
}

impl Editor {
    /// `None` until it has been saved, for a new map or a bundled one.
    pub fn path(&self) -> Option<&Path> {
        self.origin.path.as_deref()
    }

    pub fn is_modified(&self) -> bool {
        self.origin.modified
    }

    /// That of its file, or else its title.
    pub fn name(&self) -> String {
        name_of(self.document(), self.path(), self.lang)
    }

    /// Whether the window may close.
    pub fn is_finished(&self) -> bool {
        self.finished
    }

    /// Takes the place of the open document with no question: call it from [`Editor::leave_then`].
    pub fn show(&mut self, mut opened: Opened) {
        opened.take_own_deal(self.host());
        let origin = Origin::of(
            &opened.document,
            opened.path().map(Path::to_owned),
            self.host(),
        );
        // A scenario of the library came in a pack, so it too may be in a player's hands.
        let asks_who_reads = match opened.source {
            Source::Pack(Viewer::Master) => opened.document.holds_secrets(),
            Source::Library => {
                !opened.document.scenario.is_empty() && opened.document.holds_secrets()
            }
            Source::Pack(_) | Source::File(_) | Source::Bundled => false,
        };
        let viewer = opened.player().or(asks_who_reads.then_some(Viewer::Public));
        self.replace(opened.document, origin);
        self.remember_path();
        if let Some(viewer) = viewer {
            self.set_viewer(viewer);
        }
        if asks_who_reads {
            self.open_dialog(Dialog::Form(Form::WhoReads));
        }
    }

    /// Begins on a blank map or one of the library's, which can be had again until it is changed.
    pub fn begin(&mut self, document: Document, source: Source) -> Result<()> {
        self.leave_then(|editor| {
            editor.show(Opened::new(document, source));
            Ok(())
        })
    }

    /// Begins on a document that is already the user's work, and is stored nowhere.
    pub fn begin_unsaved(&mut self, document: Document, workspace: Workspace) -> Result<()> {
        self.leave_then(move |editor| {
            editor.replace(document, Origin::unsaved(None));
            editor.go_to(workspace);
            Ok(())
        })
    }

    /// Opens a file, or the scenario or template with that id.
    pub fn open(&mut self, file: PathBuf) -> Result<()> {
        if FileKind::art().matches(&file) {
            return self.open_art(file);
        }
        if is_foreign(&file) {
            return self.import_map(file);
        }
        let path = file.clone();
        self.start_job(
            msg!("job-open", name = file_name(&file)),
            |host, _| async move {
                #[cfg(target_arch = "wasm32")]
                crate::host::web::refresh(&file).await;
                documents::open(&file, &host)
            },
            // Asked only now: the user may have gone on painting while it was read.
            |editor, opened| {
                if !opened.others.is_empty() {
                    return editor.look_into_pack(path);
                }
                editor.leave_then(|editor| {
                    editor.show(opened);
                    Ok(())
                })
            },
        );
        Ok(())
    }

    pub(super) fn choose_and_open(&mut self) {
        let kind = FileKind::document_or_pack();
        self.choose_to_open(msg!("choose-open"), kind, Editor::open);
    }

    /// Runs `then` once unsaved work has been saved or given up, and never if the user cancels.
    pub fn leave_then(
        &mut self,
        then: impl FnOnce(&mut Editor) -> Result<()> + 'static,
    ) -> Result<()> {
        self.release();
        if !self.is_modified() {
            return then(self);
        }
        // Both answers lead to it, but only one is ever given.
        let then = std::rc::Rc::new(then);
        let go_on = || {
            let then = then.clone();
            move |editor: &mut Editor| {
                std::rc::Rc::into_inner(then).map_or(Ok(()), |then| then(editor))
            }
        };
        let after_saving = go_on();
        let answers = vec![
            Answer::new(msg!("unsaved-discard"), Emphasis::Danger, go_on()),
            Answer::cancel(),
            Answer::new(msg!("unsaved-save"), Emphasis::Primary, |editor| {
                editor.save_then(after_saving)
            }),
        ];
        self.ask(msg!("unsaved-question", name = self.name()), answers);
        Ok(())
    }

    pub(super) fn quit(&mut self) -> Result<()> {
        self.leave_then(|editor| {
            editor.autosave.discard_copy();
            editor.finished = true;
            Ok(())
        })
    }

    pub(super) fn save_then(
        &mut self,
        then: impl FnOnce(&mut Editor) -> Result<()> + 'static,
    ) -> Result<()> {
        let Some(path) = self.origin.path.clone() else {
            return self.save_as_then(then);
        };
        if content_hash(&path, self.host()).is_none_or(|hash| Some(hash) == self.origin.hash) {
            self.write_to(path)?;
            return then(self);
        }
        let question = match self.origin.hash {
            Some(_) => msg!("changed-question", name = self.name()),
            None => msg!("recovered-question", name = self.name()),
        };
        let replace = Answer::new(msg!("answer-replace"), Emphasis::Danger, |editor| {
            editor.write_to(path)?;
            then(editor)
        });
        let elsewhere = Answer::new(msg!("command-save-as"), Emphasis::Primary, |editor| {
            editor.save_as_then(|_| Ok(()))
        });
        self.ask(question, vec![replace, Answer::cancel(), elsewhere]);
        Ok(())
    }

    pub(super) fn save_as_then(
        &mut self,
        then: impl FnOnce(&mut Editor) -> Result<()> + 'static,
    ) -> Result<()> {
        let (kinds, start) = (vec![FileKind::document()], self.suggested_path("ron"));
        self.choose_file(
            msg!("choose-save"),
            Purpose::Save,
            kinds,
            start,
            |editor, path| {
                editor.write_to(path)?;
                then(editor)
            },
        );
        Ok(())
    }

    fn write_to(&mut self, path: PathBuf) -> Result<()> {
        self.release();
        self.settle();
        let kept = documents::save(self.document(), &path, self.host())?;
        self.origin = Origin::of(self.document(), Some(path), self.host());
        self.autosave.discard_copy();
        self.remember_path();
        self.tell(msg!("notice-saved", name = self.name()));
        self.name_kept_file(kept);
        Ok(())
    }

    /// In a dialog, since a notice would be gone before the name is noted.
    pub(super) fn name_kept_file(&mut self, kept: Option<PathBuf>) {
        if let Some(kept) = kept {
            let seen = Answer::new(msg!("answer-confirm"), Emphasis::Primary, |_| Ok(()));
            self.ask(msg!("comments-kept", name = file_name(&kept)), vec![seen]);
        }
    }

    fn remember_path(&mut self) {
        if let Some(path) = &self.origin.path {
            self.settings.remember(path);
        }
    }

    /// Where a file dialog starts: beside the document, beside the last one, or in the user's documents.
    pub fn folder(&self) -> PathBuf {
        let recent = self.settings.recent.iter().map(PathBuf::as_path);
        let mut beside = self
            .path()
            .into_iter()
            .chain(recent)
            .filter_map(Path::parent);
        let known = beside.find(|folder| self.host().is_folder(folder));
        let usual = || Some(self.host().usual_folders().into_iter().next()?.1);
        known.map(Path::to_owned).or_else(usual).unwrap_or_default()
    }

    /// Beside the document and named after it.
    pub fn suggested_path(&self, extension: &str) -> PathBuf {
        let stem = match self.path().and_then(Path::file_stem) {
            Some(stem) => stem.to_string_lossy().into_owned(),
            None => {
                let unfit = |letter: char| letter.is_control() || "<>:\"/\\|?*.".contains(letter);
                let title: String = self.name().replace(unfit, " ").chars().take(60).collect();
                let title = Some(title.trim().to_owned()).filter(|title| !title.is_empty());
                title.unwrap_or_else(|| "castrale".into())
            }
        };
        self.folder().join(format!("{stem}.{extension}"))
    }
}

/// Tells whether a file has changed. It goes by the contents, since clocks are coarse and
/// synchronising programs touch files that they leave alone.
fn content_hash(path: &Path, host: &Host) -> Option<u64> {
    let mut hasher = DefaultHasher::new();
    host.read(path).ok()?.hash(&mut hasher);
    Some(hasher.finish())
}

pub(super) fn name_of(document: &Document, path: Option<&Path>, lang: Lang) -> String {
    path.map_or_else(|| document.title.get(lang).to_owned(), file_name)
}

/// Whether a file is named as another tool's map is.
fn is_foreign(path: &Path) -> bool {
    let ending = path.extension().unwrap_or_default();
    MAP_ENDINGS
        .iter()
        .any(|known| ending.eq_ignore_ascii_case(known))
}
