//! The map on paper: as tiles to assemble, as one sheet for a print shop, or as a handout.

use kurbo::{BezPath, Circle, Insets, Shape};

use super::picture::SURROUND;
use super::stationery::{FAINT, FOOT, INK, RULER_LENGTH, crop_marks, foot, hairline, page};
use super::tiling::{PageTile, Tiling};
use super::{PrintSettings, PrintedMap, PublicMap};
use crate::art::{self, Options};
use crate::geom::{Affine, Point, Rect, Vec2};
use crate::lang::{Result, msg};
use crate::scene::{Align, Colour, Font, Item, Page, Stroke, TextStyle, fit};

/// What print shops ask for.
const SHOP_BLEED: f64 = 3.0;
/// Round the bleed, for the crop marks and the ruler.
const SHOP_MARGIN: f64 = 15.0;
/// The longest side that a PDF page may have.
const LONGEST_SHEET: f64 = 5080.0;

/// Where the corner of a tile's window lies on its page.
pub fn tile_shift(tile: &PageTile, printable: Rect) -> Vec2 {
    printable.origin() - tile.window.origin()
}

pub fn tile_page(
    picture: &PublicMap,
    tiling: &Tiling,
    tile: &PageTile,
    settings: &PrintSettings,
) -> Page {
    let lang = picture.options.lang;
    let (paper, printable) = settings.page(tiling.landscape);
    let mut on_map = picture.board_in(tile.window);
    on_map.extend(joining_marks(tiling, tile, settings.overlap));
    let place = Affine::translate(tile_shift(tile, printable));
    let mut items = vec![Item::clipped(tile.window, on_map).transformed(place)];

    let plan = Rect::new(
        printable.x1 - 12.0,
        printable.y1 - FOOT + 2.0,
        printable.x1,
        printable.y1,
    );
    let (name, advice) = match tiling.tiles.len() {
        1 => (picture.title().to_owned(), String::new()),
        _ => {
            items.push(small_plan(picture.area(), tiling, tile, plan));
            let name = msg!(
                "print-tile-name",
                title = picture.title(),
                tile = tile.name()
            );
            (name.text(lang), msg!("print-tile-advice").text(lang))
        }
    };
    let beside_plan = Rect {
        x1: plan.x0 - 2.0,
        ..printable
    };
    items.extend(foot(beside_plan, &name, &advice, lang));
    page(paper, items, settings.style)
}

/// Two targets on each line where this page meets another, the same on both pages; and, in the
/// band that gets cut off or covered, the line itself and the other page's name.
fn joining_marks(tiling: &Tiling, tile: &PageTile, overlap: f64) -> Vec<Item> {
    let Rect { x0, y0, x1, y1 } = tile.share;
    let edges = [
        ((-1, 0), (x0, y0), (x0, y1)),
        ((1, 0), (x1, y0), (x1, y1)),
        ((0, -1), (x0, y0), (x1, y0)),
        ((0, 1), (x0, y1), (x1, y1)),
    ];
    let mut marks = Vec::new();
    for ((columns, rows), from, to) in edges {
        let Some(other) = tiling.beside(tile, columns, rows) else {
            continue;
        };
        let (from, to) = (Point::from(from), Point::from(to));
        let outward = Vec2::new(columns.into(), rows.into());
        let (start, end) = (from + outward * 0.15, to + outward * 0.15);
        let guide = |colour| Stroke::new(colour, 0.2).sharp();
        marks.push(Item::line(start, end, guide(Colour::WHITE)));
        marks.push(Item::line(start, end, guide(INK).dashed(&[1.5, 1.5])));
        for along in [0.1, 0.9] {
            marks.extend(target(from.lerp(to, along)));
        }
        if overlap >= 6.0 {
            let style = TextStyle::new(Font::SansBold, 2.4, INK).halo(Colour::WHITE, 0.4);
            let turn = Affine::rotate(f64::from(columns) * std::f64::consts::FRAC_PI_2);
            let centre = from.midpoint(to) + outward * overlap / 4.0;
            let name = style.centred(Point::ZERO, &other.name());
            marks.push(name.transformed(Affine::translate(centre.to_vec2()) * turn));
        }
    }
    marks
}

fn target(centre: Point) -> [Item; 2] {
    let mut shape = Circle::new(centre, 1.1).into_path(0.01);
    for arm in [Vec2::new(2.0, 0.0), Vec2::new(0.0, 2.0)] {
        shape.move_to(centre - arm);
        shape.line_to(centre + arm);
    }
    let rim = Stroke::new(Colour::WHITE.alpha(0.8), 0.5);
    [
        Item::stroke(shape.clone(), rim),
        Item::stroke(shape, hairline()),
    ]
}

