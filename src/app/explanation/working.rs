//! The lines that show how the value of a stalk or a tree is worked out by hand.

use super::model::{Edge, Step, Working};
use super::number::Room;
use super::sentences::signed;
use crate::app::drawing::terminal::label;
use crate::bush::player::Player;

/// Longer sums are shortened.
const MOST_STALK_TERMS: usize = 9;
const MOST_CARRIED_TERMS: usize = 4;

pub fn rule(working: &Working) -> &'static str {
    match working {
        Working::Stalk => {
            "In a stalk each edge counts 1 until the colour first changes, and from there half of \
             the one below. Blue adds, and Red subtracts."
        }
        Working::Tree { .. } => {
            "In a tree a blue tip is worth 1 and a red tip -1. A blue edge that carries x is worth \
             (x + p)/2^(p-1), for the least p from 1 up that makes x + p above 1. A red edge is \
             worth (x - p)/2^(p-1), for the least p that makes x - p below -1."
        }
    }
}

/// `edges` are those of the piece.
pub fn lines(working: &Working, edges: &[Edge]) -> Vec<String> {
    let Working::Tree { steps, left_out } = working else {
        return vec![stalk_line(edges)];
    };
    let mut lines = Vec::new();
    if *left_out > 0 {
        lines.push(format!(
            "(the working for {left_out} higher edges is left out)"
        ));
    }
    lines.extend(steps.iter().map(|step| step_line(step, &edges[step.edge])));
    lines
}

fn stalk_line(edges: &[Edge]) -> String {
    let run = edges
        .iter()
        .take_while(|edge| edge.owner == edges[0].owner)
        .count();
    let term = |(height, edge): (usize, &Edge)| {
        let sign = if edge.owner == Player::Red { "-" } else { "" };
        format!("{sign}1{}", divisor(height.saturating_sub(run)))
    };
    let mut terms = Vec::from_iter(signed((1..).zip(edges).map(term)));
    if terms.len() > MOST_STALK_TERMS {
        terms.splice(MOST_STALK_TERMS - 3..terms.len() - 2, ["...".into()]);
    }
    format!("from the ground up: {}", terms.join(" "))
}

fn step_line(step: &Step, edge: &Edge) -> String {
    let load = step.load.within(Room::Sentence);
    let mut carried = load.clone();
    if (2..=MOST_CARRIED_TERMS).contains(&step.carried.len()) {
        let terms = step
            .carried
            .iter()
            .map(|value| value.within(Room::Sentence));
        carried = format!("{} = {load}", Vec::from_iter(signed(terms)).join(" "));
    }
    let operator = if edge.owner == Player::Blue { '+' } else { '-' };
    let formula = match step.moves {
        1 => format!("{load} {operator} 1"),
        moves => format!("({load} {operator} {moves}){}", divisor(moves - 1)),
    };
    let name = label(edge.owner, &edge.name.label());
    let value = step.value.within(Room::Sentence);
    format!("{name} carries {carried}, so it is worth {formula} = {value}")
}

/// `/8` for 3 halvings.
fn divisor(halvings: usize) -> String {
    match halvings {
        0 => String::new(),
        1..=12 => format!("/{}", 1 << halvings),
        _ => format!("/2^{halvings}"),
    }
}
