//! What new goals, awards and barriers start as.

use crate::lang::{Message, Text, msg};
use crate::model::scenario::{Award, Barrier, Deed, DeedTask, Feat, Goal, Grade, Scenario, Side};
use crate::rules::{Arm, Layer, Ruleset, Terrain, TerrainId, TerrainRef, Trait};

/// The length of a game that has just been given a limit.
pub const USUAL_TURNS: u16 = 10;

/// The likeliest thing to be crossed.
fn obstacle(rules: &Ruleset) -> TerrainId {
    let water = rules
        .plain_terrains()
        .find(|terrain| terrain.has(Trait::Water));
    water.unwrap_or(rules.open_ground()).id.clone()
}

/// One of each kind. Points go to the solo player, or else to the first side.
pub fn usual_goals(scenario: &Scenario) -> Vec<Goal> {
    let first = scenario.sides.first().map(|side| &side.id);
    let points = scenario.solo.as_ref().or(first).map(|side| Goal::Points {
        side: side.clone(),
        needed: 10,
        awards: Vec::new(),
    });
    let hold = Goal::Hold {
        side: None,
        count: 1,
    };
    let deeds = usual_deeds(scenario).into_iter().map(Goal::Deed);
    [hold].into_iter().chain(points).chain(deeds).collect()
}

/// One of each kind that has somebody to name. The side that deploys first is taken to defend, and
/// the last to attack.
fn usual_deeds(scenario: &Scenario) -> Vec<Deed> {
    let order = |side: &&Side| side.deploys;
    let sides = || scenario.sides.iter();
    let Some((defender, attacker)) = sides().min_by_key(order).zip(sides().max_by_key(order))
    else {
        return Vec::new();
    };
    let [guard, raider] = [defender, attacker].map(|side| side.fighters().next().map(|it| it.id));
    let has_enemy = defender.id != attacker.id;
    let prey = match guard {
        Some(guard) => Some((attacker, guard)),
        None => raider.map(|raider| (defender, raider)),
    };
    let prey = prey.filter(|_| has_enemy);
    let friend = (guard.map(|it| (defender, it))).or(raider.map(|it| (attacker, it)));
    let things = scenario.units().filter(|(_, unit)| unit.is_equipment());
    let thing = things.min_by_key(|(side, _)| side.id != defender.id);
    let thing = thing.map(|(_, thing)| (attacker, thing.id));
    let turn = scenario.briefing.turns.unwrap_or(USUAL_TURNS);
    let tasks = [
        prey.map(|(side, unit)| (side, DeedTask::Kill(unit))),
        prey.map(|(side, unit)| (side, DeedTask::Capture(unit))),
        friend.map(|(side, unit)| (side, DeedTask::Protect(unit))),
        thing.map(|(side, thing)| (side, DeedTask::CarryOff { thing, by: None })),
        friend.map(|(side, unit)| (side, DeedTask::Escape { unit, by: None })),
        Some((defender, DeedTask::Leave { count: 1, by: None })),
        Some((defender, DeedTask::HoldOut { turn })),
        Some((attacker, DeedTask::Breach(None))),
    ];
    let deed = |(side, task): (&Side, DeedTask)| Deed {
        side: side.id.clone(),
        task,
        grade: Grade::Substantial,
        secret: false,
    };
    tasks.into_iter().flatten().map(deed).collect()
}

/// One for each kind of feat.
pub fn usual_awards(rules: &Ruleset) -> [Award; 4] {
    let (over, by) = (obstacle(rules), None);
    let (crossing, other) = (Feat::Crossing { over, by }, Feat::Other { times: 1 });
    [crossing, Feat::Objective, Feat::Elimination, other].map(|feat| Award {
        name: usual_name(&feat, false, rules),
        points: 1,
        feat,
    })
}

/// The awards were `before`, but for one that was changed, added or removed. Those that bore the
/// usual name of their feat go on doing so.
pub fn follow_feats(awards: &mut [Award], before: &[Award], rules: &Ruleset) {
    let is_usual = |award: &Award| {
        let names = [false, true].map(|among| usual_name(&award.feat, among, rules));
        names.contains(&award.name)
    };
    let now = awards.to_vec();
    for award in awards {
        if is_usual(award) || (before.iter()).any(|old| old.name == award.name && is_usual(old)) {
            award.name = usual_name(&award.feat, has_named_ways(&award.feat, &now), rules);
        }
    }
}

/// Whether some award names a way across what this feat crosses.
pub fn has_named_ways(feat: &Feat, awards: &[Award]) -> bool {
    awards.iter().any(|award| match (feat, &award.feat) {
        (Feat::Crossing { over, .. }, Feat::Crossing { over: other, by }) => {
            over == other && by.is_some()
        }
        _ => false,
    })
}

/// Whether it lies in the way as a river, a ditch or a wall does.
pub fn is_obstacle(terrain: &Terrain) -> bool {
    terrain.has(Trait::Water)
        || terrain.has(Trait::Floods)
        || matches!(terrain.layer, Layer::Wall | Layer::Trench)
}

/// What carries a unit over an obstacle, or through a wall.
pub fn ways_across(over: &TerrainId, rules: &Ruleset) -> impl Iterator<Item = TerrainRef> {
    let is_wall = (rules.terrain(&over.0)).is_ok_and(|over| over.layer == Layer::Wall);
    rules.plain_terrains().filter(move |way| match is_wall {
        true => way.has(Trait::Doorway) || matches!(way.layer, Layer::Road | Layer::Rail),
        false => way.layer == Layer::Span,
    })
}

pub fn feat_name(feat: &Feat) -> Message {
    match feat {
        Feat::Crossing { .. } => msg!("feat-crossing"),
        Feat::Objective => msg!("feat-objective"),
        Feat::Elimination => msg!("feat-elimination"),
        Feat::Other { .. } => msg!("feat-other"),
    }
}

fn usual_name(feat: &Feat, among_named_ways: bool, rules: &Ruleset) -> Text {
    let name = |id: &TerrainId| {
        rules
            .terrain(&id.0)
            .map(|it| it.name.clone())
            .unwrap_or_default()
    };
    let name = match feat {
        Feat::Crossing { over, by: None } if among_named_ways => {
            msg!("feat-crossing-elsewhere", over = &name(over))
        }
        Feat::Crossing { over, by } => {
            msg!("feat-crossing-by", way = &name(by.as_ref().unwrap_or(over)))
        }
        other => feat_name(other),
    };
    name.to_text()
}

pub fn usual_barrier(rules: &Ruleset) -> Barrier {
    Barrier {
        arm: Arm::Battery,
        terrain: obstacle(rules),
        except: Vec::new(),
    }
}

/// Whether it can be an exception to a barrier.
pub fn is_way_across(terrain: &Terrain) -> bool {
    matches!(terrain.layer, Layer::Span | Layer::Road | Layer::Rail)
}
