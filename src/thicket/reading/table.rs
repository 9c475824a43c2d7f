//! Reading the rows below a header. A title, or the header again, starts a new position.

use std::mem;

use super::builder::Builder;
use super::colour::owner;
use super::edge_list::EdgeList;
use super::header::{Header, content};
use super::ignored_parts::IgnoredColumn;
use super::table_row::{Row, RowFormat, RowKind};
use super::words::name;
use crate::text::error::Error;
use crate::text::lines::Line;
use crate::text::saved_lines::SavedLines;
use crate::thicket::look_alikes;
use crate::thicket::names::Interner;

pub struct TableReader {
    header: Header,
    /// `None` until a row has had a colour.
    format: Option<RowFormat>,
    /// If a column names each row's position: those names, and the rows of each. The rows may come
    /// in any order, so no position is complete until the table ends.
    position_names: Interner,
    position_rows: Vec<SavedLines>,
}

impl TableReader {
    pub fn new(header: Header) -> TableReader {
        TableReader {
            header,
            format: None,
            position_names: Interner::default(),
            position_rows: Vec::new(),
        }
    }

    pub fn read(&mut self, line: Line, builder: &mut Builder) {
        if let Err(error) = self.read_row(line, builder) {
            builder.refuse(error);
        }
    }

    /// Emits the positions of the rows so far.
    pub fn end_positions(&mut self, builder: &mut Builder) {
        let names = mem::take(&mut self.position_names).into_names();
        let position_rows = mem::take(&mut self.position_rows);
        let first_row = |position| position_rows[position as usize].get(0);
        if !builder.naming.is_exact
            && let Some(doubt) = look_alikes::among(&names, |_| false)
        {
            builder.refuse(doubt.error(&names, first_row));
        }
        // A faulty row could belong to any of the positions, so then none is emitted.
        if !builder.is_refused {
            for ((position, name), rows) in names.iter().zip(&position_rows) {
                builder.replace_title(first_row(position), name);
                let add = |line| self.add(&Row::new(line, &self.header), &mut builder.list);
                if let Err(error) = rows.iter().try_for_each(add) {
                    builder.refuse(error);
                }
                builder.end_list();
            }
        }
        builder.end_list();
    }

    fn read_row(&mut self, line: Line, builder: &mut Builder) -> Result<(), Error> {
        let row = Row::new(line, &self.header);
        match row.kind() {
            RowKind::Gap => builder.list.add_gap(line),
            RowKind::HeaderAgain => self.end_positions(builder),
            RowKind::Title(title) => {
                let title = title.to_owned();
                self.end_positions(builder);
                builder.set_title(line, &title);
            }
            RowKind::Edge if builder.is_refused => {}
            RowKind::Edge => {
                if self.format.is_none() {
                    self.format = row.only_format()?;
                }
                row.check(self.format())?;
                let Some(column) = self.header.position else {
                    return self.add(&row, &mut builder.list);
                };
                let position_name = content(row.cell(self.format(), column));
                let position = self.position_names.intern(position_name) as usize;
                if position == self.position_rows.len() {
                    self.position_rows.push(SavedLines::default());
                }
                self.position_rows[position].push(line);
            }
        }
        Ok(())
    }

    /// Until a row has had a colour, this is the plainest format. It then only serves to say what
    /// is wrong with the row.
    fn format(&self) -> RowFormat {
        self.format.unwrap_or(RowFormat {
            has_label: false,
            colour: self.header.colours[0],
        })
    }

    fn add(&self, row: &Row, list: &mut EdgeList) -> Result<(), Error> {
        let header = &self.header;
        let format = self.format();
        let cell = |column| row.cell(format, column);
        if !list.has_data {
            // A row's label is a column too, which has no heading.
            let offset = usize::from(format.has_label);
            let used = [header.ends[0], header.ends[1], format.colour];
            for (index, cell) in row.cells.iter().enumerate() {
                let column = index.checked_sub(offset);
                let is_used =
                    column.is_some_and(|one| used.contains(&one) || header.position == column);
                if !is_used && !content(cell).is_empty() {
                    list.ignored.columns.push(IgnoredColumn {
                        index,
                        heading: column.map_or("", |one| &header.headings[one]).into(),
                        cells: Default::default(),
                    });
                }
            }
        }
        for column in &mut list.ignored.columns {
            column
                .cells
                .push(content(row.cells.get(column.index).unwrap_or(&"")));
        }
        let [from, to] = header.ends.map(|column| name(cell(column)));
        let owner = owner(row.line, cell(format.colour))?;
        list.add(row.line, [from.trim_ascii(), to.trim_ascii()], owner)
    }
}
