//! The few things that the user says of a board, and of a plot.

use egui::{Ui, vec2};

use crate::generate::plot::{Brief, usual_points};
use crate::generate::size_of_sheets;
use crate::lang::{Message, msg};
use crate::model::origin::{BoardKind, BoardRequest, Climate, Relief, Woods};
use crate::rules::Ruleset;
use crate::ui::theme::ROW;
use crate::ui::widgets::{self, Say, choice_field, field, segments, worded};

/// What the new kind does not offer is forgotten.
pub fn set_kind(request: &mut BoardRequest, kind: BoardKind) {
    let mut changed = BoardRequest::new(kind);
    changed.relief = request.relief;
    if kind.has_woods() {
        (changed.woods, changed.climate) = (request.woods, request.climate);
    }
    let landmarks = std::mem::take(&mut request.landmarks).into_iter();
    changed
        .landmarks
        .extend(landmarks.filter(|(it, _)| kind.landmarks().contains(it)));
    *request = changed;
}

pub fn kind(ui: &mut Ui, request: &mut BoardRequest, offered: impl IntoIterator<Item = BoardKind>) {
    let (mut kind, kinds) = (request.kind, worded(ui, offered, BoardKind::words));
    if choice_field(ui, msg!("generate-kind"), &mut kind, kinds) {
        set_kind(request, kind);
    }
}

pub fn size(ui: &mut Ui, request: &mut BoardRequest) {
    let kind = request.kind;
    let size = |(across, down)| {
        let size =
            ((across, down) != kind.usual_sheets()).then(|| size_of_sheets(kind, across, down));
        (
            size,
            ui.say(msg!("generate-sheets", count = across * down, across, down)),
        )
    };
    let sizes = [(1, 1), (2, 1), (1, 2), (2, 2), (3, 2), (2, 3)].map(size);
    choice_field(ui, msg!("generate-size"), &mut request.size, sizes);
}

fn or_by_chance<T: Copy + PartialEq>(
    ui: &mut Ui,
    name: Message,
    value: &mut Option<T>,
    all: impl IntoIterator<Item = T>,
    words: fn(T) -> Message,
) {
    let choices = [None].into_iter().chain(all.into_iter().map(Some));
    let choices = worded(ui, choices, |it| {
        it.map_or(msg!("generate-by-chance"), words)
    });
    choice_field(ui, name, value, choices);
}

pub fn landscape(ui: &mut Ui, request: &mut BoardRequest) {
    or_by_chance(
        ui,
        msg!("generate-relief"),
        &mut request.relief,
        Relief::ALL,
        Relief::words,
    );
    if request.kind.has_woods() {
        or_by_chance(
            ui,
            msg!("generate-woods"),
            &mut request.woods,
            Woods::ALL,
            Woods::words,
        );
        choice_field(
            ui,
            msg!("generate-climate"),
            &mut request.climate,
            Climate::worded(),
        );
    }
    widgets::section(ui, msg!("generate-landmarks"));
    for &landmark in request.kind.landmarks() {
        let mut wish = request.landmarks.get(&landmark).copied();
        let wishes = [
            (Some(true), msg!("generate-with")),
            (None, msg!("generate-either")),
            (Some(false), msg!("generate-without")),
        ];
        field(ui, landmark.words(), |ui| segments(ui, &mut wish, wishes));
        request.landmarks.remove(&landmark);
        request
            .landmarks
            .extend(wish.map(|wanted| (landmark, wanted)));
    }
}

/// It shows the usual budget until the user sets his own.
pub fn points(ui: &mut Ui, brief: &mut Brief, rules: &Ruleset) {
    let mut points = brief
        .points
        .unwrap_or_else(|| usual_points(rules, brief.plot));
    let dial = widgets::dial(&mut points, Brief::POINTS, ui.lang());
    let name = msg!("generate-points");
    let dial = ui.add_sized(vec2(56.0, ROW), dial.speed(2.0).update_while_editing(false));
    let dial = dial.on_hover_text(name.hint(ui.lang()).unwrap_or_default());
    if dial.accessible_name(ui.say(name)).changed() {
        brief.points = Some(points);
    }
}
