//! Bringing in maps, rosters and packs, and making packs. The dialogs take their matter from here.

use std::path::{Path, PathBuf};

use super::{Dialog, Editor, FileKind, Form, Purpose, file_name};
use crate::documents::{self, packs};
use crate::format::pack::{self, Pack, PackDetails, packed};
use crate::import::roster::{self, Table, to_csv};
use crate::import::{MAP_ENDINGS, Sketch, read_sketch};
use crate::lang::{Result, msg};
use crate::model::scenario::SideId;
use crate::model::{Authorship, Document, View, Viewer};
use crate::publish::Naming;
use crate::store;

/// Some mail services and browsers give a pack this ending.
const RENAMED_PACK: &str = "zip";

#[derive(Default)]
pub struct Sharing {
    /// For [`Form::ImportMap`].
    pub sketch: Option<Sketch>,
    /// For [`Form::ImportRoster`]: whose it is, and the table unless it is to be pasted.
    pub roster: Option<(SideId, Option<Table>)>,
    /// For [`Form::PackContents`].
    pub pack: Option<OpenedPack>,
    /// For [`Form::MakePack`].
    pub draft: PackDraft,
    /// For [`Form::Carry`].
    pub carry: super::campaign::CarryDraft,
    /// Where the other chapters of a campaign may be.
    pub(super) last_pack: Option<PathBuf>,
    /// For [`Form::ShareLinks`].
    pub links: Vec<(Viewer, Result<crate::publish::Link>)>,
    /// The window takes it, and shows its page over the editor.
    pub link_to_read: Option<String>,
}

pub struct OpenedPack {
    pub path: PathBuf,
    pub pack: Pack,
    /// Of each scenario.
    pub titles: Vec<crate::lang::Text>,
}

/// A pack that is being put together, round the open document.
#[derive(Clone, Default)]
pub struct PackDraft {
    pub credits: PackDetails,
    /// Of the open document, which takes it when the pack is made.
    pub authorship: Authorship,
    pub viewer: Viewer,
    pub with_scans: bool,
    /// Each with the stem of its file.
    pub others: Vec<(String, Document)>,
}

impl FileKind {
    pub fn pack() -> FileKind {
        FileKind::new(msg!("kind-pack"), &[pack::EXTENSION])
    }

    /// All that [`Editor::open`] takes without an import.
    pub fn document_or_pack() -> FileKind {
        FileKind::new(
            msg!("kind-document-or-pack"),
            &["ron", pack::EXTENSION, RENAMED_PACK],
        )
    }
}

fn stem_of(path: &Path) -> String {
    path.file_stem()
        .unwrap_or_default()
        .to_string_lossy()
        .into_owned()
}

impl Editor {
    pub(super) fn choose_and_import(&mut self) {
        let kind = FileKind::new(msg!("kind-foreign-map"), MAP_ENDINGS);
        self.choose_to_open(msg!("choose-import"), kind, Editor::import_map);
    }

    pub(super) fn import_map(&mut self, path: PathBuf) -> Result<()> {
        self.start_job(
            msg!("job-open", name = file_name(&path)),
            |host, _| async move { read_sketch(&path, &host) },
            |editor, sketch| {
                editor.sharing.sketch = Some(sketch);
                editor.open_dialog(Dialog::Form(Form::ImportMap));
                Ok(())
            },
        );
        Ok(())
    }

    pub fn choose_roster(&mut self, side: SideId) {
        let kind = FileKind::new(msg!("kind-table"), roster::ENDINGS);
        self.choose_to_open(msg!("choose-roster"), kind, |editor, path| {
            let table = Table::read(&editor.host().read(&path)?).map_err(|p| p.in_file(&path))?;
            editor.offer_roster(side, Some(table));
            Ok(())
        });
    }

    /// Without a table, it asks for one to be pasted.
    pub fn offer_roster(&mut self, side: SideId, table: Option<Table>) {
        self.sharing.roster = Some((side, table));
        self.open_dialog(Dialog::Form(Form::ImportRoster));
    }

