//! Scenes as pixels, PNG, SVG and PDF. The same scene always gives the same bytes.

mod png;
mod raster;
#[cfg(test)]
mod tests;

pub use png::{PixelGrid, png};
pub use raster::{Raster, rasterise};
