//! The map's contents in a few layers, each of which can be hidden or locked.
//!
//! Hiding is for the screen alone. What is hidden is also locked, so that nothing is lost unseen.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::Editor;
use crate::lang::{Message, Result, msg};
use crate::model::{Board, Caption, Cell, Document, Layout};
use crate::rules::Layer;

/// From the top down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stratum {
    Notes,
    Names,
    Buildings,
    Objects,
    Walls,
    Ways,
    Relief,
    Ground,
}

impl Stratum {
    pub fn all() -> [(Stratum, Message, &'static str); 8] {
        [
            (Stratum::Notes, msg!("layer-notes"), "note"),
            (Stratum::Names, msg!("layer-names"), "label"),
            (Stratum::Buildings, msg!("layer-buildings"), "house"),
            (Stratum::Objects, msg!("layer-objects"), "scatter"),
            (Stratum::Walls, msg!("layer-walls"), "tower"),
            (Stratum::Ways, msg!("layer-ways"), "line"),
            (Stratum::Relief, msg!("layer-relief"), "raise"),
            (Stratum::Ground, msg!("layer-ground"), "hex"),
        ]
    }

    pub fn of(layer: Layer) -> Stratum {
        match layer {
            Layer::Ground => Stratum::Ground,
            Layer::Relief => Stratum::Relief,
            Layer::Stream | Layer::Road | Layer::Rail | Layer::Span => Stratum::Ways,
            Layer::Trench | Layer::Wall | Layer::Walk => Stratum::Walls,
            Layer::Object | Layer::Piece => Stratum::Objects,
            Layer::Floor | Layer::Opening => Stratum::Buildings,
        }
    }

    pub fn of_caption(caption: &Caption) -> Stratum {
        if caption.private {
            Stratum::Notes
        } else {
            Stratum::Names
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Layers {
    pub hidden: BTreeSet<Stratum>,
    pub locked: BTreeSet<Stratum>,
}

impl Layers {
    pub fn is_free(&self, stratum: Stratum) -> bool {
        !self.hidden.contains(&stratum) && !self.locked.contains(&stratum)
    }

    /// The document less its hidden layers. Given an `earlier` document and what this made of it,
    /// it costs only what has changed since.
    pub fn veiled(&self, document: &Document, earlier: Option<(&Document, &Document)>) -> Document {
        let mut veiled = document.clone();
        if self.hidden.is_empty() {
            return veiled;
        }
        let bare = Cell::new(document.rules.open_ground());
        let hidden = |stratum| self.hidden.contains(&stratum);
        for (index, placement) in veiled.boards.iter_mut().enumerate() {
            let layout_in =
                |document: &Document| Some(document.boards.get(index)?.board.layout.clone());
            let earlier = earlier.filter(|(whole, _)| Arc::ptr_eq(&whole.rules, &document.rules));
            let earlier =
                earlier.and_then(|(whole, veiled)| layout_in(whole).zip(layout_in(veiled)));
            let (was, Layout { mut cells, .. }) = earlier.unwrap_or_default();
            let board = &mut placement.board;
            for hex in was.cells.differences(&board.layout.cells) {
                cells.set(
                    hex,
                    board
                        .layout
                        .cells
                        .get(hex)
                        .map(|cell| mixed(cell, &bare, hidden)),
                );
            }
            board.layout.cells = cells;
            if hidden(Stratum::Buildings) {
                board.layout.buildings = Arc::default();
            }
            Arc::make_mut(&mut board.captions)
                .retain(|caption| !hidden(Stratum::of_caption(caption)));
        }
        veiled
    }

    /// `edit`, less what it does to layers that are not free. It fails if that was all it did.
    pub fn guard<T, F: FnOnce(&mut Document) -> Result<T>>(
        &self,
        edit: F,
    ) -> impl FnOnce(&mut Document) -> Result<T> + use<T, F> {
        let held: BTreeSet<Stratum> = self.hidden.union(&self.locked).copied().collect();
        move |document| {
            if held.is_empty() {
                return edit(document);
            }
            let before = document.clone();
            let result = edit(document)?;
            let tried = *document != before;
            for (now, was) in document.boards.iter_mut().zip(&before.boards) {
                restore(&mut now.board, &was.board, &held);
            }
            if tried && *document == before {
                return Err(msg!("layer-held").into());
            }
            Ok(result)
        }
    }
}

/// `cell`, but as `other` is in the strata that are `replaced`.
fn mixed(cell: &Cell, other: &Cell, replaced: impl Fn(Stratum) -> bool) -> Cell {
    let source = |stratum| if replaced(stratum) { other } else { cell };
    let mut mixed = Cell {
        ground: source(Stratum::Ground).ground.clone(),
        level: source(Stratum::Relief).level,
        ..cell.clone()
    };
    mixed
        .features
        .retain(|feature| !replaced(Stratum::of(feature.terrain.layer)));
    for feature in other
        .features
        .iter()
        .filter(|feature| replaced(Stratum::of(feature.terrain.layer)))
    {
        mixed.put(feature.clone());
    }
    mixed
}

fn restore(board: &mut Board, was: &Board, held: &BTreeSet<Stratum>) {
    for hex in board.layout.cells.differences(&was.layout.cells) {
        if let Some(old) = was.layout.cells.get(hex) {
            board.layout.change(hex, |cell| {
                *cell = mixed(cell, old, |stratum| held.contains(&stratum))
            });
        }
    }
    if held.contains(&Stratum::Buildings) {
        board.layout.buildings = was.layout.buildings.clone();
    }
    let is_held = |caption: &&Caption| held.contains(&Stratum::of_caption(caption));
    if !board
        .captions
        .iter()
        .filter(is_held)
        .eq(was.captions.iter().filter(is_held))
    {
        let free = || board.captions.iter().filter(|caption| !is_held(caption));
        board.captions = match free().eq(was.captions.iter().filter(|caption| !is_held(caption))) {
            true => was.captions.clone(),
            false => Arc::new(
                was.captions
                    .iter()
                    .filter(is_held)
                    .chain(free())
                    .cloned()
                    .collect(),
            ),
        };
    }
}

impl Editor {
    /// [`Editor::extend`] for what cannot fail, sparing the layers that are not free.
    pub(super) fn draw(&mut self, name: Message, edit: impl FnOnce(&mut Document)) -> Result<()> {
        let edit = self.layers.guard(|document| {
            edit(document);
            Ok(())
        });
        self.extend(name, edit)
    }

    /// The same in place of the gesture so far.
    pub(super) fn redraw(&mut self, name: Message, edit: impl FnOnce(&mut Document)) -> Result<()> {
        self.retract();
        self.draw(name, edit)
    }

    /// [`Editor::edit`], sparing the layers that are not free.
    pub fn edit_map<T>(
        &mut self,
        name: Message,
        edit: impl FnOnce(&mut Document) -> Result<T>,
    ) -> Option<T> {
        self.edit(name, self.layers.guard(edit))
    }
}
