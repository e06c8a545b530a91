//! The floors of rooms: beaten earth, rushes, straw, planks, flags, church tiles and temple mats.

use kurbo::Shape;

use super::material::{self, Blocks, Tones};
use crate::art::marks::{add_line, add_speck, ring, smooth};
use crate::art::{Rng, Survey};
use crate::geom::{Affine, BezPath, Point, Rect, Vec2, corners};
use crate::model::{Building, BuildingKind, Culture, Material, Purpose};
use crate::rules::Look;
use crate::scene::{Item, Stroke, overlap};

#[derive(Clone, Copy, PartialEq)]
pub enum Floor {
    Earth,
    Rushes,
    Straw,
    Planks,
    Flags,
    Tiles,
    Mats,
}

impl Floor {
    pub fn of(building: &Building, purpose: Purpose, culture: Culture) -> Floor {
        use Purpose::*;
        // A stable is strewn with straw; its variant is a paved passage.
        if building.floor.admits_riders() {
            let variant = building.floor.chosen_variant();
            return variant.map_or(Floor::Straw, |_| Floor::Flags);
        }
        let is_stone = building.material == Material::Stone;
        if *building.floor.look() == Look::TempleFloor {
            return if is_stone { Floor::Tiles } else { Floor::Mats };
        }
        match (purpose, building.kind) {
            (Barn | Stable, _) => Floor::Straw,
            (Smithy, _) => Floor::Earth,
            (_, BuildingKind::Tower | BuildingKind::Hall | BuildingKind::Sanctuary) if is_stone => {
                Floor::Flags
            }
            (Inn | Shop | Mill | Dormitory | Chapel, _) | (_, BuildingKind::Tower) => Floor::Planks,
            _ if culture == Culture::Japanese => Floor::Planks,
            (Hall, _) if culture == Culture::Western => Floor::Rushes,
            _ => Floor::Earth,
        }
    }

    /// Whether each room has a floor of its own.
    pub fn goes_by_room(self) -> bool {
        matches!(self, Floor::Planks | Floor::Earth)
    }

    pub fn of_a_room(self, rng: Rng) -> Floor {
        match self == Floor::Earth && rng.salted(63).chance(0.45) {
            true => Floor::Rushes,
            false => self,
        }
    }

    pub fn tones(self, rng: Rng) -> Tones {
        match self {
            Floor::Planks => material::PLANKS.weathered(rng),
            Floor::Earth => material::BEATEN_EARTH.weathered(rng),
            Floor::Rushes => material::RUSHES.weathered(rng),
            Floor::Straw => material::BARN_FLOOR,
            Floor::Flags => material::FLAGS,
            Floor::Tiles => material::TILES,
            Floor::Mats => material::MATS,
        }
    }

    /// The length and the width of one piece.
    fn piece(self) -> Vec2 {
        match self {
            Floor::Planks => Vec2::new(95.0, 12.5),
            Floor::Earth | Floor::Rushes | Floor::Straw => Vec2::new(64.0, 64.0),
            Floor::Flags => Vec2::new(32.0, 25.0),
            Floor::Tiles => Vec2::new(25.0, 25.0),
            Floor::Mats => Vec2::new(43.3, 43.3),
        }
    }

    /// The pattern over as much of `room` as shows, to be clipped to it. `frame` is the building's.
    pub fn pattern(self, survey: &Survey, room: &BezPath, frame: Affine, rng: Rng) -> Vec<Item> {
        if !survey.resolves(6.0) {
            return Vec::new();
        }
        let extent = (frame.inverse() * room).bounding_box();
        let frame = match self {
            Floor::Tiles => frame * Affine::rotate(std::f64::consts::FRAC_PI_4),
            Floor::Planks if extent.height() > extent.width() => {
                frame * Affine::rotate(std::f64::consts::FRAC_PI_2)
            }
            _ => frame,
        };
        let extent = (frame.inverse() * room).bounding_box();
        let shown = frame.inverse().transform_rect_bbox(survey.area);
        let shown = extent.intersect(shown);
        let size = self.piece();
        let span = |low: f64, high: f64, step: f64| {
            (low / step).floor() as i32 - 1..=(high / step).floor() as i32 + 1
        };
        if let Some(name) = self.litter_name() {
            let stamps = survey.indoor_stamps(name, 4, |rng| self.litter(survey, rng));
            let stamp = |(column, row): (i32, i32)| {
                let mut rng = rng
                    .salted(row.cast_unsigned().into())
                    .salted(column.cast_unsigned().into());
                let at = Vec2::new(f64::from(column) * size.x, f64::from(row) * size.y);
                let place =
                    frame * Affine::translate(at + rng.within(10.0)) * Affine::rotate(rng.angle());
                stamps.placed(&mut rng, place)
            };
            let rows = span(shown.y0, shown.y1, size.y);
            let places = rows
                .flat_map(|row| span(shown.x0, shown.x1, size.x).map(move |column| (column, row)));
            let within = room.bounding_box().intersect(survey.area);
            return places
                .filter_map(stamp)
                .filter(|item| overlap(item.bounds(), within))
                .collect();
        }
        let mut blocks = Blocks::default();
        for row in span(shown.y0, shown.y1, size.y) {
            for column in span(shown.x0, shown.x1, size.x) {
                self.lay(&mut blocks, [column, row], extent, rng);
            }
            let y = f64::from(row) * size.y;
            if matches!(self, Floor::Tiles | Floor::Mats) {
                blocks.joint(Point::new(extent.x0, y), Point::new(extent.x1, y));
            }
        }
        let mut tones = self.tones(rng).in_style(survey);
        let mut joint = if self == Floor::Mats { 1.5 } else { 0.8 };
        if survey.is_ink() {
            (tones.edge, joint) = (tones.edge.alpha(0.7), 0.45);
        }
        vec![Item::group(frame, blocks.items(tones, joint))]
    }

