//! What it costs to start and end a Rust program.

fn main() {}
