//! Whatever one side's secrets are, the table and the other side get the same bytes.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::*;
use crate::edit::scenario::{ground, markers, roster};
use crate::edit::storeys::{self, Addition};
use crate::edit::{Brush, paint};
use crate::hex::Dir;
use crate::model::scenario::{
    Arrival, Deed, DeedTask, Fact, Goal, Grade, Patrol, Role, Scenario, Secret, SideId, Unit,
    UnitId, UnitKind, Zone,
};
use crate::model::{ArtFile, Caption, Prop, View};
use crate::print::{Content, MapLayout};

/// A scenario with every kind of secret that `keeper` or the master can have, drawn from `seed`.
fn with_secrets(id: &str, keeper: &str, seed: u64) -> Document {
    let (mut document, keeper) = (scenario(id), SideId::from(keeper));
    let mut dice = Seed(seed).dice(0);
    let mut hexes: Vec<_> = document.frame().hexes().collect();
    let bog = hexes[40..44].to_vec();
    dice.shuffle(&mut hexes);
    // The storeys are public, but not who lurks on them, nor what lies hidden there.
    if let Some((key, _)) = document.buildings().pop() {
        for addition in Addition::ALL {
            storeys::add(&mut document, key, addition);
        }
        let mut upstairs = Vec::from_iter(document.building(key).unwrap().storey_hexes());
        dice.shuffle(&mut upstairs);
        hexes.splice(dice.below(2)..2, upstairs.into_iter().take(3));
    }
    let words = Text::new(Lang::En, "secret ".repeat(dice.below(40)));
    let places = |count| Vec::from_iter(hexes[..count].iter().filter_map(|&h| document.place(h)));
    let (path, area) = (places(dice.below(9)), places(dice.below(20)));

    let scenario = document.scenario_mut();
    scenario.deal(Seed(seed));
    (scenario.markers.iter_mut()).for_each(|set| dice.shuffle(&mut set.pool));
    scenario.briefing.notes = Text::new(Lang::En, format!("{}\n\n![](plan)", words.en));
    scenario.briefing.pictures.push(ArtFile::new(
        "plan",
        crate::model::scan::tests::png(2, 2, |_, _| [seed as u8; 3]),
    ));
    let side = scenario.side_mut(&keeper).unwrap();
    side.orders = words.clone();
    let lurker = Arc::make_mut(side.units.last_mut().unwrap());
    (lurker.hidden, lurker.asleep) = (true, dice.below(2) == 0);
    let lurker = lurker.id;
    let mut zone = Zone::new(words.clone(), Some(keeper.clone()), Role::Deployment);
    (zone.places, zone.secret) = (Arc::new(area.into_iter().collect()), true);
    scenario
        .zones
        .insert(dice.below(scenario.zones.len()), zone);
    scenario.patrols.push(Patrol {
        name: words.clone(),
        side: keeper.clone(),
        sentry: Some(lurker),
        path,
        closed: dice.below(2) == 0,
        sight: dice.below(12) as u8,
        secret: true,
    });

    roster::lay(&mut document, lurker, hexes[0], Dir::ALL[0]).unwrap();
    add_facts(&mut document, &keeper, &words, seed);
    for kind in document.rules.clone().forces.equipment.iter().step_by(3) {
        let id = document.scenario.free_unit_id();
        roster::enlist(
            &mut document,
            &keeper,
            &UnitKind::Equipment(kind.id.clone()),
            1,
        )
        .unwrap();
        document.scenario_mut().unit_mut(id).unwrap().hidden = true;
        roster::lay(
            &mut document,
            id,
            hexes[dice.below(99)],
            Dir::ALL[dice.below(6)],
        )
        .unwrap();
    }
    let dealt = document.markers();
    if dice.below(2) == 0 {
        let face = dealt[dice.below(dealt.len())].face.clone();
        markers::give(&mut document, &dealt[0], face).unwrap();
    }
    let terrains: Vec<_> = document.rules.plain_terrains().collect();
    let (trap, traps) = (&terrains[dice.below(4)], &hexes[..dice.below(5)]);
    ground::conceal(&mut document, traps, Some(trap), Some(&keeper)).unwrap();
    for hex in bog {
        if let Ok(soft) = document
            .rules
            .terrain(["marsh", "quicksand"][dice.below(2)])
        {
            paint(&mut document, &Brush::new(soft), [hex]);
        }
    }
    Arc::make_mut(&mut document.boards[0].board.captions).push(Caption {
        hex: hexes[1].ground(),
        text: words,
        private: true,
    });
    let shape = format!("<svg><path d='M0 0H9V{}z'/></svg>", 1 + dice.below(30));
    let mut treasure = Prop::new(ArtFile::new("treasure", shape.into_bytes()), hexes[2]);
    treasure.private = true;
    crate::edit::props::add(&mut document, treasure).unwrap();
    document
}

