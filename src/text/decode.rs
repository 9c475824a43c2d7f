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
        is_big_endian: bool,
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
            Decoder::Utf16 {
                is_big_endian,
                pending,
            } => loop {
                let written = if *is_big_endian {
                    convert(u16::from_be_bytes, pending, buffer)
                } else {
                    convert(u16::from_le_bytes, pending, buffer)
                };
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
        let utf16 = |is_big_endian| Decoder::Utf16 {
            is_big_endian,
            pending: buffer[2..length].to_vec(),
        };
        *self = match &buffer[..length] {
            start if start.starts_with(LITTLE_ENDIAN_MARK) => utf16(false),
            start if start.starts_with(BIG_ENDIAN_MARK) => utf16(true),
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
fn convert(unit: impl Fn([u8; 2]) -> u16, pending: &mut Vec<u8>, buffer: &mut [u8]) -> usize {
    const BLOCK: usize = 32;
    let mut pairs = pending.as_chunks::<2>().0;
    if let Some((&last, rest)) = pairs.split_last()
        && (0xD800..0xDC00).contains(&unit(last))
    {
        // The other half of this surrogate pair has yet to come.
        pairs = rest;
    }
    let mut units = 0;
    let mut written = 0;
    loop {
        // ASCII in blocks, which vectorises; then one character, whatever it is.
        let blocks = pairs[units..].as_chunks::<BLOCK>().0;
        // Each block is copied, so that the compiler can see that `bytes` does not overlap it.
        for (block, bytes) in blocks
            .iter()
            .copied()
            .zip(buffer[written..].as_chunks_mut::<BLOCK>().0)
        {
            let mut bits = 0;
            for (byte, pair) in bytes.iter_mut().zip(block) {
                bits |= unit(pair);
                *byte = unit(pair) as u8;
            }
            if bits >= 0x80 {
                let ascii = block.iter().take_while(|&&pair| unit(pair) < 0x80).count();
                units += ascii;
                written += ascii;
                break;
            }
            units += BLOCK;
            written += BLOCK;
        }
        let next = char::decode_utf16(pairs[units..].iter().map(|&pair| unit(pair))).next();
        match next.map(|character| character.unwrap_or(char::REPLACEMENT_CHARACTER)) {
            Some(character) if written + character.len_utf8() <= buffer.len() => {
                units += character.len_utf16();
                written += character.encode_utf8(&mut buffer[written..]).len();
            }
            _ => break,
        }
    }
    pending.drain(..2 * units);
    written
}

/// Removes the Ctrl-Z with which DOS ended a file. The first `read` bytes are left alone.
pub fn drop_ctrl_z(text: &mut Vec<u8>, read: usize) {
    if text[read.min(text.len())..].ends_with(b"\x1a") {
        text.pop();
    }
}
