//! The copied piece, which follows the pointer until a click lays it down.

use std::sync::Arc;

use crate::edit::clip::Clip;
use crate::editor::subject::middle;
use crate::editor::{Command, Editor, Mark, Pointer, Shortcut, Tool, Twist, Workspace};
use crate::hex::{Hex, Motion};
use crate::lang::{Message, Result, msg};

pub static PASTE: Command = Command::tool(
    || msg!("command-paste"),
    "paste",
    || Box::<Paste>::default(),
)
.within(Workspace::Map)
.when(|editor| editor.clipboard.clip.is_some())
.keys(&[Shortcut::letter('V').ctrl()]);

/// A larger piece shows only its outline.
const MOST_GHOSTS: usize = 600;

#[derive(Default)]
struct Paste {
    twists: Vec<Twist>,
}

impl Paste {
    /// With its middle on `hex`.
    fn piece(&self, editor: &Editor, hex: Hex) -> Option<Clip> {
        let (clip, grid) = (editor.clipboard.clip.clone()?, editor.map().grid());
        let centring = Motion::shift(hex - middle(grid, &clip.hexes(), None));
        let twisted = |clip: Clip, twist: &Twist| clip.moved(twist.about(hex, grid.orientation));
        Some(self.twists.iter().fold(clip.moved(centring), twisted))
    }

    fn lay(&self, editor: &mut Editor, hex: Hex) -> Result<()> {
        let Some(piece) = self.piece(editor, hex) else {
            return Ok(());
        };
        let hexes = piece
            .hexes()
            .into_iter()
            .filter(|&hex| editor.map().contains(hex))
            .collect();
        editor.preview(
            msg!("undo-paste"),
            editor.layers.guard(|document| piece.put(document)),
        )?;
        (editor.selection, editor.inspected) = (Arc::new(hexes), None);
        Ok(())
    }
}

impl Tool for Paste {
    fn hint(&self, _: &Editor) -> Message {
        msg!("hint-paste")
    }

    fn press(&mut self, editor: &mut Editor, at: Pointer) -> Result<()> {
        self.lay(editor, at.hex)
    }

    fn drag(&mut self, editor: &mut Editor, from: Pointer, to: Pointer) -> Result<()> {
        if from.hex == to.hex {
            Ok(())
        } else {
            self.lay(editor, to.hex)
        }
    }

    fn release(&mut self, editor: &mut Editor, at: Pointer) -> Result<()> {
        if !at.shift {
            editor.run(&super::RECTANGLE);
        }
        Ok(())
    }

    fn marks(&self, editor: &Editor, at: Option<Pointer>) -> Vec<Mark> {
        let Some(piece) = at
            .filter(|_| !editor.is_pressed())
            .and_then(|at| self.piece(editor, at.hex))
        else {
            return Vec::new();
        };
        let hexes = piece.hexes();
        let tops = piece.tops().take(if hexes.len() <= MOST_GHOSTS {
            MOST_GHOSTS
        } else {
            0
        });
        let ghosts = tops.map(|(hex, terrain)| Mark::Ghost(hex, terrain.clone()));
        ghosts
            .chain([Mark::area(hexes.iter().copied(), Mark::CURSOR)])
            .collect()
    }

    fn turn(&mut self, editor: &mut Editor, sixths: i32) -> Result<bool> {
        self.mirror(editor, Twist::Turn(sixths))
    }

    fn mirror(&mut self, _: &mut Editor, twist: Twist) -> Result<bool> {
        self.twists.push(twist);
        Ok(true)
    }
}
