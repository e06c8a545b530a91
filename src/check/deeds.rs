//! Goals of a skirmish that can be met.

use super::fault::Fault;
use super::unit_groups::UnitGroup;
use crate::compose::Map;
use crate::hex::Hex;
use crate::lang::{Message, msg};
use crate::model::scenario::{Deed, DeedTask, Fact, Side};
use crate::rules::Trait;

/// Where its side must get to: a thing that it must fetch, if there is one, and then its end.
pub fn destinations(map: &Map, task: &DeedTask) -> [Vec<Hex>; 2] {
    let thing = match *task {
        DeedTask::CarryOff { thing, .. } => map.document().scenario.unit(thing),
        _ => None,
    };
    let fetched = thing.map(|(_, thing)| map.document().unit_hexes(thing));
    [fetched.unwrap_or_default(), destination(map, task)]
}

/// Empty, if that is nowhere in particular.
fn destination(map: &Map, task: &DeedTask) -> Vec<Hex> {
    let document = map.document();
    if let Some(by) = task.exit() {
        let sides = map.outer_sides().into_iter();
        let named = sides.filter(|side| by.is_none_or(|name| name == side.name));
        return named.flat_map(|side| side.hexes).collect();
    }
    match task {
        DeedTask::Capture(id) => (document.scenario.unit(*id).into_iter())
            .flat_map(|(_, unit)| document.unit_hexes(unit))
            .collect(),
        DeedTask::Breach(gate) => (document.hexes_of(gate).into_iter())
            .flat_map(|hex| hex.within(1))
            .collect(),
        _ => Vec::new(),
    }
}

/// `able` are the side's units that can get to the destination, if it has one.
pub fn fault(map: &Map, side: &Side, deed: &Deed, able: Option<&[&UnitGroup]>) -> Option<Fault> {
    let reason = obstacle(map, side, &deed.task, able)?;
    let task = deed.task.words(map.document());
    let subject = format!("{}/{}", side.id, task.text(Default::default()));
    let hexes = match &deed.task {
        DeedTask::Breach(gate) => map.document().hexes_of(gate),
        _ => Vec::new(),
    };
    let message = msg!("goal-impossible", side = &side.name, task, reason);
    Some(Fault::error("goal-impossible", hexes, message).about(subject))
}

fn obstacle(
    map: &Map,
    side: &Side,
    task: &DeedTask,
    able: Option<&[&UnitGroup]>,
) -> Option<Message> {
    let (document, scenario) = (map.document(), &map.document().scenario);
    let is_ours = |id| side.units.iter().any(|unit| unit.id == id);
    let is_traitor = |id| {
        scenario
            .secrets
            .iter()
            .any(|it| it.fact == Fact::Traitor(id))
    };
    let is_gate = |hex: &Hex| map.has(*hex, Trait::Doorway);
    match *task {
        DeedTask::Kill(id) | DeedTask::Capture(id) if is_ours(id) && !is_traitor(id) => {
            return Some(msg!("goal-own-unit"));
        }
        DeedTask::HoldOut { turn } => {
            let last = scenario.briefing.turns.filter(|&last| last < turn)?;
            return Some(msg!("goal-too-late", last));
        }
        DeedTask::Leave { count, .. } if usize::from(count) > side.fighters().count() => {
            return Some(msg!("goal-too-few"));
        }
        DeedTask::Breach(gate) if !document.hexes_of(&gate).iter().any(is_gate) => {
            return Some(msg!("goal-no-gate"));
        }
        _ => {}
    }
    let Some(able) = able else {
        return task.exit().flatten().map(|_| msg!("goal-no-side"));
    };
    let mut units = able.iter().flat_map(|group| &group.units);
    // A leader is in no group: he goes wherever his men do.
    let leaders = || side.units.iter().filter(|unit| unit.is_leader());
    let gets_there = match *task {
        DeedTask::Leave { count, .. } => units.count() + leaders().count() >= count.into(),
        DeedTask::Escape { unit: id, .. }
            if side.fighters().any(|it| it.id == id && !it.is_leader()) =>
        {
            units.any(|unit| unit.id == id)
        }
        _ => !able.is_empty(),
    };
    (!gets_there).then(|| msg!("goal-no-way"))
}
