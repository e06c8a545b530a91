//! The editor's state, and the ways in which its document changes.

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::sync::Arc;
use std::time::Duration;

use super::autosave::Autosave;
use super::files::Origin;
use super::printing::Printing;
use super::subject::Clipboard;
use super::tool::ActiveTool;
use super::{Camera, Choices, Command, Dialog, Job, Layers, Notice, Study, Workspace};
use crate::bundled;
use crate::compose::{Changed, Map};
use crate::edit::History;
use crate::geom::Rect;
use crate::hex::{Hex, Storey};
use crate::host::Host;
use crate::lang::{Lang, Message, Result, msg};
use crate::model::{Authorship, Document, View, Viewer};
use crate::rules::Ruleset;
use crate::scene::Font;
use crate::store::Preferences;

pub struct Editor {
    pub lang: Lang,
    /// Change them freely: they are written to the user's folder by themselves.
    pub settings: Preferences,
    pub camera: Camera,
    pub printing: Printing,
    pub choices: Choices,
    pub art: super::own_art::OwnArt,
    pub focus: super::scenario::Focus,
    pub layers: Layers,
    pub selection: Arc<BTreeSet<Hex>>,
    /// The hex last clicked, which the inspector edits.
    pub inspected: Option<Hex>,
    /// Grows whenever the user's library is changed from here.
    pub library_edition: u64,
    /// Grows whenever another font is chosen.
    pub font_edition: u64,
    /// In a browser, for its first seconds.
    awaits_font: bool,
    pub sharing: super::sharing::Sharing,
    pub study: Study,
    /// Until the window has opened the manual.
    pub help_wanted: Option<super::commands::help::HelpWanted>,
    pub(super) host: Host,
    pub(super) storey: Storey,
    history: History,
    map: Map,
    revision: u64,
    opening: u64,
    viewing: u64,
    /// The name of the step that [`Editor::amend`] is adding to.
    amending: Option<Message>,
    pub(super) origin: Origin,
    pub(super) autosave: Autosave,
    pub(super) workspace: Workspace,
    pub(super) active_tool: ActiveTool,
    pub(super) clipboard: Clipboard,
    /// The hex that something was last turned about.
    pub(super) pivot: Option<Hex>,
    pub(super) tools_left: BTreeMap<Workspace, &'static Command>,
    pub(super) dialogs: VecDeque<Dialog>,
    /// The last one that was taken is still on screen.
    pub(super) in_dialog: bool,
    pub(super) notice: Option<Notice>,
    pub(super) jobs: Vec<Job>,
    pub(super) finished: bool,
}

impl Editor {
    /// Without a `lang`, it speaks the one that the user has chosen, or else the system's.
    pub fn new(document: Document, host: Host, lang: Option<Lang>) -> Editor {
        let settings = Preferences::load(&host);
        Editor {
            lang: lang.or(settings.lang()).unwrap_or_else(Lang::of_system),
            camera: Camera::default(),
            printing: Printing::new(&host),
            choices: Choices::new(&document.rules),
            art: Default::default(),
            focus: Default::default(),
            selection: Arc::default(),
            layers: Layers::default(),
            clipboard: Clipboard::default(),
            pivot: None,
            storey: Storey::GROUND,
            inspected: None,
            library_edition: 0,
            font_edition: 0,
            awaits_font: !bundled::is_whole(),
            sharing: Default::default(),
            study: Study::new(&document.rules),
            help_wanted: None,
            map: Map::new(View::on_screen(&document, Viewer::Master)),
            revision: 0,
            opening: 0,
            viewing: 0,
            amending: None,
            origin: Origin::untitled(&document),
            history: History::new(document),
            autosave: Autosave::new(settings.clone()),
            settings,
            workspace: Workspace::Map,
            active_tool: ActiveTool::holding(Workspace::Map.first_tool()),
            tools_left: BTreeMap::new(),
            dialogs: VecDeque::new(),
            in_dialog: false,
            notice: None,
            jobs: Vec::new(),
            finished: false,
            host,
        }
    }

    pub fn host(&self) -> &Host {
        &self.host
    }

    /// The whole document, secrets and gesture in progress included, whoever is looking.
    pub(super) fn document(&self) -> &Document {
        self.history.document()
    }

    /// The whole document, for a form that changes it. `None` while a player is looking.
    pub fn master(&self) -> Option<&Document> {
        self.steps().map(History::document)
    }

    /// All that the screen may show: what the present viewer knows, less any blind deal.
    pub fn shown(&self) -> &Document {
        self.map.document()
    }

    pub fn rules(&self) -> &Arc<Ruleset> {
        &self.shown().rules
    }

    /// The document as the present viewer sees it.
    pub fn map(&self) -> &Map {
        &self.map
    }

    pub(super) fn history(&self) -> &History {
        &self.history
    }

    /// The history, which tells secrets too. `None` while a player is looking.
    pub fn steps(&self) -> Option<&History> {
        self.shows_secrets().then_some(&self.history)
    }

    /// Grows whenever the document or [`Editor::map`] may have changed: a key for caches.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// Grows whenever another document is opened.
    pub fn opening(&self) -> u64 {
        self.opening
    }

    /// Whose eyes the map is seen with.
    pub fn viewer(&self) -> &Viewer {
        self.map.view().viewer()
    }

    pub fn shows_secrets(&self) -> bool {
        *self.viewer() == Viewer::Master
    }

    /// Grows whenever another document is opened or another viewer is chosen. No picture from before
    /// may then stand in for one that is not ready, since it may show a secret.
    pub fn viewing(&self) -> u64 {
        self.viewing
    }

    pub fn set_viewer(&mut self, viewer: Viewer) {
        self.drop_gesture();
        self.settle();
        self.viewing += 1;
        self.inspected = None;
        self.printing.start_afresh(&viewer);
        self.follow(viewer);
        self.study.catch_up(&self.map, false);
    }

