//! The cells of one row as numbers and flags, and how to say that one cannot be read.

use super::columns::{Column, Header};
use super::sheet::Row;
use crate::lang::{Lang, Message, Problem, Result, Text, decimal, msg, slug};
use crate::model::Document;

const YES: [&str; 8] = ["yes", "oui", "true", "vrai", "y", "o", "x", "1"];
const NO: [&str; 9] = [
    "no", "non", "false", "faux", "n", "0", "none", "aucun", "aucune",
];
const TICKS: [char; 5] = ['✓', '✔', '☑', '✅', '√'];
const BLANKS: [char; 7] = ['-', '–', '—', '−', '/', '.', '☐'];

pub struct Line<'a> {
    row: &'a Row,
    header: &'a Header,
    pub document: &'a Document,
}

pub fn is_yes(cell: &str) -> bool {
    YES.contains(&slug(cell).as_str()) || cell.starts_with(TICKS)
}

pub fn is_no(cell: &str) -> bool {
    NO.contains(&slug(cell).as_str()) || cell.trim_matches(BLANKS).is_empty()
}

/// Whether `words`, a slug, is the text in either language.
pub fn is_text(words: &str, text: &Text) -> bool {
    !text.is_empty()
        && Lang::ALL
            .into_iter()
            .any(|lang| slug(text.get(lang)) == words)
}

impl<'a> Line<'a> {
    pub fn new(row: &'a Row, header: &'a Header, document: &'a Document) -> Result<Line<'a>> {
        let (found, expected) = (row.cells.len(), header.row.cells.len());
        if found > expected {
            return Err(msg!(
                "roster-extra-cells",
                row = row.number,
                found = found,
                expected = expected
            )
            .into());
        }
        Ok(Line {
            row,
            header,
            document,
        })
    }

    pub fn cell(&self, column: Column) -> Option<&'a str> {
        let cell = self.row.cells.get(*self.header.columns.get(&column)?)?;
        Some(cell.as_str()).filter(|cell| !cell.is_empty())
    }

    pub fn has_column(&self, column: Column) -> bool {
        self.header.columns.contains_key(&column)
    }

    /// As the user's own table has it.
    fn heading(&self, column: Column) -> Text {
        match self.header.columns.get(&column) {
            Some(&index) => Text::new(Lang::En, &self.header.row.cells[index]),
            None => column.heading().to_text(),
        }
    }

    pub fn lacks(&self, column: Column) -> Problem {
        msg!(
            "roster-lacks",
            row = self.row.number,
            column = &self.heading(column)
        )
        .into()
    }

    pub fn refuse(&self, column: Column, remedy: Message) -> Problem {
        let (row, value) = (self.row.number, self.cell(column).unwrap_or_default());
        msg!(
            "roster-bad-cell",
            row = row,
            column = &self.heading(column),
            value = value,
            why = remedy
        )
        .into()
    }

    /// `8`, `8,0` and `8.00` alike. `8,000` could be eight thousand.
    pub fn number(&self, column: Column, least: u8, most: u8) -> Result<Option<u8>> {
        let Some(cell) = self.cell(column).filter(|cell| !slug(cell).is_empty()) else {
            return Ok(None);
        };
        let value = decimal(cell).ok();
        let could_be_thousands = cell.ends_with(",000") || cell.ends_with(".000");
        let range = f64::from(least)..=f64::from(most);
        let number = value.filter(|value| value.fract() == 0.0 && range.contains(value));
        let number = number
            .filter(|_| !could_be_thousands)
            .map(|value| value as u8);
        let refusal = || {
            self.refuse(
                column,
                msg!("want-whole-number", least = least, most = most),
            )
        };
        number.map(Some).ok_or_else(refusal)
    }

    pub fn flag(&self, column: Column) -> Result<Option<bool>> {
        let flag = |cell| match (is_yes(cell), is_no(cell)) {
            (false, false) => Err(self.refuse(column, msg!("roster-want-yes-or-no"))),
            (yes, _) => Ok(yes),
        };
        self.cell(column).map(flag).transpose()
    }
}
