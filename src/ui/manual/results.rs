//! What a search of the manual has found.

use egui::{Key, Modifiers, Ui, UiBuilder, vec2};

use crate::lang::commonmark::{Block, BlockKind};
use crate::lang::{Lang, msg};
use crate::manual::{Hit, Manual, Query};
use crate::ui::marked::Prose;
use crate::ui::theme::GAP;
use crate::ui::widgets::{self, Say};

const ROW_HEIGHT: f32 = 74.0;

#[derive(Default)]
pub struct Results {
    pub typed: String,
    /// What the hits are for.
    searched: (String, Lang),
    query: Query,
    hits: Vec<Hit>,
    /// The one that Enter opens.
    lit: usize,
}

impl Results {
    pub fn query(&self) -> &Query {
        &self.query
    }

    pub fn search(&mut self, lang: Lang) {
        if (&self.searched.0, self.searched.1) != (&self.typed, lang) {
            self.searched = (self.typed.clone(), lang);
            self.query = Query::new(&self.typed);
            self.lit = 0;
            self.hits = match self.query.is_empty() {
                true => Vec::new(),
                false => Manual::of(lang).search(&self.query),
            };
        }
    }

    /// Gives the one that was chosen.
    pub fn show(&mut self, ui: &mut Ui, manual: &Manual) -> Option<&Hit> {
        let pressed = |key| ui.input_mut(|input| input.consume_key(Modifiers::NONE, key));
        let [up, down, enter] = [Key::ArrowUp, Key::ArrowDown, Key::Enter].map(pressed);
        let lit = (self.lit + usize::from(down)).saturating_sub(up.into());
        self.lit = lit.min(self.hits.len().saturating_sub(1));
        let mut chosen = enter.then_some(self.lit);
        widgets::note(ui, msg!("manual-found", count = self.hits.len()));
        ui.spacing_mut().item_spacing.y = 2.0;
        for (index, hit) in self.hits.iter().enumerate() {
            let page = &manual.pages[hit.place.page];
            let name = match hit.place.section {
                0 => page.title().to_owned(),
                section => format!("{} › {}", page.title(), page.sections[section].heading),
            };
            let size = vec2(ui.available_width(), ROW_HEIGHT);
            let row = widgets::tile(ui, size, &name, index == self.lit);
            if index == self.lit && (up || down) {
                row.scroll_to_me(None);
            }
            if row.clicked() {
                chosen = Some(index);
            }
            let room = row.rect.shrink2(vec2(1.5 * GAP, GAP));
            let mut inside = ui.new_child(UiBuilder::new().max_rect(room));
            if inside.is_rect_visible(room) {
                inside.shrink_clip_rect(room);
                let heading = Block::of(BlockKind::Heading { major: false }, &name);
                Prose::new(ui.lang(), 15.0).show(&mut inside, &heading);
                let excerpt = Block::of(BlockKind::Paragraph, &hit.excerpt);
                let prose = Prose::new(ui.lang(), 13.0).lit(&self.query);
                prose.show(&mut inside, &excerpt);
            }
        }
        self.lit = chosen?;
        self.hits.get(self.lit)
    }
}
