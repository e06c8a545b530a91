//! One frame of the window.

use egui::{Context, Id, ThemePreference, Ui, ViewportCommand};

use super::manual::ManualWindow;
use super::modal::Dialogs;
use super::reader::Reader;
use super::scenario::player_screen;
use super::screens::{Screen, SharedPanels};
use super::toast::Toast;
use super::{bars, keys, pictures, theme, widgets};
use crate::bundled;
use crate::editor::commands::help::HelpWanted;
use crate::editor::{Editor, Workspace, commands};
use crate::manual::Topic;
use crate::store::Theme;

pub struct App {
    pub editor: Editor,
    panels: SharedPanels,
    screens: Vec<(Workspace, Box<dyn Screen>)>,
    dialogs: Dialogs,
    manual: ManualWindow,
    toast: Toast,
    /// A pasted link's page, which lies over the editor until it is closed.
    pub(super) reader: Option<Reader>,
    title: String,
    /// As the last frame left them: egui has already acted on Escape when a frame begins.
    focused: Option<Id>,
    was_typing: bool,
    font_edition: u64,
}

/// Each also has a tab in `commands::TABS`.
fn screens() -> Vec<(Workspace, Box<dyn Screen>)> {
    vec![
        (
            Workspace::Start,
            Box::<super::start::StartScreen>::default(),
        ),
        (
            Workspace::Boards,
            Box::<super::boards::BoardsScreen>::default(),
        ),
        (Workspace::Map, Box::<super::map::MapScreen>::default()),
        (
            Workspace::Scenario,
            Box::<super::scenario::ScenarioScreen>::default(),
        ),
        (
            Workspace::Print,
            Box::<super::print::PrintScreen>::default(),
        ),
    ]
}

impl App {
    pub fn new(context: &Context, editor: Editor) -> App {
        theme::install(context);
        pictures::install(context, editor.host());
        App {
            manual: ManualWindow::new(editor.host()),
            editor,
            panels: SharedPanels::default(),
            screens: screens(),
            dialogs: Dialogs::default(),
            toast: Toast::default(),
            reader: None,
            title: String::new(),
            focused: None,
            was_typing: false,
            font_edition: 0,
        }
    }

    pub fn show(&mut self, ui: &mut Ui) {
        let context = ui.ctx().clone();
        if let Some(link) = self.editor.sharing.link_to_read.take() {
            self.reader = Some(Reader::over_editor(&context, &self.editor, &link));
        }
        self.reader.take_if(|reader| reader.is_closed());
        if let Some(reader) = &mut self.reader {
            reader.show(ui);
            return self.close_frame(&context);
        }
        self.listen(&context);
        if let Some(wanted) = self.editor.help_wanted.take_if(|_| bundled::is_whole()) {
            let topic = (wanted == HelpWanted::OnWhatIsShown).then(|| self.topic());
            self.manual.open(topic.map(Into::into));
        }
        self.follow_settings(&context);
        let editor = &mut self.editor;
        editor.focus.pointed.clear();
        bars::menu_bar(ui, editor);
        bars::status_bar(ui, editor);
        let mut screens = self.screens.iter_mut();
        if !editor.shows_secrets() && editor.workspace().has_canvas() {
            player_screen(ui, editor, &mut self.panels);
        } else if let Some((workspace, screen)) =
            screens.find(|(one, _)| *one == editor.workspace())
        {
            ui.push_id(*workspace as u8, |ui| {
                screen.show(ui, editor, &mut self.panels)
            });
        }
        // A dialog keeps its fields meanwhile, and none of the manual's keys reaches it.
        match self.manual.is_open() {
            true => self.manual.show(ui),
            false => self.dialogs.show(ui, editor),
        }
        self.toast.show(ui, editor);
        self.close_frame(&context);
    }

    /// What the user is most likely to be asking about.
    fn topic(&self) -> Topic {
        let (editor, workspace) = (&self.editor, self.editor.workspace());
        if let Some(topic) = self.dialogs.topic() {
            return topic;
        } else if !editor.shows_secrets() && workspace.has_canvas() {
            return Topic::Views;
        }
        let screen = self.screens.iter().find(|(one, _)| *one == workspace);
        match screen.map(|(_, screen)| screen.topic(editor)) {
            Some(Topic::Drawing) | None => self.panels.sidebar.topic(),
            Some(topic) => topic,
        }
    }

