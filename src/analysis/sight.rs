//! Line of sight. No source gives a whole rule; docs/analysis.md states this one.
//!
//! It is mutual, and the same on a turned or mirrored board.

use super::Battlefield;
use super::line::{HexLine, HexsideCrossing, TieBreak};
use super::site::{HexFacts, Opening, OpeningKind, STOREY};
use crate::hex::Hex;
use crate::model::scenario::SightLimit;
use crate::rules::Cover;

#[derive(Clone, Debug, PartialEq)]
pub struct Sight {
    pub clear: bool,
    pub distance: u32,
    /// What the target would have, were he seen.
    pub cover: Cover,
    /// From the observer on. A building's wall counts as the hex indoors.
    pub blocked_by: Vec<Hex>,
    /// The night or the fog, if the target is too far off for it.
    pub lost_in: Option<SightLimit>,
}

/// A line from the eyes of one man to those of another.
struct SightLine<'a> {
    field: &'a Battlefield,
    /// Where the two stand, each on his storey.
    ends: [Hex; 2],
    /// Along the ground.
    line: HexLine,
    eyes: [i64; 2],
}

impl Battlefield {
    pub fn sees(&self, from: Hex, to: Hex) -> bool {
        self.lost_in(from, to).is_none()
            && SightLine::new(self, from, to).is_some_and(|sight_line| {
                TieBreak::BOTH.iter().any(|&tie| sight_line.is_clear(tie))
            })
    }

    fn lost_in(&self, from: Hex, to: Hex) -> Option<SightLimit> {
        (self.sight_limit()).filter(|limit| from.distance(to) > limit.hexes.into())
    }

    pub fn sight(&self, from: Hex, to: Hex) -> Sight {
        let sight_line = SightLine::new(self, from, to);
        let is_clear = |&tie: &TieBreak| {
            sight_line
                .as_ref()
                .is_some_and(|sight_line| sight_line.is_clear(tie))
        };
        let mut ties: Vec<TieBreak> = TieBreak::BOTH.into_iter().filter(is_clear).collect();
        let clear = !ties.is_empty();
        let mut blocked_by = Vec::new();
        if let Some(sight_line) = sight_line.as_ref().filter(|_| !clear) {
            ties = TieBreak::BOTH.to_vec();
            blocked_by.extend(ties.iter().flat_map(|&tie| sight_line.obstacles(tie)));
            blocked_by.retain(|&hex| self.site(hex).is_some());
            blocked_by.sort_by_key(|&hex| (sight_line.line.share(hex), hex));
            blocked_by.dedup();
        }
        let line = HexLine::new(from.ground(), to.ground());
        let arrivals = ties.iter().filter_map(|&tie| line.crossings(tie).last());
        let lost_in = self.lost_in(from, to);
        Sight {
            clear: clear && lost_in.is_none(),
            lost_in,
            distance: from.distance(to),
            cover: self.cover(from, to, &arrivals.collect::<Vec<_>>()),
            blocked_by,
        }
    }

    /// The same as [`Battlefield::sees`], where only `suspects` could stop the line.
    pub(super) fn sees_past(
        &self,
        from: Hex,
        to: Hex,
        suspects: impl Iterator<Item = Hex> + Clone,
    ) -> bool {
        let is_clear = |sight_line: &SightLine, tie| {
            let mut crossings =
                (suspects.clone()).flat_map(|hex| sight_line.line.crossings_of(hex, tie));
            crossings.all(|crossing| sight_line.obstacles_at(crossing).next().is_none())
        };
        SightLine::new(self, from, to)
            .is_some_and(|sight_line| TieBreak::BOTH.iter().any(|&tie| is_clear(&sight_line, tie)))
    }
}

