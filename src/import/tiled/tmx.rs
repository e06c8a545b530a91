//! Tiled's XML: a `.tmx` map or a `.tsx` tileset.

use std::str::FromStr;

use roxmltree::Node;

use super::file::{Chunk, Corner, Data, Layer, Map, Object, Tile, Tileset, Words, is_terrain};
use crate::import::markup::{self, children};
use crate::import::sketch::shortened;
use crate::lang::{Problem, Result, msg};

pub fn map(text: &str) -> Result<Map> {
    let xml = markup::parse(text)?;
    let map = xml.root_element();
    match map.tag_name().name() {
        "map" => {}
        "tileset" => return Err(msg!("import-is-tileset").into()),
        other => return Err(msg!("import-other-xml", name = shortened(other)).into()),
    }
    Ok(Map {
        orientation: words(map, "orientation"),
        staggeraxis: words(map, "staggeraxis"),
        staggerindex: words(map, "staggerindex"),
        infinite: map.attribute("infinite") == Some("1"),
        width: number(map, "width")?,
        height: number(map, "height")?,
        tilewidth: number(map, "tilewidth")?,
        tileheight: number(map, "tileheight")?,
        hexsidelength: number(map, "hexsidelength")?,
        layers: layers(map)?,
        tilesets: (children(map, "tileset").map(tileset)).collect::<Result<_>>()?,
    })
}

pub fn lone_tileset(text: &str) -> Result<Tileset> {
    tileset(markup::parse(text)?.root_element())
}

fn words(node: Node, attribute: &str) -> String {
    node.attribute(attribute).unwrap_or_default().to_owned()
}

/// Zero if it is left out.
fn number<T: FromStr + Default>(node: Node, attribute: &str) -> Result<T> {
    let Some(value) = node.attribute(attribute) else {
        return Ok(T::default());
    };
    value.trim().parse().map_err(|_| {
        let at = node.document().text_pos_at(node.range().start);
        let message = msg!(
            "tiled-bad-number",
            name = attribute,
            value = shortened(value)
        );
        Problem::from(message).at(at.row as usize, at.col as usize)
    })
}

fn picture_of(node: Node) -> String {
    let image = children(node, "image").next();
    image
        .map(|image| words(image, "source"))
        .unwrap_or_default()
}

fn tileset(node: Node) -> Result<Tileset> {
    let tile = |tile: Node| {
        let mut properties = children(tile, "properties").flat_map(|all| all.children());
        let terrain = properties.find(|p| p.attribute("name").is_some_and(is_terrain));
        Ok(Tile {
            id: number(tile, "id")?,
            terrain: terrain.map(|p| words(p, "value")).unwrap_or_default(),
            class: words(tile, "class") + &words(tile, "type"),
            image: picture_of(tile),
        })
    };
    Ok(Tileset {
        firstgid: number(node, "firstgid")?,
        source: words(node, "source"),
        name: words(node, "name"),
        image: picture_of(node),
        tilewidth: number(node, "tilewidth")?,
        tileheight: number(node, "tileheight")?,
        margin: number(node, "margin")?,
        spacing: number(node, "spacing")?,
        tiles: children(node, "tile").map(tile).collect::<Result<_>>()?,
    })
}

fn layers(parent: Node) -> Result<Vec<Layer>> {
    let kinds = ["layer", "objectgroup", "imagelayer", "group"];
    let nodes = parent.children();
    let nodes = nodes.filter(|node| kinds.contains(&node.tag_name().name()));
    nodes.map(layer).collect()
}

fn layer(node: Node) -> Result<Layer> {
    let mut layer = Layer {
        kind: node.tag_name().name().to_owned(),
        name: words(node, "name"),
        visible: Some(node.attribute("visible") != Some("0")),
        offsetx: number(node, "offsetx")?,
        offsety: number(node, "offsety")?,
        width: number(node, "width")?,
        height: number(node, "height")?,
        objects: (children(node, "object").map(object)).collect::<Result<_>>()?,
        layers: layers(node)?,
        ..Layer::default()
    };
    let Some(tiles) = children(node, "data").next() else {
        return Ok(layer);
    };
    (layer.encoding, layer.compression) = (words(tiles, "encoding"), words(tiles, "compression"));
    let data = |node: Node| -> Result<Data> {
        if tiles.has_attribute("encoding") {
            let texts = node.children().filter(Node::is_text);
            return Ok(Data::Encoded(
                texts.filter_map(|text| text.text()).collect(),
            ));
        }
        let ids = children(node, "tile").map(|tile| number(tile, "gid"));
        ids.collect::<Result<_>>().map(Data::Ids)
    };
    for chunk in children(tiles, "chunk") {
        layer.chunks.push(Chunk {
            x: number(chunk, "x")?,
            y: number(chunk, "y")?,
            width: number(chunk, "width")?,
            height: number(chunk, "height")?,
            data: data(chunk)?,
        });
    }
    if layer.chunks.is_empty() {
        layer.data = Some(data(tiles)?);
    }
    Ok(layer)
}

fn object(node: Node) -> Result<Object> {
    let corner = |pair: &str| {
        let (x, y) = pair.split_once(',')?;
        let (x, y) = (x.parse().ok()?, y.parse().ok()?);
        Some(Corner { x, y })
    };
    let points = node.children().find_map(|shape| shape.attribute("points"));
    let corners = points.unwrap_or_default().split_whitespace();
    Ok(Object {
        name: words(node, "name"),
        x: number(node, "x")?,
        y: number(node, "y")?,
        width: number(node, "width")?,
        height: number(node, "height")?,
        gid: number(node, "gid")?,
        text: children(node, "text").next().map(|text| Words {
            text: text.text().unwrap_or_default().to_owned(),
        }),
        polygon: corners.filter_map(corner).collect(),
    })
}
