//! Levels, slopes, hills and ditches: where the ground falls, and which way.

use kurbo::CubicBez;

use super::contour::{Vertex, Wander};
use super::hachures::{self, BankKind, Fall};
use super::marks::{at_size, lit, stones, unit};
use super::pen::Pen;
use super::ribbon::Strand;
use super::{Canvas, Site, Survey, ZOrder, fences, water};
use crate::hex::{Dir, DirSet};
use crate::model::Feature;
use crate::rules::{Form, Layer, Look};
use crate::scene::Colour;

/// A slope's hachures cross a whole row of hexes.
const SLOPE: f64 = 88.0;
/// Those of a step between levels that has no slope hex stay clear of the centre below.
const STEP: f64 = 19.0;

/// What lies at the top of the hexsides that a hex falls from.
#[derive(Clone, Copy, Default)]
struct Uphill {
    sides: DirSet,
    /// The way down, where it comes from the slope's facing and not from levels.
    facing: Option<Dir>,
}

pub fn draw(survey: &Survey, canvas: &mut Canvas) {
    let levels = survey.table(|site| ground_level(survey, site));
    let level = |site: &Site| survey.index(site.hex).map_or(0, |index| levels[index]);
    let lowest = levels.iter().copied().min().unwrap_or(0);
    let highest = levels.iter().copied().max().unwrap_or(0);
    for step in (lowest..=highest).filter(|&step| step != 0 && !survey.is_ink()) {
        let (colour, area) = match step > 0 {
            true => (
                survey
                    .colours
                    .height
                    .alpha(if step == 1 { 0.24 } else { 0.13 }),
                survey.area_of(Wander::GENTLE, |s| level(s) >= step),
            ),
            false => (
                survey.colours.shade.alpha(0.15),
                survey.area_of(Wander::GENTLE, |s| level(s) <= step),
            ),
        };
        canvas.fill(ZOrder::Relief, area.grown(0.0), colour);
    }
    hills(survey, canvas);
    if lowest < highest || survey.has_form(Form::Slope) {
        slopes(survey, canvas, &level);
    }
    ditches(survey, canvas);
}

fn slope<'a>(site: &Site<'a>) -> Option<&'a Feature> {
    let relief = site.cell.feature(Layer::Relief);
    relief.filter(|feature| feature.terrain.look().form() == Form::Slope)
}

fn is_built(site: &Site) -> bool {
    site.cell.feature(Layer::Floor).is_some() || site.has(&Look::CurtainWall)
}

fn is_hill(site: &Site) -> bool {
    site.surface.form() == Form::Hill
}

/// A tower or a wall may have a level of its own, which is not that of the ground round it.
fn ground_level(survey: &Survey, site: &Site) -> i32 {
    if !is_built(site) {
        return site.level();
    }
    let outside = survey.neighbours(site).filter(|(_, next)| !is_built(next));
    let highest = outside
        .map(|(_, next)| next.level() + i32::from(slope(next).is_some()))
        .max();
    site.level().min(highest.unwrap_or(i32::MAX))
}

