//! What is laid over the landscape: the grid, hex labels, heights and names.

use super::colours::{INK, PARCHMENT};
use super::marks::{add_line, add_polygon};
use super::survey::surface;
use super::{ACROSS, Canvas, Coat, Site, Style, Survey};
use crate::compose::OuterSide;
use crate::geom::{Affine, BezPath, Point, Rect, Vec2};
use crate::hex::{Dir, Edge};
use crate::lang::msg;
use crate::model::{Caption, Cell};
use crate::rules::{Border, Look};
use crate::scene::{Colour, Font, Item, Stroke, TextStyle, bounds};

const MOONLIGHT: Colour = Colour::hex(0xd5def2);
const NIGHT_SKY: Colour = Colour::hex(0x141c36);
const NOTE: Colour = Colour::hex(0x9c1f2e);

pub fn draw(survey: &Survey, canvas: &mut Canvas) {
    let options = survey.options;
    margin(survey, canvas);
    if options.grid && survey.resolves(12.0) {
        grid(survey, canvas);
    }
    for site in survey.near(60.0) {
        if options.dots {
            let (colour, halo) = tones(survey, is_dark(site.cell));
            let dot = kurbo::Circle::new(site.centre, 0.2 * label_size(survey));
            canvas.put(
                Coat::Grid,
                Item::outlined(dot, colour, Stroke::new(halo, 0.7)),
            );
        }
        if options.labels && survey.resolves(label_size(survey) / 4.0) {
            label(survey, canvas, site);
            height(survey, canvas, site);
        }
    }
    if options.names {
        side_names(survey, canvas);
        let captions: Vec<_> = survey.map.document().captions().collect();
        for caption in &captions {
            place_name(survey, canvas, caption, &captions);
        }
    }
}

fn is_dark(cell: &Cell) -> bool {
    matches!(surface(cell), Look::CaveRock | Look::Chasm | Look::Sea)
}

/// The colours of letters and of their halo.
fn tones(survey: &Survey, on_dark: bool) -> (Colour, Colour) {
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
fn label_size(survey: &Survey) -> f64 {
    (3.4 * ACROSS / survey.map.grid().across.0).min(9.6)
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
        canvas.put(
            Coat::Grid,
            Item::fill(outside, tones(survey, false).1.alpha(0.7)),
        );
    }
}

fn grid(survey: &Survey, canvas: &mut Canvas) {
    let mut lines: [BezPath; 2] = Default::default();
    for site in survey.near(60.0) {
        let corners = survey.grid.corners(site.hex);
        let path = &mut lines[usize::from(is_dark(site.cell))];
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
    let strengths = match survey.options.style {
        Style::Colour => [0.46, 0.24],
        Style::InkSaver => [0.5, 0.5],
        Style::Night => [0.3, 0.2],
    };
    for ((path, on_dark), strength) in lines.into_iter().zip([false, true]).zip(strengths) {
        let pen = Stroke::new(
            tones(survey, on_dark).0.alpha(strength),
            (0.08 * label_size(survey)).max(0.75 * survey.pixel().min(2.5)),
        );
        canvas.put(Coat::Grid, Item::stroke(path, pen.sharp()));
    }
}

fn label(survey: &Survey, canvas: &mut Canvas, site: &Site) {
    let size = label_size(survey);
    let (colour, halo) = tones(survey, is_dark(site.cell));
    let mut style = TextStyle::new(Font::Sans, size, colour);
    let is_bare = |site: &Site| {
        site.cell.features.is_empty()
            && matches!(
                site.surface,
                Look::Plain | Look::Meadow | Look::Sand | Look::Earth
            )
    };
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
        (0.0, 41.0),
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
            canvas.put(Coat::Grid, Item::fill(slip, halo.alpha(0.75)));
        }
        canvas.put(Coat::Grid, style.centred(at, &words));
    }
}

/// The level, once in each stretch of clear ground that is not at level 0.
fn height(survey: &Survey, canvas: &mut Canvas, site: &Site) {
    let is_clear = |other: &&Site| {
        let ground = other.surface;
        let hidden = matches!(
            ground,
            Look::CaveRock | Look::Chasm | Look::Woods | Look::Kopje | Look::Town
        );
        other.on_map && other.level() == site.level() && other.cell.features.is_empty() && !hidden
    };
    if site.level() == 0 || !is_clear(&site) {
        return;
    }
    let claim = |site: &Site| site.luck.salted(13).unit();
    let rivals = site.hex.within(4).filter_map(|hex| survey.site(hex));
    if rivals
        .filter(is_clear)
        .all(|rival| claim(rival) <= claim(site))
    {
        let (colour, halo) = tones(survey, false);
        let size = 1.35 * label_size(survey);
        let style =
            TextStyle::new(Font::SerifItalic, size, colour).halo(halo.alpha(0.7), 0.1 * size);
        let words = format!("{:+}", site.level()).replace('-', "−");
        canvas.put(Coat::Grid, style.centred(site.centre - (0.0, 8.0), &words));
    }
}

