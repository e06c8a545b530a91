//! Doors, windows and arrow slits. Each is drawn in a wall that runs north and south through the
//! origin, with the outside to the east.

use kurbo::{Circle, Shape};

use super::material::{self, Tones};
use crate::art::colours::INK;
use crate::art::{Rng, Survey};
use crate::geom::{Affine, BezPath, Point, Rect, Vec2};
use crate::rules::Look;
use crate::scene::{Colour, Item, Stroke, polygon, polyline};

const SILL: Colour = Colour::hex(0xe8d2a0);
const GLASS: [Colour; 3] = [
    Colour::hex(0x5b8fc4),
    Colour::hex(0xc4544a),
    Colour::hex(0x5b8fc4),
];
const LAMPLIGHT: Colour = Colour::hex(0xffcf66);
const LEAF: Tones = Tones {
    body: Colour::hex(0xa5602c),
    ..material::TIMBER
};

/// A gap in a wall.
#[derive(Clone, Copy)]
pub struct Gap {
    pub width: f64,
    pub thickness: f64,
    pub wall: Tones,
    pub floor: Colour,
    /// Only a church can pay for glass.
    pub is_glazed: bool,
    /// In a partition or a curtain wall, where a door has no step.
    pub is_inner: bool,
    /// Of the shutters.
    pub paint: Colour,
}

impl Gap {
    pub fn paint(rng: Rng) -> Colour {
        Colour::hex([0xb98548, 0xa5602c, 0x9a9468][rng.salted(62).below(3)])
    }

    pub fn filled_with(self, survey: &Survey, look: &Look) -> Vec<Item> {
        match look {
            Look::Door => self.door(survey),
            Look::Window => self.window(survey),
            Look::ArrowSlit => self.slit(survey),
            _ => Vec::new(),
        }
    }

    /// Half its depth and half its width, the wall's edge lines included.
    fn halves(self) -> (f64, f64) {
        (self.thickness / 2.0 + material::EDGE, self.width / 2.0)
    }

    /// The side walls of an opening that lies `depth` behind the face of the wall.
    pub fn passage(self, depth: f64) -> Vec<Item> {
        let (x, y) = self.halves();
        let reveal = |side: f64| Rect::new(1.0 - x, side * y, depth + x - 1.0, side * (y + 8.0));
        let mut items = vec![Item::fill(
            Rect::new(0.0, -y, depth + x + 1.0, y),
            self.floor,
        )];
        items.extend([-1.0, 1.0].map(|side| self.wall.block(reveal(side).abs())));
        items
    }

    fn jambs(self) -> Item {
        let (x, y) = self.halves();
        let jamb = |y: f64| polyline([(0.7 - x, y), (x - 0.7, y)]);
        let jambs: BezPath = [-y, y].into_iter().flat_map(jamb).collect();
        Item::stroke(jambs, self.wall.pen(material::EDGE * 1.3))
    }

    fn doorway(self, survey: &Survey) -> Vec<Item> {
        let (x, y) = self.halves();
        let sill = Rect::new(-x, -y, x, y);
        let nosing = Item::line((x - 1.0, -y), (x - 1.0, y), self.wall.pen(0.8));
        let mut items = vec![Item::fill(sill, self.floor), nosing, self.jambs()];
        if !self.is_inner {
            let step = Rect::new(x - 2.0, 1.0 - y, x + 8.0, y - 1.0).to_rounded_rect(2.5);
            let stone = material::WALK.in_style(survey);
            items.push(Item::outlined(step, stone.light, self.wall.pen(0.9)));
        }
        items
    }

    /// Wider than a door, with two leaves.
    pub fn gate(mut self, survey: &Survey) -> Vec<Item> {
        self.width *= 1.4;
        let ((x, y), mut items) = (self.halves(), self.doorway(survey));
        for way in [1.0, -1.0] {
            let hinge = Point::new(2.0 - x, way * (1.0 - y));
            items.extend(leaf(survey, hinge, y - 1.0, way));
        }
        items
    }

    fn door(self, survey: &Survey) -> Vec<Item> {
        let ((x, y), mut items) = (self.halves(), self.doorway(survey));
        items.extend(leaf(
            survey,
            Point::new(2.0 - x, 1.0 - y),
            self.width - 2.0,
            1.0,
        ));
        items
    }

