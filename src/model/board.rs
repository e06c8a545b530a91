//! One board, in its own coordinates.

use std::sync::Arc;

use super::origin::Origin;
use super::recipe::Recipe;
use super::{Building, BuildingId, Cell, Prop, Scan};
use crate::geom::Rect;
use crate::hex::{Frame, Grid, Hex, HexMap, Motion, Orientation};
use crate::lang::{Result, Text, msg};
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
    /// From the lowest up.
    pub props: Arc<Vec<Prop>>,
    /// How `layout` came to be, where it was derived from another.
    pub recipe: Option<Arc<Recipe>>,
    pub scan: Option<Scan>,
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

impl Caption {
    #[must_use]
    pub fn moved(&self, motion: Motion) -> Caption {
        let hex = motion.hex(self.hex);
        Caption {
            hex,
            ..self.clone()
        }
    }
}

impl Board {
    pub const BLANK: &str = "blank";

    pub fn blank(rules: &Ruleset, frame: Frame) -> Board {
        let mut board = Board::unpainted(rules, frame);
        board.layout = board.layout.fitted(frame, rules);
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
            props: Arc::default(),
            recipe: None,
            scan: None,
        }
    }

    /// Its paper when its hexes are those of `frame`: its own, or where it lies on the table.
    pub fn paper(&self, frame: Frame, grid: Grid) -> Rect {
        let centres = Rect::from_points(grid.point(frame.min), grid.point(frame.max));
        let (flat, corner) = (grid.across.0 / 2.0, grid.radius().0);
        match (self.border, frame.orientation) {
            (Border::HalfHexes, _) => centres,
            (Border::WholeHexes, Orientation::Flat) => centres.inflate(corner, flat),
            (Border::WholeHexes, Orientation::Pointy) => centres.inflate(flat, corner),
        }
    }

    /// `None` unless it was generated.
    pub fn origin(&self) -> Option<&Origin> {
        self.recipe.as_ref()?.origin.as_ref()
    }

    pub fn sheet_count(&self) -> usize {
        usize::from(self.sheets.0) * usize::from(self.sheets.1)
    }

    /// Refuses a board that cannot be joined to this one.
    pub fn check_grid_of(&self, other: &Board) -> Result<()> {
        if (self.frame.orientation, self.border) == (other.frame.orientation, other.border) {
            return Ok(());
        }
        Err(msg!("boards-differ", first = &self.name, second = &other.name).into())
    }
}

impl Layout {
    /// With a cell for each hex of `frame` and no other; new ones are open ground.
    pub fn fitted(&self, frame: Frame, rules: &Ruleset) -> Layout {
        let mut fitted = self.clone();
        for hex in self.cells.hexes().filter(|&hex| !frame.contains(hex)) {
            fitted.cells.set(hex, None);
        }
        let open = Cell::new(rules.open_ground());
        for hex in frame.hexes().filter(|&hex| self.cells.get(hex).is_none()) {
            fitted.cells.set(hex, Some(open.clone()));
        }
        fitted
    }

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
            .flat_map(Building::all_hexes)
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
