//! Small upright symbols as ready-made pixels, so that a wood of a thousand trees draws each
//! shape once.
//!
//! A sprite's size and place are rounded to a pixel. Whether a symbol becomes one depends on the
//! symbol and its size alone, so what is in the cache never shows in a picture.

use std::cell::RefCell;
use std::collections::HashMap;
use std::sync::Arc;

use vello_cpu::Pixmap;

use super::rasterise;
use crate::geom::{Affine, Point, Vec2};
use crate::scene::{Colour, Symbol};

/// In pixels. A larger symbol is drawn from its paths.
const LARGEST: f64 = 144.0;
/// A smaller one is placed to half a pixel, or a row of them would look uneven.
const SMALL: f64 = 32.0;
/// The cache of each thread is emptied when it holds this much.
const MOST_BYTES: usize = 12 << 20;

pub struct Sprite {
    pub pixels: Arc<Pixmap>,
    /// On a whole pixel.
    pub corner: Point,
}

/// The symbol's identity, its size, and the half pixels by which it is moved right and down.
type Key = (usize, u8, [bool; 2]);

#[derive(Default)]
struct Cache {
    /// Each symbol is kept alive, so that no other can take its identity.
    sprites: HashMap<Key, (Symbol, Arc<Pixmap>)>,
    bytes: usize,
}

thread_local!(static CACHE: RefCell<Cache> = RefCell::default());

/// `place` takes the symbol to pixels.
pub fn sprite(symbol: &Symbol, place: Affine) -> Option<Sprite> {
    let [scale, shear_y, shear_x, scale_y, ..] = place.as_coeffs();
    let bounds = symbol.bounds();
    let size = (bounds.size().max_side() * scale).round();
    let is_upright = shear_x == 0.0 && shear_y == 0.0 && scale == scale_y;
    if !is_upright || !(2.0..=LARGEST).contains(&size) || symbol.has_text() {
        return None;
    }
    let scale = size / bounds.size().max_side();
    let steps = if size < SMALL { 2.0 } else { 1.0 };
    // Not quite a half: symbols often lie on exact fractions, which two tiles might round apart.
    let nudge = Vec2::new(0.4937, 0.4937);
    let exact = (place * bounds.center()).to_vec2() - bounds.size().to_vec2() * (scale / 2.0);
    let snapped = (exact * steps + nudge).floor() / steps;
    let rest = snapped - snapped.floor();
    let key = (symbol.identity(), size as u8, [rest.x > 0.0, rest.y > 0.0]);
    let known = CACHE.with_borrow(|cache| Some(cache.sprites.get(&key)?.1.clone()));
    let pixels = known.unwrap_or_else(|| {
        let extent = (bounds.size().to_vec2() * scale + rest).ceil();
        let [width, height] = [extent.x, extent.y].map(|side| side.max(1.0) as u16);
        let corner = bounds.origin() - rest / scale;
        let drawn = rasterise(
            symbol.items(),
            corner,
            scale,
            [width, height],
            Colour::CLEAR,
        );
        let mut pixels = Pixmap::new(width, height);
        pixels.data_as_u8_slice_mut().copy_from_slice(&drawn.rgba);
        let pixels = Arc::new(pixels);
        CACHE.with_borrow_mut(|cache| {
            if cache.bytes > MOST_BYTES {
                *cache = Cache::default();
            }
            cache.bytes += drawn.rgba.len() + size_of::<(Key, Pixmap)>();
            cache.sprites.insert(key, (symbol.clone(), pixels.clone()));
        });
        pixels
    });
    Some(Sprite {
        pixels,
        corner: snapped.floor().to_point(),
    })
}
