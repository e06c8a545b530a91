//! One step of a recipe: its words, its fields, and what it starts as.

use std::ops::RangeInclusive;

use egui::Ui;

use crate::edit::recipes::usual_steps;
use crate::editor::Editor;
use crate::hex::Hex;
use crate::lang::{Message, msg};
use crate::model::recipe::{Action, Boundary, Heading, Recipe, Scatter, Siting};
use crate::model::{BuildingKind, Material, Outline};
use crate::rules::{Layer, TerrainRef};
use crate::ui::choices;
use crate::ui::widgets::{self, Say, choice_field, drop_down, field};

pub fn offered(editor: &Editor) -> Vec<Action> {
    let (layout, in_hand) = (&editor.board().board.layout, &editor.choices.terrain);
    usual_steps(editor.rules(), layout, in_hand, selection(editor))
}

pub fn kind(action: &Action) -> Message {
    match action {
        Action::Replace { .. } => msg!("step-kind-replace"),
        Action::Remove(_) => msg!("step-kind-remove"),
        Action::RemoveBuildings => msg!("step-kind-raze"),
        Action::Build(_) => msg!("step-kind-build"),
        Action::Ring { .. } => msg!("step-kind-ring"),
        Action::Hill { .. } => msg!("step-kind-hill"),
        Action::Scatter(_) => msg!("step-kind-scatter"),
        Action::Paint { .. } => msg!("step-kind-paint"),
    }
}

pub fn summary(action: &Action) -> Message {
    match action {
        Action::Replace { old, new } => msg!("step-replaces", old = old.name(), new = new.name()),
        Action::Remove(terrain) => msg!("step-removes", terrain = terrain.name()),
        Action::Build(plan) => msg!(
            "step-builds",
            kind = plan.kind.words(),
            material = plan.material.words()
        ),
        Action::Ring { terrain, .. } => msg!("step-rings", terrain = terrain.name()),
        Action::Paint { terrain, .. } => msg!("step-paints", terrain = terrain.name()),
        Action::RemoveBuildings | Action::Hill { .. } | Action::Scatter(_) => kind(action),
    }
}

pub fn fields(ui: &mut Ui, editor: &Editor, action: &mut Action) {
    let lang = ui.lang();
    match action {
        Action::Replace { old, new } => {
            choice_field(ui, msg!("step-old"), old, terrains(editor, false));
            choice_field(ui, msg!("step-new"), new, terrains(editor, true));
        }
        Action::Remove(terrain) => {
            choice_field(
                ui,
                msg!("heading-terrain"),
                terrain,
                terrains(editor, false),
            );
        }
        Action::RemoveBuildings => {}
        Action::Build(plan) => {
            choice_field(
                ui,
                msg!("step-building"),
                &mut plan.kind,
                BuildingKind::worded(),
            );
            widgets::segments(ui, &mut plan.material, Material::worded());
            widgets::segments(ui, &mut plan.outline, Outline::worded());
            site_list(ui, editor, &mut plan.site);
        }
        Action::Ring { round, terrain, .. } => {
            choice_field(ui, msg!("heading-terrain"), terrain, terrains(editor, true));
            let fixed = [
                (Boundary::Summit, msg!("ring-summit")),
                (Boundary::Buildings, msg!("ring-buildings")),
            ];
            let terrains = terrains(editor, false)
                .into_iter()
                .map(|(terrain, name)| (Boundary::Terrain(terrain), name));
            let choices = fixed
                .into_iter()
                .map(|(boundary, name)| (boundary, name.text(lang)))
                .chain(terrains);
            choice_field(ui, msg!("step-round"), round, choices);
        }
        Action::Hill {
            site,
            heading,
            length,
        } => {
            widgets::segments(
                ui,
                heading,
                [
                    (Heading::Across, msg!("hill-across")),
                    (Heading::Down, msg!("hill-down")),
                ],
            );
            number(ui, msg!("hill-length"), length, Action::HILL_LENGTHS);
            site_list(ui, editor, site);
        }
        Action::Scatter(scatter) => scatter_fields(ui, editor, scatter),
        Action::Paint { terrain, hexes } => {
            choice_field(ui, msg!("heading-terrain"), terrain, terrains(editor, true));
            if let Some((hex, label)) = clicked(editor) {
                let mut is_painted = hexes.contains(&hex);
                if ui
                    .checkbox(&mut is_painted, ui.say(msg!("paint-hex", label)))
                    .changed()
                {
                    hexes.retain(|&other| other != hex);
                    hexes.extend(is_painted.then_some(hex));
                }
            }
            let selected = selection(editor);
            if selected.is_empty() {
                widgets::note(ui, msg!("paint-how"));
            } else if widgets::button(ui, "", msg!("paint-selection", count = selected.len()))
                .clicked()
            {
                *hexes = selected;
            }
        }
    }
}

