//! A photograph or a scan of a board, lined up with its grid.
//!
//! Lengths on the board are in hexes here, so that a scan keeps its place at any hex size.

mod projection;
#[cfg(test)]
pub mod tests;

use std::sync::{Arc, Mutex, OnceLock, PoisonError};

pub use projection::Projection;

use super::{Board, Placement};
use crate::geom::{Affine, Point, Rect, Size};
use crate::hex::{Grid, Hex};
use crate::lang::{Result, msg};
use crate::scene::Picture;

/// The most pixels of a photograph once its perspective has been taken out.
const FLATTENED_PIXELS: f64 = 12e6;

#[derive(Clone, Debug, PartialEq)]
pub struct Scan {
    pub file: Arc<ScanFile>,
    /// With none, the picture is fitted to the board.
    pub pins: Vec<Pin>,
    pub purpose: ScanPurpose,
}

/// A point of the picture that is the centre of a hex.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pin {
    /// The board's own.
    pub hex: Hex,
    pub pixel: Point,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum ScanPurpose {
    /// It lies under the painted terrain, on the master's screen alone.
    #[default]
    Tracing,
    /// It is the board's picture everywhere, and the terrain gives only the rules.
    Picture,
}

/// A PNG or a JPEG. It is decoded when first drawn, and once for all the steps of undo.
#[derive(Debug)]
pub struct ScanFile {
    name: String,
    bytes: Vec<u8>,
    size: Size,
    decoded: OnceLock<Result<Picture>>,
    flattened: Mutex<Option<(Projection, Rect, Picture)>>,
}

impl ScanFile {
    /// As text it takes a third more, and the document must still fit its own limit.
    pub const MOST_BYTES: usize = 32 << 20;

    /// Reads only the picture's header.
    pub fn new(name: String, bytes: Vec<u8>) -> Result<Arc<ScanFile>> {
        if bytes.len() > Self::MOST_BYTES {
            let most = Self::MOST_BYTES >> 20;
            return Err(msg!("scan-too-heavy", name, most).into());
        }
        let size = Picture::measure(&name, &bytes)?;
        Ok(ScanFile::undecoded(name, bytes, size))
    }

    /// Without what its camera wrote in it.
    pub fn shareable(&self) -> Arc<ScanFile> {
        ScanFile::undecoded(
            self.name.clone(),
            Picture::shareable(&self.bytes),
            self.size,
        )
    }

    fn undecoded(name: String, bytes: Vec<u8>, size: Size) -> Arc<ScanFile> {
        Arc::new(ScanFile {
            name,
            bytes,
            size,
            decoded: OnceLock::new(),
            flattened: Mutex::new(None),
        })
    }

    /// Refuses more scans than one document could be saved with.
    pub fn check_together<'a>(files: impl Iterator<Item = &'a ScanFile>) -> Result<()> {
        if files.map(|file| file.bytes.len()).sum::<usize>() > Self::MOST_BYTES {
            return Err(msg!("scans-too-heavy", most = Self::MOST_BYTES >> 20).into());
        }
        Ok(())
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// In pixels, from the origin.
    pub fn frame(&self) -> Rect {
        self.size.to_rect()
    }

    pub fn picture(&self) -> Result<Picture> {
        let decode = || Picture::decode(&self.name, &self.bytes);
        self.decoded.get_or_init(decode).clone()
    }
}

impl PartialEq for ScanFile {
    fn eq(&self, other: &ScanFile) -> bool {
        std::ptr::eq(self, other) || (self.name == other.name && self.bytes == other.bytes)
    }
}

impl Scan {
    pub const MOST_PINS: usize = 32;

    pub fn new(file: Arc<ScanFile>) -> Scan {
        Scan {
            file,
            pins: Vec::new(),
            purpose: ScanPurpose::default(),
        }
    }

    /// In place of any pin of that hex. Past the limit, the oldest pin goes.
    pub fn pin(&mut self, hex: Hex, pixel: Point) {
        self.pins.retain(|pin| pin.hex != hex);
        if self.pins.len() >= Self::MOST_PINS {
            self.pins.remove(0);
        }
        let pixel = Point::new(pixel.x.round(), pixel.y.round());
        self.pins.push(Pin { hex, pixel });
    }

    /// From the board, in hexes, to the picture's pixels.
    pub fn projection(&self, board: &Board) -> Projection {
        let grid = board.frame.orientation.unit_grid();
        let pair = |pin: &Pin| (grid.centre(pin.hex), pin.pixel);
        let pairs: Vec<_> = self.pins.iter().map(pair).collect();
        Projection::through(&pairs, board.paper(board.frame, grid), self.file.frame())
    }

    /// What to draw, and the transform from its pixels to the board, in hexes.
    pub fn flat_picture(&self, board: &Board) -> Result<(Picture, Affine)> {
        let picture = self.file.picture()?;
        let projection = self.projection(board);
        if let Some(affine) = projection.as_affine() {
            return Ok((picture, affine.inverse()));
        }
        let paper = board.paper(board.frame, board.frame.orientation.unit_grid());
        let pixels = self.file.frame().area().min(FLATTENED_PIXELS);
        let scale = (pixels / paper.area()).sqrt();
        let scale = scale.min(f64::from(Picture::MAX_SIDE) / paper.size().max_side());
        let to_board = Affine::translate(paper.origin().to_vec2()) * Affine::scale(1.0 / scale);
        let mut kept = (self.file.flattened.lock()).unwrap_or_else(PoisonError::into_inner);
        kept.take_if(|(made_by, made_for, _)| (*made_by, *made_for) != (projection, paper));
        let (_, _, flat) = kept.get_or_insert_with(|| {
            let source = |pixel| projection.apply(to_board * pixel);
            let flat = picture.resampled(paper.size() * scale, source);
            (projection, paper, flat)
        });
        Ok((flat.clone(), to_board))
    }
}

impl Placement {
    /// From the board, in hexes, to the map that is drawn on `grid`.
    pub fn board_to_map(&self, grid: Grid) -> Affine {
        let sign = if self.turned { -1.0 } else { 1.0 };
        Affine::translate(grid.centre(self.shift).to_vec2()) * Affine::scale(sign * grid.across.0)
    }
}
