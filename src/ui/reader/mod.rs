//! The page that a player's link opens: one part at a time on a phone, beside the map when wider.

mod briefing;
mod forces;
mod kit;
mod map;
mod text;

use std::collections::BTreeSet;

use egui::{Align, Align2, CentralPanel, Context, Frame, Label, Layout, Panel, RichText};
use egui::{ScrollArea, Ui, Vec2, vec2};

use super::modal::Dialogs;
use super::theme::{self, colours};
use super::toast::Toast;
use super::widgets::{self, Say};
use super::{icons, pictures};
use crate::editor::Editor;
use crate::editor::commands::view::FONT;
use crate::host::Host;
use crate::lang::{Lang, Message, Problem, msg};
use crate::model::{Document, Viewer};
use crate::publish::{self, Readers};
use crate::scene::{Colour, Font, TextStyle, missing_letters};
use crate::store::{Preferences, SoloGame};
use map::MapPart;
use text::FINGER;

/// From this width the map stays in sight beside the other parts.
const WIDE: f32 = 780.0;
const SIDE_PANEL: f32 = 400.0;
const LONGEST_LINE: f32 = 560.0;

pub struct Reader {
    page: Result<Box<Page>, Problem>,
    lang: Lang,
    /// It lies over the editor, to which it offers the way back.
    can_close: bool,
    is_closed: bool,
}

struct Page {
    /// Its own, in the link's view: it has the camera, and exports the kit.
    editor: Editor,
    part: Part,
    map: MapPart,
    dialogs: Dialogs,
    toast: Toast,
    /// Whether some of its words show as boxes, and with which edition of the fonts.
    lacks_letters: (bool, u64),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Part {
    Map,
    Briefing,
    Forces,
    Kit,
}

impl Part {
    fn icon_and_name(self) -> (&'static str, Message) {
        match self {
            Part::Map => ("hex", msg!("reading-map")),
            Part::Briefing => ("briefing", msg!("part-briefing")),
            Part::Forces => ("unit", msg!("part-forces")),
            Part::Kit => ("print", msg!("reading-kit")),
        }
    }
}

impl Reader {
    /// `link` is a whole link or its fragment. If it cannot be read, the page says why.
    pub fn new(context: &Context, host: Host, lang: Option<Lang>, link: &str) -> Reader {
        theme::install(context);
        pictures::install(context, &host);
        let lang =
            (lang.or_else(|| Preferences::load(&host).lang())).unwrap_or_else(Lang::of_system);
        let game = SoloGame::of_link(link);
        let page = |(document, viewer)| Box::new(Page::new(document, viewer, game, host, lang));
        Reader {
            page: publish::read_link(link).map(page),
            lang,
            can_close: false,
            is_closed: false,
        }
    }

    pub(super) fn over_editor(context: &Context, editor: &Editor, link: &str) -> Reader {
        Reader {
            can_close: true,
            ..Reader::new(context, editor.host().clone(), Some(editor.lang), link)
        }
    }

    pub(super) fn is_closed(&self) -> bool {
        self.is_closed
    }

    #[cfg(test)]
    pub(super) fn editor(&self) -> &Editor {
        &self.page.as_ref().unwrap().editor
    }

    pub fn show(&mut self, ui: &mut Ui) {
        widgets::set_lang(ui.ctx(), self.lang);
        let bar = Panel::top("reading-title").frame(theme::bar(colours(ui).bar));
        bar.exact_size(54.0).show(ui, |ui| self.title(ui));
        match &mut self.page {
            Ok(page) => {
                page.follow_fonts(ui.ctx());
                page.show(ui, self.lang);
            }
            Err(problem) => column(ui, |ui| refusal(ui, problem)),
        }
    }

    fn title(&mut self, ui: &mut Ui) {
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            let button = |ui: &mut Ui, icon, name: Message| {
                let tile = widgets::tile(ui, Vec2::splat(FINGER), &name.text(ui.lang()), false);
                icons::paint(ui, icon, tile.rect.center(), 22.0, colours(ui).text);
                tile.on_hover_text(name.text(ui.lang())).clicked()
            };
            self.is_closed |= self.can_close && button(ui, "close", msg!("reading-close"));
            if button(ui, "language", msg!("reading-other-language")) {
                self.lang = match self.lang {
                    Lang::En => Lang::Fr,
                    Lang::Fr => Lang::En,
                };
            }
            if let Ok(page) = &mut self.page
                && page.lacks_letters.0
                && button(ui, "label", (FONT.name)())
            {
                page.editor.run(&FONT);
            }
            ui.with_layout(Layout::top_down(Align::Min), |ui| {
                ui.spacing_mut().item_spacing.y = 0.0;
                let Ok(page) = &self.page else {
                    ui.add_space(12.0);
                    return widgets::title(ui, "Castrale");
                };
                let (document, lang) = (page.editor.shown(), ui.lang());
                let title = RichText::new(document.title.get(lang)).font(theme::serif(18.0));
                let reader = page.editor.viewer().name(document);
                let reader = RichText::new(reader.get(lang)).font(theme::bold(13.0));
                ui.add_space(3.0);
                ui.add(Label::new(title).truncate());
                ui.add(Label::new(reader.color(colours(ui).accent)).truncate());
            });
        });
    }
}

