// On Windows the editor must open no console of its own.
#![cfg_attr(feature = "gui", windows_subsystem = "windows")]

fn main() -> std::process::ExitCode {
    #[cfg(windows)]
    speak_in_the_callers_console();
    castrale::run(std::env::args_os())
}

/// A program without a console still has to answer in the one that it was typed in.
#[cfg(windows)]
fn speak_in_the_callers_console() {
    const PARENT_PROCESS: u32 = u32::MAX;
    #[link(name = "kernel32")]
    unsafe extern "system" {
        safe fn AttachConsole(process: u32) -> i32;
    }
    // It fails when started from the desktop, where there is nobody to answer.
    AttachConsole(PARENT_PROCESS);
}
