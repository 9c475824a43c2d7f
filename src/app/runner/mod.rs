//! Running a contestant's program as a judge would, for both `stress` commands.
//!
//! `program` runs it and classifies a failure, with `process` and `watchdog` for the system's
//! part. `report` describes a failure, and `save` keeps its input.

mod process;
pub mod program;
pub mod report;
pub mod save;
mod watchdog;
