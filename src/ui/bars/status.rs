//! The foot of the window: what the tool does, and the document's name or the jobs under way.

use egui::{Align, Label, Layout, Panel, ProgressBar, RichText, Ui};

use crate::editor::Editor;
use crate::lang::msg;
use crate::ui::icons;
use crate::ui::theme::{self, colours};
use crate::ui::widgets::{self, Say};

pub fn status_bar(ui: &mut Ui, editor: &mut Editor) {
    let small = |words: String| RichText::new(words).size(12.5);
    theme::as_bar(Panel::bottom("status"), 28.0, colours(ui).bar).show(ui, |ui| {
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            for job in editor.jobs() {
                if widgets::icon_button(ui, "close", msg!("job-cancel"), false).clicked() {
                    job.progress.cancel();
                }
                let bar = ProgressBar::new(job.progress.share()).fill(colours(ui).accent);
                ui.add(bar.desired_width(120.0).desired_height(8.0))
                    .accessible_name(job.name.text(ui.lang()));
                ui.label(small(job.name.text(ui.lang())));
            }
            if editor.jobs().is_empty() {
                let name: String = editor.name().chars().take(40).collect();
                let name = match editor.is_modified() {
                    true => ui.say(msg!("status-modified", name)),
                    false => name,
                };
                ui.label(small(name).weak());
            }
            if editor.shows_the_map()
                && let Some(hint) = editor.tool_hint()
            {
                ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                    ui.add(icons::image(ui, editor.tool().icon, 15.0).tint(colours(ui).accent));
                    ui.add(Label::new(small(ui.say(hint))).truncate());
                });
            }
        });
    });
}