    /// For the letters that ours lack. `None` leaves only those of the system.
    pub(super) fn choose_font(&mut self, path: Option<&std::path::Path>) -> Result<()> {
        crate::store::fonts::choose(&self.host, path)?;
        self.set_text_again();
        Ok(())
    }

    fn set_text_again(&mut self) {
        self.font_edition += 1;
        // So that every picture is drawn again.
        self.viewing += 1;
        self.revision += 1;
    }

    /// An edit made in a player's view would move, erase or run into what that view does not show.
    pub(super) fn only_for_the_master(&self) -> Result<()> {
        match self.shows_secrets() {
            true => Ok(()),
            false => Err(msg!("view-read-only").into()),
        }
    }

    /// One step of undo. A failure is told to the user, and changes nothing.
    pub fn edit<T>(
        &mut self,
        name: Message,
        edit: impl FnOnce(&mut Document) -> Result<T>,
    ) -> Option<T> {
        self.release();
        self.settle();
        let result = self.extend(name, edit);
        self.settle();
        result.map_err(|problem| self.report(problem)).ok()
    }

    /// In any view, since it touches no secret.
    pub(super) fn set_authorship(&mut self, authorship: Authorship) {
        self.settle();
        let set = self.history.extend(msg!("field-authors"), |document| {
            document.authorship = authorship;
            Ok(())
        });
        self.attempt(|_| set);
        self.settle();
        self.refresh();
    }

    /// For a field that is being typed in or dragged: it is one step of undo until it is left.
    pub fn amend(&mut self, name: Message, edit: impl FnOnce(&mut Document) -> Result<()>) {
        if self.amending.as_ref() != Some(&name) {
            self.settle();
        }
        self.amending = Some(name.clone());
        self.attempt(|editor| editor.extend(name, edit));
    }

    /// For tools: adds to the gesture in progress.
    pub fn extend<T>(
        &mut self,
        name: Message,
        edit: impl FnOnce(&mut Document) -> Result<T>,
    ) -> Result<T> {
        self.only_for_the_master()?;
        let result = self.history.extend(name, edit);
        self.refresh();
        result
    }

    /// For tools: replaces the gesture in progress.
    pub fn preview<T>(
        &mut self,
        name: Message,
        edit: impl FnOnce(&mut Document) -> Result<T>,
    ) -> Result<T> {
        self.history.cancel();
        self.extend(name, edit)
    }

    /// Drops the step in progress.
    pub fn retract(&mut self) {
        self.history.cancel();
        self.refresh();
    }

    /// Closes the step in progress, unless a tool is still making it.
    pub fn settle(&mut self) {
        if !self.is_pressed() {
            self.amending = None;
            self.history.commit();
        }
    }

    pub fn is_amending(&self) -> bool {
        self.amending.is_some()
    }

    /// Undoes or redoes until `done` steps are in force.
    pub fn go_to_step(&mut self, done: usize) {
        self.drop_gesture();
        self.settle();
        self.history.go_to(done);
        // It would no longer lie on what was selected.
        self.selection = Arc::default();
        self.refresh();
    }

    /// Brings the hexes into sight, and the first of them into the inspector.
    pub fn reveal(&mut self, hexes: &[Hex]) {
        self.inspected = hexes.first().copied();
        self.show_storey(self.inspected.map_or(self.storey, |hex| hex.storey));
        let centres = hexes.iter().map(|&hex| self.map.grid().centre(hex));
        let area = centres.map(|centre| Rect::from_points(centre, centre));
        if let Some(area) = area.reduce(|a, b| a.union(b))
            && !self.camera.seen().contains_rect(area)
        {
            self.camera.centre_on(area.center());
        }
    }

    /// Does what is due, and says how soon to call again. `None`: not before the user acts.
    pub fn tick(&mut self) -> Option<Duration> {
        let poll = self.collect_finished_jobs();
        let mid_stroke = self.is_pressed();
        self.study.catch_up(&self.map, mid_stroke);
        if self.awaits_font && bundled::is_whole() {
            self.awaits_font = false;
            if Font::has_stood_in() {
                self.set_text_again();
                return Some(Duration::ZERO);
            }
        }
        self.autosave_if_due().into_iter().chain(poll).min()
    }

    /// Begins on another document, with no question asked.
    pub(super) fn replace(&mut self, document: Document, origin: Origin) {
        self.drop_gesture();
        self.settle();
        self.choices.carry_over(&document.rules);
        self.study = Study::new(&document.rules);
        self.history = History::new(document);
        self.origin = origin;
        self.autosave.discard_copy();
        self.opening += 1;
        self.storey = Storey::GROUND;
        self.art.let_go();
        self.focus = Default::default();
        self.layers = Layers::default();
        self.selection = Arc::default();
        self.camera.fit();
        self.set_viewer(Viewer::Master);
        self.go_to(Workspace::Map);
        self.take_tool(Workspace::Map.first_tool());
    }

    fn refresh(&mut self) {
        self.follow(self.viewer().clone());
    }

    fn follow(&mut self, viewer: Viewer) {
        let document = self.history.document();
        if !Arc::ptr_eq(&document.rules, &self.map.document().rules) {
            self.choices.carry_over(&document.rules);
        }
        let changed = self.map.update(View::on_screen(document, viewer));
        self.study.note(&changed);
        if changed == Changed::Everything {
            Arc::make_mut(&mut self.selection).retain(|&hex| self.map.contains(hex));
            self.inspected = self.inspected.filter(|&hex| self.map.contains(hex));
        }
        self.origin.compare(document);
        self.show_storey(self.storey);
        self.revision += 1;
    }
}
