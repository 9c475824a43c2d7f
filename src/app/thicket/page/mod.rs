//! One web page in which positions can be played.
//!
//! `pieces` values every piece that cuts can lead to, and `packing` writes that table as text.
//! The page is `page.html`, `page.css` and `page.js`. Its script only looks values up and sums
//! them.

mod packing;
mod pieces;

use std::io;

use self::packing::PackedTable;
use crate::app::cli::failure::Failure;
use crate::app::cli::json::{Quoted, array};
use crate::app::cli::streams::Output;
use crate::app::drawing::figure::Figure;
use crate::app::drawing::svg::{self, FONT_SIZE, GROUND};
use crate::app::explanation::sentences::printable;
use crate::app::play::options::Sides;
use crate::app::thicket::search::Search;
use crate::app::thicket::{explanation, layout};
use crate::text::phrase::shortened;
use crate::thicket::position::{Edge, Position};

pub const MOST_LEVELS: usize = 200;
const MOST_EDGES: usize = 1000;

/// In pixels: room beside a figure, and under its ground for the values of pieces.
const SIDE_ROOM: usize = 12;
const ROOM_BELOW: usize = 36;

pub struct Level {
    title: String,
    position: Position,
    table: PackedTable,
}

impl Level {
    pub fn new(number: u64, search: &Search, position: Position) -> Result<Level, Failure> {
        let title = position
            .title()
            .map_or(format!("Position {number}"), printable);
        let in_terminal = |failure: Failure| {
            failure.hint(format_args!(
"`{}` is too large for a page, but `thicket play` without --html plays up to {} edges in the \
 terminal", shortened(&title), explanation::MOST_EDGES))
        };
        search
            .check_size(&position, MOST_EDGES, "a page")
            .map_err(in_terminal)?;
        let edges = position.edges().len();
        let table = match edges {
            ..=64 => pieces::values::<1>(&position).map(|values| PackedTable::new(edges, &values)),
            _ => pieces::values::<{ MOST_EDGES.div_ceil(64) }>(&position)
                .map(|values| PackedTable::new(edges, &values)),
        };
        let Some(table) = table else {
            return Err(in_terminal(search.failure(format_args!(
                "cuts can lead to more than {} different pieces, the most that a page holds",
                pieces::MOST_PIECES
            ))));
        };
        Ok(Level {
            table,
            title,
            position,
        })
    }

    /// As the type `Level` in `page.js`.
    fn write(&self, output: &mut Output) -> io::Result<()> {
        let Level {
            title,
            position,
            table,
        } = self;
        write!(output, r#"{{"title":{},"edges":"#, Quoted(title))?;
        array(
            output,
            position.edges().iter().zip(&table.edge_keys),
            |output,
             (
                &Edge {
                    from, to, owner, ..
                },
                key,
            )| {
                let name = |vertex| {
                    if vertex == 0 {
                        "the ground".into()
                    } else {
                        shortened(&position.name(vertex))
                    }
                };
                let ends = if position.has_names() {
                    format!(", from {} to {}", name(from), name(to))
                } else {
                    String::new()
                };
                write!(
                    output,
                    r#"{{"from":{from},"to":{to},"owner":"{owner}","key":{key},"ends":{}}}"#,
                    Quoted(&ends)
                )
            },
        )?;
        write!(output, r#","figures":"#)?;
        array(output, layout::figures(position), |output, edges| {
            write!(output, "{}", Quoted(&picture(&Figure::new(edges))?))
        })?;
        write!(
            output,
            r#","values":"{}","table":"{}"}}"#,
            table.values, table.entries
        )
    }
}

/// Each figure is an SVG element of its own, so that they can wrap on a narrow screen.
fn picture(figure: &Figure) -> io::Result<String> {
    let width = figure.width + 2 * SIDE_ROOM;
    let ground = figure.height as i64;
    let mut text = Vec::new();
    writeln!(
        &mut text as &mut Output,
        r#"<svg role="group" viewBox="0 0 {width} {}" font-size="{FONT_SIZE}">"#,
        figure.height + ROOM_BELOW
    )?;
    svg::line(&mut text, (0, ground), (width as i64, ground), GROUND)?;
    svg::figure(&mut text, figure, (SIDE_ROOM as i64 - figure.left, ground))?;
    Ok(String::from_utf8_lossy(&text).into_owned() + "</svg>")
}

pub fn write(output: &mut Output, levels: &[Level], Sides { you, first }: Sides) -> io::Result<()> {
    let template = include_str!("page.html");
    let slot = "a slot in page.html";
    let (head, rest) = template.split_once("/* page.css */").expect(slot);
    let (body, rest) = rest.split_once("\"the data\"").expect(slot);
    let (before_script, end) = rest.split_once("/* page.js */").expect(slot);
    let you = you.map_or("both".into(), |you| you.to_string());
    write!(
        output,
        r#"{head}{}{body}{{"you":"{you}","first":"{first}","levels":"#,
        include_str!("page.css")
    )?;
    array(output, levels, |output, level| level.write(output))?;
    write!(output, "}}{before_script}{}{end}", include_str!("page.js"))
}
