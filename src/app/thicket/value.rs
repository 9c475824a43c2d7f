//! `thicket` with no command: the value and the winner of each position.

use std::io;

use super::answer::Answer;
use super::input::for_each_entry;
use super::job::{Job, Limits};
use crate::app::cli::arguments::Arguments;
use crate::app::cli::command::Command;
use crate::app::cli::failure::Exit;
use crate::app::cli::streams::Output;
use crate::thicket::position::Position;
use crate::thicket::unsolved::Unsolved;

pub const COMMAND: Command = Command {
    name: "",
    help: "\
Gives the exact value of any Red-Blue Hackenbush position, and who wins it: `B`,
`R`, or `2` for the second player.

Usage: thicket [FILE... | TREE...] [--winner] [--json] [--keep-going]
               [--ground NAME] [--exact-names] [--timeout SECONDS] [--threads N]
       thicket COMMAND [ARGUMENTS]

Trees given as arguments form one position. Write their colours from the ground
up, as in BRRB, and what a branch carries in parentheses, as in 'B(R,BR,R)'.
A sum may have copies and numbers, as in '8*BRRB - 3'.

FILE, or standard input if there is none or it is `-`, has a sum of trees on each
line, or edge lists: a line `from to colour` for each edge, and a blank line after
each position. Several files are read in turn.

Commands, each with its own --help:
  explain   The pieces, the working, the best cuts and a picture
  play      Play it in the terminal, or write a web page that does
  draw      A web page in which to draw positions and see their values
  gen       Random puzzles, for a worksheet
  stalk     The stalk that has a given value

Options:
      --winner            Print only who wins, which takes far less search
      --json              One JSON object per line and position
      --keep-going        Print `?` for what is invalid or unsolved, and exit 2 at the end
      --ground NAME       A vertex on the ground; may be repeated [default: 0, ground]
      --exact-names       Take names that look alike, such as A and a, as they are spelt
      --timeout SECONDS   The time limit for each position [default: 60]
      --threads N         Threads for a long search [default: the cores, up to 16]
  -h, --help              Print this help
  -V, --version           Print the version

Exit codes: 0 done, 2 error or out of time.

Example:
  thicket lrlrrllr
",
    flags: &["--exact-names", "--winner", "--json", "--keep-going"],
    options: &["--ground", "--timeout", "--threads"],
    most_operands: usize::MAX,
    run,
};

fn run(arguments: &Arguments, output: &mut Output) -> Exit {
    let limits = Limits::new(arguments)?;
    let wants_value = !arguments.has("--winner");
    let wants_json = arguments.has("--json");
    let mut exit = Ok(());
    for_each_entry(arguments, |entry| {
        let mut answer = match entry.position {
            Ok(position) => solve(
                &position,
                wants_value,
                &limits.start(entry.origin, &position),
            ),
            Err(failure) => Answer::from(failure),
        };
        if let Some(failure) = answer.failure.take_if(|_| !arguments.has("--keep-going")) {
            return Err(failure);
        }
        if wants_json {
            answer.write_json(output, entry.title.as_deref())?;
        } else {
            write_text(output, &answer, wants_value)?;
        }
        answer.report_failure(output, &mut exit)
    })?;
    exit
}

fn solve(position: &Position, wants_value: bool, job: &Job) -> Answer {
    let mut answer = Answer::default();
    let outcome = if wants_value {
        let value = job.solver().value(position);
        value.map(|value| answer.value.insert(value).outcome())
    } else {
        job.solver().winner(position)
    };
    match outcome {
        Ok(outcome) => answer.outcome = Some(outcome),
        Err(fault) => {
            answer.failure = Some(job.unsolved(&fault));
            if let Unsolved::TimedOut(bounds) | Unsolved::OutOfMemory(bounds) = fault {
                answer.outcome = bounds.outcome();
                answer.bounds = Some(bounds);
            }
        }
    }
    answer
}

fn write_text(output: &mut Output, answer: &Answer, wants_value: bool) -> io::Result<()> {
    match &answer.value {
        Some(value) => write!(output, "{value} ")?,
        None if wants_value => write!(output, "? ")?,
        None => {}
    }
    match answer.outcome {
        Some(outcome) => writeln!(output, "{outcome}"),
        None => writeln!(output, "?"),
    }
}
