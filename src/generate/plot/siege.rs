//! A siege: a small garrison holds the strongest place of the map until it is relieved.

use std::collections::BTreeSet;

use super::draft::{PlotDraft, Telling};
use super::gear;
use super::ground::{Concealment, Entrance, nearest, rider, walker};
use super::muster::Levy;
use super::sites::{Target, notable};
use super::words::in_prose;
use crate::hex::Hex;
use crate::lang::{Result, msg};
use crate::model::scenario::{DeedTask, Goal, Grade, Role};
use crate::model::{Building, BuildingKind, Cell, Material};
use crate::rules::{Calling, EquipmentType, Layer, Palette, Trait};

/// A way through the defences, and how many turns a ram takes to get there.
struct Gate {
    hex: Hex,
    ram: Option<u32>,
}

pub fn write(draft: &mut PlotDraft) -> Result<Telling> {
    let (ground, enclosure, rules) = (draft.ground, draft.enclosure, draft.rules());
    let site = Target::at(ground, stronghold(draft)?);
    let is_walled = enclosure.inside.contains(&site.heart);
    let mut held = BTreeSet::from_iter(site.hexes.iter().copied());
    held.extend(enclosure.inside.iter().filter(|_| is_walled));
    let (entrance, gate) = approach(draft, &held, is_walled)?;

    let ram = gate.as_ref().and_then(|gate| gate.ram);
    let besiegers = Levy {
        engines: siege_train(draft, &site, is_walled, ram.is_some()),
        has_batteries: true,
        ..draft.levy(10, 2)
    };
    let cauldron = gear::cauldron(rules).filter(|_| enclosure.has_wall_walks && is_walled);
    let defences = cauldron
        .into_iter()
        .chain(gear::engine(rules, false).filter(|_| is_walled));
    let garrison = Levy {
        engines: defences.filter(|_| draft.has_people()).collect(),
        has_batteries: true,
        ..draft.levy(if is_walled { 6 } else { 7 }, 1)
    };
    let [besiegers, garrison] = draft.raise([Calling::Soldiers; 2], [besiegers, garrison])?;
    let room = (garrison.ranks.len() + garrison.equipment.len() + 1)
        * if is_walled {
            2
        } else {
            ground.by_scale(3, 2) as usize
        };
    if held.len() < room {
        held.extend(ground.around(&site.hexes, 1, room));
    }
    let is_clear = |hex: &Hex| entrance.hexes.iter().all(|other| other.distance(*hex) > 1);
    let held = Vec::from_iter(held.into_iter().filter(is_clear));
    draft.zone(
        msg!("plot-defences").to_text(),
        Some(&garrison),
        Role::Deployment,
        &held,
    );
    draft.entry(&besiegers, &entrance);
    draft.objective(&site, None);
    let reserve = draft.one_in(3, &garrison);
    let lairs = held.iter().map(|&hex| {
        (
            ground.concealment(hex) as u32 + hex.distance(site.heart) / 6,
            hex,
        )
    });
    draft.hide(&garrison, &reserve, lairs.collect())?;

    let on_foot = draft.march(&entrance.hexes, &site.hexes, besiegers.pace, &walker());
    let on_foot = on_foot.ok_or(msg!("plot-too-small"))?;
    let brings_ram = (besiegers.equipment.iter())
        .filter_map(|&id| draft.document.scenario.unit(id))
        .any(|(_, unit)| unit.equipment(rules) == gear::ram(rules));
    let behind_the_ram = ram
        .zip(gate.as_ref())
        .filter(|_| brings_ram)
        .and_then(|(turns, gate)| {
            Some(turns + draft.march(&[gate.hex], &site.hexes, besiegers.pace, &walker())?)
        });
    let march = on_foot.max(behind_the_ram.unwrap_or(0));
    let last = draft.allow(march, ground.by_scale(8, 6))?;
    draft.scenario().goals.push(Goal::Hold {
        side: Some(besiegers.id.clone()),
        count: 1,
    });
    if draft.has_people() {
        let breach = gate
            .as_ref()
            .map(|gate| DeedTask::Breach(draft.document.place(gate.hex)));
        draft.deed(
            &besiegers,
            Grade::Decisive,
            garrison.chief.map(DeedTask::Capture),
        );
        draft.deed(&besiegers, Grade::Marginal, breach);
        draft.deed(
            &garrison,
            Grade::Decisive,
            besiegers.chief.map(DeedTask::Capture),
        );
        draft.deed(
            &garrison,
            Grade::Substantial,
            Some(DeedTask::HoldOut { turn: last }),
        );
    }
    if let Some(gate) = gate {
        let (at, die) = (ground.map().label(gate.hex), rules.forces.die);
        let total = 2 * u32::from(die) + 1;
        draft.rule(
            msg!("plot-gate"),
            msg!("plot-gate-rule", at, die, total, defenders = &garrison.name),
        );
    }
    let (attackers, defenders, counter) = (&besiegers.name, &garrison.name, draft.counter());
    let from = &in_prose(&entrance.words);
    Ok(Telling {
        scene: site.heart,
        march,
        setup: msg!(
            "plot-siege-setup",
            attackers,
            defenders,
            from,
            count = besiegers.equipment.len()
        ),
        victory: msg!("plot-siege-victory", attackers, defenders, counter),
        story: match counter {
            "person" => msg!("plot-siege-story", at = site.whereabouts),
            _ => msg!("plot-siege-orders", at = site.whereabouts),
        },
        forces: [besiegers, garrison],
    })
}

