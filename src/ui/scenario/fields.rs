//! The fields that the scenario's forms are made of.

use std::ops::RangeInclusive;

use egui::emath::Numeric;
use egui::{Align, Id, Layout, Response, RichText, TextEdit, Ui, vec2};

use crate::lang::{Lang, Message, Text, alphabetical, msg};
use crate::model::scenario::{Scenario, Side, SideId, UnitId};
use crate::rules::{Ruleset, Scores, TerrainId};
use crate::ui::choices;
use crate::ui::theme::{self, GAP, ROW};
use crate::ui::widgets::{self, Say, Words};

pub const NUMBER: f32 = 38.0;
/// Beyond this a list that fills a page looks lost.
const LIST: f32 = 260.0;

fn is_switched_on(ui: &Ui, switch: &Message) -> bool {
    ui.data(|data| data.get_temp(Id::unique(switch.key()))) == Some(true)
}

fn shows_both_languages(ui: &Ui) -> bool {
    is_switched_on(ui, &msg!("both-languages"))
}

/// Ids are for scripts, and often English, so they show only when asked for.
fn shows_ids(ui: &Ui) -> bool {
    is_switched_on(ui, &msg!("show-ids"))
}

/// What every form may show besides its usual fields.
pub fn switches(ui: &mut Ui) {
    for (icon, switch) in [
        ("language", msg!("both-languages")),
        ("label", msg!("show-ids")),
    ] {
        let (on, key) = (is_switched_on(ui, &switch), Id::unique(switch.key()));
        if widgets::icon_button(ui, icon, switch, on).clicked() {
            ui.data_mut(|data| data.insert_temp(key, !on));
        }
    }
}

fn language_name(lang: Lang) -> Message {
    match lang {
        Lang::Fr => msg!("written-in-french"),
        Lang::En => msg!("written-in-english"),
    }
}

/// A few words, the same for every reader unless both languages are on show: a translation of
/// the old name would otherwise outlive it unseen.
pub fn name(ui: &mut Ui, text: &mut Text) {
    if shows_both_languages(ui) {
        let width = (ui.available_width() - ui.spacing().item_spacing.x) / 2.0;
        for lang in Lang::ALL {
            let edit = widgets::line_edit(text.written_mut(lang)).hint_text(lang.code());
            cell(ui, width, |ui| ui.add(edit));
        }
        return;
    }
    let mut words = text.get(ui.lang()).to_owned();
    if ui.add(widgets::line_edit(&mut words)).changed() {
        *text = Text::new(ui.lang(), words);
    }
}

pub fn name_field(ui: &mut Ui, heading: Message, text: &mut Text) {
    widgets::field(ui, heading, |ui| name(ui, text));
}

/// Paragraphs in the user's language; and in the other, once that is written or asked for.
pub fn prose(ui: &mut Ui, heading: Message, text: &mut Text, rows: usize) {
    boxes(ui, heading, text, rows, |_, _, _| ());
}

/// The same, and `below` is called under each box with its language.
pub fn boxes(
    ui: &mut Ui,
    heading: Message,
    text: &mut Text,
    rows: usize,
    mut below: impl FnMut(&mut Ui, Lang, &Response),
) {
    let mut langs = Lang::ALL;
    langs.sort_by_key(|&lang| lang != ui.lang());
    // Not automatic ids, or a box would lose the keyboard when the other comes or goes.
    let field = ui.next_auto_id();
    let id = |lang: Lang| field.with(lang);
    let both = shows_both_languages(ui)
        || !text.written_mut(langs[1]).is_empty()
        || ui.memory(|memory| memory.has_focus(id(langs[1])));
    let mut show = |ui: &mut Ui, lang: Lang| {
        let language = language_name(lang);
        let hint = both.then(|| ui.say(language.clone()));
        let name = ui.say(msg!("written-in", what = heading.clone(), language));
        let edit = TextEdit::multiline(text.written_mut(lang)).id(id(lang));
        let edit = edit.hint_text(hint.unwrap_or_default());
        let edit = edit.margin(vec2(7.0, 5.0)).desired_width(f32::INFINITY);
        let response = ui.add(edit.desired_rows(rows)).accessible_name(name);
        below(ui, lang, &response);
    };
    ui.scope(|ui| match both {
        false => show(ui, langs[0]),
        true if ui.available_width() < 2.0 * LIST => {
            langs.into_iter().for_each(|lang| show(ui, lang));
        }
        true => ui.columns(2, |columns| {
            (columns.iter_mut().zip(langs)).for_each(|(ui, lang)| show(ui, lang));
        }),
    });
}

