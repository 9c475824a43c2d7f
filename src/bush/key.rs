//! A bush packed into 32 bits, and the fold that makes it the key of its class.
//! The generator and the solver share this file.
//!
//! Each branch has two bits: `00` missing, `01` blue, `11` red. They lie in
//! depth-first order, so every subtree is one field, and siblings can be put
//! in order by comparing fields as numbers:
//!
//! ```text
//! bit    30 28 26 24 22 20 18 16 14 12 10  8  6  4  2  0
//! branch  1  2  4  8  9  5  A  B  -  3  6  C  D  7  E  F
//! twigs         '-----'  '-----'        '-----'  '-----'
//! limbs      '-----------------'     '-----------------'
//! ```
//!
//! Folding only swaps colours or whole sibling subtrees. So two bushes get one
//! key exactly when they are symmetric, and a floating branch still floats
//! afterwards, which makes it a miss in the table.

/// The lower bit of each branch, by branch number. Entry 0 is the unused field.
pub const SHIFTS: [u8; 16] = [14, 30, 28, 12, 26, 20, 10, 4, 24, 22, 18, 16, 8, 6, 2, 0];

pub const MISSING: u32 = 0b00;
pub const BLUE: u32 = 0b01;
pub const RED: u32 = 0b11;

/// The bits of one branch, before they are shifted to their place.
pub const FIELD: u32 = 0b11;

const PRESENT_BITS: u32 = 0x5555_5555;

/// Fifteen packed branches. Unlike a `Bush`, it may have a floating one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Key(pub u32);

impl Key {
    /// All ones if the stem is red, else zero.
    #[inline(always)]
    pub fn red_stem_mask(self) -> i32 {
        self.0 as i32 >> 31
    }

    pub fn branch_count(self) -> u32 {
        (self.0 & PRESENT_BITS).count_ones()
    }

    /// The bits that differ between a bush and its colour swap.
    #[inline(always)]
    pub fn colour_bits(self) -> u32 {
        (self.0 & PRESENT_BITS) << 1
    }

    /// The symmetric bush with a blue stem and the greater sibling on the left.
    /// It is branchless, because the processor could not predict its comparisons.
    #[inline(always)]
    pub fn fold(self) -> Key {
        const RIGHT_LEAVES: u32 = 0x00C3_00C3;
        const RIGHT_TWIGS: u32 = 0x003F_003F;
        const ABOVE_TWIGS: u32 = 0x0040_0040;
        const RIGHT_LIMB: u32 = 0x0000_3FFF;
        const STEM: u32 = 0xC000_0000;

        let mut bits = self.0 ^ (self.colour_bits() & self.red_stem_mask() as u32);

        // Among 00, 01 and 11 the greater has every bit of the lesser, so
        // sorting two leaves moves left the bits that only the right one has.
        let moved = bits & !(bits >> 2) & RIGHT_LEAVES;
        bits ^= moved | moved << 2;

        // One subtraction compares both pairs of twigs.
        let (left, right) = (bits >> 6 & RIGHT_TWIGS, bits & RIGHT_TWIGS);
        let right_is_greater = ((right | ABOVE_TWIGS) - left) & ABOVE_TWIGS;
        let moved = (left ^ right) & (right_is_greater - (right_is_greater >> 6));
        bits ^= moved | moved << 6;

        let (left, right) = (bits >> 16 & RIGHT_LIMB, bits & RIGHT_LIMB);
        Key(bits & STEM | left.max(right) << 16 | left.min(right))
    }
}
