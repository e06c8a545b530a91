//! A document less what its viewer may not know.
//!
//! Secrets leave here, before anything is drawn, exported or packed: those accept only a [`View`].

use std::sync::Arc;

use super::{Board, Document};
use crate::lang::{Result, msg};
use crate::rules::{Ruleset, TerrainRef};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Viewer {
    #[default]
    Master,
    Public,
}

impl Viewer {
    /// Reads the word that `--view` takes.
    pub fn named(word: &str, _document: &Document) -> Result<Viewer> {
        match word {
            "gm" => Ok(Viewer::Master),
            "public" => Ok(Viewer::Public),
            _ => Err(msg!("unknown-view", word = word, known = "gm, public").into()),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct View {
    document: Document,
    viewer: Viewer,
}

impl View {
    pub fn new(document: &Document, viewer: Viewer) -> View {
        let mut document = document.clone();
        if viewer != Viewer::Master {
            for placement in &mut document.boards {
                redact_board(&mut placement.board, &document.rules);
            }
        }
        View { document, viewer }
    }

    pub fn master(document: &Document) -> View {
        View::new(document, Viewer::Master)
    }

    pub fn document(&self) -> &Document {
        &self.document
    }

    pub fn viewer(&self) -> &Viewer {
        &self.viewer
    }
}

fn redact_board(board: &mut Board, rules: &Ruleset) {
    if board.captions.iter().any(|caption| caption.private) {
        Arc::make_mut(&mut board.captions).retain(|caption| !caption.private);
    }
    let disguise = |terrain: &TerrainRef| rules.terrain(&terrain.looks_like.as_ref()?.0).ok();
    let cells = board.layout.cells.clone();
    for (hex, cell) in cells.iter() {
        for (real, shown) in cell.terrains().filter_map(|t| Some((t, disguise(t)?))) {
            board.layout.change(hex, |cell| {
                cell.take(real.layer);
                cell.put(super::Feature::new(shown));
            });
        }
    }
}
