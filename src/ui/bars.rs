//! The bars round the work: menus and tabs, tools, status; and the passing notice.

use std::time::Duration;

use egui::{
    Align, Align2, Area, FontId, Frame, Id, Label, Layout, Margin, Order, Panel, ProgressBar,
    RichText, Ui, vec2,
};

use super::icons;
use super::theme::{self, GAP, colours};
use super::widgets::{self, Say, capitalised, command_button};
use crate::editor::commands::{self, Group, Menu, edit, file, view};
use crate::editor::{Command, Editor, Notice};
use crate::lang::msg;

const MENU_WIDTH: f32 = 290.0;
/// In a narrower window the menus fold into one.
const ROOM_FOR_MENUS: f32 = 1040.0;
/// With less than this for each, the tabs show only their icons.
const ROOM_FOR_A_TAB: f32 = 94.0;

fn bar(fill: egui::Color32) -> Frame {
    Frame::new()
        .fill(fill)
        .inner_margin(Margin::symmetric(10, 0))
}

pub fn top(ui: &mut Ui, editor: &mut Editor) {
    let frame = bar(colours(ui).bar);
    Panel::top("menus")
        .exact_size(42.0)
        .frame(frame)
        .show(ui, |ui| {
            let folded = ui.available_width() < ROOM_FOR_MENUS;
            ui.horizontal_centered(|ui| {
                ui.add(icons::image(ui, icons::APPLICATION, 24.0));
                ui.spacing_mut().item_spacing.x = 0.0;
                match folded {
                    true => folded_menus(ui, editor),
                    false => menus(ui, editor),
                }
                ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                    ui.spacing_mut().item_spacing.x = 4.0;
                    if widgets::primary_button(ui, "export", (file::EXPORT.name)()).clicked() {
                        editor.run(&file::EXPORT);
                    }
                    command_button(ui, editor, &view::COMMANDS);
                    ui.add_space(GAP);
                    let roomy =
                        ui.available_width() >= ROOM_FOR_A_TAB * commands::TABS.len() as f32;
                    for command in commands::TABS.iter().rev() {
                        tab(ui, editor, command, roomy);
                    }
                });
            });
        });
}

fn menus(ui: &mut Ui, editor: &mut Editor) {
    let titles: Vec<_> = (commands::MENUS.iter())
        .map(|menu| {
            let name = ui.say((menu.name)());
            let words = ui.painter().layout_no_wrap(
                name.clone(),
                FontId::proportional(14.0),
                colours(ui).text,
            );
            let response = widgets::tile(ui, vec2(words.size().x + 16.0, 28.0), &name, false);
            ui.painter().galley(
                response.rect.center() - words.size() / 2.0,
                words,
                colours(ui).text,
            );
            (menu, response)
        })
        .collect();
    let popup = egui::Popup::default_response_id;
    let one_is_open = titles
        .iter()
        .any(|(_, title)| egui::Popup::is_id_open(ui.ctx(), popup(title)));
    for (menu, title) in &titles {
        if one_is_open && title.hovered() && !title.clicked() {
            egui::Popup::open_id(ui.ctx(), popup(title));
        }
        egui::Popup::menu(title)
            .gap(4.0)
            .show(|ui| menu_items(ui, editor, menu));
    }
}

fn folded_menus(ui: &mut Ui, editor: &mut Editor) {
    let button = widgets::button(ui, "down", msg!("menu-all"));
    egui::Popup::menu(&button).gap(4.0).show(|ui| {
        for menu in commands::MENUS {
            ui.menu_button(ui.say((menu.name)()), |ui| menu_items(ui, editor, menu));
        }
    });
}

fn menu_items(ui: &mut Ui, editor: &mut Editor, menu: &Menu) {
    ui.set_width(MENU_WIDTH);
    ui.spacing_mut().item_spacing.y = 0.0;
    let room = ui.ctx().content_rect().height() - 64.0;
    egui::ScrollArea::vertical()
        .max_height(room)
        .min_scrolled_height(room)
        .show(ui, |ui| {
            for (index, group) in menu.groups.iter().enumerate() {
                if index > 0 {
                    ui.separator();
                }
                for command in *group {
                    if command_row(ui, editor, command, false).clicked() {
                        ui.close();
                        editor.run(command);
                    }
                }
            }
        });
}

/// A command as a line of a menu.
pub fn command_row(ui: &mut Ui, editor: &Editor, command: &Command, lit: bool) -> egui::Response {
    let (name, keys) = (
        ui.say((command.name)()),
        widgets::keys_of(command, ui.lang()),
    );
    let icon = if command.is_on(editor) == Some(true) {
        "check"
    } else {
        command.icon
    };
    let row = |ui: &mut Ui| widgets::list_row(ui, icon, &name, &keys.unwrap_or_default(), lit);
    ui.add_enabled_ui(command.applies(editor), row).inner
}

