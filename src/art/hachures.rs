//! The side of a bank, whatever made it: shading and hachures that fall from a crest.

use super::colours::INK;
use super::contour::{Contour, Station, beside};
use super::marks::{add_line, add_polygon, add_wedge, lit, smooth, toned, unit};
use super::{Canvas, Coat, Luck, Survey};
use crate::geom::{BezPath, Point, Vec2};
use crate::scene::{Colour, Item, Stroke};

#[derive(Clone, Copy, PartialEq)]
pub enum Face {
    /// Long and short hachures by turns.
    Turf,
    /// Bare and steep: close, heavy hachures.
    Earth,
    /// Faced with courses of stone.
    Stone,
}

/// The line of steepest descent from one point of a crest.
#[derive(Clone, Copy)]
pub struct Fall {
    pub top: Point,
    /// Of length 1.
    pub down: Vec2,
    pub length: f64,
    pub face: Face,
    /// Whether the top is a true edge, and not just where an upper slope ends.
    pub crest: bool,
    pub luck: Luck,
}

impl Fall {
    pub fn from(station: &Station, length: f64, face: Face) -> Fall {
        Fall {
            top: station.at,
            down: station.out,
            length,
            face,
            crest: true,
            luck: station.luck,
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
pub struct Bank {
    pub falls: Vec<Fall>,
    pub closed: bool,
}

impl Bank {
    /// Evens out the falls of a contour's stations, so that hachures neither cross nor jump.
    pub fn along(contour: &Contour, fall: impl Fn(&Station) -> Fall) -> Bank {
        let closed = contour.closed;
        let rough: Vec<Fall> = contour.stations.iter().map(fall).collect();
        let even = |index: usize| {
            let near = |step| beside(&rough, index, step, closed);
            let down = unit(
                [-2, -1, 0, 0, 1, 2]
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
            let [before, after] = [-2, 2].map(|step| beside(&uncut, index, step, closed));
            let span = after.top - before.top;
            let closing = (before.down - after.down).dot(span) / span.hypot2().max(1.0);
            fall.length = fall.length.min(0.85 / closing.max(1e-6));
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
        let tops = self.falls.iter().map(|fall| fall.top);
        let feet = self.falls.iter().rev().map(|fall| fall.at(share(fall)));
        if self.closed {
            smooth(path, &tops.collect::<Vec<_>>(), true);
            smooth(path, &feet.collect::<Vec<_>>(), true);
        } else {
            smooth(path, &tops.chain(feet).collect::<Vec<_>>(), true);
        }
    }
}

pub fn draw(survey: &Survey, canvas: &mut Canvas, banks: &[Bank]) {
    if banks.is_empty() {
        return;
    }
    if !survey.is_ink() {
        shade(survey, canvas, banks);
    }
    let colours = survey.colours;
    // By how much light they get: most, some, none.
    let mut strokes: [BezPath; 3] = Default::default();
    let (mut crests, mut courses) = (BezPath::new(), BezPath::new());
    for (a, b) in banks.iter().flat_map(Bank::pairs) {
        if !survey.shows(a.top, 130.0) || a.length + b.length < 4.0 {
            continue;
        }
        if a.crest && b.crest {
            add_line(&mut crests, a.top, b.top);
        }
        if a.face == Face::Stone {
            add_courses(&mut courses, a, b);
        }
        if survey.resolves(5.0) {
            let light = (1.5 - 1.45 * lit(a.down)) as usize;
            add_hachures(&mut strokes[light.min(2)], a, b, survey.is_ink());
        }
    }
    for (path, strength) in strokes.into_iter().zip([0.46, 0.54, 0.62]) {
        canvas.put(
            Coat::Relief,
            Item::fill(path, survey.or_ink(colours.line.alpha(strength))),
        );
    }
    let stonework = match survey.ink(0.7) {
        Some(pen) => Item::outlined(courses, Colour::WHITE, pen),
        None => Item::outlined(
            courses,
            toned(colours.stone, -0.08),
            Stroke::new(colours.line, 0.8),
        ),
    };
    canvas.put(Coat::Relief, stonework);
    let crest = if survey.is_ink() {
        INK
    } else {
        colours.line.mix(colours.ground, 0.25)
    };
    canvas.put(Coat::Relief, Item::stroke(crests, Stroke::new(crest, 1.1)));
}

/// Coats that reach less and less far down, and further on the side away from the light.
fn shade(survey: &Survey, canvas: &mut Canvas, banks: &[Bank]) {
    let colours = survey.colours;
    let mut coat = |colour: Colour, share: &dyn Fn(&Fall) -> f64| {
        let mut strips = BezPath::new();
        banks
            .iter()
            .for_each(|bank| bank.add_strip(&mut strips, share));
        canvas.put(Coat::Relief, Item::fill(strips, colour));
    };
    for (salt, reach) in (0..).zip([1.0, 0.8, 0.55]) {
        let rag = |fall: &Fall| reach + fall.luck.salted(salt).either_way(0.07);
        coat(colours.earth.alpha(0.17), &rag);
        coat(
            toned(colours.earth, -0.12).alpha(0.3),
            &|fall| match fall.face {
                Face::Turf => 0.0,
                Face::Earth | Face::Stone => rag(fall),
            },
        );
    }
    for step in 0..7 {
        let reach = 1.05 - 0.14 * f64::from(step);
        coat(colours.shade.alpha(0.075), &|fall| {
            let rag = fall.luck.salted(10 + step as u64).either_way(0.04);
            (reach + rag - 0.42 * (1.0 + lit(fall.down))).max(0.0)
        });
    }
    for reach in [0.9, 0.6, 0.3] {
        coat(colours.height.alpha(0.15), &|fall| {
            reach * lit(fall.down).max(0.0)
        });
    }
    coat(
        toned(colours.height, 0.4).alpha(0.5),
        &|fall| match fall.crest && fall.length > 4.0 {
            true => -4.5 / fall.length,
            false => 0.0,
        },
    );
}

/// Spaced by their distance part of the way down, so that they are as dense on a bend as on a
/// straight.
fn add_hachures(path: &mut BezPath, a: &Fall, b: &Fall, ink: bool) {
    let (spacing, width) = match (a.face, a.length < 40.0) {
        (Face::Turf, false) => (12.5, 2.5),
        (Face::Turf, true) => (10.5, 2.0),
        (_, false) => (9.0, 3.3),
        (_, true) => (9.0, 2.3),
    };
    let width = if ink { 0.8 * width } else { width };
    let mut luck = a.luck.salted(30);
    let count = (a.at(0.3).distance(b.at(0.3)) / spacing).round().max(1.0);
    let crowding = (a.top.distance(b.top) / count / spacing).clamp(0.5, 1.0);
    for index in 0..2 * count as u32 {
        let fall = a.towards(b, (f64::from(index) + 0.5) / (2.0 * count));
        let reach = match (index % 2, a.face) {
            (0, _) => luck.between(0.84, 1.0),
            (_, Face::Turf) => luck.between(0.38, 0.56),
            _ => luck.between(0.66, 0.8),
        };
        let tip = fall.at(reach) + fall.down.turn_90() * luck.either_way(0.015 * fall.length);
        add_wedge(
            path,
            fall.top,
            tip,
            width * crowding * if index % 2 == 0 { 1.0 } else { 0.8 },
        );
    }
}

fn add_courses(path: &mut BezPath, a: &Fall, b: &Fall) {
    for (course, joints) in [
        &[0.0, 0.5, 1.0][..],
        &[0.0, 0.3, 0.72, 1.0],
        &[0.0, 0.5, 1.0],
    ]
    .into_iter()
    .enumerate()
    {
        let [upper, lower] = [0.0, 0.11].map(|depth| depth + 0.11 * course as f64);
        for ends in joints.windows(2) {
            let [left, right] = [ends[0], ends[1]].map(|share| a.towards(b, share));
            add_polygon(
                path,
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
