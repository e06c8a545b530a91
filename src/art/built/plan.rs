//! The lines of a building's walls, derived from its rooms' hexes.
//!
//! The plan depends on the building's shape alone, so it turns and mirrors with it. A shape that
//! is as good upright as aslant stands upright.

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::f64::consts::TAU;
use std::sync::{Arc, Mutex, PoisonError};

use kurbo::{Line, ParamCurve};

use super::straight::{Ring, Rooms, Walls};
use crate::art::ACROSS;
use crate::geom::{Affine, BezPath, Point, Vec2};
use crate::hex::{Grid, Hex, Motion, Orientation};
use crate::model::{Building, Outline, Room};
use crate::scene::polygon;

/// The least distance from the middle of a wall to the centre of any hex.
pub const CLEARANCE: f64 = 21.5;
/// A round wall is a polygon with sides about this long.
const CHORD: f64 = 6.0;

pub struct FloorPlan {
    pub outer: Vec<Ring>,
    /// In the order of the building's rooms, and square even in a round building.
    pub rooms: Vec<Vec<Ring>>,
    /// The walls between rooms.
    pub partitions: Vec<Line>,
    pub circle: Option<kurbo::Circle>,
    /// From the building's own square frame, in which its floor is laid.
    pub frame: Affine,
}

pub fn sides(ring: &Ring) -> impl Iterator<Item = Line> {
    let next = ring.iter().cycle().skip(1);
    ring.iter().zip(next).map(|(&a, &b)| Line::new(a, b))
}

/// With its first point again at the end.
pub fn closed(ring: &Ring) -> Vec<Point> {
    ring.iter().chain(ring.first()).copied().collect()
}

pub fn outline(rings: &[Ring]) -> BezPath {
    rings
        .iter()
        .flat_map(|ring| polygon(ring.iter().copied()))
        .collect()
}

impl FloorPlan {
    /// The plans last used are kept, since every tile of the picture, every piece of furniture
    /// and every neighbour's door asks for them.
    pub fn of(building: &Building, grid: Grid) -> Arc<FloorPlan> {
        const MOST_CACHED: usize = 256;
        type Entry = (Vec<Room>, Outline, Grid, Arc<FloorPlan>);
        static CACHE: Mutex<VecDeque<Entry>> = Mutex::new(VecDeque::new());
        let lock = || CACHE.lock().unwrap_or_else(PoisonError::into_inner);
        let wanted = (&building.rooms, &building.outline, &grid);
        let mut cache = lock();
        let known = cache.iter().position(|(a, b, c, _)| (a, b, c) == wanted);
        let entry = match known.and_then(|index| cache.remove(index)) {
            Some(entry) => entry,
            None => {
                drop(cache);
                let plan = Arc::new(FloorPlan::compute(building, grid));
                cache = lock();
                (building.rooms.clone(), building.outline, grid, plan)
            }
        };
        let plan = entry.3.clone();
        cache.push_front(entry);
        cache.truncate(MOST_CACHED);
        plan
    }

    fn compute(building: &Building, grid: Grid) -> FloorPlan {
        let (rooms, frame) = best_pose(building, grid);
        let walls = Walls::settle(&rooms);
        let placed = |rings: Vec<Ring>| -> Vec<Ring> {
            let place = |ring: Ring| {
                let mut ring: Ring = ring.into_iter().map(|point| frame * point).collect();
                if frame.determinant() < 0.0 {
                    ring.reverse();
                }
                ring
            };
            rings.into_iter().map(place).collect()
        };
        let mut plan = FloorPlan {
            outer: placed(walls.round_the_whole()),
            rooms: walls.round_each_room().into_iter().map(placed).collect(),
            partitions: Vec::new(),
            circle: None,
            frame,
        };
        plan.partitions = plan.find_partitions();
        if building.outline == Outline::Round {
            plan.round_off(building, grid);
        }
        plan
    }

