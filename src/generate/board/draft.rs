//! A board while it is being generated.

use super::chance::Chance;
use super::distances::Distances;
use super::element::Element;
use super::shapes::{Point, Shape, around, smoothed};
use super::structure::Structure;
use super::tile::{Claim, Tile};
use crate::hex::{Dir, Frame, FrameMap, Hex};
use crate::model::Dice;
use crate::model::origin::{BoardRequest, Climate, Joins, Landmark, SeamCrossing};

#[derive(Clone)]
pub struct Draft<'a> {
    pub request: &'a BoardRequest,
    pub joins: &'a Joins,
    pub frame: Frame,
    /// The standard sheet of the rules.
    pub sheet: Frame,
    pub tiles: FrameMap<Tile>,
    pub structures: Vec<Structure>,
    pub site: GroundPlan,
    /// From upstream down.
    pub river: Vec<Hex>,
    /// Of a cave, the largest first.
    pub chambers: Vec<Shape>,
    /// What deserves a name, the most deserving first.
    pub places: Vec<(Spot, Hex)>,
}

/// The ground plan of a settlement.
#[derive(Clone, Default)]
pub struct GroundPlan {
    /// Its square, or the middle of its yard.
    pub hub: Hex,
    pub inside: Shape,
    /// Water and hills keep out of it. It includes any walls and ditches.
    pub reserve: Shape,
    pub plateau: Shape,
    /// Of a curtain wall, clockwise.
    pub corners: Vec<Hex>,
    pub palisade: Shape,
    pub ditch: Shape,
    pub flooded: bool,
    pub mound: Option<Mound>,
}

#[derive(Clone, Copy)]
pub struct Mound {
    pub centre: Hex,
    /// Towards the bailey.
    pub ramp: Dir,
    pub levels: i32,
}

/// A kind of place that has a name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Deserialize)]
pub enum Spot {
    River,
    Bridge,
    Ford,
    Lake,
    Marsh,
    Shore,
    Hill,
    Kopje,
    Wood,
    Field,
    Square,
    Street,
    Gate,
    Crossroads,
    Ruin,
    Stones,
    Town,
    Chamber,
    Chasm,
    Shrine,
    Lair,
    Camp,
}

/// Lets a stage give up with `?`, to be rolled again.
pub fn require(holds: bool) -> Option<()> {
    holds.then_some(())
}

