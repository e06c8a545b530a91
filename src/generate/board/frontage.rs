//! Houses along a street, and the plan and the material that suit each.

use super::chance::{Chance, shuffled};
use super::distances::Distances;
use super::draft::{Draft, require};
use super::element::Element;
use super::lots::{Builder, raise};
use super::plans::{Plan, Stance};
use super::shapes::Shape;
use super::structure::Role;
use super::tile::{Claim, District, Tile};
use crate::hex::Hex;
use crate::model::origin::BoardKind;
use crate::model::{Dice, Material};

pub fn material(draft: &Draft, role: Role, dice: &mut Dice) -> Material {
    let stone = match (role, draft.request.kind) {
        (Role::Stable | Role::Barn, _) => 0,
        (Role::Church | Role::Chapel | Role::Keep | Role::Smithy, _) => 100,
        _ if draft.is_arid() => 90,
        (_, BoardKind::Motte) => 0,
        (Role::Mill | Role::Hall | Role::Bakery, _) | (_, BoardKind::Castle) => 80,
        (_, BoardKind::Town) => 35,
        _ => 15,
    };
    if dice.percent(stone) {
        Material::Stone
    } else {
        Material::Wood
    }
}

/// Those that suit a use, to be tried in this order.
pub fn plans(role: Role, dice: &mut Dice) -> Vec<Plan> {
    use Plan::*;
    match role {
        Role::Church => vec![dice.one_of([Church, Chapel]), Chapel],
        Role::Chapel => vec![Chapel],
        Role::Keep => vec![Keep],
        Role::Market => vec![Market],
        Role::Inn | Role::Hall => vec![dice.one_of([Winged, Long, Deep]), Deep, TwoRooms],
        Role::Smithy | Role::Stable => vec![Small, Hut],
        Role::Barn | Role::Barracks => {
            vec![dice.one_of([OneRoom, Small]), Small]
        }
        _ => vec![
            dice.one_of([TwoRooms, TwoRooms, Long, Deep, Winged, OneRoom, Narrow]),
            TwoRooms,
        ],
    }
}

/// The streets of a place, nearest to its middle first.
pub struct Frontage {
    pub streets: Vec<Hex>,
    to_street: Distances,
    /// How many hexes a house likes between its front and the street.
    setback: i32,
}

impl Frontage {
    pub fn new(
        draft: &Draft,
        district: Option<District>,
        setback: i32,
        dice: &mut Dice,
    ) -> Frontage {
        let is_street = |tile: &Tile| {
            let is_made = tile.has(Element::Road)
                || matches!(tile.ground(), Element::Paving | Element::Earth);
            tile.claim == Claim::Way
                && is_made
                && district.is_none_or(|district| tile.district == district)
        };
        let mut streets = shuffled(draft.hexes_where(is_street), dice);
        streets.sort_by_key(|hex| hex.distance(draft.site.hub));
        Frontage {
            to_street: Distances::to(draft.frame, streets.iter().copied()),
            streets,
            setback,
        }
    }

    /// A lot whose front follows the street at one of `streets`.
    pub fn lot(
        &self,
        builder: &mut Builder,
        draft: &Draft,
        plans: &[Plan],
        streets: &[Hex],
        dice: &mut Dice,
    ) -> Option<Stance> {
        let near = streets
            .iter()
            .flat_map(|street| street.within(self.setback.min(1) as u32));
        let doorsteps = Vec::from_iter(Shape::from_iter(near));
        builder.find(draft, plans, &doorsteps, |stance, step| {
            let gaps = || {
                stance
                    .front
                    .iter()
                    .map(|&hex| self.to_street.at(hex + step))
            };
            let (least, most) = (gaps().min()?, gaps().max()?);
            require(most - least <= 1 && most <= self.setback + 1)?;
            let off: i32 = gaps().map(|gap| (gap - self.setback).abs()).sum();
            let shared = stance
                .ring
                .iter()
                .filter(|&&hex| draft.is(hex + step, Tile::is_built))
                .count() as i32;
            let width = stance.front.len() as i32;
            let remote = step.distance(streets[0]) as i32;
            Some(4 * shared + 2 * width - 30 * off / width - 2 * remote + dice.between(0, 4))
        })
    }

    /// Along both sides of each street in turn, while there are `roles`. Returns how many stand.
    pub fn line(
        &self,
        builder: &mut Builder,
        draft: &mut Draft,
        roles: &mut Vec<Role>,
        small: bool,
        dice: &mut Dice,
    ) -> usize {
        let wanted = roles.len();
        for &street in self.streets.iter().flat_map(|street| [street; 2]) {
            let Some(&role) = roles.last() else { break };
            let plans = if small {
                vec![Plan::Small, Plan::Hut]
            } else {
                plans(role, dice)
            };
            if let Some(lot) = self.lot(builder, draft, &plans, &[street], dice) {
                raise(draft, &lot, role, material(draft, role, dice));
                roles.pop();
            }
        }
        wanted - roles.len()
    }

    /// One building, as near to the middle as it can stand.
    pub fn landmark(
        &self,
        builder: &mut Builder,
        draft: &mut Draft,
        role: Role,
        plans: &[Plan],
        dice: &mut Dice,
    ) -> Option<()> {
        let central = &self.streets[..self.streets.len().min(110)];
        let lot = self.lot(builder, draft, plans, central, dice)?;
        raise(draft, &lot, role, material(draft, role, dice));
        Some(())
    }
}
