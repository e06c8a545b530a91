//! Standing and running water: one shore round it all, and deeper tones within.

use super::colours::INK;
use super::contour::{Area, Vertex, Wander};
use super::ground::mottling;
use super::marks::{add_sliver, add_speck, at_size, ring, smooth, stones, toned};
use super::pen::Pen;
use super::texture::Pattern;
use super::{Canvas, Rng, Site, Survey, ZOrder};
use crate::geom::{Affine, BezPath, Point, Vec2};
use crate::rules::{Form, Layer, Look, Palette, Quality};
use crate::scene::{Colour, Item, Stroke};

/// How much of a flooded ditch's side stays dry.
const MOAT_BANK: f64 = 13.0;

pub fn is_water(site: &Site) -> bool {
    site.surface.form() == Form::ShallowWater || is_deep(site)
}

fn is_deep(site: &Site) -> bool {
    site.surface.form() == Form::DeepWater
}

pub fn draw(survey: &Survey, canvas: &mut Canvas) {
    if !survey.has_form(Form::ShallowWater) && !survey.has_form(Form::DeepWater) {
        return;
    }
    let area = survey.area_of(Wander::NATURAL, is_water);
    let shore = area.offset(waterline);
    let mut within = Vec::new();
    if survey.is_ink() {
        canvas.fill(ZOrder::Water, shore.clone(), Colour::WHITE);
        ink_depths(survey, &mut within);
        // A clear margin and a second line set the water off from the land.
        within.push(Item::stroke(shore.clone(), Stroke::new(Colour::WHITE, 9.0)));
        let echo = area.traced(survey.pen(Pen::FINE).scaled(0.6), 0.0, |s| {
            waterline(s) - 4.0
        });
        within.push(echo.inked(INK));
    } else {
        banks(survey, canvas, &area);
        canvas.fill(ZOrder::Water, shore.clone(), survey.colours.shallows);
        depths(survey, &mut within);
        let under_bank = area.traced(survey.pen(Pen::BRUSH).scaled(1.8), -1.5, waterline);
        within.push(under_bank.rim(survey.colours.deep.alpha(0.5)));
        if survey.resolves(3.0) {
            surface(survey, &area, &mut within);
        }
    }
    let stepping = survey.patterns("ford", 4, ford);
    within.extend(survey.stamp_on(&stepping, |s| *s.surface == Look::Ford));
    canvas.put(ZOrder::Water, Item::clipped(shore, within));
    let line = area.traced(survey.pen(Pen::BOLD).scaled(0.85), -1.0, waterline);
    canvas.put(ZOrder::Water, line.inked(shore_ink(survey)));
    if survey.resolves(3.0) && !survey.is_ink() {
        waterside(survey, canvas, &area);
    }
}

pub fn shore_ink(survey: &Survey) -> Colour {
    survey.or_ink(survey.colours.line.mix(survey.colours.sea, 0.3))
}

fn waterline(vertex: &Vertex) -> f64 {
    match vertex.inner.has_form(Form::Ditch) {
        true => -MOAT_BANK,
        false => -2.0,
    }
}

/// Whether the water meets turf here, and not a beach, a marsh or the side of a ditch.
fn is_grassy(vertex: &Vertex) -> bool {
    let is_turf = |site: &Site| site.surface.is(Quality::Grassy);
    vertex.outer.is_some_and(is_turf) && !vertex.inner.has_form(Form::Ditch)
}

fn banks(survey: &Survey, canvas: &mut Canvas, area: &Area) {
    let colours = survey.colours;
    let coats = [
        (17.0, 8.0, colours.washes[0].alpha(0.32)),
        (6.5, 4.5, colours.bank.alpha(0.85)),
    ];
    for (salt, (by, rag, colour)) in (0..).zip(coats) {
        let edge = area.traced(survey.pen(Pen::BRUSH), 0.0, |s| match is_grassy(s) {
            true => waterline(s) + by + s.rng.salted(salt).either_way(rag),
            false => waterline(s) - 5.0,
        });
        canvas.put_all(ZOrder::Bank, edge.washed(colour));
    }
}