impl<'a> SightLine<'a> {
    fn new(field: &'a Battlefield, from: Hex, to: Hex) -> Option<SightLine<'a>> {
        let eyes = [field.site(from)?.eyes, field.site(to)?.eyes].map(i64::from);
        Some(SightLine {
            field,
            ends: [from, to],
            line: HexLine::new(from.ground(), to.ground()),
            eyes,
        })
    }

    fn is_clear(&self, tie: TieBreak) -> bool {
        self.obstacles(tie).next().is_none()
    }

    fn obstacles(&self, tie: TieBreak) -> impl Iterator<Item = Hex> {
        let on_the_way = (self.line.crossings(tie)).flat_map(|step| self.obstacles_at(step));
        (self
            .is_through_a_floor()
            .then_some(self.line.to)
            .into_iter())
        .chain(on_the_way)
    }

    /// Two men on different storeys of one building see each other only up its stairs.
    fn is_through_a_floor(&self) -> bool {
        let [from, to] = self.ends;
        from.storey != to.storey
            && self.field.building(from) == self.field.building(to)
            && !self.field.stairs_join(from, to)
    }

    /// The hex that the line meets over one of the ground: on his own storey in the building of
    /// either man, and elsewhere on the storey that is at its height.
    fn met(&self, hex: Hex) -> Option<(Hex, &'a HexFacts)> {
        let field = self.field;
        let ground = field.site(hex)?;
        if !ground.stacked {
            return Some((hex, ground));
        }
        let with_site = |hex| Some((hex, field.site(hex)?));
        let mut ends = self.ends.into_iter();
        let own = ends.find(|&end| field.building(end) == field.building(hex));
        let at_its_height = || {
            let upper = field
                .column(hex)
                .rev()
                .take_while(|hex| !hex.is_on_ground());
            (upper.filter_map(with_site)).find(|(_, site)| self.passes_above(hex, site.floor))
        };
        let met = own.and_then(|end| with_site(hex.on(end.storey)));
        Some(met.or_else(at_its_height).unwrap_or((hex, ground)))
    }

    fn obstacles_at(&self, crossing: HexsideCrossing) -> impl Iterator<Item = Hex> + use<> {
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
        let Some((_, site)) = self.met(hex) else {
            return true;
        };
        let nearer_end = || self.line.from.distance(hex).min(self.line.to.distance(hex));
        !self.passes_above(hex, site.height(nearer_end))
    }

    /// The hex of the building whose wall, or floor, stops the line at this hexside.
    fn wall(&self, crossing: HexsideCrossing) -> Option<Hex> {
        let HexsideCrossing { out_of, dir, into } = crossing;
        let ground = self.field.site(out_of)?;
        if !ground.by_storeys && !ground.walls.contains(dir) {
            return None;
        }
        let (near, far) = (self.met(out_of)?, self.met(into));
        if far.is_some_and(|far| self.has_floor_between(near.0, far.0)) {
            return Some(into);
        }
        let far = far.map(|(hex, site)| (hex, site, dir.opposite(), self.line.to));
        let mut sides = [(near.0, near.1, dir, self.line.from)]
            .into_iter()
            .chain(far);
        let opens = sides.clone().any(|(hex, site, side, end)| {
            site.opening_at(side)
                .is_some_and(|opening| opening.serves(end.distance(hex)))
        });
        let blocking = sides.find(|&(hex, site, side, _)| {
            !opens && site.walls.contains(side) && self.is_under_roof(hex, site)
        });
        blocking.map(|(hex, ..)| hex.ground())
    }

    /// Whether two hexes that the line meets in turn are on storeys that both cover the two.
    fn has_floor_between(&self, a: Hex, b: Hex) -> bool {
        let building = |hex| self.field.building(hex);
        let hexes = [b, a.on(b.storey), b.on(a.storey)];
        a.storey != b.storey && hexes.into_iter().all(|hex| building(hex) == building(a))
    }

    /// Nobody sees into or out of a room through its roof.
    fn is_under_roof(&self, hex: Hex, site: &HexFacts) -> bool {
        let room = |hex| self.field.map().room(hex);
        site.roof.is_some_and(|roof| {
            !self.passes_above(hex, roof) || self.ends.map(room).contains(&room(hex))
        })
    }
}

impl HexFacts {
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
