//! Open ground: a base colour, washes that mottle it, and grass.

use std::f64::consts::TAU;

use super::marks::{add_sliver, at_size, ring, smooth, toned};
use super::pen::{Knot, Pen, Trace};
use super::tiles::SymbolSet;
use super::{Canvas, Rng, Site, Survey, ZOrder, country};
use crate::geom::{Affine, BezPath, Point, Vec2};
use crate::rules::{Layer, Look, Palette};
use crate::scene::{Colour, Item};

/// The radius of a wash at its own size.
const WASH: f64 = 150.0;

pub fn draw(survey: &Survey, canvas: &mut Canvas) {
    let paper = survey.area.inflate(20.0, 20.0);
    if survey.is_ink() {
        return canvas.fill(ZOrder::Ground, paper, Colour::WHITE);
    }
    canvas.fill(ZOrder::Ground, paper, survey.colours.ground);
    washes(survey, canvas);
    if survey.resolves(1.5) {
        let dabs = survey.stamps("dabs", 6, |rng| dabs(survey, rng));
        canvas.put_all(ZOrder::Ground, survey.stamp_on(&dabs, is_lowland));
        canvas.put_all(ZOrder::Growth, survey.stamp_on(&dabs, is_hilltop));
    }
    if survey.resolves(3.0) {
        let growth = match survey.is_campaign() {
            true => survey.patterns("wilds", 24, country::wilds),
            false => survey.stamps("growth", 24, |rng| growth(survey, rng)),
        };
        canvas.put_all(ZOrder::Ground, survey.stamp_on(&growth, is_lowland));
        canvas.put_all(ZOrder::Growth, survey.stamp_on(&growth, is_hilltop));
        if survey.is_campaign() {
            country::farmland(survey, canvas);
        }
    }
}

/// What grows there lies over the tints of the relief.
fn is_hilltop(site: &Site) -> bool {
    site.has(&Look::Hill) || (is_open(site) && site.level() > 0)
}

fn is_lowland(site: &Site) -> bool {
    is_open(site) && site.level() <= 0
}

fn is_open(site: &Site) -> bool {
    let hides = |layer| matches!(layer, Layer::Floor | Layer::Object | Layer::Relief);
    *site.surface == Look::Plain && !site.cell.terrains().any(|t| hides(t.layer))
}

fn washes(survey: &Survey, canvas: &mut Canvas) {
    let names = ["wash-lush", "wash-pale", "wash-bare"];
    let tints = [0, 1, 2].map(|tint| blots(survey, names[tint], 4, survey.colours.washes[tint]));
    for site in survey
        .sites()
        .filter(|s| survey.shows(s.centre, 2.2 * WASH))
    {
        let mut rng = site.rng.salted(2);
        if rng.chance(0.17) {
            let tint = &tints[[0, 0, 0, 1, 1, 1, 2][rng.below(7)]];
            let place = at_size(site.centre, rng.between(0.55, 1.4)) * Affine::rotate(rng.angle());
            canvas.put_all(ZOrder::Ground, tint.placed(&mut rng, place));
        }
    }
}

/// Light and dark washes of `colour` over the middle of a wide stretch of hexes that pass `test`.
pub fn mottling(
    survey: &Survey,
    name: &str,
    colour: Colour,
    test: impl Fn(&Site) -> bool,
) -> Vec<Item> {
    let tints = [("dark", -0.2), ("light", 0.25)]
        .map(|(tint, tone)| blots(survey, &format!("{name}-{tint}"), 1, toned(colour, tone)));
    let blot = |site: &Site| {
        let mut rng = site.rng.salted(3);
        let is_wide = || test(site) && survey.neighbours(site).all(|(_, next)| test(next));
        (rng.chance(0.3) && is_wide()).then(|| {
            let place = at_size(site.centre, rng.between(0.5, 0.85)) * Affine::rotate(rng.angle());
            tints[rng.below(2)].placed(&mut rng, place)
        })?
    };
    let sites = survey
        .sites()
        .filter(|site| survey.shows(site.centre, 1.4 * WASH));
    sites.filter_map(blot).collect()
}

