//! The scenario's tools and commands, and the parts of it that they work on.

mod facts;
mod ground;
mod pieces;
mod portrait;

pub use facts::SECRET;
pub use ground::{CONCEAL, PATROL, ZONE, add_patrol, add_zone};
pub use pieces::{DEPLOY, MARKER, add_marker_set, lay_unit};
pub use portrait::{choose_illustration, choose_portrait, choose_portraits, choose_token_picture};

use super::Group;
use super::{Command, Editor, Form, Key, Shortcut, Workspace};
use crate::edit::scenario::{change, sides};
use crate::hex::{Dir, Hex};
use crate::host::Host;
use crate::lang::{Result, msg};
use crate::model::scenario::{Deal, Scenario, SideId, UnitId};
use crate::model::{Document, Viewer};
use crate::rules::TerrainRef;

/// What the panels have chosen. An index may be out of date after an undo.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Focus {
    /// A form fills the workspace, in place of the map.
    pub on_a_page: bool,
    pub side: usize,
    pub unit: Option<UnitId>,
    /// The way that a horse or an engine is laid facing.
    pub facing: Dir,
    pub zone: usize,
    pub patrol: usize,
    pub marker_set: usize,
    pub secret: usize,
    pub concealed: Option<TerrainRef>,
    pub known_to: Option<SideId>,
    /// A picture just added to the briefing, until a text takes it.
    pub new_picture: Option<String>,
    /// The hexes of the line of a list that is under the pointer, for this frame.
    pub pointed: Vec<Hex>,
}

pub static TAB: Command = Command::tab(|| msg!("tab-scenario"), "unit", Workspace::Scenario)
    .keys(&[Shortcut::key(Key::Function(5))]);

pub static TOOLS: Group = &[&DEPLOY, &ZONE, &PATROL, &MARKER, &CONCEAL, &SECRET];

pub static GENERATE: Command =
    Command::form(|| msg!("command-generate-plot"), "dice", Form::GeneratePlot)
        .within(Workspace::Scenario)
        .when(Editor::shows_secrets);

pub static DEAL_AGAIN: Command = Command::plain(
    || msg!("command-deal-again"),
    "dice",
    |editor| {
        let host = editor.host.clone();
        let deal = |document: &mut Document| change(document, |it| deal_afresh(it, &host));
        if editor.edit(msg!("command-deal-again"), deal).is_some() {
            editor.tell(msg!("news-dealt"));
        }
    },
)
.when(|editor| editor.shows_secrets() && !editor.document().scenario.markers.is_empty());

pub static NEXT_VIEW: Command = Command::plain(
    || msg!("command-next-view"),
    "eye",
    |editor| {
        let viewers = Viewer::all(editor.document());
        let mut later = (viewers.into_iter()).skip_while(|v| v != editor.viewer());
        editor.set_viewer(later.nth(1).unwrap_or_default());
    },
)
.keys(&[Shortcut::key(Key::Function(10))]);

impl Editor {
    pub fn shows_the_map(&self) -> bool {
        let on_a_page = self.workspace() == Workspace::Scenario && self.focus.on_a_page;
        self.workspace().has_canvas() && !(on_a_page && self.shows_secrets())
    }
}

/// A seed a set: were it shared, a side could find it from its own faces, and so the enemy's.
fn deal_afresh(scenario: &mut Scenario, host: &Host) {
    for set in &mut scenario.markers {
        set.deal = Deal::Seeded(host.fresh_seed());
    }
}

/// The side that new things belong to. A bare map first gets two.
fn side_in_focus(document: &mut Document, focus: usize) -> Result<SideId> {
    if document.scenario.sides.is_empty() {
        begin(document)?;
    }
    let sides = &document.scenario.sides;
    Ok(sides.get(focus).unwrap_or(&sides[0]).id.clone())
}

/// Turns a map into a scenario.
pub fn begin(document: &mut Document) -> Result<()> {
    sides::add(document)?;
    sides::add(document).map(drop)
}
