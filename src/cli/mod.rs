//! The command line. Results go to standard output and messages to standard error.

mod calibrate;
mod check;
mod console;
mod export;
mod import;
mod info;
mod info_scenario;
mod list;
mod new;
mod odds;
mod pack;
mod paint;
mod reach;
mod roster;
mod sight;
mod unpack;

use std::ffi::OsString;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

use crate::lang::{Lang, Result, msg};
use console::Console;

const WRONG_CALL: u8 = 2;

/// A map and scenario editor for hex wargames. With no command, it opens the editor.
#[derive(Parser)]
#[command(name = "castrale", version)]
struct Call {
    /// The document to edit, or the id of a scenario or template
    file: Option<PathBuf>,
    #[command(subcommand)]
    command: Option<Command>,
    /// The language of texts and messages [default: the system's]
    #[arg(long, global = true, value_name = "fr|en", value_parser = language)]
    lang: Option<Lang>,
}

#[derive(Subcommand)]
enum Command {
    /// List the terrains, templates or scenarios
    List(list::Arguments),
    /// Make a document from a template or a scenario
    New(new::Arguments),
    /// Paint a terrain on some hexes
    Paint(paint::Arguments),
    /// Describe a document
    Info(info::Arguments),
    /// Write the kit as a PDF, or the map as an SVG or a PNG
    Export(Box<export::Arguments>),
    /// List the rules that a map or a scenario breaks
    Check(check::Arguments),
    /// Say whether one hex sees another, or list all that it sees
    Sight(sight::Arguments),
    /// Give the odds of a scenario's dice tables
    Odds(odds::Arguments),
    /// List the hexes that some movement points reach
    Reach(reach::Arguments),
    /// Measure how far your printer puts backs from their fronts, and remember it
    Calibrate(calibrate::Arguments),
    /// Fill a side's roster from a spreadsheet, or write it as CSV
    Roster(roster::Arguments),
    /// Make a document from a map of Memoir '44, Tiled or Text Mapper
    Import(import::Arguments),
    /// Put scenarios into one file to share
    Pack(pack::Arguments),
    /// Take the scenarios out of a pack
    Unpack(unpack::Arguments),
    /// Print the completion script for a shell
    Completions { shell: clap_complete::Shell },
}

fn language(code: &str) -> std::result::Result<Lang, &'static str> {
    Lang::from_code(code).ok_or("choose fr or en")
}

pub fn run(arguments: impl IntoIterator<Item = OsString>) -> ExitCode {
    let call = match Call::try_parse_from(arguments) {
        Ok(call) => call,
        Err(answer) => {
            // With the terminal gone there is nobody left to tell.
            let _ = answer.print();
            return ExitCode::from(if answer.use_stderr() { WRONG_CALL } else { 0 });
        }
    };
    let console = Console::new(call.lang.unwrap_or_else(Lang::of_system));
    obey(call, &console).unwrap_or_else(|problem| {
        console.fail(&problem);
        ExitCode::from(WRONG_CALL)
    })
}

fn obey(call: Call, console: &Console) -> Result<ExitCode> {
    let Some(command) = call.command else {
        return edit(call.file, call.lang, console).map(|()| ExitCode::SUCCESS);
    };
    if let Some(file) = call.file {
        return Err(msg!("cli-file-before-command", file = file.display().to_string()).into());
    }
    match command {
        Command::List(arguments) => list::run(&arguments, console)?,
        Command::New(arguments) => new::run(&arguments, console)?,
        Command::Paint(arguments) => paint::run(&arguments, console)?,
        Command::Info(arguments) => info::run(&arguments, console)?,
        Command::Export(arguments) => export::run(&arguments, console)?,
        Command::Check(arguments) => return check::run(&arguments, console),
        Command::Sight(arguments) => sight::run(&arguments, console)?,
        Command::Odds(arguments) => odds::run(&arguments, console)?,
        Command::Reach(arguments) => reach::run(&arguments, console)?,
        Command::Calibrate(arguments) => calibrate::run(&arguments, console)?,
        Command::Roster(arguments) => roster::run(&arguments, console)?,
        Command::Import(arguments) => import::run(&arguments, console)?,
        Command::Pack(arguments) => pack::run(&arguments, console)?,
        Command::Unpack(arguments) => unpack::run(&arguments, console)?,
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Call::command(), "castrale", &mut script);
            console.print(&String::from_utf8_lossy(&script))?;
        }
    }
    Ok(ExitCode::SUCCESS)
}

#[cfg(feature = "gui")]
fn edit(file: Option<PathBuf>, lang: Option<Lang>, console: &Console) -> Result<()> {
    let opened = file.map(|file| console.open(&file)).transpose()?;
    crate::ui::run(opened, console.user.clone(), lang)
}

#[cfg(not(feature = "gui"))]
fn edit(_file: Option<PathBuf>, _lang: Option<Lang>, _console: &Console) -> Result<()> {
    Err(msg!("cli-no-editor").into())
}
