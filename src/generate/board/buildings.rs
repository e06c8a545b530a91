//! The third stage in the open air: what each kind of place builds, and where.

use super::chance::{Chance, shuffled};
use super::defences;
use super::draft::{Draft, require};
use super::element::Element;
use super::frontage::{Frontage, material, plans};
use super::lots::{Builder, Spacing, pierce, raise};
use super::plans::Plan;
use super::shapes::middle;
use super::structure::Role;
use super::tile::{District, Tile};
use super::{outlying, roads};
use crate::hex::Hex;
use crate::model::Dice;
use crate::model::origin::{BoardKind, Landmark};
use crate::rules::Layer;

pub fn build(draft: &mut Draft, dice: &mut Dice) -> Option<()> {
    let kind = draft.request.kind;
    let mill = draft.wants(
        Landmark::Mill,
        if kind == BoardKind::Village { 55 } else { 30 },
        dice,
    );
    if mill && outlying::mill(draft, dice).is_none() {
        require(!draft.demands(Landmark::Mill))?;
    }
    let chance = match kind {
        BoardKind::Town => 100,
        BoardKind::Village => 60,
        BoardKind::Countryside => 12,
        _ => 35,
    };
    let church = draft.wants(Landmark::Church, chance, dice);
    match kind {
        BoardKind::Village => village(draft, church, dice)?,
        BoardKind::Town => town(draft, church, dice)?,
        BoardKind::Castle | BoardKind::Motte => yard(draft, church, dice)?,
        _ if church => outlying::chapel(draft, dice).unwrap_or(()),
        _ => {}
    }
    let has_church = draft
        .structures
        .iter()
        .any(|it| matches!(it.role, Role::Church | Role::Chapel));
    if !has_church && draft.demands(Landmark::Church) {
        outlying::chapel(draft, dice)?;
    }
    outlying::scatter(draft, dice);
    defences::steps(draft);
    pierce(draft, dice);
    Some(())
}

/// On clear ground near the hub, out of everybody's way.
fn furnish_square(draft: &mut Draft, things: &[Element], radius: u32, dice: &mut Dice) {
    let mut hexes = shuffled(draft.site.hub.within(radius), dice);
    for (index, &thing) in things.iter().enumerate() {
        let is_roomy = |&hex: &Hex| {
            let is_in_the_way = |tile: &Tile| {
                tile.holds(Layer::Opening) || tile.holds(Layer::Object) || tile.is_walled()
            };
            let is_square = |tile: &Tile| {
                tile.is_bare() && !tile.is_built() && tile.district == District::Inside
            };
            draft.is(hex, is_square) && !draft.touches(hex, is_in_the_way)
        };
        hexes.retain(is_roomy);
        let place = match index {
            0 => hexes.iter().min_by_key(|&&hex| {
                (
                    draft.touches(hex, Tile::is_built),
                    hex.distance(draft.site.hub),
                )
            }),
            _ => hexes.first(),
        };
        if let Some(&hex) = place {
            draft.put(hex, thing);
        }
    }
}

fn village(draft: &mut Draft, church: bool, dice: &mut Dice) -> Option<()> {
    let district = Some(District::Inside).filter(|_| !draft.site.palisade.is_empty());
    let mut builder = Builder::new(Spacing::Detached, district);
    let frontage = Frontage::new(draft, district, 1, dice);
    if church {
        frontage.landmark(
            &mut builder,
            draft,
            Role::Church,
            &plans(Role::Church, dice),
            dice,
        );
    }
    let count = (dice.between(5, 8) + (draft.area() - 100).max(0) / 20).min(40) as usize;
    let mut roles = vec![Role::Cottage; count];
    let trades = [
        (Role::Inn, 60),
        (Role::Smithy, 70),
        (Role::Barn, 70),
        (Role::Bakery, 25),
        (Role::Stable, 25),
        (Role::Weaver, 15),
    ];
    let trades = Vec::from_iter(
        trades
            .into_iter()
            .filter(|&(_, chance)| dice.percent(chance + count as i32)),
    );
    for (place, (role, _)) in roles
        .iter_mut()
        .rev()
        .step_by(3)
        .zip(shuffled(trades, dice))
    {
        *place = role;
    }
    let built = frontage.line(&mut builder, draft, &mut roles, false, dice);
    let built = built + frontage.line(&mut builder, draft, &mut roles, true, dice);
    require(built + usize::from(church) >= count * 7 / 10 && built >= 4)?;
    roads::prune(draft);
    let extra = dice.one_of([Element::Cart, Element::Tree]);
    furnish_square(draft, &[Element::Well, extra], 2, dice);
    Some(())
}

