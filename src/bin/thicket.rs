//! The `thicket` binary. Its commands are in `src/app/thicket`.

#[global_allocator]
static ALLOCATOR: hackenbush::app::Allocator = hackenbush::app::Allocator;

fn main() -> std::process::ExitCode {
    hackenbush::app::thicket()
}
