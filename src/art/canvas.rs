//! Collects what is drawn, in the order of painting, in the light of its style.

use super::colours::on_paper;
use super::{Style, Survey};
use crate::geom::{Rect, Vec2};
use crate::scene::{Colour, Item, Stroke, overlap};

/// Where the shadow of something one unit high falls. The light is from the top left.
pub const SHADOW_FALL: Vec2 = Vec2::new(0.6, 0.8);

/// The order of painting. At the same level, what is put later lies on top.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum ZOrder {
    Ground,
    Bank,
    Relief,
    /// Reeds, grass and pools.
    Growth,
    Road,
    Water,
    /// What is cut into the ground or laid on it, and crosses water.
    Way,
    /// The solid rock of caves.
    Rock,
    /// Cast by bridges, walls and buildings.
    Shadow,
    Span,
    Floor,
    Wall,
    /// What lies on a wall: its walk, its battlements.
    Walk,
    /// Doors, windows and slits.
    Opening,
    Object,
    /// Crowns of trees.
    Canopy,
    /// Lamplight. From here on, the night and the paper leave colours as they are.
    Glow,
    Grid,
    Lettering,
}

pub struct Canvas {
    area: Rect,
    style: Style,
    levels: [Vec<Item>; ZOrder::Lettering as usize + 1],
}

impl Canvas {
    pub fn new(survey: &Survey) -> Canvas {
        Canvas {
            area: survey.area,
            style: survey.options.style,
            levels: Default::default(),
        }
    }

    /// Takes paths in their daylight colours, and drops what is out of sight. Symbols from
    /// `Survey::tiles` and `Survey::stamps` are in the right light already.
    pub fn put(&mut self, z_order: ZOrder, item: Item) {
        self.put_in(moonlit, z_order, item);
    }

    pub fn fill(&mut self, z_order: ZOrder, shape: impl kurbo::Shape, colour: Colour) {
        self.put(z_order, Item::fill(shape, colour));
    }

    pub fn stroke(&mut self, z_order: ZOrder, shape: impl kurbo::Shape, pen: Stroke) {
        self.put(z_order, Item::stroke(shape, pen));
    }

    /// The same for buildings and gates, whose walls and doors the moon would not show.
    pub fn put_lamplit(&mut self, z_order: ZOrder, items: impl IntoIterator<Item = Item>) {
        for item in items {
            self.put_in(lamplit, z_order, item);
        }
    }

    fn put_in(&mut self, night_light: fn(Colour) -> Colour, z_order: ZOrder, mut item: Item) {
        if overlap(item.bounds(), self.area) {
            if let Some(light) = light(self.style, night_light).filter(|_| z_order < ZOrder::Glow) {
                item.recolour(&light);
            }
            self.levels[z_order as usize].push(item);
        }
    }

    pub fn put_all(&mut self, z_order: ZOrder, items: impl IntoIterator<Item = Item>) {
        items.into_iter().for_each(|item| self.put(z_order, item));
    }

    pub fn into_items(self) -> Vec<Item> {
        self.levels.into_iter().flatten().collect()
    }
}

/// What becomes of daylight colours in `style`.
pub fn light(style: Style, at_night: fn(Colour) -> Colour) -> Option<fn(Colour) -> Colour> {
    match style {
        Style::Colour => Some(on_paper),
        Style::InkSaver => None,
        Style::Night => Some(at_night),
    }
}

/// Darker, bluer and with less colour, but keeping enough of it to tell wood from water.
pub fn moonlit(colour: Colour) -> Colour {
    let grey = colour.lightness();
    // What is pale catches the moon, and the rest sinks away.
    let light = 0.42 + 0.58 * grey * grey;
    let channel = |own: u8, gain: f64, floor: f64| {
        (floor + gain * light * (0.7 * f64::from(own) + 0.3 * 255.0 * grey)) as u8
    };
    Colour {
        r: channel(colour.r, 0.50, 5.0),
        g: channel(colour.g, 0.66, 10.0),
        b: channel(colour.b, 0.86, 28.0),
        a: colour.a,
    }
}

/// Dim and warm.
pub fn lamplit(colour: Colour) -> Colour {
    let dimmed = |own: u8, share: f64| (f64::from(own) * share) as u8;
    Colour {
        r: dimmed(colour.r, 0.70),
        g: dimmed(colour.g, 0.63),
        b: dimmed(colour.b, 0.52),
        a: colour.a,
    }
}
