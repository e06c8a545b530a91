//! An overlay and its legend as items of scene.

use kurbo::{Circle, Shape};

use super::colours::SAFE;
use super::hatching::{PALE, hatching};
use super::{Overlay, Wash};
use crate::art::colours::INK;
use crate::compose::Map;
use crate::geom::{Affine, BezPath, Point, Rect, Vec2};
use crate::hex::{Grid, Hex};
use crate::lang::Lang;
use crate::scene::{Colour, Font, Item, Stroke, TextStyle, overlap, polygon, polyline};

/// The em of a legend, in millimetres.
const LEGEND_SIZE: f64 = 2.9;

impl Overlay {
    /// At least what reaches into `area`.
    pub fn items(&self, grid: Grid, area: Rect) -> Vec<Item> {
        let (across, frame) = (grid.across.0, grid.frame_over(area));
        let washes = self.washes.iter();
        let mut items: Vec<Item> = washes
            .flat_map(|wash| wash.items(grid, self.is_hatched, |hex| frame.contains(hex)))
            .collect();
        for (rim, width) in [(true, 0.17), (false, 0.1)] {
            for (hexes, colour) in &self.traces {
                let line = polyline(hexes.iter().map(|&hex| grid.centre(hex)));
                let pen = match (rim, self.is_hatched) {
                    (true, _) => Stroke::new(Colour::WHITE, width * across),
                    (false, false) => Stroke::new(*colour, width * across),
                    (false, true) => trace_in_ink(*colour, across),
                };
                items.push(Item::stroke(line, pen));
            }
        }
        let style = TextStyle::new(Font::SansBold, 0.36 * across, INK);
        let figures = self.figures.iter().filter(|(hex, _)| frame.contains(*hex));
        let discs = figures
            .clone()
            .map(|(hex, _)| Circle::new(grid.centre(*hex), 0.25 * across));
        let discs: BezPath = discs
            .flat_map(|disc| disc.path_elements(0.01 * across))
            .collect();
        let white = Colour::WHITE.alpha(if self.is_hatched { 1.0 } else { 0.75 });
        items.extend((!discs.is_empty()).then(|| Item::fill(discs, white)));
        items.extend(figures.map(|(hex, words)| {
            style
                .within(0.44 * across, words)
                .centred(grid.centre(*hex), words)
        }));
        items
    }

    /// The colours, the notes and the plans of storeys, from the origin down, and the height that they
    /// take.
    pub fn legend_items(&self, map: &Map, width: f64, lang: Lang) -> (Vec<Item>, f64) {
        let style = TextStyle::new(Font::Sans, LEGEND_SIZE, INK);
        let (mut items, mut y) = (Vec::new(), 0.0);
        let notes = self.notes.iter().map(|note| (None, note));
        for (colour, words) in notes.chain(
            self.legend
                .iter()
                .map(|(colour, words)| (Some(*colour), words)),
        ) {
            let indent = colour.map_or(0.0, |_| 1.6 * LEGEND_SIZE);
            let key = Rect::new(0.1, y + 0.6, LEGEND_SIZE + 0.1, y + 0.6 + LEGEND_SIZE);
            if let Some(colour) = colour {
                items.extend(painted(&key.to_path(0.1), colour, self.is_hatched, 7.0));
                items.push(Item::stroke(key, edge(colour, self.is_hatched, 6.0)));
            }
            for line in style.wrap(&words.text(lang), width - indent) {
                items.push(style.at((indent, y + 1.05 * LEGEND_SIZE), &line));
                y += 1.4 * LEGEND_SIZE;
            }
        }
        let (plans, height) = self.storey_plans(map, width, lang);
        if !plans.is_empty() {
            items.push(Item::group(Affine::translate((0.0, y + 1.0)), plans));
            y += 1.0 + height;
        }
        (items, y)
    }

