//! Laying, moving, turning, swapping and removing whole boards.
//!
//! Each refuses, and may leave the document half changed, if boards would overlap: run it in a
//! transaction. Each says what it could not keep.

use super::Losses;
use super::rearrange::rearrange;
use crate::hex::{Doubled, Frame};
use crate::lang::{Result, Text, msg};
use crate::model::{Board, BoardId, Document, Placement};

/// The first board of a template, under the document's own rules.
pub fn board_for(document: &Document, template: &Document) -> Result<Board> {
    let mut template = map_alone(template, Text::default());
    if template.rules != document.rules {
        super::rules::replace(&mut template, (*document.rules).clone())?;
    }
    Ok(template.boards.swap_remove(0).board)
}

/// The boards of a document, with nothing of its scenario.
pub fn map_alone(document: &Document, title: Text) -> Document {
    Document {
        title,
        authorship: document.authorship.clone(),
        hex_size: document.hex_size,
        art_seed: document.art_seed,
        decoration: document.decoration,
        symbols: document.symbols.clone(),
        boards: document.boards.clone(),
        ..Document::blank(document.rules.clone())
    }
}

/// Adds a board at the legal position nearest to `corner`.
pub fn lay_board(document: &mut Document, board: Board, corner: Doubled) -> Result<BoardId> {
    let id = document.free_board_id();
    let placement = snapped(document, &Placement::new(id, board), corner)?;
    document.boards.push(placement);
    document.check_boards().map(|()| id)
}

/// Slides a board to the legal position nearest to `corner`.
pub fn move_board(document: &mut Document, id: BoardId, corner: Doubled) -> Result<Losses> {
    change_placement(document, id, None, |document, placement| {
        snapped(document, placement, corner)
    })
}

/// By 180°, where it lies or as near as the grids allow.
pub fn turn_board(document: &mut Document, id: BoardId) -> Result<Losses> {
    change_placement(document, id, None, |document, placement| {
        let turned = Placement {
            turned: !placement.turned,
            ..placement.clone()
        };
        snapped(document, &turned, placement.frame().min)
    })
}

/// Each goes to the other's place, or as near as their sizes allow.
pub fn swap_boards(document: &mut Document, first: BoardId, second: BoardId) -> Result<Losses> {
    rearrange(document, None, |document| {
        exchange_places(document, first, second)
    })
}

fn exchange_places(document: &mut Document, first: BoardId, second: BoardId) -> Result<()> {
    let frames = [first, second].map(|id| document.placement(id).map(Placement::frame));
    let [Some(first_frame), Some(second_frame)] = frames else {
        return Ok(());
    };
    let order: Vec<_> = document
        .boards
        .iter()
        .map(|placement| placement.id)
        .collect();
    let lifted = document
        .boards
        .extract_if(.., |p| p.id == first || p.id == second);
    for placement in lifted.collect::<Vec<_>>() {
        let target = if placement.id == first {
            second_frame
        } else {
            first_frame
        };
        document
            .boards
            .push(snapped(document, &placement, target.min)?);
    }
    document
        .boards
        .sort_by_key(|p| order.iter().position(|&id| id == p.id));
    document.check_boards()
}

/// Puts another board in its place. What the scenario had there stays where it is on the map.
pub fn replace_board(document: &mut Document, id: BoardId, board: Board) -> Result<Losses> {
    let new = Placement::new(id, board);
    change_placement(document, id, Some(id), |document, old| {
        snapped(document, &new, old.frame().min)
    })
}

/// What the scenario had on it goes too, but for what lay on a seam.
pub fn remove_board(document: &mut Document, id: BoardId) -> Result<Losses> {
    rearrange(document, Some(id), |document| {
        document.boards.retain(|placement| placement.id != id);
        document.check_boards()
    })
}

fn change_placement(
    document: &mut Document,
    id: BoardId,
    taken_away: Option<BoardId>,
    change: impl Fn(&Document, &Placement) -> Result<Placement>,
) -> Result<Losses> {
    rearrange(document, taken_away, |document| {
        if let Some(index) = document.boards.iter().position(|p| p.id == id) {
            document.boards[index] = change(document, &document.boards[index])?;
        }
        document.check_boards()
    })
}

/// `placement` at the position nearest to `corner` where the grids meet, it overlaps no other board
/// of the document, and it shares at least a hexside's length of edge with one.
pub fn snapped(document: &Document, placement: &Placement, corner: Doubled) -> Result<Placement> {
    let others = document
        .boards
        .iter()
        .filter(|other| other.id != placement.id);
    for other in others.clone() {
        other.board.check_grid_of(&placement.board)?;
    }
    let others: Vec<Frame> = others.map(Placement::frame).collect();
    let Frame {
        orientation,
        min,
        max,
    } = placement.frame();
    let (width, height) = (max.x - min.x, max.y - min.y);
    let mut corners = Vec::new();
    for other in &others {
        for y in other.min.y - height + 2..=other.max.y - 2 {
            corners.extend([
                Doubled::new(other.min.x - width, y),
                Doubled::new(other.max.x, y),
            ]);
        }
        for x in other.min.x - width + 2..=other.max.x - 2 {
            corners.extend([
                Doubled::new(x, other.min.y - height),
                Doubled::new(x, other.max.y),
            ]);
        }
    }
    if others.is_empty() {
        corners = vec![corner, Doubled::new(corner.x + 1, corner.y)];
    }
    let is_legal = |at: &Doubled| {
        let frame = Frame::spanning(orientation, *at, width, height);
        (at.x + at.y - min.x - min.y) % 2 == 0 && !others.iter().any(|other| other.overlaps(frame))
    };
    let grid = document.grid();
    let distance = |at: &Doubled| grid.point(*at).distance_squared(grid.point(corner));
    let nearest = corners
        .into_iter()
        .filter(is_legal)
        .min_by(|a, b| distance(a).total_cmp(&distance(b)));
    let laid = nearest.and_then(|at| placement.laid_at(at, placement.turned));
    laid.ok_or_else(|| msg!("boards-off-grid", name = &placement.board.name).into())
}
