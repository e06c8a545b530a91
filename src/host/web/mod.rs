//! A browser. The other half of this platform is the JavaScript of `web/site/`.

mod files;
pub mod page;
mod slices;

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use serde_json::json;
pub use slices::{Errand, resume};
use wasm_bindgen::prelude::wasm_bindgen;

use super::{
    FileKind, FileRequest, Files, Host, Length, Platform, Progress, Purpose, Reply, Work, file_name,
};
use crate::lang::Message;
use crate::model::limits;

struct Browser;

impl Host {
    /// From now on the page hears of a panic, after which nothing here can be called again.
    pub fn browser() -> Host {
        std::panic::set_hook(Box::new(|panic| page::panicked(&panic.to_string())));
        Host(Arc::new(Browser))
    }
}

/// Once, at the start. The heap would otherwise grow by small steps, each of which is slow.
pub fn grow_heap() {
    drop(std::hint::black_box(Vec::<u8>::with_capacity(48 << 20)));
}

/// The page does not read a larger one into memory only to have it refused.
#[wasm_bindgen(js_name = largestFile)]
pub fn largest_file() -> f64 {
    limits::FILE_BYTES as f64
}

/// A recent file may have changed since it was chosen, or have been chosen before this visit.
pub async fn refresh(path: &Path) {
    let errand = Errand::begin("refresh", &path.to_string_lossy());
    errand.answer(&Progress::default()).await;
}

impl Platform for Browser {
    fn files(&self) -> &dyn Files {
        &files::PageFiles
    }

    fn data_folder(&self) -> PathBuf {
        "/data".into()
    }

    fn entropy(&self) -> u64 {
        getrandom::u64().expect("every browser has a source of entropy")
    }

    fn usual_folders(&self) -> Vec<(Message, PathBuf)> {
        Vec::new()
    }

    fn now(&self) -> Duration {
        Duration::from_secs_f64(page::now() / 1000.0)
    }

    fn run(&self, length: Length, work: Work) {
        slices::add(length, work);
    }

    fn finish_tasks(&self) {}

    fn page_address(&self) -> Option<String> {
        Some(page::address())
    }

    fn fetch_own(&self, path: &str, reply: Reply<Arc<[u8]>>) {
        let errand = Errand::begin("fetch", path);
        let wait = async move {
            let file = errand
                .answer(&Progress::default())
                .await
                .unwrap_or_default();
            if let Some(bytes) = page::read(&file) {
                page::remove(&file);
                reply.send(bytes.into());
            }
        };
        self.run(Length::Long, Box::pin(wait));
    }

    fn pick_file(&self, request: FileRequest, reply: Reply<Option<PathBuf>>) {
        let kind = |kind: &FileKind| json!({"name": kind.name.text(request.lang), "endings": kind.extensions});
        let order = json!({
            "title": request.title.text(request.lang),
            "kinds": Vec::from_iter(request.kinds.iter().map(kind)),
            "name": file_name(&request.start),
            "several": request.purpose == Purpose::OpenFolder,
        });
        let errand = match request.purpose {
            Purpose::Open | Purpose::OpenFolder => Errand::begin("open", &order.to_string()),
            Purpose::Save => Errand::begin("save", &order.to_string()),
        };
        let wait = async move {
            let path = errand.answer(&Progress::default()).await;
            reply.send(path.filter(|path| !path.is_empty()).map(PathBuf::from));
        };
        self.run(Length::Long, Box::pin(wait));
    }
}
