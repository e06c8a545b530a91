//! Curtain walls: masonry from tower to tower, with a walk and battlements on the outer side.

use kurbo::{Line, ParamCurve};

use super::decks::{boardwalk, in_view, paved};
use super::gates;
use super::material::{self, band, cast_shadow, offset, right_of, stretches};
use super::plan::sides;
use super::run::{self, HexLine, RunStep};
use super::wall_line::{HALF, PARAPET, WallLine};
use crate::art::pen::{Pen, Trace};
use crate::art::{Canvas, Rng, Survey, ZOrder};
use crate::geom::{BezPath, Point, Vec2};
use crate::hex::{Dir, Hex};
use crate::rules::{Layer, Look, Trait};
use crate::scene::{Item, polygon};

const KERB: f64 = 6.0;
const HEIGHT: f64 = 28.0;

pub fn draw(survey: &Survey, canvas: &mut Canvas) {
    for look in [Look::WallWalk, Look::CurtainWall] {
        if !survey.has(&look) {
            continue;
        }
        let wall_line = WallLine {
            map: survey.map,
            look,
        };
        let hexes = survey.near(220.0).map(|site| site.hex);
        let runs = run::runs(
            &wall_line,
            survey.grid,
            hexes.filter(|&hex| wall_line.contains(hex)),
        );
        let mut middles = Vec::new();
        for steps in &runs {
            let rng = survey
                .rng(steps[0].hex)
                .shared_with(survey.rng(steps[steps.len() - 1].hex));
            if wall_line.look == Look::WallWalk {
                let line = line_of(survey, &wall_line, steps, [true; 2]);
                canvas.put_all(ZOrder::Walk, boardwalk(survey, &line, 46.0, rng));
                continue;
            }
            let outer = outer_side(survey, steps, &mut middles);
            draw_wall(survey, canvas, &wall_line, steps, outer, rng);
        }
    }
}

/// The middle line of some steps. Ends that are the run's own go on into a tower, or to the far
/// side of their hex.
fn line_of(
    survey: &Survey,
    wall_line: &WallLine,
    steps: &[RunStep],
    own_ends: [bool; 2],
) -> Vec<Point> {
    let mut line = run::line(steps, survey.grid);
    if let [alone] = line[..] {
        let half = Vec2::new(HALF - 6.0, 0.0);
        return vec![alone - half, alone + half];
    }
    let (first, last) = (steps[0], steps[steps.len() - 1]);
    let more = |own: bool, hex: Hex, side: Option<Dir>| match side {
        _ if !own || run::is_ring(steps) => 0.0,
        Some(side) if wall_line.contains(hex.step(side)) => 0.0,
        Some(side) if wall_line.is_bare(hex.step(side)) => 0.0,
        Some(_) => 50.0,
        None if wall_line.exits(hex).len() > 2 => 0.0,
        None => HALF - 6.0,
    };
    let ends = [
        more(own_ends[0], first.hex, first.from),
        more(own_ends[1], last.hex, last.to),
    ];
    run::lengthen(&mut line, ends);
    line
}

/// 1 if the outside is to the right of the run, -1 if to the left.
///
/// A facing given to any of its hexes decides; then the side away from the middle of the whole
/// ring of walls; and for a lone straight wall, the side away from its stairs.
pub fn outer_side(survey: &Survey, steps: &[RunStep], middles: &mut Vec<(Vec<Hex>, Point)>) -> f64 {
    let (map, grid, start) = (survey.map, survey.grid, steps[0].hex);
    let known = middles
        .iter()
        .position(|(hexes, _)| hexes.binary_search(&start).is_ok());
    let index = known.unwrap_or_else(|| {
        let hexes: Vec<Hex> = map.fortification([start]).into_iter().collect();
        let middle = grid.middle(&hexes);
        middles.push((hexes, middle));
        middles.len() - 1
    });
    let (mut stated, mut away, mut stairs) = (0.0, 0.0, 0.0);
    for step in steps {
        let Some(right) = right_at(survey, step) else {
            continue;
        };
        let features = map
            .cell(step.hex)
            .into_iter()
            .flat_map(|cell| &cell.features);
        let walls = features.filter(|f| matches!(f.terrain.layer, Layer::Wall | Layer::Walk));
        stated += walls
            .filter_map(|f| Some(grid.toward(f.facing?).dot(right)))
            .sum::<f64>();
        away += (step.node - middles[index].1).dot(right) / steps.len() as f64;
        for dir in Dir::ALL {
            let object = map.feature(step.hex.step(dir), Layer::Object);
            if object.is_some_and(|object| object.terrain.has(Trait::Faces)) {
                stairs -= grid.toward(dir).dot(right);
            }
        }
    }
    // With nothing to go by, it faces the top of its own board, and so turns with it.
    let board = map.document().boards_at(start).next();
    let up = board
        .map(|board| board.motion())
        .unwrap_or_default()
        .dir(Dir::ALL[4]);
    let fallback = right_at(survey, &steps[0]).map_or(1.0, |right| {
        (grid.toward(up) + grid.toward(up.turned(-1)) * 0.1).dot(right)
    });
    let votes = [stated, away, stairs];
    votes
        .into_iter()
        .find(|vote| vote.abs() > 30.0)
        .unwrap_or(fallback)
        .signum()
}

