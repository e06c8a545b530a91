//! Where a building fits, and where its door goes.

use std::cell::LazyCell;

use super::draft::{BoardDraft, walk};
use crate::hex::{Dir, Doubled, Frame, FrameMap, FrameSet, Hex, Orientation};
use crate::model::recipe::{BuildingPlan, Siting};
use crate::model::{BuildingKind, Cell, Dice, Level, Outline, Room};
use crate::rules::Layer;

/// How many of the best plots of one shape are tried for a way in.
const TRIES: usize = 24;
/// A building that cannot stand this close to the hex asked for is not built.
const NEAR: u32 = 3;

/// The extent of a plot in doubled steps: lines of hexes side by side, and half hexes along them.
#[derive(Clone, Copy)]
enum PlotSize {
    Round,
    Oblong { lines: i32, along: i32 },
}

pub struct Plot {
    pub hexes: Room,
    pub door: Hex,
    pub facing: Dir,
}

/// A hex that could be built on.
#[derive(Clone, Copy)]
struct BuildableHex {
    level: Level,
    /// For a tree to fell, and for a building close by.
    drawback: usize,
}

/// How people get about the board before the building is raised.
struct Access<'a> {
    draft: &'a BoardDraft<'a>,
    /// What can be walked on out of doors.
    passable: FrameSet,
    /// From the border.
    reached: FrameSet,
    /// Those that are reached, and must stay so.
    doorsteps: Vec<Hex>,
    to_road: FrameMap<u32>,
}

pub fn find(draft: &BoardDraft, plan: &BuildingPlan, dice: &mut Dice) -> Option<Plot> {
    let mut site = draft.site(plan.site);
    let (buildable, ways) = (buildable(draft, &site), Access::of(draft));
    let is_given = matches!(plan.site, Siting::Near(_));
    site.retain(|&(_, distance)| !is_given || distance <= NEAR);
    shapes(plan, dice).into_iter().find_map(|shape| {
        let offsets = shape.offsets(draft.frame.orientation);
        let round = |centre: Hex| offsets.iter().map(move |&offset| centre + offset);
        let rated = |&(centre, distance): &(Hex, u32)| {
            let lot = |hex| *buildable.get(hex)?;
            let level = lot(centre)?.level;
            let drawback = |hex| Some(lot(hex).filter(|lot| lot.level == level)?.drawback);
            let drawbacks = round(centre).map(drawback).sum::<Option<usize>>()?;
            let chance = if is_given { 0 } else { dice.below(6) };
            Some((4 * distance as usize + drawbacks + chance, centre))
        };
        let mut plots: Vec<_> = site.iter().filter_map(rated).collect();
        plots.sort_unstable();
        let mut best = plots.into_iter().take(TRIES);
        best.find_map(|(_, centre)| ways.entered(round(centre).collect(), centre))
    })
}

/// The open ground of a site, less what lies against a building or a door.
fn buildable(draft: &BoardDraft, site: &[(Hex, u32)]) -> FrameMap<Option<BuildableHex>> {
    let (indoors, gates) = (
        draft.indoors(),
        draft.hexes_where(|cell| cell.feature(Layer::Opening).is_some()),
    );
    let beside = indoors.iter().chain(&gates).flat_map(|hex| hex.within(1));
    let taken = FrameSet::of(draft.frame, beside);
    let crowded = FrameSet::of(draft.frame, indoors.iter().flat_map(|hex| hex.within(2)));
    let is_clear = |cell: &&Cell| {
        let mut features = cell.features.iter();
        draft.is_open(cell) && features.all(|f| f.terrain.layer == Layer::Object)
    };
    let mut buildable = FrameMap::new(draft.frame);
    for &(hex, _) in site.iter().filter(|&&(hex, _)| !taken.contains(hex)) {
        let lot = draft
            .layout
            .cells
            .get(hex)
            .filter(is_clear)
            .map(|cell| BuildableHex {
                level: cell.level,
                drawback: cell.features.len() + 3 * usize::from(crowded.contains(hex)),
            });
        buildable.set(hex, lot);
    }
    buildable
}

