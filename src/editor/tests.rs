use std::time::{Duration, Instant};

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::commands::{edit, file, selection};
use super::*;
use crate::bundled;
use crate::edit::clip::Clip;
use crate::format::{self, Bundle, Templates};
use crate::hex::Hex;
use crate::lang::Lang;
use crate::model::Document;
use crate::store::{Recovery, Settings, UserFolder};

fn bundled_document(id: &str) -> Document {
    Bundle::ALL
        .into_iter()
        .find_map(|bundle| bundle.open(id))
        .unwrap()
        .unwrap()
}

fn editing(id: &str) -> (Editor, tempfile::TempDir) {
    let folder = tempfile::tempdir().unwrap();
    let user = UserFolder::at(folder.path());
    (
        Editor::new(bundled_document(id), user, Some(Lang::En)),
        folder,
    )
}

fn hex(editor: &Editor, label: &str) -> Hex {
    editor.document().hex_labelled(label).unwrap()
}

fn drag(editor: &mut Editor, hexes: &[Hex]) {
    let grid = editor.map().grid();
    let at = |hex| Pointer {
        point: grid.centre(hex),
        hex,
        shift: false,
        ctrl: false,
    };
    editor.press(at(hexes[0]));
    hexes
        .iter()
        .for_each(|&hex| editor.move_pointer(Some(at(hex))));
    editor.release();
}

fn select_all(editor: &mut Editor, hexes: impl IntoIterator<Item = Hex>) {
    editor.selection = std::sync::Arc::new(hexes.into_iter().collect());
}

fn text(editor: &Editor) -> String {
    format::write(editor.document()).unwrap()
}

#[test]
fn no_two_commands_claim_one_key_in_one_workspace() {
    let all: Vec<_> = commands::all().collect();
    for (index, a) in all.iter().enumerate() {
        for b in all[..index].iter().filter(|b| *b != a) {
            let meet = a.workspace.is_none() || b.workspace.is_none() || a.workspace == b.workspace;
            let shared = a
                .shortcuts
                .iter()
                .find(|keys| meet && b.shortcuts.contains(keys));
            assert_eq!(
                shared,
                None,
                "{} and {}",
                (a.name)().key(),
                (b.name)().key()
            );
        }
    }
}

#[test]
fn every_command_has_an_icon_and_keys_that_any_layout_has() {
    for command in commands::all() {
        assert!(
            bundled::text(&format!("assets/icons/{}.svg", command.icon)).is_some(),
            "{}",
            command.icon
        );
        for shortcut in command.shortcuts {
            assert!(!matches!(shortcut.key, Key::Letter(letter) if !letter.is_ascii_uppercase()));
            assert_eq!(
                Shortcut::pressed(shortcut.key, shortcut.ctrl, shortcut.shift),
                *shortcut
            );
        }
    }
}

/// A tool dragged through some hexes, then a command.
type Deed = (usize, usize, Vec<(u8, u8)>, usize);

fn perform(editor: &mut Editor, (tool, terrain, path, command): &Deed) {
    let tools: Vec<_> = tools::OF_THE_MAP
        .iter()
        .copied()
        .flatten()
        .copied()
        .chain([&tools::PASTE])
        .collect();
    let terrains: Vec<_> = editor.document().rules.terrains_and_variants().collect();
    editor
        .choices
        .choose_terrain(terrains[terrain % terrains.len()].clone());
    editor.choices.radius = (terrain % 3) as u32;
    editor.choices.figure = [Figure::Straight, Figure::Rectangle, Figure::Ring][terrain / 3 % 3];
    editor.run(tools[tool % tools.len()]);
    let room = editor.map().bounds().inflate(30.0, 30.0);
    let point = |&(x, y): &(u8, u8)| {
        (
            room.x0 + room.width() * f64::from(x) / 255.0,
            room.y0 + room.height() * f64::from(y) / 255.0,
        )
    };
    let hexes: Vec<_> = path
        .iter()
        .map(|at| editor.map().grid().hex_at(point(at).into()))
        .collect();
    drag(editor, &hexes);
    let commands = [
        &selection::COPY,
        &selection::CUT,
        &selection::DELETE,
        &selection::MIRROR,
        &selection::RIGHT,
        &selection::CROP_TO,
        &edit::TURN,
        &edit::LET_GO,
    ];
    editor.run(commands[command % commands.len()]);
}

