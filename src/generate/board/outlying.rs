//! What stands alone in the country: a mill, a chapel, farms, a watchtower, a ruin, a camp.

use super::chance::{Chance, shuffled};
use super::defences::tower;
use super::distances::Distances;
use super::draft::{Draft, Spot, require};
use super::element::Element;
use super::frontage::{Frontage, material, plans};
use super::lots::{Builder, Spacing, raise};
use super::plans::{Plan, Stance, rectangle};
use super::roads::Roads;
use super::shapes::{Shape, dir_along, line, shrunk, unit};
use super::structure::Role;
use super::tile::{Claim, District, Tile};
use crate::hex::{Dir, Hex, Motion};
use crate::model::origin::BoardKind;
use crate::model::{Dice, Material, Outline};
use crate::rules::Layer;

fn doorstep(lot: &Stance) -> Hex {
    lot.door.0.step(lot.door.1)
}

/// From a doorstep to the nearest road, unless that is at the door already.
fn track(draft: &mut Draft, step: Hex, dice: &mut Dice) -> Option<()> {
    if step.within(1).any(|hex| draft.has(hex, Element::Road)) {
        return Some(());
    }
    Roads::new(draft, dice)
        .join(draft, step, None, dice)
        .map(drop)
}

/// With its wheel in the river.
pub fn mill(draft: &mut Draft, dice: &mut Dice) -> Option<()> {
    let to_road = draft.distances_to(|tile| tile.has(Element::Road));
    let is_race = |draft: &Draft, hex: Hex| {
        let is_crossed = |tile: &Tile| tile.holds(Layer::Span) || tile.has(Element::Ford);
        let flows = |tile: &Tile| {
            tile.is_wet()
                && tile.margin > 0
                && tile.district != District::Expanse
                && !tile.has(Element::Ditch)
        };
        draft.is(hex, flows) && !hex.within(1).any(|near| draft.is(near, is_crossed))
    };
    let race = |draft: &Draft, stance: &Stance, step: Hex| {
        let along_a_wall = |&&(_, dir): &&(Hex, Dir)| dir.index() % 3 != stance.axis.index() % 3;
        let mut beyond = stance
            .lights
            .iter()
            .filter(along_a_wall)
            .map(|&(hex, dir)| (hex + step).step(dir));
        beyond.find(|&hex| is_race(draft, hex))
    };
    let mut reaches = draft.river.clone();
    reaches.sort_by_key(|&hex| (to_road.at(hex) - 4).abs());
    let doorsteps = Shape::from_iter(reaches.iter().take(30).flat_map(|hex| hex.within(4)));
    let mut builder = Builder::new(
        Spacing::Detached,
        Some(District::Country).filter(|_| !draft.site.palisade.is_empty()),
    );
    let plans = [
        dice.one_of([Plan::Deep, Plan::TwoRooms]),
        Plan::TwoRooms,
        Plan::Small,
    ];
    let lot = builder.find(draft, &plans, &Vec::from_iter(doorsteps), |stance, step| {
        race(draft, stance, step)?;
        require(!draft.touches(step, Tile::is_wet) && draft.margin(step) > 1)?;
        Some(dice.between(0, 5) - 2 * to_road.at(step) + 3 * draft.margin(step).min(4))
    })?;
    let wheel = race(draft, &lot, Hex::default())?;
    let mut with_mill = draft.clone();
    raise(
        &mut with_mill,
        &lot,
        Role::Mill,
        material(draft, Role::Mill, dice),
    );
    with_mill.put_facing(wheel, Element::Wheel, lot.axis);
    track(&mut with_mill, doorstep(&lot), dice)?;
    *draft = with_mill;
    Some(())
}

/// By a road.
pub fn chapel(draft: &mut Draft, dice: &mut Dice) -> Option<()> {
    let mut builder = Builder::new(Spacing::Detached, Some(District::Country));
    let frontage = Frontage::new(draft, builder.district, 1, dice);
    let mut streets = shuffled(frontage.streets.iter().copied(), dice).into_iter();
    let lot = streets
        .find_map(|street| frontage.lot(&mut builder, draft, &[Plan::Chapel], &[street], dice))?;
    raise(draft, &lot, Role::Chapel, Material::Stone);
    Some(())
}

/// As many as the country has room for.
pub fn scatter(draft: &mut Draft, dice: &mut Dice) {
    let kind = draft.request.kind;
    let mut builder = Builder::new(Spacing::Detached, Some(District::Country));
    let is_settled = |tile: &Tile| {
        tile.is_built() || matches!(tile.district, District::Inside | District::Works)
    };
    if matches!(kind, BoardKind::Town | BoardKind::Castle | BoardKind::Motte) {
        let frontage = Frontage::new(draft, builder.district, 1, dice);
        let count = dice.between(-1, draft.area().min(600) / 80).max(0);
        frontage.line(
            &mut builder,
            draft,
            &mut vec![Role::Cottage; count as usize],
            false,
            dice,
        );
    }
    let (to_road, mut to_others) = (
        draft.distances_to(|tile| tile.has(Element::Road)),
        draft.distances_to(is_settled),
    );
    let is_wild = kind == BoardKind::Countryside;
    let mut left = match is_wild {
        true => draft.count(110, dice),
        false => draft.count(70, dice) - 1,
    };
    let (mut kind_of_thing, mut tries) = (dice.between(0, 8), 0);
    for hex in shuffled(
        draft.hexes_where(|tile| tile.is_free() && tile.margin > 2),
        dice,
    ) {
        if left <= 0 {
            break;
        }
        if to_others.at(hex) < 7 {
            continue;
        }
        // One kind is tried in several places, or those that are hard to place would be rare.
        tries += 1;
        if tries % 25 == 0 {
            kind_of_thing = dice.between(0, 8);
        }
        let made = match kind_of_thing {
            _ if !is_wild => farm(draft, &mut builder, hex, &to_road, dice),
            0..=3 => farm(draft, &mut builder, hex, &to_road, dice),
            4 => ruin(draft, hex, dice),
            5 => stones(draft, hex),
            6 => camp(draft, hex, dice),
            _ => watchtower(draft, hex, &to_road, dice),
        };
        if made.is_some() {
            kind_of_thing = dice.between(0, 8);
            to_others.add([hex]);
            left -= 1;
        }
    }
}

