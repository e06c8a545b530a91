//! Castrale, a map and scenario editor for hex wargames.
//!
//! The modules are private: scripts use the command line, and programs call [`run`].

// The browser edition has no command line, and so leaves unused what only that calls.
#![cfg_attr(target_arch = "wasm32", expect(dead_code, unused_imports))]
// In its worker, which has no window either, that also takes in the marks for such a build.
#![cfg_attr(browser_worker, allow(unfulfilled_lint_expectations))]

mod analysis;
mod art;
#[cfg(feature = "bench")]
#[doc(hidden)]
pub mod bench;
mod bundled;
mod check;
#[cfg(not(target_arch = "wasm32"))]
mod cli;
mod compose;
mod documents;
// The command line makes only a few of the changes that the window does.
#[cfg_attr(not(feature = "gui"), expect(dead_code))]
mod edit;
// Built without the window too, which shows that it needs none; but nothing calls it then.
#[cfg_attr(not(feature = "gui"), expect(dead_code, unused_imports))]
mod editor;
mod export;
mod finding;
mod format;
// Only the window rolls a stage again, or lays a board beside another.
#[cfg_attr(not(feature = "gui"), allow(dead_code, unused_imports))]
mod generate;
mod geom;
mod hex;
// A platform gives the same in every build.
#[cfg_attr(not(feature = "gui"), expect(dead_code, unused_imports))]
mod host;
mod import;
mod lang;
// Only the window shows it.
#[cfg_attr(not(feature = "gui"), expect(dead_code, unused_imports))]
mod manual;
mod model;
mod print;
mod publish;
mod rules;
mod scene;
mod store;
#[cfg(feature = "gui")]
mod ui;

/// Does what the `castrale` program does with these arguments, the first being its own name.
///
/// The status is 0 when done, 1 when `check` found an error, and 2 for a wrong call, unreadable
/// input or unwritable output.
#[cfg(not(target_arch = "wasm32"))]
pub fn run(
    arguments: impl IntoIterator<Item = impl Into<std::ffi::OsString>>,
) -> std::process::ExitCode {
    cli::run(arguments.into_iter().map(Into::into))
}
