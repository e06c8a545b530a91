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
pub fn block_frame(orientation: Orientation, from: Hex, to: Hex) -> Frame {
    let mut frame = frame_round(orientation, [from, to]).expect("two hexes");
    let Doubled { x, y } = frame.min;
    match orientation {
        Orientation::Flat => frame.max.y = frame.max.y.max(y + 1),
        Orientation::Pointy => frame.max.x = frame.max.x.max(x + 1),
    }
    frame
}

pub fn block(orientation: Orientation, from: Hex, to: Hex) -> BTreeSet<Hex> {
    block_frame(orientation, from, to).hexes().collect()
}

/// The outermost hexes of a [`block`].
pub fn rectangle(orientation: Orientation, from: Hex, to: Hex) -> BTreeSet<Hex> {
    let frame = block_frame(orientation, from, to);
    rim(from, |hex| frame.contains(hex))
}

/// The outermost of the hexes that are as near to `centre` as `through` is, as the crow flies.
pub fn ring(grid: Grid, centre: Hex, through: Hex) -> BTreeSet<Hex> {
    let from_centre = |hex| grid.centre(hex).distance(grid.centre(centre));
    let radius = from_centre(through) + 0.3 * grid.across.0;
    rim(through, |hex| from_centre(hex) <= radius)
}

/// The edge of the convex shape that `holds` the hex `inside`, at a cost set by its length.
fn rim(mut inside: Hex, holds: impl Fn(Hex) -> bool) -> BTreeSet<Hex> {
    let is_outer = |hex: Hex| holds(hex) && !hex.neighbours().into_iter().all(&holds);
    while !is_outer(inside) {
        inside = inside.neighbours()[0];
    }
    patch(inside, is_outer)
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

/// The hex nearest the middle. Of several as near it is the `last` one, so that six turns, or two
/// mirrors, bring a shape back to where it was.
pub fn middle(grid: Grid, hexes: &BTreeSet<Hex>, last: Option<Hex>) -> Hex {
    let mean = grid.middle(hexes);
    let (nearest, off) = (grid.hex_at(mean), |hex| grid.centre(hex).distance(mean));
    last.filter(|&last| off(last) < off(nearest) + 0.01)
        .unwrap_or(nearest)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::geom::Mm;

    #[test]
    fn a_ring_and_a_rectangle_are_the_whole_edge_of_their_shape() {
        let edge = |area: BTreeSet<Hex>| {
            let is_outer = |hex: &&Hex| hex.neighbours().iter().any(|next| !area.contains(next));
            BTreeSet::from_iter(area.iter().filter(is_outer).copied())
        };
        for orientation in [Orientation::Flat, Orientation::Pointy] {
            let (grid, from) = (
                Grid {
                    orientation,
                    across: Mm(25.0),
                },
                Hex::new(1, 2),
            );
            let away = |hex| grid.centre(hex).distance(grid.centre(from));
            for to in from.within(7) {
                let disc = from.within(10).filter(|&hex| away(hex) <= away(to) + 7.5);
                assert_eq!(ring(grid, from, to), edge(disc.collect()));
                assert_eq!(
                    rectangle(orientation, from, to),
                    edge(block(orientation, from, to))
                );
            }
        }
    }
}
