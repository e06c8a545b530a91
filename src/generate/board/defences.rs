//! Curtain walls with their towers and gates; palisades, ditches and the motte.

use super::chance::{Chance, shuffled};
use super::draft::{Draft, Mound, require};
use super::element::Element;
use super::shapes::{Shape, around, dir_along, line, middle, neighbours_in, ray, shrunk, unit};
use super::site::sides;
use super::structure::{Role, Structure};
use super::tile::{APART, Claim, District, Tile};
use crate::hex::{Dir, Hex, Motion, patches};
use crate::model::origin::{BoardKind, Landmark};
use crate::model::{Dice, Material, Outline};
use crate::rules::Layer;

/// A gate in a curtain wall.
pub struct Gateway {
    /// The first hex within the walls.
    pub inner: Hex,
    /// The first hex of open country.
    pub outer: Hex,
}

/// The site's palisade and ditch. Water stands in for both.
pub fn outworks(draft: &mut Draft) {
    for hex in draft.site.palisade.clone() {
        if !draft.is(hex, Tile::is_wet) {
            draft.put(hex, Element::Palisade);
        }
    }
    let meets_water = (draft.site.ditch.iter()).any(|&hex| draft.touches(hex, Tile::is_wet));
    let is_dry = draft.forbids(Landmark::Moat);
    draft.site.flooded |= meets_water && !is_dry;
    for hex in draft.site.ditch.clone() {
        draft.put(hex, Element::Ditch);
        if draft.site.flooded {
            draft.put(hex, Element::DeepWater);
        }
    }
    // Or scraps of land would be left between a moat and the river.
    let land = draft.shape_where(|tile| tile.district == District::Country && !tile.is_wet());
    for islet in patches(land).filter(|islet| islet.len() <= 4) {
        if around(&islet)
            .into_iter()
            .all(|hex| draft.is(hex, Tile::is_wet))
        {
            islet
                .into_iter()
                .for_each(|hex| draft.put(hex, Element::DeepWater));
        }
    }
}

/// From a gate straight out through the works, both ends included, if that leads to firm ground.
fn causeway(draft: &Draft, gate: Hex, out: Dir) -> Option<Vec<Hex>> {
    let within =
        ray(gate, out).take_while(|&hex| draft.is(hex, |tile| tile.district == District::Works));
    let mut hexes = Vec::from_iter(within);
    let end = hexes.last()?.step(out);
    let count = |shape: &Shape| hexes.iter().filter(|hex| shape.contains(hex)).count();
    require(count(&draft.site.ditch) <= 1 && count(&draft.site.palisade) <= 1)?;
    require(draft.is(end, |tile| tile.is_free() && tile.level == 0))?;
    hexes.push(end);
    Some(hexes)
}

fn lay_causeway(draft: &mut Draft, hexes: &[Hex], out: Dir, bridge: Element) {
    for &hex in hexes {
        if draft.has(hex, Element::Ditch) {
            draft.put_facing(hex, bridge, out);
        } else if !draft.is(hex, Tile::is_built) {
            draft.put(hex, Element::Road);
            draft.claim(hex, Claim::Way);
            if draft.is(hex, Tile::is_walled) {
                draft.put_facing(hex, Element::Gate, out);
            }
        }
    }
}

/// Stands a tower on some hexes, in place of any wall there. It has no door yet.
pub fn tower(draft: &mut Draft, hexes: Shape, centre: Hex, role: Role, look: (Material, Outline)) {
    let mut lights = Vec::new();
    for &hex in &hexes {
        let outward = Vec::from_iter(
            Dir::ALL
                .into_iter()
                .filter(|&dir| !hexes.contains(&hex.step(dir))),
        );
        let squarest = outward
            .iter()
            .max_by_key(|&&dir| unit(dir).dot(hex - centre));
        lights.extend(
            squarest
                .filter(|_| outward.len() >= 2)
                .map(|&dir| (hex, dir)),
        );
        draft.change(hex, |tile| {
            [Layer::Wall, Layer::Walk]
                .into_iter()
                .for_each(|layer| tile.take(layer));
            tile.claim = Claim::Built(APART);
        });
    }
    draft.structures.push(Structure {
        role,
        material: look.0,
        outline: look.1,
        rooms: vec![hexes],
        lights,
        behind: Shape::new(),
        stairs: Some(centre),
    });
}

