//! The commands that bring things in and send them out.

use crate::editor::{Command, Editor, Shortcut};
use crate::lang::msg;

pub static IMPORT: Command = Command::new(
    || msg!("command-import"),
    "import",
    Editor::choose_and_import,
)
.keys(&[Shortcut::letter('I').ctrl()]);

pub static MAKE_PACK: Command =
    Command::new(|| msg!("command-make-pack"), "pack", Editor::draft_pack);

pub static ADD_PACK: Command =
    Command::new(|| msg!("command-add-pack"), "library", Editor::choose_pack);
