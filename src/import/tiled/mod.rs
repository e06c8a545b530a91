//! Tiled's hexagonal maps, as TMX or JSON, finite or not.

mod cells;
mod file;
mod tiles;
mod tmx;

use super::sketch::{Sketch, Stagger, shortened};
use super::{Beside, from_json};
use crate::geom::{Mm, Point, Rect, Vec2};
use crate::hex::{Grid, Hex, Orientation};
use crate::lang::{Result, msg};
use cells::{Cell, ID_BITS, cells};
use file::{Layer, Map, Object};
use tiles::Tiles;

pub fn read_json(text: &str, beside: Beside) -> Result<Sketch> {
    sketch(from_json(text)?, beside)
}

pub fn read_xml(text: &str, beside: Beside) -> Result<Sketch> {
    sketch(tmx::map(text)?, beside)
}

/// Where the file's columns, rows and pixels lie on our grid.
struct Layout {
    stagger: Stagger,
    /// The file's column and row that are our 0 and 0. Both are even, which keeps the stagger.
    origin: (i64, i64),
}

fn sketch(mut map: Map, beside: Beside) -> Result<Sketch> {
    let stagger = stagger_of(&map)?;
    let sets = std::mem::take(&mut map.tilesets);
    let (mut layers, mut hidden) = (Vec::new(), 0);
    flatten(&map.layers, Vec2::ZERO, &mut layers, &mut hidden);
    let mut read = 0;
    let tiled = layers
        .iter()
        .map(|(layer, _)| cells(layer, map.infinite, &mut read));
    let tiled: Vec<Vec<Cell>> = tiled.collect::<Result<_>>()?;
    let extent = |of: fn(&Cell) -> i64, side: i32| {
        let used = || tiled.iter().flatten().map(of).filter(|_| map.infinite);
        (used().min().zip(used().max())).unwrap_or((0, i64::from(side) - 1))
    };
    let (columns, rows) = (
        extent(|c| c.column, map.width),
        extent(|c| c.row, map.height),
    );
    if columns.1 < columns.0 || rows.1 < rows.0 {
        return Err(msg!("tiled-no-size").into());
    }
    let layout = Layout {
        stagger,
        origin: (columns.0 & !1, rows.0 & !1),
    };
    let (first, last) = (layout.own(columns.0, rows.0), layout.own(columns.1, rows.1));
    let mut sketch = Sketch::new("Tiled", stagger.frame(first.0..=last.0, first.1..=last.1)?);
    let mut tiles = Tiles::new(sets, beside, &mut sketch)?;
    let flipped = tiled.iter().flatten().filter(|cell| cell.is_flipped);
    sketch.omit(flipped.count(), |count| {
        msg!("tiled-flipped", count = count)
    });
    let (mut shapes, mut pictures) = (0, 0);
    for ((layer, offset), cells) in layers.into_iter().zip(tiled) {
        let is_ground = sketch.marks.is_empty();
        for Cell {
            column, row, id, ..
        } in cells
        {
            let (column, row) = layout.own(column, row);
            let kind = tiles.kind(id, &layer.name, is_ground, &mut sketch)?;
            sketch.mark(stagger.hex(column, row), kind, None)?;
        }
        for object in &layer.objects {
            let hex = layout.hex_at(middle(object) + offset, &map);
            let words = object.text.as_ref().map_or(&object.name, |text| &text.text);
            sketch.caption(hex, words)?;
            if object.gid & ID_BITS != 0 {
                let kind = tiles.kind(object.gid & ID_BITS, &layer.name, false, &mut sketch)?;
                sketch.mark(hex, kind, None)?;
            } else if object.text.is_none() {
                let has_outline = object.width > 0.0 || !object.polygon.is_empty();
                shapes += usize::from(has_outline || words.trim().is_empty());
            }
        }
        pictures += usize::from(layer.kind == "imagelayer");
    }
    sketch.omit(shapes, |count| msg!("tiled-shapes", count = count));
    sketch.omit(pictures, |count| msg!("tiled-pictures", count = count));
    sketch.omit(hidden, |count| msg!("tiled-hidden", count = count));
    Ok(sketch)
}

fn stagger_of(map: &Map) -> Result<Stagger> {
    let refusal = match map.orientation.as_str() {
        "hexagonal" => {
            return Ok(Stagger {
                orientation: match map.staggeraxis.as_str() {
                    "x" => Orientation::Flat,
                    _ => Orientation::Pointy,
                },
                even: map.staggerindex == "even",
            });
        }
        "orthogonal" => msg!("tiled-square"),
        "" => msg!("import-foreign"),
        other => msg!("tiled-other-grid", name = shortened(other)),
    };
    Err(refusal.into())
}

/// The layers that show, from the bottom up, each with the offset of its objects.
fn flatten<'a>(
    layers: &'a [Layer],
    by: Vec2,
    shown: &mut Vec<(&'a Layer, Vec2)>,
    hidden: &mut usize,
) {
    for layer in layers {
        if layer.visible == Some(false) {
            *hidden += 1;
            continue;
        }
        let offset = by + Vec2::new(layer.offsetx, layer.offsety);
        shown.push((layer, offset));
        flatten(&layer.layers, offset, shown, hidden);
    }
}

fn middle(object: &Object) -> Point {
    // A tile stands on its position; a shape hangs from it.
    let height = if object.gid == 0 {
        object.height
    } else {
        -object.height
    };
    let own = Rect::from_points(Point::ZERO, (object.width, height));
    let corners = object.polygon.iter();
    let bounds = corners.fold(own, |bounds, corner| bounds.union_pt((corner.x, corner.y)));
    bounds.center() + Vec2::new(object.x, object.y)
}

impl Layout {
    /// Far past any map it stops, so that no sum of ours overflows.
    fn own(&self, column: i64, row: i64) -> (i32, i32) {
        let near = |steps: i64| steps.clamp(-1_000_000, 1_000_000) as i32;
        (near(column - self.origin.0), near(row - self.origin.1))
    }

    fn hex_at(&self, pixel: Point, map: &Map) -> Hex {
        let Stagger { orientation, even } = self.stagger;
        let (width, height, side) = (map.tilewidth, map.tileheight, map.hexsidelength);
        let (column, row) = (self.origin.0 as f64, self.origin.1 as f64);
        let (x, y) = (pixel.x - width / 2.0, pixel.y - height / 2.0);
        let shift = f64::from(u8::from(even));
        let (x, y) = match orientation {
            Orientation::Flat => (
                2.0 * x / (width + side) - column,
                2.0 * (y / height - row) + shift,
            ),
            Orientation::Pointy => (
                2.0 * (x / width - column) + shift,
                2.0 * y / (height + side) - row,
            ),
        };
        let across = Mm(1.0);
        let grid = Grid {
            orientation,
            across,
        };
        grid.hex_at(Point::new(x * grid.pitch().x, y * grid.pitch().y))
    }
}
