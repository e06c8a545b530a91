//! Giving a document rules of its own.

use std::cell::LazyCell;
use std::collections::BTreeSet;
use std::sync::Arc;

use crate::format::{self, Templates};
use crate::lang::{Result, Text, msg};
use crate::model::Document;
use crate::model::scenario::{Feat, Goal, UnitKind};
use crate::rules::{Ruleset, TerrainId};

/// Refuses rules that lack something that the document uses.
pub fn replace(document: &mut Document, rules: Ruleset) -> Result<()> {
    rules.validate()?;
    if let Some(name) = first_loss(document, &rules) {
        return Err(msg!("rules-in-use", name = &name).into());
    }
    let same_terrains = rules.terrains == document.rules.terrains;
    document.rules = Arc::new(rules);
    if !same_terrains {
        // Every hex, floor and recipe holds its terrain itself. The stored form names them, so
        // reading it back ties them all to the new rules, and proves that the file will open.
        let stored = format::write(document)?;
        let read = format::read(stored.as_bytes(), &Templates::bundled());
        *document = read.map_err(|problem| problem.message)?;
    }
    Ok(())
}

/// The name of a terrain, a type or a profile in use that `new` has lost, or has moved to
/// another layer.
fn first_loss(document: &Document, new: &Ruleset) -> Option<Text> {
    let (old, scenario) = (&document.rules, &document.scenario);
    let unit_loss = scenario.units().find_map(|(_, unit)| match &unit.kind {
        UnitKind::Person(person) => {
            new.forces.person_type(&person.type_id).err()?;
            Some(old.forces.person_type(&person.type_id).ok()?.name.clone())
        }
        UnitKind::Troops { profile, .. } => {
            new.forces.profile(profile).err()?;
            Some(old.forces.profile(profile).ok()?.name.clone())
        }
        UnitKind::Leader { .. } => None,
    });
    let mut lost = old.terrains.iter().filter(|terrain| {
        let kept = new.terrain(&terrain.id.0);
        !kept.is_ok_and(|kept| kept.layer == terrain.layer)
    });
    let used = LazyCell::new(|| terrains_used(document));
    unit_loss.or_else(|| Some(lost.find(|t| used.contains(&t.id))?.name.clone()))
}

fn terrains_used(document: &Document) -> BTreeSet<&TerrainId> {
    let scenario = &document.scenario;
    let painted = document.boards.iter().flat_map(|placement| {
        let layout = &placement.board.layout;
        let floors = layout.buildings.iter().map(|building| &building.floor);
        let cells = layout.cells.kinds().flat_map(|cell| cell.terrains());
        floors.chain(cells).map(|terrain| &terrain.id)
    });
    let awards = scenario.goals.iter().flat_map(Goal::awards);
    let crossed = awards.flat_map(|award| match &award.feat {
        Feat::Crossing { over, by } => [Some(over), by.as_ref()],
        _ => [None; 2],
    });
    let barred = (scenario.barriers.iter()).flat_map(|b| b.except.iter().chain([&b.terrain]));
    (painted.chain(crossed.flatten()).chain(barred))
        .chain(scenario.tokens.iter().flat_map(|token| &token.terrain))
        .chain(scenario.concealed.iter().map(|c| &c.terrain.id))
        .collect()
}
