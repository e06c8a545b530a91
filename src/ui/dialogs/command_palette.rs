//! Every command, found by typing part of its name. It is also the list of the keys.

use egui::{Key, Modifiers, Ui};

use super::{DialogView, Next};
use crate::editor::{Editor, commands};
use crate::lang::msg;

use crate::ui::widgets::{self, Say, command_row};

#[derive(Default)]
pub struct CommandPalette {
    query: String,
    lit: usize,
}

impl DialogView for CommandPalette {
    fn show(&mut self, ui: &mut Ui, editor: &mut Editor) -> Next {
        let pressed = |key| ui.input_mut(|input| input.consume_key(Modifiers::NONE, key));
        let [up, down, enter] = [Key::ArrowUp, Key::ArrowDown, Key::Enter].map(pressed);
        let search = widgets::search_box(ui, &mut self.query, msg!("commands-search"));
        search.request_focus();
        let lang = ui.lang();
        let mut found: Vec<_> = commands::with_menus()
            .filter(|(_, command)| **command != commands::view::COMMANDS && command.belongs(editor))
            .filter_map(|(menu, command)| {
                let (name, menu) = ((command.name)(), (menu.name)().text(lang));
                let other = [name.hint(lang).unwrap_or_default(), menu].join(" ");
                Some((
                    widgets::relevance(&self.query, &name.text(lang), &other)?,
                    command,
                ))
            })
            .collect();
        found.sort_by_key(|(rank, _)| *rank);
        let lit = if search.changed() {
            0
        } else {
            (self.lit + usize::from(down)).saturating_sub(up.into())
        };
        self.lit = lit.min(found.len().saturating_sub(1));

        let mut chosen = found
            .get(self.lit)
            .filter(|_| enter)
            .map(|(_, command)| *command);
        let height = (ui.ctx().content_rect().height() - 200.0).clamp(80.0, 390.0);
        let scroll = widgets::list_area(height);
        scroll.auto_shrink(false).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            if found.is_empty() {
                widgets::note(ui, msg!("search-nothing"));
            }
            for (index, (_, command)) in found.iter().enumerate() {
                let row = command_row(ui, editor, command, index == self.lit);
                if index == self.lit && (up || down || search.changed()) {
                    row.scroll_to_me(None);
                }
                if row.clicked() {
                    chosen = Some(command);
                }
            }
        });
        let outside = |pos| !ui.min_rect().expand(20.0).contains(pos);
        let dismissed = ui.input(|input| {
            input.pointer.any_pressed() && input.pointer.interact_pos().is_some_and(outside)
        });
        match chosen {
            Some(command) => editor.run(command),
            None if !dismissed => return Next::Stay,
            None => {}
        }
        Next::Close
    }
}
