//! A player's best cut, without the value of every cut.
//!
//! A position is worth strictly more if one of its loads is. So the best cut in a load is the only
//! one there that can be best in the whole, and one walk from the top down finds it. In a block,
//! each candidate is only compared with the best so far, and valued only if it is as good.

use std::cmp::Ordering;
use std::ops::AddAssign;

use super::adjacency::Link;
use super::analysis::{Analysis, Cut};
use super::biconnected::Found;
use super::block::Block;
use super::block_solver::{BlockSolver, UNLIMITED};
use super::dyadic::Dyadic;
use super::inquiry::Inquiry;
use super::search::guessing::Goal;
use super::subgraph::Subgraph;
use super::unsolved::Unsolved;
use crate::bush::player::Player;

/// What stands on a vertex.
#[derive(Default)]
struct Load {
    value: Dyadic,
    /// The player's best cut in it, if they have any.
    best: Option<Choice>,
}

/// The least is the best: the cut that loses least, and of those the first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Choice {
    /// How much worse it leaves its maker. That is always above 0.
    loss: Dyadic,
    /// Its index in the stage's `start`.
    edge: usize,
}

/// A block's value could not be found, for lack of time or memory.
struct Unfinished;

impl Inquiry<'_, '_> {
    /// The first of `player`'s best cuts, when just these `edges` stand. Its value is what it
    /// leaves of those. The cuts are tried in the order of their worth in `guide`, which is the
    /// analysis of the whole position.
    pub fn best_cut(
        &mut self,
        edges: &[usize],
        player: Player,
        guide: &Analysis,
    ) -> Result<Option<Cut>, Unsolved> {
        let subgraph = self.subgraph(edges.iter().copied());
        let standing = self.stage.standing;
        let index_now = |edge| standing.binary_search(&edge).expect("the edge stands");
        let blocks = &mut self.solver.blocks;
        let on_ground = subgraph.fold(
            |bridge, load| on_bridge(bridge, load, player),
            |found| {
                let (block, mut candidates) = candidates(&subgraph, found, player);
                let rank = |edge| for_player(&guide.cuts[index_now(edge)].value, player.opponent());
                candidates.sort_by_cached_key(|&(edge, _)| (rank(edge), edge));
                on_block(blocks, &block, candidates, player)
            },
        );
        let Load { value, best } = self.answer_or_unsolved(on_ground.ok())?;
        Ok(best.map(|Choice { loss, edge }| Cut {
            player,
            edge: index_now(edge),
            value: value - for_player(&loss, player),
            best: true,
        }))
    }
}

/// Turns a value for Blue into one for `player`, or back.
fn for_player(value: &Dyadic, player: Player) -> Dyadic {
    match player {
        Player::Blue => value.clone(),
        Player::Red => -value,
    }
}

fn on_bridge(bridge: Link, load: Load, player: Player) -> Load {
    let value = load.value.clone().ordinal_sum(bridge.owner);
    // A cut in what the bridge carries is always better than cutting the bridge itself.
    let best = match load.best {
        Some(Choice { loss, edge }) => {
            let left = (load.value - for_player(&loss, player)).ordinal_sum(bridge.owner);
            let loss = (&value - left).abs();
            Some(Choice { loss, edge })
        }
        None => (bridge.owner == player).then(|| Choice {
            loss: value.abs(),
            edge: bridge.edge as usize,
        }),
    };
    Load { value, best }
}

/// The block, and each cut that may be `player`'s best, with what it leaves of the block.
fn candidates(
    subgraph: &Subgraph,
    found: Found<Load>,
    player: Player,
) -> (Block, Vec<(usize, Block)>) {
    let loads = found.loads.iter().map(|load| load.value.clone()).collect();
    let block = subgraph.block(found.edges, &found.indices, loads);
    let mut candidates = Vec::new();
    for (index, left) in block.after_own_cuts() {
        if block.edges[index].owner == player {
            candidates.push((found.indices[index] as usize, left));
        }
    }
    for (vertex, load) in found.loads.into_iter().enumerate() {
        if let Some(Choice { loss, edge }) = load.best {
            let mut left = block.clone();
            left.loads[vertex] -= for_player(&loss, player);
            candidates.push((edge, left));
        }
    }
    (block, candidates)
}

fn on_block(
    blocks: &mut BlockSolver,
    block: &Block,
    candidates: Vec<(usize, Block)>,
    player: Player,
) -> Result<Load, Unfinished> {
    let value = exact_value(blocks, block)?;
    let mut best: Option<Choice> = None;
    for (edge, left) in candidates {
        if let Some(best) = &best {
            let to_beat = &value - for_player(&best.loss, player);
            let bounds = blocks.work_on(&left, &Goal::Compare(to_beat.clone()), UNLIMITED);
            let at_most = bounds.worst_for(player.opponent());
            match for_player(&at_most.value, player).cmp(&for_player(&to_beat, player)) {
                Ordering::Less => continue,
                Ordering::Equal if at_most.is_strict || edge > best.edge => continue,
                _ => {}
            }
        }
        let loss = (&value - exact_value(blocks, &left)?).abs();
        best = best.into_iter().chain([Choice { loss, edge }]).min();
    }
    Ok(Load { value, best })
}

fn exact_value(blocks: &mut BlockSolver, block: &Block) -> Result<Dyadic, Unfinished> {
    let bounds = blocks.work_on(block, &Goal::Value, UNLIMITED);
    bounds.is_exact().then_some(bounds.low).ok_or(Unfinished)
}

/// Loads on one vertex add up, and a cut changes only one of them.
impl AddAssign for Load {
    fn add_assign(&mut self, other: Load) {
        self.value += other.value;
        self.best = self.best.take().into_iter().chain(other.best).min();
    }
}
