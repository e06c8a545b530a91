//! An empty folder in which to run the program.

use std::path::PathBuf;
use std::process::Command;

use serde_json::Value;

pub struct Desk(tempfile::TempDir);

pub struct Answer {
    pub status: i32,
    pub out: String,
    pub err: String,
}

impl Desk {
    pub fn new() -> Desk {
        Desk(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn read(&self, name: &str) -> Vec<u8> {
        std::fs::read(self.path(name)).unwrap()
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        std::fs::write(self.path(name), bytes).unwrap();
    }

    /// In English, with no display and with a data folder of its own.
    pub fn command(&self, line: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_castrale"));
        command.args(line.split_whitespace()).current_dir(&self.0);
        if !line.contains("--lang") {
            command.args(["--lang", "en"]);
        }
        command.env("CASTRALE_HOME", self.path("home"));
        for display in ["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"] {
            command.env_remove(display);
        }
        command
    }

    pub fn run(&self, line: &str) -> Answer {
        let output = self.command(line).output().unwrap();
        Answer {
            status: output.status.code().unwrap(),
            out: String::from_utf8(output.stdout).unwrap(),
            err: String::from_utf8(output.stderr).unwrap(),
        }
    }

    #[track_caller]
    pub fn ok(&self, line: &str) -> Answer {
        let answer = self.run(line);
        assert_eq!(answer.status, 0, "{line}: {}", answer.err);
        answer
    }

    #[track_caller]
    pub fn json(&self, line: &str) -> Value {
        serde_json::from_str(&self.ok(&format!("{line} --json")).out).unwrap()
    }

    /// Exits with 2, prints no result, and says `words`.
    #[track_caller]
    pub fn refuses(&self, line: &str, words: &str) {
        let answer = self.run(line);
        assert_eq!((answer.status, answer.out.as_str()), (2, ""), "{line}");
        assert!(answer.err.contains(words), "{line}: {}", answer.err);
    }
}
