//! The dialogs that hand out the players' links, and that take one in.

use egui::{Button, Label, RichText, Sides, Ui};

use crate::editor::{Editor, Emphasis};
use crate::lang::{Message, Result, first_letters, msg};
use crate::model::Viewer;
use crate::publish::{Address, Link};
use crate::store;
use crate::ui::dialogs::{DialogView, Next, buttons, cancel_or_do, focus_first};
use crate::ui::theme;
use crate::ui::widgets::{self, Say, field};

pub struct ShareLinks {
    address: String,
    /// Then there is nothing to ask.
    is_own_page: bool,
    copied: Option<Viewer>,
}

/// How a player is to get his view.
enum Means {
    Link,
    Kit,
}

impl ShareLinks {
    pub fn new(editor: &Editor) -> ShareLinks {
        let own = editor.host().page_address();
        let kept = || Some(store::link_address(editor.host())?.as_str().to_owned());
        ShareLinks {
            is_own_page: own.is_some(),
            address: own.or_else(kept).unwrap_or_default(),
            copied: None,
        }
    }

    fn ask_address(&mut self, ui: &mut Ui) {
        field(ui, msg!("link-address"), |ui| {
            ui.add(widgets::line_edit(&mut self.address).hint_text("https://…"))
                .accessible_name(ui.say(msg!("link-address")))
        });
        match Address::new(&self.address) {
            Err(problem) if !self.address.is_empty() => super::refusal(ui, &problem),
            Err(_) => widgets::note(ui, msg!("link-no-address")),
            Ok(_) => widgets::note(ui, msg!("link-address-note")),
        }
    }

    fn row(&self, ui: &mut Ui, name: &str, viewer: &Viewer, link: &Result<Link>) -> Option<Means> {
        let action = match link {
            Err(_) => msg!("pack-go"),
            Ok(_) if self.copied.as_ref() == Some(viewer) => msg!("link-copied"),
            Ok(_) => msg!("link-copy"),
        };
        let action = ui.say(action);
        let is_ready =
            link.is_err() || self.address.is_empty() || Address::new(&self.address).is_ok();
        let card = theme::card(ui).show(ui, |ui| {
            let (_, means) = Sides::new().shrink_left().truncate().show(
                ui,
                |ui| ui.add(Label::new(RichText::new(name).font(theme::bold(15.0)))),
                |ui| {
                    let button = ui.add_enabled(is_ready, Button::new(&action));
                    let button = button.accessible_name(format!("{action} ({name})"));
                    let words = ui.say(msg!("link-kit"));
                    let kit = (ui.button(&words)).accessible_name(format!("{words} ({name})"));
                    (button.clicked().then_some(Means::Link))
                        .or(kit.clicked().then_some(Means::Kit))
                },
            );
            match link {
                Ok(_) => widgets::note(ui, what_it_holds(viewer)),
                Err(problem) => widgets::note(ui, problem.sentence(ui.lang())),
            }
            means
        });
        card.inner
    }
}

fn what_it_holds(viewer: &Viewer) -> Message {
    match viewer {
        Viewer::Side(_) => msg!("pack-for-side"),
        Viewer::Solo => msg!("link-for-solo"),
        Viewer::Public | Viewer::Master => msg!("pack-for-public"),
    }
}

impl DialogView for ShareLinks {
    fn width(&self) -> f32 {
        520.0
    }

    fn show(&mut self, ui: &mut Ui, editor: &mut Editor) -> Next {
        widgets::title(ui, msg!("link-heading"));
        ui.add(Label::new(ui.say(msg!("link-advice"))).wrap());
        if !self.is_own_page {
            self.ask_address(ui);
        }
        let mut chosen = None;
        for (viewer, link) in &editor.sharing.links {
            let name = viewer.name(editor.shown());
            if let Some(means) = self.row(ui, first_letters(name.get(ui.lang()), 60), viewer, link)
            {
                chosen = Some((means, viewer.clone(), link.clone()));
            }
        }
        if (editor.shown().boards.iter()).any(|it| it.board.scan.is_some()) {
            super::omission(ui, &msg!("link-no-scans"));
        }
        match chosen {
            Some((Means::Kit, viewer, _)) => {
                editor.choose_and_export_kit_of(viewer);
                return Next::Close;
            }
            Some((Means::Link, viewer, Err(_))) => {
                editor.draft_pack_for(viewer);
                return Next::Close;
            }
            Some((Means::Link, viewer, Ok(link))) => {
                let address = Address::new(&self.address).ok();
                let text = (address.as_ref()).map_or_else(|| link.bare(), |it| link.at(it));
                ui.ctx().copy_text(text);
                self.copied = Some(viewer);
                if let Some(address) = address.filter(|_| !self.is_own_page) {
                    editor.attempt(|editor| store::keep_link_address(editor.host(), &address));
                }
            }
            None => {}
        }
        match buttons(ui, &[(msg!("answer-close"), Emphasis::Plain)]) {
            Some(_) => Next::Close,
            None => Next::Stay,
        }
    }
}

#[derive(Default)]
pub struct OpenLink(String);

impl DialogView for OpenLink {
    fn show(&mut self, ui: &mut Ui, editor: &mut Editor) -> Next {
        widgets::title(ui, msg!("link-open-heading"));
        let line = field(ui, msg!("link-field"), |ui| {
            ui.add(widgets::line_edit(&mut self.0).hint_text("https://…#view=…"))
                .accessible_name(ui.say(msg!("link-field")))
        });
        focus_first(ui, &line);
        cancel_or_do(ui, msg!("pack-open"), || {
            editor.sharing.link_to_read = Some(std::mem::take(&mut self.0))
        })
    }
}
