//! A position after some cuts, whose edges keep their numbers.

use std::rc::Rc;

use super::inquiry::Stage;
use super::position::Position;

/// An *index* here is a place in `now.edges()`, and a *number* is what the user calls an edge.
pub struct Remains {
    pub original: Rc<Position>,
    pub now: Rc<Position>,
    /// The numbers of the edges that were cut, in turn.
    pub cuts: Vec<usize>,
    /// The index in `original` of each edge that stands, in rising order. Its number is one more.
    standing: Vec<usize>,
}

impl Remains {
    pub fn new(position: Position) -> Remains {
        let original = Rc::new(position);
        Remains {
            standing: (0..original.edges().len()).collect(),
            cuts: Vec::new(),
            now: Rc::clone(&original),
            original,
        }
    }

    pub fn number(&self, index: usize) -> usize {
        self.standing[index] + 1
    }

    /// The index of the edge with this `number`, or why there is none.
    pub fn index(&self, number: usize) -> Result<usize, String> {
        let count = self.original.edges().len();
        let found = number
            .checked_sub(1)
            .and_then(|index| self.standing.binary_search(&index).ok());
        found.ok_or_else(|| {
            if (1..=count).contains(&number) {
                format!("edge {number} has already gone")
            } else {
                format!("there is no edge {number}: the position has {count}")
            }
        })
    }

    pub fn stage(&self) -> Stage<'_> {
        Stage {
            start: &self.original,
            now: &self.now,
            standing: &self.standing,
        }
    }

    /// The indices of the edges that the cut of the one at `index` leaves.
    pub fn left_by(&self, index: usize) -> Vec<usize> {
        let fallen = self.now.fallen(index);
        let indices = 0..self.standing.len();
        indices
            .filter(|index| fallen.binary_search(index).is_err())
            .collect()
    }

    pub fn after(&self, index: usize) -> Remains {
        Remains {
            original: Rc::clone(&self.original),
            now: Rc::new(self.now.cut(index).expect("the edge stands")),
            cuts: [&self.cuts[..], &[self.number(index)]].concat(),
            standing: self
                .left_by(index)
                .into_iter()
                .map(|index| self.standing[index])
                .collect(),
        }
    }
}
