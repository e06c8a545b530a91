//! The table of commands.

use crate::bundled;
use crate::editor::{Key, Shortcut, commands};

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
