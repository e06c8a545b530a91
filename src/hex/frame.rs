//! Rectangles of hexes, and the labels that they give them.

use super::{Hex, Motion, Orientation, Storey};

/// A position in columns and half rows (flat) or half columns and rows (pointy), so that odd and
/// even rows need no separate arithmetic.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Doubled {
    pub x: i32,
    pub y: i32,
}

impl Doubled {
    pub const fn new(x: i32, y: i32) -> Doubled {
        Doubled { x, y }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Edge {
    Top,
    Right,
    Bottom,
    Left,
}

impl Edge {
    pub const ALL: [Edge; 4] = [Edge::Top, Edge::Right, Edge::Bottom, Edge::Left];

    pub fn opposite(self) -> Edge {
        Edge::ALL[(self as usize + 2) % 4]
    }

    /// One doubled step out through this edge.
    pub fn outward(self) -> Doubled {
        match self {
            Edge::Top => Doubled::new(0, -1),
            Edge::Right => Doubled::new(1, 0),
            Edge::Bottom => Doubled::new(0, 1),
            Edge::Left => Doubled::new(-1, 0),
        }
    }
}

/// The hexes whose centres lie in a rectangle, its border included.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Frame {
    pub orientation: Orientation,
    pub min: Doubled,
    pub max: Doubled,
}

impl Frame {
    /// `columns` by `rows` with a hex in each corner where the count allows, so that the shifted
    /// columns (flat) or rows (pointy) are one hex shorter.
    pub fn of(orientation: Orientation, columns: u16, rows: u16) -> Frame {
        let (x, y) = (i32::from(columns) - 1, i32::from(rows) - 1);
        let (across, down) = match orientation {
            Orientation::Flat => (x, 2 * y),
            Orientation::Pointy => (2 * x, y),
        };
        Frame::spanning(orientation, Doubled::default(), across, down)
    }

    /// From `min`, so many doubled steps across and down.
    pub fn spanning(orientation: Orientation, min: Doubled, across: i32, down: i32) -> Frame {
        Frame {
            orientation,
            min,
            max: Doubled::new(min.x + across, min.y + down),
        }
    }

    /// How many column letters and row numbers its labels use.
    pub fn columns_and_rows(self) -> (i32, i32) {
        let (column, row) = self.column_and_row(self.max);
        (column + 1, row + 1)
    }

    /// On whichever storey.
    pub fn contains(self, hex: Hex) -> bool {
        self.covers(self.orientation.doubled(hex))
    }

    pub fn covers(self, at: Doubled) -> bool {
        (self.min.x..=self.max.x).contains(&at.x) && (self.min.y..=self.max.y).contains(&at.y)
    }

    /// From the top line down, each from the left.
    pub fn hexes(self) -> impl Iterator<Item = Hex> {
        (self.min.y..=self.max.y).flat_map(move |y| self.line(y))
    }

    /// The hexes whose doubled y is `y`, from the left.
    pub fn line(self, y: i32) -> impl Iterator<Item = Hex> {
        (self.min.x..=self.max.x).filter_map(move |x| self.orientation.hex(Doubled::new(x, y)))
    }

    /// The part of the frame that lies on one of its edges.
    pub fn edge(mut self, edge: Edge) -> Frame {
        match edge {
            Edge::Top => self.max.y = self.min.y,
            Edge::Right => self.min.x = self.max.x,
            Edge::Bottom => self.min.y = self.max.y,
            Edge::Left => self.max.x = self.min.x,
        }
        self
    }

    /// The hexes whose centres lie on its edges; a corner comes twice.
    pub fn border(self) -> impl Iterator<Item = Hex> {
        (Edge::ALL.into_iter()).flat_map(move |edge| self.edge(edge).hexes())
    }

    /// A part of the frame that has all its hexes within `range` of `hex`, and some more.
    pub fn around(self, hex: Hex, range: u32) -> Frame {
        let at = self.orientation.doubled(hex);
        let reach = 2 * range.min(u16::MAX.into()) as i32;
        self.intersection(Frame {
            min: Doubled::new(at.x - reach, at.y - reach),
            max: Doubled::new(at.x + reach, at.y + reach),
            ..self
        })
    }

    pub fn union(self, other: Frame) -> Frame {
        self.with_corners(other, i32::min, i32::max)
    }

