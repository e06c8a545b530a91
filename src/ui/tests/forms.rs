//! What the scenario's forms offer, and what follows a choice made in them.

use egui::Key;

use super::Window;
use crate::edit::scenario::roster;
use crate::editor::scenario::lay_unit;
use crate::lang::{Lang, Text, msg};
use crate::model::origin::{BoardKind, BoardRequest};
use crate::model::scenario::{DeedTask, Person, UnitKind};
use crate::model::{Document, Seed};
use crate::rules::Ruleset;
use crate::ui::widgets::shortened;

fn battle() -> Window {
    let blank = Document::blank(Ruleset::bundled("belle-epoque").unwrap());
    let mut window = Window::showing(blank).at_scenario();
    window.click("Begin a scenario");
    window
}

fn two_boards() -> Window {
    let open = |id| crate::format::Bundle::Templates.open(id).unwrap().unwrap();
    let (mut document, forest) = (open("village"), open("foret").boards.remove(0).board);
    let beside = crate::hex::Doubled::new(26, 0);
    crate::edit::boards::lay_board(&mut document, forest, beside).unwrap();
    let mut window = Window::showing(document).at_scenario();
    window.click("Begin a scenario");
    window
}

#[test]
fn a_side_is_offered_with_its_board_and_shown_on_the_map_while_it_is_pointed_at() {
    let mut window = two_boards();
    window.click("Zones");
    window.pick("Add a zone", "Deployment");
    window.click("Add an edge or a corner");
    assert!(window.shows("Corner of sides 1 and 4 of the Village") && !window.shows("3b"));
    let sides = window.editor().map().outer_sides();
    let side = sides.iter().find(|side| side.name == "3b").unwrap();
    window.widget("Side 3 of the Forest").hover();
    window.settle();
    assert_eq!(window.editor().focus.pointed, side.hexes);
    window.click("Side 3 of the Forest");
    assert_eq!(window.scenario().zones[0].places.len(), side.hexes.len());
    assert_eq!(window.editor().focus.pointed, []);

    window.click("Victory");
    window.pick("Add a goal", "Leave by a side");
    window.pick("Way out", "Side 3 of the Forest");
    let task = &window.scenario().deeds().next().unwrap().task;
    assert!(matches!(task, DeedTask::Leave { by: Some(name), .. } if name == "3b"));
    let words = task.words(window.document()).text(Lang::Fr);
    assert!(words.ends_with("par le côté 3 de la Forêt"), "{words}");
}

#[test]
fn an_automatic_name_and_full_stands_follow_the_profile_and_the_users_own_stay() {
    let mut window = battle();
    window.pick("Add to the roster", "Boers: Mounted infantry");
    window.pick("Add to the roster", "British: Infantry");
    let last = |window: &Window| {
        let unit = &window.scenario().sides[0].units[1];
        (unit.name.get(Lang::En).to_owned(), unit.stands().unwrap())
    };
    window.pick("Profile", "British: Mounted infantry");
    assert_eq!(last(&window), ("Mounted infantry 2".into(), 3));
    window.enter("Name", "Devons");
    window.enter("Stands", "2");
    window.pick("Profile", "British: Infantry");
    assert_eq!(last(&window), ("Devons".into(), 2));
}

#[test]
fn a_persons_scores_are_headed_and_his_automatic_name_follows_his_type() {
    let mut window = Window::blank().at_scenario();
    window.click("Begin a scenario");
    window.pick("Add to the roster", "Peasant");
    assert!(window.shows("Att.") && window.shows("Def."));
    window.pick("Type", "Knight");
    assert_eq!(window.scenario().sides[0].units[0].name.fr, "Chevalier");
}

#[test]
fn a_name_that_does_not_fit_keeps_its_number() {
    egui_kittest::Harness::new_ui(|ui| {
        let short = shortened(ui, "Mounted infantry 12", 80.0);
        assert!(
            short.starts_with("Moun") && short.ends_with("… 12"),
            "{short}"
        );
        assert_eq!(shortened(ui, "Battery 2", 80.0), "Battery 2");
    })
    .step();
}

