//! Roads, railways, trenches, and rivers that are narrower than a hex.

use kurbo::ParamCurve;

use super::canvas::SHADOW_FALL;
use super::colours::INK;
use super::marks::{add_line, add_pebble, add_sliver, add_wedge, at_size, smooth, toned};
use super::strands::{Course, Strand, centre_line, ribbon};
use super::{Canvas, Coat, Site, Survey, water};
use crate::geom::{Affine, BezPath};
use crate::rules::{Layer, Look};
use crate::scene::{Colour, Item, Stroke};

const WINDING: Course = Course {
    slack: 17.0,
    wander: 6.0,
    bars: false,
};
const SURVEYED: Course = Course {
    slack: 20.0,
    wander: 0.0,
    bars: false,
};

pub fn draw(survey: &Survey, canvas: &mut Canvas) {
    // A road runs down into a ford and under a bridge, but a causeway lies on the water.
    let is_causeway = |site: &Site| {
        water::is_water(site) && !site.has(&Look::Ford) && site.cell.feature(Layer::Span).is_none()
    };
    let mut roads = survey.strands(&Look::Road, WINDING, |site| !is_causeway(site));
    roads
        .iter_mut()
        .for_each(|strand| stop_at_span(survey, strand));
    road(survey, canvas, Coat::Road, &roads);
    road(
        survey,
        canvas,
        Coat::Way,
        &survey.strands(&Look::Road, WINDING, is_causeway),
    );
    river(
        survey,
        canvas,
        &survey.strands(&Look::River, WINDING, |_| true),
    );
    railway(
        survey,
        canvas,
        &survey.strands(&Look::Railway, SURVEYED, |_| true),
    );
    trench(
        survey,
        canvas,
        &survey.strands(&Look::Trench, WINDING, |_| true),
    );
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
fn ink_band(strands: &[Strand], half: f64, rag: f64, line: f64) -> [Item; 2] {
    [
        Item::fill(ribbon(strands, half + line, rag, 0), INK),
        Item::fill(ribbon(strands, half, rag, 0), Colour::WHITE),
    ]
}

/// Strokes along the strands, in broken lengths, about `sides` from the middle.
fn streaks(strands: &[Strand], sides: &[f64], stray: f64, width: f64) -> BezPath {
    let mut path = BezPath::new();
    for strand in strands {
        let mut luck = strand.luck.salted(width.to_bits());
        for side in sides {
            let (from, to) = (luck.between(0.0, 0.3), luck.between(0.65, 1.0));
            let side = side + luck.either_way(stray);
            let [left, right] =
                [-0.5, 0.5].map(|edge| strand.beside(side + edge * width, from, to));
            let tips = [left[0].midpoint(right[0]), left[6].midpoint(right[6])];
            let outline = [
                tips[0], tips[0], left[2], left[4], tips[1], tips[1], right[4], right[2],
            ];
            smooth(&mut path, &outline, true);
        }
    }
    path
}

fn road(survey: &Survey, canvas: &mut Canvas, coat: Coat, strands: &[Strand]) {
    if strands.is_empty() {
        return;
    }
    // A large hex stands for a large piece of country, in which a road is a narrow thing.
    let half = if survey.is_campaign() { 9.0 } else { 20.0 };
    let ruts = [-0.42 * half, 0.42 * half];
    if survey.is_ink() {
        canvas.put_all(coat, ink_band(strands, half, 0.05 * half, 0.8));
        return canvas.put(coat, Item::fill(streaks(strands, &ruts, 0.5, 0.5), INK));
    }
    let (dust, earth) = (survey.colours.road, survey.colours.earth);
    let coats = [
        (1.38, 0.22, 1, earth.alpha(0.22)),
        (1.06, 0.13, 0, toned(earth, -0.18).alpha(0.62)),
        (0.99, 0.13, 0, dust.mix(earth, 0.4)),
        (0.78, 0.16, 2, dust),
    ];
    for (width, rag, salt, colour) in coats {
        canvas.put(
            coat,
            Item::fill(ribbon(strands, width * half, rag * half, salt), colour),
        );
    }
    if !survey.resolves(3.0) {
        return;
    }
    let rut = toned(earth, -0.15);
    canvas.put(
        coat,
        Item::fill(streaks(strands, &ruts, 0.6, 0.2 * half), rut.alpha(0.3)),
    );
    canvas.put(
        coat,
        Item::fill(streaks(strands, &ruts, 1.2, 0.06 * half), rut.alpha(0.6)),
    );
    canvas.put(
        coat,
        Item::fill(
            streaks(strands, &[0.0], 1.5, 0.25 * half),
            toned(dust, 0.4).alpha(0.6),
        ),
    );
    let mut grit = BezPath::new();
    for strand in strands {
        let mut luck = strand.luck.salted(3);
        for (at, _) in strand.paced(28.0) {
            let (at, radius) = (
                at + luck.within(0.9 * half),
                luck.between(0.03, 0.07) * half,
            );
            add_pebble(&mut grit, &mut luck, at, radius);
        }
    }
    canvas.put(coat, Item::fill(grit, toned(earth, -0.3).alpha(0.6)));
}

fn river(survey: &Survey, canvas: &mut Canvas, strands: &[Strand]) {
    const HALF: f64 = 22.0;
    const RAG: f64 = 2.6;
    if strands.is_empty() {
        return;
    }
    let colours = survey.colours;
    let band = |half, rag, salt, colour| Item::fill(ribbon(strands, half, rag, salt), colour);
    if survey.is_ink() {
        canvas.put_all(Coat::Water, ink_band(strands, HALF, RAG, 1.1));
        let flow = streaks(strands, &[-17.0, -11.0, -4.0, 4.0, 11.0, 17.0], 1.0, 0.6);
        canvas.put(Coat::Water, Item::fill(flow, INK));
    } else {
        let lush = colours.washes[0].alpha(0.25);
        canvas.put_all(
            Coat::Bank,
            [
                band(HALF + 17.0, 5.0, 1, lush),
                band(HALF + 10.0, 4.0, 2, lush),
                band(HALF + 4.5, 3.5, 3, colours.bank),
            ],
        );
        canvas.put(
            Coat::Water,
            band(HALF + 0.8, RAG, 0, water::shore_pen(survey).colour),
        );
        canvas.put(Coat::Water, band(HALF, RAG, 0, colours.shallows));
        for (salt, half) in [(0, 19.5), (0, 17.0), (4, 14.0), (5, 10.5), (6, 6.5)] {
            canvas.put(Coat::Water, band(half, RAG, salt, colours.deep.alpha(0.22)));
        }
        let flow = streaks(strands, &[-11.0, 0.0, 11.0], 4.5, 0.8);
        canvas.put(Coat::Water, Item::fill(flow, Colour::WHITE.alpha(0.5)));
    }
    let stones = survey.stamps("ford", 4, |mut luck| water::ford(survey, &mut luck));
    let fords = survey
        .near(60.0)
        .filter(|site| site.feature(&Look::Ford).is_some());
    let ford = |site: &Site| stones.placed(&mut site.luck.salted(4), at_size(site.centre, 0.6));
    canvas.put_all(Coat::Way, fords.filter_map(ford));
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
            Coat::Road,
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
    canvas.put(Coat::Floor, Item::stroke(sleepers, timber.sharp()));
    canvas.put(
        Coat::Floor,
        Item::stroke(
            rails.clone(),
            Stroke::new(survey.or_ink(Colour::hex(0x2b2b30)), 1.4),
        ),
    );
    if !survey.is_ink() {
        canvas.put(
            Coat::Floor,
            Item::stroke(rails, Stroke::new(Colour::hex(0xc9ced4), 0.45)),
        );
    }
}

fn trench(survey: &Survey, canvas: &mut Canvas, strands: &[Strand]) {
    if strands.is_empty() {
        return;
    }
    let half = if survey.is_campaign() { 5.5 } else { 13.0 };
    let (mut spoil, mut boards) = (BezPath::new(), BezPath::new());
    for strand in strands {
        let mut luck = strand.luck.salted(5);
        for (at, along) in strand.paced(2.5 + 0.3 * half) {
            let side = along.turn_90();
            for out in [side, -side] {
                let reach = half + luck.between(0.6, 1.0) * (5.0 + 0.6 * half);
                add_wedge(
                    &mut spoil,
                    at + out * (half + 2.0),
                    at + out * (reach + 2.0),
                    1.8,
                );
            }
            let board = side * (0.55 * half) + along * luck.either_way(0.6);
            add_line(&mut boards, at - board, at + board);
        }
    }
    let earth = survey.colours.earth;
    let cut = ribbon(strands, half, 0.12 * half, 0);
    if survey.is_ink() {
        canvas.put(Coat::Way, Item::fill(spoil, INK));
        canvas.put_all(Coat::Way, ink_band(strands, half, 0.12 * half, 1.6));
        return canvas.put(Coat::Way, Item::stroke(boards, Stroke::new(INK, 0.6)));
    }
    let mound = ribbon(strands, 7.0 + 1.6 * half, 2.5, 1);
    let floor = Affine::translate(SHADOW_FALL * 0.2 * half) * ribbon(strands, 0.7 * half, 0.5, 0);
    let timber = Stroke::new(toned(earth, -0.1), 1.0 + 0.2 * half).sharp();
    canvas.put_all(
        Coat::Way,
        [
            Item::fill(
                Affine::translate(SHADOW_FALL * 2.5) * &mound,
                survey.colours.shade.alpha(0.25),
            ),
            Item::fill(mound, toned(earth, 0.12)),
            Item::fill(spoil, toned(earth, -0.4).alpha(0.7)),
            Item::fill(
                ribbon(strands, half + 2.2, 0.12 * half, 0),
                toned(earth, 0.4),
            ),
            Item::fill(cut, toned(earth, -0.78)),
            Item::fill(floor, toned(earth, -0.55)),
            Item::stroke(boards, timber),
        ],
    );
}
