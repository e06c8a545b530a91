//! The left-hand panel of the map: the choices of the tool in hand.

use egui::{Slider, Ui};

use super::palette::{self, TerrainPalette};
use crate::edit::landscape::slope_of;
use crate::edit::resize::with_edge_moved;
use crate::editor::commands::{edit, selection};
use crate::editor::tools::{
    BRUSH, CROP, ERASER, HOUSE, LASSO, LINE, LOWER, NAME, NOTE, OPENING, PASTE, POINTER, PROP,
    RAISE, RECTANGLE, ROOM, SAME, SCATTER, TOWER,
};
use crate::editor::{Choices, Command, Editor, Figure};
use crate::hex::{Edge, Storey};
use crate::lang::msg;
use crate::model::{Material, Outline};
use crate::ui::choices;

use crate::rules::Layer;

use crate::ui::widgets::{self, Say, command_row, field, segments};

#[derive(Default)]
pub struct ToolPanel {
    terrains: TerrainPalette,
}

impl ToolPanel {
    pub fn show(&mut self, ui: &mut Ui, editor: &mut Editor) {
        let (tool, name) = (editor.tool(), (editor.tool().name)());
        let is = |tools: &[&Command]| tools.contains(&tool);
        widgets::title(ui, name.text(ui.lang()));
        if !is(&[&BRUSH, &LINE, &SCATTER]) {
            widgets::explain(ui, &name);
        }
        options(ui, editor);
        if is(&[&LINE]) {
            if let Some(terrain) =
                palette::short(ui, editor, &editor.choices.line, Choices::makes_lines)
            {
                editor.choices.line = terrain;
            }
        } else if let Some(chosen) = editor.choices.opening.clone().filter(|_| is(&[&OPENING])) {
            let clicked = palette::short(ui, editor, &chosen, |terrain| {
                terrain.layer == Layer::Opening
            });
            editor.choices.opening = clicked.or(Some(chosen));
        } else if is(&[&RECTANGLE, &LASSO, &SAME, &PASTE]) {
            selection_commands(ui, editor);
        } else if is(&[&NAME, &NOTE]) {
            egui::ScrollArea::vertical().show(ui, |ui| {
                super::inspector::captions(ui, editor, |caption| caption.private == is(&[&NOTE]));
            });
        } else if is(&[&PROP]) {
            super::own_art::show(ui, editor);
        } else if is(&[&CROP]) {
            sides(ui, editor);
        } else if !is(&[&HOUSE, &TOWER, &ROOM, &RAISE, &LOWER])
            && let Some(terrain) = self
                .terrains
                .show(ui, editor, &editor.choices.terrain, |_| true)
        {
            editor.choices.choose_terrain(terrain);
            editor.take_painting_tool();
        }
    }
}

fn options(ui: &mut Ui, editor: &mut Editor) {
    let tool = editor.tool();
    let has_slopes = slope_of(editor.rules()).is_some();
    let (is, chosen) = (
        |tools: &[&Command]| tools.contains(&tool),
        &mut editor.choices,
    );

    if is(&[&BRUSH, &ERASER, &RAISE, &LOWER]) {
        choices::brush(ui, &mut chosen.radius, 0);
    }
    if is(&[&SCATTER]) {
        choices::brush(ui, &mut chosen.scatter_radius, 1);
        field(ui, msg!("scatter-density"), |ui| {
            ui.spacing_mut().slider_width = ui.available_width();
            ui.add(
                Slider::new(&mut chosen.scatter_percent, Choices::SCATTER_PERCENTS)
                    .show_value(false),
            )
        });
    }
    if is(&[&ERASER]) {
        segments(
            ui,
            &mut chosen.erase_all,
            [(false, msg!("erase-top")), (true, msg!("erase-all"))],
        );
    }
    if is(&[&RAISE, &LOWER]) && has_slopes {
        segments(
            ui,
            &mut chosen.slopes,
            [(true, msg!("level-slopes")), (false, msg!("level-cliffs"))],
        );
    }
    if is(&[&LINE]) {
        segments(ui, &mut chosen.figure, Figure::worded());
    }
    if is(&[&HOUSE]) {
        segments(ui, &mut chosen.house_material, Material::worded());
        storeys(ui, &mut chosen.house_storeys, false);
    }
    if is(&[&TOWER]) {
        segments(ui, &mut chosen.tower_material, Material::worded());
        segments(ui, &mut chosen.tower_outline, Outline::worded());
        storeys(ui, &mut chosen.tower_storeys, chosen.tower_roof);
        widgets::tick(ui, msg!("storey-roof"), &mut chosen.tower_roof);
    }
    if is(&[&SAME]) {
        segments(
            ui,
            &mut chosen.touching,
            [
                (true, msg!("same-touching")),
                (false, msg!("same-everywhere")),
            ],
        );
    }
    if is(&[&HOUSE, &TOWER, &ROOM]) {
        widgets::section(ui, msg!("build-next"));
        let next = [&HOUSE, &TOWER, &ROOM, &OPENING, &POINTER].into_iter();
        rows(ui, editor, next.filter(|&next| next != tool));
    }
}

/// How many the next building has above its ground floor.
fn storeys(ui: &mut Ui, count: &mut u8, has_roof: bool) {
    let (less, more) = (msg!("storeys-fewer"), msg!("storeys-more"));
    let step = field(ui, msg!("storeys-above"), |ui| {
        widgets::stepper(ui, &count.to_string(), less, more)
    });
    let most = Storey::HIGHEST.get() - i32::from(has_roof);
    *count = (i32::from(*count) + step.unwrap_or(0)).clamp(0, most) as u8;
}

fn rows(ui: &mut Ui, editor: &mut Editor, commands: impl IntoIterator<Item = &'static Command>) {
    ui.spacing_mut().item_spacing.y = 0.0;
    for command in commands {
        if command_row(ui, editor, command, false).clicked() {
            editor.run(command);
        }
    }
}

fn selection_commands(ui: &mut Ui, editor: &mut Editor) {
    widgets::section(ui, msg!("selection-count", hexes = editor.selection.len()));
    let commands = [
        &selection::CUT,
        &selection::COPY,
        &PASTE,
        &selection::DELETE,
        &edit::TURN,
        &edit::TURN_BACK,
        &selection::MIRROR,
        &selection::FLIP,
        &selection::CROP_TO,
        &edit::LET_GO,
    ];
    rows(ui, editor, commands);
}

fn sides(ui: &mut Ui, editor: &mut Editor) {
    let frame = editor.map().frame();
    let (columns, rows) = frame.columns_and_rows();
    widgets::section(ui, msg!("map-size", columns, rows));
    for (edge, side) in choices::edges() {
        let count = if matches!(edge, Edge::Top | Edge::Bottom) {
            rows
        } else {
            columns
        };
        let (less, more) = (
            msg!("crop-less", side = side.clone()),
            msg!("crop-more", side = side.clone()),
        );
        if let Some(lines) = field(ui, side, |ui| {
            widgets::stepper(ui, &count.to_string(), less, more)
        }) {
            editor.resize_to(with_edge_moved(frame, edge, lines));
        }
    }
}
