//! Generating boards, checks included.

use std::hint::black_box;

use super::Case;
use crate::generate::{document, size_of_sheets};
use crate::model::Seed;
use crate::model::origin::{BoardKind, BoardRequest};

pub fn cases() -> Vec<Case> {
    let mut cases = Vec::new();
    for kind in BoardKind::ALL
        .into_iter()
        .filter(|&kind| kind != BoardKind::Town)
    {
        cases.push(case(kind, 1, 1).aim("100 ms"));
        cases.push(case(kind, 5, 2).aim("12 times one sheet"));
    }
    cases.push(case(BoardKind::Town, 2, 2).aim("1 s"));
    cases.push(case(BoardKind::Town, 6, 6).aim("11 times four sheets"));
    cases
}

/// Each repeat takes the next seed.
fn case(kind: BoardKind, across: u8, down: u8) -> Case {
    let name = format!("generate {}, {across} x {down} sheets", kind.code());
    Case::repeated(name, move || {
        let size = Some(size_of_sheets(kind, across, down));
        let (request, mut seed) = (
            BoardRequest {
                size,
                ..BoardRequest::new(kind)
            },
            0,
        );
        move || {
            seed += 1;
            black_box(document(&request, Seed(seed)).expect("a board"));
        }
    })
}
