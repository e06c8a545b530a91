//! The open document, the tools and the one table of commands. Nothing here knows of egui.
//!
//! The interface reads an [`Editor`], hands it the pointer and runs its [`Command`]s. Every change
//! to the document passes through [`Editor::edit`], [`Editor::amend`] or [`Editor::extend`].

mod camera;
mod command;
pub mod commands;
mod dialog;
mod files;
mod jobs;
mod latest;
mod mark;
mod printing;
mod safekeeping;
pub mod scenario;
mod shortcut;
mod state;
mod study;
mod tool;
pub mod tools;
mod workspace;

pub use camera::Camera;
pub use command::Command;
pub use dialog::{Answer, Dialog, FileChoice, FileKind, Form, Notice, Purpose, Question, Weight};
pub use jobs::Job;
pub use latest::Glance;
pub use mark::Mark;
pub use shortcut::{Key, Shortcut};
pub use state::Editor;
pub use study::{Study, Summons};
pub use tool::{Choices, Pointer, Tool};
pub use workspace::Workspace;
