//! The bars round the work.

mod menus;
mod status;
mod tools;

pub use menus::menu_bar;
pub use status::status_bar;
pub use tools::toolbar;
