//! Zones: a line round each, a wash, its name, and arrows where a force comes on.

use std::collections::{BTreeMap, BTreeSet};

use super::painter::Painter;
use super::tags::Tags;
use crate::art::Style;
use crate::art::borders::borders;
use crate::art::marks::{at_heading, unit};
use crate::geom::{Affine, BezPath, Point, Vec2};
use crate::hex::{Dir, Hex, Storey};
use crate::lang::Text;
use crate::model::scenario::{Role, Zone};
use crate::scene::{Colour, Item, Stroke, polygon};

/// The place names and notes of each hex that has some.
type Captioned = BTreeMap<Hex, Vec<Text>>;

/// The zones on the hexes that `shows`, and apart from them their names, which nothing should cover.
pub(super) fn draw(
    painter: &Painter,
    tags: &mut Tags,
    shows: impl Fn(Hex) -> bool,
) -> (Vec<Item>, Vec<Item>) {
    let (mut items, mut names) = (Vec::new(), Vec::new());
    let mut captioned = Captioned::new();
    for caption in painter.document.captions() {
        captioned.entry(caption.hex).or_default().push(caption.text);
    }
    for zone in &painter.document.scenario.zones {
        let mut hexes = painter.document.zone_hexes(zone);
        hexes.retain(|&hex| shows(hex));
        let name = name_on_its_storeys(painter, zone, &hexes);
        hexes.iter_mut().for_each(|hex| *hex = hex.ground());
        hexes.dedup();
        let Some(middle_hex) = middle_hex(painter, &hexes, &captioned) else {
            continue;
        };
        let colour = painter.ink(zone.side.as_ref());
        // Each role keeps its own distance from the hexside, so that two zones can share one.
        let (inset, wash, dashes): (_, _, &[f64]) = match zone.role {
            Role::Deployment => (4.0, 0.09, &[]),
            Role::Entry => (4.0, 0.2, &[]),
            Role::Reinforcement { .. } => (10.0, 0.2, &[16.0, 13.0]),
            Role::Objective | Role::Sector => (7.0, 0.035, &[16.0, 13.0]),
        };
        let border = outline(painter, &hexes, inset * painter.weight);
        let is_ink = painter.options.style == Style::InkSaver;
        if !is_ink {
            items.push(Item::fill(border.clone(), colour.alpha(wash)).even_odd());
        }
        let on_edge = arrows(painter, zone, &hexes);
        // Arrows say enough of a strip along an edge, unless there is no wash to show its extent.
        if is_ink || zone.role != Role::Entry || on_edge.is_empty() {
            items.extend(tags.sparing_names(painter.line(border, colour, dashes).into()));
        }
        items.extend(on_edge);
        if !name.is_empty() && !is_captioned(painter, &name, &hexes, &captioned) {
            let at = painter.grid.centre(middle_hex) + name_offset(painter, zone, middle_hex);
            names.push(tags.place(middle_hex, at, &name, colour));
        }
    }
    (items, names)
}

/// Where all storeys are shown at once, a zone with no hex on the ground says which it lies on.
fn name_on_its_storeys(painter: &Painter, zone: &Zone, hexes: &[Hex]) -> String {
    let name = zone.name.get(painter.options.lang);
    let storeys = BTreeSet::from_iter(hexes.iter().map(|hex| hex.storey));
    if painter.map.lowered_storey().is_some() || storeys.iter().any(Storey::is_ground) {
        return name.to_owned();
    }
    let tag = |storey: Storey| format!(" {}", storey.printed_suffix());
    name.to_owned() + &String::from_iter(storeys.into_iter().map(tag))
}

/// The hex nearest to the middle of the zone, among those with no place name.
fn middle_hex(painter: &Painter, hexes: &[Hex], captioned: &Captioned) -> Option<Hex> {
    let middle = painter.grid.middle(hexes);
    let distance = |hex: &Hex| (painter.grid.centre(*hex) - middle).hypot().round() as i64;
    let rank = |hex: &&Hex| (captioned.contains_key(hex), distance(hex));
    hexes.iter().min_by_key(rank).copied()
}

