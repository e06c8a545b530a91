//! Generating in the background: candidates to choose from, and changes to the open document.

use std::sync::Arc;

use super::Editor;
use crate::generate;
use crate::generate::plot::{self, Brief};
use crate::hex::Edge;
use crate::host::{Host, Length, Task};
use crate::lang::{Message, Result, msg};
use crate::model::origin::{BoardRequest, Stage};
use crate::model::{BoardId, Document, Seed};

/// All that decides a set of candidates.
#[derive(Clone, PartialEq)]
pub struct Order {
    pub request: BoardRequest,
    pub brief: Option<Brief>,
    /// That of the first. The others count on from it.
    pub seed: Seed,
}

pub struct Candidate {
    pub seed: Seed,
    task: Task<Result<Document>>,
    made: Option<Result<Arc<Document>>>,
}

impl Order {
    pub const CANDIDATES: u64 = 6;

    /// Starts on them all. `wake` is called as each is done; dropping one stops it.
    pub fn candidates(
        &self,
        host: &Host,
        wake: impl Fn() + Clone + Send + 'static,
    ) -> Vec<Candidate> {
        let candidate = |offset| {
            let (request, brief, seed) =
                (self.request.clone(), self.brief, Seed(self.seed.0 + offset));
            let task = host.spawn(Length::Long, async move {
                generate::board_or_scenario(&request, brief, seed)
            });
            Candidate {
                seed,
                task: task.waking(wake.clone()),
                made: None,
            }
        };
        (0..Order::CANDIDATES).map(candidate).collect()
    }
}

impl Candidate {
    /// `None` until it is ready.
    pub fn made(&mut self) -> Option<&Result<Arc<Document>>> {
        if let Some(outcome) = self.task.take() {
            let broke = || Err(msg!("job-broke", job = msg!("job-generate")).into());
            self.made = Some(outcome.unwrap_or_else(|_| broke()).map(Arc::new));
        }
        self.made.as_ref()
    }
}

impl Editor {
    pub fn is_generating(&self) -> bool {
        self.jobs()
            .iter()
            .any(|job| job.name == msg!("job-generate"))
    }

    /// In place of the scenario that the map has.
    pub fn generate_plot(&mut self, brief: Brief) {
        let seed = self.host().fresh_seed();
        let write = move |document: &mut Document| {
            *document = plot::write(document, brief, seed)?;
            Ok(document.title.clone())
        };
        self.generate(msg!("generate-plot-step"), write, |editor, title| {
            editor.focus = Default::default();
            editor.tell(msg!("generate-plot-done", title = &title));
        });
    }

    pub fn generate_neighbour(&mut self, beside: BoardId, edge: Edge, request: BoardRequest) {
        let seed = self.host().fresh_seed();
        let lay = move |document: &mut Document| {
            generate::lay_beside(document, beside, edge, &request, seed)
        };
        self.generate(msg!("board-lay"), lay, |editor, id| {
            editor.choose_board(id);
            editor.camera.fit();
        });
    }

    pub fn roll_stage_again(&mut self, stage: Stage) {
        let id = self.board().id;
        let roll = move |document: &mut Document| generate::roll_again(document, id, stage);
        self.generate(
            msg!("generate-stage-step", stage = stage.words()),
            roll,
            |_, ()| {},
        );
    }

    /// One step of undo, worked out on a copy. It is dropped if the user has gone on editing.
    fn generate<T: Send + 'static>(
        &mut self,
        step: Message,
        change: impl FnOnce(&mut Document) -> Result<T> + Send + 'static,
        then: fn(&mut Editor, T),
    ) {
        if let Err(problem) = self.only_for_the_master() {
            return self.report(problem);
        }
        let before = self.document().clone();
        let mut after = before.clone();
        self.start_job(
            msg!("job-generate"),
            |_, _| async move { change(&mut after).map(|result| (after, result)) },
            move |editor, (after, result)| {
                if *editor.document() != before {
                    return Err(msg!("generate-overtaken").into());
                }
                let take_over = |document: &mut Document| {
                    *document = after;
                    Ok(())
                };
                if editor.edit(step, take_over).is_some() {
                    then(editor, result);
                }
                Ok(())
            },
        );
    }
}
