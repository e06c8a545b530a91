//! What the rules say of the open document: its findings, and the overlay that was asked for.
//!
//! Edits only leave word of what they changed. The work is done once a frame, in [`Study::catch_up`].

use super::{Editor, Mark};
use crate::analysis::Battlefield;
use crate::art::overlay::{Overlay, Question};
use crate::check::{Checker, Fault};
use crate::compose::{Changed, Map};
use crate::finding::Severity;
use crate::hex::Hex;
use crate::lang::{Result, msg};
use crate::model::Viewer;
use crate::rules::{GunId, Ruleset};
use crate::scene::Colour;

/// On a map of more hexes than this, the checks wait for the end of a stroke.
const LIVE_UP_TO: i32 = 40_000;
const ERROR: Colour = Colour::hex(0xff5747).alpha(0.12);
const WARNING: Colour = Colour::hex(0xffb020).alpha(0.0);

#[derive(Default)]
pub struct Study {
    checker: Option<Checker>,
    /// What has changed since the checker last looked.
    behind: Option<Changed>,
    /// Empty in a player's view, where they would give secrets away.
    pub open: Vec<Fault>,
    pub accepted: Vec<Fault>,
    marks: Vec<Mark>,
    pub marked: bool,
    question: Option<Question>,
    answer: Option<Result<Overlay>>,
    edition: u64,
    /// What the reach and fire tools ask with.
    pub points: u32,
    pub mounted: bool,
    /// For night and fog.
    turn: u16,
    pub gun: Option<GunId>,
    /// The pane that a command wants in front.
    pub wanted_pane: Option<StudyPane>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StudyPane {
    Findings,
    Analysis,
}

impl Study {
    pub(super) fn new(rules: &Ruleset) -> Study {
        let forces = &rules.forces;
        let people = forces.person_types.iter().map(|kind| kind.healthy.movement);
        let mut paces = people.chain(forces.profiles.iter().map(|profile| profile.movement));
        Study {
            behind: Some(Changed::Everything),
            marked: true,
            points: paces.next().unwrap_or(1).into(),
            turn: 1,
            ..Study::default()
        }
    }

    pub(super) fn note(&mut self, changed: &Changed) {
        match (&mut self.behind, changed) {
            (Some(Changed::Hexes(earlier)), Changed::Hexes(hexes)) => earlier.extend(hexes),
            (Some(Changed::Everything), _) => {}
            (behind, _) => *behind = Some(changed.clone()),
        }
    }

    pub(super) fn catch_up(&mut self, map: &Map, mid_stroke: bool) {
        let (columns, rows) = map.frame().columns_and_rows();
        if let Some(changed) = self
            .behind
            .take_if(|_| !mid_stroke || columns * rows <= LIVE_UP_TO)
        {
            self.check(map, &changed);
            self.question
                .take_if(|question| !question.hexes().all(|hex| map.contains(hex)));
            self.answer = None;
        }
        if let (None, Some(question), Some(field)) = (&self.answer, &self.question, self.field()) {
            self.answer = Some(match self.turn {
                1 => question.answer(field),
                turn => question.answer(&field.clone().on_turn(turn)),
            });
            self.edition += 1;
        }
    }

    fn check(&mut self, map: &Map, changed: &Changed) {
        match &mut self.checker {
            Some(checker) => checker.update(map, changed),
            None => self.checker = Some(Checker::new(map)),
        }
        let shown = self
            .checker
            .iter()
            .filter(|_| *map.view().viewer() == Viewer::Master);
        let faults = shown.flat_map(Checker::faults);
        (self.accepted, self.open) = faults.partition(|fault| map.document().accepts(fault));
        let mark = |(severity, colour)| {
            let faults = self.open.iter().filter(|fault| fault.severity == severity);
            Mark::area(faults.flat_map(|fault| fault.hexes.iter().copied()), colour)
        };
        self.marks = [(Severity::Warning, WARNING), (Severity::Error, ERROR)]
            .map(mark)
            .into();
        self.edition += 1;
    }

    pub fn field(&self) -> Option<&Battlefield> {
        self.checker.as_ref().map(Checker::field)
    }

    pub fn question(&self) -> Option<&Question> {
        self.question.as_ref()
    }

    /// The overlay stays, and follows the edits, until another question or `None` is asked.
    pub fn ask(&mut self, question: Option<Question>) {
        if question != self.question {
            self.wanted_pane = question.as_ref().map(|_| StudyPane::Analysis);
            (self.question, self.answer) = (question, None);
            self.edition += 1;
        }
    }

    pub fn turn(&self) -> u16 {
        self.turn
    }

    pub fn set_turn(&mut self, turn: u16) {
        if std::mem::replace(&mut self.turn, turn) != turn {
            self.answer = None;
        }
    }

    pub fn answer(&self) -> Option<&Result<Overlay>> {
        self.answer.as_ref()
    }

    /// With [`Editor::opening`], a key for caches: it grows whenever anything here may have changed.
    pub fn edition(&self) -> u64 {
        self.edition
    }

    pub fn reach_from(&mut self, from: Hex) {
        let (points, mounted) = (self.points, self.mounted);
        self.ask(Some(Question::Reach {
            from,
            points,
            mounted,
        }));
    }

    pub fn fire_from(&mut self, from: Hex) {
        let (from, gun) = (Some(from), self.gun.clone());
        self.ask(Some(Question::Fire { from, gun }));
    }
}

impl Editor {
    /// A line round the hexes of the open findings.
    pub fn finding_marks(&self) -> Vec<Mark> {
        let marks = self.study.marks.iter().filter(|_| self.study.marked);
        marks.cloned().collect()
    }

    pub fn go_to_finding(&mut self, fault: &Fault) {
        if !fault.hexes.is_empty() {
            self.reveal(&fault.hexes);
        }
    }

    pub fn fix(&mut self, fault: &Fault) {
        if let Some(fix) = &fault.fix {
            self.go_to_finding(fault);
            self.edit(fix.name.clone(), |document| {
                fix.apply(document);
                Ok(())
            });
        }
    }

    pub fn accept(&mut self, fault: &Fault, accepted: bool) {
        let name = if accepted {
            msg!("step-accept")
        } else {
            msg!("step-reopen")
        };
        self.edit(name, |document| {
            document.set_accepted(fault, accepted);
            Ok(())
        });
    }
}
