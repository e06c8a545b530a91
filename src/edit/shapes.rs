//! The sets of hexes that a gesture describes. They have the same form on odd and even rows.

use std::collections::BTreeSet;

use crate::compose::Map;
use crate::geom::Vec2;
use crate::hex::{Doubled, Frame, Grid, Hex, Orientation, patch};
use crate::model::Cell;

/// An unbroken chain, both ends included. Along a hexside it always keeps to the same side.
pub fn line(grid: Grid, from: Hex, to: Hex) -> Vec<Hex> {
    let (steps, aside) = (from.distance(to), Vec2::new(0.011, 0.007) * grid.across.0);
    let end = grid.centre(to - from).to_vec2();
    let along = |step: u32| end * f64::from(step) / f64::from(steps.max(1)) + aside;
    (0..=steps)
        .map(|step| from + grid.hex_at(along(step).to_point()))
        .collect()
}

/// The smallest frame round the hexes.
pub fn frame_round(
    orientation: Orientation,
    hexes: impl IntoIterator<Item = Hex>,
) -> Option<Frame> {
    let of_one = |hex| {
        let at = orientation.doubled(hex);
        Frame {
            orientation,
            min: at,
            max: at,
        }
    };
    hexes.into_iter().map(of_one).reduce(Frame::union)
}

/// The rectangle with these two corners, deep enough for its hexes to touch.
pub fn block(orientation: Orientation, from: Hex, to: Hex) -> BTreeSet<Hex> {
    let Some(mut frame) = frame_round(orientation, [from, to]) else {
        return BTreeSet::new();
    };
    let Doubled { x, y } = frame.min;
    match orientation {
        Orientation::Flat => frame.max.y = frame.max.y.max(y + 1),
        Orientation::Pointy => frame.max.x = frame.max.x.max(x + 1),
    }
    frame.hexes().collect()
}

/// The hexes as near to `centre` as `rim` is, as the crow flies.
pub fn disc(grid: Grid, centre: Hex, rim: Hex) -> BTreeSet<Hex> {
    let from_centre = |hex| grid.centre(hex).distance(grid.centre(centre));
    let radius = from_centre(rim) + 0.3 * grid.across.0;
    let near = centre.within(centre.distance(rim) * 5 / 4 + 1);
    near.filter(|&hex| from_centre(hex) <= radius).collect()
}

pub fn rim(area: &BTreeSet<Hex>) -> BTreeSet<Hex> {
    let is_outer = |hex: &Hex| hex.neighbours().iter().any(|next| !area.contains(next));
    area.iter().copied().filter(is_outer).collect()
}

/// The hexes with the same terrains as `start`: all of them, or those that touch on its level and
/// in its room.
pub fn same_terrain(map: &Map, start: Hex, touching: bool) -> BTreeSet<Hex> {
    let Some(model) = map.cell(start) else {
        return BTreeSet::new();
    };
    let alike = |cell: &Cell| cell.terrains().eq(model.terrains());
    if !touching {
        return map
            .cells()
            .filter(|(_, cell)| alike(cell))
            .map(|(hex, _)| hex)
            .collect();
    }
    patch(start, |hex| {
        map.room(hex) == map.room(start)
            && map
                .cell(hex)
                .is_some_and(|cell| alike(cell) && cell.level == model.level)
    })
}
