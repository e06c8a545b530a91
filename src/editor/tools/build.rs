//! Houses and towers, their rooms, and their doors, windows and slits.

use std::collections::BTreeSet;

use crate::compose::Map;
use crate::edit::{houses, shapes, storeys};
use crate::editor::{Command, Editor, Mark, Pointer, Shortcut, Tool, Workspace};
use crate::hex::{Dir, Doubled, Hex, Orientation};
use crate::lang::{Message, Result, msg};
use crate::model::{Building, BuildingKey, BuildingKind, Feature};
use crate::rules::{Layer, Ruleset};

pub static HOUSE: Command = Command::tool(
    || msg!("tool-house"),
    "house",
    || Build::of(BuildingKind::House),
)
.within(Workspace::Map)
.only_under(has_floors)
.keys(&[Shortcut::letter('H')]);

pub static TOWER: Command = Command::tool(
    || msg!("tool-tower"),
    "tower",
    || Build::of(BuildingKind::Tower),
)
.within(Workspace::Map)
.only_under(has_floors)
.keys(&[Shortcut::letter('T')]);

pub static ROOM: Command =
    Command::tool(|| msg!("tool-room"), "room", || Box::<Partition>::default())
        .within(Workspace::Map)
        .only_under(has_floors)
        .keys(&[Shortcut::letter('P')]);

pub static OPENING: Command =
    Command::tool(|| msg!("tool-opening"), "door", || Box::new(PlaceOpening))
        .within(Workspace::Map)
        .only_under(|rules| rules.first_of(Layer::Opening).is_some())
        .keys(&[Shortcut::letter('O')]);

/// From the first hex of a drag, in hexes.
const LARGEST_TOWER: u32 = 4;
const LONGEST_HOUSE: u32 = 40;

fn has_floors(rules: &Ruleset) -> bool {
    rules.first_of(Layer::Floor).is_some()
}

struct Build {
    kind: BuildingKind,
    start: Hex,
}

impl Build {
    fn of(kind: BuildingKind) -> Box<dyn Tool> {
        let start = Hex::default();
        Box::new(Build { kind, start })
    }

    /// A click without a drag gives a small building round the hex.
    fn site(&self, orientation: Orientation, start: Hex, end: Option<Hex>) -> BTreeSet<Hex> {
        match (self.kind, end) {
            (BuildingKind::Tower, _) => {
                let radius = end.map_or(1, |end| start.distance(end));
                start.within(radius.min(LARGEST_TOWER)).collect()
            }
            (_, Some(end)) => {
                let within_reach = start.line_to(end).take(LONGEST_HOUSE as usize).last();
                shapes::block(orientation, start, within_reach.unwrap_or(start))
            }
            (_, None) => {
                let Doubled { x, y } = orientation.doubled(start);
                let corner = |by| {
                    orientation
                        .hex(Doubled::new(x + by, y + by))
                        .unwrap_or(start)
                };
                shapes::block(orientation, corner(-1), corner(2))
            }
        }
    }

    fn raise(&self, editor: &mut Editor, end: Option<Hex>) -> Result<()> {
        editor.retract();
        let Some(floor) = editor.document().rules.first_of(Layer::Floor) else {
            return Ok(());
        };
        let site = self.site(editor.map().grid().orientation, self.start, end);
        let mut building = Building::new(floor, vec![site]);
        let (choices, level) = (
            &editor.choices,
            editor.map().level(self.start).unwrap_or_default(),
        );
        (building.kind, building.material) = (self.kind, choices.house_material);
        let mut name = msg!("undo-house");
        let (mut above, mut roof) = (choices.house_storeys, false);
        if self.kind == BuildingKind::Tower {
            (building.material, building.outline) = (choices.tower_material, choices.tower_outline);
            (above, roof) = (choices.tower_storeys, choices.tower_roof);
            name = msg!("undo-tower");
        }
        editor.draw(name, |document| {
            if let Some(key) = houses::build(document, building, level) {
                storeys::raise(document, key, above, roof);
            }
        })
    }
}

impl Tool for Build {
    fn hint(&self, _: &Editor) -> Message {
        match self.kind {
            BuildingKind::Tower => msg!("hint-tower"),
            _ => msg!("hint-house"),
        }
    }

    fn press(&mut self, editor: &mut Editor, at: Pointer) -> Result<()> {
        if editor.map().room(at.hex).is_some() {
            return Err(msg!("edit-already-built").into());
        }
        self.start = at.hex;
        self.raise(editor, None)
    }

    fn enter(&mut self, editor: &mut Editor, to: Pointer) -> Result<()> {
        self.raise(editor, Some(to.hex))
    }
}

#[derive(Default)]
struct Partition {
    /// The building, and the corner of the room being dragged out.
    start: Option<(BuildingKey, Hex)>,
    dragged: bool,
}

impl Tool for Partition {
    fn hint(&self, _: &Editor) -> Message {
        msg!("hint-room")
    }

