//! `thicket explain`

use std::process::ExitCode;

use crate::cli::arguments::{Arguments, Command};
use crate::cli::failure::Exit;
use crate::cli::streams::Output;
use crate::drawing::picture::SHEET_LIMIT;
use crate::drawing::screen::Screen;
use crate::explanation::study::Study;
use crate::explanation::{dot, json, svg, text};
use crate::input::for_each_position;
use crate::search::{Search, failure};

pub const COMMAND: Command = Command {
    name: "explain",
    help: "\
Gives the value of each piece, the sum, the winner and each player's best cut, and
draws the trees. Edges are numbered from 1, in the order given; a position may have
up to 4000.

Usage: thicket explain [FILE | TREE...] [--puzzle] [--svg | --dot | --json]
                       [--ground NAME] [--timeout SECONDS]

Options:
      --puzzle            Leave out the values, verdicts and marks
      --svg               A picture of trees; up to 24 positions go on one sheet
      --dot               A graph for Graphviz of each position, cycles and all
      --json              One JSON object per line and position, with every cut
      --ground NAME       The ground of an edge list [default: 0 or ground]
      --timeout SECONDS   Give up the search for a position then [default: 60]

Example:
  thicket explain BRRBB + 'R(B,B,R)'
",
    flags: &["--puzzle", "--svg", "--dot", "--json"],
    options: &["--ground", "--timeout"],
    most_operands: usize::MAX,
    run,
};

/// Each cut is valued afresh, and each value may be as long as the position.
const MOST_EDGES: usize = 4000;

fn run(arguments: &Arguments, output: &mut Output) -> Exit {
    arguments.at_most_one_of(&["--svg", "--dot", "--json"])?;
    arguments.at_most_one_of(&["--puzzle", "--json"])?;
    let (search, screen, mut sheet) = (Search::new(arguments)?, Screen::detect(), Vec::new());
    let (is_svg, is_puzzle) = (arguments.has("--svg"), arguments.has("--puzzle"));
    for_each_position(arguments, output, |output, number, position| {
        let edges = position.edges().len();
        if edges > MOST_EDGES {
            let cause =
                format!("this position has {edges} edges, and explain takes up to {MOST_EDGES}");
            return Err(failure(number, &position, cause).hint("`thicket` alone gives its value"));
        }
        let mut study = Study::new(number, position);
        if is_svg
            && study
                .pieces
                .iter()
                .any(|piece| piece.strokes(&study).is_none())
        {
            let failure = failure(
                number,
                &study.position,
                "--svg draws only trees, and this position has a cycle",
            );
            return Err(failure.hint("--dot writes any position for Graphviz"));
        }
        if sheet.len() == SHEET_LIMIT {
            return Err(arguments.misuse(&format!(
                "a sheet holds at most {SHEET_LIMIT} positions; split the input"
            )));
        }
        if !is_puzzle {
            let position = &study.position;
            study.analysis =
                Some(search.run(output, number, position, |solver| solver.analyse(position))?);
        }
        match &study.analysis {
            _ if is_svg => sheet.push(study),
            _ if arguments.has("--dot") => dot::write(output, &study)?,
            Some(analysis) if arguments.has("--json") => json::write(output, analysis)?,
            _ => {
                let gap = if number > 1 { "\n" } else { "" };
                writeln!(output, "{gap}Position {number}\n")?;
                text::write(output, &screen, &study)?;
            }
        }
        Ok(())
    })?;
    if is_svg {
        svg::write(output, &sheet)?;
    }
    Ok(ExitCode::SUCCESS)
}
