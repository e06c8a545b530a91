//! The window as a browser's tab: what the page's JavaScript calls.

use std::cell::OnceCell;
use std::rc::Rc;

use eframe::WebRunner;
use eframe::web_sys::HtmlCanvasElement;
use wasm_bindgen::JsValue;
use wasm_bindgen::prelude::wasm_bindgen;

use super::{App, Reader};
use crate::bundled;
use crate::editor::{Editor, commands};
use crate::host::Host;
use crate::host::web::{grow_heap, page, resume};
use crate::model::Document;
use crate::rules::Ruleset;

#[wasm_bindgen]
pub struct Tab {
    host: Host,
    runner: WebRunner,
    /// Once it shows the editor or a link.
    context: Rc<OnceCell<egui::Context>>,
}

struct Shown {
    app: App,
}

struct ShownLink(Reader);

#[wasm_bindgen(js_name = isLink)]
pub fn is_link(fragment: &str) -> bool {
    crate::publish::is_link(fragment)
}

/// Those that a worker lacks.
#[wasm_bindgen(js_name = firstFiles)]
pub fn first_files() -> Vec<u8> {
    bundled::FIRST.to_vec()
}

#[wasm_bindgen]
impl Tab {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Tab {
        // First, since the runner's hook for panics passes them on to the one before.
        let host = Host::browser();
        grow_heap();
        crate::store::fonts::offer(&host, None);
        Tab {
            host,
            runner: WebRunner::new(),
            context: Rc::default(),
        }
    }

    /// Shows the editor. It fails where there is no WebGL.
    pub async fn edit(&self, canvas: HtmlCanvasElement, will_open: bool) -> Result<(), JsValue> {
        let rules = Ruleset::bundled(Ruleset::DEFAULT).expect("the bundled rules are sound");
        let mut editor = Editor::new(Document::blank(rules), self.host.clone(), None);
        if !will_open {
            editor.run(commands::TABS[0]);
        }
        let context = self.context.clone();
        let start: eframe::AppCreator = Box::new(move |creation| {
            editor.offer_recovery();
            let app = App::new(context.get_or_init(|| creation.egui_ctx.clone()), editor);
            Ok(Box::new(Shown { app }))
        });
        self.runner.start(canvas, Default::default(), start).await
    }

    /// Shows a player's link instead. There is then no editor to `open` or `keep_copy`.
    pub async fn read(&self, canvas: HtmlCanvasElement, link: String) -> Result<(), JsValue> {
        let (host, context) = (self.host.clone(), self.context.clone());
        let start: eframe::AppCreator = Box::new(move |creation| {
            let context = context.get_or_init(|| creation.egui_ctx.clone());
            Ok(Box::new(ShownLink(Reader::new(context, host, None, &link))))
        });
        self.runner.start(canvas, Default::default(), start).await
    }

    /// A file of the page's, or the id of a scenario or a template.
    pub fn open(&self, file: String) {
        self.with_editor(|editor| editor.attempt(|editor| editor.open(file.into())));
    }

    /// The bundled files that come with the worker.
    #[wasm_bindgen(js_name = takeLaterFiles)]
    pub fn take_later_files(&self, files: Vec<u8>) {
        bundled::GIVEN.get_or_init(|| files);
        // Its next frame shows what was waiting for them.
        self.repaint();
    }

    /// A tab that is hidden may be closed without another word.
    #[wasm_bindgen(js_name = keepCopy)]
    pub fn keep_copy(&self) {
        self.with_editor(Editor::keep_copy_now);
    }

    fn with_editor(&self, act: impl FnOnce(&mut Editor)) {
        if let Some(mut shown) = self.runner.app_mut::<Shown>() {
            act(&mut shown.app.editor);
        }
        self.repaint();
    }

    fn repaint(&self) {
        if let Some(context) = self.context.get() {
            context.request_repaint();
        }
    }
}

impl eframe::App for ShownLink {
    fn ui(&mut self, ui: &mut egui::Ui, _: &mut eframe::Frame) {
        resume();
        self.0.show(ui);
    }
}

impl eframe::App for Shown {
    fn logic(&mut self, context: &egui::Context, frame: &mut eframe::Frame) {
        resume();
        self.app.logic(context, frame);
    }

    fn ui(&mut self, ui: &mut egui::Ui, _: &mut eframe::Frame) {
        self.app.show(ui);
        let App { editor, .. } = &self.app;
        page::show(
            self.app.title(),
            editor.lang.code(),
            editor.is_modified(),
            !editor.jobs().is_empty(),
            self.app.has_dialog(),
        );
    }

    fn clear_color(&self, visuals: &egui::Visuals) -> [f32; 4] {
        self.app.clear_color(visuals)
    }

    fn as_any_mut(&mut self) -> Option<&mut dyn std::any::Any> {
        Some(self)
    }
}
