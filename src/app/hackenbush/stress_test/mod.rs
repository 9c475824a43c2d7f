//! Finding a bug in a contestant's program, making it small, and naming its cause.
//!
//! `series.rs` makes the games, `trial.rs` takes the program through them, and `tester.rs` makes
//! each run. `shrink.rs` cuts a failure down. `time_out.rs` tells an endless loop from slowness.
//!
//! For a wrong answer there are two kinds of cause. `rules.rs` has rules about whole games, such as
//! "it leaves out the last bush", and `wrong_bush.rs` looks for a bush that is valued wrongly.
//!
//! A program only says who wins, so its value for a bush is found by *weighing* (`weighing.rs`):
//! other bushes, the *counterweights*, make the sum exactly 0. The answer should then be `2`, and
//! any error in the bush's value turns it into `B` or `R`. The counterweights are *references*
//! (`references.rs`): for each value, a smallest bush that has it.

pub mod references;
pub mod rules;
pub mod series;
pub mod shrink;
pub mod tester;
pub mod time_out;
pub mod trial;
mod weighing;
pub mod wrong_bush;
