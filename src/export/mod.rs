//! Scenes as pixels, PNG, SVG and PDF. The same scene always gives the same bytes.

mod number;
mod pdf;
mod png;
mod raster;
mod sight;
mod sprites;
mod subset;
mod svg;
#[cfg(test)]
mod tests;

pub use pdf::pdf;
pub use png::{PixelGrid, png};
pub use raster::{Raster, rasterise};
pub use svg::{svg, svg_in_strips};
