//! The panels of zones, patrols and concealed terrain.

use egui::Ui;

use super::fields::{self, chooser, list_field, or_none, side_choices};

use crate::edit::scenario::ground::{self, USUAL_ARRIVAL, paint_zone};
use crate::editor::Editor;
use crate::editor::scenario::{add_patrol, add_zone};

use crate::lang::{Text, msg};
use crate::model::scenario::{Arrival, Role, Scenario, Side, UnitId, Zone};
use crate::rules::Layer;
use crate::ui::choices;
use crate::ui::panels::TerrainPalette;
use crate::ui::widgets::{self, Say, tick};

/// A longer list of units scrolls.
const UNIT_LIST: f32 = 170.0;

fn roles(ui: &Ui) -> [(Role, String); 5] {
    ground::ROLES.map(|role| (role.clone(), ui.say(role.words())))
}

pub fn zones(ui: &mut Ui, editor: &mut Editor) {
    if let Some(role) = fields::menu(ui, "plus", msg!("zones-add"), |ui| roles(ui).into()) {
        let side = editor.focus.side;
        let added = editor.edit(msg!("zones-add"), |document| add_zone(document, side, role));
        editor.focus.zone = added.unwrap_or(editor.focus.zone);
    }
    let mut edge = None;
    super::edit(editor, msg!("undo-zone-settings"), |editor, scenario| {
        let (lang, whole) = (ui.lang(), editor.shown().scenario.clone());
        let row = |zone: &Zone| {
            let side = whole.side_of(zone);
            let side = side.map(|side| side.name.get(lang).chars().take(12).collect());
            (zone.name.get(lang).to_owned(), side.unwrap_or_default())
        };
        let Some(zone) = chooser(ui, &mut scenario.zones, &mut editor.focus.zone, row) else {
            return widgets::note(ui, msg!("zones-none"));
        };
        ui.separator();
        zone_settings(ui, zone, &whole);
        widgets::section(ui, msg!("zones-hexes", count = zone.places.len()));
        widgets::note(ui, msg!("zones-how"));
        choices::brush(ui, &mut editor.choices.radius, 0);
        edge = super::places::edge_menu(ui, editor);
        if widgets::danger_button(ui, "delete", msg!("zones-remove")).clicked() {
            scenario.zones.remove(editor.focus.zone);
        }
    });
    if let Some(hexes) = edge {
        let zone = editor.focus.zone;
        editor.edit(msg!("undo-zone"), |document| {
            paint_zone(document, zone, &hexes, true)
        });
    }
}

fn zone_settings(ui: &mut Ui, zone: &mut Zone, scenario: &Scenario) {
    fields::name_field(ui, msg!("zones-name"), &mut zone.name);
    let (mut code, roles) = (zone.role.code(), roles(ui));
    let codes = roles
        .iter()
        .map(|(role, words)| (role.code(), words.clone()));
    if list_field(ui, msg!("zones-role"), &mut code, codes)
        && let Some((role, _)) = roles.into_iter().find(|(role, _)| role.code() == code)
    {
        ground::set_role(zone, role);
    }
    let sides = or_none(ui, msg!("any-side"), side_choices(ui, &scenario.sides));
    let mut side = zone.side.clone();
    if list_field(ui, msg!("whose"), &mut side, sides) {
        ground::give_zone(zone, side);
    }
    tick(ui, msg!("zones-secret"), &mut zone.secret);
    if let Role::Reinforcement { units, arrival } = &mut zone.role {
        arrival_settings(ui, arrival, scenario);
        widgets::section(ui, msg!("zones-arriving"));
        let sides = scenario.sides.iter();
        let sides = sides.filter(|side| zone.side.as_ref().is_none_or(|own| *own == side.id));
        unit_ticks(ui, units, sides);
    }
}

