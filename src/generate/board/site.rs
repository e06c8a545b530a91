//! Where a settlement stands, and the outline of its defences.

use super::chance::Chance;
use super::draft::{Draft, GroundPlan, Mound, require};
use super::shapes::{Shape, around, grown, line, middle, ray, smoothed};
use super::tile::District;
use crate::hex::{Dir, Doubled, Frame, Hex, Orientation, patch};
use crate::model::Dice;
use crate::model::origin::{BoardKind, Landmark};

/// `room` is what the sea leaves of the board. A river needs some of it too.
pub fn choose(draft: &mut Draft, room: Frame, river: bool, dice: &mut Dice) -> Option<()> {
    let mut span = (room.max.x - room.min.x, room.max.y - room.min.y);
    if river && span.0 * 87 > span.1 * 50 {
        span.0 -= dice.between(4, 6);
    } else if river {
        span.1 -= dice.between(7, 10);
    }
    let plan = match draft.request.kind {
        BoardKind::Village => village(draft, span, dice),
        BoardKind::Motte => motte(draft, span, dice)?,
        BoardKind::Castle | BoardKind::Town => enceinte(draft, span, dice)?,
        _ => return Some(()),
    };
    let is_open = draft.request.kind == BoardKind::Village && plan.plateau.is_empty();
    let shift = place(draft, &plan, river && !is_open, dice)?;
    let site = plan.shifted(shift);
    for &hex in site
        .reserve
        .iter()
        .filter(|_| draft.request.kind != BoardKind::Village)
    {
        draft.change(hex, |tile| tile.district = District::Works);
    }
    for &hex in &site.inside {
        draft.change(hex, |tile| {
            if tile.district != District::Expanse {
                tile.district = District::Inside;
            }
        });
    }
    draft.site = site;
    Some(())
}

/// The shift that takes a plan to dry land: near the middle, or else well `aside`.
fn place(draft: &Draft, plan: &GroundPlan, aside: bool, dice: &mut Dice) -> Option<Hex> {
    let mut footprint = plan.reserve.clone();
    footprint.extend(&plan.palisade);
    let outline = Vec::from_iter(footprint.iter().filter(|hex| {
        hex.neighbours()
            .iter()
            .any(|next| !footprint.contains(next))
    }));
    let fits = |&shift: &Hex| {
        let is_land = |hex: Hex| draft.is(hex + shift, |tile| tile.margin > 0 && !tile.is_wet());
        outline.iter().all(|&&hex| is_land(hex))
    };
    let Frame {
        min,
        max,
        orientation,
    } = draft.frame;
    let centre = orientation.hex(Doubled::new(
        (min.x + max.x) / 4 * 2,
        (min.y + max.y) / 4 * 2,
    ))?;
    let centre = centre - middle(&footprint)?;
    let shifts = draft.frame.hexes().filter(fits).collect::<Vec<_>>();
    let tries = if aside { 8 } else { 3 + shifts.len() / 25 };
    let drawn = (0..tries).filter_map(|_| dice.pick(&shifts));
    let sign = if aside { -1 } else { 1 };
    drawn.min_by_key(|shift| sign * shift.distance(centre) as i32)
}

fn village(draft: &Draft, span: (i32, i32), dice: &mut Dice) -> GroundPlan {
    let roomy = span.0 >= 24 && span.1 >= 30;
    let hill = draft.wants(Landmark::Hill, if roomy { 25 } else { 0 }, dice);
    let palisade = draft.wants(Landmark::Palisade, if roomy { 20 } else { 0 }, dice);
    let rings = i32::from(hill) + i32::from(palisade);
    let growth = (100 * draft.area().min(600)).isqrt();
    let mut radius = |usual: i32, room: i32| {
        (usual * growth / 100).min(room / 2 - 100 * rings - 110) - dice.between(0, 70)
    };
    let span = match hill {
        true => span,
        // The river may run through it.
        false => (span.0 + 2, span.1),
    };
    let radii = (radius(920, span.0 * 87), radius(640, span.1 * 50));
    let hub = Hex::default();
    let mut inside = draft.blob(hub, radii, 0, dice);
    // An oval's tips would be beaks in its palisade.
    let reach = inside.iter().map(|hex| hex.q.abs()).max().unwrap_or(0);
    inside.retain(|hex| hex.q.abs() < reach);
    let inside = smoothed(inside);
    let mut site = GroundPlan {
        hub,
        reserve: hub.within(2).collect(),
        ..GroundPlan::default()
    };
    if palisade {
        site.palisade = around(&inside);
    }
    if hill {
        site.plateau = &inside | &site.palisade;
        site.reserve = grown(&site.plateau, 1);
    } else if !palisade {
        site.reserve
            .extend(hub.within(3).filter(|_| dice.percent(50)));
    }
    GroundPlan { inside, ..site }
}

