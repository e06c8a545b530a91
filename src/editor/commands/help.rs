//! The commands that open the manual.

use crate::editor::{Command, Editor, Group, Key, Shortcut};
use crate::lang::msg;

/// Where the manual is asked to open.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HelpWanted {
    WhereItWasLeft,
    OnWhatIsShown,
}

pub static MANUAL: Command = Command::plain(
    || msg!("command-manual"),
    "library",
    |editor| want(editor, HelpWanted::WhereItWasLeft),
)
.keys(&[Shortcut::key(Key::Function(1)).shift()]);

pub static HELP: Command = Command::plain(
    || msg!("command-help"),
    "help",
    |editor| want(editor, HelpWanted::OnWhatIsShown),
)
.keys(&[Shortcut::key(Key::Function(1))]);

/// They also work over a dialog.
pub static BOTH: Group = &[&HELP, &MANUAL];

fn want(editor: &mut Editor, help: HelpWanted) {
    editor.help_wanted = Some(help);
    if !crate::bundled::is_whole() {
        editor.tell(msg!("notice-manual-coming"));
    }
}
