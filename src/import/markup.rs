//! XML and scraps of HTML from anybody.

use roxmltree::{Document, Error, Node, ParsingOptions};

use super::damaged;
use crate::lang::{Result, msg, tidy};

const MOST_DEPTH: usize = 64;
const MOST_NODES: u32 = 4_000_000;

/// No entity is expanded and none is fetched.
pub fn parse(text: &str) -> Result<Document<'_>> {
    // The parser calls itself once a level.
    if text.contains("<!ENTITY") || depth(text) > MOST_DEPTH {
        return Err(msg!("import-tangled-xml", most = MOST_DEPTH).into());
    }
    let options = ParsingOptions {
        allow_dtd: true,
        nodes_limit: MOST_NODES,
        ..ParsingOptions::default()
    };
    Document::parse_with_options(text.trim_start(), options).map_err(|error| match error {
        Error::NodesLimitReached => msg!("import-too-many-nodes", most = MOST_NODES).into(),
        error => damaged(error),
    })
}

fn depth(mut rest: &str) -> usize {
    const INERT: [(&str, &str); 4] = [("!--", "-->"), ("![CDATA[", "]]>"), ("?", "?>"), ("!", ">")];
    let (mut depth, mut deepest) = (0usize, 0);
    while let Some((_, tag)) = rest.split_once('<') {
        if let Some((_, end)) = INERT.iter().find(|(start, _)| tag.starts_with(start)) {
            rest = tag.split_once(end).map_or("", |(_, after)| after);
            continue;
        }
        let mut quote = None;
        let end = tag.bytes().position(|byte| {
            match (quote, byte) {
                (None, b'"' | b'\'') => quote = Some(byte),
                (Some(open), _) if open == byte => quote = None,
                _ => {}
            }
            quote.is_none() && byte == b'>'
        });
        let inside;
        (inside, rest) = tag.split_at(end.unwrap_or(tag.len()));
        if inside.starts_with('/') {
            depth = depth.saturating_sub(1);
        } else if !inside.ends_with('/') {
            depth += 1;
            deepest = deepest.max(depth);
        }
    }
    deepest
}

pub fn children<'a, 'x>(node: Node<'a, 'x>, name: &'a str) -> impl Iterator<Item = Node<'a, 'x>> {
    (node.children()).filter(move |child| child.tag_name().name() == name)
}

/// The words of a scrap of HTML, with an empty line between its paragraphs.
pub fn plain_text(html: &str) -> String {
    let mut pieces = html.split('<');
    let mut words = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let is_tag = piece.starts_with(|c: char| c.is_ascii_alphabetic() || c == '/');
        let Some((tag, after)) = piece.split_once('>').filter(|_| is_tag) else {
            words.extend(["<", piece]);
            continue;
        };
        let name = tag.split([' ', '/']).next().unwrap_or_default();
        words.push_str(match name.to_ascii_lowercase().as_str() {
            "br" | "p" | "div" => "\n",
            "li" => "\n- ",
            _ => "",
        });
        words.push_str(after);
    }
    let entities = [
        ("&nbsp;", " "),
        ("&lt;", "<"),
        ("&gt;", ">"),
        ("&quot;", "\""),
    ];
    for (entity, letter) in entities.into_iter().chain([("&#39;", "'"), ("&amp;", "&")]) {
        words = words.replace(entity, letter);
    }
    let lines = words.lines().map(tidy).filter(|line| !line.is_empty());
    lines.collect::<Vec<_>>().join("\n\n")
}
