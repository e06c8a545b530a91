//! The panel of hidden markers: their sets, the pool of faces, and the deal.

use egui::Ui;

use super::fields::{self, cell, chooser, list_field, named_cell, or_none, side_choices};
use crate::edit::scenario::markers;
use crate::editor::Editor;
use crate::editor::scenario::add_marker_set;
use crate::host::Host;
use crate::lang::{Text, msg};
use crate::model::scenario::{Deal, Face, MarkerSet, Scenario};
use crate::rules::Game;
use crate::ui::theme::colours;
use crate::ui::widgets::{self, Say, drop_down, tick};

pub fn show(ui: &mut Ui, editor: &mut Editor) {
    let whole = editor.shown().scenario.clone();
    let sides = |ui: &Ui| {
        (0..)
            .zip(side_choices(ui, &whole.sides))
            .map(|(i, s)| (i, s.1))
            .collect()
    };
    let wanted = match whole.sides.is_empty() {
        true => widgets::button(ui, "plus", msg!("markers-add"))
            .clicked()
            .then_some(0),
        false => fields::menu(ui, "plus", msg!("markers-add"), sides),
    };
    if let Some(side) = wanted {
        let seed = editor.host().fresh_seed();
        let added = editor.edit(msg!("markers-add"), |document| {
            add_marker_set(document, side, seed)
        });
        editor.focus.marker_set = added.unwrap_or(editor.focus.marker_set);
    }
    super::edit(editor, msg!("undo-marker-settings"), |editor, scenario| {
        let lang = ui.lang();
        let chosen = chooser(
            ui,
            &mut scenario.markers,
            &mut editor.focus.marker_set,
            |set| {
                let side = whole.side(&set.side).map_or("", |side| side.name.get(lang));
                (
                    side.to_owned(),
                    msg!("markers-laid", count = set.places.len()).text(lang),
                )
            },
        );
        let Some(set) = chosen else {
            return widgets::note(ui, msg!("markers-none"));
        };
        ui.separator();
        if list_field(
            ui,
            msg!("whose"),
            &mut set.side,
            side_choices(ui, &whole.sides),
        ) {
            markers::forget_units(set);
        }
        fields::distance_field(
            ui,
            msg!("markers-reveal"),
            &mut set.reveal,
            MarkerSet::REVEALS,
        );
        deal(ui, set, editor.host());
        pool(ui, set, &whole, editor.rules().game);
        if !set.blind && !set.pool.is_empty() {
            let heading = egui::CollapsingHeader::new(ui.say(msg!("markers-by-hand")));
            heading
                .id_salt("by-hand")
                .show_unindented(ui, |ui| by_hand(ui, editor, set));
        }
        if widgets::danger_button(ui, "delete", msg!("markers-remove")).clicked() {
            scenario.markers.remove(editor.focus.marker_set);
        }
    });
}

fn deal(ui: &mut Ui, set: &mut MarkerSet, host: &Host) {
    let mut blind = set.blind;
    if tick(ui, msg!("markers-blind"), &mut blind) {
        markers::set_blind(set, blind, host.fresh_seed());
    }
    ui.horizontal(|ui| {
        if widgets::button(ui, "dice", msg!("markers-shuffle")).clicked() {
            markers::shuffle(set, host.fresh_seed());
        }
        match &mut set.deal {
            Deal::Seeded(seed) => {
                fields::inline_number(ui, msg!("markers-seed"), &mut seed.0, 0..=u32::MAX.into())
            }
            Deal::ByHand(_) => widgets::note(ui, msg!("markers-dealt-by-hand")),
            Deal::Unknown => widgets::note(ui, msg!("markers-not-dealt")),
        }
    });
}

