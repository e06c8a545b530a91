//! The settings of the print view.

use std::ops::RangeInclusive;

use egui::{DragValue, Ui};

use crate::art::Style;
use crate::art::counter::Shape;
use crate::editor::{Editor, commands};
use crate::geom::Mm;
use crate::lang::{Message, msg};
use crate::model::{Seed, Viewer, limits};
use crate::print::{Backs, Content, MapLayout, Paper, Part, PrintSettings};
use crate::publish::Readers;
use crate::rules::Forces;
use crate::ui::theme::GAP;
use crate::ui::widgets::{self, Say, choice_field, drop_down, field, millimetres, section, tick};

pub fn show(ui: &mut Ui, editor: &mut Editor) {
    widgets::title(ui, msg!("tab-print"));
    readers(ui, editor);
    let document = editor.shown();
    let (hex, counter) = (document.hex_size.0, document.rules.forces.counter_mm);
    let has_recipe = document
        .boards
        .iter()
        .any(|placement| placement.board.recipe.is_some());
    let has_overlay = editor.study.question().is_some();
    let has_selection = !editor.selection.is_empty();
    let settings = &mut editor.printing.settings;

    printer(ui, settings);
    choice_field(
        ui,
        msg!("print-style"),
        &mut settings.style,
        Style::worded(),
    );
    choice_field(
        ui,
        msg!("print-paper"),
        &mut settings.paper,
        Paper::worded(),
    );
    length(
        ui,
        msg!("print-margin"),
        &mut settings.margin,
        PrintSettings::MARGINS,
    );

    parts(ui, settings);

    section(ui, Part::Map.words());
    // No heading: these choices are long, and say by themselves what they are.
    ui.name_inputs(ui.say(msg!("print-map-layout")), |ui| {
        drop_down(ui, &mut settings.map, MapLayout::worded())
    });
    own_length(
        ui,
        msg!("print-hex-size"),
        &mut settings.hex,
        hex,
        limits::HEX_SIZES,
    );
    if settings.map == MapLayout::Tiled {
        length(
            ui,
            msg!("print-overlap"),
            &mut settings.overlap,
            PrintSettings::OVERLAPS,
        );
    }
    ui.horizontal_wrapped(|ui| {
        tick(ui, msg!("print-grid"), &mut settings.grid);
        tick(ui, msg!("print-labels"), &mut settings.labels);
        tick(ui, msg!("print-dots"), &mut settings.dots);
        tick(ui, msg!("print-setup"), &mut settings.setup);
    });

    ui.add_enabled_ui(has_overlay, |ui| {
        tick(
            ui,
            msg!("print-overlay"),
            &mut editor.printing.prints_overlay,
        )
    });

    section(ui, Content::Pieces.words());
    choice_field(
        ui,
        msg!("print-shape"),
        &mut settings.shape,
        Shape::worded(),
    );
    own_length(
        ui,
        msg!("print-size"),
        &mut settings.counter,
        counter,
        Forces::COUNTER_SIZES,
    );
    length(
        ui,
        msg!("print-bleed"),
        &mut settings.bleed,
        PrintSettings::BLEEDS,
    );
    let backs = match settings.backs.is_duplex() {
        true => [Backs::LongEdge, Backs::ShortEdge],
        false => [Backs::Fold, Backs::None],
    };
    let backs = backs.map(|it| (it, it.words()));
    ui.name_inputs(ui.say(msg!("print-backs")), |ui| {
        drop_down(ui, &mut settings.backs, backs)
    });
    if settings.backs.is_duplex() {
        length(
            ui,
            msg!("print-offset-x"),
            &mut settings.back_offset.0,
            PrintSettings::BACK_OFFSETS,
        );
        length(
            ui,
            msg!("print-offset-y"),
            &mut settings.back_offset.1,
            PrintSettings::BACK_OFFSETS,
        );
        widgets::named_command(ui, editor, &commands::print::CALIBRATION);
    }
    let printing = &mut editor.printing;
    let settings = &mut printing.settings;
    tick(ui, msg!("print-landscape"), &mut settings.landscape);
    tick(
        ui,
        msg!("print-terrain-pieces"),
        &mut settings.all_terrain_pieces,
    );
    ui.add_enabled_ui(has_recipe, |ui| {
        tick(ui, msg!("print-additions"), &mut settings.additions)
    });
    ui.add_enabled_ui(has_selection, |ui| {
        tick(
            ui,
            msg!("print-selection"),
            &mut printing.cuts_out_selection,
        );
    });

    section(ui, msg!("print-picture"));
    let inches_a_hex = settings.hex.unwrap_or(hex) / Mm::INCH.0;
    field(ui, msg!("print-hex-pixels"), |ui| {
        let mut pixels = settings.dpi * inches_a_hex;
        let value = DragValue::new(&mut pixels)
            .range(4.0..=2000.0)
            .clamp_existing_to_range(false);
        if ui.add(value.max_decimals(0)).changed() {
            settings.dpi = pixels.round() / inches_a_hex;
        }
        widgets::note(ui, msg!("print-dpi", dpi = settings.dpi.round()));
    });
    ui.add_space(GAP);
    if widgets::button(ui, "undo", msg!("print-defaults")).clicked() {
        // These are facts about the printer, and not choices.
        *settings = PrintSettings {
            backs: settings.backs,
            printer_is_known: settings.printer_is_known,
            back_offset: settings.back_offset,
            ..PrintSettings::default()
        };
    }
}

