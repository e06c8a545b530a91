//! The two tools of one click: fill, and the eyedropper.

use crate::edit::{Brush, paint, shapes};
use crate::editor::{Command, Editor, Mark, Pointer, Shortcut, Stratum, Tool, Workspace};
use crate::hex::Hex;
use crate::lang::{Message, Result, msg};
use crate::rules::Layer;

pub static FILL: Command = Command::tool(|| msg!("tool-fill"), "fill", || Box::new(Fill))
    .within(Workspace::Map)
    .keys(&[Shortcut::letter('F')]);

pub static EYEDROPPER: Command = Command::tool(
    || msg!("tool-eyedropper"),
    "eyedropper",
    || Box::new(Eyedropper),
)
.within(Workspace::Map)
.keys(&[Shortcut::letter('I')]);

/// A floor is laid hex by hex into a building, and no building is larger.
const LARGEST_FLOOR: usize = 400;

struct Fill;

impl Tool for Fill {
    fn hint(&self, editor: &Editor) -> Message {
        msg!("hint-fill", terrain = editor.choices.terrain.name())
    }

    fn press(&mut self, editor: &mut Editor, at: Pointer) -> Result<()> {
        let hexes = match editor.selection.contains(&at.hex) {
            true => (*editor.selection).clone(),
            false => shapes::same_terrain(editor.map(), at.hex, true),
        };
        let brush = Brush::new(editor.choices.terrain.clone());
        if brush.terrain.layer == Layer::Floor && hexes.len() > LARGEST_FLOOR {
            return Err(msg!("edit-floor-too-large", most = LARGEST_FLOOR).into());
        }
        editor.draw(
            msg!("undo-fill", terrain = brush.terrain.name()),
            |document| paint(document, &brush, hexes),
        )
    }

    fn marks(&self, editor: &Editor, at: Option<Pointer>) -> Vec<Mark> {
        let hex = at
            .map(|at| at.hex)
            .filter(|&hex| editor.map().contains(hex));
        let ghost = hex.map(|hex| Mark::Ghost(hex, editor.choices.terrain.clone()));
        ghost
            .into_iter()
            .chain([Mark::area(hex, Mark::CURSOR)])
            .collect()
    }
}

struct Eyedropper;

impl Tool for Eyedropper {
    fn hint(&self, _: &Editor) -> Message {
        msg!("hint-eyedropper")
    }

    fn press(&mut self, _: &mut Editor, _: Pointer) -> Result<()> {
        Ok(())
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
        let shows = |layer| !ground && !self.layers.hidden.contains(&Stratum::of(layer));
        let top = cell
            .features
            .iter()
            .rfind(|feature| shows(feature.terrain.layer));
        self.choices
            .choose_terrain(top.map_or(&cell.ground, |top| &top.terrain).clone());
        self.choices.facing = top.and_then(|top| top.facing);
        self.inspected = Some(hex);
        self.take_painting_tool();
    }

    /// Keeps the tool in hand if it paints the chosen terrain, or else takes the brush.
    pub fn take_painting_tool(&mut self) {
        let draws_it = self.tool() == &super::LINE && self.choices.line == self.choices.terrain;
        if !draws_it && ![&FILL, &super::SCATTER].contains(&self.tool()) {
            self.run(&super::BRUSH);
        }
    }
}
