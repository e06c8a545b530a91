//! The boards of the map, and the name, climate and sides of the one chosen.

use egui::Ui;

use crate::editor::Editor;
use crate::editor::commands::boards::{REMOVE, SAVE_AS_TEMPLATE, TURN};

use crate::lang::msg;
use crate::ui::choices;
use crate::ui::widgets::{self, field};

pub fn show(ui: &mut Ui, editor: &mut Editor) {
    let lang = editor.lang;
    widgets::title(ui, msg!("boards-on-the-table"));
    let boards = editor.shown().boards.iter();
    let boards: Vec<_> = boards
        .map(|p| (p.id, p.board.name.get(lang).to_owned(), p.turned))
        .collect();
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        for (id, name, turned) in boards {
            let remark = if turned { "180°" } else { "" };
            if widgets::list_row(ui, "boards", &name, remark, id == editor.board().id).clicked() {
                editor.choose_board(id);
            }
        }
    });
    ui.horizontal_wrapped(|ui| {
        for (command, name) in [
            (&TURN, msg!("board-turn-short")),
            (&REMOVE, msg!("board-remove-short")),
        ] {
            let button = ui.add_enabled_ui(command.applies(editor), |ui| {
                widgets::button(ui, command.icon, name)
            });
            if button.inner.clicked() {
                editor.run(command);
            }
        }
    });

    let mut chosen = editor.board().clone();
    widgets::section(ui, msg!("board-chosen"));
    let mut changed = widgets::text_field(ui, msg!("board-name"), &mut chosen.board.name).changed();

    changed |= choices::climate(ui, &mut chosen.board.palette);
    widgets::section(ui, msg!("board-sides"));
    widgets::note(ui, msg!("board-sides-why"));
    for (edge, name) in choices::edges() {
        let side = chosen.side_name_mut(edge);
        changed |= field(ui, name, |ui| {
            ui.add(widgets::line_edit(side).char_limit(12)).changed()
        });
    }
    if changed {
        editor.amend(msg!("board-change"), |document| {
            if let Some(placement) = document.placement_mut(chosen.id) {
                *placement = chosen;
            }
            Ok(())
        });
    }
    ui.add_space(crate::ui::theme::GAP);
    widgets::named_command(ui, editor, &SAVE_AS_TEMPLATE);
}
