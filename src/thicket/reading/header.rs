//! A header: which of a table's columns hold the ends, the colour and the position.

use super::cleaning::MOST_ROW_BYTES;
use super::colour::{self, COLOUR_NAMES};
use super::words::{cells, is_comment, name_words, names_equal_to, names_with, unquoted};
use crate::text::error::{Error, ErrorKind};
use crate::text::lines::Line;
use crate::text::phrase::quoted;

/// What the columns of the two ends may be called. `destination` will do for any second one.
const END_NAMES: [[&str; 2]; 8] = [
    ["from", "to"],
    ["source", "target"],
    ["src", "dst"],
    ["parent", "child"],
    ["start", "end"],
    ["node1", "node2"],
    ["vertex1", "vertex2"],
    ["u", "v"],
];

/// What the column that names each row's position may be called.
pub const POSITION_NAMES: [&str; 4] = ["game", "position", "figure", "graph"];

/// The only other words that its heading may have. `x position` and `game value` mean something
/// else.
const IDENTIFIER_WORDS: [&str; 7] = ["#", "no", "nr", "number", "id", "name", "title"];

/// `None` stands for spaces, which leave no empty cells.
const DELIMITERS: [Option<char>; 5] = [Some('\t'), Some('|'), Some(';'), Some(','), None];

/// A table's columns are counted from 0.
pub struct Header {
    pub delimiter: Option<char>,
    pub headings: Vec<String>,
    pub ends: [usize; 2],
    /// The columns that may hold the colour. The first row shows which does.
    pub colours: Vec<usize>,
    pub position: Option<usize>,
}

impl Header {
    /// Gives `None` if `line` is no header, and an error if it only nearly is one.
    pub fn read(line: Line) -> Option<Result<Header, Error>> {
        let filled = |delimiter| {
            let mut filled = contents(&cells(line.text, delimiter));
            filled.retain(|heading| !heading.is_empty());
            filled
        };
        let delimiter = DELIMITERS.into_iter().find(|&one| filled(one).len() >= 3)?;
        let headings = contents(&cells(line.text, delimiter));
        if line.text.len() > MOST_ROW_BYTES || is_comment(headings[0]) && headings[0] != "#" {
            return None;
        }
        let refuse = |fault, hint: &str| {
            let found = Vec::from_iter(filled(delimiter).into_iter().take(12).map(quoted));
            let message = format!("{fault}: it has {}", found.join(", "));
            Some(Err(line.error(ErrorKind::BadEdge, message).hint(hint)))
        };
        let Some(mut ends) = known_ends(&headings) else {
            if names_with(&headings, &COLOUR_NAMES).is_empty() {
                return None;
            }
            let known = END_NAMES.map(|[from, to]| format!("`{from}` and `{to}`"));
            let hint = format!("call them {}", known.join(", or "));
            return refuse("this header does not say which columns are the ends", &hint);
        };
        let colours = colour::candidates(&headings);
        ends.sort_unstable();
        ends.dedup();
        let mut positions = names_with(&headings, &POSITION_NAMES);
        positions.retain(|&column| {
            let words = name_words(headings[column]);
            let others = words
                .iter()
                .filter(|word| !IDENTIFIER_WORDS.contains(&word.as_str()));
            others.count() == 1
        });
        if colours.is_empty() {
            return refuse(
                "this line is no edge, and as a header it has no column that is called `colour`",
                "an edge ends in `blue` or `red`, and a header calls the column of those `colour`",
            );
        }
        // The second may be `colour.1` or `Colour2`, as of a second figure beside the first.
        let has_colour_word = |heading: &&&str| {
            let heading = heading.to_lowercase();
            COLOUR_NAMES.iter().any(|word| heading.contains(word))
        };
        if ends.len() != 2
            || headings.iter().filter(has_colour_word).count() > 1
            || positions.len() > 1
        {
            return refuse(
                "this header has two columns for the colour, an end or the position, or one for \
                 both ends",
                "call a column `note` to ignore it; put a second figure below the first, after a \
                 line `title: …`",
            );
        }
        Some(Ok(Header {
            delimiter,
            headings: headings.iter().map(|&heading| heading.into()).collect(),
            ends: [ends[0], ends[1]],
            colours,
            position: positions.pop(),
        }))
    }

    /// Whether it is three words with the colour last, as `from to colour` is. Its rows are then
    /// edges that would need no header.
    pub fn is_shaped_like_an_edge(&self) -> bool {
        self.delimiter.is_none() && self.headings.len() == 3 && self.ends == [0, 1]
    }
}

/// The columns of the first pair of [`END_NAMES`] that the `headings` have. Headings that are just
/// those words come before any that only have them, such as `from height`.
fn known_ends(headings: &[&str]) -> Option<Vec<usize>> {
    [names_equal_to, names_with].iter().find_map(|find| {
        END_NAMES.iter().find_map(|&[from, to]| {
            let ends = [
                find(headings, &[from]),
                find(headings, &[to, "destination"]),
            ];
            (!ends.contains(&Vec::new())).then(|| ends.concat())
        })
    })
}

/// What a cell holds, without its quotes or any padding in them.
pub fn content(cell: &str) -> &str {
    unquoted(cell).trim_ascii()
}

pub fn contents<'a>(cells: &[&'a str]) -> Vec<&'a str> {
    cells.iter().copied().map(content).collect()
}
