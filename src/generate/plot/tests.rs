use std::collections::BTreeSet;

use rayon::prelude::*;

use super::*;
use crate::analysis::{Battlefield, starts};
use crate::compose::Map;
use crate::format::{self, Bundle, Templates};
use crate::generate::with_plot::with_plot;
use crate::hex::Frame;
use crate::lang::Lang;
use crate::model::origin::{BoardKind, BoardRequest};
use crate::model::scenario::{Deal, Face, Role, Scenario};
use crate::model::{Board, BuildingKind, Caption, View, Viewer};
use crate::rules::{Ability, Company};

fn bundled(id: &str) -> Document {
    let mut found = Bundle::ALL.into_iter().filter_map(|bundle| bundle.open(id));
    found.next().unwrap().unwrap()
}

fn usual(plot: Plot) -> Brief {
    Brief { plot, points: None }
}

fn written(id: &str, plot: Plot, seed: u64) -> Document {
    write(&bundled(id), usual(plot), Seed(seed)).unwrap()
}

fn refusal(map: &Document, brief: Brief) -> &'static str {
    write(map, brief, Seed(1)).unwrap_err().message.key()
}

/// All that is promised of any generated scenario.
#[track_caller]
fn assert_sound(document: &Document, points: u32, case: &str) {
    let (scenario, rules) = (&document.scenario, &document.rules);
    assert_eq!(check(document), [], "{case}");
    assert_eq!(scenario.sides.len(), 2, "{case}");
    for side in &scenario.sides {
        let (worth, budget) = (side.worth(rules), side.budget.unwrap());
        assert!(2 * budget > points && budget <= points, "{case}");
        assert!(
            worth <= budget && 5 * worth >= 4 * budget,
            "{case}: {worth} of {budget}"
        );
    }
    let people = scenario.units().filter(|(_, unit)| unit.person().is_some());
    let names = Vec::from_iter(people.map(|(_, unit)| unit.name.get(Lang::Fr)));
    assert_eq!(BTreeSet::from_iter(&names).len(), names.len(), "{case}");
    assert!(
        !scenario.goals.is_empty() && !scenario.zones.is_empty(),
        "{case}"
    );
    assert!(scenario.markers[0].pool.contains(&Face::Decoy), "{case}");

    let field = Battlefield::new(&Map::master(document));
    let last = u32::from(scenario.briefing.turns.unwrap());
    for march in starts(document).iter().map(|start| field.march(start)) {
        let arrivals = march.objectives.iter().map(|(_, arrival)| arrival);
        for arrival in arrivals {
            assert!(arrival.is_some_and(|(turn, _)| turn < last), "{case}");
        }
    }
    for lang in Lang::ALL {
        let chief = scenario.sides[0].units[0].name.get(lang);
        assert!(scenario.briefing.story.get(lang).contains(chief), "{case}");
    }
}

#[test]
fn every_plot_is_sound_in_both_games_and_comes_back_from_a_file() {
    for (seed, id) in (1..).zip(["village", "caverne-des-nains", "colenso"]) {
        let map = bundled(id);
        for plot in Plot::ALL {
            let case = format!("{plot:?} on {id}");
            let document = write(&map, usual(plot), Seed(seed)).expect(&case);
            assert_sound(&document, usual_points(&map.rules, plot), &case);
            assert_eq!(document.boards, map.boards, "{case}");
            let stored = format::write(&document).unwrap();
            assert_eq!(
                format::read(stored.as_bytes(), &Templates::bundled())
                    .unwrap()
                    .scenario,
                document.scenario,
                "{case}"
            );
        }
    }
}

#[test]
fn a_seed_gives_one_scenario_and_the_next_another() {
    let [first, again, next] = [4, 4, 5].map(|seed| written("village", Plot::Raid, seed));
    assert_eq!(first, again);
    assert_ne!(first.scenario.sides, next.scenario.sides);
    assert_ne!(first.scenario.markers, next.scenario.markers);
}

#[test]
fn whoever_finds_the_seed_learns_nothing_that_the_public_does_not_know() {
    for plot in Plot::ALL {
        let document = written("colenso", plot, 2);
        let public = View::new(&document, Viewer::Public);
        assert_eq!(public.document().scenario, document.scenario);
        for set in &document.scenario.markers {
            assert!(set.deal == Deal::Unknown && set.is_dealt_at_export());
        }
    }
}

