//! The stated limits, checked before any memory is taken.

use crate::geom::Mm;
use crate::hex::Frame;
use crate::lang::{Result, msg};

/// Columns, and rows, of a whole map.
pub const MAP_SIDE: i32 = 1000;
pub const BOARDS: usize = 256;
pub const FILE_BYTES: u64 = 64 << 20;
pub const HEX_SIZES: std::ops::RangeInclusive<f64> = 5.0..=200.0;
/// How far from the origin a corner of a board may lie, in doubled steps.
const REACH: i32 = 10_000;

pub fn hex_size(millimetres: f64) -> Result<Mm> {
    if HEX_SIZES.contains(&millimetres) {
        return Ok(Mm(millimetres));
    }
    Err(msg!(
        "limit-hex-size",
        size = millimetres.to_string(),
        least = *HEX_SIZES.start(),
        most = *HEX_SIZES.end()
    )
    .into())
}

pub fn frame(frame: Frame) -> Result<Frame> {
    let corners = [frame.min.x, frame.min.y, frame.max.x, frame.max.y];
    let fits = corners
        .iter()
        .all(|corner| (-REACH..=REACH).contains(corner))
        && {
            let (columns, rows) = frame.columns_and_rows();
            (2..=MAP_SIDE).contains(&columns) && (2..=MAP_SIDE).contains(&rows)
        };
    if fits {
        Ok(frame)
    } else {
        Err(msg!("limit-map-size", most = MAP_SIDE).into())
    }
}

pub fn boards(count: usize) -> Result<()> {
    if (1..=BOARDS).contains(&count) {
        return Ok(());
    }
    Err(msg!("limit-boards", most = BOARDS).into())
}

pub fn file_size(bytes: u64) -> Result<()> {
    if bytes <= FILE_BYTES {
        return Ok(());
    }
    Err(msg!("limit-file-size", most = FILE_BYTES >> 20).into())
}
