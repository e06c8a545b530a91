use std::sync::Arc;

use super::super::houses::with_premises;
use super::space::{BARE_CENTRE, Footprint};
use super::{catalogue, guessed_furnishing, rooms, yard};
use crate::art::tiles::Lighting;
use crate::art::{ACROSS, Options, Survey, draw};
use crate::compose::{Changed, Map};
use crate::edit::{Brush, add_building, change_building, paint};
use crate::export::rasterise;
use crate::geom::{Rect, Vec2};
use crate::hex::Hex;
use crate::lang::{Lang, Text};
use crate::model::scenario::Concealed;
use crate::model::{
    Building, BuildingKey, Culture, Decoration, Document, Outline, Purpose, Room, Seed, View,
};
use crate::rules::{Palette, Ruleset};
use crate::scene::Colour;

/// Two rooms with two doors and a window.
fn cottage() -> (Document, BuildingKey) {
    let mut document = Document::blank(Ruleset::bundled("cry-havoc").unwrap());
    let rooms = ["F6 F7 G6 G7 G8", "H6 H7 I6 I7 I8"].map(|labels| hexes(&document, labels));
    let mut building = Building::new(document.rules.terrain("interior").unwrap(), rooms.into());
    building.furnishing.purpose = Some(Purpose::Cottage);
    let key = add_building(&mut document, building).unwrap();
    lay(&mut document, "door", "I8 G7");
    lay(&mut document, "window", "F6");
    (document, key)
}

fn hexes(document: &Document, labels: &str) -> Room {
    labels
        .split(' ')
        .map(|label| document.hex_labelled(label).unwrap())
        .collect()
}

fn lay(document: &mut Document, terrain: &str, labels: &str) {
    let (brush, hexes) = (
        Brush::new(document.rules.terrain(terrain).unwrap()),
        hexes(document, labels),
    );
    paint(document, &brush, hexes);
}

fn surveyed<T>(document: &Document, look: impl FnOnce(&Survey) -> T) -> T {
    let (map, options) = (Map::master(document), Options::default());
    let area = Rect::new(0.0, 0.0, ACROSS, ACROSS);
    look(&Survey::new(&map, &options, Palette::Temperate, area))
}

/// Of the first building, indoors and out.
fn footprints(survey: &Survey) -> Vec<Footprint> {
    with_premises(survey, &survey.map.buildings()[0].1, |premises| {
        let pieces = [
            rooms::furnish(survey, premises),
            yard::furnish(survey, premises),
        ];
        pieces
            .iter()
            .flatten()
            .map(|piece| piece.footprint)
            .collect()
    })
}

#[test]
fn everything_that_a_use_calls_for_is_drawn_within_its_frame() {
    surveyed(&cottage().0, |survey| {
        for (purpose, culture) in Purpose::ALL
            .into_iter()
            .flat_map(|p| Culture::ALL.map(|c| (p, c)))
        {
            let (main, others) = catalogue::indoors(purpose);
            let lists = [main, catalogue::outdoors(purpose)]
                .into_iter()
                .chain(others.iter().copied());
            for name in lists.flat_map(str::split_whitespace) {
                let shapes = catalogue::shapes(survey, culture, name, Lighting::Indoors);
                assert!(!shapes.is_empty(), "{name}");
                for prop in shapes.iter() {
                    let frame = prop.symbol.frame().inset(4.0);
                    assert!(frame.contains_rect(prop.symbol.bounds()), "{name}");
                }
            }
        }
    });
}

#[test]
fn centres_labels_and_openings_stay_clear_whatever_the_use() {
    for (seed, purpose) in (0..).zip(Purpose::ALL) {
        let (mut document, key) = cottage();
        document.art_seed = Seed(seed);
        change_building(&mut document, key, |building| {
            building.furnishing.purpose = Some(purpose);
            building.outline = if seed % 4 == 3 {
                Outline::Round
            } else {
                Outline::Straight
            };
        });
        surveyed(&document, |survey| {
            let all = footprints(survey);
            assert_eq!(all.len() < 5, purpose == Purpose::Empty, "{purpose:?}");
            let is_bare = |at, radius| all.iter().all(|footprint| !footprint.touches(at, radius));
            for (hex, _) in survey.map.cells() {
                let centre = survey.grid.centre(hex);
                assert!(
                    is_bare(centre, BARE_CENTRE) && is_bare(centre + Vec2::new(0.0, 41.0), 5.0)
                );
            }
            let building = &survey.map.buildings()[0].1;
            let openings = with_premises(survey, building, |premises| premises.openings(survey));
            assert_eq!(openings.len(), 3);
            assert!(
                openings
                    .iter()
                    .all(|opening| is_bare(opening.slot.centre, 18.0))
            );
        });
    }
}

#[test]
fn furniture_gives_no_secret_away_and_ignores_other_buildings() {
    let (mut document, _) = cottage();
    let before = surveyed(&document, footprints);
    for (terrain, labels) in [
        ("door", "F7 I6"),
        ("rock", "H7 G6"),
        ("ditch", "E6 E7 J6 J7 H5"),
    ] {
        for hex in hexes(&document, labels) {
            let secret = Concealed {
                place: document.place(hex).unwrap(),
                terrain: document.rules.terrain(terrain).unwrap(),
                known_to: None,
            };
            Arc::make_mut(&mut document.scenario).concealed.push(secret);
        }
    }
    let floor = document.rules.terrain("interior").unwrap();
    let far = Building::new(floor, vec![hexes(&document, "T10 T11 U11")]);
    add_building(&mut document, far);
    assert_eq!(surveyed(&document, footprints), before);
}

#[test]
fn decoration_is_thinned_or_turned_off() {
    let (mut document, _) = cottage();
    let pictures = Decoration::ALL.map(|amount| {
        document.decoration = amount;
        let map = Map::master(&document);
        let middle = map.grid().centre(document.hex_labelled("H7").unwrap());
        let area = Rect::from_center_size(middle, (150.0, 150.0));
        let items = draw(&map, &Options::default(), area);
        rasterise(&items, area.origin(), 0.6, [90, 90], Colour::WHITE).rgba
    });
    let added = |picture: &Vec<u8>| {
        picture
            .iter()
            .zip(&pictures[2])
            .filter(|(a, b)| a != b)
            .count()
    };
    assert!(added(&pictures[0]) > added(&pictures[1]) && added(&pictures[1]) > 100);
}

#[test]
fn a_new_door_redraws_the_whole_building() {
    let (mut document, _) = cottage();
    let mut map = Map::master(&document);
    lay(&mut document, "door", "F7");
    let Changed::Hexes(changed) = map.update(View::master(&document)) else {
        panic!("the same boards lie on the table");
    };
    let all: Vec<Hex> = map.buildings()[0].1.hexes().collect();
    assert!(all.iter().all(|hex| changed.contains(hex)));
}

#[test]
fn a_use_is_guessed_from_the_name_then_from_the_contents() {
    let (mut document, _) = cottage();
    lay(&mut document, "rock/forge", "H7");
    let map = Map::master(&document);
    let cases = [
        (Lang::Fr, "Les Écuries", Purpose::Stable),
        (Lang::En, "The Red Lion Inn", Purpose::Inn),
        (Lang::En, "Market hall", Purpose::Market),
        (Lang::En, "Finn’s", Purpose::Smithy),
    ];
    for (lang, name, purpose) in cases {
        let building = Building {
            name: Text::new(lang, name),
            ..map.buildings()[0].1.clone()
        };
        assert_eq!(
            guessed_furnishing(&map, &building),
            (purpose, Culture::Western)
        );
    }
}
