//! Objectives that can be reached, and a victory that can be won at all.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use super::fault::{Fault, listed};
use crate::analysis::{Field, Mover, Regions, positions, starting_zones};
use crate::hex::Hex;
use crate::lang::msg;
use crate::model::Cell;
use crate::model::scenario::{Award, Feat, Goal, Side, Unit, UnitKind, Zone};
use crate::rules::TerrainId;

/// Where each unit of a side can go.
struct Ranges<'a> {
    field: &'a Field,
    side: &'a Side,
    /// One for each way of moving.
    regions: Vec<(Mover, Regions)>,
    units: Vec<Range<'a>>,
}

struct Range<'a> {
    unit: &'a Unit,
    /// An index into [`Ranges::regions`].
    mover: usize,
    /// The regions in which it may start. Empty if the scenario does not say where that is.
    starts: Rc<BTreeSet<usize>>,
}

/// The regions that some hexes lie in, for each way of moving.
struct Target(Vec<BTreeSet<usize>>);

impl Range<'_> {
    fn reaches(&self, target: &Target) -> bool {
        let regions = &target.0[self.mover];
        !regions.is_empty() && (self.starts.is_empty() || !self.starts.is_disjoint(regions))
    }
}

fn regions_of(regions: &Regions, hexes: &[Hex]) -> BTreeSet<usize> {
    hexes.iter().flat_map(|&hex| regions.at(hex)).collect()
}

pub fn faults(field: &Field, side: &Side) -> Vec<Fault> {
    let document = field.map().document();
    let scenario = &document.scenario;
    let is_ours = |goal: &&Goal| match goal {
        Goal::Hold { side: whose, .. } => whose.as_ref().is_none_or(|whose| *whose == side.id),
        Goal::Points { side: whose, .. } => *whose == side.id,
    };
    let goals: Vec<&Goal> = scenario.goals.iter().filter(is_ours).collect();
    let objectives: Vec<&Zone> = scenario.objectives(&side.id).collect();
    if side.units.is_empty() || (goals.is_empty() && objectives.is_empty()) {
        return Vec::new();
    }
    let ranges = Ranges::new(field, side);
    let mut faults = Vec::new();
    let mut within_reach = 0;
    for zone in objectives {
        let hexes = document.zone_hexes(zone);
        let target = ranges.target(&hexes);
        let cut_off: Vec<_> = ranges
            .units
            .iter()
            .filter(|range| !range.reaches(&target))
            .collect();
        let nobody = cut_off.len() == ranges.units.len();
        within_reach += usize::from(!nobody);
        if cut_off.is_empty() || hexes.is_empty() {
            continue;
        }
        let fault = if nobody {
            let message = msg!(
                "objective-unreachable",
                zone = &zone.name,
                side = &side.name
            );
            Fault::error("objective-unreachable", hexes, message)
        } else {
            let units = &listed(cut_off.iter().map(|range| range.unit.name.clone()));
            let message = msg!(
                "objective-barred",
                zone = &zone.name,
                side = &side.name,
                units = units
            );
            Fault::warning("objective-barred", hexes, message)
        };
        faults.push(fault.about(&side.id));
    }
    let out_of_reach = goals.into_iter().filter_map(|goal| match goal {
        Goal::Hold { count, .. } => (within_reach < usize::from(*count)).then(|| {
            msg!(
                "victory-too-few-objectives",
                side = &side.name,
                needed = *count,
                most = within_reach
            )
        }),
        Goal::Points { needed, awards, .. } => {
            let most = ranges.most_points(awards, within_reach);
            (most < usize::from(*needed)).then(|| {
                msg!(
                    "victory-too-few-points",
                    side = &side.name,
                    needed = *needed,
                    most = most
                )
            })
        }
    });
    let unattainable =
        |message| Fault::error("victory-unattainable", Vec::new(), message).about(&side.id);
    faults.extend(out_of_reach.map(unattainable));
    faults
}

