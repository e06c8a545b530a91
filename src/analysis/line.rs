//! The hexes that a straight line between two centres passes through, in whole numbers.

use crate::hex::{Dir, Hex};

/// Where a line runs exactly along a hexside or through a corner, it is taken to pass a hair to
/// one side. Sight tries both.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TieBreak {
    Left,
    Right,
}

#[derive(Clone, Copy, Debug)]
pub struct HexLine {
    pub from: Hex,
    pub to: Hex,
    /// For each direction, how far a step that way moves off the line.
    drift: [i64; 6],
}

/// From one hex of the line into the next.
#[derive(Clone, Copy, Debug)]
pub struct HexsideCrossing {
    pub out_of: Hex,
    pub dir: Dir,
    pub into: Hex,
}

impl TieBreak {
    pub const BOTH: [TieBreak; 2] = [TieBreak::Left, TieBreak::Right];
}

impl HexsideCrossing {
    fn leaving(out_of: Hex, dir: Dir) -> HexsideCrossing {
        let into = out_of.step(dir);
        HexsideCrossing { out_of, dir, into }
    }
}

/// How far `step` moves off a line that runs `along`.
fn cross(along: Hex, step: Hex) -> i64 {
    i64::from(along.q * step.r - along.r * step.q)
}

impl HexLine {
    pub fn new(from: Hex, to: Hex) -> HexLine {
        let drift = (Hex::default().neighbours()).map(|step| cross(to - from, step));
        HexLine { from, to, drift }
    }

    pub fn crossings(self, tie: TieBreak) -> impl Iterator<Item = HexsideCrossing> {
        let leave = move |hex| (hex != self.to).then(|| self.exit(hex, tie)).flatten();
        std::iter::successors(leave(self.from), move |last| leave(last.into))
    }

    /// Into `hex` and out of it, if the line passes through. It must be nearer than the far end.
    pub fn crossings_of(self, hex: Hex, tie: TieBreak) -> impl Iterator<Item = HexsideCrossing> {
        let entry = self.side(hex, tie, true).filter(|_| hex != self.from);
        let entry = entry.map(|side| HexsideCrossing::leaving(hex.step(side), side.opposite()));
        entry.into_iter().chain(self.exit(hex, tie))
    }

    fn exit(self, hex: Hex, tie: TieBreak) -> Option<HexsideCrossing> {
        Some(HexsideCrossing::leaving(hex, self.side(hex, tie, false)?))
    }

    /// The hexside whose corners lie on either hand of the line, as it goes in or as it comes out.
    fn side(self, hex: Hex, tie: TieBreak, going_in: bool) -> Option<Dir> {
        let offset =
            3 * cross(self.to - self.from, hex - self.from) + i64::from(tie == TieBreak::Left);
        // A corner lies a third of the way along the sum of the two directions beside it.
        let is_right =
            |corner: usize| offset + self.drift[corner % 6] + self.drift[(corner + 1) % 6] > 0;
        let straddles = |side: usize| is_right(side + 5) == going_in && is_right(side) != going_in;
        Dir::ALL.into_iter().find(|side| straddles(side.index()))
    }

    /// How far along the line a hex lies, as a part and a whole.
    pub fn share(self, hex: Hex) -> (i64, i64) {
        let along = self.to - self.from;
        let whole = along.dot(along);
        let part = (hex - self.from).dot(along).clamp(0, whole);
        (part.into(), whole.into())
    }
}
