//! What stands outside a building's walls, and the paths worn from its doors.

use kurbo::{CubicBez, Line};

use super::catalogue;
use super::space::{Footprint, Piece, Premises, Space, stands};
use crate::art::marks::toned;
use crate::art::ribbon::{Strand, ribbon};
use crate::art::tiles::Lighting;
use crate::art::{Canvas, Survey, ZOrder};
use crate::hex::Hex;
use crate::model::{BuildingKind, Purpose};
use crate::rules::{Layer, Look};

/// The places are chosen before the ground is looked at, so that painting one hex moves nothing
/// on the far side of the building.
pub fn furnish(survey: &Survey, premises: &Premises) -> Vec<Piece> {
    let list = catalogue::outdoors(premises.purpose);
    if list.is_empty() || premises.building.kind == BuildingKind::Tower {
        return Vec::new();
    }
    let faces = premises
        .outer_walls()
        .map(|wall| Line::new(wall.p1, wall.p0));
    let along: Vec<_> = faces
        .flat_map(|wall| stands(wall, premises.thickness[0] + 3.0))
        .collect();
    let (mut space, mut kept) = (Space::new(survey, premises), Vec::new());
    let names = list
        .split_whitespace()
        .filter(|name| catalogue::lives_in(survey.palette, name));
    let count = catalogue::thinned(survey, along.len() / 24);
    for (salt, name) in (200..).zip(names.take(count)) {
        let shapes = catalogue::shapes(survey, premises.culture, name, Lighting::Outdoors);
        let before = space.pieces.len();
        space.set(&shapes, &along, premises.rng.salted(salt));
        let suits = |piece: &&Piece| {
            let hex = survey.grid.hex_at(piece.footprint.corners(0.0, 10.0)[2]);
            let is_barren = catalogue::needs_soil(name) && has_look(survey, hex, &Look::Paving);
            !is_barren && has_ground(survey, premises, &piece.footprint)
        };
        kept.extend(space.pieces.get(before).filter(suits).cloned());
    }
    kept
}

fn has_look(survey: &Survey, hex: Hex, ground: &Look) -> bool {
    let cell = survey.map.public_cell(hex);
    cell.is_some_and(|cell| cell.ground.look() == ground)
}

fn has_ground(survey: &Survey, premises: &Premises, footprint: &Footprint) -> bool {
    let under = |wider, deeper| {
        let points = footprint
            .corners(wider, deeper)
            .into_iter()
            .chain([footprint.centre]);
        let hexes = points.map(|point| survey.grid.hex_at(point));
        hexes.filter(|&hex| !premises.building.contains(hex))
    };
    // The walls of the house next door, and its own things, reach out of its hexes.
    let is_unbuilt = |hex| survey.map.room(hex).is_none();
    under(4.0, 4.0).all(|hex| is_bare(survey, premises, hex))
        && under(20.0, 30.0).chain(under(0.0, 55.0)).all(is_unbuilt)
}

/// Plain ground with nothing on it, level with the building and well within the paper.
fn is_bare(survey: &Survey, premises: &Premises, hex: Hex) -> bool {
    let map = survey.map;
    let floor = premises
        .building
        .hexes()
        .next()
        .and_then(|hex| map.level(hex));
    let is_within = || hex.neighbours().into_iter().all(|next| map.contains(next));
    map.public_cell(hex).is_some_and(|cell| {
        let is_firm = matches!(
            cell.ground.look(),
            Look::Plain | Look::Meadow | Look::Heath | Look::Earth | Look::Sand | Look::Paving
        );
        is_firm && cell.features.is_empty() && Some(cell.level) == floor && is_within()
    })
}

/// From each door to a road close by, or else fading out after a few steps.
pub fn worn_paths(survey: &Survey, canvas: &mut Canvas, premises: &Premises) {
    if survey.is_ink() || premises.purpose == Purpose::Empty {
        return;
    }
    let (grid, mut paths) = (survey.grid, Vec::new());
    let cell = |hex| survey.map.public_cell(hex);
    for door in premises.openings(survey) {
        let out = door.slot.outward;
        let sill = door.slot.centre + out * door.slot.depth;
        let before = grid.hex_at(sill + out * 45.0);
        let is_paved = has_look(survey, before, &Look::Paving);
        if !door.is_door || door.slot.in_partition || is_paved || !is_bare(survey, premises, before)
        {
            continue;
        }
        let is_road =
            |&hex: &Hex| cell(hex).is_some_and(|cell| cell.feature(Layer::Road).is_some());
        let roads = before
            .neighbours()
            .into_iter()
            .filter(is_road)
            .map(|hex| grid.centre(hex));
        let ahead = roads.filter(|&road| (road - sill).dot(out) > 50.0);
        let road = ahead.min_by_key(|road| road.distance(sill).round() as i64);
        let is_trodden = has_look(survey, before, &Look::Earth);
        if is_trodden && road.is_none() {
            continue;
        }
        let mut rng = survey.rng(door.hex).salted(61);
        let end = road.unwrap_or(sill + out * 58.0 + door.slot.along() * rng.either_way(18.0));
        let curve = CubicBez::new(sill, sill + out * 25.0, end.lerp(sill, 0.25), end);
        paths.push(Strand {
            loose: [true; 2],
            taper: if road.is_some() { 0.3 } else { 0.45 },
            ..Strand::new(curve, rng)
        });
    }
    let (earth, dust) = (survey.colours.earth, survey.colours.road);
    let coats = [
        (24.0, earth.alpha(0.25)),
        (17.0, toned(earth, -0.05).alpha(0.35)),
        (10.0, dust.alpha(0.5)),
    ];
    for (salt, (half, colour)) in (0..).zip(coats).filter(|_| !paths.is_empty()) {
        canvas.fill(ZOrder::Bank, ribbon(&paths, half, 3.5, salt), colour);
    }
}
