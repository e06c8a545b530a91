use super::{import, refusal, try_import};
use crate::import::Choices;
use crate::model::BuildingKind;
use crate::rules::{Layer, Ruleset};

pub const VALLEY: &str = r#"# A valley
include https://example.invalid/tiles.txt
license <text>By <a href="x">nobody</a></text>
0101 light-green forest "Bois #1" 20
0201 Marais # wet
0301 tower "La Tour"
0102 lava
0404 Forêt
0103-0403 road "Grand-route"
0202-0204 trail
road path attributes stroke="red"
<g id="lava"/>
what is this
010201 forest
"#;

#[test]
fn hexes_are_flat_topped_from_0101_with_even_columns_lower() {
    let imported = import(VALLEY);
    assert_eq!(imported.document.frame().hexes().count(), 16);
    let grid = imported.document.grid();
    assert!(grid.centre(imported.hex("B1")).y > grid.centre(imported.hex("A1")).y);
    let terrains = ["A1", "B1", "D4"].map(|label| imported.terrains(label));
    assert_eq!(terrains, ["open tree", "marsh", "open tree"]);
    assert_eq!(imported.document.buildings()[0].1.kind, BuildingKind::Tower);
    assert_eq!(imported.captions()[..2], ["A1 Bois #1", "C1 La Tour"]);
    assert_eq!(imported.document.about.en, "By nobody");
}

#[test]
fn a_path_is_unbroken_between_far_points_and_joins_another() {
    let imported = import("0101 grass\n0505 grass\n0301-0305 road\n0303-0403 trail");
    assert_eq!(imported.links("C2", Layer::Road), "S N");
    assert_eq!(imported.links("C3", Layer::Road), "SE S N");
    assert_eq!(imported.links("D3", Layer::Road), "NW");
}

#[test]
fn a_path_may_run_off_the_map_but_one_beside_it_makes_it_larger() {
    let off = import("0101 grass\n0303 grass\n0200-0209 road");
    assert_eq!(off.document.frame().columns_and_rows(), (3, 3));
    assert_eq!(off.links("B1", Layer::Road), "S N");
    let beside = import("0101 grass\n0303 grass\n0501-0701 road");
    assert_eq!(beside.document.frame().columns_and_rows(), (7, 3));
}

#[test]
fn negative_and_dotted_coordinates_are_read() {
    let imported = import("-01-01 forest\n101.03 swamp\n-01-01--0102 road");
    assert_eq!(imported.terrains("A1"), "open road tree");
    assert_eq!(imported.terrains("CY5"), "marsh");
}

#[test]
fn whatever_is_skipped_is_listed() {
    let imported = import(VALLEY);
    imported.tells("“lava” could not be placed: 1 hex");
    imported.tells("included files are not read: https://example.invalid/tiles.txt");
    imported.tells("2 lines of styles");
    imported.tells("1 line could not be read, starting with line 13");
    imported.tells("1 line for another level");
}

#[test]
fn the_user_may_choose_a_terrain_or_none_for_any_name() {
    let chasm = Ruleset::bundled("cry-havoc").unwrap().terrain("chasm").ok();
    let choices = Choices::from([("lava".into(), chasm), ("Marais".into(), None)]);
    let imported = try_import(VALLEY.as_bytes(), &[], &choices).unwrap();
    assert_eq!(
        ["A2", "B1"].map(|label| imported.terrains(label)),
        ["chasm", "open"]
    );
}

#[test]
fn a_map_or_a_path_past_the_limits_is_refused() {
    assert_eq!(refusal("5000.5000 forest"), "limit-map-size");
    let path = "0101 grass\n01.01".to_owned() + &"-30000.01-01.01".repeat(20) + " road";
    assert_eq!(refusal(path), "import-too-many-tiles");
}