/// Clear of the side's own name on an edge, and elsewhere of what stands in the hex.
fn name_offset(painter: &Painter, zone: &Zone, middle_hex: Hex) -> Vec2 {
    match inward(painter, middle_hex).filter(|_| zone.role == Role::Entry) {
        Some(inward) => Vec2::new(inward.x * 95.0, inward.y * 58.0),
        None if zone.role == Role::Deployment => Vec2::ZERO,
        None => Vec2::new(0.0, -24.0),
    }
}

/// Whether the map already says the name there, as it does of a town that is an objective.
fn is_captioned(painter: &Painter, name: &str, hexes: &[Hex], captioned: &Captioned) -> bool {
    let mut texts = hexes.iter().filter_map(|hex| captioned.get(hex)).flatten();
    painter.options.names && texts.any(|text| text.get(painter.options.lang) == name)
}

/// The closed lines that run `inset` inside the zone's border.
fn outline(painter: &Painter, hexes: &[Hex], inset: f64) -> BezPath {
    let inside: BTreeSet<Hex> = hexes.iter().copied().collect();
    let slant = inset / 30f64.to_radians().cos();
    let centre = |hex| painter.grid.centre(hex);
    let point = |(hex, dir): (Hex, Dir)| {
        let corner = painter.grid.corner(hex, dir);
        let inward = match inside.contains(&hex.step(dir.turned(1))) {
            true => corner - centre(hex.step(dir)),
            false => centre(hex) - corner,
        };
        corner + unit(inward) * slant
    };
    let line = |chain: Vec<_>| polygon(chain.into_iter().map(point));
    borders(&inside).into_iter().flat_map(line).collect()
}

/// The way onto the map from a hex on its edge.
fn inward(painter: &Painter, hex: Hex) -> Option<Vec2> {
    let on_map = |dir: &Dir| painter.map.contains(hex.step(*dir));
    let steps = Dir::ALL.into_iter().filter(on_map);
    let sum = steps.fold(Vec2::ZERO, |sum, dir| sum + painter.grid.toward(dir));
    (sum.hypot() > 1.0).then(|| unit(sum))
}

/// One arrow for a short stretch of edge, two for a long one, with the name between them.
fn arrows(painter: &Painter, zone: &Zone, hexes: &[Hex]) -> Vec<Item> {
    if !matches!(zone.role, Role::Entry | Role::Reinforcement { .. }) {
        return Vec::new();
    }
    let on_edge = |&hex: &Hex| Some((painter.grid.centre(hex), inward(painter, hex)?));
    let mut edge: Vec<(Point, Vec2)> = hexes.iter().filter_map(on_edge).collect();
    let middle = painter.paper.center();
    let way = edge
        .iter()
        .fold(Vec2::ZERO, |sum, (_, inward)| sum + *inward);
    let along = |at: &Point| (*at - middle).cross(way);
    edge.sort_by(|a, b| along(&a.0).total_cmp(&along(&b.0)));
    let chosen = match edge.len() {
        0 => vec![],
        count @ 1..9 => vec![count / 2],
        count => vec![count * 3 / 10, count - 1 - count * 3 / 10],
    };
    let colour = painter.ink(zone.side.as_ref());
    let half = [(0.0, 13.0), (48.0, 13.0), (48.0, 30.0), (88.0, 0.0)];
    let shape = polygon(
        half.into_iter()
            .chain(half.map(|(x, y)| (x, -y)).into_iter().rev()),
    );
    let arrow = |index: usize| {
        let (at, inward) = edge[index];
        let item = Item::outlined(shape.clone(), colour, Stroke::new(Colour::WHITE, 3.0));
        item.transformed(at_heading(at + inward * 6.0, inward) * Affine::scale(painter.weight))
    };
    chosen.into_iter().map(arrow).collect()
}
