//! The rules of where a terrain may lie, as its ruleset states them.

use std::collections::{BTreeMap, BTreeSet};

use super::fault::{Change, Fault, Fix, in_order, labels, listed, noun};
use super::pairing::can_be_paired;
use crate::analysis::{Battlefield, Deck, Mover, is_obstacle};
use crate::compose::Map;
use crate::finding::Severity;
use crate::hex::{Dir, FrameSet, Hex, patch};
use crate::lang::msg;
use crate::model::{Cell, Feature};
use crate::rules::{Catalogue, Cover, Layer, Must, Need, TerrainId, TerrainRef, Trait};

/// Hexes of one terrain that touch, and the rules that they break.
pub struct FaultyPatch {
    pub hexes: BTreeSet<Hex>,
    pub faults: Vec<Fault>,
}

/// Of the patches that have a hex among `hexes`, those that break a rule.
pub fn faulty_patches(field: &Battlefield, hexes: impl Iterator<Item = Hex>) -> Vec<FaultyPatch> {
    let map = field.map();
    let mut layers = BTreeMap::new();
    let mut patches = Vec::new();
    for hex in hexes {
        let terrains = map.cell(hex).into_iter().flat_map(Cell::terrains);
        for terrain in terrains.filter(|terrain| !terrain.needs.is_empty()) {
            let seen = (layers.entry(terrain.layer)).or_insert_with(|| FrameSet::new(map.frame()));
            if seen.contains(hex) {
                continue;
            }
            let laid = Patch::at(field, terrain, hex);
            laid.hexes.iter().for_each(|&hex| seen.set(hex, true));
            let faults = terrain.needs.iter().filter_map(|need| laid.fault(need));
            let faults: Vec<Fault> = faults.collect();
            if !faults.is_empty() {
                let hexes = laid.hexes;
                patches.push(FaultyPatch { hexes, faults });
            }
        }
    }
    patches
}

/// One patch of a terrain.
pub struct Patch<'a> {
    field: &'a Battlefield,
    map: &'a Map,
    terrain: &'a TerrainRef,
    pub hexes: BTreeSet<Hex>,
}

