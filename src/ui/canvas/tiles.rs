//! A drawing of any size as cached raster tiles, drawn off the interface's thread.
//!
//! Tiles are made for the exact scale of the view, so the picture is sharp at every zoom. Only
//! those in sight are drawn, and after an edit only their dirty part. A tile keeps its old pixels
//! until the new ones arrive, and the tiles of the last scale stand in for those not yet drawn.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use egui::{Color32, ColorImage, Context, Painter, TextureHandle, TextureOptions, Ui};
use rayon::prelude::*;

use super::MapTransform;
use crate::export::rasterise;
use crate::geom::{Point, Rect};
use crate::host::{IN_BROWSER, Task, next_slice};
use crate::scene::{self, Colour, Item, overlap};
use crate::ui::pictures::{WHOLE_TEXTURE, image_of, in_background};

/// Pixels.
const SIDE: f64 = 256.0;
/// The rasteriser rounds colours by squares of this side, so a repair that keeps to them has the tile's very pixels.
const BLOCK: f64 = 4.0;
const TILES_KEPT: usize = 320;
const SCALES_KEPT: usize = 3;
/// How long the zoom must rest before tiles are drawn for it.
const ZOOM_REST: f64 = 0.08;

/// The items that show in a rectangle, at so many pixels a millimetre.
pub type Source = Arc<dyn Fn(Rect, f64) -> Vec<Item> + Send + Sync>;

type Index = (i64, i64);

#[derive(Default)]
pub struct Tiles {
    /// The last is the one in use.
    scales: Vec<Scale>,
    scales_made: u64,
    /// The resolution asked for, and since when.
    wanted: (f64, f64),
    new_tiles: Vec<Task<Batch>>,
    repair: Option<Task<Batch>>,
}

struct Scale {
    id: u64,
    resolution: f64,
    tiles: BTreeMap<Index, ScreenTile>,
}

#[derive(Default)]
struct ScreenTile {
    /// `None` while it is first being drawn.
    texture: Option<TextureHandle>,
    /// In whole pixels of the scale.
    dirty: Option<Rect>,
}

/// Patches that are shown together, so that a stroke never tears at the edge of a tile.
struct Batch {
    scale: u64,
    is_repair: bool,
    patches: Vec<(Index, Rect, ColorImage)>,
}

fn pixels_of((x, y): Index) -> Rect {
    Rect::from_origin_size((x as f64 * SIDE, y as f64 * SIDE), (SIDE, SIDE))
}

impl Scale {
    fn area_of(&self, index: Index) -> Rect {
        pixels_of(index).scale_from_origin(1.0 / self.resolution)
    }

    fn indices_over(&self, area: Rect) -> Vec<Index> {
        if area.is_zero_area() {
            return Vec::new();
        }
        let span = area.scale_from_origin(self.resolution / SIDE).expand();
        let (columns, rows) = (
            span.x0 as i64..span.x1 as i64,
            span.y0 as i64..span.y1 as i64,
        );
        rows.flat_map(|y| columns.clone().map(move |x| (x, y)))
            .collect()
    }

    fn texture(&self, index: Index) -> Option<&TextureHandle> {
        self.tiles.get(&index)?.texture.as_ref()
    }

    fn paint(&self, painter: &Painter, transform: &MapTransform, area: Rect) {
        for (&index, tile) in &self.tiles {
            if let Some(texture) = tile
                .texture
                .as_ref()
                .filter(|_| overlap(self.area_of(index), area))
            {
                painter.image(
                    texture.id(),
                    transform.rect(self.area_of(index)),
                    WHOLE_TEXTURE,
                    Color32::WHITE,
                );
            }
        }
    }
}

impl Tiles {
    /// Forgets every tile: for another drawing altogether.
    pub fn clear(&mut self) {
        self.scales.clear();
    }

    /// The drawing has changed in `area`.
    pub fn invalidate(&mut self, area: Rect) {
        let Some(scale) = self.scales.last_mut() else {
            return;
        };
        let pixels = area
            .scale_from_origin(scale.resolution)
            .inflate(1.0, 1.0)
            .scale_from_origin(1.0 / BLOCK)
            .expand()
            .scale_from_origin(BLOCK);
        for (&index, tile) in &mut scale.tiles {
            let part = pixels.intersect(pixels_of(index));
            if !part.is_zero_area() {
                tile.dirty = Some(tile.dirty.map_or(part, |dirty| dirty.union(part)));
            }
        }
    }

    pub fn invalidate_all(&mut self) {
        self.invalidate(Rect::from_center_size(Point::ZERO, (1e9, 1e9)));
    }

    /// Takes in what has been drawn, and orders what is missing of `extent` in the view.
    pub fn update(&mut self, ui: &Ui, transform: &MapTransform, extent: Rect, source: &Source) {
        let mut ended = Vec::from_iter(self.new_tiles.extract_if(.., |task| task.is_ready()));
        ended.extend(self.repair.take_if(|task| task.is_ready()));
        // A drawing that fails leaves its tiles as they were, and the others to be drawn.
        for batch in ended.iter().filter_map(|task| task.take()?.ok()) {
            self.receive(ui.ctx(), batch);
        }
        let (resolution, now) = (transform.resolution(), ui.input(|input| input.time));
        if self.wanted.0 != resolution {
            self.wanted = (resolution, now);
        }
        if self
            .scales
            .last()
            .is_none_or(|scale| scale.resolution != resolution)
        {
            if !self.scales.is_empty() && now < self.wanted.1 + ZOOM_REST {
                return ui
                    .ctx()
                    .request_repaint_after(Duration::from_secs_f64(ZOOM_REST));
            }
            self.begin_scale(resolution);
        }
        self.order(ui.ctx(), transform.seen().intersect(extent), source);
    }

