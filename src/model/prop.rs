//! A user's own picture, laid freely on a board. It has no rule.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use super::ArtFile;
use crate::geom::{Affine, Point, Rect, Vec2, corners};
use crate::hex::{Dir, Grid, Hex, Motion};

#[derive(Clone, Debug, PartialEq)]
pub struct Prop {
    pub file: ArtFile,
    /// The hex that its middle lies in, on its storey.
    pub hex: Hex,
    /// From the centre of that hex, right and down, in hundredths of a hex.
    pub offset: (i8, i8),
    /// Its longer side, in hundredths of a hex.
    pub size: u16,
    /// Clockwise, in degrees under 360.
    pub turn: u16,
    /// Left for right, before it is turned.
    pub mirrored: bool,
    /// For the master alone.
    pub private: bool,
}

impl Prop {
    pub const SIZES: RangeInclusive<u16> = 10..=2000;
    pub const USUAL_SIZE: u16 = 80;

    /// Upright, in the middle of `hex`.
    pub fn new(file: ArtFile, hex: Hex) -> Prop {
        Prop {
            file,
            hex,
            offset: (0, 0),
            size: Prop::USUAL_SIZE,
            turn: 0,
            mirrored: false,
            private: false,
        }
    }

    /// On one of them, or on a storey over one.
    pub fn lies_on(&self, hexes: &BTreeSet<Hex>) -> bool {
        hexes.contains(&self.hex) || hexes.contains(&self.hex.ground())
    }

    pub fn centre(&self, grid: Grid) -> Point {
        let offset = Vec2::new(self.offset.0.into(), self.offset.1.into());
        grid.centre(self.hex) + offset * (grid.across.0 / 100.0)
    }

    /// On the same storey.
    pub fn centre_on(&mut self, point: Point, grid: Grid) {
        self.hex = grid.hex_at(point).on(self.hex.storey);
        let offset = ((point - grid.centre(self.hex)) * (100.0 / grid.across.0)).round();
        self.offset = (offset.x as i8, offset.y as i8);
    }

    pub fn turn_to(&mut self, degrees: f64) {
        self.turn = degrees.round().rem_euclid(360.0) as u16;
    }

    /// Takes a drawing in `frame` to where it lies.
    pub fn place(&self, frame: Rect, grid: Grid) -> Affine {
        let scale = f64::from(self.size) / 100.0 * grid.across.0 / frame.size().max_side();
        Affine::translate(self.centre(grid).to_vec2())
            * Affine::rotate(f64::from(self.turn).to_radians())
            * Affine::scale_non_uniform(if self.mirrored { -scale } else { scale }, scale)
            * Affine::translate(-frame.center().to_vec2())
    }

    /// Of its picture, going round.
    pub fn corners(&self, grid: Grid) -> [Point; 4] {
        let frame = self.file.measure().unwrap_or((1.0, 1.0).into()).to_rect();
        let place = self.place(frame, grid);
        corners(frame).map(|corner| place * corner)
    }

    /// A rectangle that holds it, however it is turned.
    pub fn reach(&self, grid: Grid) -> Rect {
        let side = f64::from(self.size) / 100.0 * grid.across.0 * 1.5;
        Rect::from_center_size(self.centre(grid), (side, side))
    }

    #[must_use]
    pub fn moved(mut self, motion: Motion, grid: Grid) -> Prop {
        let (mut turn, mut offset) = (
            f64::from(self.turn),
            self.centre(grid) - grid.centre(self.hex),
        );
        if motion.mirrored {
            let axis = grid.toward(Dir::ALL[0]) + grid.toward(Dir::ALL[5]);
            offset = (Affine::reflect(Point::ZERO, axis) * offset.to_point()).to_vec2();
            turn = 2.0 * axis.atan2().to_degrees() + 180.0 - turn;
            self.mirrored = !self.mirrored;
        }
        let degrees = 60.0 * f64::from(motion.sixths);
        let offset = Affine::rotate(degrees.to_radians()) * offset.to_point();
        let offset = (offset.to_vec2() * (100.0 / grid.across.0)).round();
        self.turn_to(turn + degrees);
        (self.hex, self.offset) = (motion.hex(self.hex), (offset.x as i8, offset.y as i8));
        self
    }
}
