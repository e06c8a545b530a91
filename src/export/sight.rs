//! What a vector file needs of the items at hand: which part of them, and how exactly.

use crate::geom::{Affine, Rect};

#[derive(Clone, Copy)]
pub struct Sight {
    /// What lies outside is left out.
    pub window: Rect,
    /// The decimals of a coordinate.
    pub digits: u32,
    scale: f64,
}

impl Sight {
    /// Points are kept to a hundredth of a millimetre.
    pub fn of_page(window: Rect) -> Sight {
        Sight {
            window,
            digits: 2,
            scale: 1.0,
        }
    }

    /// A symbol may be placed at any size, so its points are kept to a share of its own.
    pub fn of_symbol(bounds: Rect) -> Sight {
        let steps_a_unit = 1000.0 / bounds.size().max_side();
        Sight {
            window: bounds,
            digits: (steps_a_unit.log10().ceil() as u32).clamp(1, 7),
            scale: steps_a_unit / 100.0,
        }
    }

    /// For the items inside a group, whose points stay within 0.015 mm of their place.
    pub fn through(self, transform: Affine) -> Sight {
        let scale = self.scale * transform.determinant().abs().sqrt();
        Sight {
            window: transform.inverse().transform_rect_bbox(self.window),
            digits: ((scale.log10() + 1.55).ceil() as u32).clamp(1, 7),
            scale,
        }
    }
}