/// The garrison's last refuge: within walls if there are any, and in the stoutest building; with
/// neither, a town, a trench, a height or the far end of a cave.
fn stronghold(draft: &mut PlotDraft) -> Result<Hex> {
    let (ground, inside) = (draft.ground, &draft.enclosure.inside);
    let (map, depths) = (ground.map(), ground.steps_from_outside());
    let depth = |hex: Hex| depths.get(&hex).copied().unwrap_or(0);
    let strength = |building: &Building| {
        let is_keep = matches!(building.kind, BuildingKind::Tower | BuildingKind::Hall);
        let has_gate = |cell: &Cell| {
            (cell.feature(Layer::Opening)).is_some_and(|it| it.terrain.admits_riders())
        };
        let is_gatehouse = building.hexes().any(|hex| ground.is(hex, has_gate));
        let merits = [
            is_keep,
            building.material == Material::Stone,
            !building.name.is_empty(),
        ];
        let size = building.all_hexes().count().min(30) as u32;
        (size + 8 * merits.map(u32::from).iter().sum::<u32>()) / if is_gatehouse { 3 } else { 1 }
    };
    let mut places = notable(ground);
    let is_underground = |hex: &Hex| map.palette(*hex) == Palette::Underground;
    let sheltered = ground
        .free_hexes()
        .filter(|hex| inside.contains(hex) || is_underground(hex));
    places.extend(sheltered.max_by_key(|&hex| depth(hex)).map(|hex| (hex, 1)));
    let lowest = ground.land.iter().filter_map(|&hex| map.level(hex)).min();
    let is_of_units = !draft.has_people();
    let is_strong = |hex: &Hex| {
        let is_natural = ground.is(*hex, |cell| {
            cell.has(Trait::HighGround) || Some(cell.level) > lowest
        });
        let is_covered = is_of_units && ground.concealment(*hex) == Concealment::Within;
        inside.contains(hex)
            || is_underground(hex)
            || ground.is_indoors(*hex)
            || is_natural
            || is_covered
    };
    let deep = ground.by_scale(10, 3);
    let mut rank = |&(hex, worth): &(Hex, u32)| {
        let built = map
            .building_at(hex)
            .map_or(2 * worth, |(_, building)| 10 + strength(building));
        let remote = if is_underground(&hex) {
            depth(hex)
        } else {
            10 * depth(hex).min(deep) / deep
        };
        (
            inside.contains(&hex),
            built + remote + draft.dice.below(3) as u32,
        )
    };
    let best = places
        .into_iter()
        .filter(|(hex, _)| is_strong(hex))
        .max_by_key(|place| rank(place));
    best.map(|(hex, _)| hex)
        .ok_or_else(|| msg!("plot-no-stronghold").into())
}

