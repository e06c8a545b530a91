//! The sea, rivers, lakes and marshes. All lie on the lowest ground, so none ever runs uphill.

use super::chance::{Chance, shuffled};
use super::draft::{Draft, Spot, require};
use super::element::Element;
use super::route::{Exits, cheapest};
use super::shapes::{Shape, around, line, middle, shrunk, trimmed};
use super::tile::{District, Tile};
use crate::hex::{Edge, Frame, Hex, patches};
use crate::model::Dice;
use crate::model::origin::{BoardKind, Landmark, SeamCrossing};
use crate::rules::Layer;

/// How far a hex lies from an edge, in hundredths of a hex.
fn depth(draft: &Draft, hex: Hex, edge: Edge) -> i32 {
    let (frame, at) = (draft.frame, draft.frame.orientation.doubled(hex));
    let flat = frame.orientation == crate::hex::Orientation::Flat;
    let (across, down) = if flat { (87, 50) } else { (50, 87) };
    match edge {
        Edge::Top => (at.y - frame.min.y) * down,
        Edge::Right => (frame.max.x - at.x) * across,
        Edge::Bottom => (frame.max.y - at.y) * down,
        Edge::Left => (at.x - frame.min.x) * across,
    }
}

/// The neighbours' sea, and one of its own if `wanted`. Returns the part of the board that is left.
pub fn coast(draft: &mut Draft, wanted: bool, dice: &mut Dice) -> Option<Frame> {
    let sea = draft.crossings(SeamCrossing::Sea);
    let open = Edge::ALL
        .into_iter()
        .filter(|edge| !draft.joins.edges.contains(edge));
    let mut edges = shuffled(open, dice);
    let carries_on = |edge: Edge| {
        let at_end = sea.iter().any(|&hex| depth(draft, hex, edge) < 60);
        at_end
            && sea
                .iter()
                .all(|&hex| depth(draft, hex, edge.opposite()) >= 60)
    };
    edges.sort_by_key(|&edge| !carries_on(edge));
    let edge = edges
        .first()
        .copied()
        .filter(|&edge| carries_on(edge) || (wanted && sea.is_empty()));
    require(edge.is_some() || !wanted || !sea.is_empty())?;
    let (noise, mut flooded) = (dice.noise(800), sea.clone());
    let mut room = draft.frame;
    if let Some(edge) = edge {
        let usual = match draft.request.kind {
            BoardKind::Countryside => dice.between(220, 420),
            BoardKind::Battlefield => dice.between(60, 110),
            _ => dice.between(120, 200),
        } * (100 * draft.area()).isqrt().min(200)
            / 100;
        let seams = draft
            .joins
            .edges
            .iter()
            .filter(|&&seam| seam != edge.opposite());
        let seams = Vec::from_iter(seams.map(|&seam| {
            let theirs = sea.iter().filter(|&&hex| depth(draft, hex, seam) < 60);
            (
                seam,
                theirs
                    .map(|&hex| depth(draft, hex, edge))
                    .max()
                    .unwrap_or(-250),
            )
        }));
        for hex in draft.frame.hexes() {
            let mut reach = (usual + (noise.at(draft.point(hex)) - 50) * usual / 30).max(55);
            for &(seam, theirs) in &seams {
                reach = theirs + (reach - theirs) * depth(draft, hex, seam).min(600) / 600;
            }
            if depth(draft, hex, edge) <= reach {
                flooded.insert(hex);
            }
        }
        let (outward, taken) = (edge.outward(), usual + 150);
        let (x, y) = (outward.x * taken / 87, outward.y * taken / 50);
        (room.min.x, room.max.x) = (room.min.x - x.min(0), room.max.x - x.max(0));
        (room.min.y, room.max.y) = (room.min.y - y.min(0), room.max.y - y.max(0));
    }
    for &hex in &sea {
        let inner = hex.within(2).filter(|other| sea.contains(other)).count() >= 3;
        let radius = 1 + u32::from(inner && noise.at(draft.point(hex)) > 45);
        let is_bay = |&near: &Hex| draft.margin(near) >= i32::from(!inner);
        flooded.extend(hex.within(radius).filter(is_bay));
    }
    flood(draft, &flooded, Element::Sea);
    if draft.request.kind != BoardKind::Battlefield {
        shore(draft, &flooded, dice);
    }
    Some(room)
}

fn flood(draft: &mut Draft, hexes: &Shape, water: Element) {
    for &hex in hexes {
        draft.put(hex, water);
        draft.change(hex, |tile| {
            tile.district = District::Expanse;
            tile.take(Layer::Stream);
        });
    }
}

