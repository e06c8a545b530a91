//! What the terrains of one hex mean for those who move and look through it.

use super::Deck;
use crate::compose::Map;
use crate::hex::{Dir, DirSet, Hex, Storey};
use crate::model::{Building, BuildingKind, Cell, Feature, Level};
use crate::rules::{Cost, Cover, Layer, Rating, TerrainClass, Trait};

/// The facts of a hex depend on no hex further off than this, except those of its own building.
pub const DEPENDS_WITHIN: u32 = 4;

/// Heights are counted in half levels, so that a man's eyes and a flight of stairs have one.
pub const STOREY: i16 = 2;

#[derive(Clone, Copy, Debug)]
pub struct HexFacts {
    pub ground: Footing,
    pub walk: Option<Footing>,
    /// The hexsides along which a building's wall runs.
    pub walls: DirSet,
    pub opening: Option<Opening>,
    /// The height of the eyes of a man on its highest deck.
    pub eyes: i16,
    /// The height of its ground or its wall walk, without what stands on it.
    pub floor: i16,
    /// The height up to which it blocks sight.
    pub top: i16,
    /// The height of the roof over it. There is none out of doors, nor on a fighting roof.
    pub roof: Option<i16>,
    /// It is one of several hexes that lie one above the other.
    pub stacked: bool,
    /// It is such a hex or lies beside one, so a step from it may lead to another storey.
    pub by_storeys: bool,
}

/// What it takes to stand on one deck of a hex.
#[derive(Clone, Copy, Debug)]
pub struct Footing {
    pub level: Level,
    pub foot: Cost,
    pub mounted: Cost,
    /// A unit that enters goes no further this turn.
    pub stops: bool,
    pub climbs: bool,
    pub stairs: bool,
    pub road: bool,
    pub spans: bool,
    pub jumpable: bool,
    pub excavation: Option<Excavation>,
    /// The hexsides by which it cannot be entered or left.
    pub closed: DirSet,
}

/// A dry ditch or a trench.
#[derive(Clone, Copy, Debug)]
pub struct Excavation {
    pub layer: Layer,
    pub climb: u8,
    pub along: u8,
}

#[derive(Clone, Copy, Debug)]
pub struct Opening {
    pub kind: OpeningKind,
    /// The hexsides of a building's wall that it opens. None in a wall that fills its hex.
    pub sides: DirSet,
    /// Its building has stairs, so it may stand for one on an upper floor that is not drawn.
    pub upstairs: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OpeningKind {
    Door,
    Window,
    Slit,
}

/// Whether a bridge over this hex would have something to cross.
pub fn is_obstacle(cell: &Cell) -> bool {
    let dug = cell.terrains().any(|terrain| terrain.along.is_some());
    let bog_or_void = cell.ground.mounted == Cost::Impassable && !cell.has(Trait::BlocksSight);
    cell.has(Trait::Water) || dug || bog_or_void
}

/// Masonry or rock from side to side, with a gate in it or not.
fn is_solid(cell: &Cell) -> bool {
    cell.terrains().any(|terrain| terrain.cover == Cover::Total)
}

impl HexFacts {
    /// `has_stairs` is asked of an index into the map's buildings.
    pub fn read(map: &Map, hex: Hex, has_stairs: impl FnOnce(usize) -> bool) -> Option<HexFacts> {
        let cell = map.cell(hex)?;
        let opening = (cell.feature(Layer::Opening))
            .map(|opening| read_opening(map, hex, opening, has_stairs));
        let walk_level = walk_level(cell);
        let without = |layers: &[Layer]| {
            let mut cell = cell.clone();
            layers.iter().for_each(|&layer| cell.take(layer));
            Footing::read(map, hex, &cell)
        };
        let ground = match walk_level {
            Some(_) => without(&[Layer::Walk, Layer::Object, Layer::Piece]),
            None => Footing::read(map, hex, cell),
        };
        let walk = walk_level.map(|level| Footing {
            level,
            ..without(&[Layer::Relief, Layer::Opening])
        });
        let upper = walk.unwrap_or(ground);
        let level = match cell.has(Trait::HighGround) {
            true => upper.level.get().max(1),
            false => upper.level.get(),
        };
        let floor = STOREY * level as i16;
        let sloping = walk.is_none() && cell.feature(Layer::Relief).is_some() && upper.climbs;
        let halfway_up = (upper.stairs && hex.is_on_ground()) || (sloping && !is_obstacle(cell));
        let building = map.building_at(hex).map(|(_, building)| building);
        let walls = DirSet::such_that(|dir| map.is_walled(hex, dir));
        let stacked = building.is_some() && is_stacked(map, hex);
        Some(HexFacts {
            ground,
            walk,
            walls,
            opening,
            eyes: floor + 1 + i16::from(halfway_up),
            floor,
            top: top(cell, floor, walk.is_some()),
            roof: building
                .filter(|building| !building.is_roof(hex.storey))
                .map(|building| floor + STOREY * storeys_to_roof(building, hex)),
            stacked,
            by_storeys: stacked || walls.iter().any(|dir| is_stacked(map, hex.step(dir))),
        })
    }

