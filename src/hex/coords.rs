//! Axial positions and the six directions.

use std::ops::{Add, Neg, Sub};

use serde::{Deserialize, Serialize};

use super::Storey;

/// An axial position on a storey. Unlike `hexx::Hex` it is ordered, so that lists of hexes are
/// stable. Steps, sums and motions stay on the storey; distances are measured on the flat.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct Hex {
    pub q: i32,
    pub r: i32,
    #[serde(default, skip_serializing_if = "Storey::is_ground")]
    pub storey: Storey,
}

impl Hex {
    /// On the ground.
    pub const fn new(q: i32, r: i32) -> Hex {
        let storey = Storey::GROUND;
        Hex { q, r, storey }
    }

    /// The hex above or below it.
    #[must_use]
    pub fn on(self, storey: Storey) -> Hex {
        Hex { storey, ..self }
    }

    #[must_use]
    pub fn ground(self) -> Hex {
        self.on(Storey::GROUND)
    }

    pub fn is_on_ground(self) -> bool {
        self.storey.is_ground()
    }

    pub fn step(self, dir: Dir) -> Hex {
        self + hexx::Hex::NEIGHBORS_COORDS[dir.index()].into()
    }

    /// In the order of [`Dir::ALL`].
    pub fn neighbours(self) -> [Hex; 6] {
        Dir::ALL.map(|dir| self.step(dir))
    }

    pub fn sides(self) -> [(Hex, Dir); 6] {
        Dir::ALL.map(|dir| (self, dir))
    }

    pub fn distance(self, other: Hex) -> u32 {
        hexx::Hex::from(self).unsigned_distance_to(other.into())
    }

    /// Twice the dot product of two offsets on paper, in hexes: a whole number, so that turning
    /// changes nothing.
    pub fn dot(self, other: Hex) -> i32 {
        2 * (self.q * other.q + self.r * other.r) + self.q * other.r + self.r * other.q
    }

    /// The direction of a neighbour; `None` for any other hex.
    pub fn dir_to(self, neighbour: Hex) -> Option<Dir> {
        Dir::ALL
            .into_iter()
            .find(|&dir| self.step(dir) == neighbour)
    }

    /// Every hex within `radius`, itself included.
    pub fn within(self, radius: u32) -> impl Iterator<Item = Hex> {
        let hexes = hexx::Hex::from(self).range(radius);
        hexes.map(move |hex| Hex::from(hex).on(self.storey))
    }

    /// An unbroken chain to `end`, both included. For drawing, not for sight: ties are arbitrary.
    pub fn line_to(self, end: Hex) -> impl Iterator<Item = Hex> {
        let hexes = hexx::Hex::from(self).line_to(end.into());
        hexes.map(move |hex| Hex::from(hex).on(self.storey))
    }
}

impl From<hexx::Hex> for Hex {
    fn from(hex: hexx::Hex) -> Hex {
        Hex::new(hex.x, hex.y)
    }
}

impl From<Hex> for hexx::Hex {
    fn from(hex: Hex) -> hexx::Hex {
        hexx::Hex::new(hex.q, hex.r)
    }
}

impl Add for Hex {
    type Output = Hex;
    fn add(self, other: Hex) -> Hex {
        Hex::new(self.q + other.q, self.r + other.r).on(self.storey)
    }
}

impl Sub for Hex {
    type Output = Hex;
    fn sub(self, other: Hex) -> Hex {
        self + -other
    }
}

impl Neg for Hex {
    type Output = Hex;
    fn neg(self) -> Hex {
        Hex::new(-self.q, -self.r)
    }
}

/// One of the six hexsides, clockwise on paper: from SE on a flat grid, from E on a pointy one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Dir(u8);

impl Dir {
    pub const ALL: [Dir; 6] = [Dir(0), Dir(1), Dir(2), Dir(3), Dir(4), Dir(5)];

    pub fn index(self) -> usize {
        self.0.into()
    }

    /// Turned clockwise by `sixths` of a turn, or the other way if negative.
    pub fn turned(self, sixths: i32) -> Dir {
        Dir((i32::from(self.0) + sixths).rem_euclid(6) as u8)
    }

    pub fn opposite(self) -> Dir {
        self.turned(3)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct DirSet(u8);

impl DirSet {
    pub fn contains(self, dir: Dir) -> bool {
        self.0 & (1 << dir.0) != 0
    }

    #[must_use]
    pub fn with(self, dir: Dir) -> DirSet {
        DirSet(self.0 | (1 << dir.0))
    }

    #[must_use]
    pub fn without(self, dir: Dir) -> DirSet {
        DirSet(self.0 & !(1 << dir.0))
    }

    pub fn iter(self) -> impl Iterator<Item = Dir> {
        Dir::ALL.into_iter().filter(move |&dir| self.contains(dir))
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The directions that pass `test`.
    pub fn such_that(mut test: impl FnMut(Dir) -> bool) -> DirSet {
        Dir::ALL.into_iter().filter(|&dir| test(dir)).collect()
    }
}

impl FromIterator<Dir> for DirSet {
    fn from_iter<I: IntoIterator<Item = Dir>>(dirs: I) -> DirSet {
        dirs.into_iter().fold(DirSet::default(), DirSet::with)
    }
}
