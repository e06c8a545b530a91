//! The form of one terrain.

use egui::{Sense, Ui, Vec2};

use crate::editor::Editor;
use crate::lang::{Message, msg};
use crate::rules::{
    Advantage, Cost, Cover, Group, Layer, Look, Rating, Ruleset, Terrain, TerrainClass, Trait,
};
use crate::ui::choices::terrain_name;
use crate::ui::pictures;
use crate::ui::scenario::fields::{self, list_field, or_none};
use crate::ui::widgets::{Say, sorted, worded};

pub fn show(ui: &mut Ui, editor: &Editor, terrain: &mut Terrain) {
    let rules = editor.rules();
    ui.horizontal_top(|ui| {
        ui.vertical(|ui| {
            ui.set_width(420.0);
            values(ui, terrain, rules);
        });
        let (room, _) = ui.allocate_exact_size(Vec2::splat(120.0), Sense::hover());
        if let Ok(shown) = rules.terrain(&terrain.id.0) {
            pictures::swatch(ui, room, editor, &shown, 1.0);
        }
    });
    let traits: [(Trait, Message); 4] = [
        (Trait::BlocksSight, msg!("rules-blocks-sight")),
        (Trait::Water, msg!("rules-water")),
        (Trait::Climbs, msg!("rules-climbs")),
        (Trait::Jumpable, msg!("rules-jumpable")),
    ];
    let relevant = match rules.game.rating {
        Rating::Class => 2,
        Rating::Points => traits.len(),
    };
    for (property, name) in traits.into_iter().take(relevant) {
        fields::tick_member(ui, &ui.say(name), &mut terrain.traits, &property);
    }
    fields::passage(ui, msg!("rules-notes"), &mut terrain.notes, 3);
}

fn values(ui: &mut Ui, terrain: &mut Terrain, rules: &Ruleset) {
    list_field(ui, msg!("rules-group"), &mut terrain.group, Group::worded());
    if rules.game.rating == Rating::Class {
        let classes = TerrainClass::worded();
        // A ground has nothing under it whose class it could take.
        let is_ground = usize::from(terrain.layer == Layer::Ground && terrain.class.is_some());
        let classes = or_none(ui, msg!("value-ground"), classes)
            .into_iter()
            .skip(is_ground);
        list_field(ui, msg!("heading-class"), &mut terrain.class, classes);
    } else {
        let costs = Cost::choices().chain([Cost::Ground, Cost::NotApplicable]);
        let costs = worded(ui, costs, Cost::words);
        list_field(ui, msg!("heading-foot"), &mut terrain.foot, costs.clone());
        list_field(ui, msg!("heading-mounted"), &mut terrain.mounted, costs);
        let covers = Cover::choices().chain([Cover::NotApplicable]);
        let covers = worded(ui, covers, Cover::words);
        list_field(ui, msg!("heading-cover"), &mut terrain.cover, covers);
        let all = Advantage::CHOICES
            .into_iter()
            .chain([Advantage::Either, Advantage::NotApplicable]);
        let all = worded(ui, all, Advantage::words);
        list_field(ui, msg!("heading-advantage"), &mut terrain.advantage, all);
    }
    let looks = looks(ui, terrain);
    list_field(ui, msg!("rules-look"), &mut terrain.look, looks);
    let others = fields::terrain_choices(ui, rules)
        .into_iter()
        .filter(|(id, _)| *id != terrain.id);
    let disguises = or_none(ui, msg!("rules-itself"), others);
    list_field(
        ui,
        msg!("rules-looks-like"),
        &mut terrain.looks_like,
        disguises,
    );
}

/// The pictures that bundled terrains of the same layer have, by those terrains' names.
fn looks(ui: &Ui, terrain: &Terrain) -> Vec<(Look, String)> {
    let mut looks: Vec<(Look, String)> = Vec::new();
    for other in Ruleset::all_bundled()
        .iter()
        .flat_map(|rules| rules.terrains_and_variants())
    {
        if other.layer == terrain.layer && looks.iter().all(|(look, _)| look != other.look()) {
            looks.push((other.look().clone(), terrain_name(&other, ui.lang())));
        }
    }
    sorted(looks)
}
