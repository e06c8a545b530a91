//! Tiled's hexagonal maps, as TMX or JSON, finite or not.
//!
//! The `tiled` crate does not serve: it reads no JSON map, inflates layers with no limit, fails on a
//! missing tileset, needs a C library for zstd, and does not tell which fields it passed over.

mod cells;
mod layers;
mod layout;
mod objects;
mod pictures;
mod terrain_sets;
mod tiles;
mod tileset;
mod values;

use std::collections::BTreeMap;

use super::fields::{Field, Fields, Tally};
use super::sketch::Sketch;
use super::{Beside, shortened};
use crate::geom::Vec2;
use crate::hex::Hex;
use crate::lang::{Lang, Message, Result, Text, msg};
use layers::{Layer, Layers};
use layout::{Layout, Place};
use objects::{Gathered, Shape};
use tiles::{FirstLayer, Tiles};
use tileset::{ID_BITS, Numbering, TileId, Tileset};
use values::{properties, whole};

/// Tiled serves for maps of any scale, so one hill does not make a region.
const SIGNS_OF_A_REGION: usize = 2;

pub fn read(file: &Fields, beside: Beside) -> Result<Sketch> {
    let map = file.root();
    match map.name() {
        "" | "map" => {}
        "tileset" => return Err(msg!("import-is-tileset").into()),
        other => return Err(msg!("import-other-xml", name = shortened(other)).into()),
    }
    map.pass_over(&[
        "version",
        "type",
        "class",
        "editorsettings",
        "propertytypes",
    ]);
    map.pass_over(&[
        "nextlayerid",
        "nextobjectid",
        "compressionlevel",
        "renderorder",
    ]);
    map.pass_over(&["backgroundcolor", "parallaxoriginx", "parallaxoriginy"]);
    let layout = Layout::of(map)?;
    let mut gathered = Gathered {
        beside,
        tilesets: Default::default(),
        templates: BTreeMap::new(),
        without_template: Tally::default(),
        unread: Tally::default(),
    };
    let numbering = (gathered.tilesets).read(map, "", beside, &mut gathered.unread)?;
    let is_infinite = map.get("infinite").flag().unwrap_or(false);
    let mut layers = Layers::of(map, is_infinite, &numbering, &mut gathered)?;
    let sets = &gathered.tilesets.all;
    apply_offsets(&mut layers.shown, &layout, &numbering, sets);
    let (first, last) = extent(map, is_infinite, &layers.shown)?;
    let site = GridFit {
        layout,
        origin: (first.0 & !1, first.1 & !1),
    };
    let (first, last) = (site.own(first), site.own(last));
    let frame = (site.layout.stagger).frame(first.0..=last.0, first.1..=last.1)?;
    let mut sketch = Sketch::new("Tiled", frame);
    sketch.unread = gathered.unread;
    properties(
        map.get("properties"),
        "map",
        &mut sketch.unread,
        |name, value| {
            let is_title = ["name", "title", "nom", "titre"].contains(&&*name.to_lowercase());
            (is_title.then(|| sketch.title = Text::new(Lang::En, shortened(value)))).is_some()
        },
    );
    let missing = gathered.tilesets.missing.iter();
    (sketch.omissions).extend(missing.map(|name| msg!("tiled-no-tileset", name)));
    let mut tiles = Tiles::new(sets, site.layout.size, beside);
    site.draw(&layers.shown, &numbering, sets, &mut tiles, &mut sketch)?;
    tiles.account(&mut sketch);
    let left_out = [
        (gathered.without_template).message(|count, names| msg!("tiled-no-template", count, names)),
        (layers.pictures).message(|count, _| msg!("tiled-pictures", count)),
        (layers.hidden).message(|count, names| msg!("tiled-hidden", count, names)),
    ];
    sketch.omissions.extend(left_out.into_iter().flatten());
    file.list_unread(&mut sketch.unread);
    sketch.find_scale(SIGNS_OF_A_REGION);
    Ok(sketch)
}

