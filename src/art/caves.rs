//! Solid rock and chasms: a craggy rim round a dark mass.

use kurbo::Line;

use super::colours::INK;
use super::contour::{Area, Vertex, Wander};
use super::marks::{add_line, add_polygon, add_wedge, at_size, lit, ring, toned, unit};
use super::pen::{Pen, Trace};
use super::{Canvas, Rng, Site, Survey, ZOrder};
use crate::geom::{BezPath, Point, Vec2};
use crate::rules::Look;
use crate::scene::{Colour, Item, Join, Stroke, polygon};

const CRAGGY: Wander = Wander {
    sway: 16.0,
    fray: 8.5,
};
const ROCK: Colour = Colour::hex(0x5e554e);
/// Pale, since most of a sheet may be rock, and a printer must ink it.
const MASS: Colour = Colour::hex(0xb4b0b0);
const CRAG: Colour = Colour::hex(0x93866f);
const ABYSS: Colour = Colour::hex(0x0b0c16);

pub fn draw(survey: &Survey, canvas: &mut Canvas) {
    if survey.has(&Look::Chasm) {
        chasm(survey, canvas);
    }
    if survey.has(&Look::CaveRock) {
        rock(survey, canvas);
    }
}

/// How far in from the rim a ledge lies.
fn ledge(vertex: &Vertex, depth: f64) -> f64 {
    -depth * vertex.rng.salted(depth.to_bits()).between(0.7, 1.3)
}

/// The faces between two ledges of a chasm, each in the tone that its slant gives it.
fn facets(survey: &Survey, area: &Area, [near, far]: [f64; 2], colour: Colour) -> Vec<Item> {
    let mut tones: [BezPath; 5] = Default::default();
    for [a, b] in area.0.iter().flat_map(|contour| contour.runs()) {
        if survey.shows(a.at, 80.0) {
            let [a0, b0, b1, a1] = [(a, near), (b, near), (b, far), (a, far)]
                .map(|(vertex, depth)| (vertex.at + vertex.out * ledge(vertex, depth)).round());
            let mut rng = a.rng.salted(far.to_bits());
            let halves = match rng.chance(0.5) {
                true => [[a0, b0, b1], [a0, b1, a1]],
                false => [[a0, b0, a1], [b0, b1, a1]],
            };
            let light = lit(unit(b0 - a0).turn_90());
            for half in halves {
                let tone = (2.5 + 1.5 * light + rng.either_way(1.0)).clamp(0.0, 4.0);
                add_polygon(&mut tones[tone as usize], half);
            }
        }
    }
    let faces = tones.into_iter().zip([-0.42, -0.27, -0.1, 0.06, 0.22]);
    faces
        .map(|(path, tone)| Item::fill(path, toned(colour, tone)))
        .collect()
}

fn rock(survey: &Survey, canvas: &mut Canvas) {
    // Beyond the edge of the map, rock closes in behind the half hexes of rock.
    let is_rock = |site: &Site| {
        let rocks = || {
            survey
                .neighbours(site)
                .filter(|(_, next)| next.on_map && next.has(&Look::CaveRock))
        };
        site.has(&Look::CaveRock) || (!site.on_map && rocks().count() > 1)
    };
    let area = survey.area_of(CRAGGY, is_rock);
    let foot = area.rough(|_| 0.0);
    if survey.is_ink() {
        let hatching = survey.patterns("hatching", 4, hatching);
        canvas.fill(ZOrder::Rock, foot.clone(), Colour::WHITE);
        canvas.put(ZOrder::Rock, survey.cover(foot.clone(), &hatching, is_rock));
        return canvas.stroke(ZOrder::Rock, foot, Stroke::new(INK, 2.6));
    }
    for (salt, by) in (0..).zip([27.0, 16.0, 7.0]) {
        let gloom =
            area.rough(|s| by * (1.0 - 0.45 * lit(s.out)) + s.rng.salted(salt).either_way(2.5));
        canvas.fill(ZOrder::Rock, gloom, survey.colours.shade.alpha(0.13));
    }
    canvas.put(
        ZOrder::Rock,
        Item::outlined(
            foot.clone(),
            toned(ROCK, -0.4),
            Stroke::new(toned(ROCK, -0.6), 2.4),
        ),
    );
    let top = area.rough(|s| ledge(s, 14.0));
    canvas.fill(ZOrder::Rock, top.clone(), MASS);
    let gloom = |width| Item::stroke(&top, Stroke::new(ROCK.alpha(0.48), width).join(Join::Bevel));
    let mut within = Vec::from([96.0, 58.0].map(gloom));
    if survey.resolves(5.0) {
        let hatching = survey.patterns("hatching", 4, hatching);
        within.extend(survey.stamp_on(&hatching, is_rock));
    }
    canvas.put(ZOrder::Rock, Item::clipped(top, within));
    // The face is a heap of blocks, with rubble at its foot.
    let blocks = survey.stamps("crag", 8, block);
    let mut places: Vec<_> = area
        .vertices()
        .filter(|s| survey.shows(s.at, 70.0))
        .collect();
    places.sort_by(|a, b| lit(b.at.to_vec2()).total_cmp(&lit(a.at.to_vec2())));
    for (salt, share, depth, size) in [
        (7, 0.6, 29.0, 0.8),
        (8, 1.0, 13.0, 1.0),
        (9, 0.3, -1.0, 0.33),
    ] {
        for vertex in &places {
            let mut rng = vertex.rng.salted(salt);
            let is_over_a_drop = vertex.outer.is_none_or(|site| site.has(&Look::Chasm));
            if rng.chance(share) && !(depth < 0.0 && is_over_a_drop) {
                let at = vertex.at - vertex.out * depth + rng.within(4.0);
                let place = at_size(at, size * rng.between(0.75, 1.25));
                canvas.put_all(ZOrder::Rock, blocks.placed(&mut rng, place));
            }
        }
    }
}

