//! A battle: two equal forces, from opposite ends of the map, for the places between them.

use super::draft::{PlotDraft, Telling};
use super::ground::{Distances, nearest, walker};
use super::muster::{Force, Levy};
use super::sites::{Target, notable};
use crate::hex::{Edge, Hex};
use crate::lang::{Message, Result, msg};
use crate::model::scenario::{Goal, Role};
use crate::rules::Calling;

pub fn write(draft: &mut PlotDraft) -> Result<Telling> {
    let ground = draft.ground;
    let levy = |deploys| Levy {
        rides: ground.suits_riders,
        has_batteries: true,
        ..draft.levy(10, deploys)
    };
    let levies = [levy(2), levy(1)];
    let forces = draft.raise([Calling::Soldiers; 2], levies)?;
    let lines = lines(draft, &forces)?;
    let steps = [0, 1].map(|side| ground.steps(&lines[side]));
    let sites = objectives(draft, &steps)?;
    let mut march = 0;
    for (side, force) in forces.iter().enumerate() {
        let name = msg!("plot-lines", side = &force.name).to_text();
        draft.zone(name, Some(force), Role::Deployment, &lines[side]);
        let ahead = ground.by_scale(3, 1);
        let is_ours = |(hex, own): &(&Hex, &u32)| {
            **own <= ahead
                && lines[1 - side]
                    .iter()
                    .all(|other| other.distance(**hex) > ahead + 1)
                && sites.iter().all(|site| !site.hexes.contains(hex))
        };
        let score = |(&hex, &steps): (&Hex, &u32)| {
            (
                ground.concealment(hex) as u32 + 2 * u32::from(steps == 0),
                hex,
            )
        };
        let scouts = draft.one_in(4, force);
        draft.hide(
            force,
            &scouts,
            steps[side].iter().filter(is_ours).map(score).collect(),
        )?;
        let turns = sites
            .iter()
            .filter_map(|site| draft.march(&lines[side], &site.hexes, force.pace, &walker()));
        march = turns.fold(march, u32::max);
    }
    sites.iter().for_each(|site| draft.objective(site, None));
    draft.allow(march, ground.by_scale(8, 6))?;
    let count = (sites.len() / 2 + 1) as u8;
    draft
        .scenario()
        .goals
        .push(Goal::Hold { side: None, count });

    let ([attackers, defenders], counter) = (&forces, draft.counter());
    let places = listed(&sites);
    Ok(Telling {
        scene: sites[0].heart,
        march,
        setup: msg!(
            "plot-battle-setup",
            attackers = &attackers.name,
            defenders = &defenders.name
        ),
        victory: msg!("plot-battle-victory"),
        story: match counter {
            "person" => msg!("plot-battle-story", at = places),
            _ => msg!("plot-battle-orders", at = places),
        },
        forces,
    })
}