/// A house and a barn round a yard.
fn farm(
    draft: &mut Draft,
    builder: &mut Builder,
    yard: Hex,
    to_road: &Distances,
    dice: &mut Dice,
) -> Option<()> {
    require((1..=6).contains(&to_road.at(yard)))?;
    let plans_of_house = plans(Role::Farm, dice);
    let house = builder.find(draft, &plans_of_house, &[yard], |stance, step| {
        let merit = to_road.at(stance.behind[0] + step) - to_road.at(step);
        Some(merit).filter(|&merit| merit > 0)
    })?;
    raise(draft, &house, Role::Farm, material(draft, Role::Farm, dice));
    track(draft, yard, dice);
    let role = dice.one_of([Role::Barn, Role::Barn, Role::Stable]);
    let barn = builder.find(
        draft,
        &plans(role, dice),
        &Vec::from_iter(yard.within(3)),
        |stance, step| {
            let faces_the_yard = (stance.door.0 + step).distance(yard) > step.distance(yard);
            faces_the_yard.then(|| {
                2 * i32::from(stance.grain() == house.grain()) - step.distance(yard) as i32
            })
        },
    );
    let mut trodden = Shape::from_iter(yard.within(1));
    if let Some(barn) = barn {
        raise(draft, &barn, role, Material::Wood);
        trodden.extend(line(yard, doorstep(&barn)));
    }
    for hex in trodden {
        if draft.is(hex, |tile| tile.is_bare() && !tile.is_built()) {
            draft.put(hex, Element::Earth);
            draft.claim(hex, Claim::Way);
        }
    }
    Some(())
}

/// Takes a level patch of free ground for one thing.
fn take(draft: &mut Draft, hexes: &Shape) -> Option<()> {
    let level = draft.level(*hexes.first()?);
    require(hexes.iter().all(|&hex| {
        draft.is(hex, |tile| {
            tile.is_free() && tile.level == level && !tile.spared
        })
    }))?;
    hexes
        .iter()
        .for_each(|&hex| draft.claim(hex, Claim::Tended));
    Some(())
}

fn ruin(draft: &mut Draft, centre: Hex, dice: &mut Dice) -> Option<()> {
    let motion = Motion::taking(Hex::default(), centre, dice.between(0, 2), false);
    let floor = Shape::from_iter(
        rectangle([-2, 2], [-3, 3])
            .into_iter()
            .map(|hex| motion.hex(hex)),
    );
    take(draft, &floor)?;
    let (within, fallen) = (shrunk(&floor), unit(dice.one_of(Dir::ALL)));
    for &hex in &floor {
        let is_standing = !within.contains(&hex) && (hex - centre).dot(fallen) < 2;
        if within.contains(&hex) {
            draft.put(hex, Element::Paving);
        }
        if is_standing {
            draft.put(hex, Element::LowWall);
        } else if dice.percent(35) {
            draft.put(hex, Element::Rubble);
        }
    }
    draft.places.insert(0, (Spot::Ruin, centre));
    Some(())
}

fn stones(draft: &mut Draft, centre: Hex) -> Option<()> {
    take(draft, &centre.within(2).collect())?;
    for dir in Dir::ALL {
        draft.put(centre.step(dir).step(dir.turned(1)), Element::Rock);
    }
    draft.places.insert(0, (Spot::Stones, centre));
    Some(())
}

pub fn camp(draft: &mut Draft, centre: Hex, dice: &mut Dice) -> Option<()> {
    take(draft, &centre.within(1).collect())?;
    centre
        .within(1)
        .for_each(|hex| draft.put(hex, Element::Earth));
    let things = [Element::Tent, Element::Tent, Element::Cart, Element::Tent];
    let mut things = things.into_iter();
    for dir in shuffled(Dir::ALL, dice) {
        let hex = centre.step(dir).step(dir.turned(1));
        if let Some(thing) = draft
            .is(hex, Tile::is_free)
            .then(|| things.next())
            .flatten()
        {
            draft.put(hex, thing);
        }
    }
    draft.places.insert(0, (Spot::Camp, centre));
    Some(())
}

fn watchtower(draft: &mut Draft, centre: Hex, to_road: &Distances, dice: &mut Dice) -> Option<()> {
    require(draft.level(centre) > 0 || to_road.at(centre) <= 4)?;
    take(draft, &centre.within(2).collect())?;
    let step = centre
        .neighbours()
        .into_iter()
        .min_by_key(|&hex| to_road.at(hex))?;
    let facing = dir_along(step - centre);
    let look = (
        Material::Stone,
        dice.one_of([Outline::Round, Outline::Straight]),
    );
    tower(draft, centre.within(1).collect(), centre, Role::Tower, look);
    draft.put_facing(step, Element::Door, facing);
    draft.claim(step.step(facing), Claim::Way);
    track(draft, step.step(facing), dice);
    Some(())
}
