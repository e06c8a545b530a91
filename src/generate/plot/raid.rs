//! A raid: a band comes for something that its owners guard without knowing it is near.

use std::collections::BTreeSet;

use super::draft::{PlotDraft, Telling};
use super::gear;
use super::ground::{Distances, Entrance, nearest, rider, walker};
use super::muster::{Force, Levy};
use super::sites::{Target, notable};
use crate::hex::Hex;
use crate::lang::{Result, Text, msg};
use crate::model::scenario::{
    Award, DeedTask, Feat, Gloom, Goal, Grade, Patrol, SightLimit, UnitId,
};
use crate::rules::{Ability, Calling, EquipmentType, Palette};

/// How far anybody sees at night, in hexes; and a sentry who has no reason to look.
const NIGHT: u8 = 10;
const SENTRY_SIGHT: u8 = 6;
const ROUND: u32 = 6;

pub fn write(draft: &mut PlotDraft) -> Result<Telling> {
    let (ground, far) = (draft.ground, draft.ground.by_scale(7, 3));
    let site = target(draft)?;
    let steps = ground.steps(&[site.heart]);
    let mut entrances =
        draft.entrances(|hex| steps.get(&hex) >= Some(&far) && hex.distance(site.heart) > far / 2);
    draft.dice.shuffle(&mut entrances);
    entrances.truncate(2);
    let ways_in = Vec::from_iter(entrances.iter().flat_map(|it| it.hexes.iter().copied()));
    let too_small = || msg!("plot-too-small");
    let (_, way_in) = nearest(&steps, &ways_in).ok_or_else(too_small)?;

    let loot = loot(draft, &site, &ways_in);
    let is_fortified = draft.enclosure.has_wall_walks;
    let owners = if is_fortified {
        Calling::Soldiers
    } else {
        Calling::Folk
    };
    let guards = Levy {
        baggage: loot.map(|(kind, _)| kind),
        ..draft.levy(8, 1)
    };
    let [raiders, owners] = draft.raise([Calling::Raiders, owners], [draft.levy(10, 2), guards])?;
    entrances
        .iter()
        .for_each(|entrance| draft.entry(&raiders, entrance));
    draft.objective(&site, Some(&raiders));
    let thing = owners.equipment.first().copied();
    if let Some(thing) = thing {
        draft.lay(thing, site.heart)?;
    }
    let mut sleepers = draft.everybody(&owners);
    let mut sentry = Text::default();
    if let Some(&id) = owners.ranks.first().filter(|_| draft.has_people()) {
        sleepers.retain(|&other| other != id);
        sentry = post_sentry(draft, &owners, id, site.heart, way_in)?;
    }
    let beds = beds(draft, &steps, &entrances);
    draft.hide(&owners, &sleepers, beds)?;

    let way_there = draft.march(&ways_in, &[site.heart], raiders.pace, &walker());
    let way_there = way_there.ok_or_else(too_small)?;
    let march = way_there + loot.map_or(0, |(_, turns)| turns);
    let last = draft.allow(march, ground.by_scale(5, 4))?;
    match thing {
        Some(thing) => {
            draft.deed(
                &raiders,
                Grade::Decisive,
                Some(DeedTask::CarryOff { thing, by: None }),
            );
            draft.deed(
                &raiders,
                Grade::Substantial,
                owners.chief.map(DeedTask::Capture),
            );
            draft.deed(
                &owners,
                Grade::Decisive,
                raiders.chief.map(DeedTask::Capture),
            );
            draft.deed(
                &owners,
                Grade::Substantial,
                raiders.chief.map(DeedTask::Kill),
            );
            draft.deed(
                &owners,
                Grade::Marginal,
                Some(DeedTask::HoldOut { turn: last }),
            );
        }
        None => score(draft, &raiders, &owners),
    }
    let counter = draft.counter();
    draft.rule(
        msg!("plot-alarm"),
        msg!("plot-alarm-rule", defenders = &owners.name, counter),
    );
    Ok(Telling {
        scene: site.heart,
        march,
        setup: msg!(
            "plot-raid-setup",
            attackers = &raiders.name,
            defenders = &owners.name,
            count = entrances.len(),
            counter
        ),
        victory: match thing {
            Some(_) => msg!(
                "plot-raid-victory",
                attackers = &raiders.name,
                defenders = &owners.name
            ),
            None => msg!(
                "plot-raid-points",
                attackers = &raiders.name,
                defenders = &owners.name
            ),
        },
        story: match counter {
            "person" => msg!("plot-raid-story", at = site.whereabouts, sentry = &sentry),
            _ => msg!("plot-raid-orders", at = site.whereabouts),
        },
        forces: [raiders, owners],
    })
}

