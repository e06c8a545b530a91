//! Grounds that lie in patches on open ground: meadow, sand, paving, fields, marsh and the like.

use super::contour::{Area, Vertex, Wander};
use super::ground::mottling;
use super::patterns::{
    bund, earth, field, heath, marsh, meadow, paddy, paving, quicksand, sand, shingle,
};
use super::pen::Pen;
use super::texture::Pattern;
use super::{Canvas, Site, Survey, ZOrder};
use crate::rules::{Group, Layer, Look, Quality, Trait};
use crate::scene::{Colour, Item};
use PatchEdge::{Beach, Kerb, Soft};

/// How a patch meets the ground round it.
#[derive(Clone, Copy, PartialEq)]
enum PatchEdge {
    /// It is a wash, and its pattern keeps to its own hexes.
    Soft,
    /// It is a wash, and its pattern runs on into the water.
    Beach,
    /// Somebody laid it out: its pattern is cut off at a border.
    Kerb,
}

struct Patch {
    look: Look,
    name: &'static str,
    colour: Colour,
    edge: PatchEdge,
    pattern: Pattern,
    /// How many stamps of the pattern there are. Each takes room in a file.
    shapes: u64,
}

pub fn draw(survey: &Survey, canvas: &mut Canvas) {
    let colours = survey.colours;
    let yard = colours.earth.mix(colours.road, 0.28);
    let gravel = colours.stone.mix(colours.sand, 0.3);
    let mire = colours.marsh.mix(colours.earth, 0.7);
    let flood = colours.shallows.mix(colours.meadow, 0.38);
    let joints = colours.stone.mix(colours.earth, 0.2);
    let none: Pattern = |_, _| Vec::new();
    let mut patch = |look, name, colour, edge, pattern: Pattern, shapes| {
        if survey.has(&look) {
            let patch = Patch {
                look,
                name,
                colour,
                edge,
                pattern,
                shapes,
            };
            patch.draw(survey, canvas);
        }
    };
    patch(Look::Meadow, "meadow", colours.meadow, Soft, meadow, 12);
    let moor = colours.heather.mix(colours.earth, 0.45).alpha(0.5);
    patch(Look::Heath, "heath", moor, Soft, heath, 10);
    patch(Look::Sand, "sand", colours.sand, Soft, sand, 8);
    patch(Look::Earth, "earth", yard, Soft, earth, 12);
    patch(Look::Town, "yards", colours.road, Soft, none, 0);
    patch(Look::Woods, "litter", colours.undergrowth, Soft, none, 0);
    patch(Look::Field, "field", colours.earth, Kerb, field, 3);
    patch(Look::Marsh, "marsh", colours.marsh, Soft, marsh, 10);
    patch(Look::Quicksand, "mire", mire, Soft, quicksand, 4);
    patch(Look::Shingle, "shingle", gravel, Beach, shingle, 3);
    patch(Look::Paddy, "paddy", flood, Kerb, paddy, 5);
    patch(Look::Paving, "paving", joints, Kerb, paving, 4);
    undergrowth(survey, canvas);
}

impl Patch {
    fn owns(&self, site: &Site) -> bool {
        *site.surface == self.look
    }

    /// A patch runs on under what would hide its edge, so that no strip of grass is left; and, if
    /// it is only another picture of open ground, over the half hexes at the edge of its board.
    fn spreads_to(&self, survey: &Survey, site: &Site) -> bool {
        let own = || survey.neighbours(site).filter(|(_, next)| self.owns(next));
        let ground = &site.cell.ground;
        if self.owns(site) {
            true
        } else if site.is_cut && *ground.look() == Look::Plain {
            own()
                .filter(|(_, next)| next.cell.ground.id == ground.id)
                .count()
                > 2
        } else if ground.has(Trait::Water) && self.edge == Beach {
            own().count() > 0
        } else if self.look == Look::Heath && *site.surface == Look::Plain {
            !site.cell.features.is_empty() && own().count() > 1
        } else {
            hides_ground(site) && own().count() > 1
        }
    }