    /// Has no hexes when the two do not meet.
    pub fn intersection(self, other: Frame) -> Frame {
        self.with_corners(other, i32::max, i32::min)
    }

    fn with_corners(
        self,
        other: Frame,
        low: fn(i32, i32) -> i32,
        high: fn(i32, i32) -> i32,
    ) -> Frame {
        Frame {
            orientation: self.orientation,
            min: Doubled::new(low(self.min.x, other.min.x), low(self.min.y, other.min.y)),
            max: Doubled::new(high(self.max.x, other.max.x), high(self.max.y, other.max.y)),
        }
    }

    /// Whether the two share more than a border.
    pub fn overlaps(self, other: Frame) -> bool {
        let common = self.intersection(other);
        common.min.x < common.max.x && common.min.y < common.max.y
    }

    /// Moved by a shift, with or without a half turn: the only motions that keep a rectangle.
    pub fn moved(self, motion: Motion) -> Frame {
        let shift = self.orientation.doubled(motion.shift);
        let (min, max, sign) = match motion.sixths.rem_euclid(6) {
            3 => (self.max, self.min, -1),
            _ => (self.min, self.max, 1),
        };
        let moved = |at: Doubled| Doubled::new(sign * at.x + shift.x, sign * at.y + shift.y);
        Frame {
            orientation: self.orientation,
            min: moved(min),
            max: moved(max),
        }
    }

    fn column_and_row(self, at: Doubled) -> (i32, i32) {
        let (x, y) = (at.x - self.min.x, at.y - self.min.y);
        match self.orientation {
            Orientation::Flat => (x, y.div_euclid(2)),
            Orientation::Pointy => (x.div_euclid(2), y),
        }
    }

    /// Such as `L9`, with `AA` after `Z`, or `L9+1` upstairs. Above or left of the frame it is the
    /// axial `q,r`.
    pub fn label(self, hex: Hex) -> String {
        let (column, row) = self.column_and_row(self.orientation.doubled(hex));
        let storey = hex.storey.suffix();
        if column < 0 || row < 0 {
            return format!("{},{}{storey}", hex.q, hex.r);
        }
        format!("{}{}{storey}", Frame::column_name(column), row + 1)
    }

    /// `A` for 0.
    pub fn column_name(mut column: i32) -> String {
        let mut name = String::new();
        while column >= 0 {
            name.insert(0, char::from(b'A' + (column % 26) as u8));
            column = column / 26 - 1;
        }
        name
    }

    /// Reads what [`Frame::label`] writes, in either case. The hex may lie outside the frame.
    pub fn hex_labelled(self, label: &str) -> Option<Hex> {
        let (label, storey) = Storey::split_off(label.trim())?;
        Some(self.ground_labelled(label)?.on(storey))
    }

    /// `L9-L10` as the labels of a rider's two hexes. The dash of a cellar's `L9-1` parts nothing.
    pub fn split_pair(labels: &str) -> (&str, Option<&str>) {
        let mut dashes = labels.match_indices('-').map(|(at, _)| at);
        match dashes.find(|at| !labels[at + 1..].starts_with(|c: char| c.is_ascii_digit())) {
            Some(at) => (&labels[..at], Some(&labels[at + 1..])),
            None => (labels, None),
        }
    }

    fn ground_labelled(self, label: &str) -> Option<Hex> {
        if let Some((q, r)) = label.split_once(',') {
            let axial = |number: &str| number.parse::<i16>().ok().map(i32::from);
            return Some(Hex::new(axial(q)?, axial(r)?));
        }
        let (letters, digits) = label.split_at(label.find(|c: char| !c.is_ascii_alphabetic())?);
        if !(1..=3).contains(&letters.len()) || !digits.bytes().all(|b| b.is_ascii_digit()) {
            return None;
        }
        let column = letters.bytes().fold(0, |column, letter| {
            column * 26 + i32::from(letter.to_ascii_uppercase() - b'A') + 1
        }) - 1;
        let row = i32::from(digits.parse::<u16>().ok()?.checked_sub(1)?);
        (0..2).find_map(|half| {
            let (x, y) = match self.orientation {
                Orientation::Flat => (column, 2 * row + half),
                Orientation::Pointy => (2 * column + half, row),
            };
            self.orientation
                .hex(Doubled::new(self.min.x + x, self.min.y + y))
        })
    }
}
