//! Tilesets: what each says of its tiles, inside the map or in a file of its own.

use std::collections::BTreeMap;

use super::terrain_sets::{self, Terrains};
use super::values::{companion, pair, properties, stem, whole, within};
use crate::geom::{Rect, Vec2};
use crate::import::fields::{Field, Tally};
use crate::import::vocabulary::words_of;
use crate::import::{Beside, shortened};
use crate::lang::{Result, msg};

const MOST_TILESETS: usize = 256;
/// The top four bits of an id flip and turn its picture.
pub const ID_BITS: u32 = 0x0fff_ffff;
/// The names of the properties that say what a tile is.
const NAMING: [&str; 8] = [
    "terrain", "type", "kind", "class", "name", "biome", "nom", "nature",
];

/// A tileset's index, and the tile's number in it.
pub type TileId = (usize, u32);

/// All those of a map and of its templates.
#[derive(Default)]
pub struct Tilesets {
    pub all: Vec<Tileset>,
    /// The files that could not be read.
    pub missing: Vec<String>,
}

/// The first id and the index of each tileset that one file uses, in order.
pub struct Numbering(Vec<(u32, usize)>);

#[derive(Default)]
pub struct Tileset {
    /// The file that holds it, unless that is the map.
    source: String,
    pub name: String,
    /// What its class and its properties say of all its tiles.
    pub names: Vec<String>,
    /// The sheet that its tiles are cut from, if they have no pictures of their own.
    pub sheet: Image,
    pub tile_size: Vec2,
    pub margin: f64,
    pub spacing: f64,
    pub has_one_tile: bool,
    /// By which its tiles are moved when drawn.
    pub offset: Vec2,
    /// The point of a tile object that its position gives, from 0 to 1 of its size.
    pub anchor: Vec2,
    /// Its tiles are scaled to the map's cells.
    pub fits_grid: bool,
    pub tiles: BTreeMap<u32, TilesetTile>,
}

#[derive(Default)]
pub struct Image {
    /// From the map's folder.
    pub path: String,
    pub size: Vec2,
    /// The colour that stands for no colour.
    pub clear: Option<[u8; 3]>,
}

#[derive(Default)]
pub struct TilesetTile {
    /// Its `terrain` property.
    pub terrain: String,
    /// Its class, then the properties that name it.
    pub names: Vec<String>,
    /// The properties that are true of it.
    pub flags: Vec<String>,
    pub painted: Terrains,
    pub image: Image,
    /// The part of its image that it shows, if not all.
    pub part: Option<Rect>,
}

impl Tilesets {
    /// Those that `owner`, the file `from`, names.
    pub fn read(
        &mut self,
        owner: Field,
        from: &str,
        beside: Beside,
        unread: &mut Tally,
    ) -> Result<Numbering> {
        let mut numbering = Vec::new();
        for entry in owner.all(&["tileset", "tilesets"]) {
            let source = within(from, entry.get("source").word());
            let known = |set: &Tileset| !source.is_empty() && set.source == source;
            let index = self.all.iter().position(known).unwrap_or(self.all.len());
            numbering.push((whole(entry.get("firstgid"))?, index));
            if !source.is_empty() {
                entry.pass_over(&["name"]);
            }
            if index == MOST_TILESETS {
                return Err(msg!("tiled-too-many-tilesets", most = MOST_TILESETS).into());
            } else if source.is_empty() {
                self.all.push(Tileset::read(entry, from, unread)?);
            } else if index == self.all.len() {
                self.load(source, beside, unread);
            }
        }
        numbering.sort_unstable();
        Ok(Numbering(numbering))
    }

    fn load(&mut self, source: String, beside: Beside, unread: &mut Tally) {
        let loaded = companion(&source, beside).and_then(|file| {
            let set = Tileset::read(file.root(), &source, unread).ok()?;
            file.list_unread(unread);
            Some(set)
        });
        let set = loaded.unwrap_or_else(|| {
            self.missing.push(shortened(&source));
            Tileset {
                name: shortened(stem(&source)),
                ..Tileset::unknown()
            }
        });
        self.all.push(Tileset { source, ..set });
    }
}

impl Numbering {
    /// An id that no tileset holds gets an index that none has.
    pub fn tile(&self, id: u32) -> TileId {
        let id = id & ID_BITS;
        let after = self.0.partition_point(|&(first, _)| first <= id);
        (self.0[..after].last()).map_or((usize::MAX, id), |&(first, set)| (set, id - first))
    }
}

impl Tileset {
    pub fn unknown() -> Tileset {
        Tileset {
            anchor: Vec2::new(0.0, 1.0),
            ..Tileset::default()
        }
    }

