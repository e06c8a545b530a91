//! Finds fonts for the letters that ours lack: the one that the user chose, then his system's.

use std::path::{Path, PathBuf};

use crate::host::{EntryKind, Host};
use crate::lang::{Problem, Result, msg};
use crate::scene::{BorrowedFont, FontSource};

pub const ENDINGS: &[&str] = &["ttf", "otf", "ttc", "otc"];
const CHOSEN_FILE: &str = "font";
const MOST_DEPTH: usize = 4;

/// Words in the names of files. Japanese fonts come first, since Chinese ones have the same letters
/// in other shapes; then the usual ones that have many alphabets.
const PREFERRED: &[&str] = &[
    "notosanscjk",
    "notosansjp",
    "sourcehansans",
    "yugothm",
    "meiryo",
    "msgothic",
    " w3",
    "ipaexg",
    "ipagp",
    "ipag",
    "takao",
    "vl-pgothic",
    "dejavusans.",
    "arial",
    "segoe",
    "notosans",
];
const STYLED: &[&str] = &[
    "bold",
    "black",
    "heavy",
    "light",
    "thin",
    "medium",
    "italic",
    "oblique",
    "condensed",
    "mono",
];

/// For all the text that is set from now on. The file `given`, if any, comes before all others.
pub fn offer(host: &Host, given: Option<Vec<u8>>) {
    let host = host.clone();
    BorrowedFont::offer(move || {
        let source = |path: PathBuf| -> FontSource {
            let host = host.clone();
            Box::new(move || host.read(&path).ok())
        };
        let files = [chosen_path(&host)].into_iter().chain(of_the_system(&host));
        let given = given.map(|file| -> FontSource { Box::new(move || Some(file.clone())) });
        given.into_iter().chain(files.map(source)).collect()
    });
}

/// The best first.
fn of_the_system(host: &Host) -> Vec<PathBuf> {
    let (mut folders, mut files) = (host.font_folders(), Vec::new());
    for _ in 0..=MOST_DEPTH {
        let entries = folders.iter().flat_map(|it| host.entries(it)).flatten();
        let (inner, found): (Vec<_>, _) =
            entries.partition(|it| it.metadata.kind == EntryKind::Folder);
        folders = inner.into_iter().map(|entry| entry.path).collect();
        files.extend(
            found
                .into_iter()
                .map(|it| (it.name.to_lowercase(), it.path)),
        );
    }
    files.retain(|(name, _)| {
        let ending = name.rsplit('.').next().unwrap_or_default();
        // That of macOS draws every letter as a box.
        ENDINGS.contains(&ending) && !name.starts_with("lastresort")
    });
    files.sort_by_cached_key(|(name, path)| {
        let rank = PREFERRED.iter().position(|word| name.contains(word));
        let is_styled = STYLED.iter().any(|word| name.contains(word));
        (
            is_styled,
            rank.unwrap_or(usize::MAX),
            name.clone(),
            path.clone(),
        )
    });
    files.into_iter().map(|(_, path)| path).collect()
}

/// Refuses what is no font.
pub fn read(host: &Host, path: &Path) -> Result<Vec<u8>> {
    let file = host.read(path)?;
    if !BorrowedFont::can_be(&file) {
        return Err(Problem::from(msg!("font-unusable")).in_file(path));
    }
    Ok(file)
}

/// Keeps a copy, since a browser cannot open the file again.
pub fn choose(host: &Host, path: Option<&Path>) -> Result<()> {
    match path {
        Some(path) => {
            let file = read(host, path)?;
            host.create_folder(&host.data_folder())?;
            host.write(&chosen_path(host), &file)?;
        }
        None => host.remove(&chosen_path(host))?,
    }
    offer(host, None);
    Ok(())
}