    fn press(&mut self, editor: &mut Editor, at: Pointer) -> Result<()> {
        let inside = Some(at.hex).filter(|&hex| editor.map().room(hex).is_some());
        let hex = inside.or(nearest_wall(editor.map(), at).map(|(hex, _)| hex));
        let building = hex.and_then(|hex| Some((editor.map().building_at(hex)?.0, hex)));
        self.start = Some(building.ok_or(msg!("edit-not-in-building"))?);
        self.dragged = false;
        Ok(())
    }

    fn enter(&mut self, editor: &mut Editor, to: Pointer) -> Result<()> {
        let Some((key, start)) = self.start else {
            return Ok(());
        };
        self.dragged = true;
        let frame = shapes::block_frame(editor.map().grid().orientation, start, to.hex);
        let indoors = editor
            .map()
            .building_at(start)
            .into_iter()
            .flat_map(|(_, building)| building.all_hexes());
        let hexes = indoors
            .filter(|&hex| hex.storey == start.storey && frame.contains(hex))
            .collect();
        editor.redraw(msg!("undo-room"), |document| {
            houses::make_room(document, key, &hexes)
        })
    }

    /// A click takes down the partition beside it.
    fn release(&mut self, editor: &mut Editor, at: Pointer) -> Result<()> {
        let map = editor.map();
        let (Some((key, _)), false) = (self.start.take(), self.dragged) else {
            return Ok(());
        };
        let rooms =
            nearest_wall(map, at).and_then(|(hex, dir)| map.room(hex).zip(map.room(hex.step(dir))));
        let (near, far) = rooms
            .filter(|(near, far)| near.building == far.building)
            .ok_or(msg!("edit-drag-a-room"))?;
        let rooms = map.buildings()[near.building].1.rooms_on(near.storey);
        let both = &rooms[near.room] | &rooms[far.room];
        editor.draw(msg!("undo-join-rooms"), |document| {
            houses::make_room(document, key, &both)
        })
    }

    fn marks(&self, editor: &Editor, at: Option<Pointer>) -> Vec<Mark> {
        let map = editor.map();
        let hex = self.start.map(|(_, hex)| hex).or(at.map(|at| at.hex));
        let room = hex.and_then(|hex| map.room(hex));
        let room = room
            .map(|room| map.buildings()[room.building].1.rooms_on(room.storey)[room.room].clone());
        vec![Mark::area(room.unwrap_or_default(), Mark::CURSOR)]
    }
}

/// The walled hexside nearest the pointer, as a hex of a building and the way out of it.
fn nearest_wall(map: &Map, at: Pointer) -> Option<(Hex, Dir)> {
    let grid = map.grid();
    let indoors = at.hex.within(1).filter(|&hex| map.room(hex).is_some());
    let sides = indoors.flat_map(Hex::sides);
    // Measured a little inside, so that of a partition's two faces the nearer wins.
    let distance =
        |&(hex, dir): &(Hex, Dir)| (grid.centre(hex) + grid.toward(dir) * 0.45).distance(at.point);
    let walls = sides.filter(|&(hex, dir)| map.is_walled(hex, dir));
    walls
        .filter(|side| distance(side) < grid.across.0)
        .min_by(|a, b| distance(a).total_cmp(&distance(b)))
}

struct PlaceOpening;

impl PlaceOpening {
    /// In a palisade or a curtain wall, the opening finds its own facing.
    fn target(map: &Map, at: Pointer) -> Option<(Hex, Option<Dir>)> {
        let in_a_wall = map.feature(at.hex, Layer::Wall).is_some();
        match in_a_wall && map.room(at.hex).is_none() {
            true => Some((at.hex, None)),
            false => nearest_wall(map, at).map(|(hex, dir)| (hex, Some(dir))),
        }
    }
}

impl Tool for PlaceOpening {
    fn hint(&self, _: &Editor) -> Message {
        msg!("hint-opening")
    }

    /// A second click on the same one walls it up.
    fn press(&mut self, editor: &mut Editor, at: Pointer) -> Result<()> {
        let found = PlaceOpening::target(editor.map(), at).zip(editor.choices.opening.clone());
        let ((hex, facing), terrain) = found.ok_or(msg!("edit-no-wall"))?;
        editor.inspected = Some(hex);
        let name = msg!("undo-opening", terrain = terrain.name());
        let opening = Feature::facing(terrain, facing);
        editor.draw(name, |document| {
            document.change_cell(hex, |cell| {
                match cell.feature(Layer::Opening) == Some(&opening) {
                    true => cell.take(Layer::Opening),
                    false => cell.put(opening),
                }
            });
        })
    }

    fn marks(&self, editor: &Editor, at: Option<Pointer>) -> Vec<Mark> {
        let Some((hex, facing)) = at.and_then(|at| PlaceOpening::target(editor.map(), at)) else {
            return Vec::new();
        };
        let arrow = facing.map(|dir| Mark::Arrow(hex, dir));
        [Mark::area([hex], Mark::CURSOR)]
            .into_iter()
            .chain(arrow)
            .collect()
    }
}
