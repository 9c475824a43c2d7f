//! Taking the lines in order, and making positions of them.

use std::collections::VecDeque;
use std::mem;

use super::bare_edges;
use super::colour::is_edge_colour;
use super::content::{Content, content};
use super::edge_list::{EdgeList, Naming};
use super::header::Header;
use super::saved_lines::SavedLines;
use super::sum::{self, without_comment};
use super::unreadable::{
    above_header, broken_row, neither, not_an_edge, not_trees, resembles_trees,
};
use super::words::name;
use crate::text::error::{Error, ErrorKind};
use crate::text::lines::Line;
use crate::text::place::Place;
use crate::text::skipped::Skipped;
use crate::thicket::look_alikes;
use crate::thicket::names::Interner;
use crate::thicket::position::{Position, clean_title};
use crate::tree::alphabet::{MINUS, is_notation};

/// The most lines at the top of an input that wait to see if a header follows them.
const MOST_LINES_ABOVE_HEADER: usize = 100;

/// A position, or why it could not be read.
pub struct Entry {
    pub title: Option<String>,
    pub position: Result<Position, Error>,
}

/// What the lines since the last blank one have been.
enum LineBlock {
    /// Lines such as `B R B`, which do not show whether the block is trees or edges.
    Unclear(SavedLines),
    Trees,
    Edges(Box<EdgeList>),
    /// An edge list with a fault. Its remaining lines are passed over.
    Refused,
}

impl Default for LineBlock {
    fn default() -> LineBlock {
        LineBlock::Unclear(SavedLines::default())
    }
}

/// What one line shows of its block.
enum Form {
    Trees(Result<Position, Error>),
    Edges,
    Unclear,
}

#[derive(Default)]
pub struct Assembler {
    pub naming: Naming,
    pub skipped: Skipped,
    header: Option<Header>,
    block: LineBlock,
    /// The title of the position that comes next.
    title: Option<(String, Place)>,
    /// The names in a table's column of positions, and the rows of each. Its rows may come in any
    /// order, so no position is complete until the table ends.
    position_names: Interner,
    position_rows: Vec<SavedLines>,
    /// The lines at the top of the input, until data or a header comes. A header makes them text to
    /// skip, so their errors wait too.
    top: SavedLines,
    is_past_top: bool,
    entries: VecDeque<Entry>,
}

impl Assembler {
    pub fn next_entry(&mut self) -> Option<Entry> {
        self.is_past_top.then(|| self.entries.pop_front())?
    }

    pub fn read(&mut self, line: Line) {
        // Two quick tests come first, for the lines of which there may be millions.
        if let LineBlock::Edges(list) = &mut self.block
            && self.header.is_none()
            && !list.is_after_break()
            && let Some(edge) = bare_edges::plain_edge(line.text)
            && list.add(line, edge).is_ok()
        {
            return;
        }
        if let LineBlock::Trees = self.block
            && let Ok(position) = sum::read_line(line)
        {
            return self.emit(Ok(position));
        }
        let is_in_table = self.delimiter().is_some();
        match (content(line, self.header.as_mut()), &mut self.block) {
            (Content::Nothing, _) => {}
            (Content::Title(title), _) => self.read_title(title, line.place(title)),
            (Content::Blank, LineBlock::Edges(list)) if list.open_bracket.is_some() => {}
            (Content::Blank, LineBlock::Edges(list)) if is_in_table => list.add_break(line),
            (Content::Separators, LineBlock::Edges(list)) => list.add_break(line),
            (Content::Blank, LineBlock::Refused) if is_in_table => {}
            (Content::Separators, LineBlock::Refused) => {}
            (Content::Separators, LineBlock::Unclear(held)) if held.len() > 0 => held.push(line),
            (Content::Blank | Content::Separators, _) => self.end_block(),
            (Content::Header(header), _) => self.read_header(header),
            (
                Content::Edge {
                    position_name: Some(position_name),
                    ..
                },
                _,
            ) => {
                let index = self.position_names.intern(position_name) as usize;
                self.position_rows
                    .resize_with(self.position_rows.len().max(index + 1), SavedLines::default);
                self.position_rows[index].push(line);
            }
            (content, _) => self.read_data(line, content),
        }
        if !self.is_past_top {
            self.top.push(line);
            self.is_past_top = self.top.len() > MOST_LINES_ABOVE_HEADER;
        }
    }

