//! Reading an input that is no table. Each line of trees is a position, and so is each edge list,
//! which a blank line or a title ends.

use std::mem;

use super::bare_edges::{ListLine, Triple, plain_edge};
use super::builder::Builder;
use super::colour::owner;
use super::near_miss::reworded;
use super::sum;
use super::text_line::TextLine;
use super::unreadable::{edges_beside_trees, header_below_data, name_like_comment};
use crate::text::error::Error;
use crate::text::lines::Line;
use crate::text::saved_lines::SavedLines;

#[derive(Default)]
pub struct TextReader {
    /// The state of this paragraph until it has an edge. From then on the builder has it: see
    /// [`Self::paragraph`].
    before_edges: Paragraph,
    /// Lines such as `BR BR B`, which are both a sum and an edge. They wait for a line that is only
    /// one of these. If their paragraph has none, they are sums, since none touches the ground.
    waiting: SavedLines,
    /// The latest line such as `from to colour`.
    header: String,
}

/// What the lines since the last blank line or title have been. If they have an edge they are one
/// position, and get one answer even if that is an error. Otherwise each line gets its own.
#[derive(Clone, Copy, Default)]
enum Paragraph {
    /// No data, or only lines that wait.
    #[default]
    Undecided,
    /// The line above was a sum.
    Trees,
    /// The line above was neither a sum nor an edge, and has had its error.
    Unreadable,
    Edges,
    /// An edge list that has had its error. The rest of it is passed over.
    Refused,
}

impl TextReader {
    pub fn read(&mut self, line: Line, builder: &mut Builder) {
        // Nearly every line of a long list takes this short cut. Any other line, and any fault, is
        // left to the full reading.
        if builder.list.has_data
            && let Some([from, to, colour]) = plain_edge(line.text)
            && let Ok(owner) = owner(line, colour)
            && builder.list.add(line, [from, to], owner).is_ok()
        {
            return;
        }
        let text_line = TextLine::read(line);
        let closes_list =
            matches!(&text_line, Ok(TextLine::ListLine(ListLine::ListPart(part))) if part.closes);
        let is_in_list = builder.is_in_list() || self.waiting.len() > 0;
        match text_line {
            Err(error) if !is_in_list => {
                builder.emit(Err(reworded(line, error)));
                self.before_edges = Paragraph::Unreadable;
            }
            text_line => {
                if let Err(error) = text_line.and_then(|one| self.apply(line, one, builder)) {
                    self.waiting = SavedLines::default();
                    builder.refuse(reworded(line, error));
                }
            }
        }
        if closes_list {
            self.end_paragraph(builder);
        }
    }

    pub fn end_paragraph(&mut self, builder: &mut Builder) {
        for line in mem::take(&mut self.waiting).iter() {
            builder.emit(sum::read_line(line));
        }
        self.before_edges = Paragraph::Undecided;
        builder.end_list();
    }

    fn paragraph(&self, builder: &Builder) -> Paragraph {
        if builder.is_refused {
            Paragraph::Refused
        } else if builder.list.has_data {
            Paragraph::Edges
        } else {
            self.before_edges
        }
    }

    /// An error from this refuses the whole paragraph.
    fn apply(
        &mut self,
        line: Line,
        text_line: TextLine,
        builder: &mut Builder,
    ) -> Result<(), Error> {
        match text_line {
            TextLine::Comment => {}
            TextLine::Gap => builder.list.add_gap(line),
            // A program's list ends at its closing bracket.
            TextLine::Blank if builder.list.open_bracket.is_some() => {}
            TextLine::Blank => self.end_paragraph(builder),
            TextLine::Title(title) => {
                self.end_paragraph(builder);
                builder.set_title(line, title);
            }
            TextLine::Header => {
                // Among edges only a repeated header starts a position, as in a file of printed
                // positions. A different one may be there because the rows were sorted.
                let latest = mem::replace(&mut self.header, line.text.into());
                if latest != line.text && builder.is_in_list() {
                    return Err(header_below_data(line));
                }
                self.end_paragraph(builder);
            }
            TextLine::Trees(position) => match self.paragraph(builder) {
                Paragraph::Undecided | Paragraph::Trees | Paragraph::Unreadable => {
                    self.end_paragraph(builder);
                    builder.emit(Ok(position));
                    self.before_edges = Paragraph::Trees;
                }
                // `b #1 R` reads as the tree `b`, but among edges it was meant as one.
                Paragraph::Edges | Paragraph::Refused => {
                    return Err(name_like_comment(line).unwrap_or_else(|| edges_beside_trees(line)));
                }
            },
            TextLine::ListLine(list_line) => self.apply_list_line(line, list_line, builder)?,
        }
        Ok(())
    }

    fn apply_list_line(
        &mut self,
        line: Line,
        list_line: ListLine,
        builder: &mut Builder,
    ) -> Result<(), Error> {
        let is_sum_too =
            || matches!(list_line, ListLine::Edge(edge) if is_also_sum(line, edge, builder));
        match self.paragraph(builder) {
            Paragraph::Undecided if is_sum_too() => self.waiting.push(line),
            Paragraph::Undecided | Paragraph::Edges => {
                for line in mem::take(&mut self.waiting).iter() {
                    if let TextLine::ListLine(list_line) = TextLine::read(line)? {
                        builder.list.add_line(line, list_line)?;
                    }
                }
                builder.list.add_line(line, list_line)?;
            }
            Paragraph::Trees | Paragraph::Unreadable if is_sum_too() => {
                builder.emit(sum::read_line(line));
            }
            Paragraph::Trees => return Err(edges_beside_trees(line)),
            // The error on the line above stands for the whole list.
            Paragraph::Unreadable => builder.is_refused = true,
            Paragraph::Refused => {}
        }
        Ok(())
    }
}

fn is_also_sum(line: Line, edge: Triple, builder: &Builder) -> bool {
    let text = sum::without_comment(line.text);
    !builder.naming.touches_ground(edge) && sum::read(Line { text, ..line }).is_ok()
}
