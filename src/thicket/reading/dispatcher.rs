//! Handing each line to the reader for the input's form.

use std::mem;

use super::builder::Builder;
use super::cleaning;
use super::preamble::Preamble;
use super::table::TableReader;
use super::text::TextReader;
use crate::text::lines::Line;
use crate::text::skipped::Skipped;

#[derive(Default)]
pub struct Dispatcher {
    pub builder: Builder,
    /// The text above the header.
    pub skipped: Skipped,
    form: Form,
    /// A quoted cell may hold line breaks, so a row may be several lines. This is the number of its
    /// first line and its text so far, while such a cell is open.
    open_row: Option<(u64, String)>,
}

enum Form {
    Undecided(Preamble),
    Text(TextReader),
    Table(TableReader),
}

impl Default for Form {
    fn default() -> Form {
        Form::Undecided(Preamble::default())
    }
}

impl Dispatcher {
    pub fn read(&mut self, line: Line) {
        if let Some((_, text)) = &mut self.open_row {
            text.extend(["\n", line.text]);
            let closes_cell = line.text.matches('"').count() % 2 == 1;
            if closes_cell || text.len() > cleaning::MOST_ROW_BYTES {
                self.end_open_row();
            }
        } else if self.may_be_table() && cleaning::has_open_cell(line.text) {
            self.open_row = Some((line.number, line.text.into()));
        } else {
            self.read_row(line);
        }
    }

    /// Call this when the input pauses. An error that only a later header could undo is then given
    /// at once.
    pub fn stop_waiting_for_header(&mut self) {
        if let Form::Undecided(preamble) = &self.form
            && (preamble.needs_header || self.open_row.is_some())
        {
            self.end_open_row();
            self.decide();
        }
    }

    pub fn end(&mut self) {
        self.end_open_row();
        self.decide();
        match &mut self.form {
            Form::Text(text) => text.end_paragraph(&mut self.builder),
            Form::Table(table) => table.end_positions(&mut self.builder),
            Form::Undecided(_) => {}
        }
        self.builder.refuse_unused_title();
    }

    fn may_be_table(&self) -> bool {
        !matches!(self.form, Form::Text(_))
    }

    fn end_open_row(&mut self) {
        if let Some((number, ref text)) = self.open_row.take() {
            self.read_row(Line { number, text });
        }
    }

    fn read_row(&mut self, row: Line) {
        cleaning::clean(row, |line| self.dispatch(line));
    }

    fn dispatch(&mut self, line: Line) {
        match &mut self.form {
            Form::Text(text) => text.read(line, &mut self.builder),
            Form::Table(table) => table.read(line, &mut self.builder),
            Form::Undecided(preamble) => {
                if preamble.add(line, &self.builder.naming) {
                    self.decide();
                }
            }
        }
    }

    /// Settles the form, unless that has been done, and reads the lines that waited for it.
    fn decide(&mut self) {
        let Form::Undecided(preamble) = &mut self.form else {
            return;
        };
        let mut preamble = mem::take(preamble);
        self.form = match preamble.decide(&mut self.builder, &mut self.skipped) {
            Some(header) => Form::Table(TableReader::new(header)),
            None => Form::Text(TextReader::default()),
        };
        // Text has no cells, so there the lines that an open quote had joined are parted again.
        let is_text = !self.may_be_table();
        for row in preamble.unread_lines() {
            let lines = row.text.split(|next| is_text && next == '\n');
            for (number, text) in (row.number..).zip(lines) {
                self.dispatch(Line { number, text });
            }
        }
    }
}
