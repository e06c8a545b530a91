//! Place names and the master's notes.

use crate::editor::{Command, Dialog, Editor, Form, Pointer, Shortcut, Tool, Workspace};
use crate::lang::{Message, Result, msg};

pub static NAME: Command = Command::tool(
    || msg!("tool-name"),
    "label",
    || Box::new(CaptionTool { private: false }),
)
.within(Workspace::Map)
.keys(&[Shortcut::letter('N')]);

pub static NOTE: Command = Command::tool(
    || msg!("tool-note"),
    "note",
    || Box::new(CaptionTool { private: true }),
)
.within(Workspace::Map)
.keys(&[Shortcut::letter('N').shift()]);

struct CaptionTool {
    private: bool,
}

impl Tool for CaptionTool {
    fn hint(&self, _: &Editor) -> Message {
        if self.private {
            msg!("hint-note")
        } else {
            msg!("hint-name")
        }
    }

    fn release(&mut self, editor: &mut Editor, at: Pointer) -> Result<()> {
        if editor.map().contains(at.hex) {
            let (hex, private) = (at.hex, self.private);
            editor.open_dialog(Dialog::Form(Form::Caption { hex, private }));
        }
        Ok(())
    }
}
