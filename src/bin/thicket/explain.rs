//! `thicket explain`

use std::process::ExitCode;

use crate::cli::arguments::{Arguments, Command};
use crate::cli::failure::{Exit, Failure};
use crate::cli::streams::Output;
use crate::drawing::picture::SHEET_LIMIT;
use crate::drawing::screen::Screen;
use crate::explanation::{Explanation, MOST_EDGES, dot, json, svg, text};
use crate::input::for_each_position;
use crate::remains::Remains;
use crate::search::Limits;

pub const COMMAND: Command = Command {
    name: "explain",
    help: "\
Shows why a position has its value: each piece with its best cuts and its working,
the sum, the winner, and each player's best cut. Edges are numbered from 1, in the
order given; a position may have up to 4000, or 500 with --all.

Usage: thicket explain [FILE | TREE...] [--game N] [--after EDGES]
                       [--all | --puzzle] [--svg | --dot | --json]
                       [--ground NAME] [--timeout SECONDS]

Options:
      --game N            Only position N, counted from 1
      --after EDGES       The position after these cuts, such as 9,6
      --all               Every cut, with what it leaves and the best reply; in a
                          picture, each edge is labelled with what its cut leaves
      --puzzle            Leave out the values, verdicts and marks
      --svg               A picture; up to 24 positions go on one sheet
      --dot               A graph for Graphviz of each position
      --json              One JSON object per line and position, with every cut
      --ground NAME       A vertex on the ground; may be repeated [default: 0, ground]
      --timeout SECONDS   The time limit for each position [default: 60]
      --threads N         Threads for a long search [default: the cores, up to 16]

Example:
  thicket explain BR + BR + R --all
",
    flags: &["--all", "--puzzle", "--svg", "--dot", "--json"],
    options: &["--game", "--after", "--ground", "--timeout", "--threads"],
    most_operands: usize::MAX,
    run,
};

/// Finding the replies values the position once for each pair of edges.
const MOST_EDGES_WITH_REPLIES: usize = 500;

fn run(arguments: &Arguments, output: &mut Output) -> Exit {
    arguments.at_most_one_of(&["--svg", "--dot", "--json"])?;
    arguments.at_most_one_of(&["--puzzle", "--json"])?;
    arguments.at_most_one_of(&["--puzzle", "--all"])?;
    let (limits, cuts, screen) = (Limits::new(arguments)?, cuts(arguments)?, Screen::detect());
    let [all, is_svg, is_dot] = ["--all", "--svg", "--dot"].map(|flag| arguments.has(flag));
    let (mut sheet, mut gap) = (Vec::new(), "");
    for_each_position(arguments, output, |output, number, position| {
        let search = limits.start(number, &position);
        search
            .check_size(&position, MOST_EDGES, "explain")
            .map_err(|failure| failure.hint("`thicket` alone gives its value"))?;
        if sheet.len() == SHEET_LIMIT {
            return Err(arguments.misuse(&format!("a sheet holds at most {SHEET_LIMIT} positions; split the input, or pick one with --game N")));
        }
        let mut remains = Remains::new(position);
        for &cut in &cuts {
            remains = remains.after(
                remains
                    .index(cut)
                    .map_err(|cause| search.failure(format_args!("--after: {cause}")))?,
            );
        }
        let mut explanation = Explanation::new(number, remains, &cuts);
        let has_replies = all && !is_svg && !is_dot;
        if has_replies {
            search
                .check_size(&explanation.remains.now, MOST_EDGES_WITH_REPLIES, "--all")
                .map_err(|failure| {
                    failure.hint("--json without --all gives every cut, with no replies")
                })?;
        }
        if !arguments.has("--puzzle") {
            explanation.analysis =
                Some(search.run(|solver| solver.analyse(&explanation.remains.now))?);
        }
        if has_replies {
            explanation.find_replies(&search)?;
        }
        match &explanation.analysis {
            _ if is_svg => sheet.push(explanation),
            _ if is_dot => dot::write(output, &explanation, all)?,
            Some(analysis) if arguments.has("--json") => {
                json::write(output, &explanation, analysis)?
            }
            _ => {
                writeln!(
                    output,
                    "{}{}\n",
                    std::mem::replace(&mut gap, "\n"),
                    explanation.heading()
                )?;
                text::write(output, &screen, &explanation)?;
            }
        }
        Ok(())
    })?;
    if is_svg {
        svg::write(output, &sheet, all)?;
    }
    Ok(ExitCode::SUCCESS)
}

/// The numbers that `--after` lists.
fn cuts(arguments: &Arguments) -> Result<Vec<usize>, Failure> {
    let text = arguments.text("--after").unwrap_or_default();
    let numbers = text
        .split([',', ' '])
        .filter(|word| !word.is_empty())
        .map(str::parse);
    numbers
        .collect::<Result<_, _>>()
        .map_err(|_| arguments.bad_value("--after", "the numbers of edges, such as 9,6"))
}
