//! The tools that are swept over the map: brush, scatter, eraser, raise and lower.

use std::collections::BTreeSet;

use crate::edit::clip::has_facing;
use crate::edit::{Brush, captions, landscape, paint, props, storeys};
use crate::editor::{Command, Editor, LayerGroup, Mark, Pointer, Shortcut, Tool, Workspace};
use crate::hex::Hex;
use crate::lang::{Message, Result, msg};
use crate::model::{Feature, Level};

pub static BRUSH: Command = Command::tool(
    || msg!("tool-brush"),
    "brush",
    || Stroke::of(BrushMode::Paint),
)
.within(Workspace::Map)
.keys(&[Shortcut::letter('B')]);

pub static SCATTER: Command = Command::tool(
    || msg!("tool-scatter"),
    "scatter",
    || Stroke::of(BrushMode::Scatter),
)
.within(Workspace::Map)
.keys(&[Shortcut::letter('S')]);

pub static ERASER: Command = Command::tool(
    || msg!("tool-eraser"),
    "eraser",
    || Stroke::of(BrushMode::Erase),
)
.within(Workspace::Map)
.keys(&[Shortcut::letter('E')]);

pub static RAISE: Command = Command::tool(
    || msg!("tool-raise"),
    "raise",
    || Stroke::of(BrushMode::Level(1)),
)
.within(Workspace::Map)
.keys(&[Shortcut::letter('U')]);

pub static LOWER: Command = Command::tool(
    || msg!("tool-lower"),
    "lower",
    || Stroke::of(BrushMode::Level(-1)),
)
.within(Workspace::Map)
.keys(&[Shortcut::letter('J')]);

#[derive(Clone, Copy, PartialEq)]
enum BrushMode {
    Paint,
    Scatter,
    Erase,
    Level(i32),
}

struct Stroke {
    mode: BrushMode,
    /// A stroke acts on each hex once, however often it passes.
    swept: BTreeSet<Hex>,
    /// That of the first hex, so that one stroke makes one terrace.
    start_level: Option<Level>,
}

impl Stroke {
    fn of(mode: BrushMode) -> Box<dyn Tool> {
        Box::new(Stroke {
            mode,
            swept: BTreeSet::new(),
            start_level: None,
        })
    }

    fn under(&self, editor: &Editor, hex: Hex) -> impl Iterator<Item = Hex> {
        let radius = match self.mode {
            BrushMode::Scatter => editor.choices.scatter_radius,
            _ => editor.choices.radius,
        };
        // A floor may be painted back where a storey has none.
        (hex.within(radius)).filter(|&hex| editor.map().contains(hex.ground()))
    }

    fn sweep(&mut self, editor: &mut Editor, hexes: &BTreeSet<Hex>) -> Result<()> {
        let (map, choices, layers) = (
            editor.map().clone(),
            editor.choices.clone(),
            editor.layers.clone(),
        );
        let terrain = choices.terrain.name();
        let brush = Brush {
            facing: choices.facing,
            ..Brush::new(choices.terrain.clone())
        };
        match self.mode {
            BrushMode::Paint => editor.draw(msg!("undo-paint", terrain), |document| {
                paint(document, &brush, hexes.iter().copied());
            }),
            BrushMode::Scatter => {
                let mut dice = editor.document().art_seed.dice(editor.revision());
                editor.draw(msg!("undo-scatter", terrain), |document| {
                    landscape::scatter(
                        document,
                        &map,
                        &brush,
                        hexes,
                        choices.scatter_percent,
                        &mut dice,
                    );
                })
            }
            BrushMode::Erase if choices.erase_all => editor.draw(msg!("undo-erase"), |document| {
                landscape::clear(document, hexes)
            }),
            BrushMode::Erase => editor.draw(msg!("undo-erase"), |document| {
                let captions = map.document().captions();
                let free =
                    captions.filter(|caption| layers.is_free(LayerGroup::of_caption(caption)));
                let written: Vec<_> = free
                    .filter(|caption| hexes.contains(&caption.hex))
                    .collect();
                captions::remove(document, |caption| written.contains(caption));
                let mut adorned = BTreeSet::from_iter(map.document().props().map(|it| it.hex));
                adorned.retain(|hex| hexes.contains(hex) && layers.is_free(LayerGroup::Objects));
                props::remove(document, |prop| adorned.contains(&prop.hex));
                for &hex in hexes
                    .difference(&adorned)
                    .filter(|&&hex| written.iter().all(|caption| caption.hex != hex))
                {
                    landscape::erase_top(document, &map, hex, |layer| {
                        layers.is_free(LayerGroup::of(layer))
                    });
                }
            }),
            BrushMode::Level(by) => {
                let first = || {
                    hexes
                        .first()
                        .and_then(|&hex| map.level(hex))
                        .unwrap_or_default()
                };
                let level = self.start_level.get_or_insert_with(first).raised(by);
                let slope = landscape::slope_of(map.rules()).filter(|_| choices.slopes);
                editor.draw(msg!("undo-level", level = level.get()), |document| {
                    landscape::level_to(document, hexes, level, by > 0);
                    if let Some(slope) = slope {
                        landscape::lay_slopes(document, &map, &slope, hexes);
                    }
                })
            }
        }
    }
}

