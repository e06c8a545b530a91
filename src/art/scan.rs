//! A board's scan: under the painted terrain while it is traced, or in its place.

use super::colours::INK;
use super::{ACROSS, Canvas, Style, Survey, ZOrder};
use crate::geom::{BezPath, Rect, Size};
use crate::model::{Placement, ScanPurpose};
use crate::scene::{Colour, Font, Item, Stroke, TextStyle, overlap, polygon};

const GUIDE: Colour = Colour::hex(0xff2fb0);
const NIGHT_VEIL: Colour = Colour::hex(0x0a1430);

/// Called between the open ground and what is painted on it.
pub fn draw_tracings(survey: &Survey, canvas: &mut Canvas) {
    if survey.options.tracing {
        for placement in scanned(survey, ScanPurpose::Tracing) {
            canvas.put_all(ZOrder::Ground, laid(survey, placement));
            if survey.options.grid {
                guide(survey, placement, canvas);
            }
        }
    }
}

/// Called just before the grid. The ink-saver style keeps to the painted terrain, if there is any.
pub fn draw_pictures(survey: &Survey, canvas: &mut Canvas) {
    for placement in scanned(survey, ScanPurpose::Picture) {
        let mut cells = placement.board.layout.cells.kinds();
        if survey.is_ink() && cells.any(|cell| !survey.map.document().is_bare(cell)) {
            continue;
        }
        let Some(picture) = laid(survey, placement) else {
            continue;
        };
        canvas.put(ZOrder::Grid, survey.options.style.printed(picture));
        if survey.options.style == Style::Night {
            let veil = Item::fill(paper(survey, placement), NIGHT_VEIL.alpha(0.55));
            canvas.put(ZOrder::Grid, veil);
        }
        if survey.options.tracing {
            name_the_terrain(survey, placement, canvas);
        }
    }
}

fn scanned<'a>(survey: &'a Survey, purpose: ScanPurpose) -> impl Iterator<Item = &'a Placement> {
    survey
        .map
        .document()
        .boards
        .iter()
        .filter(move |placement| {
            let board = &placement.board;
            board.scan.as_ref().is_some_and(|s| s.purpose == purpose)
                && board.palette == survey.palette
                && overlap(paper(survey, placement), survey.area)
        })
}

fn paper(survey: &Survey, placement: &Placement) -> Rect {
    placement.board.paper(placement.frame(), survey.grid)
}

/// `None` for a damaged picture: the painted terrain then shows.
fn laid(survey: &Survey, placement: &Placement) -> Option<Item> {
    let board = &placement.board;
    let (picture, to_board) = board.scan.as_ref()?.flat_picture(board).ok()?;
    let image = Item::Image(picture, placement.board_to_map(survey.grid) * to_board);
    Some(Item::clipped(paper(survey, placement), [image]))
}

/// Our grid in a colour that no printed board has, to be told from the one in the picture.
fn guide(survey: &Survey, placement: &Placement, canvas: &mut Canvas) {
    let sites = survey.near(ACROSS);
    let hexes = sites.filter(|site| placement.frame().contains(site.hex));
    let lines: BezPath = hexes
        .flat_map(|site| polygon(survey.grid.corners(site.hex)))
        .collect();
    canvas.stroke(ZOrder::Grid, lines, Stroke::new(GUIDE, 2.4));
}

/// The picture hides what has been painted, so each painted hex gets a tag.
fn name_the_terrain(survey: &Survey, placement: &Placement, canvas: &mut Canvas) {
    const ROOM: Size = Size::new(96.0, 32.0);
    let document = survey.map.document();
    let painted = survey
        .near(ROOM.width)
        .filter(|site| placement.frame().contains(site.hex) && !document.is_bare(site.cell));
    for site in painted {
        let mut words = site.cell.top().name().get(survey.options.lang).to_owned();
        if site.level() != 0 {
            words = format!("{words} {:+}", site.level());
        }
        let style = TextStyle::new(Font::SansBold, 24.0, INK).within(ROOM.width - 8.0, &words);
        let size = (style.width(&words) + 8.0, ROOM.height);
        let tag = Rect::from_center_size(site.centre, size).to_rounded_rect(6.0);
        let plate = Item::outlined(tag, Colour::WHITE.alpha(0.85), Stroke::new(INK, 1.0));
        canvas.put_all(ZOrder::Grid, [plate, style.centred(site.centre, &words)]);
    }
}
