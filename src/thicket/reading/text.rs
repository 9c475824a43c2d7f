//! Reading an input that is no table. Each line of trees is a position, and so is each edge list,
//! which a blank line or a title ends.

use std::mem;

use super::bare_edges::{Triple, plain_edge};
use super::builder::Builder;
use super::colour::owner;
use super::saved_lines::SavedLines;
use super::sum;
use super::text_line::TextLine;
use super::unreadable::{edges_beside_trees, header_below_data, name_like_comment};
use crate::text::error::Error;
use crate::text::lines::Line;

#[derive(Default)]
pub struct TextReader {
    /// Lines such as `BR BR B`, which are both a sum and an edge. They wait for a line that is only
    /// one of these. If their block has none, they are sums, since no ground is among them.
    undecided: SavedLines,
    /// Whether the line above, in this block, was trees.
    follows_trees: bool,
    /// The latest line such as `from to colour`.
    heading: String,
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
        if let Err(error) = self.read_in_full(line, builder) {
            self.undecided = SavedLines::default();
            builder.refuse(error);
        }
    }

    /// Ends the block of lines that came since the last blank one.
    pub fn end_block(&mut self, builder: &mut Builder) {
        for line in mem::take(&mut self.undecided).iter() {
            builder.emit(sum::read_line(line));
        }
        self.follows_trees = false;
        builder.end_list();
    }

    fn read_in_full(&mut self, line: Line, builder: &mut Builder) -> Result<(), Error> {
        let is_in_list = builder.list.has_data || builder.is_refused;
        match TextLine::read(line)? {
            TextLine::Comment => {}
            TextLine::EmptyRow => builder.list.add_gap(line),
            TextLine::Blank if builder.list.open_bracket.is_some() => {}
            TextLine::Blank => self.end_block(builder),
            TextLine::Title(title) => {
                self.end_block(builder);
                builder.set_title(line, title);
            }
            TextLine::Heading => {
                // Among edges only a repeated heading starts a position, as in a file of printed
                // positions. Any other may have been sorted into the middle of one.
                if mem::replace(&mut self.heading, line.text.into()) != line.text && is_in_list {
                    return Err(header_below_data(line));
                }
                self.end_block(builder);
            }
            TextLine::Trees(position) if builder.list.has_data => {
                position?;
                return Err(name_like_comment(line).unwrap_or_else(|| edges_beside_trees(line)));
            }
            TextLine::Trees(position) => {
                self.end_block(builder);
                builder.emit(position);
                self.follows_trees = true;
            }
            TextLine::Edge(edge) if !is_in_list && is_also_sum(line, edge, builder) => {
                if self.follows_trees {
                    builder.emit(sum::read_line(line));
                } else {
                    self.undecided.push(line);
                }
            }
            TextLine::ListPart(part) if part.closes => {
                let added = self.enter_list(line, builder);
                if let Err(error) = added.and_then(|()| builder.list.add_part(line, part)) {
                    builder.refuse(error);
                }
                self.end_block(builder);
            }
            _ if builder.is_refused => {}
            TextLine::Edge(edge) => {
                self.enter_list(line, builder)?;
                builder.list.add_edge(line, edge)?;
            }
            TextLine::ListPart(part) => {
                self.enter_list(line, builder)?;
                builder.list.add_part(line, part)?;
            }
            TextLine::Placement(vertex, point) => {
                self.enter_list(line, builder)?;
                builder.list.add_placement(line, vertex, point);
            }
        }
        Ok(())
    }

    /// `line` has shown that its block is an edge list, and so the undecided lines are edges.
    fn enter_list(&mut self, line: Line, builder: &mut Builder) -> Result<(), Error> {
        if mem::take(&mut self.follows_trees) {
            return Err(edges_beside_trees(line));
        }
        for line in mem::take(&mut self.undecided).iter() {
            if let TextLine::Edge(edge) = TextLine::read(line)? {
                builder.list.add_edge(line, edge)?;
            }
        }
        Ok(())
    }
}

fn is_also_sum(line: Line, edge: Triple, builder: &Builder) -> bool {
    let text = sum::without_comment(line.text);
    !builder.naming.touches_ground(edge) && sum::read(Line { text, ..line }).is_ok()
}