/// Each kind of secret fact, and the public things that would give one away.
fn add_facts(document: &mut Document, keeper: &SideId, words: &Text, seed: u64) {
    let mut dice = Seed(seed).dice(1);
    let places = Vec::from_iter(document.frame().hexes().filter_map(|h| document.place(h)));
    let [trap, door, beyond] = [(); 3].map(|()| places[dice.below(places.len())]);
    let scenario = document.scenario_mut();
    // He may have been enlisted before any of the others.
    let unknown = UnitId(1 + dice.below(scenario.units().count()) as u32);
    scenario.renumber(|id| UnitId(id.0 + u32::from(id >= unknown)));
    let enemies = Vec::from_iter(scenario.units().filter(|(side, _)| side.id != *keeper));
    let traitor = enemies[dice.below(enemies.len())].1.id;
    let units = &mut scenario.side_mut(keeper).unwrap().units;
    let unit = Unit::new(unknown, words.clone(), units[0].kind.clone());
    units.insert(dice.below(units.len()), Arc::new(unit));
    let late = Role::Reinforcement {
        units: vec![unknown],
        arrival: Arrival::Turn(2),
    };
    scenario
        .zones
        .push(Zone::new(words.clone(), Some(keeper.clone()), late));
    let facts = [
        Fact::UnknownUnit(unknown),
        Fact::Traitor(traitor),
        Fact::Trap {
            name: words.clone(),
            at: Some(trap),
        },
        Fact::HiddenDoor(Some([door, beyond])),
    ];
    let secret = |fact| Secret {
        fact,
        known_to: Some(keeper.clone()),
        note: words.clone(),
    };
    scenario.secrets.extend(facts.map(secret));
    let tasks = [
        (DeedTask::Protect(unknown), false),
        (DeedTask::Breach(Some(door)), false),
        (DeedTask::Kill(traitor), true),
    ];
    scenario.goals.extend(tasks.map(|(task, secret)| {
        let grade = Grade::ALL[dice.below(3)];
        Goal::Deed(Deed {
            side: keeper.clone(),
            task,
            grade,
            secret,
        })
    }));
}

#[test]
fn the_pieces_of_secret_facts_are_on_their_own_sheet_in_their_readers_files_alone() {
    let (id, keeper, _) = GAMES[0];
    let plan = planned(&with_secrets(id, keeper, 7), Format::Pdf, Readers::Table);
    for (output, kit) in plan.kits() {
        let sheet = kit
            .sections
            .iter()
            .find(|it| it.content == Content::SecretPieces);
        assert_eq!(
            sheet.is_some(),
            ["gm", keeper].contains(&output.audience.word())
        );
        assert!(sheet.is_none_or(|sheet| sheet.pages.start % 2 == 0 && kit.duplex.is_none()));
    }
}

const GAMES: [(&str, &str, &str); 3] = [
    ("attaque-de-nuit", "villagers", "outlaws"),
    ("colenso", "boer", "british"),
    ("yalu", "russian", "japanese"),
];

#[test]
fn the_opponent_s_view_is_the_same_whatever_the_secrets() {
    for (id, keeper, opponent) in GAMES {
        let first = with_secrets(id, keeper, 0);
        for other in (1..24).map(|seed| with_secrets(id, keeper, seed)) {
            let differs = |v: Viewer| View::new(&first, v.clone()) != View::new(&other, v);
            assert!(!differs(Viewer::Side(opponent.into())) && !differs(Viewer::Public));
            assert!(differs(Viewer::Side(keeper.into())) && differs(Viewer::Master));
        }
    }
}

#[test]
fn a_link_changes_with_its_own_player_s_secrets_only() {
    for (id, keeper, opponent) in GAMES {
        let documents = [0, 1, 2, 3].map(|seed| with_secrets(id, keeper, seed));
        for word in [keeper, opponent, "public"] {
            let [first, others @ ..] = [0, 1, 2, 3].map(|n: usize| {
                let viewer = Viewer::named(word, &documents[n]).unwrap();
                Link::new(&documents[n], &viewer, Dealing::Fresh(Seed(n as u64))).unwrap()
            });
            for other in others {
                assert!((other != first) == (word == keeper), "{id} {word}");
            }
        }
        let master = Link::new(&documents[0], &Viewer::Master, Dealing::Fresh(Seed(0)));
        assert!(master.is_err());
    }
}

