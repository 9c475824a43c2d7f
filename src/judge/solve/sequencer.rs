//! Takes the chunks in input order, checks them against the grammar, and collects the answers.

use std::io::Write;
use std::mem;

use super::fast_path::{Answer, Content, FoundRuns, Run, answer};
use crate::bush::value::Value;
use crate::judge::grammar::{Event, Grammar};
use crate::text::error::Error;
use crate::text::note::Note;

/// This many answers are kept back, so that a refused input prints none.
const HELD_GAMES: usize = 100_000;

/// What [`solve`](crate::solve) read.
///
/// ```
/// use hackenbush::solve;
///
/// let paste = "Input:\n1\n1 B**************";
/// let summary = solve(paste.as_bytes(), std::io::sink())?;
/// assert_eq!(summary.games, 1);
/// // The label was skipped.
/// assert_eq!(summary.notes.len(), 1);
/// # Ok::<(), hackenbush::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Summary {
    /// How many games were answered.
    pub games: u64,
    /// What was assumed or skipped, for the user to see.
    pub notes: Vec<Note>,
}

#[derive(Default)]
pub struct Sequencer {
    grammar: Grammar,
    /// The sum so far of the game that is being read.
    sum: Value,
    answers: Vec<Answer>,
    has_released: bool,
}

impl Sequencer {
    /// Reads the next chunk, with the help of the runs found in it.
    pub fn enter(&mut self, chunk: &[u8], found: &FoundRuns) -> Result<(), Error> {
        let mut at = 0;
        for Run {
            span,
            extent,
            content,
        } in &found.runs
        {
            self.grammar
                .scanner
                .push_until(&chunk[at..], span.start - at);
            self.read_words()?;
            at = span.start;
            if self.admit(content, &found.answers) {
                self.grammar.scanner.skip(&chunk[span.clone()], *extent);
                at = span.end;
            }
        }
        if at < chunk.len() {
            self.grammar.scanner.push(&chunk[at..]);
        }
        self.read_words()
    }

    fn admit(&mut self, content: &Content, all_answers: &[Answer]) -> bool {
        match *content {
            Content::Games {
                ref answers,
                last_game_size,
            } if self
                .grammar
                .admit_games(answers.len() as u64, last_game_size) =>
            {
                self.answers
                    .extend_from_slice(&all_answers[answers.clone()]);
            }
            Content::Bushes { count, sum } if self.grammar.admit_bushes(count) => self.sum += sum,
            _ => return false,
        }
        true
    }

    /// Text to write now, if enough answers have gathered.
    pub fn release(&mut self) -> Option<Vec<u8>> {
        (self.answers.len() > HELD_GAMES).then(|| self.take_text())
    }

    /// Ends the input and writes the remaining answers.
    pub fn close(mut self, output: &mut dyn Write) -> Result<Summary, Error> {
        self.grammar.scanner.push(&[]);
        self.read_words()?;
        let mut text = self.take_text();
        text.push(b'\n');
        output
            .write_all(&text)
            .and_then(|()| output.flush())
            .map_err(Error::writing)?;
        Ok(Summary {
            games: self.grammar.games(),
            notes: self.grammar.notes(),
        })
    }

    fn read_words(&mut self) -> Result<(), Error> {
        while let Some(event) = self.grammar.event()? {
            match event {
                Event::Bush(bush) => self.sum += bush.value(),
                Event::EndOfGame => self.answers.push(answer(mem::take(&mut self.sum))),
            }
        }
        Ok(())
    }

    fn take_text(&mut self) -> Vec<u8> {
        // The first answer has no space before it.
        let text = self
            .answers
            .as_flattened()
            .get(usize::from(!self.has_released)..);
        let text = text.unwrap_or_default().to_vec();
        self.answers.clear();
        self.has_released = true;
        text
    }
}
