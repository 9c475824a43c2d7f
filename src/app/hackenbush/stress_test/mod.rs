//! Finding a bug in a contestant's program, making it small, and naming its cause.
//!
//! `rounds.rs` makes the games, and `trial.rs` runs the program on them. `shrink.rs` cuts a
//! failure down. `wrong_bush.rs` then looks for a bush that the program values wrongly, and if
//! there is none, `wrong_sum.rs` looks for a pattern in the sums that it gets wrong.
//!
//! A program only says who wins, so its value for a bush is found by *weighing* (`weighing.rs`):
//! other bushes, the *counterweights*, make the sum exactly 0. The answer should then be `2`, and
//! any error in the bush's value turns it into `B` or `R`. The counterweights are *references*
//! (`references.rs`): for each value, a smallest bush that has it.

pub mod references;
pub mod rounds;
pub mod shrink;
pub mod trial;
mod weighing;
pub mod wrong_bush;
pub mod wrong_sum;
