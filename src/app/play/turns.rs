//! The turns of a match, with hints, undo, and a review of a lost game.

use std::io::{self, BufRead, Read};
use std::mem;

use super::board::Board;
use super::options::Sides;
use crate::app::cli::failure::{Exit, Failure};
use crate::app::cli::streams::Output;
use crate::app::drawing::screen::Screen;
use crate::app::explanation::model::Cut;
use crate::app::explanation::number::NumberFormat;
use crate::app::explanation::{sentences, text};
use crate::bush::player::Player;
use crate::text::phrase::quoted;

const LINE_LIMIT: u64 = 1000;

/// A cut that a person made.
struct Turn<B> {
    before: B,
    made: Cut,
    best: Cut,
}

struct Match<'a, 'o, B> {
    board: B,
    mover: Player,
    you: Option<Player>,
    history: Vec<Turn<B>>,
    screen: Screen,
    output: &'a mut Output<'o>,
}

/// Plays until someone cannot cut, or leaves.
pub fn play<B: Board>(board: B, Sides { you, first }: Sides, output: &mut Output) -> Exit {
    let mut game = Match {
        board,
        mover: first,
        you,
        history: Vec::new(),
        screen: Screen::detect(),
        output,
    };
    let sides = match you {
        Some(you) => format!(
            "You are {you}, and cut the {} marked {}.",
            B::EDGES,
            you.letter().to_ascii_lowercase()
        ),
        None => format!(
            "Blue cuts the {} marked b, and Red those marked r.",
            B::EDGES
        ),
    };
    game.say(&format!(
        "{sides} {first} starts. A player who cannot cut loses."
    ))?;
    game.run()
}

impl<B: Board> Match<'_, '_, B> {
    fn run(&mut self) -> Result<(), Failure> {
        if !self.is_persons_turn() {
            self.draw()?;
        }
        while let Some(best) = self.board.best_cut(self.mover) {
            let cut = if self.is_persons_turn() {
                self.ask()?
            } else {
                Some(best)
            };
            let Some(cut) = cut else {
                return Ok(self.say("Goodbye.")?);
            };
            // An undo while asking may have changed the board and the mover.
            let best = self
                .board
                .describe(self.board.best_cut(self.mover).unwrap_or(cut));
            let made = self.board.describe(cut);
            let after = self.board.after(cut)?;
            self.say(&format!("{} cuts {}.", self.mover, made.edge))?;
            let before = mem::replace(&mut self.board, after);
            if self.is_persons_turn() {
                self.history.push(Turn { before, made, best });
            }
            self.mover = self.mover.opponent();
        }
        self.draw()?;
        Ok(self.review()?)
    }

    fn is_persons_turn(&self) -> bool {
        self.you.is_none_or(|you| you == self.mover)
    }

    /// Prompts until a legal cut is typed, or gives `None` if the player leaves.
    fn ask(&mut self) -> Result<Option<B::Cut>, Failure> {
        self.draw()?;
        if self.history.is_empty() {
            self.say(&self.how_to())?;
        }
        loop {
            write!(
                self.output,
                "{}> ",
                self.screen.paint(self.mover, &self.mover.to_string())
            )?;
            self.output.flush()?;
            let Some(line) = read_line()? else {
                writeln!(self.output)?;
                return Ok(None);
            };
            let reply = match line.trim().to_ascii_lowercase().as_str() {
                "quit" | "q" | "exit" => return Ok(None),
                "" | "help" | "?" => self.how_to(),
                "hint" | "h" => self.hint(),
                "undo" | "u" => self.undo()?,
                _ => match self.board.parse_cut(line.trim(), self.mover) {
                    Some(Ok(cut)) => return Ok(Some(cut)),
                    Some(Err(complaint)) => complaint,
                    None => format!("{} is not a cut. {}", quoted(line.trim()), self.how_to()),
                },
            };
            self.say(&reply)?;
        }
    }

    fn how_to(&self) -> String {
        format!(
            "Type {}, or hint, undo or quit.",
            self.board.how_to_cut(self.mover)
        )
    }

    fn hint(&self) -> String {
        let best = self
            .board
            .best_cut(self.mover)
            .map(|cut| self.board.describe(cut));
        format!(
            "The game is worth {}. {}",
            self.board.value().formatted(NumberFormat::Sentence),
            sentences::best_cut(self.mover, best.as_ref(), NumberFormat::Sentence)
        )
    }

    fn undo(&mut self) -> io::Result<String> {
        let Some(Turn { before, made, .. }) = self.history.pop() else {
            return Ok("There is nothing to undo.".into());
        };
        self.board = before;
        self.mover = made.player;
        self.draw()?;
        Ok(match self.you {
            Some(_) => format!("Took back your cut of {}, and the reply.", made.edge),
            None => format!("Took back {}'s cut of {}.", made.player, made.edge),
        })
    }

    /// The mover has lost.
    fn review(&mut self) -> io::Result<()> {
        let (loser, winner) = (self.mover, self.mover.opponent());
        let (subject, whose) = match self.you {
            Some(you) if you == winner => {
                return self.say(&format!("{loser} has nothing to cut. You win!"));
            }
            Some(_) => ("You have".into(), "Your".into()),
            None => (format!("{loser} has"), format!("{loser}'s")),
        };
        self.say(&format!("{subject} nothing to cut. {winner} wins."))?;
        // Between two people the win can change hands several times, so the last slip decided.
        let turns = (1..).zip(self.history.iter().filter(|turn| turn.made.player == loser));
        let slips = turns.filter(|(_, turn)| turn.best.wins && !turn.made.wins);
        let Some((number, Turn { made, best, .. })) = slips.last() else {
            return self.say("The game was lost from the start; no cut could have won it.");
        };
        self.say(&format!(
            "{whose} move {number}, cutting {}, gave the win away: it left {}. \
             Cutting {} would have left {} and won.",
            made.edge,
            made.value_after.formatted(NumberFormat::Sentence),
            best.edge,
            best.value_after.formatted(NumberFormat::Sentence)
        ))
    }

    fn say(&mut self, text: &str) -> io::Result<()> {
        self.screen.wrap(self.output, text)
    }

    fn draw(&mut self) -> io::Result<()> {
        writeln!(self.output)?;
        text::draw(self.output, &self.screen, &self.board.pieces())?;
        Ok(())
    }
}

fn read_line() -> Result<Option<String>, Failure> {
    let mut line = Vec::new();
    let read = io::stdin()
        .lock()
        .take(LINE_LIMIT + 1)
        .read_until(b'\n', &mut line);
    match read.map_err(|cause| Failure::new(format_args!("cannot read the input: {cause}")))? {
        0 => Ok(None),
        _ if line.len() as u64 > LINE_LIMIT => Err(Failure::new(format_args!(
            "a line is longer than {LINE_LIMIT} bytes"
        ))),
        _ => Ok(Some(String::from_utf8_lossy(&line).into())),
    }
}
