//! Reads an SVG file as a symbol.
//!
//! Shapes, strokes, clips and opacity are kept. A gradient becomes its mean colour; text, filters,
//! masks and pictures are left out, so the file can reach no other file and no address.

use usvg::tiny_skia_path::PathSegment;

use super::{Cap, Colour, Item, Join, Stroke, Symbol};
use crate::geom::{Affine, BezPath, Rect};
use crate::lang::{Result, msg};

const MAX_BYTES: usize = 4 << 20;
const MAX_DEPTH: u32 = 64;

impl Symbol {
    /// The symbol keeps the units of the file's `viewBox`, which becomes its frame.
    pub fn from_svg(name: &str, source: &str) -> Result<Symbol> {
        let unreadable = |cause: String| msg!("svg-unreadable", name = name, cause = cause);
        if source.len() > MAX_BYTES {
            return Err(msg!("svg-too-large", name = name, limit = MAX_BYTES >> 20).into());
        }
        let xml_options = usvg::roxmltree::ParsingOptions {
            allow_dtd: true,
            ..Default::default()
        };
        let xml = usvg::roxmltree::Document::parse_with_options(source, xml_options)
            .map_err(|error| unreadable(error.to_string()))?;
        let options = usvg::Options {
            max_depth: MAX_DEPTH,
            ..Default::default()
        };
        let resolvers = usvg::Resolvers {
            image_href: usvg::ImageHrefResolver {
                resolve_data: Box::new(|_, _, _, _| None),
                resolve_string: Box::new(|_, _, _| None),
            },
        };
        let tree = usvg::Tree::from_xmltree(&xml, &options, &resolvers)
            .map_err(|error| unreadable(error.to_string()))?;

        let size = tree.size();
        let page = Rect::new(0.0, 0.0, size.width().into(), size.height().into());
        let view_box = xml.root_element().attribute("viewBox");
        let frame = view_box.and_then(rectangle).unwrap_or(page);
        let mut items = Vec::new();
        let to_frame = super::fit(frame, page).inverse();
        add_group(tree.root(), to_frame, 1.0, &mut items);
        Ok(Symbol::framed(name, frame, items))
    }
}

fn rectangle(view_box: &str) -> Option<Rect> {
    let words = view_box.split([' ', ',']).filter(|word| !word.is_empty());
    let numbers: Option<Vec<f64>> = words.map(|word| word.parse().ok()).collect();
    let [x, y, width, height] = numbers?.try_into().ok()?;
    let frame = Rect::new(x, y, x + width, y + height);
    (width > 0.0 && height > 0.0 && frame.is_finite()).then_some(frame)
}

fn add_group(group: &usvg::Group, outer: Affine, opacity: f64, items: &mut Vec<Item>) {
    let place = outer * affine(group.transform());
    let opacity = opacity * f64::from(group.opacity().get());
    let mut inner = Vec::new();
    for node in group.children() {
        match node {
            usvg::Node::Group(child) => add_group(child, place, opacity, &mut inner),
            usvg::Node::Path(path) if path.is_visible() => {
                add_path(path, place, opacity, &mut inner);
            }
            _ => {}
        }
    }
    let Some(clip) = group.clip_path() else {
        return items.append(&mut inner);
    };
    let mut shape = BezPath::new();
    add_clip(clip.root(), place * affine(clip.transform()), &mut shape);
    items.push(Item::clipped(shape, inner));
}

fn add_clip(group: &usvg::Group, outer: Affine, shape: &mut BezPath) {
    let place = outer * affine(group.transform());
    for node in group.children() {
        match node {
            usvg::Node::Group(child) => add_clip(child, place, shape),
            usvg::Node::Path(path) => shape.extend(place * outline(path)),
            _ => {}
        }
    }
}

fn add_path(path: &usvg::Path, place: Affine, opacity: f64, items: &mut Vec<Item>) {
    let scale = place.determinant().abs().sqrt();
    let colour = |paint, own: usvg::Opacity| flat(paint).alpha(opacity * f64::from(own.get()));
    let fill = path.fill().map(|fill| colour(fill.paint(), fill.opacity()));
    let stroke = path.stroke().map(|stroke| {
        let width = f64::from(stroke.width().get()) * scale;
        let dashes = stroke.dasharray().unwrap_or_default().iter();
        let mut dashes: Vec<_> = dashes.map(|dash| f64::from(*dash) * scale).collect();
        // Dashes too fine to see could still be too many to draw.
        let length = kurbo::Shape::perimeter(&outline(path), 1.0) * scale;
        if dashes.iter().sum::<f64>() * 2000.0 < length * dashes.len() as f64 {
            dashes.clear();
        }
        Stroke {
            colour: colour(stroke.paint(), stroke.opacity()),
            width,
            cap: match stroke.linecap() {
                usvg::LineCap::Butt => Cap::Butt,
                usvg::LineCap::Round => Cap::Round,
                usvg::LineCap::Square => Cap::Square,
            },
            join: match stroke.linejoin() {
                usvg::LineJoin::Miter | usvg::LineJoin::MiterClip => Join::Miter,
                usvg::LineJoin::Round => Join::Round,
                usvg::LineJoin::Bevel => Join::Bevel,
            },
            dashes,
        }
    });
    let shape = place * outline(path);
    let item = match stroke {
        Some(stroke) if path.paint_order() == usvg::PaintOrder::StrokeAndFill => {
            items.push(Item::stroke(shape.clone(), stroke));
            Item::path(shape, fill, None)
        }
        _ => Item::path(shape, fill, stroke),
    };
    items.push(match path.fill().map(usvg::Fill::rule) {
        Some(usvg::FillRule::EvenOdd) => item.even_odd(),
        _ => item,
    });
}

fn flat(paint: &usvg::Paint) -> Colour {
    let solid = |colour: usvg::Color| Colour::rgb(colour.red, colour.green, colour.blue);
    let stops = match paint {
        usvg::Paint::Color(colour) => return solid(*colour),
        usvg::Paint::LinearGradient(gradient) => gradient.stops(),
        usvg::Paint::RadialGradient(gradient) => gradient.stops(),
        usvg::Paint::Pattern(_) => return Colour::hex(0x808080),
    };
    let (mut mean, mut opacity) = (Colour::BLACK, 0.0);
    for (index, stop) in stops.iter().enumerate() {
        mean = mean.mix(solid(stop.color()), 1.0 / (index + 1) as f64);
        opacity += f64::from(stop.opacity().get()) / stops.len() as f64;
    }
    mean.alpha(opacity)
}

fn outline(path: &usvg::Path) -> BezPath {
    let mut outline = BezPath::new();
    for segment in path.data().segments() {
        match segment {
            PathSegment::MoveTo(to) => outline.move_to((to.x, to.y)),
            PathSegment::LineTo(to) => outline.line_to((to.x, to.y)),
            PathSegment::QuadTo(a, to) => outline.quad_to((a.x, a.y), (to.x, to.y)),
            PathSegment::CubicTo(a, b, to) => {
                outline.curve_to((a.x, a.y), (b.x, b.y), (to.x, to.y));
            }
            PathSegment::Close => outline.close_path(),
        }
    }
    outline
}

fn affine(t: usvg::Transform) -> Affine {
    Affine::new([t.sx, t.ky, t.kx, t.sy, t.tx, t.ty].map(f64::from))
}
