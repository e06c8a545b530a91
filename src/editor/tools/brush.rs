//! The brush.

use crate::edit::{Brush, paint};
use crate::editor::{Command, Editor, Mark, Pointer, Shortcut, Tool, Workspace};
use crate::lang::{Message, Result, msg};

pub static BRUSH: Command = Command::tool(|| msg!("tool-brush"), "brush", || Box::new(Paint))
    .within(Workspace::Map)
    .keys(&[Shortcut::letter('B')]);

struct Paint;

impl Tool for Paint {
    fn hint(&self, editor: &Editor) -> Message {
        msg!("hint-brush", terrain = editor.choices.terrain.name())
    }

    fn press(&mut self, editor: &mut Editor, at: Pointer) -> Result<()> {
        self.drag(editor, at, at)
    }

    fn drag(&mut self, editor: &mut Editor, from: Pointer, to: Pointer) -> Result<()> {
        let brush = Brush::new(editor.choices.terrain.clone());
        let radius = editor.choices.radius;
        let hexes = from.hex.line_to(to.hex).flat_map(|hex| hex.within(radius));
        let name = msg!("undo-paint", terrain = brush.terrain.name());
        editor.extend(name, |document| {
            paint(document, &brush, hexes);
            Ok(())
        })
    }

    fn marks(&self, editor: &Editor, at: Option<Pointer>) -> Vec<Mark> {
        let under = at
            .into_iter()
            .flat_map(|at| at.hex.within(editor.choices.radius));
        vec![Mark::area(under, Mark::CURSOR)]
    }
}
