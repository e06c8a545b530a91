//! A map about to be imported: its picture, and a terrain to choose for each kind of tile.

use std::sync::Arc;

use egui::{Rect, Sense, Ui, vec2};

use super::{omission, refusal};
use crate::art::{self, Options, Style};
use crate::compose::Map;
use crate::editor::{Editor, Workspace};
use crate::geom;
use crate::import::{Fidelity, Imported, Laid, Sketch, TileChoices};
use crate::lang::{Lang, Result, msg};
use crate::model::Document;
use crate::rules::Ruleset;
use crate::scene::Scene;
use crate::ui::dialogs::{DialogView, Next, cancel_or};
use crate::ui::theme::{self, GAP, ROW, colours};
use crate::ui::widgets::{self, Say};
use crate::ui::{choices, icons, pictures};

const PICTURE: egui::Vec2 = vec2(400.0, 260.0);
const LIST_HEIGHT: f32 = 376.0;
/// The height of the rest of the dialog.
const ROUND_THE_LIST: f32 = 190.0;
/// Of a larger map the picture shows the middle.
const HEXES_SHOWN: f64 = 220.0;

#[derive(Default)]
pub struct ImportMap(Option<Import>);

struct Import {
    sketch: Sketch,
    rules: Arc<Ruleset>,
    /// Each kind of tile as it is laid with no choice made, the doubtful ones first.
    suggested: Vec<Laid>,
    choices: TileChoices,
    imported: Result<Imported>,
    /// The frame at which it was last laid, which names its picture.
    laid_at: u64,
}

impl Import {
    fn new(sketch: Sketch, rules: Arc<Ruleset>, now: u64) -> Import {
        let choices = TileChoices::new();
        let mut imported = sketch.lay(rules.clone(), &choices);
        let kinds = imported.as_mut().map(|all| std::mem::take(&mut all.kinds));
        let mut suggested = kinds.unwrap_or_default();
        suggested.sort_by_key(|kind| kind.fate);
        Import {
            sketch,
            rules,
            suggested,
            choices,
            imported,
            laid_at: now,
        }
    }

    /// Returns the kind that the pointer is over.
    fn kinds(&mut self, ui: &mut Ui) -> Option<usize> {
        let unplaced = self
            .suggested
            .iter()
            .filter(|kind| kind.fate == Fidelity::Unplaced);
        let count = unplaced
            .filter(|kind| !self.choices.contains_key(&kind.name))
            .count();
        widgets::section(ui, msg!("import-tiles"));
        widgets::note(
            ui,
            match (self.suggested.len(), count) {
                (0, _) => msg!("import-no-tiles"),
                (_, 0) => msg!("import-all-placed"),
                (_, count) => msg!("import-some-unplaced", count),
            },
        );
        let (before, mut hovered) = (self.choices.clone(), None);
        let height = (ui.ctx().content_rect().height() - ROUND_THE_LIST).clamp(ROW, LIST_HEIGHT);
        let list = widgets::list_area(height)
            .id_salt("kinds")
            .auto_shrink(false);
        list.show_rows(ui, ROW + 2.0, self.suggested.len(), |ui, rows| {
            for index in rows {
                let row = ui.push_id(index, |ui| ui.horizontal(|ui| self.row(ui, index)));
                hovered = hovered.or(ui.rect_contains_pointer(row.response.rect).then_some(index));
            }
        });
        if self.choices != before {
            self.imported = self.sketch.lay(self.rules.clone(), &self.choices);
            self.laid_at = ui.ctx().cumulative_frame_nr();
        }
        hovered
    }

    fn row(&mut self, ui: &mut Ui, index: usize) {
        let (kind, lang) = (&self.suggested[index], ui.lang());
        let mut choice = self.choices.get(&kind.name).cloned();
        let (icon, tint) = match kind.fate {
            Fidelity::Unplaced if choice.is_none() => ("error", colours(ui).error),
            Fidelity::StandIn if choice.is_none() => ("warning", colours(ui).warning),
            _ => ("check", colours(ui).good),
        };
        let (mut room, label) = ui.allocate_exact_size(vec2(230.0, ROW + 2.0), Sense::hover());
        icons::paint(ui, icon, room.left_center() + vec2(8.0, 0.0), 16.0, tint);
        room.min.x += 16.0 + GAP;
        if let Some(picture) = kind.picture.clone() {
            let square = Rect::from_min_size(room.min, egui::Vec2::splat(room.height()));
            pictures::paint(ui, square, (&kind.name, picture.identity()), move |_| {
                Scene {
                    area: picture.frame(),
                    items: vec![picture.fitted(picture.frame())],
                }
            });
            room.min.x = square.max.x + GAP / 2.0;
        }
        let (font, weak) = (egui::FontId::proportional(12.5), colours(ui).weak);
        let count = format!("× {}", kind.hexes.len());
        let count = (ui.painter()).text(
            room.right_center(),
            egui::Align2::RIGHT_CENTER,
            count,
            font,
            weak,
        );
        room.max.x = count.min.x - GAP / 2.0;
        widgets::write_within(ui, room, &kind.name, colours(ui).text);
        if let Some(warning) = kind.warning(lang) {
            label.on_hover_text(warning.text(lang));
        }
        let terrains = choices::terrains(self.rules.terrains_and_variants(), lang).into_iter();
        let terrains = terrains.map(|(terrain, name)| (Some(Some(terrain)), name));
        let first = [
            (None, suggestion(kind, lang)),
            (Some(None), ui.say(msg!("import-leave-out"))),
        ];
        let list =
            |ui: &mut Ui| widgets::drop_down(ui, &mut choice, first.into_iter().chain(terrains));
        if ui.name_inputs(kind.name.clone(), list) {
            match choice {
                Some(choice) => self.choices.insert(kind.name.clone(), choice),
                None => self.choices.remove(&kind.name),
            };
        }
    }

