//! Finds the parts of an SVG file that nothing shows, and that nothing shown refers to.

use std::collections::{BTreeSet, HashMap, HashSet};

use roxmltree::{Document, Node, NodeId};

use super::guard::{MOST_DEPTH, ids_named_by};
use super::styles::{self, MOST_COMPARISONS, Styles};

const GROUPS: [&str; 2] = ["g", "a"];
const DRAWINGS: [&str; 11] = [
    "circle", "ellipse", "flowRoot", "image", "line", "path", "polygon", "polyline", "rect",
    "text", "use",
];

/// What an element says of itself, or has from those round it.
#[derive(Clone, Copy, Default)]
struct Hiding {
    /// `display: none`, which no inner element can undo.
    is_undisplayed: bool,
    is_invisible: Option<bool>,
}

#[derive(Default)]
struct Search<'a> {
    own: HashMap<NodeId, Hiding>,
    /// The ids that what is kept refers to.
    needed: BTreeSet<&'a str>,
    hidden: HashSet<NodeId>,
}

/// `None` if its style sheets would take too long to tell.
pub fn hidden_parts(xml: &Document) -> Option<HashSet<NodeId>> {
    let sheets = styles::sheets(xml);
    let styles = Styles::new(&sheets);
    let elements = Vec::from_iter(xml.descendants().filter(Node::is_element));
    if styles.comparisons(xml) * elements.len() as f64 > MOST_COMPARISONS {
        return None;
    }
    let mut search = Search::default();
    for node in elements {
        let properties = styles.properties(node);
        let last = |name| Some(properties.iter().rfind(|it| it.0 == name)?.1.trim());
        let hiding = Hiding {
            is_undisplayed: last("display") == Some("none"),
            is_invisible: (last("visibility").filter(|&it| it != "inherit"))
                .map(|it| it != "visible"),
        };
        search.own.insert(node.id(), hiding);
    }
    // A hidden part that is needed may need another. Longer chains are never drawn.
    for _ in 0..MOST_DEPTH {
        let known = search.needed.len();
        search.hidden.clear();
        search.visit(xml.root_element(), Hiding::default());
        if search.needed.len() == known {
            break;
        }
    }
    Some(search.hidden)
}

impl<'a> Search<'a> {
    fn is_needed(&self, node: Node) -> bool {
        let id = node.attribute("id");
        node.has_tag_name("style") || id.is_some_and(|id| self.needed.contains(id))
    }

    fn visit(&mut self, node: Node<'a, '_>, outer: Hiding) {
        // What is referred to shows there, whatever lies round it here.
        let outer = match self.is_needed(node) {
            true => Hiding::default(),
            false => outer,
        };
        let own = self.own.get(&node.id()).copied().unwrap_or_default();
        let tag = node.tag_name().name();
        let (is_group, is_drawing) = (GROUPS.contains(&tag), DRAWINGS.contains(&tag));
        let hiding = Hiding {
            is_undisplayed: outer.is_undisplayed || own.is_undisplayed && (is_group || is_drawing),
            is_invisible: own.is_invisible.or(outer.is_invisible),
        };
        let is_hidden = (is_group || is_drawing) && hiding.is_undisplayed
            || is_drawing && hiding.is_invisible == Some(true);
        if is_hidden && !node.descendants().skip(1).any(|it| self.is_needed(it)) {
            self.hidden.insert(node.id());
            return;
        }
        self.needed.extend(ids_named_by(node));
        node.children().for_each(|inner| self.visit(inner, hiding));
    }
}
