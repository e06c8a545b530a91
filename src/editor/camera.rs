//! Which part of the map the canvas shows.

use crate::geom::{Mm, Point, Rect, Size, Vec2};

/// Interface points left free round a fitted map.
const MARGIN: f64 = 20.0;
/// The most interface points that one hex may measure across.
const LARGEST_HEX: f64 = 480.0;

/// "Spots" are interface points from the canvas's top left corner; all else is in millimetres.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    centre: Point,
    scale: f64,
    window: Size,
    map: Rect,
    hex_size: f64,
    /// Bare table that is fitted with the map.
    room: Mm,
    /// Until the user moves it, the view follows the sizes of the window and of the map.
    fitted: bool,
}

impl Default for Camera {
    fn default() -> Camera {
        Camera {
            centre: Point::ZERO,
            scale: 1.0,
            window: Size::new(800.0, 600.0),
            map: Rect::new(0.0, 0.0, 1.0, 1.0),
            hex_size: 1.0,
            room: Mm(0.0),
            fitted: true,
        }
    }
}

impl Camera {
    /// Interface points a millimetre.
    pub fn scale(&self) -> f64 {
        self.scale
    }

    pub fn spot(&self, point: Point) -> Point {
        ((point - self.centre) * self.scale + self.window.to_vec2() / 2.0).to_point()
    }

    pub fn point(&self, spot: Point) -> Point {
        self.centre + (spot.to_vec2() - self.window.to_vec2() / 2.0) / self.scale
    }

    pub fn seen(&self) -> Rect {
        Rect::from_center_size(self.centre, self.window / self.scale)
    }

    /// Told before each frame what there is to show, and how much room for it.
    pub fn frame(&mut self, window: Size, map: Rect, hex_size: f64) {
        let map = map.inflate(self.room.0, self.room.0);
        (self.window, self.map, self.hex_size) = (window, map, hex_size);
        if self.fitted {
            self.fit();
        }
    }

    pub fn leave_room(&mut self, room: Mm) {
        self.fitted |= room != self.room;
        self.room = room;
    }

    pub fn fit(&mut self) {
        self.fitted = true;
        self.centre = self.map.center();
        self.scale = self.fitting_scale();
    }

    /// Some of the map always stays in sight.
    pub fn centre_on(&mut self, point: Point) {
        let reach = self.window / self.scale * 0.4;
        let room = self.map.inflate(reach.width, reach.height);
        self.centre = Point::new(
            point.x.clamp(room.x0, room.x1),
            point.y.clamp(room.y0, room.y1),
        );
        self.fitted = false;
    }

    /// Slides the map by some interface points.
    pub fn pan(&mut self, by: Vec2) {
        self.centre_on(self.centre - by / self.scale);
    }

    /// What lies under `spot` stays there.
    pub fn zoom_at(&mut self, spot: Point, factor: f64) {
        let held = self.point(spot);
        let (least, most) = (self.fitting_scale() / 4.0, LARGEST_HEX / self.hex_size);
        self.scale = (self.scale * factor).clamp(least, most);
        self.pan(spot - self.spot(held));
    }

    pub fn zoom(&mut self, factor: f64) {
        self.zoom_at((self.window / 2.0).to_vec2().to_point(), factor);
    }

    fn fitting_scale(&self) -> f64 {
        let room = |side: f64| (side - 2.0 * MARGIN).max(MARGIN);
        let across = room(self.window.width) / self.map.width();
        let down = room(self.window.height) / self.map.height();
        across.min(down).min(LARGEST_HEX / self.hex_size)
    }
}
