//! Ruled lines, where the booklet would end on a page that is largely blank.

use super::Booklet;
use super::flow::Slab;
use super::prose::RULE;
use crate::lang::msg;
use crate::scene::{Item, Stroke};

const LINE: f64 = 9.0;
const FEWEST_LINES: usize = 6;

impl Booklet<'_> {
    /// Down to the foot of the last page, and never beyond it.
    pub(super) fn room_for_notes(&mut self) {
        let heading = self.heading(msg!("booklet-notes"));
        let room = self.flow.room_left() - heading.space_above - heading.height;
        // A hair less, so that rounding cannot push the last line overleaf.
        let count = (room / LINE - 0.01) as usize;
        if count >= FEWEST_LINES {
            let rule = Item::line(
                (0.0, LINE),
                (self.flow.width(), LINE),
                Stroke::new(RULE, 0.12),
            );
            let lines = vec![Slab::new(LINE, vec![rule]); count];
            self.section_under(heading, |booklet| booklet.flow.wide(lines));
        }
    }
}
