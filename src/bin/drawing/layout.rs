//! A tidy layout for any tree, in the manner of Reingold and Tilford: subtrees stand
//! as close as their outlines allow, and a branch ends midway under those it carries.

use std::mem;

use super::figure::Stroke;

/// The leftmost and the rightmost place that something takes.
type Span = (i64, i64);

/// Where the branches end, with the leftmost place taken at 0.
pub struct Layout {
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

impl Layout {
    /// `room` says how many places a tip needs to its left and to its right, and `gap`
    /// how many stay free between neighbours.
    pub fn new(strokes: &[Stroke], gap: i64, room: impl Fn(&Stroke) -> Span) -> Layout {
        let mut children = vec![Vec::new(); strokes.len()];
        for (index, stroke) in strokes.iter().enumerate() {
            stroke
                .parent
                .inspect(|&parent| children[parent].push(index));
        }
        // An outline has a span for each level of a subtree, the highest first.
        let mut outlines: Vec<Vec<Span>> = vec![Vec::new(); strokes.len()];
        let mut offsets = vec![0; strokes.len()];
        for (index, children) in children.iter().enumerate().rev() {
            let mut outline = Vec::new();
            for &child in children {
                offsets[child] = adjoin(&mut outline, mem::take(&mut outlines[child]), gap);
            }
            let middle = children.last().map_or(0, |&last| (offsets[last] + 1) / 2);
            children.iter().for_each(|&child| offsets[child] -= middle);
            shift(&mut outline, -middle);
            let (left, right) = room(&strokes[index]);
            outline.push((-left, right));
            outlines[index] = outline;
        }

        let outline = outlines.first().map_or(&[][..], Vec::as_slice);
        let left = outline.iter().map(|span| span.0).min().unwrap_or(0);
        let right = outline.iter().map(|span| span.1).max().unwrap_or(0);
        let mut tips: Vec<Tip> = Vec::new();
        for (stroke, offset) in strokes.iter().zip(offsets) {
            let foot = stroke.parent.map(|parent| tips[parent]);
            let x = foot.map_or(-left, |foot| foot.x as i64 + offset) as usize;
            let level = foot.map_or(0, |foot| foot.level + 1);
            tips.push(Tip { x, level });
        }
        Layout {
            tips,
            width: (right - left + 1) as usize,
            levels: outline.len(),
        }
    }
}

/// Sets `next` to the right of `outline`, merges them, and returns how far it moved.
fn adjoin(outline: &mut Vec<Span>, mut next: Vec<Span>, gap: i64) -> i64 {
    let levels = outline.iter().rev().zip(next.iter().rev());
    let distance = levels
        .map(|(left, right)| left.1 + gap + 1 - right.0)
        .max()
        .unwrap_or(0);
    shift(&mut next, distance);
    if next.len() > outline.len() {
        mem::swap(outline, &mut next);
    }
    for (kept, other) in outline.iter_mut().rev().zip(next.iter().rev()) {
        *kept = (kept.0.min(other.0), kept.1.max(other.1));
    }
    distance
}

fn shift(outline: &mut [Span], distance: i64) {
    if distance != 0 {
        outline
            .iter_mut()
            .for_each(|span| *span = (span.0 + distance, span.1 + distance));
    }
}
