//! What is laid over the landscape: the grid, hex labels and heights.

use std::collections::{BTreeMap, BTreeSet};

use super::colours::{INK, PARCHMENT};
use super::marks::{add_line, add_polygon};
use super::survey::surface;
use super::{ACROSS, Canvas, Site, Style, Survey, ZOrder};
use crate::compose::Map;
use crate::geom::{BezPath, Rect, Vec2};
use crate::hex::{Dir, Hex, Storey};
use crate::model::Cell;
use crate::rules::{Border, Form, Layer, Quality};
use crate::scene::{Colour, Font, Item, Stroke, TextStyle};

const MOONLIGHT: Colour = Colour::hex(0xd5def2);
/// From the centre of a hex down to its label.
pub const LABEL_DROP: f64 = 41.0;
const NIGHT_SKY: Colour = Colour::hex(0x141c36);

pub fn draw(survey: &Survey, canvas: &mut Canvas) {
    let options = survey.options;
    margin(survey, canvas);
    if options.grid && survey.resolves(12.0) {
        grid(survey, canvas);
    }
    for site in survey.near(60.0) {
        if options.dots {
            let (colour, halo) = tones(survey, is_dark(site.cell));
            let dot = kurbo::Circle::new(site.centre, 0.2 * label_size(survey.map));
            canvas.put(
                ZOrder::Grid,
                Item::outlined(dot, colour, Stroke::new(halo, 0.7)),
            );
        }
        if options.labels && survey.resolves(label_size(survey.map) / 4.0) {
            label(survey, canvas, site);
            height(survey, canvas, site);
        }
    }
}

pub fn is_dark(cell: &Cell) -> bool {
    surface(cell).is(Quality::Dark)
}

/// The colours of letters and of their halo.
pub fn tones(survey: &Survey, on_dark: bool) -> (Colour, Colour) {
    match survey.options.style {
        Style::InkSaver => (INK, Colour::WHITE),
        Style::Night => (MOONLIGHT, NIGHT_SKY),
        Style::Colour if on_dark => (PARCHMENT, Colour::hex(0x2a2a30)),
        Style::Colour => (
            survey.colours.line,
            PARCHMENT.mix(survey.colours.ground, 0.25),
        ),
    }
}

/// Letters grow with the hex only until they are easy to read.
pub fn label_size(map: &Map) -> f64 {
    (3.4 * ACROSS / map.grid().across.0).min(9.6)
}

/// Larger hexes get a scenario's lines and letters finer in proportion.
pub fn mark_weight(map: &Map) -> f64 {
    (25.0 / map.grid().across.0).sqrt().clamp(0.6, 1.0)
}

/// Where all storeys are shown at once: how far a piece off the ground steps aside from the others
/// of `pieces` in its hex, and where, from its centre, a plate says which storey it is on.
pub fn storey_offsets(map: &Map, hex: Hex, pieces: &BTreeSet<Hex>) -> Option<(Vec2, Vec2)> {
    if hex.is_on_ground() || map.lowered_storey().is_some() {
        return None;
    }
    let is_stacked = Storey::all().any(|at| at != hex.storey && pieces.contains(&hex.on(at)));
    let step = if is_stacked { 30.0 } else { 0.0 };
    let aside = Vec2::new(step, -step) * f64::from(hex.storey.get());
    Some((aside, Vec2::new(30.0, -34.0) * mark_weight(map).sqrt()))
}

/// The side of a counter on this map: 18 mm on a hex of 25.
pub fn piece_side(map: &Map) -> f64 {
    72.0 * mark_weight(map).sqrt()
}

/// Pales what lies outside the hexes of a board that is not cut through its outer hexes.
fn margin(survey: &Survey, canvas: &mut Canvas) {
    if survey.map.document().boards[0].board.border == Border::WholeHexes {
        let mut outside = BezPath::new();
        for site in survey
            .sites()
            .filter(|s| !s.on_map && survey.shows(s.centre, 60.0))
        {
            add_polygon(&mut outside, survey.grid.corners(site.hex));
        }
        canvas.fill(ZOrder::Grid, outside, tones(survey, false).1.alpha(0.7));
    }
}

/// What the grid has to show on.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Backdrop {
    Plain,
    Dark,
    /// Paving or a floor, whose own lines would be taken for hexsides.
    Jointed,
    /// A slope, among whose hachures a line is lost without a pale edge.
    Hatched,
}

impl Backdrop {
    /// For the three hexsides that a site draws.
    fn of(survey: &Survey, site: &Site) -> Backdrop {
        let is_paved = |site: &Site| {
            site.surface.is(Quality::Jointed) || site.cell.feature(Layer::Floor).is_some()
        };
        let beyond = || survey.neighbours(site).filter(|(dir, _)| dir.index() < 3);
        if is_dark(site.cell) {
            Backdrop::Dark
        } else if site.has_form(Form::Slope) || beyond().any(|(_, next)| next.has_form(Form::Slope))
        {
            Backdrop::Hatched
        } else if is_paved(site) || beyond().any(|(_, next)| is_paved(next)) {
            Backdrop::Jointed
        } else {
            Backdrop::Plain
        }
    }
}

