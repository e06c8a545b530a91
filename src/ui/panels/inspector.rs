//! The rules of the hex under the pointer; and the hex last clicked, to be edited.

use egui::{Label, RichText, Sense, Ui, Vec2, vec2};

use super::{building, own_values, palette};
use crate::compose::Map;
use crate::edit::clip::has_facing;
use crate::editor::{Dialog, Editor, Form};
use crate::hex::{Dir, DirSet, Hex};
use crate::lang::{Message, msg};
use crate::model::{Caption, Cell, Feature};
use crate::rules::{Layer, Look, Trait};
use crate::ui::theme::{self, ROW};
use crate::ui::widgets::{self, Say, field, note};
use crate::ui::{choices, pictures};

pub fn show(ui: &mut Ui, editor: &mut Editor) {
    let on_map = |hex: &Hex| editor.map().contains(*hex);
    let hovered = editor.pointer().map(|at| at.hex).filter(on_map);
    let Some(hex) = hovered.or(editor.inspected.filter(on_map)) else {
        return note(ui, msg!("inspector-empty"));
    };

    summary(ui, editor, hex);

    if editor.inspected == Some(hex) && editor.shows_secrets() && !editor.is_pressed() {
        ui.push_id(hex, |ui| {
            building::show(ui, editor, hex);
            contents(ui, editor, hex);
            if hex.is_on_ground() {
                captions(ui, editor, |caption| caption.hex == hex);
                own_values::show(ui, editor, hex);
            }
        });
    } else if let Some(cell) = editor.map().cell(hex) {
        note(ui, cell.top().notes.get(editor.lang));
    }
}

fn summary(ui: &mut Ui, editor: &Editor, hex: Hex) {
    let (map, lang) = (editor.map(), editor.lang);
    let Some(cell) = map.cell(hex) else {
        return;
    };
    theme::card(ui).show(ui, |ui| {
        ui.horizontal(|ui| {
            let (room, _) = ui.allocate_exact_size(Vec2::splat(46.0), Sense::hover());
            pictures::swatch(ui, room, editor, cell.top(), 1.0);
            ui.vertical(|ui| {
                ui.spacing_mut().item_spacing.y = 0.0;
                ui.add(
                    Label::new(
                        RichText::new(choices::terrain_name(cell.top(), lang))
                            .font(theme::serif(16.0)),
                    )
                    .truncate(),
                );
                note(
                    ui,
                    msg!(
                        "inspector-place",
                        hex = map.label(hex),
                        level = cell.level.get()
                    ),
                );
            });
        });
        let below: Vec<_> = cell
            .terrains()
            .rev()
            .skip(1)
            .map(|terrain| terrain.name().get(lang))
            .collect();
        if below.len() > 1 {
            note(ui, msg!("inspector-below", terrains = below.join(", ")));
        }
        palette::values(ui, map.rules(), cell.values());
        if let Some(own) = cell.own.as_ref().filter(|own| !own.note.is_empty()) {
            note(ui, own.note.get(lang));
        }
    });
}

fn contents(ui: &mut Ui, editor: &mut Editor, hex: Hex) {
    let Some(before) = editor.master().and_then(|document| document.cell(hex)) else {
        return;
    };
    let (mut cell, map) = (before.clone(), editor.map());
    widgets::section(ui, msg!("inspector-contents"));
    let mut removed = None;
    for feature in cell.features.iter_mut().rev() {
        ui.push_id(feature.terrain.layer, |ui| {
            ui.horizontal(|ui| {
                let name = msg!("inspector-remove", terrain = feature.terrain.name());
                if widgets::icon_button(ui, "delete", name, false).clicked() {
                    removed = Some(feature.terrain.layer);
                }
                ui.name_inputs(ui.say(msg!("inspector-terrain")), |ui| {
                    choices::of_its_layer(ui, map, &mut feature.terrain)
                });
            });
            bearings(ui, map, hex, feature);
        });
    }
    if let Some(layer) = removed {
        cell.take(layer);
    }
    if hex.is_on_ground() {
        ground(ui, map, &mut cell);
    }
    if cell != before {
        editor.edit_map(msg!("undo-hex", hex = map.label(hex)), |document| {
            document.set_cell(hex, &cell);
            Ok(())
        });
    }
}