/// A heading with its explanation, then [`prose`].
pub fn passage(ui: &mut Ui, heading: Message, text: &mut Text, rows: usize) {
    explained(ui, heading.clone());
    prose(ui, heading, text, rows);
}

pub fn explained(ui: &mut Ui, heading: Message) {
    let hint = heading.hint(ui.lang());
    widgets::section(ui, heading);
    hint.into_iter().for_each(|hint| widgets::note(ui, hint));
}

/// A line for an id, if ids are on show.
pub fn id_field(ui: &mut Ui, present: &str) -> Option<String> {
    shows_ids(ui).then(|| widgets::field(ui, msg!("sides-id"), |ui| word(ui, present)))?
}

/// An id, which is taken only once it is typed whole.
fn word(ui: &mut Ui, present: &str) -> Option<String> {
    let key = ui.next_auto_id().with("typed");
    let typed = ui.data_mut(|data| data.remove_temp::<(String, String)>(key));
    // The click that leaves the field may have chosen another item, whose id this is not.
    let typed = typed.filter(|(replaced, _)| replaced == present);
    let mut words = typed.map_or_else(|| present.to_owned(), |(_, words)| words);
    let response = ui.add(widgets::line_edit(&mut words));
    if response.has_focus() {
        ui.data_mut(|data| data.insert_temp(key, (present.to_owned(), words.clone())));
    }
    (response.lost_focus() && words != present).then(|| words.trim().to_owned())
}

pub fn number<N: Numeric>(ui: &mut Ui, value: &mut N, range: RangeInclusive<N>) -> Response {
    ui.add_sized(vec2(NUMBER, ROW), widgets::dial(value, range, ui.lang()))
}

/// One that pushes other numbers along, and so is taken only once it is typed whole.
pub fn linked_number<N: Numeric>(
    ui: &mut Ui,
    name: Message,
    value: &mut N,
    range: RangeInclusive<N>,
) {
    let dial = widgets::dial(value, range, ui.lang()).update_while_editing(false);
    ui.add_sized(vec2(NUMBER, ROW), dial)
        .accessible_name(ui.say(name));
}

pub fn number_field<N: Numeric>(
    ui: &mut Ui,
    name: Message,
    value: &mut N,
    range: RangeInclusive<N>,
) {
    widgets::field(ui, name, |ui| number(ui, value, range));
}

pub fn distance_field(ui: &mut Ui, name: Message, hexes: &mut u8, range: RangeInclusive<u8>) {
    widgets::field(ui, name, |ui| {
        number(ui, hexes, range);
        ui.weak(ui.say(msg!("unit-hexes", count = *hexes)));
    });
}

/// Its name in small type, then the number: for several on one line.
pub fn inline_number<N: Numeric>(
    ui: &mut Ui,
    name: Message,
    value: &mut N,
    range: RangeInclusive<N>,
) {
    let name = ui.say(name);
    ui.weak(&name);
    number(ui, value, range).accessible_name(name);
}

/// What stands over the boxes of [`scores`].
pub fn score_headings(ui: &mut Ui) {
    let names = [
        msg!("score-attack-short"),
        msg!("score-defence-short"),
        msg!("score-movement-short"),
    ];
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        names.into_iter().for_each(|name| score_heading(ui, name));
    });
}

