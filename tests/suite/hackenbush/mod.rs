//! The `hackenbush` binary, and its part of the library.

mod check;
mod dumps;
mod explain;
mod generate;
mod library;
mod notation;
mod play;
mod refresh;
mod refusals;
mod shrinking_file;
mod solve;
#[cfg(unix)]
mod stress;
#[cfg(unix)]
mod stress_causes;
#[cfg(unix)]
mod stress_runs;
#[cfg(unix)]
mod stress_time_outs;
mod table;
