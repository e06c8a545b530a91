//! Where Castrale keeps what belongs to the user but to no document.

use std::path::{Path, PathBuf};

/// The user's data folder. It is passed to whatever needs it, so that a test can give its own.
#[derive(Clone, Debug)]
pub struct UserFolder(PathBuf);

impl UserFolder {
    /// `CASTRALE_HOME` if it is set, or else the place that the system intends.
    pub fn of_system() -> UserFolder {
        let chosen = std::env::var_os("CASTRALE_HOME").filter(|path| !path.is_empty());
        let usual =
            || directories::ProjectDirs::from("", "", "Castrale").map(|d| d.data_dir().into());
        let path = chosen.map(PathBuf::from).or_else(usual);
        UserFolder(path.unwrap_or_else(|| PathBuf::from(".castrale")))
    }

    #[cfg(any(test, feature = "bench"))]
    pub fn at(path: impl Into<PathBuf>) -> UserFolder {
        UserFolder(path.into())
    }

    /// It may not exist yet.
    pub fn path(&self) -> &Path {
        &self.0
    }

    /// The user's own templates and scenarios.
    pub fn library(&self) -> PathBuf {
        self.0.join("library")
    }

    pub(super) fn library_file(&self, id: &str) -> PathBuf {
        self.library().join(format!("{id}.ron"))
    }
}