pub fn score_heading(ui: &mut Ui, name: Message) {
    let words = RichText::new(ui.say(name)).size(11.5).weak();
    ui.add_sized(vec2(NUMBER, 14.0), egui::Label::new(words));
}

/// Attack, defence and movement.
pub fn scores(ui: &mut Ui, state: Message, scores: &mut Scores) {
    let parts = [
        (msg!("score-attack"), &mut scores.attack),
        (msg!("score-defence"), &mut scores.defence),
        (msg!("score-movement"), &mut scores.movement),
    ];
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        for (score, value) in parts {
            let name = ui.say(msg!("score-in-state", score, state = state.clone()));
            number(ui, value, Scores::RANGE)
                .accessible_name(&name)
                .on_hover_text(name);
        }
    });
}

/// Whether `item` is in `list`.
pub fn tick_member<T: PartialEq + Clone>(ui: &mut Ui, words: &str, list: &mut Vec<T>, item: &T) {
    let mut is_in = list.contains(item);
    if ui.checkbox(&mut is_in, words).changed() {
        list.retain(|other| other != item);
        list.extend(is_in.then(|| item.clone()));
    }
}

/// Room of a set width on a line.
pub fn cell<R>(ui: &mut Ui, width: f32, add: impl FnOnce(&mut Ui) -> R) -> R {
    let layout = Layout::left_to_right(Align::Center);
    let room = ui.allocate_ui_with_layout(vec2(width, ROW), layout, |ui| {
        ui.set_width(width);
        add(ui)
    });
    room.inner
}

/// A [`cell`] whose widgets are known by `name`.
pub fn named_cell<R>(ui: &mut Ui, width: f32, name: Message, add: impl FnOnce(&mut Ui) -> R) -> R {
    cell(ui, width, |ui| ui.name_inputs(ui.say(name), add))
}

pub fn list_field<T: PartialEq>(
    ui: &mut Ui,
    name: Message,
    value: &mut T,
    choices: impl IntoIterator<Item = (T, impl Words)>,
) -> bool {
    widgets::field(ui, name, |ui| {
        let width = ui.available_width().min(LIST);
        cell(ui, width, |ui| widgets::drop_down(ui, value, choices))
    })
}

/// The same choices, after one for none of them.
pub fn or_none<T>(
    ui: &Ui,
    none: Message,
    choices: impl IntoIterator<Item = (T, impl Words)>,
) -> Vec<(Option<T>, String)> {
    let some = choices
        .into_iter()
        .map(|(one, words)| (Some(one), words.said(ui.lang())));
    std::iter::once((None, ui.say(none))).chain(some).collect()
}

pub fn side_choices(ui: &Ui, sides: &[Side]) -> Vec<(SideId, String)> {
    let entry = |side: &Side| (side.id.clone(), side.name.get(ui.lang()).to_owned());
    sides.iter().map(entry).collect()
}

pub fn unit_choices(ui: &Ui, scenario: &Scenario) -> Vec<(UnitId, String)> {
    let named = scenario.units().map(|(side, unit)| {
        let [name, side] = [&unit.name, &side.name].map(|name| name.get(ui.lang()));
        (unit.id, format!("{name} ({side})"))
    });
    named.collect()
}

pub fn terrain_choices(ui: &Ui, rules: &Ruleset) -> Vec<(TerrainId, String)> {
    let terrains = choices::terrains(rules.plain_terrains(), ui.lang()).into_iter();
    terrains
        .map(|(terrain, name)| (terrain.id.clone(), name))
        .collect()
}

