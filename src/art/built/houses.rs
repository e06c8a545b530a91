//! Buildings: their shadows, floors, walls and numbers.

use std::cell::LazyCell;
use std::collections::BTreeSet;
use std::f64::consts::FRAC_PI_2;
use std::sync::Arc;

use kurbo::{Line, ParamCurve, Shape};

use super::floors::{self, Floor};
use super::furniture::{self, Premises, guessed_furnishing};
use super::material::{self, Blocks, Tones, cast_shadow, offset};
use super::number::{self, shown_storey};
use super::openings::Gap;
use super::parapet::battlements;
use super::plan::{FloorPlan, closed, distance, outline, sides};
use super::slot::Slot;
use super::straight::Ring;
use crate::art::colours::INK;
use crate::art::marks::{add_polygon, add_sliver, tidy};
use crate::art::pen::{Knot, Pen, Trace};
use crate::art::{Canvas, Rng, Style, Survey, ZOrder};
use crate::geom::{Affine, BezPath, Point, Rect, Vec2, corners};
use crate::hex::Hex;
use crate::model::{Building, BuildingKind, Culture, Material, Outline, Purpose};
use crate::rules::{Layer, Look, TerrainRef};
use crate::scene::{Item, polyline};

/// How far from the centre of one of its hexes a building, its shadow or its paths may reach.
const SPREAD: f64 = 230.0;
/// A stretch of wall shorter than this is part of a curve.
const CURVE: f64 = 24.0;

struct House<'a> {
    building: &'a Building,
    plan: Arc<FloorPlan>,
    tones: Tones,
    floor: Floor,
    purpose: Purpose,
    culture: Culture,
    rng: Rng,
}

pub fn draw(survey: &Survey, canvas: &mut Canvas) {
    let rooms = survey.near(SPREAD).filter_map(|s| survey.map.room(s.hex));
    let shown: BTreeSet<usize> = rooms.map(|room| room.building).collect();
    let buildings = shown.into_iter().map(|i| &survey.map.buildings()[i].1);
    let mut houses: Vec<House> = buildings.map(|b| House::new(survey, b)).collect();
    // Where two touch, the wall of the stouter one is seen.
    houses.sort_by(|a, b| a.thickness().total_cmp(&b.thickness()));
    let pieces = LazyCell::new(|| survey.map.document().piece_hexes());
    for house in &houses {
        canvas.put_lamplit(ZOrder::Walk, house.floor(survey));
        furniture::draw(survey, canvas, &house.premises(survey));
        canvas.put_lamplit(ZOrder::Walk, house.walls(survey));
        house.shadow(survey, canvas);
        house.openings(survey, canvas);
        canvas.put_all(
            ZOrder::Lettering,
            number::lettering(survey, house.building, &house.plan, &pieces),
        );
    }
}

/// `place`, turned square to the walls if it is in a room, as furniture stands.
pub fn squared(survey: &Survey, hex: Hex, place: Affine) -> Affine {
    let building = survey.map.building_at(hex).map(|(_, building)| building);
    let Some(building) = building.filter(|b| b.outline == Outline::Straight) else {
        return place;
    };
    let heading = |affine: Affine| (affine * Point::new(1.0, 0.0) - affine * Point::ORIGIN).atan2();
    let quarters =
        (heading(FloorPlan::of(building, survey.grid).frame) - heading(place)) / FRAC_PI_2;
    place * Affine::rotate((quarters - quarters.round()) * FRAC_PI_2)
}

/// The way out of the building of `inside`, if its outer wall passes by `point`.
pub fn away_from_wall(survey: &Survey, inside: Hex, point: Point) -> Option<Vec2> {
    let (_, building) = survey.map.building_at(inside)?;
    let plan = FloorPlan::of(building, survey.grid);
    let is_near = (plan.outer.iter().flat_map(sides)).any(|wall| distance(wall, point) < 15.0);
    is_near.then(|| (point - survey.grid.centre(inside)).normalize())
}

#[cfg(test)]
pub fn with_premises<T>(
    survey: &Survey,
    building: &Building,
    look: impl FnOnce(&Premises) -> T,
) -> T {
    look(&House::new(survey, building).premises(survey))
}

