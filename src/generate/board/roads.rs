//! Roads between the exits, with their bridges and fords.

use super::chance::{Chance, Noise, shuffled};
use super::draft::{Draft, Spot, require};
use super::element::Element;
use super::route::{Exits, cheapest, gaps};
use super::shapes::{Shape, middle};
use super::tile::{Claim, District, Tile};
use crate::hex::{Edge, Hex, patches};
use crate::model::Dice;
use crate::model::origin::{BoardKind, SeamCrossing};
use crate::rules::Layer;

pub struct Roads {
    lie: Noise,
    /// The chance that a river is forded.
    fords: i32,
}

impl Roads {
    pub fn new(draft: &Draft, dice: &mut Dice) -> Roads {
        let fords = match draft.request.kind {
            BoardKind::Countryside => 45,
            BoardKind::Town | BoardKind::Castle => 0,
            _ => 20,
        };
        Roads {
            lie: dice.noise(500),
            fords,
        }
    }

    fn price(&self, draft: &Draft, from: Hex, to: Hex, tile: &Tile) -> Option<i32> {
        let before = draft.tiles.get(from)?;
        let is_marsh = tile.has(Element::Marsh);
        let is_shut =
            tile.is_built() || tile.district == District::Works || tile.holds(Layer::Object);
        require(!is_shut && (tile.level - before.level).abs() <= 1)?;
        require(!(tile.is_walled() && before.is_walled()))?;
        require(!(is_marsh && draft.request.kind == BoardKind::Battlefield))?;
        let is_road = tile.has(Element::Road);
        // It would be drawn onto the side of the bridge.
        let is_a_bridge = |tile: &Tile| {
            tile.holds(Layer::Span) || (tile.has(Element::Road) && tile.district == District::Works)
        };
        require(is_road || tile.margin == 0 || !draft.touches(to, is_a_bridge))?;
        let is_crowded = |tile: &Tile| tile.has(Element::Road) || tile.has(Element::Railway);
        let drawbacks = [
            (tile.margin == 0, 300),
            (tile.margin == 1, 12),
            (tile.holds(Layer::Relief), 30),
            (is_marsh, 70),
            (tile.is_walled(), 120),
            (tile.has(Element::Railway), 90),
            (matches!(tile.ground(), Element::Hill | Element::Woods), 25),
            (tile.has(Element::Kopje), 200),
            (tile.claim == Claim::Tended, 100),
            (tile.spared, 400),
            (!is_road && draft.touches(to, is_crowded), 25),
            (draft.touches(to, Tile::is_wet), 8),
        ];
        let extra: i32 = drawbacks.iter().filter(|it| it.0).map(|it| it.1).sum();
        Some(6 + self.lie.at(draft.point(to)) / 3 + extra)
    }

    /// From `start` to a hex that is a goal, and which is the nearer to `aim` the better.
    pub fn survey(
        &self,
        draft: &Draft,
        start: Hex,
        aim: Option<Hex>,
        is_goal: impl Fn(Hex, &Tile) -> bool,
    ) -> Option<Vec<Hex>> {
        cheapest(draft, start, Some(70), &is_goal, |from, to, tile| {
            let detour = aim
                .filter(|_| is_goal(to, tile))
                .map_or(0, |aim| aim.distance(to));
            Some(self.price(draft, from, to, tile)? + 20 * detour as i32)
        })
    }

    /// From `start` to a road that is already there.
    pub fn join(
        &self,
        draft: &mut Draft,
        start: Hex,
        aim: Option<Hex>,
        dice: &mut Dice,
    ) -> Option<Vec<Hex>> {
        let path = self.survey(draft, start, aim, |hex, tile| {
            hex != start && tile.has(Element::Road)
        })?;
        self.lay(draft, &path, dice);
        Some(path)
    }

    pub fn lay(&self, draft: &mut Draft, path: &[Hex], dice: &mut Dice) {
        let is_forded = dice.percent(self.fords);
        cross(
            draft,
            path,
            if is_forded {
                Element::Ford
            } else {
                Element::Bridge
            },
        );
        for &hex in path {
            if draft.is(hex, Tile::is_walled) {
                draft.put(hex, Element::Gate);
            }
            if !draft.is(hex, Tile::is_gap) {
                draft.put(hex, Element::Road);
            }
            draft.claim(hex, Claim::Way);
        }
    }

    /// Gives a ford to each sizeable bank that no road reaches.
    pub fn reach_every_bank(&self, draft: &mut Draft) {
        let is_ground = |tile: &Tile| tile.is_passable() && tile.district == District::Country;
        for bank in patches(draft.shape_where(is_ground)) {
            if bank.len() < 14 || bank.iter().any(|&hex| draft.has(hex, Element::Road)) {
                continue;
            }
            let inland = Shape::from_iter(
                bank.iter()
                    .copied()
                    .filter(|&hex| draft.is(hex, Tile::is_free)),
            );
            let is_beyond = |hex, tile: &Tile| tile.has(Element::Road) && !bank.contains(&hex);
            if let Some(path) =
                middle(&inland).and_then(|start| self.survey(draft, start, None, is_beyond))
            {
                cross(draft, &path, Element::Ford);
            }
        }
    }
}