/// A block of columns and half rows, turned so that its top looks `out`.
fn block(centre: Hex, columns: i32, half_rows: i32, out: Dir) -> Shape {
    let hexes = super::plans::rectangle([-columns, columns], [-half_rows, half_rows]);
    let motion = Motion::taking(Hex::default(), centre, out.index() as i32 - 4, false);
    hexes.into_iter().map(|hex| motion.hex(hex)).collect()
}

/// The whole of a curtain wall.
pub fn curtain(draft: &mut Draft, dice: &mut Dice) -> Option<Vec<Gateway>> {
    let is_town = draft.request.kind == BoardKind::Town;
    let corners = draft.site.corners.clone();
    let stretches = Vec::from_iter(sides(&corners).map(|(from, to)| line(from, to)));
    for &hex in stretches.iter().flatten() {
        draft.put(hex, Element::Curtain);
        draft.put(hex, Element::Walk);
    }
    let outline = if dice.percent(70) {
        Outline::Round
    } else {
        Outline::Straight
    };
    let mut towers = Shape::from_iter(corners.iter().copied());
    if !is_town || dice.percent(55) {
        let free_standing = !is_town && draft.site.inside.len() >= 115 && dice.percent(60);
        if !free_standing {
            let corner = shuffled(corners, dice)
                .into_iter()
                .find(|&at| corner_keep(draft, at, dice).is_some());
            require(is_town || corner.is_some())?;
            towers.retain(|&hex| Some(hex) != corner);
        }
    }
    let wanted = match is_town {
        true => dice.between(2, 4) * (100 * draft.area().max(400) / 4).isqrt() / 100,
        false => 1 + i32::from(draft.area() >= 190 && dice.percent(50)),
    };
    let mut order = shuffled(&stretches, dice);
    let likes_a_gatehouse = !is_town && dice.percent(75);
    order.sort_by_key(|stretch| {
        let run = stretch[stretch.len() - 1] - stretch[0];
        let is_square = Dir::ALL.into_iter().any(|dir| unit(dir).dot(run) == 0);
        (stretch.len() < 9, likes_a_gatehouse && !is_square)
    });
    let mut gates = Vec::<Gateway>::new();
    for stretch in order {
        let apart = if is_town { 14 } else { 9 };
        let is_apart = gates
            .iter()
            .all(|gate| gate.inner.distance(stretch[stretch.len() / 2]) >= apart);
        if (gates.len() as i32) < wanted && is_apart {
            gates.extend(gateway(draft, stretch, &mut towers, dice));
        }
    }
    require(gates.len() > usize::from(is_town))?;
    for stretch in &stretches {
        let is_plain = |hex: &Hex| {
            let is_taken = |near| {
                towers.contains(&near)
                    || draft.is(near, |tile| tile.is_built() || tile.has(Element::Gate))
            };
            !hex.within(1).any(is_taken)
        };
        let runs = Vec::from_iter(stretch.split(|hex| !is_plain(hex)));
        for run in runs {
            let count = (run.len() + 3) / if is_town { 12 } else { 16 };
            // On a zigzag, only every other hex is in line with the corners.
            towers.extend((1..=count).map(|nth| run[(run.len() * nth / (count + 1)) & !1]));
        }
    }
    for centre in towers {
        require(centre.within(1).all(|hex| !draft.is(hex, Tile::is_built)))?;
        tower(
            draft,
            centre.within(1).collect(),
            centre,
            Role::Tower,
            (Material::Stone, outline),
        );
    }
    for index in 0..draft.structures.len() {
        if draft.structures[index].role != Role::Gatehouse {
            inner_door(draft, index)?;
        }
    }
    Some(gates)
}

