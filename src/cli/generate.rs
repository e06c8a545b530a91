//! `castrale generate`.

use std::path::PathBuf;

use super::Console;
use super::values::{choice, columns_and_rows, whole};
use crate::generate;
use crate::generate::plot::{Brief, Plot};
use crate::lang::{Result, msg, nearest};
use crate::model::Seed;
use crate::model::origin::{BoardKind, BoardRequest, Climate, Landmark, Relief, Woods};

/// Before a landmark, to rule it out.
const WITHOUT: &str = "no-";

#[derive(clap::Args)]
#[command(allow_negative_numbers = true)]
pub struct Arguments {
    #[arg(value_parser = choice(&BoardKind::CODES))]
    kind: BoardKind,
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    #[arg(long, value_name = "N", value_parser = whole(0..=u64::MAX))]
    seed: Option<u64>,
    #[arg(long, value_name = "WORD,…", value_delimiter = ',')]
    with: Vec<String>,
    #[arg(long, value_name = "COLSxROWS", allow_hyphen_values = true)]
    size: Option<String>,
    #[arg(long, value_name = "PLOT", value_parser = choice(&Plot::CODES))]
    scenario: Option<Plot>,
    #[arg(long, value_name = "N", requires = "scenario", value_parser = whole(Brief::POINTS))]
    points: Option<u32>,
    #[arg(long)]
    replace: bool,
}

pub fn run(arguments: &Arguments, console: &Console) -> Result<()> {
    let mut request = BoardRequest::new(arguments.kind);
    if let Some(size) = &arguments.size {
        request.size = Some(columns_and_rows(size)?);
    }
    wish(&mut request, &arguments.with)?;
    let seed = arguments
        .seed
        .map_or_else(|| console.host.fresh_seed(), Seed);
    let points = arguments.points;
    let brief = arguments.scenario.map(|plot| Brief { plot, points });
    let document = generate::board_or_scenario(&request, brief, seed)?;
    console.save(&document, &arguments.output, None, arguments.replace)?;
    if arguments.seed.is_none() {
        console.tell(&msg!("generate-seed", seed = seed.0.to_string()));
    }
    Ok(())
}

/// What one word asks for.
#[derive(Clone, Copy, PartialEq)]
enum Wish {
    Relief(Relief),
    Woods(Woods),
    Climate(Climate),
    Landmark(Landmark, bool),
}

fn vocabulary() -> Vec<(String, Wish)> {
    let mut words = vec![("woods".into(), Wish::Woods(Woods::Wooded))];
    words.push((format!("{WITHOUT}woods"), Wish::Woods(Woods::Bare)));
    words.extend(Relief::ALL.map(|it| (it.code().into(), Wish::Relief(it))));
    words.extend(Woods::ALL.map(|it| (it.code().into(), Wish::Woods(it))));
    words.extend(Climate::ALL.map(|it| (it.code().into(), Wish::Climate(it))));
    words.extend(Landmark::ALL.map(|it| (it.code().into(), Wish::Landmark(it, true))));
    words.extend(
        Landmark::ALL.map(|it| (format!("{WITHOUT}{}", it.code()), Wish::Landmark(it, false))),
    );
    words
}

fn wish(request: &mut BoardRequest, words: &[String]) -> Result<()> {
    let (vocabulary, mut said) = (vocabulary(), Vec::<(&str, Wish)>::new());
    for word in words
        .iter()
        .map(|word| word.trim())
        .filter(|word| !word.is_empty())
    {
        let Some(&(_, wish)) = vocabulary
            .iter()
            .find(|(known, _)| known.eq_ignore_ascii_case(word))
        else {
            let known = nearest(word, vocabulary.iter().map(|(known, _)| known));
            return Err(msg!("generate-unknown-word", word, known).into());
        };
        let contradicts = |other: Wish| match (wish, other) {
            (Wish::Landmark(this, _), Wish::Landmark(that, _)) if this != that => false,
            _ => wish != other && std::mem::discriminant(&wish) == std::mem::discriminant(&other),
        };
        if let Some(&(first, _)) = said.iter().find(|(_, other)| contradicts(*other)) {
            return Err(msg!("generate-contradiction", first, second = word).into());
        }
        said.push((word, wish));
        match wish {
            Wish::Relief(relief) => request.relief = Some(relief),
            Wish::Woods(woods) => request.woods = Some(woods),
            Wish::Climate(climate) => request.climate = climate,
            Wish::Landmark(landmark, wanted) => drop(request.landmarks.insert(landmark, wanted)),
        }
    }
    Ok(())
}
