//! The pointer.

use crate::editor::{Command, Editor, Pointer, Shortcut, Tool};
use crate::lang::{Message, Result, msg};

pub static POINTER: Command =
    Command::tool(|| msg!("tool-pointer"), "pointer", || Box::new(Inspect))
        .keys(&[Shortcut::letter('V')]);

struct Inspect;

impl Tool for Inspect {
    fn hint(&self, _: &Editor) -> Message {
        msg!("hint-pointer")
    }

    fn press(&mut self, _: &mut Editor, _: Pointer) -> Result<()> {
        Ok(())
    }
}
