//! Deriving values from the definition: each piece from what its two best cuts leave.

use std::collections::HashMap;

use super::analysis::Analysis;
use super::dyadic::Dyadic;
use super::inquiry::Inquiry;
use super::position::{Edge, Position};
use super::unsolved::Unsolved;
use crate::bush::player::Player;

/// A piece that is standing, and where its value comes from.
#[derive(Clone)]
pub struct Piece {
    /// The indices of its edges in the whole position, in rising order.
    pub edges: Vec<usize>,
    pub value: Dyadic,
    /// The index of the step for a piece of its shape, or `None` if its value is taken as given.
    pub step: Option<usize>,
}

pub struct BestCut {
    pub edge: usize,
    pub leaves: Vec<Piece>,
}

pub struct Step {
    pub part: Piece,
    /// Blue's and Red's, if they have anything to cut.
    pub cuts: [Option<BestCut>; 2],
}

pub struct Derivation {
    /// The pieces of the whole position.
    pub pieces: Vec<Piece>,
    /// Those nearest to the whole position come first.
    pub steps: Vec<Step>,
}

struct Deriver<'i, 'a, 's> {
    inquiry: &'i mut Inquiry<'a, 's>,
    most_steps: usize,
    /// The piece of each step, in the order met.
    parts: Vec<Piece>,
    /// Each shape that has been met, with one piece that has it.
    known: HashMap<Vec<Edge>, Piece>,
}

/// Works down from the whole position, so that any pieces past `most_steps` are the furthest from
/// it. `analysis` is that of the whole position.
pub fn derive(
    inquiry: &mut Inquiry,
    analysis: &Analysis,
    most_steps: usize,
) -> Result<Derivation, Unsolved> {
    let mut deriver = Deriver {
        inquiry,
        most_steps,
        parts: Vec::new(),
        known: HashMap::new(),
    };
    let pieces = deriver.split(&Vec::from_iter(0..analysis.cuts.len()))?;
    let mut steps = Vec::new();
    while let Some(part) = deriver.parts.get(steps.len()).cloned() {
        let piece = deriver.only(&part.edges);
        let mut cuts = [None, None];
        for player in [Player::Blue, Player::Red] {
            let Some(cut) = deriver.inquiry.best_cut(&part.edges, player, analysis)? else {
                continue;
            };
            let mut standing = part.edges.clone();
            let index_in_piece = standing.partition_point(|&edge| edge < cut.edge);
            for fallen in piece.fallen(index_in_piece).into_iter().rev() {
                standing.remove(fallen);
            }
            cuts[player as usize] = Some(BestCut {
                edge: cut.edge,
                leaves: deriver.split(&standing)?,
            });
        }
        steps.push(Step { part, cuts });
    }
    Ok(Derivation { pieces, steps })
}

impl Deriver<'_, '_, '_> {
    /// The pieces of what has these `edges`. Each of a new shape is given a step, while there is
    /// room.
    fn split(&mut self, edges: &[usize]) -> Result<Vec<Piece>, Unsolved> {
        let mut parts = Vec::new();
        for piece in self.only(edges).pieces() {
            let edges = Vec::from_iter(piece.into_iter().map(|index| edges[index]));
            let shape = self.only(&edges);
            if let Some(known) = self.known.get(shape.edges()) {
                parts.push(Piece {
                    edges,
                    ..known.clone()
                });
                continue;
            }
            let step = Some(self.parts.len()).filter(|&index| index < self.most_steps);
            let part = Piece {
                value: self.inquiry.value_of(edges.iter().copied())?,
                edges,
                step,
            };
            if step.is_some() {
                self.parts.push(part.clone());
            }
            self.known.insert(shape.edges, part.clone());
            parts.push(part);
        }
        Ok(parts)
    }

    /// The position of these `edges`. Copies of a piece that are written alike come out equal.
    fn only(&self, edges: &[usize]) -> Position {
        let edges = edges
            .iter()
            .map(|&index| self.inquiry.stage.now.edges[index]);
        Position::renumbered(edges)
    }
}
