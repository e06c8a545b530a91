//! The print settings, the previews that follow them, and the exports.

use std::path::{Path, PathBuf};

use super::latest::{Latest, Snapshot};
use super::{Answer, Dialog, Editor, Emphasis, FileKind, Purpose, Workspace, file_name};
use crate::host::{Host, run_to_end};
use crate::lang::{Message, Result, msg};
use crate::model::{Seed, Viewer};
use crate::print::{Content, Pieces, PrintSettings};
use crate::publish::{self, Dealing, Exported, Format, Online, Plan, Readers, Request};
use crate::store;

pub struct Printing {
    /// Change them freely: [`Editor::keep_print_settings`] writes them to the user's folder.
    pub settings: PrintSettings,
    /// Whether the selected hexes are printed as cut-outs.
    pub cuts_out_selection: bool,
    /// Whether the overlay that is on screen is printed on the map.
    pub prints_overlay: bool,
    /// The number of a blind deal to print again.
    pub reprint: Option<Seed>,
    /// The readers whose secret pages the user has asked to see in the preview.
    pub revealed: Vec<Viewer>,
    /// Apart from the editor's own viewer, so that choosing them locks nothing.
    readers: Readers,
    kept: PrintSettings,
    /// Both follow the document's revision and the request.
    plan: Latest<(u64, Request), Result<Plan>>,
    pieces: Latest<(u64, Request), Result<Pieces>>,
}

impl Printing {
    pub(super) fn new(host: &Host) -> Printing {
        let settings = store::print_settings(host);
        Printing {
            kept: settings.clone(),
            settings,
            cuts_out_selection: false,
            prints_overlay: false,
            reprint: None,
            revealed: Vec::new(),
            readers: Readers::Table,
            plan: Latest::default(),
            pieces: Latest::default(),
        }
    }

    pub fn set_readers(&mut self, readers: Readers) {
        self.readers = readers;
        self.revealed.clear();
    }

    /// Somebody else is looking, or at another document: a player prints for himself.
    pub(super) fn start_afresh(&mut self, viewer: &Viewer) {
        self.set_readers(match viewer {
            Viewer::Master | Viewer::Public => Readers::Table,
            player => Readers::One(player.clone()),
        });
        self.reprint = None;
        self.plan.forget();
        self.pieces.forget();
    }
}

impl Editor {
    /// Whom an export is for: the table, if the side that was chosen is gone.
    pub fn print_readers(&self) -> Readers {
        match &self.printing.readers {
            Readers::One(one) if !Viewer::all(self.document()).contains(one) => Readers::Table,
            readers => readers.clone(),
        }
    }

    pub(super) fn request(&self, format: Format, fresh: Seed) -> Request {
        let mut settings = self.printing.settings.clone();
        if self.printing.cuts_out_selection {
            settings.cut_outs = self.selection.iter().copied().collect();
        }
        if self.printing.prints_overlay {
            settings.overlays = Vec::from_iter(self.study.question().cloned());
        }
        // Leaving parts out is a choice of the print view, which must not shorten a kit unseen.
        if self.workspace() != Workspace::Print {
            settings.left_out.clear();
        }
        let reprint =
            (self.printing.reprint).filter(|_| self.document().scenario.is_dealt_at_export());
        Request {
            format,
            readers: self.print_readers(),
            dealing: reprint.map_or(Dealing::Fresh(fresh), Dealing::Given),
            settings,
            online: Online::default(),
            lang: self.lang,
            naming: publish::Naming::for_reader_of(self.lang),
        }
    }

    /// A blind deal is then a sample, since the real one is drawn by the export.
    fn preview_key(&self) -> (u64, Request) {
        (self.revision(), self.request(Format::Pdf, Seed(0)))
    }

    /// The files that an export would write now.
    pub fn kit_preview(&mut self) -> Snapshot<Result<Plan>> {
        let (key, document) = (self.preview_key(), self.document().clone());
        self.printing.plan.follow(&self.host, key, |(_, request)| {
            let request = request.clone();
            move || publish::preview(&document, &request)
        });
        self.printing.plan.snapshot()
    }

    pub fn pieces_preview(&mut self) -> Snapshot<Result<Pieces>> {
        let (key, document) = (self.preview_key(), self.document().clone());
        self.printing
            .pieces
            .follow(&self.host, key, |(_, request)| {
                let request = request.clone();
                move || publish::pieces(&document, &request)
            });
        self.printing.pieces.snapshot()
    }

