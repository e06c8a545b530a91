//! What the rules show on a map: sight, reach, a sentry's watch, reveal distance, fire and turns.
//!
//! A [`Question`] asked of a field gives an [`Overlay`], which is only washes, lines and figures,
//! so that the editor and the printed map show the very same thing. Lengths here are millimetres.

mod answers;
mod chart;
mod colours;
mod drawing;
mod hatching;
mod question;
mod shooting;
mod storeys;
#[cfg(test)]
mod tests;

use std::collections::BTreeSet;
use std::sync::Arc;

pub use chart::chart;
pub use question::Question;

use super::Style;
use crate::compose::Map;
use crate::hex::Hex;
use crate::lang::Message;
use crate::scene::Colour;

#[derive(Clone, Debug)]
pub struct Overlay {
    pub title: Message,
    pub washes: Vec<Wash>,
    /// From centre to centre.
    pub traces: Vec<(Vec<Hex>, Colour)>,
    /// A cost, a turn or a strength in each of many hexes.
    pub figures: Vec<(Hex, String)>,
    /// What each colour means.
    pub legend: Vec<(Colour, Message)>,
    /// The answer in words.
    pub notes: Vec<Message>,
    is_hatched: bool,
}

/// Hexes tinted as strongly as the colour's alpha, with a line round them.
#[derive(Clone, Debug)]
pub struct Wash {
    pub hexes: Arc<BTreeSet<Hex>>,
    pub colour: Colour,
}

impl Overlay {
    fn titled(title: Message) -> Overlay {
        Overlay {
            title,
            washes: Vec::new(),
            traces: Vec::new(),
            figures: Vec::new(),
            legend: Vec::new(),
            notes: Vec::new(),
            is_hatched: false,
        }
    }

    /// In the ink-saver style its washes become hatching, through which the map still shows.
    #[must_use]
    pub fn in_style(self, style: Style) -> Overlay {
        Overlay {
            is_hatched: style == Style::InkSaver,
            ..self
        }
    }

    /// Less what is on other storeys than the one that `map` shows. A hex that is marked alone stays.
    #[must_use]
    pub fn seen_on(mut self, map: &Map) -> Overlay {
        let shows = |hex: Hex| map.stands_for(hex.ground()) == hex;
        for wash in &mut self.washes {
            if wash.hexes.len() > 1 && map.storey_hexes().next().is_some() {
                let shown = wash.hexes.iter().filter(|&&hex| shows(hex));
                wash.hexes = Arc::new(shown.map(|hex| hex.ground()).collect());
            }
        }
        self.figures.retain(|&(hex, _)| shows(hex));
        self
    }

    /// With no hexes it adds nothing, to the legend either.
    fn wash(&mut self, hexes: impl IntoIterator<Item = Hex>, colour: Colour, meaning: Message) {
        let mut hexes = hexes.into_iter().peekable();
        self.legend.extend(hexes.peek().map(|_| (colour, meaning)));
        self.tint(hexes, colour);
    }

    /// A wash that the legend does not explain.
    fn tint(&mut self, hexes: impl IntoIterator<Item = Hex>, colour: Colour) {
        let hexes = Arc::new(BTreeSet::from_iter(hexes));
        if !hexes.is_empty() {
            self.washes.push(Wash { hexes, colour });
        }
    }
}