fn lacks_letters(document: &Document) -> bool {
    let text = crate::format::write(document).unwrap_or_default();
    let letters = BTreeSet::from_iter(text.chars().filter(|letter| !letter.is_ascii()));
    let style = TextStyle::new(Font::SerifBold, 1.0, Colour::BLACK);
    let lines = letters
        .iter()
        .map(|it| style.at((0.0, 0.0), &it.to_string()));
    !missing_letters(&Vec::from_iter(lines)).is_empty()
}

impl Page {
    fn follow_fonts(&mut self, context: &Context) {
        let (document, edition) = (self.editor.shown(), self.editor.font_edition);
        if self.lacks_letters.1 != edition {
            self.lacks_letters = (lacks_letters(document), edition);
            self.map.redraw();
            theme::borrow_fonts(context);
        }
    }

    fn new(mut document: Document, viewer: Viewer, game: SoloGame, host: Host, lang: Lang) -> Page {
        // Or the kit would deal again, and its key would not match the markers on screen.
        (document.scenario_mut().markers.iter_mut()).for_each(|set| set.blind = false);
        let map = MapPart::new(&document, &viewer, game, &host);
        let mut editor = Editor::new(document, host, Some(lang));
        editor.set_viewer(viewer.clone());
        editor.printing.set_readers(Readers::One(viewer));
        Page {
            lacks_letters: (lacks_letters(editor.shown()), 0),
            editor,
            part: Part::Map,
            map,
            dialogs: Dialogs::default(),
            toast: Toast::default(),
        }
    }

    fn show(&mut self, ui: &mut Ui, lang: Lang) {
        self.editor.lang = lang;
        let mut parts = vec![Part::Map, Part::Briefing, Part::Forces, Part::Kit];
        let has_forces = self.editor.shown().scenario.units().next().is_some();
        parts.retain(|part| has_forces || *part != Part::Forces);
        let bar = theme::bar(colours(ui).bar);
        if ui.available_width() >= WIDE {
            // A phone that is turned and turned back finds its map again.
            let open = match self.part {
                Part::Map => Part::Briefing,
                other => other,
            };
            let side = Panel::right("reading-side").frame(Frame::new());
            side.resizable(false).exact_size(SIDE_PANEL).show(ui, |ui| {
                let tabs = Panel::top("reading-tabs-wide").frame(bar).exact_size(60.0);
                tabs.show(ui, |ui| self.tabs(ui, &parts[1..], open));
                self.show_part(ui, open);
            });
            self.map.show(ui, &mut self.editor);
        } else {
            let tabs = Panel::bottom("reading-tabs").frame(bar).exact_size(60.0);
            tabs.show(ui, |ui| self.tabs(ui, &parts, self.part));
            self.show_part(ui, self.part);
        }
        self.dialogs.show(ui, &mut self.editor);
        self.toast.show(ui, &mut self.editor);
        let was_busy = !self.editor.jobs().is_empty();
        match self.editor.tick() {
            Some(wait) => ui.ctx().request_repaint_after(wait),
            None if was_busy => ui.ctx().request_repaint(),
            None => {}
        }
    }

    fn show_part(&mut self, ui: &mut Ui, part: Part) {
        let editor = &mut self.editor;
        ui.push_id(part, |ui| match part {
            Part::Map => self.map.show(ui, editor),
            Part::Briefing => column(ui, |ui| briefing::show(ui, editor.map().view())),
            Part::Forces => column(ui, |ui| forces::show(ui, editor.map())),
            Part::Kit => column(ui, |ui| kit::show(ui, editor)),
        });
    }

    fn tabs(&mut self, ui: &mut Ui, parts: &[Part], open: Part) {
        let width = (ui.available_width() / parts.len() as f32).floor();
        ui.horizontal_centered(|ui| {
            ui.spacing_mut().item_spacing.x = 0.0;
            for &part in parts {
                let ((icon, name), is_open) = (part.icon_and_name(), part == open);
                let (name, ink) = (ui.say(name), widgets::ink(ui, is_open));
                let tab = widgets::tile(ui, vec2(width, 52.0), &name, is_open);
                let (centre, font) = (tab.rect.center(), theme::bold(13.0));
                icons::paint(ui, icon, centre - vec2(0.0, 9.0), 22.0, ink);
                let below = centre + vec2(0.0, 13.0);
                (ui.painter()).text(below, Align2::CENTER_CENTER, name, font, ink);
                if tab.clicked() {
                    self.part = part;
                }
            }
        });
    }
}

/// Scrolls, in lines of a length that is easy to read.
fn column(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    let frame = Frame::new().fill(colours(ui).panel);
    CentralPanel::default().frame(frame).show(ui, |ui| {
        let side = ((ui.available_width() - LONGEST_LINE) / 2.0).clamp(16.0, 120.0);
        let margin = Frame::new().inner_margin(egui::Margin::symmetric(side as i8, 14));
        let scroll = ScrollArea::vertical().auto_shrink(false);
        scroll.show(ui, |ui| margin.show(ui, contents));
    });
}

fn refusal(ui: &mut Ui, problem: &Problem) {
    ui.add_space(24.0);
    ui.add(icons::image(ui, "warning", 40.0).tint(colours(ui).error));
    text::heading(ui, &problem.sentence(ui.lang()));
    let hint = problem.hint(ui.lang()).unwrap_or_default();
    text::prose(ui, &widgets::capitalised(&hint));
}

impl eframe::App for Reader {
    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        self.show(ui);
    }
}
