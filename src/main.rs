//! The `turbo-othello` program. Start reading at `lib.rs`.

fn main() -> std::process::ExitCode {
    turbo_othello::run()
}
