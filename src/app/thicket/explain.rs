//! `thicket explain`

use super::answer::Answer;
use super::cut_list;
use super::explanation::{self, MOST_EXPLAINED_EDGES, Solution};
use super::input::{Origin, for_each_entry};
use super::job::{Job, Limits};
use super::json::{self, Replies};
use super::{dot, steps};
use crate::app::cli::arguments::Arguments;
use crate::app::cli::command::Command;
use crate::app::cli::failure::{Exit, Failure};
use crate::app::cli::streams::Output;
use crate::app::drawing::screen::Screen;
use crate::app::explanation::pictures::{self, Pictures};
use crate::app::explanation::text;
use crate::game::outcome::Outcome;
use crate::thicket::position::Position;
use crate::thicket::remains::Remains;

pub const COMMAND: Command = Command {
    name: "explain",
    help: "\
Shows why a position has its value: each piece with its best cuts and its working,
the sum, the winner, and each player's best cut. Edges are numbered from 1, in the
order given; a position may have up to 4000, or 500 for --steps and for the
replies of --all.

Usage: thicket explain [FILE... | TREE...] [--game N] [--after EDGES]
                       [--all | --puzzle] [--steps | --svg [--bare] | --tikz |
                       --html [--question TEXT] | --dot | --json [--keep-going]]
                       [--ground NAME] [--exact-names] [--timeout SECONDS]
                       [--threads N]

Options:
      --game N            Only position N, counted from 1, or a range such as 2-5
      --after EDGES       The position after these cuts, such as 9,6
      --all               Every cut, with what it leaves and the best reply; in a
                          picture, each edge is labelled with what its cut leaves
      --puzzle            Leave out the values, verdicts and marks; not with --json
                          or --steps
      --steps             Derive each piece's value from the definition
      --svg               A picture of up to 24 positions
      --bare              With --svg: only the figure of one position, for a slide
      --tikz              The same figure for LaTeX, of each position
      --html              Pages to print, of up to 200 positions: with --puzzle a
                          worksheet, and without it the key
      --question TEXT     With --html: the question to ask
      --dot               A graph for Graphviz of each position
      --json              One JSON object per line and position, with every cut
      --keep-going        With --json: a line with `error` for what is invalid or
                          unsolved, and exit 2 at the end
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
        "--steps",
        "--svg",
        "--bare",
        "--tikz",
        "--html",
        "--dot",
        "--json",
        "--keep-going",
    ],
    options: &[
        "--game",
        "--after",
        "--question",
        "--ground",
        "--timeout",
        "--threads",
    ],
    most_operands: usize::MAX,
    run,
};

/// Each reply takes a walk through the position, with numbers that may be as long as that is.
const MOST_EDGES_WITH_REPLIES: usize = 500;

fn run(arguments: &Arguments, output: &mut Output) -> Exit {
    arguments.at_most_one_of(&["--steps", "--svg", "--tikz", "--html", "--dot", "--json"])?;
    for option in ["--json", "--all", "--steps"] {
        arguments.at_most_one_of(&["--puzzle", option])?;
    }
    if arguments.has("--keep-going") && !arguments.has("--json") {
        return Err(arguments.misuse("--keep-going needs --json"));
    }
    let limits = Limits::new(arguments)?;
    let cuts = arguments.read("--after", "the numbers of edges, such as 9,6", read_numbers)?;
    let cuts = cuts.unwrap_or_default();
    let mut pictures = Pictures::new(arguments)?;
    let is_drawn = pictures.is_some() || arguments.has("--dot");
    let replies = if arguments.has("--all") && !is_drawn {
        Replies::Shown
    } else {
        Replies::LeftOut
    };
    let screen = Screen::detect();
    let mut gap = "";
    let mut explain = |output: &mut Output, origin: Origin, position: Position| -> Exit {
        let number = origin.number;
        let job = limits.start(origin, &position);
        job.check_size(&position, MOST_EXPLAINED_EDGES, "explain")
            .map_err(|failure| failure.hint("`thicket` alone gives its value"))?;
        if let Some(pictures) = &pictures {
            pictures.check_room("position")?;
        }
        let remains = after_cuts(position, &cuts, &job)?;
        if arguments.has("--steps") {
            job.check_size(&remains.now, steps::MOST_EDGES_WITH_STEPS, "--steps")?;
        }
        let solution = solve(arguments, &remains, replies, &job)?;
        let explanation = explanation::explain(number, &remains, solution.as_ref());
        if let Some(pictures) = &mut pictures {
            pictures
                .illustrations
                .push(explanation::illustrate(explanation, &remains, &job)?);
        } else if cfg!(not(hackenbush_engine)) && arguments.has("--dot") {
            dot::write(output, &explanation, &remains, pictures::labels(arguments))?;
        } else if arguments.has("--json") {
            json::write(output, &explanation, replies)?;
        } else {
            write!(output, "{gap}")?;
            gap = "\n";
            text::write(output, &screen, &explanation)?;
            if replies == Replies::Shown {
                cut_list::write(output, &explanation.cuts())?;
            }
            if let Some(Solution { analysis, .. }) = solution.filter(|_| arguments.has("--steps")) {
                steps::write(output, &screen, &remains, &analysis, &job)?;
            }
        }
        Ok(())
    };
    let mut exit = Ok(());
    for_each_entry(arguments, |entry| {
        match (entry.position).and_then(|position| explain(output, entry.origin, position)) {
            Err(failure @ Failure::Report(_)) if arguments.has("--keep-going") => {
                let answer = Answer::from(failure);
                answer.write_json(output, entry.title.as_deref())?;
                answer.report_failure(output, &mut exit)
            }
            explained => explained,
        }
    })?;
    if let Some(pictures) = pictures {
        pictures.write(output)?;
    }
    exit
}

fn read_numbers(text: &str) -> Option<Vec<usize>> {
    let words = text.split([',', ' ']).filter(|word| !word.is_empty());
    words.map(|word| word.parse().ok()).collect()
}

fn after_cuts(position: Position, cuts: &[usize], job: &Job) -> Result<Remains, Failure> {
    let mut remains = Remains::new(position);
    for &number in cuts {
        let index = remains
            .index(number)
            .map_err(|cause| job.refusal(format_args!("--after: {cause}")))?;
        remains = remains.after(index);
    }
    Ok(remains)
}

/// Gives `None` for a puzzle.
fn solve(
    arguments: &Arguments,
    remains: &Remains,
    replies: Replies,
    job: &Job,
) -> Result<Option<Solution>, Failure> {
    if arguments.has("--puzzle") {
        return Ok(None);
    }
    if replies == Replies::Shown {
        let size = job.check_size(&remains.now, MOST_EDGES_WITH_REPLIES, "--all");
        size.map_err(|failure| {
            failure.hint("--json without --all gives every cut, with no replies")
        })?;
    }
    let analysis = job.analyse(remains)?;
    // With no winning first cut to give, a key gives the replies. A larger position fits no page.
    let key_has_replies = arguments.has("--html")
        && analysis.value.outcome() == Outcome::Second
        && analysis.cuts.len() <= MOST_EDGES_WITH_REPLIES;
    let replies = if replies == Replies::Shown || key_has_replies {
        explanation::find_replies(remains, &analysis, job)?
    } else {
        Vec::new()
    };
    Ok(Some(Solution { analysis, replies }))
}
