use kurbo::Circle;

use super::*;
use crate::geom::{Affine, Point, Rect};
use crate::scene::{Colour, Font, Item, Scene, Stroke, Symbol, TextStyle};

const RED: Colour = Colour::hex(0xc00000);

fn sample() -> Scene {
    let pen = Stroke::new(Colour::BLACK, 0.3);
    let dot = Item::outlined(Circle::new((0.0, 0.0), 2.0), RED.alpha(0.5), pen.clone());
    let dot = Symbol::new("dot", vec![dot]);
    let style = TextStyle::new(Font::Serif, 5.0, Colour::BLACK);
    let mut items = vec![
        Item::fill(Rect::new(10.0, 10.0, 20.0, 20.0), RED),
        Item::clipped(
            Rect::new(30.0, 10.0, 40.0, 20.0),
            [Item::fill(Circle::new((40.0, 20.0), 8.0), RED)],
        ),
        Item::line((5.0, 25.0), (55.0, 25.0), pen.dashed(&[2.0, 1.0])),
        style.halo(RED, 0.3).at((5.0, 35.0), "Télissé <&> (l’Œuf)"),
    ];
    items.extend((1..12).map(|n| dot.placed(Affine::translate((5.0 * f64::from(n), 45.0)))));
    Scene {
        area: Rect::new(0.0, 0.0, 60.0, 50.0),
        items,
    }
}

fn png_of(scene: &Scene, dpi: f64) -> Vec<u8> {
    let mut bytes = Vec::new();
    let grid = PixelGrid::new(scene.area, dpi).unwrap();
    png(grid, |_| &scene.items, &mut bytes).unwrap();
    bytes
}

#[test]
fn a_png_of_several_bands_reads_back_as_the_scene() {
    let bytes = png_of(&sample(), 508.0);
    let mut options = ::png::DecodeOptions::default();
    options.set_ignore_adler32(false);
    let decoder = ::png::Decoder::new_with_options(std::io::Cursor::new(bytes), options);
    let mut reader = decoder.read_info().unwrap();
    assert_eq!(reader.info().pixel_dims.unwrap().xppu, 20_000);
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    reader.next_frame(&mut pixels).unwrap();
    let at = |x: usize, y: usize| &pixels[(y * 20 * 1200 + x * 20) * 3..][..3];
    assert_eq!(at(15, 15), [0xc0, 0, 0]);
    assert_eq!(at(38, 18), [0xc0, 0, 0]);
    assert_eq!(at(42, 18), [255; 3], "outside the clip");
}

#[test]
fn a_png_has_the_same_bytes_on_any_number_of_cores() {
    let on = |cores| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(cores);
        pool.build().unwrap().install(|| png_of(&sample(), 400.0))
    };
    assert_eq!(on(1), on(3));
}

#[test]
fn a_png_past_the_limits_is_refused() {
    let area = sample().area;
    for dpi in [0.0, -3.0, f64::NAN, f64::INFINITY, 1e6] {
        assert!(PixelGrid::new(area, dpi).is_err(), "{dpi}");
    }
}

#[test]
fn a_rectangle_drawn_alone_matches_the_whole() {
    let items = sample().items;
    let whole = rasterise(&items, Point::ZERO, 4.0, [240, 200], Colour::WHITE);
    let part = rasterise(&items, (0.0, 32.0).into(), 4.0, [240, 72], Colour::WHITE);
    let pairs = whole.rgba[128 * 240 * 4..].iter().zip(&part.rgba);
    assert!(pairs.into_iter().all(|(a, b)| a.abs_diff(*b) <= 2));
    assert!(part.rgba.iter().any(|channel| *channel < 50));
}
