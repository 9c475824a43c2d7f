//! From the command line to an exit code: choosing a command, reading its options and running it.

use std::ffi::{OsStr, OsString};
use std::io::Write;
use std::path::Path;
use std::process::ExitCode;

use super::arguments::Arguments;
use super::failure::{Exit, Failure};
use super::streams::{BufferedStdout, Output};
use super::typo::nearest;
use crate::text::phrase::quoted;

pub struct Binary {
    pub name: &'static str,
    /// What runs when no command is named.
    pub main_job: Command,
    pub commands: &'static [Command],
    /// The options that may be given more than once.
    pub repeatable: &'static [&'static str],
    /// Whether a word that looks like an option, or like a mistyped command, is an operand.
    pub is_operand: fn(&str) -> bool,
}

pub struct Command {
    /// Empty for the main job.
    pub name: &'static str,
    pub help: &'static str,
    /// Options that stand alone.
    pub flags: &'static [&'static str],
    /// Options that take a value, as `--seed 1` or `--seed=1`.
    pub options: &'static [&'static str],
    pub most_operands: usize,
    pub run: fn(&Arguments, &mut Output) -> Exit,
}

impl Binary {
    pub fn main(&self) -> ExitCode {
        let words = Vec::from_iter(std::env::args_os().skip(1));
        let Err(mut failure) = self.run(&words) else {
            return ExitCode::SUCCESS;
        };
        if words
            .iter()
            .any(|word| word.as_encoded_bytes().starts_with(b"'"))
        {
            failure = failure.hint(
                "an argument still has its single quotes, which cmd.exe does not remove; \
                 use double quotes",
            );
        }
        failure.report().into()
    }

    /// Flushes the output, so that what was written before a failure comes before its report.
    pub fn run(&self, words: &[OsString]) -> Exit {
        let mut output = BufferedStdout;
        let exit = self.execute(words, &mut output);
        match (exit, output.flush().map_err(Failure::from)) {
            (Err(Failure::Code(_)), Err(failure @ Failure::Report(_))) => Err(failure),
            (exit, flushed) => exit.and(flushed),
        }
    }

    fn execute(&self, words: &[OsString], output: &mut Output) -> Exit {
        if let [first, rest @ ..] = words
            && first == "help"
            && !Path::new(first).exists()
        {
            return show(output, self.choose(rest)?.help);
        }
        let command = self.choose(words)?;
        let mut words = words
            .iter()
            .skip(usize::from(!command.name.is_empty()))
            .cloned();
        let mut arguments = Arguments::new(self.name, command.name);
        while let Some(word) = words.next() {
            match &*word.to_string_lossy() {
                "-h" | "--help" => return show(output, command.help),
                "-V" | "--version" => {
                    let version = format!("{} {}\n", self.name, env!("CARGO_PKG_VERSION"));
                    return show(output, &version);
                }
                "--" => arguments.operands.extend(&mut words),
                option if self.is_option(option) => {
                    let option = command.read_option(&word, &mut words);
                    let (name, value) = option.map_err(|cause| arguments.misuse(&cause))?;
                    if arguments.has(name) && !self.repeatable.contains(&name) {
                        return Err(arguments.misuse(&format!("{name} is given twice")));
                    }
                    arguments.options.push((name, value));
                }
                _ => arguments.operands.push(word),
            }
        }
        if let Some(surplus) = arguments.operands.get(command.most_operands) {
            let mut cause = format!("unexpected argument {}", quoted(&surplus.to_string_lossy()));
            if command.name.is_empty() {
                cause += "; only one file is read";
            }
            return Err(arguments.misuse(&cause));
        }
        (command.run)(&arguments, output)
    }

    /// `-` names standard input, and `-3/4` is a number.
    fn is_option(&self, word: &str) -> bool {
        let rest = word.strip_prefix('-').unwrap_or_default();
        rest.starts_with(|next: char| !next.is_ascii_digit() && next != '.')
            && !(self.is_operand)(word)
    }

    /// The command that the first word names, or else the main job.
    fn choose(&self, words: &[OsString]) -> Result<&Command, Failure> {
        let Some(first) = words.first() else {
            return Ok(&self.main_job);
        };
        if let Some(command) = self.commands.iter().find(|command| first == command.name) {
            return Ok(command);
        }
        let typed = first.to_string_lossy();
        // `help` gets here in `help help`.
        if self.is_option(&typed) || Path::new(first).exists() || typed == "help" {
            return Ok(&self.main_job);
        }
        let names = Vec::from_iter(self.commands.iter().map(|command| command.name));
        let is_word =
            typed.bytes().all(|byte| byte.is_ascii_alphabetic()) && !(self.is_operand)(&typed);
        let hint = match nearest(&typed, names.iter().copied().chain(["help"])) {
            Some(name) => format!("did you mean `{} {name}`?", self.name),
            None if is_word => format!("the commands are {}", names.join(", ")),
            None => return Ok(&self.main_job),
        };
        Err(Failure::new(format_args!(
            "there is no command or file {}",
            quoted(&typed)
        ))
        .hint(hint))
    }
}

impl Command {
    /// The option that `word` names and its value, which may be the next of `words`.
    fn read_option(
        &self,
        word: &OsStr,
        words: &mut impl Iterator<Item = OsString>,
    ) -> Result<(&'static str, OsString), String> {
        let text = word.to_string_lossy();
        let (name, attached) = match text.split_once('=') {
            Some((name, _)) => (name, Some(after_equals_sign(word))),
            None => (&*text, None),
        };
        let known = self.flags.iter().chain(self.options).copied();
        let Some(name) = known.clone().find(|&known| known == name) else {
            let mut cause = format!("unknown option {}", quoted(&text));
            if let Some(guess) = nearest(name, known) {
                cause += &format!("; did you mean {guess}?");
            }
            return Err(cause);
        };
        let value = match attached {
            Some(_) if self.flags.contains(&name) => return Err(format!("{name} takes no value")),
            None if self.flags.contains(&name) => OsString::new(),
            Some(value) => value,
            None => words.next().ok_or(format!("{name} needs a value"))?,
        };
        Ok((name, value))
    }
}

fn show(output: &mut Output, text: &str) -> Exit {
    Ok(output.write_all(text.as_bytes())?)
}

/// The value in `--option=value`. On Unix it may be a path that is not UTF-8, which must not
/// change.
fn after_equals_sign(word: &OsStr) -> OsString {
    let parts = word.as_encoded_bytes().splitn(2, |&byte| byte == b'=');
    let value = parts.last().unwrap_or_default();
    #[cfg(unix)]
    return <OsStr as std::os::unix::ffi::OsStrExt>::from_bytes(value).into();
    #[cfg(not(unix))]
    return String::from_utf8_lossy(value).into_owned().into();
}
