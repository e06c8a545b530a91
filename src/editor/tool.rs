//! What a tool is, and how the pointer reaches it.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::{Command, Editor, Mark, Symmetry};
use crate::geom::Point;
use crate::hex::{Hex, Storey};
use crate::lang::{Message, Result};

/// A small state machine. It changes the document with [`Editor::extend`] or [`Editor::preview`];
/// all that it does between press and release is one step of undo. Escape, or a failure of
/// `press`, drops that step and replaces the tool with a fresh one.
pub trait Tool {
    /// For the status bar.
    fn hint(&self, editor: &Editor) -> Message;

    fn press(&mut self, _editor: &mut Editor, _at: Pointer) -> Result<()> {
        Ok(())
    }

    /// The pointer moves while pressed. Most tools need only [`Tool::enter`].
    fn drag(&mut self, editor: &mut Editor, from: Pointer, to: Pointer) -> Result<()> {
        match from.hex == to.hex {
            true => Ok(()),
            false => self.enter(editor, to),
        }
    }

    /// A drag reaches another hex.
    fn enter(&mut self, _editor: &mut Editor, _to: Pointer) -> Result<()> {
        Ok(())
    }

    /// Whether `drag` needs every bend of the way. If not, it is called once a frame at most, so that
    /// moves do not pile up behind a slow one.
    fn follows_the_way(&self) -> bool {
        true
    }

    fn release(&mut self, _editor: &mut Editor, _at: Pointer) -> Result<()> {
        Ok(())
    }

    /// `at` is `None` while the pointer is off the canvas.
    fn marks(&self, editor: &Editor, at: Option<Pointer>) -> Vec<Mark> {
        vec![Mark::area(editor.hex_under(at), Mark::CURSOR)]
    }

    /// The key that turns things. `false` leaves it to turn the selection or the inspected hex.
    fn turn(&mut self, _editor: &mut Editor, _sixths: i32) -> Result<bool> {
        Ok(false)
    }

    /// The same for the keys that mirror.
    fn mirror(&mut self, _editor: &mut Editor, _symmetry: Symmetry) -> Result<bool> {
        Ok(false)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pointer {
    pub point: Point,
    /// It may be off the map.
    pub hex: Hex,
    pub shift: bool,
    pub ctrl: bool,
}

/// The tool in hand, and the pointer.
pub(super) struct ActiveTool {
    command: &'static Command,
    /// Taken out while it runs, so that it can be given the whole editor.
    tool: Option<Box<dyn Tool>>,
    pointer: Option<Pointer>,
    pressed: bool,
    /// As it was at the press.
    selection: Arc<BTreeSet<Hex>>,
}

impl ActiveTool {
    pub(super) fn holding(command: &'static Command) -> ActiveTool {
        ActiveTool {
            command,
            tool: command.fresh_tool(),
            pointer: None,
            pressed: false,
            selection: Arc::default(),
        }
    }
}

impl Editor {
    /// The command that took the tool in hand.
    pub fn tool(&self) -> &'static Command {
        self.active_tool.command
    }

    /// `None` while it is off the canvas.
    pub fn pointer(&self) -> Option<Pointer> {
        self.active_tool.pointer.map(|at| self.aimed(at))
    }

    /// `None` off the map.
    pub fn hex_under(&self, at: Option<Pointer>) -> Option<Hex> {
        at.map(|at| at.hex).filter(|&hex| self.map().contains(hex))
    }

    /// Whether a tool is between press and release.
    pub fn is_pressed(&self) -> bool {
        self.active_tool.pressed
    }

    /// A workspace's own tools make changes, and lie idle in a player's view. The others only look.
    fn may_use_tool(&self) -> Result<()> {
        self.tool()
            .workspace
            .map_or(Ok(()), |_| self.only_for_the_master())
    }

    pub fn tool_hint(&self) -> Option<Message> {
        let tool = self.active_tool.tool.as_ref()?;
        self.may_use_tool().ok().map(|()| tool.hint(self))
    }

    pub fn tool_follows_the_way(&self) -> bool {
        self.active_tool
            .tool
            .as_ref()
            .is_some_and(|tool| tool.follows_the_way())
    }

    pub fn tool_marks(&self) -> Vec<Mark> {
        let tool = self
            .active_tool
            .tool
            .as_ref()
            .filter(|_| self.may_use_tool().is_ok());
        tool.map_or_else(Vec::new, |tool| tool.marks(self, self.pointer()))
    }

    /// On the storey that the tool means.
    fn aimed(&self, at: Pointer) -> Pointer {
        let hex = self.meant(at.hex);
        Pointer { hex, ..at }
    }

    pub fn press(&mut self, at: Pointer) {
        self.settle();
        if self.needs_the_ground() {
            self.show_storey(Storey::GROUND);
        }
        let at = self.aimed(at);
        (self.active_tool.pointer, self.active_tool.pressed) = (Some(at), true);
        self.active_tool.selection = self.selection.clone();
        self.inspected = Some(at.hex).filter(|&hex| self.map().contains(hex));
        let pressed = self
            .may_use_tool()
            .and_then(|()| self.with_tool(|tool, editor| tool.press(editor, at)));
        if let Err(problem) = pressed {
            self.drop_gesture();
            self.report(problem);
        }
    }

    pub fn move_pointer(&mut self, to: Option<Pointer>) {
        let to = to.map(|to| self.aimed(to));
        if !self.active_tool.pressed {
            self.active_tool.pointer = to;
        } else if let Some((from, to)) = self.active_tool.pointer.zip(to).filter(|(a, b)| a != b) {
            self.active_tool.pointer = Some(to);
            self.attempt(|editor| editor.with_tool(|tool, editor| tool.drag(editor, from, to)));
        }
    }

    pub fn release(&mut self) {
        if let (true, Some(at)) = (
            std::mem::take(&mut self.active_tool.pressed),
            self.active_tool.pointer,
        ) {
            self.attempt(|editor| editor.with_tool(|tool, editor| tool.release(editor, at)));
            self.settle();
        }
    }

    /// Undoes what the tool has done since the press, and starts it afresh.
    pub fn drop_gesture(&mut self) {
        if std::mem::take(&mut self.active_tool.pressed) {
            self.retract();
            self.selection = self.active_tool.selection.clone();
            self.active_tool.tool = self.active_tool.command.fresh_tool();
        }
    }

    pub(super) fn take_tool(&mut self, command: &'static Command) {
        self.release();
        self.active_tool = ActiveTool {
            pointer: self.active_tool.pointer,
            ..ActiveTool::holding(command)
        };
    }

    pub(super) fn with_tool<T: Default>(
        &mut self,
        action: impl FnOnce(&mut dyn Tool, &mut Editor) -> Result<T>,
    ) -> Result<T> {
        let Some(mut tool) = self.active_tool.tool.take() else {
            return Ok(T::default());
        };
        let result = action(tool.as_mut(), self);
        // The tool may have put another in its place.
        self.active_tool.tool.get_or_insert(tool);
        result
    }
}
