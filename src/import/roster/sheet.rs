//! The cells of a table, whatever its file, within the limits.

use crate::lang::{Result, msg, tidy};

/// Of those that hold something.
pub const MOST_ROWS: usize = 25_000;
pub const MOST_COLUMNS: usize = 256;
const MOST_LETTERS: usize = 2000;
/// Of the text of all the cells, which a workbook may repeat at no cost to itself.
const MOST_TEXT: usize = 32 << 20;

#[derive(Clone, Debug)]
pub struct Row {
    /// As a spreadsheet numbers it.
    pub number: usize,
    /// Never ends with an empty one.
    pub cells: Vec<String>,
}

#[derive(Debug, Default)]
pub struct Sheet {
    pub name: String,
    pub rows: Vec<Row>,
    /// In bytes.
    text: usize,
}

impl Sheet {
    pub fn named(name: &str) -> Sheet {
        Sheet {
            name: tidy(name),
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
            let (number, cells) = (row, Vec::new());
            self.rows.push(Row { number, cells });
        }
        self.text += words.len();
        let is_too_long = words.chars().count() > MOST_LETTERS || self.text > MOST_TEXT;
        if self.rows.len() > MOST_ROWS || column >= MOST_COLUMNS || is_too_long {
            let (rows, columns, letters) = (MOST_ROWS, MOST_COLUMNS, MOST_LETTERS);
            let limits = msg!(
                "roster-too-large",
                row = row,
                rows = rows,
                columns = columns,
                letters = letters
            );
            return Err(limits.into());
        }
        if let Some(Row { cells, .. }) = self.rows.last_mut() {
            cells.resize(cells.len().max(column + 1), String::new());
            cells[column] = words;
        }
        Ok(())
    }
}
