//! The overlay that answers each question.

use std::collections::{BTreeMap, BTreeSet};

use super::colours::{DANGER, GLIMPSED, GOAL, HIDDEN, ORIGIN, SAFE};
use super::question::{batteries, shooters};
use super::{Overlay, Question};
use crate::analysis::{Battlefield, March, Mover, starts};
use crate::hex::{FrameMap, Hex};
use crate::lang::{Result, msg};
use crate::rules::{Cover, Gun, GunId};

/// A field of view is shown this far: more than a table holds.
const FARTHEST: u32 = 120;
/// Turns are shown up to the last that matters, and at least this many.
const FEWEST_TURNS: u32 = 3;

impl Question {
    /// Fails when the document has nothing of the kind to show.
    pub fn answer(&self, field: &Battlefield) -> Result<Overlay> {
        match *self {
            Question::Sight { from, to: None } => Ok(field_of_view(field, from)),
            Question::Sight { from, to: Some(to) } => Ok(line_of_sight(field, from, to)),
            Question::Reach {
                from,
                points,
                mounted,
            } => Ok(reach(field, from, points, mounted)),
            Question::Sentry => sentry(field),
            Question::Reveal => reveal(field),
            Question::Fire { from, ref gun } => {
                match shooters(field.map().document(), from, gun.as_ref()) {
                    shooters if shooters.is_empty() => fire(field, from, gun.as_ref()),
                    shooters => super::shooting::overlay(field, &shooters),
                }
            }
            Question::Turns(index) => {
                let starts = starts(field.map().document());
                let start = starts
                    .get(index)
                    .ok_or(msg!("overlay-no-march", count = starts.len()))?;
                Ok(Overlay::of_march(&field.march(start)))
            }
        }
    }
}

fn field_of_view(field: &Battlefield, from: Hex) -> Overlay {
    let mut overlay = Overlay::titled(msg!("overlay-sight", at = field.map().label(from)));
    let visible: BTreeSet<Hex> = field.visible(from, Some(FARTHEST)).into_iter().collect();
    let around = field.hexes_around(from, Some(FARTHEST));
    let hidden = around
        .filter(|hex| *hex != from && hex.distance(from) <= FARTHEST && !visible.contains(hex));
    overlay.wash(hidden, HIDDEN, msg!("overlay-hidden"));
    overlay.tint([from], ORIGIN);
    for &hex in &visible {
        if let Cover::Bonus(bonus @ 1..) = field.sight(from, hex).cover {
            overlay.figures.push((hex, format!("+{bonus}")));
        }
    }
    overlay.notes.push(msg!(
        "sight-count",
        at = field.map().label(from),
        count = visible.len()
    ));
    overlay
        .notes
        .extend(field.sight_limit().map(|limit| limit.words()));
    if !overlay.figures.is_empty() {
        overlay.notes.push(msg!("overlay-cover-figures"));
    }
    overlay
}

fn line_of_sight(field: &Battlefield, from: Hex, to: Hex) -> Overlay {
    let map = field.map();
    let mut overlay = Overlay::titled(msg!(
        "overlay-line",
        from = map.label(from),
        to = map.label(to)
    ));
    let sight = field.sight(from, to);
    let colour = if sight.clear { SAFE } else { DANGER };
    overlay.wash(
        sight.blocked_by.iter().copied(),
        DANGER.alpha(0.45),
        msg!("overlay-obstacle"),
    );
    overlay.tint([from], ORIGIN);
    overlay.tint([to], colour.alpha(0.15));
    overlay.traces.push((vec![from, to], colour));
    if let (true, Cover::Bonus(bonus @ 1..)) = (sight.clear, sight.cover) {
        overlay.figures.push((to, format!("+{bonus}")));
    }
    overlay.notes.push(sight.words(map, from, to));
    overlay
}

fn reach(field: &Battlefield, from: Hex, points: u32, mounted: bool) -> Overlay {
    let at = field.map().label(from);
    let mut overlay = Overlay::titled(match mounted {
        true => msg!("overlay-reach-mounted", at, points),
        false => msg!("overlay-reach", at, points),
    });
    let mut costs = field.reach(from, points, &Mover::equipped(mounted));
    overlay.wash(
        costs.keys().copied(),
        SAFE.alpha(0.25),
        msg!("overlay-reached"),
    );
    overlay.tint([from], ORIGIN);
    costs.remove(&from);
    overlay.figures = figures(&costs);
    overlay
}

