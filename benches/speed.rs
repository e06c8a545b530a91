//! `cargo bench --features bench [-- PART-OF-A-NAME]`. The cases are in `src/bench/`.

fn main() -> std::process::ExitCode {
    castrale::bench::run()
}
