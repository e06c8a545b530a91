//! The ways of changing terrain that are more than a brush: erasing, levels, lines and scatter.

use std::collections::BTreeSet;

use super::{Brush, captions, paint, vacate};
use crate::compose::{Gateway, Map};
use crate::hex::{Dir, DirSet, Hex, patches, spread};
use crate::model::{Cell, Dice, Document, Feature, Level};
use crate::rules::{Layer, Look, Ruleset, TerrainRef, Trait};

/// Back to bare ground, with no building, no caption and no prop.
pub fn clear(document: &mut Document, hexes: &BTreeSet<Hex>) {
    let bare = Cell::new(document.rules.open_ground());
    for &hex in hexes {
        document.change_cell(hex, |cell| *cell = bare.clone());
    }
    vacate(document, |hex| hexes.contains(&hex));
    captions::remove(document, |caption| hexes.contains(&caption.hex));
    super::props::remove(document, |prop| prop.lies_on(hexes));
}

/// Takes away the topmost thing of the layers that are `free`: a feature, the hex's part in a
/// building, or at last its ground and the values given to it.
pub fn erase_top(document: &mut Document, map: &Map, hex: Hex, free: impl Fn(Layer) -> bool) {
    let Some(cell) = document.cell(hex) else {
        return;
    };
    let floor = map.room(hex).map(|_| Layer::Floor);
    let layers = cell.terrains().map(|terrain| terrain.layer).chain(floor);
    let open = document.rules.open_ground();
    match layers.filter(|&layer| free(layer)).max() {
        Some(Layer::Ground) => {
            document.change_cell(hex, |cell| (cell.ground, cell.own) = (open, None))
        }
        Some(Layer::Floor) => vacate(document, |other| other == hex),
        Some(layer) => document.change_cell(hex, |cell| cell.take(layer)),
        None => {}
    }
}

/// What joins two levels, in rules that have such a thing.
pub fn slope_of(rules: &Ruleset) -> Option<TerrainRef> {
    rules
        .plain_terrains()
        .find(|terrain| terrain.layer == Layer::Relief && terrain.has(Trait::Faces))
}

/// Lays `slope` at the foot of each rise in and round `hexes`, and lifts it where there is none.
pub fn lay_slopes(document: &mut Document, map: &Map, slope: &TerrainRef, hexes: &BTreeSet<Hex>) {
    let round: BTreeSet<Hex> = hexes.iter().flat_map(|hex| hex.within(1)).collect();
    for hex in round.into_iter().filter(|&hex| map.room(hex).is_none()) {
        let beside = hex
            .neighbours()
            .into_iter()
            .filter_map(|next| document.cell(next));
        let highest = beside.map(|cell| cell.level).max();
        document.change_cell(hex, |cell| {
            let at_a_foot = highest > Some(cell.level) && !cell.has(Trait::Water);
            match cell.feature(Layer::Relief) {
                None if at_a_foot => cell.put(Feature::new(slope.clone())),
                Some(there) if !at_a_foot && there.terrain == *slope && there.facing.is_none() => {
                    cell.take(Layer::Relief);
                }
                _ => {}
            }
        });
    }
}

/// Brings to `level` the hexes that are below it (when `rising`) or above it.
pub fn level_to(document: &mut Document, hexes: &BTreeSet<Hex>, level: Level, rising: bool) {
    for &hex in hexes {
        document.change_cell(hex, |cell| {
            cell.level = if rising {
                cell.level.max(level)
            } else {
                cell.level.min(level)
            };
        });
    }
}

/// Paints a road, a river or a wall. It stops at buildings, fells what stands in its way and joins
/// whatever line of its kind it meets. Whichever comes first, a road crosses water or a ditch by a
/// bridge, and a wall by a gate.
pub fn draw_line(document: &mut Document, map: &Map, terrain: &TerrainRef, hexes: &BTreeSet<Hex>) {
    let rules = document.rules.clone();
    let bridge_for = |way: &TerrainRef| {
        let spans = rules.plain_terrains().filter(|other| {
            other.layer == Layer::Span && !other.has(Trait::Water) && way.runs_into(other)
        });
        // A ford or a pontoon, only under rules that have no bridge.
        spans.min_by_key(|span| span.look != Look::Bridge)
    };
    let mut barred = BTreeSet::new();
    for &hex in hexes.iter().filter(|&&hex| map.room(hex).is_none()) {
        document.change_cell(hex, |cell| {
            let is_way = |way: &&TerrainRef| matches!(way.layer, Layer::Road | Layer::Rail);
            let way = cell.terrains().chain([terrain]).find(is_way).cloned();
            let mut line = Feature::new(terrain.clone());
            if let Some(there) = cell
                .feature(terrain.layer)
                .filter(|there| there.terrain == *terrain)
            {
                let onward = DirSet::such_that(|dir| hexes.contains(&hex.step(dir)));
                line = there.clone();
                line.links = line
                    .links
                    .map(|links| links.iter().chain(onward.iter()).collect());
            }
            cell.paint(line);
            cell.fell();
            let Some(way) = way else {
                return;
            };
            if let Some(bridge) =
                bridge_for(&way).filter(|_| cell.has(Trait::Water) || cell.has(Trait::Floods))
            {
                cell.take(way.layer);
                if !cell.terrains().any(|other| way.runs_into(other)) {
                    cell.put(Feature::new(bridge));
                }
            }
            if cell.feature(Layer::Wall).is_some() && cell.feature(Layer::Opening).is_none() {
                barred.insert(hex);
            }
        });
    }
    if matches!(terrain.layer, Layer::Road | Layer::Rail) {
        keep_bridges_apart(document, map, hexes);
    }
    if let Some(gate) = rules.gate() {
        open_gates(document, map, &gate, barred);
    }
}

