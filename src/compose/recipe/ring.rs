//! The step that draws a wall, a ditch or a hedge round something.

use super::StepReport;
use super::draft::{BoardDraft, Region};
use crate::compose::Gateway;
use crate::hex::{Hex, patches};
use crate::lang::msg;
use crate::model::recipe::Boundary;
use crate::model::{Dice, Feature};
use crate::rules::{Layer, TerrainRef, Trait};

/// A wall gets a gate where a road meets it, or else one where it can be walked through. Anything
/// else leaves a gap there.
pub fn ring(
    draft: &mut BoardDraft,
    round: &Boundary,
    terrain: &TerrainRef,
    one_gate: bool,
    dice: &mut Dice,
) -> StepReport {
    let inside = inside(draft, round);
    let indoors = draft.indoors();
    let mut ring: Region = inside.iter().flat_map(|hex| hex.neighbours()).collect();
    ring.retain(|hex| !inside.contains(hex) && draft.frame.contains(*hex));
    // Only the outer rim: a hole in the middle of what is ringed needs no wall of its own.
    let beyond = draft.outside(draft.such_that(|hex| !inside.contains(&hex)));
    ring.retain(|&hex| beyond.contains(hex));
    if ring.is_empty() {
        return StepReport::failed(msg!("step-nothing-to-ring"));
    }
    let is_outside = |hex: Hex| !inside.contains(&hex) && !ring.contains(&hex);
    let on_land =
        |hex: &Hex| !indoors.contains(hex) && !draft.is(*hex, |cell| cell.has(Trait::Water));
    let built: Vec<Hex> = ring.iter().copied().filter(on_land).collect();
    let on_a_road = |&hex: &Hex| draft.has(hex, Layer::Road);
    let mut ways: Region = built.iter().copied().filter(on_a_road).collect();
    if ways.is_empty() {
        let leads_through = |&hex: &Hex| {
            draft.outward(hex, is_outside).is_some_and(|out| {
                let (outer, inner) = (hex.step(out), hex.step(out.opposite()));
                let clear = |hex| draft.is_walkable(hex) && !indoors.contains(&hex);
                inside.contains(&inner) && clear(outer) && clear(inner)
            })
        };
        let mut through: Vec<Hex> = built.iter().copied().filter(leads_through).collect();
        dice.shuffle(&mut through);
        ways.extend(through.first());
    }
    let has_gates = terrain.layer == Layer::Wall && draft.rules.gate().is_some();
    for &hex in &built {
        let (outward, is_way) = (draft.outward(hex, is_outside), ways.contains(&hex));
        draft.layout.change(hex, |cell| cell.take(Layer::Object));
        if has_gates || !is_way {
            let facing = outward.filter(|_| terrain.layer == Layer::Relief);
            draft.paint(hex, Feature::facing(terrain.clone(), facing));
        }
    }
    if has_gates && one_gate {
        for stretch in patches(ways.clone()) {
            let outdoors = |hex| {
                draft
                    .layout
                    .cells
                    .get(hex)
                    .filter(|_| !indoors.contains(&hex))
            };
            if let Some(way) = Gateway::find(&stretch, |hex| outdoors(hex).cloned()) {
                for hex in way.hexes() {
                    draft.layout.change(hex, |cell| way.lay(hex, cell));
                }
                ways.retain(|hex| *hex == way.gate || !stretch.contains(hex));
            }
        }
    }
    for &hex in ways.iter().filter(|_| has_gates) {
        draft.pierce_gate(hex, draft.outward(hex, is_outside));
    }
    StepReport::changed(built.len())
}

/// What the ring is to enclose, kept far enough from the border for the ring to close.
fn inside(draft: &BoardDraft, round: &Boundary) -> Region {
    let mut inside = match round {
        Boundary::Summit => {
            let summit = draft.summit();
            let is_within_the_rim = |hex: &Hex| hex.neighbours().iter().all(|n| summit.contains(n));
            summit.iter().copied().filter(is_within_the_rim).collect()
        }
        Boundary::Buildings => hull(draft, &draft.indoors()),
        Boundary::Terrain(ringed) => draft.hexes_where(|cell| cell.holds(&ringed.id)),
    };
    // The ring keeps off the border, unless a building stands too close to it for that.
    let indoors = draft.indoors();
    let has_room = |hex: &Hex, near: Hex| {
        draft.is_inland(near) || (indoors.contains(hex) && draft.frame.contains(near))
    };
    inside.retain(|hex| hex.neighbours().into_iter().all(|near| has_room(hex, near)));
    inside
}

/// A twelve-sided figure round `hexes`, with room to walk between them and its edge.
fn hull(draft: &BoardDraft, hexes: &Region) -> Region {
    let measures = |Hex { q, r, .. }: Hex| [q, r, q + r, q - r, 2 * q + r, q + 2 * r];
    let margins = [1, 1, 1, 2, 2, 2];
    let mut bounds = [(i32::MAX, i32::MIN); 6];
    for &hex in hexes {
        for ((low, high), (measure, margin)) in bounds
            .iter_mut()
            .zip(measures(hex).into_iter().zip(margins))
        {
            (*low, *high) = ((*low).min(measure - margin), (*high).max(measure + margin));
        }
    }
    let within = |&hex: &Hex| {
        let mut measured = measures(hex).into_iter().zip(bounds);
        measured.all(|(measure, (low, high))| (low..=high).contains(&measure))
    };
    draft.frame.hexes().filter(within).collect()
}
