//! Exports in a browser: a worker makes them, so that the page stays alive, and as one download.

use std::io;
use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering};

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::wasm_bindgen;

use super::{Dialog, Editor, Workspace, file_name};
use crate::format::{self, Templates, archive};
use crate::host::Host;
use crate::host::web::{Errand, page};
use crate::lang::{Lang, Message, Problem, Result, msg};
use crate::publish::{self, Request};
use crate::scene::{BorrowedFont, FontSource};
use crate::store::fonts;

#[derive(Serialize, Deserialize)]
struct ExportOrder {
    /// As it would be saved.
    document: String,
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

type Report = std::result::Result<Delivered, RelayedProblem>;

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

impl Editor {
    pub(super) fn export(&mut self, request: Request, path: PathBuf) -> Result<()> {
        let (document, name) = (self.document().clone(), file_name(&path));
        self.start_job(
            msg!("job-export", name = &name),
            |host, progress| async move {
                let font = host.read(&fonts::chosen_path(&host)).ok();
                let order = ExportOrder {
                    document: format::write(&document)?,
                    font: font.map(|file| BASE64_STANDARD.encode(file)),
                    request,
                    path,
                };
                let order = serde_json::to_string(&order).unwrap_or_default();
                let answer = Errand::begin("export", &order).answer(&progress).await;
                // A worker that ran out of memory has no report.
                let report = answer.and_then(|it| serde_json::from_str::<Report>(&it).ok());
                let report = report.ok_or_else(|| msg!("export-worker-stopped", name))?;
                report.map_err(RelayedProblem::problem)
            },
            |editor, delivered: Delivered| {
                editor.tell(delivered.news());
                editor.show_advice(delivered.advice);
                // The print view already lists it.
                let is_unseen = editor.workspace() != Workspace::Print;
                if let Some(warning) = delivered.warning.filter(|_| is_unseen) {
                    editor.open_dialog(Dialog::Failure(warning.problem()));
                }
                Ok(())
            },
        );
        Ok(())
    }
}

/// The worker's whole job: from an [`ExportOrder`] to a [`Report`].
#[wasm_bindgen(js_name = exportOrder)]
pub fn export_order(order: &str) -> String {
    let host = Host::browser();
    let order: ExportOrder = serde_json::from_str(order).expect("what the page has just written");
    let report: Report =
        (order.deliver(&host)).map_err(|it| RelayedProblem::of(&it, order.request.lang));
    serde_json::to_string(&report).unwrap_or_default()
}

impl ExportOrder {
    fn deliver(&self, host: &Host) -> Result<Delivered> {
        let font = (self.font.as_ref()).and_then(|text| BASE64_STANDARD.decode(text).ok());
        let source: FontSource = Box::new(move || font.clone());
        BorrowedFont::offer(move || vec![source]);
        let document = format::read(self.document.as_bytes(), &Templates::bundled())?;
        let plan = publish::plan(&document, &self.request)?;
        let (done, total) = (AtomicUsize::new(0), plan.steps().max(1));
        let advance = |steps| {
            let done = done.fetch_add(steps, Ordering::Relaxed) + steps;
            page::advanced(done as f64 / total as f64);
            Ok(())
        };
        let mut path = self.path.with_extension("zip");
        if let [only] = &plan.outputs[..] {
            path = only.path(&self.path);
            host.write_with(&path, |out| plan.write(only, out, &advance))?;
        } else {
            host.write_with(&path, |out| {
                let mut files = Vec::new();
                for output in &plan.outputs {
                    let mut bytes = Vec::new();
                    plan.write(output, &mut bytes, &advance)?;
                    files.push((file_name(&output.path(&self.path)), bytes));
                }
                let zip = archive::zip(files.iter().map(|(name, bytes)| (&**name, &**bytes)));
                out.write_all(&zip.map_err(|it| io::Error::other(it.text(self.request.lang)))?)
            })?;
        }
        Ok(Delivered {
            name: file_name(&path),
            hex_pixels: plan.hex_pixels,
            advice: (plan.advice.as_ref()).map(|it| it.text(self.request.lang)),
            warning: (plan.warnings.first()).map(|it| RelayedProblem::of(it, self.request.lang)),
        })
    }
}
