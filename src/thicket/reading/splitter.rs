//! The first pass: finding where each position ends, and which form it has.

use std::collections::VecDeque;
use std::mem;

use super::bare_edges::{closes_list, is_edges, is_only_brackets, plain_edge};
use super::colour::is_colour;
use super::header::Header;
use super::placement::Placement;
use super::section::{
    Form, Rows, Section, is_in_notation, leading_mark, mark_in_name, resembles_trees, title,
};
use super::tokens::Line;
use crate::text::note::Note;

/// The most rows that are skipped above a header.
const MOST_ROWS_ABOVE: usize = 100;

/// What the rows of the current section have been so far.
#[derive(Clone, Copy, Default, PartialEq)]
enum State {
    /// Only comments, and rows that are no data.
    #[default]
    Unknown,
    /// Rows such as `B R B`, which could be three trees or an edge.
    TreesOrEdges,
    /// The line above was trees, so the next must be too.
    Trees,
    /// A header or a placement, but no edge yet.
    BeforeEdges,
    Edges,
}

/// `Edges` once the input has had any edge list, and until then `Trees` once it has had any trees.
#[derive(Clone, Copy, Default, PartialEq)]
enum Seen {
    #[default]
    Nothing,
    Trees,
    Edges,
}

#[derive(Default)]
pub struct Splitter {
    /// The names that the user gave the ground, if any.
    pub grounds: Vec<String>,
    pub notes: Vec<Note>,
    /// The latest header, which also holds for later positions.
    pub header: Option<Header>,
    pub rows: Rows,
    state: State,
    seen: Seen,
    /// How many rows since the last data have been neither data nor comments.
    unknown_rows: usize,
    /// An empty row that has ended a position, and that the user may not have meant to.
    empty_row: Option<u64>,
    done: VecDeque<Section>,
}

impl Splitter {
    pub fn has_data(&self) -> bool {
        self.seen != Seen::Nothing || self.state == State::TreesOrEdges
    }

    /// Whether the input has begun with rows that are an error, unless a header follows.
    pub fn awaits_header(&self) -> bool {
        !self.has_data() && (1..=MOST_ROWS_ABOVE).contains(&self.unknown_rows)
    }

    pub fn pop(&mut self) -> Option<Section> {
        self.done.pop_front()
    }

    pub fn add(&mut self, line: Line) {
        if line.words().next().is_none() {
            let is_row = self.header.is_some() || !line.text.trim_matches(' ').is_empty();
            if self.state == State::Edges && is_row {
                self.empty_row = Some(line.number);
            }
            self.end_section();
        } else if is_surely_title(line) || self.state == State::Trees && title(line.text).is_some()
        {
            self.add_title(line);
        } else if self.state == State::Edges {
            self.add_edges(line);
        } else if self.state == State::Trees {
            self.rows.push(line);
            self.emit(Form::Trees);
        } else {
            self.add_undecided_row(line);
        }
    }

    /// Splits a section again, now with a title wherever a line starts like one.
    pub fn split_at_titles(&mut self, section: &Section) {
        let later = mem::take(&mut self.done);
        for row in section.rows.iter() {
            match title(row.text) {
                Some(_) => self.add_title(row),
                None => self.add(row),
            }
        }
        self.end_section();
        self.done.extend(later);
    }

    pub fn end_section(&mut self) {
        let is_ground = |name: &str| self.grounds.iter().any(|ground| ground == name);
        let names_ground = |row: Line| row.words().any(|word| is_ground(&word.text()));
        let is_edge_list = {
            let mut rows = self.rows.iter().filter(|&row| leading_mark(row).is_none());
            match self.state {
                State::Trees => false,
                State::Unknown => rows.next().is_some_and(|first| !resembles_trees(first)),
                State::TreesOrEdges => rows.any(|row| names_ground(row) || !is_in_notation(row)),
                State::BeforeEdges | State::Edges => true,
            }
        };
        self.emit(match &self.header {
            _ if !is_edge_list => Form::Trees,
            Some(header) => Form::Table(header.clone()),
            None => Form::Edges,
        });
        if self.state == State::TreesOrEdges && is_edge_list {
            self.seen = Seen::Edges;
        }
        self.state = State::Unknown;
    }

    fn emit(&mut self, form: Form) {
        let rows = mem::take(&mut self.rows);
        if rows.count > 0 {
            self.done.push_back(Section { form, rows });
        }
    }