    pub fn read_title(&mut self, title: &str, place: Place) {
        self.end_positions();
        self.refuse_unused_title();
        self.title = Some((title.into(), place));
    }

    /// Ends the block, and all the positions of a table that has a column for them.
    pub fn end_positions(&mut self) {
        self.end_block();
        let names = mem::take(&mut self.position_names).into_names();
        let position_rows = mem::take(&mut self.position_rows);
        if !self.naming.is_exact
            && let Err(error) = look_alikes::refuse(&names, |position_name| {
                position_rows[position_name as usize].get(0)
            })
        {
            return self.emit(Err(error));
        }
        for ((_, name), rows) in names.iter().zip(&position_rows) {
            let first = rows.get(0);
            self.title = Some((name.into(), first.place(first.text)));
            self.read_as_edges(rows);
            self.end_block();
        }
    }

    pub fn end_input(&mut self) {
        self.end_positions();
        self.refuse_unused_title();
        self.is_past_top = true;
    }

    fn delimiter(&self) -> Option<char> {
        self.header.as_ref()?.delimiter
    }

    fn read_header(&mut self, mut header: Header) {
        match &self.block {
            _ if !self.is_past_top => self.skip_top(&mut header),
            // Only placements have come so far, and they are for the rows below.
            LineBlock::Edges(list) if list.lines.len() == 0 => {}
            LineBlock::Edges(list) if self.header.is_none() => {
                self.refuse(above_header(list.lines.get(0)));
            }
            _ => self.end_positions(),
        }
        self.header = Some(header);
    }

    fn skip_top(&mut self, header: &mut Header) {
        self.is_past_top = true;
        self.block = LineBlock::default();
        self.entries.clear();
        for line in mem::take(&mut self.top).iter() {
            if header.recognise_row(&header.cells(line.text)) {
                return self.refuse(above_header(line));
            }
            match content(line, Some(header)) {
                Content::Nothing | Content::Blank | Content::Separators => {}
                Content::Title(title) => self.title = Some((title.into(), line.place(title))),
                _ => self.skipped.add(line.number, || line.place(line.text)),
            }
        }
    }

    fn read_data(&mut self, line: Line, content: Content) {
        let form = match &self.block {
            LineBlock::Refused => return,
            LineBlock::Edges(list) if !list.is_after_break() => Form::Edges,
            _ => self.form(line, &content),
        };
        self.is_past_top |= !matches!(form, Form::Unclear);
        match (form, &mut self.block) {
            (Form::Trees(position), _) => {
                self.end_block();
                self.block = LineBlock::Trees;
                self.emit(position);
            }
            (_, LineBlock::Trees) if resembles_trees(line) => self.emit(sum::read_line(line)),
            (_, LineBlock::Trees) => self.emit(Err(not_trees(line))),
            (Form::Unclear, LineBlock::Unclear(held)) => held.push(line),
            (_, LineBlock::Unclear(held)) => {
                let held = mem::take(held);
                self.read_as_edges(&held);
                self.add_to_list(line, content);
            }
            _ => self.add_to_list(line, content),
        }
    }

