//! The page on which the user says what he wants, and takes one of six.

use std::sync::Arc;

use egui::{Align, CentralPanel, Frame, Layout, Rect, RichText, Ui, UiBuilder, vec2};

use super::fields;
use crate::editor::{Candidate, Editor, Order, Workspace};
use crate::generate::plot::{Brief, Plot};
use crate::host::Host;
use crate::lang::{Problem, msg};
use crate::model::Document;
use crate::model::origin::{BoardKind, BoardRequest};
use crate::rules::Ruleset;
use crate::ui::screens::left_panel;
use crate::ui::theme::{self, ROW, colours};
use crate::ui::widgets::{self, Say};
use crate::ui::{library, pictures};

const COLUMNS: usize = 3;
const INSET: f32 = 6.0;
/// Under a picture: its name, then its forces and its button.
const CAPTION: f32 = 2.0 * ROW + 4.0;
const PLOTS_WIDTH: f32 = 470.0;

pub struct GeneratorPage {
    pub is_open: bool,
    order: Order,
    /// What `candidates` were made for.
    placed: Option<Order>,
    candidates: Vec<Candidate>,
    /// Counts the orders placed: a key for pictures.
    edition: u64,
}

/// A button for each kind of place. Gives the one that is clicked.
pub fn kind_buttons(ui: &mut Ui) -> Option<BoardKind> {
    let icon = |kind| match kind {
        BoardKind::Countryside => "scatter",
        BoardKind::Village => "house",
        BoardKind::Motte => "raise",
        BoardKind::Castle => "tower",
        BoardKind::Town => "door",
        BoardKind::Cave => "lower",
        BoardKind::Battlefield => "unit",
    };
    let mut chosen = None;
    ui.horizontal_wrapped(|ui| {
        ui.add_space(INSET);
        for kind in BoardKind::ALL {
            if widgets::button(ui, icon(kind), kind.words()).clicked() {
                chosen = Some(kind);
            }
        }
    });
    chosen
}

impl GeneratorPage {
    pub fn new(kind: BoardKind, host: &Host) -> GeneratorPage {
        GeneratorPage {
            is_open: true,
            order: Order {
                request: BoardRequest::new(kind),
                brief: None,
                seed: host.fresh_seed(),
            },
            placed: None,
            candidates: Vec::new(),
            edition: 0,
        }
    }

    /// With what the user had set.
    pub fn open_on(&mut self, kind: BoardKind) {
        self.is_open = true;
        if kind != self.order.request.kind {
            fields::set_kind(&mut self.order.request, kind);
        }
    }

    pub fn show(&mut self, ui: &mut Ui, editor: &mut Editor) {
        left_panel(ui, |ui| {
            self.is_open &= !widgets::button(ui, "left", msg!("generate-back")).clicked();
            widgets::title(ui, msg!("generate-heading"));
            widgets::scrolled(ui, |ui| {
                fields::kind(ui, &mut self.order.request, BoardKind::ALL);
                fields::size(ui, &mut self.order.request);
                fields::landscape(ui, &mut self.order.request);
            });
        });
        let frame = Frame::new()
            .fill(colours(ui).card)
            .inner_margin(vec2(20.0, 14.0));
        CentralPanel::default().frame(frame).show(ui, |ui| {
            ui.horizontal_wrapped(|ui| self.plot_bar(ui, editor.host()));
            let plot = self
                .order
                .brief
                .map_or(msg!("generate-no-plot"), |it| it.plot.words());
            widgets::explain(ui, &plot);
            self.follow_the_order(ui, editor.host());
            self.grid(ui, editor);
        });
    }

    fn plot_bar(&mut self, ui: &mut Ui, host: &Host) {
        let brief = &mut self.order.brief;
        let mut plot = brief.map(|brief| brief.plot);
        let plots = Plot::worded().map(|(plot, words)| (Some(plot), words));
        let plots = [(None, msg!("generate-no-plot"))].into_iter().chain(plots);
        ui.allocate_ui(vec2(PLOTS_WIDTH.min(ui.available_width()), ROW), |ui| {
            widgets::segments(ui, &mut plot, plots)
        });
        let points = brief.and_then(|brief| brief.points);
        *brief = plot.map(|plot| Brief { plot, points });
        if let (Some(brief), Ok(rules)) =
            (brief, Ruleset::bundled(self.order.request.kind.ruleset()))
        {
            ui.weak(ui.say(msg!("generate-points")));
            fields::points(ui, brief, &rules);
        }
        ui.with_layout(Layout::right_to_left(Align::Min), |ui| {
            if widgets::primary_button(ui, "dice", msg!("generate-roll")).clicked() {
                self.order.seed = host.fresh_seed();
            }
        });
    }