fn slopes(survey: &Survey, canvas: &mut Canvas, level: &dyn Fn(&Site) -> i32) {
    let uphill = survey.table(|site| uphill(survey, site, level));
    let uphill = |site: &Site| {
        survey
            .index(site.hex)
            .map(|index| uphill[index])
            .unwrap_or_default()
    };
    let contours = survey.contours(Wander::GENTLE, |site| {
        let below = survey.neighbours(site);
        let below = below.filter(|(dir, next)| uphill(next).sides.contains(dir.opposite()));
        below.map(|(dir, _)| dir).collect()
    });
    let fall = |vertex: &Vertex| {
        let Some((lower, feature)) = vertex.outer.and_then(|site| Some((site, slope(site)?)))
        else {
            // The side of a hill, or the gap that a lane takes through a slope, is no cliff.
            let is_gentle = |lower: &Site| {
                is_hill(lower)
                    || survey
                        .neighbours(lower)
                        .any(|(_, next)| slope(next).is_some() && level(next) == level(lower))
            };
            let is_gentle = vertex.outer.is_some_and(is_gentle);
            return Fall::from(
                vertex,
                STEP,
                if is_gentle {
                    BankKind::Turf
                } else {
                    BankKind::Cliff
                },
            );
        };
        let kind = match feature.terrain.look() {
            Look::Earthwork => BankKind::Earth,
            Look::Rampart if lower.has(&Look::Door) => BankKind::Turf,
            Look::Rampart => BankKind::Stone,
            _ => BankKind::Turf,
        };
        let mut fall = Fall::from(vertex, SLOPE, kind);
        if let Some(facing) = uphill(lower).facing {
            fall.down = unit(fall.down + survey.grid.toward(facing) / 120.0);
        }
        fall.crest = level(vertex.inner) > level(lower) || slope(vertex.inner).is_none();
        fall
    };
    hachures::draw(survey, canvas, &contours, fall);
    let walled = |vertex: &Vertex| {
        vertex
            .outer
            .is_some_and(|site| site.has(&Look::Breastwork) && !site.has(&Look::Door))
    };
    let runs = contours.iter().flat_map(|contour| contour.runs());
    let parapets = runs.filter(|[a, b]| (walled(a) || walled(b)) && survey.shows(a.at, 70.0));
    let parapets: Vec<Strand> = parapets.map(|[a, b]| parapet(a, b)).collect();
    fences::low_wall(survey, canvas, &parapets);
}

fn parapet(a: &Vertex, b: &Vertex) -> Strand {
    let [from, to] = [a, b].map(|vertex| vertex.at + vertex.out * 9.0);
    let handle = |vertex: &Vertex| vertex.out.turn_90() * (from.distance(to) / 3.0);
    Strand::new(
        CubicBez::new(from, from + handle(a), to - handle(b), to),
        a.rng,
    )
}

fn uphill(survey: &Survey, site: &Site, level: &dyn Fn(&Site) -> i32) -> Uphill {
    let sides = |of: &Site, test: &dyn Fn(Dir, &Site) -> bool| -> DirSet {
        let passing = survey.neighbours(of).filter(|(dir, next)| test(*dir, next));
        passing.map(|(dir, _)| dir).collect()
    };
    let higher = |of: &Site| sides(of, &|_, next| level(next) > level(of));
    let by_levels = |sides| Uphill {
        sides,
        facing: None,
    };
    let Some(feature) = slope(site) else {
        // These draw their own sides, or hide them.
        let has_own_side = |next: &Site| {
            next.has(&Look::CaveRock)
                || (is_hill(next) && !is_hill(site))
                || (slope(next).is_some() && higher(next).is_empty())
        };
        let hidden = site.has_form(Form::Ditch) || site.has_form(Form::Cave);
        let is_step = |_, next: &Site| level(next) > level(site) && !hidden && !has_own_side(next);
        return by_levels(sides(site, &is_step));
    };
    if !higher(site).is_empty() {
        return by_levels(higher(site));
    }
    let upper_row = sides(site, &|_, next| {
        slope(next).is_some() && level(next) == level(site) && !higher(next).is_empty()
    });
    if feature.facing.is_none() && !upper_row.is_empty() {
        return by_levels(upper_row);
    }
    if !site.on_map {
        return Uphill::default();
    }
    let facing = survey.map.facing(site.hex, feature);
    let back = facing.opposite();
    let behind = sides(site, &|dir, next| {
        let is_behind = [back.turned(-1), back, back.turned(1)].contains(&dir);
        is_behind && slope(next).is_none()
    });
    Uphill {
        sides: if behind.is_empty() {
            behind.with(back)
        } else {
            behind
        },
        facing: Some(facing),
    }
}

