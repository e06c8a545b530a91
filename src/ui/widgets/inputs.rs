//! What holds a value: lists, ticks, numbers and lines of typing.

use std::ops::RangeInclusive;

use egui::emath::Numeric;
use egui::{Align, Align2, DragValue, Layout, Rect, Response, RichText, TextEdit, Ui, Vec2, vec2};

use super::labels::with_hint;
use super::{Say, Words, icon_button, ink, shortened, tile};
use crate::lang::{Lang, Message, Text, decimal, msg};
use crate::ui::icons;
use crate::ui::theme::{self, RADIUS, ROW, colours};

/// A name on the left and its widgets on the right, which take that name for tests and readers.
pub fn field<R>(ui: &mut Ui, name: Message, add: impl FnOnce(&mut Ui) -> R) -> R {
    let width = (ui.available_width() * 0.38).min(130.0);
    let row = ui.horizontal(|ui| {
        let layout = Layout::left_to_right(Align::Center);
        ui.allocate_ui_with_layout(vec2(width, ROW), layout, |ui| {
            ui.set_min_width(width);
            let label =
                ui.add(egui::Label::new(RichText::new(name.text(ui.lang())).weak()).truncate());
            with_hint(label, &name, ui.lang());
        });
        ui.name_inputs(ui.say(name), add)
    });
    row.inner
}

/// A few choices side by side, across the room that is left. Says whether the choice changed.
pub fn segments<T: PartialEq>(
    ui: &mut Ui,
    value: &mut T,
    choices: impl IntoIterator<Item = (T, Message)>,
) -> bool {
    let choices: Vec<_> = choices.into_iter().collect();
    let frame = theme::card(ui).inner_margin(1).corner_radius(RADIUS + 1);
    let width = (ui.available_width() - frame.total_margin().sum().x) / choices.len() as f32;
    let mut changed = false;
    frame.show(ui, |ui| {
        ui.spacing_mut().item_spacing.x = 0.0;
        ui.spacing_mut().interact_size.y = ROW - 2.0;
        ui.horizontal(|ui| {
            for (choice, name) in choices {
                let (words, chosen) = (name.text(ui.lang()), choice == *value);
                let response = tile(ui, vec2(width.floor(), ROW - 2.0), &words, chosen);
                let (centre, font) = (response.rect.center(), egui::FontId::proportional(13.0));
                ui.painter()
                    .text(centre, Align2::CENTER_CENTER, words, font, ink(ui, chosen));
                if with_hint(response, &name, ui.lang()).clicked() && !chosen {
                    (*value, changed) = (choice, true);
                }
            }
        });
    });
    changed
}

/// The box of a drop-down list, across the room that is left, for any contents.
pub fn closed_list(ui: &Ui, shown: &str) -> egui::ComboBox<'static> {
    let spacing = ui.spacing();
    let arrow = spacing.icon_width + spacing.icon_spacing + 2.0 * spacing.button_padding.x;
    egui::ComboBox::from_id_salt(ui.next_auto_id())
        .selected_text(shortened(ui, shown, ui.available_width() - arrow))
        .width(ui.available_width())
        .truncate()
        .icon(|ui, rect, _, _| icons::paint(ui, "down", rect.center(), 14.0, colours(ui).weak))
}

/// A drop-down list across the room that is left. Says whether the choice changed.
pub fn drop_down<T: PartialEq>(
    ui: &mut Ui,
    value: &mut T,
    choices: impl IntoIterator<Item = (T, impl Words)>,
) -> bool {
    let said = choices
        .into_iter()
        .map(|(it, words)| (it, words.said(ui.lang())));
    let choices: Vec<_> = said.collect();
    let shown = choices.iter().find(|(choice, _)| choice == value);
    let list = closed_list(ui, shown.map_or("", |(_, words)| words));
    let mut changed = false;
    list.show_ui(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        for (choice, words) in choices {
            let chosen = choice == *value;
            if ui.selectable_label(chosen, words).clicked() {
                ui.close();
                (*value, changed) = (choice, !chosen);
            }
        }
    });
    changed
}

