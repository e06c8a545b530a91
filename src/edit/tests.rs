use super::clip::Clip;
use super::*;
use crate::analysis::tests::sketch::{Sketch, text};
use crate::hex::{Hex, Motion};
use crate::model::{Building, Caption, Document, Room};

fn numbers(document: &Document) -> Vec<u16> {
    document
        .buildings()
        .iter()
        .map(|(_, building)| building.number)
        .collect()
}

#[test]
fn a_floor_joins_the_room_beside_it_or_begins_a_house() {
    let sketch = Sketch::cry_havoc()
        .house(&["C3", "C4"])
        .paint("interior", "C5 C6 H3 H4 M3");
    let rooms = |building: &Building| {
        let labels = |room: &Room| sketch.labels(&Vec::from_iter(room.clone()));
        building
            .rooms
            .iter()
            .map(labels)
            .collect::<Vec<_>>()
            .join(", ")
    };
    let found: Vec<_> = sketch
        .0
        .buildings()
        .iter()
        .map(|(_, building)| rooms(building))
        .collect();
    assert_eq!(found, ["C3, C4 C5 C6", "H3 H4", "M3"]);
    assert_eq!(numbers(&sketch.0), [1, 2, 3]);
}

#[test]
fn a_pasted_building_keeps_its_number_if_that_is_free_and_a_caption_replaces_another() {
    let mut copied = Sketch::cry_havoc()
        .house(&["C3"])
        .house(&["E3"])
        .house(&["G3"]);
    let mut target = Sketch::cry_havoc().house(&["C9"]);
    let name = |hex, words| Caption {
        hex,
        text: text(words),
        private: false,
    };
    let (from, to) = (copied.hex("C3"), target.hex("C5"));
    captions::write(&mut copied.0, name(from, "New"));
    captions::write(&mut target.0, name(to, "Old"));
    let piece = Clip::of_document(&copied.0).moved(Motion::shift(Hex::new(0, 2)));
    piece.put(&mut target.0).unwrap();
    assert_eq!(numbers(&target.0), [1, 2, 3, 4]);
    assert!(target.0.buildings()[3].1.contains(to));
    let keys: std::collections::BTreeSet<_> = target.0.buildings().iter().map(|b| b.0).collect();
    assert_eq!(keys.len(), 4);
    assert_eq!(Vec::from_iter(target.0.captions()), [name(to, "New")]);
}
