//! Cuts a map into the fewest pages that hold it at true scale.

use super::limits::check_page_count;
use super::stationery::FOOT;
use super::{PrintSettings, PrintedMap};
use crate::geom::Rect;
use crate::lang::Result;
use crate::scene::overlap;

#[derive(Clone, Debug)]
pub struct Tiling {
    pub landscape: bool,
    /// Row by row, without those that would show no board.
    pub tiles: Vec<PageTile>,
}

#[derive(Clone, Copy, Debug)]
pub struct PageTile {
    pub column: u32,
    pub row: u32,
    /// Its own part of the map. These parts meet edge to edge, along the lines to cut.
    pub share: Rect,
    /// All that it shows: its share and half of each overlap.
    pub window: Rect,
}

impl Tiling {
    pub fn new(picture: &PrintedMap, settings: &PrintSettings) -> Result<Tiling> {
        let (map, area) = (&picture.map, picture.area());
        let boards: Vec<_> = map
            .document()
            .boards
            .iter()
            .map(|board| map.paper(board))
            .collect();
        let mut ways =
            [false, true].map(|landscape| Tiling::laid(area, &boards, settings, landscape));
        ways.sort_by_key(|way| way.as_ref().map_or(usize::MAX, |way| way.tiles.len()));
        let [fewest, _] = ways;
        fewest
    }

    fn laid(
        area: Rect,
        boards: &[Rect],
        settings: &PrintSettings,
        landscape: bool,
    ) -> Result<Tiling> {
        let (_, printable) = settings.page(landscape);
        let shared = settings.overlap;
        let count = |length: f64, room: f64| ((length - shared) / (room - shared) - 1e-9).ceil();
        let columns = count(area.width(), printable.width()).max(1.0);
        let rows = count(area.height(), printable.height() - FOOT).max(1.0);
        check_page_count((columns * rows) as usize)?;
        // Windows of one size, so that no page is left with a sliver.
        let inner = area.inset(-shared / 2.0);
        let cut = |index: u32, count: f64, ends: [f64; 2], inner: [f64; 2]| match index {
            0 => ends[0],
            _ if f64::from(index) == count => ends[1],
            _ => inner[0] + (inner[1] - inner[0]) * f64::from(index) / count,
        };
        let x = |column| cut(column, columns, [area.x0, area.x1], [inner.x0, inner.x1]);
        let y = |row| cut(row, rows, [area.y0, area.y1], [inner.y0, inner.y1]);
        let (columns, rows) = (columns as u32, rows as u32);
        let tile = |column, row| {
            let share = Rect::new(x(column), y(row), x(column + 1), y(row + 1));
            PageTile {
                column,
                row,
                share,
                window: share.inset(shared / 2.0).intersect(area),
            }
        };
        let all = (0..rows).flat_map(|row| (0..columns).map(move |column| (column, row)));
        let shows_board =
            |tile: &PageTile| boards.iter().any(|b| overlap(b.inset(-0.01), tile.share));
        let tiles = all.map(|(column, row)| tile(column, row));
        Ok(Tiling {
            landscape,
            tiles: tiles.filter(shows_board).collect(),
        })
    }

    /// The tile so many columns and rows from `tile`.
    pub fn beside(&self, tile: &PageTile, columns: i32, rows: i32) -> Option<&PageTile> {
        let column = tile.column.checked_add_signed(columns)?;
        let row = tile.row.checked_add_signed(rows)?;
        (self.tiles.iter()).find(|other| (other.column, other.row) == (column, row))
    }
}

impl PageTile {
    /// Row and column, as in `2-3`: nothing like the label of a hex.
    pub fn name(&self) -> String {
        format!("{}-{}", self.row + 1, self.column + 1)
    }
}
