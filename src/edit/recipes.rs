//! Changes to the recipes of a whole document.

use crate::compose::recipe::rework;
use crate::hex::Frame;
use crate::lang::{Result, msg};
use crate::model::{Document, Seed, limits};

pub fn roll_recipes(document: &mut Document, seed: Seed) -> Result<()> {
    for placement in &mut document.boards {
        if placement.board.recipe.is_some() {
            rework(&mut placement.board, &document.rules, |recipe| {
                recipe.seed = seed
            })?;
        }
    }
    Ok(())
}

/// Gives a new size to a lone board that starts as open ground, and plays its recipe on it.
pub fn stretch_open_board(document: &mut Document, columns: u16, rows: u16) -> Result<()> {
    let frame = limits::frame(Frame::of(document.frame().orientation, columns, rows))?;
    let starts_open = document.boards.iter().all(|placement| {
        let board = &placement.board;
        let base = board
            .recipe
            .as_ref()
            .map_or(&board.layout, |recipe| &recipe.base);
        base.buildings.is_empty() && base.cells.kinds().all(|cell| document.is_bare(cell))
    });
    let ([placement], true) = (&mut document.boards[..], starts_open) else {
        return Err(msg!("size-of-drawn-board", title = &document.title).into());
    };
    let board = &mut placement.board;
    board.frame = frame;
    board.layout = board.layout.fitted(frame, &document.rules);
    if board.recipe.is_some() {
        rework(board, &document.rules, |recipe| {
            recipe.base = recipe.base.fitted(frame, &document.rules);
        })?;
    }
    Ok(())
}
