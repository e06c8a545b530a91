//! The disk. No other module touches it, and a file is replaced whole or not at all.

mod disk;
mod documents;
mod exports;
mod folders;

pub use disk::{create_folder, read, write, write_with};
pub use documents::{Opened, open, save};
pub use exports::{Exported, Progress, export, export_calibration, with_suffix};
pub use folders::UserFolder;
