//! A position after some cuts, whose edges keep their numbers.

use std::rc::Rc;

use super::position::Position;

/// An *index* here is a place in `now.edges()`, and a *number* is what the user calls an edge.
pub struct Remains {
    pub original: Rc<Position>,
    pub now: Rc<Position>,
    /// The numbers of the edges that were cut, in turn.
    pub cuts: Vec<usize>,
    /// The numbers of those that stand, in rising order.
    numbers: Vec<usize>,
}

impl Remains {
    pub fn new(position: Position) -> Remains {
        let original = Rc::new(position);
        Remains {
            numbers: (1..=original.edges().len()).collect(),
            cuts: Vec::new(),
            now: Rc::clone(&original),
            original,
        }
    }

    pub fn number(&self, index: usize) -> usize {
        self.numbers[index]
    }

    /// The index of the edge with this `number`, or why there is none.
    pub fn index(&self, number: usize) -> Result<usize, String> {
        let count = self.original.edges().len();
        self.numbers.binary_search(&number).map_err(|_| {
            if (1..=count).contains(&number) {
                format!("edge {number} has already gone")
            } else {
                format!("there is no edge {number}: the position has {count}")
            }
        })
    }

    pub fn after(&self, index: usize) -> Remains {
        let fallen = self.now.fallen(index);
        let standing = (0..self.numbers.len()).filter(|index| fallen.binary_search(index).is_err());
        Remains {
            original: Rc::clone(&self.original),
            now: Rc::new(self.now.cut(index).expect("the edge stands")),
            cuts: [&self.cuts[..], &[self.number(index)]].concat(),
            numbers: standing.map(|index| self.numbers[index]).collect(),
        }
    }
}
