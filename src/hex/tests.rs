use super::*;
use crate::geom::Mm;

const ORIENTATIONS: [Orientation; 2] = [Orientation::Flat, Orientation::Pointy];

#[test]
fn the_two_standard_boards_have_their_hexes() {
    assert_eq!(Frame::of(Orientation::Flat, 27, 17).hexes().count(), 446);
    assert_eq!(Frame::of(Orientation::Pointy, 13, 9).hexes().count(), 113);
}

#[test]
fn c3_of_a_pointy_board_is_q1_r2() {
    let frame = Frame::of(Orientation::Pointy, 13, 9);
    assert_eq!(frame.hex_labelled("c3"), Some(Hex::new(1, 2)));
}

#[test]
fn every_label_reads_back_whatever_the_corner_of_the_frame() {
    for orientation in ORIENTATIONS {
        for min in [(0, 0), (0, 1), (-3, 2), (-5, -7)] {
            let frame = Frame {
                orientation,
                min: Doubled::new(min.0, min.1),
                max: Doubled::new(60, 9),
            };
            for hex in frame.hexes().flat_map(Hex::neighbours) {
                assert_eq!(frame.hex_labelled(&frame.label(hex)), Some(hex));
            }
        }
    }
}

#[test]
fn what_is_no_label_names_no_hex() {
    let frame = Frame::of(Orientation::Flat, 27, 17);
    for label in [
        "", "L", "9", "L0", "L-1", "L+1", "é9", "Lé", "AAAA1", "L99999", "1,",
    ] {
        assert_eq!(frame.hex_labelled(label), None, "{label}");
    }
}

#[test]
fn a_motion_keeps_neighbours_and_can_be_undone() {
    for (sixths, mirrored) in (0..12).map(|n| (n % 6, n >= 6)) {
        let motion = Motion::taking(Hex::new(2, -1), Hex::new(-4, 7), sixths, mirrored);
        let hex = Hex::new(5, 3);
        assert_eq!(motion.inverse().hex(motion.hex(hex)), hex);
        for dir in Dir::ALL {
            assert_eq!(
                motion.hex(hex.step(dir)),
                motion.hex(hex).step(motion.dir(dir))
            );
        }
    }
}

#[test]
fn a_point_just_inside_a_corner_is_in_that_hex() {
    for orientation in ORIENTATIONS {
        let grid = Grid {
            orientation,
            across: Mm(25.0),
        };
        for hex in Hex::new(-2, 3).within(3) {
            for corner in grid.corners(hex) {
                assert_eq!(grid.hex_at(corner.lerp(grid.centre(hex), 0.02)), hex);
            }
        }
    }
}

#[test]
fn a_copy_of_a_hex_map_differs_only_where_it_was_written() {
    let before: HexMap<u8> = Hex::default().within(40).map(|hex| (hex, 0)).collect();
    let mut after = before.clone();
    after.set(Hex::new(-17, 3), Some(1));
    after.set(Hex::new(2, 2), Some(0));
    after.set(Hex::new(90, 90), Some(1));
    assert_eq!(
        after.differences(&before),
        [Hex::new(-17, 3), Hex::new(90, 90)]
    );
}

#[test]
fn a_hex_map_holds_what_was_last_written_however_many_values_differ() {
    let square: Vec<_> = (0..256).map(|n| Hex::new(n % 16, n / 16)).collect();
    let (mut map, mut plain) = (HexMap::default(), std::collections::BTreeMap::new());
    // All different, all different again, few, none, and all different once more.
    for (round, kinds) in [256, 256, 3, 0, 256].into_iter().enumerate() {
        for (index, &hex) in square.iter().enumerate() {
            let value = index.checked_rem(kinds).map(|kind| 200 * round + kind);
            map.set(hex, value);
            plain.insert(hex, value);
            assert!(
                plain
                    .iter()
                    .all(|(&hex, value)| map.get(hex) == value.as_ref())
            );
        }
        assert_eq!(map.kinds().count(), kinds);
    }
}

#[test]
fn a_frame_map_finds_the_hexes_within_a_radius_at_any_edge() {
    for orientation in ORIENTATIONS {
        let frame = Frame {
            orientation,
            min: Doubled::new(-3, 2),
            max: Doubled::new(6, 12),
        };
        for (centre, radius) in frame.hexes().zip((0..5).cycle()) {
            let mut counts = FrameMap::<u8>::new(frame);
            counts.change_within(centre, radius, |count| *count += 1);
            for hex in frame.hexes() {
                let near = hex.distance(centre) <= radius.into();
                assert_eq!(counts.get(hex), Some(&u8::from(near)));
                assert_eq!(
                    FrameSet::of(frame, [hex]).has_any_within(centre, radius),
                    near
                );
            }
        }
    }
}
