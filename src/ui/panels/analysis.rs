//! The overlays to choose from, the legend of the one shown, and the odds of the dice tables.

use egui::{Label, RichText, Sense, Stroke, StrokeKind, Ui, Vec2, vec2};

use crate::analysis::{Odds, odds};
use crate::art::overlay::{Overlay, Question, chart};
use crate::editor::Editor;
use crate::editor::commands::study::{BATTERIES, REVEAL, SENTRY, TURNS};
use crate::editor::tools::{FIRE, REACH, SIGHT};
use crate::geom::Size;
use crate::lang::msg;
use crate::rules::{Rating, Scores};
use crate::scene::{Colour, Scene};
use crate::ui::pictures;
use crate::ui::theme::{self, GAP, colour32, colours};
use crate::ui::widgets::{self, Say, capitalised};

/// In the millimetres of the chart, whose type then comes out at about 11 pixels.
const CHART: Size = Size::new(56.0, 26.0);

#[derive(Default)]
pub struct AnalysisPane {
    /// The opening and the revision that the rest was worked out for.
    known: Option<(u64, u64)>,
    odds: Vec<Odds>,
    /// Grows when the odds change, so that their charts are drawn again.
    charts: u64,
}

impl AnalysisPane {
    pub fn show(&mut self, ui: &mut Ui, editor: &mut Editor) {
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            for command in [&SIGHT, &REACH, &FIRE, &SENTRY, &REVEAL, &BATTERIES, &TURNS] {
                if command.applies(editor) {
                    let keys = widgets::keys_of(command, ui.lang()).unwrap_or_default();
                    let (name, on) = (
                        ui.say((command.name)()),
                        command.is_on(editor) == Some(true),
                    );
                    if widgets::list_row(ui, command.icon, &name, &keys, on).clicked() {
                        editor.run(command);
                    }
                }
            }
        });
        choices(ui, editor);
        answer(ui, editor);
        self.odds(ui, editor);
    }
}

/// What the question in hand, or the one shown, is asked with.
fn choices(ui: &mut Ui, editor: &mut Editor) {
    let question = editor.study.question().cloned();
    let (tool, rules) = (editor.tool(), editor.rules().clone());
    if !editor.shown().scenario.sight_limits.is_empty() {
        let mut turn = editor.study.turn();
        let turns = 1..=crate::model::scenario::Scenario::LONGEST_TRACK;
        widgets::field(ui, msg!("gloom-turn"), |ui| {
            ui.add(widgets::dial(&mut turn, turns, ui.lang()))
        });
        editor.study.set_turn(turn);
    }
    let study = &mut editor.study;
    if tool == &REACH || matches!(question, Some(Question::Reach { .. })) {
        widgets::field(ui, msg!("analysis-points"), |ui| {
            ui.add(
                egui::DragValue::new(&mut study.points)
                    .range(1..=u32::from(*Scores::RANGE.end()))
                    .speed(0.1),
            );
        });
        if rules.game.rating == Rating::Points {
            let gaits = [
                (false, msg!("analysis-on-foot")),
                (true, msg!("analysis-mounted")),
            ];
            widgets::segments(ui, &mut study.mounted, gaits);
        }
    }
    let aimed = tool == &FIRE || matches!(question, Some(Question::Fire { from: Some(_), .. }));
    if aimed {
        let lang = ui.lang();
        let guns = rules.forces.guns().map(|gun| {
            (
                Some(gun.id.clone()),
                format!("{} · {}", gun.id, gun.name.get(lang)),
            )
        });
        let weapons = rules.forces.weapons();
        let weapons = weapons.map(|it| (Some(it.id.into()), it.name.get(lang).to_owned()));
        let guns = guns.chain(widgets::sorted(weapons));
        let own = (None, ui.say(msg!("analysis-own-gun")));
        widgets::choice_field(
            ui,
            msg!("analysis-gun"),
            &mut study.gun,
            [own].into_iter().chain(guns),
        );
    }
    match question {
        Some(Question::Reach { from, .. }) => study.reach_from(from),
        Some(Question::Fire {
            from: Some(from), ..
        }) => study.fire_from(from),
        Some(Question::Turns(mut shown)) => {
            let document = editor.shown();
            let starts = crate::analysis::starts(document);
            let names: Vec<_> = starts.iter().map(|start| start.name()).collect();
            if names.len() > 1 {
                widgets::choice_field(
                    ui,
                    msg!("analysis-from"),
                    &mut shown,
                    names.into_iter().enumerate(),
                );
                editor.study.ask(Some(Question::Turns(shown)));
            }
        }
        _ => {}
    }
}

