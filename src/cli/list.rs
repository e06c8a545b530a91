//! `castrale list`.

use serde_json::json;

use super::Console;
use crate::format::Bundle;
use crate::lang::{Result, msg};
use crate::rules::{Ruleset, TerrainClass, Values};

#[derive(clap::Args)]
pub struct Arguments {
    what: Listed,
    #[arg(long, value_name = "ID")]
    rules: Option<String>,
    #[arg(long)]
    json: bool,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Listed {
    Terrains,
    Templates,
    Scenarios,
}

pub fn run(arguments: &Arguments, console: &Console) -> Result<()> {
    let rules = Ruleset::bundled(arguments.rules.as_deref().unwrap_or(Ruleset::DEFAULT))?;
    let bundle = match arguments.what {
        Listed::Terrains if arguments.json => return terrains_as_json(&rules, console),
        Listed::Terrains => return terrains(&rules, console),
        Listed::Templates => Bundle::Templates,
        Listed::Scenarios => Bundle::Scenarios,
    };
    let mut rows = Vec::new();
    for (id, document) in bundle.ids().filter_map(|id| Some((id, bundle.open(id)?))) {
        let document = document?;
        if arguments.rules.is_none() || document.rules.id == rules.id {
            rows.push(vec![
                id.to_owned(),
                document.title.get(console.lang).to_owned(),
            ]);
        }
    }
    if arguments.json {
        let entries = rows.iter().map(|row| json!({"id": row[0], "name": row[1]}));
        return console.print_json(&entries.collect::<Vec<_>>());
    }
    console.print_table(&rows)
}

fn terrains_as_json(rules: &Ruleset, console: &Console) -> Result<()> {
    let entries = rules.terrains.iter().map(|terrain| {
        json!({
            "id": terrain.id,
            "group": terrain.group.code(),
            "name": terrain.name.get(console.lang),
            "foot": terrain.foot.code(),
            "mounted": terrain.mounted.code(),
            "cover": terrain.cover.code(),
            "advantage": terrain.advantage.code(),
            "class": terrain.class.map(TerrainClass::code),
            "notes": terrain.notes.get(console.lang),
            "variants": terrain.variants.iter().map(|v| &v.id).collect::<Vec<_>>(),
        })
    });
    console.print_json(&entries.collect::<Vec<_>>())
}

fn terrains(rules: &Ruleset, console: &Console) -> Result<()> {
    let lang = console.lang;
    let mut headings = vec!["id".to_owned(), msg!("heading-terrain").text(lang)];
    let columns = rules.describe(Values::default());
    headings.extend(columns.iter().map(|(heading, _)| heading.text(lang)));
    let mut rows = vec![headings];
    for terrain in &rules.terrains {
        let mut row = vec![terrain.id.to_string(), terrain.name.get(lang).to_owned()];
        let values = rules.describe(terrain.values());
        row.extend(values.iter().map(|(_, value)| value.text(lang)));
        rows.push(row);
    }
    console.print_table(&rows)
}