impl<'a> Draft<'a> {
    pub fn new(
        request: &'a BoardRequest,
        joins: &'a Joins,
        frame: Frame,
        sheet: Frame,
    ) -> Draft<'a> {
        let is_rim = |hex: &Hex| hex.neighbours().iter().any(|&next| !frame.contains(next));
        let margins = Distances::to(frame, frame.hexes().filter(is_rim));
        Draft {
            request,
            joins,
            frame,
            sheet,
            tiles: FrameMap::from_fn(frame, |hex| Tile::new(margins.at(hex))),
            structures: Vec::new(),
            site: GroundPlan::default(),
            river: Vec::new(),
            chambers: Vec::new(),
            places: Vec::new(),
        }
    }

    /// False off the board.
    pub fn is(&self, hex: Hex, test: impl FnOnce(&Tile) -> bool) -> bool {
        self.tiles.get(hex).is_some_and(test)
    }

    pub fn has(&self, hex: Hex, element: Element) -> bool {
        self.is(hex, |tile| tile.has(element))
    }

    pub fn touches(&self, hex: Hex, test: impl Fn(&Tile) -> bool) -> bool {
        hex.neighbours()
            .into_iter()
            .any(|next| self.is(next, &test))
    }

    pub fn level(&self, hex: Hex) -> i32 {
        self.tiles.get(hex).map_or(0, |tile| tile.level)
    }

    pub fn margin(&self, hex: Hex) -> i32 {
        self.tiles.get(hex).map_or(-1, |tile| tile.margin)
    }

    pub fn hexes_where(&self, test: impl Fn(&Tile) -> bool) -> Vec<Hex> {
        self.frame
            .hexes()
            .filter(|&hex| self.is(hex, &test))
            .collect()
    }

    pub fn shape_where(&self, test: impl Fn(&Tile) -> bool) -> Shape {
        Shape::from_iter(self.hexes_where(test))
    }

    pub fn distances_to(&self, test: impl Fn(&Tile) -> bool) -> Distances {
        Distances::to(self.frame, self.hexes_where(test))
    }

    pub fn change(&mut self, hex: Hex, change: impl FnOnce(&mut Tile)) {
        if let Some(tile) = self.tiles.get_mut(hex) {
            change(tile);
        }
    }

    pub fn put(&mut self, hex: Hex, element: Element) {
        self.change(hex, |tile| tile.put(element, None));
    }

    pub fn put_facing(&mut self, hex: Hex, element: Element, facing: Dir) {
        self.change(hex, |tile| tile.put(element, Some(facing)));
    }

    pub fn claim(&mut self, hex: Hex, claim: Claim) {
        self.change(hex, |tile| tile.claim = claim);
    }

    /// Raises `top` to `level`, with a `bank` on the ground round it.
    pub fn raise(&mut self, top: &Shape, level: i32, bank: Element) {
        for &hex in top {
            self.change(hex, |tile| tile.level = level);
        }
        for hex in around(top) {
            if self.is(hex, |tile| tile.level < level && tile.is_passable()) {
                self.put(hex, bank);
            }
        }
    }

    pub fn point(&self, hex: Hex) -> Point {
        Point::of(hex, self.frame.orientation)
    }

    /// An oval with an uneven outline, which may leave the board. Its radii are in hundredths of a
    /// hex, the first along `heading`.
    pub fn blob(&self, centre: Hex, radii: (i32, i32), heading: i32, dice: &mut Dice) -> Shape {
        let noise = dice.noise(radii.0.max(radii.1).max(300));
        let within = |&hex: &Hex| {
            let offset = self.point(hex) - self.point(centre);
            let along = offset.along(heading) * 100 / radii.0.max(50);
            let across = offset.along(heading + 3) * 100 / radii.1.max(50);
            along * along + across * across <= 5000 + 100 * noise.at(offset)
        };
        let reach = radii.0.max(radii.1) * 3 / 200 + 1;
        smoothed(centre.within(reach as u32).filter(within).collect())
    }

    /// What the request says of a landmark, or else what the dice do.
    pub fn wants(&self, landmark: Landmark, chance: i32, dice: &mut Dice) -> bool {
        let rolled = dice.percent(chance) && self.request.kind.landmarks().contains(&landmark);
        self.request
            .landmarks
            .get(&landmark)
            .copied()
            .unwrap_or(rolled)
    }

    pub fn demands(&self, landmark: Landmark) -> bool {
        self.request.landmarks.get(&landmark) == Some(&true)
    }

    pub fn forbids(&self, landmark: Landmark) -> bool {
        self.request.landmarks.get(&landmark) == Some(&false)
    }

    pub fn is_arid(&self) -> bool {
        self.request.climate == Climate::Arid
    }

    pub fn crossings(&self, kind: SeamCrossing) -> Shape {
        let crossings = self.joins.crossings.iter();
        crossings
            .filter(|(_, it)| **it == kind)
            .map(|(&hex, _)| hex)
            .collect()
    }

    /// Its area in hundredths of a sheet.
    pub fn area(&self) -> i32 {
        let area = |frame: Frame| (frame.max.x - frame.min.x) * (frame.max.y - frame.min.y);
        100 * area(self.frame) / area(self.sheet).max(1)
    }

    /// How many of a thing that a sheet has `hundredths` of, on average.
    pub fn count(&self, hundredths: i32, dice: &mut Dice) -> i32 {
        (hundredths * self.area() / 100 + dice.between(0, 99)) / 100
    }
}
