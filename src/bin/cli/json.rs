//! The little JSON that needs a loop.

use std::io;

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
