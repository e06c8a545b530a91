//! Text Mapper: one hex or one path a line. Styles are skipped, and `include` is never followed.

use std::collections::BTreeMap;

use super::markup::plain_text;
use super::sketch::{Sketch, Stagger, shortened};
use crate::hex::{DirSet, Hex, Orientation};
use crate::lang::{Lang, Result, Text, msg, tidy};

const STAGGER: Stagger = Stagger {
    orientation: Orientation::Flat,
    even: false,
};
/// Of all the paths together.
const MOST_STEPS: u32 = 500_000;
const STYLE_WORDS: [&str; 9] = [
    "attributes",
    "path",
    "lib",
    "xml",
    "text",
    "glow",
    "label",
    "url",
    "other",
];

/// Column and row from 0, and the level.
type Spot = (i32, i32, i32);

/// A line that begins with one place or several.
struct Entry<'a> {
    spots: Vec<Spot>,
    types: Vec<&'a str>,
    label: &'a str,
}

pub fn recognises(text: &str) -> bool {
    lines(text).any(|(_, line)| Entry::parse(line).is_some_and(|entry| !entry.types.is_empty()))
}

/// Numbered from 1, without the empty ones and the comments.
fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let end = if text.contains('\n') { '\n' } else { '\r' };
    let lines = (1..).zip(text.split(end).map(str::trim));
    lines.filter(|(_, line)| !line.is_empty() && !line.starts_with('#'))
}

pub fn read(text: &str) -> Result<Sketch> {
    let entries = || lines(text).filter_map(|(_, line)| Entry::parse(line));
    let level = entries().map(|entry| entry.spots[0].2).min().unwrap_or(0);
    let on_level = || entries().filter(|entry| entry.spots.iter().all(|spot| spot.2 == level));
    let hexes = on_level().filter(|entry| entry.spots.len() == 1);
    let bounds = widened([0; 4], hexes);
    // A path may run off the map, but one that lies wholly beside the hexes makes the map larger.
    let [left, top, right, bottom] = bounds;
    let beside = on_level().filter(|path| {
        let all = |test: &dyn Fn(&Spot) -> bool| path.spots.iter().all(test);
        all(&|s| s.0 < left)
            || all(&|s| s.0 > right)
            || all(&|s| s.1 < top)
            || all(&|s| s.1 > bottom)
    });
    let [left, top, right, bottom] = widened(bounds, beside);
    let mut sketch = Sketch::new("Text Mapper", STAGGER.frame(left..=right, top..=bottom)?);
    for entry in on_level().filter(|entry| entry.spots.len() == 1) {
        let hex = hex_of(entry.spots[0]);
        for name in entry.types {
            let kind = sketch.kind(name, |_| {})?;
            sketch.mark(hex, kind, None)?;
        }
        sketch.caption(hex, entry.label)?;
    }
    let mut steps = 0;
    for entry in on_level().filter(|entry| entry.spots.len() > 1) {
        lay_path(&entry, &mut steps, &mut sketch)?;
    }
    let elsewhere = entries().count() - on_level().count();
    sketch.omit(elsewhere, |count| msg!("mapper-levels", count = count));
    account_for_the_rest(text, &mut sketch);
    Ok(sketch)
}

/// Left, top, right and bottom.
fn widened<'a>(bounds: [i32; 4], entries: impl Iterator<Item = Entry<'a>>) -> [i32; 4] {
    let spots = entries.flat_map(|entry| entry.spots);
    spots.fold(bounds, |[left, top, right, bottom], (column, row, _)| {
        [
            left.min(column),
            top.min(row),
            right.max(column),
            bottom.max(row),
        ]
    })
}

fn hex_of((column, row, _): Spot) -> Hex {
    STAGGER.hex(column, row)
}

fn lay_path(entry: &Entry, steps: &mut u32, sketch: &mut Sketch) -> Result<()> {
    let mut hexes = vec![hex_of(entry.spots[0])];
    for pair in entry.spots.windows(2) {
        let (from, to) = (hex_of(pair[0]), hex_of(pair[1]));
        *steps += from.distance(to);
        if *steps > MOST_STEPS {
            return Err(msg!("import-too-many-tiles", most = MOST_STEPS).into());
        }
        hexes.extend(from.line_to(to).skip(1));
    }
    let mut links = BTreeMap::<Hex, DirSet>::new();
    for pair in hexes.windows(2) {
        for (here, there) in [(pair[0], pair[1]), (pair[1], pair[0])] {
            let sides = links.entry(here).or_default();
            *sides = here.dir_to(there).map_or(*sides, |dir| sides.with(dir));
        }
    }
    hexes.retain(|&hex| sketch.frame.contains(hex));
    let (Some(name), Some(&middle)) = (entry.types.first(), hexes.get(hexes.len() / 2)) else {
        sketch.strays += 1;
        return Ok(());
    };
    let kind = sketch.kind(name, |_| {})?;
    for &hex in &hexes {
        sketch.mark(hex, kind, links.get(&hex).copied())?;
    }
    sketch.caption(middle, entry.label)
}

fn account_for_the_rest(text: &str, sketch: &mut Sketch) {
    let (mut styles, mut includes, mut unread) = (0, Vec::new(), Vec::new());
    for (number, line) in lines(text).filter(|(_, line)| Entry::parse(line).is_none()) {
        let (first, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let is_style = |word: &str| STYLE_WORDS.contains(&word);
        match first {
            "license" => sketch.about = Text::new(Lang::En, tidy(&plain_text(rest))),
            "include" if includes.len() < 20 => includes.push(shortened(rest)),
            _ if line.starts_with('<') || line.split_whitespace().take(2).any(is_style) => {
                styles += 1
            }
            _ => unread.push(number),
        }
    }
    sketch.omit(includes.len(), |_| {
        msg!("mapper-includes", names = includes.join(", "))
    });
    sketch.omit(styles, |count| msg!("mapper-styles", count = count));
    sketch.omit(unread.len(), |count| {
        msg!("mapper-unread", count = count, line = unread[0])
    });
}

impl Entry<'_> {
    fn parse(line: &str) -> Option<Entry<'_>> {
        let (places, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let (before, label) = match rest.split_once(['"', '“', '«']) {
            Some((before, quoted)) if !before.contains('#') => {
                (before, quoted.split(['"', '”', '»']).next()?)
            }
            _ => (rest.split('#').next()?, ""),
        };
        Some(Entry {
            spots: spots(places)?,
            types: before.split_whitespace().collect(),
            label,
        })
    }
}

/// `0204`, `020401` with a level, `-01-02`, `102.104`, or several with `-` between them.
fn spots(mut rest: &str) -> Option<Vec<Spot>> {
    let dotted = rest.contains('.');
    let number = |rest: &mut &str| {
        let sign = usize::from(rest.starts_with('-'));
        let digits = rest[sign..].bytes().take_while(u8::is_ascii_digit).count();
        let taken = if dotted { digits } else { 2 };
        let (number, after) = rest
            .split_at_checked(sign + taken)
            .filter(|_| digits >= 2)?;
        *rest = after.strip_prefix('.').unwrap_or(after);
        number.parse::<i16>().ok().map(i32::from)
    };
    let mut spots = Vec::new();
    loop {
        let (column, row) = (number(&mut rest)?, number(&mut rest)?);
        let has_level = rest.starts_with(|c: char| c.is_ascii_digit());
        let level = if has_level { number(&mut rest)? } else { 0 };
        spots.push((column - 1, row - 1, level));
        if rest.is_empty() {
            return Some(spots);
        }
        rest = rest.strip_prefix('-')?;
    }
}
