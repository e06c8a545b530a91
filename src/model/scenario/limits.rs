//! The stated limits of a scenario, which keep its checks, odds and kit quick.

use super::{DiceTable, Goal, Roll, Scenario};
use crate::lang::{Result, msg};

impl Scenario {
    pub const MOST_SIDES: usize = 16;
    pub const MOST_UNITS: usize = 20_000;
    /// Of markers, of their faces, of concealed hexes and of tokens.
    pub const MOST_PIECES: usize = 2000;
    /// Of zones, patrols, sets of markers, goals, barriers and dice tables.
    pub const MOST_PARTS: usize = 200;
    /// Of turns and of points to win: each is a box of a printed track.
    pub const LONGEST_TRACK: u16 = 200;

    pub fn check_limits(&self) -> Result<()> {
        let sets = self.markers.iter();
        let pieces = [
            sets.clone().map(|set| set.places.len()).sum(),
            sets.map(|set| set.pool.len()).sum(),
            self.concealed.len(),
            self.tokens.iter().map(|t| usize::from(t.count)).sum(),
        ];
        let parts = [
            self.zones.len(),
            self.patrols.len(),
            self.markers.len(),
            self.goals.len(),
            self.barriers.len(),
            self.tables.len(),
        ];
        let points = self.goals.iter().filter_map(|goal| match goal {
            Goal::Points { needed, .. } => Some(*needed),
            Goal::Hold { .. } => None,
        });
        let longest_track = points.chain(self.briefing.turns).max().unwrap_or(0);
        let broken = if self.sides.len() > Self::MOST_SIDES {
            msg!("limit-sides", most = Self::MOST_SIDES)
        } else if self.units().count() > Self::MOST_UNITS {
            msg!("limit-units", most = Self::MOST_UNITS)
        } else if pieces.into_iter().any(|count| count > Self::MOST_PIECES) {
            msg!("limit-scenario-pieces", most = Self::MOST_PIECES)
        } else if parts.into_iter().any(|count| count > Self::MOST_PARTS) {
            msg!("limit-scenario-parts", most = Self::MOST_PARTS)
        } else if longest_track > Self::LONGEST_TRACK {
            msg!("limit-track", most = Self::LONGEST_TRACK)
        } else {
            return self.tables.iter().try_for_each(DiceTable::check);
        };
        Err(broken.into())
    }
}

impl DiceTable {
    pub const FACES: std::ops::RangeInclusive<u8> = 2..=100;
    /// The most dice in one throw.
    pub const MOST_DICE: u8 = 20;
    /// The highest sum that a cumulative roll may ask for.
    pub const HIGHEST_TOTAL: u16 = 200;
    /// What a silver coin may be worth, in tenths of a bronze one.
    pub const SILVER_TENTHS: std::ops::RangeInclusive<u16> = 1..=200;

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