fn pool(ui: &mut Ui, set: &mut MarkerSet, scenario: &Scenario, game: Game) {
    widgets::section(ui, msg!("markers-pool"));
    let (faces, laid) = (set.pool.len(), set.places.len());
    let colour = if faces == laid {
        colours(ui).good
    } else {
        colours(ui).warning
    };
    ui.colored_label(colour, ui.say(msg!("markers-tally", faces, markers = laid)));
    let reserve = markers::faces_for_reserve(scenario, set);
    let button = |ui: &mut Ui| widgets::button(ui, "unit", msg!("markers-from-reserve"));
    if ui
        .add_enabled_ui(!reserve.is_empty(), button)
        .inner
        .clicked()
    {
        markers::hide(set, reserve);
    }
    let units = scenario
        .side(&set.side)
        .into_iter()
        .flat_map(|side| &side.units);
    let lang = ui.lang();
    let units = || {
        units
            .clone()
            .map(|unit| (unit.id, unit.name.get(lang).to_owned()))
    };
    let (mut edited, mut count) = markers::faces_and_decoys(set);
    fields::lines(ui, &mut edited, |ui, face| match face {
        Face::Unit(unit) => drop(ui.name_inputs(ui.say(msg!("markers-unit")), |ui| {
            drop_down(ui, unit, units())
        })),
        Face::Number { stands, unit } => {
            fields::number(ui, stands, MarkerSet::NUMBERS)
                .accessible_name(ui.say(msg!("markers-number")));
            let units = or_none(ui, msg!("markers-no-unit"), units());
            ui.name_inputs(ui.say(msg!("markers-unit")), |ui| {
                drop_down(ui, unit, units)
            });
        }
        Face::Words(words) => {
            ui.name_inputs(ui.say(msg!("markers-words")), |ui| fields::name(ui, words))
        }
        Face::Decoy => {}
    });
    edited.extend(fields::menu(ui, "plus", msg!("markers-add-face"), |ui| {
        let (stands, unit) = (1, None);
        let number = (
            Face::Number { stands, unit },
            ui.say(msg!("markers-number")),
        );
        let words = (Face::Words(Text::default()), ui.say(msg!("markers-words")));
        (game.has_units().then_some(number).into_iter())
            .chain([words])
            .chain(units().map(|(id, name)| (Face::Unit(id), name)))
            .collect()
    }));
    let fit = widgets::field(ui, msg!("markers-decoys"), |ui| {
        fields::number(ui, &mut count, MarkerSet::DECOYS);
        faces != laid && widgets::button(ui, "", msg!("markers-fit-decoys")).clicked()
    });
    markers::set_pool(set, edited, count);
    if fit {
        markers::set_decoys_to_fit(set);
    }
}

/// The deal is an edit of its own, since one face given may take another back.
fn by_hand(ui: &mut Ui, editor: &mut Editor, set: &MarkerSet) {
    let (document, lang) = (editor.shown().clone(), ui.lang());
    let mut faces = set.pool.clone();
    faces.sort();
    faces.dedup();
    let words = |face: &Face| {
        let (text, unit) = (face.text(&document.scenario), face.unit());
        match unit.and_then(|id| document.scenario.unit(id)) {
            Some((_, unit)) if unit.name != text => {
                format!("{} ({})", text.get(lang), unit.name.get(lang))
            }
            _ => text.get(lang).to_owned(),
        }
    };
    let faces = or_none(
        ui,
        msg!("markers-no-face"),
        faces.iter().map(|f| (f.clone(), words(f))),
    );
    let own = |marker: &crate::model::scenario::Marker| marker.set == editor.focus.marker_set;
    for marker in Vec::from_iter(document.markers().into_iter().filter(own)) {
        if widgets::skips_line(ui, set.places.len()) {
            continue;
        }
        let (mut face, hex) = (marker.face.clone(), document.frame().label(marker.hex));
        let name = msg!("markers-one", letter = &marker.letter, hex);
        let changed = ui.horizontal(|ui| {
            cell(ui, 62.0, |ui| ui.weak(name.text(lang)));
            named_cell(ui, ui.available_width(), name, |ui| {
                drop_down(ui, &mut face, faces.clone())
            })
        });
        if changed.inner {
            editor.edit(msg!("markers-by-hand"), |d| markers::give(d, &marker, face));
        }
    }
}
