//! The whole map, as art and the rules read it.

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::unseen::{Unseen, unseen};
use crate::geom::Rect;
use crate::hex::{Dir, Frame, Grid, Hex, HexMap, Motion, Storey};
use crate::model::{Building, BuildingKey, Cell, Document, Feature, Level, Placement, View};
use crate::rules::{Layer, Palette, Ruleset, Trait};

/// Cheap to clone and to send to another thread. Everything in it is in the map's coordinates.
#[derive(Clone, Debug)]
pub struct Map {
    view: View,
    grid: Grid,
    frame: Frame,
    cells: HexMap<Cell>,
    /// What the view knows to lie unseen in a hex.
    concealed: HexMap<Unseen>,
    rooms: HexMap<RoomRef>,
    buildings: Arc<Vec<(BuildingKey, Building)>>,
    /// The storey that [`Map::lowered`] has laid on the ground.
    shown: Option<Storey>,
}

/// Indices into [`Map::buildings`] and into that building's rooms on one storey.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct RoomRef {
    pub building: usize,
    pub storey: Storey,
    pub room: usize,
}

/// The terrain that an update touched. Captions, props and the scenario are not counted.
#[derive(Clone, Debug, PartialEq)]
pub enum Changed {
    Hexes(BTreeSet<Hex>),
    Everything,
}

impl Map {
    pub fn new(view: View) -> Map {
        let document = view.document();
        let mut map = Map {
            grid: document.grid(),
            frame: document.frame(),
            cells: HexMap::default(),
            concealed: unseen(document),
            rooms: HexMap::default(),
            buildings: Arc::default(),
            shown: None,
            view,
        };
        map.raise_buildings();
        let mut boards = map.view.document().boards.iter().peekable();
        // A first board that lies in its own coordinates needs no copy of its cells.
        if let Some(unmoved) = boards.next_if(|board| board.motion() == Motion::default()) {
            map.cells = unmoved.board.layout.cells.clone();
        }
        // Only the hexes of a board's border can be shared with another.
        let mut borders = Vec::new();
        for board in boards {
            let frame = board.frame();
            (frame.hexes()).for_each(|hex| map.cells.set(hex, board.cell(hex)));
            borders.extend(frame.border());
        }
        let (rooms, concealed) = (map.rooms.clone(), map.concealed.clone());
        for hex in borders
            .into_iter()
            .chain(rooms.hexes())
            .chain(concealed.hexes())
        {
            map.compose(hex);
        }
        map
    }

    /// The map as the master sees it.
    pub fn master(document: &Document) -> Map {
        Map::new(View::master(document))
    }

    /// Follows the document to a later (or earlier) state, at a cost set by what changed.
    pub fn update(&mut self, view: View) -> Changed {
        if !same_table(self.document(), view.document()) {
            *self = Map::new(view);
            return Changed::Everything;
        }
        let before = std::mem::replace(&mut self.view, view);
        let mut hexes = BTreeSet::new();
        let mut rebuilt = false;
        for (old, new) in before.document().boards.iter().zip(&self.document().boards) {
            let (old_layout, new_layout) = (&old.board.layout, &new.board.layout);
            let painted = old_layout.cells.differences(&new_layout.cells);
            hexes.extend(painted.into_iter().map(|hex| new.motion().hex(hex)));
            rebuilt |= !Arc::ptr_eq(&old_layout.buildings, &new_layout.buildings);
        }
        let (old, new) = (&before.document().scenario, &self.document().scenario);
        if old.concealed != new.concealed || old.secrets != new.secrets {
            let concealed = unseen(self.document());
            hexes.extend(self.concealed.differences(&concealed));
            self.concealed = concealed;
        }
        if rebuilt {
            let old = self.buildings.clone();
            self.raise_buildings();
            for (ours, theirs) in [(&old, &self.buildings), (&self.buildings, &old)] {
                let theirs: BTreeMap<_, _> = theirs.iter().map(|(key, b)| (key, b)).collect();
                let altered = ours.iter().filter(|(key, b)| theirs.get(key) != Some(&b));
                hexes.extend(altered.flat_map(|(_, building)| building.all_hexes()));
            }
        }
        // A storey stands as high as the ground under it puts it.
        let built = hexes
            .iter()
            .filter_map(|&hex| Some((hex, self.building_at(hex)?)));
        let over = built.flat_map(|(hex, (_, b))| b.storeys.keys().map(move |&at| hex.on(at)));
        hexes.extend(Vec::from_iter(over));
        for &hex in &hexes {
            self.compose(hex);
        }
        let around = hexes.iter().flat_map(|hex| hex.within(1));
        let rooms = around.filter_map(|hex| self.room(hex));
        let touched: BTreeSet<usize> = rooms.map(|room| room.building).collect();
        let beside = hexes.iter().flat_map(|hex| hex.neighbours());
        hexes.extend(self.fortification(beside));
        hexes.extend(self.banks_affected_by(&hexes));
        // A building is furnished as a whole, round its doors and whatever stands in or by it.
        let furnished = touched.into_iter().map(|index| &self.buildings[index].1);
        hexes.extend(
            furnished
                .filter(|b| b.is_furnishable())
                .flat_map(Building::all_hexes),
        );
        Changed::Hexes(hexes)
    }

