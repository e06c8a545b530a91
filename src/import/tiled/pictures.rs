//! The pictures of the tiles, and what can be told from them.

use std::collections::BTreeMap;

use super::tileset::{Tileset, TilesetTile};
use crate::geom::{Point, Rect, Size, Vec2};
use crate::import::Beside;
use crate::import::fields::Tally;
use crate::scene::Picture;

/// Of the tiles' pictures together. Tiles past these limits go without.
const MOST_PIXELS: f64 = 32e6;
const MOST_PICTURES: usize = 512;
const THUMBNAIL_PIXELS: f64 = 40.0;
/// A tile is looked at in so many points each way, at most.
const MOST_SAMPLES: f64 = 64.0;

pub struct Pictures<'a> {
    beside: Beside<'a>,
    by_path: BTreeMap<String, Option<Picture>>,
    pixels: f64,
    /// The files that could not be read.
    pub missing: Tally,
}

pub struct TileAppearance {
    pub thumbnail: Picture,
    /// The word of the vocabulary that its mean colour suggests. `None` if it is wholly transparent.
    pub colour: Option<&'static str>,
    /// Nothing shows through it, but perhaps in the corners that a hex does not fill.
    pub is_opaque: bool,
}

impl<'a> Pictures<'a> {
    pub fn new(beside: Beside<'a>) -> Pictures<'a> {
        Pictures {
            beside,
            by_path: BTreeMap::new(),
            pixels: 0.0,
            missing: Tally::default(),
        }
    }

    /// `cell` is the size of the map's cells.
    pub fn of(
        &mut self,
        set: &Tileset,
        tile: &TilesetTile,
        number: u32,
        cell: Vec2,
    ) -> Option<TileAppearance> {
        let is_own = !tile.image.path.is_empty();
        let image = if is_own { &tile.image } else { &set.sheet };
        let picture = self.load(&image.path)?;
        let part = match is_own {
            true => (tile.part.unwrap_or(picture.frame())).intersect(picture.frame()),
            false => cut(set, number, picture.frame())?,
        };
        let fills_cell = set.fits_grid || part.width() >= 0.9 * cell.x;
        let mut appearance = (part.area() >= 1.0).then(|| look_at(picture, part, image.clear))?;
        appearance.is_opaque &= fills_cell;
        Some(appearance)
    }

    fn load(&mut self, path: &str) -> Option<&Picture> {
        if !path.is_empty() && !self.by_path.contains_key(path) {
            let has_room = self.by_path.len() < MOST_PICTURES;
            let bytes = has_room.then(|| (self.beside)(path)).flatten();
            let picture = bytes.and_then(|bytes| {
                self.pixels += Picture::measure(path, &bytes).ok()?.area();
                (self.pixels <= MOST_PIXELS).then(|| Picture::decode(path, &bytes).ok())?
            });
            if picture.is_none() {
                (self.missing).add(path.rsplit('/').next().unwrap_or_default());
            }
            self.by_path.insert(path.to_owned(), picture);
        }
        self.by_path.get(path)?.as_ref()
    }
}

/// Where a tile lies in its sheet.
fn cut(set: &Tileset, number: u32, sheet: Rect) -> Option<Rect> {
    let (number, step) = (f64::from(number), set.tile_size + Vec2::splat(set.spacing));
    let columns = ((sheet.width() - set.margin + set.spacing) / step.x).floor();
    let (column, row) = (number % columns, (number / columns).floor());
    let corner = (set.margin + column * step.x, set.margin + row * step.y);
    let tile = Rect::from_origin_size(corner, set.tile_size.to_size());
    sheet.contains(tile.center()).then(|| tile.intersect(sheet))
}

fn look_at(picture: &Picture, part: Rect, clear: Option<[u8; 3]>) -> TileAppearance {
    let [across, down] = [part.width(), part.height()].map(|side| side.clamp(1.0, MOST_SAMPLES));
    let (mut sum, mut is_opaque) = ([0.0; 4], true);
    for (x, y) in (0..down as u16).flat_map(|y| (0..across as u16).map(move |x| (x, y))) {
        let at = Point::new((f64::from(x) + 0.5) / across, (f64::from(y) + 0.5) / down);
        let pixel = picture.pixels().sample(
            (part.x0 + at.x * part.width()) as u16,
            (part.y0 + at.y * part.height()) as u16,
        );
        let pixel = Some(pixel.to_u8_array()).filter(|&[r, g, b, _]| clear != Some([r, g, b]));
        let pixel = pixel.unwrap_or_default();
        is_opaque &= pixel[3] == u8::MAX || at.distance(Point::new(0.5, 0.5)) > 0.4;
        for (sum, channel) in sum.iter_mut().zip(pixel) {
            *sum += f64::from(channel);
        }
    }
    // Less the rim, which would blend with its neighbours in a sheet.
    let inner = part.inset(-0.49);
    let scale = THUMBNAIL_PIXELS / inner.size().max_side();
    let size: Size = inner.size() * scale;
    TileAppearance {
        thumbnail: picture.resampled(size, |at| inner.origin() + at.to_vec2() / scale),
        colour: (sum[3] > 0.0).then(|| by_colour([0, 1, 2].map(|channel| sum[channel] / sum[3]))),
        is_opaque,
    }
}

fn by_colour([red, green, blue]: [f64; 3]) -> &'static str {
    let (most, least) = (red.max(green).max(blue), red.min(green).min(blue));
    match () {
        _ if most - least < 0.1 && most > 0.75 => "snow",
        _ if most - least < 0.1 => "rock",
        _ if blue > red && blue > 0.9 * green => "water",
        _ if green > 1.05 * red && most < 0.5 => "forest",
        _ if green > 1.05 * red => "grass",
        _ if green > 0.6 => "sand",
        _ => "earth",
    }
}
