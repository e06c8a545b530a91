fn main() -> std::process::ExitCode {
    castrale::run(std::env::args_os())
}