impl<'a> Ranges<'a> {
    fn new(field: &'a Field, side: &'a Side) -> Ranges<'a> {
        let document = field.map().document();
        let zones = starting_zones(document, &side.id);
        let mut anywhere: Vec<Hex> = zones.flat_map(|zone| document.zone_hexes(zone)).collect();
        anywhere.extend(positions(document, side));
        let mut regions: Vec<(Mover, Regions)> = Vec::new();
        let mut units = Vec::new();
        // Thousands may start in one zone, which is surveyed once for each way of moving.
        let mut shared = BTreeMap::new();
        for unit in side
            .units
            .iter()
            .filter(|unit| !matches!(unit.kind, UnitKind::Leader { .. }))
        {
            let gait = Mover::of(document, side, unit);
            let mover = regions
                .iter()
                .position(|(known, _)| *known == gait)
                .unwrap_or_else(|| {
                    regions.push((gait.clone(), field.regions(&gait)));
                    regions.len() - 1
                });
            let regions = &regions[mover].1;
            let zone = document.scenario.arrival_zone(unit.id);
            let own = document.unit_hexes(unit);
            let starts = if zone.is_none() && !own.is_empty() {
                Rc::new(regions_of(regions, &own))
            } else {
                let key = (mover, zone.map(std::ptr::from_ref));
                let starts = shared.entry(key).or_insert_with(|| {
                    let own = zone.map_or(own, |zone| document.zone_hexes(zone));
                    let from = if own.is_empty() { &anywhere } else { &own };
                    Rc::new(regions_of(regions, from))
                });
                starts.clone()
            };
            units.push(Range {
                unit,
                mover,
                starts,
            });
        }
        Ranges {
            field,
            side,
            regions,
            units,
        }
    }

    fn target(&self, hexes: &[Hex]) -> Target {
        let all = self.regions.iter();
        Target(all.map(|(_, regions)| regions_of(regions, hexes)).collect())
    }

    fn most_points(&self, awards: &[Award], objectives: usize) -> usize {
        let sides = self.field.map().document().scenario.sides.iter();
        let enemies = sides.filter(|side| side.id != self.side.id);
        let enemies: usize = enemies.map(|side| side.units.len() + regrouped(side)).sum();
        let fixed = awards.iter().map(|award| {
            usize::from(award.points)
                * match award.feat {
                    Feat::Objective => objectives,
                    Feat::Elimination => enemies,
                    Feat::Other { times } => times.into(),
                    Feat::Crossing { .. } => 0,
                }
        });
        let crossings: Vec<_> = awards
            .iter()
            .map(|award| (award.points, self.target(&self.crossings(award, awards))))
            .collect();
        let best = |range: &Range| {
            let open = crossings.iter().filter(|(_, target)| range.reaches(target));
            open.map(|&(points, _)| usize::from(points))
                .max()
                .unwrap_or(0)
        };
        let bests: Vec<usize> = self.units.iter().map(best).collect();
        let more = regrouped(self.side) * bests.iter().max().unwrap_or(&0);
        fixed.sum::<usize>() + bests.iter().sum::<usize>() + more
    }

    /// The hexes by which a crossing earns this award.
    fn crossings(&self, award: &Award, awards: &[Award]) -> Vec<Hex> {
        let Feat::Crossing { over, by } = &award.feat else {
            return Vec::new();
        };
        let has = |cell: &Cell, id: &TerrainId| cell.terrains().any(|terrain| terrain.id == *id);
        let scenario = &self.field.map().document().scenario;
        let can_lay = |id: &TerrainId| {
            scenario
                .tokens
                .iter()
                .any(|t| t.terrain.as_ref() == Some(id))
        };
        let named = |cell: &Cell| {
            let mut feats = awards.iter().map(|award| &award.feat);
            feats.any(|feat| matches!(feat, Feat::Crossing { by: Some(by), .. } if has(cell, by)))
        };
        let earns = |cell: &Cell| {
            has(cell, over)
                && by
                    .as_ref()
                    .map_or(!named(cell), |by| has(cell, by) || can_lay(by))
        };
        let cells = self.field.map().cells();
        cells
            .filter(|(_, cell)| earns(cell))
            .map(|(hex, _)| hex)
            .collect()
    }
}

/// How many more units a side has in its largest form than in its roster.
pub fn regrouped(side: &Side) -> usize {
    side.forces()
        .iter()
        .map(|force| force.most - force.units.len())
        .sum()
}
