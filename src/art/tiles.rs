//! Symbols, each made once: the files of `assets/tiles/`, and stamps drawn by code.

use std::collections::BTreeMap;
use std::sync::{Arc, PoisonError, RwLock};

use super::canvas::{lamplit, light, moonlit};
use super::colours::{INK, SHADOW, on_paper};
use super::{Rng, Site, Style, Survey};
use crate::bundled;
use crate::geom::Affine;
use crate::rules::Palette;
use crate::scene::{Colour, Item, Stroke, Symbol};

/// The shapes of one thing. A name that has no file has none.
#[derive(Clone)]
pub struct SymbolSet(Arc<[Symbol]>);

impl SymbolSet {
    pub fn placed(&self, rng: &mut Rng, place: Affine) -> Option<Item> {
        Some(rng.pick(&self.0)?.placed(place))
    }
}

/// A piece of decoration. Its frame is the room that it takes.
#[derive(Clone)]
pub struct Prop {
    pub symbol: Symbol,
    pub shadow: Option<Symbol>,
}

/// At night, lamplit or moonlit.
#[derive(Clone, Copy)]
pub enum Lighting {
    Indoors,
    Outdoors,
}

/// In the file of a prop, a line this heavy goes round something that stands off the floor.
const HEAVY_LINE: f64 = 0.95;

type Cache<T = SymbolSet> = BTreeMap<(Style, u8, u8), BTreeMap<String, T>>;

static TILES: RwLock<Cache> = RwLock::new(BTreeMap::new());
static FURNITURE: RwLock<Cache> = RwLock::new(BTreeMap::new());
static PROPS: RwLock<Cache<Arc<[Prop]>>> = RwLock::new(BTreeMap::new());
static SHADOWS: RwLock<Cache> = RwLock::new(BTreeMap::new());
static STAMPS: RwLock<Cache> = RwLock::new(BTreeMap::new());

