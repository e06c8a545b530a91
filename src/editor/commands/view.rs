//! The commands that change how things are seen, and never the document.

use crate::art::Style;
use crate::editor::{Command, Editor, FileKind, Form, Key, Shortcut, Workspace, file_name};
use crate::lang::{Lang, msg};
use crate::store::{Preferences, Theme, fonts};

const ZOOM_STEP: f64 = std::f64::consts::SQRT_2;

pub static MAP: Command = Command::tab(|| msg!("tab-map"), "hex", Workspace::Map)
    .keys(&[Shortcut::key(Key::Function(3))]);

pub static ZOOM_IN: Command = Command::plain(
    || msg!("command-zoom-in"),
    "zoom-in",
    |editor| zoom(editor, ZOOM_STEP),
)
.keys(&[Shortcut::key(Key::Plus)]);

pub static ZOOM_OUT: Command = Command::plain(
    || msg!("command-zoom-out"),
    "zoom-out",
    |editor| zoom(editor, 1.0 / ZOOM_STEP),
)
.keys(&[Shortcut::key(Key::Minus)]);

pub static FIT: Command =
    Command::plain(|| msg!("command-fit"), "fit", |editor| editor.camera.fit())
        .keys(&[Shortcut::letter('A'), Shortcut::key(Key::Home)]);

pub static STOREY_UP: Command = Command::plain(
    || msg!("command-storey-up"),
    "up",
    |editor| editor.show_storey(editor.storey().above()),
)
.when(|editor| editor.storeys().contains(&editor.storey().above()))
.keys(&[Shortcut::key(Key::Up).ctrl()]);

pub static STOREY_DOWN: Command = Command::plain(
    || msg!("command-storey-down"),
    "down",
    |editor| editor.show_storey(editor.storey().below()),
)
.when(|editor| editor.storeys().contains(&editor.storey().below()))
.keys(&[Shortcut::key(Key::Down).ctrl()]);

pub static GRID: Command = Command::plain(
    || msg!("command-grid"),
    "grid",
    |editor| editor.settings.grid ^= true,
)
.ticked(|editor| editor.settings.grid)
.keys(&[Shortcut::letter('G').ctrl()]);

pub static LABELS: Command = Command::plain(
    || msg!("command-labels"),
    "label",
    |editor| editor.settings.labels ^= true,
)
.ticked(|editor| editor.settings.labels)
.keys(&[Shortcut::letter('L').ctrl()]);

pub static DOTS: Command = Command::plain(
    || msg!("command-dots"),
    "more",
    |editor| editor.settings.dots ^= true,
)
.ticked(|editor| editor.settings.dots);

pub static COLOUR: Command = Command::plain(
    || Style::Colour.words(),
    "sun",
    |editor| editor.settings.style = Style::Colour,
)
.ticked(|editor| editor.settings.style == Style::Colour);

pub static INK_SAVER: Command = Command::plain(
    || Style::InkSaver.words(),
    "print",
    |editor| editor.settings.style = Style::InkSaver,
)
.ticked(|editor| editor.settings.style == Style::InkSaver);

pub static NIGHT: Command = Command::plain(
    || Style::Night.words(),
    "moon",
    |editor| editor.settings.style = Style::Night,
)
.ticked(|editor| editor.settings.style == Style::Night);

pub static WHEEL_SCROLLS: Command = Command::plain(
    || msg!("command-wheel-scrolls"),
    "hand",
    |editor| editor.settings.wheel_scrolls ^= true,
)
.ticked(|editor| editor.settings.wheel_scrolls);

pub static FONT: Command = Command::plain(
    || msg!("command-font"),
    "label",
    |editor| {
        let kind = FileKind::new(msg!("kind-font"), fonts::ENDINGS);
        editor.choose_to_open(msg!("choose-font"), kind, |editor, path| {
            editor.choose_font(Some(&path))?;
            editor.tell(msg!("font-chosen", name = file_name(&path)));
            Ok(())
        });
    },
);

pub static NO_FONT: Command = Command::new(
    || msg!("command-no-font"),
    "delete",
    |editor| editor.choose_font(None),
)
.when(|editor| editor.host().exists(&fonts::chosen_path(editor.host())));

pub static FRENCH: Command = Command::plain(
    || msg!("command-french"),
    "language",
    |editor| set_language(editor, Some(Lang::Fr)),
)
.ticked(|editor| editor.settings.lang() == Some(Lang::Fr));

pub static ENGLISH: Command = Command::plain(
    || msg!("command-english"),
    "language",
    |editor| set_language(editor, Some(Lang::En)),
)
.ticked(|editor| editor.settings.lang() == Some(Lang::En));

pub static SYSTEM_LANGUAGE: Command = Command::plain(
    || msg!("command-system-language"),
    "language",
    |editor| set_language(editor, None),
)
.ticked(|editor| editor.settings.lang().is_none());

pub static LIGHT: Command = Command::plain(
    || msg!("command-light"),
    "sun",
    |editor| editor.settings.theme = Theme::Light,
)
.ticked(|editor| editor.settings.theme == Theme::Light);

pub static DARK: Command = Command::plain(
    || msg!("command-dark"),
    "moon",
    |editor| editor.settings.theme = Theme::Dark,
)
.ticked(|editor| editor.settings.theme == Theme::Dark);

pub static SYSTEM_THEME: Command = Command::plain(
    || msg!("command-system-theme"),
    "settings",
    |editor| editor.settings.theme = Theme::System,
)
.ticked(|editor| editor.settings.theme == Theme::System);

pub static LARGER: Command = Command::plain(
    || msg!("command-larger"),
    "plus",
    |editor| editor.settings.zoom_percent += 10,
)
.when(|editor| editor.settings.zoom_percent < *Preferences::ZOOMS.end())
.keys(&[Shortcut::key(Key::Plus).ctrl()]);

pub static SMALLER: Command = Command::plain(
    || msg!("command-smaller"),
    "minus",
    |editor| editor.settings.zoom_percent -= 10,
)
.when(|editor| editor.settings.zoom_percent > *Preferences::ZOOMS.start())
.keys(&[Shortcut::key(Key::Minus).ctrl()]);

pub static USUAL_SIZE: Command = Command::plain(
    || msg!("command-usual-size"),
    "fit",
    |editor| editor.settings.zoom_percent = 100,
)
.when(|editor| editor.settings.zoom_percent != 100);

pub static COMMANDS: Command = Command::form(|| msg!("command-commands"), "search", Form::Commands)
    .keys(&[
        Shortcut::letter('K').ctrl(),
        Shortcut::letter('P').ctrl().shift(),
    ]);

fn zoom(editor: &mut Editor, factor: f64) {
    match editor.pointer() {
        Some(at) => editor.camera.zoom_at(editor.camera.spot(at.point), factor),
        None => editor.camera.zoom(factor),
    }
}

fn set_language(editor: &mut Editor, lang: Option<Lang>) {
    editor.settings.language = lang.map(|lang| lang.code().to_owned());
    editor.lang = lang.unwrap_or_else(Lang::of_system);
}