fn place_name(survey: &Survey, canvas: &mut Canvas, caption: &Caption, all: &[Caption]) {
    const WIDEST: f64 = 6.0 * ACROSS;
    const CROWD: usize = 3;
    const MOST_LINES: usize = 12;
    // A name goes under a town or a kopje, which it would hide.
    let ground = survey.map.cell(caption.hex).map(|cell| cell.ground.look());
    let drop = matches!(ground, Some(Look::Town | Look::Kopje)).then_some(0.68 * ACROSS);
    let centre = survey.grid.centre(caption.hex) + Vec2::new(0.0, drop.unwrap_or(0.0));
    if !survey.shows(centre, WIDEST) {
        return;
    }
    let on_dark = survey.map.cell(caption.hex).is_some_and(is_dark);
    let (colour, halo) = tones(survey, on_dark);
    let size = label_size(survey);
    let style = match caption.private {
        true => {
            let red = if survey.options.style == Style::Colour && !on_dark {
                NOTE
            } else {
                colour
            };
            TextStyle::new(Font::SerifItalic, 1.7 * size, red)
        }
        false => TextStyle::new(Font::SerifBold, 2.7 * size, colour).tracked(0.04),
    };
    // Among other names, it keeps to its own hex.
    let near = all
        .iter()
        .filter(|other| other.hex.distance(caption.hex) <= 2);
    let (style, letters, widest) = match near.count() > CROWD {
        true => (style.sized(0.5 * style.size), 12, 1.05 * ACROSS),
        false => (style, 30, WIDEST),
    };
    let style = style.halo(halo.alpha(0.9), 0.11 * style.size);
    let lines = wrapped(caption.text.get(survey.options.lang), letters);
    let step = 1.2 * style.size * (MOST_LINES as f64 / lines.len() as f64).min(1.0);
    let style = style.sized(step / 1.2);
    let top = centre.y - step * (lines.len() as f64 - 1.0) / 2.0;
    let line = |(index, words): (usize, &String)| {
        style
            .within(widest, words)
            .centred((centre.x, top + step * index as f64), words)
    };
    let items: Vec<Item> = lines.iter().enumerate().map(line).collect();
    let (ink, paper) = (bounds(&items), survey.paper_at(caption.hex).inset(-4.0));
    let nudge = Vec2::new(
        (paper.x0 - ink.x0).max(0.0) + (paper.x1 - ink.x1).min(0.0),
        (paper.y0 - ink.y0).max(0.0) + (paper.y1 - ink.y1).min(0.0),
    );
    canvas.put(
        Coat::Lettering,
        Item::group(Affine::translate(nudge), items),
    );
}

/// Lines of at most `letters` letters, unless one word is longer.
fn wrapped(text: &str, letters: usize) -> Vec<String> {
    let mut lines = Vec::new();
    for paragraph in text.lines() {
        let mut line = String::new();
        for word in paragraph.split(' ') {
            if !line.is_empty() && line.chars().count() + word.chars().count() >= letters {
                lines.push(std::mem::take(&mut line));
            }
            line.extend([if line.is_empty() { "" } else { " " }, word]);
        }
        lines.push(line);
    }
    lines
}

/// A tab at the middle of each outer side.
fn side_names(survey: &Survey, canvas: &mut Canvas) {
    if survey.sites().all(|site| site.on_map) {
        return;
    }
    let (colour, halo) = tones(survey, false);
    let size = 2.0 * label_size(survey);
    for side in survey.map.outer_sides() {
        let Some(edge) = middle_of(survey, &side).filter(|&at| survey.shows(at, 2.0 * ACROSS))
        else {
            continue;
        };
        // The one point of the compass whose letter differs in French.
        let name = match &*side.name {
            "W" => msg!("side-west").text(survey.options.lang),
            name => name.to_owned(),
        };
        let style = TextStyle::new(Font::SerifBold, size, colour).within(1.5 * ACROSS, &name);
        let half = Vec2::new(
            (style.width(&name) / 2.0 + 0.3 * size).max(0.7 * size),
            0.7 * size,
        );
        let out = side.edge.outward();
        let centre = edge
            - Vec2::new(
                f64::from(out.x) * (half.x + 3.0),
                f64::from(out.y) * (half.y + 3.0),
            );
        let tab = Rect::from_points(centre - half, centre + half).to_rounded_rect(half.y);
        canvas.put(
            Coat::Lettering,
            Item::outlined(tab, halo, Stroke::new(colour, 0.05 * size)),
        );
        canvas.put(Coat::Lettering, style.centred(centre, &name));
    }
}

/// On the edge of the paper, between two hexes so as to hide neither's centre.
fn middle_of(survey: &Survey, side: &OuterSide) -> Option<Point> {
    let middle = side.hexes.len() / 2;
    let [before, after] = [middle.saturating_sub(1), middle].map(|index| side.hexes.get(index));
    let at = survey
        .grid
        .centre(*before?)
        .midpoint(survey.grid.centre(*after?));
    // Clear of the label at the foot of the upper hex.
    let at = at + Vec2::new(0.0, 0.13 * ACROSS);
    let paper = survey.paper(survey.map.document().placement(side.board)?);
    Some(match side.edge {
        Edge::Top => Point::new(at.x, paper.y0),
        Edge::Right => Point::new(paper.x1, at.y),
        Edge::Bottom => Point::new(at.x, paper.y1),
        Edge::Left => Point::new(paper.x0, at.y),
    })
}
