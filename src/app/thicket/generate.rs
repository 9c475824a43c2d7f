//! `thicket gen`

use super::puzzles::shape::Kind;
use super::puzzles::{self, Question, Request};
use crate::app::cli::arguments::Arguments;
use crate::app::cli::command::Command;
use crate::app::cli::failure::{Exit, Failure};
use crate::app::cli::streams::Output;
use crate::text::phrase::counted;

pub const COMMAND: Command = Command {
    name: "gen",
    help: "\
Writes random puzzles, all different. Counting the edges does not tell who wins.
Unless an option asks for another kind, they are sums of trees, and just one of
the winner's cuts wins.

Usage: thicket gen --positions N [--edges N] [--stalks | --cycles]
                   [--zero | --values] [--seed S]

Options:
      --positions N   How many, up to 1000
      --edges N       The edges in each, up to 24 [default: 8]
      --stalks        Only stalks
      --cycles        Figures that have a cycle, drawn with no crossing
      --zero          Each is worth 0, though no piece is the negative of another
      --values        For finding the value: the values vary, and any cuts may win
      --seed S        The same seed gives the same positions on every platform
                      [default: a fresh one, named on stderr]

Example:
  thicket gen --positions 30 --seed 1 > puzzles.txt
",
    flags: &["--stalks", "--cycles", "--zero", "--values"],
    options: &["--positions", "--edges", "--seed"],
    most_operands: 0,
    run,
};

fn run(arguments: &Arguments, output: &mut Output) -> Exit {
    arguments.at_most_one_of(&["--stalks", "--cycles"])?;
    arguments.at_most_one_of(&["--zero", "--values"])?;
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
        question: if arguments.has("--zero") {
            Question::Zero
        } else if arguments.has("--values") {
            Question::Value
        } else {
            Question::WinningCut
        },
    };
    let puzzles = puzzles::find(request, &mut arguments.random()?);
    if puzzles.len() < request.count {
        let cause = format!(
            "there are not enough different puzzles of this kind with {}: a long search found {} \
             of the {} that were asked for",
            counted(request.edges as u64, "edge"),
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