    /// The title and the legend on a white plate, in the corner of `map` that the overlay uses least.
    pub fn legend_box(&self, map: &Map, others: &[Item], lang: Lang) -> Item {
        const WIDTH: f64 = 70.0;
        let (legend, height) = self.legend_items(map, WIDTH, lang);
        let (grid, map) = (map.grid(), map.bounds());
        let plate = Rect::new(0.0, -6.0, WIDTH, height).inset(2.5);
        let title = self.title.text(lang);
        let mut items = vec![
            Item::outlined(plate, Colour::WHITE, Stroke::new(INK, 0.25).sharp()),
            TextStyle::new(Font::SansBold, 3.6, INK)
                .within(WIDTH, &title)
                .at((0.0, -2.2), &title),
        ];
        items.extend(legend);
        let scale = (map.width() / 4.5 / plate.width()).min(0.95 * map.height() / plate.height());
        let size = plate.size() * scale;
        let room = map.inset(-0.01 * map.width());
        let (right, bottom) = (room.x1 - size.width, room.y1 - size.height);
        let corners = [
            (room.x0, room.y0),
            (right, room.y0),
            (room.x0, bottom),
            (right, bottom),
        ];
        let hides = |corner: &Point| {
            let marked = self.figures.iter().map(|(hex, _)| hex);
            let marked = marked.chain(self.traces.iter().flat_map(|(hexes, _)| hexes));
            let covered = Rect::from_origin_size(*corner, size).inset(grid.across.0 / 2.0);
            let taken = others.iter().any(|other| overlap(other.bounds(), covered));
            (
                taken,
                marked
                    .filter(|&&hex| covered.contains(grid.centre(hex)))
                    .count(),
            )
        };
        let corner = corners
            .map(Point::from)
            .into_iter()
            .min_by_key(hides)
            .unwrap_or_default();
        let shift: Vec2 = corner.to_vec2() - plate.origin().to_vec2() * scale;
        Item::group(Affine::translate(shift) * Affine::scale(scale), items)
    }
}

impl Wash {
    fn items(&self, grid: Grid, is_hatched: bool, shows: impl Fn(Hex) -> bool) -> Vec<Item> {
        let (mut tint, mut border) = (BezPath::new(), BezPath::new());
        for hex in self.hexes.iter().copied().filter(|&hex| shows(hex)) {
            tint.extend(polygon(grid.corners(hex)));
            border.extend(grid.rim(hex, &self.hexes).flat_map(polyline));
        }
        if tint.is_empty() {
            return Vec::new();
        }
        let across = grid.across.0;
        let mut items = Vec::from_iter(painted(&tint, self.colour, is_hatched, across));
        items.push(Item::stroke(border, edge(self.colour, is_hatched, across)));
        items
    }
}

fn painted(area: &BezPath, colour: Colour, is_hatched: bool, across: f64) -> Option<Item> {
    match is_hatched {
        true => Some(Item::clipped(
            area,
            [hatching(colour, area.control_box(), across)?],
        )),
        false => Some(Item::fill(area, colour)),
    }
}

/// A wash that is too pale to be hatched has a heavy line.
fn edge(colour: Colour, is_hatched: bool, across: f64) -> Stroke {
    match (is_hatched, colour.lightness() > PALE) {
        (false, _) => Stroke::new(colour.opaque(), 0.035 * across),
        (true, false) => Stroke::new(Colour::BLACK, (0.025 * across).min(0.7)),
        (true, true) => Stroke::new(Colour::BLACK, 0.09 * across),
    }
}

/// As heavy as the line round a pale wash, if it is pale; whole if it is safe, and else broken.
fn trace_in_ink(colour: Colour, across: f64) -> Stroke {
    let pen = Stroke::new(Colour::BLACK, 0.05 * across);
    match colour {
        _ if colour.lightness() > PALE => edge(colour, true, across),
        SAFE => pen,
        _ => pen.dashed(&[0.2 * across, 0.16 * across]),
    }
}
