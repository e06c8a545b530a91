//! The ground under everything.

use super::{Canvas, Coat, Survey};
use crate::rules::Trait;
use crate::scene::{Colour, Item, polygon};

pub fn draw(survey: &Survey, canvas: &mut Canvas) {
    let base = match survey.is_ink() {
        true => Colour::WHITE,
        false => survey.colours.ground,
    };
    canvas.put(
        Coat::Ground,
        Item::fill(survey.area.inflate(9.0, 9.0), base),
    );
    for site in survey.near(60.0).filter(|s| s.cell.has(Trait::Water)) {
        let hexagon = polygon(survey.grid.corners(site.hex));
        canvas.put(Coat::Water, Item::fill(hexagon, Colour::hex(0x6fa9c4)));
    }
}
