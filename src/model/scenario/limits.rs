//! The stated limits of a scenario, which keep its checks, odds and kit quick.

use std::ops::RangeInclusive;

use super::{
    Arrival, Award, Briefing, DeedTask, DiceTable, Face, Fact, Goal, MarkerSet, Roll, Scenario,
};
use crate::lang::{Result, Text, msg};
use crate::model::limits::names;

impl Scenario {
    pub const MOST_SIDES: usize = 16;
    pub const MOST_UNITS: usize = 20_000;
    /// Of all sides together. They count among the units too.
    pub const MOST_EQUIPMENT: usize = 500;
    /// Of markers, of their faces, of concealed hexes, of tokens and of lines in dice tables.
    pub const MOST_PIECES: usize = 2000;
    /// Of zones, patrols, sets of markers, goals, awards, barriers, dice tables, special rules,
    /// kinds of token, secret facts and spells of night or fog.
    pub const MOST_PARTS: usize = 200;
    /// Of turns and of points to win: each is a box of a printed track.
    pub const LONGEST_TRACK: u16 = 200;
    /// A field of view is worked out from each hex of a patrol.
    pub const FARTHEST_SIGHT: u8 = 50;
    /// A side's place in the order of deployment.
    #[cfg_attr(not(feature = "gui"), expect(dead_code))]
    pub const DEPLOYS: RangeInclusive<u8> = 1..=Self::MOST_SIDES as u8;
    /// Of one kind.
    #[cfg_attr(not(feature = "gui"), expect(dead_code))]
    pub const TOKENS: RangeInclusive<u16> = 1..=200;
    #[cfg_attr(not(feature = "gui"), expect(dead_code))]
    pub const OBJECTIVES_TO_HOLD: RangeInclusive<u8> = 1..=99;
    /// The points that an award gives, and the times that it may be earned.
    #[cfg_attr(not(feature = "gui"), expect(dead_code))]
    pub const AWARDS: RangeInclusive<u16> = 1..=99;
    const MOST_PATROL_HEXES: usize = 1000;
    /// Of all that the booklet sets as prose, in both languages together.
    const MOST_LETTERS: usize = 1_000_000;

    pub fn check_limits(&self) -> Result<()> {
        let sets = self.markers.iter();
        let pieces = [
            sets.clone().map(|set| set.places.len()).sum(),
            sets.map(|set| set.pool.len()).sum(),
            self.concealed.len(),
            self.tables.iter().map(DiceTable::lines).sum(),
            self.tokens.iter().map(|t| usize::from(t.count)).sum(),
        ];
        let parts = [
            self.zones.len(),
            self.patrols.len(),
            self.markers.len(),
            self.goals.len(),
            self.secrets.len(),
            self.sight_limits.len(),
            self.barriers.len(),
            self.tables.len(),
            self.awards().count(),
            self.briefing.rules.len(),
            self.tokens.len(),
        ];
        let points = self.goals.iter().filter_map(|goal| match goal {
            Goal::Points { needed, .. } => Some(*needed),
            Goal::Deed(deed) => match deed.task {
                DeedTask::HoldOut { turn } => Some(turn),
                _ => None,
            },
            Goal::Hold { .. } => None,
        });
        let spells = (self.sight_limits.iter()).map(|it| it.from.max(it.until.unwrap_or(0)));
        let longest_track = points
            .chain(self.briefing.turns)
            .chain(spells)
            .max()
            .unwrap_or(0);
        let patrolled: usize = self.patrols.iter().map(|patrol| patrol.path.len()).sum();
        let sight = self.patrols.iter().map(|patrol| patrol.sight).max();
        let letters = |text: &Text| text.fr.chars().count() + text.en.chars().count();
        let broken = if self.sides.len() > Self::MOST_SIDES {
            msg!("limit-sides", most = Self::MOST_SIDES)
        } else if self.units().count() > Self::MOST_UNITS {
            msg!("limit-units", most = Self::MOST_UNITS)
        } else if self.units().filter(|(_, unit)| unit.is_equipment()).count()
            > Self::MOST_EQUIPMENT
        {
            msg!("limit-equipment", most = Self::MOST_EQUIPMENT)
        } else if pieces.into_iter().any(|count| count > Self::MOST_PIECES) {
            msg!("limit-scenario-pieces", most = Self::MOST_PIECES)
        } else if parts.into_iter().any(|count| count > Self::MOST_PARTS) {
            msg!("limit-scenario-parts", most = Self::MOST_PARTS)
        } else if longest_track > Self::LONGEST_TRACK {
            msg!("limit-track", most = Self::LONGEST_TRACK)
        } else if patrolled > Self::MOST_PATROL_HEXES || sight > Some(Self::FARTHEST_SIGHT) {
            msg!(
                "limit-patrols",
                hexes = Self::MOST_PATROL_HEXES,
                sight = Self::FARTHEST_SIGHT
            )
        } else if self.briefing.pictures.len() > Briefing::MOST_PICTURES {
            msg!("limit-briefing-pictures", most = Briefing::MOST_PICTURES)
        } else if self.prose().map(letters).sum::<usize>() > Self::MOST_LETTERS {
            msg!("limit-briefing", most = Self::MOST_LETTERS)
        } else {
            self.check_names()?;
            self.campaign
                .iter()
                .try_for_each(super::Campaign::check_limits)?;
            return self.tables.iter().try_for_each(DiceTable::check);
        };
        Err(broken.into())
    }

