//! Lists of places, in which the one under the pointer is shown on a map.

use egui::{Popup, Rect, Sense, Stroke, Ui, vec2};

use crate::art::{self, Options, Style};
use crate::compose::Map;
use crate::edit::scenario::ground;
use crate::editor::{Editor, Mark};
use crate::hex::Hex;
use crate::lang::{Message, msg};
use crate::ui::theme::{MARK_LIGHT, MARK_SHADE, ROW, colour32};
use crate::ui::widgets::{self, Say, capitalised};
use crate::ui::{choices, pictures};

const LIST: egui::Vec2 = vec2(350.0, 10.0 * ROW);
const SMALL_MAP: egui::Vec2 = vec2(380.0, LIST.y);

/// One line of a list.
pub struct Entry<T> {
    pub value: T,
    pub words: String,
    pub remark: String,
    pub hexes: Vec<Hex>,
}

/// Each outer side, by the name that a goal stores.
pub fn sides(ui: &Ui, map: &Map) -> Vec<Entry<String>> {
    let entries = map.outer_sides().into_iter().map(|side| {
        let edge = choices::edges().into_iter().find(|it| it.0 == side.edge);
        Entry {
            words: capitalised(map.document().name_sides(&[&side]).get(ui.lang())),
            remark: edge.map(|(_, name)| ui.say(name)).unwrap_or_default(),
            value: side.name,
            hexes: side.hexes,
        }
    });
    entries.collect()
}

/// Gives the line that is pointed at, and the one that is clicked.
fn list<T>(ui: &mut Ui, entries: &[Entry<T>], chosen: Option<usize>) -> [Option<usize>; 2] {
    let (mut pointed, mut clicked) = (None, None);
    ui.set_width(LIST.x);
    ui.spacing_mut().item_spacing.y = 0.0;
    let scroll = widgets::list_area(LIST.y).id_salt("places");
    scroll.show(ui, |ui| {
        for (index, entry) in entries.iter().enumerate() {
            let row = widgets::list_row(ui, "", &entry.words, &entry.remark, chosen == Some(index));
            if row.hovered() || row.has_focus() {
                pointed = Some(index);
            }
            if row.clicked() {
                clicked = Some(index);
                ui.close();
            }
        }
    });
    [pointed, clicked]
}

/// A button that offers the sides and the corners, beside the map. Gives the hexes chosen.
pub fn edge_menu(ui: &mut Ui, editor: &mut Editor) -> Option<Vec<Hex>> {
    let button = widgets::button(ui, "plus", msg!("zones-edge"));
    let menu = Popup::menu(&button).show(|ui| {
        let mut entries = sides(ui, editor.map());
        entries.extend(
            (ground::corners(editor.map()).into_iter()).map(|(hexes, name)| Entry {
                value: String::new(),
                words: ui.say(name),
                remark: String::new(),
                hexes,
            }),
        );
        list(ui, &entries, None).map(|index| Some(entries[index?].hexes.clone()))
    });
    let [pointed, clicked] = menu?.inner;
    editor.focus.pointed = pointed.unwrap_or_default();
    clicked
}

/// For a page, which has no map: the list opens with a small one. It starts with `none`.
pub fn field<T: Clone + PartialEq>(
    ui: &mut Ui,
    editor: &Editor,
    [name, none]: [Message; 2],
    value: &mut Option<T>,
    places: Vec<Entry<T>>,
) {
    let mut entries = vec![Entry {
        value: None,
        words: ui.say(none),
        remark: String::new(),
        hexes: Vec::new(),
    }];
    entries.extend(places.into_iter().map(|place| Entry {
        value: Some(place.value),
        words: place.words,
        remark: place.remark,
        hexes: place.hexes,
    }));
    let chosen = entries.iter().position(|entry| entry.value == *value);
    let contents = |ui: &mut Ui| {
        let [pointed, clicked] = ui.vertical(|ui| list(ui, &entries, chosen)).inner;
        let shown = pointed.or(chosen).map(|index| &entries[index].hexes[..]);
        small_map(ui, editor, shown.unwrap_or_default());
        if let Some(index) = clicked {
            *value = entries[index].value.clone();
        }
    };
    widgets::field(ui, name, |ui| {
        super::fields::cell(ui, ui.available_width().min(LIST.x), |ui| {
            let closed = widgets::closed_list(ui, chosen.map_or("", |index| &entries[index].words));
            (closed.height(LIST.y + ROW)).show_ui(ui, |ui| ui.horizontal_top(contents));
        })
    });
}

fn small_map(ui: &mut Ui, editor: &Editor, hexes: &[Hex]) {
    let (room, _) = ui.allocate_exact_size(SMALL_MAP, Sense::hover());
    let (map, paper) = (editor.map().clone(), editor.map().bounds());
    let key = ("small-map", editor.revision());
    let painted = pictures::paint(ui, room, key, move |pixels| {
        let options = Options {
            resolution: Some(pixels / paper.width()),
            ..Options::bare(Style::Colour)
        };
        art::scene(&map, &options)
    });
    let Some(Rect { min, max }) = painted else {
        return;
    };
    let (grid, scale) = (
        editor.map().grid(),
        f64::from(max.x - min.x) / paper.width(),
    );
    let radius = ((0.5 * grid.across.0 * scale) as f32).max(3.0);
    for &hex in hexes {
        let offset = (grid.centre(hex) - paper.origin()) * scale;
        let (centre, painter) = (min + vec2(offset.x as f32, offset.y as f32), ui.painter());
        // A lone hex needs more to catch the eye.
        if hexes.len() == 1 {
            painter.circle_stroke(centre, 2.5 * radius, Stroke::new(2.5, MARK_LIGHT));
        }
        let fill = colour32(Mark::POINTED.opaque());
        painter.circle(centre, radius, fill, Stroke::new(1.0, MARK_SHADE));
    }
}
