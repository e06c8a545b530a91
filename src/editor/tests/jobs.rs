use std::time::Duration;

use super::editing;
use crate::editor::Notice;

#[test]
fn a_cancelled_job_hands_nothing_back() {
    let (mut editor, _folder) = editing("colenso");
    let work = |progress: &crate::store::Progress| {
        while !progress.is_cancelled() {
            std::thread::sleep(Duration::from_millis(1));
        }
        Ok(())
    };
    editor.start_job(crate::lang::msg!("undo-move"), work, |_, ()| {
        panic!("it went on")
    });
    editor.jobs()[0].progress.cancel();
    editor.wait_for_jobs();
    assert_eq!(
        editor.take_notice(),
        Some(Notice::Done(crate::lang::msg!("job-cancelled")))
    );
}
