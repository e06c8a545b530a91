use std::collections::BTreeSet;

use super::{document, lay_beside, roll_again, size_of_sheets};
use crate::analysis::{Battlefield, Mover};
use crate::check::check;
use crate::compose::Map;
use crate::format;
use crate::hex::{Edge, Hex, patches};
use crate::lang::Lang;
use crate::model::origin::{BoardKind, BoardRequest, Climate, Landmark, Relief, Stage};
use crate::model::{BoardId, BuildingKind, Cell, Document, Feature, Purpose, Seed};
use crate::rules::{Layer, Look, Trait};

const FIRST: BoardId = BoardId(1);

fn asking(kind: BoardKind, landmarks: &[Landmark]) -> BoardRequest {
    BoardRequest {
        landmarks: landmarks.iter().map(|&it| (it, true)).collect(),
        ..BoardRequest::new(kind)
    }
}

fn made(request: &BoardRequest, seed: u64) -> Document {
    document(request, Seed(seed))
        .unwrap_or_else(|problem| panic!("{request:?} {seed}: {}", problem.text(Lang::En)))
}

fn hexes_where(document: &Document, test: impl Fn(&Cell) -> bool) -> BTreeSet<Hex> {
    let passes = |&hex: &Hex| document.cell(hex).is_some_and(|cell| test(&cell));
    document.frame().hexes().filter(passes).collect()
}

fn looking(document: &Document, look: &Look) -> BTreeSet<Hex> {
    hexes_where(document, |cell| cell.terrains().any(|it| it.look() == look))
}

fn water(document: &Document) -> BTreeSet<Hex> {
    hexes_where(document, |cell| cell.has(Trait::Water))
}

fn used_as(document: &Document, purpose: Purpose) -> bool {
    let mut buildings = document.buildings().into_iter();
    buildings.any(|(_, it)| it.furnishing.purpose == Some(purpose))
}

/// What the checks do not ask of a map, and a generated one promises.
fn assert_sound(kind: BoardKind, seed: u64) {
    let document = made(&BoardRequest::new(kind), seed);
    let case = format!("{kind:?} {seed}");
    assert!(check(&document).is_empty(), "{case}");
    assert!(!document.title.is_empty(), "{case}");
    let raised = hexes_where(&document, |cell| cell.level.get() != 0);
    assert!(
        water(&document).is_disjoint(&raised),
        "{case}: water runs uphill"
    );
    let drowned = hexes_where(&document, |cell| {
        cell.has(Trait::Water)
            && cell.feature(Layer::Road).is_some()
            && cell.feature(Layer::Span).is_none()
    });
    assert_eq!(drowned, BTreeSet::new(), "{case}: a road has no bridge");
    let field = Battlefield::new(&Map::master(&document));
    let walker = Mover {
        shuns_windows: true,
        ..Mover::default()
    };
    let regions = field.regions(&walker);
    let buildings = document.buildings();
    let mut joined = looking(&document, &Look::Road);
    joined.extend(looking(&document, &Look::WallWalk));
    joined.extend(buildings.iter().flat_map(|(_, it)| it.all_hexes()));
    if kind == BoardKind::Cave {
        joined.extend(hexes_where(&document, |cell| document.is_bare(cell)));
    }
    let parts = BTreeSet::from_iter(joined.iter().flat_map(|&hex| regions.at(hex)));
    assert_eq!(parts.len(), 1, "{case}: not all can be walked to");
    if matches!(kind, BoardKind::Castle | BoardKind::Motte) {
        let is_keep = |it: &crate::model::Building| {
            it.kind == BuildingKind::Tower
                && it.furnishing.purpose == Some(Purpose::Hall)
                && it.storeys.len() >= 2
        };
        assert!(
            buildings.iter().any(|(_, it)| is_keep(it)),
            "{case}: no keep"
        );
    }
}

#[test]
fn every_kind_is_sound() {
    for kind in BoardKind::ALL {
        (1..=if kind == BoardKind::Town { 1 } else { 2 }).for_each(|seed| assert_sound(kind, seed));
    }
}

#[test]
#[ignore = "takes minutes without --release"]
fn two_hundred_seeds_of_every_kind_are_sound() {
    for kind in BoardKind::ALL {
        (1..=200).for_each(|seed| assert_sound(kind, seed));
    }
}

