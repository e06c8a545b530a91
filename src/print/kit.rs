//! The whole print, in the order in which it comes out of the printer.

use std::ops::Range;
use std::sync::Arc;

use rayon::prelude::*;

use super::tiling::Tiling;
use super::{MapLayout, MapPicture, Part, Settings, map_pages};
use crate::lang::{Problem, Result, msg};
use crate::model::{Document, Viewer};
use crate::scene::Page;

pub const MOST_PAGES: usize = 2000;

/// A page of the map is drawn only when it is asked for, so a large map is never whole in memory.
type Leaf = Arc<dyn Fn() -> Page + Send + Sync>;

#[derive(Clone, Default)]
pub struct Kit {
    leaves: Vec<Leaf>,
    pub sections: Vec<Section>,
    /// What will print, but not well.
    pub warnings: Vec<Problem>,
}

/// Pages that go through the printer in the same way.
#[derive(Clone, Debug, PartialEq)]
pub struct Section {
    pub part: Part,
    /// From 0.
    pub pages: Range<usize>,
    pub two_sided: bool,
}

impl Kit {
    pub fn new(picture: &MapPicture, settings: &Settings) -> Result<Kit> {
        let mut kit = Kit::default();
        if settings.includes(Part::Map) {
            kit.add(Part::Map, false, map_leaves(picture, settings)?);
        }
        Ok(kit)
    }

    fn add(&mut self, part: Part, two_sided: bool, leaves: Vec<Leaf>) {
        if !leaves.is_empty() {
            let pages = self.leaves.len()..self.leaves.len() + leaves.len();
            self.leaves.extend(leaves);
            self.sections.push(Section {
                part,
                pages,
                two_sided,
            });
        }
    }

    pub fn page_count(&self) -> usize {
        self.leaves.len()
    }

    pub fn page(&self, index: usize) -> Option<Page> {
        self.leaves.get(index).map(|leaf| leaf())
    }

    /// In order, drawn a few at a time on all cores.
    pub fn pages(&self) -> impl Iterator<Item = Page> {
        let batches = self.leaves.chunks(rayon::current_num_threads() * 2);
        batches.flat_map(|batch| batch.par_iter().map(|leaf| leaf()).collect::<Vec<_>>())
    }
}

fn map_leaves(picture: &MapPicture, settings: &Settings) -> Result<Vec<Leaf>> {
    let (picture, settings) = (picture.clone(), settings.clone());
    Ok(match settings.map {
        MapLayout::Tiled => {
            let boards = picture.map.document().boards.iter();
            let boards: Vec<_> = boards.map(|board| picture.map.paper(board)).collect();
            let tiling = Tiling::new(picture.area(), &boards, &settings)?;
            let tiles = tiling.tiles.clone();
            let shared = Arc::new((picture, tiling, settings));
            let leaf = |tile| -> Leaf {
                let shared = shared.clone();
                Arc::new(move || map_pages::tile_page(&shared.0, &shared.1, &tile, &shared.2))
            };
            tiles.into_iter().map(leaf).collect()
        }
        MapLayout::OneSheet => {
            let sheet = map_pages::shop_sheet(picture.area())?;
            vec![Arc::new(move || map_pages::one_sheet(&picture, sheet))]
        }
        MapLayout::Handout => {
            let note = msg!("print-not-to-scale").text(picture.options.lang);
            vec![Arc::new(move || {
                map_pages::handout(&picture, picture.title(), &note, &settings)
            })]
        }
    })
}

/// Who gets a kit: the master, and each player.
pub fn readers(document: &Document) -> Vec<Viewer> {
    let solo = document.scenario.solo.is_some();
    let mut viewers = Viewer::all(document);
    viewers.retain(|viewer| match viewer {
        Viewer::Master => true,
        Viewer::Public => false,
        Viewer::Side(_) => !solo,
        Viewer::Solo => solo,
    });
    viewers
}
