//! Bringing the user's own pictures in, and what the tool for props has in hand.

use std::path::{Path, PathBuf};

use super::{Answer, Editor, Emphasis, FileKind, LayerGroup, file_name, tools};
use crate::edit::props;
use crate::format::check_pixels;
use crate::import::art;
use crate::lang::{Message, Result, msg};
use crate::model::{ArtFile, Prop};
use crate::rules::TerrainRef;

#[derive(Default)]
pub struct OwnArt {
    /// Since the start, used or not. A document holds only those that it uses.
    brought: Vec<ArtFile>,
    /// The next click lays it.
    pub held: Option<ArtFile>,
    /// It may since have been undone: see [`Editor::chosen_prop`].
    pub(super) chosen: Option<Prop>,
}

impl OwnArt {
    pub(super) fn let_go(&mut self) {
        (self.held, self.chosen) = (None, None);
    }
}

impl FileKind {
    pub fn art() -> FileKind {
        FileKind::new(msg!("portrait-files"), art::ENDINGS)
    }
}

impl Editor {
    /// Those of the map, then those that wait to be used.
    pub fn own_pictures(&self) -> Vec<ArtFile> {
        let mut seen = std::collections::BTreeSet::new();
        let all = self.shown().map_art().chain(&self.art.brought);
        let mut all = Vec::from_iter(all.filter(|file| seen.insert(file.digest())).cloned());
        all.sort_by_cached_key(|file| crate::lang::alphabetical(&file.name));
        all
    }

    pub fn choose_art(
        &mut self,
        title: Message,
        then: impl FnOnce(&mut Editor, ArtFile) -> Result<()> + 'static,
    ) {
        self.choose_to_open(title, FileKind::art(), |editor, path| {
            let file = editor.read_art(&path)?;
            editor.tell_omissions([&file]);
            then(editor, file)
        });
    }

    pub(super) fn read_art(&self, path: &Path) -> Result<ArtFile> {
        let file = art::read(&file_name(path), self.host().read(path)?);
        file.map_err(|problem| problem.in_file(path))
    }

    /// What the files hold that will not be drawn, if there is any.
    pub(super) fn tell_omissions<'a>(&mut self, files: impl IntoIterator<Item = &'a ArtFile>) {
        let (mut names, mut omissions) = (Vec::new(), std::collections::BTreeSet::new());
        for file in files {
            if let Some(artwork) = file.readable().filter(|it| !it.omissions.is_empty()) {
                omissions.extend(artwork.omissions.iter().copied());
                names.push(file.name.as_str());
            }
        }
        if !names.is_empty() {
            let lines = omissions
                .iter()
                .map(|it| format!("• {}", it.words().text(self.lang)));
            let words = msg!(
                "art-incomplete",
                count = names.len(),
                names = names.join(", "),
                list = Vec::from_iter(lines).join("\n")
            );
            let answer = Answer::new(msg!("art-understood"), Emphasis::Primary, |_| Ok(()));
            self.ask(words, vec![answer]);
        }
    }

    /// For a file that is dropped on the window.
    pub(super) fn open_art(&mut self, path: PathBuf) -> Result<()> {
        self.only_for_the_master()?;
        let file = self.read_art(&path)?;
        self.tell_omissions([&file]);
        self.hold_art(file)
    }

    pub fn hold_art(&mut self, file: ArtFile) -> Result<()> {
        if !self.art.brought.contains(&file) {
            self.art.brought.push(file.clone());
        }
        self.run(&tools::PROP);
        (self.art.held, self.art.chosen) = (Some(file), None);
        Ok(())
    }

    /// While it lies on the map, in sight and free to be changed.
    pub fn chosen_prop(&self) -> Option<Prop> {
        let chosen = self.art.chosen.as_ref()?;
        self.props_in_reach().find(|prop| prop == chosen)
    }

    pub(super) fn props_in_reach(&self) -> impl Iterator<Item = Prop> {
        let is_free = self.layers.is_free(LayerGroup::Objects);
        (self.shown().props()).filter(move |prop| is_free && self.meant(prop.hex) == prop.hex)
    }

    /// Gives the chosen prop another size, turn or secrecy. A drag on a dial is one step of undo.
    pub fn amend_prop(&mut self, new: Prop) {
        if let Some(old) = self.chosen_prop().filter(|old| *old != new) {
            self.art.chosen = Some(new.clone());
            self.amend(msg!("undo-prop-change"), |it| props::replace(it, &old, new));
        }
    }

    pub fn restack_prop(&mut self, on_top: bool) {
        if let Some(prop) = self.chosen_prop() {
            self.edit(msg!("undo-prop-change"), |document| {
                props::take(document, &prop);
                match on_top {
                    true => props::add(document, prop),
                    false => props::add_below(document, prop),
                }
            });
        }
    }

    pub fn set_symbol(&mut self, terrain: &TerrainRef, file: Option<ArtFile>) {
        self.art.held = None;
        self.edit(msg!("undo-symbol"), |document| {
            props::set_symbol(document, terrain, file);
            check_pixels(document)
        });
    }
}
