//! Other tools' maps on the disk, with the tilesets that they name.

use std::path::Path;

use super::disk;
use crate::import::{self, Sketch};
use crate::lang::Result;

/// What a map may ask for: its tilesets and their pictures.
const COMPANIONS: [&str; 7] = ["tsx", "tsj", "json", "xml", "png", "jpg", "jpeg"];

pub fn read_sketch(path: &Path) -> Result<Sketch> {
    let folder = disk::folder_of(path);
    let beside = |named: &str| {
        let name = named.rsplit('/').next()?;
        let (_, ending) = name.rsplit_once('.')?;
        COMPANIONS
            .iter()
            .find(|known| known.eq_ignore_ascii_case(ending))?;
        // A path from the root was another machine's, or names a server. A copy may lie by the map.
        let is_relative = |path: &&str| !path.starts_with('/') && !path.contains([':', '\\']);
        let mut paths = [named, name].into_iter().filter(is_relative);
        paths.find_map(|path| disk::read(&folder.join(path)).ok())
    };
    let name = path.file_stem().unwrap_or_default().to_string_lossy();
    import::read_map(&name, &disk::read(path)?, &beside).map_err(|problem| problem.in_file(path))
}
