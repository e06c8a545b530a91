//! The hexes that a straight line between two centres passes through, in whole numbers.

use crate::hex::{Dir, Hex};

/// Where a line runs exactly along a hexside or through a corner, it is taken to pass a hair to
/// one side. Sight tries both.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lean {
    Left,
    Right,
}

#[derive(Clone, Copy, Debug)]
pub struct Line {
    pub from: Hex,
    pub to: Hex,
    /// For each direction, how far a step that way moves off the line.
    drift: [i64; 6],
}

/// From one hex of the line into the next.
#[derive(Clone, Copy, Debug)]
pub struct Crossing {
    pub out_of: Hex,
    pub dir: Dir,
    pub into: Hex,
}

impl Lean {
    pub const BOTH: [Lean; 2] = [Lean::Left, Lean::Right];
}

impl Line {
    pub fn new(from: Hex, to: Hex) -> Line {
        let along = to - from;
        let cross = |step: Hex| i64::from(along.q * step.r - along.r * step.q);
        let drift = Hex::default().neighbours().map(cross);
        Line { from, to, drift }
    }

    pub fn crossings(self, lean: Lean) -> impl Iterator<Item = Crossing> {
        let (mut hex, mut offset) = (self.from, 0);
        let tie = i64::from(lean == Lean::Left);
        std::iter::from_fn(move || {
            if hex == self.to {
                return None;
            }
            // A corner lies a third of the way along the sum of the two directions beside it.
            let is_right = |corner: usize| {
                3 * offset + self.drift[corner % 6] + self.drift[(corner + 1) % 6] + tie > 0
            };
            let side = (0..6).find(|&side| !is_right(side + 5) && is_right(side))?;
            let (out_of, dir) = (hex, Dir::ALL[side]);
            (hex, offset) = (hex.step(dir), offset + self.drift[side]);
            Some(Crossing {
                out_of,
                dir,
                into: hex,
            })
        })
    }

    /// How far along the line a hex lies, as a part and a whole.
    pub fn share(self, hex: Hex) -> (i64, i64) {
        let along = self.to - self.from;
        let whole = along.dot(along);
        let part = (hex - self.from).dot(along).clamp(0, whole);
        (part.into(), whole.into())
    }
}