proptest! {
    #![proptest_config(Config {
        cases: 12,
        rng_seed: RngSeed::Fixed(5),
        failure_persistence: None,
        max_shrink_iters: 40,
        ..Config::default()
    })]

    #[test]
    fn random_edits_are_undone_to_the_identical_file_and_redone(
        id in prop::sample::select(vec!["attaque-de-nuit", "colenso", "motte-castrale", "bourg"]),
        deeds in prop::collection::vec(
            (0..1000usize, 0..1000usize, prop::collection::vec(any::<(u8, u8)>(), 1..4), 0..1000usize),
            8..16,
        ),
    ) {
        let (mut editor, _folder) = editing(id);
        let first = text(&editor);
        deeds.iter().for_each(|deed| perform(&mut editor, deed));
        let last = text(&editor);
        let reread = format::read(last.as_bytes(), &Templates::bundled());
        prop_assert_eq!(reread.and_then(|document| format::write(&document)), Ok(last.clone()));
        let steps = editor.history().done();
        (0..steps).for_each(|_| editor.run(&edit::UNDO));
        prop_assert_eq!(text(&editor), first);
        prop_assert!(!editor.is_modified());
        (0..steps).for_each(|_| editor.run(&edit::REDO));
        prop_assert_eq!(text(&editor), last);
    }
}

#[test]
fn undo_reaches_back_a_thousand_steps() {
    let (mut editor, _folder) = editing("colenso");
    for _ in 0..1100 {
        editor.edit(crate::lang::msg!("undo-move"), |document| {
            document.art_seed.0 += 1;
            Ok(())
        });
    }
    editor.go_to_step(0);
    assert!(!editor.is_modified());
}

#[test]
fn six_turns_or_two_mirrors_bring_a_building_back_with_its_doors() {
    for (command, times) in [
        (&edit::TURN, 6),
        (&selection::MIRROR, 2),
        (&selection::FLIP, 2),
    ] {
        let (mut editor, _folder) = editing("village");
        let (key, _) = editor.map().buildings()[0].clone();
        let others: Vec<_> = editor.map().buildings()[1..]
            .iter()
            .map(|(key, _)| *key)
            .collect();
        editor.edit(crate::lang::msg!("undo-move"), |document| {
            others
                .into_iter()
                .for_each(|other| crate::edit::houses::demolish(document, other));
            Ok(())
        });
        let held = |editor: &Editor| {
            let house = &editor.map().buildings()[0].1;
            let facings = house.hexes().map(|hex| {
                let features = editor.map().cell(hex).unwrap().features.iter();
                let openings =
                    features.filter(|feature| crate::edit::clip::has_facing(&feature.terrain));
                openings
                    .map(|feature| editor.map().facing(hex, feature))
                    .collect::<Vec<_>>()
            });
            (
                house.number,
                house.rooms.clone(),
                facings.collect::<Vec<_>>(),
            )
        };
        let before = held(&editor);
        editor.run(&tools::POINTER);
        editor.inspected = crate::edit::houses::building(editor.document(), key)
            .unwrap()
            .hexes()
            .next();
        editor.run(command);
        assert_ne!(held(&editor), before);
        (1..times).for_each(|_| editor.run(command));
        assert_eq!(held(&editor), before);
    }
}

#[test]
fn a_mirror_swaps_left_and_right_on_either_grid() {
    for id in ["village", "colenso"] {
        let grid = bundled_document(id).grid();
        let mirrored = |twist: Twist| {
            grid.centre(
                twist
                    .about(Hex::default(), grid.orientation)
                    .hex(Hex::new(2, 1)),
            )
        };
        let point = grid.centre(Hex::new(2, 1));
        assert_eq!(mirrored(Twist::LeftForRight), (-point.x, point.y).into());
        assert_eq!(mirrored(Twist::TopForBottom), (point.x, -point.y).into());
    }
}

#[test]
fn markers_go_with_a_moved_selection_and_stay_on_their_hex_in_a_crop() {
    let (mut editor, _folder) = editing("colenso");
    let markers = |editor: &Editor| {
        let mut hexes: Vec<_> = editor
            .document()
            .markers()
            .iter()
            .map(|marker| marker.hex)
            .collect();
        hexes.sort();
        hexes
    };
    let before = markers(&editor);
    let frame = editor.map().frame();
    editor.resize_to(crate::edit::resize::with_edge_moved(
        frame,
        crate::hex::Edge::Left,
        2,
    ));
    editor.resize_to(crate::edit::resize::with_edge_moved(
        editor.map().frame(),
        crate::hex::Edge::Bottom,
        -1,
    ));
    assert_eq!(editor.map().frame().columns_and_rows(), (15, 8));
    assert_eq!(markers(&editor), before);
    select_all(&mut editor, before.clone());
    editor.run(&selection::LEFT);
    let moved: Vec<_> = before.iter().map(|&hex| hex + Hex::new(-1, 0)).collect();
    assert_eq!(markers(&editor), moved);
}

#[test]
fn a_piece_travels_to_another_window_as_text() {
    let ((mut source, _a), (mut target, _b)) = (editing("village"), editing("plaine"));
    let house: Vec<_> = source.map().buildings()[1].1.hexes().collect();
    select_all(&mut source, house.clone());
    source.run(&selection::COPY);
    target.offer_clipboard("words copied from elsewhere");
    assert!(!tools::PASTE.applies(&target));
    target.offer_clipboard(&source.take_copied_text().unwrap());
    let alone = |clip: &Option<Clip>| clip.as_ref().unwrap().to_document();
    assert_eq!(alone(&target.clipboard.clip), alone(&source.clipboard.clip));
    target.run(&tools::PASTE);
    let middle = hex(&target, "N9");
    drag(&mut target, &[middle]);
    assert_eq!(
        target.map().buildings().last().unwrap().1.hexes().count(),
        house.len()
    );
}

