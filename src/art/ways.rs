//! Roads, railways and trenches.

use kurbo::ParamCurve;

use super::canvas::SHADOW_FALL;
use super::colours::INK;
use super::marks::{
    add_line, add_polygon, add_polyline, add_speck, add_wedge, at_size, smooth, toned,
};
use super::pen::Pen;
use super::ribbon::{Strand, edging, ribbon};
use super::strands::LineStyle;
use super::{Canvas, Site, Survey, ZOrder, water};
use crate::geom::{Affine, BezPath, Point};
use crate::rules::{Layer, Look};
use crate::scene::{Colour, Item, Stroke};

const WINDING: LineStyle = LineStyle {
    slack: 17.0,
    wander: 6.0,
    taper: 0.6,
    is_barrier: false,
};
const DUG: LineStyle = LineStyle {
    slack: 12.0,
    taper: 0.0,
    ..WINDING
};
const SURVEYED: LineStyle = LineStyle {
    slack: 16.0,
    wander: 0.0,
    ..DUG
};

pub fn draw(survey: &Survey, canvas: &mut Canvas) {
    // A road runs down into a ford and under a bridge, but a causeway lies on the water.
    let is_causeway = |site: &Site| {
        water::is_water(site) && !site.has(&Look::Ford) && site.cell.feature(Layer::Span).is_none()
    };
    let style = LineStyle {
        slack: road_half_width(survey),
        ..WINDING
    };
    let mut roads = survey.strands(&Look::Road, style, |site| !is_causeway(site));
    for strand in &mut roads {
        strand.girth = [strand.curve.p0, strand.curve.p3].map(|end| girth(survey, end));
        stop_at_span(survey, strand);
    }
    road(survey, canvas, ZOrder::Road, &roads);
    road(
        survey,
        canvas,
        ZOrder::Way,
        &survey.strands(&Look::Road, style, is_causeway),
    );
    railway(
        survey,
        canvas,
        &survey.strands(&Look::Railway, SURVEYED, |_| true),
    );
    trench(
        survey,
        canvas,
        &survey.strands(&Look::Trench, DUG, |_| true),
    );
}

/// A road swells and narrows, but not where it must meet a bridge, a gate or another board.
fn girth(survey: &Survey, at: Point) -> f64 {
    let site = survey.site(survey.grid.hex_at(at));
    let is_free =
        |site: &&Site| !site.is_cut && site.cell.features.len() == 1 && !survey.is_campaign();
    site.filter(is_free)
        .map_or(1.0, |site| site.rng.salted(42).between(0.76, 1.2))
}

/// Keeps a road out of the dry ditch or the chasm under a bridge.
fn stop_at_span(survey: &Survey, strand: &mut Strand) {
    let over_a_gap = |end| {
        let site = survey.site(survey.grid.hex_at(end));
        site.is_some_and(|site| site.cell.feature(Layer::Span).is_some() && site.has(&Look::Ditch))
    };
    let [from, to] =
        [strand.curve.p0, strand.curve.p3].map(|end| if over_a_gap(end) { 0.46 } else { 0.0 });
    strand.curve = strand.curve.subsegment(from..1.0 - to);
}

/// White between two black lines.
pub fn ink_band(strands: &[Strand], half: f64, rag: f64, pen: Pen) -> [Item; 2] {
    [
        Item::fill(edging(strands, half, rag, pen), INK),
        Item::fill(ribbon(strands, half, rag, 0), Colour::WHITE),
    ]
}

/// Strokes along the strands, in broken lengths, about `sides` from the middle.
pub fn streaks(strands: &[Strand], sides: &[f64], stray: f64, width: f64) -> BezPath {
    let mut path = BezPath::new();
    for strand in strands {
        let mut rng = strand.rng.salted(width.to_bits());
        for side in sides {
            let (from, to) = (rng.between(0.0, 0.3), rng.between(0.65, 1.0));
            let side = side + rng.either_way(stray);
            let [left, right] =
                [-0.5, 0.5].map(|edge| strand.beside(side + edge * width, from, to));
            let tips = [left[0].midpoint(right[0]), left[6].midpoint(right[6])];
            let (left, right) = (
                left[1..6].iter().copied(),
                right[1..6].iter().rev().copied(),
            );
            add_polygon(
                &mut path,
                [tips[0]]
                    .into_iter()
                    .chain(left)
                    .chain([tips[1]])
                    .chain(right),
            );
        }
    }
    path
}

fn road_half_width(survey: &Survey) -> f64 {
    if survey.is_campaign() { 10.0 } else { 22.0 }
}

