//! The terrains to paint with, grouped as in the rule book.

use std::collections::BTreeMap;

use egui::text::{LayoutJob, TextWrapping};
use egui::{Align, FontId, Rect, RichText, Ui, Vec2, vec2};

use crate::editor::Editor;
use crate::lang::{alphabetical, msg};
use crate::rules::{Group, Layer, Ruleset, TerrainRef, Values};
use crate::ui::choices::terrain_name;
use crate::ui::widgets::{self, Say};
use crate::ui::{pictures, theme};

const COLUMNS: usize = 4;
const SWATCH: f32 = 46.0;

#[derive(Default)]
pub struct TerrainPalette {
    query: String,
    /// The one that was chosen at the last frame.
    shown: Option<TerrainRef>,
}

impl TerrainPalette {
    /// Shows the terrains that are `offered`, and returns the one clicked.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        editor: &Editor,
        chosen: &TerrainRef,
        offered: impl Fn(&TerrainRef) -> bool,
    ) -> Option<TerrainRef> {
        let search = widgets::search_box(ui, &mut self.query, msg!("palette-search"));
        let mut groups = BTreeMap::<Group, Vec<TerrainRef>>::new();
        let rank = |terrain: &TerrainRef| {
            let other = [terrain.name.get(editor.lang), &terrain.source_name].join(" ");
            widgets::relevance(&self.query, &terrain_name(terrain, editor.lang), &other)
        };
        for terrain in editor.rules().terrains_and_variants().filter(offered) {
            if rank(&terrain).is_some() {
                groups
                    .entry(terrain.listed_under())
                    .or_default()
                    .push(terrain);
            }
        }
        // Bare ground leads, and variants stay behind their terrain.
        let bare = editor.rules().open_ground();
        let place = |it: &TerrainRef| {
            (
                rank(it),
                it.id != bare.id,
                alphabetical(it.name.get(editor.lang)),
            )
        };
        (groups.values_mut()).for_each(|terrains| terrains.sort_by_cached_key(place));
        let entered = search.lost_focus() && ui.input(|input| input.key_pressed(egui::Key::Enter));
        let mut clicked = groups
            .values()
            .flatten()
            .min_by_key(|terrain| rank(terrain))
            .filter(|_| entered)
            .cloned();
        if groups.is_empty() {
            widgets::note(ui, msg!("search-nothing"));
        }
        // A terrain taken from the map, or found by its name, is brought into sight.
        let is_news = self
            .shown
            .replace(chosen.clone())
            .is_some_and(|last| last != *chosen);
        widgets::scrolled(ui, |ui| {
            for (group, terrains) in &groups {
                widgets::section(ui, group.words());
                clicked = grid(ui, editor, terrains, chosen, is_news).or(clicked.take());
            }
        });
        if clicked.is_some() && entered {
            self.query.clear();
        }
        clicked
    }
}

/// For a tool that takes only a few terrains: no search and no groups, and ways before the rest.
pub fn short(
    ui: &mut Ui,
    editor: &Editor,
    chosen: &TerrainRef,
    offered: impl Fn(&TerrainRef) -> bool,
) -> Option<TerrainRef> {
    let mut terrains: Vec<_> = editor
        .rules()
        .terrains_and_variants()
        .filter(offered)
        .collect();
    terrains.sort_by_key(|terrain| {
        (
            terrain.layer == Layer::Relief,
            terrain.layer == Layer::Ground,
            terrain.layer,
        )
    });
    widgets::scrolled(ui, |ui| grid(ui, editor, &terrains, chosen, false))
}

fn grid(
    ui: &mut Ui,
    editor: &Editor,
    terrains: &[TerrainRef],
    chosen: &TerrainRef,
    scroll_to_it: bool,
) -> Option<TerrainRef> {
    let width = (ui.available_width() / COLUMNS as f32).floor();
    ui.spacing_mut().item_spacing = vec2(0.0, 2.0);
    let mut clicked = None;
    for row in terrains.chunks(COLUMNS) {
        ui.horizontal(|ui| {
            for terrain in row {
                let entry = entry(ui, editor, terrain, width, terrain == chosen);
                if scroll_to_it && terrain == chosen {
                    entry.scroll_to_me(None);
                }
                if entry.clicked() {
                    clicked = Some(terrain.clone());
                }
            }
        });
    }
    clicked
}

fn entry(
    ui: &mut Ui,
    editor: &Editor,
    terrain: &TerrainRef,
    width: f32,
    chosen: bool,
) -> egui::Response {
    let name = &terrain_name(terrain, editor.lang);
    let response = widgets::tile(ui, vec2(width, SWATCH + 27.0), name, chosen);
    if ui.is_rect_visible(response.rect) {
        let top = response.rect.center_top();
        let room = Rect::from_center_size(top + vec2(0.0, SWATCH / 2.0 + 1.0), Vec2::splat(SWATCH));
        pictures::swatch(ui, room, editor, terrain, 1.0);
        let ink = widgets::ink(ui, chosen);
        // Two words part early, to keep clear of the neighbours; one long word may not.
        let wrap = if name.contains(' ') {
            width - 6.0
        } else {
            width + 4.0
        };
        let mut job = LayoutJob::simple(name.to_owned(), FontId::proportional(11.0), ink, wrap);
        job.halign = Align::Center;
        job.wrap = TextWrapping {
            max_rows: 2,
            ..job.wrap
        };
        job.sections[0].format.line_height = Some(12.0);
        ui.painter().galley(
            top + vec2(0.0, SWATCH + 1.0),
            ui.painter().layout_job(job),
            ink,
        );
    }
    response.on_hover_ui(|ui| describe(ui, editor, terrain))
}

fn describe(ui: &mut Ui, editor: &Editor, terrain: &TerrainRef) {
    ui.set_width(250.0);
    ui.label(RichText::new(terrain_name(terrain, editor.lang)).font(theme::serif(16.0)));
    if terrain.chosen_variant().is_some() {
        widgets::note(ui, msg!("palette-variant", terrain = &terrain.name));
    }
    values(ui, editor.rules(), terrain.values());
    if !terrain.notes.is_empty() {
        widgets::note(ui, terrain.notes.get(editor.lang));
    }
}

/// Each rule value beside its heading.
pub fn values(ui: &mut Ui, rules: &Ruleset, values: Values) {
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 3.0;
        for (heading, value) in rules.describe(values) {
            let (heading, value) = (ui.say(heading), ui.say(value));
            egui::Sides::new().height(17.0).show(
                ui,
                |ui| ui.weak(heading),
                |ui| ui.label(RichText::new(value).font(theme::bold(14.0))),
            );
        }
    });
}
