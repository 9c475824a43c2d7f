//! The lines that show how the value of a stalk or a tree is worked out by hand.

use crate::app::explanation::model::{Edge, Working};
use crate::app::explanation::number::{Number, NumberFormat};
use crate::app::explanation::sentences::signed;
use crate::app::explanation::terminal::label;
use crate::app::explanation::text::IS_BESIDE_A_BOARD;
use crate::bush::player::Player;
use crate::thicket::dyadic::Dyadic;

const STALK_RULE: &str = "In a stalk each edge counts 1 until the colour first changes, and from \
                          there half of the one below. Blue adds, and Red subtracts.";

const TREE_RULE: &str = "In a tree a blue tip is worth 1 and a red tip -1. A blue edge that \
                         carries x is worth (x + p)/2^(p-1), for the least p from 1 up that makes \
                         x + p above 1. A red edge is worth (x - p)/2^(p-1), for the least p that \
                         makes x - p below -1.";

/// Longer workings and sums are shortened.
const MOST_LINES: usize = 16;
const MOST_STALK_TERMS: usize = 9;
const MOST_CARRIED_TERMS: usize = 4;

pub fn number(value: &Dyadic) -> Number {
    Number::Long {
        exact: value.to_string().into(),
        nearest: value.to_f64(),
    }
}

/// `edges` must be a tree, in depth-first order. A single edge needs no working.
pub fn for_tree(edges: &[Edge]) -> Option<Working> {
    if edges.len() == 1 {
        return None;
    }
    if (0..edges.len()).all(|index| edges[index].parent == index.checked_sub(1)) {
        return Some(Working {
            lines: vec![stalk_line(edges)],
            rule: STALK_RULE,
        });
    }
    // Going backwards meets each edge after all that it carries.
    let mut carried = vec![Vec::new(); edges.len()];
    for (index, edge) in edges.iter().enumerate().rev() {
        if let Some(parent) = edge.parent {
            let load: Dyadic = carried[index].iter().cloned().sum();
            carried[parent].insert(0, load.ordinal_sum(edge.owner));
        }
    }
    let mut carriers = Vec::from_iter(edges.iter().zip(&carried).rev());
    carriers.retain(|(_, carried)| !carried.is_empty());
    let left_out = carriers.len().saturating_sub(MOST_LINES);
    let mut lines = Vec::new();
    if left_out > 0 {
        lines.push(format!(
            "(the working for {left_out} other edges is left out)"
        ));
    }
    lines.extend(
        carriers[left_out..]
            .iter()
            .map(|(edge, carried)| tree_line(edge, carried)),
    );
    Some(Working {
        lines,
        rule: TREE_RULE,
    })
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

fn tree_line(edge: &Edge, carried: &[Dyadic]) -> String {
    let load: Dyadic = carried.iter().cloned().sum();
    let text = |value: &Dyadic| number(value).formatted(NumberFormat::Sentence);
    let total = text(&load);
    let mut sum = total.clone();
    if (2..=MOST_CARRIED_TERMS).contains(&carried.len()) {
        sum = format!(
            "{} = {total}",
            Vec::from_iter(signed(carried.iter().map(text))).join(" ")
        );
    }
    let (operator, for_owner) = match edge.owner {
        Player::Blue => ('+', load.clone()),
        Player::Red => ('-', -load.clone()),
    };
    let formula = match (0..)
        .take_while(|&halvings| for_owner <= Dyadic::from(-halvings))
        .count()
    {
        0 => format!("{total} {operator} 1"),
        halvings => format!("({total} {operator} {}){}", halvings + 1, divisor(halvings)),
    };
    let name = if IS_BESIDE_A_BOARD {
        edge.name.without_ends()
    } else {
        label(edge.owner, &edge.name.label())
    };
    let value = text(&load.ordinal_sum(edge.owner));
    format!("{name} carries {sum}, so it is worth {formula} = {value}")
}

/// `/8` for 3 halvings.
fn divisor(halvings: usize) -> String {
    match halvings {
        0 => String::new(),
        1..=12 => format!("/{}", 1 << halvings),
        _ => format!("/2^{halvings}"),
    }
}
