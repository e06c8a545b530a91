//! Taking a terrain from the map.

use crate::editor::{Command, Editor, LayerGroup, Pointer, Shortcut, Tool, Workspace};
use crate::hex::Hex;
use crate::lang::{Message, Result, msg};

pub static EYEDROPPER: Command = Command::tool(
    || msg!("tool-eyedropper"),
    "eyedropper",
    || Box::new(Eyedropper),
)
.within(Workspace::Map)
.keys(&[Shortcut::letter('I')]);

struct Eyedropper;

impl Tool for Eyedropper {
    fn hint(&self, _: &Editor) -> Message {
        msg!("hint-eyedropper")
    }

    fn release(&mut self, editor: &mut Editor, at: Pointer) -> Result<()> {
        editor.pick_terrain(at.hex, at.shift);
        Ok(())
    }
}

impl Editor {
    /// Takes the topmost terrain that shows in the hex, or its `ground`, and a tool that uses it.
    pub fn pick_terrain(&mut self, hex: Hex, ground: bool) {
        let Some(cell) = self.map().cell(hex).cloned() else {
            return;
        };
        let shows = |layer| !ground && !self.layers.hidden.contains(&LayerGroup::of(layer));
        let top = cell
            .features
            .iter()
            .rfind(|feature| shows(feature.terrain.layer));
        let shown = top.map_or(&cell.ground, |top| &top.terrain);
        // The floor of a roof goes by another name than the ruleset's.
        let terrain = self.rules().terrain(&shown.spelling());
        self.choices
            .choose_terrain(terrain.unwrap_or(shown.clone()));
        self.choices.facing = top.and_then(|top| top.facing);
        self.inspected = Some(hex);
        self.take_painting_tool();
    }

    /// Keeps the tool in hand if it paints the chosen terrain, or else takes the brush.
    pub fn take_painting_tool(&mut self) {
        let draws_it = self.tool() == &super::LINE && self.choices.line == self.choices.terrain;
        if !draws_it && ![&super::FILL, &super::SCATTER].contains(&self.tool()) {
            self.run(&super::BRUSH);
        }
    }
}
