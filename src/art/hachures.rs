//! The side of a bank, whatever made it: shading, and hachures (short strokes that run downhill).

use super::contour::{Contour, Vertex};
use super::marks::{
    add_flick, add_line, add_polygon, add_sliver, add_wedge, beside, lit, tidy, toned, unit,
};
use super::pen::{Knot, Pen, Trace};
use super::{Canvas, Rng, Survey, ZOrder};
use crate::geom::{BezPath, Point, Vec2};
use crate::scene::{Colour, Item, Stroke};

#[derive(Clone, Copy, PartialEq)]
pub enum BankKind {
    /// Long and short hachures by turns.
    Turf,
    /// Rounded: fine hachures that swell and fade. It is shaded as a whole, and not here.
    Dome,
    /// Bare and steep: close, heavy hachures, crossed by ledges.
    Earth,
    /// Faced with courses of stone.
    Stone,
    /// Sheer, and so with a shadow at its foot.
    Cliff,
}

/// The line of steepest descent from one point of a crest.
#[derive(Clone, Copy)]
pub struct Fall {
    pub top: Point,
    /// Of length 1.
    pub down: Vec2,
    pub length: f64,
    pub kind: BankKind,
    /// Whether the top is a true edge, and not just where an upper slope ends.
    pub crest: bool,
    pub rng: Rng,
}

impl Fall {
    pub fn from(vertex: &Vertex, length: f64, kind: BankKind) -> Fall {
        Fall {
            top: vertex.at,
            down: vertex.out,
            length,
            kind,
            crest: true,
            rng: vertex.rng,
        }
    }

    fn at(&self, share: f64) -> Point {
        self.top + self.down * (self.length * share)
    }

    fn towards(&self, next: &Fall, share: f64) -> Fall {
        Fall {
            top: self.top.lerp(next.top, share),
            down: unit(self.down.lerp(next.down, share)),
            length: self.length + (next.length - self.length) * share,
            ..*self
        }
    }
}

/// Falls side by side, two to a hexside.
struct Bank {
    falls: Vec<Fall>,
    closed: bool,
}

impl Bank {
    /// Evens out the falls of a contour's vertices, so that hachures neither cross nor jump.
    fn along(contour: &Contour, fall: impl Fn(&Vertex) -> Fall) -> Bank {
        let closed = contour.closed;
        let rough: Vec<Fall> = contour.vertices.iter().map(fall).collect();
        let even = |index: usize| {
            let near = |step| beside(&rough, index, step, closed);
            let down = unit(
                [-3, -2, -1, 0, 0, 1, 2, 3]
                    .map(|step| near(step).down)
                    .into_iter()
                    .sum(),
            );
            let mean = (near(-1).length + 2.0 * near(0).length + near(1).length) / 4.0;
            Fall {
                down,
                length: mean,
                ..rough[index]
            }
        };
        let mut falls: Vec<Fall> = (0..rough.len()).map(even).collect();
        let uncut = falls.clone();
        for (index, fall) in falls.iter_mut().enumerate() {
            // In a hollow the falls converge: they must stop short of where they would meet.
            let [before, after] = [-3, 3].map(|step| beside(&uncut, index, step, closed));
            let span = after.top - before.top;
            let closing = (before.down - after.down).dot(span) / span.hypot2().max(1.0);
            fall.length = fall.length.min(0.85 / closing.max(1e-6));
            if !closed && (index == 0 || index + 1 == uncut.len()) {
                // A bank dies away at the end of its hexside; a cliff runs into what stops it.
                let (further, left) = if fall.kind == BankKind::Cliff {
                    (45.0, 1.0)
                } else {
                    (12.0, 0.45)
                };
                fall.top += fall.down.turn_90() * if index == 0 { -further } else { further };
                fall.length *= left;
            }
        }
        Bank { falls, closed }
    }

    fn pairs(&self) -> impl Iterator<Item = (&Fall, &Fall)> {
        let next = self.falls.iter().cycle().skip(1);
        let count = self.falls.len() - usize::from(!self.closed);
        self.falls.iter().zip(next).take(count)
    }

    /// Adds the strip from the crest to a share of each fall.
    fn add_strip(&self, path: &mut BezPath, share: impl Fn(&Fall) -> f64) {
        let mut edges: Vec<(Point, Point)> = self
            .falls
            .iter()
            .map(|fall| (fall.top.round(), fall.at(share(fall)).round()))
            .collect();
        if self.closed {
            edges.push(edges[0]);
        }
        let has_width = |(top, foot): &(Point, Point)| top != foot;
        for strip in edges
            .chunk_by(|a, b| has_width(a) || has_width(b))
            .filter(|strip| strip.len() > 1)
        {
            let (tops, feet) = (
                strip.iter().map(|edge| edge.0),
                strip.iter().map(|edge| edge.1),
            );
            add_polygon(path, tops.chain(feet.rev()));
        }
    }
}

