//! The stages of a battlefield, where a hex holds a whole hill, wood or town.

use super::chance::{Chance, shuffled};
use super::distances::Distances;
use super::draft::{Draft, Spot, require};
use super::element::Element;
use super::route::{Exits, cheapest};
use super::shapes::{Shape, largest, line, middle, ray};
use super::tile::{Claim, District, Tile};
use super::{cover, land, roads, water};
use crate::hex::{Dir, Hex, patches};
use crate::model::Dice;
use crate::model::origin::{Landmark, Relief, SeamCrossing, Woods};
use crate::rules::Layer;

/// Open ground that may be given to something else. Only a seam must be left alone.
fn is_open(draft: &Draft, hex: Hex) -> bool {
    let on_a_seam = draft
        .joins
        .edges
        .iter()
        .any(|&edge| draft.frame.edge(edge).contains(hex));
    !on_a_seam
        && draft.is(hex, |tile| {
            tile.is_bare() && tile.claim == Claim::Free && !tile.spared
        })
}

/// Up to `size` open hexes, that keep more or less to a direction if they are given one.
fn clump(draft: &Draft, start: Hex, size: i32, along: Option<Dir>, dice: &mut Dice) -> Shape {
    let (mut hexes, mut at) = (Shape::from([start]), start);
    for _ in 0..3 * size {
        let dir = along.map_or(dice.one_of(Dir::ALL), |dir| {
            dir.turned(dice.one_of([-1, 0, 0, 1, 2]))
        });
        if (hexes.len() as i32) < size && is_open(draft, at.step(dir)) {
            at = at.step(dir);
            hexes.insert(at);
        }
    }
    hexes
}

/// `count` clumps, well apart. Returns them, the largest first.
fn clumps(
    draft: &mut Draft,
    element: Element,
    count: i32,
    most: i32,
    along: Option<Dir>,
    dice: &mut Dice,
) -> Vec<Shape> {
    let (mut made, mut apart) = (Vec::new(), Distances::to(draft.frame, []));
    for start in shuffled(draft.hexes_where(|tile| tile.margin > 0), dice) {
        if (made.len() as i32) < count && is_open(draft, start) && apart.at(start) > 2 {
            let hexes = clump(
                draft,
                start,
                dice.between(most / 2, most).max(1),
                along,
                dice,
            );
            hexes.iter().for_each(|&hex| draft.put(hex, element));
            apart.add(hexes.iter().copied());
            made.push(hexes);
        }
    }
    made.sort_by_key(|hexes| std::cmp::Reverse(hexes.len()));
    made
}

fn name(draft: &mut Draft, spot: Spot, clumps: &[Shape]) {
    let named = clumps.iter().take(1 + draft.area() as usize / 150);
    draft
        .places
        .extend(named.filter_map(middle).map(|hex| (spot, hex)));
}

pub fn shape(draft: &mut Draft, dice: &mut Dice) -> Option<()> {
    let coast = draft.wants(Landmark::Coast, 6, dice);
    water::coast(draft, coast, dice)?;
    let river = draft.wants(Landmark::River, 60, dice);
    water::rivers(draft, river, dice)?;
    for (landmark, element, spot) in [
        (Landmark::Lake, Element::DeepWater, Spot::Lake),
        (Landmark::Marsh, Element::Marsh, Spot::Marsh),
    ] {
        if draft.wants(landmark, 12, dice) {
            let is_inland =
                |hex: &Hex| draft.margin(*hex) > 0 && !draft.touches(*hex, Tile::is_wet);
            let mut starts = draft.hexes_where(Tile::is_free);
            starts.retain(is_inland);
            let start = dice.pick(&starts)?;
            let hexes = clump(draft, start, 4, None, dice)
                .into_iter()
                .filter(is_inland);
            let hexes = largest(hexes.collect());
            for &hex in &hexes {
                draft.put(hex, element);
                draft.change(hex, |tile| tile.district = District::Expanse);
            }
            name(draft, spot, &[hexes]);
        }
    }
    let (ridges, kopjes) = match land::relief(draft, dice) {
        Relief::Flat => (0, 200),
        Relief::Rolling => (270, 150),
        Relief::Rugged => (400, 300),
    };
    let ridges = draft
        .count(ridges, dice)
        .max(draft.demands(Landmark::Hill).into());
    let lie = dice.one_of([0, 3, 0, 3, 1, 2]);
    let ridges = clumps(draft, Element::Hill, ridges, 6, Some(Dir::ALL[lie]), dice);
    require(!ridges.is_empty() || !draft.demands(Landmark::Hill))?;
    name(draft, Spot::Hill, &ridges);
    let kopjes = clumps(
        draft,
        Element::Kopje,
        draft.count(kopjes, dice),
        2,
        None,
        dice,
    );
    name(draft, Spot::Kopje, &kopjes);
    Some(())
}

