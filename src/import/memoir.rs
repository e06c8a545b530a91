//! The scenario editor of Memoir '44: its board, its labels and its texts.

use serde_json::Value;

use super::markup::plain_text;
use super::sketch::{Sketch, shortened};
use super::vocabulary::definitions;
use super::{from_json, memoir_forces};
use crate::hex::{DirSet, Doubled, Frame, Hex, Orientation};
use crate::lang::{Lang, Result, Text, msg, tidy};
use crate::model::scenario::SpecialRule;
use crate::rules::Palette;

/// Belle Époque is played on this very board.
const RULES: &str = "belle-epoque";
/// The largest board, full, is a hundredth of this.
const MOST_BYTES: usize = 8 << 20;
/// The rows of the beach face, from the bottom up. The file does not hold them.
const SHORE: [&str; 5] = ["sea", "sea", "beach", "beach", "beach"];

pub fn read(text: &str) -> Result<Sketch> {
    if text.len() > MOST_BYTES {
        return Err(msg!("limit-file-size", most = MOST_BYTES >> 20).into());
    }
    let file: Value = from_json(text)?;
    let board = &file["board"];
    let (columns, rows) = match word(&board["type"]).to_ascii_uppercase().as_str() {
        "STANDARD" => (13, 9),
        "OVERLORD" => (26, 9),
        "BRKTHRU" => (13, 17),
        "" => return Err(msg!("import-other-json").into()),
        other => return Err(msg!("memoir-board", name = shortened(other)).into()),
    };
    let mut sketch = Sketch::new("Memoir ’44", Frame::of(Orientation::Pointy, columns, rows));
    sketch.rules = RULES;
    lay_face(word(&board["face"]), &mut sketch)?;
    let mut placed = Vec::new();
    for hexagon in list(&board["hexagons"]) {
        let Some(hex) = hex_of(hexagon, &mut sketch) else {
            continue;
        };
        for layer in ["terrain", "rect_terrain", "obstacle"] {
            lay_tile(&hexagon[layer], hex, &mut sketch)?;
        }
        for tag in list(&hexagon["tags"]).filter(|tag| !memoir_forces::is_medal(tag)) {
            lay_tile(tag, hex, &mut sketch)?;
        }
        placed.push((hex, hexagon));
    }
    memoir_forces::read(&file["game_info"], &placed, &mut sketch);
    for label in list(&board["labels"]) {
        if let Some(hex) = hex_of(label, &mut sketch) {
            let lines: Vec<_> = list(&label["text"]).map(word).collect();
            sketch.caption(hex, &lines.join(" "))?;
        }
    }
    read_texts(&file["text"], &mut sketch);
    Ok(sketch)
}

pub fn word(value: &Value) -> &str {
    value.as_str().unwrap_or_default().trim()
}

/// In quotes, or as `2.0`, it is still a number.
pub fn number(value: &Value) -> Option<i16> {
    let number = value.as_f64().or_else(|| word(value).parse().ok())?;
    Some(number as i16).filter(|&whole| f64::from(whole) == number)
}

/// A lone value is a list of one.
pub fn list(value: &Value) -> impl Iterator<Item = &Value> {
    let items = value
        .as_array()
        .map_or(std::slice::from_ref(value), Vec::as_slice);
    items.iter().filter(|item| !item.is_null())
}

fn hex_of(thing: &Value, sketch: &mut Sketch) -> Option<Hex> {
    let at = number(&thing["col"]).zip(number(&thing["row"]));
    let hex = at.and_then(|(x, y)| Orientation::Pointy.hex(Doubled::new(x.into(), y.into())));
    sketch.strays += usize::from(hex.is_none());
    hex.filter(|&hex| sketch.holds(hex))
}

fn lay_face(face: &str, sketch: &mut Sketch) -> Result<()> {
    match face.to_ascii_uppercase().as_str() {
        "" | "COUNTRY" | "COUNTRYSIDE" => {}
        "WINTER" => sketch.palette = Palette::Winter,
        "DESERT" => sketch.palette = Palette::Arid,
        "BEACH" => {
            let frame = sketch.frame;
            for (row, name) in (0..=frame.max.y).rev().zip(SHORE) {
                let kind = sketch.kind(name, |_| {})?;
                (frame.line(row)).try_for_each(|hex| sketch.mark(hex, kind, None))?;
            }
            sketch.omissions.push(msg!("memoir-beach"));
        }
        _ => (sketch.omissions).push(msg!("memoir-face", name = shortened(face))),
    }
    Ok(())
}

fn lay_tile(tile: &Value, hex: Hex, sketch: &mut Sketch) -> Result<()> {
    let name = word(&tile["name"]);
    if name.is_empty() {
        return Ok(());
    }
    let defined = |name: &str| definitions("memoir").find(|(n, _)| n.eq_ignore_ascii_case(name));
    // The tile of a theatre that the list lacks is its plain twin with a letter before.
    let found = defined(name).or_else(|| defined(name.strip_prefix(['w', 'd', 'p'])?));
    let meaning = found.map_or(name, |(_, meaning)| meaning);
    let (words, sides) = meaning.split_once(':').unwrap_or((meaning, ""));
    let kind = sketch.kind(name, |kind| kind.clues = vec![words.to_owned()])?;
    let turns = i32::from(number(&tile["orientation"]).unwrap_or(1)) - 1;
    let sides = sides.split_whitespace();
    let sides = sides.filter_map(|side| Orientation::Pointy.dir_named(side).ok());
    let links: DirSet = sides.map(|side| side.turned(-turns)).collect();
    sketch.mark(hex, kind, Some(links).filter(|links| !links.is_empty()))
}

fn read_texts(texts: &Value, sketch: &mut Sketch) {
    let all = texts.as_object().into_iter().flatten();
    let (mut ours, mut others) = (Vec::new(), Vec::new());
    for (code, text) in all {
        match Lang::from_code(code) {
            Some(lang) => ours.push((lang, text)),
            None => others.push((shortened(code), text)),
        }
    }
    // Words in a third language are better than none.
    if ours.is_empty() && !others.is_empty() {
        ours.push((Lang::En, others.remove(0).1));
    }
    let codes: Vec<_> = others.iter().take(20).map(|(code, _)| &**code).collect();
    sketch.omit(others.len(), |count| {
        msg!("memoir-languages", count = count, codes = codes.join(", "))
    });
    let field = |name: &str, clean: fn(&str) -> String| {
        let mut text = Text::default();
        for (lang, fields) in &ours {
            *text.written_mut(*lang) = clean(word(&fields[name]));
        }
        text
    };
    (sketch.title, sketch.about) = (field("name", tidy), field("subtitle", tidy));
    let briefing = &mut sketch.scenario.briefing;
    briefing.story = field("historical", plain_text);
    briefing.setup = field("description", plain_text);
    briefing.victory = field("victory", plain_text);
    briefing.credits = field("bibliography", plain_text);
    let rules = Some(field("rules", plain_text)).filter(|text| !text.is_empty());
    briefing.rules.extend(rules.map(|text| SpecialRule {
        title: msg!("memoir-rules").to_text(),
        text,
        optional: false,
    }));
}
