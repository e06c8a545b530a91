//! The pages of the kit, side by side.

use egui::{Align2, Color32, FontId, Rect, Role, ScrollArea, Sense, Ui, WidgetInfo, vec2};

use crate::lang::msg;
use crate::print::Kit;
use crate::scene::{Colour, Item};
use crate::ui::pictures;
use crate::ui::theme::{self, colours};
use crate::ui::widgets::{self, Say};

const SPACING: f32 = 14.0;
const CAPTION: f32 = 20.0;
const MOST_COLUMNS: usize = 6;

pub struct Pages {
    columns: usize,
    /// What a click on an enlarged page goes back to.
    columns_before: usize,
    wanted: Option<usize>,
    first_seen: usize,
}

impl Default for Pages {
    fn default() -> Pages {
        Pages {
            columns: 3,
            columns_before: 3,
            wanted: None,
            first_seen: 0,
        }
    }
}

impl Pages {
    pub fn go_to(&mut self, page: usize) {
        self.wanted = Some(page);
    }

    pub fn zoom_buttons(&mut self, ui: &mut Ui) {
        let steps = [
            ("zoom-out", msg!("print-smaller-pages"), 1),
            ("zoom-in", msg!("print-larger-pages"), -1),
        ];
        for (icon, name, step) in steps {
            if widgets::icon_button(ui, icon, name, false).clicked() {
                self.columns = self
                    .columns
                    .saturating_add_signed(step)
                    .clamp(1, MOST_COLUMNS);
                self.go_to(self.first_seen);
            }
        }
    }

    pub fn show(&mut self, ui: &mut Ui, kit: &Kit, edition: u64) {
        let columns = self.columns;
        let width = ((ui.available_width() - SPACING) / columns as f32 - SPACING)
            .max(20.0)
            .floor();
        let shape =
            |index: usize| kit.leaves()[index].size().height / kit.leaves()[index].size().width;
        let height = |index: usize| (width * shape(index).min(2.0) as f32).floor();
        let scroll = ScrollArea::vertical().id_salt("pages").auto_shrink(false);
        scroll.show(ui, |ui| {
            let wanted = self.wanted.take();
            let mut first_seen = None;
            for first in (0..kit.page_count()).step_by(columns) {
                let row = first..(first + columns).min(kit.page_count());
                let tallest = row.clone().map(height).fold(0.0, f32::max);
                let (_, band) =
                    ui.allocate_space(vec2(ui.available_width(), tallest + CAPTION + SPACING));
                if wanted.is_some_and(|page| row.contains(&page)) {
                    let at_once = egui::style::ScrollAnimation::none();
                    ui.scroll_to_rect_animation(band, Some(egui::Align::Min), at_once);
                }
                for index in row.filter(|_| ui.is_rect_visible(band)) {
                    first_seen.get_or_insert(index);
                    let left = SPACING / 2.0 + (index - first) as f32 * (width + SPACING);
                    let paper =
                        Rect::from_min_size(band.min + vec2(left, 4.0), vec2(width, height(index)));
                    if page(ui, paper, kit, index, edition).clicked() {
                        (self.columns, self.columns_before) = match columns {
                            1 => (self.columns_before, self.columns_before),
                            _ => (1, columns),
                        };
                        self.go_to(index);
                    }
                }
            }
            self.first_seen = first_seen.unwrap_or(0);
        });
    }
}

fn page(ui: &Ui, paper: Rect, kit: &Kit, index: usize, edition: u64) -> egui::Response {
    let section = kit
        .sections
        .iter()
        .find(|section| section.pages.contains(&index));
    let content = section
        .map(|section| ui.say(section.content.words()))
        .unwrap_or_default();
    let caption = format!("{} · {content}", index + 1);
    let painter = ui.painter();
    painter.add(theme::shadow(8).as_shape(paper, 0));
    painter.rect_filled(paper, 0, Color32::WHITE);
    let (font, under) = (
        FontId::proportional(12.5),
        paper.center_bottom() + vec2(0.0, 6.0),
    );
    painter.text(under, Align2::CENTER_TOP, &caption, font, colours(ui).text);
    let leaf = kit.leaves()[index].clone();
    pictures::paint(ui, paper, ("page", edition, index), move |_| {
        let mut scene = leaf.page().scene;
        scene.items.insert(0, Item::fill(scene.area, Colour::WHITE));
        scene
    });
    let response = ui.interact(paper, ui.scope_id().with(index), Sense::click());
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, &caption));
    response.on_hover_cursor(egui::CursorIcon::PointingHand)
}
