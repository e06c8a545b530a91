//! Rolls a person's appearance again, or chooses each part of it among pictures.

use egui::{PopupCloseBehavior, Stroke, StrokeKind, Ui, Vec2, vec2};

use crate::art::Style;
use crate::art::counter::{Appearance, Attitude, Likeness, Livery, Sitter};
use crate::geom::Rect;
use crate::lang::msg;
use crate::model::Document;
use crate::model::scenario::{Looks, Side, Unit};
use crate::rules::{Slot, Wardrobe};
use crate::scene::{Item, Scene};
use crate::ui::pictures;
use crate::ui::theme::colours;
use crate::ui::widgets::{self, Say};

const TILE: f32 = 78.0;
const COLUMNS: usize = 6;
const WIDTH: f32 = (TILE + 2.0) * COLUMNS as f32 + 14.0;

/// Nothing, for a unit whose figure is not made of parts.
pub fn buttons(ui: &mut Ui, side: &Side, unit: &mut Unit, document: &Document) {
    let Likeness::Person(sitter) = Likeness::usual(unit, side, document) else {
        return;
    };
    let mut looks = unit.looks.clone();
    let button = widgets::button(ui, "edit", msg!("looks-choose"));
    egui::Popup::menu(&button)
        .close_behavior(PopupCloseBehavior::CloseOnClickOutside)
        .show(|ui| chooser(ui, side, unit, sitter, &mut looks));
    if widgets::icon_button(ui, "dice", msg!("looks-roll"), false).clicked() {
        looks.roll = looks.roll.wrapping_add(1);
    }
    unit.looks = looks;
}

fn chooser(ui: &mut Ui, side: &Side, unit: &Unit, sitter: Sitter, looks: &mut Looks) {
    ui.set_width(WIDTH);
    let (now, memory) = (sitter.appearance(), egui::Id::unique("looks-slot"));
    let slots = Slot::ALL.into_iter().filter(|slot| match slot {
        Slot::Arms | Slot::Field | Slot::Charge => now.bears_arms(),
        Slot::Horse => unit.is_rider(),
        _ => true,
    });
    let open: Option<Slot> = ui.data(|data| data.get_temp(memory));
    let mut open = (slots.clone().find(|slot| Some(*slot) == open)).unwrap_or(Slot::Headgear);
    ui.horizontal_wrapped(|ui| {
        for slot in slots {
            let words = ui.say(slot.words());
            ui.selectable_value(&mut open, slot, words);
        }
    });
    ui.data_mut(|data| data.insert_temp(memory, open));
    ui.separator();
    let mut choices = now.choices(open);
    if open == Slot::Dress {
        choices.retain(|dress| Wardrobe::get().uniform_of(dress).is_some() == unit.is_leader());
    }
    let livery = Livery::of_side(side.colour, 0, Style::Colour);
    let list = widgets::list_area(3.4 * TILE).id_salt(open);
    list.auto_shrink(false).show(ui, |ui| {
        ui.spacing_mut().item_spacing = vec2(2.0, 2.0);
        for (row, parts) in choices.chunks(COLUMNS).enumerate() {
            ui.horizontal(|ui| {
                for (part, number) in parts.iter().zip(row * COLUMNS + 1..) {
                    let name = format!("{} {number}", ui.say(open.words()));
                    let tile = widgets::tile(ui, Vec2::splat(TILE), &name, now.part(open) == *part);
                    let mut tried = sitter.looks.clone();
                    tried.chosen.insert(open, part.to_string());
                    let then = Sitter {
                        looks: &tried,
                        ..sitter
                    }
                    .appearance();
                    let key = (sitter.dress, sitter.id, &tried, open, side.colour);
                    pictures::paint(ui, tile.rect.shrink(3.0), key, move |_| {
                        preview(then, open, livery)
                    });
                    if now.part(open) == *part {
                        let ring = Stroke::new(2.5, colours(ui).accent);
                        (ui.painter()).rect_stroke(tile.rect, 6.0, ring, StrokeKind::Inside);
                    }
                    if tile.clicked() {
                        *looks = tried;
                    }
                }
            });
        }
    });
    ui.separator();
    ui.horizontal(|ui| {
        if widgets::button(ui, "dice", msg!("looks-roll-rest")).clicked() {
            looks.roll = looks.roll.wrapping_add(1);
        }
        if *looks != Looks::default() && widgets::button(ui, "undo", msg!("looks-reset")).clicked()
        {
            *looks = Looks::default();
        }
    });
}

/// What shows a slot best, on the pale ground of a counter.
fn preview(mut person: Appearance, slot: Slot, livery: Livery) -> Scene {
    let area = Rect::new(0.0, 0.0, 20.0, 20.0);
    let room = area.inset(-0.8);
    let figure = match slot {
        Slot::Headgear => Some(person.close_up(livery, room)),
        Slot::Face | Slot::Skin | Slot::Hair | Slot::HairColour | Slot::Beard => {
            person.take_off_headgear();
            Some(person.close_up(livery, room))
        }
        Slot::Horse => person.drawn(Attitude::Horse, livery, room),
        _ => person.drawn(Attitude::Unhurt, livery, room),
    };
    let ground = Item::fill(area.to_rounded_rect(1.0), livery.pale());
    let items = std::iter::once(ground).chain(figure).collect();
    Scene { area, items }
}
