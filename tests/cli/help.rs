//! The help, and the answers to a call that cannot be read.

use crate::desk::Desk;

#[test]
fn the_help_is_in_the_language_asked_wherever_the_flag_stands() {
    let desk = Desk::new();
    for line in [
        "export --help --lang fr",
        "--lang=fr export -h",
        "--lang fr help export",
    ] {
        let help = desk.ok(line).out;
        for words in [
            "castrale export [OPTIONS] <FICHIER>",
            "Pions:",
            "défaut\u{a0}: a4]",
        ] {
            assert!(help.contains(words), "{line}: {help}");
        }
        assert!(
            !help.contains("default") && !help.contains("Print"),
            "{help}"
        );
    }
    assert!(desk.ok("--help --lang fr").out.contains("Commandes:"));
    assert!(
        desk.ok("export --help")
            .out
            .contains("[a4, a3, letter, one-sheet] [default: a4]")
    );
    assert!(desk.ok("--version").out.starts_with("castrale "));
    let completions = desk.ok("completions fish --lang fr").out;
    assert!(completions.contains("Omettre la grille") && completions.contains("ink-saver"));
}

#[cfg(target_os = "linux")]
#[test]
fn without_the_flag_the_help_is_in_the_language_of_the_system() {
    let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_castrale"));
    let output = command
        .arg("-h")
        .env_clear()
        .env("LANG", "fr_FR.UTF-8")
        .output();
    assert!(
        String::from_utf8(output.unwrap().stdout)
            .unwrap()
            .contains("Commandes:")
    );
}

#[test]
fn a_call_that_cannot_be_read_is_told_why_in_either_language() {
    let desk = Desk::new();
    for (line, english, french) in [
        (
            "export yalu --papr a3",
            "you may mean --paper",
            "peut-être à --paper",
        ),
        (
            "info my map.ron",
            "“map.ron” is not expected",
            "pas attendu",
        ),
        ("exprot yalu", "you may mean export", "peut-être à export"),
        ("info yalu --json=1", "“1” is not expected", "pas attendu"),
        ("export yalu --paper a5", "one of a4, a3", "parmi a4, a3"),
        (
            "export yalu --hex big",
            "“big” cannot be read for --hex",
            "comme 12,5",
        ),
        ("export yalu --back-offset 1", "0.5,-1", "deux nombres"),
        (
            "export yalu --hex",
            "--hex <MM> has no value",
            "pas de valeur",
        ),
        (
            "new blank",
            "lacks --output <FILE>",
            "manque --output <FICHIER>",
        ),
        (
            "info yalu --json --json",
            "--json is given twice",
            "deux fois",
        ),
        (
            "export yalu --dpi 9 --hex-pixels 9",
            "cannot go with --hex-pixels",
            "ne va pas",
        ),
    ] {
        desk.refuses(line, english);
        desk.refuses(&format!("{line} --lang fr"), french);
    }
    desk.refuses("info yalu --lang de", "fr, en");
}
