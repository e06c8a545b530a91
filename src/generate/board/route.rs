//! The cheapest way across a draft, and where ways may leave it.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::draft::Draft;
use super::element::Element;
use super::shapes::{line, ray};
use super::tile::{District, Tile};
use crate::hex::{Dir, Edge, FrameMap, Hex};
use crate::rules::Layer;

/// The most hexes that a bridge spans.
const LONGEST_SPAN: usize = 3;

/// From `start` to the first hex that is a goal, both included. `price` is that of a step from one
/// hex to another. With a `toll` for each hex of it, a gap is crossed in a straight line.
pub fn cheapest(
    draft: &Draft,
    start: Hex,
    toll: Option<i32>,
    is_goal: impl Fn(Hex, &Tile) -> bool,
    price: impl Fn(Hex, Hex, &Tile) -> Option<i32>,
) -> Option<Vec<Hex>> {
    let mut best = FrameMap::<Option<(i32, Hex)>>::new(draft.frame);
    best.set(start, Some((0, start)));
    let mut front = BinaryHeap::from([Reverse((0, start))]);
    while let Some(Reverse((spent, hex))) = front.pop() {
        if (*best.get(hex)?)?.0 < spent {
            continue;
        }
        if is_goal(hex, draft.tiles.get(hex)?) {
            let (mut path, mut at) = (vec![hex], hex);
            while at != start {
                let before = (*best.get(at)?)?.1;
                path.extend(line(at, before).into_iter().skip(1));
                at = before;
            }
            path.reverse();
            return Some(path);
        }
        for dir in Dir::ALL {
            let step = match toll {
                Some(toll) => landing(draft, hex, dir).map(|(to, gap)| (to, toll * gap)),
                None => Some((hex.step(dir), 0)),
            };
            let Some((to, paid)) = step else { continue };
            let (Some(tile), Some(known)) = (draft.tiles.get(to), best.get_mut(to)) else {
                continue;
            };
            if known.is_some_and(|(known, _)| known <= spent) {
                continue;
            }
            let total = price(hex, to, tile).map(|price| spent + paid + price);
            if let Some(total) = total.filter(|&total| known.is_none_or(|known| total < known.0)) {
                *known = Some((total, hex));
                front.push(Reverse((total, to)));
            }
        }
    }
    None
}

/// The first firm hex in a direction, and how many hexes before it lack a bridge.
fn landing(draft: &Draft, from: Hex, dir: Dir) -> Option<(Hex, i32)> {
    let is_crossed = |tile: &Tile| tile.holds(Layer::Span) || tile.has(Element::Ford);
    let mut bridged = 0;
    for (gap, hex) in ray(from.step(dir), dir).take(LONGEST_SPAN + 1).enumerate() {
        let tile = draft.tiles.get(hex)?;
        let is_spanned = tile.parts().any(|(part, facing)| {
            part.layer() == Layer::Span && [Some(dir), Some(dir.opposite())].contains(&facing)
        });
        if is_spanned {
            bridged += 1;
            continue;
        }
        if !tile.is_gap() {
            let is_abutment = |tile: &Tile| tile.level == 0 && !tile.is_walled();
            let lands = gap == 0 || (is_abutment(tile) && draft.is(from, is_abutment));
            return lands.then_some((hex, gap as i32 - bridged));
        }
        let is_taken = tile.holds(Layer::Object) || tile.holds(Layer::Relief) || is_crossed(tile);
        if tile.district == District::Expanse
            || tile.margin == 0
            || is_taken
            || draft.touches(hex, |tile| {
                is_crossed(tile) || (tile.has(Element::Railway) && tile.margin > 0)
            })
        {
            return None;
        }
    }
    None
}

/// Each hex of a path that lies in a gap, with the direction in which the path crosses it.
pub fn gaps(draft: &Draft, path: &[Hex]) -> Vec<(Hex, Dir)> {
    let steps = path
        .windows(2)
        .filter(|pair| draft.is(pair[1], |tile| tile.is_gap() && !tile.holds(Layer::Span)));
    steps
        .filter_map(|pair| Some((pair[1], pair[0].dir_to(pair[1])?)))
        .collect()
}

/// Where along a sheet's sides something may leave it, in 208ths of their length: the top and
/// bottom, then the left and right.
pub struct Exits(&'static [i32], &'static [i32]);

impl Exits {
    /// As on the bundled boards: G1, U1 and A9.
    pub const ROADS: Exits = Exits(&[48, 160], &[104]);
    /// K1, Q1, A5 and A13.
    pub const RIVERS: Exits = Exits(&[80, 128], &[52, 156]);
    /// A battlefield has no standard exits.
    pub const ANY: Exits = Exits(&[35, 52, 69, 87, 104, 121, 139, 156, 173], &[52, 104, 156]);

    /// The dry ones, on the sides that lie against no other board.
    pub fn of(&self, draft: &Draft) -> Vec<(Hex, Edge)> {
        let (frame, sheet) = (draft.frame, draft.sheet);
        let mut exits = Vec::new();
        for edge in Edge::ALL
            .into_iter()
            .filter(|edge| !draft.joins.edges.contains(edge))
        {
            let is_level = matches!(edge, Edge::Top | Edge::Bottom);
            let along = |at: crate::hex::Doubled| if is_level { at.x } else { at.y };
            let length = along(frame.max) - along(frame.min);
            let standard = (along(sheet.max) - along(sheet.min)).max(1);
            let sheets = ((length + standard / 2) / standard).max(1);
            for sheet in 0..sheets {
                for part in if is_level { self.0 } else { self.1 } {
                    let wanted =
                        along(frame.min) + ((208 * sheet + part) * length + 104) / (208 * sheets);
                    let off = |&hex: &Hex| (along(frame.orientation.doubled(hex)) - wanted).abs();
                    exits.extend(
                        frame
                            .edge(edge)
                            .hexes()
                            .min_by_key(off)
                            .map(|hex| (hex, edge)),
                    );
                }
            }
        }
        exits.retain(|&(hex, _)| !draft.is(hex, Tile::is_gap) && !draft.touches(hex, Tile::is_gap));
        exits
    }
}
