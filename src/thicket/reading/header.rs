//! A header that names the columns of an edge list, and the rows under it.

use super::bare_edges::Triple;
use super::colour::{self, SURE_NAMES, is_colour};
use super::words::{self, is_comment, is_quoted, unquoted};
use crate::text::error::{Error, ErrorKind};
use crate::text::lines::Line;
use crate::text::phrase::quoted;

/// What the columns of the two ends may be called. `destination` will do for any second one.
const END_NAMES: [[&str; 2]; 7] = [
    ["from", "to"],
    ["source", "target"],
    ["src", "dst"],
    ["parent", "child"],
    ["start", "end"],
    ["node1", "node2"],
    ["u", "v"],
];

/// What the column that names each row's position may be called.
const POSITION_HEADINGS: [&str; 4] = ["game", "position", "figure", "graph"];

/// A longer line is no header, and a row cannot grow past this by taking in more lines.
pub const MOST_ROW_BYTES: usize = 128 << 10;

pub struct Header {
    /// `None` if the cells are words; then there are no empty cells.
    pub delimiter: Option<char>,
    headings: Vec<String>,
    ends: [usize; 2],
    position_name: Option<usize>,
    /// The columns whose headings say that they may hold the colour.
    possible_colour_columns: Vec<usize>,
    /// A copy of those, until the first row narrows it to the ones in which it has a colour.
    colour_columns: Vec<usize>,
    /// Whether each row starts with a name that has no heading, as R writes them. The first row
    /// decides it.
    has_row_names: Option<bool>,
}

impl Header {
    /// Gives `None` if `line` is no header, and an error if it only nearly is one.
    pub fn read(line: Line) -> Option<Result<Header, Error>> {
        if line.text.len() > MOST_ROW_BYTES {
            return None;
        }
        let delimiters = [Some(';'), Some(','), Some('\t'), None].into_iter();
        delimiters
            .filter_map(|delimiter| Header::with_delimiter(line, delimiter))
            .min_by_key(Result::is_err)
    }

    fn with_delimiter(line: Line, delimiter: Option<char>) -> Option<Result<Header, Error>> {
        let headings = cells(line.text, delimiter).into_iter().map(unquoted);
        let headings = Vec::from_iter(headings.map(String::from));
        let names = Vec::from_iter(headings.iter().map(|heading| heading.to_lowercase()));
        let named = Vec::from_iter((0..names.len()).filter(|&index| !names[index].is_empty()));
        if named.len() < 3 || is_comment(&names[0]) && names[0] != "#" {
            return None;
        }
        let columns = |wanted: &[&str]| {
            Vec::from_iter((0..names.len()).filter(|&index| wanted.contains(&&*names[index])))
        };
        let known_ends = END_NAMES.iter().find_map(|&[from, to]| {
            let ends = [columns(&[from]), columns(&[to, "destination"])];
            (!ends.contains(&Vec::new())).then(|| ends.concat())
        });
        let colours = colour::candidates(&names);
        let refuse = |fault: &str, hint: &str| {
            let found = named.iter().take(12).map(|&index| quoted(&headings[index]));
            let message = format!("{fault}: it has {}", Vec::from_iter(found).join(", "));
            Some(Err(line
                .error(ErrorKind::BadEdge, line.text, message)
                .hint(hint)))
        };
        let ends = match (known_ends, &named[..]) {
            (Some(ends), _) => ends,
            // A lone `c` could be a slip for a colour.
            (None, &[from, to, last]) if colours == [last] && names[last] != "c" => vec![from, to],
            _ if columns(&SURE_NAMES).is_empty() => return None,
            _ => {
                let known = END_NAMES.map(|[from, to]| format!("`{from}` and `{to}`"));
                return refuse(
                    "this header does not say which columns are the ends",
                    &format!("call them {}", known.join(", or ")),
                );
            }
        };
        if colours.is_empty() {
            return refuse(
                "this line is no edge, and as a header it has no column that is called `colour`",
                "an edge ends in `blue` or `red`, and a header calls the column of those `colour`",
            );
        }
        let positions = columns(&POSITION_HEADINGS);
        if ends.len() > 2 || positions.len() > 1 || columns(&SURE_NAMES).len() > 1 {
            return refuse(
                "this header has two columns for an end, the colour or the position",
                "rename the one that is to be ignored",
            );
        }
        Some(Ok(Header {
            delimiter,
            ends: [ends[0].min(ends[1]), ends[0].max(ends[1])],
            position_name: positions.first().copied(),
            possible_colour_columns: colours.clone(),
            colour_columns: colours,
            headings,
            has_row_names: None,
        }))
    }

