//! Grounds that lie in patches on open ground: meadow, sand, paving, fields, marsh and the like.

use super::colours::INK;
use super::contour::{Area, Wander};
use super::marks::{add_line, add_polygon, add_sliver, at_size, ring, smooth, stones, toned};
use super::{Canvas, Coat, Luck, Site, Survey};
use crate::geom::{Affine, BezPath, Point, Vec2};
use crate::rules::{Layer, Look, Trait};
use crate::scene::{Cap, Colour, Item, Stroke};

/// How a patch meets the ground round it.
#[derive(Clone, Copy, PartialEq)]
enum Verge {
    /// It fades out, and its pattern keeps to its own hexes.
    Soft,
    /// It fades out, but its pattern fills it to the edge.
    Strewn,
    /// Somebody laid it out: a clean edge with a border.
    Kerb,
}

type Pattern = fn(&Survey, &mut Luck) -> Vec<Item>;

pub fn draw(survey: &Survey, canvas: &mut Canvas) {
    let colours = survey.colours;
    let gravel = colours.stone.mix(colours.sand, 0.4);
    let mire = colours.marsh.mix(colours.earth, 0.6);
    let bund = colours.meadow.mix(colours.earth, 0.45);
    let joints = toned(colours.stone, -0.22);
    let patches: [(Look, &str, Colour, Verge, Pattern); 11] = [
        (Look::Meadow, "meadow", colours.meadow, Verge::Soft, meadow),
        (Look::Sand, "sand", colours.sand, Verge::Soft, sand),
        (
            Look::Earth,
            "earth",
            colours.earth.mix(colours.road, 0.4),
            Verge::Soft,
            earth,
        ),
        (Look::Town, "yards", colours.road, Verge::Soft, |_, _| {
            Vec::new()
        }),
        (
            Look::Woods,
            "litter",
            colours.undergrowth,
            Verge::Soft,
            |_, _| Vec::new(),
        ),
        (Look::Marsh, "marsh", colours.marsh, Verge::Soft, marsh),
        (Look::Quicksand, "mire", mire, Verge::Soft, quicksand),
        (Look::Shingle, "shingle", gravel, Verge::Strewn, shingle),
        (Look::Field, "field", colours.earth, Verge::Kerb, field),
        (Look::Paddy, "paddy", bund, Verge::Kerb, paddy),
        (Look::Paving, "paving", joints, Verge::Kerb, paving),
    ];
    forest_floor(survey, canvas);
    for (look, name, colour, verge, pattern) in patches {
        if !survey.has(&look) {
            continue;
        }
        let own = |site: &Site| *site.cell.ground.look() == look;
        // A patch runs on under what would hide its edge, so that no strip of grass is left.
        let inside = |site: &Site| {
            own(site)
                || (hides_ground(site)
                    && survey.neighbours(site).filter(|(_, n)| own(n)).count() > 1)
        };
        let wander = match verge {
            Verge::Kerb => Wander::BUILT,
            _ => Wander::NATURAL,
        };
        let area = survey.area_of(wander, inside);
        let stamps = survey.stamps(name, 6, |mut luck| pattern(survey, &mut luck));
        match (verge, survey.is_ink()) {
            (Verge::Kerb, false) => canvas.put(Coat::Ground, Item::fill(area.grown(0.0), colour)),
            (_, false) => canvas.put_all(Coat::Ground, faded(&area, colour, 0.36)),
            (_, true) => {}
        }
        if survey.resolves(7.0) {
            let coat = if verge == Verge::Soft {
                Coat::Growth
            } else {
                Coat::Ground
            };
            let items = match verge {
                Verge::Kerb => vec![survey.cover(area.grown(0.0), &stamps, inside)],
                Verge::Strewn => survey.stamp_on(&stamps, inside),
                Verge::Soft => survey.stamp_on(&stamps, own),
            };
            canvas.put_all(coat, items);
        }
        if let Some(pen) = survey.ink(if verge == Verge::Kerb { 0.9 } else { 0.35 }) {
            canvas.put(Coat::Ground, Item::stroke(area.grown(0.0), pen));
        } else if verge == Verge::Kerb {
            let border = [
                (toned(colour, -0.35).alpha(0.5), 5.0),
                (toned(colour, 0.15), 3.0),
            ];
            let pens = border.map(|(colour, width)| Stroke::new(colour, width));
            canvas.put_all(
                Coat::Ground,
                pens.map(|pen| Item::stroke(area.grown(0.0), pen)),
            );
        }
    }
}

fn hides_ground(site: &Site) -> bool {
    let cell = site.cell;
    cell.ground.has(Trait::Water)
        || cell.feature(Layer::Floor).is_some()
        || site.has(&Look::CurtainWall)
        || site.has(&Look::CaveRock)
}

