//! What a pack says of itself, whom it is for, and what goes in.

use egui::Ui;

use crate::editor::Editor;
use crate::format::pack::missing_chapters;
use crate::lang::msg;
use crate::model::Viewer;
use crate::ui::choices;
use crate::ui::dialogs::{DialogView, Next, cancel_or};
use crate::ui::widgets::{self, Say, field};

pub struct MakePack {
    /// With commas between them.
    authors: String,
}

impl MakePack {
    pub fn new(editor: &Editor) -> MakePack {
        let authors = editor.sharing.draft.authorship.names();
        MakePack { authors }
    }
}

impl DialogView for MakePack {
    fn width(&self) -> f32 {
        480.0
    }

    fn show(&mut self, ui: &mut Ui, editor: &mut Editor) -> Next {
        let (document, lang) = (editor.shown().clone(), ui.lang());
        let draft = &mut editor.sharing.draft;
        widgets::title(ui, msg!("pack-heading"));
        widgets::text_field(ui, msg!("field-title"), &mut draft.credits.title);
        widgets::authorship_fields(ui, &mut draft.authorship, &mut self.authors);
        field(ui, msg!("pack-version"), |ui| {
            ui.add(widgets::line_edit(&mut draft.credits.version).hint_text("1"))
        });

        widgets::section(ui, msg!("pack-contents"));

        field(ui, msg!("pack-for"), |ui| {
            choices::viewer(ui, &mut draft.viewer, &document)
        });
        widgets::note(
            ui,
            match draft.viewer {
                Viewer::Master => msg!("pack-for-master"),
                Viewer::Public => msg!("pack-for-public"),
                Viewer::Side(_) => msg!("pack-for-side"),
                Viewer::Solo => msg!("pack-for-solo"),
            },
        );
        widgets::list_row(
            ui,
            "briefing",
            document.numbered_title().get(lang),
            "",
            false,
        );
        egui::ScrollArea::vertical()
            .max_height(150.0)
            .show(ui, |ui| {
                let remove = ui.say(msg!("pack-remove"));
                (draft.others).retain(|(_, other)| {
                    !widgets::list_row(
                        ui,
                        "briefing",
                        other.numbered_title().get(lang),
                        &remove,
                        false,
                    )
                    .clicked()
                });
            });
        let adds = widgets::button(ui, "plus", msg!("pack-add-another")).clicked();
        let all = std::iter::once(&document).chain(draft.others.iter().map(|(_, other)| other));
        if let Some(missing) = missing_chapters(all.clone()) {
            super::omission(ui, &missing);
        }
        if all
            .flat_map(|one| &one.boards)
            .any(|p| p.board.scan.is_some())
        {
            ui.checkbox(&mut draft.with_scans, ui.say(msg!("pack-with-scans")));
            widgets::note(ui, msg!("pack-scans-note"));
        }
        match cancel_or(ui, msg!("pack-go")) {
            None if adds => editor.add_to_draft(),
            None => return Next::Stay,
            Some(true) => editor.attempt(Editor::write_draft),
            Some(false) => {}
        }
        Next::Close
    }
}
