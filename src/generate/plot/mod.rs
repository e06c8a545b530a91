//! A scenario for any map: a raid, an ambush, a siege or a battle.
//!
//! It holds no secret, so its seed need not be one. docs/generating.md has what each plot asks of a map.

mod ambush;
mod battle;
mod brief;
mod companies;
mod draft;
mod enclosure;
mod gear;
mod ground;
mod muster;
mod raid;
mod siege;
mod sites;
#[cfg(test)]
mod tests;
mod words;

use std::cell::LazyCell;
use std::sync::Arc;

pub use brief::{Brief, Plot};

use crate::check::check;
use crate::edit::titles::drop_board_description;
use crate::lang::{Result, Text, msg};
use crate::model::{Document, Seed};
use crate::rules::Ruleset;
use draft::PlotDraft;
use enclosure::Enclosure;
use ground::Ground;

const TRIES: u64 = 8;
/// Apart from the streams that made the board.
const FIRST_STREAM: u64 = 1 << 48;

/// The budget of an evening's game.
pub fn usual_points(rules: &Ruleset, plot: Plot) -> u32 {
    let fighters = match (companies::has_people(rules), plot) {
        (true, Plot::Siege) => 22,
        (true, Plot::Battle) => 14,
        (true, _) => 10,
        (false, Plot::Siege | Plot::Battle) => 8,
        (false, _) => 6,
    };
    let points = (fighters * companies::usual_worth(rules)).next_multiple_of(50);
    points.min(*Brief::POINTS.end())
}

/// The same map with this plot in place of any scenario that it had. It gains no finding.
pub fn write(document: &Document, brief: Brief, seed: Seed) -> Result<Document> {
    let points = brief
        .points
        .unwrap_or_else(|| usual_points(&document.rules, brief.plot));
    if !Brief::POINTS.contains(&points) {
        return Err(msg!("plot-bad-points", most = *Brief::POINTS.end()).into());
    }
    let mut before = document.clone();
    if before.scenario.is_empty() {
        drop_board_description(&mut before);
    }
    let map = Document {
        about: Text::default(),
        scenario: Arc::default(),
        ..document.clone()
    };
    let ground = Ground::of(&map);
    if ground.entrances.is_empty() {
        return Err(msg!("plot-no-entrance").into());
    }
    let enclosure = Enclosure::of(&ground);
    let known = LazyCell::new(|| check(&map));
    let attempt = |number: u64| {
        let mut draft = PlotDraft {
            document: map.clone(),
            ground: &ground,
            enclosure: &enclosure,
            dice: seed.dice(FIRST_STREAM + number),
            points,
            is_first_try: number == 0,
        };
        let telling = match brief.plot {
            Plot::Raid => raid::write(&mut draft),
            Plot::Ambush => ambush::write(&mut draft),
            Plot::Siege => siege::write(&mut draft),
            Plot::Battle => battle::write(&mut draft),
        }?;
        let board = map
            .boards_at(telling.scene)
            .next()
            .unwrap_or(&map.boards[0]);
        introduce(&mut draft.document, &before, brief.plot, &board.board.name);
        draft.tell(&telling, &words::in_prose(&board.board.name));
        draft.document.scenario.check_limits()?;
        match check(&draft.document)
            .into_iter()
            .find(|fault| !known.contains(fault))
        {
            Some(fault) => Err(msg!("plot-does-not-fit", finding = fault.message.clone()).into()),
            None => Ok(draft.document),
        }
    };
    attempt(0).or_else(|problem| {
        (1..TRIES)
            .find_map(|number| attempt(number).ok())
            .ok_or(problem)
    })
}

fn title(plot: Plot, place: &Text) -> Text {
    let place = &words::mid_sentence(place);
    match plot {
        Plot::Raid => msg!("plot-raid-title", place),
        Plot::Ambush => msg!("plot-ambush-title", place),
        Plot::Siege => msg!("plot-siege-title", place),
        Plot::Battle => msg!("plot-battle-title", place),
    }
    .to_text()
}

fn about(plot: Plot) -> Text {
    msg!("plot-about", plot = plot.code()).to_text()
}

/// Gives the document a title and a description, but keeps those that the user gave his map.
fn introduce(document: &mut Document, before: &Document, plot: Plot, place: &Text) {
    let scenario = &before.scenario;
    let had_its_own =
        !scenario.is_empty() && scenario.briefing.credits != msg!("plot-credits").to_text();
    let is_stock = |name: &Text| {
        before.title == *name
            || Plot::ALL
                .iter()
                .any(|&plot| before.title == title(plot, name))
    };
    if had_its_own || before.boards.iter().any(|it| is_stock(&it.board.name)) {
        document.title = title(plot, place);
    }
    let is_stock =
        before.about.is_empty() || Plot::ALL.iter().any(|&plot| before.about == about(plot));
    document.about = match had_its_own || is_stock {
        true => about(plot),
        false => before.about.clone(),
    };
}
