use super::{Scan, ScanFile, ScanPurpose};
use crate::art::{self, Options, Style};
use crate::compose::Map;
use crate::export::rasterise;
use crate::format::{self, Templates};
use crate::geom::{Affine, Point};
use crate::hex::{Frame, Hex, Orientation};
use crate::model::{Board, Document, View, Viewer};
use crate::rules::Ruleset;
use crate::scene::Colour;

pub fn png(width: u32, height: u32, colour: impl Fn(u32, u32) -> [u8; 3]) -> Vec<u8> {
    let mut bytes = std::io::Cursor::new(Vec::new());
    let picture = image::RgbImage::from_fn(width, height, |x, y| colour(x, y).into());
    picture
        .write_to(&mut bytes, image::ImageFormat::Png)
        .unwrap();
    bytes.into_inner()
}

const MAGENTA: [u8; 3] = [255, 0, 255];
const CORNERS: [&str; 4] = ["A1", "I7", "I1", "A7"];

/// A board of 9 by 7, seen by `camera` in a picture that has a spot on the centre of C3.
fn scanned(camera: impl Fn(Point) -> Point, pins: usize) -> Document {
    let rules = Ruleset::bundled("cry-havoc").unwrap();
    let board = Board::blank(&rules, Frame::of(Orientation::Flat, 9, 7));
    let grid = board.frame.orientation.unit_grid();
    let seen = |label: &str| {
        let hex = board.frame.hex_labelled(label).unwrap();
        (hex, camera(grid.centre(hex)))
    };
    let spot = seen("C3").1;
    let is_spot = |x: u32, y: u32| spot.distance(Point::new(x.into(), y.into())) < 4.0;
    let picture = png(
        240,
        220,
        |x, y| if is_spot(x, y) { MAGENTA } else { [0; 3] },
    );
    let mut scan = Scan::new(ScanFile::new("Plateau d’Été.PNG".into(), picture).unwrap());
    scan.purpose = ScanPurpose::Picture;
    for (hex, pixel) in CORNERS[..pins].iter().map(|label| seen(label)) {
        scan.pin(hex, pixel);
    }
    let scan = Some(scan);
    Document::of_board(rules, Board { scan, ..board })
}

fn askew(point: Point) -> Point {
    Affine::translate((40.0, 20.0)) * Affine::rotate(0.1) * Affine::scale(24.0) * point
}

pub fn with_scan() -> Document {
    scanned(askew, 2)
}

fn shows_spot(document: &Document, hex: Hex, options: Options) -> bool {
    let map = Map::master(document);
    let items = art::scene(&map, &options).items;
    let pixel = rasterise(&items, map.grid().centre(hex), 4.0, [1, 1], Colour::WHITE);
    pixel.rgba[..3] == MAGENTA
}

fn spot_is_on_c3(document: &Document) -> bool {
    let hex = document.hex_labelled("C3").unwrap();
    shows_spot(document, hex, Options::bare(Style::Colour))
}

#[test]
fn two_pins_line_up_a_scan_three_a_stretched_one_and_four_a_photograph() {
    let stretched = |point: Point| askew(Point::new(point.x * 1.1, point.y * 0.75));
    let photographed = |point: Point| askew((point.to_vec2() / (1.0 + 0.05 * point.y)).to_point());
    assert!(!spot_is_on_c3(&scanned(askew, 0)) && spot_is_on_c3(&scanned(askew, 2)));
    assert!(spot_is_on_c3(&scanned(stretched, 3)));
    assert!(!spot_is_on_c3(&scanned(photographed, 3)) && spot_is_on_c3(&scanned(photographed, 4)));
}

#[test]
fn pins_that_say_nothing_leave_the_picture_fitted() {
    let document = scanned(|_| Point::new(50.0, 50.0), 4);
    let board = &document.boards[0].board;
    let flat = board
        .scan
        .as_ref()
        .unwrap()
        .projection(board)
        .as_affine()
        .unwrap();
    assert!(flat.is_finite() && flat.determinant() > 1.0);
}

#[test]
fn a_scan_turns_with_its_board() {
    let mut document = with_scan();
    let own = document.hex_labelled("C3").unwrap();
    document.boards[0] = document.boards[0]
        .laid_at(Default::default(), true)
        .unwrap();
    let hex = document.boards[0].motion().hex(own);
    assert_eq!(document.frame().label(hex), "G5");
    assert!(shows_spot(&document, hex, Options::bare(Style::Colour)));
}

#[test]
fn a_tracing_shows_only_on_the_masters_screen() {
    let mut document = with_scan();
    document.boards[0].board.scan.as_mut().unwrap().purpose = ScanPurpose::Tracing;
    let on_screen = Options {
        tracing: true,
        ..Options::bare(Style::Colour)
    };
    assert!(shows_spot(
        &document,
        document.hex_labelled("C3").unwrap(),
        on_screen
    ));
    assert!(!spot_is_on_c3(&document));
    assert_eq!(
        View::new(&document, Viewer::Public).document().boards[0]
            .board
            .scan,
        None
    );
}

#[test]
fn a_scan_is_saved_with_its_pins_and_its_name() {
    let saved = format::write(&with_scan()).unwrap();
    assert_eq!(
        format::read(saved.as_bytes(), &Templates::bundled()).unwrap(),
        with_scan()
    );
}

#[test]
fn a_picture_past_the_limits_or_of_another_kind_is_refused() {
    let refusal = |bytes| ScanFile::new("x".into(), bytes).unwrap_err().message.key();
    assert_eq!(refusal(png(17_000, 1, |_, _| [0; 3])), "picture-too-large");
    assert_eq!(refusal(b"<svg/>".to_vec()), "picture-unreadable");
}
