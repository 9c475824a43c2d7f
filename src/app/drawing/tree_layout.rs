//! A tidy layout for any tree, in the manner of Reingold and Tilford: subtrees stand
//! as close as their contours allow, and a branch ends midway under those it carries.

use std::mem;

use super::curve::Curve;
use super::geometry::Point;

/// In a picture, in pixels.
const LEVEL_HEIGHT: usize = 46;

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
    /// `parents` has the branch that each one stands on, which is an earlier one. `room` says how
    /// many places the tip of a branch needs to its left and to its right.
    pub fn new(parents: &[Option<usize>], room: impl Fn(usize) -> Span) -> TreeLayout {
        let children = children(parents);
        // A contour has a span for each level of a subtree, the highest first.
        let mut contours: Vec<Vec<Span>> = vec![Vec::new(); parents.len()];
        let mut offsets = vec![0; parents.len()];
        for (index, children) in children.iter().enumerate().rev() {
            let mut contour = Vec::new();
            for &child in children {
                offsets[child] = adjoin(&mut contour, mem::take(&mut contours[child]));
            }
            let middle = children.last().map_or(0, |&last| (offsets[last] + 1) / 2);
            for &child in children.iter() {
                offsets[child] -= middle;
            }
            shift(&mut contour, -middle);
            let (left, right) = room(index);
            contour.push((-left, right));
            contours[index] = contour;
        }

        let contour = contours.first().map_or(&[][..], Vec::as_slice);
        let left = contour.iter().map(|span| span.0).min().unwrap_or(0);
        let right = contour.iter().map(|span| span.1).max().unwrap_or(0);
        let mut tips: Vec<Tip> = Vec::new();
        for (parent, offset) in parents.iter().zip(offsets) {
            let foot = parent.map(|parent| tips[parent]);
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

/// The line of each branch in a picture, with room between neighbours for names and marks.
pub fn lines(parents: &[Option<usize>], names: &[String]) -> Vec<Curve> {
    let children = children(parents);
    let layout = TreeLayout::new(parents, |index| {
        let siblings = parents[index].map_or(&[][..], |parent| &children[parent]);
        let is_inner = matches!(siblings, &[first, .., last] if first < index && index < last);
        // The name of an inner branch goes above its tip or, if that carries more, between it
        // and a sibling.
        let characters = names[index].len() as i64;
        let room = if is_inner && !children[index].is_empty() {
            40 + 12 * characters
        } else {
            14 + 4 * characters
        };
        (room, room)
    });
    let point = |x: usize, level: usize| Point::new(x as f32, (level * LEVEL_HEIGHT) as f32);
    let line = |(parent, tip): (&Option<usize>, &Tip)| {
        let foot = parent.map_or(tip.x, |parent| layout.tips[parent].x);
        Curve::line(point(foot, tip.level), point(tip.x, tip.level + 1))
    };
    parents.iter().zip(&layout.tips).map(line).collect()
}

fn children(parents: &[Option<usize>]) -> Vec<Vec<usize>> {
    let mut children = vec![Vec::new(); parents.len()];
    for (index, &parent) in parents.iter().enumerate() {
        if let Some(parent) = parent {
            children[parent].push(index);
        }
    }
    children
}

/// Sets `next` to the right of `contour` with one free place between, merges them, and returns how
/// far `next` moved.
fn adjoin(contour: &mut Vec<Span>, mut next: Vec<Span>) -> i64 {
    let levels = contour.iter().rev().zip(next.iter().rev());
    let distance = levels
        .map(|(left, right)| left.1 + 2 - right.0)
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
        for span in contour.iter_mut() {
            *span = (span.0 + distance, span.1 + distance);
        }
    }
}