fn shore(draft: &mut Draft, sea: &Shape, dice: &mut Dice) {
    let mut beach = around(sea);
    beach.retain(|&hex| draft.frame.contains(hex));
    let (stony, noise) = (dice.between(25, 60), dice.noise(600));
    for hex in &around(&beach) & sea {
        if !draft.joins.crossings.contains_key(&hex) {
            draft.put(hex, Element::Shallows);
        }
    }
    for &hex in &beach {
        let is_stony = noise.at(draft.point(hex)) < stony && draft.margin(hex) > 0;
        draft.put(
            hex,
            if is_stony {
                Element::Shingle
            } else {
                Element::Sand
            },
        );
    }
    draft
        .places
        .extend(middle(&beach).map(|hex| (Spot::Shore, hex)));
}

/// The neighbours' rivers, and one of its own if `wanted`.
pub fn rivers(draft: &mut Draft, wanted: bool, dice: &mut Dice) -> Option<()> {
    let is_battle = draft.request.kind == BoardKind::Battlefield;
    let mouths = shuffled(patches(draft.crossings(SeamCrossing::Water)), dice);
    let mut sources = Vec::from_iter(mouths.iter().filter_map(middle));
    let exits = shuffled(
        if is_battle { Exits::ANY } else { Exits::RIVERS }.of(draft),
        dice,
    );
    let has_sea = draft.frame.border().any(|hex| draft.has(hex, Element::Sea));
    let is_ruled_out = draft.forbids(Landmark::River);
    if sources.is_empty() && wanted {
        let to_sea = draft.distances_to(|tile| tile.district == District::Expanse);
        sources.push(exits.iter().find(|(hex, _)| to_sea.at(*hex) >= 7)?.0);
    }
    let water = match dice.between(0, 3) {
        _ if is_battle => Element::Stream,
        0 if mouths.is_empty() => Element::Shallows,
        _ => Element::DeepWater,
    };
    if let Some(source) = sources.pop() {
        let hemmed_in = draft.site.reserve.len() > 60;
        let far = if hemmed_in || is_battle { 8 } else { 14 };
        let is_far = |&hex: &Hex| hex.distance(source) >= far;
        let outlet = exits.iter().map(|&(hex, _)| hex).find(is_far);
        let end = sources
            .pop()
            .or(outlet.filter(|_| !has_sea && !is_ruled_out));
        // Only a neighbour's river may end in a pond.
        require(end.is_some() || has_sea || !mouths.is_empty())?;
        let course = match end {
            None if !has_sea => to_pond(draft, source, dice)?,
            _ => course(draft, source, end, dice)?,
        };
        run(draft, &course, water, dice);
        draft
            .places
            .insert(0, (Spot::River, course[course.len() / 3]));
        draft.river = course;
    }
    let tributaries = if draft.river.is_empty() {
        0
    } else {
        draft.count(22, dice).min(2)
    };
    let springs = exits.iter().map(|&(hex, _)| hex).filter(|&hex| {
        draft.river.iter().all(|&other| other.distance(hex) >= 5)
            && draft.site.reserve.is_empty()
            && draft.request.kind != BoardKind::Cave
    });
    let springs = Vec::from_iter(springs.take(tributaries as usize));
    for source in sources {
        let course = course(draft, source, None, dice)?;
        run(draft, &course, water, dice);
    }
    for source in springs {
        if let Some(course) = course(draft, source, None, dice) {
            run(
                draft,
                &course,
                if is_battle { water } else { Element::Shallows },
                dice,
            );
        }
    }
    for hex in mouths.into_iter().flatten() {
        draft.put(hex, water);
    }
    Some(())
}

/// For a neighbour's river that has nowhere else to go.
fn to_pond(draft: &mut Draft, source: Hex, dice: &mut Dice) -> Option<Vec<Hex>> {
    let is_clear = |hex: Hex| draft.margin(hex) > 0 && !draft.site.reserve.contains(&hex);
    let near = source.within(6).filter(|hex| hex.within(1).all(is_clear));
    let centre = dice.pick(&Vec::from_iter(near))?;
    let course = course(draft, source, Some(centre), dice)?;
    flood(draft, &centre.within(1).collect(), Element::DeepWater);
    Some(course)
}

/// A winding line to `end`, or else to the first water that it meets.
fn course(draft: &Draft, source: Hex, end: Option<Hex>, dice: &mut Dice) -> Option<Vec<Hex>> {
    let (noise, to_sea) = (
        dice.noise(450),
        draft.distances_to(|tile| tile.has(Element::Sea)),
    );
    let leg = |from: Hex, to: Option<Hex>| {
        let is_goal = |hex, tile: &Tile| Some(hex) == to || (end.is_none() && tile.is_wet());
        cheapest(draft, from, None, is_goal, |_, hex, tile| {
            require(!draft.site.reserve.contains(&hex) && (end.is_none() || !tile.is_wet()))?;
            let border = [400, 30, 8, 0][tile.margin.min(3) as usize];
            let lie = noise.at(draft.point(hex));
            let through_houses = 12 * i32::from(tile.district == District::Inside);
            let by_the_sea = 40 * i32::from(to_sea.at(hex) <= 3);
            Some(4 + lie * lie / 100 + border + through_houses + by_the_sea)
        })
    };
    let length = end.map_or(0, |end| end.distance(source) as i32);
    let (mut path, bends) = (vec![source], length / 8);
    let straight = line(source, end.unwrap_or(source));
    for bend in 1..=bends {
        let centre = straight[(length * bend / (bends + 1)) as usize];
        let is_inland = |hex: &Hex| {
            draft.is(*hex, |tile| {
                tile.margin >= 3 && tile.district == District::Country
            }) && !draft.site.reserve.contains(hex)
        };
        let near = Vec::from_iter(centre.within(4).filter(is_inland));
        if let Some(via) = dice.pick(&near).filter(|_| draft.site.reserve.len() <= 60) {
            path.extend(leg(*path.last()?, Some(via))?.into_iter().skip(1));
        }
    }
    path.extend(leg(*path.last()?, end)?.into_iter().skip(1));
    let path = without_loops(&path);
    let inland = path.iter().filter(|&&hex| draft.margin(hex) > 0).count();
    require(path.len() - inland <= 3 && inland >= 2)?;
    Some(path)
}

