//! `thicket draw`

use super::job::Limits;
use super::page::{self, View};
use crate::app::cli::arguments::Arguments;
use crate::app::cli::command::Command;
use crate::app::cli::failure::Exit;
use crate::app::cli::streams::Output;

pub const COMMAND: Command = Command {
    name: "draw",
    help: "\
Writes a web page in which you draw positions and see their values as you draw.
It needs no server and no network. It opens on bare ground, unless you give it
positions; it reads standard input only if FILE is `-`.

Usage: thicket draw [FILE... | TREE...] [--game N] [--ground NAME] [--exact-names]
                    [--timeout SECONDS] > draw.html

Options:
      --game N            Only position N, counted from 1, or a range such as 2-5
      --ground NAME       A vertex on the ground; may be repeated [default: 0, ground]
      --exact-names       Take names that look alike, such as A and a, as they are spelt
      --timeout SECONDS   The page's time limit for each position [default: 60]

Example:
  thicket draw > draw.html
",
    flags: &["--exact-names"],
    options: &["--game", "--ground", "--timeout"],
    most_operands: usize::MAX,
    run,
};

fn run(arguments: &Arguments, output: &mut Output) -> Exit {
    let limits = Limits::new(arguments)?;
    if !arguments.operands.is_empty() {
        let positions = page::read_positions(arguments, limits)?;
        return page::write(output, &positions, limits, View::Draw);
    }
    match arguments
        .options
        .iter()
        .find(|(name, _)| *name != "--timeout")
    {
        Some((name, _)) => Err(arguments.misuse(&format!("{name} needs a FILE"))),
        None => page::write(output, &[], limits, View::Draw),
    }
}
