//! A position after some cuts, whose edges keep their numbers.

use std::collections::BTreeMap;
use std::rc::Rc;

use hackenbush::thicket::{Cut, Dyadic, Position};

use crate::cli::phrase::shortened;
use crate::drawing::sentences::DescribedCut;
use crate::drawing::tree::DrawnBranch;

/// An *index* here is a place in `now.edges()`, and a *number* is what the user calls an edge.
#[derive(Clone)]
pub struct Remains {
    pub original: Rc<Position>,
    pub now: Rc<Position>,
    /// In rising order.
    numbers: Vec<usize>,
}

impl Remains {
    pub fn new(position: Position) -> Remains {
        let (numbers, original) = ((1..=position.edges().len()).collect(), Rc::new(position));
        Remains {
            now: Rc::clone(&original),
            original,
            numbers,
        }
    }

    pub fn number(&self, index: usize) -> usize {
        self.numbers[index]
    }

    /// The index of the edge with that number, or why there is none.
    pub fn index(&self, number: usize) -> Result<usize, String> {
        let count = self.original.edges().len();
        self.numbers
            .binary_search(&number)
            .map_err(|_| match (1..=count).contains(&number) {
                true => format!("edge {number} has already gone"),
                false => format!("there is no edge {number}: the position has {count}"),
            })
    }

    pub fn after(&self, index: usize) -> Remains {
        let (fallen, mut numbers) = (self.now.fallen(index), self.numbers.clone());
        numbers.retain(|number| {
            self.index(*number)
                .is_ok_and(|index| fallen.binary_search(&index).is_err())
        });
        Remains {
            original: Rc::clone(&self.original),
            now: Rc::new(self.now.cut(index).expect("the edge stands")),
            numbers,
        }
    }

    /// `a - b`, safe to print.
    pub fn ends(&self, index: usize) -> String {
        let edge = self.now.edges()[index];
        [edge.from, edge.to]
            .map(|vertex| shortened(&self.now.name(vertex)))
            .join(" - ")
    }

    /// `edge 3`, with its ends if they have names.
    pub fn name(&self, index: usize) -> String {
        match self.now.has_names() {
            true => format!("edge {} ({})", self.number(index), self.ends(index)),
            false => format!("edge {}", self.number(index)),
        }
    }

    pub fn describe(&self, cut: &Cut, spell: fn(&Dyadic) -> String) -> DescribedCut {
        DescribedCut {
            player: cut.player,
            name: self.name(cut.edge),
            value: spell(&cut.value),
            wins: cut.wins(),
        }
    }

    /// If `piece` is a tree: the index of each edge and its branch, in depth-first order.
    pub fn tree(&self, piece: &[usize]) -> Option<(Vec<usize>, Vec<DrawnBranch>)> {
        let edges = self.now.edges();
        let mut touching = BTreeMap::<u32, Vec<usize>>::new();
        for &index in piece {
            for vertex in [edges[index].from, edges[index].to] {
                touching.entry(vertex).or_default().push(index);
            }
        }
        if touching.len() != piece.len() + 1 {
            return None;
        }
        let (mut indices, mut branches) = (Vec::new(), Vec::new());
        let mut pending = vec![(None, 0, touching[&0][0])];
        while let Some((parent, foot, index)) = pending.pop() {
            let edge = edges[index];
            let tip = if edge.from == foot {
                edge.to
            } else {
                edge.from
            };
            let carried = touching[&tip].iter().rev().filter(|&&other| other != index);
            pending.extend(carried.map(|&other| (Some(branches.len()), tip, other)));
            indices.push(index);
            branches.push(DrawnBranch {
                parent,
                owner: edge.owner,
                name: self.number(index).to_string(),
                is_marked: false,
            });
        }
        Some((indices, branches))
    }
}
