//! The tools that lay pieces: units and hidden markers.

use super::side_in_focus;
use crate::edit::scenario::{change, markers, roster};
use crate::editor::{Command, Editor, Mark, Pointer, Shortcut, Tool, Workspace};
use crate::hex::{Dir, Hex};
use crate::lang::{Message, Result, msg};
use crate::model::Document;
use crate::model::Seed;
use crate::model::scenario::{Deal, MarkerSet, Unit, UnitId};
use crate::rules::Cost;

/// In hexes: next to a person's chit, and as far as a gun carries for units.
const REVEAL_PEOPLE: u8 = 1;
const REVEAL_UNITS: u8 = 4;

pub static DEPLOY: Command =
    Command::tool(|| msg!("tool-deploy"), "move", || Box::<Deploy>::default())
        .within(Workspace::Scenario)
        .keys(&[Shortcut::letter('U')]);

pub static MARKER: Command = Command::tool(
    || msg!("tool-marker"),
    "marker",
    || Box::<LayMarker>::default(),
)
.within(Workspace::Scenario)
.keys(&[Shortcut::letter('M')]);

/// Returns its index.
pub fn add_marker_set(document: &mut Document, side: usize, seed: Seed) -> Result<usize> {
    let side = side_in_focus(document, side)?;
    let reveal = match document.rules.game.has_units() {
        true => REVEAL_UNITS,
        false => REVEAL_PEOPLE,
    };
    let mut set = MarkerSet::new(side, reveal);
    set.deal = Deal::Seeded(seed);
    change(document, |scenario| {
        scenario.markers.push(set);
        scenario.markers.len() - 1
    })
}

/// As one step, for a unit dropped on the map from a list.
pub fn lay_unit(editor: &mut Editor, id: UnitId, hex: Hex) {
    let rear = free_rear(editor, id, hex);
    editor.edit(msg!("undo-deploy"), |d| roster::lay(d, id, hex, rear));
    editor.focus.unit = Some(id);
}

/// The way that was last chosen, or for a rider the next one round where his horse can stand.
fn free_rear(editor: &Editor, id: UnitId, head: Hex) -> Dir {
    let (map, chosen) = (editor.map(), editor.focus.facing.opposite());
    let unit = map.document().scenario.unit(id);
    let is_free = |dir: &Dir| {
        let rear = head.step(*dir);
        let values = map.cell(rear).map(|cell| cell.values());
        values.is_some_and(|values| matches!(values.mounted, Cost::Points(_)))
            && !map.is_walled(head, *dir)
            && unit_at(map.document(), rear).is_none_or(|other| other.id == id)
    };
    let mut ways = (0..6).map(|sixths| chosen.turned(sixths));
    let rider = unit.filter(|(_, unit)| unit.is_rider());
    rider.and_then(|_| ways.find(is_free)).unwrap_or(chosen)
}

fn unit_at(document: &Document, hex: Hex) -> Option<&Unit> {
    let units = document.scenario.units().map(|(_, unit)| unit);
    // A man stands on his boat, and so is the one that is picked up.
    (units.filter(|unit| document.unit_hexes(unit).contains(&hex)))
        .max_by_key(|unit| !unit.is_equipment())
}

/// The one that the panel shows as chosen: a choice made in another side's list does not count.
fn unit_in_focus(editor: &Editor) -> Option<&Unit> {
    let side = editor
        .map()
        .document()
        .scenario
        .sides
        .get(editor.focus.side)?;
    let mut units = side.units.iter().map(|unit| &**unit);
    units.find(|unit| Some(unit.id) == editor.focus.unit)
}

#[derive(Default)]
struct Deploy {
    held: Option<UnitId>,
    /// From the hex under the pointer to the held unit's own.
    grip: Hex,
    /// The last one that a click took from the reserve.
    laid: Option<UnitId>,
}

impl Deploy {
    /// The unit that a click lays: the chosen one; or, while the one just laid is still chosen, the
    /// next of the reserve, so that a force is laid one click a unit.
    fn waiting<'a>(&self, editor: &'a Editor) -> Option<&'a Unit> {
        let chosen = unit_in_focus(editor)?;
        if chosen.at.is_none() {
            return Some(chosen);
        }
        let scenario = &editor.map().document().scenario;
        let (side, _) = scenario.unit(self.laid.filter(|&laid| laid == chosen.id)?)?;
        let units = side.units.iter().map(|unit| &**unit);
        let mut later = units.skip_while(|unit| unit.id != chosen.id);
        later.find(|unit| scenario.is_in_reserve(unit))
    }

    fn carry(&self, editor: &mut Editor, to: Hex) -> Result<()> {
        let Some(id) = self.held else {
            return Ok(());
        };
        let hex = to + self.grip;
        let rear = free_rear(editor, id, hex);
        editor.preview(msg!("undo-deploy"), |d| roster::lay(d, id, hex, rear))
    }
}

impl Tool for Deploy {
    fn hint(&self, editor: &Editor) -> Message {
        let counter = editor.rules().game.counter_word();
        match self.waiting(editor) {
            Some(unit) => msg!("hint-deploy-lay", name = &unit.name, counter),
            None => msg!("hint-deploy", counter),
        }
    }

