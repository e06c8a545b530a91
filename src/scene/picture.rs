//! A user's photograph or drawing, as pixels.

use std::io::Cursor;
use std::sync::Arc;

use image::metadata::Orientation;
use image::{ColorType, DynamicImage, ImageDecoder, ImageFormat, ImageReader};
use vello_cpu::Pixmap;
use vello_cpu::color::PremulRgba8;

use super::{Item, fit};
use crate::geom::Rect;
use crate::lang::{Result, msg};

const MAX_SIDE: u32 = 16_384;
const MAX_PIXELS: u64 = 64_000_000;

#[derive(Clone, Debug)]
pub struct Picture {
    pixels: Arc<Pixmap>,
    /// The file, when it is an upright colour JPEG that a PDF or an SVG can hold as it is.
    jpeg: Option<Arc<[u8]>>,
}

impl Picture {
    /// Reads a PNG or a JPEG, and turns a photograph the way that it was taken.
    pub fn decode(name: &str, bytes: &[u8]) -> Result<Picture> {
        let unreadable = |cause: String| msg!("picture-unreadable", name = name, cause = cause);
        let failed = |error: image::ImageError| unreadable(error.to_string());
        let format = image::guess_format(bytes).map_err(failed)?;
        let reader = ImageReader::with_format(Cursor::new(bytes), format);
        let mut decoder = reader.into_decoder().map_err(failed)?;
        let (width, height) = decoder.dimensions();
        if width.max(height) > MAX_SIDE || u64::from(width) * u64::from(height) > MAX_PIXELS {
            let millions = MAX_PIXELS / 1_000_000;
            let problem = msg!(
                "picture-too-large",
                name = name,
                side = MAX_SIDE,
                millions = millions
            );
            return Err(problem.into());
        }
        let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
        let is_plain_jpeg = format == ImageFormat::Jpeg
            && orientation == Orientation::NoTransforms
            && decoder.color_type() == ColorType::Rgb8
            && jpeg_components(bytes) == Some(3);
        let mut image = DynamicImage::from_decoder(decoder).map_err(failed)?;
        image.apply_orientation(orientation);
        let image = image.into_rgba8();
        let mut pixels = Pixmap::new(image.width() as u16, image.height() as u16);
        for (to, from) in pixels.data_mut().iter_mut().zip(image.pixels()) {
            let [r, g, b, a] = from.0;
            let [r, g, b] = [r, g, b].map(|c| ((u16::from(c) * u16::from(a) + 127) / 255) as u8);
            *to = PremulRgba8 { r, g, b, a };
        }
        pixels.recompute_may_have_transparency();
        Ok(Picture {
            pixels: Arc::new(pixels),
            jpeg: is_plain_jpeg.then(|| bytes.into()),
        })
    }

    /// With premultiplied alpha.
    pub fn pixels(&self) -> &Arc<Pixmap> {
        &self.pixels
    }

    /// Four bytes a pixel, with the colours as they were before the alpha was applied.
    pub fn straight_rgba(&self) -> Vec<u8> {
        let straight = |&PremulRgba8 { r, g, b, a }| {
            let [r, g, b] = [r, g, b].map(|c| (u16::from(c) * 255 / u16::from(a.max(1))) as u8);
            [r, g, b, a]
        };
        self.pixels.data().iter().flat_map(straight).collect()
    }

    /// The same for all clones, for as long as one lives.
    pub fn identity(&self) -> usize {
        Arc::as_ptr(&self.pixels) as usize
    }

    pub fn jpeg(&self) -> Option<&[u8]> {
        self.jpeg.as_deref()
    }

    /// Its size in pixels, from the origin.
    pub fn frame(&self) -> Rect {
        let (width, height) = (self.pixels.width(), self.pixels.height());
        Rect::new(0.0, 0.0, width.into(), height.into())
    }

    /// As large as `room` allows, and centred in it.
    pub fn fitted(&self, room: Rect) -> Item {
        Item::Image(self.clone(), fit(self.frame(), room))
    }
}

/// The decoder calls a CMYK file RGB, so the frame header is asked.
fn jpeg_components(bytes: &[u8]) -> Option<u8> {
    let mut rest = bytes.get(2..)?;
    loop {
        let [0xff, marker, high, low, ..] = *rest else {
            return None;
        };
        if (0xc0..=0xc2).contains(&marker) {
            return rest.get(9).copied();
        }
        rest = rest.get(2 + usize::from(u16::from_be_bytes([high, low]))..)?;
    }
}
