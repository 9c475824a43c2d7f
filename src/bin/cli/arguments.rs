//! The command line.

use std::borrow::Cow;
use std::ffi::{OsStr, OsString};
use std::hash::{BuildHasher, RandomState};
use std::process::ExitCode;
use std::str::FromStr;
use std::time::Duration;

use super::alphabet::is_notation;
use super::failure::{Exit, Failure};
use super::phrase::quoted;
use super::random::Random;
use super::streams::Output;
use super::streams::tell_notes;
use super::typo::nearest;

pub const PROGRAM: &str = env!("CARGO_BIN_NAME");

/// The one option that may be given more than once.
const REPEATABLE: &str = "--ground";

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

pub struct Arguments<'a> {
    command: &'a Command,
    given: Vec<(&'static str, OsString)>,
    pub operands: Vec<OsString>,
}

impl Command {
    pub fn execute(&self, mut words: impl Iterator<Item = OsString>, output: &mut Output) -> Exit {
        let mut arguments = Arguments {
            command: self,
            given: Vec::new(),
            operands: Vec::new(),
        };
        while let Some(word) = words.next() {
            match &*word.to_string_lossy() {
                "-h" | "--help" => return show(output, self.help),
                "-V" | "--version" => {
                    return show(
                        output,
                        &format!("{PROGRAM} {}\n", env!("CARGO_PKG_VERSION")),
                    );
                }
                "--" => arguments.operands.extend(&mut words),
                option if is_option(option) => arguments.add_option(&word, &mut words)?,
                _ => arguments.operands.push(word),
            }
        }
        if let Some(surplus) = arguments.operands.get(self.most_operands) {
            let limit = if self.name.is_empty() {
                "; only one file is read"
            } else {
                ""
            };
            let surplus = quoted(&surplus.to_string_lossy());
            return Err(arguments.misuse(&format!("unexpected argument {surplus}{limit}")));
        }
        (self.run)(&arguments, output)
    }
}

/// `-` names standard input, `-3/4` is a number, and `-BR` is a tree that is subtracted.
pub fn is_option(word: &str) -> bool {
    let rest = word.strip_prefix('-').unwrap_or_default();
    let is_number = rest.starts_with(|next: char| next.is_ascii_digit() || next == '.');
    !is_number && (rest.starts_with('-') || !rest.chars().all(is_notation))
}

fn show(output: &mut Output, text: &str) -> Exit {
    output.write_all(text.as_bytes())?;
    Ok(ExitCode::SUCCESS)
}

