//! A drawing that is defined once and placed many times.

use std::sync::Arc;

use kurbo::{PathEl, Shape};

use super::{Colour, FillRule, Item, Stroke, bounds};
use crate::geom::{Affine, BezPath, Rect};

#[derive(Clone, Debug)]
pub struct Symbol(Arc<Definition>);

#[derive(Debug)]
struct Definition {
    name: String,
    items: Vec<Item>,
    frame: Rect,
    bounds: Rect,
    has_text: bool,
}

impl Symbol {
    /// The name is for people who read the code; no output shows it.
    pub fn new(name: impl Into<String>, items: Vec<Item>) -> Symbol {
        Symbol::framed(name, bounds(&items), items)
    }

    pub fn framed(name: impl Into<String>, frame: Rect, items: Vec<Item>) -> Symbol {
        let mut has_text = false;
        for item in &items {
            item.each_text(&mut |_| has_text = true);
        }
        Symbol(Arc::new(Definition {
            name: name.into(),
            bounds: bounds(&items),
            items,
            frame,
            has_text,
        }))
    }

    pub fn name(&self) -> &str {
        &self.0.name
    }

    pub fn items(&self) -> &[Item] {
        &self.0.items
    }

    /// The rectangle that it was drawn in: an SVG file's `viewBox`.
    pub fn frame(&self) -> Rect {
        self.0.frame
    }

    pub fn bounds(&self) -> Rect {
        self.0.bounds
    }

    pub fn has_text(&self) -> bool {
        self.0.has_text
    }

    /// The same for all clones, for as long as one lives. A key for caches, never for output.
    pub fn identity(&self) -> usize {
        Arc::as_ptr(&self.0) as usize
    }

    pub fn placed(&self, place: Affine) -> Item {
        Item::Symbol(self.clone(), place)
    }

    /// With its frame as large as `room` allows, and centred in it.
    pub fn fitted(&self, room: Rect) -> Item {
        self.placed(fit(self.frame(), room))
    }

    /// A new symbol with every path's colours changed; a clear colour removes the paint.
    pub fn recoloured(&self, change: impl Fn(Colour) -> Colour) -> Symbol {
        Symbol::framed(self.name(), self.frame(), recolour(self.items(), &change))
    }

    /// Its opaque parts as one flat shape, which stays even in a translucent colour: a shadow.
    pub fn silhouette(&self, colour: Colour) -> Symbol {
        let mut shape = BezPath::new();
        add_silhouette(self.items(), Affine::IDENTITY, &mut shape);
        Symbol::framed(self.name(), self.frame(), vec![Item::fill(shape, colour)])
    }
}

/// Scales `frame` evenly to the largest size that `room` holds, and centres it there.
pub fn fit(frame: Rect, room: Rect) -> Affine {
    let scale = (room.width() / frame.width()).min(room.height() / frame.height());
    Affine::translate(room.center().to_vec2())
        * Affine::scale(scale)
        * Affine::translate(-frame.center().to_vec2())
}

fn recolour(items: &[Item], change: &dyn Fn(Colour) -> Colour) -> Vec<Item> {
    let one = |item: &Item| match item {
        Item::Path(path) => {
            let fill = path.fill.map(change);
            let stroke = path.stroke.clone().map(|stroke| Stroke {
                colour: change(stroke.colour),
                ..stroke
            });
            let item = Item::path(path.outline.clone(), fill, stroke);
            match path.rule {
                FillRule::NonZero => item,
                FillRule::EvenOdd => item.even_odd(),
            }
        }
        Item::Group(group) => {
            let mut group = group.clone();
            group.items = recolour(&group.items, change).into();
            Item::Group(group)
        }
        Item::Symbol(symbol, place) => symbol.recoloured(change).placed(*place),
        Item::Text(_) | Item::Image(..) => item.clone(),
    };
    let marks = |item: &Item| match item {
        Item::Path(path) => path.fill.is_some() || path.stroke.is_some(),
        _ => true,
    };
    items.iter().map(one).filter(marks).collect()
}

fn add_silhouette(items: &[Item], place: Affine, shape: &mut BezPath) {
    let opaque = |colour: Colour| colour.a == u8::MAX;
    // Parts wound opposite ways would cancel out where they overlap.
    let add = |shape: &mut BezPath, part: BezPath| match part.area() < 0.0 {
        true => shape.extend(part.reverse_subpaths()),
        false => shape.extend(part),
    };
    for item in items {
        match item {
            Item::Path(path) if path.fill.is_some_and(opaque) => {
                let starts_part = |_: &PathEl, next: &PathEl| !matches!(next, PathEl::MoveTo(_));
                for part in path.outline.elements().chunk_by(starts_part) {
                    let mut part = place * BezPath::from_vec(part.to_vec());
                    if part.elements().last() != Some(&PathEl::ClosePath) {
                        part.close_path();
                    }
                    add(shape, part);
                }
            }
            Item::Path(path) => {
                if let Some(stroke) = path.stroke.as_ref().filter(|pen| opaque(pen.colour)) {
                    let (pen, tolerance) = (stroke.pen(), stroke.width / 10.0);
                    let ink = kurbo::stroke(&path.outline, &pen, &Default::default(), tolerance);
                    add(shape, place * ink);
                }
            }
            Item::Group(group) => match &group.clip {
                Some(clip) => add(shape, place * group.transform * &**clip),
                None => add_silhouette(&group.items, place * group.transform, shape),
            },
            Item::Symbol(symbol, inner) => add_silhouette(symbol.items(), place * *inner, shape),
            Item::Text(_) | Item::Image(..) => {}
        }
    }
}
