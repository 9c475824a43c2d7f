//! The `devyatka` binary, and its part of the library.

mod cli;
mod library;
#[cfg(unix)]
mod stress;
