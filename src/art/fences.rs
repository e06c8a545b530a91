//! Hedges, low walls, palisades and wire.

use super::canvas::SHADOW_FALL;
use super::colours::SHADOW;
use super::marks::{add_line, add_polygon, add_polyline, at_heading, at_size, toned};
use super::ribbon::{Strand, ribbon};
use super::strands::LineStyle;
use super::{Canvas, Rng, Survey, ZOrder};
use crate::geom::{Affine, BezPath, Point};
use crate::rules::Look;
use crate::scene::{Colour, Item, Stroke};

const BARRIER: LineStyle = LineStyle {
    slack: 22.0,
    wander: 0.0,
    taper: 0.0,
    is_barrier: true,
};
/// Under floors and walls, which hide the ends that run up to them.
const Z_ORDER: ZOrder = ZOrder::Span;

pub fn draw(survey: &Survey, canvas: &mut Canvas) {
    let strands = |look| survey.strands(&look, BARRIER, |_| true);
    // Masons build straight, even through a zigzag of hexes.
    let built = LineStyle {
        slack: 25.0,
        ..BARRIER
    };
    low_wall(
        survey,
        canvas,
        &survey.strands(&Look::LowWall, built, |_| true),
    );
    hedge(survey, canvas, &strands(Look::Hedge));
    palisade(survey, canvas, &strands(Look::Palisade));
    wire(survey, canvas, &strands(Look::Wire));
}

fn cast_shadow(survey: &Survey, canvas: &mut Canvas, strands: &[Strand], half: f64, height: f64) {
    if !survey.is_ink() && !strands.is_empty() {
        let shadow = Affine::translate(SHADOW_FALL * height) * ribbon(strands, half, 1.0, 0);
        canvas.fill(ZOrder::Shadow, shadow, SHADOW);
    }
}

/// Dry stone: two rows of uneven blocks.
pub fn low_wall(survey: &Survey, canvas: &mut Canvas, strands: &[Strand]) {
    const HALF: f64 = 8.5;
    if strands.is_empty() {
        return;
    }
    cast_shadow(survey, canvas, strands, HALF + 1.0, 5.0);
    let stone = survey.colours.stone;
    // Its ends are cut square.
    let cut = |strand: &Strand| Strand {
        loose: [false; 2],
        ..*strand
    };
    let footing: Vec<Strand> = strands.iter().map(cut).collect();
    let mut ends = BezPath::new();
    canvas.fill(
        Z_ORDER,
        ribbon(&footing, HALF + 0.6, 0.5, 0),
        survey.or_ink(toned(stone, -0.6)),
    );
    let mut tones: [BezPath; 4] = Default::default();
    for strand in strands {
        let mut rng = strand.rng.salted(6);
        for (side, length) in [(-1.0, 13.0), (1.0, 10.5)] {
            let count = strand.paces(length);
            let mut from = 0.0;
            for index in 1..=count {
                let slip = if index == count {
                    0.0
                } else {
                    rng.either_way(0.3)
                };
                let to = (f64::from(index) + slip) / f64::from(count);
                let [(a, ahead), (b, behind)] = [from, to].map(|t| strand.at(t));
                let (out_a, out_b) = (ahead.turn_90() * side, behind.turn_90() * side);
                let (a, b, outer) = (
                    a + ahead * 0.5,
                    b - behind * 0.5,
                    HALF - rng.between(0.3, 1.2),
                );
                let corners = [
                    a + out_a * 0.5,
                    a + out_a * (outer - 1.4),
                    a + out_a * outer + ahead * 1.4,
                    b + out_b * outer - behind * 1.4,
                    b + out_b * (outer - 1.4),
                    b + out_b * 0.5,
                ];
                let tone = rng.below(4);
                let mut corners = corners.map(|corner| corner + rng.within(0.45));
                if side > 0.0 {
                    corners.reverse();
                }
                add_polygon(&mut tones[tone], corners);
                from = to;
            }
        }
        for (t, loose) in [0.0, 1.0].into_iter().zip(strand.loose) {
            if loose {
                let (at, along) = strand.at(t);
                let stone = [(-4.0, -1.0), (4.0, -1.0), (4.0, 1.0), (-4.0, 1.0)];
                let corner = |(x, y)| {
                    at_heading(at, along) * Point::new(x, y * (HALF + 1.0)) + rng.within(1.3)
                };
                add_polygon(&mut ends, stone.map(corner));
            }
        }
    }
    for (blocks, tone) in tones.into_iter().zip([-0.1, 0.08, 0.25, 0.42]) {
        let colour = survey.or_white(toned(stone, tone));
        canvas.fill(Z_ORDER, blocks, colour);
    }
    let (face, pen) = match survey.ink(1.0) {
        Some(pen) => (Colour::WHITE, pen),
        None => (toned(stone, 0.15), Stroke::new(toned(stone, -0.7), 1.1)),
    };
    canvas.put(Z_ORDER, Item::outlined(ends, face, pen));
}

