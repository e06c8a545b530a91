//! Kits, as PDFs.

use std::io::{self, Write};

use super::plan::{Advance, Contents};
use super::request::master_and_players;
use super::series::SECRET;
use super::{Format, Naming, Plan, Readers, Request};
use crate::export;
use crate::lang::{Lang, Problem, Result, msg};
use crate::model::{Document, Viewer};
use crate::print::{self, Content, Kit, MapLayout, Part, Pieces, PrintSettings, PublicMap};

struct KitFile {
    kit: Kit,
    title: String,
    lang: Lang,
}

pub(super) fn plan(document: &Document, request: &Request) -> Result<Plan> {
    let mut plan = Plan::new(Format::Pdf);
    let add = |plan: &mut Plan, suffix, viewer: Viewer, kit: Kit| {
        let (lang, mut title) = (request.lang, document.title.get(request.lang).to_owned());
        if viewer != Viewer::Public {
            title = format!("{} · {title}", viewer.name(document).get(lang));
        }
        if kit.page_count() > 0 {
            plan.warn(kit.warnings.iter().cloned());
            plan.add(suffix, viewer, KitFile { kit, title, lang });
        }
    };
    for (viewer, suffix) in main_readers(document, request) {
        let kit = whole_kit(document, request, &viewer, &mut plan)?;
        add(&mut plan, suffix, viewer, kit);
    }
    if has_secret_files(request) {
        let mut request = request.clone();
        request.settings.overlays.clear();
        for (viewer, suffix) in secret_readers(document, request.naming) {
            let own = request.map_for(document, viewer.clone())?;
            let kit = Kit::of_secrets(&own, &request.settings)?;
            add(&mut plan, suffix, viewer, kit);
        }
    }
    match plan.outputs.is_empty() {
        true => Err(nothing_to_print(&request.settings)),
        false => Ok(plan),
    }
}

/// The pieces of the first kit of the plan, without the rest of it.
pub fn pieces(document: &Document, request: &Request) -> Result<Pieces> {
    let table = PublicMap::new(document, &request.settings, request.lang)?;
    let (viewer, _) = &main_readers(document, request)[0];
    Pieces::new(&table, viewer, &request.settings)
}

/// Those that a plan may use, known without making it. The numbers of pages are not among them.
pub fn suffixes(document: &Document, request: &Request) -> Vec<String> {
    let mut all = main_readers(document, request);
    if has_secret_files(request) {
        all.extend(secret_readers(document, request.naming));
    }
    all.into_iter().map(|(_, suffix)| suffix).collect()
}

/// A solo player is alone at his table.
fn main_readers(document: &Document, request: &Request) -> Vec<(Viewer, String)> {
    let at_table = match document.scenario.solo {
        Some(_) => Viewer::Solo,
        None => Viewer::Public,
    };
    request.audiences(document, at_table)
}

fn has_secret_files(request: &Request) -> bool {
    (request.format, &request.readers) == (Format::Pdf, &Readers::Table)
        && request.settings.includes(Part::Secrets)
}

fn secret_readers(document: &Document, naming: Naming) -> Vec<(Viewer, String)> {
    let named = |viewer: Viewer| {
        let suffix = format!("{SECRET}{}", naming.word(&viewer, document));
        (viewer, suffix)
    };
    let readers = master_and_players(document).filter(|_| document.scenario.solo.is_none());
    readers.map(named).collect()
}

/// Notes its deal in the plan.
pub(super) fn whole_kit(
    document: &Document,
    request: &Request,
    viewer: &Viewer,
    plan: &mut Plan,
) -> Result<Kit> {
    let (mut for_table, mut for_reader) = (request.settings.clone(), request.clone());
    // An overlay goes on the map, and is worked out from what that map may show.
    match request.settings.map == MapLayout::Handout && *viewer != Viewer::Public {
        true => for_table.overlays.clear(),
        false => for_reader.settings.overlays.clear(),
    }
    let table = PublicMap::new(document, &for_table, request.lang)?;
    let own = match viewer {
        Viewer::Public => (*table).clone(),
        _ => for_reader.map_for(document, viewer.clone())?,
    };
    let kit = Kit::new(&table, &own, &request.settings)?;
    if kit.sections.iter().any(|it| it.content.is_secret()) {
        plan.deal = plan.deal.or(own.deal);
    }
    Ok(kit)
}

pub(super) fn nothing_to_print(settings: &PrintSettings) -> Problem {
    match Part::PIECES.iter().any(|part| settings.includes(*part)) {
        true => msg!("print-no-pieces").into(),
        false => msg!("print-nothing").into(),
    }
}

/// The sheet that measures a printer, which belongs to no document.
pub fn calibration(settings: &PrintSettings, lang: Lang) -> Result<Plan> {
    let mut plan = Plan::new(Format::Pdf);
    let kit = print::calibration(settings, lang)?;
    let title = Content::Calibration.words().text(lang);
    plan.add(String::new(), Viewer::Public, KitFile { kit, title, lang });
    Ok(plan)
}

impl Contents for KitFile {
    fn steps(&self) -> usize {
        self.kit.page_count()
    }

    /// A browser's page only shows it.
    #[cfg(browser_page)]
    fn write(&self, _: &mut dyn Write, _: Advance) -> io::Result<()> {
        Err(io::ErrorKind::Unsupported.into())
    }

    #[cfg(not(browser_page))]
    fn write(&self, out: &mut dyn Write, advance: Advance) -> io::Result<()> {
        let pages = self.kit.pages().take_while(|_| advance(1).is_ok());
        export::pdf(pages, &self.title, self.lang, self.kit.duplex, out)
    }

    fn kit(&self) -> Option<&Kit> {
        Some(&self.kit)
    }
}
