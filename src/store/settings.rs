//! What is remembered from one start to the next: the editor's settings, and the printer's.

use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::art::Style;
use crate::host::Host;
use crate::lang::{Lang, Result, msg};
use crate::publish::Address;
use crate::{format, print};

const EDITOR_FILE: &str = "settings.ron";
const PRINT_FILE: &str = "print.ron";
const LINK_ADDRESS_FILE: &str = "link-address.ron";
const RECENT_KEPT: usize = 12;

/// Also the stored form. Fields that it does not know are passed over, and missing ones assumed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Preferences {
    /// `None` follows the system.
    pub language: Option<String>,
    pub theme: Theme,
    /// Of the interface, not of the map.
    pub zoom_percent: u16,
    /// The wheel then zooms only with Ctrl.
    pub wheel_scrolls: bool,
    /// Of the map on screen; printing has its own.
    pub style: Style,
    pub grid: bool,
    pub labels: bool,
    pub dots: bool,
    /// The latest first.
    pub recent: Vec<PathBuf>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Theme {
    System,
    Light,
    Dark,
}

impl Default for Preferences {
    fn default() -> Preferences {
        Preferences {
            language: None,
            theme: Theme::System,
            zoom_percent: 100,
            wheel_scrolls: false,
            style: Style::Colour,
            grid: true,
            labels: true,
            dots: false,
            recent: Vec::new(),
        }
    }
}

impl Preferences {
    pub const ZOOMS: RangeInclusive<u16> = 70..=200;

    /// The defaults, if none were kept or they cannot be read.
    pub fn load(host: &Host) -> Preferences {
        let mut settings: Preferences = recall(host, EDITOR_FILE).unwrap_or_default();
        let (least, most) = Preferences::ZOOMS.into_inner();
        settings.zoom_percent = settings.zoom_percent.clamp(least, most);
        settings.recent.truncate(RECENT_KEPT);
        settings
    }

    pub fn keep(&self, host: &Host) -> Result<()> {
        keep(host, EDITOR_FILE, self)
    }

    pub fn lang(&self) -> Option<Lang> {
        Lang::from_code(self.language.as_ref()?)
    }

    /// A path that is not Unicode cannot be stored, and is left out.
    pub fn remember(&mut self, file: &Path) {
        if file.to_str().is_some() {
            self.recent.retain(|known| known != file);
            self.recent.insert(0, file.to_owned());
            self.recent.truncate(RECENT_KEPT);
        }
    }
}

/// The defaults, if none were kept or they cannot be read.
pub fn print_settings(host: &Host) -> print::PrintSettings {
    let kept = recall::<print::PrintSettings>(host, PRINT_FILE);
    kept.filter(|kept| kept.check().is_ok()).unwrap_or_default()
}

pub fn keep_print_settings(host: &Host, settings: &print::PrintSettings) -> Result<()> {
    settings.check()?;
    keep(host, PRINT_FILE, &settings.lasting())
}

/// That of the browser edition which the user's links lead to.
pub fn link_address(host: &Host) -> Option<Address> {
    Address::new(&recall::<String>(host, LINK_ADDRESS_FILE)?).ok()
}

pub fn keep_link_address(host: &Host, address: &Address) -> Result<()> {
    keep(host, LINK_ADDRESS_FILE, &address.as_str())
}

pub(super) fn recall<T: DeserializeOwned>(host: &Host, name: &str) -> Option<T> {
    let bytes = host.read(&host.data_folder().join(name)).ok()?;
    ron::from_str(&format::read_text(&bytes)).ok()
}

pub(super) fn keep(host: &Host, name: &str, value: &impl Serialize) -> Result<()> {
    let text = ron::ser::to_string_pretty(value, Default::default());
    let text = text.map_err(|error| msg!("disk-unwritable", detail = error.to_string()))?;
    host.create_folder(&host.data_folder())?;
    host.write(&host.data_folder().join(name), text.as_bytes())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn print_settings_saved_by_notepad_are_still_read() {
        let (host, text) = (Host::in_memory(), "\u{feff}(margin: 12.0)\r\n");
        host.create_folder(&host.data_folder()).unwrap();
        host.write(&host.data_folder().join(PRINT_FILE), text.as_bytes())
            .unwrap();
        assert_eq!(print_settings(&host).margin, 12.0);
    }
}
