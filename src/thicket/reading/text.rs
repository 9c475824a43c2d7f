//! Reading an input that is no table. Each line of trees is a position, and so is each edge list,
//! which a blank line or a title ends.

use std::mem;

use super::bare_edges::{Triple, plain_edge};
use super::builder::Builder;
use super::colour::owner;
use super::edge_list::EdgeList;
use super::saved_lines::SavedLines;
use super::sum;
use super::text_line::TextLine;
use super::unreadable::{edges_beside_trees, header_below_data, name_like_comment};
use crate::text::error::Error;
use crate::text::lines::Line;

/// A *block* is the lines since the last blank line or title. If it has an edge it is one position,
/// and gets one answer even if it is faulty. Otherwise each of its lines gets one.
#[derive(Default)]
pub struct TextReader {
    /// Lines such as `BR BR B`, which are both a sum and an edge. They wait for a line that is only
    /// one of these. If their block has none, they are sums, since no ground is among them.
    undecided: SavedLines,
    /// What the line above was, if it is in this block and has been answered by itself.
    above: Option<Answered>,
    /// The latest line such as `from to colour`.
    plain_header: String,
}

enum Answered {
    Trees,
    Unreadable,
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
        let closes_list = matches!(&text_line, Ok(TextLine::ListPart(part)) if part.closes);
        match text_line {
            Err(error) if !builder.is_in_list() && self.undecided.len() == 0 => {
                builder.emit(Err(error));
                self.above = Some(Answered::Unreadable);
            }
            text_line => {
                if let Err(error) = text_line.and_then(|one| self.take(line, one, builder)) {
                    self.undecided = SavedLines::default();
                    builder.refuse(error);
                }
            }
        }
        if closes_list {
            self.end_block(builder);
        }
    }

    pub fn end_block(&mut self, builder: &mut Builder) {
        for line in mem::take(&mut self.undecided).iter() {
            builder.emit(sum::read_line(line));
        }
        self.above = None;
        builder.end_list();
    }

    fn take(
        &mut self,
        line: Line,
        text_line: TextLine,
        builder: &mut Builder,
    ) -> Result<(), Error> {
        match text_line {
            TextLine::Comment => {}
            TextLine::EmptyRow => builder.list.add_gap(line),
            TextLine::Blank if builder.list.open_bracket.is_some() => {}
            TextLine::Blank => self.end_block(builder),
            TextLine::Title(title) => {
                self.end_block(builder);
                builder.set_title(line, title);
            }
            TextLine::PlainHeader => {
                // Among edges only a repeated header starts a position, as in a file of printed
                // positions. Any other may have been sorted into the middle of one.
                let latest = mem::replace(&mut self.plain_header, line.text.into());
                if latest != line.text && builder.is_in_list() {
                    return Err(header_below_data(line));
                }
                self.end_block(builder);
            }
            _ if builder.is_refused => {}
            TextLine::Trees(_) if builder.is_in_list() => {
                return Err(name_like_comment(line).unwrap_or_else(|| edges_beside_trees(line)));
            }
            TextLine::Trees(position) => {
                self.end_block(builder);
                builder.emit(Ok(position));
                self.above = Some(Answered::Trees);
            }
            TextLine::Edge(edge) if !builder.is_in_list() && is_also_sum(line, edge, builder) => {
                match self.above {
                    Some(_) => builder.emit(sum::read_line(line)),
                    None => self.undecided.push(line),
                }
            }
            // From here on, the line shows that its block is an edge list.
            _ if matches!(self.above, Some(Answered::Trees)) => {
                return Err(edges_beside_trees(line));
            }
            // The error on the line above stands for the whole list.
            _ if self.above.is_some() => builder.is_refused = true,
            TextLine::Edge(edge) => self.list(builder)?.add_edge(line, edge)?,
            TextLine::ListPart(part) => self.list(builder)?.add_part(line, part)?,
            TextLine::Placement(vertex, point) => {
                self.list(builder)?.add_placement(line, vertex, point)
            }
        }
        Ok(())
    }

    /// The block's edge list, after adding the undecided lines to it.
    fn list<'a>(&mut self, builder: &'a mut Builder) -> Result<&'a mut EdgeList, Error> {
        for line in mem::take(&mut self.undecided).iter() {
            if let TextLine::Edge(edge) = TextLine::read(line)? {
                builder.list.add_edge(line, edge)?;
            }
        }
        Ok(&mut builder.list)
    }
}

fn is_also_sum(line: Line, edge: Triple, builder: &Builder) -> bool {
    let text = sum::without_comment(line.text);
    !builder.naming.touches_ground(edge) && sum::read(Line { text, ..line }).is_ok()
}
