//! The start screen: recent files, the generators, and every scenario and template.

use egui::text_edit::TextEditState;
use egui::{CentralPanel, Event, Frame, Rect, RichText, ScrollArea, Ui, Vec2, vec2};

use super::generating::{GeneratorPage, kind_buttons};
use super::library::{Library, shelf_name};
use super::screens::{Screen, SharedPanels, left_panel};
use super::theme::{self, GAP, ROW, colours};
use super::widgets::{self, Say};
use crate::documents::Source;
use crate::editor::commands::file;
use crate::editor::{Editor, file_name};
use crate::lang::{Message, msg};
use crate::manual::Topic;
use crate::store::{LibraryEntry, Shelf};

const CARD_WIDTH: f32 = 180.0;

#[derive(Default)]
pub struct StartScreen {
    library: Library,
    /// Kept once it is closed, with its settings and its candidates.
    generator: Option<GeneratorPage>,
}

impl Screen for StartScreen {
    fn topic(&self, _: &Editor) -> Topic {
        match self.generator.as_ref().is_some_and(|it| it.is_open) {
            true => Topic::Generating,
            false => Topic::FirstScenario,
        }
    }

    fn show(&mut self, ui: &mut Ui, editor: &mut Editor, _: &mut SharedPanels) {
        let typed = stray_letters(ui);
        if let Some(generator) = self.generator.as_mut().filter(|it| it.is_open) {
            generator.is_open = typed.is_empty();
            if generator.is_open {
                return generator.show(ui, editor);
            }
        }
        self.library.query.push_str(&typed);
        left_panel(ui, |ui| self.welcome(ui, editor));
        let frame = Frame::new()
            .fill(colours(ui).card)
            .inner_margin(vec2(20.0, 14.0));
        CentralPanel::default().frame(frame).show(ui, |ui| {
            let search = widgets::search_box(ui, &mut self.library.query, msg!("start-search"));
            if !typed.is_empty() {
                // With no state, its cursor goes to the end.
                TextEditState::default().store(ui.ctx(), search.id);
                search.request_focus();
            }
            let shelves = self.library.shelves(ui, editor, |_, _| true);
            if shelves.is_empty() && self.library.is_read() {
                widgets::note(ui, msg!("search-nothing"));
            }
            widgets::scrolled(ui, |ui| {
                if self.library.query.is_empty() {
                    self.generators(ui, editor);
                }
                for shelf in &shelves {
                    self.shelf(ui, editor, shelf);
                }
            });
        });
    }
}

impl StartScreen {
    fn welcome(&self, ui: &mut Ui, editor: &mut Editor) {
        ui.add_space(GAP);
        ui.label(
            RichText::new("Castrale")
                .font(theme::serif(30.0))
                .color(colours(ui).accent),
        );
        widgets::note(ui, msg!("start-welcome"));
        ui.add_space(GAP);
        ui.vertical_centered_justified(|ui| {
            if widgets::primary_button(ui, file::NEW.icon, msg!("start-new")).clicked() {
                editor.run(&file::NEW);
            }
            if widgets::button(ui, file::OPEN.icon, msg!("start-open")).clicked() {
                editor.run(&file::OPEN);
            }
            let import = &crate::editor::commands::sharing::IMPORT;
            if widgets::button(ui, import.icon, msg!("start-import")).clicked() {
                editor.run(import);
            }
        });
        widgets::section(ui, msg!("start-recent"));
        if editor.settings.recent.is_empty() {
            widgets::note(ui, msg!("start-no-recent"));
        }
        ScrollArea::vertical().show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            for path in editor.settings.recent.clone() {
                let name = file_name(&path);
                if widgets::matches(&self.library.query, &name) {
                    let row = widgets::list_row(ui, "new", &name, "", false);
                    if row.on_hover_text(path.display().to_string()).clicked() {
                        editor.attempt(|editor| editor.open(path));
                    }
                }
            }
        });
    }

    fn generators(&mut self, ui: &mut Ui, editor: &Editor) {
        heading(ui, msg!("shelf-generate"));
        if let Some(kind) = kind_buttons(ui) {
            let fresh = || GeneratorPage::new(kind, editor.host());
            self.generator.get_or_insert_with(fresh).open_on(kind);
        }
    }

    fn shelf(&self, ui: &mut Ui, editor: &mut Editor, shelf: &[LibraryEntry]) {
        heading(ui, shelf_name(shelf[0].shelf));
        let columns = (ui.available_width() / CARD_WIDTH).floor().max(1.0);
        let width = (ui.available_width() / columns).floor();
        for row in shelf.chunks(columns as usize) {
            ui.horizontal(|ui| {
                ui.spacing_mut().item_spacing.x = 0.0;
                for entry in row {
                    let card = self.library.card(ui, entry, width);
                    if card.clicked() {
                        let source = match entry.shelf {
                            Shelf::Own => Source::Library,
                            _ => Source::Bundled,
                        };
                        editor.attempt(|editor| editor.begin((*entry.document).clone(), source));
                    }
                    if entry.shelf == Shelf::Own {
                        remove_button(ui, editor, entry, card.rect);
                    }
                }
            });
        }
    }
}

fn heading(ui: &mut Ui, name: Message) {
    ui.add_space(GAP);
    ui.horizontal(|ui| {
        ui.add_space(6.0);
        ui.label(RichText::new(name.text(ui.lang())).font(theme::serif(19.0)));
        widgets::explain(ui, &name);
    });
}

/// Takes what is typed while no field and no dialog is there for it. A space presses a button.
fn stray_letters(ui: &Ui) -> String {
    let mut typed = String::new();
    let in_dialog = ui.memory(|memory| memory.top_modal_layer().is_some());
    if !in_dialog && !ui.ctx().text_edit_focused() {
        ui.input_mut(|input| {
            input.events.retain(|event| match event {
                Event::Text(letters) if !(typed.is_empty() && letters.trim().is_empty()) => {
                    typed.push_str(letters);
                    false
                }
                _ => true,
            });
        });
    }
    typed
}

fn remove_button(ui: &mut Ui, editor: &mut Editor, entry: &LibraryEntry, card: Rect) {
    let room = Rect::from_min_size(card.max - Vec2::splat(ROW + 2.0), Vec2::splat(ROW));
    let mut corner = ui.new_child(egui::UiBuilder::new().id_salt(&entry.id).max_rect(room));
    if widgets::icon_button(&mut corner, "delete", msg!("template-remove"), false).clicked() {
        editor.remove_template(entry.id.clone(), &entry.document.title);
    }
}