/// A hill's sides lie within its own hexes, round a rounded top.
fn hills(survey: &Survey, canvas: &mut Canvas) {
    const SIDE: f64 = 31.0;
    if !survey.has_form(Form::Hill) {
        return;
    }
    let area = survey.area_of(Wander::GENTLE, is_hill);
    if !survey.is_ink() {
        let colours = survey.colours;
        let brush = survey.pen(Pen::BRUSH);
        let foot = area.traced(brush, 1.0, |s| 7.0 - 6.0 * lit(s.out));
        let shade = colours.shade.mix(colours.earth, 0.45).alpha(0.52);
        canvas.put_all(ZOrder::Relief, foot.washed(shade));
        // Each coat is paler and smaller than the last, and lies further towards the light.
        let flank = colours.ground.mix(colours.earth, 0.4);
        for share in [0.1, 0.4, 0.7, 1.0] {
            let top = area.traced(brush.scaled(0.6), 1.0, |s| {
                let rag = s.rng.salted(f64::to_bits(share)).either_way(2.5);
                -30.0 * share * (1.0 - 0.45 * lit(s.out)) + 5.0 * lit(s.out) + rag
            });
            let tone = flank.mix(colours.height, 0.85 * share).alpha(0.36);
            canvas.put_all(ZOrder::Relief, top.washed(tone));
        }
    }
    // With no shading, only a crest can say which way is down.
    let kind = if survey.is_ink() {
        BankKind::Turf
    } else {
        BankKind::Dome
    };
    let fall = |vertex: &Vertex| Fall {
        top: vertex.at - vertex.out * SIDE,
        crest: survey.is_ink(),
        ..Fall::from(vertex, SIDE + 12.0, kind)
    };
    hachures::draw(survey, canvas, &area.0, fall);
}

/// A ditch takes the same outline as water, so that a moat lies evenly between its sides.
fn ditches(survey: &Survey, canvas: &mut Canvas) {
    if !survey.has_form(Form::Ditch) {
        return;
    }
    let is_ditch = |site: &Site| site.has_form(Form::Ditch);
    // Where a moat opens into a river, its sides run on under the water and do not close.
    let feeds =
        |site: &Site| water::is_water(site) && survey.neighbours(site).any(|(_, n)| is_ditch(n));
    let area = survey.area_of(Wander::NATURAL, |site| is_ditch(site) || feeds(site));
    let rim = |vertex: &Vertex| if is_ditch(vertex.inner) { 2.0 } else { -8.0 };
    if !survey.is_ink() {
        let earth = survey.colours.earth;
        canvas.fill(ZOrder::Relief, area.offset(rim), earth.alpha(0.25));
        let damp = survey
            .colours
            .shade
            .mix(survey.colours.undergrowth, 0.25)
            .alpha(0.27);
        for by in [-16.0, -29.0] {
            canvas.put_all(ZOrder::Relief, area.washed(survey, by, 3.5, damp));
        }
        let litter = survey.stamps("ditch", 6, |mut rng| {
            let place = at_size(rng.within(14.0).to_point(), 0.9);
            let name = if rng.chance(0.5) { "pebbles" } else { "tuft" };
            Vec::from_iter(survey.tiles(name).placed(&mut rng, place))
        });
        canvas.put_all(ZOrder::Growth, survey.stamp_on(&litter, is_ditch));
    } else {
        let grit = survey.stamps("ditch", 6, |mut rng| {
            let places = [0.3, 1.0, 1.0].map(|far| rng.within(16.0 * far).to_point());
            stones(&mut rng, &places, 1.5..3.0, Colour::WHITE, survey.ink(0.6))
        });
        canvas.put_all(ZOrder::Growth, survey.stamp_on(&grit, is_ditch));
    }
    let fall = |vertex: &Vertex| Fall {
        top: vertex.at + vertex.out * rim(vertex),
        down: -vertex.out,
        ..Fall::from(vertex, 33.0, BankKind::Turf)
    };
    hachures::draw(survey, canvas, &area.0, fall);
}