    /// The parts of the rooms' walls that are not the outer wall's.
    fn find_partitions(&self) -> Vec<Line> {
        if self.rooms.len() < 2 {
            return Vec::new();
        }
        let mut standing = BTreeMap::<_, Vec<Line>>::new();
        for wall in self.outer.iter().flat_map(sides) {
            standing.entry(alignment(wall)).or_default().push(wall);
        }
        // Each partition comes twice, once from either room.
        let mut partitions = Vec::new();
        for wall in self.rooms.iter().flatten().flat_map(sides) {
            let in_line = standing.entry(alignment(wall)).or_default();
            let mut parts = vec![wall];
            for &known in &*in_line {
                parts = parts.into_iter().flat_map(|p| without(p, known)).collect();
            }
            in_line.extend(&parts);
            partitions.extend(parts);
        }
        partitions
    }

    /// The hexes whose centres have a wall too near to leave room for a number.
    pub fn cramped_hexes(&self, grid: Grid) -> BTreeSet<Hex> {
        const ROOM: f64 = 33.0;
        // A wall so near a centre runs in that hex for longer than this, or ends there.
        const PACE: f64 = ACROSS / 2.0;
        let passed = |wall: Line| {
            let paces = (wall.length() / PACE).ceil();
            let hexes =
                (0..=paces as u32).map(move |n| grid.hex_at(wall.eval(f64::from(n) / paces)));
            hexes.filter(move |&hex| distance(wall, grid.centre(hex)) < ROOM)
        };
        self.walls().flat_map(passed).collect()
    }

    /// Every straight stretch of wall, the outer ones first.
    pub fn walls(&self) -> impl Iterator<Item = Line> {
        let outer = self.outer.iter().flat_map(sides);
        outer.chain(self.partitions.iter().copied())
    }

    /// A true circle if one parts the hexes within from those without; else rounded corners.
    fn round_off(&mut self, building: &Building, grid: Grid) {
        let Some(circle) = fitted_circle(building, grid) else {
            self.outer = self.outer.iter().map(filleted).collect();
            return;
        };
        // A partition that met the square wall now runs on, to be cut by the round one.
        let outer: Vec<Line> = self.outer.iter().flat_map(sides).collect();
        for wall in &mut self.partitions {
            let ahead = (wall.p1 - wall.p0).normalize();
            for (end, way) in [(&mut wall.p0, -ahead), (&mut wall.p1, ahead)] {
                if outer.iter().any(|&side| distance(side, *end) < 1e-6) {
                    *end += way * ACROSS;
                }
            }
        }
        let count = (TAU * circle.radius / CHORD / 12.0).ceil() as u32 * 12;
        let point = |step| Vec2::from_angle(TAU * f64::from(step) / f64::from(count));
        let ring = (0..count).map(|step| circle.center + point(step) * circle.radius);
        self.outer = vec![ring.collect()];
        self.circle = Some(circle);
    }
}

pub fn distance(line: Line, point: Point) -> f64 {
    use kurbo::ParamCurveNearest;
    line.nearest(point, 1e-9).distance_sq.sqrt()
}

/// The same for all walls that lie on one line: its slant in degrees, and how far it passes from
/// the origin.
fn alignment(wall: Line) -> (i32, i64) {
    let degrees = ((wall.p1 - wall.p0).atan2().to_degrees().round() as i32).rem_euclid(180);
    let along = Vec2::from_angle(f64::from(degrees).to_radians());
    (degrees, along.cross(wall.p0.to_vec2()).round() as i64)
}

/// What is left of `wall` where `other` does not lie along it.
fn without(wall: Line, other: Line) -> Vec<Line> {
    let (length, along) = (wall.length(), (wall.p1 - wall.p0).normalize());
    let ends = [other.p0, other.p1].map(|end| end - wall.p0);
    if ends.iter().any(|end| end.cross(along).abs() > 1e-6) {
        return vec![wall];
    }
    let [a, b] = ends.map(|end| end.dot(along).clamp(0.0, length));
    [(0.0, a.min(b)), (a.max(b), length)]
        .into_iter()
        .filter(|(from, to)| to - from > 1e-6)
        .map(|(from, to)| Line::new(wall.p0 + along * from, wall.p0 + along * to))
        .collect()
}

