//! The stages of a cave: chambers, the galleries that join them all, and what is found there.

use super::chance::{Chance, shuffled};
use super::distances::Distances;
use super::draft::{Draft, Spot, require};
use super::element::Element;
use super::lots::{Builder, Spacing, pierce, raise};
use super::plans::Plan;
use super::route::{Exits, cheapest};
use super::shapes::{Shape, around, grown, middle, neighbours_in, shrunk, trimmed, unit};
use super::structure::Role;
use super::tile::{Claim, District, Tile};
use super::{land, outlying, roads, water};
use crate::hex::{Dir, Hex, patch, patches};
use crate::model::origin::{Landmark, Relief, SeamCrossing};
use crate::model::{Dice, Material};
use crate::rules::Layer;

fn is_rock(tile: &Tile) -> bool {
    tile.has(Element::CaveRock)
}

pub fn hollow_out(draft: &mut Draft, dice: &mut Dice) -> Option<()> {
    draft
        .frame
        .hexes()
        .for_each(|hex| draft.put(hex, Element::CaveRock));
    let (lake, chasm) = (
        draft.wants(Landmark::Lake, 40, dice),
        draft.wants(Landmark::Chasm, 40, dice),
    );
    // A warren has small chambers and long galleries.
    let is_warren = !lake && !chasm && dice.percent(60);
    let wall = if is_warren { 3 } else { dice.between(2, 3) };
    let mut halls = match is_warren {
        true => draft.area() / 250,
        false => draft.count(80, dice).max(1) + i32::from(lake && chasm),
    };
    let (mut to_floor, mut room) = (
        Distances::to(draft.frame, []),
        draft.area() * dice.between(170, 225) / 100,
    );
    for centre in shuffled(draft.hexes_where(|tile| tile.margin >= 2), dice) {
        let radius = if halls > 0 {
            dice.between(400, 560)
        } else {
            dice.between(170, if is_warren { 270 } else { 320 })
        };
        let clearance = to_floor.at(centre).min(draft.margin(centre) + 2);
        if room <= 0 || clearance < radius / 130 + 2 || to_floor.at(centre) <= wall + 1 {
            continue;
        }
        let mut chamber = draft.blob(
            centre,
            (radius, radius * dice.between(60, 90) / 100),
            dice.between(0, 5),
            dice,
        );
        chamber.retain(|&hex| draft.margin(hex) > 0 && to_floor.at(hex) > wall);
        let chamber = trimmed(chamber);
        if chamber.len() >= 7 {
            chamber
                .iter()
                .for_each(|&hex| draft.put(hex, Element::Open));
            to_floor.add(chamber.iter().copied());
            (halls, room) = (halls - 1, room - chamber.len() as i32);
            draft.chambers.push(chamber);
        }
    }
    require(draft.chambers.len() >= 3 + usize::from(is_warren && draft.area() >= 100) * 2)?;
    draft
        .chambers
        .sort_by_key(|chamber| std::cmp::Reverse(chamber.len()));
    let mut largest = draft.chambers.clone().into_iter();
    if lake {
        flood(draft, &largest.next()?, dice)?;
    }
    if chasm {
        split(draft, &largest.next()?, dice)?;
    }
    for hex in draft.crossings(SeamCrossing::Sea) {
        draft.put(hex, Element::Sea);
    }
    let river = draft.wants(Landmark::River, if chasm { 0 } else { 30 }, dice);
    draft.site.reserve = around(&draft.shape_where(|tile| tile.has(Element::Chasm)));
    water::rivers(draft, river, dice)
}

/// A lake that leaves a shore on one side of its chamber at least.
fn flood(draft: &mut Draft, chamber: &Shape, dice: &mut Dice) -> Option<()> {
    let (centre, side) = (middle(chamber)?, unit(dice.one_of(Dir::ALL)));
    // In a great hall the shore is wide enough to fight on.
    let inner = if chamber.len() > 70 {
        shrunk(&shrunk(chamber))
    } else {
        shrunk(chamber)
    };
    let is_under = |hex: &Hex| inner.contains(hex) || (*hex - centre).dot(side) > 4;
    let lake = trimmed(chamber.iter().copied().filter(is_under).collect());
    require(lake.len() >= 10)?;
    let shore = chamber - &lake;
    for &hex in &lake {
        let is_shallow = neighbours_in(&shore, hex) > 0 && dice.percent(75);
        draft.put(
            hex,
            if is_shallow {
                Element::Shallows
            } else {
                Element::DeepWater
            },
        );
        draft.change(hex, |tile| tile.district = District::Expanse);
    }
    draft.places.push((Spot::Lake, middle(&lake)?));
    Some(())
}