    #[cfg(target_arch = "wasm32")]
    pub fn title(&self) -> &str {
        &self.title
    }

    #[cfg(target_arch = "wasm32")]
    pub fn has_dialog(&self) -> bool {
        self.dialogs.is_open()
    }

    fn listen(&mut self, context: &Context) {
        if self.manual.is_open() {
            return;
        } else if self.dialogs.is_open() {
            return keys::run_help(context, &mut self.editor);
        }
        if !egui::Popup::is_any_open(context) {
            keys::run_shortcuts(context, &mut self.editor, self.was_typing);
        }
        if let Some(file) = context.input(|input| input.raw.dropped_files.first().cloned()) {
            self.editor
                .attempt(|editor| editor.open(file.path().to_owned()));
        }
    }

    fn follow_settings(&mut self, context: &Context) {
        if self.font_edition != self.editor.font_edition {
            self.font_edition = self.editor.font_edition;
            theme::borrow_fonts(context);
        }
        let settings = &self.editor.settings;
        widgets::set_lang(context, self.editor.lang);
        context.set_zoom_factor(f32::from(settings.zoom_percent) / 100.0);
        context.set_theme(match settings.theme {
            Theme::System => ThemePreference::System,
            Theme::Light => ThemePreference::Light,
            Theme::Dark => ThemePreference::Dark,
        });
    }

    fn close_frame(&mut self, context: &Context) {
        if let Some(text) = self.editor.take_copied_text() {
            context.copy_text(text);
        }
        self.was_typing = context.text_edit_focused();
        let focused = context.memory(|memory| memory.focused());
        let moved_on = std::mem::replace(&mut self.focused, focused) != focused;
        let held = context.input(|input| input.pointer.any_down());
        if self.editor.is_amending() && (moved_on || !(held || self.was_typing)) {
            self.editor.settle();
        }
        let mark = if self.editor.is_modified() {
            "• "
        } else {
            ""
        };
        let title = format!("{mark}{} – Castrale", self.editor.name());
        if title != self.title {
            self.title.clone_from(&title);
            context.send_viewport_cmd(ViewportCommand::Title(title));
        }
        let busy = !self.editor.jobs().is_empty();
        if let Some(wait) = self.editor.tick() {
            context.request_repaint_after(wait);
        }
        let opens_manual = self.editor.help_wanted.is_some() && bundled::is_whole();
        if busy && self.editor.jobs().is_empty() || opens_manual {
            context.request_repaint();
        }
        if self.editor.is_finished() {
            context.send_viewport_cmd(ViewportCommand::Close);
        }
    }
}

impl eframe::App for App {
    fn logic(&mut self, context: &Context, _: &mut eframe::Frame) {
        if context.input(|input| input.viewport().close_requested()) && !self.editor.is_finished() {
            self.dialogs.dismiss();
            self.manual.close();
            self.reader = None;
            self.editor.run(&commands::file::QUIT);
            if !self.editor.is_finished() {
                context.send_viewport_cmd(ViewportCommand::CancelClose);
                context.send_viewport_cmd(ViewportCommand::Minimized(false));
            }
        }
        // X11 ignores the same wish while the window is hidden, which it is for its first frame.
        match context.cumulative_frame_nr() {
            0 => context.request_repaint(),
            1 => context.send_viewport_cmd(ViewportCommand::Maximized(true)),
            _ => {}
        }
        // Here too, because a hidden window draws no frame.
        if let Some(wait) = self.editor.tick() {
            context.request_repaint_after(wait);
        }
    }

    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        self.show(ui);
    }

    /// It shows between the panels, where a zoomed interface leaves part of a pixel.
    fn clear_color(&self, visuals: &egui::Visuals) -> [f32; 4] {
        visuals.window_stroke.color.to_normalized_gamma_f32()
    }

    fn on_exit(&mut self, _: Option<&eframe::glow::Context>) {
        self.editor.shut_down();
    }
}
