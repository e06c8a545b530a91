//! Reads a bundled SVG file as a symbol.
//!
//! Shapes with flat fills and strokes are kept, and all else is left out, so the file can reach no
//! other file and no address.

use usvg::tiny_skia_path::PathSegment;

use super::{Cap, Colour, Item, Join, Stroke, Symbol};
use crate::geom::{Affine, BezPath, Rect};

impl Symbol {
    /// The symbol keeps the units of the file's `viewBox`, which becomes its frame.
    pub fn from_svg(source: &str) -> Option<Symbol> {
        let xml_options = usvg::roxmltree::ParsingOptions {
            allow_dtd: true,
            ..Default::default()
        };
        let xml = usvg::roxmltree::Document::parse_with_options(source, xml_options).ok()?;
        let resolvers = usvg::Resolvers {
            image_href: usvg::ImageHrefResolver {
                resolve_data: Box::new(|_, _, _, _| None),
                resolve_string: Box::new(|_, _, _| None),
            },
        };
        let tree = usvg::Tree::from_xmltree(&xml, &usvg::Options::default(), &resolvers).ok()?;

        let size = tree.size();
        let page = Rect::new(0.0, 0.0, size.width().into(), size.height().into());
        let view_box = xml.root_element().attribute("viewBox");
        let frame = view_box.and_then(rectangle).unwrap_or(page);
        let mut items = Vec::new();
        let to_frame = super::fit(frame, page).inverse();
        add_group(tree.root(), to_frame, 1.0, &mut items);
        Some(Symbol::framed(frame, items))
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
    for node in group.children() {
        match node {
            usvg::Node::Group(child) => add_group(child, place, opacity, items),
            usvg::Node::Path(path) if path.is_visible() => add_path(path, place, opacity, items),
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
            dashes: dashes.map(|dash| f64::from(*dash) * scale).collect(),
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
    match paint {
        usvg::Paint::Color(colour) => Colour::rgb(colour.red, colour.green, colour.blue),
        _ => Colour::CLEAR,
    }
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
