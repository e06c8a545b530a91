//! Documents that are known by an id, and the boards that other documents take from them.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;

use super::document;
use crate::bundled;
use crate::lang::{Result, msg, nearest};
use crate::model::{Board, Document, TemplateId, limits};
use crate::rules::Ruleset;

const MAX_BASES: usize = 16;

/// The two folders of documents that are compiled in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bundle {
    Templates,
    Scenarios,
}

impl Bundle {
    pub const ALL: [Bundle; 2] = [Bundle::Scenarios, Bundle::Templates];

    fn folder(self) -> &'static str {
        match self {
            Bundle::Templates => "templates",
            Bundle::Scenarios => "scenarios",
        }
    }

    pub fn ids(self) -> impl Iterator<Item = &'static str> {
        bundled::texts_in(self.folder(), "ron").map(|(id, _)| id)
    }

    pub fn open(self, id: &str) -> Option<Result<Document>> {
        self.open_with(id, &Templates::bundled())
    }

    fn open_with(self, id: &str, templates: &Templates) -> Option<Result<Document>> {
        let path = format!("{}/{id}.ron", self.folder());
        let document = document::read(bundled::bytes(&path)?, templates);
        Some(document.map_err(|problem| problem.in_file(path)))
    }
}

/// Opens a template that is not bundled, by its id.
type Elsewhere<'a> = &'a dyn Fn(&TemplateId, &Templates) -> Option<Result<Document>>;

/// Where a document being read finds the boards that it takes `from` a template. One serves
/// one opening.
pub struct Templates<'a> {
    elsewhere: Elsewhere<'a>,
    being_read: RefCell<Vec<TemplateId>>,
    /// Each is read once, however many boards are taken from it.
    read: RefCell<BTreeMap<TemplateId, Document>>,
    /// Of the recipes played so far, in the document and in all its bases.
    work: Cell<usize>,
}

impl<'a> Templates<'a> {
    pub fn bundled() -> Templates<'static> {
        Templates::bundled_and(&|_, _| None)
    }

    pub fn bundled_and(elsewhere: Elsewhere<'a>) -> Templates<'a> {
        Templates {
            elsewhere,
            being_read: RefCell::default(),
            read: RefCell::default(),
            work: Cell::default(),
        }
    }

    /// Asked before a recipe is played.
    pub(super) fn spend(&self, work: usize) -> Result<()> {
        self.work.set(self.work.get().saturating_add(work));
        limits::recipe_work(self.work.get())
    }

    fn base(&self, id: &TemplateId) -> Result<Document> {
        if let Some(known) = self.read.borrow().get(id) {
            return Ok(known.clone());
        }
        let chain = self.being_read.borrow().clone();
        if chain.contains(id) || chain.len() >= MAX_BASES {
            return Err(msg!("base-circular", id = &id.0).into());
        }
        self.being_read.borrow_mut().push(id.clone());
        let found = Bundle::Templates.open_with(&id.0, self);
        let found = found.or_else(|| (self.elsewhere)(id, self));
        self.being_read.borrow_mut().pop();
        let base = found.unwrap_or_else(|| {
            let known = nearest(&id.0, Bundle::Templates.ids());
            Err(msg!("base-unknown", id = &id.0, nearest = known).into())
        })?;
        self.read.borrow_mut().insert(id.clone(), base.clone());
        Ok(base)
    }

    pub(super) fn board(&self, id: &TemplateId, rules: &Ruleset) -> Result<Board> {
        let mut base = self.base(id)?;
        if *base.rules != *rules {
            return Err(msg!("base-other-rules", id = &id.0, rules = &base.rules.name).into());
        }
        match (base.boards.pop(), base.boards.is_empty()) {
            (Some(only), true) => Ok(only.board),
            _ => Err(msg!("base-several-boards", id = &id.0).into()),
        }
    }
}
