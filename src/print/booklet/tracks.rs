//! The turn track and the score tracks.

use std::ops::RangeInclusive;

use kurbo::RoundedRect;

use super::Booklet;
use super::flow::{Slab, together};
use super::prose::{ACCENT, RULE, ragged, spaced, subheading};
use super::table::PLAIN;
use crate::art::counter::Livery;
use crate::geom::Affine;
use crate::lang::msg;
use crate::model::scenario::{Arrival, Goal, SightLimit, Zone};
use crate::scene::{Colour, Font, Item, Stroke, TextStyle, polygon};

/// The least width of a box, which takes a track token.
const BOX: f64 = 16.0;
/// For a game with no turn limit.
const OPEN_TURNS: u16 = 22;
/// A longer track stops here, and the token goes round again.
const LONGEST: u16 = 110;

impl Booklet<'_> {
    pub(super) fn tracks(&mut self) {
        let (scenario, width) = (&self.document.scenario, self.flow.width());
        if scenario.sides.is_empty() {
            return;
        }
        let mut slabs = subheading(&self.say(msg!("pieces-turn")), ACCENT, width);
        let limit = scenario.briefing.turns;
        let arrivals = self.timed_arrivals();
        let latest = arrivals
            .iter()
            .map(|&(turn, _)| turn)
            .fold(OPEN_TURNS, u16::max);
        slabs.extend(self.track(
            1..=limit.unwrap_or(latest),
            limit,
            self.livery(None),
            &arrivals,
            |turn| scenario.sight_limit(turn),
        ));
        slabs.extend(
            arrivals
                .iter()
                .flat_map(|&(turn, zone)| self.arrival_line(turn, zone)),
        );
        for goal in &scenario.goals {
            if let Goal::Points { side, needed, .. } = goal
                && let Some(side) = scenario.side(side)
            {
                let title = msg!("booklet-points-needed", side = &side.name, points = *needed);
                let livery = self.livery(Some(side));
                slabs.extend(subheading(&self.say(title), livery.deep(), width));
                slabs.extend(self.track(0..=*needed, Some(*needed), livery, &[], |_| None));
            }
        }
        self.section(msg!("booklet-tracks"), |booklet| booklet.flow.wide(slabs));
    }

    /// The reinforcements whose turn is known, the earliest first.
    fn timed_arrivals(&self) -> Vec<(u16, &Zone)> {
        let zones = self.document.scenario.zones.iter();
        let mut arrivals = Vec::from_iter(zones.filter_map(|zone| match zone.arrival() {
            Some(&Arrival::Turn(turn)) => Some((turn, zone)),
            _ => None,
        }));
        arrivals.sort_by_key(|&(turn, _)| turn);
        arrivals
    }

    /// In the colour of the zone's side, with the foot of its staff at `(x, y)`.
    fn pennant(&self, zone: &Zone, x: f64, y: f64) -> Item {
        let side = self.document.scenario.side_of(zone);
        let colour = self.livery(side).deep();
        let shape = polygon([(x, y), (x, y - 3.6), (x + 2.8, y - 2.6), (x, y - 1.6)]);
        Item::outlined(shape, colour, Stroke::new(colour, 0.3))
    }

    fn arrival_line(&self, turn: u16, zone: &Zone) -> Vec<Slab> {
        let side = self.document.scenario.side_of(zone);
        let side = side.map_or(msg!("booklet-any-side").to_text(), |side| side.name.clone());
        let words = self.say(msg!(
            "booklet-arrives",
            turn,
            zone = &zone.name,
            side = &side
        ));
        let mut lines = ragged(&words, PLAIN, self.flow.width() - 5.0);
        for (index, line) in lines.iter_mut().enumerate() {
            line.items = vec![Item::group(
                Affine::translate((5.0, 0.6)),
                std::mem::take(&mut line.items),
            )];
            line.items
                .extend((index == 0).then(|| self.pennant(zone, 1.0, 3.9)));
        }
        spaced(lines, 0.8)
    }

    fn track(
        &self,
        span: RangeInclusive<u16>,
        goal: Option<u16>,
        livery: Livery,
        arrivals: &[(u16, &Zone)],
        gloom: impl Fn(u16) -> Option<SightLimit>,
    ) -> Vec<Slab> {
        let columns = (self.flow.width() / BOX) as usize;
        let step = self.flow.width() / columns as f64;
        let numbers: Vec<_> = span.take_while(|&number| number <= LONGEST).collect();
        let row = |numbers: &[u16]| {
            let mut items = Vec::new();
            for (column, &number) in numbers.iter().enumerate() {
                let left = step * column as f64;
                let shape = RoundedRect::new(left + 0.3, 0.3, left + step - 0.3, step - 0.3, 1.5);
                let is_goal = goal == Some(number);
                let tint = if livery.is_ink() {
                    0.0
                } else if is_goal {
                    0.28
                } else {
                    0.06
                };
                let edge = match is_goal {
                    true => Stroke::new(livery.deep(), 0.6),
                    false => Stroke::new(RULE, 0.25),
                };
                let figures = TextStyle::new(Font::SerifBold, 6.0, livery.deep());
                items.push(Item::outlined(
                    shape,
                    Colour::WHITE.mix(livery.colour, tint),
                    edge,
                ));
                items.push(figures.centred(shape.center(), &number.to_string()));
                if let Some(limit) = gloom(number) {
                    let (cause, count) = (limit.cause.words(), limit.hexes);
                    let words = self.say(msg!("booklet-track-gloom", cause, count));
                    let style = PLAIN.sized(2.2).within(step - 2.0, &words);
                    items.push(style.centred((shape.center().x, step - 2.6), &words));
                }
                let due = arrivals.iter().filter(|&&(turn, _)| turn == number);
                for (&(_, zone), place) in due.zip(0..4) {
                    items.push(self.pennant(zone, left + 1.8 + 3.3 * f64::from(place), 5.0));
                }
            }
            Slab::new(step, items)
        };
        together(numbers.chunks(columns).map(row).collect())
    }
}