fn motte(draft: &Draft, span: (i32, i32), dice: &mut Dice) -> Option<GroundPlan> {
    let is_wide = span.0 * 87 > span.1 * 50;
    // A long, low board has the area for a larger plan, but not the height.
    let is_large = draft.area() >= 190 && draft.frame.max.y >= 32;
    let ramps = Dir::ALL
        .into_iter()
        .filter(|dir| !is_wide || span.1 > 50 || dir.index() % 3 != 1);
    let ramp = dice.pick(&Vec::from_iter(ramps))?;
    let levels = if span.0 >= 25 && span.1 >= 30 && dice.percent(75) {
        2
    } else {
        1
    };
    let mound = Mound {
        centre: Hex::default(),
        ramp,
        levels,
    };
    let skirt = grown(&mound.top(), levels);
    let foot = ray(mound.centre, ramp).find(|hex| !skirt.contains(hex))?;
    let bend = dice.one_of([-1, 1]);
    let hub = (0..dice.between(2, 3) + i32::from(is_large)).fold(foot, |hex, step| {
        hex.step(ramp.turned(bend * (1 - step % 2)))
    });
    let mut radius = || dice.between(350, 480) + 170 * i32::from(is_large);
    let radii = (radius(), radius());
    let yard = draft.blob(hub, radii, dice.between(0, 5), dice);
    let inside = &smoothed(&yard | &skirt) - &skirt;
    require(inside.contains(&foot) && inside.len() >= 42)?;
    let palisade = &around(&inside) - &skirt;
    let body = smoothed(&(&inside | &palisade) | &skirt);
    let ditch = around(&body);
    Some(GroundPlan {
        hub,
        reserve: &(&body | &ditch) | &palisade,
        flooded: draft.wants(Landmark::Moat, if draft.is_arid() { 0 } else { 45 }, dice),
        mound: Some(mound),
        inside,
        palisade,
        ditch,
        ..GroundPlan::default()
    })
}

/// A curtain wall, and the slope, palisade and ditch round it.
fn enceinte(draft: &Draft, span: (i32, i32), dice: &mut Dice) -> Option<GroundPlan> {
    let is_town = draft.request.kind == BoardKind::Town;
    let palisade = draft.demands(Landmark::Palisade);
    let alone = |other| i32::from(!palisade && !draft.demands(other));
    let chance = if is_town { 15 } else { 25 };
    let hill = draft.wants(Landmark::Hill, chance * alone(Landmark::Moat), dice);
    let moat = draft.wants(
        Landmark::Moat,
        75 * i32::from(!hill) * alone(Landmark::Hill),
        dice,
    );
    let rings = (i32::from(hill) + i32::from(palisade) + i32::from(moat)).max(1);
    let room = (span.0 - 2 * (rings + 2), span.1 - 4 * (rings + 2));
    let most_area = if draft.frame.max.y < 30 { 100 } else { 400 };
    let growth = (100 * draft.area().min(most_area)).isqrt();
    let (width, height) = match is_town {
        true => (
            room.0 - dice.between(room.0 / 10, room.0 / 4),
            room.1 - dice.between(room.1 / 16, room.1 / 5),
        ),
        false => (
            (dice.between(12, 19) * growth / 100)
                .min(room.0 - 2)
                .max(room.0.min(12)),
            (dice.between(14, 20) * growth.min(150) / 100).min(room.1),
        ),
    };
    let (width, height) = (width / 2 * 2, height / 2 * 2);
    require(width >= 10 && height >= 12)?;
    let shortest = if is_town { 5 } else { 4 };
    // Or nearly all would be rectangles, which are the easiest to find.
    let counts = match width * height {
        _ if is_town => 5..=12,
        500.. => 5..=8,
        _ if dice.percent(20) => 4..=4,
        _ => 5..=6,
    };
    let outlines = std::iter::repeat_with(|| polygon(width, height, shortest, dice));
    let corners = outlines
        .take(300)
        .flatten()
        .find(|it| counts.contains(&it.len()))?;
    let wall = Shape::from_iter(wall_through(&corners));
    let hub = Orientation::Flat.hex(Doubled::new(width / 4 * 2, height / 4 * 2))?;
    let inside = patch(hub, |hex| !wall.contains(&hex));
    let mut site = GroundPlan {
        hub,
        corners,
        reserve: grown(&(&inside | &wall), 1),
        inside,
        ..GroundPlan::default()
    };
    if hill {
        site.plateau = site.reserve.clone();
    }
    let mut next_ring = || {
        let ring = around(&site.reserve);
        site.reserve.extend(&ring);
        ring
    };
    if hill || !(palisade || moat) {
        next_ring();
    }
    site.palisade = palisade.then(&mut next_ring).unwrap_or_default();
    site.ditch = moat.then(&mut next_ring).unwrap_or_default();
    site.flooded = draft.demands(Landmark::Moat) || (!draft.is_arid() && dice.percent(70));
    Some(site)
}

