//! The value of a position, of each piece, and after each cut.

use std::collections::HashMap;
use std::collections::hash_map::Entry;

use super::dyadic::Dyadic;
use super::inquiry::Inquiry;
use super::position::{Edge, Position};
use super::unsolved::Unsolved;
use crate::bush::player::Player;

/// A position's value, with its pieces and its cuts.
///
/// ```
/// use hackenbush::thicket::Solver;
///
/// let analysis = Solver::new().analyse(&"BR + R".parse()?)?;
/// assert_eq!(analysis.value.to_string(), "-1/2");
/// assert_eq!(analysis.pieces, ["1/2".parse()?, "-1".parse()?]);
/// assert_eq!(analysis.cuts.len(), 3);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Analysis {
    /// The value of the whole.
    pub value: Dyadic,
    /// The value of each of [`Position::pieces`].
    pub pieces: Vec<Dyadic>,
    /// The cut of each of [`Position::edges`].
    pub cuts: Vec<Cut>,
}

/// A legal move and what comes of it.
///
/// ```
/// use hackenbush::thicket::Solver;
///
/// // Red wins by cutting the top of the stalk, and loses by cutting the lone edge.
/// let cuts = Solver::new().analyse(&"BR + R".parse()?)?.cuts;
/// assert_eq!((cuts[1].value.to_string(), cuts[1].wins()), ("0".into(), true));
/// assert_eq!((cuts[2].value.to_string(), cuts[2].wins()), ("1/2".into(), false));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Cut {
    /// Whose edge it is.
    pub player: Player,
    /// Its index in [`Position::edges`], from 0.
    pub edge: usize,
    /// The value of the whole position afterwards.
    pub value: Dyadic,
    /// Whether no other cut leaves this player a better value.
    pub best: bool,
}

impl Analysis {
    /// The first of the cuts that leave `player` the best value, or `None` if there is nothing
    /// to cut. It wins if any cut does.
    pub fn best_cut(&self, player: Player) -> Option<&Cut> {
        self.cuts
            .iter()
            .find(|cut| cut.best && cut.player == player)
    }
}

impl Cut {
    /// Whether the player wins with it. Leaving exactly 0 wins.
    pub fn wins(&self) -> bool {
        self.value.outcome().winner(self.player.opponent()) == self.player
    }
}

/// The pieces that have been analysed. A cut changes only one piece of a position, so in a game the
/// others are found here.
#[derive(Default)]
pub struct PieceCache {
    /// The key is a piece's edges, with its vertices numbered in the order met.
    known: HashMap<Vec<Edge>, PieceValues>,
    edges: usize,
}

struct PieceValues {
    value: Dyadic,
    /// What is left of the piece by the cut of each of its edges.
    after_cuts: Vec<Dyadic>,
}

/// A cache that has more edges than this is emptied before its next use.
const MOST_CACHED_EDGES: usize = 50_000;

pub fn analyse(inquiry: &mut Inquiry, cache: &mut PieceCache) -> Result<Analysis, Unsolved> {
    if cache.edges > MOST_CACHED_EDGES {
        *cache = PieceCache::default();
    }
    let position = inquiry.stage.now;
    let mut analysis = Analysis {
        value: inquiry.value.clone(),
        pieces: Vec::new(),
        cuts: Vec::new(),
    };
    for piece in position.pieces() {
        let key = Position::renumbered(piece.iter().map(|&edge| position.edges[edge])).edges;
        let known = match cache.known.entry(key) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(place) => {
                cache.edges += piece.len();
                place.insert(piece_values(inquiry, &piece)?)
            }
        };
        let others = analysis.value.clone() - known.value.clone();
        for (&edge, left) in piece.iter().zip(&known.after_cuts) {
            analysis.cuts.push(Cut {
                player: position.edges[edge].owner,
                edge,
                value: others.clone() + left.clone(),
                best: false,
            });
        }
        analysis.pieces.push(known.value.clone());
    }
    analysis.cuts.sort_unstable_by_key(|cut| cut.edge);
    mark_best(&mut analysis.cuts);
    Ok(analysis)
}

fn piece_values(inquiry: &mut Inquiry, piece: &[usize]) -> Result<PieceValues, Unsolved> {
    let value = inquiry.value_of(piece.iter().copied())?;
    inquiry.prepare_cuts(piece);
    let after_cut =
        |&cut: &usize| inquiry.value_of(piece.iter().copied().filter(|&edge| edge != cut));
    let after_cuts = piece.iter().map(after_cut).collect::<Result<_, _>>()?;
    Ok(PieceValues { value, after_cuts })
}

fn mark_best(cuts: &mut [Cut]) {
    let left_by = |player| {
        cuts.iter()
            .filter(move |cut| cut.player == player)
            .map(|cut| &cut.value)
    };
    // A Blue cut and a Red cut never leave the same value, so comparing values finds the best
    // cuts without checking the player.
    let best = [
        left_by(Player::Blue).max().cloned(),
        left_by(Player::Red).min().cloned(),
    ];
    for cut in cuts {
        cut.best = best.iter().flatten().any(|best| *best == cut.value);
    }
}
