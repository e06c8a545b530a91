//! Exports in a browser: a worker makes them, so that the page stays alive, and as one download.
//!
//! The page is built with the window and the worker without, so neither carries the other's code.

mod ordering;
#[cfg(browser_worker)]
mod worker;

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use crate::lang::{Lang, Message, Problem, msg};
use crate::publish::Request;

#[derive(Serialize, Deserialize)]
struct ExportOrder {
    /// As it would be saved. With none, the order is for the sheet that measures a printer.
    document: Option<String>,
    /// The font that the user chose, in base64: a worker has none of the page's files.
    font: Option<String>,
    request: Request,
    path: PathBuf,
}

#[derive(Serialize, Deserialize)]
struct Delivered {
    name: String,
    hex_pixels: Option<f64>,
    advice: Option<String>,
    warning: Option<RelayedProblem>,
}

/// A problem, put into words to cross from the worker.
#[derive(Serialize, Deserialize)]
struct RelayedProblem {
    what: String,
    hint: Option<String>,
}

type Report = Result<Delivered, RelayedProblem>;

impl RelayedProblem {
    fn of(problem: &Problem, lang: Lang) -> RelayedProblem {
        RelayedProblem {
            what: problem.sentence(lang),
            hint: problem.hint(lang),
        }
    }

    fn problem(self) -> Problem {
        let hint = self.hint.unwrap_or_default();
        msg!("problem-relayed", what = self.what, hint).into()
    }
}

impl Delivered {
    fn news(&self) -> Message {
        match self.hex_pixels {
            Some(pixels) => msg!("print-exported-picture", name = &self.name, pixels),
            None => msg!("notice-exported", name = &self.name),
        }
    }
}
