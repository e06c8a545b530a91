//! One board, in its own coordinates.

use std::sync::Arc;

use super::{Building, BuildingId, Cell};
use crate::hex::{Frame, Hex, HexMap};
use crate::lang::{Text, msg};
use crate::rules::{Border, Palette, Ruleset, word_id};

word_id! {
    /// Such as `village`.
    TemplateId
}

#[derive(Clone, Debug, PartialEq)]
pub struct Board {
    /// The template that it was made from. Only a memory: the board holds all that it needs.
    pub template: TemplateId,
    pub name: Text,
    pub frame: Frame,
    pub border: Border,
    /// How many sheets it covers, across and down.
    pub sheets: (u8, u8),
    /// In the order of `Edge::ALL`: top, right, bottom, left.
    pub sides: [String; 4],
    pub palette: Palette,
    pub layout: Layout,
    pub captions: Arc<Vec<Caption>>,
}

/// The terrain of a board: a cell for each hex of its frame, and its buildings.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Layout {
    pub cells: HexMap<Cell>,
    pub buildings: Arc<Vec<Building>>,
}

/// A place name, or a note of the master's.
#[derive(Clone, Debug, PartialEq)]
pub struct Caption {
    pub hex: Hex,
    pub text: Text,
    /// For the master alone.
    pub private: bool,
}

impl Board {
    pub const BLANK: &str = "blank";

    pub fn blank(rules: &Ruleset, frame: Frame) -> Board {
        let open = Cell::new(rules.open_ground());
        let mut board = Board::unpainted(rules, frame);
        board.layout.cells = frame.hexes().map(|hex| (hex, open.clone())).collect();
        board
    }

    /// Without cells yet, for a caller that is about to give it all of them.
    pub fn unpainted(rules: &Ruleset, frame: Frame) -> Board {
        Board {
            template: Board::BLANK.into(),
            name: msg!("blank-board").to_text(),
            frame,
            border: rules.sheet.border,
            sheets: (1, 1),
            sides: ["1", "2", "3", "4"].map(String::from),
            palette: Palette::default(),
            layout: Layout::default(),
            captions: Arc::default(),
        }
    }
}

impl Layout {
    /// Changes the cell at `hex`, if there is one.
    pub fn change(&mut self, hex: Hex, change: impl FnOnce(&mut Cell)) {
        if let Some(mut cell) = self.cells.get(hex).cloned() {
            change(&mut cell);
            self.cells.set(hex, Some(cell));
        }
    }

    pub fn free_building_id(&self) -> BuildingId {
        let taken: std::collections::BTreeSet<u32> =
            self.buildings.iter().map(|b| b.id.0).collect();
        BuildingId((1..).find(|id| !taken.contains(id)).unwrap_or_default())
    }

    /// Takes the hexes that pass out of every building; a building left with none goes.
    pub fn vacate(&mut self, vacated: impl Fn(Hex) -> bool) {
        if self
            .buildings
            .iter()
            .flat_map(Building::hexes)
            .any(&vacated)
        {
            let buildings = Arc::make_mut(&mut self.buildings);
            for building in buildings.iter_mut() {
                building.retain(|hex| !vacated(hex));
            }
            buildings.retain(|building| !building.rooms.is_empty());
        }
    }
}
