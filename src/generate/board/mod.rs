//! One board, stage by stage. A stage that cannot do its job gives up and is rolled again, and so
//! is a board that has a finding.

mod battlefield;
mod buildings;
mod cave;
mod chance;
mod cover;
mod defences;
mod distances;
mod draft;
mod element;
mod finish;
mod frontage;
mod land;
mod lots;
mod names;
mod outlying;
mod plans;
mod roads;
mod route;
mod shapes;
mod site;
mod streets;
mod structure;
mod tile;
mod water;

use crate::lang::Result;
use crate::model::origin::{BoardKind, Origin, Stage};
use crate::model::{Dice, Layout};
use crate::rules::Ruleset;
use draft::Draft;

/// How many rolls the first stage that may change is given, and how many each later one.
const FIRST_TRIES: u32 = 150;
const LATER_TRIES: [u32; Stage::ALL.len()] = [1, 3, 2, 1, 1];
/// How many whole boards may go before the judge.
const MOST_SUBMITTED: u32 = 30;

/// Takes a whole board or turns it down.
type Judge<'a, T> = &'a mut dyn FnMut(&Origin, Layout) -> Result<Option<T>>;

struct Search<'a, T> {
    origin: Origin,
    first: Stage,
    rules: &'a Ruleset,
    judge: Judge<'a, T>,
    submitted: u32,
}

/// The first board that `judge` takes. The stages before `first` keep their rolls; the others start
/// from theirs.
pub fn search<T>(
    origin: &Origin,
    first: Stage,
    rules: &Ruleset,
    judge: Judge<T>,
) -> Result<Option<T>> {
    let draft = Draft::new(
        &origin.request,
        &origin.joins,
        origin.frame,
        rules.sheet.frame(),
    );
    let mut search = Search {
        origin: origin.clone(),
        first,
        rules,
        judge,
        submitted: 0,
    };
    search.play(Stage::Land, &draft)
}

impl<T> Search<'_, T> {
    fn play(&mut self, stage: Stage, before: &Draft) -> Result<Option<T>> {
        let index = stage as usize;
        let tries = match stage.cmp(&self.first) {
            std::cmp::Ordering::Less => 1,
            std::cmp::Ordering::Equal => FIRST_TRIES,
            std::cmp::Ordering::Greater => LATER_TRIES[index],
        };
        let start = self.origin.rolls[index].number;
        for attempt in 0..tries {
            if self.submitted >= MOST_SUBMITTED {
                break;
            }
            let number = start.wrapping_add(attempt);
            self.origin.rolls[index].number = number;
            let dice = &mut self
                .origin
                .seed
                .dice(stream(self.origin.request.kind, stage, number));
            let found = match Stage::ALL.get(index + 1) {
                Some(&next) => {
                    let mut draft = before.clone();
                    for &hex in &self.origin.rolls[index].spared {
                        draft.change(hex, |tile| tile.spared = true);
                    }
                    match make(stage, &mut draft, dice) {
                        Some(()) => self.play(next, &draft)?,
                        None => None,
                    }
                }
                None => self.submit(before, dice)?,
            };
            if found.is_some() {
                return Ok(found);
            }
        }
        self.origin.rolls[index].number = start;
        Ok(None)
    }

    fn submit(&mut self, draft: &Draft, dice: &mut Dice) -> Result<Option<T>> {
        self.submitted += 1;
        let Some(names) = names::name(draft, dice) else {
            return Ok(None);
        };
        (self.origin.name, self.origin.captions) = names;
        (self.judge)(&self.origin, finish::layout(draft, self.rules)?)
    }
}

/// The kind is part of it, or a village and a castle of one seed would share their name.
fn stream(kind: BoardKind, stage: Stage, roll: u32) -> u64 {
    (u64::from(roll) << 16) | ((kind as u64) << 8) | stage as u64
}

fn make(stage: Stage, draft: &mut Draft, dice: &mut Dice) -> Option<()> {
    let make = match (draft.request.kind, stage) {
        (_, Stage::Names) => return Some(()),
        (BoardKind::Cave, Stage::Land) => cave::hollow_out,
        (BoardKind::Cave, Stage::Ways) => cave::join_up,
        (BoardKind::Cave, Stage::Buildings) => cave::furnish,
        (BoardKind::Cave, Stage::Cover) => cave::strew,
        (BoardKind::Battlefield, Stage::Land) => battlefield::shape,
        (BoardKind::Battlefield, Stage::Ways) => battlefield::lay_ways,
        (BoardKind::Battlefield, Stage::Buildings) => battlefield::settle,
        (BoardKind::Battlefield, Stage::Cover) => battlefield::plant,
        (_, Stage::Land) => land::shape,
        (_, Stage::Ways) => streets::lay_out,
        (_, Stage::Buildings) => buildings::build,
        (_, Stage::Cover) => cover::grow,
    };
    make(draft, dice)
}