/// In place of the tower at a corner.
fn corner_keep(draft: &mut Draft, corner: Hex, dice: &mut Dice) -> Option<()> {
    let outline = dice.one_of([Outline::Round, Outline::Straight, Outline::Straight]);
    let shape = |centre: Hex| match outline {
        Outline::Round => centre.within(2).collect(),
        Outline::Straight => block(centre, 2, 3, Dir::ALL[4]),
    };
    let site = &draft.site;
    let is_ours = |hex: &Hex| {
        let on_the_wall = hex.within(1).any(|near| draft.has(near, Element::Curtain));
        let by_a_tower = site
            .corners
            .iter()
            .any(|&other| other != corner && other.distance(*hex) <= 2);
        (site.inside.contains(hex) || on_the_wall) && !by_a_tower
    };
    let fits = |&centre: &Hex| shape(centre).contains(&corner) && shape(centre).iter().all(is_ours);
    let centre = corner
        .within(2)
        .filter(fits)
        .min_by_key(|centre| (*centre - corner).dot(*centre - corner))?;
    tower(
        draft,
        shape(centre),
        centre,
        Role::Keep,
        (Material::Stone, outline),
    );
    Some(())
}

/// A gatehouse where the wall is square to the road, or else a gate that towers flank.
fn gateway(
    draft: &mut Draft,
    stretch: &[Hex],
    towers: &mut Shape,
    dice: &mut Dice,
) -> Option<Gateway> {
    let length = stretch.len() as i32 - 1;
    let run = stretch[stretch.len() - 1] - stretch[0];
    // The wall runs clockwise, so the outside is on its left.
    let normal = Hex::new(run.q + 2 * run.r, -2 * run.q - run.r);
    let mut outs = shuffled(Dir::ALL, dice);
    outs.sort_by_key(|&dir| -unit(dir).dot(normal));
    let (out, is_square) = (outs[0], unit(outs[0]).dot(run) == 0);
    let play = (length - 16).max(0) / 3;
    let mut at = length / 2 + dice.between(-play, play);
    let flanks: &[i32] = match length {
        16.. if !is_square || dice.percent(35) => &[-2, 2],
        10..16 if !is_square => {
            at = 7;
            &[-2]
        }
        _ => &[],
    };
    at -= i32::from(is_square) * (at % 2);
    let gate = stretch[at as usize];
    let house = match length {
        _ if !is_square || !flanks.is_empty() => Shape::new(),
        12.. => block(gate, 2, 2, out),
        8.. if out.index() % 3 == 1 => block(gate, 1, 2, out),
        _ => Shape::new(),
    };
    let flanks = Vec::from_iter(flanks.iter().map(|flank| stretch[(at + flank) as usize]));
    let taken = flanks
        .iter()
        .flat_map(|flank| flank.within(1))
        .chain(house.iter().copied());
    require(
        !taken
            .chain([gate])
            .any(|hex| draft.touches(hex, Tile::is_built)),
    )?;
    let depth = if house.is_empty() { 1 } else { 2 };
    let inner = ray(gate, out.opposite()).nth(depth)?;
    require(draft.is(inner, |tile| {
        tile.district == District::Inside && tile.is_free()
    }))?;
    let road = causeway(draft, gate, out)?;
    require(
        road[1..]
            .iter()
            .all(|&hex| !draft.has(hex, Element::Curtain)),
    )?;
    require(
        road.iter()
            .chain([&inner])
            .all(|hex| towers.iter().chain(&flanks).all(|it| it.distance(*hex) > 1)),
    )?;
    if !house.is_empty() {
        tower(
            draft,
            house,
            gate,
            Role::Gatehouse,
            (Material::Stone, Outline::Straight),
        );
        draft.structures.last_mut()?.stairs = Some(gate.step(out.turned(2)));
        draft.put_facing(gate.step(out.turned(-1)), Element::Winch, out);
        for dir in [out, out.opposite()] {
            draft.put_facing(gate.step(dir), Element::Gate, dir);
        }
    }
    towers.extend(flanks);
    lay_causeway(draft, &road, out, Element::Drawbridge);

    draft.claim(inner, Claim::Way);
    Some(Gateway {
        inner,
        outer: *road.last()?,
    })
}