#[test]
fn a_landmark_is_there_when_asked_for_and_not_when_ruled_out() {
    let has = |document: &Document, landmark| match landmark {
        Landmark::River => !water(document).is_empty(),
        Landmark::Coast => !looking(document, &Look::Sea).is_empty(),
        Landmark::Lake => !looking(document, &Look::DeepWater).is_empty(),
        Landmark::Marsh => !looking(document, &Look::Marsh).is_empty(),
        Landmark::Hill => !hexes_where(document, |it| {
            it.level.get() > 0 || *it.ground.look() == Look::Hill
        })
        .is_empty(),
        Landmark::Mill => used_as(document, Purpose::Mill),
        Landmark::Church => used_as(document, Purpose::Chapel),
        Landmark::Palisade => !looking(document, &Look::Palisade).is_empty(),
        Landmark::Moat => !looking(document, &Look::Ditch).is_disjoint(&water(document)),
        Landmark::Chasm => !looking(document, &Look::Chasm).is_empty(),
        Landmark::Railway => !looking(document, &Look::Railway).is_empty(),
        Landmark::Trenches => !looking(document, &Look::Trench).is_empty(),
    };
    for kind in BoardKind::ALL
        .into_iter()
        .filter(|&kind| kind != BoardKind::Town)
    {
        let mut bare = BoardRequest::new(kind);
        bare.landmarks
            .extend(kind.landmarks().iter().map(|&it| (it, false)));
        let without = made(&bare, 1);
        for &landmark in kind.landmarks() {
            assert!(!has(&without, landmark), "{kind:?} has {landmark:?}");
            let mut request = bare.clone();
            request.landmarks.insert(landmark, true);
            request
                .landmarks
                .retain(|&it, _| landmark != Landmark::Mill || it != Landmark::River);
            assert!(
                has(&made(&request, 1), landmark),
                "{kind:?} lacks {landmark:?}"
            );
        }
    }
}

#[test]
fn every_setting_has_its_names() {
    for (kind, climate) in [
        (BoardKind::Village, Climate::Arid),
        (BoardKind::Battlefield, Climate::Arid),
    ] {
        let named = |climate| {
            made(
                &BoardRequest {
                    climate,
                    ..BoardRequest::new(kind)
                },
                2,
            )
        };
        assert_ne!(named(climate).title, named(Climate::Temperate).title);
        assert!(
            named(climate)
                .captions()
                .all(|it| !it.text.fr.contains('{') && !it.text.en.is_empty())
        );
    }
}

#[test]
fn what_cannot_be_met_is_refused() {
    let refusal = |request: BoardRequest| document(&request, Seed(1)).unwrap_err().message.key();
    let sized = |kind, size| BoardRequest {
        size: Some(size),
        ..BoardRequest::new(kind)
    };
    assert_eq!(
        refusal(sized(BoardKind::Town, (5, 5))),
        "generate-too-small"
    );
    assert_eq!(
        refusal(sized(
            BoardKind::Town,
            size_of_sheets(BoardKind::Town, 1, 1)
        )),
        "generate-too-small"
    );
    assert_eq!(
        refusal(sized(BoardKind::Cave, (999, 999))),
        "generate-too-large"
    );
    assert_eq!(
        refusal(asking(BoardKind::Cave, &[Landmark::Mill])),
        "generate-landmark-foreign"
    );
    let mut crowded = asking(
        BoardKind::Castle,
        &[Landmark::Hill, Landmark::Moat, Landmark::Palisade],
    );
    crowded.size = Some((21, 15));
    assert_eq!(refusal(crowded), "generate-no-room");
    let mut dry = asking(BoardKind::Village, &[Landmark::Mill]);
    dry.landmarks.insert(Landmark::River, false);
    assert_eq!(refusal(dry), "generate-dry-mill");
    let mut hilly = BoardRequest::new(BoardKind::Countryside);
    hilly.relief = Some(Relief::Rolling);
    hilly.landmarks.insert(Landmark::Hill, false);
    assert_eq!(refusal(hilly), "generate-relief-without-hills");
}