/// Where each side deploys: along the two edges that have the most between them, or at the mouth
/// and the far end of a map that has but one way in.
fn lines(draft: &mut PlotDraft, forces: &[Force; 2]) -> Result<[Vec<Hex>; 2]> {
    let (ground, inside) = (draft.ground, &draft.enclosure.inside);
    let entrances = draft.entrances(|_| true);
    let along = |edge: Edge| {
        let there = entrances.iter().filter(|it| it.edge == edge);
        Vec::from_iter(there.flat_map(|it| it.hexes.iter().copied()))
    };
    let mut edges = Edge::ALL;
    draft.dice.shuffle(&mut edges);
    let facing = [Edge::Top, Edge::Left].map(|edge| {
        if edges[0] < edges[1] {
            edge
        } else {
            edge.opposite()
        }
    });
    let facing = facing
        .iter()
        .map(|&edge| [along(edge), along(edge.opposite())]);
    let far_end = edges.iter().map(|&edge| {
        let steps = ground.steps(&along(edge)).into_iter();
        let farthest = steps
            .filter(|&(hex, _)| ground.is_free(hex))
            .max_by_key(|&(_, steps)| steps);
        [along(edge), Vec::from_iter(farthest.map(|(hex, _)| hex))]
    });
    // A rider takes two hexes, and nobody wants to deploy with no choice.
    let room = |force: &Force| (force.ranks.len() + 1) * ground.by_scale(3, 2) as usize;
    let deployed = |ends: [Vec<Hex>; 2]| {
        let lines = [0, 1].map(|side| {
            let mut line = ground.around(&ends[side], ground.by_scale(2, 1), room(&forces[side]));
            line.retain(|hex| !ground.is_indoors(*hex) && !inside.contains(hex));
            line
        });
        let (gap, _) = nearest(&ground.steps(&lines[0]), &lines[1])?;
        let is_roomy = |side: usize| 2 * lines[side].len() >= room(&forces[side]);
        (gap >= ground.by_scale(8, 4) && is_roomy(0) && is_roomy(1)).then_some(lines)
    };
    let (notable, fair) = (notable(ground), ground.by_scale(4, 1));
    let mut stakes = |lines: &[Vec<Hex>; 2]| {
        let steps = lines.each_ref().map(|line| ground.steps(line));
        let lean = |hex| Some(steps[0].get(hex)?.abs_diff(*steps[1].get(hex)?));
        let between = notable
            .keys()
            .filter(|hex| lean(*hex).is_some_and(|lean| lean <= fair));
        (between.count().min(3), draft.dice.below(100))
    };
    let best = facing
        .filter_map(deployed)
        .max_by_key(|lines| stakes(lines));
    (best.or_else(|| far_end.filter_map(deployed).next()))
        .ok_or_else(|| msg!("plot-no-room").into())
}

/// Places that matter: one as far from each side as from the other, and two that make up for each other.
fn objectives(draft: &mut PlotDraft, steps: &[Distances; 2]) -> Result<Vec<Target>> {
    let (ground, notable) = (draft.ground, notable(draft.ground));
    let depths = ground.steps_from_outside();
    // By how many steps it is nearer to the second side, and how little it has to offer.
    let survey = |hex: Hex| {
        let (first, second) = (*steps[0].get(&hex)?, *steps[1].get(&hex)?);
        let is_remote = depths.get(&hex) < Some(&ground.by_scale(3, 1));
        let dullness = notable.get(&hex).map_or(16, |worth| 4 - worth) + 4 * u32::from(is_remote);
        (first.min(second) > ground.by_scale(2, 0)).then_some((
            hex,
            first as i32 - second as i32,
            dullness,
        ))
    };
    let mut places = Vec::from_iter(ground.free_hexes().filter_map(survey));
    draft.dice.shuffle(&mut places);
    let (mut sites, mut tilt) = (Vec::<Target>::new(), 0);
    for strictness in [3, 1, 2] {
        let unfairness =
            |lean: i32| ground.by_scale(1, 2) * strictness * (lean + tilt).unsigned_abs();
        places.sort_by_key(|&(_, lean, dullness)| unfairness(lean) + dullness);
        let is_apart = |hex: Hex| {
            sites
                .iter()
                .all(|it| it.heart.distance(hex) >= ground.by_scale(5, 2))
        };
        let apart = places.iter().filter(|place| is_apart(place.0));
        let mut named = apart.map(|&(hex, lean, _)| (Target::at(ground, hex), lean));
        if let Some((site, lean)) =
            named.find(|(site, _)| sites.iter().all(|it| it.name != site.name))
        {
            sites.push(site);
            tilt += lean;
        }
    }
    match sites.is_empty() {
        true => Err(msg!("plot-too-small").into()),
        false => Ok(sites),
    }
}

fn listed(sites: &[Target]) -> Message {
    match sites {
        [first, last] => msg!(
            "plot-and",
            first = first.whereabouts.clone(),
            last = last.whereabouts.clone()
        ),
        [first, _, ..] => msg!(
            "plot-comma",
            first = first.whereabouts.clone(),
            last = listed(&sites[1..])
        ),
        _ => sites[0].whereabouts.clone(),
    }
}
