//! A tidy layout for any tree, in the manner of Reingold and Tilford: subtrees stand
//! as close as their contours allow, and a branch ends midway under those it carries.

use std::mem;

use super::tree::DrawnBranch;

/// The leftmost and the rightmost place that something takes.
type Span = (i64, i64);

/// Where the branches end, with the leftmost place taken at 0.
pub struct TreeLayout {
    pub tips: Vec<Tip>,
    pub width: usize,
    pub levels: usize,
}

#[derive(Clone, Copy, Default)]
pub struct Tip {
    pub x: usize,
    /// 0 for the stem.
    pub level: usize,
}

impl TreeLayout {
    /// `room` says how many places a tip needs to its left and to its right, and `gap`
    /// how many stay free between neighbours.
    pub fn new(
        branches: &[DrawnBranch],
        gap: i64,
        room: impl Fn(&DrawnBranch) -> Span,
    ) -> TreeLayout {
        let mut children = vec![Vec::new(); branches.len()];
        for (index, branch) in branches.iter().enumerate() {
            branch
                .parent
                .inspect(|&parent| children[parent].push(index));
        }
        // A contour has a span for each level of a subtree, the highest first.
        let mut contours: Vec<Vec<Span>> = vec![Vec::new(); branches.len()];
        let mut offsets = vec![0; branches.len()];
        for (index, children) in children.iter().enumerate().rev() {
            let mut contour = Vec::new();
            for &child in children {
                offsets[child] = adjoin(&mut contour, mem::take(&mut contours[child]), gap);
            }
            let middle = children.last().map_or(0, |&last| (offsets[last] + 1) / 2);
            children.iter().for_each(|&child| offsets[child] -= middle);
            shift(&mut contour, -middle);
            let (left, right) = room(&branches[index]);
            contour.push((-left, right));
            contours[index] = contour;
        }

        let contour = contours.first().map_or(&[][..], Vec::as_slice);
        let left = contour.iter().map(|span| span.0).min().unwrap_or(0);
        let right = contour.iter().map(|span| span.1).max().unwrap_or(0);
        let mut tips: Vec<Tip> = Vec::new();
        for (branch, offset) in branches.iter().zip(offsets) {
            let foot = branch.parent.map(|parent| tips[parent]);
            let x = foot.map_or(-left, |foot| foot.x as i64 + offset) as usize;
            let level = foot.map_or(0, |foot| foot.level + 1);
            tips.push(Tip { x, level });
        }
        TreeLayout {
            tips,
            width: (right - left + 1) as usize,
            levels: contour.len(),
        }
    }
}

/// Sets `next` to the right of `contour`, merges them, and returns how far it moved.
fn adjoin(contour: &mut Vec<Span>, mut next: Vec<Span>, gap: i64) -> i64 {
    let levels = contour.iter().rev().zip(next.iter().rev());
    let distance = levels
        .map(|(left, right)| left.1 + gap + 1 - right.0)
        .max()
        .unwrap_or(0);
    shift(&mut next, distance);
    if next.len() > contour.len() {
        mem::swap(contour, &mut next);
    }
    for (kept, other) in contour.iter_mut().rev().zip(next.iter().rev()) {
        *kept = (kept.0.min(other.0), kept.1.max(other.1));
    }
    distance
}

fn shift(contour: &mut [Span], distance: i64) {
    if distance != 0 {
        contour
            .iter_mut()
            .for_each(|span| *span = (span.0 + distance, span.1 + distance));
    }
}
