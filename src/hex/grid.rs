//! Where hexes lie on paper.

use std::borrow::Borrow;
use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::{Dir, DirSet, Doubled, Frame, Hex};
use crate::geom::{Mm, Point, Rect, Vec2};
use crate::lang::{Result, msg};

const SQRT_3: f64 = 1.732_050_807_568_877_2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Orientation {
    Flat,
    Pointy,
}

impl Orientation {
    /// Compass names in the order of [`Dir::ALL`].
    pub fn dir_names(self) -> [&'static str; 6] {
        match self {
            Orientation::Flat => ["SE", "S", "SW", "NW", "N", "NE"],
            Orientation::Pointy => ["E", "SE", "SW", "W", "NW", "NE"],
        }
    }

    pub fn dir_name(self, dir: Dir) -> &'static str {
        self.dir_names()[dir.index()]
    }

    /// Reads a compass name in either case; the French O (ouest) stands for W.
    pub fn dir_named(self, name: &str) -> Result<Dir> {
        let wanted = name.trim().to_ascii_uppercase().replace('O', "W");
        let found = Dir::ALL
            .into_iter()
            .find(|&dir| self.dir_name(dir) == wanted);
        let known = || self.dir_names().join(", ");
        found.ok_or_else(|| msg!("unknown-direction", name, known = known()).into())
    }

    pub fn doubled(self, hex: Hex) -> Doubled {
        match self {
            Orientation::Flat => Doubled::new(hex.q, 2 * hex.r + hex.q),
            Orientation::Pointy => Doubled::new(2 * hex.q + hex.r, hex.r),
        }
    }

    /// A key that sorts hexes from the top down, each line from the left.
    pub fn reading_order(self, hex: Hex) -> (i32, i32) {
        let at = self.doubled(hex);
        (at.y, at.x)
    }

    /// With hexes one unit across, for where only shapes and angles matter.
    pub fn unit_grid(self) -> Grid {
        Grid {
            orientation: self,
            across: Mm(1.0),
        }
    }

    /// The hex centred at `at`; every other doubled position is the middle of a hexside.
    pub fn hex(self, at: Doubled) -> Option<Hex> {
        ((at.x + at.y) % 2 == 0).then(|| match self {
            Orientation::Flat => Hex::new(at.x, (at.y - at.x) / 2),
            Orientation::Pointy => Hex::new((at.x - at.y) / 2, at.y),
        })
    }
}

/// Hexes of one size, with the centre of hex (0, 0) at the origin.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Grid {
    pub orientation: Orientation,
    /// Across flats, which is also from one centre to the next.
    pub across: Mm,
}

impl Grid {
    /// From the centre to a corner, which is also the length of a side.
    pub fn radius(self) -> Mm {
        Mm(self.across.0 / SQRT_3)
    }

    /// The size of one doubled step in x and in y.
    pub fn pitch(self) -> Vec2 {
        let (long, short) = (self.across.0 * SQRT_3 / 2.0, self.across.0 / 2.0);
        match self.orientation {
            Orientation::Flat => Vec2::new(long, short),
            Orientation::Pointy => Vec2::new(short, long),
        }
    }

    pub fn point(self, at: Doubled) -> Point {
        let pitch = self.pitch();
        Point::new(f64::from(at.x) * pitch.x, f64::from(at.y) * pitch.y)
    }

    pub fn centre(self, hex: Hex) -> Point {
        self.point(self.orientation.doubled(hex))
    }

    /// The mean of their centres.
    pub fn middle(self, hexes: impl IntoIterator<Item = impl Borrow<Hex>>) -> Point {
        let hexes = hexes.into_iter().map(|hex| *hex.borrow());
        let centres = Vec::from_iter(hexes.map(|hex| self.centre(hex).to_vec2()));
        (centres.iter().copied().sum::<Vec2>() / centres.len().max(1) as f64).to_point()
    }

    /// From a centre to that of its neighbour.
    pub fn toward(self, dir: Dir) -> Vec2 {
        self.centre(Hex::default().step(dir)).to_vec2()
    }

    /// The corner between the hexsides `dir` and `dir.turned(1)`.
    pub fn corner(self, hex: Hex, dir: Dir) -> Point {
        self.centre(hex) + (self.toward(dir) + self.toward(dir.turned(1))) / 3.0
    }

    /// Clockwise.
    pub fn corners(self, hex: Hex) -> [Point; 6] {
        Dir::ALL.map(|dir| self.corner(hex, dir))
    }

    /// The two ends of each side of `hex` that leads out of `inside`.
    pub fn rim(self, hex: Hex, inside: &BTreeSet<Hex>) -> impl Iterator<Item = [Point; 2]> {
        let outer = DirSet::such_that(|dir| !inside.contains(&hex.step(dir)));
        outer
            .iter()
            .map(move |dir| [dir.turned(-1), dir].map(|end| self.corner(hex, end)))
    }

    /// The direction nearest to `vector`.
    pub fn dir_along(self, vector: Vec2) -> Dir {
        let agreement = |dir: &Dir| self.toward(*dir).dot(vector);
        Dir::ALL
            .into_iter()
            .max_by(|a, b| agreement(a).total_cmp(&agreement(b)))
            .unwrap_or_default()
    }

    pub fn hex_at(self, point: Point) -> Hex {
        let (x, y) = self.steps(point);
        let (q, r) = match self.orientation {
            Orientation::Flat => (x, (y - x) / 2.0),
            Orientation::Pointy => ((x - y) / 2.0, y),
        };
        hexx::Hex::round([q as f32, r as f32]).into()
    }

    /// A frame of every hex that touches `area`, and a few beside them.
    pub fn frame_over(self, area: Rect) -> Frame {
        let (left, top) = self.steps(area.origin());
        let (right, bottom) = self.steps(Point::new(area.x1, area.y1));
        Frame {
            orientation: self.orientation,
            min: Doubled::new(left.floor() as i32 - 1, top.floor() as i32 - 1),
            max: Doubled::new(right.ceil() as i32 + 1, bottom.ceil() as i32 + 1),
        }
    }

    /// Clamped, so that a point far off any map cannot overflow the arithmetic on hexes.
    fn steps(self, point: Point) -> (f64, f64) {
        let pitch = self.pitch();
        let clamp = |steps: f64| steps.clamp(-1e6, 1e6);
        (clamp(point.x / pitch.x), clamp(point.y / pitch.y))
    }
}