impl<'a> House<'a> {
    fn new(survey: &Survey, building: &'a Building) -> House<'a> {
        let plan = FloorPlan::of(building, survey.grid);
        let (purpose, culture) = guessed_furnishing(survey.map, building);
        let purpose = building.furnishing.purpose.unwrap_or(purpose);
        let culture = building.furnishing.culture.unwrap_or(culture);
        let floor = match (
            Floor::of(building, purpose, culture),
            shown_storey(survey.map, building).get(),
        ) {
            (Floor::Earth | Floor::Rushes, 1..) => Floor::Planks,
            (floor, _) => floor,
        };
        let tones = match (building.material, floor) {
            (Material::Stone, _) => material::STONE,
            (Material::Wood, Floor::Mats) => material::LACQUER,
            (Material::Wood, _) => material::TIMBER,
        };
        House {
            rng: survey.rng(survey.grid.hex_at(plan.frame * Point::ORIGIN)),
            building,
            plan,
            tones: tones.upright(survey),
            floor,
            purpose,
            culture,
        }
    }

    fn premises(&self, survey: &Survey) -> Premises<'_> {
        Premises {
            building: self.building,
            plan: &self.plan,
            purpose: self.purpose,
            culture: self.culture,
            storey: shown_storey(survey.map, self.building),
            is_roof: survey.map.is_open_roof(self.building),
            thickness: [self.thickness(), self.partition_thickness()],
            lettering: number::reserved(survey, self.building, &self.plan),
            rng: self
                .rng
                .salted(shown_storey(survey.map, self.building).get() as u64),
        }
    }

    /// Of the outer wall.
    fn thickness(&self) -> f64 {
        match (self.building.material, self.building.kind) {
            (Material::Wood, BuildingKind::Tower) => 16.0,
            (Material::Wood, _) => 12.5,
            (Material::Stone, BuildingKind::Tower) => 22.0,
            (Material::Stone, _) => 17.0,
        }
    }

    fn partition_thickness(&self) -> f64 {
        self.thickness() * 0.66
    }

    fn shadow(&self, survey: &Survey, canvas: &mut Canvas) {
        let height = match self.building.kind {
            BuildingKind::Tower => 40.0,
            BuildingKind::Sanctuary | BuildingKind::Hall => 26.0,
            BuildingKind::House | BuildingKind::Outbuilding => 17.0,
        };
        let upstairs = self
            .building
            .storeys
            .keys()
            .filter(|storey| storey.get() > 0);
        let height = f64::max(height, 17.0 + 14.0 * upstairs.count() as f64);
        let face = |ring: &Ring| offset(&closed(ring), -self.thickness() / 2.0);
        let faces: Vec<Ring> = self.plan.outer.iter().map(face).collect();
        canvas.put_all(ZOrder::Shadow, cast_shadow(survey, &faces, height));
    }

    fn partitions(&self) -> BezPath {
        let lines = self.plan.partitions.iter();
        lines
            .flat_map(|wall| polyline([wall.p0, wall.p1]))
            .collect()
    }

    fn floor(&self, survey: &Survey) -> [Item; 2] {
        let whole = outline(&self.plan.outer);
        let pattern =
            |floor: Floor, room: &BezPath| floor.pattern(survey, room, self.plan.frame, self.rng);
        let mut items = Vec::new();
        if self.floor.goes_by_room() && self.plan.circle.is_none() && self.plan.rooms.len() > 1 {
            for (index, rings) in (0..).zip(&self.plan.rooms) {
                let (room, floor) = (outline(rings), self.floor.of_a_room(self.rng.salted(index)));
                if floor != self.floor {
                    items.push(Item::fill(
                        &room,
                        floor.tones(self.rng).in_style(survey).body,
                    ));
                }
                items.push(Item::clipped(&room, pattern(floor, &room)));
            }
        } else {
            items.extend(pattern(self.floor, &whole));
        }
        let mut partitions = self.partitions();
        if !survey.is_ink() {
            items.extend(floors::shade(&whole, self.thickness()));
        }
        if !partitions.is_empty() {
            let thickness = self.partition_thickness();
            if !survey.is_ink() {
                items.extend(floors::shade(&partitions, thickness));
            }
            // Drawn half a wall longer, the stretches close their corners.
            let longer = |wall: &Line| {
                let more = (wall.p1 - wall.p0).normalize() * (thickness / 2.0 - 0.5);
                polyline([wall.p0 - more, wall.p1 + more])
            };
            partitions = self.plan.partitions.iter().flat_map(longer).collect();
            items.extend(self.wall(survey, &partitions, thickness));
            items.extend(self.wall_texture(survey, &self.plan.partitions, thickness));
        }
        let body = self.floor.tones(self.rng).in_style(survey).body;
        [Item::fill(&whole, body), Item::clipped(whole, items)]
    }