pub fn lay_ways(draft: &mut Draft, dice: &mut Dice) -> Option<()> {
    let mut ends = Vec::from_iter(draft.crossings(SeamCrossing::Railway));
    if ends.len() == 1 || (ends.is_empty() && draft.wants(Landmark::Railway, 40, dice)) {
        let mut exits = shuffled(Exits::ANY.of(draft), dice);
        exits.retain(|&(hex, _)| is_open(draft, hex));
        while ends.len() < 2 {
            ends.push(
                exits
                    .iter()
                    .find(|(hex, _)| ends.iter().all(|end| end.distance(*hex) >= 8))?
                    .0,
            );
        }
    }
    if let Some(&first) = ends.first() {
        draft.put(first, Element::Railway);
    }
    for &end in ends.iter().skip(1) {
        railway(draft, end)?;
    }
    roads::across_country(draft, &Exits::ANY, dice)?;
    for hex in draft.hexes_where(|tile| tile.has(Element::Bridge) && !tile.has(Element::Railway)) {
        draft.put(hex, Element::Road);
    }
    ford(draft, dice);
    Some(())
}

/// As straight and as level as it can be.
fn railway(draft: &mut Draft, start: Hex) -> Option<()> {
    let is_goal = |hex, tile: &Tile| hex != start && tile.has(Element::Railway);
    let target = draft
        .hexes_where(|tile| tile.has(Element::Railway))
        .into_iter()
        .min_by_key(|hex| hex.distance(start))?;
    let straight = Distances::to(draft.frame, line(start, target));
    let path = cheapest(draft, start, Some(20), is_goal, |_, hex, tile| {
        require(!tile.has(Element::Marsh) && !tile.has(Element::Kopje))?;
        let is_road_exit = draft.joins.crossings.get(&hex) == Some(&SeamCrossing::Road);
        Some(
            10 + 2 * straight.at(hex)
                + 40 * i32::from(tile.has(Element::Hill))
                + 200 * i32::from(tile.margin == 0 || is_road_exit),
        )
    })?;
    roads::cross(draft, &path, Element::Bridge);
    path.into_iter()
        .for_each(|hex| draft.put(hex, Element::Railway));
    Some(())
}

/// A second way over the river, far from the first, so that the attacker has a choice.
fn ford(draft: &mut Draft, dice: &mut Dice) {
    let is_crossed = |tile: &Tile| tile.holds(Layer::Span) || tile.has(Element::Ford);
    let mut to_crossing = draft.distances_to(is_crossed);
    for hex in shuffled(draft.river.clone(), dice) {
        let is_bank = |dir: Dir| {
            draft.is(hex.step(dir), |tile| {
                !tile.is_gap() && !tile.has(Element::Marsh) && !tile.has(Element::Road)
            })
        };
        let has_banks = Dir::ALL
            .into_iter()
            .any(|dir| is_bank(dir) && is_bank(dir.opposite()));
        let is_clear =
            draft.has(hex, Element::Stream) && !draft.touches(hex, |tile| tile.has(Element::Road));
        if has_banks && is_clear && draft.margin(hex) > 0 && to_crossing.at(hex) >= 4 {
            draft.put(hex, Element::Ford);
            draft.places.push((Spot::Ford, hex));
            to_crossing.add([hex]);
        }
    }
}

