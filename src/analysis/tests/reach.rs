use super::sketch::Sketch;
use crate::analysis::Mover;
use crate::model::OwnValues;
use crate::rules::Cost;

fn cost(sketch: &Sketch, from: &str, to: &str, mounted: bool) -> Option<u32> {
    let mover = Mover {
        mounted,
        ..Mover::default()
    };
    sketch
        .field()
        .reach(sketch.hex(from), 12, &mover)
        .get(&sketch.hex(to))
        .copied()
}

fn on_foot(sketch: &Sketch, from: &str, to: &str) -> Option<u32> {
    cost(sketch, from, to, false)
}

#[test]
fn two_points_reach_nineteen_hexes_of_open_ground() {
    let sketch = Sketch::cry_havoc();
    assert_eq!(
        sketch
            .field()
            .reach(sketch.hex("L9"), 2, &Mover::default())
            .len(),
        19
    );
}

#[test]
fn a_hex_costs_what_the_terrain_table_says() {
    for (terrain, foot, mounted) in [
        ("tree", Some(2), None),
        ("shallows", Some(2), Some(4)),
        ("deep-water", None, Some(6)),
        ("hedge", Some(3), None),
        ("curtain-wall", None, None),
        ("marsh building-corner", Some(4), None),
    ] {
        let sketch = Sketch::cry_havoc().paint(terrain, "L10");
        let costs = [false, true].map(|mounted| cost(&sketch, "L9", "L10", mounted));
        assert_eq!(costs, [foot, mounted], "{terrain}");
    }
}

#[test]
fn a_ditch_and_a_trench_cost_more_in_and_out_than_along() {
    for (terrain, climb) in [("ditch", 4), ("trench", 2)] {
        let sketch = Sketch::cry_havoc().paint(terrain, "L*");
        assert_eq!(on_foot(&sketch, "K9", "L9"), Some(climb));
        assert_eq!(on_foot(&sketch, "L9", "L12"), Some(3));
        assert_eq!(on_foot(&sketch, "L9", "M9"), Some(climb));
    }
}

#[test]
fn a_moat_costs_what_its_water_costs_and_a_fascine_its_own() {
    let moat = Sketch::cry_havoc().paint("ditch shallows", "L*");
    assert_eq!(on_foot(&moat, "K9", "M9"), Some(3));
    let filled = moat.paint("deep-water", "L*").paint("fascine", "L9");
    assert_eq!(on_foot(&filled, "K9", "M9"), Some(3));
}

#[test]
fn a_rider_jumps_a_trench_but_not_a_ditch() {
    let across = |terrain| cost(&Sketch::cry_havoc().paint(terrain, "L*"), "K9", "M10", true);
    assert_eq!([across("trench"), across("ditch")], [Some(2), None]);
}

#[test]
fn a_palisade_on_a_slope_adds_its_cost_but_not_its_cover() {
    let sketch = Sketch::cry_havoc().paint("slope>S palisade", "L10");
    assert_eq!(on_foot(&sketch, "L9", "L10"), Some(6));
    assert_eq!(
        sketch
            .field()
            .sight(sketch.hex("L8"), sketch.hex("L10"))
            .cover
            .code(),
        "2"
    );
    assert_eq!(
        on_foot(&Sketch::cry_havoc().paint("palisade", "L10"), "L9", "L10"),
        Some(4)
    );
}

#[test]
fn a_room_is_entered_by_a_door_or_a_window_but_not_by_a_slit() {
    let house = Sketch::cry_havoc().house(&["L9 L10 L11"]);
    let through = |opening| on_foot(&house.clone().paint(opening, "L9"), "L8", "L10");
    assert_eq!(on_foot(&house, "L8", "L9"), None);
    assert_eq!(
        ["door>N", "window>N", "arrow-slit>N"].map(through),
        [Some(2), Some(5), None]
    );
}

#[test]
fn a_door_serves_the_walled_hexsides_next_to_its_facing_and_no_other() {
    let house = Sketch::cry_havoc()
        .house(&["L8 L9 L10"])
        .paint("door>NE", "L9");
    assert_eq!(on_foot(&house, "M10", "L9"), Some(1));
    assert!(on_foot(&house, "K9", "L9") > Some(4));
}