#[test]
fn a_crossing_offers_only_ways_across_and_is_elsewhere_only_beside_another() {
    let mut window = battle();
    window.click("Victory");
    window.pick("Add a goal", "Earn victory points");
    let names = |window: &Window| {
        let awards = window.scenario().goals[0].awards().iter();
        Vec::from_iter(awards.map(|award| award.name.en.clone()))
    };
    window.pick("Add a way to score", "Each unit that crosses");
    assert_eq!(names(&window), ["Crossing: River"]);
    window.pick("Add a way to score", "Each unit that crosses");
    window.click("by");
    assert!(window.shows("Pontoon") && !window.shows("Hill"));
    window.click("Bridge");
    assert_eq!(
        names(&window),
        ["Crossing: River, anywhere else", "Crossing: Bridge"]
    );
}

#[test]
fn the_other_language_has_a_box_once_it_is_written_or_asked_for() {
    let mut window = battle();
    window.click("Briefing");
    assert!(window.shows("Story, in English") && !window.shows("in French"));
    window.type_in("Story, in English", "At dawn");
    window.click("Write in both languages");
    window.type_in("Story, in French", "À l’aube");
    window.key(Key::Escape);
    window.click("Write in both languages");
    assert!(window.shows("Story, in French") && !window.shows("In a sentence, in French"));
    let (fr, en) = ("À l’aube".into(), "At dawn".into());
    assert_eq!(window.scenario().briefing.story, Text { fr, en });
}

#[test]
fn a_tokens_picture_is_chosen_among_thumbnails() {
    let mut window = battle();
    window.click("Dice and tokens");
    window.click("Add tokens");
    window.pick("Picture", "Hourglass");
    assert_eq!(window.scenario().tokens[0].figure, "hourglass");
}

#[test]
fn a_rider_is_laid_where_his_horse_can_stand_and_a_new_zone_is_for_those_left_to_place() {
    let mut window = Window::of("village").at_scenario();
    window.click("Begin a scenario");
    let forces = &window.document().rules.forces;
    let knight = UnitKind::Person(Person::of(forces.person_types.find("knight").unwrap()));
    let sides = Vec::from_iter(window.scenario().sides.iter().map(|side| side.id.clone()));
    let [head, well] = ["O9", "N8"].map(|label| window.document().hex_labelled(label).unwrap());
    let editor = window.editor_mut();
    for side in &sides {
        editor.edit(msg!("roster-add"), |it| {
            roster::enlist(it, side, &knight, 1)
        });
    }
    editor.focus.facing = well.dir_to(head).unwrap();
    let id = editor.shown().scenario.sides[0].units[0].id;
    lay_unit(editor, id, head);
    let hexes = window
        .document()
        .unit_hexes(&window.scenario().sides[0].units[0]);
    assert!(hexes.len() == 2 && !hexes.contains(&well));

    window.click("Zones");
    window.pick("Add a zone", "Entry");
    assert_eq!(window.scenario().zones[0].side.as_ref(), sides.last());
}

#[test]
fn a_scenario_on_a_generated_board_has_no_subtitle_and_its_traitor_is_no_chest() {
    let village =
        crate::generate::document(&BoardRequest::new(BoardKind::Village), Seed(1)).unwrap();
    let mut window = Window::showing(village).at_scenario();
    window.click("Begin a scenario");
    assert!(window.document().about.is_empty());
    window.editor_mut().focus.side = 1;
    window.pick("Add to the roster", "Peasant");
    window.pick("Add equipment", "Chest");
    window.editor_mut().focus.side = 0;
    window.click("Secrets");
    window.pick("Add a secret", "Traitor");
    let peasant = window.scenario().sides[1].units[0].id;
    assert_eq!(window.scenario().secrets[0].fact.unit(), Some(peasant));
}
