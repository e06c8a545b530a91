//! Line of sight. No source gives a whole rule; docs/analysis.md states this one.
//!
//! It is mutual, and the same on a turned or mirrored board.

use super::Field;
use super::line::{Crossing, Lean, Line};
use super::site::{Opening, OpeningKind, STOREY, Site};
use crate::hex::Hex;
use crate::rules::Cover;

#[derive(Clone, Debug, PartialEq)]
pub struct Sight {
    pub clear: bool,
    pub distance: u32,
    /// What the target would have, were he seen.
    pub cover: Cover,
    /// From the observer on. A building's wall counts as the hex indoors.
    pub blocked_by: Vec<Hex>,
}

/// A line from the eyes of one man to those of another.
struct Gaze<'a> {
    field: &'a Field,
    line: Line,
    eyes: [i64; 2],
}

impl Field {
    pub fn sees(&self, from: Hex, to: Hex) -> bool {
        Gaze::new(self, from, to)
            .is_some_and(|gaze| Lean::BOTH.iter().any(|&lean| gaze.is_clear(lean)))
    }

    pub fn sight(&self, from: Hex, to: Hex) -> Sight {
        let gaze = Gaze::new(self, from, to);
        let is_clear = |&lean: &Lean| gaze.as_ref().is_some_and(|gaze| gaze.is_clear(lean));
        let mut leans: Vec<Lean> = Lean::BOTH.into_iter().filter(is_clear).collect();
        let clear = !leans.is_empty();
        let mut blocked_by = Vec::new();
        if let Some(gaze) = gaze.as_ref().filter(|_| !clear) {
            leans = Lean::BOTH.to_vec();
            blocked_by.extend(leans.iter().flat_map(|&lean| gaze.obstacles(lean)));
            blocked_by.retain(|&hex| self.site(hex).is_some());
            blocked_by.sort_by_key(|&hex| (gaze.line.share(hex), hex));
            blocked_by.dedup();
        }
        let line = Line::new(from, to);
        let arrivals = leans.iter().filter_map(|&lean| line.crossings(lean).last());
        Sight {
            clear,
            distance: from.distance(to),
            cover: self.cover(from, to, &arrivals.collect::<Vec<_>>()),
            blocked_by,
        }
    }

    /// The same as [`Field::sees`], where only `suspects` could stop the line.
    pub(super) fn sees_past(
        &self,
        from: Hex,
        to: Hex,
        suspects: impl Iterator<Item = Hex> + Clone,
    ) -> bool {
        let is_clear = |gaze: &Gaze, lean| {
            let mut crossings =
                (suspects.clone()).flat_map(|hex| gaze.line.crossings_of(hex, lean));
            crossings.all(|crossing| gaze.obstacles_at(crossing).next().is_none())
        };
        Gaze::new(self, from, to)
            .is_some_and(|gaze| Lean::BOTH.iter().any(|&lean| is_clear(&gaze, lean)))
    }
}

impl<'a> Gaze<'a> {
    fn new(field: &'a Field, from: Hex, to: Hex) -> Option<Gaze<'a>> {
        let eyes = [field.site(from)?.eyes, field.site(to)?.eyes].map(i64::from);
        let line = Line::new(from, to);
        Some(Gaze { field, line, eyes })
    }

    fn is_clear(&self, lean: Lean) -> bool {
        self.obstacles(lean).next().is_none()
    }

    fn obstacles(&self, lean: Lean) -> impl Iterator<Item = Hex> {
        (self.line.crossings(lean)).flat_map(|crossing| self.obstacles_at(crossing))
    }

    fn obstacles_at(&self, crossing: Crossing) -> impl Iterator<Item = Hex> + use<> {
        let filled = crossing.into != self.line.to && self.is_filled(crossing.into);
        (self.wall(crossing).into_iter()).chain(filled.then_some(crossing.into))
    }

    /// A line that grazes something does not pass above it.
    fn passes_above(&self, hex: Hex, height: i16) -> bool {
        let ([near, far], height) = (self.eyes, i64::from(height));
        if height < near.min(far) {
            return true;
        }
        let (part, whole) = self.line.share(hex);
        height * whole < near * (whole - part) + far * part
    }

    /// Whether the ground of a hex, or what stands on it, rises to the line.
    fn is_filled(&self, hex: Hex) -> bool {
        let Some(site) = self.field.site(hex) else {
            return true;
        };
        let nearer_end = || self.line.from.distance(hex).min(self.line.to.distance(hex));
        !self.passes_above(hex, site.height(nearer_end))
    }

    /// The indoor hex whose wall stops the line at this hexside.
    fn wall(&self, crossing: Crossing) -> Option<Hex> {
        let Crossing { out_of, dir, into } = crossing;
        let near = self
            .field
            .site(out_of)
            .filter(|site| site.walls.contains(dir))?;
        let sides = [(out_of, near, dir, self.line.from)].into_iter();
        let far = self
            .field
            .site(into)
            .map(|far| (into, far, dir.opposite(), self.line.to));
        let mut sides = sides.chain(far);
        let opens = sides.clone().any(|(hex, site, side, end)| {
            site.opening_at(side)
                .is_some_and(|opening| opening.serves(end.distance(hex)))
        });
        let blocking = sides.find(|&(hex, site, ..)| !opens && self.is_under_roof(hex, site));
        blocking.map(|(hex, ..)| hex)
    }

    /// Nobody sees into or out of a room through its roof.
    fn is_under_roof(&self, hex: Hex, site: &Site) -> bool {
        let room = |hex| self.field.map().room(hex);
        site.roof.is_some_and(|roof| {
            !self.passes_above(hex, roof)
                || [self.line.from, self.line.to]
                    .map(room)
                    .contains(&room(hex))
        })
    }
}

impl Site {
    /// Up to which it blocks the sight of a man so many hexes away: a wall does not, if it has an
    /// opening that serves him.
    pub(super) fn height(&self, distance: impl FnOnce() -> u32) -> i16 {
        match self.opening {
            Some(opening) if self.roof.is_none() && opening.serves(distance()) => {
                STOREY * self.ground.level.get() as i16
            }
            _ => self.top,
        }
    }
}

impl Opening {
    /// Whether a man so many hexes behind it can see and be seen through it.
    fn serves(self, distance: u32) -> bool {
        match self.kind {
            OpeningKind::Door => true,
            OpeningKind::Window => distance <= 1,
            OpeningKind::Slit => distance == 0,
        }
    }
}
