//! The panels on either side of the canvas.

mod analysis;
mod building;
mod findings;
mod history;
mod inspector;
mod layers;
mod own_art;
mod own_values;
mod palette;
pub mod pieces;
mod tool_panel;

pub use palette::TerrainPalette;
pub use tool_panel::ToolPanel;

use egui::{Align, Layout, Panel, ScrollArea, Ui};

use super::theme;
use super::widgets::{self, Say};
use crate::editor::{Editor, StudyPane};
use crate::lang::{Message, msg};
use crate::manual::Topic;

/// One tab of the right-hand panel. What it shows is given a scroll bar.
struct Pane {
    name: Message,
    icon: &'static str,
    /// Where F1 opens the manual, unless the tool in hand has a page of its own.
    topic: Topic,
    /// What commands call it by, to bring it to the front.
    study: Option<StudyPane>,
    show: Box<Contents>,
}

type Contents = dyn FnMut(&mut Ui, &mut Editor);

impl Pane {
    fn new(
        name: Message,
        icon: &'static str,
        show: impl FnMut(&mut Ui, &mut Editor) + 'static,
    ) -> Pane {
        Pane {
            name,
            icon,
            topic: Topic::Drawing,
            study: None,
            show: Box::new(show),
        }
    }
}

fn panes() -> Vec<Pane> {
    let mut analysis = analysis::AnalysisPane::default();
    let analysis = move |ui: &mut Ui, editor: &mut Editor| analysis.show(ui, editor);
    vec![
        Pane::new(msg!("pane-inspector"), "info", inspector::show),
        Pane {
            topic: Topic::Checks,
            study: Some(StudyPane::Findings),
            ..Pane::new(msg!("pane-findings"), "check", findings::show)
        },
        Pane {
            topic: Topic::Overlays,
            study: Some(StudyPane::Analysis),
            ..Pane::new(msg!("pane-analysis"), "odds", analysis)
        },
        Pane {
            topic: Topic::Forces,
            ..Pane::new(msg!("print-view-pieces"), "counter", pieces::pane)
        },
        Pane::new(msg!("pane-layers"), "layers", layers::show),
        Pane::new(msg!("pane-history"), "history", history::show),
    ]
}

/// The right-hand panel.
pub struct Sidebar {
    panes: Vec<Pane>,
    open: usize,
}

impl Default for Sidebar {
    fn default() -> Sidebar {
        Sidebar {
            panes: panes(),
            open: 0,
        }
    }
}

impl Sidebar {
    pub fn topic(&self) -> Topic {
        self.panes[self.open].topic
    }

    pub fn show(&mut self, ui: &mut Ui, editor: &mut Editor) {
        if let wanted @ Some(_) = editor.study.wanted_pane.take() {
            let found = self.panes.iter().position(|pane| pane.study == wanted);
            self.open = found.unwrap_or(self.open);
        }
        right_panel(ui, "sidebar", |ui| {
            self.tabs(ui, editor);
            let pane = &mut self.panes[self.open];
            widgets::title(ui, pane.name.text(ui.lang()));
            let scroll = ScrollArea::vertical().id_salt(self.open).auto_shrink(false);
            scroll.show(ui, |ui| (pane.show)(ui, editor));
        });
    }

    fn tabs(&mut self, ui: &mut Ui, editor: &Editor) {
        let size = egui::vec2(ui.available_width() / self.panes.len() as f32, 30.0);
        let row = egui::vec2(ui.available_width(), size.y);
        ui.allocate_ui_with_layout(row, Layout::left_to_right(Align::Center), |ui| {
            ui.spacing_mut().item_spacing.x = 0.0;
            for (index, pane) in self.panes.iter().enumerate() {
                let (name, open) = (&pane.name, index == self.open);
                let tab = widgets::tile(ui, size.floor(), &name.text(ui.lang()), open);
                let centre = tab.rect.center();
                super::icons::paint(ui, pane.icon, centre, theme::ICON, widgets::ink(ui, open));
                if pane.study == Some(StudyPane::Findings)
                    && let Some((count, colour)) = findings::badge(ui, editor)
                {
                    let (spot, ink) = (centre + egui::vec2(11.0, -7.0), theme::colours(ui).card);
                    ui.painter().circle_filled(spot, 7.5, colour);
                    ui.painter().text(
                        spot,
                        egui::Align2::CENTER_CENTER,
                        count.min(99),
                        theme::bold(9.5),
                        ink,
                    );
                }
                if tab
                    .on_hover_ui(|ui| widgets::tooltip(ui, name, None))
                    .clicked()
                {
                    self.open = index;
                }
            }
        });
    }
}

pub fn right_panel(ui: &mut Ui, id: &'static str, contents: impl FnOnce(&mut Ui)) {
    let panel = Panel::right(id).frame(theme::panel(ui)).resizable(false);
    panel.exact_size(theme::RIGHT_PANEL).show(ui, contents);
}
