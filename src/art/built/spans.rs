//! Bridges, footbridges, drawbridges and pontoons, each in one piece from bank to bank.

use kurbo::{Circle, Line, ParamCurve, Shape};

use super::decks::{boardwalk, paved};
use super::material::{self, Blocks, band, cast_shadow, offset, right_of, stretches};
use super::run::{self, HexLine, RunStep};
use crate::art::{Canvas, Rng, Survey, ZOrder};
use crate::compose::Map;
use crate::geom::{Affine, BezPath, Point, Rect};
use crate::hex::{Dir, DirSet, Hex};
use crate::rules::{Layer, Look};
use crate::scene::{Item, Stroke, polygon, polyline};

struct Span<'a> {
    map: &'a Map,
    look: Look,
}

impl Span<'_> {
    fn axis(&self, hex: Hex) -> Option<Dir> {
        let span = self.map.feature(hex, Layer::Span)?;
        (*span.terrain.look() == self.look).then(|| self.map.facing(hex, span))
    }
}

impl HexLine for Span<'_> {
    fn contains(&self, hex: Hex) -> bool {
        self.axis(hex).is_some()
    }

    /// Its own two ends, each bent aside to a piece that points at it.
    fn exits(&self, hex: Hex) -> DirSet {
        let points_here = |dir: Dir| {
            let axis = self.axis(hex.step(dir));
            axis.is_some_and(|axis| axis == dir || axis == dir.opposite())
        };
        let end = |dir: Dir| match self.contains(hex.step(dir)) {
            true => dir,
            false => {
                let aside = [dir.turned(1), dir.turned(-1)];
                aside
                    .into_iter()
                    .find(|&dir| points_here(dir))
                    .unwrap_or(dir)
            }
        };
        let ends = self.axis(hex).map(|axis| [axis, axis.opposite()]);
        ends.into_iter().flatten().map(end).collect()
    }
}

pub fn draw(survey: &Survey, canvas: &mut Canvas) {
    type Draw = fn(&Survey, &[RunStep], &[Point], f64, Rng) -> Vec<Item>;
    let kinds: [(Look, f64, Draw); 4] = [
        (Look::Pontoon, 18.0, pontoon),
        (Look::Footbridge, 18.0, footbridge),
        (Look::Drawbridge, 29.0, drawbridge),
        (Look::Bridge, 31.0, bridge),
    ];
    for (look, half, draw) in kinds.into_iter().filter(|kind| survey.has(&kind.0)) {
        let span = Span {
            map: survey.map,
            look,
        };
        let hexes = survey.near(150.0).map(|site| site.hex);
        for steps in run::runs(&span, survey.grid, hexes.filter(|&hex| span.contains(hex))) {
            let mut line = run::line(&steps, survey.grid);
            let (first, last) = (steps[0], steps[steps.len() - 1]);
            let (half, landing) = if survey.is_campaign() {
                (half.min(12.0), -2.0)
            } else {
                (half, 13.0)
            };
            let onto_bank = |step: RunStep, side: Option<Dir>| {
                let indoors = side.and_then(|side| survey.map.room(step.hex.step(side)));
                if indoors.is_some() { 28.0 } else { landing }
            };
            run::lengthen(
                &mut line,
                [onto_bank(first, first.from), onto_bank(last, last.to)],
            );
            let deck = [band(&line, [-half, half])];
            canvas.put_all(ZOrder::Shadow, cast_shadow(survey, &deck, half * 0.45));
            let rng = survey.rng(first.hex).shared_with(survey.rng(last.hex));
            canvas.put_all(ZOrder::Span, draw(survey, &steps, &line, half, rng));
        }
    }
}

fn bridge(
    survey: &Survey,
    steps: &[RunStep],
    line: &[Point],
    half: f64,
    mut rng: Rng,
) -> Vec<Item> {
    let (stone, coping) = (
        material::STONE.in_style(survey),
        material::COPING.in_style(survey),
    );
    // That of a campaign map is the same bridge, smaller.
    let size = half / 31.0;
    let mut items = Vec::new();
    for step in steps {
        let points: Vec<Point> = step.points(survey.grid).collect();
        let across = right_of(Line::new(points[0], points[points.len() - 1]));
        let reach = half * 1.5;
        let pier = [
            (reach, 0.0),
            (half, 10.0 * size),
            (-half, 10.0 * size),
            (-reach, 0.0),
            (-half, -10.0 * size),
            (half, -10.0 * size),
        ];
        items.push(stone.block(material::facing(step.node, across) * polygon(pier)));
    }
    items.extend(paved(survey, line, [-half, half], material::FLAGS, 6, rng));
    let mut blocks = Blocks::default();
    for side in [-1.0, 1.0] {
        // The parapets flare where they meet the banks.
        let mut parapet = offset(line, side * (half - 2.0 * size));
        let flared = offset(line, side * (half + 4.0 * size));
        run::lengthen(&mut parapet, [-14.0; 2]);
        parapet.insert(0, flared[0]);
        parapet.extend(flared.last());
        items.push(coping.block(polygon(band(&parapet, [-4.5 * size, 4.5 * size]))));
        for stretch in stretches(&parapet) {
            blocks.lay(stretch, [-3.9 * size, 3.9 * size], 15.0 * size, &mut rng);
        }
    }
    items.extend(blocks.items(
        material::Tones {
            dark: stone.body,
            ..coping
        },
        0.8,
    ));
    items
}