/// A tower's door, towards the middle of the yard.
fn inner_door(draft: &mut Draft, index: usize) -> Option<()> {
    let tower = &draft.structures[index];
    let (hexes, centre) = (tower.hexes(), tower.stairs?);
    let ways = hexes.iter().flat_map(|hex| hex.sides());
    let is_yard = |hex| {
        draft.is(hex, |tile| {
            tile.district == District::Inside && tile.is_passable()
        })
    };
    let merit = |&(hex, dir): &(Hex, Dir)| {
        let room = hex
            .step(dir)
            .neighbours()
            .into_iter()
            .filter(|&next| is_yard(next))
            .count();
        (
            tower.lights.contains(&(hex, dir)),
            room,
            unit(dir).dot(draft.site.hub - centre),
        )
    };
    let (hex, dir) = ways
        .filter(|&(hex, dir)| is_yard(hex.step(dir)))
        .max_by_key(merit)?;
    draft.put_facing(hex, Element::Door, dir);
    draft.claim(hex.step(dir), Claim::Way);
    Some(())
}

/// Steps from the yard to each stretch of wall walk that has room for them.
pub fn steps(draft: &mut Draft) {
    for run in patches(draft.shape_where(|tile| tile.has(Element::Walk))) {
        let Some(centre) = middle(&run).filter(|_| run.len() >= 3) else {
            continue;
        };
        let is_clear = |&(hex, dir): &(Hex, Dir)| {
            let foot = hex.step(dir);
            let is_yard = |tile: &Tile| tile.district == District::Inside && tile.is_free();
            draft.is(foot, is_yard) && draft.is(foot.step(dir), Tile::is_passable)
        };
        let ways = run.iter().flat_map(|hex| hex.sides());
        let best = ways.filter(is_clear).min_by_key(|&(hex, dir)| {
            let along = hex
                .neighbours()
                .into_iter()
                .filter(|next| run.contains(next));
            let slant: i32 = along.map(|next| unit(dir).dot(next - hex)).sum();
            let set_back = neighbours_in(&run, hex.step(dir));
            let is_cramped = draft.touches(hex.step(dir), Tile::is_built);
            (
                std::cmp::Reverse(set_back),
                is_cramped,
                slant,
                hex.distance(centre),
            )
        });
        if let Some((hex, dir)) = best {
            draft.put_facing(hex.step(dir), Element::Steps, dir.opposite());
        }
    }
}

/// The tower and its palisade, the ramp down to the bailey, and the bailey's gate.
pub fn motte(draft: &mut Draft, mound: Mound, dice: &mut Dice) -> Option<Hex> {
    let top = mound.top();
    let crown = &top - &shrunk(&top);
    let bailey = draft.site.palisade.clone();
    let mut fence = crown.clone();
    // Wings climb the mound from the bailey's palisade, or one could walk round its ends.
    for &end in &bailey {
        let is_end = neighbours_in(&bailey, end) == 1;
        let nearest = crown
            .iter()
            .min_by_key(|hex| (**hex - end).dot(**hex - end))?;
        fence.extend(line(end, *nearest).into_iter().filter(|_| is_end));
    }
    fence
        .into_iter()
        .for_each(|hex| draft.put(hex, Element::Palisade));
    let material = if dice.percent(70) {
        Material::Wood
    } else {
        Material::Stone
    };
    let look = (material, dice.one_of([Outline::Round, Outline::Straight]));
    tower(
        draft,
        mound.centre.within(1).collect(),
        mound.centre,
        Role::Keep,
        look,
    );
    let door = mound.centre.step(mound.ramp);
    draft.put_facing(door, Element::Door, mound.ramp);
    let ramp = Vec::from_iter(
        ray(door, mound.ramp)
            .skip(1)
            .take(mound.levels as usize + 3),
    );
    require(
        ramp.iter()
            .filter(|&&hex| draft.is(hex, Tile::is_walled))
            .count()
            == 1,
    )?;
    lay_causeway(draft, &ramp, mound.ramp, Element::Bridge);
    let (hub, foot) = (draft.site.hub, *ramp.last()?);
    let gates = &bailey & &around(&draft.site.inside);
    let (out, road) = shuffled(gates, dice).into_iter().find_map(|gate| {
        let out = dir_along(gate - hub);
        require(
            gate.distance(foot) >= 4 && draft.site.inside.contains(&gate.step(out.opposite())),
        )?;
        Some((out, causeway(draft, gate, out)?))
    })?;
    lay_causeway(draft, &road, out, Element::Drawbridge);
    for hex in line(foot, road[0].step(out.opposite())) {
        require(draft.site.inside.contains(&hex))?;
        draft.put(hex, Element::Road);
        draft.claim(hex, Claim::Way);
    }
    road.last().copied()
}