fn town(draft: &mut Draft, church: bool, dice: &mut Dice) -> Option<()> {
    let mut builder = Builder::new(Spacing::Terraced, Some(District::Inside));
    let frontage = Frontage::new(draft, builder.district, 0, dice);
    let room = draft.site.inside.len();
    if church {
        let plans = &[Plan::Minster, Plan::Church, Plan::Chapel][usize::from(room < 600)..];
        frontage.landmark(&mut builder, draft, Role::Church, plans, dice)?;
    }
    for role in [Role::Market, Role::Inn, Role::Hall]
        .into_iter()
        .take(room / 180)
    {
        frontage.landmark(&mut builder, draft, role, &plans(role, dice), dice);
    }
    let trades = [
        Role::Shop,
        Role::Smithy,
        Role::Bakery,
        Role::Shop,
        Role::Weaver,
        Role::Stable,
        Role::Inn,
        Role::Barracks,
        Role::Barn,
    ];
    let mut trades = trades.into_iter().cycle();
    let role = |_| {
        dice.percent(30)
            .then(|| trades.next())
            .flatten()
            .unwrap_or(Role::Cottage)
    };
    let mut roles = Vec::from_iter((0..room / 8).map(role));
    roles.reverse();
    let built = frontage.line(&mut builder, draft, &mut roles, false, dice);
    let built = built + frontage.line(&mut builder, draft, &mut roles, true, dice);
    require(built >= (room / 45).max(6))?;
    furnish_square(
        draft,
        &[
            Element::Well,
            Element::Stall,
            Element::Cart,
            Element::Stall,
            Element::Stall,
        ],
        3,
        dice,
    );
    Some(())
}

/// A castle's yard or a bailey: buildings stand back against the walls.
fn yard(draft: &mut Draft, church: bool, dice: &mut Dice) -> Option<()> {
    let mut builder = Builder::new(Spacing::Leaning, Some(District::Inside));
    let doorsteps = Vec::from_iter(draft.site.inside.iter().copied());
    let hub =
        middle(&draft.shape_where(|tile| tile.district == District::Inside && tile.is_passable()))?;
    draft.site.hub = hub;
    let mut roles = vec![Role::Hall, Role::Stable];
    if church {
        roles.insert(usize::from(!draft.demands(Landmark::Church)), Role::Chapel);
    }
    if draft.structures.iter().all(|it| it.role != Role::Keep) {
        roles.insert(0, Role::Keep);
    }
    roles.extend(shuffled(
        [Role::Smithy, Role::Barn, Role::Barracks, Role::Bakery],
        dice,
    ));
    roles.extend([Role::Cottage, Role::Stable, Role::Cottage]);
    let open = |draft: &Draft| {
        doorsteps
            .iter()
            .filter(|&&hex| draft.is(hex, Tile::is_passable))
            .count()
    };
    let (room, before) = (open(draft), draft.structures.len());
    for role in roles {
        if open(draft) * 100 < room * 78 && draft.structures.len() >= before + 2 {
            break;
        }
        let mut plans = plans(role, dice);
        if room < 70 && role == Role::Hall {
            plans = vec![Plan::TwoRooms];
        }
        if !matches!(role, Role::Keep | Role::Chapel) {
            plans.extend([Plan::Small, Plan::Hut]);
        }
        let lot = builder.find(draft, &plans, &doorsteps, |stance, step| {
            let count = |hexes: &[Hex], test: &dyn Fn(&Tile) -> bool| {
                hexes
                    .iter()
                    .filter(|&&hex| draft.is(hex + step, test))
                    .count() as i32
            };
            require(count(&stance.front, &|tile| !tile.is_passable()) <= 1)?;
            require(role == Role::Keep || !stance.hexes.contains(&(hub - step)))?;
            let sheltered = count(&stance.ring, &Tile::is_walled);
            let is_backed = count(&stance.behind, &Tile::is_passable) == 0;
            let is_upright = stance.grain() == 1 && draft.site.mound.is_none();
            let faces_the_yard =
                (stance.door.0 + step).distance(hub) as i32 - step.distance(hub) as i32;
            Some(
                2 * sheltered
                    + 10 * i32::from(is_backed)
                    + 9 * i32::from(is_upright)
                    + 4 * faces_the_yard
                    + dice.between(0, 4),
            )
        });
        match lot {
            Some(lot) => raise(draft, &lot, role, material(draft, role, dice)),
            None => require(role != Role::Keep)?,
        }
    }
    require(draft.structures.len() >= before + if room >= 45 { 2 } else { 1 })?;
    let extra = dice.one_of([Element::Cart, Element::Haystack]);
    furnish_square(draft, &[Element::Well, extra], 3, dice);
    Some(())
}