/// A [`drop_down`] beside its name.
pub fn choice_field<T: PartialEq>(
    ui: &mut Ui,
    name: Message,
    value: &mut T,
    choices: impl IntoIterator<Item = (T, impl Words)>,
) -> bool {
    field(ui, name, |ui| drop_down(ui, value, choices))
}

/// Each value with its words, for a list.
pub fn worded<T: Copy>(
    ui: &Ui,
    values: impl IntoIterator<Item = T>,
    words: impl Fn(T) -> Message,
) -> Vec<(T, String)> {
    let entry = |value| (value, ui.say(words(value)));
    values.into_iter().map(entry).collect()
}

/// Says whether it changed.
pub fn tick(ui: &mut Ui, name: Message, value: &mut bool) -> bool {
    let response = ui.checkbox(value, name.text(ui.lang()));
    with_hint(response, &name, ui.lang()).changed()
}

/// A number to drag or to type, with a comma or a point. One that a file has put out of `range`
/// stays as it is until the user changes it.
pub fn dial<N: Numeric>(value: &mut N, range: RangeInclusive<N>, lang: Lang) -> DragValue<'_> {
    let shown = move |number: f64, _| {
        let digits = ((number * 100.0).round() / 100.0).to_string();
        match lang {
            Lang::Fr => digits.replace('.', ","),
            Lang::En => digits,
        }
    };
    let typed = |words: &str| {
        let number = decimal(words.trim_end_matches(['m', ' ']));
        number.ok().filter(|number| number.is_finite())
    };
    DragValue::new(value)
        .range(range)
        .clamp_existing_to_range(false)
        .speed(0.1)
        .custom_formatter(shown)
        .custom_parser(typed)
}

/// Says whether it changed. A length is taken once it is typed whole, since its first digit may be
/// out of `range`.
pub fn millimetres(ui: &mut Ui, value: &mut f64, range: RangeInclusive<f64>) -> bool {
    let length = dial(value, range, ui.lang()).update_while_editing(false);
    let changed = ui.add(length).changed();
    // As the dial's suffix it would be its name, for screen readers.
    ui.weak("mm");
    changed
}

/// A number between a minus and a plus. Returns the step asked for.
pub fn stepper(ui: &mut Ui, shown: &str, less: Message, more: Message) -> Option<i32> {
    ui.spacing_mut().item_spacing.x = 2.0;
    let down = icon_button(ui, "minus", less, false).clicked();
    ui.add_sized(
        [34.0, ROW],
        egui::Label::new(RichText::new(shown).font(theme::bold(14.0))),
    );
    let up = icon_button(ui, "plus", more, false).clicked();
    (up != down).then_some(if up { 1 } else { -1 })
}

/// One line of typing, across the room that is left.
pub fn line_edit(words: &mut String) -> TextEdit<'_> {
    TextEdit::singleline(words)
        .margin(vec2(7.0, 5.0))
        .desired_width(f32::INFINITY)
}

/// A line of a document's words in the language in force. The other language shows faintly until
/// this one is written.
pub fn text_field(ui: &mut Ui, name: Message, text: &mut Text) -> Response {
    let fallback = text.get(ui.lang()).to_owned();
    let edit = line_edit(text.written_mut(ui.lang())).hint_text(fallback);
    field(ui, name, |ui| ui.add(edit))
}

/// `name` is shown in it while it is empty.
pub fn search_box(ui: &mut Ui, query: &mut String, name: Message) -> Response {
    let glass = icons::image(ui, "search", 15.0).tint(colours(ui).weak);
    let name = ui.say(name);
    let response = ui
        .add(line_edit(query).prefix(glass).hint_text(&name))
        .accessible_name(name);
    if !query.is_empty() {
        let corner = response.rect.right_center() - vec2(ROW / 2.0, 0.0);
        let room = Rect::from_center_size(corner, Vec2::splat(ROW));
        let mut inside = ui.new_child(egui::UiBuilder::new().max_rect(room));
        if icon_button(&mut inside, "close", msg!("search-clear"), false).clicked() {
            query.clear();
        }
    }
    response
}
