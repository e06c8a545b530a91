//! The left-hand panel of the scan tool.

use egui::{ScrollArea, Ui};

use crate::editor::{Editor, tools};
use crate::lang::{Message, msg};
use crate::model::{Placement, Scan, ScanPurpose};
use crate::ui::widgets::{self, Say};

pub fn scan_panel(ui: &mut Ui, editor: &mut Editor) {
    widgets::title(ui, (tools::SCAN.name)());
    let placement = editor.board().clone();
    if editor.shown().boards.len() > 1 {
        widgets::note(ui, msg!("scan-of-board", name = &placement.board.name));
    }
    let Some(scan) = &placement.board.scan else {
        widgets::note(ui, msg!("scan-invitation"));
        if widgets::primary_button(ui, "open", msg!("scan-load")).clicked() {
            editor.choose_scan();
        }
        return;
    };
    ScrollArea::vertical().show(ui, |ui| {
        ui.add(egui::Label::new(scan.file.name()).truncate());
        ui.horizontal(|ui| {
            if widgets::button(ui, "open", msg!("scan-replace")).clicked() {
                editor.choose_scan();
            }
            if widgets::danger_button(ui, "delete", msg!("scan-remove")).clicked() {
                editor.change_scanned_board(placement.id, msg!("undo-scan-remove"), |board| {
                    board.scan = None
                });
            }
        });
        let mut changed = scan.clone();
        let step = pins(ui, editor, &placement, &mut changed).or(purpose(ui, &mut changed));
        if let Some(name) = step {
            editor.change_scanned_board(placement.id, name, |board| board.scan = Some(changed));
        }
    });
}

/// Each returns the name of the change that it made.
fn pins(ui: &mut Ui, editor: &Editor, placement: &Placement, scan: &mut Scan) -> Option<Message> {
    widgets::section(ui, msg!("scan-lining-up"));
    widgets::note(ui, msg!("scan-how"));
    let (count, remove) = (scan.pins.len(), ui.say(msg!("pack-remove")));
    scan.pins.retain(|pin| {
        let label = editor.map().label(placement.motion().hex(pin.hex));
        let words = ui.say(msg!("scan-pin", label));
        !widgets::list_row(ui, "hex", &words, &remove, false).clicked()
    });
    widgets::note(
        ui,
        match count {
            0 | 1 => msg!("scan-advice-two"),
            2 | 3 => msg!("scan-advice-four"),
            _ => msg!("scan-advice-done"),
        },
    );
    (scan.pins.len() < count).then(|| msg!("undo-scan-pin"))
}

fn purpose(ui: &mut Ui, scan: &mut Scan) -> Option<Message> {
    widgets::section(ui, msg!("scan-purpose"));
    let purposes = [
        (ScanPurpose::Tracing, msg!("scan-tracing")),
        (ScanPurpose::Picture, msg!("scan-picture")),
    ];
    let changed = widgets::segments(ui, &mut scan.purpose, purposes);
    widgets::note(
        ui,
        match scan.purpose {
            ScanPurpose::Tracing => msg!("scan-tracing-note"),
            ScanPurpose::Picture => msg!("scan-picture-note"),
        },
    );
    changed.then(|| msg!("scan-purpose"))
}
