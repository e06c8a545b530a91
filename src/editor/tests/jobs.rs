use std::time::{Duration, Instant};

use super::{bundled_document, editing};
use crate::editor::Notice;
use crate::editor::commands::file;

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

#[test]
fn a_file_that_is_read_while_a_dialog_is_open_waits_for_it_to_close() {
    let (mut editor, _folder) = editing("colenso");
    let colenso = editor.document().clone();
    editor.open("village".into()).unwrap();
    editor.run(&file::PROPERTIES);
    assert!(editor.next_dialog().is_some());
    while editor.tick(Instant::now()).is_some() {
        std::thread::sleep(Duration::from_millis(1));
    }
    assert!(*editor.document() == colenso);
    assert!(editor.next_dialog().is_none());
    editor.tick(Instant::now());
    assert!(*editor.document() == bundled_document("village"));
}