    fn picture(&self, ui: &Ui, room: Rect, document: &Document, hovered: Option<usize>) {
        let (grid, board) = (document.grid(), &document.boards[0].board);
        let (paper, side) = (board.paper(board.frame, grid), HEXES_SHOWN * grid.across.0);
        let area = paper.intersect(geom::Rect::from_center_size(paper.center(), (side, side)));
        let document = document.clone();
        let painted = pictures::paint(ui, room, ("import", self.laid_at), move |width| {
            let options = Options {
                resolution: Some(width / area.width()),
                grid: true,
                ..Options::bare(Style::Colour)
            };
            let items = art::draw(&Map::master(&document), &options, area);
            Scene { area, items }
        });
        let (Some(painted), Some(index)) = (painted, hovered) else {
            return;
        };
        let scale = f64::from(painted.width()) / area.width();
        let radius = (0.3 * grid.across.0 * scale).clamp(1.0, 7.0) as f32;
        let centres = self.suggested[index]
            .hexes
            .iter()
            .map(|&hex| grid.centre(hex));
        for centre in centres.filter(|&centre| area.contains(centre)).take(10_000) {
            let offset = (centre - area.origin()) * scale;
            let spot = painted.min + vec2(offset.x as f32, offset.y as f32);
            (ui.painter()).circle(
                spot,
                radius,
                colours(ui).error,
                (radius / 4.0, theme::MARK_LIGHT),
            );
        }
    }

    fn omissions(&self, ui: &mut Ui) {
        let list = widgets::list_area(110.0).id_salt("omissions");
        list.show(ui, |ui| match &self.imported {
            Ok(imported) => imported
                .omissions
                .iter()
                .for_each(|note| omission(ui, note)),
            Err(problem) => refusal(ui, problem),
        });
    }
}

fn suggestion(kind: &Laid, lang: Lang) -> String {
    match kind.fate {
        Fidelity::Unplaced => msg!("import-choose").text(lang),
        _ => kind.laid_as(lang),
    }
}

impl DialogView for ImportMap {
    fn width(&self) -> f32 {
        860.0
    }

    fn show(&mut self, ui: &mut Ui, editor: &mut Editor) -> Next {
        let now = ui.ctx().cumulative_frame_nr();
        if let Some(sketch) = editor.sharing.sketch.take() {
            let rules = sketch.suited_rules().unwrap_or(editor.rules().clone());
            self.0 = Some(Import::new(sketch, rules, now));
        }
        let Some(mut import) = self.0.take() else {
            return Next::Close;
        };
        widgets::title(ui, msg!("import-heading", origin = import.sketch.origin));
        let mut rules = import.rules.clone();
        ui.horizontal_top(|ui| {
            let left = ui.vertical(|ui| {
                ui.set_width(PICTURE.x);

                choices::game(ui, &mut rules, editor.shown());
                if let Some(why) = import.sketch.why_these_rules() {
                    widgets::note(ui, why);
                }
                let (room, _) = ui.allocate_exact_size(PICTURE, Sense::hover());
                ui.painter()
                    .rect_filled(room, theme::RADIUS, colours(ui).table);
                import.omissions(ui);
                room
            });
            ui.add_space(GAP);
            let hovered = ui.vertical(|ui| import.kinds(ui)).inner;
            if let Ok(imported) = &import.imported {
                import.picture(ui, left.inner.shrink(GAP), &imported.document, hovered);
            }
        });
        if !Arc::ptr_eq(&rules, &import.rules) {
            import = Import::new(import.sketch, rules, now);
        }
        match cancel_or(ui, msg!("import-go")) {
            None => self.0 = Some(import),
            Some(true) => editor
                .attempt(|editor| editor.begin_unsaved(import.imported?.document, Workspace::Map)),
            Some(false) => {}
        }
        if self.0.is_some() {
            Next::Stay
        } else {
            Next::Close
        }
    }
}
