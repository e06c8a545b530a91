use serde_json::{Value, json};

use super::{import, refusal};
use crate::import::Fate;
use crate::import::vocabulary::definitions;
use crate::lang::Lang;
use crate::model::scenario::Goal;
use crate::rules::{Layer, Palette};

fn scenario(kind: &str, face: &str, hexagons: Value) -> String {
    json!({
        "game_info": {"side_player1": "AXIS", "victory_player1": 5, "victory_player2": "4"},
        "board": {
            "type": kind,
            "face": face,
            "hexagons": hexagons,
            "labels": [{"row": 1, "col": 3, "text": ["Pont du", "Moulin"]}],
        },
        "text": {
            "fr": {"name": "Le moulin", "historical": "<p>À l’aube.</p><p>Il pleut &amp; il vente.</p>"},
            "en": {"name": "The mill", "rules": "No air support."},
            "de": {"name": "Die Mühle"},
        },
    })
    .to_string()
}

fn tile(name: &str, orientation: u8) -> String {
    let hexagon =
        json!({"row": 2, "col": 4, "terrain": {"name": name, "orientation": orientation}});
    scenario("STANDARD", "COUNTRY", json!([hexagon]))
}

pub fn battle() -> String {
    let hexagons = json!([
        {"row": 0, "col": 0, "terrain": {"name": "woods"}, "unit": {"name": "inf2ger", "badge": "badge4"}},
        {"row": 1, "col": 3, "terrain": {"name": "river"}, "rect_terrain": {"name": "bridge"},
         "tags": [{"name": "medal1"}, {"name": "tag3"}]},
        {"row": 8.0, "col": "24", "obstacle": {"name": "sand"}, "unit": {"name": "gunru"}},
        {"row": 8, "col": 22, "unit": {"name": "infbrit", "nbr_units": "2"}},
        {"row": 7, "col": 1, "unit": {"name": "plnus"}},
        {"row": 9, "col": 1, "terrain": {"name": "woods"}},
        {"row": 0, "col": 1, "terrain": {"name": "woods"}},
    ]);
    scenario("STANDARD", "WINTER", hexagons)
}

#[test]
fn the_three_boards_have_their_sizes() {
    for (kind, hexes) in [("STANDARD", 113), ("OVERLORD", 230), ("BRKTHRU", 213)] {
        let document = import(&scenario(kind, "COUNTRY", json!([]))).document;
        assert_eq!(document.frame().hexes().count(), hexes);
        assert_eq!(document.rules.id.0, "belle-epoque");
    }
    assert_eq!(refusal(scenario("GIANT", "", json!([]))), "memoir-board");
}

#[test]
fn each_step_of_orientation_turns_a_line_anticlockwise() {
    for (name, orientation, layer, links) in [
        ("river", 1, Layer::Stream, "E W"),
        ("river", 2, Layer::Stream, "SW NE"),
        ("curve", 1, Layer::Stream, "SE NE"),
        ("wcurved", 2, Layer::Stream, "E NW"),
        ("riverY", 1, Layer::Stream, "E SW NW"),
        ("roadFR", 1, Layer::Road, "E SE W"),
        ("droadFL", 1, Layer::Road, "E W NE"),
        ("hillcurve", 4, Layer::Road, "SW NW"),
        ("wrail", 3, Layer::Rail, "SE NW"),
    ] {
        assert_eq!(
            import(&tile(name, orientation)).links("C3", layer),
            links,
            "{name}"
        );
    }
}

#[test]
fn every_tile_of_every_theatre_is_given_a_terrain() {
    let names = definitions("memoir")
        .map(|(name, _)| name)
        .chain(["dwoods"]);
    let hexagons = names.map(|name| json!({"row": 0, "col": 0, "terrain": {"name": name}}));
    let imported = import(&scenario("STANDARD", "DESERT", hexagons.collect()));
    assert!(imported.kinds.len() > 100);
    for kind in imported.kinds {
        assert_ne!(kind.fate, Fate::Unplaced, "{}", kind.name);
    }
    for (name, terrains) in [
        ("whill", "hill"),
        ("pjungle", "woods"),
        ("bled", "town"),
        ("hillroad", "hill road"),
    ] {
        assert_eq!(import(&tile(name, 1)).terrains("C3"), terrains);
    }
}

#[test]
fn a_beach_has_sea_at_the_bottom_and_says_that_it_is_a_guess() {
    let imported = import(&scenario("STANDARD", "BEACH", json!([])));
    let column = ["A1", "A5", "A9"].map(|label| imported.terrains(label));
    assert_eq!(column, ["open", "open/sand", "open river/sea"]);
    imported.tells("shoreline");
}

#[test]
fn units_go_to_their_sides_and_hexes() {
    let imported = import(&battle());
    let document = &imported.document;
    let units = document.scenario.units().map(|(side, unit)| {
        let label = document.frame().label(document.unit_hexes(unit)[0]);
        let arm = unit.profile(&document.rules).unwrap().arm.code();
        format!("{} {arm} {} {label}", side.id, unit.stands().unwrap())
    });
    let expected = [
        "axis infantry 4 A1",
        "allies battery 2 M9",
        "allies infantry 2 L9",
    ];
    assert_eq!(Vec::from_iter(units), expected);
    assert_eq!(
        document.zone_hexes(&document.scenario.zones[0]),
        [imported.hex("B2")]
    );
    assert!(
        matches!(&document.scenario.goals[1], Goal::Points { side, needed: 4, .. } if side.0 == "allies")
    );
    assert_eq!(imported.terrains("B2"), "open river bridge");
    assert_eq!(document.boards[0].board.palette, Palette::Winter);
}

#[test]
fn texts_come_by_language_and_without_their_markup() {
    let imported = import(&battle());
    let (title, briefing) = (
        &imported.document.title,
        &imported.document.scenario.briefing,
    );
    assert_eq!(
        Lang::ALL.map(|lang| title.get(lang)),
        ["Le moulin", "The mill"]
    );
    assert_eq!(briefing.story.fr, "À l’aube.\n\nIl pleut & il vente.");
    assert_eq!(briefing.rules[0].text.en, "No air support.");
    assert_eq!(imported.captions(), ["B2 Pont du Moulin"]);
}

#[test]
fn all_that_is_left_out_or_changed_is_counted() {
    let imported = import(&battle());
    imported.tells("“tag3” could not be placed: 1 hex");
    imported.tells("“sand” was laid as the nearest thing, Trench: 1 hex");
    imported.tells("“plnus” has no like in these rules");
    imported.tells("2 things lay off the map");
    imported.tells("1 special forces badge");
    imported.tells("1 other language were left out: de");
    import(&battle().replace(r#""4""#, r#""four""#)).tells("Allies: the medals needed");
}