    /// Where two boards' buildings claim one hex, the board laid first keeps it.
    fn raise_buildings(&mut self) {
        let document = self.view.document();
        let mut rooms = HexMap::default();
        let mut buildings = Vec::new();
        for (key, mut building) in document.buildings() {
            building.retain(|hex| document.contains(hex) && rooms.get(hex).is_none());
            for storey in building.storeys.keys().copied().chain([Storey::GROUND]) {
                for (room, hexes) in building.rooms_on(storey).iter().enumerate() {
                    let room = RoomRef {
                        building: buildings.len(),
                        storey,
                        room,
                    };
                    hexes.iter().for_each(|&hex| rooms.set(hex, Some(room)));
                }
            }
            if !building.rooms.is_empty() {
                buildings.push((key, building));
            }
        }
        self.rooms = rooms;
        self.buildings = Arc::new(buildings);
    }

    fn compose(&mut self, hex: Hex) {
        let cell = self.cell_with(hex, self.concealed.get(hex));
        self.cells.set(hex, cell);
    }

    fn cell_with(&self, hex: Hex, concealed: Option<&Unseen>) -> Option<Cell> {
        let mut cell = self.document().cell(hex.ground());
        if !hex.is_on_ground() {
            let plan = (self.building_at(hex)).and_then(|(_, b)| b.storeys.get(&hex.storey));
            cell = (plan.zip(cell)).map(|(plan, ground)| plan.cell(hex, &ground, self.rules()));
        }
        if let (Some(cell), Some(unseen)) = (&mut cell, concealed) {
            unseen.lay_in(cell, self.room(hex).is_some());
        }
        if let (Some(cell), Some((_, building))) = (&mut cell, self.building_at(hex)) {
            cell.put(Feature::new(building.floor_on(hex.storey, self.rules())));
        }
        cell
    }

    pub fn view(&self) -> &View {
        &self.view
    }

    /// The view's document: it holds no secret of anybody else's.
    pub fn document(&self) -> &Document {
        self.view.document()
    }

    pub fn rules(&self) -> &Ruleset {
        &self.document().rules
    }

    pub fn grid(&self) -> Grid {
        self.grid
    }

    /// The frame round all the boards; in an L-shaped map some of its hexes are not on the map.
    pub fn frame(&self) -> Frame {
        self.frame
    }

    pub fn outer_sides(&self) -> Vec<crate::model::OuterSide> {
        self.document().outer_sides()
    }

    pub fn label(&self, hex: Hex) -> String {
        self.frame.label(self.stands_for(hex))
    }

    /// For drawing one storey: it takes the place of the ground floor in each building that has it.
    /// The result is not for the rules, and cannot be updated.
    pub fn lowered(&self, storey: Storey) -> Map {
        let mut map = self.clone();
        map.shown = Some(storey);
        if !self
            .buildings
            .iter()
            .any(|(_, b)| b.storeys.contains_key(&storey))
        {
            return map;
        }
        for (_, building) in Arc::make_mut(&mut map.buildings) {
            let Some(plan) = building.storeys.get(&storey) else {
                continue;
            };
            for hex in building.hexes() {
                let above = hex.on(storey);
                let features = self.cell(above).into_iter().flat_map(|cell| &cell.features);
                let features = features.map(|feature| Feature {
                    facing: Some(self.facing(above, feature)),
                    ..feature.clone()
                });
                let cell = self.cell(hex).map(|ground| Cell {
                    features: features.collect(),
                    ..ground.clone()
                });
                let room = self.room(above).map(|room| RoomRef {
                    storey: Storey::GROUND,
                    ..room
                });
                map.cells.set(hex, cell);
                map.rooms.set(hex, room);
            }
            let rooms = plan.rooms.iter();
            building.rooms =
                (rooms.map(|room| room.iter().map(|h| h.ground()).collect())).collect();
            building.floor = building.floor_on(storey, self.rules());
        }
        map
    }

