//! The steps by which the value of a stalk or a tree is worked out by hand.

use std::cmp::Reverse;

use crate::app::explanation::model::{Edge, Step, Working};
use crate::app::explanation::number::Number;
use crate::bush::player::Player;
use crate::thicket::dyadic::Dyadic;

const MOST_STEPS: usize = 16;

pub fn number(value: &Dyadic) -> Number {
    Number::Long {
        exact: value.to_string().into(),
        nearest: value.to_f64(),
    }
}

/// `edges` must be a tree. A single edge needs no working.
pub fn of(edges: &[Edge]) -> Option<Working> {
    if edges.len() == 1 {
        return None;
    }
    let mut heights = Vec::new();
    let mut children = vec![Vec::new(); edges.len()];
    for (index, edge) in edges.iter().enumerate() {
        heights.push(edge.parent.map_or(0, |parent| heights[parent] + 1));
        if let Some(parent) = edge.parent {
            children[parent].push(index);
        }
    }
    if children.iter().all(|children| children.len() <= 1) {
        return Some(Working::Stalk);
    }

    let mut values = vec![Dyadic::ZERO; edges.len()];
    let load = |index: usize, values: &[Dyadic]| -> Dyadic {
        children[index]
            .iter()
            .map(|&child| values[child].clone())
            .sum()
    };
    for (index, edge) in edges.iter().enumerate().rev() {
        values[index] = load(index, &values).ordinal_sum(edge.owner);
    }

    let mut carriers = Vec::from_iter((0..edges.len()).filter(|&edge| !children[edge].is_empty()));
    carriers.sort_by_key(|&edge| Reverse(heights[edge]));
    let left_out = carriers.len().saturating_sub(MOST_STEPS);
    let steps = carriers[left_out..].iter().map(|&edge| {
        let load = load(edge, &values);
        Step {
            edge,
            carried: children[edge]
                .iter()
                .map(|&child| number(&values[child]))
                .collect(),
            load: number(&load),
            moves: moves_above_one(load, edges[edge].owner),
            value: number(&values[edge]),
        }
    });
    Some(Working::Tree {
        steps: steps.collect(),
        left_out,
    })
}

fn moves_above_one(load: Dyadic, owner: Player) -> usize {
    let for_owner = if owner == Player::Blue { load } else { -load };
    let too_few = (1..).take_while(|&moves| for_owner <= Dyadic::from(1 - moves));
    too_few.count() + 1
}
