//! A scenario while a plot is writing it.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::companies::{has_people, meeting};
use super::enclosure::Enclosure;
use super::ground::{Entrance, Ground, nearest, scattered};
use super::muster::{Force, Levy};
use super::sites::Target;
use super::words::each;
use crate::analysis::Mover;
use crate::edit::scenario::roster;
use crate::hex::{Dir, Hex};
use crate::lang::{Message, Result, Text, capitalised, msg};
use crate::model::scenario::{
    Deed, DeedTask, Face, Goal, Grade, MarkerSet, Role, Scenario, SpecialRule, UnitId, Zone,
};
use crate::model::{Dice, Document};
use crate::rules::{Calling, Layer, Ruleset};

/// How near an enemy comes before a marker is turned up.
const REVEAL: u8 = 1;
/// How many ways there are to begin each story.
const OPENINGS: usize = 3;

pub struct PlotDraft<'a> {
    pub document: Document,
    pub ground: &'a Ground,
    pub enclosure: &'a Enclosure,
    pub dice: Dice,
    pub points: u32,
    pub is_first_try: bool,
}

/// What a plot has to say of itself.
pub struct Telling {
    /// The middle of the action, whose board names the scenario.
    pub scene: Hex,
    /// The attackers, then the defenders.
    pub forces: [Force; 2],
    /// [`PlotDraft::tell`] gives it the variables that all stories share.
    pub story: Message,
    pub setup: Message,
    pub victory: Message,
    /// The turns that the plot takes if nobody fights.
    pub march: u32,
}