    /// The hex of the storey that was lowered onto this one, or else itself.
    pub fn stands_for(&self, hex: Hex) -> Hex {
        let lowered = self
            .shown
            .filter(|_| hex.is_on_ground())
            .map(|at| hex.on(at));
        lowered.filter(|&hex| self.contains(hex)).unwrap_or(hex)
    }

    /// Whether a hex is in sight. With no storey lowered, all are.
    pub fn shows(&self, hex: Hex) -> bool {
        self.shown.is_none() || self.stands_for(hex.ground()) == hex
    }

    pub fn lowered_storey(&self) -> Option<Storey> {
        self.shown
    }

    /// Whether what is drawn of a building is its fighting roof.
    pub fn is_open_roof(&self, building: &Building) -> bool {
        self.shown.is_some_and(|storey| building.is_roof(storey))
    }

    /// With the floor of its room, if it is in one.
    pub fn cell(&self, hex: Hex) -> Option<&Cell> {
        self.cells.get(hex)
    }

    pub fn feature(&self, hex: Hex, layer: Layer) -> Option<&Feature> {
        self.cell(hex)?.feature(layer)
    }

    pub fn has(&self, hex: Hex, property: Trait) -> bool {
        self.cell(hex).is_some_and(|cell| cell.has(property))
    }

    /// The hex as every player sees it: without its concealed terrain.
    pub fn public_cell(&self, hex: Hex) -> Option<Cow<'_, Cell>> {
        let shown = self.stands_for(hex);
        match self.concealed.get(shown) {
            Some(_) => self.cell_with(shown, None).map(Cow::Owned),
            None => self.cell(hex).map(Cow::Borrowed),
        }
    }

    pub fn contains(&self, hex: Hex) -> bool {
        self.cell(hex).is_some()
    }

    /// Those of every storey, cellar and roof.
    pub fn storey_hexes(&self) -> impl Iterator<Item = Hex> {
        (self.buildings.iter()).flat_map(|(_, building)| building.storey_hexes())
    }

    /// Those on the ground, from the top down, each line from the left.
    pub fn cells(&self) -> impl Iterator<Item = (Hex, &Cell)> {
        self.cells_in(self.frame)
    }

    pub fn cells_in(&self, frame: Frame) -> impl Iterator<Item = (Hex, &Cell)> {
        let hexes = self.frame.intersection(frame).hexes();
        hexes.filter_map(|hex| Some((hex, self.cell(hex)?)))
    }

    pub fn level(&self, hex: Hex) -> Option<Level> {
        self.cell(hex).map(|cell| cell.level)
    }

    pub fn buildings(&self) -> &[(BuildingKey, Building)] {
        &self.buildings
    }

    pub fn room(&self, hex: Hex) -> Option<RoomRef> {
        self.rooms.get(hex).copied()
    }

    pub fn building_at(&self, hex: Hex) -> Option<&(BuildingKey, Building)> {
        self.buildings.get(self.room(hex)?.building)
    }

    /// Whether a building's wall runs along this hexside, with an opening in it or not.
    pub fn is_walled(&self, hex: Hex, side: Dir) -> bool {
        self.room(hex) != self.room(hex.step(side))
    }

    pub fn palette(&self, hex: Hex) -> Palette {
        let owner = self.document().boards_at(hex).next();
        owner.map(|owner| owner.board.palette).unwrap_or_default()
    }

    /// The paper of one board.
    pub fn paper(&self, placement: &Placement) -> Rect {
        placement.board.paper(placement.frame(), self.grid)
    }

    /// The rectangle round the paper of all the boards. Its corner need not be the origin.
    pub fn bounds(&self) -> Rect {
        let papers = self.document().boards.iter().map(|board| self.paper(board));
        papers.reduce(|a, b| a.union(b)).unwrap_or_default()
    }
}

/// Whether the same boards lie in the same places, under the same rules and palettes.
fn same_table(a: &Document, b: &Document) -> bool {
    let lie = |p: &Placement| {
        (
            p.id,
            p.motion(),
            p.board.frame,
            p.board.border,
            p.board.palette,
        )
    };
    Arc::ptr_eq(&a.rules, &b.rules)
        && a.symbols == b.symbols
        && (a.hex_size, a.art_seed, a.decoration) == (b.hex_size, b.art_seed, b.decoration)
        && (a.boards.iter().map(|p| &p.board.scan)).eq(b.boards.iter().map(|p| &p.board.scan))
        && a.boards.iter().map(lie).eq(b.boards.iter().map(lie))
        && (a.boards.iter().map(|p| &p.board.sides)).eq(b.boards.iter().map(|p| &p.board.sides))
}