/// Lays `means` wherever a path meets a gap, and keeps its ends clear.
pub fn cross(draft: &mut Draft, path: &[Hex], means: Element) {
    let gaps = gaps(draft, path);
    for &(hex, dir) in &gaps {
        for end in [hex.step(dir), hex.step(dir.opposite())] {
            // A road keeps its own way clear; a footbridge has none.
            for near in end.within(u32::from(
                !draft.has(end, Element::Road) && means == Element::Footbridge,
            )) {
                if !draft.is(near, Tile::is_built) {
                    draft.claim(near, Claim::Way);
                }
            }
        }
        if means != Element::Ford {
            draft.put_facing(hex, means, dir);
            continue;
        }
        draft.put(hex, means);
        for beside in hex.neighbours() {
            if draft.is(beside, |tile| {
                tile.has(Element::DeepWater)
                    && tile.margin > 0
                    && !matches!(tile.district, District::Expanse | District::Works)
            }) {
                draft.put(beside, Element::Shallows);
            }
        }
    }
    let spot = if means == Element::Ford {
        Spot::Ford
    } else {
        Spot::Bridge
    };
    if let Some(&(hex, _)) = gaps.first().filter(|_| means != Element::Footbridge) {
        draft.places.push((spot, hex));
    }
}

/// Cuts each lane back to its last door.
pub fn prune(draft: &mut Draft) {
    let is_way =
        |tile: &Tile| tile.has(Element::Road) || tile.has(Element::Ford) || tile.holds(Layer::Span);
    let mut ends = draft.hexes_where(|tile| tile.has(Element::Road));
    while let Some(hex) = ends.pop() {
        let next = Vec::from_iter(
            hex.neighbours()
                .into_iter()
                .filter(|&next| draft.is(next, is_way)),
        );
        let serves = hex == draft.site.hub
            || draft.touches(hex, |tile| tile.is_gap() && is_way(tile))
            || hex
                .within(2)
                .any(|near| draft.is(near, |tile| tile.holds(Layer::Opening)));
        if next.len() <= 1
            && !serves
            && draft.is(hex, |tile| tile.has(Element::Road) && tile.margin > 0)
        {
            draft.change(hex, |tile| tile.take(Layer::Road));
            draft.claim(hex, Claim::Free);
            ends.extend(next);
        }
    }
}

/// The neighbours' roads, then exits on other sides, each far from those before, up to `count`.
pub fn exits(draft: &Draft, standard: &Exits, count: i32, dice: &mut Dice) -> Vec<Hex> {
    let mut chosen = Vec::from_iter(draft.crossings(SeamCrossing::Road));
    let mut free = shuffled(standard.of(draft), dice);
    free.retain(|&(hex, _)| draft.is(hex, |tile| !tile.spared && !tile.has(Element::Railway)));
    let mut used = Vec::<Edge>::new();
    while (chosen.len() as i32) < count {
        let apart = |hex: Hex| {
            chosen
                .iter()
                .map(|other| other.distance(hex))
                .min()
                .unwrap_or(99) as i32
        };
        free.retain(|&(hex, _)| apart(hex) >= 5);
        let scored = free.iter().map(|&(hex, edge)| {
            let crowding = used.iter().filter(|&&other| other == edge).count() as i32;
            (apart(hex) + dice.between(0, 14) - 12 * crowding, hex, edge)
        });
        let Some((_, hex, edge)) = scored.max() else {
            break;
        };
        chosen.push(hex);
        used.push(edge);
    }
    chosen
}

/// How many roads leave a board, where two to `most` leave one sheet.
pub fn exit_count(draft: &Draft, most: i32, dice: &mut Dice) -> i32 {
    dice.between(2, most) * (100 * draft.area().max(100)).isqrt() / 100
}

/// One road right across, and others that join it.
pub fn across_country(draft: &mut Draft, standard: &Exits, dice: &mut Dice) -> Option<()> {
    let roads = Roads::new(draft, dice);
    let count = exit_count(draft, 4, dice);
    let mut exits = exits(draft, standard, count, dice);
    if exits.len() < 2 {
        let inland = draft.hexes_where(|tile| tile.is_free() && tile.margin > 2);
        exits.push(dice.pick(&inland)?);
    }
    draft.put(exits[0], Element::Road);
    for (index, &exit) in exits.iter().enumerate().skip(1) {
        let fork = *roads.join(draft, exit, None, dice)?.last()?;
        if index == 2 {
            draft.places.push((Spot::Crossroads, fork));
        }
    }
    roads.reach_every_bank(draft);
    Some(())
}

/// A road from each gate to the exit that suits it, and the other exits joined to those.
pub fn from_gates(draft: &mut Draft, gates: &[Hex], dice: &mut Dice) -> Option<()> {
    let roads = Roads::new(draft, dice);
    let count = exit_count(draft, 3, dice).max(gates.len() as i32);
    let mut exits = exits(draft, &Exits::ROADS, count, dice);
    let standard = Shape::from_iter(Exits::ROADS.of(draft).into_iter().map(|(hex, _)| hex));
    for &gate in gates {
        let is_goal = |hex, tile: &Tile| {
            let is_road = tile.has(Element::Road) && !gates.contains(&hex);
            is_road || exits.contains(&hex) || (gates.len() > 1 && standard.contains(&hex))
        };
        let path = roads.survey(draft, gate, None, is_goal)?;
        require(path.iter().filter(|&&hex| draft.margin(hex) == 0).count() <= 1)?;
        roads.lay(draft, &path, dice);
        exits.retain(|exit| !path.contains(exit));
    }
    for exit in exits {
        let is_owed = draft.joins.crossings.contains_key(&exit);
        let path = roads.survey(draft, exit, None, |_, tile| tile.has(Element::Road));
        // Better no second road than one that creeps along the border.
        let is_fair = |path: &Vec<Hex>| path[1..].iter().all(|&hex| draft.margin(hex) > 0);
        match path.filter(|path| is_owed || (is_fair(path) && gates.len() < 3)) {
            Some(path) => roads.lay(draft, &path, dice),
            None => require(!is_owed)?,
        }
    }
    roads.reach_every_bank(draft);
    Some(())
}
