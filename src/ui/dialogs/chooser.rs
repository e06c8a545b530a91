//! A file chooser inside the window, for desktops that have none. A whole path can be typed.
//!
//! It is not `egui-file-dialog`, whose latest release (0.15) needs an egui two versions older.

use std::path::{Path, PathBuf};

use egui::text::{CCursor, CCursorRange};
use egui::{RichText, ScrollArea, Ui};

use super::{DialogView, Next, buttons, cancel_or};
use crate::editor::{Editor, Emphasis, FileChoice};
use crate::host::{Entry, EntryKind, FileRequest, Host, Purpose, file_name};
use crate::lang::{Message, Result, msg};
use crate::ui::theme::{self, ROW, colours};
use crate::ui::widgets::{self, Say, list_row};

pub struct Chooser {
    host: Host,
    choice: Option<FileChoice>,
    folder: PathBuf,
    entries: Result<Vec<Entry>>,
    usual: Vec<(Message, PathBuf)>,
    name: String,
    kind: usize,
    /// The file that the user is being asked about.
    replacing: Option<PathBuf>,
    complaint: Option<Message>,
    wants_focus: bool,
}

fn is_home(folder: &Message) -> bool {
    *folder == msg!("folder-home")
}

impl Chooser {
    pub fn new(host: &Host, choice: FileChoice) -> Chooser {
        let (folder, name) = choice.request.folder_and_name();
        Chooser {
            host: host.clone(),
            entries: host.entries(&folder),
            usual: host.usual_folders(),
            kind: choice.request.kind_of(name.as_ref()).unwrap_or(0),
            choice: Some(choice),
            folder,
            name,
            replacing: None,
            complaint: None,
            wants_focus: true,
        }
    }

    fn enter(&mut self, folder: PathBuf) {
        self.entries = self.host.entries(&folder);
        (self.folder, self.complaint, self.wants_focus) = (folder, None, true);
    }

    /// Says whether a file was double-clicked.
    fn browse(&mut self, ui: &mut Ui, request: &FileRequest) -> bool {
        let (mut next, mut taken) = (None, false);
        let is_folder = |entry: &Entry| entry.metadata.kind == EntryKind::Folder;
        ui.horizontal(|ui| {
            if widgets::icon_button(ui, "up", msg!("chooser-up"), false).clicked() {
                next = self.folder.parent().map(Path::to_owned);
            }
            ui.add(egui::Label::new(self.folder.display().to_string()).truncate());
        });
        let height = (ui.ctx().content_rect().height() - 320.0).clamp(80.0, 280.0);
        ui.horizontal_top(|ui| {
            ui.vertical(|ui| {
                ui.set_width(160.0);
                ui.spacing_mut().item_spacing.y = 0.0;
                for (name, path) in &self.usual {
                    let icon = if is_home(name) { "home" } else { "open" };
                    if list_row(ui, icon, &name.text(ui.lang()), "", *path == self.folder).clicked()
                    {
                        next = Some(path.clone());
                    }
                }
            });
            theme::card(ui)
                .fill(colours(ui).panel)
                .inner_margin(4)
                .show(ui, |ui| {
                    ui.vertical(|ui| {
                        ui.set_min_size(egui::vec2(ui.available_width(), height));
                        ui.spacing_mut().item_spacing.y = 0.0;
                        let entries = match &self.entries {
                            Ok(entries) => entries,
                            Err(problem) => return widgets::note(ui, problem.text(ui.lang())),
                        };
                        let wanted = |entry: &&Entry| {
                            is_folder(entry) || request.kind_of(&entry.path).is_some()
                        };
                        let entries: Vec<_> = entries.iter().filter(wanted).collect();
                        if entries.is_empty() {
                            return widgets::note(ui, msg!("chooser-empty"));
                        }
                        let scroll = ScrollArea::vertical()
                            .id_salt(&self.folder)
                            .max_height(height)
                            .auto_shrink(false);
                        scroll.show_rows(ui, ROW, entries.len(), |ui, rows| {
                            for entry in &entries[rows] {
                                let icon = if is_folder(entry) { "open" } else { "hex" };
                                let row =
                                    list_row(ui, icon, &entry.name, "", entry.name == self.name);
                                // The second click of a double one lands on a folder's contents.
                                if row.clicked() && is_folder(entry) && !row.double_clicked() {
                                    next = Some(entry.path.clone());
                                } else if row.clicked() && !is_folder(entry) {
                                    taken = row.double_clicked() && entry.name == self.name;
                                    self.name.clone_from(&entry.name);
                                }
                            }
                        });
                    });
                });
        });
        if let Some(folder) = next {
            self.enter(folder);
        }
        taken
    }

