//! The facts of an explanation, for any position.

use super::job::Job;
use super::layout;
use super::working::{self, number};
use crate::app::cli::failure::Failure;
use crate::app::explanation::illustration::{Drawing, Illustration};
use crate::app::explanation::model::{
    Conclusion, Cut, Edge, EdgeName, Explanation, Kind, PLAYERS, Piece, Shape, Worth,
};
use crate::app::explanation::text::IS_BESIDE_A_BOARD;
use crate::text::phrase::shortened;
use crate::thicket::analysis::{self, Analysis};
use crate::thicket::remains::Remains;
use crate::thicket::tree_order::depth_first;
use crate::thicket::unsolved::Unsolved;

/// Each cut is valued afresh, and each value may be as long as the position.
pub const MOST_EXPLAINED_EDGES: usize = 4000;

/// What search has found out about a position.
pub struct Solution {
    pub analysis: Analysis,
    /// The best reply to each cut, if there is one. Empty unless replies were asked for.
    pub replies: Vec<Option<Cut>>,
}

/// With no `solution` it is a puzzle.
pub fn explain(place: u64, remains: &Remains, solution: Option<&Solution>) -> Explanation {
    let pieces = remains.now.pieces();
    Explanation {
        kind: Kind::Position,
        number: place,
        title: remains.original.title().map(String::from),
        cuts_made: remains.cuts.clone(),
        pieces: (0..pieces.len())
            .map(|index| piece(remains, &pieces, index, solution))
            .collect(),
        conclusion: solution.map(|Solution { analysis, .. }| Conclusion {
            sum: number(&analysis.value),
            outcome: analysis.value.outcome(),
            best_cuts: PLAYERS.map(|player| Some(describe(remains, analysis.best_cut(player)?))),
        }),
    }
}

pub fn find_replies(
    remains: &Remains,
    analysis: &Analysis,
    job: &Job,
) -> Result<Vec<Option<Cut>>, Failure> {
    let replies = job.inquire(remains, |inquiry| {
        let reply = |cut: &analysis::Cut| {
            let reply =
                inquiry.best_cut(&remains.left_by(cut.edge), cut.player.opponent(), analysis)?;
            Ok(reply.map(|reply| describe(remains, &reply)))
        };
        analysis.cuts.iter().map(reply).collect()
    });
    replies.map_err(|fault| {
        let message = match fault {
            Unsolved::TimedOut(_) => {
                "the search ran out of time before it had found the reply to every cut"
            }
            _ => "there is not enough memory to find the reply to every cut",
        };
        job.unsolved_in_words(&fault, &message)
    })
}

pub fn describe(remains: &Remains, cut: &analysis::Cut) -> Cut {
    Cut {
        player: cut.player,
        edge: name(remains, cut.edge),
        value_after: number(&cut.value),
        wins: cut.wins(),
        is_best: cut.best,
        reply: None,
    }
}

/// Lays the position out as it was before any cuts, so that what is left keeps its place.
pub fn illustrate(
    explanation: Explanation,
    remains: &Remains,
    job: &Job,
) -> Result<Illustration, Failure> {
    let figures = layout::figures(&remains.original, job)?;
    let figures = figures
        .into_iter()
        .map(|figure| Vec::from_iter(figure.iter().map(|edge| edge.drawn(&remains.original))));
    Ok(Illustration {
        drawings: Drawing::of_figures(figures.collect(), &explanation.pieces),
        explanation,
    })
}

fn name(remains: &Remains, index: usize) -> EdgeName {
    let position = &remains.now;
    let edge = position.edges()[index];
    let ends = [edge.from, edge.to].map(|vertex| shortened(&position.name(vertex)));
    EdgeName::Numbered {
        number: remains.number(index),
        ends: (position.has_names() && !IS_BESIDE_A_BOARD).then_some(ends),
    }
}

/// `pieces` has the indices of the edges of each piece.
fn piece(
    remains: &Remains,
    pieces: &[Vec<usize>],
    index: usize,
    solution: Option<&Solution>,
) -> Piece {
    let indices = &pieces[index];
    let edge = |index: usize, parent| Edge {
        name: name(remains, index),
        owner: remains.now.edges()[index].owner,
        parent,
        cut: solution.map(|Solution { analysis, replies }| Cut {
            reply: replies.get(index).cloned().flatten().map(Box::new),
            ..describe(remains, &analysis.cuts[index])
        }),
    };
    let (shape, edges): (_, Vec<_>) = match depth_first(&remains.now, indices) {
        Some(tree) => (
            Shape::Tree,
            tree.iter().map(|one| edge(one.index, one.parent)).collect(),
        ),
        None => (
            Shape::HasCycle,
            indices.iter().map(|&index| edge(index, None)).collect(),
        ),
    };
    let worth = solution.map(|Solution { analysis, .. }| {
        let value = &analysis.pieces[index];
        let others = analysis.value.clone() - value.clone();
        let [blue, red] = PLAYERS.map(|player| {
            let cuts = indices.iter().map(|&index| &analysis.cuts[index]);
            cuts.filter(move |cut| cut.player == player)
                .map(|cut| &cut.value)
        });
        Worth {
            value: number(value),
            options: [blue.max(), red.min()]
                .map(|best| Some(number(&(best?.clone() - others.clone())))),
            working: if shape == Shape::Tree {
                working::for_tree(&edges)
            } else {
                None
            },
        }
    });
    Piece {
        number: index + 1,
        is_alone: pieces.len() == 1,
        shape,
        edges,
        worth,
    }
}
