//! The files that will be written, how to print them, what is wrong, and the buttons that write them.

use egui::{Layout, RichText, Ui};

use super::audience;
use crate::editor::{Editor, Snapshot, commands};
use crate::finding::Severity;
use crate::lang::{Message, Result, msg};
use crate::print::{Content, Kit};
use crate::publish::Plan;
use crate::ui::theme::{self, colours};
use crate::ui::widgets::{self, Say};

const MOST_WARNINGS: usize = 20;

/// Gives the page that the user asked to see, counted through all the files.
pub fn show(ui: &mut Ui, editor: &mut Editor, plan: &Snapshot<Result<Plan>>) -> Option<usize> {
    let outcome = plan.result.as_deref();
    let headline = match outcome {
        Some(Ok(plan)) => {
            let total = |count: fn(&Kit) -> usize| plan.kits().map(|it| count(it.1)).sum::<usize>();
            msg!(
                "print-sheet-count",
                sheets = total(Kit::sheet_count),
                pages = total(Kit::page_count)
            )
        }
        Some(Err(_)) => msg!("print-impossible"),
        None => msg!("print-preparing"),
    };
    widgets::title(ui, headline);
    ui.with_layout(Layout::top_down_justified(egui::Align::Min), |ui| {
        let printable = !matches!(outcome, Some(Err(_)));
        ui.add_enabled_ui(printable, |ui| {
            if widgets::primary_button(ui, "export", msg!("print-export-kit")).clicked() {
                editor.run(&commands::file::EXPORT);
            }
        });
        let tabletop = &commands::print::TABLETOP;
        if widgets::button(ui, tabletop.icon, (tabletop.name)()).clicked() {
            editor.run(tabletop);
        }
        errors(ui, editor);
    });
    let mut wanted = None;
    widgets::scrolled(ui, |ui| match outcome {
        Some(Ok(plan)) => {
            wanted = files(ui, editor, plan);
            widgets::note(ui, msg!("guide-actual-size"));
            if plan.deal.is_some() && editor.printing.reprint.is_none() {
                widgets::note(ui, msg!("print-blind-deal"));
            }
            for warning in plan.warnings.iter().take(MOST_WARNINGS) {
                widgets::problem_card(ui, warning, colours(ui).warning);
            }
            if plan.warnings.len() > MOST_WARNINGS {
                let count = plan.warnings.len() - MOST_WARNINGS;
                widgets::note(ui, msg!("print-more-warnings", count));
            }
        }
        Some(Err(problem)) => widgets::problem_card(ui, problem, colours(ui).error),
        None => {}
    });
    wanted
}

/// They never block, but are better seen before the paper is spent.
fn errors(ui: &mut Ui, editor: &mut Editor) {
    let open = editor.study.open.iter();
    let count = open.filter(|it| it.severity == Severity::Error).count();
    if count > 0
        && editor.shows_secrets()
        && widgets::danger_button(ui, "warning", msg!("print-see-errors", count)).clicked()
    {
        editor.run(&commands::study::FINDINGS);
    }
}

fn files(ui: &mut Ui, editor: &Editor, plan: &Plan) -> Option<usize> {
    let (mut wanted, mut before, mut has_heading) = (None, 0, false);
    for (output, kit) in plan.kits() {
        let mut row = |ui: &mut Ui, name: &str, remark: Message, page: usize| {
            if widgets::list_row(ui, "", name, &ui.say(remark), false).clicked() {
                wanted = Some(before + page);
            }
        };
        if kit.sections[0].content == Content::Cover {
            if !std::mem::replace(&mut has_heading, true) {
                widgets::section(ui, msg!("print-secret-files"));
            }
            let whose = output.audience.name(editor.shown());
            let pages = msg!("guide-page", page = format!("1-{}", kit.page_count()));
            row(ui, whose.get(ui.lang()), pages, 0);
        } else {
            widgets::section(ui, audience(editor, &output.audience));
            let setting = ui.say(msg!("print-setting", setting = kit.printer_setting()));
            ui.label(RichText::new(setting).size(12.5).color(colours(ui).accent));
            for section in &kit.sections {
                let pages = msg!("guide-page", page = section.page_numbers());
                let name = ui.say(section.content.words());
                row(ui, &name, pages, section.pages.start);
            }
        }
        before += kit.page_count();
    }
    ui.add_space(theme::GAP);
    wanted
}
