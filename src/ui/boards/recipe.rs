//! The steps of the chosen board's recipe. Each change shows on the map at once.

use std::sync::Arc;

use egui::{DragValue, Popup, RichText, Ui};

use super::step;
use crate::compose::recipe::{StepReport, replay, rework};
use crate::editor::Editor;
use crate::lang::{Message, msg};
use crate::model::recipe::{Recipe, Step, StepId};
use crate::ui::theme::{self, ROW, colours};
use crate::ui::widgets::{self, Say, field};

#[derive(Default)]
pub struct RecipePanel {
    open: Option<StepId>,
    /// What each step of that recipe did.
    outcomes: Option<(Arc<Recipe>, Vec<StepReport>)>,
}

fn change(editor: &mut Editor, name: Message, change: impl FnOnce(&mut Recipe)) {
    let id = editor.board().id;
    editor.amend(name, |document| {
        let rules = document.rules.clone();
        if let Some(placement) = document.placement_mut(id) {
            rework(&mut placement.board, &rules, change)?;
        }
        Ok(())
    });
}

impl RecipePanel {
    pub fn show(&mut self, ui: &mut Ui, editor: &mut Editor) {
        crate::ui::generating::stages(ui, editor);
        widgets::note(ui, msg!("recipe-how", board = &editor.board().board.name));
        let recipe = editor.board().board.recipe.clone();
        ui.horizontal_wrapped(|ui| {
            let has_room = recipe
                .as_ref()
                .is_none_or(|recipe| recipe.steps.len() < Recipe::MAX_STEPS);
            ui.add_enabled_ui(has_room, |ui| self.add_button(ui, editor));
            let has_steps = recipe.as_ref().is_some_and(|it| !it.steps.is_empty());
            if has_steps && widgets::button(ui, "dice", msg!("recipe-roll")).clicked() {
                change(editor, msg!("recipe-roll"), |recipe| {
                    recipe.seed = recipe.seed.next()
                });
            }
        });
        let Some(recipe) = recipe else {
            return;
        };
        let outcomes = self.outcomes(editor, &recipe);
        widgets::scrolled(ui, |ui| {
            for (index, (step, outcome)) in recipe.steps.iter().zip(&outcomes).enumerate() {
                ui.push_id(step.id.0, |ui| {
                    theme::card(ui).inner_margin(6).show(ui, |ui| {
                        self.step(ui, editor, step, outcome);
                        if self.open == Some(step.id) {
                            arrange(ui, editor, index, recipe.steps.len());
                        }
                    });
                });
            }
            let mut seed = recipe.seed;
            // Beyond this a drag's floating point would no longer tell one seed from the next.
            let number = DragValue::new(&mut seed.0)
                .range(0..=u32::MAX)
                .clamp_existing_to_range(false);
            if !recipe.steps.is_empty()
                && field(ui, msg!("recipe-seed"), |ui| ui.add(number).changed())
            {
                change(editor, msg!("recipe-seed"), |recipe| recipe.seed = seed);
            }
            if widgets::button(ui, "lock", msg!("recipe-forget")).clicked() {
                let id = editor.board().id;
                editor.edit(msg!("recipe-forget"), |document| {
                    document
                        .placement_mut(id)
                        .into_iter()
                        .for_each(|p| p.board.recipe = None);
                    Ok(())
                });
            }
        });
    }

    fn add_button(&mut self, ui: &mut Ui, editor: &mut Editor) {
        let button = widgets::primary_button(ui, "plus", msg!("recipe-add"));
        Popup::menu(&button).show(|ui| {
            for action in step::offered(editor) {
                let name = step::kind(&action);
                let entry = ui.button(name.text(ui.lang()));
                if entry
                    .on_hover_text(name.hint(ui.lang()).unwrap_or_default())
                    .clicked()
                {
                    ui.close();
                    change(editor, msg!("recipe-add"), |recipe| {
                        recipe.add(action);
                        self.open = recipe.steps.last().map(|step| step.id);
                    });
                }
            }
        });
    }

    fn outcomes(&mut self, editor: &Editor, recipe: &Arc<Recipe>) -> Vec<StepReport> {
        self.outcomes
            .take_if(|(known, _)| !Arc::ptr_eq(known, recipe));
        let play = || replay(recipe, editor.board().board.frame, editor.rules()).1;
        self.outcomes
            .get_or_insert_with(|| (recipe.clone(), play()))
            .1
            .clone()
    }

    fn step(&mut self, ui: &mut Ui, editor: &mut Editor, step: &Step, outcome: &StepReport) {
        let mut edited = step.clone();
        let is_open = self.open == Some(step.id);
        ui.set_width(ui.available_width());
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 0.0;
            let (icon, name) = match step.enabled {
                true => ("eye", msg!("step-switch-off")),
                false => ("eye-off", msg!("step-switch-on")),
            };
            edited.enabled ^= widgets::icon_button(ui, icon, name, false).clicked();
            let summary = ui.say(step::summary(&step.action));
            if widgets::list_row(ui, "", &summary, "", is_open)
                .on_hover_text(&summary)
                .clicked()
            {
                self.open = (!is_open).then_some(step.id);
            }
        });
        ui.horizontal(|ui| {
            ui.add_space(ROW + theme::GAP);
            let ink = if outcome.worked {
                colours(ui).weak
            } else {
                colours(ui).warning
            };
            let words = RichText::new(outcome.words.text(ui.lang()))
                .size(12.5)
                .color(ink);
            ui.add(egui::Label::new(words).wrap());
        });
        if is_open {
            step::fields(ui, editor, &mut edited.action);
        }
        if edited != *step {
            change(editor, msg!("step-change"), |recipe| {
                if let Some(step) = recipe.steps.iter_mut().find(|step| step.id == edited.id) {
                    *step = edited;
                }
            });
        }
    }
}

fn arrange(ui: &mut Ui, editor: &mut Editor, index: usize, count: usize) {
    ui.horizontal(|ui| {
        let moves = [
            ("up", msg!("step-earlier"), index.checked_sub(1)),
            ("down", msg!("step-later"), Some(index + 1)),
        ];
        for (icon, name, other) in moves {
            let other = other.filter(|&other| other < count);
            let button = ui.add_enabled_ui(other.is_some(), |ui| {
                widgets::icon_button(ui, icon, name.clone(), false)
            });
            if let (true, Some(other)) = (button.inner.clicked(), other) {
                change(editor, name, |recipe| recipe.steps.swap(index, other));
            }
        }
        if widgets::icon_button(ui, "delete", msg!("step-remove"), false).clicked() {
            change(editor, msg!("step-remove"), |recipe| {
                drop(recipe.steps.remove(index))
            });
        }
    });
}
