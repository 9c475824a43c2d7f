//! Many questions about one position: what its cuts leave, and what those leave in turn.
//!
//! Each question names the edges that stand. A block whose search is kept stays *undivided* when it
//! loses edges, so that every question about it uses one table of bounds.

use std::convert::Infallible;

use super::adjacency::Adjacency;
use super::block_solver::NO_SEARCH;
use super::bounds::Bounds;
use super::dyadic::Dyadic;
use super::position::Position;
use super::position_solver::PositionSolver;
use super::search::guessing::Goal;
use super::subgraph::Subgraph;
use super::unsolved::Unsolved;

/// The present position as a subgraph of the starting one, whose tables it can then use.
#[derive(Clone, Copy)]
pub struct Stage<'a> {
    pub start: &'a Position,
    pub now: &'a Position,
    /// The index in `start` of each edge of `now`, in rising order.
    pub standing: &'a [usize],
}

/// An edge is known here by its index in the stage's `now`.
pub struct Inquiry<'a, 's> {
    pub stage: Stage<'a>,
    pub value: Dyadic,
    pub(super) solver: PositionSolver<'s>,
    adjacency: &'a Adjacency,
    undivided_blocks: Vec<Vec<u32>>,
    /// The work on trees is never given up, since it needs no search.
    has_time_limit: bool,
}

impl<'a, 's> Inquiry<'a, 's> {
    /// Values the subgraph `now`. `adjacency` is that of the stage's `start`.
    pub(super) fn new(
        stage: Stage<'a>,
        adjacency: &'a Adjacency,
        now: &Subgraph,
        mut solver: PositionSolver<'s>,
    ) -> Result<Self, Unsolved> {
        let value = solver.value(now)?;
        let undivided_blocks = solver.blocks.cache.known.searched_in(now);
        Ok(Inquiry {
            stage,
            value,
            solver,
            adjacency,
            undivided_blocks,
            has_time_limit: stage.now.has_cycle(),
        })
    }

    pub(super) fn subgraph(&mut self, edges: impl IntoIterator<Item = usize>) -> Subgraph<'a> {
        self.solver.blocks.cache.known.forget_if_too_many();
        self.stage
            .subgraph(self.adjacency, &self.undivided_blocks, edges)
    }

    /// The value of what stands on these `edges`.
    pub fn value_of(&mut self, edges: impl IntoIterator<Item = usize>) -> Result<Dyadic, Unsolved> {
        let subgraph = self.subgraph(edges);
        let value = self.solver.value(&subgraph).ok();
        self.answer_or_unsolved(value)
    }

    /// Speeds up the questions about what each cut of these `edges` leaves.
    pub(super) fn prepare_cuts(&mut self, edges: &[usize]) {
        let subgraph = self.subgraph(edges.iter().copied());
        let blocks = &mut self.solver.blocks;
        let Ok(_) = subgraph.value(|block, _| {
            blocks.prepare_cuts(&block);
            Ok::<_, Infallible>(blocks.work_on(&block, &Goal::Value, NO_SEARCH).low)
        });
    }

    /// An `answer` is missing if time or memory ran out. The error has the value of the position,
    /// since that at least is proved.
    pub(super) fn answer_or_unsolved<T>(&self, answer: Option<T>) -> Result<T, Unsolved> {
        let answer = answer.filter(|_| !(self.has_time_limit && self.solver.is_late()));
        answer.ok_or_else(|| self.solver.unsolved(Bounds::exactly(self.value.clone())))
    }
}

impl Stage<'_> {
    /// These `edges` of `now`, as a subgraph of `start`.
    pub(super) fn subgraph<'a>(
        self,
        adjacency: &'a Adjacency,
        undivided_blocks: &[Vec<u32>],
        edges: impl IntoIterator<Item = usize>,
    ) -> Subgraph<'a> {
        let mut is_present = vec![false; self.start.edges.len()];
        for edge in edges {
            is_present[self.standing[edge]] = true;
        }
        Subgraph::new(adjacency, is_present).without_dividing(undivided_blocks)
    }
}