/// Cuts across wherever a path comes back beside itself.
fn without_loops(path: &[Hex]) -> Vec<Hex> {
    let (mut kept, mut at) = (Vec::new(), 0);
    while let Some(&hex) = path.get(at) {
        kept.push(hex);
        let last_beside = path.iter().rposition(|other| other.distance(hex) <= 1);
        at = last_beside.unwrap_or(at).max(at + 1);
    }
    kept
}

fn run(draft: &mut Draft, course: &[Hex], water: Element, dice: &mut Dice) {
    let mut banks = around(&course.iter().copied().collect());
    banks.retain(|hex| {
        draft.is(*hex, |tile| tile.margin > 0 && !tile.is_wet())
            && !draft.site.reserve.contains(hex)
    });
    for &hex in course {
        if !draft.is(hex, |tile| {
            tile.is_wet() && tile.district == District::Expanse
        }) {
            draft.put(hex, water);
        }
    }
    if water != Element::DeepWater || draft.request.kind == BoardKind::Cave {
        return;
    }
    let most = if draft.request.kind == BoardKind::Countryside || draft.area() > 150 {
        55
    } else {
        38
    };
    let (breadth, noise) = (dice.between(15, most), dice.noise(500));
    for hex in banks {
        let lie = noise.at(draft.point(hex));
        if draft.is(hex, |tile| tile.district == District::Inside)
            || draft.touches(hex, |tile| {
                matches!(tile.district, District::Works | District::Expanse)
            })
        {
            continue;
        } else if lie < breadth {
            draft.put(
                hex,
                if lie < breadth - 16 {
                    water
                } else {
                    Element::Shallows
                },
            );
        } else if lie < breadth + 5 {
            draft.put(hex, Element::Shingle);
        }
    }
}

/// A patch of open country of about that radius, beside the river if there is one.
fn hollow(draft: &Draft, radius: i32, dice: &mut Dice) -> Option<Shape> {
    let is_low = |hex: &Hex| {
        draft.is(*hex, |tile| {
            tile.margin > 0 && tile.district == District::Country
        }) && !draft.site.reserve.contains(hex)
            && !draft.site.palisade.contains(hex)
    };
    let mut centres = draft.river.clone();
    centres.retain(|hex| draft.margin(*hex) > 2 && is_low(hex));
    if centres.is_empty() {
        centres.extend(
            draft
                .frame
                .hexes()
                .filter(|hex| draft.margin(*hex) > 1 && is_low(hex)),
        );
    }
    let mut found = Shape::new();
    for _ in 0..5 {
        let radii = (radius * dice.between(110, 150) / 100, radius * 4 / 5);
        let mut shape = draft.blob(dice.pick(&centres)?, radii, dice.between(0, 5), dice);
        shape.retain(is_low);
        found = std::cmp::max_by_key(found, trimmed(shape), Shape::len);
    }
    Some(found).filter(|found| found.len() >= 7)
}

pub fn lake(draft: &mut Draft, radius: i32, dice: &mut Dice) -> Option<()> {
    let lake = hollow(draft, radius, dice)?;
    flood(draft, &lake, Element::DeepWater);
    let (deep, noise) = (shrunk(&lake), dice.noise(400));
    for &hex in lake.difference(&deep) {
        if noise.at(draft.point(hex)) < 60 && !draft.river.contains(&hex) {
            draft.put(hex, Element::Shallows);
        }
    }
    draft.places.push((Spot::Lake, middle(&lake)?));
    Some(())
}

pub fn marsh(draft: &mut Draft, radius: i32, dice: &mut Dice) -> Option<()> {
    let mut marsh = hollow(draft, radius, dice)?;
    marsh.retain(|&hex| !draft.is(hex, Tile::is_wet));
    for &hex in &marsh {
        draft.put(hex, Element::Marsh);
    }
    draft.places.push((Spot::Marsh, middle(&marsh)?));
    Some(())
}
