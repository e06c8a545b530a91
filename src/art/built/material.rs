//! Wood and stone: their colours, and how a length of each is drawn.

use kurbo::{Line, ParamCurve};

use crate::art::canvas::SHADOW_FALL;
use crate::art::colours::{INK, SHADOW};
use crate::art::marks::{add_line, add_polyline, lit, tidy};
use crate::art::pen::{Pen, Trace};
use crate::art::{Rng, Style, Survey};
use crate::geom::{Affine, BezPath, Point, Vec2};
use crate::scene::{Colour, Item, Stroke, polygon};

/// The colours of one material.
#[derive(Clone, Copy)]
pub struct Tones {
    pub body: Colour,
    pub light: Colour,
    pub dark: Colour,
    pub edge: Colour,
}

const fn tones(body: u32, light: u32, dark: u32, edge: u32) -> Tones {
    Tones {
        body: Colour::hex(body),
        light: Colour::hex(light),
        dark: Colour::hex(dark),
        edge: Colour::hex(edge),
    }
}

pub const TIMBER: Tones = tones(0x86603e, 0xab855a, 0x5e3f26, 0x2e1d10);
pub const LACQUER: Tones = tones(0xa83a28, 0xc85a3c, 0x74231a, 0x38140e);
pub const STONE: Tones = tones(0xa09a8c, 0xbdb7a6, 0x857f74, 0x302a22);
pub const PLANKS: Tones = tones(0xddc097, 0xe8d0a9, 0xd0b083, 0x86633a);
pub const BEATEN_EARTH: Tones = tones(0xd3bf9e, 0xe6d6b4, 0xb39563, 0x94784f);
pub const RUSHES: Tones = tones(0xd4c79e, 0xeee4b8, 0xb6a66c, 0x949054);
pub const BARN_FLOOR: Tones = tones(0xd4c096, 0xf0de9c, 0xb89c68, 0xaa8a48);
pub const FLAGS: Tones = tones(0xd3cdbd, 0xdfdacc, 0xc3bcab, 0x8f8877);
pub const WALK: Tones = tones(0xcabfa4, 0xd6ccb4, 0xbbb094, 0x857b64);
pub const TILES: Tones = tones(0xebe0c8, 0xf3ead4, 0xdcbfa0, 0xb39a7a);
pub const MATS: Tones = tones(0xdcd39a, 0xe7dfae, 0xcfc588, 0x5d6644);
pub const DECK: Tones = tones(0xbf9459, 0xd0a86e, 0xab7f48, 0x583820);
pub const COPING: Tones = tones(0xb0aca1, 0xd5d1c4, 0x6f695e, 0x302a22);

/// The width of the line round anything built.
pub const EDGE: f64 = 1.5;

impl Tones {
    /// As the style in force prints it.
    pub fn in_style(self, survey: &Survey) -> Tones {
        if !survey.is_ink() {
            return self;
        }
        Tones {
            body: Colour::WHITE,
            light: Colour::WHITE,
            dark: Colour::WHITE,
            edge: INK,
        }
    }

    /// Greyer or redder, so that no two houses in a street are quite alike.
    pub fn weathered(self, mut rng: Rng) -> Tones {
        let stain = Colour::hex([0xb9b2a0, 0xc98a58, 0xf0dfb0][rng.below(3)]);
        self.stained(stain, rng.between(0.05, 0.35))
    }

    /// For what stands on a floor: at night it is dark against the lamplight.
    pub fn upright(self, survey: &Survey) -> Tones {
        match survey.options.style {
            Style::Night => self.stained(Colour::hex(0x0c1430), 0.58),
            _ => self.in_style(survey),
        }
    }

    fn stained(self, stain: Colour, share: f64) -> Tones {
        let [body, light, dark] = [self.body, self.light, self.dark].map(|c| c.mix(stain, share));
        Tones {
            body,
            light,
            dark,
            ..self
        }
    }

    pub fn pen(self, width: f64) -> Stroke {
        Stroke::new(self.edge, width).sharp()
    }

    /// A line drawn as a strip of this material: its edges, then its body.
    pub fn strip(self, line: &BezPath, width: f64) -> [Item; 2] {
        self.edged_strip(line, width, EDGE)
    }

    /// A heavier `edge` eats into the body.
    pub fn edged_strip(self, line: &BezPath, width: f64, edge: f64) -> [Item; 2] {
        let body = Stroke::new(self.body, width + EDGE - 2.0 * edge).sharp();
        [self.pen(width + EDGE), body].map(|pen| Item::stroke(line.clone(), pen))
    }

    pub fn block(self, shape: impl kurbo::Shape) -> Item {
        Item::outlined(shape, self.body, self.pen(EDGE * 0.8))
    }
}

/// Stones or boards, some lighter and some darker, gathered into three paths.
#[derive(Default)]
pub struct Blocks {
    light: BezPath,
    dark: BezPath,
    joints: BezPath,
}

impl Blocks {
    /// Leaves most pieces the colour of the body.
    pub fn tint(&mut self, corners: [Point; 4], rng: &mut Rng) {
        match rng.below(4) {
            0 => self.light.extend(polygon(corners)),
            1 => self.shade(corners),
            _ => {}
        }
    }