#[test]
fn a_briefing_names_the_maps_places_but_none_of_the_masters_notes() {
    let mut map = bundled("foret");
    let captions = Arc::make_mut(&mut map.boards[0].board.captions);
    captions
        .iter_mut()
        .for_each(|it| it.text = Text::new(Lang::Fr, "Le Trésor caché"));
    let tells = |map: &Document| {
        let document = write(map, usual(Plot::Raid), Seed(1)).unwrap();
        assert_eq!(document.title.fr, "Le Pillage de la Forêt");
        assert_eq!(document.title.en, "The Raid on the Forest");
        assert!(document.about.en.contains("never been play-tested"));
        format!("{:?}", document.scenario).contains("Trésor caché")
    };
    assert!(tells(&map));
    let captions = Arc::make_mut(&mut map.boards[0].board.captions);
    captions
        .iter_mut()
        .for_each(|it: &mut Caption| it.private = true);
    assert!(!tells(&map));
}

#[test]
fn a_castle_is_besieged_from_outside_with_a_ram_and_ladders() {
    let document = written("chateau", Plot::Siege, 1);
    let Scenario { sides, zones, .. } = &*document.scenario;
    let train = Vec::from_iter(
        sides[0]
            .units
            .iter()
            .filter_map(|it| it.equipment(&document.rules)),
    );
    assert!(train.iter().any(|it| it.has(Ability::Batters)));
    assert!(train.iter().any(|it| it.climbs > 0));
    let zone = |role| zones.iter().find(|zone| zone.role == role).unwrap();
    assert_eq!(zone(Role::Objective).name.fr, "Donjon");
    assert!(
        zone(Role::Objective)
            .places
            .is_subset(&zone(Role::Deployment).places)
    );
    assert!(
        zone(Role::Entry)
            .places
            .is_disjoint(&zone(Role::Deployment).places)
    );
}

#[test]
fn the_last_refuge_of_a_motte_is_its_tower_and_a_camp_is_held_up_to_its_ramparts() {
    let motte = with_plot(
        &BoardRequest::new(BoardKind::Motte),
        usual(Plot::Siege),
        Seed(2),
    )
    .unwrap();
    let objective = motte
        .scenario
        .objectives(&motte.scenario.sides[0].id)
        .next();
    let refuge = motte.zone_hexes(objective.unwrap())[0];
    let kind = Map::master(&motte)
        .building_at(refuge)
        .map(|(_, it)| it.kind);
    assert_eq!(kind, Some(BuildingKind::Tower));

    let ground = Ground::of(&bundled("camp"));
    let inside = Enclosure::of(&ground).inside;
    let tents = ground
        .land
        .iter()
        .filter(|&&hex| ground.is(hex, |cell| cell.top().sleeps > 0));
    assert!(tents.clone().count() > 10 && tents.into_iter().all(|hex| inside.contains(hex)));
    assert!(!inside.iter().any(|&hex| ground.field.is_on_edge(hex)));
}

#[test]
fn a_budget_is_kept_and_a_longer_march_gets_more_turns() {
    let brief = Brief {
        plot: Plot::Ambush,
        points: Some(480),
    };
    let [short, long] = ["village", "bourg"].map(|id| write(&bundled(id), brief, Seed(3)).unwrap());
    assert_sound(&short, 480, "one board");
    assert!(short.scenario.briefing.turns < long.scenario.briefing.turns);
}

#[test]
fn the_least_budget_that_a_refusal_names_is_enough_for_both_sides() {
    let village = bundled("village");
    for plot in [Plot::Raid, Plot::Siege] {
        let with = |points| write(&village, Brief { plot, points }, Seed(2));
        let said = with(Some(1)).unwrap_err().hint(Lang::En).unwrap();
        let numbers = said.split(|it: char| !it.is_ascii_digit());
        let least = numbers.filter_map(|it| it.parse().ok()).max();
        assert!(with(least).is_ok(), "{said}");
    }
}

