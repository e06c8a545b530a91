//! From a document and a [`Request`] to named outputs, each made from the view of its audience.
//!
//! Planning touches no file and draws on no chance: the command line and the window make the same
//! [`Plan`], and only [`write`] is given the host. Each kind of output has a file of its own.

mod deal;
mod kit;
mod link;
mod online;
mod pack;
mod picture;
mod plan;
mod request;
mod series;
mod tabletop;
#[cfg(test)]
mod tests;
mod vassal;
mod writing;

pub use deal::Dealing;
pub use kit::{calibration, pieces, suffixes};
pub use link::{Address, Link};
pub use pack::pack;
pub use plan::Plan;
pub use request::{Format, Naming, Online, Readers, Request, Tabletop};
pub use series::Series;
pub use tabletop::counter_pictures_file;
pub use writing::{Exported, format_of, is_as_exported, with_suffix, write, write_calibration};

pub use crate::format::pack::link::is_link;
#[cfg_attr(not(feature = "gui"), expect(unused_imports))]
pub use crate::format::pack::link::read as read_link;
use crate::lang::Result;
use crate::model::Document;
use crate::print::Part;

/// All that cannot work is refused here, before anything is written.
pub fn plan(document: &Document, request: &Request) -> Result<Plan> {
    request.settings.check()?;
    request.check_online()?;
    let mut plan = match request.format {
        Format::Vassal => return vassal::plan(document, request),
        Format::Pdf => kit::plan(document, request),
        _ if request.settings.includes(Part::Map) => picture::plan_maps(document, request),
        _ => picture::plan_pages(document, request),
    }?;
    for reader in request::master_and_players(document) {
        let word = request.naming.word(&reader, document);
        plan.series.push(Series::Pages(word));
    }
    plan.series.push(Series::Secrets);
    Ok(plan)
}

/// The pages that [`plan`] would give as PDFs, to be shown. It reaches no other format's code,
/// which a browser's page is thus spared.
pub fn preview(document: &Document, request: &Request) -> Result<Plan> {
    request.settings.check()?;
    kit::plan(document, request)
}