/// Coats of blue, each further from the shore: steep off a bank, gentle off shallows.
fn depths(survey: &Survey, items: &mut Vec<Item>) {
    let colours = survey.colours;
    let mut deepen = |area: Area, colour: Colour, shares: &[f64]| {
        for share in shares {
            let edge = area.traced(survey.pen(Pen::BRUSH), 0.0, |s| {
                let rag = s.rng.salted(share.to_bits()).either_way(1.0 + 3.5 * share);
                match s.outer.is_some_and(is_water) {
                    true => 12.0 - 40.0 * share + 2.0 * rag,
                    false => waterline(s) * (1.0 - 0.6 * share) - 3.0 - 28.0 * share + rag,
                }
            });
            items.extend(edge.washed(colour));
        }
    };
    let all_round = |site: &Site, test: fn(&Site) -> bool| {
        test(site) && survey.neighbours(site).all(|(_, next)| test(next))
    };
    let is_sea = |site: &Site| *site.surface == Look::Sea;
    let not_ford = |site: &Site| is_water(site) && *site.surface != Look::Ford;
    deepen(
        survey.area_of(Wander::NATURAL, not_ford),
        colours.deep.alpha(0.12),
        &[0.3],
    );
    deepen(
        survey.area_of(Wander::NATURAL, is_deep),
        colours.deep.alpha(0.27),
        &[0.1, 0.45, 0.9],
    );
    deepen(
        survey.area_of(Wander::NATURAL, is_sea),
        colours.sea.alpha(0.24),
        &[0.3, 0.9],
    );
    let far_out = survey.area_of(Wander::NATURAL, |site| all_round(site, is_deep));
    deepen(far_out, colours.sea.alpha(0.14), &[0.5]);
    items.extend(mottling(
        survey,
        "water",
        colours.deep.mix(colours.sea, 0.6),
        is_deep,
    ));
    if survey.has(&Look::Ford) {
        let bar = survey.area_of(Wander::NATURAL, |site| is_water(site) && !not_ford(site));
        items.extend(bar.washed(survey, -2.0, 7.0, colours.sand.alpha(0.33)));
    }
}

fn ink_depths(survey: &Survey, items: &mut Vec<Item>) {
    let patterns: [(Look, &str, Pattern); 3] = [
        (Look::Shallows, "shallows", |survey, rng| {
            vec![survey.ripples(rng, 5, Vec2::new(11.0, 1.0), INK)]
        }),
        (Look::DeepWater, "deep", |survey, rng| {
            vec![survey.ripples(rng, 7, Vec2::new(24.0, 0.75), INK)]
        }),
        (Look::Sea, "sea", |survey, rng| waves(survey, rng, 3, 1.0)),
    ];
    for (look, name, pattern) in patterns {
        let stamps = survey.patterns(name, 4, pattern);
        let nearest = |site: &Site| {
            let mut round = std::iter::once(site).chain(survey.neighbours(site).map(|(_, n)| n));
            round
                .find(|site| is_water(site))
                .is_some_and(|s| *s.surface == look)
        };
        items.extend(survey.stamp_on(&stamps, nearest));
    }
}

fn by_the_sea(survey: &Survey, site: &Site) -> bool {
    let mut near = site.hex.within(2).filter_map(|hex| survey.site(hex));
    survey.has(&Look::Sea) && near.any(|site| site.has(&Look::Sea))
}

fn waves(survey: &Survey, rng: &mut Rng, per_hex: i32, share: f64) -> Vec<Item> {
    let tiles = survey.tiles("wave");
    let places = survey.lattice(per_hex, 50.0 / f64::from(per_hex * per_hex), rng);
    let wave = |at: Point| {
        let place = at_size(at, rng.between(0.6, 0.95));
        rng.chance(share).then(|| tiles.placed(rng, place))?
    };
    places.into_iter().filter_map(wave).collect()
}

