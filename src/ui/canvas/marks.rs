//! Paints the editor's marks. Lines have a dark edge, so that they show on any ground.

use std::collections::BTreeSet;

use egui::{Color32, Mesh, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, Ui, Vec2, vec2};

use super::Lens;
use crate::editor::{Editor, Mark};
use crate::hex::{Dir, Grid, Hex};
use crate::scene::Colour;
use crate::ui::pictures;
use crate::ui::theme::{self, MARK_LIGHT, MARK_SHADE, colour32};

pub fn paint(ui: &Ui, lens: &Lens, editor: &Editor, mark: &Mark) {
    let (painter, grid) = (ui.painter(), editor.map().grid());
    let solid = |colour: &Colour| {
        colour32(Colour {
            a: u8::MAX,
            ..*colour
        })
    };
    match mark {
        Mark::Area(hexes, colour) => {
            let seen = grid.frame_over(lens.seen());
            let hexes_seen = || hexes.iter().copied().filter(|&hex| seen.contains(hex));
            if colour.a > 0 {
                wash(painter, lens, grid, hexes_seen(), colour32(*colour));
            }
            let sides: Vec<_> = hexes_seen()
                .flat_map(|hex| outer_sides(hexes, hex, lens, grid))
                .collect();
            lines(painter, &sides, solid(colour));
        }
        Mark::Tint(hex, colour) => wash(painter, lens, grid, [*hex].into_iter(), colour32(*colour)),
        Mark::Ghost(hex, terrain) => {
            let side = (2.0 * grid.radius().0 * lens.scale) as f32;
            let room = Rect::from_center_size(lens.pos(grid.centre(*hex)), Vec2::splat(side));
            pictures::swatch(ui, room, editor, terrain, 0.7);
        }
        Mark::Line(points, colour) => {
            let points = points.iter().map(|&point| lens.pos(point)).collect();
            lines(painter, &[points], solid(colour));
        }
        Mark::Dot(point, colour) => {
            painter.circle(
                lens.pos(*point),
                4.0,
                solid(colour),
                Stroke::new(1.5, MARK_SHADE),
            );
        }
        Mark::Arrow(hex, dir) => {
            let along = |share: f64| lens.pos(grid.centre(*hex) + grid.toward(*dir) * share);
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
            let plate = Rect::from_center_size(lens.pos(*point), words.size() + vec2(10.0, 4.0));
            painter.rect_filled(plate, 5, MARK_SHADE);
            painter.galley(plate.center() - words.size() / 2.0, words, MARK_LIGHT);
        }
        Mark::Handles(area) => {
            let rect = lens.rect(*area);
            let round = vec![
                rect.left_top(),
                rect.right_top(),
                rect.right_bottom(),
                rect.left_bottom(),
                rect.left_top(),
            ];
            lines(painter, &[round], MARK_LIGHT);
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

/// One mesh with no soft edges, which would show as seams between the hexes.
fn wash(
    painter: &Painter,
    lens: &Lens,
    grid: Grid,
    hexes: impl Iterator<Item = Hex>,
    colour: Color32,
) {
    let mut mesh = Mesh::default();
    for hex in hexes {
        let first = mesh.vertices.len() as u32;
        for corner in grid.corners(hex) {
            mesh.colored_vertex(lens.pos(corner), colour);
        }
        for fan in first + 1..first + 5 {
            mesh.add_triangle(first, fan, fan + 1);
        }
    }
    painter.add(mesh);
}

fn outer_sides(
    hexes: &BTreeSet<Hex>,
    hex: Hex,
    lens: &Lens,
    grid: Grid,
) -> impl Iterator<Item = Vec<Pos2>> {
    let outer = Dir::ALL
        .into_iter()
        .filter(move |&dir| !hexes.contains(&hex.step(dir)));
    outer.map(move |dir| {
        [dir.turned(-1), dir]
            .map(|corner| lens.pos(grid.corner(hex, corner)))
            .to_vec()
    })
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
