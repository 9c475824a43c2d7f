//! The `hackenbush` binary. Its commands are in `src/app/hackenbush`.

fn main() -> std::process::ExitCode {
    hackenbush::app::hackenbush()
}
