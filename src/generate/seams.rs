//! What a new board must continue of the boards that it will touch.

use std::collections::BTreeSet;

use crate::hex::{Edge, Hex, patches};
use crate::model::origin::{Joins, SeamCrossing, Stage};
use crate::model::{BoardId, Cell, Document, Placement};
use crate::rules::{Cost, Layer, Look, Palette, Trait};

/// A stretch of water that is wider than this is no river.
const WIDEST_RIVER: usize = 4;

/// `laid` is not yet among the document's boards.
pub fn joins(document: &Document, laid: &Placement) -> Joins {
    let frame = laid.frame();
    let is_joined = |&edge: &Edge| {
        frame
            .edge(edge)
            .hexes()
            .filter(|&hex| document.contains(hex))
            .count()
            > 1
    };
    let own = |edge: Edge| if laid.turned { edge.opposite() } else { edge };
    let edges = Vec::from_iter(Edge::ALL.into_iter().filter(is_joined).map(own));
    // Every other hex of a side lies half a step back from the seam, and leads across it too.
    let near = frame.border().flat_map(|hex| hex.within(1));
    let near = BTreeSet::from_iter(near.filter(|&hex| {
        document.contains(hex)
            && hex
                .neighbours()
                .iter()
                .any(|&next| frame.contains(next) && !document.contains(next))
    }));
    let is_gallery = |hex: Hex, cell: &Cell| {
        let underground = document
            .boards_at(hex)
            .all(|it| it.board.palette == Palette::Underground);
        underground && cell.values().foot != Cost::Impassable && !cell.has(Trait::Water)
    };
    let mut joins = Joins {
        edges,
        ..Joins::default()
    };
    for crossing in [
        SeamCrossing::Road,
        SeamCrossing::Railway,
        SeamCrossing::Water,
    ] {
        let holds = |&hex: &Hex| {
            document.cell(hex).is_some_and(|cell| match crossing {
                SeamCrossing::Road => cell.feature(Layer::Road).is_some() || is_gallery(hex, &cell),
                SeamCrossing::Railway => cell.feature(Layer::Rail).is_some(),
                SeamCrossing::Water | SeamCrossing::Sea => cell.has(Trait::Water),
            })
        };
        for run in patches(near.iter().copied().filter(holds).collect()) {
            let mut ours = Vec::from_iter(run.iter().copied().filter(|&hex| frame.contains(hex)));
            if ours.is_empty() {
                let beyond = run.iter().flat_map(|hex| hex.neighbours());
                ours.extend(
                    beyond
                        .filter(|&hex| frame.contains(hex) && !document.contains(hex))
                        .take(1),
                );
            }
            let is_sea = |&hex: &Hex| {
                document
                    .cell(hex)
                    .is_some_and(|cell| *cell.top().look() == Look::Sea)
            };
            let crossing = match crossing {
                SeamCrossing::Water if ours.len() > WIDEST_RIVER || run.iter().any(is_sea) => {
                    SeamCrossing::Sea
                }
                SeamCrossing::Water => crossing,
                _ => {
                    ours = Vec::from_iter(ours.get(ours.len() / 2).copied());
                    crossing
                }
            };
            joins
                .crossings
                .extend(ours.into_iter().map(|hex| (laid.local(hex), crossing)));
        }
    }
    joins
}

/// Brings `joins` up to date with today's neighbours, as far as rolling `stage` again can follow.
pub fn update(joins: &mut Joins, document: &Document, placement: &Placement, stage: Stage) {
    let mut others = document.clone();
    others.boards.retain(|other| other.id != placement.id);
    let now = self::joins(&others, placement);
    let is_way =
        |crossing: &SeamCrossing| matches!(crossing, SeamCrossing::Road | SeamCrossing::Railway);
    if stage == Stage::Land {
        *joins = now;
    } else if stage == Stage::Ways {
        joins.crossings.retain(|_, crossing| !is_way(crossing));
        for (hex, way) in now.crossings.into_iter().filter(|(_, it)| is_way(it)) {
            joins.crossings.entry(hex).or_insert(way);
        }
    }
}

/// Where a board and another both hold something on their seam, gives it the other's half.
pub fn yield_to_neighbours(document: &mut Document, id: BoardId) {
    let Some(laid) = document.placement(id).cloned() else {
        return;
    };
    for hex in laid.frame().border() {
        let others = document.boards_at(hex).filter(|other| other.id != id);
        let theirs = others
            .filter_map(|other| other.cell(hex))
            .find(|cell| !document.is_bare(cell));
        let is_ours_bare = laid.cell(hex).is_none_or(|cell| document.is_bare(&cell));
        if let Some((theirs, ours)) = theirs
            .filter(|_| !is_ours_bare)
            .zip(document.placement_mut(id))
        {
            let cell = theirs.moved(laid.motion().inverse());
            ours.board.layout.cells.set(laid.local(hex), Some(cell));
        }
    }
}
