//! Keys, by what is printed on them.
//!
//! There are no digits and no punctuation here: on an AZERTY keyboard those need Shift or AltGr.

use crate::lang::{Lang, msg};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    /// A capital.
    Letter(char),
    Function(u8),
    Plus,
    Minus,
    Delete,
    Escape,
    Home,
    Left,
    Right,
    Up,
    Down,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shortcut {
    pub key: Key,
    /// Cmd on a Mac.
    pub ctrl: bool,
    pub shift: bool,
}

impl Shortcut {
    pub const fn key(key: Key) -> Shortcut {
        Shortcut {
            key,
            ctrl: false,
            shift: false,
        }
    }

    pub const fn letter(letter: char) -> Shortcut {
        Shortcut::key(Key::Letter(letter))
    }

    pub const fn ctrl(self) -> Shortcut {
        Shortcut { ctrl: true, ..self }
    }

    pub const fn shift(self) -> Shortcut {
        Shortcut {
            shift: true,
            ..self
        }
    }

    /// What the user meant by a key press: keyboards differ on whether + and − need Shift.
    pub fn pressed(key: Key, ctrl: bool, shift: bool) -> Shortcut {
        let shift = shift && !matches!(key, Key::Plus | Key::Minus);
        Shortcut { key, ctrl, shift }
    }

    pub fn text(self, lang: Lang) -> String {
        let ctrl = if cfg!(target_os = "macos") {
            "Cmd"
        } else {
            "Ctrl"
        };
        let key = match self.key {
            Key::Letter(letter) => letter.to_string(),
            Key::Function(number) => format!("F{number}"),
            Key::Plus => "+".into(),
            Key::Minus => "−".into(),
            Key::Delete => msg!("key-delete").text(lang),
            Key::Escape => msg!("key-escape").text(lang),
            Key::Home => msg!("key-home").text(lang),
            Key::Left => "←".into(),
            Key::Right => "→".into(),
            Key::Up => "↑".into(),
            Key::Down => "↓".into(),
        };
        let parts = [
            self.ctrl.then(|| ctrl.to_owned()),
            self.shift.then(|| msg!("key-shift").text(lang)),
            Some(key),
        ];
        parts.into_iter().flatten().collect::<Vec<_>>().join("+")
    }
}
