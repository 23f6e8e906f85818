//! The `monodomino` command.

fn main() -> std::process::ExitCode {
    monodomino::__main()
}
