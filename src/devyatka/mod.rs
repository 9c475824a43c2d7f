//! An exact solver for Devyatka, the card game of Codeforces 1769 D1 to D3.
//!
//! Alice and Bob hold 18 of 36 cards each and see everything. A turn plays a
//! nine, or the next card outwards from the nine in a suit that is open; who
//! cannot play passes. The first to empty their hand wins. The *margin* is the
//! number of cards left to the loser, positive when Alice wins.
//!
//! ```
//! use hackenbush::devyatka::{Deal, Side, Solver};
//!
//! let alice = "JD 7S 9S JS 8S 9D 6D 8C 8D TH KS QD QH TD 6C AD KD AC";
//! let cards: Result<Vec<_>, _> = alice.split(' ').map(str::parse).collect();
//! let deal = Deal::new(cards?).unwrap();
//!
//! let mut solver = Solver::new();
//! assert_eq!(solver.winners(&[deal]), [Side::Alice]);
//! let margins = solver.margins(&[deal])[0];
//! assert_eq!((margins.alice_first, margins.bob_first), (2, 2));
//! # Ok::<(), hackenbush::devyatka::ParseCardError>(())
//! ```

#[cfg(feature = "commands")]
pub(crate) mod analysis;
mod answers;
pub(crate) mod card;
pub(crate) mod deal;
pub(crate) mod discovery;
pub(crate) mod position;
pub(crate) mod requests;

mod hands;
mod lanes;
mod layer;
pub(crate) mod solver;
mod suit;
mod sweep;
#[cfg(test)]
mod tests;
mod wavefront;

pub use answers::Winners;
pub use card::{Card, ParseCardError};
pub use deal::{Deal, Margins, Side};
pub use discovery::Discovery;
pub use position::{IllegalPlay, Position};
pub use requests::{Request, Requests};
pub use solver::Solver;
