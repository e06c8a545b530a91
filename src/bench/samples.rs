//! The documents that the cases work on.

use std::path::Path;

use crate::format::{self, Bundle};
use crate::hex::{Doubled, Frame};
use crate::model::{Board, Document};

pub fn bundled(id: &str) -> Document {
    let found = Bundle::ALL.into_iter().find_map(|bundle| bundle.open(id));
    found.expect("a bundled id").expect("a sound bundled file")
}

/// One board of that size, covered with the terrain of the open-air templates side by side, less
/// their buildings: woods, hills, rivers, roads and marsh as real maps have them.
pub fn mixed_terrain(columns: u16, rows: u16) -> Document {
    let patches = ["gue", "montagne", "foret", "croisee-des-chemins", "camp"].map(bundled);
    let rules = patches[0].rules.clone();
    let sheet = rules.sheet.frame();
    let orientation = sheet.orientation;
    let mut board = Board::blank(&rules, Frame::of(orientation, columns, rows));
    for hex in board.frame.hexes() {
        let (at, span) = (orientation.doubled(hex), sheet.max);
        let patch = &patches[(at.x / span.x + 2 * (at.y / span.y)) as usize % patches.len()];
        let within = orientation.hex(Doubled::new(at.x % span.x, at.y % span.y));
        board
            .layout
            .cells
            .set(hex, within.and_then(|hex| patch.cell(hex)));
    }
    Document::of_board(rules, board)
}

/// Writes `map.ron` in `folder`.
pub fn write(document: &Document, folder: &Path) {
    let text = format::write(document).expect("a document within the limits");
    std::fs::write(folder.join("map.ron"), text).expect("a writable folder");
}

pub fn words(line: &str) -> Vec<String> {
    line.split(' ').map(String::from).collect()
}
