//! The behaviour users see, checked against the oracles in `tests/support`.

mod api;
mod check;
mod claims;
mod command;
mod devyatka_cli;
mod devyatka_library;
mod dumps;
mod explain;
mod generate;
mod layout;
mod library;
mod notation;
mod pastes;
mod play;
mod refresh;
mod refusals;
#[cfg(target_os = "linux")]
mod resources;
mod seeds;
mod solve;
#[cfg(unix)]
mod stress;
#[cfg(unix)]
mod stress_causes;
#[path = "../support/mod.rs"]
mod support;
mod table;
#[cfg(target_os = "linux")]
mod terminal;
mod thicket_batches;
mod thicket_building;
mod thicket_cli;
mod thicket_families;
mod thicket_input;
mod thicket_library;
mod thicket_limits;
mod thicket_search;
mod thicket_teaching;
#[cfg(unix)]
mod transcripts;
