//! The inspector's part for a scenario's own values in one hex: this ford is deep.

use egui::Ui;

use crate::editor::Editor;
use crate::hex::Hex;
use crate::lang::{Message, msg};
use crate::model::OwnValues;
use crate::rules::{Advantage, Cost, Cover, Rating, TerrainClass};
use crate::ui::widgets;

pub fn show(ui: &mut Ui, editor: &mut Editor, hex: Hex) {
    let Some(mut cell) = editor.map().cell(hex).cloned() else {
        return;
    };
    let before = *cell.own.take().unwrap_or_default();
    let (mut own, usual) = (before.clone(), cell.values());
    widgets::section(ui, msg!("own-heading"));
    if editor.rules().game.rating == Rating::Class {
        choose(
            ui,
            msg!("heading-class"),
            &mut own.class,
            usual.class,
            TerrainClass::ALL,
            TerrainClass::words,
        );
    } else {
        choose(
            ui,
            msg!("heading-foot"),
            &mut own.foot,
            Some(usual.foot),
            Cost::choices(),
            Cost::words,
        );
        choose(
            ui,
            msg!("heading-mounted"),
            &mut own.mounted,
            Some(usual.mounted),
            Cost::choices(),
            Cost::words,
        );
        choose(
            ui,
            msg!("heading-cover"),
            &mut own.cover,
            Some(usual.cover),
            Cover::choices(),
            Cover::words,
        );
        choose(
            ui,
            msg!("heading-advantage"),
            &mut own.advantage,
            Some(usual.advantage),
            Advantage::CHOICES,
            Advantage::words,
        );
    }
    widgets::text_field(ui, msg!("own-note"), &mut own.note);
    if own != before {
        let own = (own != OwnValues::default()).then(|| Box::new(own));
        editor.amend(
            msg!("undo-own", hex = editor.map().label(hex)),
            |document| {
                document.change_cell(hex, |cell| cell.own = own);
                Ok(())
            },
        );
    }
}

/// `None` is the terrain's own value, which is `usual`.
fn choose<T: Copy + PartialEq>(
    ui: &mut Ui,
    name: Message,
    value: &mut Option<T>,
    usual: Option<T>,
    offered: impl IntoIterator<Item = T>,
    words: fn(T) -> Message,
) {
    let mut offered = Vec::from_iter(offered);
    offered.extend(value.filter(|value| !offered.contains(value)));
    let usual = msg!(
        "own-usual",
        value = usual.map_or(msg!("value-ground"), words)
    );
    let others = offered.into_iter().map(|value| (Some(value), words(value)));
    let choices = [(None, usual)].into_iter().chain(others);
    widgets::choice_field(ui, name, value, choices);
}
