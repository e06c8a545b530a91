//! Each limit on a map's file, passed by one.

use super::{import, refusal};
use crate::hex::{Frame, Hex, Orientation};
use crate::import::{Sketch, read_map};

fn is_read(text: &str) -> bool {
    read_map("", text.as_bytes(), &|_| None).is_ok()
}

#[track_caller]
fn holds_at_most(most: usize, file: impl Fn(usize) -> String, key: &str) {
    assert!(is_read(&file(most)));
    assert_eq!(refusal(file(most + 1)), key);
}

fn tmx(inside: &str) -> String {
    format!(r#"<map orientation="hexagonal" width="3" height="3">{inside}</map>"#)
}

/// So many hexes of Text Mapper, 50 to a row.
fn hexes_of(name: &str, count: usize) -> String {
    let line = |index: usize| format!("{:02}{:02} {name}\n", index % 50 + 1, index / 50 + 1);
    (0..count).map(line).collect()
}

#[test]
fn a_file_may_have_64_mib_or_8_for_memoir() {
    assert_eq!(refusal(vec![b' '; (64 << 20) + 1]), "limit-file-size");
    let board = r#"{"board": {"type": "STANDARD"}}"#;
    let padded = |length: usize| board.to_owned() + &" ".repeat(length - board.len());
    holds_at_most(8 << 20, padded, "limit-file-size");
}

#[test]
fn the_layers_may_have_8_million_tiles_together() {
    let layers = |last: usize| {
        let layer = |width, ids| {
            format!(
                r#"<layer width="{width}" height="1"><data encoding="csv">{ids}</data></layer>"#
            )
        };
        tmx(&(layer(1, "0") + &layer(last, "")))
    };
    // Within the limit, the layer is looked at and found short.
    assert_eq!(refusal(layers(7_999_999)), "tiled-wrong-length");
    assert_eq!(refusal(layers(8_000_000)), "import-too-many-tiles");
}

#[test]
fn a_map_may_have_5000_kinds_of_tile_and_256_tilesets() {
    let kinds = |count| (0..count).map(|kind| format!("0101 k{kind}\n")).collect();
    holds_at_most(5000, kinds, "import-too-many-kinds");
    holds_at_most(
        256,
        |count| tmx(&"<tileset/>".repeat(count)),
        "tiled-too-many-tilesets",
    );
}

#[test]
fn only_hexes_that_have_a_label_count_towards_the_10_000() {
    let mut sketch = Sketch::new("", Frame::of(Orientation::Flat, 2, 2));
    let hex: Hex = sketch.frame.hexes().next().unwrap();
    (0..10_000).for_each(|_| sketch.caption(hex, "Here").unwrap());
    assert_eq!(sketch.caption(hex, " "), Ok(()));
    let problem = sketch.caption(hex, "Here").unwrap_err();
    assert_eq!(problem.message.key(), "import-too-many-labels");
}

#[test]
fn houses_past_the_2000th_are_counted_and_left_out() {
    let imported = import(&hexes_of("house", 2001));
    assert_eq!(imported.document.buildings().len(), 2000);
    imported.tells("hexes left without: 1");
}

#[test]
fn a_floor_too_large_for_one_building_makes_two() {
    let document = import(&hexes_of("interior", 2001)).document;
    let sizes = Vec::from_iter(document.buildings().iter().map(|(_, b)| b.hexes().count()));
    assert_eq!(sizes, [2000, 1]);
}

#[test]
fn xml_may_nest_64_deep_and_have_4_million_nodes() {
    let nested = |depth: usize| tmx(&("<a>".repeat(depth - 1) + &"</a>".repeat(depth - 1)));
    holds_at_most(64, nested, "import-tangled-xml");
    assert_eq!(
        refusal(tmx(&"<a/> ".repeat(2_000_000))),
        "import-too-many-nodes"
    );
}

#[test]
fn the_paths_of_text_mapper_may_not_pass_500_000_hexes() {
    let path = "01.01".to_owned() + &"-25001.01-01.01".repeat(10);
    assert_eq!(
        refusal(format!("0101 grass\n0101-0102 road\n{path} road")),
        "import-too-many-tiles"
    );
}