    fn draw(&self, survey: &Survey, canvas: &mut Canvas) {
        let (owns, inside) = (
            |s: &Site| self.owns(s),
            |s: &Site| self.spreads_to(survey, s),
        );
        let has_kerb = self.edge == Kerb;
        let area = survey.area_of(
            if has_kerb {
                Wander::BUILT
            } else {
                Wander::NATURAL
            },
            inside,
        );
        let outline = || match self.look {
            Look::Field | Look::Paddy => area.offset(squarer),
            _ => area.grown(0.0),
        };
        if has_kerb && !survey.is_ink() {
            canvas.fill(ZOrder::Ground, outline(), self.colour);
        } else if !survey.is_ink() {
            canvas.put_all(ZOrder::Ground, washed(survey, &area, self.colour));
            canvas.put_all(
                ZOrder::Ground,
                mottling(survey, self.name, self.colour.opaque(), owns),
            );
        }
        if survey.resolves(7.0) {
            let stamps = survey.patterns(self.name, self.shapes, self.pattern);
            match self.edge {
                Kerb => canvas.put(ZOrder::Ground, survey.cover(outline(), &stamps, inside)),
                Beach => canvas.put_all(ZOrder::Growth, survey.stamp_on(&stamps, inside)),
                Soft => canvas.put_all(ZOrder::Growth, survey.stamp_on(&stamps, owns)),
            }
        }
        if matches!(self.look, Look::Paddy | Look::Field) {
            canvas.put_all(ZOrder::Ground, bund(survey, outline()));
        } else if has_kerb {
            if !survey.is_ink() {
                let is_street = |site: &Site| owns(site) || hides_ground(site);
                let mud = mottling(survey, "mud", survey.colours.earth, is_street);
                canvas.put(ZOrder::Ground, Item::clipped(outline(), mud));
            }
            let kerb = area.traced(survey.pen(Pen::FINE).scaled(1.3), 1.0, |_| 0.0);
            canvas.put(
                ZOrder::Ground,
                kerb.inked(survey.or_ink(survey.colours.line)),
            );
        }
    }
}

/// Pulls a round outline out at the corners and in along the sides, as a plough would leave it.
fn squarer(vertex: &Vertex) -> f64 {
    let slant = 2.0 * vertex.out.x * vertex.out.y;
    17.0 * slant.powi(4) - 4.0
}

fn hides_ground(site: &Site) -> bool {
    let cell = site.cell;
    cell.ground.has(Trait::Water)
        || cell.feature(Layer::Floor).is_some()
        || cell.terrains().any(|it| it.look().is(Quality::Solid))
}

/// A thin coat that overruns `area`, and a full one on it.
fn washed(survey: &Survey, area: &Area, colour: Colour) -> Vec<Item> {
    let coats = [(7.0, 9.0, 0.26), (-4.0, 5.0, 0.5)];
    (coats.map(|(by, rag, opacity)| area.washed(survey, by, rag, colour.alpha(opacity)))).concat()
}

/// The shade that joins single trees into a wood, and the stain that joins scrub and rocks.
fn undergrowth(survey: &Survey, canvas: &mut Canvas) {
    if survey.is_ink() {
        return;
    }
    let colours = survey.colours;
    let is_rough = |site: &Site| {
        let object = site.cell.feature(Layer::Object);
        *site.surface == Look::Plain
            && site.tree().is_none()
            && object.is_some_and(|object| object.terrain.group == Group::Natural)
    };
    let rough = survey.area_of(Wander::GENTLE, is_rough);
    let stain = colours.undergrowth.mix(colours.earth, 0.55).alpha(0.3);
    canvas.put_all(ZOrder::Ground, rough.washed(survey, 0.0, 6.0, stain));
    let is_wooded = |site: &Site| {
        site.tree().is_some() && survey.neighbours(site).any(|(_, n)| n.tree().is_some())
    };
    let wood = survey.area_of(Wander::NATURAL, is_wooded);
    for by in [18.0, 2.0] {
        let shade = colours.undergrowth.alpha(0.2);
        canvas.put_all(ZOrder::Ground, wood.washed(survey, by, 7.0, shade));
    }
}
