//! Which virtual tabletop to export for.

use egui::Ui;

use super::{DialogView, Next, cancel_or};
use crate::editor::Editor;
use crate::lang::msg;
use crate::publish::{Online, Tabletop};
use crate::ui::widgets::{self, Say, dial, field, tick};

pub struct OnlinePlay {
    /// `None` for VASSAL.
    tabletop: Option<Tabletop>,
    /// `None` for the usual number.
    hex_pixels: Option<f64>,
    megabytes: Option<f64>,
    counter_pictures: bool,
}

impl Default for OnlinePlay {
    fn default() -> OnlinePlay {
        OnlinePlay {
            tabletop: None,
            hex_pixels: None,
            megabytes: Some(5.0),
            counter_pictures: true,
        }
    }
}

impl OnlinePlay {
    fn picture_fields(&mut self, ui: &mut Ui) {
        let lang = ui.lang();
        let switch = |ui: &mut Ui, name, value: &mut Option<f64>, usual: f64| {
            let mut is_on = value.is_some();
            if tick(ui, name, &mut is_on) {
                *value = is_on.then_some(usual);
            }
        };
        switch(ui, msg!("online-jpeg"), &mut self.megabytes, 5.0);
        if let Some(megabytes) = &mut self.megabytes {
            field(ui, msg!("online-megabytes"), |ui| {
                ui.add(
                    dial(megabytes, Online::MEGABYTES, lang)
                        .speed(0.1)
                        .max_decimals(2),
                )
            });
        }
        switch(ui, msg!("online-own-pixels"), &mut self.hex_pixels, 140.0);
        if let Some(pixels) = &mut self.hex_pixels {
            field(ui, msg!("print-hex-pixels"), |ui| {
                ui.add(dial(pixels, 50.0..=2000.0, lang).max_decimals(0))
            });
        }
        tick(
            ui,
            msg!("online-counter-pictures"),
            &mut self.counter_pictures,
        );
    }
}

impl DialogView for OnlinePlay {
    fn show(&mut self, ui: &mut Ui, editor: &mut Editor) -> Next {
        widgets::title(ui, msg!("online-which"));
        let choices = [
            (None, msg!("online-vassal")),
            (Some(Tabletop::Foundry), msg!("online-foundry")),
            (Some(Tabletop::Roll20), msg!("online-roll20")),
            (Some(Tabletop::Other), msg!("online-other")),
        ];
        ui.horizontal(|ui| widgets::segments(ui, &mut self.tabletop, choices.clone()));
        let chosen = choices.iter().find(|choice| choice.0 == self.tabletop);
        let about = chosen.and_then(|choice| choice.1.hint(ui.lang()));
        widgets::note(ui, about.unwrap_or_default());
        if self.tabletop.is_some() {
            self.picture_fields(ui);
        }
        let Some(goes_ahead) = cancel_or(ui, msg!("online-export")) else {
            return Next::Stay;
        };
        if goes_ahead {
            let has_pieces = !editor.shown().scenario.sides.is_empty();
            editor.choose_and_export_online(match self.tabletop {
                None => Online::default(),
                tabletop => Online {
                    tabletop,
                    hex_pixels: self.hex_pixels,
                    megabytes: self.megabytes,
                    counter_pictures: self.counter_pictures && has_pieces,
                },
            });
        }
        Next::Close
    }
}
