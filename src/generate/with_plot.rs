//! A new board and a scenario on it, made for each other.

use super::plot::{self, Brief, Plot};
use crate::lang::Result;
use crate::model::origin::{BoardKind, BoardRequest, Landmark};
use crate::model::{Document, Seed};

/// How many boards are tried before the plot is refused.
const BOARDS: usize = 5;

/// A scenario if there is a brief, and otherwise a bare board.
pub fn board_or_scenario(
    request: &BoardRequest,
    brief: Option<Brief>,
    seed: Seed,
) -> Result<Document> {
    match brief {
        Some(brief) => with_plot(request, brief, seed),
        None => super::document(request, seed),
    }
}

/// The board is the seed's own, unless the plot needs more of it than that one has.
pub fn with_plot(request: &BoardRequest, brief: Brief, seed: Seed) -> Result<Document> {
    let mut request = request.clone();
    let stronghold = match (brief.plot, request.kind) {
        (Plot::Siege, BoardKind::Village) => Some(Landmark::Palisade),
        (Plot::Siege, BoardKind::Countryside) => Some(Landmark::Hill),
        _ => None,
    };
    if let Some(landmark) = stronghold {
        request.landmarks.entry(landmark).or_insert(true);
    }
    let refusal = match plot::write(&super::document(&request, seed)?, brief, seed) {
        Ok(document) => return Ok(document),
        Err(problem) => problem,
    };
    let later = std::iter::successors(Some(seed.next()), |seed| Some(seed.next()));
    let attempt = |seed| plot::write(&super::document(&request, seed).ok()?, brief, seed).ok();
    later.take(BOARDS - 1).find_map(attempt).ok_or(refusal)
}
