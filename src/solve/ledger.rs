//! The chunks in order: checked by the grammar, and turned into answers.

use std::io::Write;
use std::mem;

use super::Summary;
use super::run::{Answer, Run, answer};
use crate::grammar::{Event, Grammar};
use crate::{Error, Value};

/// This many answers are kept back, so that a refused input prints none.
const HELD_GAMES: usize = 100_000;

pub struct Ledger {
    grammar: Grammar,
    /// The sum so far of the game that is being read word by word.
    sum: Value,
    answers: Vec<Answer>,
    has_released: bool,
}

impl Ledger {
    pub fn new() -> Ledger {
        Ledger {
            grammar: Grammar::new(),
            sum: Value::ZERO,
            answers: Vec::new(),
            has_released: false,
        }
    }

    pub fn is_satisfied(&self) -> bool {
        self.grammar.is_satisfied()
    }

    /// Reads the next chunk, with the help of the run found in it.
    pub fn enter(&mut self, chunk: &[u8], run: Option<Run>) -> Result<(), Error> {
        let mut rest = chunk;
        if let Some(run) = run {
            self.grammar.scanner().push_until(chunk, run.span.start);
            self.read_words()?;
            rest = &chunk[run.span.start..];
            if self
                .grammar
                .admit(run.answers.len() as u64, run.last_game_size)
            {
                self.answers.extend(run.answers);
                rest = &chunk[run.span.end..];
                self.grammar.scanner().skip(&chunk[run.span], run.extent);
            }
        }
        if !rest.is_empty() {
            self.grammar.scanner().push(rest);
        }
        self.read_words()
    }

    /// Text to write now, if enough answers have gathered.
    pub fn release(&mut self) -> Option<Vec<u8>> {
        (self.answers.len() > HELD_GAMES).then(|| self.take_text())
    }

    /// Ends the input and writes the remaining answers.
    pub fn close(mut self, output: &mut dyn Write) -> Result<Summary, Error> {
        self.grammar.scanner().push(&[]);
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