    fn walls(&self, survey: &Survey) -> Vec<Item> {
        let thickness = self.thickness();
        let line = match self.plan.circle {
            Some(circle) => circle.to_path(0.05),
            None => outline(&self.plan.outer),
        };
        let mut items = self.wall(survey, &line, thickness).to_vec();
        let stretches = self.plan.outer.iter().flat_map(|ring| {
            // A curve is laid in straight lengths of one stone each.
            let every = if self.plan.circle.is_some() { 3 } else { 1 };
            let ring: Ring = ring.iter().copied().step_by(every).collect();
            sides(&ring).collect::<Vec<_>>()
        });
        let stretches: Vec<Line> = stretches.collect();
        items.extend(self.wall_texture(survey, &stretches, thickness));
        items.extend(self.inked_faces(survey, thickness));
        // A pagoda has none.
        let is_tower = self.building.kind == BuildingKind::Tower && self.floor != Floor::Mats;
        let is_seen_from_above = shown_storey(survey.map, self.building).is_ground();
        if (is_tower && is_seen_from_above) || survey.map.is_open_roof(self.building) {
            items.extend(battlements(survey, self.building, &self.plan, thickness));
        }
        items
    }

    /// A bold line round the outside of the walls, and a fine one round the inside.
    fn inked_faces(&self, survey: &Survey, thickness: f64) -> Option<Item> {
        if !survey.resolves(2.0) {
            return None;
        }
        let mut trace = Trace::default();
        for ring in &self.plan.outer {
            for (pen, side) in [(Pen::BOLD, -0.5), (Pen::FINE, 0.5)] {
                let face = offset(&closed(ring), side * thickness);
                if self.plan.circle.is_none() {
                    material::add_face(&mut trace, pen, material::stretches(&face), self.rng);
                    continue;
                }
                let knot = |(&at, salt)| Knot {
                    at,
                    pressure: 1.0,
                    rng: self.rng.salted(salt),
                };
                let knots = Vec::from_iter(face[1..].iter().zip(0..).step_by(2).map(knot));
                trace.add_curve(pen, &knots, true);
            }
        }
        Some(trace.inked(self.tones.edge))
    }

    fn wall(&self, survey: &Survey, line: &BezPath, thickness: f64) -> [Item; 2] {
        // With no colour and no shadow, only heavy lines tell a wall from a floor.
        let edge = if survey.is_ink() {
            0.22 * thickness
        } else {
            material::EDGE
        };
        self.tones.edged_strip(line, thickness, edge)
    }

    /// The joints of stone, or the grain and the posts of timber.
    fn wall_texture(&self, survey: &Survey, walls: &[Line], thickness: f64) -> Vec<Item> {
        match self.building.material {
            _ if !survey.resolves(4.0) => Vec::new(),
            Material::Stone => self.stonework(walls, thickness),
            Material::Wood => self.framing(survey, walls, thickness),
        }
    }

    fn stonework(&self, walls: &[Line], thickness: f64) -> Vec<Item> {
        let half = (thickness - material::EDGE) / 2.0;
        let (mut blocks, mut rng) = (Blocks::default(), self.rng);
        for &wall in walls {
            let is_curve = wall.length() < CURVE;
            let corner = if is_curve { 0.0 } else { half / wall.length() };
            let wall = wall.subsegment(corner..1.0 - corner);
            if thickness > 15.0 {
                blocks.lay(wall, [-half, 0.0], 17.0, &mut rng);
                blocks.lay(wall, [0.0, half], 13.0, &mut rng);
                blocks.joint(wall.p0, wall.p1);
            } else {
                blocks.lay(wall, [-half, half], 15.0, &mut rng);
            }
            let across = material::right_of(wall) * half;
            blocks.joint(wall.p0 - across, wall.p0 + across);
            if !is_curve {
                blocks.joint(wall.p1 - across, wall.p1 + across);
            }
        }
        blocks.items(self.tones, 0.9)
    }

