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

/// A string, in ASCII, since Windows PowerShell's `>` recodes anything else. `<` is escaped too, so
/// that it is safe within a page's `<script>`.
pub struct Quoted<'a>(pub &'a str);

impl fmt::Display for Quoted<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("\"")?;
        for unit in self.0.encode_utf16() {
            match u8::try_from(unit).map(char::from) {
                Ok(special @ ('"' | '\\')) => write!(f, "\\{special}"),
                Ok(plain @ ' '..='~') if plain != '<' => write!(f, "{plain}"),
                _ => write!(f, "\\u{unit:04x}"),
            }?;
        }
        f.write_str("\"")
    }
}
