//! Long work, on a thread of its own, with progress and Cancel.

use std::sync::Arc;
use std::thread::JoinHandle;

use super::{Dialog, Editor};
use crate::lang::{Message, Result, msg};
use crate::store::Progress;

type Outcome = Result<Box<dyn FnOnce(&mut Editor) -> Result<()> + Send>>;

pub struct Job {
    pub name: Message,
    pub progress: Arc<Progress>,
    thread: JoinHandle<Outcome>,
}

impl Editor {
    /// `done` gets the result back on the interface's thread, unless the work failed or was cancelled.
    pub fn start_job<T: Send + 'static>(
        &mut self,
        name: Message,
        work: impl FnOnce(&Progress) -> Result<T> + Send + 'static,
        done: impl FnOnce(&mut Editor, T) -> Result<()> + Send + 'static,
    ) {
        let progress = Arc::new(Progress::default());
        let shared = progress.clone();
        let thread = std::thread::spawn(move || -> Outcome {
            let result = work(&shared)?;
            Ok(Box::new(move |editor| done(editor, result)))
        });
        self.jobs.push(Job {
            name,
            progress,
            thread,
        });
    }

    pub fn jobs(&self) -> &[Job] {
        &self.jobs
    }

    /// A result waits while there is a dialog, whose answer is about the document as it is now.
    /// Says whether to look again before the user acts.
    pub(super) fn collect_finished_jobs(&mut self) -> bool {
        let is_finished = |job: &Job| job.thread.is_finished();
        let was_running = !self.jobs.iter().all(is_finished);
        while !self.in_dialog
            && self.dialogs.is_empty()
            && let Some(index) = self.jobs.iter().position(is_finished)
        {
            let job = self.jobs.remove(index);
            self.collect(job);
        }
        was_running || (!self.in_dialog && !self.jobs.is_empty())
    }

    pub fn wait_for_jobs(&mut self) {
        while !self.jobs.is_empty() {
            let job = self.jobs.remove(0);
            self.collect(job);
        }
    }

    fn collect(&mut self, job: Job) {
        let outcome = job.thread.join();
        match outcome.unwrap_or_else(|_| Err(msg!("job-broke", job = job.name).into())) {
            _ if job.progress.is_cancelled() => self.tell(msg!("job-cancelled")),
            Ok(done) => self.attempt(done),
            Err(problem) => self.open_dialog(Dialog::Failure(problem)),
        }
    }
}
