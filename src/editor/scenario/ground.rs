//! The tools that mark the ground: zones, patrol paths and concealed terrain.

use std::collections::BTreeSet;

use super::side_in_focus;
use crate::analysis::Battlefield;
use crate::edit::scenario::{change, ground};
use crate::editor::{Command, Editor, Mark, Pointer, Shortcut, Tool, Workspace};
use crate::hex::Hex;
use crate::lang::{Message, Result, msg};
use crate::model::Document;
use crate::model::scenario::{Patrol, Role, Zone};
use crate::scene::Colour;

/// How far a new sentry sees, in hexes.
const USUAL_SIGHT: u8 = 10;

pub static ZONE: Command = Command::tool(|| msg!("tool-zone"), "zone", || Box::new(PaintZone))
    .within(Workspace::Scenario)
    .keys(&[Shortcut::letter('Z')]);

pub static PATROL: Command = Command::tool(|| msg!("tool-patrol"), "patrol", || Box::new(Lead))
    .within(Workspace::Scenario)
    .keys(&[Shortcut::letter('P')]);

pub static CONCEAL: Command =
    Command::tool(|| msg!("tool-conceal"), "eye-off", || Box::new(Conceal))
        .within(Workspace::Scenario)
        .keys(&[Shortcut::letter('C')]);

/// Returns its index. If `side` has nobody left to place, it goes to a side that has.
pub fn add_zone(document: &mut Document, side: usize, role: Role) -> Result<usize> {
    let (scenario, sides) = (&document.scenario, &document.scenario.sides);
    let needs_one = |&index: &usize| {
        let units = sides.get(index).map_or(&[][..], |side| &side.units);
        units.iter().any(|unit| scenario.is_in_reserve(unit))
    };
    let is_placed = sides.get(side).is_some_and(|it| !it.units.is_empty()) && !needs_one(&side);
    let other = (0..sides.len()).find(needs_one);
    let side = other.filter(|_| is_placed).unwrap_or(side);
    let is_shared = matches!(role, Role::Objective | Role::Sector);
    let side = Some(side_in_focus(document, side)?).filter(|_| !is_shared);
    change(document, |scenario| {
        let alike = scenario.zones.iter();
        let name = match alike
            .filter(|zone| zone.role == role && zone.side == side)
            .count()
        {
            0 if role != Role::Sector => role.words(),
            count => msg!("zone-numbered", role = role.words(), number = count + 1),
        };
        scenario.zones.push(Zone::new(name.to_text(), side, role));
        scenario.zones.len() - 1
    })
}

/// Returns its index.
pub fn add_patrol(document: &mut Document, side: usize) -> Result<usize> {
    let side = side_in_focus(document, side)?;
    change(document, |scenario| {
        let index = scenario.patrols.len();
        scenario.patrols.push(Patrol {
            name: msg!("patrol-numbered", number = index + 1).to_text(),
            side,
            sentry: None,
            path: Vec::new(),
            closed: false,
            sight: USUAL_SIGHT,
            secret: false,
        });
        index
    })
}

fn stroke(editor: &Editor, from: Pointer, to: Pointer) -> Vec<Hex> {
    let radius = editor.choices.radius;
    let hexes = from.hex.line_to(to.hex).flat_map(|hex| hex.within(radius));
    Vec::from_iter(hexes.collect::<BTreeSet<_>>())
}

fn brush_mark(editor: &Editor, at: Option<Pointer>) -> Mark {
    let under = at.into_iter().flat_map(|at| stroke(editor, at, at));
    let erases = at.is_some_and(|at| at.shift);
    let colour = if erases { Mark::DOOMED } else { Mark::CURSOR };
    Mark::area(under.filter(|&hex| editor.map().contains(hex)), colour)
}

struct PaintZone;

impl Tool for PaintZone {
    fn hint(&self, _: &Editor) -> Message {
        msg!("hint-zone")
    }

    fn press(&mut self, editor: &mut Editor, at: Pointer) -> Result<()> {
        if editor.focus.zone >= editor.document().scenario.zones.len() {
            let side = editor.focus.side;
            let add = |document: &mut Document| add_zone(document, side, Role::Deployment);
            editor.focus.zone = editor.extend(msg!("undo-zone"), add)?;
        }
        self.drag(editor, at, at)
    }

    fn drag(&mut self, editor: &mut Editor, from: Pointer, to: Pointer) -> Result<()> {
        let (zone, hexes) = (editor.focus.zone, stroke(editor, from, to));
        editor.extend(msg!("undo-zone"), |document| {
            ground::paint_zone(document, zone, &hexes, !to.shift)
        })
    }