fn road(survey: &Survey, canvas: &mut Canvas, z_order: ZOrder, strands: &[Strand]) {
    if strands.is_empty() {
        return;
    }
    let half = road_half_width(survey);
    let pen = survey.pen(Pen::FINE).scaled(1.3);
    let ruts = [-0.42 * half, 0.42 * half];
    if survey.is_ink() {
        // With no colour, a road is only its two lines.
        let pen = Pen { lifts: 0.0, ..pen };
        canvas.put_all(z_order, ink_band(strands, half, 0.08 * half, pen));
        return canvas.fill(z_order, streaks(strands, &ruts, 0.5, 0.5), INK);
    }
    let (dust, earth) = (survey.colours.road, survey.colours.earth);
    let rag = 0.15 * half;
    let coats = [
        (ribbon(strands, 1.3 * half, 2.0 * rag, 1), earth.alpha(0.27)),
        (
            edging(strands, half, rag, pen),
            survey.colours.line.alpha(0.85),
        ),
        (ribbon(strands, half, rag, 0), dust.mix(earth, 0.55)),
        (ribbon(strands, 0.84 * half, rag, 0), dust),
    ];
    canvas.put_all(
        z_order,
        coats.map(|(band, colour)| Item::fill(band, colour)),
    );
    if !survey.resolves(3.0) {
        return;
    }
    let rut = toned(earth, -0.15);
    let worn = streaks(strands, &ruts, 1.0, 0.26 * half);
    canvas.fill(z_order, worn, rut.alpha(0.17));
    canvas.fill(
        z_order,
        streaks(strands, &ruts, 0.5, 0.07 * half),
        rut.alpha(0.55),
    );
    let (mut grit, verge) = (BezPath::new(), survey.tiles("tuft"));
    for strand in strands {
        let mut rng = strand.rng.salted(3);
        for (at, along) in strand.paced(20.0) {
            let spot = at + rng.within(0.9 * half);
            add_speck(&mut grit, &mut rng, spot, 2.0);
            if z_order == ZOrder::Road && rng.chance(0.3) {
                let side = half * rng.between(0.95, 1.2) * rng.either_way(1.0).signum();
                let place = at_size(
                    at + along.turn_90() * side,
                    0.045 * half * rng.between(0.7, 1.1),
                );
                canvas.put_all(z_order, verge.placed(&mut rng, place));
            }
        }
    }
    canvas.stroke(
        z_order,
        grit,
        Stroke::new(toned(earth, -0.3).alpha(0.55), 0.07 * half),
    );
}

fn railway(survey: &Survey, canvas: &mut Canvas, strands: &[Strand]) {
    const GAUGE: f64 = 3.4;
    if strands.is_empty() {
        return;
    }
    let ballast = survey.colours.stone;
    if !survey.is_ink() {
        let bed = [(11.0, toned(ballast, -0.4).alpha(0.4)), (9.0, ballast)];
        canvas.put_all(
            ZOrder::Road,
            bed.map(|(half, colour)| Item::fill(ribbon(strands, half, 0.9, 0), colour)),
        );
    }
    let (mut sleepers, mut rails) = (BezPath::new(), BezPath::new());
    for strand in strands {
        for (at, along) in strand.paced(6.0) {
            add_line(
                &mut sleepers,
                at - along.turn_90() * 6.4,
                at + along.turn_90() * 6.4,
            );
        }
        for side in [-GAUGE, GAUGE] {
            smooth(&mut rails, &strand.beside(side, 0.0, 1.0), false);
        }
    }
    let timber = survey
        .ink(0.8)
        .unwrap_or(Stroke::new(Colour::hex(0x6b4a2c), 2.3));
    // Above the decks of bridges.
    canvas.stroke(ZOrder::Floor, sleepers, timber.sharp());
    canvas.stroke(
        ZOrder::Floor,
        rails.clone(),
        survey.line(Colour::hex(0x2b2b30), 1.4),
    );
    if !survey.is_ink() {
        canvas.stroke(
            ZOrder::Floor,
            rails,
            Stroke::new(Colour::hex(0xc9ced4), 0.45),
        );
    }
}

fn trench(survey: &Survey, canvas: &mut Canvas, strands: &[Strand]) {
    if strands.is_empty() {
        return;
    }
    let half = if survey.is_campaign() { 3.6 } else { 11.0 };
    let bay = 3.0 + 0.4 * half;
    let (mut spoil, mut cut) = (BezPath::new(), BezPath::new());
    for strand in strands {
        let mut rng = strand.rng.salted(5);
        // Bays and traverses, so that no shot runs along it.
        let turns = [
            (0.0, 0.0),
            (0.07, 1.0),
            (0.43, 1.0),
            (0.57, -1.0),
            (0.93, -1.0),
            (1.0, 0.0),
        ];
        let point = |(t, side): (f64, f64)| {
            let (at, along) = strand.at(t);
            at + along.turn_90() * (side * bay * rng.between(0.75, 1.2))
        };
        add_polyline(&mut cut, turns.map(point));
        for (at, along) in strand.paced(5.0 + 0.3 * half) {
            for side in [-1.0, 1.0] {
                let (at, out) = (at + along * rng.either_way(2.0), along.turn_90() * side);
                let root = half + bay + rng.between(2.5, 4.0);
                let tip = at
                    + out * (root + rng.between(3.0, 6.0 + 0.3 * half))
                    + along * rng.either_way(1.5);
                add_wedge(&mut spoil, at + out * root, tip, 1.6);
            }
        }
    }
    let pen = |colour, half: f64| Item::stroke(cut.clone(), Stroke::new(colour, 2.0 * half));
    if survey.is_ink() {
        let lines = [pen(INK, half + 1.4), pen(Colour::WHITE, half - 0.6)];
        canvas.fill(ZOrder::Way, spoil, INK);
        return canvas.put_all(ZOrder::Way, lines);
    }
    let earth = survey.colours.earth;
    let mound = ribbon(strands, 9.0 + bay + 1.3 * half, 3.0, 1);
    let floor = pen(toned(earth, -0.42), 0.55 * half);
    canvas.put_all(
        ZOrder::Way,
        [
            Item::fill(
                Affine::translate(SHADOW_FALL * 2.5) * &mound,
                survey.colours.shade.alpha(0.25),
            ),
            Item::fill(mound, toned(earth, 0.12)),
            Item::fill(spoil, toned(earth, -0.4).alpha(0.7)),
            pen(toned(earth, 0.45), half + 2.6),
            pen(toned(earth, -0.75), half),
            floor.transformed(Affine::translate(SHADOW_FALL * 0.3 * half)),
        ],
    );
}