impl Arguments<'_> {
    pub fn command(&self) -> &'static str {
        self.command.name
    }

    pub fn has(&self, option: &str) -> bool {
        self.values(option).next().is_some()
    }

    /// Each value that `option` was given, as it was given.
    pub fn values(&self, option: &str) -> impl Iterator<Item = &OsStr> {
        let given = self.given.iter().filter(move |(name, _)| *name == option);
        given.map(|(_, value)| value.as_os_str())
    }

    pub fn text(&self, option: &str) -> Option<Cow<'_, str>> {
        self.values(option).next().map(OsStr::to_string_lossy)
    }

    /// The value of `option`; `expected` says what it should be.
    pub fn parsed<T: FromStr>(&self, option: &str, expected: &str) -> Result<Option<T>, Failure> {
        let parse = |text: Cow<str>| text.parse().map_err(|_| self.bad_value(option, expected));
        self.text(option).map(parse).transpose()
    }

    /// The one of `choices` that `option` names, in any case or by its initial.
    pub fn choice<T: Copy + ToString>(
        &self,
        option: &str,
        choices: [T; 2],
    ) -> Result<Option<T>, Failure> {
        let names = choices.map(|choice| choice.to_string().to_ascii_lowercase());
        let choose = |text: Cow<str>| {
            let text = text.to_ascii_lowercase();
            let index = names
                .iter()
                .position(|name| text == *name || text == name[..1]);
            index
                .map(|index| choices[index])
                .ok_or_else(|| self.bad_value(option, &names.join(" or ")))
        };
        self.text(option).map(choose).transpose()
    }

    pub fn seed(&self) -> Result<Option<u64>, Failure> {
        self.parsed("--seed", "a whole number from 0 to 18446744073709551615")
    }

    /// Seeded by `--seed`, or else by a fresh seed that the user is told.
    pub fn random(&self) -> Result<Random, Failure> {
        Ok(Random::new(self.seed()?.unwrap_or_else(|| {
            let seed = RandomState::new().hash_one(0) % 1_000_000_000;
            tell_notes([format_args!("to repeat this, add --seed {seed}")]);
            seed
        })))
    }

    /// The value of `option`, which must be from 1 to `most`.
    pub fn up_to(&self, option: &str, most: usize) -> Result<Option<usize>, Failure> {
        let expected = format!("a whole number from 1 to {most}");
        match self.parsed(option, &expected)? {
            Some(number) if !(1..=most).contains(&number) => Err(self.bad_value(option, &expected)),
            number => Ok(number),
        }
    }

    /// The value of `--timeout`, or else `default` seconds.
    pub fn timeout(&self, default: u64) -> Result<Duration, Failure> {
        let Some(text) = self.text("--timeout") else {
            return Ok(Duration::from_secs(default));
        };
        // Not as an `f64`, whose parser would add 15 kB to each binary.
        let (whole, fraction) = text.split_once('.').unwrap_or((&text, ""));
        let digits = format!("0{whole}{fraction:0<9.9}");
        // Centuries are as good as for ever, and cannot overflow a clock.
        let nanoseconds = digits.parse().unwrap_or(u64::MAX);
        match nanoseconds > 0
            && whole
                .bytes()
                .chain(fraction.bytes())
                .all(|byte| byte.is_ascii_digit())
        {
            true => Ok(Duration::from_nanos(nanoseconds)),
            false => Err(self.bad_value(
                "--timeout",
                "a number of seconds above 0, such as 10 or 0.5",
            )),
        }
    }

    pub fn operand(&self, index: usize) -> Option<&OsStr> {
        self.operands.get(index).map(OsString::as_os_str)
    }

    /// Fails if more than one of `options` was given.
    pub fn at_most_one_of(&self, options: &[&str]) -> Result<(), Failure> {
        let mut given = options.iter().filter(|option| self.has(option));
        match (given.next(), given.next()) {
            (Some(first), Some(second)) => {
                Err(self.misuse(&format!("{first} cannot be used with {second}")))
            }
            _ => Ok(()),
        }
    }

    pub fn misuse(&self, cause: &str) -> Failure {
        let command = format!("{PROGRAM} {}", self.command.name);
        Failure::new(cause).hint(format_args!("see `{} --help`", command.trim_end()))
    }

    pub fn bad_value(&self, option: &str, expected: &str) -> Failure {
        let found = quoted(&self.text(option).unwrap_or_default());
        self.misuse(&format!("{option} takes {expected}, not {found}"))
    }

    fn add_option(
        &mut self,
        word: &OsStr,
        words: &mut impl Iterator<Item = OsString>,
    ) -> Result<(), Failure> {
        let text = word.to_string_lossy();
        let (name, attached) = match text.split_once('=') {
            Some((name, _)) => (name, Some(after_equals_sign(word))),
            None => (&*text, None),
        };
        let among = |known: &[&'static str]| known.iter().copied().find(|&known| known == name);
        let given = match (
            among(self.command.flags),
            among(self.command.options),
            attached,
        ) {
            _ if self.has(name) && name != REPEATABLE => Err(format!("{name} is given twice")),
            (Some(flag), _, None) => Ok((flag, OsString::new())),
            (Some(flag), _, Some(_)) => Err(format!("{flag} takes no value")),
            (_, Some(option), attached) => attached
                .or_else(|| words.next())
                .map(|value| (option, value))
                .ok_or(format!("{option} needs a value")),
            _ => {
                let known = self
                    .command
                    .flags
                    .iter()
                    .chain(self.command.options)
                    .copied();
                let guess = nearest(name, known)
                    .map_or(String::new(), |known| format!("; did you mean {known}?"));
                Err(format!("unknown option {}{guess}", quoted(&text)))
            }
        };
        self.given.push(given.map_err(|cause| self.misuse(&cause))?);
        Ok(())
    }
}

/// The value in `--option=value`. On Unix it may be a path that is not UTF-8, which must not change.
fn after_equals_sign(word: &OsStr) -> OsString {
    let value = word
        .as_encoded_bytes()
        .splitn(2, |&byte| byte == b'=')
        .last()
        .unwrap_or_default();
    #[cfg(unix)]
    return <OsStr as std::os::unix::ffi::OsStrExt>::from_bytes(value).into();
    #[cfg(not(unix))]
    return String::from_utf8_lossy(value).into_owned().into();
}
