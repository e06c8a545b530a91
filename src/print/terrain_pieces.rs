//! Terrain to lay on a board: the marker terrains, storeys, and parts of the map cut out along their
//! hexes.

use std::collections::{BTreeMap, BTreeSet};

use kurbo::Shape as _;

use super::batch::{Batch, Piece};
use super::limits::check_page_count;
use super::{Part, PrintSettings, PublicMap, sheets};
use crate::art::{self, counter::PieceFace};
use crate::compose::Map;
use crate::geom::{Affine, BezPath, Mm, Rect};
use crate::hex::{Grid, Hex, patch};
use crate::lang::{Result, msg};
use crate::model::Building;
use crate::rules::Group;
use crate::scene::{Colour, Font, Item, Scene, TextStyle, polygon, polyline};

/// How many pieces of a marker terrain: as many as the map has, within these bounds.
const SPARE: usize = 4;
const MOST: usize = 24;

pub fn batches(picture: &PublicMap, settings: &PrintSettings) -> Result<Vec<Batch>> {
    let mut batches = Vec::from_iter(marker_terrains(picture, settings));
    let chosen = settings.cut_outs.iter().chain(&picture.additions);
    let mut hexes: BTreeSet<_> = chosen.map(|hex| hex.ground()).collect();
    // A wall is drawn partly outside the hexes of its room.
    let indoors = hexes.iter().filter(|hex| picture.map.room(**hex).is_some());
    hexes.extend(indoors.flat_map(|hex| hex.neighbours()).collect::<Vec<_>>());
    hexes.retain(|hex| picture.map.contains(*hex));
    check_paper(hexes.len(), picture.map.grid(), settings)?;
    batches.extend(storeys(picture, settings, &hexes)?);
    for patch in patches(hexes, picture.map.grid(), settings) {
        batches.push(cut_out(
            &picture.map,
            picture.options,
            &patch,
            settings.bleed,
        ));
    }
    Ok(batches)
}

/// Every storey, cellar and roof; but with no map, and some hexes `chosen`, only those over them.
fn storeys(
    picture: &PublicMap,
    settings: &PrintSettings,
    chosen: &BTreeSet<Hex>,
) -> Result<Vec<Batch>> {
    let (map, grid, lang) = (&picture.map, picture.map.grid(), picture.options.lang);
    let wanted = |building: &Building| {
        let has_chosen = settings.additions || !settings.cut_outs.is_empty();
        let all = !has_chosen || settings.includes(Part::Map);
        all || building.hexes().any(|hex| chosen.contains(&hex))
    };
    let buildings = map.buildings().iter().filter(|(_, b)| wanted(b));
    check_paper(
        buildings.flat_map(|(_, b)| b.storey_hexes()).count(),
        grid,
        settings,
    )?;
    let options = art::Options {
        labels: true,
        ..picture.options
    };
    let (room, mut batches) = (sheets::largest_piece(settings), Vec::new());
    let mut lowered = BTreeMap::new();
    for drawing in art::storeys::drawings_of(map, &options, Mm(settings.bleed), wanted) {
        let (title, Scene { area, mut items }) = (drawing.name.get(lang), drawing.scene);
        let map = (lowered.entry(drawing.storey)).or_insert_with(|| map.lowered(drawing.storey));
        if area.width() <= room.width && area.height() <= room.height {
            if picture.setup {
                let zones = art::scenario::ground(map, &options, area);
                items.extend(
                    (!zones.is_empty()).then(|| Item::clipped(drawing.outline.clone(), zones)),
                );
            }
            let art = Item::group(Affine::IDENTITY, items);
            batches.push(lone_piece(title.to_owned(), art, drawing.outline));
            continue;
        }
        // One that is larger than a page is cut along its hexes.
        let hexes = drawing.hexes.iter().flat_map(|hex| hex.ground().within(1));
        for patch in patches(hexes.filter(|&h| map.contains(h)).collect(), grid, settings) {
            let mut part = cut_out(map, options, &patch, settings.bleed);
            part.title = format!("{title} · {}", part.title);
            batches.push(part);
        }
    }
    Ok(batches)
}

/// So many hexes take at least this much paper, which is known before any is drawn.
fn check_paper(hexes: usize, grid: Grid, settings: &PrintSettings) -> Result<()> {
    let hex_area = polygon(grid.corners(Hex::default())).area().abs();
    let pages = hexes as f64 * hex_area / sheets::largest_piece(settings).area();
    check_page_count(pages as usize)
}

/// `art` and `outline` are in the map's millimetres.
fn lone_piece(title: String, art: Item, outline: BezPath) -> Batch {
    let bounds = outline.control_box();
    let to_origin = Affine::translate(-bounds.center().to_vec2());
    Batch {
        pieces: vec![Piece::new(
            &title,
            painted(art.transformed(to_origin)),
            None,
        )],
        title,
        size: bounds.size(),
        outline: Some(to_origin * outline),
    }
}

