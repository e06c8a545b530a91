//! Cuts parts out of the text of an SVG file, and leaves the rest as it was written.

use std::collections::BTreeSet;
use std::ops::Range;

use base64::prelude::{BASE64_STANDARD, Engine};
use roxmltree::{Attribute, Document, Node};

use super::guard::{self, ids_named_by};
use super::hidden::hidden_parts;
use super::omission::Omission;
use super::styles::text_in;
use crate::lang::Result;
use crate::scene::Picture;

const SVG: &str = "http://www.w3.org/2000/svg";
const XLINK: &str = "http://www.w3.org/1999/xlink";

/// A passage, and what takes its place.
type Cut = (Range<usize>, String);

/// The same drawing without what its program wrote beside it: the author, the names of his folders,
/// his hidden layers, and Illustrator's own copy of it all.
pub fn without_notes(name: &str, text: &str) -> Result<String> {
    let xml = guard::parse(name, text)?;
    // What is left to draw may be light enough, though the whole is not.
    let trimmed = trimmed(&xml).or_else(|| trimmed(&guard::parse(name, &simplified(&xml).0).ok()?));
    trimmed.ok_or_else(|| guard::too_intricate(name))
}

fn trimmed(xml: &Document) -> Option<String> {
    let (text, hidden) = (xml.input_text(), hidden_parts(xml)?);
    let mut cuts = Vec::new();
    for node in xml.descendants() {
        if is_note(node) || hidden.contains(&node.id()) {
            cuts.push((node.range(), String::new()));
        }
        let cut = |it: Attribute| Some((it.range(), in_place_of(it, text)?));
        cuts.extend(node.attributes().filter_map(cut));
    }
    Some(after(cuts, text))
}

fn is_note(node: Node) -> bool {
    let tag = node.tag_name();
    node.is_comment()
        || node.is_pi()
        || tag.namespace().is_some_and(|space| space != SVG)
        || matches!(tag.name(), "metadata" | "title" | "desc" | "script")
}

/// `None` keeps it.
fn in_place_of(attribute: Attribute, text: &str) -> Option<String> {
    let value = attribute.value().trim_start();
    if attribute.name() != "href" || attribute.namespace().is_some_and(|it| it != XLINK) {
        return attribute.namespace().map(|_| String::new());
    }
    if !value.starts_with("data:") {
        return (!value.starts_with('#')).then(String::new);
    }
    let (kind, data) = value.split_once(";base64,")?;
    let file = BASE64_STANDARD.decode(data.replace(char::is_whitespace, ""));
    let data = BASE64_STANDARD.encode(Picture::shareable(&file.ok()?));
    let name = &text[attribute.range_qname()];
    (!kind.contains(['"', '<', '&'])).then(|| format!(r#"{name}="{kind};base64,{data}""#))
}

/// Without what a scene cannot show, and which could multiply out of all measure.
pub fn simplified(xml: &Document) -> (String, BTreeSet<Omission>) {
    let text = xml.input_text();
    let named = BTreeSet::from_iter(xml.descendants().flat_map(ids_named_by));
    let (mut cuts, mut omissions) = (Vec::new(), BTreeSet::new());
    for node in xml.descendants().filter(Node::is_element) {
        let id = node.attribute_node("id").map_or("", |id| &text[id.range()]);
        let stand_in = |tag, inner| format!(r#"<{tag} xmlns="{SVG}" {id}>{inner}</{tag}>"#);
        let if_named = |omission| is_named(node, &named).then_some(omission);
        let href = node.attribute((XLINK, "href")).or(node.attribute("href"));
        let refers = |start| href.is_some_and(|href| href.trim_start().starts_with(start));
        let (omission, rest) = match node.tag_name().name() {
            "text" | "flowRoot" => {
                let has_words = !text_in(node).trim().is_empty();
                (has_words.then_some(Omission::Text), String::new())
            }
            "image" if !refers("data:") => (Some(Omission::Link), String::new()),
            "use" if !refers("#") => (Some(Omission::Link), String::new()),
            "marker" => (if_named(Omission::Marker), String::new()),
            "pattern" | "meshgradient" | "meshGradient" | "hatch" => {
                let grey = r#"<stop stop-color="gray" stop-opacity="0.5"/>"#;
                let stand_in = stand_in("linearGradient", grey);
                (if_named(Omission::Pattern), stand_in)
            }
            // An element whose filter is missing would not be drawn at all.
            "filter" => (None, stand_in("filter", "<feOffset/>")),
            "foreignObject" => {
                let is_alone = !node.parent().is_some_and(|it| it.has_tag_name("switch"));
                (is_alone.then_some(Omission::Foreign), String::new())
            }
            "animate" | "animateTransform" | "animateMotion" | "set" => {
                (Some(Omission::Animation), String::new())
            }
            _ => continue,
        };
        omissions.extend(omission);
        cuts.push((node.range(), rest));
    }
    (after(cuts, text), omissions)
}

fn is_named(node: Node, named: &BTreeSet<&str>) -> bool {
    node.attribute("id").is_some_and(|id| named.contains(id))
}

/// The cuts come in the order of the text. One inside another is passed over.
fn after(cuts: Vec<Cut>, text: &str) -> String {
    let (mut out, mut done) = (String::new(), 0);
    for (passage, replacement) in cuts {
        if let Some(kept) = text.get(done..passage.start) {
            out.extend([kept, &replacement]);
            done = passage.end;
        }
    }
    out + &text[done..]
}
