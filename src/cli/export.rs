//! `castrale export`.

use std::path::{Path, PathBuf};

use clap::ValueEnum;

use super::Console;
use crate::art::Style;
use crate::art::counter::Shape;
use crate::art::overlay::Question;
use crate::geom::Mm;
use crate::lang::{Result, decimal, msg};
use crate::model::{Document, Seed, Viewer};
use crate::print::{Backs, MapLayout, MapPicture, Paper, Part, Settings};
use crate::store::{self, Progress};

const DEFAULT_FOLDER: &str = "exports";

#[derive(clap::Args)]
#[command(allow_negative_numbers = true)]
pub struct Arguments {
    /// A document, or the id of a scenario or template
    file: PathBuf,
    /// A .pdf for the kit, or a .svg or .png for the map [default: exports/FILE.pdf]
    #[arg(short, long, value_name = "OUT")]
    output: Option<PathBuf>,
    /// One part of the kit
    #[arg(long, value_parser = choice(&PARTS))]
    only: Option<Part>,
    /// Whose kit it is: gm, public, solo, or the id of a side
    #[arg(long, default_value = "gm")]
    view: String,
    /// Writes the master's kit and each player's, as OUT-gm.pdf, OUT-SIDE.pdf…
    #[arg(long, conflicts_with = "view")]
    every_view: bool,
    /// Deals the hidden markers again
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// How the map and the pieces are drawn
    #[arg(long, default_value = "colour", value_parser = choice(&STYLES))]
    style: Style,
    /// With one-sheet, the map is one page for a print shop and the rest is on A4
    #[arg(long, value_enum, default_value = "a4")]
    paper: PaperChoice,
    /// The edge of the page that the printer cannot reach [default: 7]
    #[arg(long, value_name = "MM", value_parser = decimal)]
    margin: Option<f64>,

    /// The size of a hex across flats [default: the document's]
    #[arg(long, value_name = "MM", value_parser = decimal, help_heading = "Map")]
    hex: Option<f64>,
    /// The band of map that neighbouring pages share [default: 10]
    #[arg(long, value_name = "MM", value_parser = decimal, help_heading = "Map")]
    overlap: Option<f64>,
    /// Shrinks the map to one page
    #[arg(long, help_heading = "Map")]
    handout: bool,
    /// Leaves out the hex grid
    #[arg(long, help_heading = "Map")]
    no_grid: bool,
    /// Leaves out the labels of the hexes
    #[arg(long, help_heading = "Map")]
    no_labels: bool,
    /// Leaves out zones, patrols, markers and units
    #[arg(long, help_heading = "Map")]
    no_setup: bool,
    /// Draws sight:L9, sight:L9:M12, reach:L9:8[:mounted], sentry, reveal, fire[:F5[:QF]] or turns[:N]
    #[arg(long, value_name = "WHAT", help_heading = "Map")]
    overlay: Vec<String>,
    /// Puts a dot at the centre of each hex
    #[arg(long, help_heading = "Map")]
    dots: bool,
    /// The resolution of a PNG [default: 150]
    #[arg(long, value_name = "N", value_parser = decimal, help_heading = "Map")]
    dpi: Option<f64>,
    /// The resolution of a PNG, in pixels across the flats of a hex
    #[arg(long, value_name = "N", value_parser = decimal, conflicts_with = "dpi", help_heading = "Map")]
    hex_pixels: Option<f64>,

    /// How the pieces get their backs
    #[arg(long, default_value = "long-edge", value_parser = choice(&BACKS), help_heading = "Pieces")]
    backs: Backs,
    /// Moves the backs right and down, in mm [default: what `calibrate` remembered]
    #[arg(long, value_name = "X,Y", value_parser = offset, allow_hyphen_values = true, help_heading = "Pieces")]
    back_offset: Option<(f64, f64)>,
    /// The outline of a counter
    #[arg(long, default_value = "square", value_parser = choice(&SHAPES), help_heading = "Pieces")]
    shape: Shape,
    /// The size of a counter [default: that of the rules]
    #[arg(long, value_name = "MM", value_parser = decimal, help_heading = "Pieces")]
    counter: Option<f64>,
    /// How far a piece's colour runs past the cut [default: 1.5]
    #[arg(long, value_name = "MM", value_parser = decimal, help_heading = "Pieces")]
    bleed: Option<f64>,
    /// Turns the sheets of pieces on their side
    #[arg(long, help_heading = "Pieces")]
    landscape: bool,
    /// Adds pieces for every marker terrain, and not only for those on the map
    #[arg(long, help_heading = "Pieces")]
    terrain_pieces: bool,
    /// Adds cut-outs of what the recipe adds to its base, to lay on a board that you own
    #[arg(long, help_heading = "Pieces")]
    additions: bool,
    /// Adds cut-outs of these hexes
    #[arg(
        long,
        value_name = "HEX,HEX…",
        value_delimiter = ',',
        help_heading = "Pieces"
    )]
    cut_out: Vec<String>,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum PaperChoice {
    A4,
    A3,
    Letter,
    OneSheet,
}

