//! The widgets that every panel is made of, so that all look alike.

use egui::{
    Align, Align2, Button, Color32, Context, Id, Layout, Rect, Response, RichText, Role, Sense,
    Stroke, TextEdit, TextWrapMode, Ui, Vec2, WidgetInfo, vec2,
};

use super::icons;
use super::theme::{self, GAP, ICON, RADIUS, ROW, colours};
use crate::editor::{Command, Editor};
use crate::lang::{Lang, Message, Text, msg, slug};

/// `ui.say(msg!(…))`: a message in the language in force.
pub trait Say {
    fn lang(&self) -> Lang;

    fn say(&self, message: Message) -> String {
        message.text(self.lang())
    }
}

impl Say for Ui {
    fn lang(&self) -> Lang {
        let lang = self.data(|data| data.get_temp(Id::unique("lang")));
        lang.unwrap_or_default()
    }
}

pub fn set_lang(context: &Context, lang: Lang) {
    context.data_mut(|data| data.insert_temp(Id::unique("lang"), lang));
}

/// Problems and findings begin in lower case, for the command line.
pub fn capitalised(words: &str) -> String {
    let mut letters = words.chars();
    let first = letters.next().into_iter().flat_map(char::to_uppercase);
    first.chain(letters).collect()
}

/// Whether each word of `query` is in `words`, whatever the case and the accents.
pub fn matches(query: &str, words: &str) -> bool {
    let words = slug(words);
    slug(query).split('-').all(|word| words.contains(word))
}

/// The title of a panel or a dialog.
pub fn title(ui: &mut Ui, words: impl Into<String>) {
    ui.add(egui::Label::new(RichText::new(words).heading()).wrap());
}

/// A small heading inside a panel.
pub fn section(ui: &mut Ui, name: Message) {
    ui.add_space(GAP);
    let words = RichText::new(ui.say(name).to_uppercase()).font(theme::bold(11.0));
    ui.label(words.extra_letter_spacing(0.6).color(colours(ui).weak));
}

/// An explanation, in small grey type.
pub fn note(ui: &mut Ui, words: impl Into<String>) {
    ui.add(egui::Label::new(RichText::new(words).size(12.5).weak()).wrap());
}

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

fn with_hint(response: Response, name: &Message, lang: Lang) -> Response {
    match name.hint(lang) {
        Some(hint) => response.on_hover_text(hint),
        None => response,
    }
}

/// A button with an icon (or `""`) before its name.
pub fn button(ui: &mut Ui, icon: &str, name: Message) -> Response {
    coloured_button(ui, icon, name, colours(ui).text, None)
}

/// The one button that the user is expected to press.
pub fn primary_button(ui: &mut Ui, icon: &str, name: Message) -> Response {
    coloured_button(
        ui,
        icon,
        name,
        colours(ui).on_accent,
        Some(colours(ui).accent),
    )
}

/// A button by which something is lost.
pub fn grave_button(ui: &mut Ui, icon: &str, name: Message) -> Response {
    coloured_button(ui, icon, name, colours(ui).error, None)
}

fn coloured_button(
    ui: &mut Ui,
    icon: &str,
    name: Message,
    ink: Color32,
    fill: Option<Color32>,
) -> Response {
    let image = (!icon.is_empty()).then(|| icons::image(ui, icon, 16.0).tint(ink));
    let words = RichText::new(name.text(ui.lang())).color(ink);
    let button = Button::opt_image_and_text(image, Some(words.into())).gap(6.0);
    let button = match fill {
        Some(fill) => button.fill(fill).stroke(Stroke::new(1.0, fill)),
        None => button,
    };
    let response = ui.add(
        button
            .min_size(vec2(0.0, ROW + 2.0))
            .wrap_mode(TextWrapMode::Extend),
    );
    with_hint(response, &name, ui.lang())
}

/// Room for a widget that paints itself, lit when it is `chosen` or under the pointer.
pub fn tile(ui: &mut Ui, size: Vec2, name: &str, chosen: bool) -> Response {
    let (rect, response) = ui.allocate_exact_size(size, Sense::click());
    response.widget_info(|| WidgetInfo::selected(Role::Button, ui.is_enabled(), chosen, name));
    let fill = match (chosen, response.hovered() || response.has_focus()) {
        (true, _) => colours(ui).chosen,
        (false, true) => colours(ui).hovered,
        (false, false) => Color32::TRANSPARENT,
    };
    ui.painter().rect_filled(rect, RADIUS, fill);
    response
}

/// The colour of what is written on a [`tile`].
pub fn ink(ui: &Ui, chosen: bool) -> Color32 {
    if chosen {
        colours(ui).accent
    } else {
        colours(ui).text
    }
}