    pub fn footing(&self, deck: Deck) -> Option<&Footing> {
        match deck {
            Deck::Ground => Some(&self.ground),
            Deck::Walk => self.walk.as_ref(),
        }
    }

    /// Whether a wall of its own room runs along a hexside. Battlements are no such wall.
    pub fn is_walled_in(&self, side: Dir) -> bool {
        self.roof.is_some() && self.walls.contains(side)
    }

    /// What there is in the wall along one of its hexsides, from this side.
    pub fn opening_at(&self, side: Dir) -> Option<Opening> {
        self.opening.filter(|opening| opening.sides.contains(side))
    }
}

fn is_stacked(map: &Map, hex: Hex) -> bool {
    let next = [Storey::GROUND.above(), Storey::GROUND.below()];
    next.iter().any(|&at| map.room(hex.on(at)).is_some())
}

/// Its own, and those over it. A tower that has been given none counts for two.
fn storeys_to_roof(building: &Building, hex: Hex) -> i16 {
    let has_upstairs = building.storeys.contains_key(&Storey::GROUND.above());
    let unseen = building.kind == BuildingKind::Tower && !has_upstairs;
    let over = Storey::all().filter(|&at| at >= hex.storey && !building.is_roof(at));
    over.filter(|&at| building.contains(hex.on(at))).count() as i16 + i16::from(unseen)
}

fn top(cell: &Cell, floor: i16, has_walk: bool) -> i16 {
    // The rock of a cave goes up to its roof.
    if cell.ground.cover == Cover::Total {
        return i16::from(i8::MAX);
    }
    let mut standing = cell
        .terrains()
        .filter(|t| !has_walk || t.layer > Layer::Walk);
    let blocks = standing.any(|t| t.has(Trait::BlocksSight) && !t.has(Trait::HighGround));
    floor + STOREY * i16::from(blocks)
}

/// A wall walk is one level above the wall that it crowns, unless it has a level of its own.
fn walk_level(cell: &Cell) -> Option<Level> {
    let walk = cell.feature(Layer::Walk)?;
    let carried = cell.feature(Layer::Wall).or(cell.feature(Layer::Relief));
    walk.level.or(carried.map(|_| cell.level.raised(1)))
}

fn read_opening(
    map: &Map,
    hex: Hex,
    opening: &Feature,
    has_stairs: impl FnOnce(usize) -> bool,
) -> Opening {
    let kind = if opening.terrain.has(Trait::Doorway) {
        OpeningKind::Door
    } else if opening.terrain.has(Trait::Sealed) {
        OpeningKind::Slit
    } else {
        OpeningKind::Window
    };
    let facing = map.facing(hex, opening);
    let ahead = hex.step(facing);
    let solid = |hex: Hex| map.cell(hex).is_some_and(is_solid);
    // A straight wall zigzags over the hexsides, so an opening serves those next to its facing
    // too; but a tower's door on a wall walk must not open on the ground at the foot of the wall.
    let flanks = |dir: Dir| {
        let beside = hex.step(dir);
        [facing.turned(1), facing.turned(-1)].contains(&dir)
            && map.room(beside) == map.room(ahead)
            && !solid(ahead)
            && !solid(beside)
    };
    let building = map.room(hex).map(|room| room.building);
    Opening {
        kind,
        sides: DirSet::such_that(|dir| {
            building.is_some() && map.is_walled(hex, dir) && (dir == facing || flanks(dir))
        }),
        upstairs: solid(ahead) && building.is_some_and(has_stairs),
    }
}

impl Footing {
    fn read(map: &Map, hex: Hex, cell: &Cell) -> Footing {
        let values = cell.values();
        // Terrain rated by class is counted in hexes. A game of points may have borrowed some.
        let by_class = map.rules().game.rating == Rating::Class || values.class.is_some();
        let cost = |cost| match cost {
            Cost::NotApplicable if by_class => Cost::Points(1),
            _ => cost,
        };
        let span = cell.feature(Layer::Span);
        let bridge = span.filter(|span| span.terrain.has(Trait::ByItsEnds));
        let mut footing = Footing {
            level: cell.level,
            foot: cost(values.foot),
            mounted: cost(values.mounted),
            stops: values.class >= Some(TerrainClass::Difficult),
            climbs: bridge.is_none() && cell.has(Trait::Climbs),
            stairs: cell.has(Trait::Stairs),
            road: cell.feature(Layer::Road).is_some(),
            spans: bridge.is_some(),
            jumpable: cell.top().has(Trait::Jumpable),
            excavation: span
                .is_none()
                .then(|| excavation(cell, values.foot))
                .flatten(),
            closed: DirSet::default(),
        };
        if let Some(bridge) = bridge {
            let axis = map.facing(hex, bridge);
            footing.level = (bridge.level).unwrap_or_else(|| deck_level(map, hex, cell, axis));
            if bridge.facing.is_some() || is_obstacle(cell) {
                footing.closed = DirSet::such_that(|dir| {
                    dir != axis && dir != axis.opposite() && !road_arrives(map, hex, dir)
                });
            }
        }
        let slit = (cell.feature(Layer::Opening)).filter(|f| f.terrain.has(Trait::Sealed));
        if let Some(slit) = slit.filter(|_| is_solid(cell) || cell.feature(Layer::Wall).is_some()) {
            let behind = map.facing(hex, slit).opposite();
            footing.closed = DirSet::such_that(|dir| dir != behind);
        }
        footing
    }
}

fn excavation(cell: &Cell, cost: Cost) -> Option<Excavation> {
    let flooded = cell.ground.has(Trait::Water);
    let mut terrains = cell.terrains().rev();
    let dug = terrains.find(|t| t.along.is_some() && !(flooded && t.has(Trait::Floods)))?;
    let (Cost::Points(climb), Cost::Points(cost)) = (dug.foot, cost) else {
        return None;
    };
    let bare = cell.top() == dug;
    Some(Excavation {
        layer: dug.layer,
        climb: if bare { cost } else { climb },
        along: dug.along.filter(|_| bare).unwrap_or(cost),
    })
}

fn road_arrives(map: &Map, hex: Hex, dir: Dir) -> bool {
    let from = hex.step(dir);
    let road = map.feature(from, Layer::Road);
    road.is_some_and(|road| map.links(from, road).contains(dir.opposite()))
}

/// A bridge with no level of its own lies on the lower of its banks, however deep the gorge.
fn deck_level(map: &Map, hex: Hex, cell: &Cell, axis: Dir) -> Level {
    let bank = |dir: Dir| {
        let ahead = std::iter::successors(Some(hex.step(dir)), |hex| Some(hex.step(dir)));
        let mut cells = ahead.take(3).map_while(|hex| map.cell(hex));
        let end = cells.find(|cell| cell.feature(Layer::Span).is_none())?;
        (!is_obstacle(end)).then_some(end.level)
    };
    let banks = [axis, axis.opposite()].into_iter().filter_map(bank);
    banks.min().map_or(cell.level, |bank| bank.max(cell.level))
}