    fn framing(&self, survey: &Survey, walls: &[Line], thickness: f64) -> Vec<Item> {
        let (mut posts, mut grain) = (BezPath::new(), [BezPath::new(), BezPath::new()]);
        let mut rng = self.rng.salted(64);
        for (index, &wall) in walls.iter().enumerate() {
            let bays = (wall.length() / 90.0).round().max(1.0);
            let count = match wall.length() < CURVE {
                true => u32::from(index % 3 == 0),
                false => bays as u32 + 1,
            };
            for bay in 0..count {
                let place = material::facing(wall.eval(f64::from(bay) / bays), wall.p1 - wall.p0);
                let post = corners(Rect::ZERO.inset(thickness / 2.0 + 1.2));
                add_polygon(
                    &mut posts,
                    post.map(|corner| tidy(place * corner + rng.within(1.4))),
                );
            }
            let streaks = (wall.length() / 16.0).ceil();
            for streak in 0..streaks as u32 {
                let from = f64::from(streak) / streaks;
                let to = (from + rng.between(1.2, 2.6) / streaks).min(1.0);
                let side = material::right_of(wall) * rng.either_way(0.28 * thickness);
                let [from, to] = [from, to].map(|share| wall.eval(share) + side);
                let (tone, width) = if streak % 2 == 0 { (0, 2.2) } else { (1, 0.8) };
                add_sliver(&mut grain[tone], from, to, width, rng.either_way(0.6));
            }
        }
        let [light, dark] = grain;
        let post = if survey.is_ink() {
            INK
        } else {
            self.tones.dark
        };
        vec![
            Item::fill(light, self.tones.light),
            Item::fill(dark, self.tones.edge),
            Item::outlined(posts, post, self.tones.pen(1.2)),
        ]
    }

    fn openings(&self, survey: &Survey, canvas: &mut Canvas) {
        let near = |hex: &Hex| survey.shows(survey.grid.centre(*hex), SPREAD);
        for hex in self.building.hexes().filter(near) {
            let Some(opening) = survey.map.feature(hex, Layer::Opening) else {
                continue;
            };
            let facing = survey.map.facing(hex, opening);
            let slot = Slot::find(survey.map, survey.grid, &self.plan, hex, facing);
            self.opening(survey, canvas, hex, &opening.terrain, &slot);
        }
    }

    fn opening(
        &self,
        survey: &Survey,
        canvas: &mut Canvas,
        hex: Hex,
        terrain: &TerrainRef,
        slot: &Slot,
    ) {
        let look = terrain.look();
        let thickness = match slot.in_partition {
            true => self.partition_thickness(),
            false => self.thickness(),
        };
        let floor = self.floor.tones(self.rng).in_style(survey);
        let gap = Gap {
            width: slot.width,
            thickness,
            wall: self.tones,
            is_glazed: self.purpose == Purpose::Chapel && self.building.material == Material::Stone,
            is_inner: slot.in_partition,
            paint: Gap::paint(self.rng),
            floor: floor.body.mix(floor.light, 0.4),
        };
        let mut items = Vec::new();
        if slot.depth > 2.0 {
            items.extend(gap.passage(slot.depth));
        }
        items.extend(match look {
            Look::Door if terrain.admits_riders() => gap.gate(survey),
            _ => gap.filled_with(survey, look),
        });
        let hinge = if survey.rng(hex).chance(0.5) {
            1.0
        } else {
            -1.0
        };
        let place =
            material::facing(slot.centre, slot.outward) * Affine::scale_non_uniform(1.0, hinge);
        canvas.put_lamplit(ZOrder::Opening, [Item::group(place, items)]);
        let lived_in = self.building.kind != BuildingKind::Outbuilding && !slot.in_partition;
        if survey.options.style == Style::Night && *look == Look::Window && lived_in {
            canvas.put(ZOrder::Glow, Item::group(place, gap.lamplight()));
        }
    }
}
