//! Place names and the master's notes. A hex has at most one of each.

use std::collections::BTreeSet;
use std::sync::Arc;

use crate::hex::Hex;
use crate::model::{Caption, Document, Place};

pub fn at(document: &Document, hex: Hex, private: bool) -> Option<Caption> {
    document
        .captions()
        .find(|caption| caption.hex == hex && caption.private == private)
}

/// Takes the place of the one of its kind on that hex. With no words, it only removes that one.
pub fn write(document: &mut Document, caption: Caption) {
    if at(document, caption.hex, caption.private).as_ref() != Some(&caption) {
        write_all(document, vec![caption]);
    }
}

pub(super) fn write_all(document: &mut Document, captions: Vec<Caption>) {
    let slot = |caption: &Caption| (caption.hex, caption.private);
    let slots: BTreeSet<_> = captions.iter().map(slot).collect();
    remove(document, |old| slots.contains(&slot(old)));
    for caption in captions
        .into_iter()
        .filter(|caption| !caption.text.is_empty())
    {
        if let Some(Place { board, hex }) = document.place(caption.hex.ground())
            && let Some(placement) = document.placement_mut(board)
        {
            Arc::make_mut(&mut placement.board.captions).push(Caption { hex, ..caption });
        }
    }
}

/// `is_removed` sees each caption as the map does.
pub fn remove(document: &mut Document, is_removed: impl Fn(&Caption) -> bool) {
    for placement in &mut document.boards {
        let motion = placement.motion();
        let goes = |own: &Caption| is_removed(&own.moved(motion));
        if placement.board.captions.iter().any(goes) {
            Arc::make_mut(&mut placement.board.captions).retain(|own| !goes(own));
        }
    }
}
