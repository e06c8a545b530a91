//! The map as a player sees it, and the switch between viewers.

use egui::{Align2, Area, Id, Order, Ui, vec2};

use super::fields::named_cell;
use crate::editor::Group;
use crate::editor::{Editor, tools};
use crate::lang::{Text, msg};
use crate::model::Viewer;
use crate::ui::screens::{SharedPanels, left_panel};
use crate::ui::theme::{self, colours};
use crate::ui::widgets::{self, Say};
use crate::ui::{bars, choices, icons};

/// The tools that only look.
static LOOKING: [Group; 1] = [&[&tools::RULER, &tools::SIGHT, &tools::REACH, &tools::FIRE]];

/// Takes the place of every screen that has a canvas, since their panels show the secrets.
pub fn player_screen(ui: &mut Ui, editor: &mut Editor, panels: &mut SharedPanels) {
    toolbar(ui, editor);
    left_panel(ui, |ui| briefing(ui, editor));
    panels.sidebar.show(ui, editor);
    panels.canvas.show(ui, editor);
}

pub(super) fn toolbar(ui: &mut Ui, editor: &mut Editor) {
    bars::toolbar(ui, editor, &LOOKING);
    switch_in_toolbar(ui, editor);
}

/// At the right end of the toolbar, which lies just above what is left of `ui`.
fn switch_in_toolbar(ui: &Ui, editor: &mut Editor) {
    let corner = ui.available_rect_before_wrap().right_top() - vec2(10.0, 8.0);
    let area = Area::new(Id::unique("view-switch"))
        .order(Order::Middle)
        .pivot(Align2::RIGHT_BOTTOM)
        .fixed_pos(corner);
    area.show(ui.ctx(), |ui| switch(ui, editor));
}

fn switch(ui: &mut Ui, editor: &mut Editor) {
    let mut viewer = editor.viewer().clone();
    ui.horizontal(|ui| {
        let name = msg!("view-switch");
        ui.add(icons::image(ui, "eye", theme::ICON).tint(colours(ui).accent));
        let label = ui.add(egui::Label::new(name.text(editor.lang)).extend());
        label.on_hover_ui(|ui| widgets::tooltip(ui, &name, None));
        if named_cell(ui, 170.0, name, |ui| {
            choices::viewer(ui, &mut viewer, editor.shown())
        }) {
            editor.set_viewer(viewer);
        }
    });
}

/// As this viewer reads it.
fn briefing(ui: &mut Ui, editor: &mut Editor) {
    let view = editor.map().view().clone();
    let (document, viewer) = (view.document(), view.viewer());
    widgets::title(ui, viewer.name(document).get(ui.lang()));
    widgets::note(ui, msg!("view-advice"));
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
    widgets::scrolled(ui, |ui| {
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