#[test]
fn a_blind_deal_is_made_for_each_link_and_is_in_the_solo_player_s_alone() {
    let (id, keeper, _) = GAMES[1];
    let link = |secrets, viewer: &Viewer, deal| {
        let dealing = Dealing::Fresh(Seed(deal));
        Link::new(&with_secrets(id, keeper, secrets), viewer, dealing).unwrap()
    };
    assert!(link(108, &Viewer::Solo, 1) == link(109, &Viewer::Solo, 1));
    assert!(link(108, &Viewer::Solo, 1) != link(108, &Viewer::Solo, 2));
    let keeper = Viewer::Side(keeper.into());
    assert!(link(108, &keeper, 1) == link(108, &keeper, 2));
}

/// Small hexes make few pages of map.
fn planned(document: &Document, format: Format, readers: Readers) -> Plan {
    let mut request = request(format, readers);
    request.settings.hex = Some(12.0);
    plan(document, &request).unwrap()
}

/// Two sides at the table, even where the scenario is for one player.
fn two_player_variants(id: &str, keeper: &str) -> [Document; 3] {
    [101, 102, 103].map(|seed| {
        let mut document = with_secrets(id, keeper, seed);
        document.scenario_mut().solo = None;
        document
    })
}

#[test]
fn no_default_output_but_their_own_readers_changes_with_the_secrets() {
    for (id, keeper, _) in &GAMES[..2] {
        for format in [Format::Pdf, Format::Svg, Format::Png, Format::Jpeg] {
            let [first, others @ ..] = two_player_variants(id, keeper).map(|document| {
                let plan = planned(&document, format, Readers::Table);
                let files = plan.outputs.iter().enumerate();
                Vec::from_iter(files.map(|(n, file)| (file.audience.clone(), bytes(&plan, n))))
            });
            assert_eq!(first[0].0, Viewer::Public);
            for other in others {
                assert_eq!(first.len(), other.len());
                for (ours, theirs) in first.iter().zip(other) {
                    let knows = ["gm", keeper].contains(&ours.0.word());
                    assert!((*ours != theirs) == knows, "{id} {format:?} {:?}", ours.0);
                }
            }
        }
    }
}

#[test]
fn what_lies_on_the_table_is_the_same_in_every_view_whatever_the_secrets() {
    let table_objects = |document: &Document, viewer: &Viewer| {
        let plan = planned(document, Format::Pdf, Readers::One(viewer.clone()));
        let (_, kit) = plan.kits().next().unwrap();
        let open = kit.sections.iter().filter(|it| !it.content.is_secret());
        let contents: Vec<_> = open.clone().map(|section| section.content).collect();
        assert!(contents.starts_with(&[Content::Booklet, Content::Pieces, Content::Map]));
        let mut pages: Vec<_> = (open.flat_map(|it| &kit.lazy_pages()[it.pages.clone()]))
            .map(|page| page.page())
            .collect();
        // The box that says how to print counts the secret pages too.
        pages[0].scene.items.pop();
        let mut bytes = Vec::new();
        crate::export::pdf(pages, "", Lang::En, None, &mut bytes).unwrap();
        bytes
    };
    for (id, keeper, _) in &GAMES[..2] {
        let [first, second] = [104, 105].map(|seed| with_secrets(id, keeper, seed));
        for viewer in Viewer::all(&first) {
            let same = table_objects(&first, &viewer) == table_objects(&second, &viewer);
            assert!(same, "{id} {viewer:?}");
        }
    }
}

#[test]
fn a_named_side_s_kit_and_picture_change_with_its_own_secrets_only() {
    let (id, keeper, opponent) = GAMES[0];
    let documents = [106, 107].map(|seed| with_secrets(id, keeper, seed));
    for (format, side) in [
        (Format::Pdf, opponent),
        (Format::Svg, opponent),
        (Format::Svg, keeper),
    ] {
        let mut request = request(format, Readers::One(Viewer::Side(side.into())));
        request.settings.map = MapLayout::Handout;
        let [first, second] =
            (documents.each_ref()).map(|it| bytes(&plan(it, &request).unwrap(), 0));
        assert!((first == second) == (side == opponent), "{format:?} {side}");
    }
}

#[test]
fn a_solo_kit_tells_nothing_but_in_its_key_and_under_its_last_cover() {
    let (id, keeper, _) = GAMES[1];
    let [first, second] = [108, 109].map(|seed| {
        let mut document = with_secrets(id, keeper, seed);
        // Left to chance, the key is the export's, and so the same too.
        document.scenario_mut().deal(Seed(seed));
        let plan = planned(&document, Format::Pdf, Readers::Table);
        assert_eq!(names(&plan), [("", "solo")]);
        let (_, kit) = plan.kits().next().unwrap();
        let sealed = kit.sections.last().unwrap();
        assert_eq!(sealed.content, Content::Sealed);
        let read = reader::read(&bytes(&plan, 0));
        let words = String::from_iter(read[sealed.pages.clone()].iter().map(|it| it.text()));
        assert!(
            words.contains("A traitor.") && words.contains("Tokens"),
            "{words}"
        );
        let mut pages = Vec::from_iter(kit.pages().take(sealed.pages.start + 1));
        // The box that says how to print counts the sealed pages too.
        pages[0].scene.items.pop();
        let mut bytes = Vec::new();
        crate::export::pdf(pages, "", Lang::En, None, &mut bytes).unwrap();
        bytes
    });
    assert!(first == second);
}

