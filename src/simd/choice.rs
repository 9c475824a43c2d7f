//! The choice of instruction set at run time. Every `unsafe` call is here.

#![allow(unsafe_code)]

use super::pack::{self, Tile};
use crate::bush::key::Key;

/// The instructions to use. It says AVX2 only on a processor that has that, and the bit
/// instructions that came with it.
#[derive(Clone, Copy, Debug)]
pub struct Simd {
    #[cfg(target_arch = "x86_64")]
    avx2: bool,
}

impl Simd {
    /// What every processor has.
    #[cfg(test)]
    pub const PORTABLE: Simd = Simd {
        #[cfg(target_arch = "x86_64")]
        avx2: false,
    };

    /// The best this processor has. The benchmark builds with `--cfg hackenbush_portable`
    /// to time the other path.
    pub fn detect() -> Simd {
        Simd {
            #[cfg(target_arch = "x86_64")]
            avx2: !cfg!(hackenbush_portable)
                && is_x86_feature_detected!("avx2")
                && is_x86_feature_detected!("bmi1")
                && is_x86_feature_detected!("bmi2")
                && is_x86_feature_detected!("popcnt"),
        }
    }

    /// Runs `work`, compiled for these instructions. That reaches only what is
    /// inlined, so the closure and all it calls need `#[inline(always)]`.
    #[inline(always)]
    pub fn dispatch<T>(self, work: impl FnOnce() -> T) -> T {
        #[cfg(target_arch = "x86_64")]
        if self.avx2 {
            #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
            fn with_avx2<T>(work: impl FnOnce() -> T) -> T {
                work()
            }
            // SAFETY: `avx2` is set only on a processor that has all of these.
            return unsafe { with_avx2(work) };
        }
        work()
    }

    /// Packs each tile into a key; the length must be a multiple of [`pack::BLOCK`]. Returns
    /// `false` if any tile has a byte out of place.
    pub fn pack(self, tiles: &[Tile], keys: &mut [Key]) -> bool {
        debug_assert!(tiles.len() == keys.len() && tiles.len().is_multiple_of(pack::BLOCK));
        #[cfg(target_arch = "x86_64")]
        if self.avx2 {
            // SAFETY: `avx2` is set only on a processor that has it.
            return unsafe { super::pack_avx2::pack(tiles, keys) };
        }
        pack::pack(tiles, keys)
    }
}
