use super::{Sketch, assert_found, assert_sound};
use crate::hex::Doubled;
use crate::model::{BoardId, Placement};

/// Side by side. Two standard sheets share the column AA.
pub fn joined(mut left: Sketch, right: Sketch) -> Sketch {
    let second = Placement::new(BoardId(2), right.0.boards[0].board.clone());
    let corner = Doubled::new(left.0.frame().max.x, 0);
    left.0.boards.push(second.laid_at(corner, false).unwrap());
    left
}

fn pair(left: (&str, &str), right: (&str, &str)) -> Sketch {
    let [left, right] =
        [left, right].map(|(terrain, labels)| Sketch::cry_havoc().paint(terrain, labels));
    joined(left, right)
}

#[test]
fn halves_that_both_hold_something_must_agree() {
    assert_found(
        &pair(("tree", "AA9"), ("rock", "A9")),
        "seam-disagrees",
        "AA9",
    );
    assert_found(
        &pair(("tree", "AA9"), ("tree@1", "A9")),
        "seam-disagrees",
        "AA9",
    );
    assert_sound(&pair(("tree", "AA9"), ("tree/olive", "A9")));
    assert_sound(&pair(("tree", "AA9"), ("open/sand", "A9")));
}

#[test]
fn road_that_stops_at_a_seam_is_reported() {
    let road = ("road", "Y9 Z9 AA9");
    assert_found(&pair(road, ("road", "")), "road-stops-at-seam", "AA9");
    assert_sound(&pair(road, ("road", "A9 B9 C9")));
    assert_sound(&pair(("road", "A9 B9 C9"), ("road", "")));
    assert_sound(&pair(("road", "Z8 AA9 AA10 Z10"), ("road", "")));
}

#[test]
fn river_that_stops_at_a_seam_is_reported() {
    let river = ("deep-water", "Y9 Z9 AA9");
    assert_found(&pair(river, ("open", "")), "water-stops-at-seam", "AA9");
    assert_sound(&pair(river, ("deep-water", "A9 B9 C9")));
}
