//! The hash that `phf` 0.13 gives a key: SipHash-1-3 of its four bytes, 128 bits wide.

use crate::bush::key::Key;

type State = [u64; 4];

/// The low and the high half. The hash's own 128-bit key is 0 and `seed`.
#[inline]
pub const fn siphash(seed: u64, key: Key) -> (u64, u64) {
    // The only block holds the message and, in its top byte, the length.
    let block = key.0 as u64 | 4 << 56;
    let [v0, v1, v2, v3] = round([
        u64::from_be_bytes(*b"somepseu"),
        u64::from_be_bytes(*b"dorandom") ^ seed ^ 0xee,
        u64::from_be_bytes(*b"lygenera"),
        u64::from_be_bytes(*b"tedbytes") ^ seed ^ block,
    ]);
    let [v0, v1, v2, v3] = round(round(round([v0 ^ block, v1, v2 ^ 0xee, v3])));
    let [w0, w1, w2, w3] = round(round(round([v0, v1 ^ 0xdd, v2, v3])));
    (v0 ^ v1 ^ v2 ^ v3, w0 ^ w1 ^ w2 ^ w3)
}

#[inline(always)]
const fn round([v0, v1, v2, v3]: State) -> State {
    let (v0, v2) = (v0.wrapping_add(v1), v2.wrapping_add(v3));
    let (v1, v3) = (v1.rotate_left(13) ^ v0, v3.rotate_left(16) ^ v2);
    let (v0, v2) = (v0.rotate_left(32).wrapping_add(v3), v2.wrapping_add(v1));
    [
        v0,
        v1.rotate_left(17) ^ v2,
        v2.rotate_left(32),
        v3.rotate_left(21) ^ v0,
    ]
}
