//! Moving, turning, mirroring and pasting.

use super::{bundled_document, drag, editing, hex};
use crate::edit::clip::Clip;
use crate::editor::commands::{edit, selection};
use crate::editor::{Editor, Notice, Symmetry, tools};
use crate::hex::Hex;

fn select(editor: &mut Editor, hexes: impl IntoIterator<Item = Hex>) {
    editor.selection = std::sync::Arc::new(hexes.into_iter().collect());
}

#[test]
fn six_turns_or_two_mirrors_bring_a_building_back_with_its_doors() {
    for (command, times) in [
        (&edit::TURN, 6),
        (&selection::MIRROR, 2),
        (&selection::FLIP, 2),
    ] {
        let (mut editor, _) = editing("village");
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
        editor.inspected = editor.document().building(key).unwrap().hexes().next();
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
        let mirrored = |symmetry: Symmetry| {
            grid.centre(
                symmetry
                    .about(Hex::default(), grid.orientation)
                    .hex(Hex::new(2, 1)),
            )
        };
        let point = grid.centre(Hex::new(2, 1));
        assert_eq!(mirrored(Symmetry::LeftForRight), (-point.x, point.y).into());
        assert_eq!(mirrored(Symmetry::TopForBottom), (point.x, -point.y).into());
    }
}

#[test]
fn markers_go_with_a_moved_selection_and_stay_on_their_hex_in_a_crop() {
    let (mut editor, _) = editing("colenso");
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
    select(&mut editor, before.clone());
    editor.run(&selection::LEFT);
    let moved: Vec<_> = before.iter().map(|&hex| hex + Hex::new(-1, 0)).collect();
    assert_eq!(markers(&editor), moved);
}

#[test]
fn a_piece_travels_to_another_window_as_text() {
    let ((mut source, _a), (mut target, _b)) = (editing("village"), editing("plaine"));
    let house: Vec<_> = source.map().buildings()[1].1.hexes().collect();
    select(&mut source, house.clone());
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
