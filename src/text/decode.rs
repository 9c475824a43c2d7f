//! Byte-order marks, and UTF-16 to UTF-8.

use std::io::{self, Read};

use super::file::retrying;

const UTF8_MARK: &[u8] = b"\xEF\xBB\xBF";
const LITTLE_ENDIAN_MARK: &[u8] = b"\xFF\xFE";
const BIG_ENDIAN_MARK: &[u8] = b"\xFE\xFF";

#[derive(Default)]
pub enum Decoder {
    #[default]
    Undecided,
    /// UTF-8, or at least nothing to convert.
    Bytes,
    Utf16 {
        unit: fn([u8; 2]) -> u16,
        /// Bytes that were read and not yet converted.
        pending: Vec<u8>,
    },
}

impl Decoder {
    /// As [`Read::read`], but yields UTF-8 and goes on after an interruption.
    /// `buffer` must have room for four bytes.
    pub fn read(&mut self, source: &mut dyn Read, buffer: &mut [u8]) -> io::Result<usize> {
        match self {
            Decoder::Undecided => self.decide(source, buffer),
            Decoder::Bytes => retrying(|| source.read(buffer)),
            Decoder::Utf16 { unit, pending } => loop {
                let written = convert(*unit, pending, buffer);
                if written > 0 {
                    return Ok(written);
                }
                match retrying(|| source.read(buffer))? {
                    0 if pending.is_empty() => return Ok(0),
                    0 => {
                        *self = Decoder::Bytes;
                        return Ok(char::REPLACEMENT_CHARACTER.encode_utf8(buffer).len());
                    }
                    length => pending.extend(&buffer[..length]),
                }
            },
        }
    }

    fn decide(&mut self, source: &mut dyn Read, buffer: &mut [u8]) -> io::Result<usize> {
        let mut length = 0;
        let marks = [UTF8_MARK, LITTLE_ENDIAN_MARK, BIG_ENDIAN_MARK];
        while marks.iter().any(|mark| mark.starts_with(&buffer[..length])) {
            match retrying(|| source.read(&mut buffer[length..]))? {
                0 => break,
                more => length += more,
            }
        }
        let utf16 = |unit| Decoder::Utf16 {
            unit,
            pending: buffer[2..length].to_vec(),
        };
        *self = match &buffer[..length] {
            start if start.starts_with(LITTLE_ENDIAN_MARK) => utf16(u16::from_le_bytes),
            start if start.starts_with(BIG_ENDIAN_MARK) => utf16(u16::from_be_bytes),
            _ => Decoder::Bytes,
        };
        if let Decoder::Utf16 { .. } = self {
            return self.read(source, buffer);
        }
        if buffer[..length].starts_with(UTF8_MARK) {
            buffer.copy_within(UTF8_MARK.len()..length, 0);
            length -= UTF8_MARK.len();
        }
        Ok(length)
    }
}

/// Converts what fits and is whole; a lone surrogate becomes U+FFFD.
fn convert(unit: fn([u8; 2]) -> u16, pending: &mut Vec<u8>, buffer: &mut [u8]) -> usize {
    let mut pairs = pending.as_chunks::<2>().0;
    if let Some((&last, rest)) = pairs.split_last()
        && (0xD800..0xDC00).contains(&unit(last))
    {
        // The other half of this surrogate pair has yet to come.
        pairs = rest;
    }
    let (mut units, mut written) = (0, 0);
    for character in char::decode_utf16(pairs.iter().map(|&pair| unit(pair))) {
        let character = character.unwrap_or(char::REPLACEMENT_CHARACTER);
        if written + character.len_utf8() > buffer.len() {
            break;
        }
        units += character.len_utf16();
        written += character.encode_utf8(&mut buffer[written..]).len();
    }
    pending.drain(..2 * units);
    written
}