fn arrival_settings(ui: &mut Ui, arrival: &mut Arrival, scenario: &Scenario) {
    let (turn, event) = match arrival.clone() {
        Arrival::Turn(turn) => (turn, Text::default()),
        Arrival::Event(event) => (USUAL_ARRIVAL, event),
        Arrival::Table(_) => (USUAL_ARRIVAL, Text::default()),
    };
    let plain = [
        (Arrival::Turn(turn), msg!("arrival-turn")),
        (Arrival::Event(event), msg!("arrival-event")),
    ];
    let tables = scenario.tables.iter();
    let tables = tables.map(|t| {
        (
            Arrival::Table(t.id.clone()),
            msg!("arrival-table", name = &t.name),
        )
    });
    let choices = plain.into_iter().chain(tables);
    list_field(ui, msg!("arrival"), arrival, choices);
    match arrival {
        Arrival::Turn(turn) => fields::number_field(
            ui,
            msg!("arrival-which-turn"),
            turn,
            1..=Scenario::LONGEST_TRACK,
        ),
        Arrival::Event(event) => fields::name_field(ui, msg!("arrival-when"), event),
        Arrival::Table(_) => {}
    }
}

fn unit_ticks<'a>(ui: &mut Ui, chosen: &mut Vec<UnitId>, sides: impl Iterator<Item = &'a Side>) {
    let units: Vec<_> = sides.flat_map(|side| &side.units).collect();
    let list = widgets::list_area(UNIT_LIST).id_salt("units");
    let list = list.auto_shrink([false, true]);
    list.show_rows(ui, ui.spacing().interact_size.y, units.len(), |ui, seen| {
        for unit in &units[seen] {
            fields::tick_member(ui, unit.name.get(ui.lang()), chosen, &unit.id);
        }
    });
}

pub fn patrols(ui: &mut Ui, editor: &mut Editor) {
    if widgets::button(ui, "plus", msg!("patrols-add")).clicked() {
        let side = editor.focus.side;
        let added = editor.edit(msg!("patrols-add"), |document| add_patrol(document, side));
        editor.focus.patrol = added.unwrap_or(editor.focus.patrol);
    }
    super::edit(editor, msg!("undo-patrol-settings"), |editor, scenario| {
        let lang = ui.lang();
        let chosen = chooser(
            ui,
            &mut scenario.patrols,
            &mut editor.focus.patrol,
            |patrol| {
                let length = msg!("zones-hexes", count = patrol.path.len());
                (patrol.name.get(lang).to_owned(), length.text(lang))
            },
        );
        let Some(patrol) = chosen else {
            return widgets::note(ui, msg!("patrols-none"));
        };
        ui.separator();
        fields::name_field(ui, msg!("patrols-name"), &mut patrol.name);
        let (mut side, sides) = (patrol.side.clone(), side_choices(ui, &scenario.sides));
        if list_field(ui, msg!("whose"), &mut side, sides) {
            ground::give_patrol(patrol, side);
        }
        let own = scenario.sides.iter().filter(|side| side.id == patrol.side);
        let units = own.flat_map(|side| &side.units);
        let units = or_none(
            ui,
            msg!("patrols-anybody"),
            units.map(|u| (u.id, u.name.get(lang))),
        );
        list_field(ui, msg!("patrols-sentry"), &mut patrol.sentry, units);
        fields::distance_field(
            ui,
            msg!("patrols-sight"),
            &mut patrol.sight,
            1..=Scenario::FARTHEST_SIGHT,
        );
        tick(ui, msg!("patrols-closed"), &mut patrol.closed);
        tick(ui, msg!("patrols-secret"), &mut patrol.secret);
        if widgets::button(ui, "eraser", msg!("patrols-clear")).clicked() {
            (patrol.path, patrol.closed) = (Vec::new(), false);
        }
        if widgets::danger_button(ui, "delete", msg!("patrols-remove")).clicked() {
            scenario.patrols.remove(editor.focus.patrol);
        }
    });
}

#[derive(Default)]
pub struct ConcealPanel {
    palette: TerrainPalette,
}

impl ConcealPanel {
    pub fn show(&mut self, ui: &mut Ui, editor: &mut Editor) {
        widgets::note(ui, msg!("conceal-advice"));
        let sides = side_choices(ui, &editor.shown().scenario.sides);
        let sides = or_none(ui, msg!("conceal-master-only"), sides);
        list_field(
            ui,
            msg!("conceal-known-to"),
            &mut editor.focus.known_to,
            sides,
        );
        let usual = ground::usual_concealed(editor.rules());
        let chosen = editor.focus.concealed.get_or_insert(usual).clone();
        let clicked = self
            .palette
            .show(ui, editor, &chosen, |t| t.layer != Layer::Floor);
        editor.focus.concealed = clicked.or(Some(chosen));
    }
}
