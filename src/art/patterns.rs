//! What one hex of each ground looks like, centred on the origin.

use super::colours::INK;
use super::marks::{
    add_line, add_polygon, add_sliver, add_speck, add_wedge, at_size, lit, ring, smooth, stones,
    tidy, toned,
};
use super::{Rng, Survey};
use crate::geom::{Affine, BezPath, Point, Vec2};
use crate::scene::{Cap, Colour, Item, Stroke};

/// One of the tiles `name` on a share of the lattice's points.
fn strewn(survey: &Survey, rng: &mut Rng, name: &str, share: f64, size: f64) -> Vec<Item> {
    let tiles = survey.tiles(name);
    let places = survey.lattice(3, 11.0, rng).into_iter();
    let one = |at: Point| {
        let place = at_size(
            (at.to_vec2() * 0.85).to_point(),
            size * rng.between(0.8, 1.2),
        );
        rng.chance(share).then(|| tiles.placed(rng, place))?
    };
    places.filter_map(one).collect()
}

pub fn meadow(survey: &Survey, rng: &mut Rng) -> Vec<Item> {
    let mut items = strewn(survey, rng, "tuft", 0.55, 1.2);
    items.extend(strewn(survey, rng, "flowers", 0.12, 0.9));
    items
}

/// Cushions of heather and fronds of bracken, too low to hide a man.
pub fn heath(survey: &Survey, rng: &mut Rng) -> Vec<Item> {
    let [mut cushions, mut stems, mut dark, mut light, mut fronds] =
        [(); 5].map(|()| BezPath::new());
    for foot in survey.scatter(3, rng) {
        let size = rng.between(0.6, 1.4);
        if rng.chance(0.2) {
            for lean in [-1.0, -0.4, 0.3, 1.0] {
                let way = Vec2::new(11.0 * lean, 6.0 * lean * lean - 11.0) * size;
                add_sliver(&mut fronds, foot, foot + way, 2.0, 1.5 * lean.signum());
            }
            continue;
        }
        let middle = foot - (0.0, 3.5 * size);
        add_polygon(
            &mut cushions,
            ring(rng, middle, Vec2::new(11.0, 6.0) * size, 11, 0.25),
        );
        for lean in [-1.0, -0.66, -0.33, 0.0, 0.33, 0.66, 1.0] {
            let tip =
                foot + Vec2::new(9.0 * lean, 4.0 * lean * lean - 7.0) * size + rng.within(2.0);
            add_wedge(&mut stems, foot + (5.0 * lean * size, 2.0), tip, 0.7);
            let bloom = if rng.chance(0.6) {
                &mut dark
            } else {
                &mut light
            };
            add_speck(bloom, rng, tip, 1.6);
        }
    }
    let colours = survey.colours;
    let stems = Item::fill(stems, survey.or_ink(colours.line.alpha(0.75)));
    if let Some(pen) = survey.ink(1.2) {
        return vec![stems, Item::stroke(dark, pen)];
    }
    vec![
        Item::fill(cushions, colours.heather.alpha(0.5)),
        Item::fill(
            fronds,
            colours.earth.mix(Colour::hex(0x9c5420), 0.6).alpha(0.85),
        ),
        stems,
        Item::stroke(dark, Stroke::new(toned(colours.heather, -0.15), 2.3)),
        Item::stroke(light, Stroke::new(toned(colours.heather, 0.55), 2.1)),
    ]
}

pub fn sand(survey: &Survey, rng: &mut Rng) -> Vec<Item> {
    let dark = survey.or_ink(survey.colours.earth.alpha(0.45));
    let mut ripples = BezPath::new();
    for _ in 0..2 {
        let start = Point::new(-12.0, -4.0) + rng.within(26.0);
        for line in [0.0, 1.0, 2.0] {
            let from = start + Vec2::new(3.0, 5.0) * line;
            let to = from + Vec2::new(rng.between(16.0, 26.0), -5.0);
            add_sliver(&mut ripples, from, to, 0.9, -1.8);
        }
    }
    vec![Item::fill(ripples, dark), survey.stipple(rng, 4, 0.6, dark)]
}

pub fn earth(survey: &Survey, rng: &mut Rng) -> Vec<Item> {
    let dark = survey.or_ink(toned(survey.colours.earth, -0.3).alpha(0.4));
    let mut items = vec![survey.stipple(rng, 4, 0.9, dark)];
    items.extend(strewn(survey, rng, "pebbles", 0.05, 0.8));
    items
}