/// Coats of `colour` that thin out across the edge of `area`.
fn faded(area: &Area, colour: Colour, strength: f64) -> impl Iterator<Item = Item> {
    let coats = [
        (11.0, 0.45),
        (5.0, 0.7),
        (-1.0, 1.0),
        (-7.0, 1.0),
        (-14.0, 1.0),
    ];
    (0..).zip(coats).map(move |(salt, (by, share))| {
        Item::fill(area.ragged(by, 5.5, salt), colour.alpha(strength * share))
    })
}

/// The shade that joins single trees into a wood.
fn forest_floor(survey: &Survey, canvas: &mut Canvas) {
    if !survey.is_ink() {
        let wooded = |site: &Site| {
            site.tree().is_some() && survey.neighbours(site).any(|(_, n)| n.tree().is_some())
        };
        let area = survey.area_of(Wander::NATURAL, wooded);
        for (salt, by) in (0..).zip([20.0, 10.0, 0.0]) {
            let colour = survey.colours.undergrowth.alpha(0.22);
            canvas.put(Coat::Ground, Item::fill(area.ragged(by, 7.0, salt), colour));
        }
    }
}

/// One of the tiles `name` on a share of the lattice's points.
fn strewn(survey: &Survey, luck: &mut Luck, name: &str, share: f64, size: f64) -> Vec<Item> {
    let tiles = survey.tiles(name);
    let places = survey.lattice(3, 11.0, luck).into_iter();
    let one = |at: Point| {
        let place = at_size(
            (at.to_vec2() * 0.72).to_point(),
            size * luck.between(0.8, 1.2),
        );
        luck.chance(share).then(|| tiles.placed(luck, place))?
    };
    places.filter_map(one).collect()
}

fn meadow(survey: &Survey, luck: &mut Luck) -> Vec<Item> {
    let mut items = strewn(survey, luck, "tuft", 0.55, 1.2);
    items.extend(strewn(survey, luck, "flowers", 0.3, 1.0));
    items
}

fn sand(survey: &Survey, luck: &mut Luck) -> Vec<Item> {
    let dark = survey.or_ink(survey.colours.earth.alpha(0.45));
    let mut ripples = BezPath::new();
    for _ in 0..2 {
        let start = Point::new(-12.0, -4.0) + luck.within(26.0);
        for line in [0.0, 1.0, 2.0] {
            let from = start + Vec2::new(3.0, 5.0) * line;
            let to = from + Vec2::new(luck.between(16.0, 26.0), -5.0);
            add_sliver(&mut ripples, from, to, 0.9, -1.8);
        }
    }
    vec![
        Item::fill(ripples, dark),
        survey.stipple(luck, 4, 0.6, dark),
    ]
}

fn earth(survey: &Survey, luck: &mut Luck) -> Vec<Item> {
    let dark = survey.or_ink(toned(survey.colours.earth, -0.3).alpha(0.4));
    let mut items = vec![survey.ripples(luck, 3, Vec2::new(7.0, 1.0), dark)];
    items.extend(strewn(survey, luck, "pebbles", 0.15, 0.9));
    items
}

fn marsh(survey: &Survey, luck: &mut Luck) -> Vec<Item> {
    let colours = survey.colours;
    let mut items = Vec::new();
    if survey.is_ink() {
        items.push(survey.ripples(luck, 4, Vec2::new(20.0, 0.8), INK));
    } else {
        let mut pools = BezPath::new();
        for row in [-24.0, 0.0, 23.0] {
            let centre = Point::new(luck.either_way(20.0), row + luck.either_way(5.0));
            let radii = Vec2::new(luck.between(13.0, 29.0), luck.between(6.0, 12.0));
            smooth(&mut pools, &ring(luck, centre, radii, 11, 0.38), true);
        }
        let (mud, water) = (
            toned(colours.marsh, -0.4),
            colours.shallows.mix(colours.deep, 0.22),
        );
        let dark = toned(colours.marsh, -0.3).alpha(0.5);
        items.extend([
            survey.ripples(luck, 4, Vec2::new(16.0, 1.5), dark),
            Item::stroke(pools.clone(), Stroke::new(mud.alpha(0.22), 6.0)),
            Item::fill(Affine::translate((-0.5, -1.1)) * &pools, mud),
            Item::fill(pools, water.mix(colours.marsh, 0.2)),
        ]);
        items.extend(strewn(survey, luck, "lily", 0.08, 0.7));
    }
    items.extend(strewn(survey, luck, "reeds", 0.6, 0.95));
    items
}

fn quicksand(survey: &Survey, luck: &mut Luck) -> Vec<Item> {
    Vec::from_iter(survey.tiles("quicksand").placed(luck, Affine::scale(0.9)))
}

