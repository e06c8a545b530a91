use serde_json::{Value, json};

use crate::desk::Desk;

fn secrets(info: &Value) -> Vec<Option<&str>> {
    let markers = info["markers"].as_array().unwrap().iter();
    markers.map(|marker| marker["secret"].as_str()).collect()
}

#[test]
fn info_gives_the_faces_of_markers_only_to_those_who_may_know_them() {
    let desk = Desk::new();
    for view in ["gm", "boer"] {
        let info = desk.json(&format!("info colenso --view {view}"));
        let mut faces: Vec<_> = secrets(&info).into_iter().flatten().collect();
        faces.sort_unstable();
        assert_eq!(
            faces,
            [["1", "2", "2", "2", "3", "3"], ["decoy"; 6]].concat()
        );
    }
    for view in ["british", "public", "solo"] {
        let info = desk.json(&format!("info colenso --view {view}"));
        assert_eq!(secrets(&info), [None; 12]);
    }
    desk.refuses("info colenso --view boers", "british, boer, solo");
}

#[test]
fn info_lists_a_leader_as_a_unit_without_stands_and_sectors_without_a_side() {
    let info = Desk::new().json("info spionkop");
    let botha = json!({"name": "Botha", "stands": null, "hex": null, "bonus": 1});
    assert_eq!(info["sides"][1]["units"][6], botha);
    let sector = json!({"name": "Sector 1", "side": null, "role": "sector", "hexes": ["F4", "F5"]});
    assert_eq!(info["zones"][2], sector);
}