#[test]
fn a_piece_with_a_terrain_that_the_rules_lack_is_refused() {
    let ((mut source, _a), (mut target, _b)) = (editing("village"), editing("colenso"));
    source.run(&selection::ALL);
    source.run(&selection::COPY);
    target.offer_clipboard(&source.take_copied_text().unwrap());
    target.run(&tools::PASTE);
    let middle = hex(&target, "G5");
    drag(&mut target, &[middle]);
    assert!(!target.is_modified());
    assert!(
        matches!(target.take_notice(), Some(Notice::Refused(why)) if why.message.key() == "edit-foreign-terrain")
    );
}

#[test]
fn hiding_layers_step_by_step_is_the_same_as_hiding_them_afresh() {
    let (mut editor, _folder) = editing("village");
    let layers = Layers {
        hidden: [Stratum::Ways, Stratum::Buildings].into(),
        ..Layers::default()
    };
    let whole = editor.document().clone();
    let veiled = layers.veiled(&whole, None);
    let stroke = [hex(&editor, "A9"), hex(&editor, "Z9")];
    drag(&mut editor, &stroke);
    let afresh = layers.veiled(editor.document(), None);
    assert_eq!(
        layers.veiled(editor.document(), Some((&whole, &veiled))),
        afresh
    );
    assert!(afresh.buildings().is_empty());
    assert_eq!(afresh.cell(stroke[0]).unwrap().features.len(), 1);
}

#[test]
fn a_recovery_copy_follows_an_edit_and_goes_when_the_work_is_given_up() {
    let (mut editor, folder) = editing("village");
    let (start, copy) = (Instant::now(), folder.path().join("recovery/1.ron"));
    assert_eq!(editor.tick(start), None);
    let stroke = [hex(&editor, "B9")];
    drag(&mut editor, &stroke);
    let wait = editor.tick(start).unwrap();
    assert!(wait < Duration::from_secs(5));
    while editor.tick(start + wait).is_some() {
        std::thread::sleep(Duration::from_millis(5));
    }
    assert_eq!(std::fs::read_to_string(&copy).unwrap(), text(&editor));
    assert!(
        Recovery::left_behind(editor.user_folder()).is_none(),
        "a running editor keeps its copy to itself"
    );

    editor.run(&file::QUIT);
    let Some(Dialog::Question(question)) = editor.next_dialog() else {
        panic!("nothing was asked");
    };
    question.answer(0, &mut editor);
    assert!(editor.is_finished() && !copy.exists());
}

#[test]
fn an_unreadable_recovery_copy_is_kept_and_mentioned_once() {
    let (mut editor, folder) = editing("village");
    std::fs::create_dir(folder.path().join("recovery")).unwrap();
    std::fs::write(folder.path().join("recovery/1.ron"), "(version: 1, boa").unwrap();
    editor.offer_recovery();
    let Some(Dialog::Failure(problem)) = editor.next_dialog() else {
        panic!("nothing was said");
    };
    assert_eq!(
        std::fs::read_to_string(problem.file.unwrap()).unwrap(),
        "(version: 1, boa"
    );
    editor.offer_recovery();
    assert!(editor.next_dialog().is_none());
}

#[test]
fn settings_are_kept_and_damaged_ones_give_the_defaults() {
    let (mut editor, folder) = editing("colenso");
    editor.run(&commands::view::FRENCH);
    editor.tick(Instant::now());
    let again = Editor::new(
        editor.document().clone(),
        editor.user_folder().clone(),
        None,
    );
    assert_eq!(again.lang, Lang::Fr);
    for (stored, zoom) in [
        ("(zoom_percent: 0, of_a_later_version: 1)", 70),
        ("\u{feff}(zoom_percent: 120)\r\n", 120),
        ("\u{0}(", 100),
    ] {
        std::fs::write(folder.path().join("settings.ron"), stored).unwrap();
        assert_eq!(Settings::load(editor.user_folder()).zoom_percent, zoom);
    }
}

#[test]
fn a_cancelled_job_hands_nothing_back() {
    let (mut editor, _folder) = editing("colenso");
    let work = |progress: &crate::store::Progress| {
        while !progress.is_cancelled() {
            std::thread::sleep(Duration::from_millis(1));
        }
        Ok(())
    };
    editor.start_job(crate::lang::msg!("undo-move"), work, |_, ()| {
        panic!("it went on")
    });
    editor.jobs()[0].progress.cancel();
    editor.wait_for_jobs();
    assert_eq!(
        editor.take_notice(),
        Some(Notice::Done(crate::lang::msg!("job-cancelled")))
    );
}
