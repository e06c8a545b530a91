//! Growing and cropping the map. Nothing that remains moves.

use std::sync::Arc;

use super::{captions, vacate};
use crate::hex::{Edge, Frame, Orientation};
use crate::lang::Result;
use crate::model::{Document, Placement, limits};

/// `frame` with one edge moved outward by so many columns or rows, or inward if negative.
pub fn with_edge_moved(mut frame: Frame, edge: Edge, lines: i32) -> Frame {
    let (column, row) = match frame.orientation {
        Orientation::Flat => (1, 2),
        Orientation::Pointy => (2, 1),
    };
    match edge {
        Edge::Top => frame.min.y -= lines * row,
        Edge::Right => frame.max.x += lines * column,
        Edge::Bottom => frame.max.y += lines * row,
        Edge::Left => frame.min.x -= lines * column,
    }
    frame
}

/// The boards along a side that moves out grow with it; a board that is left outside goes.
pub fn resize(document: &mut Document, frame: Frame) -> Result<()> {
    let (old, before) = (document.frame(), document.clone());
    limits::frame(frame)?;
    document.boards.retain_mut(|placement| {
        let mut own = placement.frame();
        let follow =
            |own: &mut i32, old: i32, new: i32| *own = if *own == old { new } else { *own };
        follow(&mut own.min.x, old.min.x, frame.min.x);
        follow(&mut own.min.y, old.min.y, frame.min.y);
        follow(&mut own.max.x, old.max.x, frame.max.x);
        follow(&mut own.max.y, old.max.y, frame.max.y);
        let own = limits::frame(own.intersection(frame));
        own.is_ok_and(|own| {
            reframe(placement, own, &before);
            true
        })
    });
    document.check_boards()?;
    let after = document.clone();
    vacate(document, |hex| !after.contains(hex));
    captions::remove(document, |caption| !after.contains(caption.hex));
    document.scenario_mut().remap(|place| {
        let hex = before.hex_of(place)?;
        let stays = after
            .placement(place.board)
            .is_some_and(|board| board.frame().contains(hex));
        if stays { Some(place) } else { after.place(hex) }
    });
    Ok(())
}

fn reframe(placement: &mut Placement, on_the_map: Frame, document: &Document) {
    let frame = on_the_map.moved(placement.motion().inverse());
    let board = &mut placement.board;
    if std::mem::replace(&mut board.frame, frame) == frame {
        return;
    }
    board.layout = board.layout.fitted(frame, &document.rules);
    if let Some(recipe) = board.recipe.as_mut().map(Arc::make_mut) {
        for layout in [&mut recipe.base, &mut recipe.result] {
            *layout = layout.fitted(frame, &document.rules);
            layout.vacate(|hex| !frame.contains(hex));
        }
        recipe.painted.retain(|&hex| frame.contains(hex));
    }
}
