//! From the command line to an exit code.

use std::ffi::OsString;
use std::io::{self, BufWriter, Write};
use std::path::Path;
use std::process::ExitCode;

use super::arguments::{Command, PROGRAM, is_option};
use super::failure::Failure;
use super::phrase::quoted;
use super::source::resembles_notation;
use super::typo::nearest;

/// Runs the command that the first argument names, or else the main job.
pub fn main(main_job: &Command, commands: &[&Command]) -> ExitCode {
    let mut output = BufWriter::new(io::stdout().lock());
    let exit = choose(main_job, commands, std::env::args_os().skip(1).collect())
        .and_then(|(command, words)| command.execute(words.into_iter(), &mut output));
    // What was written before a failure comes before its report.
    match (exit, output.flush().map_err(Failure::from)) {
        (Ok(code), Ok(()) | Err(Failure::ClosedPipe)) => code,
        (Err(failure), _) | (_, Err(failure)) if has_single_quotes() => failure.hint("an argument still has its single quotes, which cmd.exe does not remove; use double quotes").report(),
(Err(failure), _) | (_, Err(failure)) => failure.report(),
    }
}

fn has_single_quotes() -> bool {
    std::env::args_os().any(|word| word.as_encoded_bytes().starts_with(b"'"))
}

/// The command, and the words that are left for it.
fn choose<'a>(
    main_job: &'a Command,
    commands: &[&'a Command],
    mut words: Vec<OsString>,
) -> Result<(&'a Command, Vec<OsString>), Failure> {
    let Some(first) = words.first() else {
        return Ok((main_job, words));
    };
    if let Some(command) = commands.iter().find(|command| first == command.name) {
        return Ok((command, words.split_off(1)));
    }
    let (typed, names) = (
        first.to_string_lossy(),
        commands.iter().map(|command| command.name),
    );
    if is_option(&typed) || Path::new(first).exists() {
        return Ok((main_job, words));
    }
    let is_word =
        typed.bytes().all(|byte| byte.is_ascii_alphabetic()) && !resembles_notation(first);
    let unknown = Failure::new(format_args!(
        "there is no command or file {}",
        quoted(&typed)
    ));
    match nearest(&typed, names.clone().chain(["help"])) {
        None if is_word => Err(unknown.hint(format_args!(
            "the commands are {}",
            Vec::from_iter(names).join(", ")
        ))),
        None => Ok((main_job, words)),
        Some("help") if typed == "help" => {
            let (command, _) = choose(main_job, commands, words.split_off(1))?;
            Ok((command, vec!["--help".into()]))
        }
        Some(name) => Err(unknown.hint(format_args!("did you mean `{PROGRAM} {name}`?"))),
    }
}
