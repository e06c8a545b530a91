//! The stored scan of a board.

use serde::{Deserialize, Serialize};

use super::images;
use super::reader::Reader;
use super::stored_enum::stored_enum;
use crate::hex::Frame;
use crate::lang::{Result, msg};
use crate::model::{Scan, ScanFile, ScanPurpose};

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
            base64: images::to_text(scan.file.bytes()),
        }
    }

    pub fn read(self, reader: Reader) -> Result<Scan> {
        let blame = |problem| reader.source.blame(&self.name, problem);
        if self.pins.len() > Scan::MOST_PINS {
            return Err(blame(
                msg!("scan-too-many-pins", most = Scan::MOST_PINS).into(),
            ));
        }
        let file = images::from_text(&self.name, &self.base64)
            .and_then(|bytes| ScanFile::new(self.name.clone(), bytes));
        let mut scan = Scan::new(file.map_err(blame)?);
        scan.purpose = self.purpose.into();
        for StoredPin { at, pixel: (x, y) } in &self.pins {
            scan.pin(reader.hex(at)?, (f64::from(*x), f64::from(*y)).into());
        }
        Ok(scan)
    }
}
