//! `thicket explain`

use std::process::ExitCode;

use super::dot;
use super::explanation::{self, MOST_EDGES, Solution};
use super::input::for_each_position;
use super::json::{self, Replies};
use super::remains::{NoSuchEdge, Remains};
use super::search::{Limits, Search};
use crate::app::cli::arguments::Arguments;
use crate::app::cli::command::Command;
use crate::app::cli::failure::{Exit, Failure};
use crate::app::cli::streams::Output;
use crate::app::drawing::screen::Screen;
use crate::app::explanation::svg::{self, Labels};
use crate::app::explanation::{cut_tables, text};
use crate::thicket::position::Position;

pub const COMMAND: Command = Command {
    name: "explain",
    help: "\
Shows why a position has its value: each piece with its best cuts and its working,
the sum, the winner, and each player's best cut. Edges are numbered from 1, in the
order given; a position may have up to 4000, or 500 with --all.

Usage: thicket explain [FILE... | TREE...] [--game N] [--after EDGES]
                       [--all | --puzzle] [--svg | --dot | --json]
                       [--ground NAME] [--exact-names] [--timeout SECONDS]

Options:
      --game N            Only position N, counted from 1, or a range such as 2-5
      --after EDGES       The position after these cuts, such as 9,6
      --all               Every cut, with what it leaves and the best reply; in a
                          picture, each edge is labelled with what its cut leaves
      --puzzle            Leave out the values, verdicts and marks
      --svg               A picture; up to 24 positions go on one sheet
      --dot               A graph for Graphviz of each position
      --json              One JSON object per line and position, with every cut
      --ground NAME       A vertex on the ground; may be repeated [default: 0, ground]
      --exact-names       Take names that look alike, such as A and a, as they are spelt
      --timeout SECONDS   The time limit for each position [default: 60]
      --threads N         Threads for a long search [default: the cores, up to 16]

Example:
  thicket explain BR + BR + R --all
",
    flags: &[
        "--exact-names",
        "--all",
        "--puzzle",
        "--svg",
        "--dot",
        "--json",
    ],
    options: &["--game", "--after", "--ground", "--timeout", "--threads"],
    most_operands: usize::MAX,
    run,
};

/// Finding the replies values the position once for each pair of edges.
const MOST_EDGES_WITH_REPLIES: usize = 500;

#[derive(Clone, Copy, PartialEq)]
enum Format {
    Text,
    Json,
    Svg,
    Dot,
}

fn run(arguments: &Arguments, output: &mut Output) -> Exit {
    arguments.at_most_one_of(&["--svg", "--dot", "--json"])?;
    arguments.at_most_one_of(&["--puzzle", "--json"])?;
    arguments.at_most_one_of(&["--puzzle", "--all"])?;
    let limits = Limits::new(arguments)?;
    let cuts = arguments.read("--after", "the numbers of edges, such as 9,6", read_numbers)?;
    let cuts = cuts.unwrap_or_default();
    let format = [
        ("--svg", Format::Svg),
        ("--dot", Format::Dot),
        ("--json", Format::Json),
    ]
    .into_iter()
    .find(|(flag, _)| arguments.has(flag))
    .map_or(Format::Text, |(_, format)| format);
    let (labels, replies) = match format {
        _ if !arguments.has("--all") => (Labels::Names, Replies::LeftOut),
        Format::Svg | Format::Dot => (Labels::Values, Replies::LeftOut),
        Format::Text | Format::Json => (Labels::Names, Replies::Shown),
    };
    let screen = Screen::detect();
    let mut sheet = Vec::new();
    let mut is_first = true;
    for_each_position(arguments, |origin, position| {
        let number = origin.number;
        let search = limits.start(origin, &position);
        search
            .check_size(&position, MOST_EDGES, "explain")
            .map_err(|failure| failure.hint("`thicket` alone gives its value"))?;
        svg::check_room(arguments, sheet.len(), "position")?;
        let remains = after_cuts(position, &cuts, &search)?;
        let solution = if arguments.has("--puzzle") {
            None
        } else {
            Some(solve(&remains, replies, &search)?)
        };
        let explanation = explanation::explain(number, &remains, solution.as_ref());
        match format {
            Format::Svg => sheet.push(explanation::illustrate(explanation, &remains, &search)?),
            Format::Dot => dot::write(output, &explanation, &remains, labels)?,
            Format::Json => json::write(output, &explanation, replies)?,
            Format::Text => {
                if !is_first {
                    writeln!(output)?;
                }
                is_first = false;
                text::write(output, &screen, &explanation)?;
                if replies == Replies::Shown {
                    cut_tables::write(output, &screen, &explanation)?;
                }
            }
        }
        Ok(())
    })?;
    if format == Format::Svg {
        svg::write(output, &sheet, labels)?;
    }
    Ok(ExitCode::SUCCESS)
}

fn read_numbers(text: &str) -> Option<Vec<usize>> {
    let words = text.split([',', ' ']).filter(|word| !word.is_empty());
    words.map(|word| word.parse().ok()).collect()
}

fn after_cuts(position: Position, cuts: &[usize], search: &Search) -> Result<Remains, Failure> {
    let mut remains = Remains::new(position);
    for &number in cuts {
        let index = remains.index(number).map_err(|cause| {
            search.failure(match cause {
                NoSuchEdge::Gone => format!("--after: edge {number} has already gone"),
                NoSuchEdge::NotAmong(count) => {
                    format!("--after: there is no edge {number}: the position has {count}")
                }
            })
        })?;
        remains = remains.after(index);
    }
    Ok(remains)
}

fn solve(remains: &Remains, replies: Replies, search: &Search) -> Result<Solution, Failure> {
    if replies == Replies::Shown {
        let size = search.check_size(&remains.now, MOST_EDGES_WITH_REPLIES, "--all");
        size.map_err(|failure| {
            failure.hint("--json without --all gives every cut, with no replies")
        })?;
    }
    Ok(Solution {
        analysis: search.run(|solver| solver.analyse(&remains.now))?,
        replies: match replies {
            Replies::Shown => explanation::find_replies(remains, search)?,
            Replies::LeftOut => Vec::new(),
        },
    })
}
