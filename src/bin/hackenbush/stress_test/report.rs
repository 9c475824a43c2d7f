//! What the contestant is told of a failure.

use std::io::{self, Write};
use std::time::Duration;

use super::program::{Case, Fault, judge_input};
use super::shrink::Suspect;
use crate::cli::phrase::{Escaped, counted};
use crate::cli::streams::Output;
use crate::drawing::screen::Screen;
use crate::explanation::text;

/// An input of more games than this has them all printed, but only a wrong one explained.
const MOST_EXPLAINED: usize = 3;

const STDERR_LINES: usize = 10;

pub fn write(
    output: &mut Output,
    case: &Case,
    suspect: Option<Suspect>,
    timeout: Duration,
) -> io::Result<()> {
    let (screen, games) = (Screen::detect(), &case.games);
    let first_mistake = case.mistakes().next().map(|(index, _)| index);
    for (index, game) in games.iter().enumerate() {
        if games.len() <= MOST_EXPLAINED || Some(index) == first_mistake {
            writeln!(output, "Game {}\n", index + 1)?;
            text::explain(output, &screen, game)?;
            writeln!(output)?;
        }
    }
    write_fault(output, case, timeout)?;
    if games.len() > 1 {
        screen.wrap(
            output,
            "It takes all these games to fail: is something kept from one game to the next?",
        )?;
    }
    if let Some(Suspect {
        index,
        failed,
        weighings,
    }) = suspect
    {
        let (number, bush) = (index + 1, games[0].bushes()[index]);
        screen.wrap(output, &format!(
            "It seems to value bush {number} wrongly: {bush}, which is worth {}. It gets {failed} of {weighings} games wrong that balance this bush against others.",
            bush.value()
        ))?;
    }
    write_stderr(output, &case.stderr)?;
    write!(
        output,
        "\nThe input, ready to rerun:\n\n{}",
        judge_input(games)
    )
}

fn write_fault(output: &mut Output, case: &Case, timeout: Duration) -> io::Result<()> {
    let ours = Vec::from_iter(case.games.iter().map(|game| game.outcome().to_string())).join(" ");
    match &case.fault {
        Fault::Wrong(answers) => {
            let yours = Vec::from_iter(answers.iter().map(ToString::to_string)).join(" ");
            return writeln!(
                output,
                "Wrong answer: your program says {yours}, we say {ours}."
            );
        }
        Fault::Miscounted(count) => {
            let (answers, games) = (
                counted(*count as u64, "answer"),
                counted(case.games.len() as u64, "game"),
            );
            writeln!(
                output,
                "Wrong number of answers: your program gives {answers} for {games}."
            )
        }
        Fault::Unreadable(error) => writeln!(
            output,
            "Unreadable output: {}",
            error.to_string().replacen("--> <input>", "--> <output>", 1)
        ),
        Fault::Endless => writeln!(
            output,
            "Endless output: your program was stopped after a megabyte."
        ),
        Fault::Crash(status) => writeln!(output, "Crash: your program ended with {status}."),
        Fault::TimeOut => writeln!(
            output,
            "Time-out: your program was stopped after {} ms; --timeout gives it more.",
            timeout.as_millis()
        ),
    }?;
    writeln!(output, "We say {ours}.")
}

fn write_stderr(output: &mut Output, stderr: &[u8]) -> io::Result<()> {
    let text = String::from_utf8_lossy(&stderr[stderr.len().saturating_sub(2000)..]);
    let lines = Vec::from_iter(text.trim_end().lines());
    if !lines.is_empty() {
        writeln!(output, "\nThe end of its stderr:")?;
    }
    let last = &lines[lines.len().saturating_sub(STDERR_LINES)..];
    last.iter()
        .try_for_each(|line| writeln!(output, "  {}", Escaped(&line.replace('\t', "    "))))
}