/// Points about `gap` apart along a line, its ends and corners among them.
fn spaced(line: &[Point], gap: f64) -> Vec<Point> {
    let along = |stretch: Line| {
        let count = (stretch.length() / gap).round().max(1.0);
        (0..count as u32).map(move |index| stretch.eval(f64::from(index) / count))
    };
    stretches(line)
        .flat_map(along)
        .chain(line.last().copied())
        .collect()
}

fn footbridge(survey: &Survey, _: &[RunStep], line: &[Point], half: f64, rng: Rng) -> Vec<Item> {
    let timber = material::TIMBER.in_style(survey);
    let mut items = boardwalk(survey, line, 2.0 * half, rng);
    for side in [1.0 - half, half - 1.0] {
        let mut rail = offset(line, side);
        run::lengthen(&mut rail, [-4.0; 2]);
        items.extend(timber.strip(&polyline(rail.clone()), 3.4));
        let posts = spaced(&rail, 40.0).into_iter();
        items.extend(posts.map(|post| timber.block(Circle::new(post, 3.8))));
    }
    items
}

/// Heavy boards bound with iron, and a chain along each side.
fn drawbridge(survey: &Survey, _: &[RunStep], line: &[Point], half: f64, rng: Rng) -> Vec<Item> {
    let (timber, iron) = (
        material::TIMBER.in_style(survey),
        material::STONE.in_style(survey),
    );
    let mut items = boardwalk(survey, line, 2.0 * half, rng);
    let mut inner = line.to_vec();
    run::lengthen(&mut inner, [-7.0; 2]);
    for side in [-1.0, 1.0] {
        items.extend(timber.strip(&polyline(offset(line, side * (half - 2.0))), 6.0));
        let strap = offset(&inner, side * half * 0.45);
        items.push(Item::stroke(polyline(strap.clone()), iron.pen(3.2)));
        let stud = |at| Circle::new(at, 1.0).into_path(0.1);
        let studs: BezPath = spaced(&strap, 17.0).into_iter().flat_map(stud).collect();
        items.push(Item::fill(studs, iron.light));
        let chain = polyline(offset(&inner, side * (half + 4.0)));
        let links = Stroke::new(iron.edge, 4.0).dashed(&[2.5, 5.5]);
        items.extend([
            Item::stroke(&chain, iron.pen(1.4)),
            Item::stroke(chain, links),
        ]);
    }
    items
}

fn pontoon(survey: &Survey, _: &[RunStep], line: &[Point], half: f64, rng: Rng) -> Vec<Item> {
    let timber = material::TIMBER.in_style(survey);
    let mut hull = polyline([(-35.0, 0.0)]);
    hull.curve_to((-26.0, -9.5), (26.0, -9.5), (35.0, 0.0));
    hull.curve_to((26.0, 9.5), (-26.0, 9.5), (-35.0, 0.0));
    hull.close_path();
    let mut afloat = line.to_vec();
    run::lengthen(&mut afloat, [-2.0 * half; 2]);
    let mut items = Vec::new();
    for stretch in stretches(&afloat) {
        for boat in spaced(&[stretch.p0, stretch.p1], 1.4 * half) {
            let place = material::facing(boat, right_of(stretch)) * Affine::scale(half / 17.0);
            let thwarts = Rect::new(-25.0, -2.5, 25.0, 2.5).into_path(0.1);
            items.push(timber.block(place * &hull));
            items.push(Item::fill(place * thwarts, timber.light));
        }
    }
    items.extend(boardwalk(survey, line, 2.0 * half, rng));
    for side in [2.0 - half, half - 2.0] {
        items.extend(timber.strip(&polyline(offset(line, side)), 2.6));
    }
    items
}
