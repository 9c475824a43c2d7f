//! Recognising a piece that is a tree.

use std::collections::BTreeMap;

use super::position::Position;

pub struct TreeEdge {
    /// Its index in the position.
    pub index: usize,
    /// The index in the same list of the edge that it stands on.
    pub parent: Option<usize>,
    /// The vertex that it stands on.
    pub base: u32,
}

/// The edges of `piece` in depth-first order, if it is a tree.
pub fn depth_first(position: &Position, piece: &[usize]) -> Option<Vec<TreeEdge>> {
    let edges = position.edges();
    let mut touching = BTreeMap::<u32, Vec<usize>>::new();
    for &index in piece {
        for vertex in [edges[index].from, edges[index].to] {
            touching.entry(vertex).or_default().push(index);
        }
    }
    if touching.len() != piece.len() + 1 {
        return None;
    }
    let mut tree = Vec::new();
    let mut pending = vec![TreeEdge {
        index: touching[&0][0],
        parent: None,
        base: 0,
    }];
    while let Some(edge) = pending.pop() {
        let tip = edges[edge.index].other_end(edge.base);
        let parent = Some(tree.len());
        let carried = touching[&tip]
            .iter()
            .rev()
            .filter(|&&index| index != edge.index);
        pending.extend(carried.map(|&index| TreeEdge {
            index,
            parent,
            base: tip,
        }));
        tree.push(edge);
    }
    Some(tree)
}