    pub fn add_title(&mut self, line: Line) {
        self.end_section();
        self.empty_row = None;
        self.rows.push(line);
        self.emit(Form::Title);
    }

    fn add_edges(&mut self, line: Line) {
        self.rows.push(line);
        let is_bare = |header: &Header| header.plain_colour.is_some();
        if self.header.as_ref().is_none_or(is_bare) && closes_list(line) {
            self.end_section();
        }
    }

    /// Adds a row of a section that has had no edge, and so may yet have any form.
    fn add_undecided_row(&mut self, line: Line) {
        let is_under_header = self.header.is_some();
        // Excel may name its delimiter above the header.
        if line.number == 1 && line.text.starts_with("sep=") && line.text.len() == 5 {
            return;
        }
        if leading_mark(line).is_some() && mark_in_name(line, is_under_header).is_none() {
            return self.rows.push(line);
        }
        if let Ok(Some(_)) = Placement::read(line) {
            self.begin(State::BeforeEdges);
            return self.rows.push(line);
        }
        if is_in_notation(line) && self.state != State::BeforeEdges {
            return self.add_notation(line);
        }
        let is_bare_edge = is_edges(line);
        if !is_bare_edge && let Some(header) = Header::read(line) {
            return self.add_header(line, header);
        }
        if self.state != State::BeforeEdges {
            self.header.take_if(|header| !header.may_have_row(line));
        }
        if is_only_brackets(line) {
            return;
        }
        let is_row = |header: &Header| header.cells(line).into_iter().any(is_colour);
        if is_bare_edge || self.header.as_ref().is_some_and(is_row) {
            self.begin(State::Edges);
            return self.add_edges(line);
        }
        self.rows.push(line);
        self.unknown_rows += 1;
        if self.unknown_rows > MOST_ROWS_ABOVE && self.state == State::Unknown {
            // No header is waited for any longer, so the fault can be reported.
            if resembles_trees(line) {
                self.end_section();
            } else {
                self.state = State::Edges;
            }
        }
    }

    fn add_notation(&mut self, line: Line) {
        let expects_edges = match self.seen {
            Seen::Nothing => !self.grounds.is_empty(),
            Seen::Trees => false,
            Seen::Edges => true,
        };
        self.rows.push(line);
        if expects_edges && plain_edge(line).is_some() {
            self.state = State::TreesOrEdges;
            return;
        }
        match self.state {
            State::TreesOrEdges => self.end_section(),
            _ => self.emit(Form::Trees),
        }
        self.empty_row = None;
        self.begin(State::Trees);
    }

    fn add_header(&mut self, line: Line, header: Header) {
        if self.state == State::Unknown {
            self.skip_rows_above();
        }
        if let (Some(column), []) = (header.plain_colour, &header.named_colours[..]) {
            self.notes.push(Note::GuessedHeader {
                line: line.number,
                word: header.names[column].clone(),
            });
        }
        self.header = Some(header);
        self.empty_row = None;
        self.begin(State::BeforeEdges);
    }

    /// Drops the rows that are no data: those of this section, and all that began the input.
    fn skip_rows_above(&mut self) {
        let start = if self.has_data() { self.done.len() } else { 0 };
        self.emit(Form::Trees);
        let (titles, above): (Vec<_>, Vec<_>) = self
            .done
            .drain(start..)
            .partition(|section| matches!(section.form, Form::Title));
        self.done.extend(titles);
        let rows = above.iter().flat_map(|section| section.rows.iter());
        let mut skipped = rows.filter(|&row| leading_mark(row).is_none());
        if let Some(first) = skipped.next() {
            self.notes.push(Note::SkippedText {
                line: first.number,
                lines: 1 + skipped.count() as u64,
                beginning: first.text.trim().chars().take(32).collect(),
            });
        }
    }

    /// Records that data has been found.
    fn begin(&mut self, state: State) {
        self.state = state;
        self.unknown_rows = 0;
        if state != State::Trees {
            self.seen = Seen::Edges;
        } else if self.seen == Seen::Nothing {
            self.seen = Seen::Trees;
        }
        if let Some(line) = self.empty_row.take() {
            self.notes.push(Note::EmptyRow { line });
        }
    }
}

/// A line such as `title:a b R` may also be an edge. The second pass decides that.
pub fn is_surely_title(line: Line) -> bool {
    let is_edge = || plain_edge(line).is_some_and(|[from, ..]| from.raw.len() > "title:".len());
    title(line.text).is_some() && !is_edge()
}