#[test]
fn a_bridge_is_entered_by_its_ends() {
    for bridge in ["bridge>SE", "footbridge>SE", "drawbridge>SE"] {
        let sketch = Sketch::cry_havoc()
            .paint("deep-water", "L*")
            .paint(bridge, "L9");
        assert_eq!(on_foot(&sketch, "K9", "M10"), Some(2));
        assert_eq!(on_foot(&sketch, "K10", "L9"), Some(2));
    }
}

#[test]
fn a_bridge_lies_on_its_banks_however_deep_the_gorge() {
    let gorge = Sketch::cry_havoc()
        .paint("chasm@-3", "L*")
        .paint("bridge>SE", "L9");
    assert_eq!(on_foot(&gorge, "K9", "M10"), Some(2));
    assert_eq!(on_foot(&gorge.paint("open@1", "M*"), "K9", "M10"), None);
}

#[test]
fn a_change_of_level_takes_a_slope_stairs_or_a_road() {
    let cliff = Sketch::cry_havoc().paint("open@1", "L9");
    let by = |terrain| on_foot(&cliff.clone().paint(terrain, "L10"), "L11", "L9");
    assert_eq!(
        ["open", "slope", "wooden-stairs"].map(by),
        [None, Some(3), Some(3)]
    );
    assert_eq!(
        on_foot(&cliff.paint("road", "L9 L10"), "L11", "L9"),
        Some(2)
    );
}

#[test]
fn a_wall_walk_is_reached_by_stairs_and_not_by_a_slope_at_its_foot() {
    let wall = Sketch::cry_havoc().paint("curtain-wall wall-walk", "L*");
    let by = |terrain| on_foot(&wall.clone().paint(terrain, "K9"), "K8", "L12");
    assert_eq!(
        ["open", "slope", "enclosed-stairs"].map(by),
        [None, None, Some(6)]
    );
}

#[test]
fn a_gate_and_the_walk_over_it_do_not_meet() {
    let gate = Sketch::cry_havoc()
        .paint("curtain-wall wall-walk", "L*")
        .paint("door", "L9");
    assert_eq!(on_foot(&gate, "K9", "M9"), Some(2));
    assert_eq!(on_foot(&gate, "K9", "L10"), None);
    assert_eq!(on_foot(&gate, "L8", "L10"), Some(2));
    assert_eq!(on_foot(&gate, "L8", "M9"), None);
}

#[test]
fn a_gate_is_closed_to_riders_unless_its_hex_has_a_cost_of_its_own() {
    let mut gate = Sketch::cry_havoc()
        .paint("curtain-wall", "L*")
        .paint("door", "L9");
    assert_eq!(cost(&gate, "K9", "M9", true), None);
    let own = OwnValues {
        mounted: Some(Cost::Points(1)),
        ..OwnValues::default()
    };
    let hex = gate.hex("L9");
    (gate.0).change_cell(hex, |cell| cell.own = Some(own.into()));
    assert_eq!(cost(&gate, "K9", "M9", true), Some(2));
}

#[test]
fn nobody_crosses_a_wall_by_a_slit_in_it() {
    let wall = Sketch::cry_havoc()
        .paint("curtain-wall", "L*")
        .paint("arrow-slit>SE", "L9");
    assert_eq!(
        [on_foot(&wall, "K9", "L9"), on_foot(&wall, "K9", "M10")],
        [Some(1), None]
    );
}

#[test]
fn a_belle_epoque_unit_stops_in_a_river_or_a_ford_but_not_on_a_bridge() {
    let river = Sketch::belle_epoque().paint("river", "*5");
    let over = |terrain| on_foot(&river.clone().paint(terrain, "F5"), "F4", "F6");
    assert_eq!(
        ["river", "ford", "bridge", "pontoon"].map(over),
        [None, None, Some(2), Some(2)]
    );
    assert_eq!(on_foot(&river, "F4", "F5"), Some(1));
    assert_eq!(on_foot(&river, "F5", "F7"), Some(2));
}