    fn fields(&mut self, ui: &mut Ui, request: &FileRequest) {
        widgets::field(ui, msg!("chooser-name"), |ui| {
            let mut output = widgets::line_edit(&mut self.name).show(ui);
            if !ui.is_sizing_pass() && std::mem::take(&mut self.wants_focus) {
                let all =
                    CCursorRange::two(CCursor::new(0), CCursor::new(self.name.chars().count()));
                output.state.cursor.set_char_range(Some(all));
                output.state.store(ui.ctx(), output.response.id);
                output.response.request_focus();
            }
        });
        if request.purpose == Purpose::Save && request.kinds.len() > 1 {
            let kinds = (0..).zip(request.kinds.iter().map(|kind| kind.name.clone()));
            if widgets::choice_field(ui, msg!("chooser-kind"), &mut self.kind, kinds) {
                let mut name = PathBuf::from(&self.name);
                if request.kind_of(&name).is_some() {
                    name.set_extension("");
                }
                self.name = request
                    .with_extension(self.kind, name)
                    .display()
                    .to_string();
            }
        }
        if let Some(complaint) = &self.complaint {
            let words = widgets::capitalised(&complaint.text(ui.lang()));
            ui.label(RichText::new(words).color(colours(ui).error));
        }
    }

    /// The path that the user means, once there is nothing more to ask.
    fn chosen_path(&mut self, request: &FileRequest) -> Option<PathBuf> {
        let name = self.name.trim().trim_matches('"');
        let path = match (
            name.strip_prefix("~/"),
            self.usual.iter().find(|(name, _)| is_home(name)),
        ) {
            (Some(rest), Some((_, home))) => home.join(rest),
            _ => self.folder.join(name),
        };
        self.wants_focus = true;
        let is_folder = |path: &Path| self.host.is_folder(path);
        if name.is_empty() {
            return None;
        }
        if is_folder(&path) {
            self.name.clear();
            self.enter(path);
            return None;
        }
        let path = request.with_extension(self.kind, path);
        match (request.purpose, self.host.exists(&path)) {
            (Purpose::Open | Purpose::OpenFolder, false) => {
                self.complaint = Some(msg!("disk-no-file"))
            }
            (Purpose::Save, true) => self.replacing = Some(path),
            _ if !path.parent().is_some_and(is_folder) => {
                self.complaint = Some(msg!("disk-no-folder"))
            }
            _ => return Some(path),
        }
        None
    }

    /// `Some(None)` is Cancel.
    fn outcome(&mut self, ui: &mut Ui, request: &FileRequest) -> Option<Option<PathBuf>> {
        if let Some(path) = &self.replacing {
            widgets::title(ui, msg!("chooser-replace", name = file_name(path)));
            widgets::note(ui, path.display().to_string());
            let answers = [
                (msg!("answer-cancel"), Emphasis::Plain),
                (msg!("answer-replace"), Emphasis::Danger),
            ];
            let replace = buttons(ui, &answers)? == 1;
            return self.replacing.take().filter(|_| replace).map(Some);
        }
        widgets::title(ui, request.title.text(ui.lang()));
        let taken = self.browse(ui, request);
        self.fields(ui, request);
        let ahead = match request.purpose {
            Purpose::Open | Purpose::OpenFolder => msg!("chooser-open"),
            Purpose::Save => msg!("chooser-save"),
        };
        match cancel_or(ui, ahead).or(taken.then_some(true))? {
            true => self.chosen_path(request).map(Some),
            false => Some(None),
        }
    }
}

impl DialogView for Chooser {
    fn width(&self) -> f32 {
        if self.replacing.is_some() {
            440.0
        } else {
            620.0
        }
    }

    fn show(&mut self, ui: &mut Ui, editor: &mut Editor) -> Next {
        let Some(choice) = self.choice.take() else {
            return Next::Close;
        };
        let Some(outcome) = self.outcome(ui, &choice.request) else {
            self.choice = Some(choice);
            return Next::Stay;
        };
        if let Some(path) = outcome {
            editor.attempt(|editor| (choice.then)(editor, path));
        }
        Next::Close
    }
}