#[test]
fn a_figure_is_the_same_in_every_view_that_has_it() {
    let (id, keeper, _) = GAMES[0];
    for whole in (0..4).map(|seed| with_secrets(id, keeper, seed)) {
        let numbers = |scenario: &Scenario| {
            let units = scenario.units();
            BTreeSet::from_iter(
                units.map(|(_, it)| (scenario.figure_number(it.id), it.name.clone())),
            )
        };
        for viewer in Viewer::all(&whole) {
            let view = View::new(&whole, viewer);
            assert!(numbers(&view.document().scenario).is_subset(&numbers(&whole.scenario)));
        }
    }
}

#[test]
fn the_cut_outs_of_a_recipe_do_not_outline_the_quicksand_in_its_base_s_marsh() {
    let mut document = scenario("tour-de-guet");
    let hex = document.hex_labelled("B2").unwrap();
    let rules = document.rules.clone();
    let brush = |id| Brush::new(rules.terrain(id).unwrap());
    paint(&mut document, &brush("marsh"), [hex]);
    let board = &mut document.boards[0].board;
    Arc::make_mut(board.recipe.as_mut().unwrap()).base = board.layout.clone();
    let mut request = of_parts(&[Part::Terrain], Readers::One(Viewer::Master));
    request.settings.additions = true;
    for (terrain, cut_outs) in [("quicksand", 0), ("deep-water", 1)] {
        paint(&mut document, &brush(terrain), [hex]);
        assert_eq!(pieces(&document, &request).unwrap().count(), cut_outs);
    }
}

#[test]
fn a_patrol_is_in_the_booklet_and_not_on_the_board() {
    let mut document = scenario("attaque-de-nuit");
    let parts = |document: &Document| {
        [Part::Booklet, Part::Map].map(|part| {
            let mut request = of_parts(&[part], Readers::Table);
            request.settings.hex = Some(7.0);
            bytes(&plan(document, &request).unwrap(), 0)
        })
    };
    let with = parts(&document);
    document.scenario_mut().patrols.clear();
    let without = parts(&document);
    assert!(with[0] != without[0] && with[1] == without[1]);
}

#[test]
fn a_solo_player_has_the_faces_only_in_his_key_and_the_editor_not_at_all() {
    let document = scenario("colenso");
    let face_down = |view: &View| view.document().markers().iter().all(|m| m.face.is_none());
    let solo = View::new(&document, Viewer::Solo);
    assert!(face_down(&solo));
    assert_eq!(solo.key(), document.markers());
    for viewer in Viewer::all(&document) {
        let shown = View::on_screen(&document, viewer);
        assert!(face_down(&shown) && shown.key().is_empty());
    }
}

#[test]
fn a_side_is_not_told_the_seed_that_dealt_both_sides() {
    let mut document = scenario("colenso");
    let mut own = document.scenario.markers[0].clone();
    own.side = "british".into();
    document.scenario_mut().markers.push(own);
    document.scenario_mut().deal(Seed(987_654));
    let view = View::new(&document, Viewer::Side("british".into()));
    assert!(
        !crate::format::write(view.document())
            .unwrap()
            .contains("987654")
    );
    let faces = |document: &Document| document.scenario.markers[1].dealt(1);
    assert_eq!(faces(view.document()), faces(&document));
}

#[test]
fn a_module_and_the_pictures_of_counters_are_the_same_whatever_the_secrets_the_deal_and_the_reader()
{
    for (id, keeper, _) in &GAMES[..2] {
        let exports = [(110, Readers::Table), (111, Readers::One(Viewer::Master))];
        let [first, second] = exports.map(|(seed, readers)| {
            let document = with_secrets(id, keeper, seed);
            let mut request = request(Format::Vassal, readers);
            (request.dealing, request.online.hex_pixels) = (Dealing::Given(Seed(seed)), Some(20.0));
            let module = bytes(&plan(&document, &request).unwrap(), 0);
            (request.format, request.online.counter_pictures) = (Format::Png, true);
            (module, bytes(&plan(&document, &request).unwrap(), 1))
        });
        assert!(first == second, "{id}");
    }
}