pub fn chosen_path(host: &Host) -> PathBuf {
    host.data_folder().join(CHOSEN_FILE)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::export;
    use crate::geom::Rect;
    use crate::host::Memory;
    use crate::lang::Lang;
    use crate::scene::{Colour, Font, Item, Page, Scene, TextStyle, missing_letters};
    use skrifa::MetadataProvider;

    /// Lato, with a table that draws each of `letters` as the Latin letter beside it.
    fn font(letters: &[(char, char)]) -> Vec<u8> {
        let mut file = Font::Sans.bytes().to_vec();
        let glyphs = skrifa::FontRef::new(Font::Sans.bytes()).unwrap().charmap();
        let count = letters.len() as u32;
        let mut table = vec![1, 0x0003_000a, 12, 0x000c_0000, 16 + 12 * count, 0, count];
        for &(letter, like) in letters {
            table.extend([
                letter.into(),
                letter.into(),
                glyphs.map(like).unwrap().to_u32(),
            ]);
        }
        let entry = file.windows(4).position(|tag| tag == b"cmap").unwrap();
        let place = [file.len() as u32, 4 * table.len() as u32];
        file.splice(entry + 8..entry + 16, place.map(u32::to_be_bytes).concat());
        file.extend(table.into_iter().flat_map(u32::to_be_bytes));
        file
    }

    fn line(words: &str) -> Item {
        TextStyle::new(Font::Sans, 10.0, Colour::BLACK).at((1.0, 10.0), words)
    }

    fn pixels(words: &str) -> Vec<u8> {
        export::rasterise(
            &[line(words)],
            (0.0, 0.0).into(),
            4.0,
            [200, 50],
            Colour::WHITE,
        )
        .rgba
    }

    fn files(words: &str) -> (Vec<u8>, String) {
        let (area, items) = (Rect::new(0.0, 0.0, 50.0, 12.0), vec![line(words)]);
        let (scene, mut pdf, mut svg) = (Scene { area, items }, Vec::new(), Vec::new());
        export::svg(&scene, "", &mut svg).unwrap();
        let page = Page {
            scene,
            ..Page::default()
        };
        export::pdf([page], "", Lang::En, None, &mut pdf).unwrap();
        (pdf, String::from_utf8(svg).unwrap())
    }

    /// One test, since the offer holds for the whole process. No other uses these letters.
    #[test]
    fn a_missing_letter_comes_from_the_chosen_font_or_else_the_system_s_best() {
        let (host, latin) = (Host::in_memory(), files("Oyama"));
        let folder = Path::new(Memory::FONTS).join("opentype");
        host.create_folder(&folder).unwrap();
        let installed = [
            ("Any.ttf", font(&[('山', 'X'), ('川', 'I')])),
            ("ipag.ttf", font(&[('山', 'H')])),
            ("meiryo.ttc", b"damaged".to_vec()),
            ("NotoSansCJK-Bold.ttc", font(&[('山', 'B')])),
            ("mine.txt", font(&[('山', 'M'), ('森', 'N')])),
        ];
        for (name, file) in installed {
            host.write(&folder.join(name), &file).unwrap();
        }
        offer(&host, None);
        assert!(pixels("I山I川") == pixels("IHII"));
        assert_eq!(Vec::from_iter(missing_letters(&[line("山森")])), ['森']);
        assert!(files("Oyama") == latin);

        let (pdf, svg) = files("Oyama 山川");
        assert!(svg.contains(r#"aria-label="Oyama 山川""#) && !svg.contains("<text"));
        assert!(pdf.len() < latin.0.len() + 4000);
        let pdf = lopdf::Document::load_mem(&pdf).unwrap();
        assert_eq!(
            pdf.extract_text(&[1])
                .unwrap()
                .replace(char::is_whitespace, ""),
            "Oyama山川"
        );

        let refusal = choose(&host, Some(&folder.join("meiryo.ttc"))).unwrap_err();
        assert_eq!(refusal.message.key(), "font-unusable");
        choose(&host, Some(&folder.join("mine.txt"))).unwrap();
        assert!(pixels("山森川") == pixels("MNI"));
        choose(&host, None).unwrap();
        assert!(pixels("山") == pixels("H"));
    }
}
