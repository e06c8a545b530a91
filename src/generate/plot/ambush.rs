//! An ambush: a convoy must cross the map, past an enemy who lies hidden along its way.

use std::collections::{BTreeMap, BTreeSet};

use super::draft::{PlotDraft, Telling};
use super::gear;
use super::ground::{Concealment, Distances, Entrance, Ground, rider, walker};
use super::muster::Levy;
use super::sites::{Target, notable};
use super::words::in_prose;
use crate::hex::{Hex, spread};
use crate::lang::{Result, msg};
use crate::model::Cell;
use crate::model::scenario::{Award, DeedTask, Feat, Goal, Grade};
use crate::rules::{Ability, Calling, Layer, Look};

const FEWEST_HIDING_PLACES: usize = 3;

struct Route {
    from: Entrance,
    to: Entrance,
    hexes: Vec<Hex>,
}

pub fn write(draft: &mut PlotDraft) -> Result<Telling> {
    let ground = draft.ground;
    let Route {
        mut from,
        to,
        hexes,
    } = route(draft)?;
    from.hexes
        .retain(|hex| hex.distance(hexes[0]) <= ground.by_scale(3, 2));
    let mut lairs = lairs(ground, &hexes, &from)?;
    // Nobody lies in wait behind walls by which the convoy only passes.
    let inside = &draft.enclosure.inside;
    if !hexes.iter().any(|hex| inside.contains(hex)) {
        lairs.retain(|(_, hex)| !inside.contains(hex));
    }

    let loads = gear::loads(draft.rules())
        .into_iter()
        .filter(|_| draft.has_people());
    let mut loads = loads.filter_map(|kind| {
        let is_bulky = kind.has(Ability::Bulky);
        let mover = if is_bulky { rider() } else { walker() };
        let mut start = from.hexes.clone();
        start.retain(|&hex| ground.field.can_stand(hex, &mover));
        Some((
            kind,
            draft.march(
                &start,
                &hexes[hexes.len() - 1..],
                kind.movement.into(),
                &mover,
            )?,
        ))
    });
    let load = loads.next();
    let convoy = Levy {
        baggage: load.map(|(kind, _)| kind),
        rides: ground.suits_riders,
        has_batteries: true,
        ..draft.levy(10, 2)
    };
    let [ambushers, escort] = draft.raise(
        [Calling::Raiders, Calling::Soldiers],
        [draft.levy(8, 1), convoy],
    )?;
    draft.entry(&escort, &from);
    draft.hide(&ambushers, &draft.everybody(&ambushers), lairs)?;

    let on_foot = draft.march(
        &from.hexes,
        &hexes[hexes.len() - 1..],
        escort.pace,
        &walker(),
    );
    let march = on_foot
        .max(load.map(|(_, turns)| turns))
        .ok_or(msg!("plot-no-way-through"))?;
    let last = draft.allow(march, ground.by_scale(5, 4))?;
    let (attackers, defenders, by) = (&ambushers.name, &escort.name, Some(to.name.clone()));
    let victory = match escort.equipment.first() {
        Some(&thing) => {
            draft.deed(
                &ambushers,
                Grade::Decisive,
                Some(DeedTask::CarryOff { thing, by: None }),
            );
            draft.deed(
                &ambushers,
                Grade::Substantial,
                escort.chief.map(DeedTask::Capture),
            );
            draft.deed(
                &ambushers,
                Grade::Marginal,
                Some(DeedTask::HoldOut { turn: last }),
            );
            draft.deed(
                &escort,
                Grade::Decisive,
                Some(DeedTask::CarryOff {
                    thing,
                    by: by.clone(),
                }),
            );
            draft.deed(
                &escort,
                Grade::Substantial,
                ambushers.chief.map(DeedTask::Kill),
            );
            let count = (escort.ranks.len() / 2 + 1) as u16;
            draft.deed(
                &escort,
                Grade::Marginal,
                Some(DeedTask::Leave { count, by }),
            );
            msg!("plot-ambush-victory", attackers, defenders)
        }
        None => {
            let times = escort.ranks.len() as u16;
            let award = Award {
                name: msg!("plot-award-exit", exit = &to.words).to_text(),
                points: 1,
                feat: Feat::Other { times },
            };
            draft.scenario().goals.push(Goal::Points {
                side: escort.id.clone(),
                needed: times / 2 + 1,
                awards: vec![award],
            });
            msg!("plot-ambush-points", attackers, defenders)
        }
    };
    let (site, counter) = (landmark(ground, &hexes), draft.counter());
    let [from, to] = [from, to].map(|side| in_prose(&side.words));
    Ok(Telling {
        scene: site.heart,
        march,
        victory,
        setup: msg!(
            "plot-ambush-setup",
            attackers,
            defenders,
            from = &from,
            to = &to,
            counter
        ),
        story: match counter {
            "person" => msg!("plot-ambush-story", at = site.whereabouts),
            _ => msg!("plot-ambush-orders", at = site.whereabouts),
        },
        forces: [ambushers, escort],
    })
}

