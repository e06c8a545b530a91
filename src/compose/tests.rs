use std::collections::BTreeSet;

use super::*;
use crate::edit::{self, Brush, boards};
use crate::format::Bundle;
use crate::hex::{Dir, Doubled, Edge, Hex};
use crate::model::{Board, BoardId, Document, Place, View};
use crate::rules::{Layer, Ruleset};

fn template(id: &str) -> Document {
    Bundle::Templates.open(id).unwrap().unwrap()
}

fn board(id: &str) -> Board {
    template(id).boards.remove(0).board
}

fn blank() -> Document {
    Document::blank(Ruleset::bundled("cry-havoc").unwrap())
}

fn paint(document: &mut Document, terrain: &str, labels: &str) {
    let hexes: Vec<_> = labels
        .split(' ')
        .map(|l| document.hex_labelled(l).unwrap())
        .collect();
    let brush = Brush::new(document.rules.terrain(terrain).unwrap());
    edit::paint(document, &brush, hexes);
}

fn links(document: &Document, label: &str) -> String {
    let (map, hex) = (Map::master(document), document.hex_labelled(label).unwrap());
    let links = map.links(hex, &map.cell(hex).unwrap().features[0]);
    links
        .iter()
        .map(|dir| map.grid().orientation.dir_name(dir))
        .collect::<Vec<_>>()
        .join(" ")
}

fn facing(document: &Document, label: &str) -> &'static str {
    let (map, hex) = (Map::master(document), document.hex_labelled(label).unwrap());
    let top = map.cell(hex).unwrap().features.last().unwrap();
    map.grid().orientation.dir_name(map.facing(hex, top))
}

#[test]
fn a_join_at_every_legal_offset_keeps_every_hexs_neighbours() {
    let (first, second) = (template("enclos"), board("montagne"));
    let beside = (-30..=30).flat_map(|y| [(26, y), (-26, y)]);
    let corners = beside.chain((-24..=24).flat_map(|x| [(x, 32), (x, -32)]));
    let legal = corners.filter(|(x, y)| (x + y) % 2 == 0);
    for ((x, y), turned) in legal.flat_map(|corner| [(corner, false), (corner, true)]) {
        let mut document = first.clone();
        let id = boards::lay_board(&mut document, second.clone(), Doubled::new(x, y)).unwrap();
        if turned {
            boards::turn_board(&mut document, id).unwrap();
        }
        let placement = document.placement(id).unwrap();
        assert_eq!(placement.frame().min, Doubled::new(x, y));
        let on_map = |hex: Hex| document.hex_of(Place { board: id, hex });
        for hex in second.frame.hexes() {
            for dir in Dir::ALL
                .into_iter()
                .filter(|&dir| second.frame.contains(hex.step(dir)))
            {
                let laid = if turned { dir.opposite() } else { dir };
                assert_eq!(on_map(hex.step(dir)), on_map(hex).map(|hex| hex.step(laid)));
            }
        }
        let seam = placement
            .frame()
            .intersection(first.frame())
            .hexes()
            .count();
        let map = Map::master(&document);
        let labels: BTreeSet<_> = map.cells().map(|(hex, _)| map.label(hex)).collect();
        assert!(seam > 0);
        assert_eq!(labels.len(), 2 * 446 - seam);
    }
}

#[test]
fn two_half_turns_change_nothing() {
    let mut document = template("enclos");
    let id = boards::lay_board(&mut document, board("camp"), Doubled::new(26, 6)).unwrap();
    let before = document.clone();
    boards::turn_board(&mut document, id).unwrap();
    assert!(document != before);
    boards::turn_board(&mut document, id).unwrap();
    assert!(document == before);
}

#[test]
fn a_turned_board_keeps_its_links_and_facings() {
    for id in ["enclos", "montagne", "maison-forte"] {
        let mut document = template(id);
        let upright = Map::master(&document);
        boards::turn_board(&mut document, BoardId(1)).unwrap();
        let (turned, motion) = (Map::master(&document), document.boards[0].motion());
        for (hex, cell) in upright.cells() {
            let there = motion.hex(hex);
            for (feature, twin) in cell
                .features
                .iter()
                .zip(&turned.cell(there).unwrap().features)
            {
                assert_eq!(
                    turned.links(there, twin),
                    motion.dirs(upright.links(hex, feature))
                );
                assert_eq!(
                    turned.facing(there, twin),
                    motion.dir(upright.facing(hex, feature))
                );
            }
        }
    }
}

#[test]
fn four_quarters_at_a_corner_are_one_hex() {
    let mut document = blank();
    for (x, y) in [(26, 0), (0, 32), (26, 32)] {
        boards::lay_board(&mut document, board("plaine"), Doubled::new(x, y)).unwrap();
    }
    paint(&mut document, "tree", "AA17");
    let corner = document.hex_labelled("AA17").unwrap();
    let quarters = document
        .boards_at(corner)
        .filter_map(|board| board.cell(corner));
    assert_eq!(quarters.filter(|cell| cell.top().id.0 == "tree").count(), 4);
    let map = Map::master(&document);
    assert_eq!(
        map.cells()
            .filter(|(_, cell)| !cell.features.is_empty())
            .count(),
        1
    );
    assert_eq!(map.cells().count(), 27 * 33 + 26 * 32);
}

