//! Finding the bush that a program values wrongly, and the value that it gives it.

use std::fmt;

use super::counterweights::Counterweights;
use super::trial::try_on;
use crate::app::cli::failure::Failure;
use crate::app::runner::program::{Fault, Program};
use crate::bush::Bush;
use crate::bush::value::Value;
use crate::game::Game;
use crate::game::outcome::Outcome;

/// How many different counterweights vote on each comparison. The program may value some of
/// them wrongly too, so no single answer is trusted.
const VOTES: usize = 16;

pub struct Suspect {
    bush: Bush,
    /// The value that the program's answers fit, if any does.
    belief: Option<Value>,
}

/// The bush of `game` that fails most of its weighings. Among several, it is the first whose
/// answers fit a value.
pub fn suspect(
    program: &mut Program,
    counterweights: &Counterweights,
    game: &Game,
) -> Result<Option<Suspect>, Failure> {
    let mut suspects = Vec::new();
    for &bush in game.bushes() {
        let mut weigher = Weigher {
            program,
            counterweights,
            bush,
        };
        if suspects.contains(&bush) || !weigher.is_misvalued()? {
            continue;
        }
        if let belief @ Some(_) = weigher.belief()? {
            return Ok(Some(Suspect { bush, belief }));
        }
        suspects.push(bush);
    }
    Ok(suspects
        .first()
        .filter(|_| suspects.len() == 1)
        .map(|&bush| Suspect { bush, belief: None }))
}

struct Weigher<'a> {
    program: &'a mut Program,
    counterweights: &'a Counterweights,
    bush: Bush,
}

impl Weigher<'_> {
    /// The program's answers for the bush against counterweights that are worth minus `guess`.
    fn answers(&mut self, guess: Value) -> Result<Vec<Outcome>, Failure> {
        let value = self.bush.value();
        let mut games = self
            .counterweights
            .balanced(&[self.bush], value - guess, 2 * VOTES);
        // A counterweight of the same or the opposite value probably has the same error.
        games.retain(|game| {
            game.bushes()[1..]
                .iter()
                .all(|other| other.value().abs() != value.abs())
        });
        games.truncate(VOTES);
        if games.is_empty() {
            return Ok(Vec::new());
        }
        Ok(match try_on(self.program, &games)? {
            None => games.iter().map(Game::outcome).collect(),
            Some(case) if matches!(case.run.fault, Fault::Wrong) => case.run.answers,
            Some(_) => Vec::new(),
        })
    }

    fn is_misvalued(&mut self) -> Result<bool, Failure> {
        let answers = self.answers(self.bush.value())?;
        Ok(2 * count(&answers, Outcome::Second) < answers.len())
    }

    /// The answer of more than half the votes: `Blue` if the program puts the bush above `guess`.
    fn compare(&mut self, guess: Value) -> Result<Option<Outcome>, Failure> {
        let answers = self.answers(guess)?;
        Ok(answers
            .iter()
            .copied()
            .find(|&answer| 2 * count(&answers, answer) > answers.len()))
    }

    /// A binary search, which meets simple numbers first and so needs only simple counterweights.
    fn belief(&mut self) -> Result<Option<Value>, Failure> {
        let mut guess = Value::ZERO;
        let mut step = Value::from(16);
        loop {
            step = Value::from_wide_units(step.units() / 2);
            match self.compare(guess)? {
                Some(Outcome::Second) => break,
                Some(Outcome::Blue) if step > Value::ZERO => guess += step,
                Some(Outcome::Red) if step > Value::ZERO => guess -= step,
                _ => return Ok(None),
            }
        }
        // A program that answers `2` to everything near the guess has no such value in mind.
        let step = step.clamp(Value::from_units(1), Value::from_units(1 << 8));
        let fits = self.compare(guess - step)? == Some(Outcome::Blue)
            && self.compare(guess + step)? == Some(Outcome::Red);
        Ok(fits.then_some(guess))
    }
}

fn count(answers: &[Outcome], wanted: Outcome) -> usize {
    answers.iter().filter(|&&answer| answer == wanted).count()
}

impl fmt::Display for Suspect {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let bush = self.bush;
        let notation = self.bush.to_notation();
        let value = self.bush.value();
        match self.belief {
            Some(belief) => write!(
                f,
                "It seems that your program values {notation} as {belief}; it is worth {value}."
            ),
            None => write!(
                f,
                "It fails most games that balance {notation}, which is worth {value}, against \
                 other bushes."
            ),
        }?;
        write!(f, " In judge input that bush is {bush}.")
    }
}
