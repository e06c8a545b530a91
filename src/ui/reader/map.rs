//! The player's map, what he is told of the hex that he taps, and the markers that he turns over.

use std::collections::{BTreeMap, BTreeSet};

use egui::{
    Align2, Area, Button, CentralPanel, Frame, Id, Order, Rect, ScrollArea, Ui, Vec2, vec2,
};

use super::forces;
use super::text::{FINGER, facts, labelled, strong};
use crate::compose::Map;
use crate::editor::Editor;
use crate::hex::Hex;
use crate::host::Host;
use crate::lang::{Lang, msg};
use crate::model::scenario::{Deal, Face, Marker};
use crate::model::{Document, View, Viewer};
use crate::store::SoloGame;
use crate::ui::canvas::TouchCanvas;
use crate::ui::theme::{self, GAP, colours};
use crate::ui::widgets::{self, Say};
use crate::ui::{choices, icons};

const CARD_WIDTH: f32 = 420.0;

pub struct MapPart {
    canvas: TouchCanvas,
    /// The enemy's markers with their faces. Only a solo player has any.
    key: Vec<Marker>,
    turned: BTreeSet<Hex>,
    game: SoloGame,
    /// Whether to turn them all back.
    is_asking: bool,
    /// What the pieces were last drawn for.
    drawn: Option<(BTreeSet<Hex>, Lang)>,
}

impl MapPart {
    pub fn new(document: &Document, viewer: &Viewer, game: SoloGame, host: &Host) -> MapPart {
        let key = View::new(document, viewer.clone()).key().to_vec();
        let letters = game.turned_letters(host);
        let turned = key.iter().filter(|it| letters.contains(&it.letter));
        MapPart {
            canvas: TouchCanvas::default(),
            turned: turned.map(|marker| marker.hex.ground()).collect(),
            key,
            game,
            is_asking: false,
            drawn: None,
        }
    }

    /// In other fonts.
    pub fn redraw(&mut self) {
        (self.canvas, self.drawn) = (TouchCanvas::default(), None);
    }

    pub fn show(&mut self, ui: &mut Ui, editor: &mut Editor) {
        let turned_before = self.turned.clone();
        let wanted = Some((self.turned.clone(), editor.lang));
        if self.drawn != wanted {
            self.drawn = wanted;
            let map = self.with_turned_markers(editor.map());
            self.canvas.lay_pieces(&map, editor.lang);
        }
        let table = CentralPanel::default().frame(Frame::new().fill(colours(ui).table));
        let shown = table.show(ui, |ui| (ui.max_rect(), self.canvas.show(ui, editor)));
        let (window, tapped) = shown.inner;
        if let Some(hex) = tapped {
            self.is_asking = false;
            let hides = self.key.iter().any(|marker| marker.hex.ground() == hex);
            let has_turned = hides && self.turned.insert(hex);
            let is_new = has_turned || editor.inspected != Some(hex);
            editor.inspected = Some(hex).filter(|&hex| is_new && editor.map().contains(hex));
            ui.ctx().request_repaint();
        }
        zoom_buttons(ui, window, editor);
        self.card(ui, window, editor);
        if self.turned != turned_before {
            let letters = self.turned_markers().map(|it| it.letter.clone()).collect();
            editor.attempt(|editor| self.game.keep_turned(editor.host(), letters));
            ui.ctx().request_repaint();
        }
    }

    fn turned_markers(&self) -> impl Iterator<Item = &Marker> {
        (self.key.iter()).filter(|marker| self.turned.contains(&marker.hex.ground()))
    }

    fn with_turned_markers(&self, map: &Map) -> Map {
        let mut faces = BTreeMap::<usize, BTreeMap<_, _>>::new();
        for marker in self.turned_markers() {
            let face = marker.face.clone().unwrap_or(Face::Decoy);
            faces
                .entry(marker.set)
                .or_default()
                .insert(marker.place, face);
        }
        let (mut document, mut map) = (map.document().clone(), map.clone());
        for (set, faces) in faces {
            document.scenario_mut().markers[set].deal = Deal::ByHand(faces);
        }
        // The document is already the player's view: nothing more is to be taken out.
        map.update(View::master(&document));
        map
    }

    /// At the foot of the map, or at its head if it would cover the hex.
    fn card(&mut self, ui: &Ui, window: Rect, editor: &Editor) {
        let centre = (editor.inspected).map(|hex| editor.map().grid().centre(hex));
        let height = centre.map(|centre| editor.camera.spot(centre).y as f32);
        let (pivot, corner) = match height.is_some_and(|y| y > window.height() * 0.55) {
            true => (
                Align2::LEFT_TOP,
                window.left_top() + vec2(GAP, FINGER + 2.0 * GAP),
            ),
            false => (Align2::LEFT_BOTTOM, window.left_bottom() + vec2(GAP, -GAP)),
        };
        let area = Area::new(Id::unique(("hex-card", editor.inspected))).order(Order::Middle);
        area.pivot(pivot).fixed_pos(corner).show(ui.ctx(), |ui| {
            let card = theme::card(ui).shadow(theme::shadow(12));
            let width = (window.width() - 2.0 * GAP).min(CARD_WIDTH) - card.total_margin().sum().x;
            card.show(ui, |ui| {
                ui.set_width(width);
                let advice = match self.key.is_empty() {
                    true => msg!("reading-advice"),
                    false => msg!("reading-advice-solo"),
                };
                match editor.inspected {
                    None => {
                        facts(ui, [advice.text(editor.lang)]);
                        self.offer_to_start_again(ui);
                    }
                    Some(hex) => {
                        let most = window.height() * 0.36;
                        let scroll = ScrollArea::vertical().max_height(most);
                        scroll.min_scrolled_height(most).show(ui, |ui| {
                            self.pieces(ui, editor.map(), hex);
                            ground(ui, editor.map(), hex);
                        });
                    }
                }
            });
        });
    }

