//! The scenario's workspace: a row of parts, each a page or a panel beside the map.
//!
//! A part edits a copy of the scenario as plain data, and [`edit`] makes one step of what differs.

mod balance;
mod briefing;
mod campaign;
mod deeds;
mod deploy;
mod dice;
mod facts;
mod fields;
mod figures;
mod grid;
mod ground;
mod looks;
mod markers;
mod places;
mod player;
mod roster;
mod rules;
mod sides;
mod unit;
mod victory;
mod visibility;
mod writing;

use egui::{Align, CentralPanel, Layout, Panel, ScrollArea, Ui};

pub use player::player_screen;

use super::screens::{Screen, SharedPanels, left_panel, topic_of_tool};
use super::theme::{self, colours};
use super::widgets::{self, Say};
use crate::edit::scenario::change;
use crate::manual::Topic;

use crate::editor::scenario::{CONCEAL, DEPLOY, MARKER, PATROL, SECRET, ZONE};
use crate::editor::{Command, Editor, tools};
use crate::lang::{Message, msg};

use crate::model::scenario::Scenario;

/// Lines of text any longer are hard to read.
const PAGE_WIDTH: f32 = 1000.0;

#[derive(Clone, Copy, Default, PartialEq)]
enum Part {
    #[default]
    Forces,
    Tool(&'static Command),
    Briefing,
    Victory,
    Dice,
    Rules,
}

impl Part {
    fn all() -> impl Iterator<Item = Part> {
        let tools = crate::editor::scenario::TOOLS
            .iter()
            .map(|tool| Part::Tool(tool));
        let pages = [Part::Briefing, Part::Victory, Part::Dice, Part::Rules];
        [Part::Forces].into_iter().chain(tools).chain(pages)
    }

    fn name_and_icon(self) -> (Message, &'static str) {
        match self {
            Part::Forces => (msg!("part-forces"), "unit"),
            Part::Tool(tool) => ((tool.name)(), tool.icon),
            Part::Briefing => (msg!("part-briefing"), "briefing"),
            Part::Victory => (msg!("part-victory"), "check"),
            Part::Dice => (msg!("part-dice"), "dice"),
            Part::Rules => (msg!("part-rules"), "rules"),
        }
    }
}

#[derive(Default)]
pub struct ScenarioScreen {
    part: Part,
    /// The tool in hand at the last frame: when a key takes another, its panel comes up.
    tool: Option<&'static Command>,
    roster: roster::RosterPage,
    conceal: ground::ConcealPanel,
    rules: rules::RulesPage,
}

impl Screen for ScenarioScreen {
    fn topic(&self, editor: &Editor) -> Topic {
        match self.part {
            Part::Forces if editor.shown().scenario.sides.is_empty() => Topic::Scenarios,
            Part::Forces => Topic::Forces,
            Part::Tool(tool) => topic_of_tool(tool).unwrap_or(Topic::Scenarios),
            Part::Briefing => Topic::Briefing,
            Part::Victory => Topic::Victory,
            Part::Dice => Topic::Dice,
            Part::Rules => Topic::Rules,
        }
    }

    fn show(&mut self, ui: &mut Ui, editor: &mut Editor, panels: &mut SharedPanels) {
        self.follow_the_tool(editor);
        player::toolbar(ui, editor);
        self.tabs(ui, editor);
        let name = self.part.name_and_icon().0;
        ui.push_id(name.key(), |ui| match self.part {
            Part::Forces => self.roster.show(ui, editor),
            Part::Tool(tool) => self.beside_the_map(ui, editor, panels, tool),
            Part::Briefing => page(ui, |ui| briefing::show(ui, editor)),
            Part::Victory => page(ui, |ui| victory::show(ui, editor)),
            Part::Dice => page(ui, |ui| dice::show(ui, editor)),
            Part::Rules => self.rules.show(ui, editor),
        });
    }
}

impl ScenarioScreen {
    /// A page puts the tool down, so that any tool's key brings the map back.
    fn follow_the_tool(&mut self, editor: &mut Editor) {
        if self.tool.is_some_and(|last| last != editor.tool()) {
            self.part = Part::Tool(editor.tool());
        }

        editor.focus.on_a_page = !matches!(self.part, Part::Tool(_));
        if editor.focus.on_a_page && *editor.tool() != tools::POINTER {
            editor.run(&tools::POINTER);
        }
        self.tool = Some(editor.tool());
    }

    fn tabs(&mut self, ui: &mut Ui, editor: &mut Editor) {
        theme::as_bar(Panel::top("parts"), 38.0, colours(ui).bar).show(ui, |ui| {
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                fields::switches(ui);
                ScrollArea::horizontal().auto_shrink(false).show(ui, |ui| {
                    ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                        ui.spacing_mut().item_spacing.x = 2.0;
                        Part::all().for_each(|part| self.tab(ui, editor, part));
                    });
                });
            });
        });
    }

    fn tab(&mut self, ui: &mut Ui, editor: &mut Editor, part: Part) {
        let (name, icon) = part.name_and_icon();
        let tool = match part {
            Part::Tool(tool) => Some(tool),
            _ => None,
        };
        let keys = tool.and_then(|tool| widgets::keys_of(tool, ui.lang()));
        let font = egui::FontId::proportional(13.5);
        if widgets::tab(ui, icon, &name, font, keys, part == self.part).clicked() {
            self.part = part;
            tool.into_iter().for_each(|tool| editor.run(tool));
        }
    }

    fn beside_the_map(
        &mut self,
        ui: &mut Ui,
        editor: &mut Editor,
        panels: &mut SharedPanels,
        tool: &Command,
    ) {
        left_panel(ui, |ui| {
            widgets::title(ui, (tool.name)());
            if *tool == CONCEAL {
                return self.conceal.show(ui, editor);
            } else if *tool == DEPLOY {
                return deploy::show(ui, editor);
            }
            widgets::scrolled(ui, |ui| match tool {
                _ if *tool == ZONE => ground::zones(ui, editor),
                _ if *tool == PATROL => ground::patrols(ui, editor),
                _ if *tool == SECRET => facts::show(ui, editor),
                _ if *tool == MARKER => markers::show(ui, editor),
                _ => widgets::note(ui, editor.tool_hint().unwrap_or((tool.name)())),
            });
        });
        panels.sidebar.show(ui, editor);
        let (canvas, transform) = panels.canvas.show(ui, editor);
        deploy::take_drop(ui, editor, &canvas, &transform);
    }
}

/// Fills the window with one column that scrolls.
fn page(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    CentralPanel::default()
        .frame(theme::panel(ui))
        .show(ui, |ui| {
            widgets::scrolled(ui, |ui| {
                let width = ui.available_width().min(PAGE_WIDTH);
                ui.horizontal(|ui| {
                    ui.add_space(((ui.available_width() - width) / 2.0 - theme::GAP).max(0.0));
                    ui.vertical(|ui| {
                        ui.set_width(width);
                        contents(ui);
                    });
                });
            });
        });
}

/// Shows widgets on a copy of the scenario, and takes over whatever they change as the step `name`.
fn edit(editor: &mut Editor, name: Message, show: impl FnOnce(&mut Editor, &mut Scenario)) {
    let Some(before) = editor.master().map(|document| document.scenario.clone()) else {
        return;
    };
    let mut draft = Scenario::clone(&before);
    show(editor, &mut draft);
    if draft != *before {
        editor.amend(name, |document| {
            change(document, |scenario| *scenario = draft)
        });
    }
}
