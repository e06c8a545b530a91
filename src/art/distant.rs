//! A very large map shrunk to a page or a window, where a hex is only a dot of one colour.

use std::collections::BTreeMap;

use kurbo::Shape;

use super::Style;
use super::canvas::moonlit;
use super::colours::{Colours, INK, on_paper};
use crate::compose::Map;
use crate::geom::{BezPath, Rect};
use crate::model::Cell;
use crate::rules::{Form, Layer, Quality, Trait};
use crate::scene::{Colour, Item};

/// Past this, a hex is under a millimetre on a page, and the art of them all takes gigabytes.
pub const MOST_HEXES_DRAWN: usize = 60_000;

/// What shows in `area`, in millimetres.
pub fn distant(map: &Map, style: Style, area: Rect) -> Vec<Item> {
    let (grid, mut items) = (map.grid(), Vec::new());
    let in_sight = grid.frame_over(area);
    for placement in &map.document().boards {
        let colours = Colours::of(placement.board.palette);
        if style != Style::InkSaver {
            items.push(Item::fill(map.paper(placement), colours.ground));
        }
        // In the order of their colours: dots overlap, and must do so alike in every tile.
        let mut dots = BTreeMap::<Colour, BezPath>::new();
        for (hex, cell) in map.cells_in(placement.frame().intersection(in_sight)) {
            let Some(tone) = tone(cell, colours) else {
                continue;
            };
            let dot = Rect::from_center_size(grid.centre(hex), (grid.across.0, grid.across.0));
            dots.entry(tone).or_default().extend(dot.path_elements(1.0));
        }
        items.extend(dots.into_iter().map(|(tone, path)| Item::fill(path, tone)));
    }
    let in_style = |colour: Colour| match style {
        Style::Colour => on_paper(colour),
        Style::InkSaver => Colour::BLACK.mix(Colour::WHITE, colour.lightness()),
        Style::Night => moonlit(colour),
    };
    items.iter_mut().for_each(|item| item.recolour(&in_style));
    items
}

/// `None` for open ground.
fn tone(cell: &Cell, colours: &Colours) -> Option<Colour> {
    let top = cell.top();
    Some(match (top.layer, top.look().form()) {
        (Layer::Floor | Layer::Wall | Layer::Walk | Layer::Opening, _) => INK,
        (_, Form::Town | Form::Cave) => INK,
        (Layer::Road | Layer::Rail | Layer::Span, _) => colours.road,
        _ if top.look().is(Quality::Boggy) => colours.marsh,
        _ if cell.has(Trait::Water) => colours.deep,
        (Layer::Object, _) | (_, Form::Woods) => colours.undergrowth,
        (Layer::Relief | Layer::Trench, _) | (_, Form::Hill) => colours.earth,
        _ => return None,
    })
}
