//! Running the binaries.

use std::io::Write;
use std::time::Duration;

use regex_lite::Regex;
use tempfile::NamedTempFile;

pub const HACKENBUSH: &str = env!("CARGO_BIN_EXE_hackenbush");
pub const DEVYATKA: &str = env!("CARGO_BIN_EXE_devyatka");
pub const THICKET: &str = env!("CARGO_BIN_EXE_thicket");
pub const EXAMPLE: &str = include_str!("../../data/example.txt");

/// Only to turn a hang into a failure.
pub const PATIENCE: Duration = Duration::from_secs(60);

#[derive(Debug)]
pub struct Ran {
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

pub fn run(program: &str, arguments: &[&str], input: impl AsRef<[u8]>) -> Ran {
    let mut command = assert_cmd::Command::new(program);
    command
        .args(arguments)
        .env_remove("COLUMNS")
        // A planted crash would take a tenth of a second to print its backtrace.
        .env_remove("RUST_BACKTRACE")
        .write_stdin(input.as_ref())
        .timeout(PATIENCE);
    let output = command.output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Ran {
        code: output.status.code(),
        stdout: text(output.stdout),
        stderr: text(output.stderr),
    }
}

pub fn hackenbush(arguments: &[&str], input: impl AsRef<[u8]>) -> Ran {
    run(HACKENBUSH, arguments, input)
}

pub fn devyatka(arguments: &[&str], input: impl AsRef<[u8]>) -> Ran {
    run(DEVYATKA, arguments, input)
}

pub fn thicket(arguments: &[&str], input: impl AsRef<[u8]>) -> Ran {
    run(THICKET, arguments, input)
}

/// Each binary with each command that its help lists, and with "" for its main job.
pub fn listed_commands() -> Vec<(&'static str, String)> {
    let listed = Regex::new(r"(?m)^  ([a-z]+)  +[A-Z]").unwrap();
    let mut commands = Vec::new();
    for program in [HACKENBUSH, THICKET, DEVYATKA] {
        let help = run(program, &["--help"], "").ok();
        commands.push((program, String::new()));
        let names = listed.captures_iter(&help).map(|line| line[1].to_owned());
        commands.extend(names.map(|name| (program, name)));
    }
    commands
}

impl Ran {
    /// The output of a run that must have succeeded in silence.
    #[track_caller]
    pub fn ok(self) -> String {
        assert_eq!((self.code, &*self.stderr), (Some(0), ""));
        self.stdout
    }

    /// The output of a run that must have succeeded, with or without notes.
    #[track_caller]
    pub fn noted(self) -> String {
        let has_only_notes = self.stderr.lines().all(|line| line.starts_with("note: "));
        assert!(self.code == Some(0) && has_only_notes, "{self:?}");
        self.stdout
    }

    #[track_caller]
    pub fn json(self) -> Vec<serde_json::Value> {
        self.ok()
            .lines()
            .map(|line| serde_json::from_str(line).unwrap())
            .collect()
    }

    /// Checks for exit 2, nothing on stdout, and each phrase on stderr.
    #[track_caller]
    pub fn refused(self, phrases: &[&str]) {
        self.refused_after("", phrases);
    }

    #[track_caller]
    pub fn refused_after(self, stdout: &str, phrases: &[&str]) {
        assert_eq!(
            (self.code, &*self.stdout),
            (Some(2), stdout),
            "{}",
            self.stderr
        );
        assert!(self.stderr.starts_with("error: "), "{}", self.stderr);
        assert_mentions(&self.stderr, phrases);
    }
}

/// Line breaks count as spaces, since sentences wrap.
#[track_caller]
pub fn assert_mentions(text: &str, phrases: &[&str]) {
    let flat = |text: &str| text.split_whitespace().collect::<Vec<_>>().join(" ");
    for phrase in phrases {
        assert!(
            flat(text).contains(&flat(phrase)),
            "no `{phrase}` in:\n{text}"
        );
    }
}

pub struct File(NamedTempFile);

impl File {
    pub fn new(bytes: impl AsRef<[u8]>) -> File {
        let mut file = NamedTempFile::new().unwrap();
        file.write_all(bytes.as_ref()).unwrap();
        File(file)
    }

    pub fn path(&self) -> &str {
        self.0.path().to_str().unwrap()
    }
}