/// The rooms laid on a flat grid in the way that gives the plainest walls, and the way back.
///
/// Of the four poses on each axis the first in order is taken, so that the same shape gives the
/// same walls however it lies.
fn best_pose(building: &Building, grid: Grid) -> (Rooms, Affine) {
    let pose = |sixths: i32, mirrored: bool| {
        let turn = Motion::taking(Hex::default(), Hex::default(), sixths, mirrored);
        let first = building.hexes().min_by_key(|&hex| turn.hex(hex));
        let motion = Motion::taking(first.unwrap_or_default(), Hex::default(), sixths, mirrored);
        let rooms = building.rooms.iter().enumerate();
        let rooms = rooms.flat_map(|(index, room)| room.iter().map(move |&hex| (hex, index)));
        let rooms: Rooms = rooms.map(|(hex, room)| (motion.hex(hex), room)).collect();
        (rooms, way_back(motion, grid))
    };
    let on_axis = |axis: i32| {
        let poses = [0, 3].map(|half| [pose(axis + half, false), pose(half - axis, true)]);
        poses.into_iter().flatten().min_by(|a, b| a.0.cmp(&b.0))
    };
    let ranked = (0..3).filter_map(on_axis).map(|(rooms, frame)| {
        let [x, y, ..] = frame.as_coeffs();
        let aslant = (x * y).abs() > 1e-6;
        ((Walls::settle(&rooms).awkwardness(), aslant, rooms), frame)
    });
    let best = ranked.min_by(|a, b| a.0.cmp(&b.0));
    best.map(|((.., rooms), frame)| (rooms, frame))
        .unwrap_or_default()
}

/// From the flat grid on which `motion` lays a building, back to `grid`.
fn way_back(motion: Motion, grid: Grid) -> Affine {
    let basis = |grid: Grid, motion: Motion| {
        let [origin, q, r] =
            [(0, 0), (1, 0), (0, 1)].map(|(q, r)| grid.centre(motion.hex(Hex::new(q, r))));
        let (q, r) = (q - origin, r - origin);
        Affine::new([q.x, q.y, r.x, r.y, origin.x, origin.y])
    };
    let flat = Grid {
        orientation: Orientation::Flat,
        ..grid
    };
    basis(grid, motion.inverse()) * basis(flat, Motion::default()).inverse()
}

fn fitted_circle(building: &Building, grid: Grid) -> Option<kurbo::Circle> {
    let centre = grid.middle(building.hexes());
    let reach = |hex: Hex| grid.centre(hex).distance(centre);
    let within = building.hexes().map(reach).reduce(f64::max)?;
    let around = building.hexes().flat_map(Hex::neighbours);
    let around = around.filter(|&hex| !building.contains(hex));
    let without = around.map(reach).reduce(f64::min)?;
    let margin = (without - within) / 2.0;
    (margin > CLEARANCE + 0.1).then(|| kurbo::Circle::new(centre, within + margin.min(44.0)))
}

/// With each outer corner rounded as far as the hex behind it allows.
fn filleted(ring: &Ring) -> Ring {
    const RADIUS: f64 = 40.0;
    const STEPS: u32 = 8;
    let walls: Vec<Line> = sides(ring).collect();
    let next = walls.iter().cycle().skip(1);
    let corner = |(a, b): (&Line, &Line)| -> Vec<Point> {
        let (into, out) = (a.p1 - a.p0, b.p1 - b.p0);
        if into.cross(out) < 0.0 {
            return vec![a.p1];
        }
        let cut = RADIUS.min(into.hypot() / 2.1).min(out.hypot() / 2.1);
        let (from, to) = (a.p1 - into.normalize() * cut, a.p1 + out.normalize() * cut);
        let curve = kurbo::QuadBez::new(from, a.p1, to);
        let at = |step| curve.eval(f64::from(step) / f64::from(STEPS));
        (0..=STEPS).map(at).collect()
    };
    walls.iter().zip(next).flat_map(corner).collect()
}
