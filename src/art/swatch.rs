//! A small real picture of one terrain, for the palette and the legend.

use std::sync::Arc;

use super::{Options, Style, draw};
use crate::compose::Map;
use crate::edit::{Brush, paint};
use crate::geom::{Affine, Mm, Rect};
use crate::hex::Frame;
use crate::model::{Board, Document};
use crate::rules::{Palette, Ruleset, TerrainRef};
use crate::scene::{Item, polygon};

/// One hex of `terrain` among the neighbours that it needs, centred on the origin.
pub fn swatch(
    rules: &Arc<Ruleset>,
    terrain: &TerrainRef,
    style: Style,
    palette: Palette,
    across: Mm,
) -> Item {
    let frame = Frame::of(rules.sheet.orientation, 7, 7);
    let mut board = Board::blank(rules, frame);
    board.palette = palette;
    let mut document = Document::of_board(rules.clone(), board);
    document.hex_size = across;
    let grid = document.grid();
    let hex = grid.hex_at(grid.point(frame.min).midpoint(grid.point(frame.max)));
    paint(&mut document, &Brush::new(terrain.clone()), [hex]);
    let area = Rect::from_center_size(grid.centre(hex), (1.2 * across.0, 1.2 * across.0));
    let items = draw(&Map::master(&document), &Options::bare(style), area);
    Item::clipped(polygon(grid.corners(hex)), items)
        .transformed(Affine::translate(-grid.centre(hex).to_vec2()))
}
