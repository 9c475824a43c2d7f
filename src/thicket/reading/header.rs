//! A header that names the columns of an edge list, and the rows under it.

use super::comments::comment_mark;
use super::edge_line::{COLOUR_NAMES, Triple, is_colour, plain_edge};
use super::tokens::{Field, Line};
use crate::text::error::{Error, ErrorKind};
use crate::text::note::Note;
use crate::text::phrase::{counted, quoted};

/// What the columns of the two ends may be called.
const END_NAMES: [[&str; 2]; 7] = [
    ["from", "to"],
    ["source", "target"],
    ["src", "dst"],
    ["parent", "child"],
    ["start", "end"],
    ["node1", "node2"],
    ["u", "v"],
];

/// A longer line is not looked at as a header, so that a huge tree is not cut into cells.
const LONGEST: usize = 1 << 16;

pub struct Header {
    /// `None` if cells are split at any run of separators; then there are no empty cells.
    delimiter: Option<char>,
    names: Vec<String>,
    /// The columns of the two ends and of the colour.
    columns: [usize; 3],
    /// Whether its only names are those of the ends and then the colour.
    is_plain: bool,
    /// Whether rows start with a number that has no name in the header, as R's `write.table`
    /// writes them. The first row decides.
    has_row_names: Option<bool>,
}

impl Header {
    /// The line as a header, if it is one. Only known names will do, so that an edge with a
    /// misspelt colour is not lost in silence.
    pub fn read(line: Line, notes: &mut Vec<Note>) -> Result<Option<Header>, Error> {
        if line.text.len() > LONGEST || plain_edge(line).is_some() {
            return Ok(None);
        }
        // Tabs that only line the names up leave empty cells between them.
        let is_aligned = line.text.trim().contains("\t\t");
        let delimiters = [
            Some(';'),
            Some(','),
            Some('\t').filter(|_| !is_aligned),
            None,
        ];
        for delimiter in delimiters {
            let cells = cells(line, delimiter);
            let before_comment = cells
                .iter()
                .take_while(|cell| delimiter.is_some() || comment_mark(cell.raw).is_none());
            let mut names = Vec::from_iter(before_comment.map(|cell| cell.text().into_owned()));
            names.truncate(
                names
                    .iter()
                    .rposition(|name| !name.is_empty())
                    .map_or(0, |last| last + 1),
            );
            let named =
                Vec::from_iter((0..names.len()).filter(|&column| !names[column].is_empty()));
            let column = |wanted: &str| names.iter().position(|name| name.to_lowercase() == wanted);
            let ends = END_NAMES
                .iter()
                .find_map(|[from, to]| column(from).zip(column(to)));
            // A lone `c` could be a slip for a colour, except in `u v c`.
            let colour = COLOUR_NAMES
                .iter()
                .find_map(|name| column(name))
                .or(column("u").and(column("c")));
            let columns = match (ends, colour, &named[..]) {
                (Some((from, to)), Some(colour), _) => [from.min(to), from.max(to), colour],
                (None, Some(_), &[from, to, last]) if is_colour_name(&names[last]) => {
                    [from, to, last]
                }
                (Some(ends), None, &[from, to, last])
                    if ends == (from, to)
                        && names[from] != "u"
                        && !is_colour(cells[last])
                        && !names[last].starts_with('{') =>
                {
                    notes.push(Note::GuessedHeader {
                        line: line.number,
                        word: names[last].clone(),
                    });
                    [from, to, last]
                }
                (Some(_), None, [_, _, _, _, ..])
                    if delimiter.is_some() && !line.text.contains(['{', '[', '(']) =>
                {
                    let error = line.error(
                        ErrorKind::BadEdge,
                        line.whole(),
                        "this header has no column of colours",
                    );
                    return Err(error.hint("call that column `colour` or `color`"));
                }
                _ => continue,
            };
            return Ok(Some(Header {
                delimiter,
                is_plain: named == columns,
                names,
                columns,
                has_row_names: None,
            }));
        }
        Ok(None)
    }

    /// Whether the line could be one of its rows, and not only the start of a list in another form.
    pub fn may_have_row(&self, line: Line) -> bool {
        self.is_plain
            || self
                .delimiter
                .is_none_or(|delimiter| line.text.contains(delimiter))
    }

    /// The edge in a row. Gives `None` if the row does not fit the columns of a plain header,
    /// in which case the caller reads the line as if there were no header.
    pub fn edge<'a>(&mut self, line: Line<'a>) -> Result<Option<Triple<'a>>, Error> {
        let mut cells = cells(line, self.delimiter);
        let width = self.names.len();
        self.drop_comment(&mut cells);
        while cells.len() > width && cells.last().is_some_and(|cell| cell.text().is_empty()) {
            cells.pop();
        }
        let is_numbered = cells.len() == width + 1
            && cells[0]
                .text()
                .parse::<u64>()
                .is_ok_and(|number| number > 0)
            && !cells[self.columns[1]].text().is_empty();
        if *self.has_row_names.get_or_insert(is_numbered) && is_numbered {
            cells.remove(0);
        }
        let fits = cells.len() == width;
        let is_row = fits || cells.len() > width && self.delimiter != Some('\t');
        if let Some(&column) = self
            .columns
            .iter()
            .find(|&&column| is_row && cells[column].text().is_empty())
        {
            let message = format!("this row's {} is empty", quoted(&self.names[column]));
            return Err(line
                .error(ErrorKind::BadEdge, cells[column], message)
                .hint("fill the cell in, or delete the row"));
        }
        match self.columns.map(|column| cells.get(column).copied()) {
            [Some(from), Some(to), Some(colour)]
                if fits && (is_colour(colour) || !self.is_plain || self.delimiter.is_some()) =>
            {
                Ok(Some([from, to, colour]))
            }
            _ if self.is_plain => Ok(None),
            _ => {
                let message = format!(
                    "this row has {}, and the header has {width}",
                    counted(cells.len() as u64, "cell")
                );
                Err(line
                    .error(ErrorKind::BadEdge, line.whole(), message)
                    .hint("put quotes round a name that has a separator in it"))
            }
        }
    }

    /// A comment may follow the header's last column, or a colour in that column.
    fn drop_comment(&self, cells: &mut Vec<Field>) {
        let width = self.names.len();
        let colour = self.columns[2];
        if let Some(start) =
            (width..cells.len()).find(|&column| comment_mark(cells[column].raw).is_some())
        {
            cells.truncate(start);
        }
        if colour + 1 == width
            && let Some(&cell) = cells.get(colour)
            && let Some(end) = cell.raw.find(" #").or(cell.raw.find(" //"))
        {
            cells[colour] = cell.part(0..cell.raw[..end].trim_end().len());
            cells.truncate(width);
        }
    }
}

fn is_colour_name(name: &str) -> bool {
    name == "c" || COLOUR_NAMES.contains(&name.to_lowercase().as_str())
}

fn cells(line: Line<'_>, delimiter: Option<char>) -> Vec<Field<'_>> {
    delimiter.map_or_else(
        || line.whole().tokens().take(LONGEST).collect(),
        |delimiter| line.cells(delimiter),
    )
}