impl Tool for Stroke {
    fn hint(&self, editor: &Editor) -> Message {
        let terrain = editor.choices.terrain.name();
        match self.mode {
            BrushMode::Paint if has_facing(&editor.choices.terrain) => {
                msg!("hint-brush-facing", terrain)
            }
            BrushMode::Paint => msg!("hint-brush", terrain),
            BrushMode::Scatter => msg!("hint-scatter", terrain),
            BrushMode::Erase => msg!("hint-eraser"),
            BrushMode::Level(1) => msg!("hint-raise"),
            BrushMode::Level(_) => msg!("hint-lower"),
        }
    }

    fn press(&mut self, editor: &mut Editor, at: Pointer) -> Result<()> {
        if self.mode == BrushMode::Paint {
            storeys::check_brush(&editor.choices.terrain, at.hex)?;
        }
        self.swept.clear();
        self.start_level = editor.map().level(at.hex);
        self.drag(editor, at, at)
    }

    fn drag(&mut self, editor: &mut Editor, from: Pointer, to: Pointer) -> Result<()> {
        let passed = from
            .hex
            .line_to(to.hex)
            .flat_map(|hex| self.under(editor, hex));
        let fresh: BTreeSet<Hex> = passed.filter(|hex| !self.swept.contains(hex)).collect();
        if fresh.is_empty() {
            return Ok(());
        }
        self.swept.extend(&fresh);
        self.sweep(editor, &fresh)
    }

    fn marks(&self, editor: &Editor, at: Option<Pointer>) -> Vec<Mark> {
        let (map, terrain) = (editor.map(), &editor.choices.terrain);
        let Some(at) = at else {
            return Vec::new();
        };
        let under = || self.under(editor, at.hex);
        let mut marks = Vec::new();
        match self.mode {
            BrushMode::Paint => {
                let unpainted =
                    |hex: &Hex| map.cell(*hex).is_some_and(|cell| cell.top() != terrain);
                marks.extend(
                    under()
                        .filter(unpainted)
                        .map(|hex| Mark::Ghost(hex, terrain.clone())),
                );
                if has_facing(terrain) && map.contains(at.hex) {
                    marks.push(Mark::Arrow(at.hex, facing_at(editor, at.hex)));
                }
            }
            BrushMode::Level(_) => {
                let level = map
                    .level(at.hex)
                    .map(|level| msg!("mark-level", level = level.get()));
                marks
                    .extend(level.map(|level| {
                        Mark::Tag(map.grid().centre(at.hex), level.text(editor.lang))
                    }));
            }
            BrushMode::Scatter | BrushMode::Erase => {}
        }
        let colour = if self.mode == BrushMode::Erase {
            Mark::DOOMED
        } else {
            Mark::CURSOR
        };
        marks.push(Mark::area(under(), colour));
        marks
    }

    /// Over a feature that it has just painted, it leaves that one to be turned.
    fn turn(&mut self, editor: &mut Editor, sixths: i32) -> Result<bool> {
        let (terrain, hex) = (&editor.choices.terrain, editor.pointer().map(|at| at.hex));
        let is_there = |hex| {
            editor
                .map()
                .cell(hex)
                .is_some_and(|cell| cell.terrains().any(|t| t == terrain))
        };
        let just_painted = hex == editor.inspected && hex.is_some_and(is_there);
        if self.mode != BrushMode::Paint || !has_facing(terrain) || just_painted {
            return Ok(false);
        }
        editor.choices.facing = Some(facing_at(editor, hex.unwrap_or_default()).turned(sixths));
        Ok(true)
    }
}

fn facing_at(editor: &Editor, hex: Hex) -> crate::hex::Dir {
    let feature = Feature::facing(editor.choices.terrain.clone(), editor.choices.facing);
    editor.map().facing(hex, &feature)
}