/// Light on the water: streaks that follow the shore, ripples and waves further out.
fn surface(survey: &Survey, area: &Area, items: &mut Vec<Item>) {
    let glint = Colour::WHITE;
    let (mut streaks, mut foam) = (BezPath::new(), BezPath::new());
    for [a, b, c] in area.0.iter().flat_map(|contour| contour.runs()) {
        let mut rng = b.rng.salted(20);
        if !survey.shows(b.at, 80.0) {
            continue;
        }
        let streak = |path: &mut BezPath, depth: f64, width: f64| {
            let [from, middle, to] = [a, b, c].map(|s| s.at + s.out * (waterline(s) - depth));
            let bow = (middle - from.midpoint(to)).dot(-b.out) * 0.8;
            add_sliver(path, from, to, width, bow);
        };
        if by_the_sea(survey, b.inner) {
            streak(&mut foam, rng.between(3.0, 6.0), 4.0);
            streak(&mut foam, rng.between(10.0, 22.0), 1.4);
        } else if rng.chance(0.65) {
            streak(&mut streaks, rng.between(6.0, 34.0), rng.between(0.7, 1.5));
        }
    }
    items.push(Item::fill(streaks, glint.alpha(0.5)));
    items.push(Item::fill(foam, glint.alpha(0.75)));
    let open = |site: &Site| survey.neighbours(site).filter(|(_, n)| is_water(n)).count() >= 5;
    let ripples = survey.stamps("ripples", 6, |mut rng| {
        let dark = survey.colours.sea.alpha(0.22);
        vec![
            survey.ripples(&mut rng, 2, Vec2::new(40.0, 3.0), dark),
            survey.ripples(&mut rng, 2, Vec2::new(22.0, 1.1), glint.alpha(0.33)),
        ]
    });
    items.extend(survey.stamp_on(&ripples, |site| is_deep(site) && open(site)));
    let swell = survey.stamps("swell", 12, |mut rng| waves(survey, &mut rng, 2, 0.3));
    items.extend(survey.stamp_on(&swell, |site| *site.surface == Look::Sea));
    let wash = survey.stamps("wash", 3, |mut rng| {
        let round = |(radius, width, opacity): (f64, f64, f64)| {
            let mut line = BezPath::new();
            smooth(
                &mut line,
                &ring(&mut rng, Point::ZERO, Vec2::new(radius, radius), 14, 0.14),
                true,
            );
            Item::stroke(line, Stroke::new(glint.alpha(opacity), width))
        };
        [(30.0, 16.0, 0.3), (41.0, 2.2, 0.55), (49.0, 1.0, 0.3)]
            .map(round)
            .into()
    });
    items.extend(survey.stamp_on(&wash, |site| {
        is_water(site) && site.cell.feature(Layer::Object).is_some()
    }));
    let bed = survey.stamps("bed", 6, |mut rng| {
        let gravel = survey.colours.line.alpha(0.16);
        vec![
            survey.stipple(&mut rng, 4, 1.5, gravel),
            survey.ripples(&mut rng, 3, Vec2::new(14.0, 1.1), glint.alpha(0.45)),
        ]
    });
    items.extend(survey.stamp_on(&bed, |site| *site.surface == Look::Shallows));
}

/// Stones that break the surface.
pub fn ford(survey: &Survey, rng: &mut Rng) -> Vec<Item> {
    let places = survey.scatter(5, rng);
    let mut items = Vec::new();
    if survey.is_ink() {
        items.push(survey.ripples(rng, 5, Vec2::new(15.0, 0.7), INK));
    } else {
        let mut eddies = BezPath::new();
        places
            .iter()
            .for_each(|&at| add_speck(&mut eddies, rng, at, 3.0));
        items.push(survey.stipple(rng, 6, 1.2, survey.colours.line.alpha(0.25)));
        items.push(Item::stroke(
            eddies,
            Stroke::new(Colour::WHITE.alpha(0.3), 11.0),
        ));
    }
    items.extend(stones(
        rng,
        &places,
        2.4..6.4,
        toned(survey.colours.stone, -0.15),
        survey.ink(0.8),
    ));
    items
}

/// Here and there on a natural bank, reeds or a few stones.
fn waterside(survey: &Survey, canvas: &mut Canvas, area: &Area) {
    let (reeds, pebbles) = (survey.tiles("reeds"), survey.tiles("pebbles"));
    let is_bare = |site: &Site| site.cell.features.is_empty();
    for vertex in area.vertices().filter(|s| survey.shows(s.at, 30.0)) {
        let mut rng = vertex.rng.salted(21);
        if !(is_bare(vertex.inner) && vertex.outer.is_some_and(is_bare) && rng.chance(0.14)) {
            continue;
        }
        let barren = survey.palette == Palette::Underground
            || by_the_sea(survey, vertex.inner)
            || !is_grassy(vertex);
        let tiles = if barren || rng.chance(0.4) {
            &pebbles
        } else {
            &reeds
        };
        let place = Affine::translate(vertex.at.to_vec2()) * Affine::scale(rng.between(0.65, 0.9));
        canvas.put_all(ZOrder::Way, tiles.placed(&mut rng, place));
    }
}