fn shingle(survey: &Survey, luck: &mut Luck) -> Vec<Item> {
    let per_hex = if survey.is_ink() { 6 } else { 9 };
    let mut places = Vec::new();
    for at in survey.lattice(per_hex, 4.5, luck) {
        places.push((at, 1.6 + 3.4 * luck.unit().powi(2)));
    }
    stones(luck, places, survey.colours.stone, survey.ink(0.55))
}

fn field(survey: &Survey, luck: &mut Luck) -> Vec<Item> {
    let rows = survey.ruling(8);
    if let Some(pen) = survey.ink(0.4) {
        return vec![Item::stroke(rows, pen)];
    }
    let crop = survey.colours.crop;
    let (along, across) = survey.brick();
    let mut ears: [BezPath; 2] = Default::default();
    for index in 0..96 {
        let (row, step) = (f64::from(index / 12), f64::from(index % 12) + luck.unit());
        let foot = Point::new(0.0, 2.5) + across * ((row - 3.5) / 4.0) + along * (step / 6.0 - 1.0);
        let rise = Vec2::new(luck.between(0.0, 2.5), -luck.between(4.5, 7.0));
        add_sliver(&mut ears[luck.below(2)], foot, foot + rise, 1.4, 0.0);
    }
    let [dark, light] = ears;
    vec![
        Item::stroke(rows, Stroke::new(crop, 7.6).cap(Cap::Square)),
        Item::fill(dark, toned(crop, -0.22)),
        Item::fill(light, toned(crop, 0.5)),
    ]
}

fn paddy(survey: &Survey, luck: &mut Luck) -> Vec<Item> {
    let (along, across) = survey.brick();
    let at = |x: f64, y: f64| Point::ZERO + along * x + across * y;
    let (x, y) = (0.95, 0.94);
    let corners = [(-x, -y), (x, -y), (x, y), (-x, y)];
    let mut rim = Vec::new();
    for side in 0..4 {
        let [from, to] = [side, (side + 1) % 4].map(|i| at(corners[i].0, corners[i].1));
        rim.extend([0.0, 0.2, 0.8].map(|t| from.lerp(to, t) + luck.within(1.4)));
    }
    let (mut plot, mut shoots) = (BezPath::new(), BezPath::new());
    smooth(&mut plot, &rim, true);
    for index in 0..30 {
        let foot = at(
            f64::from(index % 6) * 0.3 - 0.75,
            f64::from(index / 6) * 0.35 - 0.68,
        );
        let foot = foot + luck.within(1.2);
        for lean in [-2.6, 0.0, 2.6] {
            add_line(
                &mut shoots,
                foot,
                foot + Vec2::new(lean, lean.abs() * 0.5 - 5.5),
            );
        }
    }
    if let Some(pen) = survey.ink(0.5) {
        return vec![Item::stroke(plot, pen.clone()), Item::stroke(shoots, pen)];
    }
    let colours = survey.colours;
    let water = colours
        .shallows
        .mix(colours.meadow, luck.between(0.1, 0.55));
    vec![
        Item::outlined(
            plot,
            water,
            Stroke::new(colours.undergrowth.alpha(0.7), 1.0),
        ),
        Item::stroke(shoots, Stroke::new(colours.undergrowth, 0.9).sharp()),
    ]
}

/// Setts in running courses.
fn paving(survey: &Survey, luck: &mut Luck) -> Vec<Item> {
    let (along, across) = survey.brick();
    let (courses, setts) = if survey.is_ink() { (4, 4) } else { (6, 6) };
    let (long, short) = (along / f64::from(setts), across / f64::from(courses));
    let mut tones: [BezPath; 3] = Default::default();
    for course in 0..courses {
        let start = Point::ZERO - along - across + short * f64::from(2 * course + 1);
        let joint = |index: u32, luck: &mut Luck| {
            let slip = if index.is_multiple_of(setts) {
                0.0
            } else {
                luck.either_way(0.45)
            };
            start + long * (f64::from(2 * index + course % 2) - 0.5 + slip)
        };
        let mut from = joint(0, luck);
        for index in 1..=setts {
            let to = joint(index, luck);
            let (a, b, side) = (from + long * 0.08, to - long * 0.08, short * 0.91);
            let (cut, low) = (long * 0.25, side * 0.68);
            let corners = [
                a - low,
                a + cut - side,
                b - cut - side,
                b - low,
                b + low,
                b - cut + side,
                a + cut + side,
                a + low,
            ];
            let tone = luck.below(3);
            add_polygon(
                &mut tones[tone],
                corners.map(|corner| corner + luck.within(0.6)),
            );
            from = to;
        }
    }
    let sett = |(path, tone)| match survey.ink(0.3) {
        Some(pen) => Item::stroke(path, pen),
        None => Item::fill(path, toned(survey.colours.stone, tone)),
    };
    tones
        .into_iter()
        .zip([0.03, 0.15, 0.27])
        .map(sett)
        .collect()
}
