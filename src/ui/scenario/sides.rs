//! The list of sides, and what belongs to a side as a whole.

use egui::{Popup, PopupCloseBehavior, Slider, Ui};

use super::fields::{self, number_field};
use crate::edit::scenario::sides;
use crate::editor::Editor;
use crate::lang::msg;
use crate::model::scenario::{Scenario, Side, SideId};
use crate::rules::{Layer, Ruleset};
use crate::scene::Colour;
use crate::ui::theme::{self, colour32};
use crate::ui::widgets::{self, Say, tick};

const MIXER_WIDTH: f32 = 270.0;

/// Chooses the side in focus.
pub fn list(ui: &mut Ui, editor: &mut Editor) {
    let scenario = editor.shown().scenario.clone();
    let focus = &mut editor.focus.side;
    *focus = (*focus).min(scenario.sides.len().saturating_sub(1));
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        for (index, side) in scenario.sides.iter().enumerate() {
            let (name, count) = (
                side.name.get(ui.lang()),
                side.fighters().count().to_string(),
            );
            let row = widgets::list_row(ui, "unit", name, &count, index == *focus);
            let spot = row.rect.left_center() + egui::vec2(theme::GAP + 8.0, 0.0);
            let patch = egui::Rect::from_center_size(spot, egui::Vec2::splat(17.0));
            ui.painter().rect_filled(patch, 4, colour32(side.colour));
            if row.clicked() {
                *focus = index;
            }
        }
    });
}

pub fn show(ui: &mut Ui, editor: &mut Editor) {
    widgets::title(ui, msg!("sides-title"));
    list(ui, editor);
    if widgets::button(ui, "plus", msg!("sides-add")).clicked()
        && editor.edit(msg!("sides-add"), sides::add).is_some()
    {
        editor.focus.side = editor.shown().scenario.sides.len() - 1;
    }
    widgets::named_command(ui, editor, &crate::editor::scenario::GENERATE);
    super::balance::totals(ui, editor);
    let index = editor.focus.side;
    let Some(side) = editor.shown().scenario.sides.get(index) else {
        return;
    };
    let (id, mut name, old_name) = (side.id.clone(), side.name.clone(), side.name.clone());
    ui.separator();
    fields::name_field(ui, msg!("sides-name"), &mut name);
    let new_id = fields::id_field(ui, &id.0);
    if name != old_name {
        editor.amend(msg!("undo-side"), |document| {
            sides::rename(document, &id, name)
        });
    } else if let Some(new) = new_id {
        editor.edit(msg!("undo-side"), |document| {
            sides::set_id(document, &id, SideId(new))
        });
    }
    super::edit(editor, msg!("undo-side"), |editor, scenario| {
        settings(ui, scenario, index, editor.rules());
    });
}

fn settings(ui: &mut Ui, scenario: &mut Scenario, index: usize, rules: &Ruleset) {
    let side = &mut scenario.sides[index];
    widgets::field(ui, msg!("sides-colour"), |ui| colour(ui, side));
    number_field(
        ui,
        msg!("sides-deploys"),
        &mut side.deploys,
        Scenario::DEPLOYS,
    );
    super::balance::budget(ui, side, rules);
    let mut solo = scenario.solo.as_ref() == Some(&side.id);
    if tick(ui, msg!("sides-solo"), &mut solo) {
        scenario.solo = solo.then(|| side.id.clone());
    }
    if rules.game.has_people() {
        tick(ui, msg!("sides-name-chits"), &mut side.name_chits);
    }
    if rules.game.has_people() && rules.first_of(Layer::Floor).is_some() {
        tick(ui, msg!("sides-fills-houses"), &mut side.fills_houses);
    }
    tick(ui, msg!("sides-setup-sheet"), &mut side.setup_sheet);
    ui.add_space(theme::GAP);
    if widgets::danger_button(ui, "delete", msg!("sides-remove")).clicked() {
        scenario.sides.remove(index);
    }
}

fn colour(ui: &mut Ui, side: &mut Side) {
    ui.spacing_mut().item_spacing.x = 0.0;
    for colour in sides::COLOURS.into_iter().take(5) {
        let size = egui::vec2(20.0, theme::ROW);
        let patch = widgets::tile(ui, size, &colour.code(), colour == side.colour);
        ui.painter()
            .circle_filled(patch.rect.center(), 7.0, colour32(colour));
        if patch.clicked() {
            side.colour = colour;
        }
    }
    ui.add_space(4.0);
    // egui's own picker is in English, and wants a glyph that our fonts lack.
    let mix = widgets::icon_button(ui, "edit", msg!("sides-mix"), false);
    let popup = Popup::menu(&mix).close_behavior(PopupCloseBehavior::CloseOnClickOutside);
    popup.show(|ui| {
        ui.set_width(MIXER_WIDTH);
        let Colour { r, g, b, .. } = &mut side.colour;
        for (name, channel) in [
            (msg!("sides-red"), r),
            (msg!("sides-green"), g),
            (msg!("sides-blue"), b),
        ] {
            widgets::field(ui, name, |ui| ui.add(Slider::new(channel, 0..=u8::MAX)));
        }
    });
}
