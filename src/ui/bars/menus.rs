//! The top of the window: the menus, and the tabs of the workspaces.

use egui::{Align, FontId, Layout, Panel, Ui, vec2};

use crate::editor::commands::{self, Menu, file, view};
use crate::editor::{Command, Editor};
use crate::lang::msg;
use crate::ui::icons;
use crate::ui::theme::{self, GAP, colours};
use crate::ui::widgets::{self, Say, command_button, command_row};

const MENU_WIDTH: f32 = 290.0;
/// In a narrower window the menus fold into one.
const ROOM_FOR_MENUS: f32 = 1040.0;
/// With less than this for each, the tabs show only their icons.
const ROOM_FOR_A_TAB: f32 = 94.0;

pub fn menu_bar(ui: &mut Ui, editor: &mut Editor) {
    theme::as_bar(Panel::top("menus"), 42.0, colours(ui).bar).show(ui, |ui| {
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
                let roomy = ui.available_width() >= ROOM_FOR_A_TAB * commands::TABS.len() as f32;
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
    widgets::list_area(room).show(ui, |ui| {
        for (index, group) in commands::offered(menu.groups, editor)
            .into_iter()
            .enumerate()
        {
            if index > 0 {
                ui.separator();
            }
            for command in group {
                if command_row(ui, editor, command, false).clicked() {
                    ui.close();
                    editor.run(command);
                }
            }
        }
    });
}

fn tab(ui: &mut Ui, editor: &mut Editor, command: &'static Command, roomy: bool) {
    let (name, open) = ((command.name)(), command.is_on(editor) == Some(true));
    if !roomy && !open {
        return command_button(ui, editor, command);
    }
    let keys = widgets::keys_of(command, ui.lang());
    if widgets::tab(ui, command.icon, &name, theme::bold(14.0), keys, open).clicked() {
        editor.run(command);
    }
}