fn answer(ui: &mut Ui, editor: &mut Editor) {
    if editor.study.question().is_none() {
        return;
    }
    ui.add_space(GAP / 2.0);
    theme::card(ui).inner_margin(GAP).show(ui, |ui| {
        ui.set_width(ui.available_width());
        match editor.study.answer() {
            Some(Ok(overlay)) => legend(ui, overlay),
            Some(Err(problem)) => {
                ui.add(Label::new(problem.sentence(ui.lang()) + ".").wrap());
                widgets::note(
                    ui,
                    capitalised(&problem.hint(ui.lang()).unwrap_or_default()) + ".",
                );
            }
            None => {}
        }
        if widgets::button(ui, "eye-off", msg!("command-hide-overlay")).clicked() {
            editor.study.ask(None);
        }
    });
}

fn legend(ui: &mut Ui, overlay: &Overlay) {
    let title = RichText::new(overlay.title.text(ui.lang())).font(theme::bold(14.0));
    ui.add(Label::new(title).wrap());
    for note in &overlay.notes {
        ui.add(Label::new(note.text(ui.lang())).wrap());
    }
    for (colour, meaning) in &overlay.legend {
        ui.scope(|ui| {
            ui.spacing_mut().interact_size.y = 0.0;
            ui.horizontal_top(|ui| {
                let (key, _) = ui.allocate_exact_size(Vec2::splat(14.0), Sense::hover());
                let edge = Stroke::new(1.0, colour32(colour.opaque()));
                ui.painter().rect_filled(key, 3, theme::MARK_LIGHT);
                ui.painter()
                    .rect(key, 3, colour32(*colour), edge, StrokeKind::Inside);
                widgets::note(ui, meaning.text(ui.lang()));
            });
        });
    }
}

impl AnalysisPane {
    fn odds(&mut self, ui: &mut Ui, editor: &Editor) {
        let key = Some((editor.opening(), editor.revision()));
        if std::mem::replace(&mut self.known, key) != key {
            let fresh = odds(editor.shown());
            self.charts += u64::from(fresh != self.odds);
            self.odds = fresh;
        }
        widgets::section(ui, msg!("command-odds"));
        if self.odds.is_empty() {
            widgets::note(ui, msg!("odds-none"));
        }
        let lang = ui.lang();
        let inks = [colours(ui).accent, colours(ui).text].map(|ink| [ink.r(), ink.g(), ink.b()]);
        for (index, odds) in self.odds.iter().enumerate() {
            ui.add(Label::new(RichText::new(odds.name.get(lang)).font(theme::bold(14.0))).wrap());
            widgets::note(ui, odds.summary());
            if let Some(columns) = odds.columns() {
                for column in columns {
                    ui.add(Label::new(column.in_words(lang)).wrap());
                }
                continue;
            }
            let size = vec2(1.0, (CHART.height / CHART.width) as f32) * ui.available_width();
            let (room, _) = ui.allocate_exact_size(size, Sense::hover());
            let odds = odds.clone();
            pictures::paint(
                ui,
                room,
                ("odds", self.charts, index, lang, inks),
                move |_| Scene {
                    area: CHART.to_rect(),
                    items: chart(
                        &odds,
                        CHART,
                        inks.map(|[r, g, b]| Colour::rgb(r, g, b)),
                        lang,
                    ),
                },
            );
        }
    }
}
