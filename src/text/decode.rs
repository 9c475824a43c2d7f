//! Byte-order marks, and UTF-16 to UTF-8.

use std::collections::VecDeque;
use std::io::{self, Read};

use super::file::retrying;

/// Stands for what is not valid UTF-16. No UTF-8 has this byte, so the reader that knows its line
/// refuses it.
const INVALID: u8 = 0xFF;

#[derive(Default)]
pub struct Decoder {
    encoding: Encoding,
    undecoded: Vec<u8>,
    decoded: VecDeque<u8>,
}

#[derive(Default)]
enum Encoding {
    /// Too few bytes have come to show whether there is a byte-order mark.
    #[default]
    Unknown,
    Utf8,
    /// With the function that makes a code unit of two bytes.
    Utf16(fn([u8; 2]) -> u16),
}

impl Decoder {
    /// Whether the rest of the source can be read without this decoder.
    pub fn can_be_bypassed(&self) -> bool {
        matches!(self.encoding, Encoding::Utf8) && self.decoded.is_empty()
    }

    /// As [`Read::read`], but yields UTF-8 and goes on after an interruption.
    pub fn read(&mut self, source: &mut dyn Read, buffer: &mut [u8]) -> io::Result<usize> {
        while self.decoded.is_empty() {
            let length = retrying(|| source.read(buffer))?;
            if self.can_be_bypassed() {
                return Ok(length);
            }
            if length == 0 {
                // The input has ended, perhaps within a character.
                self.decoded
                    .extend(self.undecoded.drain(..).map(|_| INVALID));
                break;
            }
            self.undecoded.extend(&buffer[..length]);
            self.decode();
        }
        self.decoded.read(buffer)
    }

    fn decode(&mut self) {
        if let Encoding::Unknown = self.encoding {
            let (encoding, mark_length) = match self.undecoded[..] {
                [0xFF | 0xFE | 0xEF] | [0xEF, 0xBB] => return,
                [0xFF, 0xFE, ..] => (Encoding::Utf16(u16::from_le_bytes), 2),
                [0xFE, 0xFF, ..] => (Encoding::Utf16(u16::from_be_bytes), 2),
                [0xEF, 0xBB, 0xBF, ..] => (Encoding::Utf8, 3),
                _ => (Encoding::Utf8, 0),
            };
            self.encoding = encoding;
            self.undecoded.drain(..mark_length);
        }
        let Encoding::Utf16(unit) = self.encoding else {
            self.decoded = std::mem::take(&mut self.undecoded).into();
            return;
        };
        let mut units = Vec::from_iter(self.undecoded.as_chunks().0.iter().copied().map(unit));
        // The first half of a surrogate pair waits for the second.
        units.pop_if(|last| (0xD800..0xDC00).contains(last));
        self.undecoded.drain(..2 * units.len());
        for character in char::decode_utf16(units) {
            match character {
                Ok(valid) => self.decoded.extend(valid.encode_utf8(&mut [0; 4]).bytes()),
                Err(_) => self.decoded.push_back(INVALID),
            }
        }
    }
}
