//! The cells of a table, whatever its file, within the limits.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;

use crate::hex::Frame;
use crate::lang::{Problem, Result, msg, tidy};

/// Of those that hold something.
pub const MOST_ROWS: usize = 25_000;
pub const MOST_COLUMNS: usize = 256;
const MOST_LETTERS: usize = 2000;
/// Of the text of all the cells, which a workbook may repeat at no cost to itself.
const MOST_TEXT: usize = 32 << 20;
/// What a copy takes besides its text, so that merging is held to that limit too.
const MERGED_CELL_BYTES: usize = 64;

#[derive(Clone, Debug, Default)]
pub struct Row {
    /// As a spreadsheet numbers it.
    pub number: usize,
    /// Never ends with an empty one.
    pub cells: Vec<String>,
    pub is_hidden: bool,
    /// By column.
    pub flaws: BTreeMap<usize, Flaw>,
    /// The columns whose cell is merged with the one above.
    pub from_above: BTreeSet<usize>,
    /// The columns whose cell is merged with the one on its left.
    pub from_left: BTreeSet<usize>,
}

/// Why a cell of a workbook does not hold what its author typed.
#[derive(Clone, Copy, Debug)]
pub enum Flaw {
    /// A formula that no spreadsheet has worked out yet.
    Formula,
    Date,
}

#[derive(Debug, Default)]
pub struct Sheet {
    pub name: String,
    /// Then its rows are not read.
    pub is_hidden: bool,
    pub rows: Vec<Row>,
    /// In bytes.
    text: usize,
}

/// Cells that a workbook shows as one.
pub struct Merged {
    pub rows: RangeInclusive<usize>,
    pub columns: RangeInclusive<usize>,
}

/// `A` to `Z`, then `AA`.
pub fn column_letters(column: usize) -> String {
    Frame::column_name(column as i32)
}

impl Row {
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    /// Such as `C2`.
    pub fn address(&self, column: usize) -> String {
        format!("{}{}", column_letters(column), self.number)
    }

    /// The columns of what was typed on this row, not merged into it.
    pub fn own_columns(&self) -> impl Iterator<Item = usize> {
        let is_copy = |at: &usize| self.from_above.contains(at) || self.from_left.contains(at);
        (0..self.cells.len()).filter(move |at| !self.cells[*at].is_empty() && !is_copy(at))
    }

    /// Its words, if it has but one cell.
    pub fn title(&self) -> Option<&str> {
        let mut own = self.own_columns();
        let first = own.next().filter(|_| own.next().is_none())?;
        self.from_above.is_empty().then(|| self.cell(first))
    }

    fn set(&mut self, column: usize, words: String) {
        (self.cells).resize(self.cells.len().max(column + 1), String::new());
        self.cells[column] = words;
    }
}

impl Sheet {
    pub fn named(name: &str, is_hidden: bool) -> Sheet {
        Sheet {
            name: tidy(name),
            is_hidden,
            ..Sheet::default()
        }
    }

    /// Cells come row by row, each from the left.
    pub fn put(&mut self, row: usize, column: usize, words: &str) -> Result<()> {
        let words = tidy(words);
        if words.is_empty() {
            return Ok(());
        }
        if self.rows.last().is_none_or(|last| last.number != row) {
            self.rows.push(Row {
                number: row,
                ..Row::default()
            });
        }
        self.text += words.len();
        let is_too_long = words.chars().count() > MOST_LETTERS || self.text > MOST_TEXT;
        if self.rows.len() > MOST_ROWS || column >= MOST_COLUMNS || is_too_long {
            return Err(too_large(row));
        }
        if let Some(last) = self.rows.last_mut() {
            last.set(column, words);
        }
        Ok(())
    }

    pub fn put_flawed(&mut self, row: usize, column: usize, flaw: Flaw) -> Result<()> {
        self.put(row, column, "?")?;
        if let Some(last) = self.rows.last_mut() {
            last.flaws.insert(column, flaw);
        }
        Ok(())
    }

    /// Once all the cells are put: gives each cell of a merged block the value that the block
    /// shows, as far as the table goes.
    pub fn fill(&mut self, blocks: &[Merged]) -> Result<()> {
        let width = self.rows.iter().map(|row| row.cells.len()).max();
        for Merged { rows, columns } in blocks {
            let (top, left) = (*rows.start(), *columns.start());
            let first = self.rows.binary_search_by_key(&top, |row| row.number).ok();
            let Some(first) = first.filter(|&at| !self.rows[at].cell(left).is_empty()) else {
                continue;
            };
            let words = self.rows[first].cell(left).to_owned();
            let flaw = self.rows[first].flaws.get(&left).copied();
            let below = self.rows[first..].iter_mut();
            for row in below.take_while(|row| rows.contains(&row.number)) {
                self.text += 1;
                for column in columns.clone().take_while(|&at| Some(at) < width) {
                    self.text += words.len() + MERGED_CELL_BYTES;
                    row.set(column, words.clone());
                    row.flaws.extend(flaw.map(|flaw| (column, flaw)));
                    row.from_above.extend((row.number > top).then_some(column));
                    row.from_left.extend((column > left).then_some(column));
                }
                if self.text > MOST_TEXT {
                    return Err(too_large(row.number));
                }
            }
        }
        Ok(())
    }
}

fn too_large(row: usize) -> Problem {
    let (rows, columns, letters) = (MOST_ROWS, MOST_COLUMNS, MOST_LETTERS);
    msg!("roster-too-large", row, rows, columns, letters).into()
}
