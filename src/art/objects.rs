//! Terrains that are one symbol to a hex.

use super::{Canvas, Coat, Survey};
use crate::geom::Affine;
use crate::rules::Look;

pub fn draw(survey: &Survey, canvas: &mut Canvas) {
    for site in survey.near(80.0) {
        for feature in &site.cell.features {
            let (name, place) = match feature.terrain.look() {
                Look::Symbol(name) => (name, Affine::translate(site.centre.to_vec2())),
                Look::TurnedSymbol(name) => {
                    let facing = survey.map.facing(site.hex, feature);
                    (name, survey.pointing(site.hex, facing))
                }
                _ => continue,
            };
            let symbol = survey.tiles(name).placed(&mut site.luck.salted(1), place);
            canvas.put_all(Coat::Object, symbol);
        }
    }
}