#[test]
fn a_long_low_board_holds_what_a_shorter_one_does() {
    for (kind, columns) in [(BoardKind::Motte, 59), (BoardKind::Castle, 53)] {
        let mut request = BoardRequest::new(kind);
        request.size = Some((columns, 15));
        assert!(check(&made(&request, 1)).is_empty(), "{kind:?}");
    }
}

#[test]
fn a_small_battlefields_river_does_not_end_in_a_lake() {
    let mut request = asking(BoardKind::Battlefield, &[Landmark::River]);
    request.size = Some((9, 7));
    let ruled_out = [Landmark::Lake, Landmark::Coast];
    request.landmarks.extend(ruled_out.map(|it| (it, false)));
    for seed in 0..20 {
        let document = made(&request, seed);
        let wet = water(&document);
        let mouths = document.frame().border().filter(|hex| wet.contains(hex));
        assert!(patches(mouths.collect()).count() >= 2, "{seed}");
    }
}

#[test]
fn rolling_the_houses_again_keeps_the_river_and_hand_work_even_after_saving() {
    let mut document = made(&asking(BoardKind::Village, &[Landmark::River]), 5);
    assert_eq!(
        document,
        made(&asking(BoardKind::Village, &[Landmark::River]), 5)
    );
    let built = BTreeSet::from_iter(document.buildings().iter().flat_map(|(_, it)| it.hexes()));
    let bare = &hexes_where(&document, |cell| document.is_bare(cell)) - &built;
    let painted = *bare
        .iter()
        .find(|hex| hex.within(1).any(|near| built.contains(&near)))
        .unwrap();
    let rock = Feature::new(document.rules.terrain("rock").unwrap());
    document.change_cell(painted, |cell| cell.put(rock));
    let before = document.clone();
    let mut reopened = format::read(
        format::write(&document).unwrap().as_bytes(),
        &format::Templates::bundled(),
    )
    .unwrap();
    for document in [&mut document, &mut reopened] {
        roll_again(document, FIRST, Stage::Buildings).unwrap();
    }
    assert_eq!(document.boards, reopened.boards);
    assert_eq!(
        (water(&document), &document.title),
        (water(&before), &before.title)
    );
    assert_ne!(document.buildings(), before.buildings());
    assert!(
        document
            .buildings()
            .iter()
            .all(|(_, it)| !it.contains(painted))
    );
    let houses = document.buildings();
    roll_again(&mut document, FIRST, Stage::Cover).unwrap();
    roll_again(&mut document, FIRST, Stage::Names).unwrap();
    assert_eq!(document.buildings(), houses);
    assert_ne!(document.title, before.title);
    roll_again(&mut document, FIRST, Stage::Land).unwrap();
    assert_ne!(water(&document), water(&before));
    assert_eq!(document.cell(painted), before.cell(painted));
}

#[test]
fn a_board_continues_its_neighbours_roads_and_rivers() {
    for kind in [
        BoardKind::Countryside,
        BoardKind::Cave,
        BoardKind::Battlefield,
    ] {
        let mut document = made(&asking(kind, &[Landmark::River]), 3);
        let first = document.frame();
        let mut quiet = BoardRequest::new(kind);
        quiet.landmarks.insert(Landmark::Coast, false);
        for edge in Edge::ALL {
            lay_beside(&mut document, FIRST, edge, &quiet, Seed(edge as u64)).unwrap();
        }
        // The first was made before it had neighbours.
        roll_again(&mut document, FIRST, Stage::Land).unwrap();
        assert!(check(&document).is_empty(), "{kind:?}");
        let mut ways = vec![water(&document)];
        ways.push(match kind {
            BoardKind::Cave => hexes_where(&document, |cell| *cell.ground.look() != Look::CaveRock),
            _ => hexes_where(&document, |cell| {
                cell.terrains().any(|it| it.joins.contains(&"road".into()))
            }),
        });
        for hexes in ways {
            let seam = BTreeSet::from_iter(first.border().filter(|hex| hexes.contains(hex)));
            assert!(!seam.is_empty(), "{kind:?}");
            for run in patches(seam) {
                let mut beyond = run.iter().flat_map(|hex| hex.neighbours());
                assert!(
                    beyond.any(|hex| !first.contains(hex) && hexes.contains(&hex)),
                    "{kind:?} {run:?}"
                );
            }
        }
    }
}