    /// Whether the header is three words that say no more than a bare edge does.
    pub fn is_plain(&self) -> bool {
        self.delimiter.is_none() && self.headings.len() == 3 && self.ends == [0, 1]
    }

    pub fn cells<'a>(&self, text: &'a str) -> Vec<&'a str> {
        cells(text, self.delimiter)
    }

    /// Whether the cells have a colour where a row does. The first that do decide what the header
    /// leaves open.
    pub fn recognise_row(&mut self, cells: &[&str]) -> bool {
        let is_longer = cells.len() > self.headings.len();
        let has_names = (self.has_row_names)
            .unwrap_or_else(|| is_longer && !self.colour_columns.iter().any(holds_colour(cells)));
        let holds_colour = holds_colour(&cells[usize::from(has_names).min(cells.len())..]);
        let is_row = self.colour_columns.iter().any(holds_colour);
        if is_row && self.has_row_names.is_none() {
            self.has_row_names = Some(has_names);
            self.colour_columns.retain(holds_colour);
        }
        is_row
    }

    /// The name of the row's position, if a column gives it.
    pub fn position_name<'a>(&self, cells: &[&'a str]) -> Option<&'a str> {
        self.cell(cells, self.position_name?).map(unquoted)
    }

    pub fn edge<'a>(&self, row: Line, cells: &[&'a str]) -> Result<Triple<'a>, Error> {
        let refuse = |message: &str, hint: &str| {
            Err(row.error(ErrorKind::BadEdge, row.text, message).hint(hint))
        };
        if cells
            .iter()
            .any(|cell| cell.contains('\n') && !is_quoted(cell))
        {
            return refuse(
                "a double quote in this row is not closed where its cell ends",
                "put the whole cell in double quotes, and write a quote within it twice",
            );
        }
        if is_comment(cells[0]) {
            return refuse(
                "this could be a comment or a row",
                "delete a comment that has a colour in it; put a row's first cell in double quotes",
            );
        }
        let &[colour] = &self.colour_columns[..] else {
            let names = self
                .colour_columns
                .iter()
                .map(|&column| quoted(&self.headings[column]));
            let names = Vec::from_iter(names).join(" or ");
            return refuse(
                &format!("the colour could be in the column {names}"),
                "call one column `colour`, and fill it with `blue` and `red`",
            );
        };
        let needed = |column: usize| {
            self.cell(cells, column).ok_or_else(|| {
                let message = format!("this row's {} is empty", quoted(&self.headings[column]));
                let error = row.error(ErrorKind::BadEdge, row.text, message);
                error.hint("fill the cell in, or delete the row")
            })
        };
        self.position_name.map(needed).transpose()?;
        let edge = [
            needed(self.ends[0])?,
            needed(self.ends[1])?,
            needed(colour)?,
        ];
        let named = &cells[usize::from(self.has_row_names == Some(true))..];
        // A longer row may have a remark at its end, or a name at its start that moves every cell.
        let is_moved_colour = |&column: &usize| is_colour(named[column + 1]);
        if named.len() > self.headings.len()
            && (named[colour + 1..].iter().any(|cell| is_colour(cell))
                || self.possible_colour_columns.iter().any(is_moved_colour))
        {
            return refuse(
                "this row is longer than the header, so its colour could be in either of two cells",
                "give every column a heading, even one of row names or remarks, and put double \
                 quotes round a name that has a separator in it",
            );
        }
        Ok(edge)
    }

    /// The cell under the heading at `column`, unless it is empty.
    fn cell<'a>(&self, cells: &[&'a str], column: usize) -> Option<&'a str> {
        let cell = cells.get(column + usize::from(self.has_row_names == Some(true)))?;
        (!unquoted(cell).is_empty()).then_some(cell)
    }
}

fn holds_colour(cells: &[&str]) -> impl Fn(&usize) -> bool + Copy {
    |&column| cells.get(column).is_some_and(|cell| is_colour(cell))
}

fn cells(text: &str, delimiter: Option<char>) -> Vec<&str> {
    match delimiter {
        Some(delimiter) => words::cells(text, delimiter),
        None => words::words(text),
    }
}
