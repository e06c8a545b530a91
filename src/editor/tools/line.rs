//! Roads, rivers and walls: straight from point to point, or round an enclosure.

use std::collections::BTreeSet;

use crate::edit::{landscape, shapes};
use crate::editor::{Command, Editor, Figure, Mark, Pointer, Shortcut, Tool, Workspace};
use crate::hex::Hex;
use crate::lang::{Message, Result, msg};

pub static LINE: Command = Command::tool(|| msg!("tool-line"), "line", || Box::<Line>::default())
    .within(Workspace::Map)
    .keys(&[Shortcut::letter('L')]);

#[derive(Default)]
struct Line {
    /// The last of a chain of clicks, from which the next one draws.
    anchor: Option<Hex>,
    /// Where the figure being dragged starts.
    start: Hex,
}

fn figure(editor: &Editor, from: Hex, to: Hex) -> BTreeSet<Hex> {
    let grid = editor.map().grid();
    match editor.choices.figure {
        Figure::Straight => shapes::line(grid, from, to).into_iter().collect(),
        Figure::Rectangle => shapes::rectangle(grid.orientation, from, to),
        Figure::Ring => shapes::ring(grid, from, to),
    }
}

impl Line {
    fn anchor(&self, editor: &Editor) -> Option<Hex> {
        self.anchor
            .filter(|_| editor.choices.figure == Figure::Straight)
    }

    fn draw_to(&self, editor: &mut Editor, end: Hex) -> Result<()> {
        editor.retract();
        if end == self.start {
            return Ok(());
        }
        let (map, terrain) = (editor.map().clone(), editor.choices.line.clone());
        let hexes = figure(editor, self.start, end);
        editor.draw(msg!("undo-line", terrain = terrain.name()), |document| {
            landscape::draw_line(document, &map, &terrain, &hexes);
        })
    }
}

impl Tool for Line {
    fn hint(&self, editor: &Editor) -> Message {
        let terrain = editor.choices.line.name();
        match editor.choices.figure {
            Figure::Straight if self.anchor.is_some() => msg!("hint-line-next", terrain),
            Figure::Straight => msg!("hint-line", terrain),
            Figure::Rectangle => msg!("hint-line-rectangle", terrain),
            Figure::Ring => msg!("hint-line-ring", terrain),
        }
    }

    fn press(&mut self, editor: &mut Editor, at: Pointer) -> Result<()> {
        self.start = self.anchor(editor).unwrap_or(at.hex);
        self.draw_to(editor, at.hex)
    }

    fn enter(&mut self, editor: &mut Editor, to: Pointer) -> Result<()> {
        self.draw_to(editor, to.hex)
    }

    fn release(&mut self, editor: &mut Editor, at: Pointer) -> Result<()> {
        // A first click begins a chain, and a click on its last point ends it.
        let goes_on = self.anchor(editor).is_some() != (at.hex == self.start);
        self.anchor = goes_on
            .then_some(at.hex)
            .filter(|_| editor.choices.figure == Figure::Straight);
        Ok(())
    }

    fn follows_the_way(&self) -> bool {
        false
    }

    fn marks(&self, editor: &Editor, at: Option<Pointer>) -> Vec<Mark> {
        let (anchor, end) = (self.anchor(editor), at.map(|at| at.hex));
        let hexes = match anchor.zip(end) {
            Some((anchor, end)) if !editor.is_pressed() => figure(editor, anchor, end),
            _ => end.into_iter().collect(),
        };
        let on_map = hexes.into_iter().filter(|&hex| editor.map().contains(hex));
        let dot = anchor.map(|hex| Mark::Dot(editor.map().grid().centre(hex), Mark::CURSOR));
        [Mark::area(on_map, Mark::CURSOR)]
            .into_iter()
            .chain(dot)
            .collect()
    }
}
