//! `castrale paint`.

use std::path::PathBuf;

use super::Console;
use crate::check::check;
use crate::edit::{self, Brush};
use crate::finding::Severity;
use crate::lang::Result;
use crate::model::Level;

#[derive(clap::Args)]
pub struct Arguments {
    /// A document, or the id of a scenario or template
    file: PathBuf,
    /// A terrain's id, such as `tree`, or a variant such as `tree/palm`
    terrain: String,
    /// Printed labels, such as L9
    #[arg(required = true, value_name = "HEX")]
    hexes: Vec<String>,
    /// N, NE, SE, S, SW or NW; on a pointy grid, E and W in place of N and S
    #[arg(long, value_name = "DIR")]
    facing: Option<String>,
    /// From -9 to 9
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    level: Option<i64>,
    /// Write here and leave FILE as it is
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

pub fn run(arguments: &Arguments, console: &Console) -> Result<()> {
    let mut opened = console.open(&arguments.file)?;
    let document = &mut opened.document;
    let orientation = document.frame().orientation;
    let brush = Brush {
        terrain: document.rules.terrain(&arguments.terrain.to_lowercase())?,
        facing: (arguments
            .facing
            .as_deref()
            .map(|name| orientation.dir_named(name)))
        .transpose()?,
        level: arguments.level.map(Level::exactly).transpose()?,
    };
    let hexes = arguments
        .hexes
        .iter()
        .map(|label| document.hex_labelled(label));
    let hexes = hexes.collect::<Result<Vec<_>>>();
    let hexes = hexes.map_err(|problem| problem.in_file(&arguments.file))?;
    let before = check(document);
    edit::paint(document, &brush, hexes.iter().copied());
    for mut fault in check(document) {
        if !before.contains(&fault) || fault.hexes.iter().any(|hex| hexes.contains(hex)) {
            // Whatever `check` will call it, the stroke is allowed.
            fault.finding.severity = Severity::Warning;
            console.tell_words(&fault.report(console.lang));
        }
    }
    console.save_back(&opened, arguments.output.as_deref())
}
