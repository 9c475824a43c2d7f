//! The sentences that list every way to win, so that a teacher can mark any answer.

use super::model::{EdgeName, Explanation, Kind};
use crate::bush::player::Player;

/// Fewer edges in a row than this are listed one by one.
const SHORTEST_RUN: usize = 3;

/// `player` must have a winning cut. The list is cut short after `most` runs of edges.
pub fn sentence(explanation: &Explanation, player: Player, most: usize) -> String {
    let cuts = explanation.cuts().into_iter();
    let winning = cuts.filter(|cut| cut.player == player && cut.wins);
    let edges = Vec::from_iter(winning.map(|cut| cut.edge.clone()));
    let listed = edges.chunk_by(is_next).take(most).map(<[_]>::len).sum();
    let list = edge_list(&edges[..listed]);
    match edges.len() - listed {
        0 => format!("{player}'s winning cuts: {list}."),
        more => format!(
            "{player}'s winning cuts: {list}, and {more} more; plain `explain` lists them all."
        ),
    }
}

/// The best reply to each of `first`'s cuts, if there are cuts and their replies are known.
pub fn replies(explanation: &Explanation, first: Player) -> Option<String> {
    let short = |edge: &EdgeName| match edge {
        EdgeName::Branch {
            bush: Some(bush),
            branch,
        } => format!("{bush}:{branch}"),
        _ => edge.label(),
    };
    let mut pairs = Vec::new();
    for cut in explanation
        .cuts()
        .into_iter()
        .filter(|cut| cut.player == first)
    {
        pairs.push(format!(
            "{}\u{a0}→\u{a0}{}",
            short(&cut.edge),
            short(&cut.reply.as_ref()?.edge)
        ));
    }
    let legend = match explanation.kind {
        Kind::Game if explanation.pieces.len() > 1 => " (bush:branch)",
        _ => "",
    };
    let second = first.opponent();
    (!pairs.is_empty()).then(|| {
        format!(
            "{first}'s cut → {second}'s reply{legend}: {}.",
            pairs.join(", ")
        )
    })
}

/// `edges 1, 4 to 9`, or `bush 1, branch 2; bush 3, branches 1, 4`. The edges must be in order.
pub fn edge_list(edges: &[EdgeName]) -> String {
    let mut groups = Vec::new();
    for group in edges.chunk_by(|edge, next| bush(edge) == bush(next)) {
        let place = bush(&group[0]).map_or(String::new(), |bush| format!("bush {bush}, "));
        let noun = match (&group[0], group.len()) {
            (EdgeName::Branch { .. }, 1) => "branch",
            (EdgeName::Branch { .. }, _) => "branches",
            (EdgeName::Numbered { .. }, 1) => "edge",
            (EdgeName::Numbered { .. }, _) => "edges",
        };
        let mut items = Vec::new();
        for run in group.chunk_by(is_next) {
            if run.len() < SHORTEST_RUN {
                items.extend(run.iter().map(EdgeName::label));
            } else {
                items.push(format!(
                    "{} to {}",
                    run[0].label(),
                    run[run.len() - 1].label()
                ));
            }
        }
        groups.push(format!("{place}{noun} {}", items.join(", ")));
    }
    groups.join("; ")
}

fn bush(edge: &EdgeName) -> Option<usize> {
    match edge {
        EdgeName::Branch { bush, .. } => *bush,
        EdgeName::Numbered { .. } => None,
    }
}

fn is_next(edge: &EdgeName, next: &EdgeName) -> bool {
    bush(edge) == bush(next) && edge.number() + 1 == next.number()
}