pub fn marsh(survey: &Survey, rng: &mut Rng) -> Vec<Item> {
    let colours = survey.colours;
    let mut items = Vec::new();
    if survey.is_ink() {
        items.push(survey.ripples(rng, 4, Vec2::new(20.0, 0.8), INK));
    } else {
        let mut pools = BezPath::new();
        let turn = rng.angle();
        for (pool, size) in [(0.0, 1.3), (1.0, 0.8), (2.0, 0.6)] {
            let centre = Vec2::from_angle(turn + 2.1 * pool) * rng.between(14.0, 24.0) / size;
            let radii = Vec2::new(rng.between(17.0, 27.0), rng.between(8.0, 14.0)) * size;
            let rim = ring(rng, centre.to_point(), radii, 11, 0.38);
            smooth(
                &mut pools,
                &rim.into_iter().map(Point::round).collect::<Vec<_>>(),
                true,
            );
        }
        let (mud, water) = (
            toned(colours.marsh, -0.4),
            colours.shallows.mix(colours.deep, 0.22),
        );
        let dark = toned(colours.marsh, -0.3).alpha(0.5);
        items.extend([
            survey.ripples(rng, 4, Vec2::new(16.0, 1.5), dark),
            Item::stroke(pools.clone(), Stroke::new(mud.alpha(0.22), 6.0)),
            Item::fill(Affine::translate((-0.5, -1.1)) * &pools, mud),
            Item::fill(pools, water.mix(colours.marsh, 0.2)),
        ]);
        items.extend(strewn(survey, rng, "lily", 0.08, 0.7));
    }
    items.extend(strewn(survey, rng, "reeds", 0.65, 1.05));
    items
}

pub fn quicksand(survey: &Survey, rng: &mut Rng) -> Vec<Item> {
    Vec::from_iter(survey.tiles("quicksand").placed(rng, Affine::scale(0.9)))
}

pub fn shingle(survey: &Survey, rng: &mut Rng) -> Vec<Item> {
    let places = survey.scatter(if survey.is_ink() { 7 } else { 9 }, rng);
    stones(
        rng,
        &places,
        2.0..5.6,
        survey.colours.stone,
        survey.ink(0.55),
    )
}

/// Rows of corn.
pub fn field(survey: &Survey, rng: &mut Rng) -> Vec<Item> {
    const ROWS: u32 = 6;
    const SHEAVES: u32 = 11;
    let crop = survey.colours.crop;
    let (along, across) = survey.brick();
    let (mut rows, mut ears) = (BezPath::new(), [BezPath::new(), BezPath::new()]);
    for row in 0..ROWS {
        let middle = Point::ZERO + across * (f64::from(2 * row + 1) / f64::from(ROWS) - 1.0);
        let [from, to] = [-1.0, 1.0].map(|end| middle + along * end * rng.between(0.93, 1.03));
        add_line(&mut rows, from, to);
        for sheaf in 0..SHEAVES {
            let foot = from.lerp(to, (f64::from(sheaf) + rng.unit()) / f64::from(SHEAVES));
            for lean in [-4.0, 0.5, 4.5] {
                let (foot, rise) = (
                    foot + (0.4 * lean, 4.0),
                    Vec2::new(lean, -rng.between(6.0, 9.5)),
                );
                add_line(&mut ears[rng.below(2)], foot.round(), (foot + rise).round());
            }
        }
    }
    let [dark, light] = ears;
    if let Some(pen) = survey.ink(0.35) {
        return vec![Item::stroke(rows, pen.clone()), Item::stroke(dark, pen)];
    }
    let shadow = Affine::translate((1.2, 1.6)) * &rows;
    vec![
        Item::stroke(shadow, Stroke::new(survey.colours.shade.alpha(0.3), 10.0)),
        Item::stroke(rows, Stroke::new(crop, 10.0)),
        Item::stroke(dark, Stroke::new(toned(crop, -0.24), 1.0).sharp()),
        Item::stroke(light, Stroke::new(toned(crop, 0.5), 1.2).sharp()),
    ]
}

