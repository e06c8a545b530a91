//! `castrale pack`.

use std::path::{Path, PathBuf};

use super::Console;
use crate::format::pack::{Credits, packed};
use crate::lang::{Result, Text, msg};
use crate::model::{Document, View, Viewer};
use crate::store::packs;

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    #[arg(short, long, value_name = "PACK")]
    output: PathBuf,
    #[arg(long, default_value = "gm")]
    view: String,
    #[arg(long)]
    title: Option<String>,
    #[arg(long = "author", value_name = "NAME")]
    authors: Vec<String>,
    #[arg(long, alias = "license")]
    licence: Option<String>,
    #[arg(long)]
    version: Option<String>,
    #[arg(long)]
    with_scans: bool,
}

pub fn run(arguments: &Arguments, console: &Console) -> Result<()> {
    let mut contents = Vec::new();
    let mut inherited = None;
    for file in &arguments.files {
        for (stem, document) in documents_of(file, &mut inherited, console)? {
            let viewer = Viewer::named(&arguments.view, &document).map_err(|p| p.in_file(file))?;
            let view = View::new(&document, viewer);
            let scans = view.document().boards.iter().flat_map(|p| &p.board.scan);
            for scan in scans.filter(|_| !arguments.with_scans) {
                console.warn(&msg!("pack-scan-left-out", name = scan.file.name()).into());
            }
            contents.push(packed(&view, &stem, arguments.with_scans));
        }
    }
    let inherited = inherited.unwrap_or_default();
    let title = arguments.title.as_ref();
    let authors = Some(arguments.authors.clone()).filter(|authors| !authors.is_empty());
    let credits = Credits {
        title: title.map_or(inherited.title, |title| Text::new(console.lang, title)),
        authors: authors.unwrap_or(inherited.authors),
        licence: arguments.licence.clone().unwrap_or(inherited.licence),
        version: arguments.version.clone().unwrap_or(inherited.version),
    };
    packs::write(&packs::make(credits, &contents)?, &arguments.output)?;
    console.tell_written(&arguments.output);
    Ok(())
}

/// A pack gives all its scenarios, and the first pack its credits.
fn documents_of(
    file: &Path,
    credits: &mut Option<Credits>,
    console: &Console,
) -> Result<Vec<(String, Document)>> {
    if !packs::is_pack(file) {
        let stem = file.file_stem().unwrap_or_default().to_string_lossy();
        return Ok(vec![(stem.into_owned(), console.open(file)?.document)]);
    }
    let pack = packs::read(file)?;
    credits.get_or_insert_with(|| pack.manifest.credits());
    let open =
        |(index, stem): (usize, &str)| Ok((stem.to_owned(), packs::document(&pack, file, index)?));
    pack.stems().into_iter().enumerate().map(open).collect()
}