    /// It asks first, since a stray tap would end the game.
    fn offer_to_start_again(&mut self, ui: &mut Ui) {
        let button = |ui: &mut Ui, words| {
            let button = Button::new(ui.say(words)).min_size(vec2(FINGER, FINGER));
            ui.add(button).clicked()
        };
        if self.turned.is_empty() {
            self.is_asking = false;
        } else if !self.is_asking {
            self.is_asking = button(ui, msg!("reading-start-again"));
        } else {
            ui.horizontal_wrapped(|ui| {
                self.is_asking = !button(ui, msg!("answer-cancel"));
                if button(ui, msg!("reading-turn-all-back")) {
                    self.turned.clear();
                }
            });
        }
    }

    /// Of every storey, since the page shows only the ground.
    fn pieces(&mut self, ui: &mut Ui, map: &Map, hex: Hex) {
        let (document, lang) = (map.document(), ui.lang());
        let scenario = &document.scenario;
        for marker in document
            .markers()
            .iter()
            .filter(|it| it.hex.ground() == hex)
        {
            let turned = self.turned_markers().find(|it| it.letter == marker.letter);
            let turned = turned.map(|it| it.face.clone().unwrap_or(Face::Decoy));
            let face = turned.as_ref().or(marker.face.as_ref());
            let words = match face {
                None => msg!("reading-face-down").to_text(),
                Some(&Face::Number { stands, .. }) => {
                    msg!("booklet-stand-count", count = stands).to_text()
                }
                Some(face) => face.text(scenario),
            };
            let words = msg!("reading-marker", letter = &marker.letter, face = &words);
            strong(ui, &words.text(lang));
            if let Some((side, unit)) = face.and_then(|face| scenario.unit(face.unit()?)) {
                forces::unit(ui, map, side, unit);
            }
            let back = Button::new(ui.say(msg!("reading-turn-back"))).min_size(vec2(0.0, FINGER));
            if turned.is_some() && ui.add(back).clicked() {
                self.turned.remove(&hex);
            }
            ui.separator();
        }
        for (side, unit) in scenario.units() {
            if (document.unit_hexes(unit).iter()).any(|it| it.ground() == hex) {
                forces::unit(ui, map, side, unit);
                ui.separator();
            }
        }
    }
}

fn ground(ui: &mut Ui, map: &Map, hex: Hex) {
    let (document, lang) = (map.document(), ui.lang());
    let (Some(cell), scenario) = (map.cell(hex), &document.scenario) else {
        return;
    };
    let (label, level) = (map.label(hex), cell.level.get());
    let place = ui.say(msg!("inspector-place", hex = label, level));
    let terrain = choices::terrain_name(cell.top(), lang);
    strong(ui, &format!("{terrain} · {place}"));
    let values = map.rules().describe(cell.values()).into_iter();
    let values = Vec::from_iter(values.map(|(name, value)| labelled(ui, name, ui.say(value))));
    facts(ui, values);
    let is_here = |place| document.hex_of(place).map(Hex::ground) == Some(hex);
    for zone in &scenario.zones {
        if zone.places.iter().copied().any(is_here) {
            let words = [zone.name.get(lang).to_owned(), ui.say(zone.role.words())];
            facts(ui, words);
        }
    }
    for concealed in scenario.concealed.iter().filter(|it| is_here(it.place)) {
        let name = concealed.terrain.name.get(lang).to_owned();
        let words = [name, ui.say(msg!("booklet-hidden-terrain"))];
        facts(ui, words);
    }
    let own = cell.own.as_ref().map(|own| &own.note);
    for note in own.into_iter().chain([&cell.top().notes]) {
        if !note.is_empty() {
            widgets::note(ui, note.get(lang));
        }
    }
}

fn zoom_buttons(ui: &Ui, window: Rect, editor: &mut Editor) {
    let buttons = [
        ("zoom-out", msg!("command-zoom-out"), Some(1.0 / 1.6)),
        ("zoom-in", msg!("command-zoom-in"), Some(1.6)),
        ("fit", msg!("command-fit"), None),
    ];
    let area = Area::new(Id::unique("zoom-buttons")).order(Order::Middle);
    let area = area.pivot(Align2::RIGHT_TOP);
    let corner = window.right_top() + vec2(-GAP, GAP);
    area.fixed_pos(corner).show(ui.ctx(), |ui| {
        theme::card(ui).inner_margin(0).show(ui, |ui| {
            ui.spacing_mut().item_spacing.x = 0.0;
            ui.horizontal(|ui| {
                for (icon, name, factor) in buttons {
                    let name = ui.say(name);
                    let button = widgets::tile(ui, Vec2::splat(FINGER), &name, false);
                    icons::paint(ui, icon, button.rect.center(), 20.0, colours(ui).text);
                    match (button.clicked(), factor) {
                        (true, Some(factor)) => editor.camera.zoom(factor),
                        (true, None) => editor.camera.fit(),
                        (false, _) => {}
                    }
                }
            });
        });
    });
}