fn ground(ui: &mut Ui, map: &Map, cell: &mut Cell) {
    field(ui, msg!("inspector-ground"), |ui| {
        choices::of_its_layer(ui, map, &mut cell.ground)
    });
    let (shown, less, more) = (
        cell.level.get().to_string(),
        msg!("level-less"),
        msg!("level-more"),
    );
    if let Some(by) = field(ui, msg!("inspector-level"), |ui| {
        widgets::stepper(ui, &shown, less, more)
    }) {
        cell.level = cell.level.raised(by);
    }
}

/// Its facing, its links, and its own level if it stands above the hex.
fn bearings(ui: &mut Ui, map: &Map, hex: Hex, feature: &mut Feature) {
    if has_facing(&feature.terrain) {
        let now = DirSet::default().with(map.facing(hex, feature));
        if let Some(chosen) = compass(
            ui,
            map,
            msg!("inspector-facing"),
            now,
            feature.facing.is_some(),
        ) {
            feature.facing = chosen;
        }
    }
    // Ditches that touch are one ditch, in the picture and for the rules.
    if feature.terrain.has(Trait::Line) && *feature.terrain.look() != Look::Ditch {
        let now = map.links(hex, feature);
        if let Some(chosen) = compass(
            ui,
            map,
            msg!("inspector-links"),
            now,
            feature.links.is_some(),
        ) {
            feature.links = chosen.map(|dir| {
                if now.contains(dir) {
                    now.without(dir)
                } else {
                    now.with(dir)
                }
            });
        }
    }
    if matches!(feature.terrain.layer, Layer::Span | Layer::Walk) {
        let shown = feature
            .level
            .map_or("–".into(), |level| level.get().to_string());
        let (less, more) = (msg!("deck-less"), msg!("deck-more"));
        if let Some(by) = field(ui, msg!("inspector-deck"), |ui| {
            widgets::stepper(ui, &shown, less, more)
        }) {
            let ground = map.cell(hex).map(|cell| cell.level).unwrap_or_default();
            feature.level =
                Some(feature.level.unwrap_or(ground).raised(by)).filter(|&level| level > ground);
        }
    }
}

/// An arrow for each hexside. `Some(None)` gives the choice back to the neighbours.
fn compass(
    ui: &mut Ui,
    map: &Map,
    name: Message,
    lit: DirSet,
    stated: bool,
) -> Option<Option<Dir>> {
    let (grid, mut chosen) = (map.grid(), None);
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 0.0;
        let (room, _) = ui.allocate_exact_size(vec2(68.0, ROW), Sense::hover());
        widgets::write_within(ui, room, &name.text(ui.lang()), theme::colours(ui).weak);
        for dir in Dir::ALL.map(|dir| dir.turned(3)) {
            let label = format!(
                "{} {}",
                name.text(ui.lang()),
                grid.orientation.dir_name(dir)
            );
            let button = widgets::tile(ui, vec2(22.0, ROW), &label, lit.contains(dir));
            let along = Vec2::angled(grid.toward(dir).atan2() as f32) * 14.0;
            let pen = egui::Stroke::new(1.5, widgets::ink(ui, lit.contains(dir)));
            let (tail, tip) = (
                button.rect.center() - along / 2.0,
                button.rect.center() + along / 2.0,
            );
            let [left, right] =
                [1.0, -1.0].map(|side| tip - along * 0.32 + along.rot90() * 0.26 * side);
            ui.painter().line(vec![left, tip, right], pen);
            ui.painter().line_segment([tail, tip], pen);
            chosen = button.clicked().then_some(Some(dir)).or(chosen);
        }
        if stated && widgets::icon_button(ui, "undo", msg!("inspector-automatic"), false).clicked()
        {
            chosen = Some(None);
        }
    });
    chosen
}

/// The captions that are `wanted`, each of which opens for editing.
pub fn captions(ui: &mut Ui, editor: &mut Editor, wanted: impl Fn(&Caption) -> bool) {
    let listed: Vec<_> = editor.shown().captions().filter(wanted).collect();
    for Caption { hex, text, private } in listed {
        let icon = if private { "note" } else { "label" };
        let words = text.get(editor.lang).replace('\n', " ");
        if widgets::list_row(ui, icon, &words, &editor.map().label(hex), false).clicked() {
            editor.reveal(&[hex]);
            editor.open_dialog(Dialog::Form(Form::Caption { hex, private }));
        }
    }
}