    fn window(self, survey: &Survey) -> Vec<Item> {
        let (x, y) = self.halves();
        let (x, y) = (x - 0.7, y - 3.0);
        let ink = |colour| survey.or_white(colour);
        let frame = self.wall.pen(material::EDGE);
        let mut items = vec![Item::outlined(Rect::new(-x, -y, x, y), ink(SILL), frame)];
        let third = 2.0 * y / 3.0;
        if self.is_glazed {
            for (light, glass) in (0..).zip(GLASS) {
                let top = f64::from(light) * third - y;
                let pane = Rect::new(-3.5, top, 3.5, top + third);
                items.push(Item::outlined(pane, ink(glass), self.wall.pen(1.0)));
            }
            return items;
        }
        // No glass: a sill, and on it the dark of the opening.
        let opening = Rect::new(-0.35 * x, 2.5 - y, 0.5 * x, y - 2.5);
        let sill = Rect::new(0.5 * x, -y - 2.5, x + 2.5, y + 2.5);
        items.extend([
            Item::fill(opening, self.wall.edge),
            Item::outlined(sill, ink(material::DECK.light), self.wall.pen(1.0)),
        ]);
        for side in [-1.0, 1.0] {
            let hinge = Point::new(x + 2.5, side * y);
            let board = material::facing(hinge, Vec2::new(0.55, side * 0.83))
                * Rect::new(0.0, -2.8, 18.0, 2.8).to_path(0.1);
            items.push(Item::outlined(board, ink(self.paint), self.wall.pen(1.0)));
        }
        items
    }

    /// A recess that narrows to a dark slit.
    fn slit(self, survey: &Survey) -> Vec<Item> {
        let (x, y) = self.halves();
        let y = y - 4.0;
        let splay = [(-x, -y), (x - 5.0, -2.2), (x - 5.0, 2.2), (-x, y)];
        let dark = if survey.is_ink() { INK } else { self.wall.edge };
        vec![
            Item::fill(polygon(splay), self.floor),
            Item::stroke(polyline(splay), self.wall.pen(material::EDGE)),
            Item::fill(Rect::new(x - 6.0, -2.6, x + 2.0, 2.6), dark),
        ]
    }

    pub fn lamplight(self) -> Vec<Item> {
        let (x, y) = self.halves();
        let (x, y) = (x - 1.5, y - 4.0);
        let pool = |step: u32| {
            let reach = 9.0 * f64::from(step);
            let mut pool = polyline([(x, -y)]);
            let spread = y + reach * 0.8;
            pool.curve_to(
                (x + reach * 1.3, -spread - 6.0),
                (x + reach * 1.3, spread + 6.0),
                (x, y),
            );
            Item::fill(pool, LAMPLIGHT.alpha(0.07))
        };
        let mut items: Vec<Item> = (1..=6).map(pool).collect();
        items.push(Item::fill(Rect::new(-x, -y, x, y), LAMPLIGHT.alpha(0.85)));
        items
    }
}

/// A leaf that stands ajar to the west, and would shut to the south (`way` 1) or the north (-1).
pub fn leaf(survey: &Survey, hinge: Point, length: f64, way: f64) -> Vec<Item> {
    const AJAR: f64 = 0.8;
    let wood = LEAF.upright(survey);
    let shut = way * std::f64::consts::FRAC_PI_2;
    let tip = hinge + Vec2::from_angle(shut + way * AJAR) * length;
    let board = Affine::translate(hinge.to_vec2())
        * Affine::rotate((tip - hinge).atan2())
        * Rect::new(0.0, -2.6, length, 2.6).to_path(0.1);
    let strap = |share: f64| {
        let (at, across) = (
            hinge.lerp(tip, share),
            (tip - hinge).turn_90() * (2.6 / length),
        );
        polyline([at - across, at + across])
    };
    let straps: BezPath = [0.25, 0.75].into_iter().flat_map(strap).collect();
    vec![
        wood.block(board),
        Item::stroke(straps, Stroke::new(wood.edge, 1.4).sharp()),
        Item::fill(Circle::new(hinge, 2.6), wood.edge),
    ]
}
