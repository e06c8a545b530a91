//! The icons of `assets/icons/`, drawn for the very pixels that show them.

use egui::load::SizedTexture;
use egui::{Color32, Id, Image, Rect, TextureHandle, TextureOptions, Ui, Vec2};

use super::pictures::image_of;
use crate::bundled;
use crate::export::{Raster, rasterise};
use crate::geom;
use crate::scene::{Colour, Symbol};

/// The one icon that has colours of its own.
pub const APPLICATION: &str = "app";

/// White, to be tinted.
pub fn image(ui: &Ui, name: &str, size: f32) -> Image<'static> {
    let pixels = (size * ui.pixels_per_point()).round() as u16;
    let id = Id::unique(("icon", name, pixels));
    let texture = ui.data(|data| data.get_temp::<TextureHandle>(id));
    let texture = texture.unwrap_or_else(|| {
        let image = image_of(&draw(name, pixels));
        let texture = ui.ctx().load_texture(name, image, TextureOptions::LINEAR);
        ui.data_mut(|data| data.insert_temp(id, texture.clone()));
        texture
    });
    Image::from_texture(SizedTexture::new(texture.id(), Vec2::splat(size)))
}

pub fn paint(ui: &Ui, name: &str, centre: egui::Pos2, size: f32, colour: Color32) {
    let rect = Rect::from_center_size(centre, Vec2::splat(size));
    image(ui, name, size).tint(colour).paint_at(ui, rect);
}

pub fn of_the_window() -> egui::IconData {
    let image = image_of(&draw(APPLICATION, 128));
    egui::IconData {
        rgba: image
            .pixels()
            .iter()
            .flat_map(Color32::to_srgba_unmultiplied)
            .collect(),
        width: 128,
        height: 128,
    }
}

fn draw(name: &str, pixels: u16) -> Raster {
    let source = bundled::text(&format!("assets/icons/{name}.svg"));
    debug_assert!(source.is_some(), "there is no icon {name}");
    let symbol = source.and_then(Symbol::from_svg);
    let symbol = symbol.map(|symbol| match name {
        APPLICATION => symbol,
        _ => symbol.silhouette(Colour::WHITE),
    });
    let room = geom::Rect::new(0.0, 0.0, pixels.into(), pixels.into());
    let items: Vec<_> = symbol.iter().map(|symbol| symbol.fitted(room)).collect();
    rasterise(&items, room.origin(), 1.0, [pixels; 2], Colour::CLEAR)
}
