//! What fills the window in each workspace.

use egui::{Panel, Ui};

use super::canvas::EditorCanvas;
use super::panels::Sidebar;
use super::theme;
use crate::editor::{Command, Editor, scenario, tools};
use crate::manual::Topic;

/// Everything between the menu bar and the status bar. It keeps its own passing state.
pub trait Screen {
    fn show(&mut self, ui: &mut Ui, editor: &mut Editor, panels: &mut SharedPanels);

    /// Where F1 opens the manual.
    fn topic(&self, editor: &Editor) -> Topic;
}

/// The parts that workspaces share.
#[derive(Default)]
pub struct SharedPanels {
    pub canvas: EditorCanvas,
    pub sidebar: Sidebar,
}

/// For the tools that the manual says more of than a line in its table.
pub fn topic_of_tool(tool: &Command) -> Option<Topic> {
    use scenario::{CONCEAL, DEPLOY, MARKER, PATROL, SECRET, ZONE};
    use tools::{
        FIRE, HOUSE, LASSO, OPENING, PASTE, REACH, RECTANGLE, ROOM, SAME, SCAN, SIGHT, TOWER,
    };
    let topics: [(&[&Command], Topic); _] = [
        (&[&HOUSE, &TOWER, &ROOM, &OPENING], Topic::Buildings),
        (&[&RECTANGLE, &LASSO, &SAME, &PASTE], Topic::Selection),
        (&[&tools::PROP], Topic::OwnArt),
        (&[&SCAN], Topic::Scans),
        (&[&SIGHT], Topic::Sight),
        (&[&REACH], Topic::Reach),
        (&[&FIRE], Topic::Overlays),
        (&[&DEPLOY], Topic::Units),
        (&[&ZONE], Topic::Zones),
        (&[&PATROL], Topic::Patrols),
        (&[&MARKER], Topic::Markers),
        (&[&CONCEAL], Topic::Concealed),
        (&[&SECRET], Topic::Facts),
    ];
    let found = topics.into_iter().find(|(tools, _)| tools.contains(&tool));
    found.map(|(_, topic)| topic)
}

pub fn left_panel(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    let panel = Panel::left("left").frame(theme::panel(ui)).resizable(false);
    panel.exact_size(theme::LEFT_PANEL).show(ui, contents);
}
