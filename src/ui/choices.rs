//! The lists that several panels and dialogs offer.

use std::sync::Arc;

use egui::Ui;

use super::widgets::{Say, choice_field, drop_down, segments, sorted};
use crate::compose::Map;
use crate::hex::Edge;
use crate::lang::{Lang, Message, msg};
use crate::model::{Document, Viewer};
use crate::rules::{Look, Palette, Ruleset, TerrainRef};

/// Says whether the choice changed, as the other lists do.
pub fn viewer(ui: &mut Ui, viewer: &mut Viewer, document: &Document) -> bool {
    let lang = ui.lang();
    let named = |viewer: Viewer| (viewer.clone(), viewer.name(document).get(lang).to_owned());
    drop_down(ui, viewer, Viewer::all(document).into_iter().map(named))
}

/// The bundled rules, and those of `open` if it has its own.
pub fn game(ui: &mut Ui, rules: &mut Arc<Ruleset>, open: &Document) -> bool {
    let lang = ui.lang();
    let own = Some(&open.rules).filter(|own| !Ruleset::all_bundled().contains(own));
    let games = Ruleset::all_bundled().iter().chain(own);
    let games = games.map(|rules| (rules.clone(), rules.name.get(lang).to_owned()));
    choice_field(ui, msg!("new-game"), rules, games)
}

pub fn climate(ui: &mut Ui, palette: &mut Palette) -> bool {
    choice_field(ui, msg!("field-climate"), palette, Palette::worded())
}

/// Three sizes from the radius `least` up, each known by the hexes that it covers.
pub fn brush(ui: &mut Ui, radius: &mut u32, least: u32) -> bool {
    let sized = |radius: u32| {
        (
            radius,
            msg!("brush-hexes", hexes = 3 * radius * (radius + 1) + 1),
        )
    };
    segments(ui, radius, (least..least + 3).map(sized))
}

pub fn edges() -> [(Edge, Message); 4] {
    [
        (Edge::Top, msg!("board-top")),
        (Edge::Right, msg!("board-right")),
        (Edge::Bottom, msg!("board-bottom")),
        (Edge::Left, msg!("board-left")),
    ]
}

/// In French only a plural tells the rule book's two ramparts apart, so their look is added.
pub fn terrain_name(terrain: &TerrainRef, lang: Lang) -> String {
    let name = terrain.name();
    match terrain.look() {
        Look::Breastwork => msg!("terrain-breastwork", name).text(lang),
        Look::Rampart => msg!("terrain-steep", name).text(lang),
        _ => name.get(lang).to_owned(),
    }
}

/// In the order of the alphabet.
pub fn terrains(
    terrains: impl Iterator<Item = TerrainRef>,
    lang: Lang,
) -> Vec<(TerrainRef, String)> {
    sorted(terrains.map(|terrain| (terrain.clone(), terrain_name(&terrain, lang))))
}

/// Swaps a terrain for another that could lie in its place: a window for a slit.
pub fn of_its_layer(ui: &mut Ui, map: &Map, terrain: &mut TerrainRef) -> bool {
    let (layer, lang) = (terrain.layer, ui.lang());
    let others = map
        .rules()
        .terrains_and_variants()
        .filter(|other| other.layer == layer);
    drop_down(ui, terrain, terrains(others, lang))
}
