//! Arrays and strings in JSON.

use std::{fmt, io};

use super::streams::Output;

pub fn array<T>(
    output: &mut Output,
    items: impl IntoIterator<Item = T>,
    mut write_item: impl FnMut(&mut Output, T) -> io::Result<()>,
) -> io::Result<()> {
    write!(output, "[")?;
    for (index, item) in items.into_iter().enumerate() {
        if index > 0 {
            write!(output, ",")?;
        }
        write_item(output, item)?;
    }
    write!(output, "]")
}

/// A string. `<` is escaped too, so that it is safe within a page's `<script>`.
pub struct Quoted<'a>(pub &'a str);

impl fmt::Display for Quoted<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("\"")?;
        for character in self.0.chars() {
            match character {
                '"' | '\\' => write!(f, "\\{character}"),
                _ if character == '<' || character.is_control() => {
                    write!(f, "\\u{:04x}", u32::from(character))
                }
                _ => write!(f, "{character}"),
            }?;
        }
        f.write_str("\"")
    }
}
