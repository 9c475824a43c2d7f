//! Games: sums of bushes, their cuts and who wins.
//!
//! It may use `bush`, `text` and `table`.

pub mod outcome;
pub mod sum;
