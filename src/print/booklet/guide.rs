//! The end of the booklet: how to print the kit, and how the pages of the map go together.

use super::Booklet;
use super::flow::Slab;
use super::prose::{self, ACCENT, ASIDE, RULE};
use super::table::{Cell, STRIPE};
use crate::geom::Rect;
use crate::lang::{Message, msg};
use crate::print::stationery::INK;
use crate::print::tiling::Tiling;
use crate::print::{Content, Section};
use crate::scene::{Align, Colour, Font, Item, Stroke, TextStyle, fit};

impl Booklet<'_> {
    /// The booklet has `length` pages, and one more for notes if it is `padded`.
    pub(super) fn guide(
        &mut self,
        length: usize,
        padded: bool,
        following: &[Section],
        tiling: Option<&Tiling>,
    ) {
        let width = self.flow.column_width();
        let mut table = (self.table(ACCENT))
            .column(self.say(msg!("guide-pages")), 13.0, Align::Left)
            .column(self.say(msg!("guide-content")), 34.0, Align::Left)
            .column(self.say(msg!("guide-how")), 40.0, Align::Left);
        let own = Section {
            content: Content::Booklet,
            pages: 0..length,
            two_sided: false,
        };
        let mut row = |pages: String, content: Message, how: Message| {
            let [content, how] = [content, how].map(|words| Cell::plain(self.say(words)));
            table.rows.push(vec![Cell::strong(pages), content, how]);
        };
        row(
            own.page_numbers(),
            own.content.words(),
            own.advice(self.settings),
        );
        let length = length + usize::from(padded);
        if padded {
            row(
                length.to_string(),
                msg!("booklet-notes"),
                msg!("guide-optional"),
            );
        }
        for section in following.iter().map(|section| section.after(length)) {
            let how = section.advice(self.settings);
            row(section.page_numbers(), section.content.words(), how);
        }
        let mut slabs = table.set(width);
        let aside = |message| prose::prose(&self.say(message), ASIDE, width, self.lang);
        slabs.extend(aside(msg!("guide-actual-size")));
        if let Some(tiling) = tiling.filter(|tiling| tiling.tiles.len() > 1) {
            slabs.extend(aside(msg!("guide-assembly")));
            let map = following
                .iter()
                .find(|section| section.content == Content::Map);
            slabs.push(self.assembly_plan(tiling, length + map.map_or(0, |map| map.pages.start)));
        }
        slabs
            .iter_mut()
            .rev()
            .skip(2)
            .for_each(|slab| slab.keeps_with_next = true);
        self.section(msg!("guide-title"), |booklet| booklet.flow.columns(slabs));
    }

    /// `before` pages come before the first of the map.
    fn assembly_plan(&self, tiling: &Tiling, before: usize) -> Slab {
        let (area, width) = (self.picture.area(), self.flow.column_width());
        let height = self.picture.height_at(width).min(46.0);
        let place = fit(area, Rect::new(0.0, 0.0, width, height));
        let paper = if self.saves_ink() {
            Colour::WHITE
        } else {
            STRIPE
        };
        let mut items = Vec::new();
        for (index, tile) in tiling.tiles.iter().enumerate() {
            let cell = place.transform_rect_bbox(tile.share);
            let (name, number) = (
                tile.name(),
                self.say(msg!("guide-page", page = before + index + 1)),
            );
            let size = (cell.size().min_side() * 0.3).min(4.5);
            let (x, y) = cell.center().into();
            items.extend([
                Item::outlined(cell, paper, Stroke::new(RULE, 0.25).sharp()),
                TextStyle::new(Font::SansBold, size, ACCENT).centred((x, y - size * 0.45), &name),
                TextStyle::new(Font::Sans, size * 0.65, INK).centred((x, y + size * 0.65), &number),
            ]);
        }
        Slab::new(height, items).below(3.0)
    }
}
