//! The outer sides of a map, by whose names a scenario says where forces enter.

use super::Map;
use crate::hex::{Doubled, Edge, Hex};
use crate::model::BoardId;

/// The part of one board's side that no other board lies against.
#[derive(Clone, Debug, PartialEq)]
pub struct OuterSide {
    /// The board's name for it. Where an earlier board has a side of that name, `b`, `c`… follows.
    pub name: String,
    pub board: BoardId,
    /// Where it lies on the table.
    pub edge: Edge,
    /// The outermost hexes, from the top or the left.
    pub hexes: Vec<Hex>,
}

impl Map {
    pub fn outer_sides(&self) -> Vec<OuterSide> {
        let boards = &self.document().boards;
        let mut sides: Vec<OuterSide> = Vec::new();
        for placement in boards {
            for edge in Edge::ALL {
                let is_outer = |&hex: &Hex| {
                    let (at, out) = (self.grid().orientation.doubled(hex), edge.outward());
                    let beyond = Doubled::new(at.x + out.x, at.y + out.y);
                    !boards.iter().any(|other| other.frame().covers(beyond))
                };
                let hexes: Vec<_> = placement
                    .frame()
                    .edge(edge)
                    .hexes()
                    .filter(is_outer)
                    .collect();
                let own = placement.side_name(edge);
                if hexes.is_empty() || own.is_empty() {
                    continue;
                }
                let suffixes = ('b'..='z')
                    .map(String::from)
                    .chain((27..).map(|n| format!("-{n}")));
                let name = std::iter::once(String::new())
                    .chain(suffixes)
                    .map(|suffix| format!("{own}{suffix}"))
                    .find(|name| sides.iter().all(|side| side.name != *name));
                sides.push(OuterSide {
                    name: name.unwrap_or_default(),
                    board: placement.id,
                    edge,
                    hexes,
                });
            }
        }
        sides
    }
}