#[test]
fn on_a_seam_something_beats_nothing_and_then_the_first_board_wins() {
    let (mut left, mut right) = (blank(), blank());
    paint(&mut left, "rock", "AA3");
    paint(&mut right, "tree", "A3 A4");
    boards::lay_board(&mut left, right.boards.remove(0).board, Doubled::new(26, 0)).unwrap();
    let top = |label| {
        left.cell(left.hex_labelled(label).unwrap())
            .unwrap()
            .top()
            .id
            .0
            .clone()
    };
    assert_eq!([top("AA3"), top("AA4")], ["rock", "tree"]);
}

#[test]
fn numbers_and_outer_sides_are_unique_across_a_map() {
    let mut document = template("maison-forte");
    boards::lay_board(&mut document, board("maison-forte"), Doubled::new(26, 0)).unwrap();
    let map = Map::master(&document);
    let numbers: Vec<_> = map
        .buildings()
        .iter()
        .map(|(_, building)| building.number)
        .collect();
    assert_eq!(numbers, (1..=10).collect::<Vec<_>>());
    let names: Vec<_> = map
        .outer_sides()
        .into_iter()
        .map(|side| side.name)
        .collect();
    assert_eq!(names, ["1", "3", "4", "1b", "2", "3b"]);
}

#[test]
fn a_side_keeps_its_name_when_its_board_turns() {
    let mut document = blank();
    boards::turn_board(&mut document, BoardId(1)).unwrap();
    let sides = Map::master(&document).outer_sides();
    assert_eq!(
        sides.iter().find(|side| side.name == "4").unwrap().edge,
        Edge::Right
    );
}

#[test]
fn a_board_dropped_on_another_snaps_beside_it_and_swaps_with_it() {
    let mut document = template("enclos");
    let id = boards::lay_board(&mut document, board("camp"), Doubled::new(21, 4)).unwrap();
    let corners = |d: &Document| d.boards.iter().map(|p| p.frame().min).collect::<Vec<_>>();
    assert_eq!(
        corners(&document),
        [Doubled::new(0, 0), Doubled::new(26, 4)]
    );
    boards::swap_boards(&mut document, BoardId(1), id).unwrap();
    assert_eq!(
        corners(&document),
        [Doubled::new(26, 4), Doubled::new(0, 0)]
    );
    boards::remove_board(&mut document, id).unwrap();
    assert!(boards::remove_board(&mut document, BoardId(1)).is_err());
}

#[test]
fn an_updated_map_equals_a_new_one_and_names_what_changed() {
    let mut document = template("enclos");
    let mut map = Map::master(&document);
    paint(&mut document, "marsh", "C3");
    paint(&mut document, "interior", "H8 H9");
    let hexes = ["C3", "H8", "H9"].map(|label| document.hex_labelled(label).unwrap());
    assert_eq!(
        map.update(View::master(&document)),
        Changed::Hexes(hexes.into())
    );
    assert!(map.cells().eq(Map::master(&document).cells()));
    assert!(map.cell(hexes[1]).unwrap().feature(Layer::Floor).is_some());
}

#[test]
fn a_junction_makes_no_triangle_and_a_road_runs_off_the_edge() {
    let mut document = blank();
    paint(&mut document, "road", "G1 G2 G3 G4 G5 H3 I4 J4");
    assert_eq!(links(&document, "G1"), "S N");
    assert_eq!(links(&document, "G3"), "SE S N");
    assert_eq!(links(&document, "G4"), "S N");
}

#[test]
fn facings_follow_the_neighbours() {
    let mut document = blank();
    paint(&mut document, "deep-water", "C5 D5 E5 F4 G5");
    paint(&mut document, "bridge", "E5");
    assert!(["N", "S"].contains(&facing(&document, "E5")));
    paint(&mut document, "interior", "M5 M6 N5 N6 O5 O6 L5 L6");
    paint(&mut document, "door", "N6");
    assert_eq!(facing(&document, "N6"), "S");
    let mountain = template("montagne");
    assert_eq!(
        [facing(&mountain, "Q4"), facing(&mountain, "R12")],
        ["N", "S"]
    );
}

#[test]
fn a_palisade_adds_to_its_slope_and_a_moat_is_worth_its_water() {
    use crate::rules::{Cost, Cover};
    let mut document = blank();
    for (terrain, label) in [
        ("slope", "C3"),
        ("palisade", "C3"),
        ("ditch", "E3"),
        ("shallows", "E3"),
    ] {
        paint(&mut document, terrain, label);
    }
    let values = |label| {
        document
            .cell(document.hex_labelled(label).unwrap())
            .unwrap()
            .values()
    };
    assert_eq!(
        (values("C3").foot, values("C3").cover),
        (Cost::Points(6), Cover::Bonus(2))
    );
    assert_eq!(
        (values("E3").foot, values("E3").mounted),
        (Cost::Points(2), Cost::Points(4))
    );
}
