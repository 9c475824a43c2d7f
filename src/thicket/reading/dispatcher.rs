//! Handing each line to the reader for the input's form.

use std::mem;

use super::builder::Builder;
use super::cleaning;
use super::table::TableReader;
use super::text::TextReader;
use super::top::Top;
use crate::text::lines::Line;
use crate::text::skipped::Skipped;

#[derive(Default)]
pub struct Dispatcher {
    pub builder: Builder,
    /// The text above the header.
    pub skipped: Skipped,
    /// `None` while `top` is deciding it.
    form: Option<Form>,
    top: Top,
    /// The first line's number, and the text so far, of a row in which a quoted cell is still open.
    open_row: Option<(u64, String)>,
}

enum Form {
    Text(TextReader),
    Table(TableReader),
}

impl Dispatcher {
    pub fn read(&mut self, line: Line) {
        if let Some((_, text)) = &mut self.open_row {
            text.extend(["\n", line.text]);
            if line.text.matches('"').count() % 2 == 1 || text.len() > cleaning::MOST_ROW_BYTES {
                self.end_open_row();
            }
        } else if !matches!(self.form, Some(Form::Text(_))) && cleaning::has_open_cell(line.text) {
            self.open_row = Some((line.number, line.text.into()));
        } else {
            self.read_row(line);
        }
    }

    pub fn stop_waiting_for_header(&mut self) {
        if self.form.is_none() && (self.top.has_stray_text || self.open_row.is_some()) {
            self.end_open_row();
            self.decide();
        }
    }

    pub fn end(&mut self) {
        self.end_open_row();
        self.decide();
        match &mut self.form {
            Some(Form::Text(text)) => text.end_block(&mut self.builder),
            Some(Form::Table(table)) => table.end_positions(&mut self.builder),
            None => {}
        }
        self.builder.refuse_unused_title();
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
            Some(Form::Text(text)) => text.read(line, &mut self.builder),
            Some(Form::Table(table)) => table.read(line, &mut self.builder),
            None => {
                if self.top.add(line, &self.builder.naming) {
                    self.decide();
                }
            }
        }
    }

    /// Settles the form, unless that has been done, and reads the lines that waited for it.
    fn decide(&mut self) {
        if self.form.is_some() {
            return;
        }
        let mut top = mem::take(&mut self.top);
        self.form = Some(match top.decide(&mut self.builder, &mut self.skipped) {
            Some(header) => Form::Table(TableReader::new(header)),
            None => Form::Text(TextReader::default()),
        });
        for row in top.unread_lines() {
            // Only in a table can a quoted cell join lines.
            let is_text = matches!(self.form, Some(Form::Text(_)));
            for (number, text) in (row.number..).zip(row.text.split(|next| is_text && next == '\n'))
            {
                self.dispatch(Line { number, text });
            }
        }
    }
}
