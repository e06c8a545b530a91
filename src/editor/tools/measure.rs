//! The ruler, and the handles by which the map is cropped or enlarged.

use crate::edit::resize::{resize, with_edge_moved};
use crate::edit::shapes;
use crate::editor::{Command, Editor, Mark, Pointer, Shortcut, Tool, Workspace};
use crate::geom::{Point, Rect};
use crate::hex::{Edge, Frame, Grid, Hex};
use crate::lang::{Message, Result, msg};
use crate::model::limits;

pub static RULER: Command = Command::tool(|| msg!("tool-ruler"), "ruler", || Box::new(Ruler(None)))
    .keys(&[Shortcut::letter('D')]);

pub static CROP: Command = Command::tool(|| msg!("tool-crop"), "crop", || Box::new(Crop(None)))
    .within(Workspace::Map)
    .keys(&[Shortcut::letter('C')]);

/// The two ends, which stay after the drag.
struct Ruler(Option<(Hex, Hex)>);

impl Ruler {
    fn reading(&self, grid: Grid) -> Option<Message> {
        let (from, to) = self.0?;
        let centimetres = grid.centre(from).distance(grid.centre(to)).round() / 10.0;
        Some(msg!(
            "ruler-reading",
            hexes = from.distance(to),
            centimetres = centimetres
        ))
    }
}

impl Tool for Ruler {
    fn hint(&self, editor: &Editor) -> Message {
        self.reading(editor.map().grid())
            .unwrap_or(msg!("hint-ruler"))
    }

    fn press(&mut self, _: &mut Editor, at: Pointer) -> Result<()> {
        self.0 = Some((at.hex, at.hex));
        Ok(())
    }

    fn drag(&mut self, _: &mut Editor, _: Pointer, to: Pointer) -> Result<()> {
        self.0 = self.0.map(|(from, _)| (from, to.hex));
        Ok(())
    }

    fn marks(&self, editor: &Editor, at: Option<Pointer>) -> Vec<Mark> {
        let grid = editor.map().grid();
        let (Some((from, to)), Some(reading)) = (self.0, self.reading(grid)) else {
            return vec![Mark::area(at.map(|at| at.hex), Mark::CURSOR)];
        };
        let ends = [from, to].map(|hex| grid.centre(hex));
        let chain = shapes::line(grid, from, to)
            .into_iter()
            .map(|hex| Mark::Tint(hex, Mark::SELECTED));
        let over = [
            Mark::Line(ends.to_vec(), Mark::CURSOR),
            Mark::Dot(ends[0], Mark::CURSOR),
            Mark::Dot(ends[1], Mark::CURSOR),
            Mark::Tag(ends[0].midpoint(ends[1]), reading.text(editor.lang)),
        ];
        chain.chain(over).collect()
    }
}

/// The side being dragged, where it was taken, and the frame that it would give.
struct Crop(Option<(Edge, Point, Frame)>);

fn centres(grid: Grid, frame: Frame) -> Rect {
    Rect::from_points(grid.point(frame.min), grid.point(frame.max))
}

impl Tool for Crop {
    fn hint(&self, _: &Editor) -> Message {
        msg!("hint-crop")
    }

    fn press(&mut self, editor: &mut Editor, at: Pointer) -> Result<()> {
        let (paper, Point { x, y }) = (editor.map().bounds(), at.point);
        let gaps = [y - paper.y0, paper.x1 - x, paper.y1 - y, x - paper.x0];
        let nearest = Edge::ALL
            .into_iter()
            .zip(gaps)
            .min_by(|a, b| a.1.total_cmp(&b.1));
        self.0 = nearest.map(|(edge, _)| (edge, at.point, editor.map().frame()));
        editor.inspected = None;
        Ok(())
    }

    fn drag(&mut self, editor: &mut Editor, _: Pointer, to: Pointer) -> Result<()> {
        if let Some((edge, start, wanted)) = &mut self.0 {
            let (grid, frame) = (editor.map().grid(), editor.map().frame());
            let outward = grid.point(edge.outward()).to_vec2().normalize();
            let grown = centres(grid, with_edge_moved(frame, *edge, 1)).size()
                - centres(grid, frame).size();
            let lines = (to.point - *start).dot(outward) / grown.max_side();
            *wanted = limits::frame(with_edge_moved(frame, *edge, lines.round() as i32))
                .unwrap_or(*wanted);
        }
        Ok(())
    }

    fn release(&mut self, editor: &mut Editor, _: Pointer) -> Result<()> {
        if let Some((_, _, frame)) = self.0.take() {
            editor.resize_to(frame);
        }
        Ok(())
    }

    fn marks(&self, editor: &Editor, _: Option<Pointer>) -> Vec<Mark> {
        let map = editor.map();
        let Some((_, _, frame)) = self.0 else {
            return vec![Mark::Handles(map.bounds())];
        };
        let area = centres(map.grid(), frame) + (map.bounds() - centres(map.grid(), map.frame()));
        let (columns, rows) = frame.columns_and_rows();
        let size = msg!("map-size", columns = columns, rows = rows).text(editor.lang);
        vec![
            Mark::Handles(area),
            Mark::Tag(area.intersect(editor.camera.seen()).center(), size),
        ]
    }
}

impl Editor {
    pub fn resize_to(&mut self, frame: Frame) {
        if frame != self.map().frame()
            && self
                .edit(msg!("undo-resize"), |document| resize(document, frame))
                .is_some()
        {
            self.camera.fit();
        }
    }
}