    pub fn shade(&mut self, corners: [Point; 4]) {
        self.dark.extend(polygon(corners));
    }

    pub fn joint(&mut self, from: Point, to: Point) {
        add_line(&mut self.joints, from, to);
    }

    pub fn joints(&mut self, through: [Point; 3]) {
        add_polyline(&mut self.joints, through.map(tidy));
    }

    /// One row of pieces about `length` long, from `across[0]` to `across[1]` right of `line`.
    pub fn lay(&mut self, line: Line, across: [f64; 2], length: f64, rng: &mut Rng) {
        let count = (line.length() / length).round().max(1.0);
        let right = right_of(line);
        let mut from = line.p0;
        for piece in 1..=count as u32 {
            let last = f64::from(piece) == count;
            let slip = if last { 0.0 } else { rng.either_way(0.22) };
            let to = line.eval((f64::from(piece) + slip) / count);
            let [a, b] = across.map(|offset| right * offset);
            self.tint([from + a, to + a, to + b, from + b], rng);
            if !last {
                let skew = right.turn_90() * (slip * 0.3 * (across[1] - across[0]).min(12.0));
                self.joint(to + a + skew, to + b - skew);
            }
            from = to;
        }
    }

    pub fn items(self, tones: Tones, joint: f64) -> Vec<Item> {
        let tints = [(self.light, tones.light), (self.dark, tones.dark)];
        let tints = tints.into_iter();
        let tints = tints.filter(|(path, colour)| !path.is_empty() && *colour != tones.body);
        let mut items: Vec<Item> = tints.map(|(path, tint)| Item::fill(path, tint)).collect();
        if !self.joints.is_empty() {
            let pen = Stroke::new(tones.edge.alpha(0.7), joint).cap(kurbo::Cap::Butt);
            items.push(Item::stroke(self.joints, pen));
        }
        items
    }
}

/// One unit to the right of somebody who walks along `line`.
pub fn right_of(line: Line) -> Vec2 {
    (line.p1 - line.p0).normalize().turn_90()
}

/// Takes the origin to `centre` and the east to `ahead`.
pub fn facing(centre: Point, ahead: Vec2) -> Affine {
    Affine::translate(centre.to_vec2()) * Affine::rotate(ahead.atan2())
}

/// Adds a hand's line along a face of a wall: heavier if the outside, on its left, is in the shade.
pub fn add_face(trace: &mut Trace, pen: Pen, face: impl Iterator<Item = Line>, rng: Rng) {
    for stretch in face.filter(|stretch| stretch.length() > 1.0) {
        let pen = Pen {
            width: pen.width * (1.0 + 0.2 * lit(right_of(stretch))),
            ..pen
        };
        let size = (stretch.p1 - stretch.p0).round();
        let salt = (size.x as i64 * 1009 + size.y as i64).cast_unsigned();
        trace.add_straight(pen, stretch, rng.salted(salt));
    }
}

/// The shadow of a solid of this height that stands on `rings`, deepest at its foot.
pub fn cast_shadow(survey: &Survey, rings: &[Vec<Point>], height: f64) -> Vec<Item> {
    let coat = |&(share, strength): &(f64, f64)| {
        let fall = SHADOW_FALL * height * share;
        let walls = rings.iter().flat_map(super::plan::sides);
        let lee = walls.filter(|wall| (wall.p1 - wall.p0).cross(fall) < 0.0);
        let swept = lee.flat_map(|Line { p0, p1 }| polygon([p0, p1, p1 + fall, p0 + fall]));
        Item::fill(swept.collect::<BezPath>(), SHADOW.alpha(strength))
    };
    let coats: &[_] = match height {
        _ if survey.is_ink() => &[],
        ..15.0 => &[(1.0, 1.0)],
        _ => &[(1.08, 0.5), (0.72, 0.6)],
    };
    coats.iter().map(coat).collect()
}

/// The line `by` to the right of `line`, with mitred corners. Equal ends make a closed line.
pub fn offset(line: &[Point], by: f64) -> Vec<Point> {
    let rights: Vec<Vec2> = stretches(line).map(right_of).collect();
    let (Some(&first), Some(&last)) = (rights.first(), rights.last()) else {
        return line.to_vec();
    };
    let closed = line.first() == line.last();
    let (before, after) = if closed { (last, first) } else { (first, last) };
    let ins = std::iter::once(&before).chain(&rights);
    let outs = rights.iter().chain([&after]);
    let mitre = |(a, b): (&Vec2, &Vec2)| (*a + *b) / (1.0 + a.dot(*b)).max(0.5);
    let mitres = ins.zip(outs).map(mitre);
    line.iter().zip(mitres).map(|(&p, m)| p + m * by).collect()
}

pub fn stretches(line: &[Point]) -> impl Iterator<Item = Line> {
    line.windows(2).map(|ends| Line::new(ends[0], ends[1]))
}

/// The clockwise ring between two offsets of `line`, the lesser first.
pub fn band(line: &[Point], [left, right]: [f64; 2]) -> Vec<Point> {
    let back = offset(line, right).into_iter().rev();
    offset(line, left).into_iter().chain(back).collect()
}
