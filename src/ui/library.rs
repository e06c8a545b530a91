//! The library as cards with thumbnails, for the start screen and for the table of boards.

use std::sync::{Arc, OnceLock};

use egui::{Rect, Response, RichText, Ui, Vec2, vec2};

use super::widgets::{self, Say};
use super::{pictures, theme};
use crate::editor::Editor;
use crate::lang::{Lang, Message, alphabetical, msg};
use crate::model::Document;
use crate::store::{self, LibraryEntry, Shelf};

const INSET: f32 = 6.0;
const NAME_HEIGHT: f32 = 22.0;

/// Read off the interface's thread, and again each time that it comes back into sight.
#[derive(Default)]
pub struct Library {
    pub query: String,
    shelved: Vec<LibraryEntry>,
    coming: Arc<OnceLock<Vec<LibraryEntry>>>,
    /// The frame in which it was last shown, and the editor's edition of the library then.
    seen: Option<(u64, u64)>,
    /// Counts the readings, since a template of the user's may have changed under its id.
    reading: u64,
}

impl Library {
    /// The shelves that hold something which is `offered` and matches the query: the best matches
    /// first, and otherwise by title.
    pub fn shelves(
        &mut self,
        ui: &Ui,
        editor: &mut Editor,
        offered: impl Fn(&LibraryEntry, &Document) -> bool,
    ) -> Vec<Vec<LibraryEntry>> {
        self.refresh(ui, editor);
        let lang = editor.lang;
        let query = &self.query;
        let rank = |entry: &LibraryEntry| {
            let Document { title, about, .. } = &*entry.document;
            let others = [&entry.id, &title.fr, &title.en, about.get(lang)];
            widgets::relevance(query, title.get(lang), &others.join(" "))
        };
        let offered = (self.shelved.iter()).filter(|entry| offered(entry, editor.shown()));
        let mut found = Vec::from_iter(offered.filter_map(|entry| Some((rank(entry)?, entry))));
        found.sort_by_cached_key(|(rank, entry)| {
            (
                entry.shelf,
                *rank,
                filing_name(entry.document.title.get(lang)),
            )
        });
        let mut shelves = Vec::from_iter(found.chunk_by(|a, b| a.1.shelf == b.1.shelf));
        shelves.sort_by_key(|shelf| shelf[0].0);
        let entries = |shelf: &[(u8, &LibraryEntry)]| shelf.iter().map(|it| it.1.clone()).collect();
        shelves.into_iter().map(entries).collect()
    }

    pub fn is_read(&self) -> bool {
        !self.shelved.is_empty()
    }

    fn refresh(&mut self, ui: &Ui, editor: &mut Editor) {
        let (now, edition) = (ui.ctx().cumulative_frame_nr(), editor.library_edition);
        let is_fresh = self
            .seen
            .is_some_and(|(frame, read)| frame + 1 >= now && read == edition);
        self.seen = Some((now, edition));
        if !is_fresh {
            self.coming = Arc::default();
            let coming = self.coming.clone();
            let read = |host, _| async move { Ok(coming.set(store::library(&host)).is_ok()) };
            editor.start_job(msg!("job-library"), read, |_, _| Ok(()));
        }
        if let Some(shelved) = self.coming.get() {
            self.shelved.clone_from(shelved);
            self.coming = Arc::default();
            self.reading += 1;
        }
    }

    /// A thumbnail above a title, with the description as its tooltip.
    pub fn card(&self, ui: &mut Ui, entry: &LibraryEntry, width: f32) -> Response {
        let title = entry.document.title.get(ui.lang());
        let picture = vec2(1.0, 0.71) * (width - 2.0 * INSET);
        let response = widgets::tile(
            ui,
            vec2(width, picture.y + 2.0 * INSET + NAME_HEIGHT),
            title,
            false,
        );
        let room = Rect::from_min_size(response.rect.min + Vec2::splat(INSET), picture);
        if ui.is_rect_visible(response.rect) {
            ui.painter().rect_filled(room, 2, theme::colours(ui).table);
            self.thumbnail(ui, room, entry);
            let line = Rect::from_min_size(
                room.left_bottom() + vec2(0.0, 3.0),
                vec2(picture.x, NAME_HEIGHT),
            );
            widgets::write_within(ui, line, title, theme::colours(ui).text);
        }
        response.on_hover_ui(|ui| describe(ui, &entry.document))
    }

    pub fn thumbnail(&self, ui: &Ui, room: Rect, entry: &LibraryEntry) {
        let key = (
            &entry.id,
            (entry.shelf == Shelf::Own).then_some(self.reading),
        );
        pictures::map(ui, room, key, entry.document.clone());
    }
}

pub fn shelf_name(shelf: Shelf) -> Message {
    match shelf {
        Shelf::Own => msg!("shelf-own"),
        Shelf::Scenarios => msg!("shelf-scenarios"),
        Shelf::Boards => msg!("shelf-boards"),
        Shelf::Derived => msg!("shelf-derived"),
        Shelf::Combinations => msg!("shelf-combinations"),
        Shelf::Underground => msg!("shelf-underground"),
    }
}

/// Without its article, as an index files it.
fn filing_name(title: &str) -> String {
    let articles = ["Le ", "La ", "Les ", "L’", "L'", "The "];
    let bare = articles
        .iter()
        .find_map(|article| title.strip_prefix(article));
    alphabetical(bare.unwrap_or(title))
}

pub fn describe(ui: &mut Ui, document: &Document) {
    let lang: Lang = ui.lang();
    ui.set_width(260.0);
    ui.label(RichText::new(document.title.get(lang)).font(theme::serif(16.0)));
    if !document.about.is_empty() {
        ui.label(document.about.get(lang));
    }
    let sheets = document
        .boards
        .iter()
        .map(|placement| placement.board.sheet_count());
    let facts = msg!(
        "library-facts",
        rules = &document.rules.name,
        sheets = sheets.sum::<usize>()
    );
    widgets::note(ui, facts);
}
