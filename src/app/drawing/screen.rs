//! How wide the output may be, and whether it may have colour.

use std::env;
use std::io::{self, IsTerminal};
use std::process::Command;

use crate::app::cli::streams::Output;
use crate::bush::player::Player;

pub struct Screen {
    pub width: usize,
    has_colour: bool,
}

impl Screen {
    pub fn detect() -> Screen {
        let is_terminal = io::stdout().is_terminal();
        let columns = |text: String| {
            text.split_whitespace()
                .last()?
                .parse()
                .ok()
                .filter(|&width| width > 0)
        };
        let width = env::var("COLUMNS").ok().and_then(columns);
        let width = width.or_else(|| is_terminal.then(terminal_size)?.and_then(columns));
        // In the web page, the browser breaks the lines.
        let width = width.or(cfg!(hackenbush_engine).then_some(usize::MAX));
        let is_plain = env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty())
            || env::var_os("TERM").is_some_and(|name| name == "dumb");
        Screen {
            width: width.unwrap_or(80),
            has_colour: is_terminal && !is_plain && knows_colour(),
        }
    }

    pub fn paint(&self, player: Player, text: &str) -> String {
        match player {
            _ if !self.has_colour => text.into(),
            Player::Blue => format!("\x1b[1;94m{text}\x1b[0m"),
            Player::Red => format!("\x1b[1;91m{text}\x1b[0m"),
        }
    }

    /// Writes `text`, broken at spaces to fit.
    pub fn wrap(&self, output: &mut Output, text: &str) -> io::Result<()> {
        let mut column = 0;
        for word in text.split(' ') {
            let gap = match column {
                0 => "",
                _ if column + 1 + word.len() > self.width => {
                    column = 2;
                    "\n  "
                }
                _ => {
                    column += 1;
                    " "
                }
            };
            write!(output, "{gap}{word}")?;
            column += word.len();
        }
        writeln!(output)
    }
}

/// In characters.
pub fn widest(lines: &[String]) -> usize {
    lines
        .iter()
        .map(|line| line.chars().count())
        .max()
        .unwrap_or(0)
}

/// Windows's own console prints the codes as they are, unless it is asked in a way
/// that std cannot. Those that do show colour say so in the environment.
fn knows_colour() -> bool {
    let is_set = |name| env::var_os(name).is_some();
    !cfg!(windows)
        || ["WT_SESSION", "TERM", "TERM_PROGRAM", "ANSICON"]
            .into_iter()
            .any(is_set)
        || env::var_os("ConEmuANSI").is_some_and(|state| state == "ON")
}

/// Rows and columns. std cannot ask the terminal, but `stty` can.
fn terminal_size() -> Option<String> {
    let size = Command::new("stty")
        .arg("size")
        .stdin(io::stdout())
        .output()
        .ok()?;
    String::from_utf8(size.stdout).ok()
}
