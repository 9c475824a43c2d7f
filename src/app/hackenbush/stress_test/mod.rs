//! Finding a bug in a contestant's program, and making it small.
//!
//! `rounds` makes the games, and `trial` runs the program on them. `shrink` cuts a failure
//! down, and `suspect` finds the bush that is valued wrongly.
//!
//! To *weigh* a bush is to add *counterweights* that make the sum exactly 0. The answer is then
//! `2`, and any error in the bush's value turns it into `B` or `R`.

pub mod counterweights;
pub mod references;
pub mod rounds;
pub mod shrink;
pub mod suspect;
pub mod trial;
