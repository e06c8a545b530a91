//! The copied piece, which follows the pointer until a click lays it down.

use std::cell::OnceCell;
use std::sync::Arc;

use crate::edit::clip::Clip;
use crate::edit::shapes;
use crate::editor::{Command, Editor, Mark, Pointer, Shortcut, Symmetry, Tool, Workspace};
use crate::geom::Rect;
use crate::hex::{Frame, Grid, Hex, Motion};
use crate::lang::{Message, Result, msg};

pub static PASTE: Command = Command::tool(
    || msg!("command-paste"),
    "paste",
    || Box::<Paste>::default(),
)
.within(Workspace::Map)
.when(|editor| editor.clipboard.clip.is_some())
.keys(&[Shortcut::letter('V').ctrl()]);

/// In hexes. A larger piece shows only its outline.
const MOST_GHOSTS: usize = 600;
/// And a still larger one, only the rectangle round it.
const MOST_OUTLINED: usize = 5000;

#[derive(Default)]
struct Paste {
    /// Taken from the clipboard when it is first needed.
    held: OnceCell<Option<PastedPiece>>,
}

/// The piece, with its middle on the origin.
struct PastedPiece {
    clip: Clip,
    hex_count: usize,
    frame: Frame,
}

impl PastedPiece {
    fn new(clip: Clip, grid: Grid) -> Option<PastedPiece> {
        let hexes = clip.hexes();
        Some(PastedPiece {
            clip,
            hex_count: hexes.len(),
            frame: shapes::frame_round(grid.orientation, hexes)?,
        })
    }

    fn on(&self, hex: Hex) -> Clip {
        self.clip.clone().moved(Motion::shift(hex))
    }
}

impl Paste {
    fn held(&self, editor: &Editor) -> Option<&PastedPiece> {
        let take = || {
            let (clip, grid) = (editor.clipboard.clip.clone()?, editor.map().grid());
            let centring =
                Motion::shift(Hex::default() - shapes::middle(grid, &clip.hexes(), None));
            PastedPiece::new(clip.moved(centring), grid)
        };
        self.held.get_or_init(take).as_ref()
    }

    fn lay(&self, editor: &mut Editor, hex: Hex) -> Result<()> {
        let Some(piece) = self.held(editor).map(|held| held.on(hex)) else {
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

    fn enter(&mut self, editor: &mut Editor, to: Pointer) -> Result<()> {
        self.lay(editor, to.hex)
    }

    fn release(&mut self, editor: &mut Editor, at: Pointer) -> Result<()> {
        if !at.shift {
            editor.run(&super::RECTANGLE);
        }
        Ok(())
    }

    fn follows_the_way(&self) -> bool {
        false
    }

    fn marks(&self, editor: &Editor, at: Option<Pointer>) -> Vec<Mark> {
        let Some((at, held)) = at.filter(|_| !editor.is_pressed()).zip(self.held(editor)) else {
            return Vec::new();
        };
        if held.hex_count > MOST_OUTLINED {
            let (grid, frame) = (editor.map().grid(), held.frame.moved(Motion::shift(at.hex)));
            let area = Rect::from_points(grid.point(frame.min), grid.point(frame.max));
            return vec![Mark::rectangle(area, Mark::CURSOR)];
        }
        let piece = held.on(at.hex);
        let tops = piece.tops().filter(|_| held.hex_count <= MOST_GHOSTS);
        let ghosts = tops.map(|(hex, terrain)| Mark::Ghost(hex, terrain.clone()));
        ghosts
            .chain([Mark::area(piece.hexes(), Mark::CURSOR)])
            .collect()
    }

    fn turn(&mut self, editor: &mut Editor, sixths: i32) -> Result<bool> {
        self.mirror(editor, Symmetry::Turn(sixths))
    }

    fn mirror(&mut self, editor: &mut Editor, symmetry: Symmetry) -> Result<bool> {
        let grid = editor.map().grid();
        let motion = symmetry.about(Hex::default(), grid.orientation);
        let turned = |held: &PastedPiece| PastedPiece::new(held.clip.clone().moved(motion), grid);
        self.held = self.held(editor).and_then(turned).into();
        Ok(true)
    }
}