    /// As the present viewer knows it.
    pub fn export_roster(&mut self, side: SideId) {
        let kind = FileKind::new(msg!("kind-csv"), &["csv"]);
        let word = Naming::for_reader_of(self.lang).word(&Viewer::Side(side.clone()), self.shown());
        let start = self.suggested_path(&format!("{word}.csv"));
        self.choose_file(
            msg!("choose-roster-export"),
            Purpose::Save,
            vec![kind],
            start,
            move |editor, path| {
                editor
                    .host()
                    .write(&path, &to_csv(editor.map().view(), &side, editor.lang)?)?;
                let news = msg!("notice-saved", name = file_name(&path));
                editor.tell_written(news, vec![(path, editor.viewer().clone())]);
                Ok(())
            },
        );
    }

    pub(super) fn choose_pack(&mut self) {
        let kind = FileKind {
            extensions: &[pack::EXTENSION, RENAMED_PACK],
            ..FileKind::pack()
        };
        self.choose_to_open(msg!("choose-pack"), kind, Editor::look_into_pack);
    }

    pub(super) fn look_into_pack(&mut self, path: PathBuf) -> Result<()> {
        self.start_job(
            msg!("job-open", name = file_name(&path)),
            |host, _| async move {
                let pack = packs::read(&path, &host)?;
                let title = |index| Ok(packs::document(&pack, &path, index)?.numbered_title());
                let titles = (0..pack.stems().len()).map(title).collect::<Result<_>>()?;
                Ok(OpenedPack { path, pack, titles })
            },
            |editor, opened| {
                editor.sharing.last_pack = Some(opened.path.clone());
                editor.sharing.pack = Some(opened);
                editor.open_dialog(Dialog::Form(Form::PackContents));
                Ok(())
            },
        );
        Ok(())
    }

    pub fn shelve_pack(&mut self, OpenedPack { path, pack, .. }: OpenedPack) {
        self.start_job(
            msg!("job-shelve", name = file_name(&path)),
            |host, _| async move { store::add_to_library(&pack, &path, &host) },
            |editor, ids| {
                editor.library_edition += 1;
                editor.tell(msg!("notice-shelved", count = ids.len()));
                Ok(())
            },
        );
    }

    /// The version stays from the last pack; the scans must be asked for each time.
    pub(super) fn draft_pack(&mut self) {
        self.sharing.draft = PackDraft {
            credits: PackDetails {
                title: self.document().pack_title().clone(),
                ..self.sharing.draft.credits.clone()
            },
            authorship: self.document().authorship.clone(),
            viewer: self.viewer().clone(),
            ..PackDraft::default()
        };
        self.open_dialog(Dialog::Form(Form::MakePack));
    }

    /// Comes back to the draft, whatever is chosen.
    pub fn add_to_draft(&mut self) {
        let kind = FileKind::document_or_pack();
        self.choose_to_open(msg!("choose-packed"), kind, |editor, path| {
            let document = documents::open(&path, editor.host())?.document;
            editor.sharing.draft.others.push((stem_of(&path), document));
            Ok(())
        });
        self.open_dialog(Dialog::Form(Form::MakePack));
    }

    pub fn write_draft(&mut self) -> Result<()> {
        let draft = self.sharing.draft.clone();
        self.set_authorship(draft.authorship.clone());
        let own = (
            stem_of(&self.suggested_path("ron")),
            self.document().clone(),
        );
        let pack = |(stem, document): &(String, Document)| {
            let viewer = Viewer::named(draft.viewer.word(), document)?;
            Ok(packed(&View::new(document, viewer), stem, draft.with_scans))
        };
        let contents: Vec<_> =
            (std::iter::once(&own).chain(&draft.others).map(pack)).collect::<Result<_>>()?;
        let start = self.suggested_path(&match &draft.viewer {
            Viewer::Master => pack::EXTENSION.to_owned(),
            player => {
                let word = Naming::for_reader_of(self.lang).word(player, self.document());
                format!("{word}.{}", pack::EXTENSION)
            }
        });
        self.choose_file(
            msg!("choose-pack-name"),
            Purpose::Save,
            vec![FileKind::pack()],
            start,
            |editor, path| {
                let name = file_name(&path);
                editor.start_job(
                    msg!("job-pack", name = &name),
                    |host, _| async move {
                        packs::write(
                            &crate::publish::pack(draft.credits, &contents)?,
                            &path,
                            &host,
                        )
                    },
                    move |editor, ()| {
                        editor.tell(msg!("notice-saved", name));
                        Ok(())
                    },
                );
                Ok(())
            },
        );
        Ok(())
    }
}
