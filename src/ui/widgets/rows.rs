//! Long lists, of which only the rows in sight are made.

use std::ops::Range;

use egui::{Rect, ScrollArea, Ui, vec2};

/// Scrolls to the `chosen` row whenever another is chosen, such as one that was just added.
pub fn long_list(
    ui: &mut Ui,
    (count, height): (usize, f32),
    chosen: Option<usize>,
    show: impl FnOnce(&mut Ui, Range<usize>),
) {
    let area = ScrollArea::vertical().auto_shrink(false);
    area.show_rows(ui, height, count, |ui, seen| {
        let id = ui.make_persistent_id("chosen row");
        let before = ui.data(|data| data.get_temp::<Option<usize>>(id)).flatten();
        ui.data_mut(|data| data.insert_temp(id, chosen));
        if let Some(row) = chosen.filter(|_| chosen != before) {
            let step = height + ui.spacing().item_spacing.y;
            let corner = ui.max_rect().min + vec2(0.0, step * (row as f32 - seen.start as f32));
            ui.scroll_to_rect(Rect::from_min_size(corner, vec2(0.0, height)), None);
        }
        show(ui, seen);
    });
}

/// Fills the room that is left, with a scroll bar if that is too little.
pub fn scrolled<R>(ui: &mut Ui, add: impl FnOnce(&mut Ui) -> R) -> R {
    let area = ScrollArea::vertical().auto_shrink(false);
    area.show(ui, add).inner
}

/// Scrolls beyond `height`, and takes that much even in a dialog or a menu that has less to offer.
pub fn list_area(height: f32) -> ScrollArea {
    let area = ScrollArea::vertical().max_height(height);
    area.min_scrolled_height(height)
}