/// A block of stone: a pale top, a side in the shade with its hatching, and a line round both.
fn block(mut rng: Rng) -> Vec<Item> {
    let radii = Vec2::new(rng.between(16.0, 21.0), rng.between(14.0, 19.0));
    let corners = ring(&mut rng, Point::ZERO, radii, 7, 0.16);
    let top =
        |corner: &Point| corner.lerp(Point::new(-7.0, -9.0), 0.3 - 0.012 * lit(corner.to_vec2()));
    let (mut line, mut hatching) = (Trace::default(), BezPath::new());
    for (&a, &b) in corners.iter().zip(corners.iter().cycle().skip(1)) {
        let light = lit(unit(a.midpoint(b).to_vec2()));
        let pen = Pen::BOLD.scaled(0.65 - 0.25 * light);
        line.add_straight(
            pen,
            Line::new(a.lerp(b, 0.1), b.lerp(a, 0.1)),
            rng.salted(a.x.to_bits()),
        );
        for share in [0.1, 0.35, 0.6, 0.85].into_iter().filter(|_| light < -0.1) {
            let root = a.lerp(b, share);
            add_wedge(&mut hatching, root, top(&root), 1.0);
        }
    }
    let stone = toned(CRAG, rng.between(-0.15, 0.1));
    let ink = toned(ROCK, -0.75);
    vec![
        Item::fill(polygon(corners.iter().copied()), toned(stone, -0.2)),
        Item::fill(polygon(corners.iter().map(top)), toned(stone, 0.16)),
        Item::fill(hatching, ink),
        line.inked(ink),
    ]
}

/// Bundles of three strokes, each at its own slant.
fn hatching(survey: &Survey, rng: &mut Rng) -> Vec<Item> {
    let mut strokes = BezPath::new();
    // On a coloured mass half as many will do, and a page is drawn sooner.
    let (per_hex, jitter) = if survey.is_ink() { (5, 2.5) } else { (3, 7.0) };
    for at in survey.lattice(per_hex, jitter, rng) {
        let along = Vec2::from_angle(rng.angle());
        for side in [-5.0, 0.0, 5.0] {
            let (middle, half) = (at + along.turn_90() * side, along * rng.between(6.5, 9.0));
            add_line(&mut strokes, middle - half, middle + half);
        }
    }
    let pen = (survey.ink(0.55)).unwrap_or(Stroke::new(toned(ROCK, -0.3), 0.6));
    vec![Item::stroke(strokes, pen.sharp())]
}

fn chasm(survey: &Survey, canvas: &mut Canvas) {
    let is_chasm = |site: &Site| site.has(&Look::Chasm);
    // It runs on under rock, so that no ledge is left between the two.
    let area = survey.area_of(CRAGGY, |site| {
        is_chasm(site)
            || (site.has(&Look::CaveRock) && survey.neighbours(site).any(|(_, n)| is_chasm(n)))
    });
    let rim = area.rough(|_| 0.0);
    let mut streaks = BezPath::new();
    for [a, b] in area.0.iter().flat_map(|contour| contour.runs()) {
        let mut rng = a.rng.salted(10);
        for share in [0.1, 0.3, 0.5, 0.7, 0.9]
            .into_iter()
            .filter(|_| survey.shows(a.at, 80.0))
        {
            let top: Point = a.at.lerp(b.at, share);
            let tip = top - a.out.lerp(b.out, share) * rng.between(10.0, 32.0);
            add_wedge(&mut streaks, top, tip, rng.between(1.2, 3.4));
        }
    }
    if let Some(pen) = survey.ink(2.0) {
        canvas.put(ZOrder::Way, Item::outlined(rim.clone(), Colour::WHITE, pen));
        let depth = survey.stamps("depth", 4, |mut rng| {
            vec![survey.stipple(&mut rng, 9, 1.3, INK)]
        });
        canvas.put(ZOrder::Way, survey.cover(rim, &depth, is_chasm));
        return canvas.fill(ZOrder::Way, streaks, INK);
    }
    let lip = Stroke::new(survey.colours.height.alpha(0.6), 5.0);
    canvas.put(ZOrder::Way, Item::outlined(area.rough(|_| 1.5), ABYSS, lip));
    let wall = CRAG.mix(survey.colours.earth, 0.3);
    for (ledges, gloom) in [
        ([0.0, 10.0], 0.1),
        ([10.0, 19.0], 0.48),
        ([19.0, 28.0], 0.76),
    ] {
        canvas.put_all(
            ZOrder::Way,
            facets(survey, &area, ledges, wall.mix(ABYSS, gloom)),
        );
    }
    canvas.fill(ZOrder::Way, streaks, ABYSS.alpha(0.35));
    canvas.stroke(ZOrder::Way, rim, Stroke::new(toned(ROCK, -0.5), 1.3));
}
