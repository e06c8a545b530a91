//! Scenes as pixels, PNG, JPEG, SVG and PDF. The same scene always gives the same bytes.

mod jpeg;
mod number;
// A browser's page leaves PDFs to its worker. Merely naming printpdf would bring in all of it,
// since it has an interface of its own for JavaScript.
#[cfg(not(browser_page))]
mod pdf;
mod png;
mod raster;
mod sight;
mod sprites;
mod subset;
mod svg;
#[cfg(test)]
mod tests;

pub use jpeg::Photo;
#[cfg(not(browser_page))]
pub use pdf::pdf;
pub use png::{PixelGrid, png, transparent_png};
pub use raster::{Raster, rasterise};
pub use svg::{svg, svg_in_strips};