/// A chasm from wall to wall.
fn split(draft: &mut Draft, chamber: &Shape, dice: &mut Dice) -> Option<()> {
    let (centre, heading, noise) = (middle(chamber)?, dice.between(0, 5), dice.noise(500));
    let is_void = |hex: &Hex| {
        let point = draft.point(*hex);
        let aside = (point - draft.point(centre)).along(heading) + 2 * (noise.at(point) - 50);
        aside.abs() <= 90
            && draft.margin(*hex) > 0
            && (chamber.contains(hex) || draft.is(*hex, is_rock))
    };
    let void = Shape::from_iter(grown(chamber, 1).into_iter().filter(is_void));
    require(
        patches(chamber - &void)
            .filter(|side| side.len() >= 6)
            .count()
            >= 2,
    )?;
    void.iter().for_each(|&hex| draft.put(hex, Element::Chasm));
    draft.places.push((Spot::Chasm, middle(&void)?));
    Some(())
}

/// From `start` to a goal, through rock and over gaps. `shuns_floor` makes it a new way.
fn dig(
    draft: &mut Draft,
    start: Hex,
    shuns_floor: bool,
    is_goal: impl Fn(Hex) -> bool,
    dice: &mut Dice,
) -> Option<()> {
    let (hardness, breadth) = (dice.noise(350), dice.noise(450));
    let path = cheapest(
        draft,
        start,
        Some(if shuns_floor { 400 } else { 160 }),
        |hex, _| is_goal(hex),
        |_, hex, tile| {
            let hard = hardness.at(draft.point(hex));
            let is_thin = is_rock(tile) && draft.touches(hex, |tile| !is_rock(tile));
            Some(match tile.margin {
                0 => 500,
                _ if is_rock(tile) => 5 + hard * hard / 130 + 8 * i32::from(is_thin),
                _ if shuns_floor => 35,
                _ => 12,
            })
        },
    )?;
    let bridge = if dice.percent(60) {
        Element::Footbridge
    } else {
        Element::Bridge
    };
    roads::cross(draft, &path, bridge);
    let sides = around(
        &path
            .iter()
            .copied()
            .filter(|&hex| draft.is(hex, is_rock))
            .collect(),
    );
    for hex in sides {
        let is_loose = breadth.at(draft.point(hex)) > 66 && draft.margin(hex) > 0;
        if is_loose
            && draft.is(hex, is_rock)
            && !draft.touches(hex, |tile| tile.is_gap() || tile.margin == 0)
        {
            draft.put(hex, Element::Open);
        }
    }
    for hex in path {
        if draft.is(hex, is_rock) {
            draft.put(hex, Element::Open);
            draft.claim(hex, Claim::Way);
        }
    }
    Some(())
}

pub fn join_up(draft: &mut Draft, dice: &mut Dice) -> Option<()> {
    let dry = |chamber: &Shape| {
        Shape::from_iter(
            chamber
                .iter()
                .copied()
                .filter(|&hex| draft.is(hex, Tile::is_bare)),
        )
    };
    let mut parts = Vec::from_iter(
        draft
            .chambers
            .iter()
            .flat_map(|it| patches(dry(it)))
            .filter(|it| it.len() >= 4),
    );
    parts.sort_by_key(|part| std::cmp::Reverse(part.len()));
    let centres = Vec::from_iter(parts.iter().filter_map(middle));
    // Each chamber is joined to the nearest of those that are joined already.
    let mut waiting =
        Vec::from_iter((1..parts.len()).map(|part| (centres[part].distance(centres[0]), part, 0)));
    let mut links = Vec::new();
    while let Some(&(_, part, to)) = waiting.iter().min() {
        links.push((part, to));
        waiting.retain(|other| other.1 != part);
        for other in &mut waiting {
            *other = (*other).min((centres[other.1].distance(centres[part]), other.1, part));
        }
    }
    for &(part, to) in &links {
        dig(
            draft,
            centres[part],
            false,
            |hex| parts[to].contains(&hex),
            dice,
        );
    }
    for part in shuffled(0..parts.len(), dice)
        .into_iter()
        .take(parts.len().div_ceil(3))
    {
        let is_new = |&to: &usize| {
            to != part && !links.contains(&(part, to)) && !links.contains(&(to, part))
        };
        if let Some(to) = (0..parts.len())
            .filter(is_new)
            .min_by_key(|&to| centres[to].distance(centres[part]))
        {
            dig(
                draft,
                centres[part],
                true,
                |hex| parts[to].contains(&hex),
                dice,
            );
            links.push((part, to));
        }
    }
    let floor = Shape::from_iter(parts.into_iter().flatten());
    let count = roads::exit_count(draft, 3, dice);
    let exits = roads::exits(draft, &Exits::ROADS, count, dice);
    for &exit in &exits {
        dig(draft, exit, false, |hex| floor.contains(&hex), dice)?;
    }
    let reached = patch(*exits.first()?, |hex| draft.is(hex, Tile::is_passable));
    require(
        centres
            .iter()
            .chain(&exits)
            .all(|hex| reached.contains(hex)),
    )?;
    for hex in draft.frame.hexes() {
        let is_a_lone_pier = draft.is(hex, |tile| is_rock(tile) && tile.margin > 0)
            && hex.neighbours().iter().all(|next| reached.contains(next));
        if is_a_lone_pier {
            draft.put(hex, Element::Open);
            draft.put(hex, Element::Stalagmite);
        } else if !reached.contains(&hex) && draft.is(hex, Tile::is_bare) {
            draft.put(hex, Element::CaveRock);
        }
    }
    ledges(draft, dice);
    Some(())
}