pub fn marker_terrains(picture: &PublicMap, settings: &PrintSettings) -> Option<Batch> {
    let (map, lang) = (&picture.map, picture.options.lang);
    let (rules, grid) = (&map.document().rules, map.grid());
    // A bare map has no other pieces: it gets these when pieces are asked for, and else none.
    let is_bare = map.document().scenario.sides.is_empty();
    let asked = !settings.includes(Part::Booklet)
        && !settings.includes(Part::Map)
        && settings.cut_outs.is_empty()
        && !settings.additions;
    let all = settings.all_terrain_pieces || is_bare && asked;
    if is_bare && !all {
        return None;
    }
    let mut on_map = BTreeMap::new();
    for terrain in map.cells().flat_map(|(_, cell)| cell.terrains()) {
        // A variant is scenery, such as a haystack that plays as debris.
        if terrain.group == Group::Marker && terrain.chosen_variant().is_none() {
            *on_map.entry(&terrain.id).or_insert(0) += 1;
        }
    }
    let palette = map.document().boards[0].board.palette;
    let outline = polygon(grid.corners(Hex::default()));
    let mut pieces = Vec::new();
    for terrain in rules
        .plain_terrains()
        .filter(|terrain| terrain.group == Group::Marker)
    {
        let count = on_map.get(&terrain.id).copied().unwrap_or(0);
        let count = count.clamp(if all { SPARE } else { 0 }, MOST);
        if count > 0 {
            let with_bleed = grid.across + Mm(2.0 * settings.bleed);
            let swatch = art::swatch(
                map.document(),
                &terrain,
                settings.style,
                palette,
                with_bleed,
            );
            let (name, Mm(across)) = (terrain.name.get(lang), grid.across);
            let style = TextStyle::new(Font::SansBold, across * 0.085, Colour::BLACK);
            let style = style
                .halo(Colour::WHITE, across * 0.014)
                .within(across * 0.62, name);
            let art = Item::group(
                Affine::IDENTITY,
                [swatch, style.centred((0.0, across * 0.35), name)],
            );
            pieces.extend(std::iter::repeat_n(
                Piece::new(name, painted(art), None),
                count,
            ));
        }
    }
    (!pieces.is_empty()).then(|| Batch {
        title: msg!("pieces-terrain").text(lang),
        size: outline.control_box().size(),
        outline: Some(outline),
        pieces,
    })
}

fn painted(art: Item) -> PieceFace {
    PieceFace {
        ground: Colour::CLEAR,
        art,
        cramped: false,
    }
}

/// Groups of touching hexes, each small enough for a page.
fn patches(hexes: BTreeSet<Hex>, grid: Grid, settings: &PrintSettings) -> Vec<BTreeSet<Hex>> {
    let room = sheets::largest_piece(settings);
    let hex_bounds = |hex| polygon(grid.corners(hex)).control_box();
    let mut left = hexes;
    let mut patches = Vec::new();
    while let Some(first) = left.pop_first() {
        let mut bounds = hex_bounds(first);
        patches.push(patch(first, |next| {
            let grown = bounds.union(hex_bounds(next));
            let fits = grown.width() <= room.width && grown.height() <= room.height;
            let taken = fits && left.remove(&next);
            if taken {
                bounds = grown;
            }
            taken
        }));
    }
    patches
}

fn cut_out(map: &Map, options: art::Options, patch: &BTreeSet<Hex>, bleed: f64) -> Batch {
    let grid = map.grid();
    let outline = rim(patch, grid);
    let bounds: Rect = outline.control_box();
    let grown = 1.0 + 2.0 * bleed / grid.across.0;
    let with_bleed = patch.iter().flat_map(|&hex| {
        polygon(
            grid.corners(hex)
                .map(|corner| grid.centre(hex).lerp(corner, grown)),
        )
    });
    // The labels say where it goes.
    let options = art::Options {
        labels: true,
        names: false,
        ..options
    };
    let landscape = art::draw(map, &options, bounds.inset(2.0 * bleed));
    let art = Item::clipped(with_bleed.collect::<BezPath>(), landscape);
    let label = patch.first().map(|hex| map.label(*hex)).unwrap_or_default();
    let title = msg!("pieces-cut-out", hex = label).text(options.lang);
    lone_piece(title, art, outline)
}

/// The hexsides between the patch and what is not in it.
fn rim(patch: &BTreeSet<Hex>, grid: Grid) -> BezPath {
    let sides = patch.iter().flat_map(|&hex| grid.rim(hex, patch));
    sides.flat_map(polyline).collect()
}
