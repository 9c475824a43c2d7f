//! Finding a bug in a contestant's program, making it small, and naming its cause.
//!
//! `series.rs` makes the games, and `tester.rs` runs the program on them. `too_slow.rs` spots a
//! program that will never finish them. `shrink.rs` cuts a failure down.
//!
//! Three kinds of cause are then tried in turn: `adding.rs` tests whether the program
//! adds its bushes up, `wrong_bush.rs` looks for a bush that it values wrongly, and `wrong_sum.rs`
//! for sums that are too small or too large for it.
//!
//! A program only says who wins, so its value for a bush is found by *weighing* (`weighing.rs`):
//! other bushes, the *counterweights*, make the sum exactly 0. The answer should then be `2`, and
//! any error in the bush's value turns it into `B` or `R`. The counterweights are *references*
//! (`references.rs`): for each value, a smallest bush that has it.

pub mod adding;
pub mod references;
pub mod series;
pub mod shrink;
pub mod tester;
pub mod too_slow;
mod weighing;
pub mod wrong_bush;
pub mod wrong_sum;
