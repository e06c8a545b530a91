//! Filling a stretch of one terrain, or the selection.

use crate::edit::{Brush, paint, shapes};
use crate::editor::{Command, Editor, Mark, Pointer, Shortcut, Tool, Workspace};

use crate::lang::{Message, Result, msg};
use crate::rules::Layer;

pub static FILL: Command = Command::tool(|| msg!("tool-fill"), "fill", || Box::new(Fill))
    .within(Workspace::Map)
    .keys(&[Shortcut::letter('F')]);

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
        let hex = editor.hex_under(at);
        let ghost = hex.map(|hex| Mark::Ghost(hex, editor.choices.terrain.clone()));
        ghost
            .into_iter()
            .chain([Mark::area(hex, Mark::CURSOR)])
            .collect()
    }
}
