//! Memory to read a chunk into.

use std::ops::{Deref, DerefMut};

/// Some processors copy from the page cache at a third of the speed unless the
/// target is aligned as the source is.
const ALIGNMENT: usize = 64;

pub struct Buffer {
    bytes: Vec<u8>,
    start: usize,
}

impl Buffer {
    pub fn new(length: usize) -> Buffer {
        let mut bytes = vec![0; length + ALIGNMENT];
        let start = bytes.as_ptr().addr().wrapping_neg() % ALIGNMENT;
        bytes.truncate(start + length);
        Buffer { bytes, start }
    }
}

impl Deref for Buffer {
    type Target = [u8];
    fn deref(&self) -> &[u8] {
        &self.bytes[self.start..]
    }
}

impl DerefMut for Buffer {
    fn deref_mut(&mut self) -> &mut [u8] {
        &mut self.bytes[self.start..]
    }
}
