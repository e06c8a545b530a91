//! The inspector's part for the building that a hex is in.

use std::iter::once;

use egui::{Align, DragValue, Layout, Ui};

use crate::art::guessed_furnishing;
use crate::edit::storeys::Addition;
use crate::edit::{change_building, houses};
use crate::editor::{Editor, LayerGroup, Subject, Symmetry};
use crate::hex::{Hex, Storey};
use crate::lang::{Message, msg};
use crate::model::{Building, BuildingKey, BuildingKind, Culture, Material, Outline, Purpose};
use crate::ui::choices;
use crate::ui::widgets::{self, Say, field, icon_button};

pub fn show(ui: &mut Ui, editor: &mut Editor, hex: Hex) {
    let found = editor.map().building_at(hex).cloned();
    let Some((key, before)) = found.filter(|_| editor.layers.is_free(LayerGroup::Buildings)) else {
        return;
    };
    let (mut building, lang) = (before.clone(), ui.lang());
    let subject = Subject::Building(key, before.hexes().collect());
    widgets::section(
        ui,
        msg!(
            "building-heading",
            rooms = before.rooms_on(hex.storey).len()
        ),
    );
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        // Taken only once it is typed or dragged to the end: on the way it would swap with others.
        let id = ui.make_persistent_id("number");
        let mut number = ui
            .data_mut(|data| data.remove_temp::<u16>(id))
            .unwrap_or(before.number);
        let prefix = ui.say(msg!("building-prefix")) + " ";
        let dial = DragValue::new(&mut number)
            .range(Building::NUMBERS)
            .prefix(prefix)
            .update_while_editing(false);
        let dial = ui
            .add(dial.clamp_existing_to_range(false))
            .accessible_name(ui.say(msg!("building-number")));
        if dial.dragged() {
            ui.data_mut(|data| data.insert_temp(id, number));
        } else if number != before.number {
            editor.edit(msg!("undo-renumber"), |document| {
                houses::renumber(document, key, number);
                Ok(())
            });
        }
        ui.add_space(12.0);
        let symmetries = [
            ("turn-back", msg!("building-turn-back"), Symmetry::Turn(-1)),
            ("turn", msg!("building-turn"), Symmetry::Turn(1)),
            ("mirror", msg!("building-mirror"), Symmetry::LeftForRight),
        ];
        for (icon, name, symmetry) in symmetries {
            if icon_button(ui, icon, name, false).clicked() {
                editor.reorient_subject(&subject, symmetry);
            }
        }
        if icon_button(ui, "delete", msg!("building-delete"), false).clicked() {
            editor.remove_subject(&subject, msg!("building-delete"));
        }
    });
    widgets::text_field(ui, msg!("building-name"), &mut building.name);
    widgets::choice_field(
        ui,
        msg!("building-kind"),
        &mut building.kind,
        BuildingKind::worded(),
    );
    let (purpose, culture) = guessed_furnishing(editor.map(), &before);
    let guessed = |guess: Message| msg!("building-guessed", guess = guess.text(lang)).text(lang);
    let purposes = Purpose::ALL.map(|purpose| (Some(purpose), purpose.words().text(lang)));
    field(ui, msg!("building-purpose"), |ui| {
        let choices = once((None, guessed(purpose.words()))).chain(widgets::sorted(purposes));
        widgets::drop_down(ui, &mut building.furnishing.purpose, choices)
    });
    let cultures = Culture::ALL.map(|culture| (Some(culture), culture.words().text(lang)));
    field(ui, msg!("building-culture"), |ui| {
        let choices = once((None, guessed(culture.words()))).chain(cultures);
        widgets::drop_down(ui, &mut building.furnishing.culture, choices)
    });
    field(ui, msg!("building-floor"), |ui| {
        choices::of_its_layer(ui, editor.map(), &mut building.floor)
    });
    widgets::segments(ui, &mut building.material, Material::worded());
    widgets::segments(ui, &mut building.outline, Outline::worded());
    if building != before {
        editor.amend(msg!("undo-building", number = before.number), |document| {
            change_building(document, key, |stored| *stored = building);
            Ok(())
        });
    }
    storeys(ui, editor, key, &before, hex.storey);
}

/// From the top down, each to be shown or removed; then what can be added.
fn storeys(ui: &mut Ui, editor: &mut Editor, key: BuildingKey, building: &Building, shown: Storey) {
    widgets::section(ui, msg!("storeys-heading"));
    let has_several = !building.storeys.is_empty();
    let all = Storey::all().rev();
    for storey in all.filter(|&at| has_several && !building.rooms_on(at).is_empty()) {
        let name = building.storey_words(storey);
        let row = |ui: &mut Ui| {
            let remove = msg!("storey-remove", storey = name.clone());
            if !storey.is_ground() && icon_button(ui, "delete", remove, false).clicked() {
                editor.remove_storey(key, storey);
            }
            let (words, suffix) = (name.text(ui.lang()), storey.suffix());
            if widgets::list_row(ui, "", &words, &suffix, storey == shown).clicked() {
                editor.inspected = building.rooms_on(storey).iter().flatten().next().copied();
                editor.show_storey(storey);
            }
        };
        ui.horizontal(|ui| ui.with_layout(Layout::right_to_left(Align::Center), row));
    }
    for addition in Addition::ALL {
        if addition.place_in(building).is_some()
            && widgets::button(ui, "plus", addition.words()).clicked()
        {
            editor.add_storey(key, addition);
        }
    }
}
