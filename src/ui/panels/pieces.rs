//! The counter view: each piece, front and back, as the roster stands.

use egui::{Rect, Role, Sense, Ui, WidgetInfo, vec2};

use crate::editor::Editor;
use crate::lang::msg;
use crate::print::{Batch, Piece};
use crate::ui::pictures;
use crate::ui::theme::{self, GAP, colours};
use crate::ui::widgets::{self, Say};

const BETWEEN_FACES: f32 = 2.0;

/// Beside the map and the roster.
pub fn pane(ui: &mut Ui, editor: &mut Editor) {
    show(ui, editor, 3.0);
}

/// At `scale` points a millimetre, where there is room.
pub fn show(ui: &mut Ui, editor: &mut Editor, scale: f32) {
    let preview = editor.pieces_preview();
    widgets::come_back_for(ui, &preview);
    match preview.result.as_deref() {
        Some(Ok(pieces)) if pieces.count() == 0 => widgets::note(ui, msg!("print-no-pieces-yet")),
        Some(Ok(pieces)) => {
            for (number, batch) in pieces.batches.iter().enumerate() {
                ui.add_space(GAP / 2.0);
                let title = format!("{} ({})", batch.title, batch.pieces.len());
                ui.label(egui::RichText::new(title).font(theme::bold(13.0)));
                show_batch(ui, batch, scale, (preview.edition, number));
            }
        }
        Some(Err(problem)) => widgets::problem_card(ui, problem, colours(ui).error),
        None => drop(ui.spinner()),
    }
}

fn show_batch(ui: &mut Ui, batch: &Batch, scale: f32, key: (u64, usize)) {
    let faces = if batch.pieces.iter().any(|piece| piece.back.is_some()) {
        2.0
    } else {
        1.0
    };
    let size = vec2(batch.size.width as f32, batch.size.height as f32);
    let room = ui.available_width();
    let face = (size * scale.min((room - GAP) / faces / size.x))
        .floor()
        .max(vec2(1.0, 1.0));
    let step = vec2(face.x * faces + BETWEEN_FACES * (faces - 1.0), face.y) + vec2(GAP, GAP);
    let columns = (((room + GAP) / step.x) as usize).max(1);
    let (_, area) = ui.allocate_space(vec2(
        room,
        step.y * batch.pieces.len().div_ceil(columns) as f32,
    ));
    // Only the rows in sight, of what may be thousands.
    let row_at = |y: f32| ((y - area.top()) / step.y).max(0.0) as usize;
    let seen =
        row_at(ui.clip_rect().top()) * columns..(row_at(ui.clip_rect().bottom()) + 1) * columns;
    for (index, piece) in batch
        .pieces
        .iter()
        .enumerate()
        .take(seen.end)
        .skip(seen.start)
    {
        let corner = area.min + vec2((index % columns) as f32, (index / columns) as f32) * step;
        let whole = Rect::from_min_size(corner, step - vec2(GAP, GAP));
        for (side, shown) in [Some(&piece.front), piece.back.as_ref()]
            .into_iter()
            .flatten()
            .enumerate()
        {
            let place = Rect::from_min_size(
                corner + vec2(side as f32 * (face.x + BETWEEN_FACES), 0.0),
                face,
            );
            let scene = batch.cut_out(shown);
            pictures::paint(ui, place, ("piece", key, index, side), move |_| scene);
        }
        describe(ui, whole, piece, (key.1, index));
    }
}

fn describe(ui: &Ui, whole: Rect, piece: &Piece, id: (usize, usize)) {
    let response = ui.interact(whole, ui.scope_id().with(id), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, &piece.name));
    if piece.front.cramped {
        let rim = egui::Stroke::new(2.0, colours(ui).warning);
        ui.painter()
            .rect_stroke(whole, 2, rim, egui::StrokeKind::Outside);
        response.on_hover_text(ui.say(msg!("print-name-too-small", name = &piece.name)));
    }
}