/// Moves each cell to where it is drawn. Our grid follows the lowest tiles, wherever they lie.
fn apply_offsets(layers: &mut [Layer], layout: &Layout, numbering: &Numbering, sets: &[Tileset]) {
    let of_tile = |(set, number): TileId| {
        let set = sets.get(set).filter(|set| set.offset != Vec2::ZERO);
        set.map_or(Vec2::ZERO, |set| {
            // A picture larger than its cell stands on the cell's lower left corner, and stays in
            // that cell as long as it covers it: its offset is there to centre it.
            let spare = set.size_of(number) - layout.size;
            let spare = if set.fits_grid { Vec2::ZERO } else { spare };
            Vec2::new(
                (set.offset.x + spare.x.max(0.0)).min(0.0).max(set.offset.x),
                (set.offset.y - spare.y.max(0.0)).max(0.0).min(set.offset.y),
            )
        })
    };
    let lowest = layers.iter().find_map(|layer| {
        let first = layer.cells.first()?;
        Some(layer.offset + of_tile(numbering.tile(first.id)))
    });
    let remainder = layout.remainder(lowest.unwrap_or_default());
    for layer in layers {
        layer.offset -= remainder;
        for cell in &mut layer.cells {
            let offset = layer.offset + of_tile(numbering.tile(cell.id));
            cell.place = layout.moved(cell.place, offset);
        }
    }
}

/// The first and the last place. An infinite map is cut to its tiles; another grows to hold them.
fn extent(map: Field, is_infinite: bool, layers: &[Layer]) -> Result<(Place, Place)> {
    let [width, height] = ["width", "height"].map(|side| whole::<i32>(map.get(side)));
    let last = (i64::from(width?) - 1, i64::from(height?) - 1);
    let cells = layers.iter().flat_map(|layer| &layer.cells);
    let places = cells.map(|cell| cell.place);
    let start = match places.clone().next().filter(|_| is_infinite) {
        Some(place) => (place, place),
        None if last.0 < 0 || last.1 < 0 => return Err(msg!("tiled-no-size").into()),
        None => ((0, 0), last),
    };
    Ok(places.fold(start, |(first, last), (x, y)| {
        (
            (first.0.min(x), first.1.min(y)),
            (last.0.max(x), last.1.max(y)),
        )
    }))
}

/// Where the file's places lie on our grid.
struct GridFit {
    layout: Layout,
    /// The file's column and row that are our 0 and 0. Both are even, which keeps the stagger.
    origin: Place,
}

impl GridFit {
    /// Far past any map it stops, so that no sum of ours overflows.
    fn own(&self, (column, row): Place) -> (i32, i32) {
        let near = |steps: i64| steps.clamp(-1_000_000, 1_000_000) as i32;
        (near(column - self.origin.0), near(row - self.origin.1))
    }

    fn hex(&self, place: Place) -> Hex {
        let (column, row) = self.own(place);
        self.layout.stagger.hex(column, row)
    }

    fn draw(
        &self,
        layers: &[Layer],
        numbering: &Numbering,
        sets: &[Tileset],
        tiles: &mut Tiles,
        sketch: &mut Sketch,
    ) -> Result<()> {
        let (mut flipped, mut outlines, mut hidden) = (0, 0, Tally::default());
        for layer in layers {
            let first_layer = FirstLayer {
                name: &layer.name,
                terrain: &layer.terrain,
                is_ground: sketch.marks.is_empty() && !layer.cells.is_empty(),
            };
            for cell in &layer.cells {
                if let Some(kind) = tiles.kind(numbering.tile(cell.id), first_layer, sketch)? {
                    sketch.mark(self.hex(cell.place), kind, None)?;
                    flipped += usize::from(cell.id > ID_BITS);
                }
            }
            for object in &layer.objects {
                let hex = self.hex(self.layout.place_at(object.middle(sets) + layer.offset));
                let kind = match object.shape {
                    Shape::Tile(id) => tiles.kind(id, first_layer, sketch)?,
                    _ => None,
                };
                if object.is_hidden {
                    let tile = kind.map_or("", |kind| &sketch.kinds[kind].name);
                    let name = Some(object.label()).filter(|label| !label.is_empty());
                    hidden.add(name.unwrap_or(tile));
                    sketch.note(hex, object.label())?;
                    continue;
                }
                sketch.caption(hex, object.label())?;
                kind.map_or(Ok(()), |kind| sketch.mark(hex, kind, None))?;
                flipped += usize::from(object.is_flipped);
                outlines += usize::from(object.has_outline());
            }
        }
        sketch.omit(flipped, |count| msg!("tiled-flipped", count));
        sketch.omit(outlines, |count| msg!("tiled-shapes", count));
        let words = |count: usize, names: Message| msg!("tiled-hidden-objects", count, names);
        sketch.omissions.extend(hidden.message(words));
        Ok(())
    }
}
