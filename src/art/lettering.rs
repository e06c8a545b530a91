//! The grid, hex labels and names.

use super::colours::INK;
use super::{Canvas, Coat, Survey};
use crate::scene::{Font, Item, Stroke, TextStyle, polygon};

pub fn draw_grid(survey: &Survey, canvas: &mut Canvas) {
    for site in survey.near(60.0) {
        if survey.options.grid {
            let pen = Stroke::new(INK.alpha(0.2), 0.6);
            canvas.put(
                Coat::Grid,
                Item::stroke(polygon(survey.grid.corners(site.hex)), pen),
            );
        }
        if survey.options.labels {
            let label = survey.map.label(site.hex);
            let style = TextStyle::new(Font::Sans, 9.0, INK);
            canvas.put(Coat::Grid, style.centred(site.centre + (0.0, 40.0), &label));
        }
    }
}
