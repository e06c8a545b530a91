//! Rivers that run from hex to hex, and fill most of each.

use kurbo::Circle;

use super::colours::INK;
use super::marks::at_size;
use super::pen::Pen;
use super::ribbon::{Strand, edging, ribbon};
use super::strands::LineStyle;
use super::ways::{ink_band, streaks};
use super::{Canvas, Site, Survey, ZOrder, water};
use crate::geom::Point;
use crate::rules::{Layer, Look};
use crate::scene::{Colour, Item};

const MEANDERING: LineStyle = LineStyle {
    slack: 11.0,
    wander: 24.0,
    taper: 0.6,
    is_barrier: false,
};

/// Half its usual width. A bridge is 100 long.
const HALF: f64 = 35.0;
const RAG: f64 = 2.2;

pub fn draw(survey: &Survey, canvas: &mut Canvas) {
    let mut strands = survey.strands(&Look::River, MEANDERING, |_| true);
    if strands.is_empty() {
        return;
    }
    for strand in &mut strands {
        strand.girth = [strand.curve.p0, strand.curve.p3].map(|end| girth(survey, end));
    }
    let (strands, colours, pen) = (&strands, survey.colours, survey.pen(Pen::BOLD));
    let band = |half, rag, salt, colour| Item::fill(ribbon(strands, half, rag, salt), colour);
    if survey.is_ink() {
        canvas.put_all(ZOrder::Water, ink_band(strands, HALF, RAG, pen));
        let flow = streaks(strands, &[-26.0, -19.0, -7.0, 7.0, 19.0, 26.0], 1.5, 0.6);
        canvas.fill(ZOrder::Water, flow, INK);
    } else {
        canvas.put_all(
            ZOrder::Bank,
            [
                band(HALF + 12.0, 5.0, 1, colours.washes[0].alpha(0.35)),
                band(HALF + 3.5, 3.0, 3, colours.bank),
            ],
        );
        let shore = edging(strands, HALF, RAG, pen);
        let flow = streaks(strands, &[-21.0, -7.0, 7.0, 21.0], 6.0, 0.7);
        canvas.put_all(
            ZOrder::Water,
            [
                Item::fill(shore, water::shore_ink(survey)),
                band(HALF, RAG, 0, colours.shallows.mix(colours.deep, 0.55)),
                band(HALF - 2.0, RAG, 0, colours.shallows.mix(colours.deep, 0.14)),
                band(HALF - 9.0, 3.5, 4, colours.deep.alpha(0.2)),
                band(HALF - 19.0, 4.5, 5, colours.deep.alpha(0.2)),
                Item::fill(flow, Colour::WHITE.alpha(0.55)),
            ],
        );
    }
    mouths(survey, canvas, strands);
    let stones = survey.patterns("ford", 4, water::ford);
    let fords = survey
        .near(50.0)
        .filter(|site| site.has(&Look::Ford) && site.has(&Look::River));
    for site in fords {
        if !survey.is_ink() {
            let bar = |radius| {
                Item::fill(
                    Circle::new(site.centre, radius),
                    colours.shallows.mix(colours.sand, 0.35).alpha(0.3),
                )
            };
            let bars = [50.0, 44.0, 38.0, 32.0].map(bar);
            canvas.put(
                ZOrder::Water,
                Item::clipped(ribbon(strands, HALF - 2.0, RAG, 0), bars),
            );
        }
        canvas.put_all(
            ZOrder::Water,
            stones.placed(&mut site.rng.salted(4), at_size(site.centre, 0.58)),
        );
    }
}

/// A river swells and narrows, but not where it must meet a bridge or another board.
fn girth(survey: &Survey, at: Point) -> f64 {
    let site = survey.site(survey.grid.hex_at(at));
    let is_free = |site: &&Site| {
        site.on_map && site.centre.distance(at) < 25.0 && site.cell.feature(Layer::Span).is_none()
    };
    (site.filter(is_free)).map_or(1.0, |site| site.rng.salted(42).between(0.88, 1.14))
}

/// Opens the shore of a lake or a sea where a river runs into it.
fn mouths(survey: &Survey, canvas: &mut Canvas, strands: &[Strand]) {
    let is_wet = |site: &Site| water::is_water(site) && site.cell.feature(Layer::Span).is_none();
    let enters = |strand: &&Strand| {
        [-0.1, 1.1].into_iter().any(|t| {
            survey
                .site(survey.grid.hex_at(strand.at(t).0))
                .is_some_and(is_wet)
        })
    };
    let mouths: Vec<Strand> = strands.iter().filter(enters).copied().collect();
    let colours = survey.colours;
    let coats = match survey.is_ink() {
        true => vec![(HALF - 3.0, Colour::WHITE)],
        false => [(HALF - 2.0, 0.45), (HALF - 5.0, 0.45), (HALF - 9.0, 0.7)]
            .map(|(half, opacity)| {
                (
                    half,
                    colours.deep.mix(colours.shallows, 0.55).alpha(opacity),
                )
            })
            .into(),
    };
    for (half, colour) in coats {
        canvas.fill(ZOrder::Way, ribbon(&mouths, half, 0.0, 0), colour);
    }
}