fn blots(survey: &Survey, name: &str, count: u64, colour: Colour) -> SymbolSet {
    let is_coarse = survey.pen(Pen::BRUSH).is_coarse;
    let brush = Pen {
        is_coarse,
        ..Pen::BRUSH
    };
    let name = format!("{name}{}", if is_coarse { " coarse" } else { "" });
    survey.stamps(&name, count, |rng| wash(rng, brush, colour))
}

/// A thin coat and a smaller one dropped into it, each with the rim at which it dried.
fn wash(mut rng: Rng, brush: Pen, colour: Colour) -> Vec<Item> {
    let coat = |(radius, count): (f64, u32)| {
        let lobes =
            [2.0, 3.0, 5.0, 8.0].map(|waves| (waves, rng.angle(), rng.between(0.2, 0.5) / waves));
        let drift = rng.within(0.5 * (WASH - radius));
        let knot = |index: u32| {
            let angle = TAU * f64::from(index) / f64::from(count);
            let swell: f64 = (lobes.iter())
                .map(|(waves, phase, depth)| depth * (waves * angle + phase).sin())
                .sum();
            let reach = radius * (1.0 + swell) + rng.either_way(8.0);
            Knot {
                at: (drift + Vec2::from_angle(angle) * reach).to_point(),
                // The rim fades out on the side where the paper was still wet.
                pressure: (0.55 + 0.75 * (angle + lobes[0].1).sin()).max(0.0),
                rng: rng.salted(index.into()),
            }
        };
        let mut edge = Trace::default();
        edge.add_curve(brush, &Vec::from_iter((0..count).map(knot)), true);
        edge.washed(colour.alpha(0.14))
    };
    [(WASH, 26), (0.6 * WASH, 16)].map(coat).concat()
}

/// The grain of the brush: short strokes, a little lighter and darker than the ground.
fn dabs(survey: &Survey, mut rng: Rng) -> Vec<Item> {
    let [lush, pale, _] = survey.colours.washes;
    let grassy = survey.palette == Palette::Temperate;
    let coat = |colour: Colour| {
        let mut strokes = BezPath::new();
        for clump in survey.lattice(3, 18.0, &mut rng) {
            if !grassy {
                let radii = Vec2::new(rng.between(4.0, 12.0), rng.between(1.5, 3.5));
                smooth(&mut strokes, &ring(&mut rng, clump, radii, 6, 0.3), true);
                continue;
            }
            for blade in 0..rng.below(4) {
                let foot = clump + Vec2::new(2.6 * blade as f64, rng.either_way(2.0));
                let rise = Vec2::new(rng.between(0.0, 3.0), -rng.between(4.0, 8.0));
                add_sliver(&mut strokes, foot, foot + rise, 1.2, -0.4);
            }
        }
        Item::fill(strokes, colour.alpha(if grassy { 0.34 } else { 0.16 }))
    };
    [toned(lush, -0.1), toned(pale, 0.3)].map(coat).into()
}

/// What grows or lies in one hex: too small and sparse to be taken for a terrain.
fn growth(survey: &Survey, mut rng: Rng) -> Vec<Item> {
    let (tufts, flowers, pebbles) = match survey.palette {
        Palette::Temperate => (3.2, 0.07, 0.05),
        Palette::Arid => (2.0, 0.0, 0.25),
        Palette::Winter => (1.4, 0.0, 0.0),
        Palette::Underground => (0.0, 0.0, 0.7),
    };
    let tufts = (rng.unit() * tufts + 0.3) as usize;
    let [flowers, pebbles] = [flowers, pebbles].map(|share| usize::from(rng.chance(share)));
    let mut items = Vec::new();
    for (name, count) in [("tuft", tufts), ("flowers", flowers), ("pebbles", pebbles)] {
        for _ in 0..count {
            let at = Point::new(0.0, -6.0) + rng.within(38.0);
            let place = at_size(at, rng.between(0.8, 1.25));
            items.extend(survey.tiles(name).placed(&mut rng, place));
        }
    }
    items
}