/// From one side to another: by a road if one is long enough, and else across country.
fn route(draft: &mut PlotDraft) -> Result<Route> {
    let ground = draft.ground;
    let mut entrances = draft.entrances(|_| true);
    draft.dice.shuffle(&mut entrances);
    let pairs = entrances
        .iter()
        .flat_map(|from| entrances.iter().map(move |to| (from, to)));
    let mut pairs = Vec::from_iter(pairs.filter(|(from, to)| from.edge != to.edge));
    pairs.sort_by_key(|(from, to)| from.edge != to.edge.opposite());
    let is_paved = |hex: Hex| {
        let layers = [Layer::Road, Layer::Span, Layer::Opening];
        let is_ford = |cell: &Cell| *cell.ground.look() == Look::Ford;
        !ground.is_indoors(hex)
            && ground.is(hex, |cell| {
                is_ford(cell) || layers.iter().any(|&it| cell.feature(it).is_some())
            })
    };
    let by_road = |from: &Entrance, to: &Entrance| {
        let start = from.hexes.iter().copied().find(|&hex| is_paved(hex))?;
        let mut seen = BTreeSet::from([start]);
        let steps = BTreeMap::from_iter(spread([start], |hex| is_paved(hex) && seen.insert(hex)));
        let end = to
            .hexes
            .iter()
            .copied()
            .filter(|hex| steps.contains_key(hex))
            .max_by_key(|hex| steps[hex])?;
        Some(way_to(end, start, &steps))
    };

    let across = |from: &Entrance, to: &Entrance| {
        let [start, end] = [from, to].map(|it| it.hexes[it.hexes.len() / 2]);
        let mut searches = [rider(), walker()]
            .into_iter()
            .map(|mover| ground.field.turns(&[start], 1, &mover));
        searches.find_map(|steps| Some(way_to(end, start, &steps)).filter(|way| way[0] == start))
    };
    let shortest = ground.by_scale(14, 7);
    let is_long = |hexes: &Vec<Hex>| hexes[0].distance(hexes[hexes.len() - 1]) >= shortest;
    let first = |way: &dyn Fn(&Entrance, &Entrance) -> Option<Vec<Hex>>| {
        pairs.iter().find_map(|&(from, to)| {
            let hexes = way(from, to).filter(is_long)?;
            let (from, to) = (from.clone(), to.clone());
            Some(Route { from, to, hexes })
        })
    };
    (first(&by_road).or_else(|| first(&across))).ok_or_else(|| msg!("plot-no-way-through").into())
}

/// The straightest of the shortest ways, given each hex's `steps` from `start`.
fn way_to(end: Hex, start: Hex, steps: &Distances) -> Vec<Hex> {
    let back = |hex: &Hex| {
        let here = steps.get(hex)?;
        let before = hex
            .neighbours()
            .into_iter()
            .filter_map(|next| Some((*steps.get(&next)?, next)));
        // One that is much nearer lies beyond a wall.
        let before = before
            .filter(|(there, _)| there + 1 == *here)
            .map(|(_, next)| next);
        before.min_by_key(|&next| (next - start).dot(next - start))
    };
    let mut hexes = Vec::from_iter(std::iter::successors(Some(end), back));
    hexes.reverse();
    hexes
}

/// In cover, a bowshot from the middle of the way, and too far from it to be stumbled on.
fn lairs(ground: &Ground, route: &[Hex], from: &Entrance) -> Result<Vec<(u32, Hex)>> {
    let (middle, reach) = (
        &route[route.len() / 3..route.len() * 5 / 6],
        ground.by_scale(5, 2),
    );
    let (from_the_start, from_the_route) = (ground.steps(&from.hexes), ground.steps(route));
    let is_past_the_start = |hex: &Hex| from_the_start.get(hex) >= Some(&ground.by_scale(5, 3));
    let mut near = ground.steps(middle);
    near.retain(|hex, _| {
        ground.is_free(*hex) && is_past_the_start(hex) && from_the_route.get(hex) > Some(&0)
    });
    let hides = |(hex, steps): &(&Hex, &u32)| {
        **steps <= reach + 1 && ground.concealment(**hex) < Concealment::None
    };
    if near.iter().filter(hides).count() < FEWEST_HIDING_PLACES {
        return Err(msg!("plot-no-cover").into());
    }
    let score = |(hex, steps): (Hex, u32)| {
        let is_by_the_way = from_the_route.get(&hex) == Some(&1);
        let far = 2 * steps.saturating_sub(reach) + steps / 4;
        (
            2 * ground.concealment(hex) as u32 + 3 * u32::from(is_by_the_way) + far,
            hex,
        )
    };
    Ok(near.into_iter().map(score).collect())
}

/// The best known place by the middle of the way.
fn landmark(ground: &Ground, route: &[Hex]) -> Target {
    let middle = route[route.len() / 2];
    let named = ground.map().document().captions().map(|it| it.hex);
    let named = BTreeSet::from_iter(named.flat_map(|hex| hex.within(1)));
    let places = notable(ground)
        .into_keys()
        .filter(|&hex| !ground.is_indoors(hex));
    let near = places.filter(|hex| hex.distance(middle) <= ground.by_scale(7, 2));
    let best = near.min_by_key(|hex| (!named.contains(hex), hex.distance(middle)));
    Target::at(ground, best.unwrap_or(middle))
}