impl<'a> Patch<'a> {
    pub fn at(field: &'a Battlefield, terrain: &'a TerrainRef, hex: Hex) -> Patch<'a> {
        let map = field.map();
        let same = |cell: &Cell| cell.holds(&terrain.id);
        Patch {
            field,
            map,
            terrain,
            hexes: patch(hex, |hex| map.cell(hex).is_some_and(same)),
        }
    }

    fn fault(&self, need: &Need) -> Option<Fault> {
        need.must.iter().find_map(|must| {
            let hexes = in_order(self.map, self.breaking(must));
            (!hexes.is_empty()).then(|| {
                let fix = self.fix(need, must, &hexes);
                self.finding_for(need, must, hexes).fixed_by(fix)
            })
        })
    }

    /// The hexes that break a rule: all of them, if it is a rule for the patch.
    fn breaking(&self, must: &Must) -> Vec<Hex> {
        let unless = |kept: &dyn Fn(Hex) -> bool| {
            let hexes = self.hexes.iter().copied();
            hexes.filter(|&hex| !kept(hex)).collect()
        };
        let all_unless = |kept: bool| unless(&|_| kept);
        let any = |test: &dyn Fn(Hex) -> bool| self.hexes.iter().any(|&hex| test(hex));
        let wet = |hex| self.map.has(hex, Trait::Water);
        let other_water = |hex: Hex| {
            let mut neighbours = hex.neighbours().into_iter();
            neighbours.any(|next| wet(next) && !self.hexes.contains(&next))
        };
        match must {
            Must::LieOn(ids) => {
                unless(&|hex| self.under(hex).is_some_and(|under| ids.contains(&under.id)))
            }
            Must::LieInWater => unless(&wet),
            Must::BorderWater => unless(&other_water),
            Must::ContinueWater => all_unless(any(&other_water)),
            Must::Span => all_unless(any(&|hex| self.spans(hex))),
            Must::Land => all_unless(!any(&|hex| self.spans(hex)) || self.lands()),
            Must::PierceWall(also) => unless(&|hex| self.pierces(hex, also)),
            Must::JoinLevels => all_unless(self.joins_levels()),
            Must::Pair => all_unless(can_be_paired(&self.hexes)),
            // It takes the whole map to tell: see `access`.
            Must::BeClimbed => Vec::new(),
        }
    }

    fn holds(&self, hex: Hex, test: impl Fn(&Cell) -> bool) -> bool {
        self.map.cell(hex).is_some_and(test)
    }

    fn under(&self, hex: Hex) -> Option<&TerrainRef> {
        let mut terrains = self.map.cell(hex)?.terrains().rev();
        terrains.find(|terrain| terrain.layer < self.terrain.layer)
    }

    fn spans(&self, hex: Hex) -> bool {
        let deck = self.field.level(Deck::Ground.of(hex));
        self.holds(hex, |cell| {
            is_obstacle(cell) || deck > Some(cell.level.get())
        })
    }

    /// Two ways off it that point apart. The edge of the map is one, since the world goes on.
    fn lands(&self) -> bool {
        let firm = |cell: &Cell| {
            let sunken = cell.has(Trait::Water) || cell.terrains().any(|t| t.along.is_some());
            !sunken
                || cell
                    .feature(Layer::Span)
                    .or(cell.feature(Layer::Road))
                    .is_some()
        };
        let mut ways = BTreeSet::new();
        for &hex in &self.hexes {
            let span = self.map.feature(hex, self.terrain.layer);
            let axis = span.map(|span| self.map.facing(hex, span));
            ways.extend(Dir::ALL.into_iter().filter(|&dir| {
                let (next, from) = (hex.step(dir), Deck::Ground.of(hex));
                let steps = |deck| {
                    self.field
                        .step(from, dir, deck, &Mover::default())
                        .is_some()
                };
                match self.map.cell(next) {
                    None => axis == Some(dir) || axis == Some(dir.opposite()),
                    Some(cell) => {
                        !self.hexes.contains(&next)
                            && firm(cell)
                            && Deck::ALL.into_iter().any(steps)
                    }
                }
            }));
        }
        let apart = |dir: &Dir| (2..=4).any(|turn| ways.contains(&dir.turned(turn)));
        ways.iter().any(apart)
    }

    fn pierces(&self, hex: Hex, also: &Catalogue<TerrainId>) -> bool {
        let is_wall = |cell: &Cell| {
            let mut terrains = cell.terrains();
            terrains
                .any(|t| t.layer == Layer::Wall || t.cover == Cover::Total || also.contains(&t.id))
        };
        if self.map.room(hex).is_some() {
            let opening = self.map.feature(hex, self.terrain.layer);
            return opening.is_some_and(|f| self.map.is_walled(hex, self.map.facing(hex, f)));
        }
        // In a gap, the wall comes up to it from two separate sides.
        let jamb = |dir: Dir| {
            let next = hex.step(dir);
            let leaf = self.hexes.contains(&next) && self.hexes.len() == 2;
            leaf || self.map.room(next).is_some() || self.holds(next, is_wall)
        };
        let jambs = Dir::ALL
            .into_iter()
            .filter(|&dir| jamb(dir) && !jamb(dir.turned(1)));
        self.holds(hex, is_wall) || jambs.count() >= 2
    }

    fn joins_levels(&self) -> bool {
        let mover = Mover {
            swims: true,
            ..Mover::default()
        };
        let spots = self
            .hexes
            .iter()
            .flat_map(|&hex| self.field.spots(hex, &mover));
        let steps = spots.flat_map(|spot| self.field.steps(spot, &mover));
        let exits = steps.filter(|step| !self.hexes.contains(&step.to.hex));
        let levels: BTreeSet<_> = exits.map(|step| self.field.level(step.to)).collect();
        levels.len() > 1 || self.hexes.iter().any(|&hex| self.map.room(hex).is_some())
    }

    /// The finding for `hexes`, which must not be empty.
    pub fn finding_for(&self, need: &Need, must: &Must, hexes: Vec<Hex>) -> Fault {
        let (terrain, at) = (&noun(self.terrain), labels(self.map, &hexes));
        let under = &self.under(hexes[0]).map(noun).unwrap_or_default();
        let rule = &need.rule;
        let message = match must {
            Must::LieOn(_) => {
                msg!("must-lie-on", terrain, at, under, rule)
            }
            Must::LieInWater => msg!("must-lie-in-water", terrain, at, rule),
            Must::BorderWater | Must::ContinueWater => {
                msg!("must-touch-water", terrain, at, rule)
            }
            Must::Span => msg!("must-span", terrain, at, rule),
            Must::Land => msg!("must-land", terrain, at, rule),
            Must::PierceWall(_) if self.map.room(hexes[0]).is_some() => {
                msg!("must-face-wall", terrain, at, rule)
            }
            Must::PierceWall(_) => {
                msg!("must-pierce-wall", terrain, at, rule)
            }
            Must::JoinLevels => msg!("must-join-levels", terrain, at, rule),
            Must::BeClimbed => msg!("must-be-climbed", terrain, at, rule),
            Must::Pair => msg!("must-pair", terrain, at, rule),
        };
        let severity = if need.warning {
            Severity::Warning
        } else {
            Severity::Error
        };
        Fault::new(severity, &need.code, hexes, message).about(&self.terrain.id)
    }

    fn fix(&self, need: &Need, must: &Must, hexes: &[Hex]) -> Option<Fix> {
        let terrain = &noun(self.terrain);
        let remove = || {
            let change = Change::Take(self.terrain.layer, hexes.to_vec());
            Some(change.named(msg!("fix-remove", terrain)))
        };
        let again = |hexes| Change::Put(vec![Feature::new(self.terrain.clone())], hexes);
        let in_outer_wall = |&hex: &Hex| {
            self.map.room(hex).is_some() && Dir::ALL.iter().any(|&dir| self.map.is_walled(hex, dir))
        };
        match must {
            Must::Land | Must::JoinLevels | Must::BeClimbed => None,
            Must::PierceWall(_) if hexes.iter().all(in_outer_wall) => {
                Some(again(hexes.to_vec()).named(msg!("fix-face-wall")))
            }
            Must::Pair => {
                let beside = self.second_hex(hexes)?;
                let name = msg!("fix-extend", at = self.map.label(beside));
                let feature = self.map.feature(hexes[0], self.terrain.layer)?;
                Some(Change::Put(vec![feature.clone()], vec![beside]).named(name))
            }
            _ => self.paint_under(need, hexes).or_else(remove),
        }
    }

    /// A bare hex beside a lone one, across its facing if possible.
    fn second_hex(&self, hexes: &[Hex]) -> Option<Hex> {
        let [hex] = *hexes else { return None };
        let cell = self.map.cell(hex)?;
        let facing = self.map.facing(hex, cell.feature(self.terrain.layer)?);
        let bare = |other: &Cell| other.ground.id == cell.ground.id && other.features.is_empty();
        let around = [2, -2, 1, -1, 3, 0].map(|turn| hex.step(facing.turned(turn)));
        around.into_iter().find(|&next| self.holds(next, bare))
    }

    /// Paints what the ruleset prescribes, but for water that is already there. `None` if
    /// something else lies between, so that it would not help.
    fn paint_under(&self, need: &Need, hexes: &[Hex]) -> Option<Fix> {
        let wet = hexes.iter().all(|&hex| self.map.has(hex, Trait::Water));
        let rules = self.map.rules();
        let mut terrains: Vec<_> = (need.remedy.iter())
            .filter_map(|id| rules.terrain(&id.0).ok())
            .collect();
        let highest = terrains.iter().map(|terrain| terrain.layer).max()?;
        let between = |&hex: &Hex| self.under(hex).is_some_and(|under| under.layer > highest);
        if hexes.iter().any(between) {
            return None;
        }
        terrains.retain(|terrain| !(wet && terrain.has(Trait::Water)));
        let name = msg!(
            "fix-underlay",
            terrains = &listed(terrains.iter().map(noun))
        );
        let features = terrains.into_iter().map(Feature::new).collect();
        Some(Change::Put(features, hexes.to_vec()).named(name))
    }
}