fn grid(survey: &Survey, canvas: &mut Canvas) {
    let mut lines = BTreeMap::<Backdrop, BezPath>::new();
    for site in survey.near(60.0) {
        let corners = survey.grid.corners(site.hex);
        let path = lines.entry(Backdrop::of(survey, site)).or_default();
        path.move_to(corners[5]);
        corners[..3].iter().for_each(|&corner| path.line_to(corner));
        for side in 3..6 {
            if !survey
                .site(site.hex.step(Dir::ALL[side]))
                .is_some_and(|next| next.on_map)
            {
                add_line(path, corners[side - 1], corners[side]);
            }
        }
    }
    let width = (0.08 * label_size(survey.map))
        .max(0.6)
        .max(0.75 * survey.pixel().min(2.5));
    for (backdrop, path) in lines {
        let (strength, weight) = match (survey.options.style, backdrop) {
            (Style::Colour, Backdrop::Plain) => (0.46, 1.0),
            (Style::Colour, Backdrop::Dark) => (0.24, 1.0),
            (Style::Colour, Backdrop::Jointed) => (0.58, 1.35),
            (Style::InkSaver, Backdrop::Plain | Backdrop::Dark) => (0.5, 1.0),
            (Style::Colour, Backdrop::Hatched) => (0.58, 1.25),
            (Style::InkSaver, Backdrop::Jointed | Backdrop::Hatched) => (0.7, 1.6),
            (Style::Night, Backdrop::Plain) => (0.36, 1.0),
            (Style::Night, Backdrop::Dark) => (0.2, 1.0),
            (Style::Night, Backdrop::Jointed | Backdrop::Hatched) => (0.45, 1.4),
        };
        let (colour, halo) = tones(survey, backdrop == Backdrop::Dark);
        if backdrop == Backdrop::Hatched && survey.resolves(2.0) {
            let edge = Stroke::new(halo.alpha(0.3), 3.4 * width).sharp();
            canvas.stroke(ZOrder::Grid, path.clone(), edge);
        }
        let pen = Stroke::new(colour.alpha(strength), weight * width).sharp();
        canvas.stroke(ZOrder::Grid, path, pen);
    }
}

fn label(survey: &Survey, canvas: &mut Canvas, site: &Site) {
    let size = label_size(survey.map);
    let (colour, halo) = tones(survey, is_dark(site.cell));
    let mut style = TextStyle::new(Font::Sans, size, colour);
    let is_bare = |site: &Site| site.cell.features.is_empty() && site.surface.is(Quality::Even);
    let is_calm = |next: &Site| match is_dark(site.cell) {
        true => is_dark(next.cell) && next.cell.features.is_empty() && !survey.is_ink(),
        false => is_bare(next) && next.level() == site.level(),
    };
    let mut below = survey
        .neighbours(site)
        .filter(|(_, next)| next.centre.y > site.centre.y);
    let needs_halo = !(is_calm(site) && below.all(|(_, next)| is_calm(next)));
    let halo = halo.alpha(if survey.is_ink() { 1.0 } else { 0.8 });
    // Round letters of a few pixels a halo is only a blot, and a slip of paper is much quicker.
    let is_tiny = !survey.resolves(size / 6.5);
    if needs_halo && !is_tiny {
        style = style.halo(halo, 0.13 * size);
    }
    // A hex that the edge of the paper cuts has its label in the part that is left.
    let on_paper = |offset: &Vec2| {
        let corners = [(-1.0, -1.0), (1.0, 1.0)].map(|(x, y)| Vec2::new(x * size, y * size / 2.0));
        corners
            .iter()
            .all(|corner| !site.is_cut || survey.is_on_paper(site.centre + *offset + *corner))
    };
    let places = [
        (0.0, LABEL_DROP),
        (0.0, -12.0),
        (15.0, 38.0),
        (-15.0, 38.0),
        (15.0, -12.0),
        (-15.0, -12.0),
    ];
    if let Some(offset) = places.map(Vec2::from).into_iter().find(on_paper) {
        let (at, words) = (site.centre + offset, survey.map.label(site.hex));
        if needs_halo && is_tiny {
            let slip = Rect::from_center_size(at, (0.6 * size * words.len() as f64, 0.9 * size));
            canvas.fill(ZOrder::Grid, slip, halo.alpha(0.75));
        }
        canvas.put(ZOrder::Grid, style.centred(at, &words));
    }
}

/// The level, once in each stretch of clear ground that is not at level 0.
fn height(survey: &Survey, canvas: &mut Canvas, site: &Site) {
    let is_clear = |other: &&Site| {
        let hidden = other.surface.is(Quality::Crowded);
        other.on_map && other.level() == site.level() && other.cell.features.is_empty() && !hidden
    };
    if site.level() == 0 || !is_clear(&site) {
        return;
    }
    let claim = |site: &Site| site.rng.salted(13).unit();
    let rivals = site.hex.within(4).filter_map(|hex| survey.site(hex));
    if rivals
        .filter(is_clear)
        .all(|rival| claim(rival) <= claim(site))
    {
        let (colour, halo) = tones(survey, false);
        let size = 1.35 * label_size(survey.map);
        let style =
            TextStyle::new(Font::SerifItalic, size, colour).halo(halo.alpha(0.7), 0.1 * size);
        let words = format!("{:+}", site.level()).replace('-', "−");
        canvas.put(
            ZOrder::Grid,
            style.centred(site.centre - (0.0, 8.0), &words),
        );
    }
}