/// The side from which the besiegers come: one with room before the defences, and a way to a gate.
fn approach(
    draft: &mut PlotDraft,
    held: &BTreeSet<Hex>,
    is_walled: bool,
) -> Result<(Entrance, Option<Gate>)> {
    let ground = draft.ground;
    let steps = ground.steps(&Vec::from_iter(held.iter().copied()));
    let mut entrances = draft.entrances(|hex| steps.get(&hex) >= Some(&2));
    draft.dice.shuffle(&mut entrances);
    let is_gate = |hex: &Hex| {
        let opens = |next: Hex| {
            !held.contains(&next) && ground.land.contains(&next) && !ground.is_indoors(next)
        };
        ground.is(*hex, |cell| cell.has(Trait::Doorway)) && hex.neighbours().into_iter().any(opens)
    };
    let rim = held.iter().flat_map(|hex| hex.within(1));
    let rim = BTreeSet::from_iter(rim.filter(|hex| held.contains(hex) || !ground.is_indoors(*hex)));
    let mut gates = Vec::from_iter(rim.into_iter().filter(is_gate));
    if gates.iter().any(|&hex| !ground.is_indoors(hex)) {
        gates.retain(|&hex| !ground.is_indoors(hex));
    }
    // On another try they come without, in case the checks find no gate for it.
    let may_batter = draft.is_first_try;
    let enough = ground.by_scale(if is_walled { 6 } else { 9 }, 4);
    let with_gate = |entrance: Entrance| {
        let gate = nearest(&ground.steps(&entrance.hexes), &gates).map(|(_, hex)| {
            let mut start = entrance.hexes.clone();
            start.retain(|&hex| ground.field.can_stand(hex, &rider()));
            let ram = gear::ram(draft.rules()).filter(|_| may_batter);
            let ram = ram.and_then(|ram| {
                draft.march(&start, &hex.neighbours(), ram.movement.into(), &rider())
            });
            Gate { hex, ram }
        });
        (entrance, gate)
    };
    let merit = |(entrance, gate): &(Entrance, Option<Gate>)| {
        let room = nearest(&steps, &entrance.hexes).map_or(0, |(steps, _)| steps.min(enough));
        let ram = gate.as_ref().and_then(|gate| gate.ram);
        (
            is_walled || room == enough,
            ram.is_some(),
            i64::from(2 * room) - i64::from(ram.unwrap_or(0)),
        )
    };
    let best = entrances.into_iter().map(with_gate).max_by_key(merit);
    best.ok_or_else(|| msg!("plot-no-approach").into())
}

/// From the most needed.
fn siege_train<'a>(
    draft: &PlotDraft<'a>,
    site: &Target,
    is_walled: bool,
    has_gate: bool,
) -> Vec<&'a EquipmentType> {
    let rules = draft.rules();
    let is_underground = draft.ground.map().palette(site.heart) == Palette::Underground;
    let ladder = gear::ladder(rules).filter(|_| is_walled);
    let tower = gear::siege_tower(rules).filter(|_| is_walled && draft.enclosure.has_wall_walks);
    let ram = gear::ram(rules).filter(|_| has_gate);
    let engine = gear::engine(rules, !is_underground);
    let train = [ram, ladder, ladder, engine, ladder, tower, ladder];
    train
        .into_iter()
        .flatten()
        .filter(|_| draft.has_people())
        .collect()
}
