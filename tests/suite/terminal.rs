//! Behaviour at a real pseudo-terminal.

use std::fs::File;
use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, Command};
use std::sync::mpsc;
use std::time::{Duration, Instant};

use rustix::fs::{Mode, OFlags};
use rustix::pty::{self, OpenptFlags};
use rustix::termios::{self, LocalModes, Winsize};

use crate::command::{DEVYATKA, EXAMPLE, HACKENBUSH, PATIENCE, THICKET, assert_mentions};
use crate::support::minimax::SAMPLE;

struct Console {
    keyboard: File,
    child: Child,
}

impl Console {
    fn start(command: &mut Command, paste: &str) -> Console {
        let master =
            pty::openpt(OpenptFlags::RDWR | OpenptFlags::NOCTTY | OpenptFlags::CLOEXEC).unwrap();
        pty::unlockpt(&master).unwrap();
        let size = Winsize {
            ws_row: 24,
            ws_col: 50,
            ws_xpixel: 0,
            ws_ypixel: 0,
        };
        termios::tcsetwinsize(&master, size).unwrap();
        let (name, flags) = (
            pty::ptsname(&master, []).unwrap(),
            OFlags::RDWR | OFlags::NOCTTY | OFlags::CLOEXEC,
        );
        let end = || rustix::fs::open(&name, flags, Mode::empty()).unwrap();
        command
            .env_remove("COLUMNS")
            .env("TERM", "xterm")
            .stdin(end())
            .stdout(end())
            .stderr(end());
        let mut keyboard = File::from(master);
        keyboard.write_all(paste.as_bytes()).unwrap();
        let child = command.spawn().unwrap();
        // Closes our ends, so that reading stops when the child has gone.
        *command = Command::new("");
        Console { keyboard, child }
    }

    /// Reads the screen until it shows `text`.
    fn wait_for(&self, text: &'static str) {
        let (screen, (sender, receiver)) = (self.keyboard.try_clone().unwrap(), mpsc::channel());
        std::thread::spawn(move || {
            sender.send(
                BufReader::new(screen)
                    .lines()
                    .any(|line| line.unwrap().contains(text)),
            )
        });
        assert_eq!(receiver.recv_timeout(PATIENCE), Ok(true), "{text}");
    }

    /// The exit code and the screen.
    fn finish(mut self) -> (Option<i32>, String) {
        let deadline = Instant::now() + PATIENCE;
        while self.child.try_wait().unwrap().is_none() {
            assert!(Instant::now() < deadline, "it is still waiting");
            let modes = termios::tcgetattr(&self.keyboard).unwrap().local_modes;
            assert!(modes.contains(LocalModes::ICANON), "line mode was lifted");
            std::thread::sleep(Duration::from_millis(2));
        }
        let mut screen = Vec::new();
        // Linux ends a closed terminal's output with an error.
        self.keyboard.read_to_end(&mut screen).unwrap_err();
        (
            self.child.wait().unwrap().code(),
            String::from_utf8(screen).unwrap(),
        )
    }
}

#[test]
fn answers_without_waiting_for_ctrl_d() {
    for (program, paste, answer) in [
        (HACKENBUSH, EXAMPLE, "2 R B\r\n"),
        (DEVYATKA, SAMPLE, "Alice\r\n"),
    ] {
        let (code, screen) = Console::start(&mut Command::new(program), paste).finish();
        assert!(
            code == Some(0) && screen.contains("Paste") && screen.ends_with(answer),
            "{screen}"
        );
    }
}

#[test]
fn a_surplus_game_in_the_paste_is_refused() {
    let paste = [EXAMPLE, "1 R**************\n"].concat();
    let (code, screen) = Console::start(&mut Command::new(HACKENBUSH), &paste).finish();
    assert_eq!(code, Some(2), "{screen}");
    assert_mentions(&screen, &["3 games declared, more found"]);
}

#[test]
fn with_no_count_it_waits_for_ctrl_d() {
    let mut console = Console::start(&mut Command::new(HACKENBUSH), &EXAMPLE[2..]);
    // The pause counts only once the program is reading.
    console.wait_for("Paste");
    std::thread::sleep(Duration::from_millis(600));
    assert!(
        console.child.try_wait().unwrap().is_none(),
        "it did not wait"
    );
    console
        .keyboard
        .write_all(b"1 R**************\n\x04")
        .unwrap();
    assert_mentions(&console.finish().1, &["2 R B R", "read 4 games"]);
}

#[test]
fn drawings_fit_the_terminal_and_honour_no_color() {
    for (no_color, is_coloured) in [("", true), ("1", false)] {
        let mut command = Command::new(HACKENBUSH);
        command
            .args(["explain", "BR", "BR", "BR", "BR", "BR"])
            .env("NO_COLOR", no_color);
        let (_, screen) = Console::start(&mut command, "").finish();
        assert_eq!(screen.contains('\x1b'), is_coloured);
        let grounds = screen.lines().filter(|line| line.starts_with("==="));
        assert_eq!(
            Vec::from_iter(grounds.map(|line| line.len() <= 50)),
            [true; 2]
        );
    }
}

#[test]
fn the_search_for_deals_shows_progress() {
    assert_mentions(
        &Console::start(Command::new(DEVYATKA).args(["deals", "2"]), "")
            .finish()
            .1,
        &["found 2 of 2"],
    );
}

#[test]
fn a_long_search_shows_its_bounds() {
    let file = crate::command::File::new(crate::support::graphs::grid(7, 8));
    let (code, screen) = Console::start(
        Command::new(THICKET).args([file.path(), "--timeout=0.2"]),
        "",
    )
    .finish();
    assert!(
        code == Some(2) && screen.contains("position 1: Blue wins, and the value is at least"),
        "{screen}"
    );
}

#[test]
fn a_typed_tree_is_answered_before_the_input_ends() {
    let mut console = Console::start(&mut Command::new(THICKET), "BRRB\n");
    console.wait_for("3/8 B");
    console.keyboard.write_all(b"\x04").unwrap();
    assert_eq!(console.finish().0, Some(0));
}