fn right_at(survey: &Survey, step: &RunStep) -> Option<Vec2> {
    let points: Vec<Point> = step.points(survey.grid).collect();
    match points[..] {
        [first, .., last] => Some(right_of(Line::new(first, last))),
        _ => None,
    }
}

fn draw_wall(
    survey: &Survey,
    canvas: &mut Canvas,
    wall_line: &WallLine,
    steps: &[RunStep],
    outer: f64,
    rng: Rng,
) {
    let stone = material::STONE.in_style(survey);
    let whole = line_of(survey, wall_line, steps, [true; 2]);
    let ring = band(&whole, [-HALF, HALF]);
    let foot = polygon(ring.clone());
    let (mut face, pen) = (Trace::default(), Pen::BOLD.scaled(2.0));
    let seen = sides(&ring).filter(|&side| in_view(survey, side));
    material::add_face(&mut face, pen, seen, rng);
    canvas.put_all(ZOrder::Shadow, cast_shadow(survey, &[ring], HEIGHT));
    // All edges go under all parapets, and those under all walks, so that junctions merge.
    let edges = [
        Item::stroke(foot, stone.pen(material::EDGE)),
        face.inked(stone.edge),
    ];
    canvas.put_all(ZOrder::Floor, edges);
    let has_walk = |step: &RunStep| survey.map.feature(step.hex, Layer::Walk).is_some();
    let mut done = 0;
    for part in steps.chunk_by(|a, b| has_walk(a) == has_walk(b)) {
        let own_ends = [done == 0, done + part.len() == steps.len()];
        done += part.len();
        let mut line = line_of(survey, wall_line, part, own_ends);
        if outer < 0.0 {
            line.reverse();
        }
        if has_walk(&part[0]) {
            canvas.put_all(ZOrder::Wall, battlements(survey, &line));
            let walk = [KERB - HALF, HALF - PARAPET];
            canvas.put_all(
                ZOrder::Walk,
                paved(survey, &line, walk, material::WALK, 3, rng),
            );
            let parapet = [band(&line, [HALF - PARAPET, HALF])];
            let shade = cast_shadow(survey, &parapet, 7.0);
            canvas.put(
                ZOrder::Walk,
                Item::clipped(polygon(band(&line, walk)), shade),
            );
        } else {
            canvas.put_all(
                ZOrder::Wall,
                paved(survey, &line, [-HALF, HALF], material::STONE, 6, rng),
            );
        }
    }
    for step in steps {
        let right = right_at(survey, step).unwrap_or(Vec2::new(0.0, -1.0));
        gates::draw_in_curtain(survey, canvas, step, right * outer);
    }
}

/// A crenellated parapet on the right of `line`, and a kerb on its left.
fn battlements(survey: &Survey, line: &[Point]) -> Vec<Item> {
    let (stone, coping) = (
        material::STONE.in_style(survey),
        material::COPING.in_style(survey),
    );
    let parapet = band(line, [HALF - PARAPET + 0.6, HALF]);
    let kerb = band(line, [-HALF, KERB - HALF - 0.6]);
    let mut merlons = BezPath::new();
    let middle = offset(line, HALF - PARAPET / 2.0 + 2.0);
    for stretch in stretches(&middle).filter(|&stretch| in_view(survey, stretch)) {
        let count = (stretch.length() / 33.0).round().max(1.0);
        let side = right_of(stretch) * (PARAPET / 2.0 + 1.4);
        for merlon in 0..count as u32 {
            let [a, b] =
                [0.19, 0.81].map(|share| stretch.eval((f64::from(merlon) + share) / count));
            merlons.extend(polygon([a - side, b - side, b + side, a + side]));
        }
    }
    let merlon = if survey.is_ink() {
        coping.edge
    } else {
        coping.body
    };
    vec![
        stone.block(polygon(kerb)),
        Item::outlined(polygon(parapet), coping.dark, coping.pen(1.0)),
        Item::outlined(merlons, merlon, coping.pen(1.2)),
    ]
}
