use super::{assert_found, assert_sound, codes};
use crate::analysis::tests::sketch::{Sketch, text};
use crate::edit::boards;
use crate::model::scenario::*;

/// Unit 1 is red, in the open; unit 2 is blue, behind a wall across the map.
fn walled() -> Sketch {
    (Sketch::cry_havoc().paint("curtain-wall", "M*"))
        .unit("red", "peasant", "C3")
        .unit("blue", "peasant", "T3")
}

fn wanting(sketch: Sketch, task: DeedTask) -> Sketch {
    let deed = Deed {
        side: "red".into(),
        task,
        grade: Grade::Decisive,
        secret: false,
    };
    sketch.with(|scenario| scenario.goals.push(Goal::Deed(deed)))
}

fn knowing(sketch: Sketch, side: &str, fact: Fact) -> Sketch {
    let secret = Secret {
        fact,
        known_to: Some(side.into()),
        note: text(""),
    };
    sketch.with(|scenario| scenario.secrets.push(secret))
}

fn door(sketch: &Sketch, labels: &str) -> Fact {
    Fact::HiddenDoor(sketch.places::<Vec<_>>(labels).try_into().ok())
}

#[test]
fn a_goal_that_cannot_be_met_is_found() {
    let leave = |count, by: &str| DeedTask::Leave {
        count,
        by: Some(by.into()),
    };
    let sides = crate::compose::Map::master(&walled().0).outer_sides();
    let side_at = |label| {
        let hex = walled().hex(label);
        &*sides
            .iter()
            .find(|side| side.hexes.contains(&hex))
            .unwrap()
            .name
    };
    let (near, far) = (side_at("A5"), side_at("AA5"));
    let short = || walled().with(|scenario| scenario.briefing.turns = Some(8));
    let gate = |label| DeedTask::Breach(walled().places::<Vec<_>>(label).pop());
    for task in [
        DeedTask::Kill(UnitId(2)),
        DeedTask::Protect(UnitId(1)),
        DeedTask::HoldOut { turn: 8 },
        leave(1, near),
    ] {
        assert_sound(&wanting(short(), task));
    }
    for task in [
        DeedTask::Kill(UnitId(1)),
        DeedTask::Capture(UnitId(2)),
        DeedTask::HoldOut { turn: 9 },
        DeedTask::Escape {
            unit: UnitId(1),
            by: Some(far.into()),
        },
        leave(2, near),
        leave(1, far),
        leave(1, "nowhere"),
        gate("M5"),
        DeedTask::Breach(None),
    ] {
        assert_eq!(
            codes(&wanting(short(), task.clone())),
            ["goal-impossible"],
            "{task:?}"
        );
    }
    assert_sound(&wanting(walled().paint("door", "M5"), gate("M5")));
}

#[test]
fn a_hidden_door_opens_the_way_and_turns_with_its_board() {
    let sketch = wanting(walled(), DeedTask::Capture(UnitId(2)));
    let mut sketch = knowing(sketch.clone(), "red", door(&sketch, "M5 N5"));
    assert_sound(&sketch);
    let board = sketch.0.boards[0].id;
    boards::turn_board(&mut sketch.0, board).unwrap();
    assert_sound(&sketch);
    assert_ne!(
        sketch.0.scenario.secrets[0].fact.hexes(&sketch.0),
        sketch.hexes("M5 N5")
    );
}

#[test]
fn a_secret_that_cannot_come_out_is_found() {
    let trap = |label| Fact::Trap {
        name: text("Pit"),
        at: walled().places::<Vec<_>>(label).pop(),
    };
    let told = |side, fact| knowing(walled(), side, fact);
    assert_sound(&told("red", trap("D4")));
    assert_sound(&told("blue", Fact::Traitor(UnitId(1))));
    assert_found(&told("red", trap("M4")), "trap-untrodden", "M4");
    assert_found(&told("red", trap("")), "secret-unplaced", "");
    assert_found(
        &told("red", Fact::Traitor(UnitId(1))),
        "traitor-loyal",
        "C3",
    );
    assert_found(
        &told("red", door(&walled(), "M5 M6")),
        "hidden-door-blocked",
        "M5 M6",
    );
    let late = SightLimit {
        cause: Gloom::Fog,
        hexes: 2,
        from: 5,
        until: Some(4),
    };
    assert_found(
        &walled().with(|it| it.sight_limits.push(late)),
        "gloom-never",
        "",
    );
}

#[test]
fn a_number_that_gives_a_secret_away_is_found_and_its_fix_closes_the_gap() {
    let three = walled()
        .unit("red", "peasant", "C4")
        .unit("red", "peasant", "C5");
    assert_sound(&knowing(three.clone(), "red", Fact::UnknownUnit(UnitId(4))));
    let mut sketch = knowing(three, "red", Fact::UnknownUnit(UnitId(1)));
    assert_eq!(codes(&sketch), ["secret-numbered"]);
    let fault = crate::check::check(&sketch.0).remove(0);
    fault.fix.unwrap().apply(&mut sketch.0);
    assert_sound(&sketch);
    let names = sketch.0.scenario.sides[0]
        .units
        .iter()
        .map(|it| it.name.clone());
    assert_eq!(
        Vec::from_iter(names),
        ["Unit 4", "Unit 1", "Unit 3"].map(text)
    );
}

#[test]
fn a_patrol_with_no_path_is_found() {
    let siege = crate::format::Bundle::Scenarios.open("siege-de-la-motte");
    let sketch = Sketch(siege.unwrap().unwrap()).with(|scenario| scenario.patrols[0].path.clear());
    assert_eq!(codes(&sketch), ["patrol-empty"]);
}
