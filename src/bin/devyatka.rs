//! The `devyatka` binary. Its commands are in `src/app/devyatka`.

fn main() -> std::process::ExitCode {
    hackenbush::app::devyatka()
}
