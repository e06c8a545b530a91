//! The scenario on the canvas, and whose eyes it is seen with.

use std::sync::Arc;

use egui::{Area, Id, Order, Rect, ScrollArea, Ui, vec2};

use super::fields::cell;
use crate::art::{self, Options};
use crate::editor::{Editor, Mark};
use crate::hex::Motion;
use crate::lang::{Lang, Text, msg};
use crate::model::scenario::Scenario;
use crate::model::{Caption, Viewer};
use crate::scene::{Colour, Item};
use crate::ui::canvas::Drawing;
use crate::ui::icons;
use crate::ui::theme::{self, colours};
use crate::ui::widgets::{self, Say};

const CONCEALED: Colour = Colour::hex(0xd06bff).alpha(0.1);

/// All that the drawing depends on, so that painting terrain does not draw it again.
type Drawn = (Arc<Scenario>, Vec<Motion>, Vec<Caption>, kurbo::Rect, Lang);

#[derive(Default)]
pub struct ScenarioDrawing {
    seen: Option<(u64, Lang)>,
    drawn: Option<(Drawn, Arc<crate::rules::Ruleset>)>,
}

impl Drawing for ScenarioDrawing {
    fn redraw(&mut self, editor: &Editor) -> Option<Vec<Item>> {
        let (map, lang) = (editor.map(), editor.lang);
        if self.seen.replace((editor.revision(), lang)) == Some((editor.revision(), lang)) {
            return None;
        }
        let document = map.document();
        let motions = document.boards.iter().map(|board| board.motion()).collect();
        let now = (
            document.scenario.clone(),
            motions,
            document.captions().collect(),
            map.bounds(),
            lang,
        );
        if matches!(&self.drawn, Some((old, rules)) if *old == now && Arc::ptr_eq(rules, &document.rules))
        {
            return None;
        }
        self.drawn = Some((now, document.rules.clone()));
        let options = Options {
            lang,
            ..Options::default()
        };
        Some(art::scenario::draw(map, &options, map.bounds()))
    }
}

/// The map shows concealed terrain like any other, so the editor rings it.
pub fn concealed_hexes(editor: &Editor) -> Vec<Mark> {
    let document = editor.map().document();
    let places = document.scenario.concealed.iter().map(|c| &c.place);
    vec![Mark::area(document.hexes_of(places), CONCEALED)]
}

/// In a corner of the canvas, for a document that has sides or is not seen as the master sees it.
pub fn view_switch(ui: &Ui, editor: &mut Editor, canvas: Rect) {
    let mut viewer = editor.map().view().viewer().clone();
    let document = editor.document();
    if document.scenario.sides.is_empty() && viewer == Viewer::Master {
        return;
    }
    let viewers = Viewer::all(document).into_iter();
    let viewers: Vec<_> = viewers
        .map(|v| (v.clone(), v.name(document).get(editor.lang).into()))
        .collect();
    let area = Area::new(Id::unique("view-switch")).order(Order::Middle);
    area.fixed_pos(canvas.min + vec2(8.0, 8.0))
        .show(ui.ctx(), |ui| {
            theme::card(ui)
                .inner_margin(4)
                .shadow(theme::shadow(8))
                .show(ui, |ui| {
                    ui.horizontal(|ui| {
                        let eye = icons::image(ui, "eye", theme::ICON).tint(colours(ui).accent);
                        ui.add(eye)
                            .on_hover_ui(|ui| widgets::tooltip(ui, &msg!("view-switch"), None));
                        let list = |ui: &mut Ui| widgets::drop_down(ui, &mut viewer, viewers);
                        if cell(ui, 150.0, |ui| {
                            ui.name_inputs(ui.say(msg!("view-switch")), list)
                        }) {
                            editor.set_viewer(viewer);
                        }
                    });
                });
        });
}

/// In place of the panels, which would show the secrets: the briefing as this viewer reads it.
pub fn as_a_player(ui: &mut Ui, editor: &mut Editor) {
    let view = editor.map().view().clone();
    let (document, viewer) = (view.document(), view.viewer());
    widgets::title(ui, viewer.name(document).get(ui.lang()));
    widgets::note(ui, ui.say(msg!("view-advice")));
    if widgets::button(ui, "edit", msg!("view-back")).clicked() {
        editor.set_viewer(Viewer::Master);
    }
    let briefing = &document.scenario.briefing;
    let orders = viewer
        .side(document)
        .map(|side| (msg!("view-orders"), &side.orders));
    let common: [(_, &Text); 3] = [
        (msg!("briefing-story"), &briefing.story),
        (msg!("briefing-setup"), &briefing.setup),
        (msg!("part-victory"), &briefing.victory),
    ];
    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        for (heading, text) in orders
            .into_iter()
            .chain(common)
            .filter(|(_, t)| !t.is_empty())
        {
            widgets::section(ui, heading);
            ui.add(egui::Label::new(text.get(ui.lang())).wrap());
        }
    });
}
