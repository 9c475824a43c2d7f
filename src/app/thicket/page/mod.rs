//! One web page in which positions can be played.
//!
//! The library's `tabulation` values every piece that cuts can lead to, and `packing` writes those
//! values as text. The page is `page.html`, `page.css` and the modules in `script/`, which only look
//! values up and sum them.

mod packing;
mod script;

use std::io;
use std::rc::Rc;

use self::packing::PackedValues;
use crate::app::cli::arguments::Arguments;
use crate::app::cli::failure::Failure;
use crate::app::cli::json::{Quoted, array};
use crate::app::cli::streams::Output;
use crate::app::drawing::scene::Scene;
use crate::app::drawing::worksheet::{self, Worksheet};
use crate::app::explanation::illustration::{Captions, Illustration, Labels, Style};
use crate::app::explanation::pictures::{blank_worksheet, exercise};
use crate::app::explanation::sentences::{QUESTION, printable};
use crate::app::play::options::Sides;
use crate::app::thicket::explanation;
use crate::app::thicket::search::Search;
use crate::text::phrase::shortened;
use crate::thicket::deadline::Late;
use crate::thicket::position::{Edge, Position};
use crate::thicket::remains::Remains;
use crate::thicket::tabulation::pieces::{MOST_CUTS, MOST_PIECES, Pieces, TooMany};

pub const MOST_LEVELS: usize = 200;
const MOST_EDGES: usize = 1000;

pub struct Level {
    title: String,
    position: Rc<Position>,
    values: PackedValues,
    illustration: Illustration,
}

/// The pieces that cuts can lead to, if a page can hold them. This takes next to no time.
pub fn list_pieces<'a>(position: &'a Position, search: &Search) -> Result<Pieces<'a>, Failure> {
    let too_many = |excess| {
        let failure = search.failure(match excess {
            TooMany::Pieces => format!(
                "cuts can lead to more than {MOST_PIECES} different pieces, \
                 the most that a page holds"
            ),
            TooMany::Cuts => format!(
                "the pieces that cuts can lead to have more than {MOST_CUTS} edges in all, \
                 the most that a page takes"
            ),
        });
        failure.hint(
            "give its largest piece fewer forks and cycles, or shorter branches: \
             each branch multiplies the number of pieces by its length",
        )
    };
    let pieces = search
        .check_size(position, MOST_EDGES, "a page")
        .and_then(|()| Pieces::new(position.edges(), MOST_CUTS).map_err(too_many));
    pieces.map_err(|failure| {
        failure.hint(format_args!(
            "`{}` is too large for a page, but `thicket play` without --html plays up to {} edges \
             in the terminal",
            shortened(&title(position, search)),
            explanation::MOST_EDGES
        ))
    })
}

fn title(position: &Position, search: &Search) -> String {
    let untitled = format!("Position {}", search.origin.number);
    position.title().map_or(untitled, printable)
}

impl Level {
    pub fn new(position: Position, search: &Search) -> Result<Level, Failure> {
        let late = |Late| search.out_of_time("time ran out while its level of the page was made");
        let pieces = list_pieces(&position, search)?;
        let values = PackedValues::new(&pieces, search.deadline()).map_err(late)?;
        let title = title(&position, search);
        let remains = Remains::new(position);
        let puzzle = explanation::explain(search.origin.number, &remains, None);
        Ok(Level {
            title,
            illustration: explanation::illustrate(puzzle, &remains, search)?,
            values,
            position: remains.original,
        })
    }

    /// Writes JSON of the type `PackedLevel` in `script/position.js`.
    fn write(&self, output: &mut Output) -> io::Result<()> {
        let name = self.illustration.explanation.short_heading();
        write!(
            output,
            r#"{{"title":{},"name":{},"edges":"#,
            Quoted(&self.title),
            Quoted(&name)
        )?;
        array(output, 0..self.position.edges().len(), |output, index| {
            self.write_edge(output, index)
        })?;
        write!(output, r#","figures":"#)?;
        // Each figure is an SVG element of its own, so that they can wrap on a narrow screen.
        let style = Style::new([], Labels::Names, Captions::None);
        array(
            output,
            self.illustration.cells(&style, 1.0),
            |output, cell| {
                let mut svg = Vec::new();
                Scene::new(vec![cell], usize::MAX).write_svg(&mut svg, 1.0)?;
                write!(output, "{}", Quoted(&String::from_utf8_lossy(&svg)))
            },
        )?;
        write!(output, r#","values":"{}"}}"#, self.values.entries.join(","))
    }

    fn write_edge(&self, output: &mut Output, index: usize) -> io::Result<()> {
        let Edge { from, to, owner } = self.position.edges()[index];
        let key = self.values.edge_keys[index];
        let name = |vertex| match vertex {
            0 => "the ground".into(),
            _ => shortened(&self.position.name(vertex)),
        };
        let ends = if self.position.has_names() {
            format!(", from {} to {}", name(from), name(to))
        } else {
            String::new()
        };
        write!(
            output,
            r#"{{"from":{from},"to":{to},"owner":"{owner}","key":{key},"endsPhrase":{}}}"#,
            Quoted(&ends)
        )
    }
}

/// What the page prints. A level that is too large for paper is only named.
fn worksheet(levels: &[Level]) -> Worksheet {
    let style = Style::new([], Labels::Names, Captions::Short);
    let mut sheet = blank_worksheet(QUESTION);
    for Level { illustration, .. } in levels {
        match exercise(illustration, &style) {
            Some(exercise) => sheet.exercises.push(exercise),
            None => sheet.introduction.push(format!(
                "{} is too large to print.",
                illustration.explanation.heading()
            )),
        }
    }
    sheet
}

/// The page's data is JSON, as `script/lesson.js` describes it. Its `you` and `first` are
/// null unless they were given on the command line, so that each level can choose them.
pub fn write(
    output: &mut Output,
    levels: &[Level],
    sides: Sides,
    arguments: &Arguments,
) -> io::Result<()> {
    let template = include_str!("page.html");
    let slot = "a slot in page.html";
    let (head, rest) = template.split_once("/* page.css */").expect(slot);
    let (body, rest) = rest.split_once("<!-- the worksheet -->").expect(slot);
    let (before_data, rest) = rest.split_once("\"the data\"").expect(slot);
    let (before_script, end) = rest.split_once("/* the script */").expect(slot);
    let if_chosen = |options: &[&str], side: String| {
        if options.iter().any(|option| arguments.has(option)) {
            Quoted(&side).to_string()
        } else {
            "null".into()
        }
    };
    let you = sides.you.map_or("both".into(), |you| you.to_string());
    let you = if_chosen(&["--colour", "--color", "--two-players"], you);
    let first = if_chosen(&["--first"], sides.first.to_string());
    write!(
        output,
        "{head}{}{}{body}",
        include_str!("page.css"),
        worksheet::STYLE
    )?;
    let mut sheet = Vec::new();
    worksheet(levels).write(&mut sheet)?;
    // Only the edges on the board are to be found by `data-edge`.
    let sheet = String::from_utf8_lossy(&sheet).replace("<g data-edge", "<g data-printed-edge");
    write!(
        output,
        r#"{sheet}{before_data}{{"you":{you},"first":{first},"levels":"#
    )?;
    array(output, levels, |output, level| level.write(output))?;
    write!(output, "}}{before_script}{}{end}", script::joined())
}
