//! Where in its wall a door, a window or a slit is set: always within its own hex.

use kurbo::{Line, ParamCurve};

use super::fabric::right_of;
use super::plan::{Plan, sides};
use crate::compose::Map;
use crate::geom::{Point, Vec2};
use crate::hex::{Dir, Grid, Hex};

const WIDEST: f64 = 40.0;
const NARROWEST: f64 = 30.0;
/// What an opening leaves free at the end of a wall, for the wall that meets it.
const QUOIN: f64 = 11.0;
/// From the centre of a hex to an opening that is set back from its wall.
const SET_BACK: f64 = 34.0;

#[derive(Clone, Copy, Debug)]
pub struct Slot {
    pub centre: Point,
    /// One unit out of the room.
    pub outward: Vec2,
    pub width: f64,
    /// How far beyond the slot the way through ends: at a wall that passes outside the hex, or at
    /// that of the building next door.
    pub depth: f64,
    pub in_partition: bool,
}

impl Slot {
    pub fn find(map: &Map, grid: Grid, plan: &Plan, hex: Hex, facing: Dir) -> Slot {
        let (centre, ahead) = (grid.centre(hex), grid.toward(facing).normalize());
        let beyond = map.room(hex.step(facing));
        let in_partition = beyond.map(|r| r.building) == map.room(hex).map(|r| r.building);
        let walls: Vec<Line> = match (in_partition, plan.circle) {
            (true, _) => plan.partitions.clone(),
            (false, Some(circle)) => chords(circle),
            (false, None) => plan.outer.iter().flat_map(sides).collect(),
        };
        let slot_in = |&wall: &Line| {
            let free = within_hex(grid, hex, wall).filter(|free| free.length() >= NARROWEST)?;
            let right = right_of(wall);
            let slot = Slot {
                centre: free.midpoint(),
                outward: right * right.dot(wall.p0 - centre).signum(),
                width: free.length().min(WIDEST),
                depth: 0.0,
                in_partition,
            };
            (slot.outward.dot(ahead) > 0.4).then_some(slot)
        };
        // A corner hex has two walls: the right one has the right room behind it.
        let merit = |slot: &Slot| {
            let behind = |side: f64| slot.centre + slot.outward * 45.0 + slot.along() * side;
            let leads_on = |side: &f64| map.room(grid.hex_at(behind(*side))) == beyond;
            let agreement = (slot.outward.dot(ahead) * 1e3).round() as i32;
            let width = slot.width.round() as i32;
            (
                [-12.0, 12.0].into_iter().filter(leads_on).count(),
                width,
                agreement,
            )
        };
        let in_wall = walls.iter().filter_map(slot_in).max_by_key(merit);
        let mut slot = in_wall.unwrap_or_else(|| {
            let start = centre + ahead * SET_BACK;
            Slot {
                centre: start,
                outward: ahead,
                width: WIDEST - 4.0,
                depth: first_wall(plan, start, ahead).unwrap_or(0.0),
                in_partition,
            }
        });
        if let (false, Some((_, next_door))) = (in_partition, map.building_at(hex.step(facing))) {
            let theirs = first_wall(&Plan::of(next_door, grid), slot.centre, slot.outward);
            slot.depth = slot.depth.max(theirs.unwrap_or(0.0));
        }
        slot
    }

    /// One unit along the wall.
    pub fn along(&self) -> Vec2 {
        self.outward.turn_90()
    }
}

/// The places that an opening could take in a round wall, each with room for its quoins.
fn chords(circle: kurbo::Circle) -> Vec<Line> {
    let half = WIDEST.min(circle.radius * 0.75) / 2.0;
    let chord = |step: u32| {
        let outward = Vec2::from_angle(f64::from(step * 3).to_radians());
        let middle = circle.center + outward * (circle.radius - half * half / 4.0 / circle.radius);
        let reach = outward.turn_90() * (half + QUOIN);
        Line::new(middle - reach, middle + reach)
    };
    (0..120).map(chord).collect()
}

/// The part of `wall`, less its quoins, that lies in `hex`.
fn within_hex(grid: Grid, hex: Hex, wall: Line) -> Option<Line> {
    let quoin = QUOIN / wall.length();
    let (mut from, mut to) = (quoin, 1.0 - quoin);
    for dir in Dir::ALL {
        let outward = grid.toward(dir).normalize();
        let room = grid.across.0 / 2.0 - (wall.p0 - grid.centre(hex)).dot(outward);
        let rate = (wall.p1 - wall.p0).dot(outward);
        if rate > 1e-6 {
            to = to.min(room / rate);
        } else if rate < -1e-6 {
            from = from.max(room / rate);
        } else if room < 0.0 {
            return None;
        }
    }
    (from < to).then(|| wall.subsegment(from..to))
}

/// How far along a ray the first wall is, if one is near.
fn first_wall(plan: &Plan, start: Point, ahead: Vec2) -> Option<f64> {
    let meeting = |wall: Line| {
        let (along, gap) = (wall.p1 - wall.p0, wall.p0 - start);
        let slant = ahead.cross(along);
        let (distance, share) = (gap.cross(along) / slant, gap.cross(ahead) / slant);
        let meets = (-1e-6..=1.0 + 1e-6).contains(&share) && (-1e-6..70.0).contains(&distance);
        meets.then_some(distance)
    };
    plan.walls().filter_map(meeting).reduce(f64::min)
}