impl Survey<'_> {
    /// The files `NAME-1.svg`, `NAME-2.svg`… for this palette and style.
    pub fn tiles(&self, name: &str) -> SymbolSet {
        self.cached(&TILES, name, || SymbolSet(self.read_in(moonlit, name)))
    }

    /// The same for what stands on `site`, which at night is lamplit if it is in a room.
    pub fn tiles_on(&self, site: &Site, name: &str) -> SymbolSet {
        match self.options.style == Style::Night && self.map.room(site.hex).is_some() {
            true => self.cached(&FURNITURE, name, || SymbolSet(self.read_in(lamplit, name))),
            false => self.tiles(name),
        }
    }

    fn read_in(&self, night_light: fn(Colour) -> Colour, name: &str) -> Arc<[Symbol]> {
        let own = match (self.options.style, self.palette) {
            (Style::InkSaver, _) => "ink/",
            (_, Palette::Temperate) => "",
            (_, Palette::Arid) => "arid/",
            (_, Palette::Winter) => "winter/",
            (_, Palette::Underground) => "underground/",
        };
        let mut folders = [own, ""].into_iter().map(|folder| read(folder, name));
        let day = folders.find(|found| !found.is_empty()).unwrap_or_default();
        let in_light = |symbol: Symbol| match light(self.options.style, night_light) {
            Some(light) => symbol.recoloured(light),
            None => symbol,
        };
        day.into_iter().map(in_light).collect()
    }

    /// The shadows of the tiles `name`, in the same order.
    pub fn shadows(&self, name: &str) -> SymbolSet {
        self.cached(&SHADOWS, name, || {
            let tiles = self.tiles(name);
            SymbolSet(tiles.0.iter().map(|tile| tile.silhouette(SHADOW)).collect())
        })
    }

    /// `count` shapes that `draw` makes in daylight colours, once for each palette, style and
    /// orientation. It must depend on nothing else that `name` does not say. Names with the same
    /// first word get the same random numbers.
    pub fn stamps(&self, name: &str, count: u64, draw: impl Fn(Rng) -> Vec<Item>) -> SymbolSet {
        self.stamps_in(moonlit, name, count, draw)
    }

    pub fn indoor_stamps(
        &self,
        name: &str,
        count: u64,
        draw: impl Fn(Rng) -> Vec<Item>,
    ) -> SymbolSet {
        self.stamps_in(lamplit, name, count, draw)
    }

    fn stamps_in(
        &self,
        night_light: fn(Colour) -> Colour,
        name: &str,
        count: u64,
        draw: impl Fn(Rng) -> Vec<Item>,
    ) -> SymbolSet {
        self.cached(&STAMPS, name, || {
            let rng = (name.bytes().take_while(|&byte| byte != b' '))
                .fold(Rng::new(0), |rng, byte| rng.salted(byte.into()));
            let stamp = |index| {
                let mut items = draw(rng.salted(index));
                if let Some(light) = light(self.options.style, night_light) {
                    items.iter_mut().for_each(|item| item.recolour(&light));
                }
                Symbol::new(items)
            };
            SymbolSet((0..count).map(stamp).collect())
        })
    }

    /// The files `NAME-1.svg`… of `folder`. One drawing serves every style.
    pub fn props(&self, folder: &str, name: &str, lighting: Lighting) -> Arc<[Prop]> {
        let is_lamplit =
            self.options.style == Style::Night && matches!(lighting, Lighting::Indoors);
        let prop = |day: Symbol| Prop {
            shadow: prop_shadow(&day).filter(|_| !self.is_ink()),
            symbol: match self.options.style {
                Style::Colour => day.recoloured(on_paper),
                Style::InkSaver => day.redrawn(in_ink),
                Style::Night => day.recoloured(if is_lamplit { lamplit } else { moonlit }),
            },
        };
        let key = format!("{folder}{name} {is_lamplit}");
        self.cached(&PROPS, &key, || {
            read(folder, name).into_iter().map(prop).collect()
        })
    }

    fn cached<T: Clone>(
        &self,
        cache: &RwLock<Cache<T>>,
        name: &str,
        make: impl FnOnce() -> T,
    ) -> T {
        let key = (
            self.options.style,
            self.palette as u8,
            self.grid.orientation as u8,
        );
        let find = |cache: &Cache<T>| cache.get(&key)?.get(name).cloned();
        let found = find(&cache.read().unwrap_or_else(PoisonError::into_inner));
        found.unwrap_or_else(|| {
            // Made without the lock, since a stamp may be built from other symbols.
            let made = make();
            let mut cache = cache.write().unwrap_or_else(PoisonError::into_inner);
            let names = cache.entry(key).or_default();
            names.entry(name.to_owned()).or_insert(made).clone()
        })
    }
}

/// Lines in black and what they enclose in white; washes go.
fn in_ink(item: &Item) -> Option<Item> {
    let Item::Path(path) = item else { return None };
    let line = path.stroke.as_ref()?;
    // A broad pale line is the body of a pole, drawn over its dark edge.
    let is_body = path.fill.is_none() && line.width >= HEAVY_LINE && line.colour.lightness() > 0.45;
    let pen = match is_body {
        true => Stroke::new(Colour::WHITE, line.width),
        false => Stroke::new(INK, 0.85 * line.width),
    };
    Some(Item::path(
        &path.outline,
        path.fill.map(|_| Colour::WHITE),
        Some(pen),
    ))
}

fn prop_shadow(prop: &Symbol) -> Option<Symbol> {
    let solids = prop.redrawn(|item| match item {
        Item::Path(path) if path.stroke.as_ref()?.width >= HEAVY_LINE => {
            Some(Item::fill(&path.outline, path.fill?))
        }
        _ => None,
    });
    (!solids.items().is_empty()).then(|| solids.silhouette(SHADOW))
}

fn read(folder: &str, name: &str) -> Vec<Symbol> {
    let source = |number: u32| bundled::text(&format!("assets/tiles/{folder}{name}-{number}.svg"));
    (1..)
        .map_while(source)
        .filter_map(Symbol::from_svg)
        .collect()
}
