//! Finding a bug in a contestant's program, and making it small.
//!
//! `rounds` makes the games, `program` runs on them, `shrink` cuts a failure down with
//! the help of `counterweights`, and `report` shows it. It may use all but the commands.

pub mod counterweights;
mod process;
pub mod program;
pub mod report;
pub mod rounds;
pub mod shrink;
