//! Giving a document rules of its own.

use std::sync::Arc;

use crate::lang::{Result, Text, msg};
use crate::model::recipe::{Action, Boundary};
use crate::model::scenario::{Feat, Goal, Scenario};
use crate::model::{Building, Cell, Document, Layout};
use crate::rules::{Ruleset, TerrainId, TerrainRef};

/// Refuses rules that lack something that the document uses, or have moved it to another layer.
pub fn replace(document: &mut Document, rules: Ruleset) -> Result<()> {
    rules.validate()?;
    if rules.sheet.orientation != document.rules.sheet.orientation {
        return Err(msg!("rules-other-game", name = &rules.name).into());
    }
    let mut lost = lost_by_scenario(&document.scenario, &document.rules, &rules);
    if rules.terrains != document.rules.terrains {
        // Hexes, floors and recipes hold their terrains themselves, not their ids.
        visit_terrains(document, &mut |terrain| match rules.counterpart(terrain) {
            Some(new) => *terrain = new,
            None => lost = Some(terrain.name().clone()),
        });
    }
    Arc::make_mut(&mut document.symbols).retain(|spelling, _| rules.terrain(spelling).is_ok());
    document.rules = Arc::new(rules);
    lost.map_or(
        Ok(()),
        |name| Err(msg!("rules-in-use", name = &name).into()),
    )
}

/// The name of a type, a profile or a terrain that the scenario knows by its id, and `new` lacks.
fn lost_by_scenario(scenario: &Scenario, old: &Ruleset, new: &Ruleset) -> Option<Text> {
    let units = scenario.units().map(|(_, unit)| unit);
    let mut lost = units.filter(|unit| !unit.is_leader() && unit.kind.type_name(new).is_none());
    let unit_loss = lost.find_map(|unit| unit.kind.type_name(old).cloned());
    let mut terrains = terrain_ids(scenario).filter_map(|id| old.terrain(&id.0).ok());
    unit_loss.or_else(|| {
        Some(
            terrains
                .find(|t| new.counterpart(t).is_none())?
                .name
                .clone(),
        )
    })
}

fn terrain_ids(scenario: &Scenario) -> impl Iterator<Item = &TerrainId> {
    let awards = scenario.goals.iter().flat_map(Goal::awards);
    let crossed = awards.flat_map(|award| match &award.feat {
        Feat::Crossing { over, by } => [Some(over), by.as_ref()],
        _ => [None; 2],
    });
    let barred = (scenario.barriers.iter()).flat_map(|b| b.except.iter().chain([&b.terrain]));
    let laid = scenario.tokens.iter().flat_map(|token| &token.terrain);
    crossed.flatten().chain(barred).chain(laid)
}

type Visit<'a> = &'a mut dyn FnMut(&mut TerrainRef);

fn visit_terrains(document: &mut Document, visit: Visit) {
    for placement in &mut document.boards {
        visit_layout(&mut placement.board.layout, visit);
        if let Some(recipe) = placement.board.recipe.as_mut().map(Arc::make_mut) {
            visit_layout(&mut recipe.base, visit);
            visit_layout(&mut recipe.result, visit);
            (recipe.steps.iter_mut()).for_each(|step| visit_action(&mut step.action, visit));
        }
    }
    let concealed = document.scenario_mut().concealed.iter_mut();
    concealed.for_each(|concealed| visit(&mut concealed.terrain));
}

fn visit_layout(layout: &mut Layout, visit: Visit) {
    let buildings = Arc::make_mut(&mut layout.buildings).iter_mut();
    let floors = buildings.flat_map(Building::terrains_mut);
    let painted = layout.cells.kinds_mut().flat_map(Cell::terrains_mut);
    floors.chain(painted).for_each(visit);
}

fn visit_action(action: &mut Action, visit: Visit) {
    match action {
        Action::Replace {
            old: first,
            new: second,
        }
        | Action::Ring {
            round: Boundary::Terrain(first),
            terrain: second,
            ..
        } => [first, second].into_iter().for_each(visit),
        Action::Remove(terrain) | Action::Ring { terrain, .. } | Action::Paint { terrain, .. } => {
            visit(terrain)
        }
        Action::Scatter(scatter) => scatter
            .prices
            .iter_mut()
            .for_each(|price| visit(&mut price.0)),
        Action::RemoveBuildings | Action::Build(_) | Action::Hill { .. } => {}
    }
}