fn figures<Number: ToString>(numbers: &BTreeMap<Hex, Number>) -> Vec<(Hex, String)> {
    numbers
        .iter()
        .map(|(&hex, number)| (hex, number.to_string()))
        .collect()
}

fn sentry(field: &Battlefield) -> Result<Overlay> {
    let watch = field.watch();
    let &first = watch.seen.keys().next().ok_or(msg!("overlay-no-patrol"))?;
    let (map, document) = (field.map(), field.map().document());
    let mut overlay = Overlay::titled(msg!("overlay-sentry"));
    overlay
        .notes
        .extend(field.sight_limit().map(|limit| limit.words()));
    let seen = |often: bool| {
        let hexes = watch
            .seen
            .iter()
            .filter(move |(_, share)| (**share >= 0.5) == often);
        hexes.map(|(&hex, _)| hex)
    };
    let around = field.hexes_around(first, Some(FARTHEST));
    let unseen = around.filter(|hex| !watch.seen.contains_key(hex));
    overlay.wash(unseen, HIDDEN.alpha(0.8), msg!("overlay-unwatched"));
    overlay.wash(seen(false), GLIMPSED.alpha(0.15), msg!("overlay-glimpsed"));
    overlay.wash(seen(true), DANGER.alpha(0.3), msg!("overlay-watched"));
    for patrol in &document.scenario.patrols {
        let mut path = document.hexes_of(&patrol.path);
        overlay.tint(path.first().copied(), ORIGIN);
        path.extend(path.first().copied().filter(|_| patrol.closed));
        overlay.traces.push((path, ORIGIN.opaque()));
    }
    overlay.legend.push((ORIGIN, msg!("overlay-patrol")));
    for (blind, colour, meaning) in [
        (true, SAFE, msg!("overlay-blind")),
        (false, GOAL, msg!("overlay-least-watched")),
    ] {
        let approaches = watch
            .approaches
            .iter()
            .filter(|way| (way.watched == 0) == blind);
        for way in approaches.clone() {
            overlay
                .traces
                .push(([&way.path[..], &[way.door]].concat(), colour));
            if !blind {
                overlay.figures.push((way.door, way.watched.to_string()));
            }
        }
        overlay.wash(
            approaches.clone().map(|way| way.door),
            colour.alpha(0.55),
            meaning,
        );
        let doors: Vec<_> = approaches.map(|way| map.label(way.door)).collect();
        if blind && !watch.approaches.is_empty() {
            let (count, all) = (doors.len(), watch.approaches.len());
            overlay.notes.push(msg!(
                "overlay-blind-doors",
                count,
                all,
                doors = doors.join(", ")
            ));
        }
    }
    Ok(overlay)
}

fn reveal(field: &Battlefield) -> Result<Overlay> {
    let (map, document) = (field.map(), field.map().document());
    let mut overlay = Overlay::titled(msg!("overlay-reveal"));
    let mut counts = FrameMap::<u16>::new(map.frame());
    let mut markers = Vec::new();
    for set in &document.scenario.markers {
        for marker in document.hexes_of(&set.places) {
            counts.change_within(marker, set.reveal, |count| *count += 1);
            markers.push(marker);
        }
    }
    if markers.is_empty() {
        return Err(msg!("overlay-no-marker").into());
    }
    let counted = field
        .hexes()
        .filter_map(|hex| Some((hex, *counts.get(hex)?)));
    let mut counts: BTreeMap<Hex, u16> = counted.filter(|&(_, count)| count > 0).collect();
    overlay.wash(
        counts.keys().copied(),
        GLIMPSED.alpha(0.3),
        msg!("overlay-revealing"),
    );
    markers.iter().for_each(|marker| _ = counts.remove(marker));
    overlay.wash(markers, DANGER.alpha(0.35), msg!("overlay-marker"));
    overlay.figures = figures(&counts);
    Ok(overlay)
}