fn tab(ui: &mut Ui, editor: &mut Editor, command: &'static Command, roomy: bool) {
    let (name, on) = ((command.name)(), command.is_on(editor) == Some(true));
    if !roomy && !on {
        return command_button(ui, editor, command);
    }
    let (label, ink) = (name.text(ui.lang()), widgets::ink(ui, on));
    let words = ui
        .painter()
        .layout_no_wrap(label.clone(), theme::bold(14.0), ink);
    let response = widgets::tile(ui, vec2(words.size().x + 46.0, 30.0), &label, on);
    let left = response.rect.left_center();
    icons::paint(ui, command.icon, left + vec2(19.0, 0.0), theme::ICON, ink);
    ui.painter()
        .galley(left + vec2(34.0, -words.size().y / 2.0), words, ink);
    let keys = widgets::keys_of(command, ui.lang());
    if response
        .on_hover_ui(|ui| widgets::tooltip(ui, &name, keys))
        .clicked()
    {
        editor.run(command);
    }
}

/// The toolbar of a workspace with a canvas: files and undo, then `groups`, then the zoom.
pub fn tools(ui: &mut Ui, editor: &mut Editor, groups: &[Group]) {
    static FIRST: [Group; 2] = [
        &[&file::NEW, &file::OPEN, &file::SAVE],
        &[&edit::UNDO, &edit::REDO],
    ];
    static LAST: [Group; 1] = [&[&view::ZOOM_OUT, &view::ZOOM_IN, &view::FIT]];
    let frame = bar(colours(ui).panel);
    Panel::top("tools")
        .exact_size(42.0)
        .frame(frame)
        .show(ui, |ui| {
            egui::ScrollArea::horizontal()
                .auto_shrink(false)
                .show(ui, |ui| {
                    ui.horizontal_centered(|ui| {
                        ui.spacing_mut().item_spacing.x = 2.0;
                        for (index, group) in FIRST.iter().chain(groups).chain(&LAST).enumerate() {
                            if index > 0 {
                                ui.add(egui::Separator::default().spacing(13.0).shrink(10.0));
                            }
                            for command in *group {
                                command_button(ui, editor, command);
                            }
                        }
                    });
                });
        });
}

pub fn status(ui: &mut Ui, editor: &mut Editor) {
    let frame = bar(colours(ui).bar);
    let small = |words: String| RichText::new(words).size(12.5);
    Panel::bottom("status")
        .exact_size(28.0)
        .frame(frame)
        .show(ui, |ui| {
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
                        true => ui.say(msg!("status-modified", name = name)),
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

/// The latest notice, and the time at which it goes.
#[derive(Default)]
pub struct Toast(Option<(Notice, f64)>);

impl Toast {
    pub fn show(&mut self, ui: &Ui, editor: &mut Editor) {
        let (now, lang) = (ui.input(|input| input.time), ui.lang());
        if let Some(notice) = editor.take_notice() {
            let seconds = if matches!(notice, Notice::Done(_)) {
                3.0
            } else {
                7.0
            };
            self.0 = Some((notice, now + seconds));
        }
        self.0.take_if(|(_, until)| *until <= now);
        let Some((notice, until)) = &self.0 else {
            return;
        };
        ui.ctx()
            .request_repaint_after(Duration::from_secs_f64(until - now));
        let (icon, colour, words, hint) = match notice {
            Notice::Done(news) => ("check", colours(ui).good, news.text(lang), news.hint(lang)),
            Notice::Refused(why) => (
                "warning",
                colours(ui).warning,
                why.text(lang),
                why.hint(lang),
            ),
        };
        let area = Area::new(Id::unique(("toast", &words)))
            .order(Order::Tooltip)
            .interactable(false);
        area.anchor(Align2::CENTER_BOTTOM, vec2(0.0, -44.0))
            .show(ui.ctx(), |ui| {
                theme::card(ui).shadow(theme::shadow(14)).show(ui, |ui| {
                    ui.set_max_width(480.0);
                    ui.horizontal_top(|ui| {
                        ui.add(icons::image(ui, icon, theme::ICON).tint(colour));
                        ui.vertical(|ui| {
                            ui.add(Label::new(capitalised(&words)).wrap());
                            if let Some(hint) = hint {
                                widgets::note(ui, capitalised(&hint));
                            }
                        });
                    });
                });
            });
    }
}
