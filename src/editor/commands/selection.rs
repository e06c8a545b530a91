//! The commands that act on the selection, or on the building or name last clicked.

use std::sync::Arc;

use crate::edit::shapes;
use crate::editor::{Command, Editor, Key, Shortcut, Symmetry, Workspace};
use crate::geom::Vec2;
use crate::hex::{Hex, Motion};
use crate::lang::{Result, msg};

impl Command {
    const fn on_subject(self, keys: &'static [Shortcut]) -> Command {
        self.within(Workspace::Map)
            .keys(keys)
            .when(|editor| !editor.is_pressed() && editor.subject().is_some())
    }
}

pub static CUT: Command = Command::plain(
    || msg!("command-cut"),
    "cut",
    |editor| {
        if let Some(subject) = editor.subject()
            && editor.copy_subject(&subject)
        {
            editor.remove_subject(&subject, msg!("command-cut"));
        }
    },
)
.on_subject(&[Shortcut::letter('X').ctrl()]);

pub static COPY: Command = Command::plain(
    || msg!("command-copy"),
    "copy",
    |editor| {
        if let Some(subject) = editor.subject()
            && editor.copy_subject(&subject)
        {
            editor.tell(msg!("notice-copied"));
        }
    },
)
.on_subject(&[Shortcut::letter('C').ctrl()]);

pub static DELETE: Command = Command::plain(
    || msg!("command-delete"),
    "delete",
    |editor| {
        if let Some(subject) = editor.subject() {
            editor.remove_subject(&subject, msg!("command-delete"));
        }
    },
)
.on_subject(&[Shortcut::key(Key::Delete)]);

pub static MIRROR: Command = Command::new(
    || msg!("command-mirror"),
    "mirror",
    |editor| mirror(editor, Symmetry::LeftForRight),
)
.within(Workspace::Map)
.keys(&[Shortcut::letter('X')]);

pub static FLIP: Command = Command::new(
    || msg!("command-flip"),
    "swap",
    |editor| mirror(editor, Symmetry::TopForBottom),
)
.within(Workspace::Map)
.keys(&[Shortcut::letter('X').shift()]);

pub static ALL: Command = Command::plain(
    || msg!("command-select-all"),
    "select-rectangle",
    |editor| editor.selection = Arc::new(editor.map().cells().map(|(hex, _)| hex).collect()),
)
.within(Workspace::Map)
.keys(&[Shortcut::letter('A').ctrl()]);

pub static INVERT: Command = Command::plain(
    || msg!("command-invert"),
    "select-same",
    |editor| {
        let hexes = editor.map().cells().map(|(hex, _)| hex);
        let others = hexes.filter(|hex| !editor.selection.contains(hex));
        editor.selection = Arc::new(others.collect());
    },
)
.within(Workspace::Map)
.when(|editor| !editor.selection.is_empty());

pub static CROP_TO: Command = Command::plain(
    || msg!("command-crop-to"),
    "crop",
    |editor| {
        let orientation = editor.map().grid().orientation;
        if let Some(frame) = shapes::frame_round(orientation, editor.selection.iter().copied()) {
            editor.resize_to(frame);
        }
    },
)
.within(Workspace::Map)
.when(|editor| !editor.selection.is_empty());

pub static LEFT: Command = Command::plain(
    || msg!("command-left"),
    "left",
    |editor| nudge(editor, Vec2::new(-1.0, -0.1)),
)
.on_subject(&[Shortcut::key(Key::Left)]);

pub static RIGHT: Command = Command::plain(
    || msg!("command-right"),
    "right",
    |editor| nudge(editor, Vec2::new(1.0, 0.1)),
)
.on_subject(&[Shortcut::key(Key::Right)]);

pub static UP: Command = Command::plain(
    || msg!("command-up"),
    "up",
    |editor| nudge(editor, Vec2::new(-0.1, -1.0)),
)
.on_subject(&[Shortcut::key(Key::Up)]);

pub static DOWN: Command = Command::plain(
    || msg!("command-down"),
    "down",
    |editor| nudge(editor, Vec2::new(0.1, 1.0)),
)
.on_subject(&[Shortcut::key(Key::Down)]);

fn mirror(editor: &mut Editor, symmetry: Symmetry) -> Result<()> {
    if !editor.with_tool(|tool, editor| tool.mirror(editor, symmetry))? && !editor.is_pressed() {
        let subject = editor.subject().ok_or(msg!("edit-no-subject"))?;
        editor.reorient_subject(&subject, symmetry);
    }
    Ok(())
}

/// `way` is a little aslant, so that opposite keys undo each other across the grain of the grid.
fn nudge(editor: &mut Editor, way: Vec2) {
    let step = Hex::default().step(editor.map().grid().dir_along(way));
    if let Some(subject) = editor.subject() {
        editor.shift_subject(&subject, msg!("undo-move"), Motion::shift(step));
    }
}
