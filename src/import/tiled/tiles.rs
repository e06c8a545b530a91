//! What a tile is: by what its tileset says of it or, at worst, by its layer or its colour.

use std::collections::{BTreeMap, BTreeSet};

use super::pictures::Pictures;
use super::tileset::{TileId, Tileset, TilesetTile};
use super::values::stem;
use crate::geom::Vec2;
use crate::import::fields::Tally;
use crate::import::sketch::Sketch;
use crate::import::stacking::Stacking;
use crate::import::vocabulary::words_of;
use crate::import::{Beside, shortened};
use crate::lang::{Message, Result, msg};

/// Said of one tile, these mean open ground. Said of many, they mean "not a figure".
const VAGUE: [&str; 6] = ["ground", "land", "default", "sol", "floor", "empty"];

pub struct Tiles<'a> {
    sets: &'a [Tileset],
    /// The size of the map's cells.
    cell: Vec2,
    pictures: Pictures<'a>,
    /// How many tiles go by each name.
    bearers: BTreeMap<String, usize>,
    /// `None` for a tile that shows nothing.
    kinds: BTreeMap<TileId, Option<usize>>,
    names: BTreeSet<String>,
    transparent: Tally,
}

/// The first layer that has a tile.
#[derive(Clone, Copy)]
pub struct FirstLayer<'a> {
    pub name: &'a str,
    /// What its class or its properties say of its tiles.
    pub terrain: &'a str,
    pub is_ground: bool,
}

impl<'a> Tiles<'a> {
    pub fn new(sets: &'a [Tileset], cell: Vec2, beside: Beside<'a>) -> Tiles<'a> {
        let mut bearers = BTreeMap::new();
        for tile in sets.iter().flat_map(|set| set.tiles.values()) {
            for name in BTreeSet::from_iter(names_of(tile)) {
                *bearers.entry(name).or_default() += 1;
            }
        }
        Tiles {
            sets,
            cell,
            pictures: Pictures::new(beside),
            bearers,
            kinds: BTreeMap::new(),
            names: BTreeSet::new(),
            transparent: Tally::default(),
        }
    }

    pub fn kind(
        &mut self,
        id: TileId,
        layer: FirstLayer,
        sketch: &mut Sketch,
    ) -> Result<Option<usize>> {
        if let Some(&kind) = self.kinds.get(&id) {
            return Ok(kind);
        }
        let (no_set, no_tile) = (Tileset::unknown(), TilesetTile::default());
        let set = self.sets.get(id.0).unwrap_or(&no_set);
        let tile = set.tiles.get(&id.1).unwrap_or(&no_tile);
        let appearance = self.pictures.of(set, tile, id.1, self.cell);
        let (name, family) = self.name(set, tile, id.1);
        let colour = appearance.as_ref().map(|seen| seen.colour);
        let kind = sketch.kind(&name, |kind| {
            let is_own = |name: &String| !tile.terrain.is_empty() || self.bearers[name] == 1;
            (kind.clues, kind.shared_clues) = names_of(tile).partition(is_own);
            let of_set = [&set.name, stem(&set.sheet.path)].map(shortened);
            let of_set = of_set.into_iter().filter(|name| !is_vague(name));
            if set.has_one_tile {
                kind.clues.extend(of_set.clone());
            }
            kind.shared_clues.extend(set.names.iter().cloned());
            kind.shared_clues.retain(|clue| !is_vague(clue));
            let folder = tile.image.path.rsplit('/').nth(1).unwrap_or_default();
            kind.guesses = Vec::from([&tile.painted.names, layer.terrain, folder].map(shortened));
            kind.guesses.extend(tile.flags.iter().cloned());
            // The lowest layer holds all sorts, whatever it is called. Above it, colours say little.
            match layer.is_ground {
                true => kind.guesses.extend(colour.flatten().map(String::from)),
                false => (kind.guesses).extend([shortened(layer.name)].into_iter().chain(of_set)),
            }
            kind.guesses.retain(|guess| !is_vague(guess));
            (kind.family, kind.fills_hex) = (family, layer.is_ground);
            if appearance.as_ref().is_some_and(|seen| seen.is_opaque) {
                kind.stacking = Stacking::Hides;
            }
            kind.picture = appearance.map(|seen| seen.thumbnail);
        })?;
        let kind = Some(kind).filter(|_| colour != Some(None));
        if kind.is_none() {
            self.transparent.add(&name);
        }
        self.kinds.insert(id, kind);
        Ok(kind)
    }

    /// One that no other tile has, and the one that it shares. Tiles of one `terrain` are one kind.
    fn name(&mut self, set: &Tileset, tile: &TilesetTile, number: u32) -> (String, String) {
        if !tile.terrain.is_empty() {
            return (tile.terrain.clone(), String::new());
        }
        let family = names_of(tile).next();
        let own = names_of(tile).find(|name| self.bearers[name] == 1);
        let numbered = format!("{} #{number}", family.as_ref().unwrap_or(&set.name));
        let wanted = own.unwrap_or(numbered);
        let mut name = wanted.clone();
        for copy in 2.. {
            if self.names.insert(name.clone()) {
                break;
            }
            name = format!("{wanted} ({copy})");
        }
        (name, family.unwrap_or_default())
    }

    pub fn account(self, sketch: &mut Sketch) {
        let unseen = |count: usize, names: Message| msg!("tiled-no-pictures", count, names);
        let clear = |count: usize, names: Message| msg!("tiled-transparent", count, names);
        sketch
            .omissions
            .extend(self.pictures.missing.message(unseen));
        sketch.omissions.extend(self.transparent.message(clear));
    }
}

/// The surest first.
fn names_of(tile: &TilesetTile) -> impl Iterator<Item = String> {
    let painted = Some(&tile.painted.names).filter(|_| !tile.painted.is_mixed);
    let names = [&tile.terrain]
        .into_iter()
        .chain(&tile.names)
        .chain(painted);
    let names = names.cloned().chain([shortened(stem(&tile.image.path))]);
    names.filter(|name| !name.is_empty())
}

fn is_vague(name: &str) -> bool {
    let mut words = words_of(name);
    words.retain(|word| !["tile", "tiles", "tileset", "hex", "layer"].contains(&word.as_str()));
    words.iter().all(|word| VAGUE.contains(&word.as_str()))
}
