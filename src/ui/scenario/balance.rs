//! Points: the sides' totals side by side, a side's budget and a unit's own worth.

use egui::{Align2, Rect, Sense, Stroke, Ui, vec2};

use super::fields;
use crate::editor::Editor;
use crate::lang::msg;
use crate::model::scenario::{Side, Unit};
use crate::rules::Ruleset;
use crate::ui::theme::{self, colour32, colours};
use crate::ui::widgets::{self, Say, tick};

const LINE: f32 = 32.0;
const BAR: f32 = 8.0;

/// A bar a side, on one scale, with a mark at its budget.
pub fn totals(ui: &mut Ui, editor: &Editor) {
    let (rules, sides) = (editor.rules(), &editor.shown().scenario.sides);
    let worths: Vec<u32> = sides.iter().map(|side| side.worth(rules)).collect();
    let budgets = sides.iter().filter_map(|side| side.budget);
    let longest = budgets
        .chain(worths.iter().copied())
        .max()
        .unwrap_or(0)
        .max(1);
    widgets::section(ui, msg!("points-balance"));
    for (side, worth) in sides.iter().zip(worths) {
        let (room, response) =
            ui.allocate_exact_size(vec2(ui.available_width(), LINE), Sense::hover());
        let points = ui.say(match side.budget {
            Some(budget) => msg!("points-of-budget", worth, budget),
            None => msg!("points-count", worth),
        });
        let name = side.name.get(ui.lang());
        response.widget_info(|| {
            egui::WidgetInfo::labeled(egui::Role::Label, true, format!("{name}, {points}"))
        });
        let ink = match side.budget.is_some_and(|budget| worth > budget) {
            true => ui.visuals().error_fg_color,
            false => colours(ui).text,
        };
        let painter = ui.painter();
        let figures = painter.text(
            room.right_top(),
            Align2::RIGHT_TOP,
            points,
            theme::bold(13.0),
            ink,
        );
        let beside = Rect::from_min_max(room.min, figures.left_bottom() - vec2(theme::GAP, 0.0));
        let font = egui::FontId::proportional(13.0);
        (painter.with_clip_rect(beside)).text(
            room.min,
            Align2::LEFT_TOP,
            name,
            font,
            colours(ui).text,
        );
        let track = Rect::from_min_size(
            room.left_bottom() - vec2(0.0, BAR + 3.0),
            vec2(room.width(), BAR),
        );
        let along = |points: u32| track.left() + track.width() * points as f32 / longest as f32;
        painter.rect_filled(track, 3, colours(ui).text.gamma_multiply(0.12));
        painter.rect_filled(track.with_max_x(along(worth)), 3, colour32(side.colour));
        if let Some(budget) = side.budget {
            painter.vline(
                along(budget) - 1.0,
                track.expand(3.0).y_range(),
                Stroke::new(2.0, ink),
            );
        }
    }
    widgets::note(ui, msg!("points-guide"));
    egui::CollapsingHeader::new(ui.say(msg!("points-formula"))).show(ui, |ui| formula(ui, rules));
}

pub fn formula(ui: &mut Ui, rules: &Ruleset) {
    for line in rules.forces.points.formula(rules.game) {
        widgets::note(ui, line);
    }
}

pub fn budget(ui: &mut Ui, side: &mut Side, rules: &Ruleset) {
    ui.horizontal(|ui| {
        let mut has_one = side.budget.is_some();
        if tick(ui, msg!("points-budget"), &mut has_one) {
            side.budget = has_one.then(|| side.worth(rules).max(1).next_multiple_of(50));
        }
        if let Some(budget) = &mut side.budget {
            let dial = widgets::dial(budget, Side::BUDGETS, ui.lang());
            ui.add_sized(vec2(64.0, theme::ROW), dial)
                .accessible_name(ui.say(msg!("points-budget-amount")));
        }
    });
}

/// Typing a number overrides the formula, and a button goes back to it.
pub fn worth(ui: &mut Ui, unit: &mut Unit, rules: &Ruleset) {
    let mut points = unit.worth(rules);
    if fields::number(ui, &mut points, Unit::POINTS)
        .accessible_name(ui.say(msg!("points-title")))
        .changed()
    {
        unit.points = Some(points);
    }
    if unit.points.is_some()
        && widgets::icon_button(ui, "undo", msg!("points-by-formula"), false).clicked()
    {
        unit.points = None;
    }
}
