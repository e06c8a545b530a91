//! The worker's side of an export.

use std::sync::atomic::{AtomicUsize, Ordering};

use base64::prelude::{BASE64_STANDARD, Engine};
use wasm_bindgen::prelude::wasm_bindgen;
use zip::CompressionMethod;

use super::{Delivered, ExportOrder, RelayedProblem, Report};
use crate::format::{self, Templates, archive};
use crate::host::web::{grow_heap, page};
use crate::host::{Host, file_name};
use crate::lang::Result;
use crate::rules::Ruleset;
use crate::scene::{BorrowedFont, FontSource};
use crate::{bundled, publish};

/// Comes before any order. Takes the page's bundled files, and gives those that it lacks.
#[wasm_bindgen(js_name = exchangeFiles)]
pub fn exchange_files(files: Vec<u8>) -> Vec<u8> {
    bundled::GIVEN.get_or_init(|| files);
    grow_heap();
    // Read while it waits.
    Ruleset::all_bundled();
    bundled::LATER.to_vec()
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
        let plan = match &self.document {
            Some(text) => {
                let document = format::read(text.as_bytes(), &Templates::bundled())?;
                publish::plan(&document, &self.request)?
            }
            None => publish::calibration(&self.request.settings, self.request.lang)?,
        };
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
                // It only goes to the user's disk, and most formats are compressed already.
                let files = files.iter().map(|(name, bytes)| (&**name, &**bytes));
                out.write_all(&archive::zip_by(CompressionMethod::Stored, files)?)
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