/// All the pages, with this one filled in.
fn small_plan(area: Rect, tiling: &Tiling, own: &PageTile, room: Rect) -> Item {
    let place = fit(area, room);
    let mut cells = BezPath::new();
    for tile in &tiling.tiles {
        cells.extend(place.transform_rect_bbox(tile.share).path_elements(1.0));
    }
    let lines = Item::stroke(cells, Stroke::new(FAINT, 0.1));
    let filled = Item::fill(place.transform_rect_bbox(own.share), INK);
    Item::group(Affine::IDENTITY, [lines, filled])
}

/// The page of the one-sheet map, which is in the map's own coordinates.
pub fn shop_sheet(area: Rect) -> Result<Rect> {
    let mut sheet = area.inset(SHOP_MARGIN);
    sheet.x1 = sheet.x1.max(area.x0 + RULER_LENGTH + 80.0);
    if sheet.size().max_side() > LONGEST_SHEET {
        return Err(msg!("print-sheet-too-large", most = LONGEST_SHEET).into());
    }
    Ok(sheet)
}

pub fn one_sheet(picture: &PublicMap, sheet: Rect) -> Page {
    let (area, lang) = (picture.area(), picture.options.lang);
    let mut items = bleed(picture);
    items.push(Item::clipped(area, picture.board_in(area)));
    items.push(crop_marks(area, SHOP_BLEED + 1.0, 5.0));
    let (width, height) = (area.width().round(), area.height().round());
    let advice = msg!("print-shop-advice", width, height).text(lang);
    let slug = Rect::new(
        area.x0 + 3.0,
        area.y1,
        sheet.x1 - SHOP_MARGIN - 3.0,
        sheet.y1 - 3.0,
    );
    items.extend(foot(slug, picture.title(), &advice, lang));
    Page {
        trim: Some(area),
        ..page(sheet, items, picture.options.style)
    }
}

/// The landscape mirrored over each edge and corner, so that a cut a little off shows no white.
fn bleed(picture: &PublicMap) -> Vec<Item> {
    let area = picture.area();
    let bare = Options::bare(picture.options.style);
    // For each axis: the source band, and the line to mirror it over.
    let bands = |low: f64, high: f64| {
        [
            (low, low + SHOP_BLEED, Some(low)),
            (low, high, None),
            (high - SHOP_BLEED, high, Some(high)),
        ]
    };
    let mirror = |line: Option<f64>| line.map_or((1.0, 0.0), |line| (-1.0, 2.0 * line));
    let mut items = Vec::new();
    for (x0, x1, upright) in bands(area.x0, area.x1) {
        for (y0, y1, level) in bands(area.y0, area.y1) {
            if upright.is_some() || level.is_some() {
                let band = Rect::new(x0, y0, x1, y1);
                let ((sx, dx), (sy, dy)) = (mirror(upright), mirror(level));
                let copy = Item::clipped(band, art::draw(&picture.map, &bare, band));
                items.push(copy.transformed(Affine::new([sx, 0.0, 0.0, sy, dx, dy])));
            }
        }
    }
    items
}

/// Turned the way that the map is.
pub fn handout_paper(picture: &PrintedMap, settings: &PrintSettings) -> (Rect, Rect) {
    settings.page(picture.area().width() > picture.area().height())
}

/// The whole map on one page.
pub fn handout(picture: &PrintedMap, settings: &PrintSettings) -> Page {
    let heading = picture.title();
    let footnote = &msg!("print-not-to-scale").text(picture.options.lang);
    let (paper, printable) = handout_paper(picture, settings);
    let room = printable - Insets::new(0.0, 9.0, 0.0, 5.0);
    let ((map, frame), surround) = match picture.options.labels {
        true => (picture.fitted(room), SURROUND),
        false => (picture.shrunk(room), 0.0),
    };
    let title = TextStyle::new(Font::SerifBold, 5.5, INK).align(Align::Centre);
    let note = TextStyle::new(Font::SerifItalic, 3.0, INK).align(Align::Centre);
    let (middle, width) = (frame.center().x, printable.width());
    let items = vec![
        map,
        Item::stroke(frame, Stroke::new(INK, 0.3).sharp()),
        title
            .within(width, heading)
            .at((middle, frame.y0 - surround - 3.5), heading),
        note.within(width, footnote)
            .at((middle, frame.y1 + surround + 4.0), footnote),
    ];
    page(paper, items, settings.style)
}