    /// Of a floor that is not laid in pieces.
    fn litter_name(self) -> Option<&'static str> {
        match self {
            Floor::Earth => Some("beaten-earth"),
            Floor::Rushes => Some("rushes"),
            Floor::Straw => Some("straw"),
            _ => None,
        }
    }

    /// Worn patches, and the grit or the stalks that lie on them.
    fn litter(self, survey: &Survey, mut rng: Rng) -> Vec<Item> {
        let tones = self.tones(rng);
        let [mut worn, mut dark, mut light] = [(); 3].map(|()| BezPath::new());
        for _ in 0..2 {
            let (at, radii) = (
                rng.within(24.0).to_point(),
                Vec2::new(rng.between(12.0, 24.0), rng.between(7.0, 13.0)),
            );
            smooth(&mut worn, &ring(&mut rng, at, radii, 9, 0.3), true);
        }
        for wisp in 0..10 {
            let (at, lie) = (rng.within(38.0).to_point(), rng.angle());
            let path = if wisp % 2 == 0 { &mut dark } else { &mut light };
            if self == Floor::Earth {
                add_speck(path, &mut rng, at, 2.5);
                continue;
            }
            for _ in 0..3 {
                let half = Vec2::from_angle(lie + rng.either_way(0.4)) * rng.between(3.5, 7.5);
                let at = at + rng.within(4.0);
                add_line(path, at - half, at + half);
            }
        }
        if let Some(pen) = survey.ink(0.3) {
            return vec![Item::stroke(dark, pen)];
        }
        let width = if self == Floor::Earth { 1.3 } else { 0.8 };
        vec![
            Item::fill(worn, tones.dark.alpha(0.3)),
            Item::stroke(dark, Stroke::new(tones.edge, width)),
            Item::stroke(light, Stroke::new(tones.light, 1.3 * width)),
        ]
    }

    fn lay(self, blocks: &mut Blocks, [column, row]: [i32; 2], extent: Rect, rng: Rng) {
        let size = self.piece();
        let row_rng = rng.salted(row.cast_unsigned().into());
        let rng_at = |column: i32| row_rng.salted(column.cast_unsigned().into());
        let start = |column: i32| match self {
            Floor::Planks | Floor::Flags => {
                let slip = { row_rng }.either_way(0.5) + rng_at(column).either_way(0.22);
                (f64::from(column) + slip) * size.x
            }
            _ => f64::from(column) * size.x,
        };
        let top = f64::from(row) * size.y;
        let piece = Rect::new(start(column), top, start(column + 1), top + size.y);
        if !overlap(piece, extent) {
            return;
        }
        let (points, mut rng) = (corners(piece), rng_at(column).salted(1));
        match self {
            Floor::Earth | Floor::Rushes | Floor::Straw => return,
            Floor::Tiles if (column + row) % 2 == 0 => blocks.shade(points),
            Floor::Tiles => {}
            // A mat is two squares long.
            Floor::Mats if (column + row) % 2 == 0 => {
                let mat = piece.with_size((2.0 * size.x, size.y));
                blocks.tint(corners(mat), &mut rng);
            }
            Floor::Mats => return,
            // Laid by hand: no joint is quite straight, and some are filled with dirt.
            Floor::Planks | Floor::Flags => {
                blocks.tint(points, &mut rng);
                let corners = [3, 0, 1].map(|corner| points[corner] + rng.within(0.06 * size.y));
                return match rng.chance(0.12) {
                    true => blocks.joint(corners[0], corners[1]),
                    false => blocks.joints(corners),
                };
            }
        }
        blocks.joint(points[0], points[3]);
    }
}

/// The shade that walls throw on the floor between them.
pub fn shade(walls: &BezPath, thickness: f64) -> [Item; 2] {
    use crate::art::{canvas::SHADOW_FALL, colours::SHADOW};
    let pen = |width, strength| Stroke::new(SHADOW.alpha(strength), width).sharp();
    let cast = Affine::translate(SHADOW_FALL * 7.0) * walls;
    [
        Item::stroke(walls.clone(), pen(thickness + 7.0, 0.3)),
        Item::stroke(cast, pen(thickness, 0.7)),
    ]
}
