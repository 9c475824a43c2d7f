//! What one line of text is, by itself.

use super::bare_edges::{self, ListLine};
use super::colour::{is_attributes, is_colour};
use super::header::{Header, POSITION_NAMES};
use super::words::{after_title_label, title_line, words};
use super::{placement, sum, unreadable};
use crate::text::error::{Error, ErrorKind};
use crate::text::lines::Line;
use crate::thicket::position::Position;
use crate::tree::two_readings;

pub enum TextLine<'a> {
    Blank,
    Comment,
    /// What may or may not end a position: a heading, or an empty row as a spreadsheet saves it.
    Gap,
    Title(&'a str),
    /// `from to colour`, or three such words. Any other header is an error in text.
    Header,
    Trees(Position),
    ListLine(ListLine<'a>),
}

impl TextLine<'_> {
    pub fn read(line: Line<'_>) -> Result<TextLine<'_>, Error> {
        let text = line.text;
        // 1. Lines that are known by how they start, whatever follows.
        if let Some(title) = title_line(text) {
            return Ok(TextLine::Title(title));
        }
        if let Some(rest) = text.trim_start().strip_prefix("- ") {
            return Err(two_readings::bullet_or_minus(line, rest.trim()));
        }
        let words = words(text);
        if words.is_empty() {
            return Ok(without_words(text));
        }

        // 2. An edge that has a colour. `br bl R` is a sum too, and its neighbours settle that.
        let edge = bare_edges::edge(line, &words);
        if let Some(edge @ [from, _, colour]) = edge
            && (is_colour(colour) || is_attributes(colour))
        {
            let ends = &text[line.span(from).start..line.span(colour).start];
            if ends.contains(",,") || ends.contains(";;") {
                return Err(empty_cell(line));
            }
            return Ok(TextLine::ListLine(ListLine::Edge(edge)));
        }

        // 3. The other kinds of data.
        let trees_error = match sum::read_line(line) {
            Ok(position) => return Ok(TextLine::Trees(position)),
            Err(error) => error,
        };
        if let Some(title) = after_title_label(text) {
            return Ok(TextLine::Title(title));
        }
        if let [vertex, "at", across, height] = words[..] {
            let point = placement::point(line, across, height, placement::HOW_TO_PLACE)?;
            return Ok(TextLine::ListLine(ListLine::Placement(vertex, point)));
        }
        if let [ref before @ .., "via", across, height] = words[..]
            && let Some(edge) = bare_edges::edge(line, before)
        {
            let point = placement::point(line, across, height, placement::HOW_TO_BEND)?;
            return Ok(TextLine::ListLine(ListLine::Arc(edge, point)));
        }
        if let Some(part) = bare_edges::list_part(&words) {
            return Ok(TextLine::ListLine(ListLine::ListPart(part)));
        }

        // 4. It is `from to colour`, or it is faulty. Three words with an unknown colour pass as an
        // edge here, and fail when they are added to their list.
        if unreadable::resembles_trees(line, &words) {
            return Err(trees_error);
        }
        match (Header::read(line).transpose()?, edge) {
            (Some(header), _) if header.is_shaped_like_an_edge() => Ok(TextLine::Header),
            (Some(_), _) => Err(unreadable::header_below_data(line)),
            (None, Some(edge)) => Ok(TextLine::ListLine(ListLine::Edge(edge))),
            (None, None) => Err(unreadable::cause(line, &words)),
        }
    }
}

/// `text` has only separators, and perhaps a comment.
fn without_words(text: &str) -> TextLine<'_> {
    match text.find(['#', '/']) {
        Some(start) if is_heading(&text[start..]) => TextLine::Gap,
        Some(_) => TextLine::Comment,
        None if text.contains([',', ';']) || text.contains("\t\t") => TextLine::Gap,
        None => TextLine::Blank,
    }
}

/// Whether a comment is like `## Horse`, which is a heading in Markdown, or like `# Figure 2`.
fn is_heading(comment: &str) -> bool {
    let text = comment.trim_start_matches(['#', '/']);
    let mut words = text.trim_start().split(|next: char| !next.is_alphabetic());
    let first_word = words.next().unwrap_or_default().to_lowercase();
    comment.starts_with("##") && text.starts_with(' ') || POSITION_NAMES.contains(&&*first_word)
}

/// In `0,,a,blue` the `0` could be a row's number, and the empty cell a missing end.
fn empty_cell(line: Line) -> Error {
    let message = "this row has an empty cell, which could be a missing end";
    line.error(ErrorKind::BadEdge, message)
        .hint("fill the cell in or delete it, or name the columns in a header")
}