    fn read(set: Field, from: &str, unread: &mut Tally) -> Result<Tileset> {
        set.pass_over(&["version", "tiledversion", "type", "editorsettings", "grid"]);
        set.pass_over(&["columns", "transformations", "backgroundcolor", "fillmode"]);
        set.pass_over(&["propertytypes", "tilepropertytypes"]);
        let mut tiles = BTreeMap::new();
        let mut corners = Vec::new();
        for entry in set.all(&["tile", "tiles"]) {
            // Before Tiled 1.2, JSON has a table by id.
            let by_id = entry.fields(|name| name.parse::<u32>().is_ok());
            let mut entries = Vec::from_iter(by_id.map(|tile| (tile.name().parse().ok(), tile)));
            if entries.is_empty() {
                entries.push((Some(whole(entry.get("id"))?), entry));
            }
            for (number, tile) in entries.into_iter().filter_map(|(n, t)| Some((n?, t))) {
                tiles.insert(number, TilesetTile::read(tile, from, unread)?);
                corners.push((number, tile.get("terrain")));
            }
        }
        for holder in set.get("tileproperties").fields(|_| true) {
            if let Ok(number) = holder.name().parse() {
                let tile: &mut TilesetTile = tiles.entry(number).or_default();
                tile.take_properties(holder, "tile", unread);
            }
        }
        for (number, painted) in terrain_sets::read(set, &corners, unread) {
            tiles.entry(number).or_default().painted = painted;
        }
        let mut common = TilesetTile::default();
        common.take_properties(set.get("properties"), "tileset", unread);
        let names = [common.terrain, shortened(set.get("class").word())];
        let sheet = Image::read(set, from)?;
        let tile_size = pair(set, "tilewidth", "tileheight")?;
        let (margin, spacing) = pair(set, "margin", "spacing")?.into();
        let count: u32 = whole(set.get("tilecount"))?;
        let fits_grid = |word: &str| ["tile", "grid"].contains(&word).then_some(word == "grid");
        Ok(Tileset {
            source: String::new(),
            name: shortened(set.get("name").word()),
            names: names.into_iter().chain(common.names).take(4).collect(),
            has_one_tile: count == 1 || (!sheet.path.is_empty() && sheet.size == tile_size),
            sheet,
            tile_size,
            margin,
            spacing,
            offset: pair(set.get("tileoffset"), "x", "y")?,
            anchor: (set.get("objectalignment").read(anchor)).unwrap_or(Tileset::unknown().anchor),
            fits_grid: set.get("tilerendersize").read(fits_grid).unwrap_or(false),
            tiles,
        })
    }

    /// In pixels; zero if the file does not say.
    pub fn size_of(&self, number: u32) -> Vec2 {
        let tile = self.tiles.get(&number);
        let own = tile.map(|tile| tile.part.map_or(tile.image.size, |p| p.size().to_vec2()));
        own.filter(|size| size.x > 0.0).unwrap_or(self.tile_size)
    }
}

fn anchor(alignment: &str) -> Option<Vec2> {
    const ROWS: [[&str; 3]; 3] = [
        ["topleft", "top", "topright"],
        ["left", "center", "right"],
        ["bottomleft", "bottom", "bottomright"],
    ];
    let alignment = alignment.replace("unspecified", "bottomleft");
    let index = ROWS.as_flattened().iter().position(|a| *a == alignment)?;
    Some(Vec2::new((index % 3) as f64, (index / 3) as f64) / 2.0)
}

impl Image {
    /// XML has an element where JSON has fields of the owner.
    fn read(owner: Field, from: &str) -> Result<Image> {
        let image = owner.get("image");
        let colour = |word: &str| {
            let colour = u32::from_str_radix(word.trim_start_matches('#'), 16).ok()?;
            let [_, red, green, blue] = colour.to_be_bytes();
            Some([red, green, blue])
        };
        Ok(Image {
            path: within(from, image.get("source").or(image).word()),
            size: pair(image, "width", "height")? + pair(owner, "imagewidth", "imageheight")?,
            clear: (image.get("trans").or(owner.get("transparentcolor"))).read(colour),
        })
    }
}

impl TilesetTile {
    fn read(tile: Field, from: &str, unread: &mut Tally) -> Result<TilesetTile> {
        // Its chance in a random brush, its later frames and its shapes for a game's physics.
        tile.pass_over(&["probability", "animation", "objectgroup"]);
        let (corner, size) = (pair(tile, "x", "y")?, pair(tile, "width", "height")?);
        let part = Rect::from_origin_size(corner.to_point(), size.to_size());
        let mut read = TilesetTile {
            names: vec![shortened(tile.get("class").or(tile.get("type")).word())],
            image: Image::read(tile, from)?,
            part: Some(part).filter(|part| part.area() > 0.0),
            ..TilesetTile::default()
        };
        read.take_properties(tile.get("properties"), "tile", unread);
        Ok(read)
    }

    fn take_properties(&mut self, holder: Field, owner: &str, unread: &mut Tally) {
        properties(holder, owner, unread, |name, value| {
            if value == "true" {
                self.flags.push(shortened(name));
            } else if !is_naming(name, value) {
                return false;
            } else if name.to_lowercase().contains("terrain") && self.terrain.is_empty() {
                self.terrain = shortened(value);
            } else {
                self.names.push(shortened(value));
            }
            // A flag is only a hint, and may say much else.
            value != "true"
        });
    }
}

/// Takes `type`, `Terrain`, `tileType` and `terrain_name` alike.
pub fn is_naming(property: &str, value: &str) -> bool {
    let mut words = words_of(property);
    words.retain(|word| word != "tile" && word != "hex");
    let is_word = value.contains(char::is_alphabetic) && value != "true" && value != "false";
    is_word && !words.is_empty() && words.iter().all(|word| NAMING.contains(&word.as_str()))
}