    fn form(&self, line: Line, content: &Content) -> Form {
        let edge = match content {
            Content::Edge { edge, .. } => edge.as_ref().ok(),
            Content::ListPart(part) => part.edges.first(),
            _ => None,
        };
        let is_operator = |word: &str| word == "+" || MINUS.contains(word);
        let edge = edge.filter(|[_, to, _]| !is_operator(to));
        let has_colour = edge.is_some_and(|[.., last]| is_edge_colour(last));
        let is_ground = |end: &&str| self.naming.is_ground(&name(end));
        // The comma in `B(R,B)` does not make it a row.
        let before_parenthesis = line.text.split('(').next().unwrap_or_default();
        let is_row = self
            .delimiter()
            .is_some_and(|delimiter| before_parenthesis.contains(delimiter));
        let is_sure_edge = is_row || edge.is_some_and(|edge| edge[..2].iter().any(is_ground));
        let text = without_comment(line.text);
        match (sum::read_line(line), content) {
            _ if is_sure_edge => Form::Edges,
            (Ok(_), _) if has_colour => Form::Unclear,
            (Ok(position), _) => Form::Trees(Ok(position)),
            _ if has_colour => Form::Edges,
            (Err(error), _) if text.chars().all(is_notation) => Form::Trees(Err(error)),
            (_, Content::Placement(..) | Content::Remark(_)) => Form::Edges,
            (_, Content::ListPart(part)) if part.edges.is_empty() => Form::Edges,
            _ => Form::Unclear,
        }
    }

    /// Starts an edge list with `lines`.
    fn read_as_edges(&mut self, lines: &SavedLines) {
        self.block = LineBlock::Edges(Box::default());
        // A faulty header explains all the lines around it.
        let mut first_lines = lines.iter().take(MOST_LINES_ABOVE_HEADER);
        if self.header.is_none()
            && let Some(error) = first_lines.find_map(|line| Header::read(line)?.err())
        {
            return self.refuse(error);
        }
        for line in lines.iter() {
            let content = content(line, self.header.as_mut());
            self.add_to_list(line, content);
        }
    }

    fn add_to_list(&mut self, line: Line, content: Content) {
        let LineBlock::Edges(list) = &mut self.block else {
            return;
        };
        let closes = matches!(&content, Content::ListPart(part) if part.closes);
        let added = match content {
            Content::Edge { edge, .. } => edge.and_then(|edge| list.add(line, edge)),
            Content::ListPart(part) => list.add_part(line, part),
            Content::Placement(vertex, point) => {
                point.map(|point| list.add_placement(line, vertex, point))
            }
            Content::Remark(text) if !list.could_be_broken_edge(text, &self.naming) => {
                self.skipped.add(line.number, || line.place(text));
                list.add_break(line);
                Ok(())
            }
            Content::Separators => {
                list.add_break(line);
                Ok(())
            }
            Content::Remark(text) => Err(broken_row(line, text)),
            _ if list.lines.len() == 0 && list.open_bracket.is_none() => Err(neither(line)),
            _ => Err(not_an_edge(line)),
        };
        if let Err(error) = added {
            self.refuse(error);
        }
        if closes {
            self.end_block();
        }
    }

    fn end_block(&mut self) {
        match mem::take(&mut self.block) {
            LineBlock::Unclear(held) if held.iter().all(could_be_trees) => {
                for line in held.iter() {
                    self.emit(sum::read_line(line));
                }
            }
            LineBlock::Unclear(held) => {
                self.read_as_edges(&held);
                self.end_block();
            }
            LineBlock::Edges(list) if list.has_data => self.emit(list.finish(&self.naming)),
            LineBlock::Edges(_) | LineBlock::Trees | LineBlock::Refused => {}
        }
    }

    fn refuse(&mut self, error: Error) {
        self.block = LineBlock::Refused;
        self.emit(Err(error));
    }

    fn refuse_unused_title(&mut self) {
        if let Some((_, place)) = &self.title {
            let error = Error::new(ErrorKind::BadLayout, "no position follows this title");
            let error = error.at(place.clone());
            self.emit(Err(error.hint("put a title above its position")));
        }
    }

    fn emit(&mut self, position: Result<Position, Error>) {
        // A spreadsheet pads a title's row with empty cells.
        let is_padding = |next| Some(next) == self.delimiter();
        let title = self.title.as_ref();
        let title = title.and_then(|(title, _)| clean_title(title.trim_end_matches(is_padding)));
        self.title = None;
        self.is_past_top |= position.is_ok();
        self.entries.push_back(Entry { title, position });
    }
}

fn could_be_trees(line: Line) -> bool {
    resembles_trees(line) || sum::read_line(line).is_ok()
}
