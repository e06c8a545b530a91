//! The user's library, settings and recovery copies, over the host's files.

pub mod fonts;
mod library;
mod recovery;
mod settings;
mod turned_markers;

#[cfg_attr(not(feature = "gui"), expect(unused_imports))]
pub use library::{
    LibraryEntry, Shelf, add_to_library, library, remove_template, save_template, template_path,
};
pub use recovery::Recovery;
pub use settings::{
    Preferences, Theme, keep_link_address, keep_print_settings, link_address, print_settings,
};
#[cfg_attr(not(feature = "gui"), expect(unused_imports))]
pub use turned_markers::SoloGame;
