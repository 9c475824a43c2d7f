//! The text of one position, and what a single line shows of its form.

use std::iter;

use super::bare_edges::{Triple, plain_edge};
use super::comments::{comment_mark, without_comment};
use super::header::Header;
use super::tokens::Line;
use crate::tree::alphabet::is_notation;

pub struct Section {
    pub form: Form,
    pub rows: Rows,
}

pub enum Form {
    /// One row, which heads the next position.
    Title,
    /// Each row that is no comment is a position of its own.
    Trees,
    Edges,
    Table(Header),
}

/// Lines in one text, since there may be millions.
#[derive(Default)]
pub struct Rows {
    /// Each row is followed by as many `\n` as bring its number to that of the next.
    text: String,
    first_number: u64,
    last_number: u64,
    pub count: usize,
}

impl Rows {
    pub fn push(&mut self, row: Line) {
        if self.count == 0 {
            self.first_number = row.number;
        } else {
            let lines = row.number - self.last_number;
            self.text.extend(iter::repeat_n('\n', lines as usize));
        }
        self.text += row.text;
        self.last_number = row.number;
        self.count += 1;
    }

    pub fn iter(&self) -> impl Iterator<Item = Line<'_>> + Clone {
        let numbered = (self.first_number..).zip(self.text.split('\n'));
        let rows = numbered.map(|(number, text)| Line { number, text });
        rows.filter(|row| !row.text.is_empty())
    }

    /// All the text, for a quick search.
    pub fn text(&self) -> &str {
        &self.text
    }
}

/// The text after `title:`.
pub fn title(text: &str) -> Option<&str> {
    let (label, title) = text.trim_start().split_at_checked("title:".len())?;
    label.eq_ignore_ascii_case("title:").then_some(title)
}

/// Whether it has only the characters of tree notation, before any comment.
pub fn is_in_notation(line: Line) -> bool {
    let text = || without_comment(line.text);
    // In `b #1 R`, the second word is a name.
    let has_marked_name =
        |[_, to, _]: Triple| comment_mark(to.raw).is_some_and(|mark| mark != to.raw);
    text().chars().all(|next| is_notation(next) || next == '\t')
        && text().contains(|next: char| next.is_alphabetic() || "*.".contains(next))
        && !plain_edge(line).is_some_and(has_marked_name)
}

/// The comment mark that a line begins with.
pub fn leading_mark(line: Line) -> Option<&'static str> {
    comment_mark(line.words().next()?.raw)
}

/// The comment mark that begins the name of an edge's second vertex, as in `0 #1 blue`. Then that
/// mark also begins names in the first column.
pub fn mark_in_name(line: Line, is_under_header: bool) -> Option<&'static str> {
    let mark = comment_mark(&line.words().nth(1)?.text())?;
    let is_edge = is_under_header || plain_edge(line).is_some();
    (is_edge && !is_in_notation(line)).then_some(mark)
}

/// Whether a line that cannot be read was probably meant as trees.
pub fn resembles_trees(line: Line) -> bool {
    let text = without_comment(line.text).trim();
    let in_notation = text.chars().filter(|&next| is_notation(next)).count();
    let has_words = Line { text, ..line }.words().nth(1).is_some();
    // CGSuite's `:{name}` is not read, but gets its own message.
    text.contains(":{")
        || 2 * in_notation >= text.chars().count()
            && !text.contains(|next: char| next.is_ascii_digit() || "'\"[{".contains(next))
            && !text.starts_with('/')
            && (!has_words || text.contains(['(', ')', '+', '*']))
}