impl<'a> PlotDraft<'a> {
    pub fn rules(&self) -> &'a Ruleset {
        self.ground.map().rules()
    }

    pub fn has_people(&self) -> bool {
        has_people(self.rules())
    }

    /// For `$counter` in a message.
    pub fn counter(&self) -> &'static str {
        if self.has_people() { "person" } else { "unit" }
    }

    pub fn scenario(&mut self) -> &mut Scenario {
        self.document.scenario_mut()
    }

    pub fn levy(&self, tenths: u32, deploys: u8) -> Levy<'a> {
        Levy {
            points: self.points,
            tenths,
            deploys,
            ..Levy::default()
        }
    }

    /// The attackers, then the defenders.
    pub fn raise(&mut self, callings: [Calling; 2], levies: [Levy; 2]) -> Result<[Force; 2]> {
        let companies = meeting(self.ground.map(), callings, &mut self.dice)?;
        let least = |side: usize| levies[side].least_points(&self.document.rules, &companies[side]);
        let (given, least) = (self.points, least(0).max(least(1)));
        if given < least {
            return Err(msg!("plot-too-few-points", given, least).into());
        }
        let [first, second] = [0, 1]
            .map(|side| levies[side].raise(&mut self.document, &companies[side], &mut self.dice));
        Ok([first?, second?])
    }

    /// The entrances that lie outside any walls, less their hexes that fail `test`. One that
    /// loses most of them is left out.
    pub fn entrances(&self, test: impl Fn(Hex) -> bool) -> Vec<Entrance> {
        let trimmed = |whole: &Entrance| {
            let mut part = whole.clone();
            part.hexes
                .retain(|hex| !self.enclosure.inside.contains(hex));
            let outside = part.hexes.len();
            part.hexes.retain(|&hex| test(hex));
            (!part.hexes.is_empty() && 2 * part.hexes.len() >= outside).then_some(part)
        };
        self.ground.entrances.iter().filter_map(trimmed).collect()
    }

    pub fn zone(&mut self, name: Text, side: Option<&Force>, role: Role, hexes: &[Hex]) {
        let mut zone = Zone::new(name, side.map(|force| force.id.clone()), role);
        zone.places = Arc::new(
            hexes
                .iter()
                .filter_map(|&hex| self.document.place(hex))
                .collect(),
        );
        self.scenario().zones.push(zone);
    }

    pub fn entry(&mut self, force: &Force, entrance: &Entrance) {
        let name = each(&entrance.words, capitalised);
        self.zone(name, Some(force), Role::Entry, &entrance.hexes);
    }

    pub fn objective(&mut self, site: &Target, side: Option<&Force>) {
        self.zone(site.name.clone(), side, Role::Objective, &site.hexes);
    }

    pub fn lay(&mut self, unit: UnitId, hex: Hex) -> Result<()> {
        roster::lay(&mut self.document, unit, hex, Dir::ALL[0])
    }

    pub fn deed(&mut self, force: &Force, grade: Grade, task: Option<DeedTask>) {
        let deed = task.map(|task| Deed {
            side: force.id.clone(),
            task,
            grade,
            secret: false,
        });
        self.scenario().goals.extend(deed.map(Goal::Deed));
    }

    pub fn rule(&mut self, title: Message, text: Message) {
        self.scenario().briefing.rules.push(SpecialRule {
            title: title.to_text(),
            text: text.to_text(),
            optional: false,
        });
    }

    /// Lays a marker for each of `units` and for some decoys, on the hexes with the lowest scores.
    ///
    /// They are left undealt. A deal that followed from the seed could be found by a player, who
    /// need only try seeds until he gets the board that lies before him.
    pub fn hide(
        &mut self,
        force: &Force,
        units: &[UnitId],
        mut scored: Vec<(u32, Hex)>,
    ) -> Result<()> {
        let taken: BTreeSet<Hex> = self.document.piece_hexes();
        let is_bridge = |hex| {
            self.ground
                .is(hex, |cell| cell.feature(Layer::Span).is_some())
        };
        scored.retain(|&(_, hex)| {
            self.ground.is_free(hex) && !is_bridge(hex) && !taken.contains(&hex)
        });
        let (count, gap) = (
            units.len() + units.len().div_ceil(3),
            self.ground.by_scale(2, 1),
        );
        let hexes = scattered(scored, count, gap, &mut self.dice);
        if hexes.len() <= units.len() {
            return Err(msg!("plot-no-room").into());
        }
        let mut set = MarkerSet::new(force.id.clone(), REVEAL);
        set.blind = true;
        set.places
            .extend(hexes.iter().filter_map(|&hex| self.document.place(hex)));
        for &id in units {
            let stands = self
                .document
                .scenario
                .unit(id)
                .and_then(|(_, unit)| unit.stands());
            let unit = Some(id);
            set.pool
                .push(stands.map_or(Face::Unit(id), |stands| Face::Number { stands, unit }));
        }
        set.pool.resize(hexes.len(), Face::Decoy);
        set.pool.sort();
        self.scenario().markers.push(set);
        Ok(())
    }

    /// Every so many of a force's ranks, so that they are of all sorts.
    pub fn one_in(&mut self, every: usize, force: &Force) -> Vec<UnitId> {
        let first = self.dice.below(every.min(force.ranks.len()));
        force
            .ranks
            .iter()
            .copied()
            .skip(first)
            .step_by(every)
            .collect()
    }

    /// All who can lie under a marker: a leader of units goes with one of them.
    pub fn everybody(&self, force: &Force) -> Vec<UnitId> {
        let chief = force.chief.filter(|_| self.has_people());
        chief
            .into_iter()
            .chain(force.ranks.iter().copied())
            .collect()
    }

    /// How many turns it takes from some hexes to the nearest of others.
    pub fn march(&self, from: &[Hex], to: &[Hex], pace: u32, mover: &Mover) -> Option<u32> {
        let turns = self
            .ground
            .field
            .turns(from, pace.min(u8::MAX.into()), mover);
        nearest(&turns, to).map(|(turns, _)| turns.max(1))
    }

    /// Sets the turn limit: the march, and time to fight.
    pub fn allow(&mut self, march: u32, fighting: u32) -> Result<u16> {
        let turns = u16::try_from(march + fighting.max(march / 2)).ok();
        let turns = turns.filter(|&turns| turns <= Scenario::LONGEST_TRACK);
        self.scenario().briefing.turns = turns;
        turns.ok_or_else(|| msg!("plot-too-far", most = Scenario::LONGEST_TRACK).into())
    }

    /// Writes the briefing. `place` is CommonMark.
    pub fn tell(&mut self, telling: &Telling, place: &Text) {
        let [attackers, defenders] = &telling.forces;
        let story = (telling.story.clone())
            .with("opening", self.dice.below(OPENINGS))
            .with("place", place)
            .with("attackers", &attackers.name)
            .with("defenders", &defenders.name)
            .with("chief", &attackers.chief_name)
            .with("rival", &defenders.chief_name);
        let setup = msg!(
            "plot-setup",
            steps = telling.setup.clone(),
            march = telling.march
        );
        let briefing = &mut self.scenario().briefing;
        briefing.story = story.to_text();
        briefing.setup = setup.to_text();
        briefing.victory = telling.victory.to_text();
        briefing.credits = msg!("plot-credits").to_text();
        let counter = self.counter();
        self.rule(msg!("plot-markers"), msg!("plot-markers-rule", counter));
    }
}