fn readers(ui: &mut Ui, editor: &mut Editor) {
    let (document, lang) = (editor.shown(), ui.lang());
    let has_blind_deal = document.scenario.is_dealt_at_export();
    let mut all = vec![(Readers::Table, ui.say(msg!("print-for-table")))];
    for viewer in Viewer::all(document) {
        let name = viewer.name(document).get(lang).to_owned();
        all.push((Readers::One(viewer), name));
    }
    if !document.scenario.sides.is_empty() {
        all.push((Readers::Each, ui.say(msg!("print-for-each"))));
    }
    let mut readers = editor.print_readers();
    if choice_field(ui, msg!("print-for"), &mut readers, all) {
        editor.printing.set_readers(readers);
    }
    if has_blind_deal {
        reprint(ui, &mut editor.printing.reprint);
    }
}

fn reprint(ui: &mut Ui, deal: &mut Option<Seed>) {
    ui.horizontal(|ui| {
        let mut is_wanted = deal.is_some();
        if tick(ui, msg!("print-reprint"), &mut is_wanted) {
            *deal = is_wanted.then_some(Seed(0));
        }
        if let Some(Seed(number)) = deal {
            let (name, range) = (ui.say(msg!("print-deal-number")), 0..=u32::MAX.into());
            ui.name_inputs(name, |ui| ui.add(widgets::dial(number, range, ui.lang())));
        }
    });
}

fn printer(ui: &mut Ui, settings: &mut PrintSettings) {
    let known = (settings.printer_is_known).then_some(settings.backs.is_duplex());
    let unknown = known
        .is_none()
        .then(|| (None, msg!("print-printer-unknown")));
    let answers = [
        (Some(true), msg!("print-both-sides")),
        (Some(false), msg!("print-one-side")),
    ];
    let mut chosen = known;
    choice_field(
        ui,
        msg!("print-printer"),
        &mut chosen,
        unknown.into_iter().chain(answers),
    );
    if let Some(does_both_sides) = chosen {
        settings.set_printer(does_both_sides);
    }
}

fn parts(ui: &mut Ui, settings: &mut PrintSettings) {
    section(ui, msg!("print-what"));
    ui.horizontal_top(|ui| {
        for column in Part::ALL.chunks(Part::ALL.len().div_ceil(2)) {
            ui.vertical(|ui| {
                for &part in column {
                    let mut is_wanted = settings.includes(part);
                    if tick(ui, part.words(), &mut is_wanted) && !settings.left_out.remove(&part) {
                        settings.left_out.insert(part);
                    }
                }
            });
        }
    });
}

fn length(ui: &mut Ui, name: Message, value: &mut f64, range: RangeInclusive<f64>) {
    field(ui, name, |ui| millimetres(ui, value, range));
}

/// A length that is the document's `usual` one until it is changed.
fn own_length(
    ui: &mut Ui,
    name: Message,
    own: &mut Option<f64>,
    usual: f64,
    range: RangeInclusive<f64>,
) {
    field(ui, name, |ui| {
        let mut value = own.unwrap_or(usual);
        if millimetres(ui, &mut value, range) {
            *own = Some(value).filter(|value| *value != usual);
        }
        let back = msg!("print-usual-size", size = usual);
        if own.is_some() && widgets::icon_button(ui, "undo", back, false).clicked() {
            *own = None;
        }
    });
}