    /// Does nothing unless they have changed.
    pub fn keep_print_settings(&mut self) {
        let lasting = self.printing.settings.lasting();
        if self.printing.kept != lasting {
            self.printing.kept = lasting;
            self.attempt(|editor| store::keep_print_settings(editor.host(), &editor.printing.kept));
        }
    }

    pub(super) fn choose_and_export(&mut self) {
        self.choose_and_export_for(self.print_readers(), &["pdf", "png", "jpg", "svg", "vmod"]);
    }

    /// To be sent to him. Whom the print view is for does not change.
    pub fn choose_and_export_kit_of(&mut self, reader: Viewer) {
        self.choose_and_export_for(Readers::One(reader), &["pdf"]);
    }

    fn choose_and_export_for(&mut self, readers: Readers, endings: &'static [&'static str]) {
        #[cfg(target_arch = "wasm32")]
        self.rehearse_export();
        let start = self.suggested_for(&readers, "pdf");
        self.choose_export(start, endings, |editor, path| {
            let has_pieces = !editor.document().scenario.sides.is_empty();
            let is_kit = publish::format_of(&path)? == Format::Pdf;
            if is_kit && has_pieces && !editor.printing.settings.printer_is_known {
                editor.ask_about_the_printer(readers, path);
                return Ok(());
            }
            editor.export_as_chosen(readers, path)
        });
    }

    /// Once: the answer is kept, and the print view can change it.
    fn ask_about_the_printer(&mut self, readers: Readers, path: PathBuf) {
        let answer = |words, does_both_sides| {
            let (readers, path) = (readers.clone(), path.clone());
            Answer::new(words, Emphasis::Plain, move |editor| {
                editor.printing.settings.set_printer(does_both_sides);
                editor.keep_print_settings();
                editor.export_as_chosen(readers, path)
            })
        };
        let answers = vec![
            answer(msg!("print-both-sides"), true),
            answer(msg!("print-one-side"), false),
            Answer::cancel(),
        ];
        self.ask(msg!("print-ask-printer"), answers);
    }

    fn export_as_chosen(&mut self, readers: Readers, path: PathBuf) -> Result<()> {
        let request = self.request(publish::format_of(&path)?, self.host.fresh_seed());
        self.export_or_ask(Request { readers, ..request }, path)
    }

    fn export_or_ask(&mut self, request: Request, path: PathBuf) -> Result<()> {
        let Some(taken) = self.file_in_the_way(&request, &path) else {
            return self.export(request, path);
        };
        let question = match request.online.counter_pictures {
            true => msg!("online-replace", name = file_name(&taken)),
            false => msg!("print-replace-kits", name = file_name(&taken)),
        };
        let replace = |editor: &mut Editor| editor.export(request, path);
        let replace = Answer::new(msg!("answer-replace"), Emphasis::Danger, replace);
        self.ask(question, vec![replace, Answer::cancel()]);
        Ok(())
    }

    /// The file dialog has asked about `path`, but not about the files that go with it.
    fn file_in_the_way(&self, request: &Request, path: &Path) -> Option<PathBuf> {
        if request.online.counter_pictures {
            let (suffix, ending) = publish::counter_pictures_file(request.naming);
            let file = publish::with_suffix(path, &suffix).with_extension(ending);
            return self.host.exists(&file).then_some(file);
        }
        let suffixes = publish::suffixes(self.document(), request);
        let mut others = suffixes.iter().filter(|suffix| !suffix.is_empty());
        others.find_map(|suffix| {
            let file = publish::with_suffix(path, suffix);
            let is_there = self.host.exists(&file);
            (is_there && !publish::is_as_exported(&file, request.format, suffix, &self.host))
                .then_some(file)
        })
    }

    /// A VASSAL module, unless another tabletop is named.
    pub fn choose_and_export_online(&mut self, online: Online) {
        let readers = self.print_readers();
        let (start, endings): (_, &[&str]) = match (online.tabletop, online.megabytes) {
            (None, _) => (self.suggested_path("vmod"), &["vmod"]),
            (_, Some(_)) => (self.suggested_for(&readers, "jpg"), &["jpg"]),
            (_, None) => (self.suggested_for(&readers, "png"), &["png", "jpg"]),
        };
        let then = move |editor: &mut Editor, path: PathBuf| {
            let mut request = editor.request(publish::format_of(&path)?, editor.host.fresh_seed());
            // The other settings are for paper.
            request.settings = PrintSettings {
                style: request.settings.style,
                all_terrain_pieces: request.settings.all_terrain_pieces,
                ..PrintSettings::default()
            };
            if request.readers == Readers::Each || online.tabletop.is_none() {
                request.readers = Readers::Table;
            }
            request.online = online;
            editor.export_or_ask(request, path)
        };
        self.choose_export(start, endings, then);
    }

    /// What to type into the tabletop stays until it is closed.
    pub(super) fn show_advice(&mut self, advice: Option<String>) {
        if let Some(advice) = advice {
            let close = Answer::new(msg!("answer-close"), Emphasis::Primary, |_| Ok(()));
            self.ask(msg!("online-set-up", advice), vec![close]);
        }
    }

    pub(super) fn choose_and_export_calibration(&mut self) {
        let name = Content::Calibration.words().text(self.lang);
        let start = self.folder().join(name + ".pdf");
        self.choose_export(start, &["pdf"], Editor::export_calibration);
    }

    #[cfg(not(target_arch = "wasm32"))]
    fn export_calibration(&mut self, path: PathBuf) -> Result<()> {
        let plan = publish::calibration(&self.printing.settings, self.lang)?;
        run_to_end(publish::write_calibration(&plan, &path, self.host()))?;
        let news = msg!("notice-exported", name = file_name(&path));
        self.tell_written(news, vec![(path, Viewer::Public)]);
        Ok(())
    }

    /// One reader's file bears his name, so that it is not handed round as the public one.
    fn suggested_for(&self, readers: &Readers, extension: &str) -> PathBuf {
        let path = self.suggested_path(extension);
        match readers {
            Readers::One(viewer) => {
                let naming = publish::Naming::for_reader_of(self.lang);
                publish::with_suffix(&path, &naming.word(viewer, self.document()))
            }
            Readers::Table | Readers::Each => path,
        }
    }

    fn choose_export(
        &mut self,
        start: PathBuf,
        endings: &'static [&'static str],
        then: impl FnOnce(&mut Editor, PathBuf) -> Result<()> + 'static,
    ) {
        let (title, kinds) = (msg!("choose-export"), kinds(endings));
        self.choose_file(title, Purpose::Save, kinds, start, then);
    }

    #[cfg(not(target_arch = "wasm32"))]
    fn export(&mut self, request: Request, path: PathBuf) -> Result<()> {
        let document = self.document().clone();
        self.start_job(
            msg!("job-export", name = file_name(&path)),
            |host, progress| async move {
                let plan = publish::plan(&document, &request)?;
                let exported = publish::write(&plan, &path, &host, &progress).await?;
                Ok((plan, exported))
            },
            |editor, (plan, exported): (Plan, Exported)| {
                let readers = plan.outputs.iter().map(|output| output.audience.clone());
                let files = exported.files.iter().cloned().zip(readers).collect();
                editor.tell_written(news(&plan, &exported), files);
                editor.show_advice(plan.advice.as_ref().map(|it| it.text(editor.lang)));
                // The print view already lists those of the plan.
                let is_unseen = editor.workspace() != Workspace::Print;
                let unseen = plan.warnings.into_iter().filter(|_| is_unseen);
                if let Some(warning) = exported.warnings.into_iter().chain(unseen).next() {
                    editor.open_dialog(Dialog::Failure(warning));
                }
                Ok(())
            },
        );
        Ok(())
    }
}

fn kinds(endings: &'static [&'static str]) -> Vec<FileKind> {
    let kind = |extensions: &'static [&'static str]| {
        let name = match extensions {
            ["png"] => msg!("kind-png"),
            ["jpg"] => msg!("kind-jpeg"),
            ["vmod"] => msg!("kind-vassal"),
            ["svg"] => msg!("kind-svg"),
            _ => msg!("kind-pdf"),
        };
        FileKind { name, extensions }
    };
    endings.chunks(1).map(kind).collect()
}

fn news(plan: &Plan, exported: &Exported) -> Message {
    let files: Vec<_> = exported.files.iter().map(|path| file_name(path)).collect();
    let name = match &files[..] {
        [first, _, _, _, .., last] => format!("{first} … {last}"),
        _ => files.join(", "),
    };
    match plan.hex_pixels {
        Some(pixels) => msg!("print-exported-picture", name, pixels),
        None if files.len() > 1 => msg!("notice-exported-several", count = files.len()),
        None => msg!("notice-exported", name),
    }
}
