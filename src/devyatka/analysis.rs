//! A deal after some turns: what each of them cost, the choices now, and an optimal line.

use super::card::Card;
use super::deal::{Deal, Side};
use super::position::{IllegalPlay, Position};
use super::solver::Solver;

/// A card or a pass.
#[derive(Clone, Copy)]
pub struct Turn {
    pub side: Side,
    pub card: Option<Card>,
    /// Under perfect play afterwards.
    pub margin: i8,
    /// How much worse that is for `side` than their best.
    pub lost: i8,
}

#[derive(Debug)]
pub struct IllegalTurn {
    /// Its place among the turns that were given, from 1.
    pub number: u32,
    pub cause: String,
}

pub struct Analysis {
    pub first: Side,
    pub played: Vec<Turn>,
    /// After the played cards, and any pass that follows.
    pub position: Position,
    pub margin: i8,
    pub choices: Vec<Turn>,
    pub line: Vec<Turn>,
}

impl Analysis {
    /// The deal as the judge poses it: Alice is first, and no card has been played.
    pub fn of_deal(solver: &mut Solver, deal: Deal) -> Analysis {
        let analysis = Analysis::new(solver, deal, Side::Alice, &[]);
        analysis.expect("only a played card can be illegal")
    }

    pub fn new(
        solver: &mut Solver,
        deal: Deal,
        first: Side,
        cards: &[Option<Card>],
    ) -> Result<Analysis, IllegalTurn> {
        let mut position = Position::new(deal, first);
        let mut played = Vec::from_iter(pass(first, position, solver.margin(position)));
        let mut follows_written_pass = false;
        for (number, &card) in (1..).zip(cards) {
            // Passes are made at once, so a written one only has to match.
            let may_pass =
                !follows_written_pass && played.last().is_some_and(|turn| turn.card.is_none());
            follows_written_pass = card.is_none();
            let Some(card) = card else {
                if may_pass {
                    continue;
                }
                return Err(illegal_pass(position, number));
            };
            let after = position.play(card).map_err(|cause| IllegalTurn {
                number,
                cause: format!("{card} cannot be played: {cause}"),
            })?;
            record(&mut played, turn(solver, position, card, after), after);
            position = after;
        }
        let choices = position
            .moves()
            .map(|(card, after)| turn(solver, position, card, after))
            .collect();
        let mut line = Vec::new();
        let mut current = position;
        while let Some((best, after)) = current
            .moves()
            .map(|(card, after)| (turn(solver, current, card, after), after))
            .find(|(turn, _)| turn.lost == 0)
        {
            record(&mut line, best, after);
            current = after;
        }
        Ok(Analysis {
            first,
            played,
            position,
            margin: solver.margin(position),
            choices,
            line,
        })
    }
}

fn illegal_pass(position: Position, number: u32) -> IllegalTurn {
    let cause = match position.moves().next() {
        Some((card, _)) => format!("{} can play {card}, and so must play", position.mover()),
        None => IllegalPlay::GameOver.to_string(),
    };
    IllegalTurn {
        number,
        cause: format!("a pass is not allowed here: {cause}"),
    }
}

fn turn(solver: &mut Solver, before: Position, card: Card, after: Position) -> Turn {
    let side = before.mover();
    let margin = solver.margin(after);
    Turn {
        side,
        card: Some(card),
        margin,
        lost: side.view(solver.margin(before) - margin),
    }
}

fn record(turns: &mut Vec<Turn>, turn: Turn, after: Position) {
    turns.push(turn);
    turns.extend(pass(turn.side.opponent(), after, turn.margin));
}

/// The pass of `side`, if it was their turn and `position` has skipped it.
fn pass(side: Side, position: Position, margin: i8) -> Option<Turn> {
    let has_passed = position.mover() != side && position.result().is_none();
    has_passed.then_some(Turn {
        side,
        card: None,
        margin,
        lost: 0,
    })
}