fn ledges(draft: &mut Draft, dice: &mut Dice) {
    let chance = [0, 25, 60][land::relief(draft, dice) as usize];
    for chamber in draft.chambers.clone() {
        let rim = Vec::from_iter(&chamber - &shrunk(&chamber));
        let Some(centre) = dice
            .pick(&rim)
            .filter(|_| chamber.len() >= 22 && dice.percent(chance))
        else {
            continue;
        };
        let is_dry = |hex: Hex| draft.is(hex, |tile| !tile.is_gap() && tile.claim == Claim::Free);
        let is_ours = |hex: &Hex| chamber.contains(hex) && hex.within(1).all(is_dry);
        let ledge = trimmed(centre.within(2).filter(is_ours).collect());
        draft.raise(&ledge, 1, Element::Slope);
    }
}

/// Gives the dry chambers their uses.
pub fn furnish(draft: &mut Draft, dice: &mut Dice) -> Option<()> {
    let mut builder = Builder::new(Spacing::Detached, None);
    let mut uses = shuffled(0..11, dice).into_iter().cycle();
    for chamber in shuffled(draft.chambers.clone(), dice) {
        let free = Shape::from_iter(
            chamber
                .into_iter()
                .filter(|&hex| draft.is(hex, |tile| tile.is_free() && !tile.spared)),
        );
        let Some(centre) = middle(&free).filter(|_| free.len() >= 10) else {
            continue;
        };
        let made = match uses.next()? {
            0 => shrine(draft, centre, &free),
            1 => outlying::camp(draft, centre, dice),
            2 | 4 => lair(draft, centre, &free, dice),
            3 => {
                let doorsteps = Vec::from_iter(free);
                let lot = builder.find(
                    draft,
                    &[Plan::OneRoom, Plan::Small],
                    &doorsteps,
                    |stance, step| {
                        require(
                            stance
                                .front
                                .iter()
                                .all(|&hex| draft.is(hex + step, Tile::is_bare)),
                        )?;
                        Some(
                            stance
                                .ring
                                .iter()
                                .filter(|&&hex| draft.is(hex + step, is_rock))
                                .count() as i32,
                        )
                    },
                );
                lot.map(|lot| {
                    raise(
                        draft,
                        &lot,
                        dice.one_of([Role::Crypt, Role::Gaol, Role::Smithy]),
                        Material::Stone,
                    )
                })
            }
            _ => None,
        };
        if made.is_none() {
            draft.places.push((Spot::Chamber, centre));
        }
    }
    pierce(draft, dice);
    Some(())
}

fn shrine(draft: &mut Draft, centre: Hex, free: &Shape) -> Option<()> {
    require(centre.within(1).all(|hex| free.contains(&hex)))?;
    for hex in centre.within(2).filter(|hex| free.contains(hex)) {
        draft.put(hex, Element::Paving);
        draft.claim(hex, Claim::Tended);
        if (hex - centre).dot(hex - centre) == 6 {
            draft.put(hex, Element::Pillar);
        }
    }
    draft.put_facing(centre, Element::Altar, Dir::ALL[1]);
    draft.places.push((Spot::Shrine, centre.step(Dir::ALL[1])));
    Some(())
}

fn lair(draft: &mut Draft, centre: Hex, free: &Shape, dice: &mut Dice) -> Option<()> {
    for hex in centre.within(2).filter(|hex| free.contains(hex)) {
        draft.put(hex, Element::Sand);
        if hex != centre && dice.percent(25) {
            draft.put(hex, Element::Debris);
        }
    }
    draft.places.push((Spot::Lair, centre));
    Some(())
}

/// Stalagmites, fallen rock, and shingle by the water.
pub fn strew(draft: &mut Draft, dice: &mut Dice) -> Option<()> {
    let (dripping, fallen) = (dice.noise(450), dice.noise(450));
    let roughness = if draft.request.relief == Some(Relief::Rugged) {
        3
    } else {
        2
    };
    for hex in draft.hexes_where(Tile::is_free) {
        let point = draft.point(hex);
        if draft.touches(hex, Tile::is_wet) && dripping.at(point) < 55 {
            draft.put(hex, Element::Shingle);
        } else if draft.touches(hex, |tile| tile.holds(Layer::Opening)) {
            continue;
        } else if dice.percent(roughness * if dripping.at(point) > 60 { 17 } else { 3 }) {
            draft.put(hex, Element::Stalagmite);
        } else if dice.percent(roughness * if fallen.at(point) > 64 { 11 } else { 1 }) {
            draft.put(
                hex,
                dice.one_of([Element::Rock, Element::Rock, Element::Rubble]),
            );
        }
    }
    Some(())
}
