//! Scores side by side, in plain Rust that compiles to vector instructions.
//!
//! A lane is a byte for margins and a bit for winners. Either way a score is
//! higher if it is better for its player, its complement is the opponent's
//! score, and 0 is no better than any score, so a masked-out move does no harm.

use super::deal::Side;

pub const WIDTH: usize = 32;

/// A score or a mask in each lane; the default is all zeros.
///
/// The provided methods suit one-bit lanes, which hold only who wins and so ignore
/// counts of cards. Byte lanes override them.
pub trait Lanes: Copy + Default {
    fn and(self, other: Self) -> Self;
    fn or(self, other: Self) -> Self;
    fn not(self) -> Self;

    #[inline(always)]
    fn better(self, other: Self) -> Self {
        self.or(other)
    }

    /// `cards` in every lane.
    fn count(_cards: u8) -> Self {
        Self::default()
    }

    /// Adds two counts.
    #[inline(always)]
    fn plus(self, _other: Self) -> Self {
        self
    }

    /// The score of a win by this count.
    #[inline(always)]
    fn won(self) -> Self {
        Self::default().not()
    }
}

/// For Alice and for Bob. A position's pair has each one's score if they have just moved.
pub type Pair<L> = [L; 2];

/// Each side's best so far, after one more move, which is open to them where `holds` says.
#[inline(always)]
pub fn consider<L: Lanes>([alice, bob]: Pair<L>, child: Pair<L>, holds: Pair<L>) -> Pair<L> {
    [
        alice.better(child[0].and(holds[0])),
        bob.better(child[1].and(holds[1])),
    ]
}

/// The margin, positive for Alice, of the position in `lane` with `mover` to play.
pub fn margin(scores: Pair<Bytes>, lane: usize, mover: Side) -> i8 {
    let waiting = mover.opponent();
    let score = scores[waiting as usize].0[lane];
    waiting.view((score ^ 0x80) as i8 + i8::from(score >= 0x80))
}

#[derive(Clone, Copy, Default, PartialEq)]
#[repr(align(32))]
pub struct Vector<const IS_BYTES: bool>(pub [u8; WIDTH]);

/// 32 margins. A win by n is 127 + n.
pub type Bytes = Vector<true>;

/// 256 winners.
pub type Bits = Vector<false>;

impl<const IS_BYTES: bool> Vector<IS_BYTES> {
    #[inline(always)]
    fn zip(mut self, other: Self, operation: impl Fn(u8, u8) -> u8) -> Self {
        for byte in 0..WIDTH {
            self.0[byte] = operation(self.0[byte], other.0[byte]);
        }
        self
    }
}

impl<const IS_BYTES: bool> Lanes for Vector<IS_BYTES> {
    #[inline(always)]
    fn and(self, other: Self) -> Self {
        self.zip(other, |a, b| a & b)
    }

    #[inline(always)]
    fn or(self, other: Self) -> Self {
        self.zip(other, |a, b| a | b)
    }

    #[inline(always)]
    fn not(self) -> Self {
        self.zip(self, |a, _| !a)
    }

    #[inline(always)]
    fn better(self, other: Self) -> Self {
        self.zip(other, |a, b| if IS_BYTES { a.max(b) } else { a | b })
    }

    fn count(cards: u8) -> Self {
        Vector([cards; WIDTH])
    }

    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        self.zip(other, u8::wrapping_add)
    }

    #[inline(always)]
    fn won(self) -> Self {
        self.zip(self, |cards, _| {
            if IS_BYTES {
                cards.wrapping_add(127)
            } else {
                u8::MAX
            }
        })
    }
}

/// 32 winners.
impl Lanes for u32 {
    #[inline(always)]
    fn and(self, other: u32) -> u32 {
        self & other
    }

    #[inline(always)]
    fn or(self, other: u32) -> u32 {
        self | other
    }

    #[inline(always)]
    fn not(self) -> u32 {
        !self
    }
}
