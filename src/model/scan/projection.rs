//! How a board lies in a picture of it, worked out from a few points.

use crate::geom::{Affine, Point, Rect, Vec2, corners};
use crate::scene::fit;

/// Less perspective than this, in hexes, is only the error of the clicks.
const LEAST_PERSPECTIVE: f64 = 0.06;
/// How many pixels a hex may be across. Pins that say otherwise are wrong.
const HEX_PIXELS: std::ops::RangeInclusive<f64> = 1.0..=20_000.0;

/// A transform that keeps straight lines straight, as a camera does: a 3 × 3 matrix, row by row.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Projection([f64; 9]);

/// A point of the board and the same point of the picture.
type Pair = (Point, Point);

impl Projection {
    /// The freest fit that the pairs can bear: one shifts, two turn and scale, three stretch and
    /// four take out perspective. With none, the picture is fitted to the paper.
    pub fn through(pairs: &[Pair], paper: Rect, picture: Rect) -> Projection {
        let mut fitted = fit(picture, paper).inverse();
        if let Some(&(from, to)) = pairs.first() {
            fitted = fitted.then_translate(to - fitted * from);
        }
        let plausible = |affine: &Affine| {
            let [a, b, c, d, ..] = affine.as_coeffs();
            let scale = affine.determinant().sqrt();
            HEX_PIXELS.contains(&scale) && a.hypot(b).max(c.hypot(d)) < 2.0 * scale
        };
        let flat = (stretched(pairs, paper).filter(plausible))
            .or_else(|| turned(pairs, paper).filter(plausible))
            .unwrap_or(fitted);
        let is_worth_it = |seen: &Projection| {
            let strays = |&(from, _): &Pair| flat.inverse() * seen.apply(from) - from;
            let most = pairs.iter().map(strays).map(Vec2::length);
            let most = most.fold(0.0, f64::max);
            let nearness = corners(paper).map(|at| seen.weight(at) / seen.weight(paper.center()));
            most > LEAST_PERSPECTIVE && nearness.iter().all(|near| (0.5..2.0).contains(near))
        };
        let seen = in_perspective(pairs, paper, flat).filter(is_worth_it);
        seen.unwrap_or(flat.into())
    }

    pub fn apply(&self, point: Point) -> Point {
        let [a, b, c, d, e, f, ..] = self.0;
        let (x, y) = (a * point.x + b * point.y + c, d * point.x + e * point.y + f);
        Point::new(x / self.weight(point), y / self.weight(point))
    }

    /// `None` when it has perspective.
    pub fn as_affine(&self) -> Option<Affine> {
        let [a, b, c, d, e, f, g, h, i] = self.0;
        ([g, h, i] == [0.0, 0.0, 1.0]).then(|| Affine::new([a, d, b, e, c, f]))
    }

    fn weight(&self, point: Point) -> f64 {
        self.0[6] * point.x + self.0[7] * point.y + self.0[8]
    }

    fn after(self, first: Projection) -> Projection {
        Projection(std::array::from_fn(|index| {
            let (row, column) = (index / 3, index % 3);
            let terms = (0..3).map(|k| self.0[3 * row + k] * first.0[3 * k + column]);
            terms.sum()
        }))
    }
}

impl From<Affine> for Projection {
    fn from(affine: Affine) -> Projection {
        let [a, b, c, d, e, f] = affine.as_coeffs();
        Projection([a, c, e, b, d, f, 0.0, 0.0, 1.0])
    }
}

/// Brings the paper to about a unit square, so that one threshold tells pins that are in line.
fn shrink(paper: Rect) -> Affine {
    Affine::translate(-paper.center().to_vec2()).then_scale(1.0 / paper.size().max_side())
}

fn turned(pairs: &[Pair], paper: Rect) -> Option<Affine> {
    let [a, b, e, f] = least_squares(
        pairs.iter().flat_map(|&(from, to)| {
            let Point { x, y } = shrink(paper) * from;
            [([x, -y, 1.0, 0.0], to.x), ([y, x, 0.0, 1.0], to.y)]
        }),
        1e-8,
    )?;
    Some(Affine::new([a, b, -b, a, e, f]) * shrink(paper))
}

fn stretched(pairs: &[Pair], paper: Rect) -> Option<Affine> {
    let solve = |coordinate: fn(Point) -> f64| {
        let equations = pairs.iter().map(|&(from, to)| {
            let Point { x, y } = shrink(paper) * from;
            ([x, y, 1.0], coordinate(to))
        });
        least_squares(equations, 1e-3)
    };
    let ([a, c, e], [b, d, f]) = (solve(|to| to.x)?, solve(|to| to.y)?);
    Some(Affine::new([a, b, c, d, e, f]) * shrink(paper))
}

/// Solved as a small correction to `flat`.
fn in_perspective(pairs: &[Pair], paper: Rect, flat: Affine) -> Option<Projection> {
    let to_pixels = flat * shrink(paper).inverse();
    let equations = pairs.iter().flat_map(|&(from, to)| {
        let Point { x, y } = shrink(paper) * from;
        let Point { x: u, y: v } = to_pixels.inverse() * to;
        [
            ([x, y, 1.0, 0.0, 0.0, 0.0, -u * x, -u * y], u),
            ([0.0, 0.0, 0.0, x, y, 1.0, -v * x, -v * y], v),
        ]
    });
    let [a, b, c, d, e, f, g, h] = least_squares(equations, 1e-4)?;
    let correction = Projection([a, b, c, d, e, f, g, h, 1.0]);
    Some(Projection::from(to_pixels).after(correction.after(shrink(paper).into())))
}

/// The unknowns that best meet the equations; `None` if a pivot is below `least`, which means
/// that they leave one of them loose.
fn least_squares<const N: usize>(
    equations: impl Iterator<Item = ([f64; N], f64)>,
    least: f64,
) -> Option<[f64; N]> {
    let mut normal = [([0.0; N], 0.0); N];
    let add = |sum: &mut ([f64; N], f64), (row, value): ([f64; N], f64), times: f64| {
        sum.0 = std::array::from_fn(|k| sum.0[k] + times * row[k]);
        sum.1 += times * value;
    };
    for equation in equations {
        for (sum, times) in normal.iter_mut().zip(equation.0) {
            add(sum, equation, times);
        }
    }
    for k in 0..N {
        let pivot = Some(normal[k]).filter(|pivot| pivot.0[k] > least)?;
        for (_, other) in normal.iter_mut().enumerate().filter(|(row, _)| *row != k) {
            let times = -other.0[k] / pivot.0[k];
            add(other, pivot, times);
        }
    }
    Some(std::array::from_fn(|k| normal[k].1 / normal[k].0[k]))
}
