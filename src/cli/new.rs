//! `castrale new`.

use std::path::PathBuf;

use super::Console;
use crate::edit::recipes;
use crate::lang::{Result, decimal, msg};
use crate::model::{Board, Document, Seed, limits};
use crate::rules::Ruleset;

#[derive(clap::Args)]
pub struct Arguments {
    /// The id of a template or a scenario, a document, or `blank`
    template: PathBuf,
    /// The document to write
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// The rules of a blank board: cry-havoc or belle-epoque
    #[arg(long, value_name = "ID", default_value = Ruleset::DEFAULT)]
    rules: String,
    /// Rolls the template's chance again; the same seed gives the same map
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// The size of a board that starts as open ground
    #[arg(long, value_name = "COLSxROWS")]
    size: Option<String>,
    /// The size of a hex across flats
    #[arg(long, value_name = "MM", value_parser = decimal, allow_negative_numbers = true)]
    hex: Option<f64>,
}

pub fn run(arguments: &Arguments, console: &Console) -> Result<()> {
    let rules = Ruleset::bundled(&arguments.rules)?;
    let mut document = if arguments.template.as_os_str() == Board::BLANK {
        Document::blank(rules)
    } else {
        console.open(&arguments.template)?.document
    };
    if let Some(millimetres) = arguments.hex {
        document.hex_size = limits::hex_size(millimetres)?;
    }
    if let Some(size) = &arguments.size {
        let (columns, rows) = columns_and_rows(size).ok_or(msg!("cli-bad-size", size = size))?;
        recipes::stretch_open_board(&mut document, columns, rows)?;
    }
    if let Some(seed) = arguments.seed.map(Seed) {
        recipes::roll_recipes(&mut document, seed)?;
        document.scenario_mut().deal(seed);
    }
    console.save(&document, &arguments.output)
}

fn columns_and_rows(size: &str) -> Option<(u16, u16)> {
    let (columns, rows) = size.split_once(['x', 'X', '×'])?;
    // Saturated, so that a huge size is told the limit rather than called misspelt.
    let count = |text: &str| {
        Some(
            text.trim()
                .parse::<u64>()
                .ok()?
                .try_into()
                .unwrap_or(u16::MAX),
        )
    };
    Some((count(columns)?, count(rows)?))
}
