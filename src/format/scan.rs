//! The stored scan of a board.

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::{Deserialize, Serialize};

use super::layout::stored_enum;
use super::source::Reader;
use crate::hex::Frame;
use crate::lang::{Result, msg};
use crate::model::{Document, Scan, ScanFile, ScanPurpose};
use crate::scene::Picture;

stored_enum!(StoredPurpose for ScanPurpose { Tracing, Picture });

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StoredScan {
    name: String,
    purpose: StoredPurpose,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pins: Vec<StoredPin>,
    base64: String,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredPin {
    at: String,
    pixel: (u16, u16),
}

impl StoredScan {
    pub fn new(scan: &Scan, frame: Frame) -> StoredScan {
        let pins = scan.pins.iter().map(|pin| StoredPin {
            at: frame.label(pin.hex),
            pixel: (pin.pixel.x as u16, pin.pixel.y as u16),
        });
        StoredScan {
            name: scan.file.name().to_owned(),
            purpose: scan.purpose.into(),
            pins: pins.collect(),
            base64: BASE64_STANDARD.encode(scan.file.bytes()),
        }
    }

    pub fn read(self, reader: Reader) -> Result<Scan> {
        let blame = |problem| reader.source.blame(&self.name, problem);
        if self.pins.len() > Scan::MOST_PINS {
            return Err(blame(
                msg!("scan-too-many-pins", most = Scan::MOST_PINS).into(),
            ));
        }
        let file = picture_bytes(&self.name, &self.base64)
            .and_then(|bytes| ScanFile::new(self.name.clone(), bytes));
        let mut scan = Scan::new(file.map_err(blame)?);
        scan.purpose = self.purpose.into();
        for StoredPin { at, pixel: (x, y) } in &self.pins {
            scan.pin(reader.hex(at)?, (f64::from(*x), f64::from(*y)).into());
        }
        Ok(scan)
    }
}

/// The file of a user's picture, which a document holds as text.
pub fn picture_bytes(name: &str, base64: &str) -> Result<Vec<u8>> {
    let bytes = BASE64_STANDARD.decode(base64);
    bytes.map_err(|cause| msg!("picture-unreadable", name = name, cause = cause.to_string()).into())
}

/// Of all a document's pictures, from their headers. One that cannot be read has none.
pub fn pixels(document: &Document) -> f64 {
    let scans = document.boards.iter().flat_map(|p| &p.board.scan);
    let portraits = document.scenario.units().flat_map(|(_, u)| &u.portrait);
    let portraits =
        portraits.flat_map(|portrait| Picture::measure(&portrait.name, &portrait.bytes));
    let sizes = scans.map(|scan| scan.file.frame().size()).chain(portraits);
    sizes.map(|size| size.area()).sum()
}
