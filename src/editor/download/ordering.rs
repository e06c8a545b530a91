//! The page's side of an export.

use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use base64::prelude::{BASE64_STANDARD, Engine};

use super::{Delivered, ExportOrder, RelayedProblem, Report};
use crate::editor::{Dialog, Editor, Workspace, file_name};
use crate::host::Host;
use crate::host::web::Errand;
use crate::lang::{Result, msg};
use crate::model::{Document, Seed};
use crate::publish::{Format, Request};
use crate::store::fonts;
use crate::{bundled, format};

/// What `web/site/app/exporter.js` answers when the worker's code could not be fetched.
const UNREACHABLE: &str = "unreachable";
/// The download does not wait for a frame, and without a graphics card each one slows the worker.
const POLL: Duration = Duration::from_millis(500);

impl Editor {
    pub(in crate::editor) fn export(&mut self, request: Request, path: PathBuf) -> Result<()> {
        self.order(Some(self.document().clone()), request, path);
        Ok(())
    }

    pub(in crate::editor) fn export_calibration(&mut self, path: PathBuf) -> Result<()> {
        self.order(None, self.request(Format::Pdf, Seed(0)), path);
        Ok(())
    }

    fn order(&mut self, document: Option<Document>, request: Request, path: PathBuf) {
        let name = file_name(&path);
        self.start_job(
            msg!("job-export", name = &name),
            |host, progress| async move {
                let order = write_order(document, request, path, &host)?;
                let answer = Errand::begin("export", &order).answer(&progress).await;
                if answer.as_deref() == Some(UNREACHABLE) {
                    return Err(msg!("export-worker-unreachable", name).into());
                }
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
        if let Some(job) = self.jobs.last_mut() {
            job.poll = POLL;
        }
    }

    /// A browser runs code slowly at first. So while the user names his file, the worker makes a
    /// kit that is thrown away. Once is enough: later workers share the code that was optimised.
    pub(in crate::editor) fn rehearse_export(&self) {
        static IS_DONE: AtomicBool = AtomicBool::new(false);
        // The worker's code comes with the later files.
        if !bundled::is_whole() || IS_DONE.swap(true, Ordering::Relaxed) {
            return;
        }
        let (document, request) = (self.document().clone(), self.request(Format::Pdf, Seed(0)));
        if let Ok(order) = write_order(Some(document), request, "rehearsal.pdf".into(), self.host())
        {
            Errand::begin("rehearse", &order);
        }
    }
}

fn write_order(
    document: Option<Document>,
    request: Request,
    path: PathBuf,
    host: &Host,
) -> Result<String> {
    let font = host.read(&fonts::chosen_path(host)).ok();
    let order = ExportOrder {
        document: document.as_ref().map(format::write).transpose()?,
        font: font.map(|file| BASE64_STANDARD.encode(file)),
        request,
        path,
    };
    Ok(serde_json::to_string(&order).unwrap_or_default())
}