/// Seedlings in rows, with a bund along one side of the hex and often across one end.
pub fn paddy(survey: &Survey, rng: &mut Rng) -> Vec<Item> {
    let (along, across) = survey.brick();
    let at = |x: f64, y: f64| Point::ZERO + along * x + across * y;
    let (mut shoots, mut bunds) = (BezPath::new(), BezPath::new());
    for index in 0..30 {
        let foot = at(
            (f64::from(index % 6) - 2.5) / 3.0,
            f64::from(index / 6) * 0.34 - 0.68,
        );
        let foot = (foot + (0.0, 3.0) + rng.within(1.5)).round();
        for (lean, rise) in [(-3.0, 5.0), (0.0, 7.0), (3.0, 5.0)] {
            add_line(&mut shoots, foot, foot + Vec2::new(lean, -rise));
        }
    }
    let mut bow = || rng.either_way(0.14);
    if bow() < 0.05 {
        smooth(
            &mut bunds,
            &[at(-1.0, 1.0), at(-1.0 + bow(), 0.0), at(-1.0, -1.0)],
            false,
        );
    }
    let side = [
        (-1.0, 0.0),
        (-0.5, bow()),
        (0.0, 0.0),
        (0.5, bow()),
        (1.0, 0.0),
    ];
    smooth(&mut bunds, &side.map(|(x, y)| at(x, y - 1.0)), false);
    let pen = survey
        .ink(0.5)
        .unwrap_or(Stroke::new(survey.colours.undergrowth, 1.0));
    let mut items = vec![Item::stroke(shoots, pen.sharp())];
    items.extend(bund(survey, bunds));
    items
}

/// Setts in running courses.
pub fn paving(survey: &Survey, rng: &mut Rng) -> Vec<Item> {
    let (along, across) = survey.brick();
    let (courses, setts) = if survey.is_ink() { (4, 4) } else { (6, 6) };
    let (long, short) = (along / f64::from(setts), across / f64::from(courses));
    let (mut tones, mut ink): ([BezPath; 4], _) = (Default::default(), BezPath::new());
    for course in 0..courses {
        let start = Point::ZERO - along - across + short * f64::from(2 * course + 1);
        let joint = |index: u32, rng: &mut Rng| {
            let slip = if index.is_multiple_of(setts) {
                0.0
            } else {
                rng.either_way(0.62)
            };
            start + long * (f64::from(2 * index + course % 2) - 0.5 + slip)
        };
        let mut from = joint(0, rng);
        for index in 1..=setts {
            let to = joint(index, rng);
            let (a, b, side) = (from + long * 0.08, to - long * 0.08, short * 0.91);
            let (cut, low) = (long * rng.between(0.2, 0.4), side * rng.between(0.45, 0.7));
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
            let corners = corners.map(|corner| tidy(corner + rng.within(1.3)));
            add_polygon(&mut tones[[0, 1, 1, 2, 2, 3][rng.below(6)]], corners);
            // The pen goes round the shaded side of one sett in three.
            let middle = a.midpoint(b);
            for edge in corners.windows(2).filter(|_| (index + 2 * course) % 3 == 0) {
                if lit(edge[0].midpoint(edge[1]) - middle) < -1.0 && rng.chance(0.8) {
                    add_sliver(&mut ink, edge[0], edge[1], 0.9, 0.0);
                }
            }
            from = to;
        }
    }
    if let Some(pen) = survey.ink(0.3) {
        return vec![Item::stroke(
            tones.iter().flatten().collect::<BezPath>(),
            pen,
        )];
    }
    let colours = survey.colours;
    let faces = [0.14, 0.26, 0.38].map(|tone| toned(colours.stone, tone));
    let faces = faces
        .into_iter()
        .chain([colours.stone.mix(colours.road, 0.6)]);
    let setts = tones
        .into_iter()
        .zip(faces)
        .map(|(path, face)| Item::fill(path, face));
    setts
        .chain([Item::fill(ink, colours.line.alpha(0.55))])
        .collect()
}

/// A low bank of earth.
pub fn bund(survey: &Survey, line: BezPath) -> [Item; 2] {
    let turf = survey.colours.ground.mix(survey.colours.earth, 0.3);
    let side = survey.or_ink(toned(turf, -0.6).alpha(0.7));
    let top = survey.or_white(turf);
    [(side, 6.9), (top, 5.5)].map(|(colour, width)| {
        Item::stroke(line.clone(), Stroke::new(colour, width).cap(Cap::Butt))
    })
}
