//! Patterns that cover an area, one stamp to a hex.

use super::colours::INK;
use super::marks::{add_sliver, add_speck, at_size};
use super::tiles::SymbolSet;
use super::{ACROSS, Rng, Site, Survey};
use crate::geom::{BezPath, Point, Vec2};
use crate::hex::{Dir, Hex, Orientation};
use crate::scene::{Colour, Item, Stroke};

/// Draws one hex of a ground.
pub type Pattern = fn(&Survey, &mut Rng) -> Vec<Item>;

impl Survey<'_> {
    pub fn patterns(&self, name: &str, count: u64, pattern: Pattern) -> SymbolSet {
        self.stamps(name, count, |mut rng| pattern(self, &mut rng))
    }

    /// Like a lattice, but thinning out beyond the hex, so that a patch of them has no straight edge.
    pub fn scatter(&self, per_hex: i32, rng: &mut Rng) -> Vec<Point> {
        let fine = Hex::default().within(per_hex.unsigned_abs());
        let point = |hex| {
            let at = (self.grid.centre(hex).to_vec2() + rng.within(42.0)) / f64::from(per_hex);
            rng.chance((70.0 - at.hypot()) / 36.0)
                .then(|| at.to_point())
        };
        fine.filter_map(point).collect()
    }

    /// A stamp on each hex that passes `test`.
    pub fn stamp_on(&self, stamps: &SymbolSet, test: impl Fn(&Site) -> bool) -> Vec<Item> {
        let sites = self
            .sites()
            .filter(|s| self.shows(s.centre, 80.0) && test(s));
        let stamp = |site: &Site| stamps.placed(&mut site.rng.salted(7), at_size(site.centre, 1.0));
        sites.filter_map(stamp).collect()
    }

    /// The pattern all over `outline`, which lies round the hexes that pass `test`.
    pub fn cover(
        &self,
        outline: BezPath,
        stamps: &SymbolSet,
        test: impl Fn(&Site) -> bool,
    ) -> Item {
        let touched = |site: &Site| test(site) || self.neighbours(site).any(|(_, n)| test(n));
        Item::clipped(outline, self.stamp_on(stamps, touched))
    }

    /// Points of the hex at the origin, `per_hex` to its width, that carry on evenly into the
    /// next hex; each is then moved by up to `jitter`.
    pub fn lattice(&self, per_hex: i32, jitter: f64, rng: &mut Rng) -> Vec<Point> {
        let fine = Hex::default().within(per_hex.unsigned_abs());
        let points =
            fine.map(|hex| (self.grid.centre(hex).to_vec2() / f64::from(per_hex)).to_point());
        // The nudge gives a point on a hexside to one of the two hexes only.
        let own = points.filter(|&at| self.grid.hex_at(at + (0.13, 0.07)) == Hex::default());
        own.map(|at| at + rng.within(jitter)).collect()
    }

    /// Along a row of hexes and across it: the half sides of a brick that tiles like a hex.
    pub fn brick(&self) -> (Vec2, Vec2) {
        let square_to_the_page = match self.grid.orientation {
            Orientation::Flat => Dir::ALL[1],
            Orientation::Pointy => Dir::ALL[0],
        };
        let along = self.grid.toward(square_to_the_page) / 2.0;
        (
            along,
            along.turn_90() * (self.grid.radius().0 * 1.5 / ACROSS),
        )
    }

    pub fn stipple(&self, rng: &mut Rng, per_hex: i32, radius: f64, colour: Colour) -> Item {
        let mut dots = BezPath::new();
        for at in self.lattice(per_hex, 40.0 / f64::from(per_hex), rng) {
            add_speck(&mut dots, rng, at, radius);
        }
        Item::stroke(dots, Stroke::new(colour, 1.6 * radius))
    }

    /// Level strokes of about this length and width: ripples on water or sand.
    pub fn ripples(&self, rng: &mut Rng, per_hex: i32, size: Vec2, colour: Colour) -> Item {
        let mut strokes = BezPath::new();
        for at in self.lattice(per_hex, 26.0 / f64::from(per_hex), rng) {
            let half = Vec2::new(size.x * rng.between(0.3, 0.65), 0.0);
            add_sliver(
                &mut strokes,
                at - half,
                at + half,
                size.y,
                rng.either_way(1.2),
            );
        }
        Item::fill(strokes, colour)
    }

    /// The pen of the ink-saver style, if that is the style.
    pub fn ink(&self, width: f64) -> Option<Stroke> {
        self.is_ink().then(|| Stroke::new(INK, width))
    }

    /// `colour`, or black in the ink-saver style.
    pub fn or_ink(&self, colour: Colour) -> Colour {
        if self.is_ink() { INK } else { colour }
    }

    /// A stroke of `colour`, or a black one in the ink-saver style.
    pub fn line(&self, colour: Colour, width: f64) -> Stroke {
        Stroke::new(self.or_ink(colour), width)
    }

    /// White where ink is to be saved.
    pub fn or_white(&self, colour: Colour) -> Colour {
        if self.is_ink() { Colour::WHITE } else { colour }
    }
}