fn scatter_fields(ui: &mut Ui, editor: &Editor, scatter: &mut Scatter) {
    number(
        ui,
        msg!("scatter-points"),
        &mut scatter.points,
        Scatter::POINTS,
    );
    let dice = Scatter::DICE.map(|faces| (faces, msg!("scatter-die-faces", faces)));
    choice_field(ui, msg!("scatter-die"), &mut scatter.die, dice);
    number(
        ui,
        msg!("scatter-clump"),
        &mut scatter.clump,
        Scatter::CLUMPS,
    );
    site_list(ui, editor, &mut scatter.site);
    widgets::note(ui, msg!("scatter-prices"));
    let has_several = scatter.prices.len() > 1;
    scatter.prices.retain_mut(|(terrain, price)| {
        let row = ui.horizontal(|ui| {
            let dropped = has_several
                && widgets::icon_button(ui, "minus", msg!("scatter-drop"), false).clicked();
            ui.add(widgets::dial(price, Scatter::PRICES, ui.lang()));
            drop_down(ui, terrain, terrains(editor, true));
            !dropped
        });
        row.inner
    });
    if scatter.prices.len() < Recipe::MAX_PRICES
        && widgets::button(ui, "plus", msg!("scatter-more")).clicked()
    {
        let mut others = editor.rules().plain_terrains().skip(1);
        let other =
            others.find(|terrain| scatter.prices.iter().all(|(listed, _)| listed != terrain));
        scatter.prices.extend(other.map(|terrain| (terrain, 1)));
    }
}

fn number(ui: &mut Ui, name: Message, value: &mut u8, range: RangeInclusive<u8>) {
    field(ui, name, |ui| {
        ui.add(widgets::dial(value, range, ui.lang()))
    });
}

/// A terrain that is looked for matches all its variants, so only one to lay lists them.
fn terrains(editor: &Editor, with_variants: bool) -> Vec<(TerrainRef, String)> {
    let all = editor.rules().terrains_and_variants();
    let offered =
        all.filter(|t| t.layer != Layer::Floor && (with_variants || t.chosen_variant().is_none()));
    choices::terrains(offered, editor.lang)
}

fn site_list(ui: &mut Ui, editor: &Editor, site: &mut Siting) {
    let board = editor.board();
    let clicked = clicked(editor);
    let spot = match *site {
        Siting::Near(hex) => hex,
        _ => clicked
            .as_ref()
            .map_or(board.local(editor.middle_of(board)), |&(hex, _)| hex),
    };
    let sites = [
        (Siting::Anywhere, msg!("site-anywhere")),
        (Siting::Summit, msg!("site-summit")),
        (Siting::Foot, msg!("site-foot")),
        (Siting::Enclosed, msg!("site-enclosed")),
        (
            Siting::Near(spot),
            msg!(
                "site-near",
                label = editor.map().label(board.motion().hex(spot))
            ),
        ),
    ];
    choice_field(ui, msg!("step-site"), site, sites);
    if *site != Siting::Near(spot) {
        return;
    }
    match clicked.filter(|&(hex, _)| hex != spot) {
        Some((hex, label))
            if widgets::button(ui, "move", msg!("site-move", label = &label)).clicked() =>
        {
            *site = Siting::Near(hex);
        }
        Some(_) => {}
        None => widgets::note(ui, msg!("site-how")),
    }
}

/// The hex last clicked, in the board's own coordinates, and its label on the map.
fn clicked(editor: &Editor) -> Option<(Hex, String)> {
    editor
        .inspected
        .map(|hex| (editor.board().local(hex), editor.map().label(hex)))
}

fn selection(editor: &Editor) -> Vec<Hex> {
    let board = editor.board();
    let on_board = editor
        .selection
        .iter()
        .filter(|&&hex| board.frame().contains(hex));
    on_board.map(|&hex| board.local(hex)).collect()
}
