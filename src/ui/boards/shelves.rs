//! The boards that can be added to the map, and their way onto the table.

use egui::{
    Align2, DragAndDrop, LayerId, Order, Response, Sense, Stroke, StrokeKind, Ui, UiBuilder,
};

use crate::edit::boards;
use crate::editor::{Editor, Mark};
use crate::geom::Point;
use crate::hex::Doubled;
use crate::lang::msg;
use crate::model::{BoardId, Document, Placement};
use crate::store::{LibraryEntry, Shelf};
use crate::ui::canvas::MapTransform;
use crate::ui::library::{Library, shelf_name};
use crate::ui::theme;
use crate::ui::widgets::{self, Say};

const COLUMNS: usize = 2;

#[derive(Default)]
pub struct Shelves {
    library: Library,
}

fn can_join(entry: &LibraryEntry, document: &Document) -> bool {
    let is_a_board = !matches!(entry.shelf, Shelf::Scenarios | Shelf::Combinations);
    let fits = |only: &Placement| document.boards[0].board.check_grid_of(&only.board).is_ok();
    is_a_board && matches!(&entry.document.boards[..], [only] if fits(only))
}

/// Where a click puts a board: to the right of the one chosen.
fn beside(editor: &Editor) -> Doubled {
    let frame = editor.board().frame();
    Doubled::new(frame.max.x, frame.min.y)
}

impl Shelves {
    pub fn show(&mut self, ui: &mut Ui, editor: &mut Editor) {
        widgets::note(ui, msg!("boards-how"));
        widgets::search_box(ui, &mut self.library.query, msg!("boards-search"));
        if widgets::button(ui, "plus", msg!("boards-add-blank")).clicked() {
            let blank = Document::blank(editor.rules().clone());
            editor.lay_board(&blank, beside(editor));
        }
        widgets::named_command(ui, editor, &crate::editor::commands::boards::GENERATE);
        let shelves = self.library.shelves(ui, editor, can_join);
        widgets::scrolled(ui, |ui| {
            let width = (ui.available_width() / COLUMNS as f32).floor();
            ui.spacing_mut().item_spacing = egui::Vec2::ZERO;
            for shelf in &shelves {
                widgets::section(ui, shelf_name(shelf[0].shelf));
                for row in shelf.chunks(COLUMNS) {
                    ui.horizontal(|ui| {
                        for entry in row {
                            let card = self.library.card(ui, entry, width).interact(Sense::DRAG);
                            if card.clicked() {
                                editor.lay_board(&entry.document, beside(editor));
                            } else if card.drag_started() {
                                DragAndDrop::set_payload(ui.ctx(), entry.clone());
                            }
                        }
                    });
                }
            }
        });
    }

    /// Shows where the dragged board would lie, and lays it there when it is let go.
    pub fn follow_drag(
        &self,
        ui: &mut Ui,
        editor: &mut Editor,
        canvas: &Response,
        transform: &MapTransform,
    ) {
        let Some(entry) = DragAndDrop::payload::<LibraryEntry>(ui.ctx()) else {
            return;
        };
        let (pointer, dropped) =
            ui.input(|input| (input.pointer.latest_pos(), !input.pointer.any_down()));

        let over_the_table = pointer.filter(|&pos| canvas.rect.contains(pos));
        let Some((laid, replaced)) =
            over_the_table.and_then(|pos| landing(editor, &entry, transform.point(pos)))
        else {
            return;
        };
        match (dropped, replaced) {
            (true, Some(id)) => editor.replace_board(id, &entry.document),
            (true, None) => editor.lay_board(&entry.document, laid.frame().min),
            (false, _) => {
                let layer = LayerId::new(Order::Foreground, ui.scope_id().with("dragged"));
                let mut over = ui.new_child(UiBuilder::new().layer_id(layer).max_rect(canvas.rect));
                over.set_clip_rect(canvas.rect);
                let paper = transform.rect(editor.map().paper(&laid));
                // Its size is rounded, so that the picture is drawn once and not at each move.
                let room = egui::Rect::from_center_size(paper.center(), paper.size().round());
                self.library.thumbnail(&over, room, &entry);
                let line = Stroke::new(2.5, theme::colour32(Mark::SELECTED.opaque()));
                over.painter()
                    .rect_stroke(paper, 0, line, StrokeKind::Middle);
                if replaced.is_some() {
                    let words = over.painter().layout_no_wrap(
                        ui.say(msg!("board-replace")),
                        theme::bold(14.0),
                        theme::MARK_LIGHT,
                    );
                    let plate = Align2::CENTER_CENTER.anchor_size(paper.center(), words.size());
                    over.painter()
                        .rect_filled(plate.expand(6.0), theme::RADIUS, theme::MARK_SHADE);
                    over.painter().galley(plate.min, words, theme::MARK_LIGHT);
                }
            }
        }
    }
}

/// Where a board dropped at `point` would lie, and the board whose place it would take: the one
/// in whose middle it is dropped.
fn landing(
    editor: &Editor,
    entry: &LibraryEntry,
    point: Point,
) -> Option<(Placement, Option<BoardId>)> {
    let (document, board) = (editor.shown(), &entry.document.boards[0].board);
    let is_aimed_at = |other: &&Placement| {
        let paper = editor.map().paper(other);
        paper
            .inflate(-paper.width() / 5.0, -paper.height() / 5.0)
            .contains(point)
    };
    let replaced = document.boards.iter().find(is_aimed_at);
    let (id, corner) = match replaced {
        Some(other) => (other.id, other.frame().min),
        None => (document.free_board_id(), editor.corner_for(board, point)),
    };
    let laid = boards::snapped(document, &Placement::new(id, board.clone()), corner).ok()?;
    Some((laid, replaced.map(|other| other.id)))
}
