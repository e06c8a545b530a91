//! Generating for the open map: a plot on it, or a board beside one of its own.

use egui::Ui;

use super::fields;
use crate::editor::{Editor, Emphasis};
use crate::generate::plot::{Brief, Plot};
use crate::hex::{Doubled, Edge};
use crate::lang::msg;
use crate::model::origin::{BoardKind, BoardRequest, Climate};
use crate::model::{Board, Placement};
use crate::rules::{Palette, Ruleset};
use crate::ui::choices;
use crate::ui::dialogs::{DialogView, Next, buttons, cancel_or_do};
use crate::ui::theme::colours;
use crate::ui::widgets::{self, Say, field, segments};

pub struct PlotDialog(Brief);

impl Default for PlotDialog {
    fn default() -> PlotDialog {
        PlotDialog(Brief {
            plot: Plot::Raid,
            points: None,
        })
    }
}

impl DialogView for PlotDialog {
    fn show(&mut self, ui: &mut Ui, editor: &mut Editor) -> Next {
        let brief = &mut self.0;
        widgets::title(ui, msg!("generate-plot-heading"));
        segments(ui, &mut brief.plot, Plot::worded());
        widgets::explain(ui, &brief.plot.words());
        field(ui, msg!("generate-points"), |ui| {
            fields::points(ui, brief, editor.rules())
        });
        let ahead = match editor.master().is_some_and(|it| it.scenario.is_empty()) {
            true => (msg!("generate-go"), Emphasis::Primary),
            false => {
                let warning = msg!("generate-plot-replaces");
                let (words, hint) = (warning.text(ui.lang()), warning.hint(ui.lang()));
                widgets::remark(ui, "warning", colours(ui).warning, &words, hint);
                (msg!("generate-plot-replace"), Emphasis::Danger)
            }
        };
        match buttons(ui, &[(msg!("answer-cancel"), Emphasis::Plain), ahead]) {
            None => return Next::Stay,
            Some(0) => {}
            Some(_) => editor.generate_plot(*brief),
        }
        Next::Close
    }
}

pub struct NeighbourDialog {
    request: BoardRequest,
    kinds: Vec<BoardKind>,
    /// Those of the chosen board that no other lies against, and the one that is chosen.
    free: Vec<Edge>,
    edge: Edge,
}

impl NeighbourDialog {
    pub fn new(editor: &Editor) -> NeighbourDialog {
        let (chosen, document) = (editor.board(), editor.shown());
        let can_join = |kind: &BoardKind| {
            let blank = Ruleset::bundled(kind.ruleset())
                .map(|rules| Board::unpainted(&rules, rules.sheet.frame()));
            blank.is_ok_and(|blank| chosen.board.check_grid_of(&blank).is_ok())
        };
        let kinds = Vec::from_iter(BoardKind::ALL.into_iter().filter(can_join));
        let is_underground = chosen.board.palette == Palette::Underground;
        let alike = kinds.iter().find(|kind| kind.has_woods() != is_underground);
        let mut request = BoardRequest::new(
            alike
                .or(kinds.first())
                .copied()
                .unwrap_or(BoardKind::Countryside),
        );
        request.climate = match chosen.board.palette {
            Palette::Arid => Climate::Arid,
            Palette::Winter => Climate::Winter,
            Palette::Temperate | Palette::Underground => Climate::Temperate,
        };
        let is_free = |&edge: &Edge| {
            let (rim, out) = (chosen.frame().edge(edge), edge.outward());
            let beyond = Doubled::new(
                (rim.min.x + rim.max.x) / 2 + 2 * out.x,
                (rim.min.y + rim.max.y) / 2 + 2 * out.y,
            );
            !document
                .boards
                .iter()
                .map(Placement::frame)
                .any(|frame| frame.covers(beyond))
        };
        let free = Vec::from_iter(Edge::ALL.into_iter().filter(is_free));
        let edge = free
            .iter()
            .find(|&&edge| edge == Edge::Right)
            .or(free.first());
        NeighbourDialog {
            edge: edge.copied().unwrap_or(Edge::Right),
            request,
            kinds,
            free,
        }
    }
}

impl DialogView for NeighbourDialog {
    fn show(&mut self, ui: &mut Ui, editor: &mut Editor) -> Next {
        let chosen = editor.board();
        widgets::title(ui, msg!("generate-neighbour-heading"));
        if self.free.is_empty() {
            ui.label(ui.say(msg!("generate-neighbour-none", name = &chosen.board.name)));
            let close = buttons(ui, &[(msg!("answer-close"), Emphasis::Primary)]);
            return close.map_or(Next::Stay, |_| Next::Close);
        }
        widgets::note(
            ui,
            msg!("generate-neighbour-how", name = &chosen.board.name),
        );
        let edges = choices::edges()
            .into_iter()
            .filter(|(edge, _)| self.free.contains(edge));
        field(ui, msg!("generate-edge"), |ui| {
            segments(ui, &mut self.edge, edges)
        });
        fields::kind(ui, &mut self.request, self.kinds.iter().copied());
        fields::landscape(ui, &mut self.request);
        let beside = chosen.id;
        cancel_or_do(ui, msg!("generate-go"), || {
            editor.generate_neighbour(beside, self.edge, self.request.clone())
        })
    }
}
