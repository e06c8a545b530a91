//! Long work that the user has asked for, with progress and Cancel.

use std::sync::Arc;
use std::time::Duration;

use super::{Dialog, Editor};
use crate::host::{Failed, Host, Length, Progress, Task};
use crate::lang::{Message, Result, msg};

type Outcome = Result<Box<dyn FnOnce(&mut Editor) -> Result<()> + Send>>;

const POLL: Duration = Duration::from_millis(80);

pub struct Job {
    pub name: Message,
    pub progress: Arc<Progress>,
    /// How often it is looked at.
    pub(super) poll: Duration,
    task: Task<Outcome>,
}

impl Editor {
    /// `done` gets the result back on the interface's thread, unless the work failed or was cancelled.
    pub fn start_job<T: Send + 'static, W: Future<Output = Result<T>> + Send + 'static>(
        &mut self,
        name: Message,
        work: impl FnOnce(Host, Arc<Progress>) -> W,
        done: impl FnOnce(&mut Editor, T) -> Result<()> + Send + 'static,
    ) {
        let progress = Arc::new(Progress::default());
        let work = work(self.host().clone(), progress.clone());
        let task = self.host().spawn(Length::Long, async move {
            let result = work.await?;
            Outcome::Ok(Box::new(move |editor| done(editor, result)))
        });
        self.jobs.push(Job {
            name,
            progress,
            poll: POLL,
            task,
        });
    }

    pub fn jobs(&self) -> &[Job] {
        &self.jobs
    }

    /// A result waits while there is a dialog, whose answer is about the document as it is now.
    /// Says when to look again, if before the user acts.
    pub(super) fn collect_finished_jobs(&mut self) -> Option<Duration> {
        let was_running = !self.jobs.iter().all(|job| job.task.is_ready());
        while !self.in_dialog
            && self.dialogs.is_empty()
            && let Some(index) = self.jobs.iter().position(|job| job.task.is_ready())
        {
            let job = self.jobs.remove(index);
            match job.task.take().unwrap_or(Err(Failed)) {
                _ if job.progress.is_cancelled() => self.tell(msg!("job-cancelled")),
                Ok(Ok(done)) => self.attempt(done),
                Ok(Err(problem)) => self.open_dialog(Dialog::Failure(problem)),
                Err(Failed) => {
                    self.open_dialog(Dialog::Failure(msg!("job-broke", job = job.name).into()))
                }
            }
        }
        let poll = self.jobs.iter().map(|job| job.poll).min().unwrap_or(POLL);
        (was_running || (!self.in_dialog && !self.jobs.is_empty())).then_some(poll)
    }

    /// For a window that is closing, perhaps with no chance to ask about unsaved work.
    pub fn shut_down(&mut self) {
        self.keep_copy_now();
        self.jobs.drain(..).for_each(|job| job.progress.cancel());
    }
}
