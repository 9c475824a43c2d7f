//! The options and operands that a command was given.

use std::borrow::Cow;
use std::ffi::{OsStr, OsString};
use std::hash::{BuildHasher, RandomState};
use std::str::FromStr;
use std::time::Duration;

use super::failure::Failure;
use super::streams::tell_notes;
use crate::random::Random;
use crate::text::phrase::quoted;

/// A century, which is as good as for ever and cannot overflow a clock.
const LONGEST_TIMEOUT: f64 = 3.2e9;

pub struct Arguments {
    binary: &'static str,
    /// Empty for the main job.
    pub command: &'static str,
    /// Each option with its value, which is empty for a flag.
    pub options: Vec<(&'static str, OsString)>,
    pub operands: Vec<OsString>,
}

impl Arguments {
    pub fn new(binary: &'static str, command: &'static str) -> Arguments {
        Arguments {
            binary,
            command,
            options: Vec::new(),
            operands: Vec::new(),
        }
    }

    pub fn has(&self, option: &str) -> bool {
        self.values(option).next().is_some()
    }

    /// Each value that `option` was given, as it was given.
    pub fn values(&self, option: &str) -> impl Iterator<Item = &OsStr> {
        let given = self.options.iter().filter(move |(name, _)| *name == option);
        given.map(|(_, value)| value.as_os_str())
    }

    pub fn text(&self, option: &str) -> Option<Cow<'_, str>> {
        self.values(option).next().map(OsStr::to_string_lossy)
    }

    /// The value of `option`, as `read` takes it; `expected` says what it should be.
    pub fn read<T>(
        &self,
        option: &str,
        expected: &str,
        read: impl FnOnce(&str) -> Option<T>,
    ) -> Result<Option<T>, Failure> {
        let Some(text) = self.text(option) else {
            return Ok(None);
        };
        match read(&text) {
            None => Err(self.misuse(&format!("{option} takes {expected}, not {}", quoted(&text)))),
            value => Ok(value),
        }
    }

    pub fn parsed<T: FromStr>(&self, option: &str, expected: &str) -> Result<Option<T>, Failure> {
        self.read(option, expected, |text| text.parse().ok())
    }

    /// The one of `choices` that `option` names, in any case or by its initial.
    pub fn choice<T: Copy + ToString>(
        &self,
        option: &str,
        choices: [T; 2],
    ) -> Result<Option<T>, Failure> {
        let names = choices.map(|choice| choice.to_string().to_ascii_lowercase());
        self.read(option, &names.join(" or "), |text| {
            let text = text.to_ascii_lowercase();
            let index = names
                .iter()
                .position(|name| text == *name || text == name[..1])?;
            Some(choices[index])
        })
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
        self.read(
            option,
            &format!("a whole number from 1 to {most}"),
            |text| {
                text.parse()
                    .ok()
                    .filter(|number| (1..=most).contains(number))
            },
        )
    }

    pub fn timeout(&self) -> Result<Option<Duration>, Failure> {
        let expected = "a number of seconds above 0, such as 10 or 0.5";
        self.read("--timeout", expected, |text| {
            let seconds: f64 = text.parse().ok().filter(|&seconds| seconds > 0.0)?;
            Some(Duration::from_secs_f64(seconds.min(LONGEST_TIMEOUT)))
        })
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
        let command = format!("{} {}", self.binary, self.command);
        Failure::new(cause).hint(format_args!("see `{} --help`", command.trim_end()))
    }
}
