//! How the value of a stalk or a tree is worked out by hand.

use hackenbush::Player;
use hackenbush::thicket::{Dyadic, Edge, Position, Solver};

use crate::drawing::sentences::signed;
use crate::drawing::terminal::label;
use crate::drawing::tree::DrawnBranch;
use crate::numbers::briefly;

const STALK_RULE: &str = "In a stalk each edge counts 1 until the colour first changes, and from there half of the one below. Blue adds, and Red subtracts.";

const TREE_RULE: &str = "In a tree a blue tip is worth 1 and a red tip -1. A blue edge that carries x is worth (x + p)/2^(p-1), for the least p from 1 up that makes x + p above 1. A red edge is worth (x - p)/2^(p-1), for the least p that makes x - p below -1.";

/// Longer working is shortened.
const MOST_STALK_TERMS: usize = 9;
const MOST_TREE_LINES: usize = 16;
const MOST_CARRIED_TERMS: usize = 4;

/// The rule that applies, and its steps. A single edge needs none. `branches` must be in
/// depth-first order.
pub fn of(branches: &[DrawnBranch]) -> Option<(&'static str, Vec<String>)> {
    let is_stalk = branches
        .iter()
        .enumerate()
        .all(|(index, branch)| branch.parent == index.checked_sub(1));
    (branches.len() > 1).then(|| match is_stalk {
        true => (STALK_RULE, vec![stalk(branches)]),
        false => (TREE_RULE, tree(branches)),
    })
}

fn stalk(branches: &[DrawnBranch]) -> String {
    let run = branches
        .iter()
        .take_while(|branch| branch.owner == branches[0].owner)
        .count();
    let term = |(index, branch): (usize, &DrawnBranch)| {
        let sign = if branch.owner == Player::Red { "-" } else { "" };
        format!("{sign}1{}", divisor((index + 1).saturating_sub(run)))
    };
    let mut terms = Vec::from_iter(signed(branches.iter().enumerate().map(term)));
    if terms.len() > MOST_STALK_TERMS {
        terms.splice(MOST_STALK_TERMS - 3..terms.len() - 2, ["...".into()]);
    }
    format!("from the ground up: {}", terms.join(" "))
}

/// A line for each edge that carries others, from the highest down.
fn tree(branches: &[DrawnBranch]) -> Vec<String> {
    let (mut heights, mut children) = (Vec::new(), vec![Vec::new(); branches.len()]);
    for (index, branch) in branches.iter().enumerate() {
        heights.push(branch.parent.map_or(0, |parent| heights[parent] + 1));
        branch
            .parent
            .inspect(|&parent| children[parent].push(index));
    }
    let mut inner =
        Vec::from_iter((0..branches.len()).filter(|&index| !children[index].is_empty()));
    inner.sort_by_key(|&index| std::cmp::Reverse(heights[index]));
    let hidden = inner.len().saturating_sub(MOST_TREE_LINES);

    // In depth-first order, a subtree is its root and the higher edges right after it.
    let value = |root: usize| {
        let above = (root + 1..branches.len()).take_while(|&index| heights[index] > heights[root]);
        let vertex = |index: Option<usize>| {
            index
                .filter(|&index| index >= root)
                .map_or(0, |index| (index - root + 1) as u32)
        };
        let edges = [root].into_iter().chain(above).map(|index| {
            Edge::new(
                vertex(branches[index].parent),
                vertex(Some(index)),
                branches[index].owner,
            )
        });
        let subtree = Position::from_edges(edges).expect("a subtree holds together");
        Solver::new()
            .value(&subtree)
            .expect("a tree needs no search")
    };
    let line = |&index: &usize| {
        let carried = Vec::from_iter(children[index].iter().map(|&child| value(child)));
        let load: Dyadic = carried.iter().cloned().sum();
        let terms = match carried.len() {
            2..=MOST_CARRIED_TERMS => {
                Vec::from_iter(signed(carried.iter().map(briefly))).join(" ") + " = "
            }
            _ => String::new(),
        };
        let DrawnBranch { owner, name, .. } = &branches[index];
        format!(
            "{} carries {terms}{}, so it is worth {} = {}",
            label(*owner, name, false),
            briefly(&load),
            formula(*owner, &load),
            briefly(&value(index))
        )
    };
    let note = (hidden > 0).then(|| format!("(the working for {hidden} higher edges is left out)"));
    note.into_iter()
        .chain(inner[hidden..].iter().map(line))
        .collect()
}

/// [`TREE_RULE`] with the numbers filled in.
fn formula(owner: Player, load: &Dyadic) -> String {
    let (operator, for_owner) = match owner {
        Player::Blue => ('+', load.clone()),
        Player::Red => ('-', -load.clone()),
    };
    let moves = (1..)
        .find(|&moves| for_owner > Dyadic::from(1 - moves))
        .unwrap_or_default();
    match moves {
        1 => format!("{} {operator} 1", briefly(load)),
        _ => format!(
            "({} {operator} {moves}){}",
            briefly(load),
            divisor(moves as usize - 1)
        ),
    }
}

/// `/8` for 3 halvings.
fn divisor(halvings: usize) -> String {
    match halvings {
        0 => String::new(),
        1..=12 => format!("/{}", 1 << halvings),
        _ => format!("/2^{halvings}"),
    }
}
