//! Everything that a game master saves.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::scenario::Scenario;
use super::{
    Accepted, ArtFile, Authorship, Board, BoardId, Building, BuildingKey, Caption, Cell,
    Decoration, Place, Placement, Seed, limits,
};
use crate::geom::Mm;
use crate::hex::{Frame, Grid, Hex};
use crate::lang::{Result, Text, msg};
use crate::rules::Ruleset;

#[derive(Clone, Debug, PartialEq)]
pub struct Document {
    pub title: Text,
    /// A sentence or two, for the library.
    pub about: Text,
    pub authorship: Authorship,
    pub rules: Arc<Ruleset>,
    /// Across flats.
    pub hex_size: Mm,
    /// Chooses the shapes of trees, rocks and banks.
    pub art_seed: Seed,
    pub decoration: Decoration,
    /// The user's own pictures for terrains, by their spelling.
    pub symbols: Arc<BTreeMap<String, ArtFile>>,
    /// Never empty, and always passes [`Document::check_boards`].
    pub boards: Vec<Placement>,
    /// Empty in a document that is only a map.
    pub scenario: Arc<Scenario>,
    /// The findings that the master says are intended.
    pub accepted: Arc<BTreeSet<Accepted>>,
}

impl Document {
    pub fn of_board(rules: Arc<Ruleset>, board: Board) -> Document {
        Document {
            title: board.name.clone(),
            about: Text::default(),
            authorship: Authorship::default(),
            hex_size: Mm(rules.sheet.hex_mm),
            rules,
            art_seed: Seed::default(),
            decoration: Decoration::default(),
            symbols: Arc::default(),
            boards: vec![Placement::new(BoardId(1), board)],
            scenario: Arc::default(),
            accepted: Arc::default(),
        }
    }

    /// One empty standard board.
    pub fn blank(rules: Arc<Ruleset>) -> Document {
        let board = Board::blank(&rules, rules.sheet.frame());
        Document::of_board(rules, board)
    }

    /// The smallest frame round all the boards. It gives every hex its printed label.
    pub fn frame(&self) -> Frame {
        let frames = self.boards.iter().map(Placement::frame);
        frames
            .reduce(Frame::union)
            .unwrap_or(self.rules.sheet.frame())
    }

    pub fn grid(&self) -> Grid {
        Grid {
            orientation: self.frame().orientation,
            across: self.hex_size,
        }
    }

    /// The hex of the map that is printed with `label`.
    pub fn hex_labelled(&self, label: &str) -> Result<Hex> {
        let frame = self.frame();
        let found = frame.hex_labelled(label).filter(|_| !label.contains(','));
        found.filter(|&hex| self.has_floor(hex)).ok_or_else(|| {
            if let Some(hex) = found.filter(|&hex| self.contains(hex)) {
                let ground = frame.label(hex.ground());
                return msg!("unknown-storey", label, ground).into();
            }
            let on_map = |y| frame.line(y).filter(|&hex| self.contains(hex));
            let ends = [on_map(frame.min.y).next(), on_map(frame.max.y).last()];
            let [first, last] = ends.map(|end| end.map(|hex| frame.label(hex)).unwrap_or_default());
            msg!("unknown-hex", label, first, last).into()
        })
    }

    pub fn placement(&self, id: BoardId) -> Option<&Placement> {
        self.boards.iter().find(|placement| placement.id == id)
    }

    pub fn free_board_id(&self) -> BoardId {
        let is_free = |&id: &BoardId| self.placement(id).is_none();
        (1..).map(BoardId).find(is_free).unwrap_or(BoardId(0))
    }

    pub fn placement_mut(&mut self, id: BoardId) -> Option<&mut Placement> {
        self.boards.iter_mut().find(|placement| placement.id == id)
    }

    /// One board; or two on a seam, up to four at a corner. The first owns the hex.
    pub fn boards_at(&self, hex: Hex) -> impl Iterator<Item = &Placement> {
        self.boards
            .iter()
            .filter(move |placement| placement.frame().contains(hex))
    }

    /// On whichever storey: see [`Document::has_floor`].
    pub fn contains(&self, hex: Hex) -> bool {
        self.boards_at(hex).next().is_some()
    }

