//! What the checks have found: a click goes to the place, another fixes or accepts it.

use egui::{Color32, Label, RichText, Sense, Ui, UiBuilder};

use crate::check::Fault;
use crate::editor::Editor;
use crate::finding::Severity;
use crate::lang::msg;

use crate::ui::icons;
use crate::ui::theme::{self, GAP, colours};
use crate::ui::widgets::{self, Say, capitalised};

/// The rest appear as these are dealt with.
const MOST_LISTED: usize = 40;

#[derive(Clone, Copy)]
enum FindingAction {
    GoTo,
    Fix,
    Accept,
    Reopen,
}

/// The count to show on the tab, and the colour of its disc.
pub fn badge(ui: &Ui, editor: &Editor) -> Option<(usize, Color32)> {
    let open = &editor.study.open;
    Some((open.len(), look(ui, open.first()?.severity).1))
}

pub fn show(ui: &mut Ui, editor: &mut Editor) {
    if !editor.shows_secrets() {
        return widgets::note(ui, msg!("findings-master-only"));
    }
    let (open, accepted) = (&editor.study.open, &editor.study.accepted);
    let errors = open
        .iter()
        .filter(|fault| fault.severity == Severity::Error)
        .count();
    if open.is_empty() {
        let words = RichText::new(ui.say(msg!("findings-none"))).color(colours(ui).good);
        ui.add(Label::new(words).wrap());
    } else {
        let warnings = open.len() - errors;
        ui.label(ui.say(msg!("check-summary", errors, warnings, accepted = 0)));
    }
    widgets::note(ui, msg!("findings-about"));
    let mut chosen = list(ui, editor, open, false);
    if !accepted.is_empty() {
        widgets::section(ui, msg!("findings-accepted"));
        chosen = chosen.or(list(ui, editor, accepted, true));
    }
    match chosen {
        Some((FindingAction::GoTo, fault)) => editor.go_to_finding(&fault),
        Some((FindingAction::Fix, fault)) => editor.fix(&fault),
        Some((FindingAction::Accept, fault)) => editor.accept(&fault, true),
        Some((FindingAction::Reopen, fault)) => editor.accept(&fault, false),
        None => {}
    }
}

fn look(ui: &Ui, severity: Severity) -> (&'static str, Color32) {
    match severity {
        Severity::Error => ("error", colours(ui).error),
        Severity::Warning => ("warning", colours(ui).warning),
    }
}

fn list(
    ui: &mut Ui,
    editor: &Editor,
    faults: &[Fault],
    accepted: bool,
) -> Option<(FindingAction, Fault)> {
    let mut chosen = None;
    for fault in faults.iter().take(MOST_LISTED) {
        let inspected = editor
            .inspected
            .is_some_and(|hex| fault.hexes.contains(&hex));
        let mut frame = theme::card(ui).inner_margin(GAP);
        if inspected {
            frame.stroke.color = colours(ui).accent;
        }
        let whole = ui.scope_builder(UiBuilder::new().sense(Sense::click()), |ui| {
            frame.show(ui, |ui| card(ui, fault, accepted)).inner
        });
        let mut response = whole.response;
        if !fault.hexes.is_empty() {
            response = response.on_hover_cursor(egui::CursorIcon::PointingHand);
        }
        let act = whole
            .inner
            .or(response.clicked().then_some(FindingAction::GoTo));
        chosen = chosen.or(act.map(|act| (act, fault.clone())));
    }
    if faults.len() > MOST_LISTED {
        widgets::note(
            ui,
            msg!("findings-more", count = faults.len() - MOST_LISTED),
        );
    }
    chosen
}

fn card(ui: &mut Ui, fault: &Fault, accepted: bool) -> Option<FindingAction> {
    ui.set_width(ui.available_width());
    ui.style_mut().interaction.selectable_labels = false;
    let (icon, colour) = look(ui, fault.severity);
    let colour = if accepted { colours(ui).weak } else { colour };
    let mut act = None;
    ui.horizontal(|ui| {
        ui.add(icons::image(ui, icon, 16.0).tint(colour));
        let severity = RichText::new(ui.say(fault.severity.words())).font(theme::bold(13.0));
        ui.label(severity.color(colour)).on_hover_text(&fault.code);
        if !fault.hexes.is_empty() {
            ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
                let go = widgets::icon_button(ui, "search", msg!("findings-go"), false);
                act = go.clicked().then_some(FindingAction::GoTo);
            });
        }
    });
    ui.add(Label::new(capitalised(&fault.message.text(ui.lang())) + ".").wrap());
    if accepted {
        let reopen = widgets::button(ui, "", msg!("findings-reopen"));
        return act.or(reopen.clicked().then_some(FindingAction::Reopen));
    }
    if let Some(hint) = fault.message.hint(ui.lang()) {
        widgets::note(ui, capitalised(&hint) + ".");
    }
    ui.horizontal_wrapped(|ui| {
        if let Some(fix) = &fault.fix {
            let words = RichText::new(fix.name.text(ui.lang())).color(colours(ui).accent);
            let button = egui::Button::new(words)
                .wrap()
                .min_size(egui::vec2(0.0, theme::ROW + 2.0));
            act = act.or(ui.add(button).clicked().then_some(FindingAction::Fix));
        }
        let accept = widgets::button(ui, "", msg!("findings-accept"));
        act = act.or(accept.clicked().then_some(FindingAction::Accept));
    });
    act
}
