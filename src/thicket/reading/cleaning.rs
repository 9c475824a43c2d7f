//! From the lines of a file to those that the readers see.

use super::words::{after_title_label, is_comment, title_line};
use crate::text::character::visible;
use crate::text::lines::Line;
use crate::tree::alphabet::is_notation;

/// A longer line is no header, and a row cannot grow past this by taking in more lines.
pub const MOST_ROW_BYTES: usize = 128 << 10;

const FENCES: [&str; 2] = ["```", "~~~"];

/// Passes `row` to `read` without its invisible characters. A code fence becomes a blank line.
pub fn clean(row: Line, mut read: impl FnMut(Line)) {
    // A title is taken as it is written, since it may hold anything.
    if title_line(row.text).is_some() {
        return read(row);
    }
    let mut read = |text: &str| read(Line { text, ..row });
    let visible = visible(row.text);
    let mut text = visible.trim_end_matches(' ');
    // Excel may name its delimiter above the header.
    if matches!(text, "sep=," | "sep=;" | "sep=\t" | "sep=|") {
        return;
    }
    if FENCES
        .iter()
        .any(|fence| text.trim_start().starts_with(fence))
    {
        read("");
        text = text.trim_start().trim_start_matches(['`', '~']);
        if is_language(text.trim()) {
            return;
        }
    }
    if FENCES.iter().any(|fence| text.ends_with(fence)) {
        read(text.trim_end_matches(['`', '~']));
        text = "";
    }
    read(text);
}

/// Whether what follows a fence names its language, and is not data. The names of R and Ruby are
/// spelt like trees.
fn is_language(text: &str) -> bool {
    let is_word = text
        .chars()
        .all(|next| next.is_alphanumeric() || "+-#".contains(next));
    is_word && (matches!(text, "r" | "R" | "rb") || !text.chars().all(is_notation))
}

/// Whether a row that starts with `text` goes on in the next line, because a quoted cell is open.
pub fn has_open_cell(text: &str) -> bool {
    if !text.contains('"') || text.matches('"').count().is_multiple_of(2) {
        return false;
    }
    let has_quoted_cell = [",\"", ";\"", "\t\""]
        .iter()
        .any(|start| text.contains(start));
    // A header's first cell may be `#`.
    let is_header = text
        .strip_prefix('#')
        .is_some_and(|rest| rest.starts_with([',', ';', '\t']));
    let is_text = is_comment(text) && !is_header || after_title_label(text).is_some();
    text.starts_with('"') || has_quoted_cell && !is_text
}