fn fire(field: &Battlefield, from: Option<Hex>, gun: Option<&GunId>) -> Result<Overlay> {
    let document = field.map().document();
    let table = document.rules.forces.guns();
    let firing: Vec<(Hex, &Gun)> = match from {
        None => batteries(document).collect(),
        Some(from) => {
            let chosen = table.clone().find(|known| Some(&known.id) == gun);
            let own = batteries(document)
                .find(|&(hex, _)| hex == from)
                .map(|(_, gun)| gun);
            Vec::from_iter(chosen.or(own).or(table.last()).map(|gun| (from, gun)))
        }
    };
    let mut overlay = Overlay::titled(match (from, &firing[..]) {
        (_, []) => return Err(msg!("overlay-no-battery").into()),
        (Some(from), [(_, gun)]) => msg!(
            "overlay-fire-from",
            gun = &gun.id.0,
            at = field.map().label(from)
        ),
        _ => msg!("overlay-fire"),
    });
    let mut strengths = BTreeMap::<Hex, u8>::new();
    let mut in_range = BTreeSet::new();
    for &(from, gun) in &firing {
        let range = gun.fire.len() as u32;
        let around = field.hexes_around(from, Some(range));
        in_range.extend(around.filter(|hex| hex.distance(from) <= range));
        for hex in field.visible(from, Some(range)) {
            let strongest = strengths.entry(hex).or_default();
            *strongest = gun.fire[from.distance(hex).max(1) as usize - 1].max(*strongest);
        }
    }
    let guns: BTreeSet<Hex> = firing.iter().map(|&(hex, _)| hex).collect();
    strengths.retain(|hex, _| !guns.contains(hex));
    for &strength in strengths
        .values()
        .collect::<BTreeSet<_>>()
        .into_iter()
        .rev()
    {
        let hexes = strengths
            .iter()
            .filter(|(_, s)| **s == strength)
            .map(|(&hex, _)| hex);
        let colour = GLIMPSED.mix(DANGER, (f64::from(strength.min(5)) - 1.0).max(0.0) / 4.0);
        overlay.wash(
            hexes,
            colour.alpha(0.35),
            msg!("overlay-strength", strength),
        );
    }
    in_range.retain(|hex| !strengths.contains_key(hex) && !guns.contains(hex));
    overlay.wash(in_range, HIDDEN.alpha(0.7), msg!("overlay-hidden"));
    overlay.tint(guns, ORIGIN);
    overlay.figures = figures(&strengths);
    Ok(overlay)
}

impl Overlay {
    pub fn of_march(march: &March) -> Overlay {
        let mut overlay = Overlay::titled(msg!("overlay-turns", start = march.start.clone()));
        let arrivals = || march.objectives.iter().filter_map(|(_, arrival)| *arrival);
        let last = arrivals().chain(march.contact).map(|(turn, _)| turn).max();
        let first = march.turns.values().copied().filter(|&turn| turn > 0).min();
        let last = last.unwrap_or(0).max(first.unwrap_or(1) - 1 + FEWEST_TURNS);
        let mut turns = march.turns.clone();
        turns.retain(|_, turn| *turn <= last);
        let mut by_turn = BTreeMap::<u32, Vec<Hex>>::new();
        for (&hex, &turn) in &turns {
            by_turn.entry(turn).or_default().push(hex);
        }
        let start = by_turn.remove(&0).unwrap_or_default();
        for (turn, hexes) in by_turn {
            let strength = if turn % 2 == 1 { 0.3 } else { 0.1 };
            overlay.tint(hexes, SAFE.alpha(strength));
        }
        overlay.wash(start, ORIGIN.alpha(0.7), msg!("overlay-start"));
        overlay.wash(
            arrivals().map(|(_, hex)| hex),
            GOAL.alpha(0.55),
            msg!("overlay-objective"),
        );
        overlay.wash(
            march.contact.map(|(_, hex)| hex),
            DANGER.alpha(0.6),
            msg!("overlay-contact"),
        );
        turns.retain(|_, turn| *turn > 0);
        overlay.figures = figures(&turns);
        overlay.notes = march.lines();
        overlay
    }
}
