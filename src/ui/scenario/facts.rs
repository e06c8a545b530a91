//! The panel of secret facts.

use egui::Ui;

use super::fields::{self, chooser, list_field, or_none, side_choices};
use crate::edit::scenario::facts;
use crate::editor::Editor;
use crate::lang::msg;
use crate::model::scenario::{Fact, Secret};
use crate::ui::widgets::{self, Say};

pub fn show(ui: &mut Ui, editor: &mut Editor) {
    super::edit(editor, msg!("tool-secret"), |editor, scenario| {
        let (lang, document) = (ui.lang(), editor.shown().clone());
        let added = fields::menu(ui, "plus", msg!("secrets-add"), |ui| {
            let keeper = scenario.sides.get(editor.focus.side).map(|side| &side.id);
            let named = |secret: Secret| (secret.clone(), ui.say(secret.fact.kind()));
            facts::usual_secrets(scenario, keeper)
                .into_iter()
                .map(named)
                .collect()
        });
        if let Some(secret) = added {
            editor.focus.secret = scenario.secrets.len();
            scenario.secrets.push(secret);
        }
        let row = |secret: &Secret| {
            let (name, kind) = (
                secret.fact.name(&document.scenario),
                secret.fact.kind().text(lang),
            );
            let remark = Some(kind).filter(|kind| kind != name.get(lang));
            (name.get(lang).to_owned(), remark.unwrap_or_default())
        };
        let Some(secret) = chooser(ui, &mut scenario.secrets, &mut editor.focus.secret, row) else {
            return widgets::note(ui, msg!("secrets-none"));
        };
        ui.separator();
        widgets::explain(ui, &secret.fact.kind());
        let mut named = secret.fact.unit();
        if let Some(unit) = &mut named {
            let mut choices = fields::unit_choices(ui, &document.scenario);
            let mut units = document.scenario.units().map(|(_, unit)| unit);
            choices.retain(|(id, _)| {
                units.next().is_some_and(|it| secret.fact.suits(it)) || id == unit
            });
            list_field(ui, msg!("deed-who"), unit, choices);
        } else {
            if let Fact::Trap { name, .. } = &mut secret.fact {
                fields::name_field(ui, msg!("zones-name"), name);
            }
            let hexes = secret.fact.hexes(&document).into_iter();
            let at = Vec::from_iter(hexes.map(|hex| document.frame().label(hex))).join("-");
            let at = if at.is_empty() {
                ui.say(msg!("secrets-click"))
            } else {
                at
            };
            widgets::field(ui, msg!("secrets-where"), |ui| ui.label(at));
        }
        let sides = or_none(
            ui,
            msg!("conceal-master-only"),
            side_choices(ui, &document.scenario.sides),
        );
        let name = match secret.fact {
            Fact::Traitor(_) => msg!("traitor-serves"),
            _ => msg!("conceal-known-to"),
        };
        list_field(ui, name, &mut secret.known_to, sides);
        widgets::section(ui, msg!("secrets-note"));
        super::writing::prose(ui, editor, msg!("secrets-note"), &mut secret.note, 4);
        if let Some(unit) = named.filter(|_| named != secret.fact.unit()) {
            facts::name_unit(scenario, editor.focus.secret, unit);
        }
        if widgets::danger_button(ui, "delete", msg!("secrets-remove")).clicked() {
            scenario.secrets.remove(editor.focus.secret);
        }
    });
}