/// Towns where the ways meet or cross the river, and trenches before the heights.
pub fn settle(draft: &mut Draft, dice: &mut Dice) -> Option<()> {
    let is_site =
        |tile: &Tile| tile.has(Element::Road) && tile.margin > 0 && !tile.is_gap() && !tile.spared;
    let mut sites = draft.hexes_where(|tile| is_site(tile) && tile.ground() == Element::Open);
    sites.sort_by_cached_key(|&hex| {
        let is_traffic =
            |tile: &Tile| tile.has(Element::Road) || tile.has(Element::Railway) || tile.is_wet();
        let traffic = hex
            .within(1)
            .filter(|&near| draft.is(near, is_traffic))
            .count() as i32;
        dice.between(0, 2) - traffic
    });
    let (mut left, mut to_town) = (
        draft.count(150, dice).max(1),
        Distances::to(draft.frame, []),
    );
    for hex in sites {
        if left > 0 && to_town.at(hex) >= 5 {
            let is_large = dice.percent(50);
            let is_next = |next: &Hex| {
                is_large
                    && draft.is(*next, |tile| {
                        is_site(tile) && tile.ground() == Element::Open
                    })
            };
            let next = hex.neighbours().into_iter().find(is_next);
            next.into_iter()
                .chain([hex])
                .for_each(|hex| draft.put(hex, Element::Town));
            draft.places.insert(0, (Spot::Town, hex));
            to_town.add([hex]);
            left -= 1;
        }
    }
    if draft.wants(Landmark::Trenches, 20, dice) {
        trenches(draft, dice)?;
    }
    Some(())
}

/// Along one row, in front of one army.
fn trenches(draft: &mut Draft, dice: &mut Dice) -> Option<()> {
    let (min, max) = (draft.frame.min.y, draft.frame.max.y);
    let depth = (max - min) / 4 + dice.between(0, 1);
    let (row, ahead) = dice.one_of([(min + depth, 1), (max - depth, 4)]);
    let can_be_dug = |&hex: &Hex| {
        draft.is(hex, |tile| {
            let is_soft = matches!(tile.ground(), Element::Open | Element::Hill) && !tile.is_gap();
            is_soft && tile.margin > 0 && !tile.has(Element::Road) && !tile.has(Element::Railway)
        })
    };
    let runs = patches(draft.frame.line(row).filter(can_be_dug).collect());
    let runs = shuffled(runs.filter(|run| run.len() >= 2), dice);
    require(!runs.is_empty())?;
    let wired = dice.percent(40);
    for run in runs
        .into_iter()
        .take(1 + draft.area().isqrt() as usize / 10)
    {
        let length = dice.between(3, 5).min(run.len() as i32);
        let first = run
            .iter()
            .nth(dice.between(0, run.len() as i32 - length) as usize)?;
        for hex in ray(*first, Dir::ALL[0]).take(length as usize) {
            draft.put(hex, Element::Trench);
            let before = hex.step(Dir::ALL[ahead]);
            if wired && is_open(draft, before) {
                draft.put(before, Element::Wire);
            }
        }
    }
    Some(())
}

pub fn plant(draft: &mut Draft, dice: &mut Dice) -> Option<()> {
    let (count, most) = match cover::woods_wanted(draft, dice) {
        Woods::Bare => (0, 0),
        Woods::Groves => (300, 2),
        Woods::Wooded => (400, 4),
        Woods::Forest => (550, 8),
    };
    let woods = clumps(
        draft,
        Element::Woods,
        draft.count(count, dice),
        most,
        None,
        dice,
    );
    name(draft, Spot::Wood, &woods);
    Some(())
}
