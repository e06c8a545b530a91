//! A side's roster from a spreadsheet, and back out as CSV.
//!
//! A table is read whole before anything changes. Where it could mean two things, the row and the
//! cause are named and the document stays as it was.

mod columns;
mod delimited;
mod line;
mod person;
mod sheet;
#[cfg(test)]
pub mod tests;
mod unit;
mod workbook;
mod writing;

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::sync::Arc;

pub use writing::to_csv;

use crate::edit::scenario::change;
use crate::format::archive::is_zip;
use crate::lang::{Lang, Message, Result, Text, msg, slug, tidy};
use crate::model::Document;
use crate::model::scenario::{Scenario, Side, SideId, Unit, UnitId};
use columns::{Column, Header};
use line::Line;
use sheet::Sheet;

pub const ENDINGS: &[&str] = &["csv", "tsv", "txt", "xlsx", "ods"];

const MOST_BYTES: usize = 16 << 20;
const TOTALS: [&str; 5] = ["total", "totals", "totaux", "sum", "somme"];

/// The sheets of a file that have a roster's header.
pub struct Table(Vec<(Sheet, Header)>);

/// What becomes of the units that a side already has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Merge {
    /// The table is the whole roster. A unit that it names keeps whatever it does not say.
    Replace,
    Add,
}

#[derive(Debug, Default, PartialEq)]
pub struct Enrolled {
    pub added: usize,
    pub kept: usize,
    pub removed: usize,
    /// What was passed over.
    pub notes: Vec<Message>,
}

impl Table {
    /// CSV, TSV, XLSX or ODS, known by its contents. Pasted cells are TSV.
    pub fn read(bytes: &[u8]) -> Result<Table> {
        if bytes.len() > MOST_BYTES {
            return Err(msg!("limit-file-size", most = MOST_BYTES >> 20).into());
        }
        let sheets = match is_zip(bytes) {
            true => workbook::sheets(bytes)?,
            false => vec![delimited::sheet(bytes)?],
        };
        let headed = sheets.into_iter().filter_map(|sheet| {
            let header = Header::find(&sheet.rows)?;
            Some((sheet, header))
        });
        let table = Table(headed.collect());
        match table.0.is_empty() {
            true => Err(msg!("roster-no-header").into()),
            false => Ok(table),
        }
    }

    /// New names are taken to be in `lang`.
    pub fn enrol(
        &self,
        document: &mut Document,
        id: &SideId,
        merge: Merge,
        lang: Lang,
    ) -> Result<Enrolled> {
        let side = document.scenario.side(id);
        let side = side.ok_or_else(|| msg!("roster-side-gone", id = &id.0))?;
        let mut outcome = Enrolled::default();
        let (sheet, header) = self.sheet_for(side, &mut outcome.notes);
        outcome.notes.extend(header.check()?);
        let mut old = Veterans::of(side, merge);
        let mut units = if merge == Merge::Add {
            side.units.clone()
        } else {
            Vec::new()
        };
        let mut taken: BTreeSet<_> = document.scenario.units().map(|(_, unit)| unit.id).collect();
        let mut next_id = document.scenario.free_unit_id();
        let mut unknown_types = BTreeSet::new();
        for line in lines(sheet, header, document, side, &mut outcome.notes)? {
            for name in line.names()? {
                let veteran = old.take(&name);
                let mut unit = match veteran {
                    Some(veteran) => Unit {
                        kind: line.kind(Some(&veteran.kind), side, lang)?,
                        ..veteran.clone()
                    },
                    None => {
                        // A file written by hand may have used the very last id.
                        while !taken.insert(next_id) {
                            next_id = UnitId(next_id.0.checked_add(1).unwrap_or(1));
                        }
                        Unit::new(next_id, Text::new(lang, name), line.kind(None, side, lang)?)
                    }
                };
                line.deploy(&mut unit)?;
                unknown_types.extend(line.unknown_type(&unit.kind));
                outcome.kept += usize::from(veteran.is_some());
                outcome.added += usize::from(veteran.is_none());
                units.push(Arc::new(unit));
                if units.len() > Scenario::MOST_UNITS {
                    return Err(msg!("limit-units", most = Scenario::MOST_UNITS).into());
                }
            }
        }
        if outcome.added + outcome.kept == 0 {
            return Err(msg!("roster-no-rows").into());
        }
        if let Some(given) = document.rules.forces.person_types.first()
            && !unknown_types.is_empty()
        {
            let names = Vec::from_iter(unknown_types.into_iter().take(20)).join(", ");
            (outcome.notes).push(msg!(
                "roster-unknown-types",
                names = names,
                given = &given.name
            ));
        }
        outcome.removed = side.units.len() + outcome.added - units.len();
        let mut changed = document.clone();
        change(&mut changed, |scenario| {
            scenario.side_mut(id).map(|side| side.units = units)
        })?;
        *document = changed;
        Ok(outcome)
    }