    /// `stand_in` shows where no tile of any scale does.
    pub fn paint(
        &self,
        painter: &Painter,
        transform: &MapTransform,
        extent: Rect,
        stand_in: Option<&Tiles>,
    ) {
        let seen = transform.seen().intersect(extent);
        let Some((scale, older)) = self.scales.split_last() else {
            return;
        };
        let stand_ins = || {
            stand_in
                .and_then(|tiles| tiles.scales.last())
                .into_iter()
                .chain(older)
        };
        if scale.resolution != transform.resolution() {
            stand_ins().for_each(|stand_in| stand_in.paint(painter, transform, seen));
        } else {
            for index in scale.indices_over(seen) {
                if scale.texture(index).is_none() {
                    let gap = scale.area_of(index);
                    let painter = painter.with_clip_rect(transform.rect(gap));
                    stand_ins().for_each(|stand_in| stand_in.paint(&painter, transform, gap));
                }
            }
        }
        scale.paint(painter, transform, seen);
    }

    /// Updates and paints a drawing that is just these items.
    pub fn show_items(&mut self, ui: &Ui, transform: &MapTransform, items: &Arc<[Item]>) {
        if !items.is_empty() {
            let (items, extent) = (items.clone(), scene::bounds(items));
            let source: Source = Arc::new(move |_, _| items.to_vec());
            self.update(ui, transform, extent, &source);
            self.paint(ui.painter(), transform, extent, None);
        }
    }

    pub fn is_busy(&self) -> bool {
        self.repair.is_some() || !self.new_tiles.is_empty()
    }

    fn begin_scale(&mut self, resolution: f64) {
        self.scales
            .retain(|scale| scale.tiles.values().any(|tile| tile.texture.is_some()));
        if self.scales.len() >= SCALES_KEPT {
            // The oldest is the last that was whole.
            self.scales.remove(1);
        }
        self.scales_made += 1;
        self.scales.push(Scale {
            id: self.scales_made,
            resolution,
            tiles: BTreeMap::new(),
        });
    }

    fn order(&mut self, context: &Context, seen: Rect, source: &Source) {
        let Some(scale) = self.scales.last_mut() else {
            return;
        };
        let mut in_sight = scale.indices_over(seen);
        let centre = seen.scale_from_origin(scale.resolution).center();
        in_sight.sort_by_key(|&index| pixels_of(index).center().distance(centre) as i64);
        if scale.tiles.len() > TILES_KEPT.max(2 * in_sight.len()) {
            scale
                .tiles
                .retain(|index, tile| in_sight.contains(index) || tile.texture.is_none());
        }
        let (id, resolution) = (scale.id, scale.resolution);
        let send = |parts: Vec<(Index, Rect)>, is_repair: bool| {
            let source = source.clone();
            in_background(context, async move {
                let draw = |&(index, pixels)| (index, pixels, draw(&source, pixels, resolution));
                // A browser draws them one by one, and must not freeze until the last.
                let at_once = if IN_BROWSER { 1 } else { parts.len() };
                let mut patches = Vec::new();
                for some in parts.chunks(at_once) {
                    patches.par_extend(some.par_iter().map(draw));
                    next_slice().await;
                }
                Batch {
                    scale: id,
                    is_repair,
                    patches,
                }
            })
        };
        if self.repair.is_none() {
            let dirty = in_sight.iter().filter_map(|&index| {
                let tile = scale
                    .tiles
                    .get_mut(&index)
                    .filter(|tile| tile.texture.is_some())?;
                Some((index, tile.dirty.take()?))
            });
            let parts: Vec<_> = dirty.collect();
            if !parts.is_empty() {
                self.repair = Some(send(parts, true));
            }
        }
        // Few at a time, so that a view that has moved on leaves no queue behind it.
        let most = 2 * rayon::current_num_threads();
        for &index in &in_sight {
            if self.new_tiles.len() < most && !scale.tiles.contains_key(&index) {
                scale.tiles.insert(index, ScreenTile::default());
                self.new_tiles
                    .push(send(vec![(index, pixels_of(index))], false));
            }
        }
        if in_sight.iter().all(|&index| scale.texture(index).is_some()) {
            self.scales.drain(..self.scales.len() - 1);
        }
    }

    fn receive(&mut self, context: &Context, batch: Batch) {
        let Some(scale) = self.scales.iter_mut().find(|scale| scale.id == batch.scale) else {
            return;
        };
        for (index, pixels, image) in batch.patches {
            let corner = pixels.origin() - pixels_of(index).origin();
            match scale.tiles.get_mut(&index).map(|tile| &mut tile.texture) {
                Some(Some(texture)) => {
                    texture.set_partial(
                        [corner.x as usize, corner.y as usize],
                        image,
                        TextureOptions::LINEAR,
                    );
                }
                Some(empty) if !batch.is_repair => {
                    *empty = Some(context.load_texture("tile", image, TextureOptions::LINEAR));
                }
                _ => {}
            }
        }
    }
}

fn draw(source: &Source, pixels: Rect, resolution: f64) -> ColorImage {
    let area = pixels.scale_from_origin(1.0 / resolution);
    let items = source(area, resolution);
    let size = [pixels.width() as u16, pixels.height() as u16];
    image_of(&rasterise(
        &items,
        area.origin(),
        resolution,
        size,
        Colour::CLEAR,
    ))
}