/// A rectangle with some corners cut, along headings that draw as straight walls.
fn polygon(width: i32, height: i32, shortest: i32, dice: &mut Dice) -> Option<Vec<Hex>> {
    let mut corners = Vec::new();
    let is_large = width * height > 700;
    for (right, low) in [(false, false), (true, false), (true, true), (false, true)] {
        let cut = if is_large { 60 } else { 33 };
        let (longest, steepest) = if is_large {
            (width / 3 + 2, height / 8 + 1)
        } else {
            (width / 2 + 2, height / 3)
        };
        let steep = i32::from(dice.percent(cut)) * dice.between((shortest + 1) / 2, steepest);
        let shallow = i32::from(dice.percent(cut)) * dice.between(shortest, longest);
        let mut points = [
            (0, 3 * steep + shallow),
            (steep, shallow),
            (steep + shallow, 0),
        ];
        if right != low {
            points.reverse();
        }
        for (x, y) in points {
            let at = Doubled::new(
                if right { width - x } else { x },
                if low { height - y } else { y },
            );
            corners.push(at);
        }
    }
    let in_order = corners[2].x <= corners[3].x
        && corners[5].y <= corners[6].y
        && corners[9].x <= corners[8].x
        && corners[0].y <= corners[11].y;
    require(in_order)?;
    let hexes = corners.into_iter().map(|at| Orientation::Flat.hex(at));
    let mut corners = hexes.collect::<Option<Vec<_>>>()?;
    corners.dedup();
    if corners.first() == corners.last() {
        corners.pop();
    }
    require(sides(&corners).all(|(from, to)| from.distance(to) as i32 >= shortest))?;
    let twice_the_area: i32 = sides(&corners).map(|(a, b)| a.q * b.r - a.r * b.q).sum();
    require(twice_the_area.abs() >= (width * height * 2 / 3).max(165.min(width * height)))?;
    Some(corners)
}

pub fn sides(corners: &[Hex]) -> impl Iterator<Item = (Hex, Hex)> {
    corners
        .iter()
        .copied()
        .zip(corners.iter().copied().cycle().skip(1))
}

fn wall_through(corners: &[Hex]) -> impl Iterator<Item = Hex> {
    sides(corners).flat_map(|(from, to)| line(from, to))
}

impl Mound {
    /// Room for the tower, a yard before its door and the palisade round both.
    pub fn top(self) -> Shape {
        let front = self.centre.step(self.ramp);
        self.centre.within(2).chain(front.within(2)).collect()
    }
}

impl GroundPlan {
    fn shifted(self, shift: Hex) -> GroundPlan {
        let moved = |shape: Shape| shape.into_iter().map(|hex| hex + shift).collect();
        GroundPlan {
            hub: self.hub + shift,
            inside: moved(self.inside),
            reserve: moved(self.reserve),
            plateau: moved(self.plateau),
            corners: self.corners.into_iter().map(|hex| hex + shift).collect(),
            palisade: moved(self.palisade),
            ditch: moved(self.ditch),
            flooded: self.flooded,
            mound: self.mound.map(|mound| Mound {
                centre: mound.centre + shift,
                ..mound
            }),
        }
    }
}