    /// Not while a number is being dragged.
    fn follow_the_order(&mut self, ui: &Ui, host: &Host) {
        if self.placed.as_ref() != Some(&self.order) && ui.ctx().dragged_id().is_none() {
            let context = ui.ctx().clone();
            self.candidates = self
                .order
                .candidates(host, move || context.request_repaint());
            self.placed = Some(self.order.clone());
            self.edition += 1;
        }
    }

    fn grid(&mut self, ui: &mut Ui, editor: &mut Editor) {
        let refusals = self
            .candidates
            .iter_mut()
            .map(|it| it.made()?.as_ref().err());
        let refusals: Option<Vec<&Problem>> = refusals.collect();
        if let Some([first, ..]) = refusals.as_deref() {
            return widgets::problem_card(ui, first, colours(ui).error);
        }
        let (room, rows) = (
            ui.available_rect_before_wrap(),
            self.candidates.len().div_ceil(COLUMNS),
        );
        let width = (room.width() / COLUMNS as f32).floor();
        let size = vec2(
            width,
            (room.height() / rows as f32)
                .min(0.8 * width + CAPTION)
                .floor(),
        );
        for (index, candidate) in self.candidates.iter_mut().enumerate() {
            let corner = room.min + size * vec2((index % COLUMNS) as f32, (index / COLUMNS) as f32);
            let cell = UiBuilder::new()
                .id_salt(index)
                .max_rect(Rect::from_min_size(corner, size).shrink(2.0));
            let (ui, seed) = (&mut ui.new_child(cell), candidate.seed);
            match candidate.made() {
                None => {
                    drop(ui.centered_and_justified(|ui| ui.add(egui::Spinner::new().size(24.0))))
                }
                Some(Err(problem)) => widgets::problem_card(ui, problem, colours(ui).weak),
                Some(Ok(document)) => {
                    if let Some(workspace) = card(ui, document, (self.edition, seed.0)) {
                        editor.attempt(|editor| {
                            editor.begin_unsaved((**document).clone(), workspace)
                        });
                    }
                }
            }
        }
    }
}

/// Says where the user wants to go with it, if he takes it.
fn card(ui: &mut Ui, document: &Arc<Document>, (edition, seed): (u64, u64)) -> Option<Workspace> {
    let (lang, scenario) = (ui.lang(), &document.scenario);
    let title = document.title.get(lang);
    let response = widgets::tile(ui, ui.available_size(), title, false);
    let inner = response.rect.shrink(INSET);
    let (picture, caption) = inner.split_top_bottom_at_y(inner.max.y - CAPTION);
    let (name, foot) = caption.split_top_bottom_at_y(caption.min.y + ROW + 2.0);
    ui.painter().rect_filled(picture, 2, colours(ui).table);
    pictures::map(ui, picture, ("candidate", edition, seed), document.clone());
    widgets::write_within(ui, name, title, colours(ui).text);
    let foot = UiBuilder::new()
        .max_rect(foot)
        .layout(Layout::right_to_left(Align::Center));
    let foot = &mut ui.new_child(foot);
    let prints = widgets::button(foot, "print", msg!("generate-print")).clicked();
    if let ([first, second], Some(turns)) = (&scenario.sides[..], scenario.briefing.turns) {
        let [attackers, defenders] = [first, second].map(|side| side.fighters().count());
        let forces = msg!(
            "generate-forces",
            first = attackers,
            second = defenders,
            turns
        );
        widgets::write_within(
            foot,
            foot.available_rect_before_wrap(),
            &foot.say(forces),
            colours(foot).weak,
        );
    }
    let response = response.on_hover_ui(|ui| {
        library::describe(ui, document);
        ui.label(
            RichText::new(ui.say(msg!("generate-take", seed = seed.to_string())))
                .font(theme::bold(12.5)),
        );
    });
    (prints.then_some(Workspace::Print)).or(response.clicked().then_some(Workspace::Map))
}
