use super::sketch::Sketch;
use crate::analysis::{March, starts};
use crate::model::scenario::{Face, Role};

fn march(sketch: &Sketch) -> March {
    sketch.field().march(&starts(&sketch.0)[0])
}

#[test]
fn a_river_ends_a_turn_on_the_way_to_an_objective() {
    let plain = Sketch::belle_epoque()
        .unit("british", "british-infantry:4", "")
        .zone("british", Role::Deployment, "*9")
        .zone("british", Role::Objective, "*3");
    let turn = |sketch: &Sketch| march(sketch).objectives[0].1.unwrap().0;
    assert_eq!(turn(&plain), 3);
    assert_eq!(turn(&plain.paint("river", "*8")), 4);
}

#[test]
fn contact_is_the_hex_next_to_an_enemy_or_the_reveal_distance_of_a_marker() {
    let start = Sketch::belle_epoque()
        .unit("british", "british-infantry:4", "")
        .zone("british", Role::Entry, "*9");
    let contact = |sketch: Sketch| march(&sketch).contact.map(|(turn, _)| turn);
    assert_eq!(contact(start.clone()), None);
    assert_eq!(
        contact(start.clone().unit("boer", "boer-battery:1", "F1")),
        Some(4)
    );
    let hidden =
        start
            .unit("boer", "boer-battery:1", "")
            .markers("boer", "F1", 4, vec![Face::Decoy]);
    assert_eq!(contact(hidden), Some(2));
}

#[test]
fn a_sentry_sees_ten_hexes_and_a_house_gives_a_blind_approach_to_its_back_door() {
    let sketch = Sketch::cry_havoc()
        .house(&["L8 L9", "L10 L11"])
        .paint("door>N", "L8")
        .paint("door>S", "L11")
        .patrol("villagers", "L5", false);
    let watch = sketch.field().watch();
    let seen = ["V5", "W5", "L12"].map(|label| watch.seen.contains_key(&sketch.hex(label)));
    assert_eq!(seen, [true, false, false]);
    let [front, back] = &watch.approaches[..] else {
        panic!("{:?}", watch.approaches)
    };
    assert!(front.watched > 0);
    assert_eq!(
        (back.watched, back.path.last()),
        (0, Some(&sketch.hex("L12")))
    );
}

#[test]
fn an_approach_along_a_wall_walk_does_not_climb_up_from_the_gate_under_it() {
    let castle = Sketch::cry_havoc()
        .paint("curtain-wall wall-walk", "L5 L6 L7 L8 L9")
        .paint("door", "L8")
        .paint("wooden-stairs", "K5")
        .house(&["L10 L11"])
        .paint("door>N", "L10")
        .unit("outlaws", "outlaw", "")
        .zone("outlaws", Role::Entry, "K9")
        .patrol("villagers", "Z1", false);
    let path = &castle.field().watch().approaches[0].path;
    assert_eq!(castle.labels(path), "K9 K8 K7 K6 K5 L5 L6 L7 L8 L9");
}

#[test]
fn a_march_is_that_of_the_fastest_unit_on_foot_or_in_the_saddle() {
    let turn = |sketch: Sketch| {
        let sketch = (sketch.unit("red", "peasant", "").unit("red", "knight", ""))
            .zone("red", Role::Entry, "A9")
            .zone("red", Role::Objective, "Y9");
        march(&sketch).objectives[0].1.unwrap().0
    };
    assert_eq!(turn(Sketch::cry_havoc()), 2);
    assert_eq!(turn(Sketch::cry_havoc().paint("hedge", "C*")), 4);
}
