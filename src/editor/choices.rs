//! What the user has chosen for the map's tools to work with.

use crate::hex::Dir;
use crate::lang::{msg, worded_enum};
use crate::model::{Material, Outline};
use crate::rules::{Layer, Look, Ruleset, TerrainRef, Trait};

#[derive(Clone, Debug, PartialEq)]
pub struct Choices {
    /// For the brush, the fill and the scatter brush.
    pub terrain: TerrainRef,
    /// `None` lets the neighbours decide.
    pub facing: Option<Dir>,
    /// 0, 1 or 2: a brush of 1, 7 or 19 hexes.
    pub radius: u32,
    pub scatter_radius: u32,
    pub scatter_percent: u8,
    /// The eraser takes all that a hex holds, and not only the topmost thing.
    pub erase_all: bool,
    /// Raising and lowering lay slopes.
    pub slopes: bool,
    pub line: TerrainRef,
    pub figure: Figure,
    pub house_material: Material,
    pub tower_material: Material,
    pub tower_outline: Outline,
    /// Above the ground floor.
    pub house_storeys: u8,
    pub tower_storeys: u8,
    /// A tower gets a fighting roof.
    pub tower_roof: bool,
    /// A door, a window or a slit, in rules that have them.
    pub opening: Option<TerrainRef>,
    /// Selecting by terrain takes only the hexes that touch.
    pub touching: bool,
}

worded_enum! {
    /// What the line tool draws.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub enum Figure {
        Straight => msg!("figure-straight"),
        Rectangle => msg!("figure-rectangle"),
        Ring => msg!("figure-ring"),
    }
}

impl Choices {
    pub const SCATTER_PERCENTS: std::ops::RangeInclusive<u8> = 5..=90;

    pub(super) fn new(rules: &Ruleset) -> Choices {
        let terrain = rules.plain_terrains().find(|it| it.has(Trait::BlocksSight));
        let terrain = terrain
            .or(rules.plain_terrains().nth(1))
            .unwrap_or(rules.open_ground());
        Choices {
            facing: None,
            radius: 0,
            scatter_radius: 2,
            scatter_percent: 35,
            erase_all: false,
            slopes: true,
            line: rules.first_of(Layer::Road).unwrap_or(terrain.clone()),
            terrain,
            figure: Figure::Straight,
            house_material: Material::Wood,
            tower_material: Material::Stone,
            tower_outline: Outline::Round,
            house_storeys: 0,
            tower_storeys: 0,
            tower_roof: false,
            opening: (rules.looking_like(&Look::Door)).or(rules.first_of(Layer::Opening)),
            touching: true,
        }
    }

    /// Keeps the terrains that other rules also have.
    pub(super) fn carry_over(&mut self, rules: &Ruleset) {
        let fresh = Choices::new(rules);
        let kept = |terrain: &TerrainRef| rules.terrain(&terrain.spelling()).ok();
        self.terrain = kept(&self.terrain).unwrap_or(fresh.terrain);
        self.line = kept(&self.line).unwrap_or(fresh.line);
        self.opening = self.opening.as_ref().and_then(kept).or(fresh.opening);
        self.facing = None;
    }

    /// Whether the line tool offers it.
    pub fn makes_lines(terrain: &TerrainRef) -> bool {
        let is_water = terrain.layer == Layer::Ground && terrain.has(Trait::Water);
        terrain.has(Trait::Line) || terrain.layer == Layer::Relief || is_water
    }

    pub fn choose_terrain(&mut self, terrain: TerrainRef) {
        if Choices::makes_lines(&terrain) {
            self.line = terrain.clone();
        }
        (self.terrain, self.facing) = (terrain, None);
    }
}
