//! Which way a door, a slope, a bridge or a stair faces, where nobody has said.

use super::Map;
use crate::hex::{Dir, Hex};
use crate::model::{Cell, Feature};
use crate::rules::{Cost, Layer, Trait};

impl Map {
    /// Through the wall for an opening, downhill for relief, along a span, and up for the rest.
    pub fn facing(&self, hex: Hex, feature: &Feature) -> Dir {
        if let Some(facing) = feature.facing {
            return facing;
        }
        // Ties go to the board's own directions, so that a turned board keeps its facings.
        let owner = self.document().boards_at(hex).next();
        let motion = owner.map(|owner| owner.motion()).unwrap_or_default();
        let is_flat = feature.terrain.layer == Layer::Relief && self.is_flat_bank(hex);
        let flat_fall = is_flat.then(|| self.flat_fall(hex, motion.dir(Dir::ALL[1])));
        let merit = |dir: Dir| match feature.terrain.layer {
            Layer::Opening => self.through_wall(hex, dir),
            Layer::Relief => flat_fall
                .as_ref()
                .map_or_else(|| self.downhill(hex, dir), |fall| fall(dir)),
            Layer::Span => self.landing(hex, dir) + self.landing(hex, dir.opposite()),
            _ => spread(dir, |dir| -self.drop_to(hex, dir)),
        };

        let candidates = [0, 2, 3, 5, 4, 1].map(|index| motion.dir(Dir::ALL[index]));
        let best = candidates.into_iter().max_by_key(|&dir| merit(dir));
        best.unwrap_or_default()
    }

    fn beside(&self, hex: Hex, dir: Dir, test: impl Fn(&Cell) -> bool) -> i32 {
        self.cell(hex.step(dir)).is_some_and(test).into()
    }

    fn drop_to(&self, hex: Hex, dir: Dir) -> i32 {
        let levels = self.level(hex).zip(self.level(hex.step(dir)));
        levels.map_or(0, |(here, there)| here.get() - there.get())
    }

    fn through_wall(&self, hex: Hex, dir: Dir) -> i32 {
        let in_wall = |dir| self.beside(hex, dir, |cell| cell.feature(Layer::Wall).is_some());
        if self.room(hex).is_none() {
            let open = |dir| 1 - in_wall(dir);
            return 8 * (spread(dir, open) + spread(dir.opposite(), open)) + self.drop_to(hex, dir);
        }
        let walled = |dir| i32::from(self.is_walled(hex, dir));
        let below = hex.ground().step(dir);
        let outdoors = self.contains(below) && self.room(hex.step(dir)).is_none();
        let is_walk = |cell: &Cell| cell.feature(Layer::Walk).is_some();
        let is_door = self.has(hex, Trait::Doorway);
        // Upstairs a door is for the wall walk, and a window is better without it.
        let walk = match self.cell(below).is_some_and(is_walk) && !hex.is_on_ground() {
            true if is_door => 12,
            true => -12,
            false => 0,
        };
        let road = self.beside(hex, dir, |cell| cell.feature(Layer::Road).is_some());
        let blocked = self.beside(hex, dir, |cell| cell.values().foot == Cost::Impassable);
        walled(dir)
            * (32 + 16 * i32::from(outdoors) - 24 * blocked + 2 * spread(dir, walled) + road + walk)
    }

    fn downhill(&self, hex: Hex, dir: Dir) -> i32 {
        let fall = |dir| self.drop_to(hex, dir);
        let clear = |dir| self.beside(hex, dir, |cell| cell.feature(Layer::Relief).is_none());
        16 * (spread(dir, fall) - spread(dir.opposite(), fall))
            + spread(dir, clear)
            + spread(dir.opposite(), clear)
    }

    /// How good a place the neighbour is for a bridge to end.
    fn landing(&self, hex: Hex, dir: Dir) -> i32 {
        let is_gap = |cell: &Cell| {
            cell.has(Trait::Water)
                || cell.has(Trait::Floods)
                || cell.ground.foot == Cost::Impassable
        };
        let leads_on = |cell: &Cell| {
            let ways = [Layer::Road, Layer::Rail, Layer::Opening];
            ways.into_iter().any(|layer| cell.feature(layer).is_some())
        };
        let dry = |dir| self.beside(hex, dir, |cell| !is_gap(cell));
        let is_span = self.beside(hex, dir, |cell| cell.feature(Layer::Span).is_some());
        // A road is no reason to end in the water.
        let is_afloat = self.beside(hex, dir, is_gap) * (1 - is_span);
        spread(dir, dry) - 6 * is_afloat + 4 * self.beside(hex, dir, leads_on) + 8 * is_span
    }
}

/// A measure taken in `dir`, and at half weight on either side of it.
fn spread(dir: Dir, measure: impl Fn(Dir) -> i32) -> i32 {
    2 * measure(dir) + measure(dir.turned(1)) + measure(dir.turned(-1))
}