    fn press(&mut self, editor: &mut Editor, at: Pointer) -> Result<()> {
        (self.held, self.grip) = (None, Hex::default());
        let document = editor.document();
        // With Ctrl the waiting unit joins the one that is there, as two sleepers share a tent.
        let Some(unit) = unit_at(document, at.hex).filter(|_| !at.ctrl) else {
            let waiting = self
                .waiting(editor)
                .filter(|_| !at.shift && editor.map().contains(at.hex));
            if let Some(id) = waiting.map(|unit| unit.id) {
                (self.held, self.laid, editor.focus.unit) = (Some(id), Some(id), Some(id));
            }
            return self.carry(editor, at.hex);
        };
        let (id, hexes) = (unit.id, document.head_and_rear(unit));
        let owns = |side: &crate::model::scenario::Side| side.units.iter().any(|u| u.id == id);
        editor.focus.side = document.scenario.sides.iter().position(owns).unwrap_or(0);
        editor.focus.unit = Some(id);
        if at.shift {
            return editor.extend(msg!("undo-reserve"), |document| {
                change(document, |s| s.unit_mut(id).map(|unit| unit.at = None)).map(drop)
            });
        }
        let facing = hexes.get(1).and_then(|rear| rear.dir_to(hexes[0]));
        editor.focus.facing = facing.unwrap_or(editor.focus.facing);
        (self.held, self.grip) = (Some(id), hexes[0] - at.hex);
        Ok(())
    }

    fn enter(&mut self, editor: &mut Editor, to: Pointer) -> Result<()> {
        self.carry(editor, to.hex)
    }

    fn release(&mut self, _: &mut Editor, _: Pointer) -> Result<()> {
        self.held = None;
        Ok(())
    }

    fn marks(&self, editor: &Editor, at: Option<Pointer>) -> Vec<Mark> {
        let (unit, document) = (unit_in_focus(editor), editor.map().document());
        let chosen = unit.map(|unit| document.unit_hexes(unit));
        let under = editor.hex_under(at);
        let (waiting, facing) = (self.waiting(editor), editor.focus.facing);
        let covered = |hex: Hex| match waiting.and_then(|unit| unit.equipment(&document.rules)) {
            Some(kind) => kind.footprint(hex, facing),
            None => match waiting.filter(|unit| unit.is_rider()) {
                Some(rider) => vec![hex, hex.step(free_rear(editor, rider.id, hex))],
                None => vec![hex],
            },
        };
        vec![
            Mark::area(chosen.unwrap_or_default(), Mark::SELECTED.alpha(0.0)),
            Mark::area(under.into_iter().flat_map(covered), Mark::CURSOR),
        ]
    }

    fn turn(&mut self, editor: &mut Editor, sixths: i32) -> Result<bool> {
        let units = [unit_in_focus(editor), self.waiting(editor)];
        let Some(rider) = units.into_iter().flatten().find(|unit| unit.turns()) else {
            return Ok(true);
        };
        let (id, hexes) = (rider.id, editor.document().head_and_rear(rider));
        let facing = hexes.get(1).and_then(|rear| rear.dir_to(hexes[0]));
        editor.focus.facing = facing.unwrap_or(editor.focus.facing).turned(sixths);
        let rear = editor.focus.facing.opposite();
        if let Some(&hex) = hexes.first() {
            editor.extend(msg!("undo-deploy"), |d| roster::lay(d, id, hex, rear))?;
            editor.settle();
        }
        Ok(true)
    }
}

#[derive(Default)]
struct LayMarker {
    /// Where the marker that is being dragged lies now.
    held: Option<Hex>,
}

impl Tool for LayMarker {
    fn hint(&self, _: &Editor) -> Message {
        msg!("hint-marker")
    }

    fn press(&mut self, editor: &mut Editor, at: Pointer) -> Result<()> {
        self.held = Some(at.hex).filter(|&hex| !at.shift && editor.map().contains(hex));
        if at.shift {
            return editor.extend(msg!("undo-marker"), |d| markers::shift(d, at.hex, None));
        }
        if let Some(marker) = markers::at(editor.document(), at.hex) {
            editor.focus.marker_set = marker.set;
        } else if self.held.is_some() {
            let (side, mut set) = (editor.focus.side, editor.focus.marker_set);
            let seed = editor.host.fresh_seed();
            editor.extend(msg!("undo-marker"), |document| {
                if set >= document.scenario.markers.len() {
                    set = add_marker_set(document, side, seed)?;
                }
                markers::lay(document, set, at.hex)
            })?;
            editor.focus.marker_set = set;
        }
        Ok(())
    }

    fn drag(&mut self, editor: &mut Editor, _: Pointer, to: Pointer) -> Result<()> {
        let document = editor.document();
        let is_free = document.contains(to.hex) && markers::at(document, to.hex).is_none();
        let Some(from) = self.held.filter(|_| is_free) else {
            return Ok(());
        };
        self.held = Some(to.hex);
        editor.extend(msg!("undo-marker"), |d| {
            markers::shift(d, from, Some(to.hex))
        })
    }

    fn release(&mut self, editor: &mut Editor, at: Pointer) -> Result<()> {
        match self.held.take().filter(|_| !editor.map().contains(at.hex)) {
            Some(hex) => editor.extend(msg!("undo-marker"), |d| markers::shift(d, hex, None)),
            None => Ok(()),
        }
    }
}
