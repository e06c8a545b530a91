//! Paints the editor's marks. Lines have a dark edge, so that they show on any ground.

use std::collections::BTreeSet;

use egui::{Color32, Mesh, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, Ui, Vec2, vec2};

use super::MapTransform;
use crate::editor::{Editor, Mark};
use crate::hex::{Grid, Hex};
use crate::scene::Colour;
use crate::ui::pictures;
use crate::ui::theme::{self, MARK_LIGHT, MARK_SHADE, colour32};

/// With more hexes than this in sight, each is a few points wide and an area is shown in blocks.
const MOST_OUTLINED: usize = 20_000;
/// In interface points.
const BLOCK: f32 = 3.0;

pub fn paint(ui: &Ui, transform: &MapTransform, editor: &Editor, mark: &Mark) {
    let (painter, grid) = (ui.painter(), editor.map().grid());
    let solid = |colour: &Colour| colour32(colour.opaque());
    match mark {
        Mark::Area(hexes, colour) => area(painter, transform, grid, hexes, *colour),
        Mark::Tint(hex, colour) => wash(
            painter,
            transform,
            grid,
            [*hex].into_iter(),
            colour32(*colour),
        ),
        Mark::Ghost(hex, terrain) => {
            let side = (2.0 * grid.radius().0 * transform.scale) as f32;
            let room = Rect::from_center_size(transform.pos(grid.centre(*hex)), Vec2::splat(side));
            pictures::swatch(ui, room, editor, terrain, 0.7);
        }
        Mark::Line(points, colour) => {
            let points = points.iter().map(|&point| transform.pos(point)).collect();
            lines(painter, &[points], solid(colour));
        }
        Mark::Dot(point, colour) => {
            painter.circle(
                transform.pos(*point),
                4.0,
                solid(colour),
                Stroke::new(1.5, MARK_SHADE),
            );
        }
        Mark::Arrow(hex, dir) => {
            let along = |share: f64| transform.pos(grid.centre(*hex) + grid.toward(*dir) * share);
            let (base, tip) = (along(0.5), along(0.85));
            let wing = (tip - base).rot90() * 0.6;
            let edge = Stroke::new(1.5, MARK_SHADE);
            painter.add(Shape::convex_polygon(
                vec![tip, base - wing, base + wing],
                MARK_LIGHT,
                edge,
            ));
        }
        Mark::Tag(point, words) => {
            let words = painter.layout_no_wrap(words.clone(), theme::bold(12.5), MARK_LIGHT);
            let plate =
                Rect::from_center_size(transform.pos(*point), words.size() + vec2(10.0, 4.0));
            painter.rect_filled(plate, 5, MARK_SHADE);
            painter.galley(plate.center() - words.size() / 2.0, words, MARK_LIGHT);
        }
        Mark::Handles(area) => {
            let rect = transform.rect(*area);
            paint(
                ui,
                transform,
                editor,
                &Mark::rectangle(*area, Colour::WHITE),
            );
            let (wide, tall) = (vec2(36.0, 10.0), vec2(10.0, 36.0));
            let handles = [
                (rect.center_top(), wide),
                (rect.center_bottom(), wide),
                (rect.left_center(), tall),
                (rect.right_center(), tall),
            ];
            for (centre, size) in handles {
                let (handle, edge) = (
                    Rect::from_center_size(centre, size),
                    Stroke::new(1.5, MARK_SHADE),
                );
                painter.rect(handle, 5, MARK_LIGHT, edge, StrokeKind::Outside);
            }
        }
    }
}

/// Its cost is bounded by the size of the window, however many the hexes are.
fn area(
    painter: &Painter,
    transform: &MapTransform,
    grid: Grid,
    hexes: &BTreeSet<Hex>,
    colour: Colour,
) {
    let frame = grid.frame_over(transform.seen());
    let seen: Vec<Hex> = if hexes.len() <= MOST_OUTLINED {
        hexes
            .iter()
            .copied()
            .filter(|&hex| frame.contains(hex))
            .collect()
    } else if frame.hexes().nth(MOST_OUTLINED).is_none() {
        frame.hexes().filter(|hex| hexes.contains(hex)).collect()
    } else {
        return blocks(
            painter,
            transform,
            grid,
            hexes,
            colour32(colour.opaque().alpha(0.65)),
        );
    };
    if colour.a > 0 {
        wash(
            painter,
            transform,
            grid,
            seen.iter().copied(),
            colour32(colour),
        );
    }
    let sides = seen.iter().flat_map(|&hex| grid.rim(hex, hexes));
    let sides = sides.map(|ends| ends.map(|end| transform.pos(end)).to_vec());
    lines(
        painter,
        &sides.collect::<Vec<_>>(),
        colour32(colour.opaque()),
    );
}

/// Fills each small square of the window whose middle is in one of the hexes.
fn blocks(
    painter: &Painter,
    transform: &MapTransform,
    grid: Grid,
    hexes: &BTreeSet<Hex>,
    colour: Color32,
) {
    let (mut mesh, counts) = (Mesh::default(), (transform.window.size() / BLOCK).ceil());
    let corner =
        |column: usize, row: usize| transform.window.min + vec2(column as f32, row as f32) * BLOCK;
    for row in 0..counts.y as usize {
        let is_in = |&column: &usize| {
            let middle = corner(column, row) + Vec2::splat(BLOCK / 2.0);
            hexes.contains(&grid.hex_at(transform.point(middle)))
        };
        let columns: Vec<_> = (0..counts.x as usize).filter(is_in).collect();
        for run in columns.chunk_by(|a, b| a + 1 == *b) {
            let (start, end) = (corner(run[0], row), corner(run[0] + run.len(), row + 1));
            mesh.add_colored_rect(Rect::from_min_max(start, end), colour);
        }
    }
    painter.add(mesh);
}

/// One mesh with no soft edges, which would show as seams between the hexes.
fn wash(
    painter: &Painter,
    transform: &MapTransform,
    grid: Grid,
    hexes: impl Iterator<Item = Hex>,
    colour: Color32,
) {
    let mut mesh = Mesh::default();
    for hex in hexes {
        let first = mesh.vertices.len() as u32;
        for corner in grid.corners(hex) {
            mesh.colored_vertex(transform.pos(corner), colour);
        }
        for fan in first + 1..first + 5 {
            mesh.add_triangle(first, fan, fan + 1);
        }
    }
    painter.add(mesh);
}

fn lines(painter: &Painter, lines: &[Vec<Pos2>], colour: Color32) {
    for stroke in [Stroke::new(3.6, MARK_SHADE), Stroke::new(2.0, colour)] {
        painter.extend(
            lines
                .iter()
                .map(|points| Shape::line(points.clone(), stroke)),
        );
    }
}
