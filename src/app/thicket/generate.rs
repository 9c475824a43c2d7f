//! `thicket gen`

use super::puzzles::shape::Kind;
use super::puzzles::{self, Request};
use crate::app::cli::arguments::Arguments;
use crate::app::cli::command::Command;
use crate::app::cli::failure::{Exit, Failure};
use crate::app::cli::streams::Output;

pub const COMMAND: Command = Command {
    name: "gen",
    help: "\
Writes random puzzles, all different. In each, just one of the winner's cuts wins,
and counting the edges does not tell who the winner is. They are sums of trees,
unless an option asks for another kind.

Usage: thicket gen --positions N [--edges N] [--stalks | --cycles] [--zero] [--seed S]

Options:
      --positions N   How many, up to 1000
      --edges N       The edges in each, up to 24 [default: 8]
      --stalks        Only stalks
      --cycles        Figures that have a cycle, drawn with no crossing
      --zero          Each is worth 0, though no piece is the negative of another
      --seed S        The same seed gives the same positions on every platform
                      [default: a fresh one, named on stderr]

Example:
  thicket gen --positions 30 --seed 1 > puzzles.txt
",
    flags: &["--stalks", "--cycles", "--zero"],
    options: &["--positions", "--edges", "--seed"],
    most_operands: 0,
    run,
};

fn run(arguments: &Arguments, output: &mut Output) -> Exit {
    arguments.at_most_one_of(&["--stalks", "--cycles"])?;
    let count = arguments.up_to("--positions", 1000)?;
    let request = Request {
        count: count.ok_or_else(|| arguments.misuse("--positions N is required"))?,
        edges: arguments.up_to("--edges", 24)?.unwrap_or(8),
        kind: if arguments.has("--stalks") {
            Kind::Stalks
        } else if arguments.has("--cycles") {
            Kind::Cycles
        } else {
            Kind::Trees
        },
        is_zero: arguments.has("--zero"),
    };
    let puzzles = puzzles::find(request, &mut arguments.random()?);
    if puzzles.len() < request.count {
        let cause = format!(
            "there are not enough different puzzles of this kind with --edges {}: a long search \
             found {} of the {} that were asked for",
            request.edges,
            puzzles.len(),
            request.count
        );
        return Err(Failure::new(cause).hint("ask for more edges, or for fewer positions"));
    }
    for puzzle in puzzles {
        writeln!(output, "{puzzle}")?;
    }
    Ok(())
}
