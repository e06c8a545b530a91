//! The tile ids of a layer, out of any of Tiled's encodings.

use std::borrow::Cow;
use std::io;

use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::read::{GzDecoder, ZlibDecoder};
use ruzstd::decoding::StreamingDecoder;

use super::file::{Data, Layer};
use crate::format::archive::inflate;
use crate::import::sketch::{MOST_MARKS, shortened};
use crate::lang::{Problem, Result, msg};

/// The top four bits of an id flip and turn its picture.
pub const ID_BITS: u32 = 0x0fff_ffff;

/// A tile that is there.
#[derive(Clone, Copy)]
pub struct Cell {
    pub column: i64,
    pub row: i64,
    pub id: u32,
    pub is_flipped: bool,
}

/// `read` counts the cells of the whole map, empty or not, before any is inflated.
pub fn cells(layer: &Layer, infinite: bool, read: &mut usize) -> Result<Vec<Cell>> {
    let whole = layer.data.iter().filter(|_| !infinite);
    let whole = whole.map(|data| (0, 0, layer.width, layer.height, data));
    let chunks = (layer.chunks.iter()).map(|c| (c.x, c.y, c.width, c.height, &c.data));
    let mut cells = Vec::new();
    for (x, y, width, height, data) in whole.chain(chunks) {
        let [width, height] = [width, height].map(|side| side.max(0) as usize);
        let expected = width.saturating_mul(height);
        *read = read.saturating_add(expected);
        if *read > MOST_MARKS {
            return Err(msg!("import-too-many-tiles", most = MOST_MARKS).into());
        }
        let ids = ids(data, layer, expected)?;
        if ids.len() != expected {
            return Err(wrong_length(layer, expected));
        }
        let there = ids.iter().enumerate().filter(|(_, id)| *id & ID_BITS != 0);
        cells.extend(there.map(|(index, id)| Cell {
            column: i64::from(x) + (index % width) as i64,
            row: i64::from(y) + (index / width) as i64,
            id: id & ID_BITS,
            is_flipped: *id > ID_BITS,
        }));
    }
    Ok(cells)
}

fn wrong_length(layer: &Layer, expected: usize) -> Problem {
    msg!(
        "tiled-wrong-length",
        layer = shortened(&layer.name),
        expected = expected
    )
    .into()
}

fn ids<'a>(data: &'a Data, layer: &Layer, expected: usize) -> Result<Cow<'a, [u32]>> {
    let damaged = |detail: &dyn ToString| {
        let (layer, detail) = (shortened(&layer.name), shortened(&detail.to_string()));
        Problem::from(msg!("tiled-bad-layer", layer = layer, detail = detail))
    };
    let text = match data {
        Data::Ids(ids) => return Ok(ids.into()),
        Data::Encoded(text) => text,
    };
    if layer.encoding == "csv" {
        let words = text
            .split(',')
            .map(str::trim)
            .filter(|word| !word.is_empty());
        let id = |word: &str| word.parse::<u32>().map_err(|_| damaged(&word));
        return words.take(expected + 1).map(id).collect();
    }
    let letters: Vec<u8> = text.bytes().filter(|b| !b.is_ascii_whitespace()).collect();
    let packed = BASE64_STANDARD.decode(letters).map_err(|e| damaged(&e))?;
    let most = 4 * expected as u64;
    let bytes = match layer.compression.as_str() {
        "" => inflate(&packed[..], most),
        "zlib" => inflate(ZlibDecoder::new(&packed[..]), most),
        "gzip" => inflate(GzDecoder::new(&packed[..]), most),
        "zstd" => (StreamingDecoder::new(&packed[..]).map_err(io::Error::other))
            .and_then(|decoder| inflate(decoder, most)),
        other => return Err(damaged(&other)),
    };
    let bytes = bytes.map_err(|error| damaged(&error))?;
    let bytes = bytes.ok_or_else(|| wrong_length(layer, expected))?;
    Ok(bytes
        .as_chunks()
        .0
        .iter()
        .map(|&id| u32::from_le_bytes(id))
        .collect())
}
