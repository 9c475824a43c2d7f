//! The facts of an explanation, with nothing of how they are printed.

use super::number::Number;
use crate::bush::Bush;
use crate::bush::branch::Branch;
use crate::bush::player::Player;
use crate::game::outcome::Outcome;

pub const PLAYERS: [Player; 2] = [Player::Blue, Player::Red];

pub struct Explanation {
    pub kind: Kind,
    /// Which one it is in the input, counted from 1.
    pub number: u64,
    pub title: Option<String>,
    /// The numbers of the edges that were cut to get here.
    pub cuts_made: Vec<usize>,
    pub pieces: Vec<Piece>,
    /// A puzzle has none. Its pieces then have no `worth`, and its edges no `cut`.
    pub conclusion: Option<Conclusion>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    /// A sum of bushes, from `hackenbush`.
    Game,
    /// Any graph, from `thicket`.
    Position,
}

/// A part that meets the rest only at the ground.
#[derive(Clone)]
pub struct Piece {
    /// From 1.
    pub number: usize,
    /// Whether the position has no other piece. Then it needs no name.
    pub is_alone: bool,
    pub shape: Shape,
    /// In a bush or a tree, each comes after the one that it stands on.
    pub edges: Vec<Edge>,
    pub worth: Option<Worth>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Shape {
    Bush(Bush),
    Tree,
    HasCycle,
}

#[derive(Clone)]
pub struct Edge {
    pub name: EdgeName,
    pub owner: Player,
    /// In a bush or a tree, the index in its piece of the edge that it stands on.
    pub parent: Option<usize>,
    pub cut: Option<Cut>,
}

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub enum EdgeName {
    /// A branch of the bush with this number.
    /// The bush has no number if it is the only one.
    Branch { bush: Option<usize>, branch: Branch },
    /// An edge of a position, with the names of its ends if they have any.
    Numbered {
        number: usize,
        ends: Option<[String; 2]>,
    },
}

#[derive(Clone)]
pub struct Cut {
    pub player: Player,
    pub edge: EdgeName,
    /// The value of the whole position afterwards.
    pub value_after: Number,
    pub wins: bool,
    /// Whether no other cut leaves the player a better value.
    pub is_best: bool,
    /// The opponent's best reply, if replies were asked for and there is one.
    pub reply: Option<Box<Cut>>,
}

/// The value of a piece, and the reasons for it.
#[derive(Clone)]
pub struct Worth {
    pub value: Number,
    /// What Blue's best cut and Red's leave of this piece alone.
    pub options: [Option<Number>; 2],
    pub working: Option<Working>,
}

/// How a value is worked out by hand.
#[derive(Clone)]
pub struct Working {
    pub lines: Vec<String>,
    /// The rule that the lines follow.
    pub rule: &'static str,
}

pub struct Conclusion {
    pub sum: Number,
    pub outcome: Outcome,
    /// Blue's and Red's, if they have anything to cut.
    pub best_cuts: [Option<Cut>; 2],
}

impl Explanation {
    /// Every cut, in the order of the edges' numbers.
    pub fn cuts(&self) -> Vec<&Cut> {
        let edges = self.pieces.iter().flat_map(|piece| &piece.edges);
        let mut cuts = Vec::from_iter(edges.filter_map(|edge| edge.cut.as_ref()));
        cuts.sort_unstable_by(|first, second| first.edge.cmp(&second.edge));
        cuts
    }
}

impl EdgeName {
    /// Its number in its bush, or in its position.
    pub fn number(&self) -> usize {
        match self {
            EdgeName::Branch { branch, .. } => branch.number().into(),
            EdgeName::Numbered { number, .. } => *number,
        }
    }
}

impl Edge {
    pub fn is_marked(&self) -> bool {
        self.cut.as_ref().is_some_and(Cut::is_marked)
    }
}

impl Cut {
    /// A best cut is marked only if it wins, so that no losing cut seems to be recommended.
    pub fn is_marked(&self) -> bool {
        self.is_best && self.wins
    }
}