    fn awards(&self) -> impl Iterator<Item = &Award> {
        self.goals.iter().flat_map(Goal::awards)
    }

    pub(super) fn prose(&self) -> impl Iterator<Item = &Text> {
        let b = &self.briefing;
        [&b.story, &b.setup, &b.victory, &b.credits, &b.notes]
            .into_iter()
            .chain(b.rules.iter().map(|rule| &rule.text))
            .chain(self.sides.iter().map(|side| &side.orders))
            .chain(self.tables.iter().map(|table| &table.note))
            .chain(self.secrets.iter().map(|secret| &secret.note))
            .chain(
                self.campaign
                    .iter()
                    .flat_map(|it| &it.sequels)
                    .map(|it| &it.note),
            )
    }

    fn check_names(&self) -> Result<()> {
        names(self.sides.iter().map(|side| &side.name))?;
        names(self.patrols.iter().map(|patrol| &patrol.name))?;
        names(self.tokens.iter().map(|token| &token.name))?;
        names(self.awards().map(|award| &award.name))?;
        names(self.briefing.rules.iter().map(|rule| &rule.title))?;
        for (_, unit) in self.units() {
            names([&unit.name])?;
            names(unit.person().map(|person| &person.missile))?;
        }
        for secret in &self.secrets {
            if let Fact::Trap { name, .. } = &secret.fact {
                names([name])?;
            }
        }
        for exit in self.deeds().filter_map(|deed| deed.task.exit()?) {
            names([&Text::new(Default::default(), exit)])?;
        }
        for zone in &self.zones {
            names([&zone.name])?;
            if let Some(Arrival::Event(event)) = zone.arrival() {
                names([event])?;
            }
        }
        for face in self.markers.iter().flat_map(|set| &set.pool) {
            if let Face::Words(words) = face {
                names([words])?;
            }
        }
        for table in &self.tables {
            names([&table.name])?;
            if let Roll::Lookup { outcomes, .. } = &table.roll {
                names(outcomes.iter().map(|outcome| &outcome.text))?;
            }
        }
        Ok(())
    }
}

impl MarkerSet {
    /// In hexes.
    #[cfg_attr(not(feature = "gui"), expect(dead_code))]
    pub const REVEALS: RangeInclusive<u8> = 0..=99;
    /// That a face shows.
    #[cfg_attr(not(feature = "gui"), expect(dead_code))]
    pub const NUMBERS: RangeInclusive<u8> = 0..=u8::MAX;
    #[cfg_attr(not(feature = "gui"), expect(dead_code))]
    pub const DECOYS: RangeInclusive<usize> = 0..=500;
}

impl DiceTable {
    /// What the first roll of an arrival needs. Above the die's faces, the first turns cannot succeed.
    #[cfg_attr(not(feature = "gui"), expect(dead_code))]
    pub const FIRST_ROLLS: RangeInclusive<u8> = 1..=200;
    /// Of stands lost, and of coins needed.
    #[cfg_attr(not(feature = "gui"), expect(dead_code))]
    pub const AMOUNTS: RangeInclusive<u16> = 0..=999;
    pub const FACES: RangeInclusive<u8> = 2..=100;
    /// The most dice in one throw.
    pub const MOST_DICE: u8 = 20;
    /// The highest sum that a cumulative roll may ask for.
    pub const HIGHEST_TOTAL: u16 = 200;
    /// What a silver coin may be worth, in tenths of a bronze one.
    pub const SILVER_TENTHS: RangeInclusive<u16> = 1..=200;

    fn lines(&self) -> usize {
        match &self.roll {
            Roll::Activation { steps, .. } => steps.len(),
            Roll::Lookup { outcomes, .. } => outcomes.len(),
            Roll::Grid(grid) => grid.rows.len(),
            _ => 0,
        }
    }

    pub fn check(&self) -> Result<()> {
        let possible = match &self.roll {
            Roll::Easing { .. } | Roll::Activation { .. } => true,
            Roll::Cumulative { total } => (1..=Self::HIGHEST_TOTAL).contains(total),
            Roll::Loot(loot) => {
                let dice = loot
                    .room_dice
                    .max(loot.control_dice)
                    .max(loot.prisoner_dice);
                dice <= Self::MOST_DICE && Self::SILVER_TENTHS.contains(&loot.silver_tenths)
            }
            Roll::Grid(grid) => {
                grid.check(&self.id)?;
                (1..=Self::MOST_DICE).contains(&grid.dice)
            }
            Roll::Lookup { dice, .. } => (1..=Self::MOST_DICE).contains(dice),
        };
        if possible && Self::FACES.contains(&self.die) {
            return Ok(());
        }
        let message = msg!(
            "limit-table",
            id = &self.id.0,
            faces = *Self::FACES.end(),
            dice = Self::MOST_DICE,
            total = Self::HIGHEST_TOTAL,
            silver = *Self::SILVER_TENTHS.end() / 10
        );
        Err(message.into())
    }
}