/// A bank along each contour, which falls from each vertex as `fall` says.
pub fn draw(
    survey: &Survey,
    canvas: &mut Canvas,
    contours: &[Contour],
    fall: impl Fn(&Vertex) -> Fall,
) {
    let banks = &Vec::from_iter(contours.iter().map(|it| Bank::along(it, &fall)));
    if banks.is_empty() {
        return;
    }
    if !survey.is_ink() && banks[0].falls[0].kind != BankKind::Dome {
        shade(survey, canvas, banks);
    }
    let colours = survey.colours;
    let mut strokes = BezPath::new();
    let mut courses: [BezPath; 4] = Default::default();
    let mut ledges = BezPath::new();
    for (a, b) in banks.iter().flat_map(Bank::pairs) {
        if !survey.shows(a.top, 130.0) || a.length + b.length < 4.0 {
            continue;
        }
        if a.kind == BankKind::Earth {
            for depth in [0.24, 0.48, 0.72] {
                let [from, to] =
                    [a, b].map(|fall| fall.at(depth + fall.rng.salted(32).either_way(0.03)));
                add_line(&mut ledges, from, to);
            }
        }
        if a.kind == BankKind::Stone {
            add_courses(&mut courses, a, b);
        }
        if survey.resolves(5.0) {
            add_hachures(&mut strokes, a, b, survey);
        }
    }
    let line = survey.or_ink(colours.line.alpha(0.65));
    canvas.fill(ZOrder::Relief, strokes, line);
    let ledge = survey
        .ink(0.7)
        .unwrap_or(Stroke::new(colours.line.alpha(0.5), 1.3));
    canvas.stroke(ZOrder::Relief, ledges, ledge);
    for (stones, tone) in courses.into_iter().zip([0.3, 0.12, -0.06, -0.24]) {
        let stonework = match survey.ink(0.6) {
            Some(pen) => Item::outlined(stones, Colour::WHITE, pen),
            None => Item::outlined(
                stones,
                toned(colours.stone.mix(colours.earth, 0.3), tone),
                Stroke::new(colours.line.mix(colours.stone, 0.25), 0.7),
            ),
        };
        canvas.put(ZOrder::Relief, stonework);
    }
    canvas.put(
        ZOrder::Relief,
        crests(survey, banks).inked(survey.or_ink(colours.line)),
    );
}

/// Bold along a cliff and on the side away from the light.
fn crests(survey: &Survey, banks: &[Bank]) -> Trace {
    let mut trace = Trace::default();
    let pen = Pen {
        lifts: 0.0,
        ..survey.pen(Pen::FINE)
    };
    for bank in banks {
        let knot = |fall: &Fall| Knot {
            at: fall.top,
            pressure: match fall.kind {
                _ if !fall.crest || fall.length < 2.0 => 0.0,
                BankKind::Cliff => 2.0,
                _ => 1.1 - 0.5 * lit(fall.down),
            },
            rng: fall.rng,
        };
        trace.add_curve(
            pen,
            &Vec::from_iter(bank.falls.iter().map(knot)),
            bank.closed,
        );
    }
    trace
}

/// Coats that reach less and less far down, and further on the side away from the light.
fn shade(survey: &Survey, canvas: &mut Canvas, banks: &[Bank]) {
    let colours = survey.colours;
    let mut coat = |colour: Colour, share: &dyn Fn(&Fall) -> f64| {
        let mut strips = BezPath::new();
        banks
            .iter()
            .for_each(|bank| bank.add_strip(&mut strips, share));
        canvas.fill(ZOrder::Relief, strips, colour);
    };
    for (salt, reach) in (0..).zip([0.97, 0.62]) {
        let rag = |fall: &Fall| reach + fall.rng.salted(salt).either_way(0.07);
        coat(colours.earth.alpha(0.22), &rag);
        coat(
            colours.earth.mix(Colour::hex(0x9c6234), 0.4).alpha(0.38),
            &|fall| match fall.kind {
                BankKind::Turf | BankKind::Dome | BankKind::Cliff => 0.0,
                BankKind::Earth | BankKind::Stone => rag(fall),
            },
        );
    }
    for step in 0..4 {
        let reach = 1.05 - 0.24 * f64::from(step);
        coat(colours.shade.alpha(0.11), &|fall| {
            let rag = fall.rng.salted(10 + step as u64).either_way(0.04);
            (reach + rag - 0.36 * (1.0 + lit(fall.down))).max(0.0)
        });
    }
    let cliff = |fall: &Fall, share: f64| {
        if fall.kind == BankKind::Cliff {
            share
        } else {
            0.0
        }
    };
    for (salt, reach) in (20..).zip([1.6, 1.1, 0.6]) {
        coat(colours.shade.alpha(0.13), &|fall| {
            let rag = fall.rng.salted(salt).either_way(0.1);
            cliff(
                fall,
                1.0 + rag + reach * (0.35 - 0.65 * lit(fall.down)).max(0.12),
            )
        });
    }
    let rock = colours.earth.mix(colours.stone, 0.4);
    for (salt, reach, tone) in [(23, 1.0, -0.55), (24, 0.62, -0.36), (25, 0.3, -0.16)] {
        coat(toned(rock, tone), &|fall| {
            cliff(fall, reach + fall.rng.salted(salt).either_way(0.16))
        });
    }
    for reach in [0.85, 0.45] {
        coat(colours.height.alpha(0.2), &|fall| {
            (reach - cliff(fall, reach / 2.0)) * lit(fall.down).max(0.0)
        });
    }
    coat(
        toned(colours.height, 0.4).alpha(0.4),
        &|fall| match fall.crest && fall.length > 4.0 {
            true => -5.0 / fall.length,
            false => 0.0,
        },
    );
}

