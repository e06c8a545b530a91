//! `castrale reach`.

use std::collections::BTreeMap;
use std::path::PathBuf;

use serde_json::{Value, json};

use super::Console;
use super::values::whole;
use crate::analysis::{Battlefield, Mover};
use crate::compose::Map;
use crate::lang::{Result, msg};

#[derive(clap::Args)]
#[command(allow_negative_numbers = true)]
pub struct Arguments {
    file: PathBuf,
    from: String,
    #[arg(value_parser = whole(0..=u32::MAX))]
    points: u32,
    #[arg(long)]
    mounted: bool,
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: &Arguments, console: &Console) -> Result<()> {
    let document = console.open(&arguments.file)?.document;
    let from = document.hex_labelled(&arguments.from);
    let from = from.map_err(|problem| problem.in_file(&arguments.file))?;
    let map = Map::master(&document);
    let field = Battlefield::new(&map);
    let mover = Mover::equipped(arguments.mounted);
    let reach = field.reach(from, arguments.points, &mover);
    let costs = (field.all_hexes()).filter_map(|hex| Some((*reach.get(&hex)?, map.label(hex))));
    if arguments.json {
        let costs: Value = costs.map(|(cost, label)| (label, cost)).collect();
        return console.print_json(&json!({ "costs": costs }));
    }
    let mut by_cost = BTreeMap::<u32, Vec<String>>::new();
    costs.for_each(|(cost, label)| by_cost.entry(cost).or_default().push(label));
    let row = |(cost, labels): (u32, Vec<String>)| {
        vec![
            msg!("reach-points", points = cost).text(console.lang),
            labels.join(" "),
        ]
    };
    console.print_table(&by_cost.into_iter().map(row).collect::<Vec<_>>())
}
