//! PNG files of any size in little memory.
//!
//! The picture is drawn and compressed in bands, on all cores. A band's height depends on the
//! picture alone and its compression on no other band, so the bytes do not depend on the cores.

use std::io::{self, Write};

use flate2::Compression;
use flate2::write::ZlibEncoder;
use rayon::prelude::*;

use super::rasterise;
use crate::geom::{Point, Rect};
use crate::lang::{Result, msg};
use crate::scene::{Colour, Item};

const MAX_SIDE: f64 = 65_000.0;
const MAX_PIXELS: f64 = 1e9;
const BAND_ROWS: u32 = 256;
/// A band is drawn in pieces this wide, so that no more of a large map exists at once.
const PIECE_COLUMNS: u32 = 2048;
const ADLER_MODULUS: u64 = 65_521;

/// The pixels that cover a rectangle of a scene, known to be within the limits.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PixelGrid {
    corner: Point,
    /// Pixels a millimetre.
    scale: f64,
    pub width: u32,
    pub height: u32,
}

impl PixelGrid {
    pub fn new(area: Rect, dpi: f64) -> Result<PixelGrid> {
        let scale = dpi / crate::geom::Mm::INCH.0;
        let (width, height) = (
            (area.width() * scale).round(),
            (area.height() * scale).round(),
        );
        if !(width >= 1.0 && height >= 1.0) {
            return Err(msg!("png-empty", dpi = dpi.to_string()).into());
        }
        if width.max(height) > MAX_SIDE || width * height > MAX_PIXELS {
            let by_side = MAX_SIDE / width.max(height);
            let most = dpi * by_side.min((MAX_PIXELS / (width * height)).sqrt());
            let problem = msg!(
                "png-too-large",
                width = width,
                height = height,
                most = most.floor()
            );
            return Err(problem.into());
        }
        Ok(PixelGrid {
            corner: area.origin(),
            scale,
            width: width as u32,
            height: height as u32,
        })
    }

    fn point(&self, column: u32, row: u32) -> Point {
        self.corner + kurbo::Vec2::new(column.into(), row.into()) / self.scale
    }
}

/// Writes the picture on white. `items_in` gives at least the items that reach into a rectangle,
/// or an error to stop.
pub fn png<I: AsRef<[Item]>>(
    grid: PixelGrid,
    items_in: impl Fn(Rect) -> io::Result<I> + Sync,
    out: impl Write,
) -> io::Result<()> {
    let mut encoder = png::Encoder::new(out, grid.width, grid.height);
    encoder.set_color(png::ColorType::Rgb);
    let per_metre = (grid.scale * 1000.0).round() as u32;
    encoder.set_pixel_dims(Some(png::PixelDimensions {
        xppu: per_metre,
        yppu: per_metre,
        unit: png::Unit::Meter,
    }));
    let mut writer = encoder.write_header()?;
    let zlib_header = [0x78, 0x01];
    writer.write_chunk(png::chunk::IDAT, &zlib_header)?;
    let mut checksum = Adler::new(1, 0);
    let tops: Vec<u32> = (0..grid.height).step_by(BAND_ROWS as usize).collect();
    for batch in tops.chunks(rayon::current_num_threads() * 4) {
        let bands = batch.par_iter().map(|top| band(&grid, *top, &items_in));
        for (deflated, adler) in bands.collect::<io::Result<Vec<_>>>()? {
            writer.write_chunk(png::chunk::IDAT, &deflated)?;
            checksum = checksum.then(adler);
        }
    }
    let mut end = vec![0x03, 0x00]; // An empty last block.
    end.extend(((checksum.high << 16 | checksum.low) as u32).to_be_bytes());
    writer.write_chunk(png::chunk::IDAT, &end)?;
    Ok(writer.finish()?)
}

/// The deflate blocks of the rows from `top`, ending on a whole byte.
fn band<I: AsRef<[Item]>>(
    grid: &PixelGrid,
    top: u32,
    items_in: &impl Fn(Rect) -> io::Result<I>,
) -> io::Result<(Vec<u8>, Adler)> {
    let height = BAND_ROWS.min(grid.height - top);
    let stride = 1 + 3 * grid.width as usize;
    let mut rows = vec![0; stride * height as usize];
    for left in (0..grid.width).step_by(PIECE_COLUMNS as usize) {
        let width = PIECE_COLUMNS.min(grid.width - left);
        let corner = grid.point(left, top);
        let area = Rect::from_points(corner, grid.point(left + width, top + height));
        let size = [width as u16, height as u16];
        let items = items_in(area)?;
        let piece = rasterise(items.as_ref(), corner, grid.scale, size, Colour::WHITE);
        let drawn = piece.rgba.chunks_exact(4 * width as usize);
        for (row, drawn) in rows.chunks_exact_mut(stride).zip(drawn) {
            let (pixels, _) = row[1 + 3 * left as usize..].as_chunks_mut::<3>();
            for (pixel, &[r, g, b, _]) in pixels.iter_mut().zip(drawn.as_chunks::<4>().0) {
                *pixel = [r, g, b];
            }
        }
    }
    // The rows stay unfiltered: flat colours repeat better than their differences do.
    let mut zlib = ZlibEncoder::new(Vec::new(), Compression::new(2));
    zlib.write_all(&rows)?;
    zlib.flush()?;
    let flushed = zlib.get_ref().len();
    // Of the band's own stream, the header and the last block go; the checksum is set aside.
    let stream = zlib.finish()?;
    let sum = stream
        .last_chunk()
        .map_or(1, |sum| u32::from_be_bytes(*sum));
    Ok((stream[2..flushed].to_vec(), Adler::new(sum, rows.len())))
}

/// The checksum of a zlib stream, in a form that can be computed piece by piece.
#[derive(Clone, Copy)]
struct Adler {
    low: u64,
    high: u64,
    length: u64,
}

impl Adler {
    fn new(sum: u32, length: usize) -> Adler {
        Adler {
            low: (sum & 0xffff).into(),
            high: (sum >> 16).into(),
            length: length as u64,
        }
    }

    fn then(self, next: Adler) -> Adler {
        let carried = (next.length % ADLER_MODULUS) * (self.low + ADLER_MODULUS - 1);
        Adler {
            low: (self.low + next.low + ADLER_MODULUS - 1) % ADLER_MODULUS,
            high: (self.high + next.high + carried) % ADLER_MODULUS,
            length: self.length + next.length,
        }
    }
}
