//! The scenario on the canvas, and whose eyes it is seen with.

use std::sync::Arc;

use egui::{Align2, Area, Id, Order, Rect, ScrollArea, Ui, vec2};

use super::fields::named_cell;
use crate::art::{self, Options};
use crate::editor::{Editor, Mark, Workspace};
use crate::hex::Motion;
use crate::lang::{Lang, Text, msg};
use crate::model::scenario::Scenario;
use crate::model::{Caption, Viewer};
use crate::scene::{Colour, Item};
use crate::ui::canvas::Drawing;
use crate::ui::theme::{self, colours};
use crate::ui::widgets::{self, Say};
use crate::ui::{choices, icons};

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

/// At the right end of the toolbar, which lies just above what is left of `ui`.
pub fn switch_in_toolbar(ui: &Ui, editor: &mut Editor) {
    let corner = ui.available_rect_before_wrap().right_top() - vec2(10.0, 8.0);
    let area = switch_area().pivot(Align2::RIGHT_BOTTOM).fixed_pos(corner);
    area.show(ui.ctx(), |ui| switch(ui, editor));
}

/// Reminds the other workspaces that the map on show is not the whole of it.
pub fn switch_on_canvas(ui: &Ui, editor: &mut Editor, canvas: Rect) {
    if !editor.shows_secrets() && editor.workspace() != Workspace::Scenario {
        let area = switch_area()
            .pivot(Align2::LEFT_TOP)
            .fixed_pos(canvas.min + vec2(8.0, 8.0));
        let card = theme::card(ui).inner_margin(4).shadow(theme::shadow(8));
        area.show(ui.ctx(), |ui| card.show(ui, |ui| switch(ui, editor)));
    }
}

fn switch_area() -> Area {
    Area::new(Id::unique("view-switch")).order(Order::Middle)
}

fn switch(ui: &mut Ui, editor: &mut Editor) {
    let mut viewer = editor.viewer().clone();
    ui.horizontal(|ui| {
        let name = msg!("view-switch");
        ui.add(icons::image(ui, "eye", theme::ICON).tint(colours(ui).accent));
        let label = ui.add(egui::Label::new(name.text(editor.lang)).extend());
        label.on_hover_ui(|ui| widgets::tooltip(ui, &name, None));
        if named_cell(ui, 170.0, name, |ui| {
            choices::viewer(ui, &mut viewer, editor.document())
        }) {
            editor.set_viewer(viewer);
        }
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