    /// The sheet that bears the side's name, or else the first.
    fn sheet_for(&self, side: &Side, notes: &mut Vec<Message>) -> &(Sheet, Header) {
        let named = self.0.iter().find(|(sheet, _)| side.is_called(&sheet.name));
        let chosen = named.unwrap_or(&self.0[0]);
        if self.0.len() > 1 {
            notes.push(msg!(
                "roster-one-sheet",
                name = &chosen.0.name,
                count = self.0.len()
            ));
        }
        chosen
    }
}

impl Enrolled {
    pub fn summary(&self, side: &Text) -> Message {
        let (added, kept, removed) = (self.added, self.kept, self.removed);
        msg!(
            "roster-enrolled",
            side = side,
            added = added,
            kept = kept,
            removed = removed
        )
    }
}

/// The rows below the header that are this side's units.
fn lines<'a>(
    sheet: &'a Sheet,
    header: &'a Header,
    document: &'a Document,
    side: &Side,
    notes: &mut Vec<Message>,
) -> Result<Vec<Line<'a>>> {
    let mut lines = Vec::new();
    for row in sheet
        .rows
        .iter()
        .filter(|row| row.number > header.row.number)
    {
        let line = Line::new(row, header, document)?;
        let name = line.cell(Column::Name).unwrap_or(&row.cells[0]);
        if TOTALS.contains(&slug(name).as_str()) {
            notes.push(msg!("roster-total", row = row.number));
        } else if row.cells != header.row.cells {
            lines.push(line);
        }
    }
    // A table of one side may call it anything; one of several must name this one.
    let mut sides: Vec<_> = (lines.iter().filter_map(|l| l.cell(Column::Side)).map(slug)).collect();
    sides.sort();
    sides.dedup();
    if sides.len() > 1 {
        if let Some(line) = lines.iter().find(|line| line.cell(Column::Side).is_none()) {
            return Err(line.lacks(Column::Side));
        }
        let all = lines.len();
        lines.retain(|line| {
            line.cell(Column::Side)
                .is_some_and(|name| side.is_called(name))
        });
        if lines.is_empty() {
            sides.truncate(Scenario::MOST_SIDES);
            return Err(msg!(
                "roster-other-sides",
                side = &side.name,
                sides = sides.join(", ")
            )
            .into());
        }
        notes.push(msg!("roster-other-rows", count = all - lines.len()));
    }
    Ok(lines)
}

/// The units that a row may name, in either language. Each answers once.
struct Veterans<'a> {
    units: Vec<Option<&'a Unit>>,
    by_name: BTreeMap<String, VecDeque<usize>>,
}

impl<'a> Veterans<'a> {
    fn of(side: &'a Side, merge: Merge) -> Veterans<'a> {
        let units = side.units.iter().filter(|_| merge == Merge::Replace);
        let mut by_name = BTreeMap::<_, VecDeque<_>>::new();
        for (index, unit) in units.clone().enumerate() {
            for name in [&unit.name.fr, &unit.name.en] {
                by_name.entry(tidy(name)).or_default().push_back(index);
            }
        }
        let units = units.map(|unit| Some(&**unit)).collect();
        Veterans { units, by_name }
    }

    fn take(&mut self, name: &str) -> Option<&'a Unit> {
        let waiting = self.by_name.get_mut(name)?;
        std::iter::from_fn(|| waiting.pop_front()).find_map(|index| self.units[index].take())
    }
}