/// A place that matters and lies well within the map; on a bare one, any hex that does.
fn target(draft: &mut PlotDraft) -> Result<Target> {
    let ground = draft.ground;
    let (depths, deep) = (ground.steps_from_outside(), ground.by_scale(6, 2));
    let notable = notable(ground);
    let mut appeal = |hex: &Hex| {
        let depth = depths.get(hex).map_or(0, |&depth| depth.min(deep));
        let worth = notable.get(hex).map_or(0, |worth| 6 + 3 * worth);
        worth + 12 * depth / deep + draft.dice.below(5) as u32
    };
    let best = ground.free_hexes().max_by_key(|hex| appeal(hex));
    Ok(Target::at(ground, best.ok_or(msg!("plot-too-small"))?))
}

/// What is there to steal, and how many turns it takes to bring it off the map.
fn loot<'a>(
    draft: &PlotDraft<'a>,
    site: &Target,
    ways_out: &[Hex],
) -> Option<(&'a EquipmentType, u32)> {
    let mut kinds = gear::loot(draft.rules());
    let is_indoors = draft.ground.is_indoors(site.heart)
        || draft.ground.map().palette(site.heart) == Palette::Underground;
    kinds.retain(|_| draft.has_people());
    kinds.sort_by_key(|kind| kind.has(Ability::Lives) == is_indoors);
    kinds.into_iter().find_map(|kind| {
        let mover = if kind.has(Ability::Bulky) {
            rider()
        } else {
            walker()
        };
        let turns = draft.march(&[site.heart], ways_out, kind.movement.into(), &mover)?;
        (draft.ground.field.can_stand(site.heart, &mover)).then_some((kind, turns))
    })
}

/// He walks up and down the way by which the raiders would come. Gives his name.
fn post_sentry(
    draft: &mut PlotDraft,
    owners: &Force,
    id: UnitId,
    heart: Hex,
    way_in: Hex,
) -> Result<Text> {
    let ground = draft.ground;
    let way = ground.field.way(heart, way_in).unwrap_or_default();
    let is_in_the_way = |hex: &&Hex| ground.is_indoors(**hex) || !ground.is_free(**hex);
    let outside = way.iter().skip(1).skip_while(is_in_the_way).copied();
    let round = outside
        .take(ROUND as usize)
        .take_while(|hex| hex.distance(way_in) > 3);
    let mut round = Vec::from_iter(round);
    if round.is_empty() {
        let near = ground.around(&[heart], 2, 2).into_iter();
        round.extend(
            near.filter(|&hex| hex != heart && ground.is_free(hex))
                .take(1),
        );
    }
    draft.lay(id, *round.first().ok_or(msg!("plot-no-room"))?)?;
    let path = round
        .iter()
        .filter_map(|&hex| draft.document.place(hex))
        .collect();
    let scenario = draft.scenario();
    scenario.patrols.push(Patrol {
        name: msg!("plot-round").to_text(),
        side: owners.id.clone(),
        sentry: Some(id),
        path,
        closed: false,
        sight: SENTRY_SIGHT,
        secret: false,
    });
    scenario.sight_limits.push(SightLimit {
        cause: Gloom::Night,
        hexes: NIGHT,
        from: 1,
        until: None,
    });
    let mut name = scenario
        .unit(id)
        .map(|(_, unit)| unit.name.clone())
        .unwrap_or_default();
    name.mark_up();
    Ok(name)
}

/// Under a roof or in cover, near the prize, and out of the raiders' first reach.
fn beds(draft: &PlotDraft, steps: &Distances, entrances: &[Entrance]) -> Vec<(u32, Hex)> {
    let ground = draft.ground;
    let near = ground.by_scale(3, 1);
    let ways_in = entrances.iter().flat_map(|it| &it.hexes);
    let exposed = BTreeSet::from_iter(ways_in.flat_map(|hex| hex.within(near)));
    let score = |(&hex, &steps): (&Hex, &u32)| {
        let exposure = match ground.is_indoors(hex) {
            true => 0,
            false => ground.by_scale(8, 0) + ground.by_scale(2, 1) * ground.concealment(hex) as u32,
        };
        (steps * ground.by_scale(1, 2) + exposure, hex)
    };
    steps
        .iter()
        .filter(|(hex, _)| !exposed.contains(hex))
        .map(score)
        .collect()
}

/// With nothing to carry off, the raiders must get to the place and win a fight or two.
fn score(draft: &mut PlotDraft, raiders: &Force, owners: &Force) {
    let kills = owners.ranks.len().div_ceil(4) as u16;
    let prize = 2 * kills + 1;
    let awards = vec![
        Award {
            name: msg!("plot-award-prize").to_text(),
            points: prize.min(99),
            feat: Feat::Objective,
        },
        Award {
            name: msg!("plot-award-elimination").to_text(),
            points: 1,
            feat: Feat::Elimination,
        },
    ];
    draft.scenario().goals.push(Goal::Points {
        side: raiders.id.clone(),
        needed: prize.min(99) + kills,
        awards,
    });
}
