use crate::format::{Bundle, Templates, read, write};
use crate::lang::{Lang, Text};
use crate::model::scenario::{Face, Role};
use crate::model::{Document, View, Viewer};

const SKIRMISH: &str = r##"(
    format: 1, rules: "cry-havoc", boards: [()],
    scenario: (
        sides: [(
            id: "watch", name: (en: "Watch"), colour: "#2f5f9e",
            units: [
                (name: (en: "Guy"), person: "knight", at: "C3-C4", hidden: true),
                (id: 7, name: (en: "Odo"), person: "knight", on_foot: true, healthy: (9, 9, 5)),
                (name: (en: "Tom"), person: "archer", missile: (), asleep: true,
                    portrait: (name: "Tom.png", base64: "AAEC")),
            ],
        )],
        zones: [(name: (), role: Reinforcement(units: [7], arrival: Turn(3)), hexes: ["A1 A2"])],
        markers: [(
            side: "watch", reveal: 2, at: "E5 F5", pool: [Unit(7), Words((en: "Gold"))],
            deal: ByHand([("F5", Unit(7))]),
        )],
        concealed: [(at: "G7", terrain: "quicksand", known_to: "watch")],
        tables: [(id: "door", name: (), die: 10, roll: Cumulative(total: 11))],
    ),
)"##;

fn open(text: &str) -> crate::lang::Result<Document> {
    read(text.as_bytes(), &Templates::bundled())
}

fn bundled(id: &str) -> Document {
    Bundle::Scenarios.open(id).unwrap().unwrap()
}

#[test]
fn every_view_of_every_scenario_reads_back_the_same() {
    let bundled = Bundle::Scenarios.ids().map(bundled);
    for whole in bundled.chain([open(SKIRMISH).unwrap()]) {
        for viewer in Viewer::all(&whole) {
            let view = View::new(&whole, viewer);
            let read = open(&write(view.document()).unwrap()).unwrap();
            assert_eq!(read.scenario, view.document().scenario);
        }
    }
}

#[test]
fn a_briefing_of_several_lines_reads_the_same_whatever_ends_them() {
    let text = crate::bundled::text("scenarios/yalu.ron").unwrap();
    for ending in ["\r\n", "\r"] {
        let read = open(&text.replace('\n', ending)).unwrap();
        assert!(read.scenario == bundled("yalu").scenario);
    }
}

#[test]
fn what_a_person_does_not_state_comes_from_his_type() {
    let document = open(SKIRMISH).unwrap();
    let units = &document.scenario.sides[0].units;
    let [guy, odo, tom] = [0, 1, 2].map(|index| units[index].person().unwrap());
    assert!(guy.mounted.is_some() && odo.mounted.is_none() && tom.missile.is_empty());
    assert_eq!((guy.healthy.attack, odo.healthy.attack), (15, 9));
    assert_eq!([0, 1, 2].map(|index| units[index].id.0), [8, 7, 9]);
}

#[test]
fn a_faulty_scenario_is_refused_with_its_line() {
    let faults = [
        ("\"#2f5f9e\"", "\"blue\"", "file-bad-colour", 5),
        ("id: \"watch\"", "id: \"gm\"", "side-bad-id", 5),
        ("C3-C4", "C3-C99", "file-bad-label", 7),
        ("\"archer\"", "\"archor\"", "unknown-person-type", 9),
        ("missile: ()", "leader: 1", "file-unit-kind", 9),
        ("units: [7]", "units: [70]", "file-no-unit", 13),
        ("Turn(3)", "Table(\"dawn\")", "file-no-table", 13),
        ("(\"F5\"", "(\"F6\"", "file-no-marker", 16),
        ("to: \"watch\"", "to: \"wotch\"", "file-no-side", 18),
        ("die: 10", "die: 0", "limit-table", 19),
    ];
    for (right, wrong, key, line) in faults {
        let problem = open(&SKIRMISH.replacen(right, wrong, 1)).unwrap_err();
        let found = (problem.message.key(), problem.position.map(|at| at.0));
        assert_eq!(found, (key, Some(line)));
    }
}

#[test]
fn the_battles_have_the_forces_of_their_text() {
    let expected = [
        ("colenso", [(7, 7, 24), (6, 6, 13)]),
        ("spionkop", [(11, 11, 40), (6, 6, 16)]),
        ("yalu", [(11, 14, 42), (7, 7, 24)]),
        ("telisse", [(8, 9, 29), (7, 8, 24)]),
    ];
    for (id, sides) in expected {
        let document = bundled(id);
        for (side, expected) in document.scenario.sides.iter().zip(sides) {
            let forces = side.forces();
            let least: usize = forces.iter().map(|force| force.units.len()).sum();
            let most: usize = forces.iter().map(|force| force.most).sum();
            assert_eq!((least, most, side.stands()), expected, "{id} {}", side.id);
        }
    }
}

#[test]
fn the_solo_battles_hide_their_markers_beyond_the_player_s_reach() {
    for (id, numbers, decoys) in [("colenso", "122233", 6), ("yalu", "1334444", 3)] {
        let document = bundled(id);
        let (scenario, markers) = (&document.scenario, document.markers());
        let mut faces: Vec<_> = markers.iter().map(|m| m.face.clone().unwrap()).collect();
        faces.sort();
        let (units, rest) = faces.split_at(numbers.len());
        let read: String = units.iter().map(|face| face.text(scenario).en).collect();
        assert_eq!((&*read, rest), (numbers, &vec![Face::Decoy; decoys][..]));
        let mut zones = scenario.zones.iter();
        let start = document.zone_hexes(zones.find(|z| z.role == Role::Deployment).unwrap());
        for marker in &markers {
            assert!(start.iter().all(|hex| hex.distance(marker.hex) > 4));
            let top = document.cell(marker.hex).unwrap().top().spelling();
            assert!(id != "yalu" || top == "trench");
        }
    }
}

#[test]
fn every_bundled_briefing_has_the_same_numbers_in_both_languages() {
    let numbers = |text: &Text, lang| {
        let runs = text.get(lang).split(|c: char| !c.is_ascii_digit());
        Vec::from_iter(runs.filter(|run| !run.is_empty()).map(str::to_owned))
    };
    for id in Bundle::Scenarios.ids() {
        let briefing = &bundled(id).scenario.briefing;
        let rules = briefing.rules.iter().map(|rule| &rule.text);
        let parts = [&briefing.story, &briefing.setup, &briefing.victory];
        for text in rules.chain(parts).chain([&briefing.credits]) {
            assert!(!text.fr.is_empty() && !text.en.is_empty(), "{id}");
            assert_eq!(numbers(text, Lang::Fr), numbers(text, Lang::En), "{id}");
        }
    }
}