/// Spaced by their distance part of the way down, so that they are as dense on a bend as on a
/// straight.
fn add_hachures(path: &mut BezPath, a: &Fall, b: &Fall, survey: &Survey) {
    let (spacing, width) = match (a.kind, a.length < 40.0) {
        (BankKind::Dome, _) => (6.0, 1.0),
        (BankKind::Turf, false) => (12.0, 2.7),
        (BankKind::Turf, true) => (10.5, 2.0),
        (_, false) => (10.5, 3.8),
        (_, true) => (12.0, 2.8),
    };
    let width = if survey.is_ink() { 0.8 * width } else { width };
    let mut rng = a.rng.salted(30);
    let count = (a.at(0.3).distance(b.at(0.3)) / spacing).round().max(1.0);
    let crowding = (a.top.distance(b.top) / count / spacing).clamp(0.5, 1.0);
    for index in 0..2 * count as u32 {
        let across = (f64::from(index) + 0.5) / count - 1.0;
        let gather = if a.kind == BankKind::Turf { 0.41 } else { 0.5 };
        let fall = a.towards(b, 0.5 + gather * across + rng.either_way(0.03));
        if a.kind == BankKind::Dome {
            let (from, to) = if index % 2 == 0 {
                (0.0, 0.7)
            } else {
                (0.35, 0.95)
            };
            let [from, to] = [from, to].map(|share| fall.at(share + rng.either_way(0.12)));
            let shade = 1.0 - 0.35 * lit(fall.down);
            add_sliver(path, from, to, width * shade, rng.either_way(0.9));
            continue;
        }
        // Turf is hatched in tufts, whose strokes are longest in the middle and curve together.
        let mut tuft = a.rng.salted(33);
        let (reach, lean) = match (index % 2, a.kind) {
            (_, BankKind::Turf) => {
                let reach = tuft.between(if a.length < 40.0 { 0.75 } else { 0.58 }, 1.0)
                    * (1.0 - 0.45 * across * across);
                (
                    reach * rng.between(0.72, 1.04),
                    0.05 * across + tuft.either_way(0.07),
                )
            }
            (0, _) => (rng.between(0.84, 1.0), 0.0),
            _ => (rng.between(0.66, 0.8), 0.0),
        };
        let aside = fall.down.turn_90() * ((lean + rng.either_way(0.025)) * fall.length);
        let width = width * crowding * rng.between(0.55, 1.2) * (1.0 - 0.2 * lit(fall.down));
        let tip = fall.at(reach) + aside;
        if fall.length < 40.0 || !survey.resolves(1.5) {
            add_wedge(path, fall.top, tip, width);
            continue;
        }
        let bow = -0.3 * lean * fall.length + rng.either_way(0.7);
        add_flick(path, fall.top, tip, width, bow);
        // A short stroke is taken up again further down, so that the foot of the slope shows.
        if reach < 0.55 && rng.chance(0.7) {
            let from = rng.between(reach + 0.08, 0.72);
            let [from, to] = [from, from + 0.2].map(|share| fall.at(share) + aside);
            add_wedge(path, tidy(from), tidy(to), 0.6 * width);
        }
    }
}

/// Stones by tone, the lightest first. The lowest course is broken, as if sunk in the bank.
fn add_courses(tones: &mut [BezPath; 4], a: &Fall, b: &Fall) {
    const COURSE: f64 = 0.115;
    let mut rng = a.rng.salted(31);
    for course in 0..3 {
        let upper = COURSE * f64::from(course);
        let joint = 0.5 + rng.either_way(0.1) + 0.17 * f64::from(course % 2 * 2 - 1);
        for ends in [[0.0, joint], [joint, 1.0]] {
            let lower = upper
                + COURSE
                    * if course == 2 {
                        rng.between(0.6, 1.2)
                    } else {
                        1.0
                    };
            let [left, right] = ends.map(|share| a.towards(b, share));
            let tone = 1.1 - 0.8 * lit(a.down) + 0.4 * f64::from(course) + rng.unit();
            if course < 2 || rng.chance(0.65) {
                add_polygon(
                    &mut tones[(tone as usize).min(3)],
                    [
                        left.at(upper),
                        right.at(upper),
                        right.at(lower),
                        left.at(lower),
                    ],
                );
            }
        }
    }
}
