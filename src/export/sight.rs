//! What a vector file needs of the items at hand: which part of them, and how exactly.

use kurbo::{Line, ParamCurveNearest, PathEl};

use crate::geom::{Affine, BezPath, Point, Rect};
use crate::scene::Path;

/// Straight lines are what gets measured, so their ends are kept to this many millimetres.
const LINE_STEP: f64 = 0.02;
/// Curves are most of a map's bytes, and a dot at 450 dpi is fine enough for them.
const CURVE_STEP: f64 = 0.056;

#[derive(Clone, Copy)]
pub struct Sight {
    /// What lies outside is left out.
    pub window: Rect,
    /// Millimetres to a unit.
    scale: f64,
}

impl Sight {
    pub fn of_page(window: Rect) -> Sight {
        Sight { window, scale: 1.0 }
    }

    /// A symbol may be placed at any size, so it is kept as if it were 60 mm across.
    pub fn of_symbol(bounds: Rect) -> Sight {
        Sight {
            window: bounds,
            scale: 60.0 / bounds.size().max_side(),
        }
    }

    /// For the items inside a group.
    pub fn through(self, transform: Affine) -> Sight {
        Sight {
            window: transform.inverse().transform_rect_bbox(self.window),
            scale: self.scale * transform.determinant().abs().sqrt(),
        }
    }

    /// The decimals of a coordinate.
    pub fn digits(self) -> u32 {
        self.digits_for(LINE_STEP)
    }

    fn digits_for(self, step: f64) -> u32 {
        ((self.scale / step).log10().ceil() as u32).clamp(1, 7)
    }

    /// An outline that looks the same inside the window, and the decimals that it needs.
    ///
    /// A run of segments that all lie beyond one side of the window becomes one line, which
    /// leaves the winding inside as it was; and a curve that hardly bends becomes a line.
    pub fn pruned(self, path: &Path) -> (BezPath, u32) {
        let is_curve = |element| matches!(element, PathEl::CurveTo(..) | PathEl::QuadTo(..));
        let curved = path.outline.iter().any(is_curve);
        let digits = self.digits_for(if curved { CURVE_STEP } else { LINE_STEP });
        let stroke = path.stroke.as_ref();
        if stroke.is_some_and(|stroke| !stroke.dashes.is_empty()) {
            return (path.outline.clone(), digits);
        }
        let window = self
            .window
            .inset(stroke.map_or(0.0, |stroke| stroke.reach()) + 0.5 / self.scale);
        let beyond = |point: &Point| {
            let sides = [
                point.x < window.x0,
                point.x > window.x1,
                point.y < window.y0,
                point.y > window.y1,
            ];
            sides
                .into_iter()
                .fold(0u8, |bits, side| bits << 1 | u8::from(side))
        };
        let flatness = (CURVE_STEP / 4.0 / self.scale).powi(2);
        let mut kept = Vec::new();
        for part in path.outline.subpaths() {
            // The sides beyond which lie all of the part so far, and all of the last line kept.
            let (first, mut whole, mut run) = (kept.len(), u8::MAX, 0);
            let mut pen = Point::ZERO;
            for &element in part {
                let (bends, to) = match element {
                    PathEl::LineTo(to) => ([to; 2], to),
                    PathEl::QuadTo(a, to) => ([a; 2], to),
                    PathEl::CurveTo(a, b, to) => ([a, b], to),
                    PathEl::MoveTo(_) | PathEl::ClosePath => {
                        pen = part[0].end_point().unwrap_or(pen);
                        (whole, run) = (whole & beyond(&pen), 0);
                        kept.push(element);
                        continue;
                    }
                };
                let sides = bends
                    .iter()
                    .chain([&pen, &to])
                    .fold(u8::MAX, |all, p| all & beyond(p));
                whole &= sides;
                run &= sides;
                if run == 0 {
                    run = sides;
                } else {
                    kept.pop();
                }
                let chord = Line::new(pen, to);
                let is_flat = || {
                    bends
                        .iter()
                        .all(|bend| chord.nearest(*bend, 0.0).distance_sq < flatness)
                };
                kept.push(if sides != 0 || is_flat() {
                    PathEl::LineTo(to)
                } else {
                    element
                });
                pen = to;
            }
            if whole != 0 {
                kept.truncate(first);
            }
        }
        (BezPath::from_vec(kept), digits)
    }
}