const PARTS: [(&str, Part); 3] = [
    ("map", Part::Map),
    ("counters", Part::Counters),
    ("briefing", Part::Briefing),
];
const STYLES: [(&str, Style); 3] = [
    ("colour", Style::Colour),
    ("ink-saver", Style::InkSaver),
    ("night", Style::Night),
];
const BACKS: [(&str, Backs); 4] = [
    ("long-edge", Backs::LongEdge),
    ("short-edge", Backs::ShortEdge),
    ("fold", Backs::Fold),
    ("none", Backs::None),
];
const SHAPES: [(&str, Shape); 3] = [
    ("square", Shape::Square),
    ("round", Shape::Round),
    ("hexagonal", Shape::Hexagonal),
];

/// One of a few words, which clap lists in the help and suggests after a slip.
pub(super) fn choice<T: Copy + Send + Sync>(
    words: &'static [(&'static str, T)],
) -> impl clap::builder::TypedValueParser<Value = T> {
    use clap::builder::{PossibleValuesParser, TypedValueParser};
    PossibleValuesParser::new(words.iter().map(|(word, _)| *word)).map(|chosen| {
        let found = words.iter().find(|(word, _)| *word == chosen);
        found.unwrap_or(&words[0]).1
    })
}

pub(super) fn offset(text: &str) -> std::result::Result<(f64, f64), &'static str> {
    let read = |(x, y): (&str, &str)| Some((x.trim().parse().ok()?, y.trim().parse().ok()?));
    (text.split_once(',').and_then(read)).ok_or("give two numbers of millimetres, as in 0.5,-1")
}

impl Arguments {
    fn settings(&self, document: &Document, console: &Console) -> Result<Settings> {
        let usual = Settings::default();
        let hex = self.hex.unwrap_or(document.hex_size.0);
        let by_pixels = self.hex_pixels.map(|pixels| pixels / hex * Mm::INCH.0);
        let overlays = self
            .overlay
            .iter()
            .map(|what| Question::read(what, document));
        Ok(Settings {
            overlays: overlays.collect::<Result<_>>()?,
            only: self.only,
            style: self.style,
            paper: match self.paper {
                PaperChoice::A4 | PaperChoice::OneSheet => Paper::A4,
                PaperChoice::A3 => Paper::A3,
                PaperChoice::Letter => Paper::Letter,
            },
            margin: self.margin.unwrap_or(usual.margin),
            map: match self.paper {
                _ if self.handout => MapLayout::Handout,
                PaperChoice::OneSheet => MapLayout::OneSheet,
                _ => MapLayout::Tiled,
            },
            overlap: self.overlap.unwrap_or(usual.overlap),
            hex: self.hex,
            grid: !self.no_grid,
            labels: !self.no_labels,
            dots: self.dots,
            setup: !self.no_setup,
            shape: self.shape,
            counter: self.counter,
            bleed: self.bleed.unwrap_or(usual.bleed),
            landscape: self.landscape,
            backs: self.backs,
            back_offset: (self.back_offset)
                .unwrap_or_else(|| console.user.print_settings().back_offset),
            all_terrain_pieces: self.terrain_pieces,
            additions: self.additions,
            cut_outs: (self.cut_out.iter())
                .map(|label| document.hex_labelled(label.trim()))
                .collect::<Result<_>>()?,
            dpi: self.dpi.or(by_pixels).unwrap_or(usual.dpi),
        })
    }
}

pub fn run(arguments: &Arguments, console: &Console) -> Result<()> {
    let mut document = console.open(&arguments.file)?.document;
    if let Some(seed) = arguments.seed {
        document.scenario_mut().deal(Seed(seed));
    }
    let settings = arguments.settings(&document, console)?;
    settings.check()?;
    let viewers = match arguments.every_view {
        true => crate::print::readers(&document),
        false => vec![Viewer::named(&arguments.view, &document)?],
    };
    let output = match &arguments.output {
        Some(output) => output.clone(),
        None => {
            store::create_folder(Path::new(DEFAULT_FOLDER))?;
            let mut name = arguments.file.file_stem().unwrap_or_default().to_owned();
            name.push(".pdf");
            Path::new(DEFAULT_FOLDER).join(name)
        }
    };
    for viewer in viewers {
        // Unless told where, a player's kit does not replace the master's.
        let unnamed = arguments.output.is_none() && viewer != Viewer::Master;
        let path = match arguments.every_view || unnamed {
            true => store::with_suffix(&output, viewer.word()),
            false => output.clone(),
        };
        let picture = MapPicture::new(&document, viewer, &settings, console.lang)?;
        let exported = store::export(&picture, &settings, &path, &Progress::default())?;
        exported.warnings.iter().for_each(|one| console.warn(one));
        for file in &exported.files {
            console.tell(&msg!("cli-wrote", file = file.display().to_string()));
        }
        if let Some(pixels) = exported.hex_pixels {
            console.tell(&msg!("export-hex-pixels", pixels = pixels));
        }
    }
    Ok(())
}