impl<'a> Access<'a> {
    fn of(draft: &'a BoardDraft) -> Access<'a> {
        let mut passable = draft.such_that(|hex| draft.is_walkable(hex));
        let roads = (draft.frame.hexes()).filter(|&hex| draft.has(hex, Layer::Road));
        let mut to_road = FrameMap::new(draft.frame);
        walk(roads.collect(), passable.clone()).for_each(|(hex, steps)| to_road.set(hex, steps));
        for hex in draft.indoors() {
            passable.remove(hex);
        }
        let reached = draft.outside(passable.clone());
        let doorsteps = draft.doorsteps().into_iter();
        Access {
            draft,
            passable,
            doorsteps: doorsteps.filter(|&hex| reached.contains(hex)).collect(),
            reached,
            to_road,
        }
    }

    /// `hexes` with their best door. `None` if there is no way in, or they would cut off another.
    fn entered(&self, hexes: Room, centre: Hex) -> Option<Plot> {
        let draft = self.draft;
        let reached = LazyCell::new(|| {
            let mut passable = self.passable.clone();
            hexes.iter().for_each(|&hex| passable.set(hex, false));
            draft.outside(passable)
        });
        let is_a_way_in = |&(hex, dir): &(Hex, Dir)| {
            let step = hex.step(dir);
            let is_level = draft.level(step) == draft.level(hex) && !draft.has(step, Layer::Relief);
            let is_clear = draft.is_walkable(step) && !hexes.contains(&step);
            // Where nothing leads to the plot from the border, any clear hex will do.
            is_level && is_clear && (!self.reached.contains(centre) || reached.contains(step))
        };
        let trouble = |&(hex, dir): &(Hex, Dir)| {
            let walk = self.to_road.get(hex.step(dir)).copied().unwrap_or(0);
            2 * walk + 3 * u32::from(!is_square(draft, dir)) + hex.distance(centre)
        };
        let sides = hexes.iter().flat_map(|hex| hex.sides());
        let (door, facing) = sides.filter(is_a_way_in).min_by_key(trouble)?;
        let harmless = self.doorsteps.iter().all(|&step| reached.contains(step));
        drop(reached);
        harmless.then_some(Plot {
            hexes,
            door,
            facing,
        })
    }
}

/// From the roomiest down, for a site that is cramped.
fn shapes(plan: &BuildingPlan, dice: &mut Dice) -> Vec<PlotSize> {
    let oblong = |(lines, along)| PlotSize::Oblong { lines, along };
    let mut sizes = match (plan.outline, plan.kind) {
        (Outline::Round, _) => return vec![PlotSize::Round],
        (_, BuildingKind::Tower) => vec![(3, 5)],
        (_, BuildingKind::Outbuilding) => vec![(2, 6), (3, 4)],
        _ => vec![(4, 4), (2, 8), (3, 5)],
    };
    // A building that was given its hex leaves nothing to chance.
    if !matches!(plan.site, Siting::Near(_)) {
        dice.shuffle(&mut sizes);
    }
    sizes
        .into_iter()
        .chain([(3, 4), (2, 6), (2, 5), (2, 4)])
        .map(oblong)
        .collect()
}

impl PlotSize {
    /// Its hexes round the origin.
    fn offsets(self, orientation: Orientation) -> Vec<Hex> {
        let PlotSize::Oblong { lines, along } = self else {
            return Hex::default().within(1).collect();
        };
        let (width, height) = match orientation {
            Orientation::Flat => (lines, along),
            Orientation::Pointy => (along, lines),
        };
        let min = Doubled::new(-width / 2, -height / 2);
        let frame = Frame::spanning(orientation, min, width - 1, height - 1);
        frame.hexes().collect()
    }
}

/// Whether a hexside lies along the paper's edge, as a straight wall does.
pub fn is_square(draft: &BoardDraft, dir: Dir) -> bool {
    let step = draft.frame.orientation.doubled(Hex::default().step(dir));
    step.x == 0 || step.y == 0
}
