//! The left-hand panel of the tool for props: the user's pictures, and what he does with them.

use egui::{Rect, Ui, Vec2, vec2};

use crate::editor::commands::selection;
use crate::editor::{Editor, tools};
use crate::lang::msg;
use crate::model::{ArtFile, Prop};
use crate::ui::choices::terrain_name;
use crate::ui::widgets::{self, Say, field, note};
use crate::ui::{pictures, theme};

const COLUMNS: usize = 4;

pub fn show(ui: &mut Ui, editor: &mut Editor) {
    let files = editor.own_pictures();
    let add = match files.is_empty() {
        true => widgets::primary_button,
        false => widgets::button,
    };
    if add(ui, "open", msg!("art-add")).clicked() {
        editor.choose_art(msg!("art-choose"), Editor::hold_art);
    }
    widgets::scrolled(ui, |ui| {
        shelf(ui, editor, &files);
        if let Some(file) = editor.art.held.clone() {
            held(ui, editor, file);
        } else if let Some(prop) = editor.chosen_prop() {
            chosen(ui, editor, prop);
        }
        symbols(ui, editor);
    });
}

fn shelf(ui: &mut Ui, editor: &mut Editor, files: &[ArtFile]) {
    let side = (ui.available_width() / COLUMNS as f32).floor();
    for row in files.chunks(COLUMNS) {
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 0.0;
            for file in row {
                let is_held = editor.art.held.as_ref() == Some(file);
                let tile = widgets::tile(ui, Vec2::splat(side), &file.name, is_held);
                thumbnail(ui, tile.rect.shrink(4.0), file);
                match tile.on_hover_text(&file.name).clicked() {
                    true if is_held => editor.art.held = None,
                    true => editor.attempt(|editor| editor.hold_art(file.clone())),
                    false => {}
                }
            }
        });
    }
}

/// On paper, where black lines show in the dark theme too.
fn thumbnail(ui: &Ui, room: Rect, file: &ArtFile) {
    (ui.painter()).rect_filled(room, theme::RADIUS, theme::BARE_PAPER);
    pictures::art(ui, room.shrink(2.0), file);
}

fn held(ui: &mut Ui, editor: &mut Editor, file: ArtFile) {
    ui.add(egui::Label::new(egui::RichText::new(&file.name).font(theme::bold(14.0))).truncate());
    note(ui, msg!("art-held"));
    let terrains = editor.rules().terrains_and_variants();
    let terrains = terrains.filter(|terrain| terrain.look().takes_a_symbol());
    let named = terrains.map(|it| (Some(it.clone()), terrain_name(&it, editor.lang)));
    let invitation = [(None, ui.say(msg!("art-as-symbol")))];
    let mut terrain = None;
    widgets::drop_down(
        ui,
        &mut terrain,
        invitation.into_iter().chain(widgets::sorted(named)),
    );
    if let Some(terrain) = terrain {
        editor.set_symbol(&terrain, Some(file));
    }
}

fn chosen(ui: &mut Ui, editor: &mut Editor, mut prop: Prop) {
    widgets::section(ui, msg!("prop-chosen"));
    field(ui, msg!("prop-size"), |ui| {
        ui.add(
            widgets::dial(&mut prop.size, Prop::SIZES, ui.lang())
                .speed(1)
                .update_while_editing(false),
        );
        ui.weak(ui.say(msg!("prop-size-unit")));
    });
    field(ui, msg!("prop-turn"), |ui| {
        ui.add(widgets::dial(&mut prop.turn, 0..=359, ui.lang()).speed(1));
        ui.weak("°");
    });
    widgets::tick(ui, msg!("prop-mirrored"), &mut prop.mirrored);
    widgets::tick(ui, msg!("prop-private"), &mut prop.private);
    editor.amend_prop(prop);
    ui.spacing_mut().item_spacing.y = 0.0;
    for (icon, name, on_top) in [
        ("up", msg!("prop-raise"), true),
        ("down", msg!("prop-lower"), false),
    ] {
        if widgets::list_row(ui, icon, &ui.say(name), "", false).clicked() {
            editor.restack_prop(on_top);
        }
    }
    for command in [&selection::COPY, &tools::PASTE, &selection::DELETE] {
        if widgets::command_row(ui, editor, command, false).clicked() {
            editor.run(command);
        }
    }
}

fn symbols(ui: &mut Ui, editor: &mut Editor) {
    let document = editor.shown().clone();
    if !document.symbols.is_empty() {
        widgets::section(ui, msg!("art-symbols"));
    }
    for terrain in document.rules.terrains_and_variants() {
        let Some(file) = document.symbol(&terrain) else {
            continue;
        };
        ui.horizontal(|ui| {
            if widgets::icon_button(ui, "delete", msg!("art-no-symbol"), false).clicked() {
                editor.set_symbol(&terrain, None);
            }
            let (room, _) =
                ui.allocate_exact_size(vec2(theme::ROW, theme::ROW), egui::Sense::hover());
            thumbnail(ui, room, file);
            ui.add(egui::Label::new(terrain_name(&terrain, editor.lang)).truncate());
        });
    }
}