/// A button that opens a list, and the choice made in it.
pub fn menu<T, W: Words>(
    ui: &mut Ui,
    icon: &str,
    name: Message,
    choices: impl FnOnce(&Ui) -> Vec<(T, W)>,
) -> Option<T> {
    let (button, mut chosen) = (widgets::button(ui, icon, name), None);
    egui::Popup::menu(&button).show(|ui| {
        ui.set_width(LIST + 40.0);
        ui.spacing_mut().item_spacing.y = 0.0;
        egui::ScrollArea::vertical()
            .max_height(420.0)
            .show(ui, |ui| {
                for (choice, words) in choices(ui) {
                    if widgets::list_row(ui, "", &words.said(ui.lang()), "", false).clicked() {
                        chosen = Some(choice);
                        ui.close();
                    }
                }
            });
    });
    chosen
}

/// One line an item, each ending in a button that removes it.
pub fn lines<T>(ui: &mut Ui, items: &mut Vec<T>, mut show: impl FnMut(&mut Ui, &mut T)) {
    let (mut index, count) = (0, items.len());
    items.retain_mut(|item| {
        index += 1;
        if widgets::skips_line(ui, count) {
            return true;
        }
        let line = |ui: &mut Ui| {
            let width = ui.available_width() - ROW - GAP;
            cell(ui, width, |ui| show(ui, item));
            !widgets::icon_button(ui, "delete", msg!("list-remove"), false).clicked()
        };
        ui.push_id(index, |ui| ui.horizontal(line).inner).inner
    });
}

/// One card an item, with its `title` and buttons that move it up or remove it.
pub fn cards<T>(
    ui: &mut Ui,
    items: &mut Vec<T>,
    title: impl Fn(&T) -> Message,
    mut show: impl FnMut(&mut Ui, &mut T),
) {
    let (mut removed, mut raised) = (None, None);
    let list = ui.next_auto_id();
    for (index, item) in items.iter_mut().enumerate() {
        let card = |ui: &mut Ui| {
            ui.set_width(ui.available_width());
            ui.horizontal(|ui| {
                ui.label(RichText::new(ui.say(title(item))).font(theme::bold(14.0)));
                ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                    if widgets::icon_button(ui, "delete", msg!("list-remove"), false).clicked() {
                        removed = Some(index);
                    }
                    if index > 0
                        && widgets::icon_button(ui, "up", msg!("list-raise"), false).clicked()
                    {
                        raised = Some(index);
                    }
                });
            });
            show(ui, item);
        };
        let frame = theme::card(ui).fill(theme::colours(ui).panel);
        ui.push_id((list, index), |ui| frame.show(ui, card));
    }
    raised
        .into_iter()
        .for_each(|index| items.swap(index - 1, index));
    removed
        .into_iter()
        .for_each(|index| drop(items.remove(index)));
}

/// A list to choose from. It returns the item chosen, keeping `chosen` within the list.
pub fn chooser<'a, T>(
    ui: &mut Ui,
    items: &'a mut [T],
    chosen: &mut usize,
    row: impl Fn(&T) -> (String, String),
) -> Option<&'a mut T> {
    choose_row(ui, items.iter().map(row).enumerate().collect(), chosen);
    items.get_mut(*chosen)
}

/// The same by the alphabet: by remark, then by name.
pub fn sorted_chooser<T>(
    ui: &mut Ui,
    items: &[T],
    chosen: &mut usize,
    row: impl Fn(&T) -> (String, String),
) {
    let mut rows = Vec::from_iter(items.iter().map(row).enumerate());
    rows.sort_by_cached_key(|(_, (words, remark))| [alphabetical(remark), alphabetical(words)]);
    choose_row(ui, rows, chosen);
}

fn choose_row(ui: &mut Ui, rows: Vec<(usize, (String, String))>, chosen: &mut usize) {
    *chosen = (*chosen).min(rows.len().saturating_sub(1));
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        for (index, (words, remark)) in rows {
            if widgets::list_row(ui, "", &words, &remark, index == *chosen).clicked() {
                *chosen = index;
            }
        }
    });
}
