//! The characters that spell a bush. Every table of them is derived from here.

use super::key::{BLUE, MISSING, RED};

/// Each byte, and the two bits of a key that it spells.
pub const LETTERS: [(u8, u32); 6] = [
    (b'B', BLUE),
    (b'b', BLUE),
    (b'R', RED),
    (b'r', RED),
    (b'*', MISSING),
    (b'.', MISSING),
];

/// How Markdown writes a `*`.
pub const ESCAPED_STAR: &str = "\\*";

/// The two bits of a key that `byte` spells. It uses a table, because the processor could
/// not predict a `match` on random letters.
#[inline]
pub fn code(byte: u8) -> Option<u32> {
    let code = CODES[usize::from(byte)];
    (code != FOREIGN).then_some(code as u32)
}

/// The code of every other byte. It lies above the 32 bits of a key, so one comparison
/// after packing a whole bush finds any such byte.
pub const FOREIGN: u64 = 1 << 32;

pub static CODES: [u64; 256] = {
    let mut codes = [FOREIGN; 256];
    let mut index = 0;
    while index < LETTERS.len() {
        let (byte, code) = LETTERS[index];
        codes[byte as usize] = code as u64;
        index += 1;
    }
    codes
};
