//! The value of one block with cycles, and of its subgraphs.
//!
//! The search never values every cut. It asks whether a subgraph is worth at least some
//! target, and keeps the bounds that it proves on the way. Step 1 is in `guessing.rs`, steps 2
//! to 4 in `proof.rs`, and step 5 in `replies.rs`:
//!
//! 1. **Guess.** Ask about the simplest number that the bounds still allow, until they meet.
//! 2. **Transposition table.** Bounds that were proved earlier may answer the question.
//! 3. **Static bounds.** So may bounds that take no search (`lower_bound.rs`).
//! 4. **Decomposition.** A sum of pieces comes down to questions about smaller subgraphs
//!    (`decomposition.rs`). So does a *stem*, which is one bridge that carries all the rest.
//! 5. **Cuts.** An irreducible piece is worth at least the target unless the opponent has a
//!    reply that refutes it. Try the replies, the most promising first (`move_order.rs`).
//!
//! Subgraphs that differ only by an exchange of equal parts count as one (`symmetry.rs`);
//! `automorphisms.rs` finds those parts. `rounds.rs` takes requests, and runs the threads.
//! `docs/search.md` gives the proof of each rule.

mod automorphisms;
mod bit_graph;
mod decomposition;
mod edge_set;
mod fixed;
pub mod guessing;
mod interval;
mod lower_bound;
mod move_order;
mod proof;
mod question;
mod refinement;
mod replies;
pub mod rounds;
mod shared;
mod stack;
mod symmetry;
#[cfg(test)]
mod tests;
mod transposition_table;