/// An icon alone, whose name is its tooltip.
pub fn icon_button(ui: &mut Ui, icon: &str, name: Message, chosen: bool) -> Response {
    let response = tile(ui, Vec2::splat(ROW), &name.text(ui.lang()), chosen);
    icons::paint(ui, icon, response.rect.center(), 16.0, ink(ui, chosen));
    response.on_hover_ui(|ui| tooltip(ui, &name, None))
}

/// A command as an icon in a toolbar.
pub fn command_button(ui: &mut Ui, editor: &mut Editor, command: &'static Command) {
    let (name, on) = ((command.name)(), command.is_on(editor) == Some(true));
    let button = ui.add_enabled_ui(command.applies(editor), |ui| {
        let response = tile(ui, Vec2::splat(32.0), &name.text(ui.lang()), on);
        icons::paint(ui, command.icon, response.rect.center(), 20.0, ink(ui, on));
        response
    });
    let explain = |ui: &mut Ui| tooltip(ui, &name, keys_of(command, ui.lang()));
    if button
        .inner
        .on_hover_ui(explain)
        .on_disabled_hover_ui(explain)
        .clicked()
    {
        editor.run(command);
    }
}

pub fn keys_of(command: &Command, lang: Lang) -> Option<String> {
    Some(command.shortcuts.first()?.text(lang))
}

pub fn tooltip(ui: &mut Ui, name: &Message, keys: Option<String>) {
    ui.spacing_mut().interact_size.y = 0.0;
    ui.horizontal(|ui| {
        ui.label(RichText::new(name.text(ui.lang())).font(theme::bold(14.0)));
        if let Some(keys) = keys {
            ui.label(RichText::new(keys).color(colours(ui).accent));
        }
    });
    if let Some(hint) = name.hint(ui.lang()) {
        note(ui, hint);
    }
}

/// A line of a list, as wide as there is room: an icon (or `""`), words, and a remark at the end.
pub fn list_row(ui: &mut Ui, icon: &str, words: &str, remark: &str, chosen: bool) -> Response {
    let response = tile(ui, vec2(ui.available_width(), ROW), words, chosen);
    let (mut room, ink) = (response.rect.shrink2(vec2(GAP, 0.0)), ink(ui, chosen));
    if !ui.is_rect_visible(room) {
        return response;
    }
    if !icon.is_empty() {
        icons::paint(ui, icon, room.left_center() + vec2(8.0, 0.0), 16.0, ink);
        room.min.x += ICON + GAP;
    }
    let (font, weak) = (egui::FontId::proportional(12.5), colours(ui).weak);
    let remark = ui.painter().text(
        room.right_center(),
        Align2::RIGHT_CENTER,
        remark,
        font,
        weak,
    );
    room.max.x = remark.min.x - GAP / 2.0;
    write_within(ui, room, words, ink);
    response
}

/// One line from the left of `room`, cut short if it does not fit.
pub fn write_within(ui: &Ui, room: Rect, words: &str, ink: Color32) {
    let wrap = Some(TextWrapMode::Truncate);
    let line =
        egui::WidgetText::from(words).into_galley(ui, wrap, room.width(), egui::TextStyle::Body);
    ui.painter().galley(
        room.left_center() - vec2(0.0, line.size().y / 2.0),
        line,
        ink,
    );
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

/// A drop-down list across the room that is left. Says whether the choice changed.
pub fn drop_down<T: PartialEq>(
    ui: &mut Ui,
    value: &mut T,
    choices: impl IntoIterator<Item = (T, String)>,
) -> bool {
    let choices: Vec<_> = choices.into_iter().collect();
    let shown = choices.iter().find(|(choice, _)| choice == value);
    let list = egui::ComboBox::from_id_salt(ui.next_auto_id())
        .selected_text(shown.map_or("", |(_, words)| words))
        .width(ui.available_width())
        .truncate()
        .icon(|ui, rect, _, _| icons::paint(ui, "down", rect.center(), 14.0, colours(ui).weak));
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

/// A document's words in the language in force, on one line or several. The other language shows
/// faintly until this one is written.
pub fn text_edit(ui: &mut Ui, text: &mut Text, rows: usize) -> Response {
    let fallback = text.get(ui.lang()).to_owned();
    let words = text.written_mut(ui.lang());
    let edit = match rows {
        1 => line_edit(words),
        _ => TextEdit::multiline(words)
            .margin(vec2(7.0, 5.0))
            .desired_width(f32::INFINITY)
            .desired_rows(rows),
    };
    ui.add(edit.hint_text(fallback))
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
