//! The furniture of each room, set along its walls.

use std::cell::LazyCell;
use std::cmp::Reverse;

use kurbo::{Line, Shape};

use super::super::plan::outline;
use super::catalogue;
use super::space::{Piece, Premises, Space, Stand, stands};
use crate::art::Survey;
use crate::art::tiles::Lighting;
use crate::geom::Vec2;
use crate::hex::Dir;
use crate::model::{Culture, Purpose, Room};

pub fn furnish(survey: &Survey, premises: &Premises) -> Vec<Piece> {
    let rooms = &premises.building.rooms;
    let mut space = Space::new(survey, premises);
    space.hollow = premises.plan.circle.map(|circle| circle.radius);
    let (main, others) = match premises.storey.get() {
        0 => catalogue::indoors(premises.purpose),
        _ => catalogue::off_the_ground(premises.purpose, premises.storey, premises.is_roof),
    };
    let lists = [&main].into_iter().chain(others.iter().cycle());
    let along_walls = stands_by_room(premises);
    for (index, list) in premises.rooms_by_size().into_iter().zip(lists) {
        let (room, rng) = (&rooms[index], premises.rng.salted(60 + index as u64));
        let mut names: Vec<&str> = list.split_whitespace().collect();
        if let Some(bed) = catalogue::lodging(premises.purpose)
            .filter(|_| rooms.len() == 1 && premises.storey.is_ground())
        {
            names.insert(2, bed);
        }
        // A large room has more of the same, but one hearth is enough.
        let more = names.iter().skip(1).cycle();
        let count = catalogue::thinned(survey, along_walls[index].len() / 17);
        let shapes = |name| catalogue::shapes(survey, premises.culture, name, Lighting::Indoors);
        let floor = LazyCell::new(|| open_floor(survey, premises, room));
        for (salt, name) in (0..).zip(names.iter().chain(more).take(count)) {
            let stands = match catalogue::stands_free(name) && room.len() >= 6 {
                true => &*floor,
                false => &along_walls[index],
            };
            space.set(&shapes(name), stands, rng.salted(salt));
        }
        let has_rug = match premises.purpose {
            _ if premises.storey.get() < 0 || premises.is_roof => false,
            Purpose::Hall | Purpose::Treasury => true,
            Purpose::Cottage
            | Purpose::Weaver
            | Purpose::Shop
            | Purpose::Inn
            | Purpose::Dormitory => premises.culture == Culture::Levantine || { rng }.chance(0.15),
            _ => false,
        };
        if has_rug {
            space.set(&shapes("rug"), &floor, rng);
        }
    }
    space.pieces
}

impl Premises<'_> {
    /// The indices of the rooms, the largest first.
    fn rooms_by_size(&self) -> Vec<usize> {
        let rooms = &self.building.rooms;
        let mut order: Vec<usize> = (0..rooms.len()).collect();
        order.sort_by_key(|&index| Reverse(rooms[index].len()));
        order
    }
}

fn stands_by_room(premises: &Premises) -> Vec<Vec<Stand>> {
    let ([outer, inner], plan) = (premises.thickness, premises.plan);
    let faces = plan
        .partitions
        .iter()
        .flat_map(|&wall| [wall, Line::new(wall.p1, wall.p0)]);
    let all = (premises.outer_walls().flat_map(|wall| stands(wall, outer)))
        .chain(faces.flat_map(|wall| stands(wall, inner)));
    if premises.building.rooms.len() == 1 {
        return vec![all.collect()];
    }
    let outlines: Vec<_> = plan.rooms.iter().map(|rings| outline(rings)).collect();
    let mut by_room = vec![Vec::new(); premises.building.rooms.len()];
    for stand in all.filter(|stand| plan.circle.is_none_or(|circle| circle.contains(stand.at))) {
        let probe = stand.at + stand.front * 12.0;
        if let Some(room) = outlines.iter().position(|room| room.contains(probe)) {
            by_room[room].push(stand);
        }
    }
    by_room
}

/// On the hexsides in the middle of the room, square to the walls.
fn open_floor(survey: &Survey, premises: &Premises, room: &Room) -> Vec<Stand> {
    const HALF_DEPTH: f64 = 19.0;
    let [x, y, ..] = premises.plan.frame.as_coeffs();
    let fronts = [Vec2::new(x, y), Vec2::new(-y, x)].map(Vec2::normalize);
    let mut found = Vec::new();
    for (&hex, &dir) in room
        .iter()
        .flat_map(|hex| Dir::ALL[..3].iter().map(move |dir| (hex, dir)))
    {
        if [-1, 0, 1]
            .iter()
            .all(|&turn| room.contains(&hex.step(dir.turned(turn))))
        {
            let middle = survey.grid.centre(hex) + survey.grid.toward(dir) / 2.0;
            found.extend(fronts.map(|front| Stand {
                at: middle - front * HALF_DEPTH,
                front,
            }));
        }
    }
    found
}
