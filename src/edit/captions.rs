//! Place names and the master's notes. A hex has at most one of each.

use std::sync::Arc;

use crate::hex::Hex;
use crate::model::{Caption, Document};

pub fn at(document: &Document, hex: Hex, private: bool) -> Option<Caption> {
    document
        .captions()
        .find(|caption| caption.hex == hex && caption.private == private)
}

/// Takes the place of the one of its kind on that hex. With no words, it only removes that one.
pub fn write(document: &mut Document, caption: Caption) {
    if at(document, caption.hex, caption.private).as_ref() == Some(&caption) {
        return;
    }
    remove(document, |old| {
        old.hex == caption.hex && old.private == caption.private
    });
    let place = document
        .place(caption.hex)
        .filter(|_| !caption.text.is_empty());
    if let Some((hex, placement)) =
        place.and_then(|place| Some((place.hex, document.placement_mut(place.board)?)))
    {
        Arc::make_mut(&mut placement.board.captions).push(Caption { hex, ..caption });
    }
}

/// `doomed` sees each caption as the map does.
pub fn remove(document: &mut Document, doomed: impl Fn(&Caption) -> bool) {
    for placement in &mut document.boards {
        let motion = placement.motion();
        let goes = |own: &Caption| {
            doomed(&Caption {
                hex: motion.hex(own.hex),
                ..own.clone()
            })
        };
        if placement.board.captions.iter().any(goes) {
            Arc::make_mut(&mut placement.board.captions).retain(|own| !goes(own));
        }
    }
}
