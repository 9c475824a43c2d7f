//! The behaviour users see, checked against the oracles in `tests/support`.

mod api;
mod claims;
mod command;
mod devyatka;
mod hackenbush;
mod layout;
mod pastes;
#[cfg(target_os = "linux")]
mod resources;
mod seeds;
#[path = "../support/mod.rs"]
mod support;
#[cfg(target_os = "linux")]
mod terminal;
mod thicket;
#[cfg(unix)]
mod transcripts;