    fn marks(&self, editor: &Editor, at: Option<Pointer>) -> Vec<Mark> {
        let document = editor.map().document();
        let zone = document.scenario.zones.get(editor.focus.zone);
        let hexes = zone.map(|zone| document.hexes_of(&*zone.places));
        let side = zone.and_then(|zone| document.scenario.side_of(zone));
        let colour = side.map_or(Mark::SELECTED, |side| side.colour);
        let chosen = Mark::area(hexes.unwrap_or_default(), colour.alpha(0.15));
        vec![chosen, brush_mark(editor, at)]
    }
}

struct Lead;

impl Tool for Lead {
    fn hint(&self, _: &Editor) -> Message {
        msg!("hint-patrol")
    }

    fn press(&mut self, editor: &mut Editor, at: Pointer) -> Result<()> {
        if editor.focus.patrol >= editor.document().scenario.patrols.len() {
            let side = editor.focus.side;
            editor.focus.patrol = editor.extend(msg!("undo-patrol"), |d| add_patrol(d, side))?;
        }
        step(editor, at)
    }

    fn enter(&mut self, editor: &mut Editor, to: Pointer) -> Result<()> {
        step(editor, to)
    }

    fn marks(&self, editor: &Editor, at: Option<Pointer>) -> Vec<Mark> {
        let (map, document) = (editor.map(), editor.map().document());
        let Some(at) = at.filter(|at| map.contains(at.hex)) else {
            return Vec::new();
        };
        if at.shift {
            return vec![Mark::area([at.hex], Mark::DOOMED)];
        }
        let patrol = document.scenario.patrols.get(editor.focus.patrol);
        let open = patrol.filter(|patrol| !patrol.closed);
        let last = open.and_then(|patrol| document.hex_of(*patrol.path.last()?));
        let way = way(editor, last, at.hex).into_iter();
        let way = Mark::Line(way.map(|h| map.grid().centre(h)).collect(), Colour::WHITE);
        vec![way, Mark::area([at.hex], Mark::CURSOR)]
    }
}

/// As a sentry would walk it; straight, if he cannot.
fn way(editor: &Editor, from: Option<Hex>, to: Hex) -> Vec<Hex> {
    let from = from.unwrap_or(to);
    let walked = match editor.study.field() {
        Some(field) => field.way(from, to),
        None => Battlefield::new(editor.map()).way(from, to),
    };
    walked.unwrap_or_else(|| from.line_to(to).collect())
}

fn step(editor: &mut Editor, to: Pointer) -> Result<()> {
    let patrol = editor.focus.patrol;
    let document = editor.document();
    let path = document.scenario.patrols.get(patrol).map(|it| &it.path);
    let last = path.and_then(|path| document.hex_of(*path.last()?));
    let way = way(editor, last, to.hex);
    editor.extend(msg!("undo-patrol"), |document| match to.shift {
        true => ground::cut_patrol(document, patrol, to.hex),
        false => ground::lead_patrol(document, patrol, &way),
    })
}

struct Conceal;

impl Tool for Conceal {
    fn hint(&self, _: &Editor) -> Message {
        msg!("hint-conceal")
    }

    fn press(&mut self, editor: &mut Editor, at: Pointer) -> Result<()> {
        if editor.focus.concealed.is_none() && !at.shift {
            return Err(msg!("conceal-what").into());
        }
        self.drag(editor, at, at)
    }

    fn drag(&mut self, editor: &mut Editor, from: Pointer, to: Pointer) -> Result<()> {
        let (hexes, focus) = (
            Vec::from_iter(from.hex.line_to(to.hex)),
            editor.focus.clone(),
        );
        editor.extend(msg!("undo-conceal"), |document| {
            // The rules may have been edited since it was chosen.
            let chosen = focus.concealed.filter(|_| !to.shift);
            let terrain = chosen.map(|terrain| document.rules.terrain(&terrain.spelling()));
            let terrain = terrain.transpose()?;
            ground::conceal(document, &hexes, terrain.as_ref(), focus.known_to.as_ref())
        })
    }

    fn marks(&self, editor: &Editor, at: Option<Pointer>) -> Vec<Mark> {
        let erases = at.is_some_and(|at| at.shift);
        let on_map = editor.hex_under(at);
        let terrain = editor.focus.concealed.clone().filter(|_| !erases);
        let ghost = on_map.zip(terrain).map(|(hex, t)| Mark::Ghost(hex, t));
        let cursor = Mark::area(on_map, if erases { Mark::DOOMED } else { Mark::CURSOR });
        ghost.into_iter().chain([cursor]).collect()
    }
}