/// Left to themselves, spans that touch turn to face each other. So a new one on `way` is set along
/// it, and one beside it keeps the facing that it had on `before`.
fn keep_bridges_apart(document: &mut Document, before: &Map, way: &BTreeSet<Hex>) {
    let old_facing = |hex| Some(before.facing(hex, before.feature(hex, Layer::Span)?));
    let mut facings = Vec::new();
    for &hex in way.iter().filter(|&&hex| old_facing(hex).is_none()) {
        let beside = (hex.neighbours().into_iter()).filter(|next| !way.contains(next));
        let beside = Vec::from_iter(beside.filter_map(|next| Some((next, old_facing(next)?))));
        let is_span = (document.cell(hex)).is_some_and(|it| it.feature(Layer::Span).is_some());
        let runs = |dir: Dir| way.contains(&hex.step(dir));
        let ways = Dir::ALL.into_iter().filter(|&dir| runs(dir));
        let along = ways.max_by_key(|dir| runs(dir.opposite()));
        if let Some(along) = along.filter(|_| is_span && !beside.is_empty()) {
            facings.extend(beside.into_iter().chain([(hex, along)]));
        }
    }
    for (hex, facing) in facings {
        document.change_cell(hex, |cell| {
            let spans = (cell.features.iter_mut()).filter(|it| it.terrain.layer == Layer::Span);
            spans.for_each(|span| span.facing = Some(facing));
        });
    }
}

/// One gate for each stretch of wall that bars a road.
fn open_gates(document: &mut Document, map: &Map, gate: &TerrainRef, barred: BTreeSet<Hex>) {
    for mut stretch in patches(barred) {
        let outdoors = |hex| document.cell(hex).filter(|_| map.room(hex).is_none());
        let shared = &stretch | &wall_to_a_gate(&stretch, outdoors);
        if let Some(way) = Gateway::find(&shared, outdoors) {
            for hex in way.hexes() {
                document.change_cell(hex, |cell| way.lay(hex, cell));
            }
            stretch.retain(|&hex| hex == way.gate);
        }
        for hex in stretch {
            document.change_cell(hex, |cell| cell.put(Feature::new(gate.clone())));
        }
    }
}

/// A road's gate that would serve `stretch` too, with the wall between them: one beside it, or a
/// near one that leads nowhere yet, as when a road is drawn from point to point.
fn wall_to_a_gate(stretch: &BTreeSet<Hex>, cell: impl Fn(Hex) -> Option<Cell>) -> BTreeSet<Hex> {
    const NEAR: u32 = 4;
    let has = |hex, layer| cell(hex).is_some_and(|cell| cell.feature(layer).is_some());
    let mut seen = stretch.clone();
    let wall = spread(stretch.clone(), |hex| {
        has(hex, Layer::Wall) && seen.insert(hex)
    });
    let wall = Vec::from_iter(wall.take_while(|&(_, steps)| steps <= NEAR));
    let serves = |&&(hex, steps): &&(Hex, u32)| {
        let roads = (hex.neighbours().into_iter()).filter(|&next| has(next, Layer::Road));
        let is_gate = cell(hex).is_some_and(|it| it.has(Trait::Doorway)) && has(hex, Layer::Road);
        is_gate && (steps == 1 || roads.count() < 2)
    };
    let Some(&(gate, away)) = wall.iter().find(serves) else {
        return BTreeSet::new();
    };
    let between = (wall.iter()).filter(|(hex, steps)| steps + hex.distance(gate) <= away);
    between.map(|&(hex, _)| hex).collect()
}

/// Paints about `percent` in a hundred of the hexes that are dry and hold nothing but relief.
pub fn scatter(
    document: &mut Document,
    map: &Map,
    brush: &Brush,
    hexes: &BTreeSet<Hex>,
    percent: u8,
    dice: &mut Dice,
) {
    let is_free = |cell: &Cell| {
        let dry = !cell.has(Trait::Water) || brush.terrain.has(Trait::StaysOnWater);
        dry && cell.features.iter().all(|feature| {
            feature.terrain.layer == Layer::Relief && !feature.terrain.has(Trait::Line)
        })
    };
    let free = hexes
        .iter()
        .copied()
        .filter(|&hex| map.cell(hex).is_some_and(is_free));
    paint(
        document,
        brush,
        free.filter(|_| dice.below(100) < percent.into()),
    );
}