/// Tiles along the strands, laid from the top down so that each shadow falls under the next.
fn plant(survey: &Survey, canvas: &mut Canvas, name: &str, mut places: Vec<(Point, f64, Rng)>) {
    let tiles = survey.tiles(name);
    let depth = |at: Point| at.to_vec2().dot(SHADOW_FALL);
    places.sort_by(|a, b| depth(a.0).total_cmp(&depth(b.0)));
    for (at, size, mut rng) in places {
        canvas.put_all(Z_ORDER, tiles.placed(&mut rng, at_size(at, size)));
    }
}

fn hedge(survey: &Survey, canvas: &mut Canvas, strands: &[Strand]) {
    cast_shadow(survey, canvas, strands, 14.0, 6.0);
    let mut bushes = Vec::new();
    for strand in strands {
        for (index, (at, along)) in (0..).zip(strand.paced(15.0)) {
            let mut rng = strand.rng.salted(index);
            let at = at + along.turn_90() * rng.either_way(3.5);
            bushes.push((at, rng.between(0.95, 1.3), rng));
        }
    }
    plant(survey, canvas, "bush", bushes);
}

fn palisade(survey: &Survey, canvas: &mut Canvas, strands: &[Strand]) {
    if strands.is_empty() {
        return;
    }
    let (mut stakes, mut shadows) = (Vec::new(), BezPath::new());
    for strand in strands {
        for (index, (at, along)) in (0..).zip(strand.paced(11.0)) {
            let mut rng = strand.rng.salted(index);
            let at = at + along.turn_90() * rng.either_way(0.8);
            let (fall, side) = (
                SHADOW_FALL * rng.between(14.0, 18.0),
                SHADOW_FALL.turn_90() * 6.0,
            );
            add_polygon(
                &mut shadows,
                [
                    at - side,
                    at - side + fall,
                    at + fall * 1.4,
                    at + side + fall,
                    at + side,
                ],
            );
            stakes.push((at, rng.between(0.95, 1.3), rng));
        }
    }
    if !survey.is_ink() {
        let earth = survey.colours.earth;
        canvas.fill(
            ZOrder::Way,
            ribbon(strands, 17.0, 3.0, 0),
            earth.alpha(0.55),
        );
        canvas.fill(ZOrder::Shadow, shadows, SHADOW);
    }
    let mut braces = BezPath::new();
    for strand in strands {
        for (at, along) in strand.paced(48.0) {
            add_line(
                &mut braces,
                at - along.turn_90() * 13.5,
                at + along.turn_90() * 13.5,
            );
        }
        for side in [-7.5, 7.5] {
            add_polyline(&mut braces, strand.beside(side, 0.0, 1.0));
        }
    }
    let timber = survey.or_white(Colour::hex(0x9a6a3a));
    canvas.stroke(
        Z_ORDER,
        braces.clone(),
        survey.line(Colour::hex(0x3a2410), 4.0),
    );
    canvas.stroke(Z_ORDER, braces, Stroke::new(timber, 2.4));
    plant(survey, canvas, "stake", stakes);
}

/// Coils between crossed pickets.
fn wire(survey: &Survey, canvas: &mut Canvas, strands: &[Strand]) {
    if strands.is_empty() {
        return;
    }
    let (mut coils, mut pickets) = (BezPath::new(), BezPath::new());
    for strand in strands {
        let mut rng = strand.rng.salted(8);
        for (at, along) in strand.paced(6.5) {
            let coil = kurbo::Ellipse::new(
                at,
                (5.2, rng.between(7.5, 9.5)),
                along.atan2() + rng.between(0.1, 0.5),
            );
            coils.extend(kurbo::Shape::path_elements(&coil, 0.2));
        }
        for (at, along) in strand.paced(30.0) {
            for lean in [-5.5, 5.5] {
                let [from, to] = [Point::new(lean, -12.0), Point::new(-lean, 12.0)]
                    .map(|end| at_heading(at, along) * end);
                add_line(&mut pickets, from, to);
            }
        }
    }
    cast_shadow(survey, canvas, strands, 5.0, 2.0);
    canvas.stroke(Z_ORDER, pickets, survey.line(Colour::hex(0x5d3d20), 2.0));
    canvas.stroke(Z_ORDER, coils, survey.line(Colour::hex(0x33373d), 0.6));
}
