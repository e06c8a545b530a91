use crate::analysis::Mover;
use crate::analysis::tests::sketch::Sketch;
use crate::check::check;
use crate::edit::boards;
use crate::model::scenario::{Deed, DeedTask, Goal, Grade};

/// A wall down column L, with a walk and its stairs on the east.
fn castle() -> Sketch {
    let walled = Sketch::cry_havoc().paint("curtain-wall wall-walk", "L*");
    let manned = (0..12).fold(walled, |sketch, _| sketch.unit("a", "outlaw", ""));
    manned.paint("wooden-stairs", "M3")
}

fn codes(sketch: &Sketch) -> Vec<String> {
    let faults = check(&sketch.0).into_iter();
    faults.map(|fault| fault.finding.code).collect()
}

fn cost(sketch: &Sketch, from: &str, to: &str, mounted: bool) -> Option<u32> {
    let mover = Mover {
        mounted,
        equipped: true,
        ..Mover::default()
    };
    let reach = sketch.field().reach(sketch.hex(from), 99, &mover);
    reach.get(&sketch.hex(to)).copied()
}

#[test]
fn a_ladder_leads_a_man_up_the_wall_that_it_faces() {
    assert_eq!(cost(&castle(), "K8", "L8", false), None);
    let scaled = castle().unit("a", "ladder", "K8 J8");
    let ahead = scaled.0.emplacements().next().unwrap().2.ahead();
    let top = scaled.labels(&[ahead]);
    assert_eq!(codes(&scaled), [""; 0]);
    assert_eq!(cost(&scaled, "K8", &top, false), Some(3));
    assert_eq!(cost(&scaled, &top, "K8", false), Some(3));
    assert_eq!(cost(&scaled, "K8", &top, true), None);
    let turned_away = castle().unit("a", "ladder", "K8 L8");
    assert_eq!(codes(&turned_away), ["ladder-off-wall"]);
    assert_eq!(cost(&turned_away, "K8", "L8", false), None);
}

#[test]
fn a_boat_is_boarded_where_it_lies_and_left_anywhere() {
    let lake = || {
        Sketch::cry_havoc()
            .paint("deep-water", "K* L* M*")
            .unit("a", "outlaw", "")
    };
    assert_eq!(cost(&lake(), "J8", "N8", false), None);
    let moored = lake().unit("a", "rowing-boat", "K8 K9");
    assert_eq!(codes(&moored), [""; 0]);
    assert_eq!(cost(&moored, "J8", "N8", false), Some(2 + 1 + 1 + 1));
    assert_eq!(cost(&moored, "N8", "J8", false), None);
    let aboard = moored
        .unit("a", "outlaw", "K8")
        .unit("a", "outlaw", "K8")
        .unit("a", "chest", "K9 K10");
    assert_eq!(codes(&aboard), [""; 0]);
    assert_eq!(codes(&aboard.unit("a", "outlaw", "K8")), ["units-stacked"]);
    assert_eq!(
        codes(&lake().unit("a", "rowing-boat", "K8 J8")),
        ["boat-aground"]
    );
}

#[test]
fn a_ram_needs_a_gate_and_a_way_to_it() {
    let besieged = castle().unit("a", "ram", "D8 C8");
    assert_eq!(codes(&besieged), ["ram-cut-off"]);
    let gated = besieged.paint("door", "L8");
    assert_eq!(codes(&gated), [""; 0]);
    assert_eq!(codes(&gated.paint("ditch", "H*")), ["ram-cut-off"]);
}

#[test]
fn a_ram_must_get_to_the_gate_that_its_side_has_to_breach() {
    let walls = castle().paint("door", "L8").paint("curtain-wall", "R*");
    let besieged = (walls.paint("door", "R8").paint("ditch", "O*")).unit("a", "ram", "D8 C8");
    let is_cut_off = |gate: &str| {
        let places: Vec<_> = besieged.places(gate);
        let goal = Goal::Deed(Deed {
            side: "a".into(),
            task: DeedTask::Breach(Some(places[0])),
            grade: Grade::Decisive,
            secret: false,
        });
        let sketch = besieged.clone().with(|scenario| scenario.goals.push(goal));
        codes(&sketch).contains(&"ram-cut-off".into())
    };
    assert_eq!(["L8", "R8"].map(is_cut_off), [false, true]);
}

#[test]
fn equipment_needs_room_crews_and_a_use() {
    assert_eq!(codes(&castle().unit("a", "cauldron", "L8 M8")), [""; 0]);
    assert_eq!(
        codes(&castle().unit("a", "cauldron", "D8 C8")),
        ["cauldron-above-nothing"]
    );
    assert_eq!(
        codes(&castle().unit("a", "cart", "L8 K8")),
        ["equipment-cannot-stand"]
    );
    let crowded = castle()
        .unit("a", "trebuchet", "D8 D9")
        .unit("a", "ballista", "D9 D10");
    assert_eq!(codes(&crowded), ["equipment-overlaps"]);
    let towers = castle().unit("a", "siege-tower", "");
    assert_eq!(codes(&towers), [""; 0]);
    assert_eq!(codes(&towers.unit("a", "siege-tower", "")), ["crews-short"]);
}

#[test]
fn a_footprint_turns_with_its_board() {
    for kind in &Sketch::cry_havoc().0.rules.forces.equipment {
        let before = Sketch::cry_havoc().unit("a", &kind.id.0, "L8 L9").0;
        let mut after = before.clone();
        boards::turn_board(&mut after, before.boards[0].id).unwrap();
        let [was, is] = [&before, &after].map(|document| {
            let hexes = document.unit_hexes(&document.scenario.sides[0].units[0]);
            Vec::from_iter(hexes.into_iter().map(|hex| document.place(hex)))
        });
        assert_eq!((was.len(), &was), (kind.size(), &is), "{}", kind.id);
    }
}

#[test]
fn points_follow_the_formula_unless_they_are_overridden() {
    let sketch = ["peasant", "archer", "knight", "ram", "ballista"].into_iter();
    let sketch = sketch.fold(castle(), |sketch, kind| sketch.unit("b", kind, ""));
    let (rules, side) = (sketch.0.rules.clone(), &sketch.0.scenario.sides[1]);
    let worths = Vec::from_iter(side.units.iter().map(|unit| unit.worth(&rules)));
    assert_eq!(
        worths,
        [4 + 3 + 4, 5 + 4 + 4 + 5, 26 + 15 + 6, 12 + 5, 4 + 10]
    );
    let knight = side.units[2].id;
    let costly = sketch.with(|scenario| scenario.sides[1].budget = Some(100));
    assert!(codes(&costly).contains(&"over-budget".into()));
    let cheaper = costly.with(|scenario| scenario.unit_mut(knight).unwrap().points = Some(40));
    assert_eq!(cheaper.0.scenario.sides[1].worth(&rules), 100);
    assert!(!codes(&cheaper).contains(&"over-budget".into()));
}