#[test]
fn what_a_map_cannot_hold_is_refused() {
    let rules = Ruleset::bundled(Ruleset::DEFAULT).unwrap();
    let bare = Document::blank(rules.clone());
    assert_eq!(refusal(&bare, usual(Plot::Siege)), "plot-no-stronghold");
    assert_eq!(refusal(&bare, usual(Plot::Ambush)), "plot-no-cover");
    let with = |points| Brief {
        plot: Plot::Battle,
        points: Some(points),
    };
    assert_eq!(refusal(&bare, with(20)), "plot-too-few-points");
    assert_eq!(refusal(&bare, with(5000)), "plot-no-room");
    assert_eq!(refusal(&bare, with(u32::MAX)), "plot-bad-points");
    for side in [2, 5] {
        let board = Board::blank(&rules, Frame::of(rules.sheet.orientation, side, side));
        let tiny = Document::of_board(rules.clone(), board);
        for plot in Plot::ALL {
            assert!(write(&tiny, usual(plot), Seed(1)).is_err(), "{plot:?}");
        }
    }
}

#[test]
fn rules_that_declare_no_companies_still_get_two_sides() {
    for id in ["village", "yalu"] {
        let mut map = bundled(id);
        Arc::make_mut(&mut map.rules).forces.companies.clear();
        let document = write(&map, usual(Plot::Battle), Seed(1)).unwrap();
        assert_sound(&document, usual_points(&map.rules, Plot::Battle), id);
    }
}

#[test]
fn the_bundled_companies_name_only_what_their_rules_have() {
    for rules in Ruleset::all_bundled() {
        let all = &rules.forces.companies;
        for Company {
            ranks, chief, foes, ..
        } in all
        {
            let ids = ranks
                .iter()
                .map(|it| &it.0)
                .chain(Some(chief).filter(|it| !it.is_empty()));
            ids.for_each(|id| assert!(companies::recruit(rules, id).is_some(), "{id}"));
            assert!(foes.iter().all(|foe| all.iter().any(|it| it.id == *foe)));
        }
    }
}

#[test]
fn the_users_own_title_and_description_stay() {
    let mut map = bundled("village");
    (map.title, map.about) = (
        Text::new(Lang::Fr, "Samedi"),
        Text::new(Lang::Fr, "Pour le club."),
    );
    let once = write(&map, usual(Plot::Raid), Seed(1)).unwrap();
    let twice = write(&once, usual(Plot::Battle), Seed(2)).unwrap();
    assert_eq!((twice.title, twice.about), (map.title, map.about));
    let raid = written("village", Plot::Raid, 1);
    let battle = write(&raid, usual(Plot::Battle), Seed(2)).unwrap();
    assert_eq!(battle.title.fr, "La Bataille du Village");
}

/// Gives the refusals.
fn sweep(kinds: &[BoardKind], seeds: std::ops::Range<u64>) -> Vec<String> {
    let plots = kinds
        .iter()
        .flat_map(|&kind| Plot::ALL.map(|plot| (kind, plot)));
    let cases = plots.flat_map(|(kind, plot)| seeds.clone().map(move |seed| (kind, plot, seed)));
    let refusal = |(kind, plot, seed): (BoardKind, Plot, u64)| {
        let case = format!("{} --scenario {} --seed {seed}", kind.code(), plot.code());
        match with_plot(&BoardRequest::new(kind), usual(plot), Seed(seed)) {
            Ok(document) => assert_sound(&document, usual_points(&document.rules, plot), &case),
            Err(problem) => return Some(format!("{case}: {}", problem.text(Lang::En))),
        }
        None
    };
    Vec::from_iter(cases)
        .into_par_iter()
        .filter_map(refusal)
        .collect()
}

#[test]
fn generated_boards_take_every_plot_with_no_finding() {
    assert_eq!(
        sweep(&[BoardKind::Countryside, BoardKind::Battlefield], 1..2),
        [""; 0]
    );
}

#[test]
#[ignore = "slow: run it with --release"]
fn two_hundred_seeds_of_each_kind_and_plot_have_no_finding() {
    assert_eq!(sweep(&BoardKind::ALL, 0..200), [""; 0]);
}

#[test]
#[ignore = "slow: run it with --release"]
fn every_bundled_map_takes_every_plot_or_says_why_not() {
    for id in Bundle::ALL.into_iter().flat_map(Bundle::ids) {
        let map = bundled(id);
        for plot in Plot::ALL {
            let case = format!("{plot:?} on {id}");
            match write(&map, usual(plot), Seed(1)) {
                Ok(document) => assert_eq!(check(&document), [], "{case}"),
                Err(problem) => {
                    assert_ne!(problem.message.key(), "plot-does-not-fit", "{case}");
                    println!("{case}: {}", problem.text(Lang::En));
                }
            }
        }
    }
}
