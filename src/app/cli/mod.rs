//! What every command shares: arguments, streams and exit codes.

pub mod arguments;
pub mod checker;
pub mod command;
pub mod failure;
pub mod json;
pub mod progress;
pub mod selection;
pub mod source;
pub mod streams;
pub mod terminal;
mod typo;