    pub fn place(&self, hex: Hex) -> Option<Place> {
        self.boards_at(hex).next().map(|owner| Place {
            board: owner.id,
            hex: owner.local(hex),
        })
    }

    /// `None` when its board has gone, or it is no longer on the map.
    pub fn hex_of(&self, place: Place) -> Option<Hex> {
        let hex = self.placement(place.board)?.motion().hex(place.hex);
        self.contains(hex).then_some(hex)
    }

    /// What a hex of the map holds, without a building's floor.
    ///
    /// The rule of seams: a half that holds something beats one of bare open ground, and between
    /// two that both hold something the board laid first wins.
    pub fn cell(&self, hex: Hex) -> Option<Cell> {
        if !hex.is_on_ground() {
            return self.storey_cell(hex);
        }
        let mut halves = self.boards_at(hex).filter_map(|board| board.cell(hex));
        let first = halves.next()?;
        if !self.is_bare(&first) {
            return Some(first);
        }
        Some(halves.find(|half| !self.is_bare(half)).unwrap_or(first))
    }

    /// Open ground at level 0 with nothing on it, in any of its pictures.
    pub fn is_bare(&self, cell: &Cell) -> bool {
        cell.features.is_empty()
            && cell.own.is_none()
            && cell.level.get() == 0
            && cell.ground.id == self.rules.terrains[0].id
    }

    /// Writes every half of a seam hex, so that they agree. Off the map it does nothing.
    pub fn set_cell(&mut self, hex: Hex, cell: &Cell) {
        if !hex.is_on_ground() {
            return self.set_storey_cell(hex, cell);
        }
        for placement in &mut self.boards {
            if placement.frame().contains(hex) {
                let inverse = placement.motion().inverse();
                let cells = &mut placement.board.layout.cells;
                cells.set(inverse.hex(hex), Some(cell.clone().moved(inverse)));
            }
        }
    }

    pub fn change_cell(&mut self, hex: Hex, change: impl FnOnce(&mut Cell)) {
        if let Some(before) = self.cell(hex) {
            let mut cell = before.clone();
            change(&mut cell);
            if cell != before {
                self.set_cell(hex, &cell);
            }
        }
    }

    /// Every building, in the map's coordinates and with a number that no other has: a board
    /// that repeats a number of an earlier one has all its own counted on from the highest.
    pub fn buildings(&self) -> Vec<(BuildingKey, Building)> {
        let mut taken = BTreeSet::new();
        let mut buildings = Vec::new();
        for placement in &self.boards {
            let own = &placement.board.layout.buildings;
            let clash = own.iter().any(|building| taken.contains(&building.number));
            let offset = taken.last().copied().filter(|_| clash).unwrap_or(0u16);
            for building in own.iter() {
                let mut building = building.clone().moved(placement.motion());
                building.number = building.number.saturating_add(offset);
                if !taken.insert(building.number) {
                    building.number = taken.last().map_or(1, |last| last.saturating_add(1));
                    taken.insert(building.number);
                }
                let key = BuildingKey {
                    board: placement.id,
                    building: building.id,
                };
                buildings.push((key, building));
            }
        }
        buildings
    }

    /// As [`Document::buildings`] has it.
    pub fn building(&self, key: BuildingKey) -> Option<Building> {
        let found = self
            .buildings()
            .into_iter()
            .find(|(other, _)| *other == key);
        found.map(|(_, building)| building)
    }

    /// Every caption, in the map's coordinates.
    pub fn captions(&self) -> impl Iterator<Item = Caption> {
        self.boards.iter().flat_map(|placement| {
            let captions = placement.board.captions.iter();
            captions.map(|caption| caption.moved(placement.motion()))
        })
    }

    /// Refuses boards that could not lie together on a table.
    pub fn check_boards(&self) -> Result<()> {
        limits::boards(self.boards.len())?;
        for (index, later) in self.boards.iter().enumerate() {
            for earlier in &self.boards[..index] {
                let (first, second) = (&earlier.board.name, &later.board.name);
                earlier.board.check_grid_of(&later.board)?;
                if earlier.frame().overlaps(later.frame()) {
                    return Err(msg!("boards-overlap", first, second).into());
                }
                if earlier.id == later.id {
                    return Err(msg!("boards-share-id", id = later.id.0).into());
                }
            }
        }
        limits::frame(self.frame()).map(drop)
    }
}
