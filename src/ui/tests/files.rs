use egui::{Key, Modifiers};

use super::Window;
use crate::store;

const CTRL: Modifiers = Modifiers::COMMAND;

#[test]
fn a_map_is_opened_painted_undone_saved_and_reopened() {
    let mut window = Window::blank();
    let (village, path) = (
        Window::of("village").editor().document().clone(),
        window.path("village.ron"),
    );
    store::save(&village, &path, window.editor().user_folder()).unwrap();
    window.keys(CTRL, Key::O);
    window.choose_file("village.ron");
    assert_eq!(window.editor().document(), &village);

    window.key(Key::B);
    window.click("Marsh");
    window.drag(&["B2", "B5"]);
    let once = window.editor().document().clone();
    window.drag(&["C2", "C5"]);
    window.keys(CTRL, Key::Z);
    assert_eq!(window.editor().document(), &once);
    window.keys(CTRL | Modifiers::SHIFT, Key::Z);
    assert_eq!(window.terrains("C4"), ["marsh"]);
    window.keys(CTRL, Key::Z);
    window.keys(CTRL, Key::S);
    assert!(!window.editor().is_modified());

    window.keys(CTRL, Key::N);
    window.click("Create");
    assert_eq!(window.terrains("B4"), ["open"]);
    window.keys(CTRL, Key::O);
    window.choose_file("village.ron");
    assert_eq!(window.terrains("B4"), ["marsh"]);
    assert_eq!(window.editor().document(), &once);
}
