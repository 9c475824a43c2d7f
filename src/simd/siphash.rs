//! SipHash-1-3 of a key's four bytes, as `phf` computes it: written once, for
//! one key in a register or four in a vector.

use crate::bush::key::Key;

/// The low and the high half, which the table uses apart.
pub type Hash = [u32; 2];

#[inline(always)]
fn halves(hash: u64) -> Hash {
    [hash as u32, (hash >> 32) as u32]
}

/// The operations on 64-bit words that the hash is made of.
struct Operations<Constant, Add, Xor, Rotate> {
    constant: Constant,
    add: Add,
    xor: Xor,
    rotate_left: Rotate,
}

#[inline(always)]
pub fn siphash(seed: u64, key: Key) -> Hash {
    let operations = Operations {
        constant: |word| word,
        add: u64::wrapping_add,
        xor: |a, b| a ^ b,
        rotate_left: u64::rotate_left,
    };
    halves(siphash_with(operations, seed, key.0.into()))
}

/// The hash's own 128-bit key is 0 and `seed`.
#[inline(always)]
fn siphash_with<W: Copy>(
    operations: Operations<
        impl Fn(u64) -> W,
        impl Fn(W, W) -> W,
        impl Fn(W, W) -> W,
        impl Fn(W, u32) -> W,
    >,
    seed: u64,
    key: W,
) -> W {
    let Operations {
        constant,
        add,
        xor,
        rotate_left,
    } = operations;
    // The only block holds the message and, in its top byte, the length.
    let block = xor(key, constant(4 << 56));
    let mut v0 = constant(u64::from_be_bytes(*b"somepseu"));
    let mut v1 = constant(u64::from_be_bytes(*b"dorandom") ^ seed);
    let mut v2 = constant(u64::from_be_bytes(*b"lygenera"));
    let mut v3 = xor(constant(u64::from_be_bytes(*b"tedbytes") ^ seed), block);
    for round in 0..4 {
        (v0, v2) = (add(v0, v1), add(v2, v3));
        (v1, v3) = (xor(rotate_left(v1, 13), v0), xor(rotate_left(v3, 16), v2));
        (v0, v2) = (add(rotate_left(v0, 32), v3), add(v2, v1));
        (v1, v3) = (xor(rotate_left(v1, 17), v2), xor(rotate_left(v3, 21), v0));
        v2 = rotate_left(v2, 32);
        if round == 0 {
            (v0, v2) = (xor(v0, block), xor(v2, constant(0xff)));
        }
    }
    xor(xor(v0, v1), xor(v2, v3))
}

#[cfg(target_arch = "x86_64")]
#[inline]
#[target_feature(enable = "avx2")]
pub fn four_with_avx2(seed: u64, keys: &[Key; 4]) -> [Hash; 4] {
    use std::arch::x86_64::*;

    let constant = |word: u64| _mm256_set1_epi64x(word as i64);
    let operations = Operations {
        constant,
        add: |a, b| _mm256_add_epi64(a, b),
        xor: |a, b| _mm256_xor_si256(a, b),
        rotate_left: |word, bits: u32| {
            let left = _mm256_sllv_epi64(word, constant(bits.into()));
            _mm256_or_si256(left, _mm256_srlv_epi64(word, constant((64 - bits).into())))
        },
    };
    let key = |lane: usize| keys[lane].0 as i32;
    let keys = _mm256_cvtepu32_epi64(_mm_setr_epi32(key(0), key(1), key(2), key(3)));
    let hashes = siphash_with(operations, seed, keys);
    [
        halves(_mm256_extract_epi64::<0>(hashes) as u64),
        halves(_mm256_extract_epi64::<1>(hashes) as u64),
        halves(_mm256_extract_epi64::<2>(hashes) as u64),
        halves(_mm256_extract_epi64::<3>(hashes) as u64),
    ]
}
