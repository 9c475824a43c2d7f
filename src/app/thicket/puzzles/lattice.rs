//! Growing a figure with a cycle on a square lattice.
//!
//! Each edge joins neighbouring points, so the only possible crossing is between the two diagonals
//! of a square. Most figures grow with their mirror image, which makes them look drawn on purpose.

use crate::random::Random;

#[derive(Clone, Copy, PartialEq)]
pub struct Point {
    pub x: i32,
    pub y: i32,
}

pub type Segment = [Point; 2];

/// Across and up. A step that is listed twice is taken twice as often.
const STEPS: [(i32, i32); 8] = [
    (0, 1),
    (0, 1),
    (-1, 1),
    (1, 1),
    (-1, 0),
    (1, 0),
    (-1, 0),
    (1, 0),
];

const MOST_EDGES_AT_A_POINT: usize = 4;
const TRIES_PER_EDGE: usize = 10;

/// Gives `None` if what grew has no cycle, or could not grow to `size` edges.
pub fn figure(size: usize, random: &mut Random) -> Option<Vec<Segment>> {
    // The mirror stands on the points of x = 0, or between those and the next.
    let mirror_sum = random.below(2) as i32;
    let reflected = |Point { x, y }| Point {
        x: mirror_sum - x,
        y,
    };
    let is_symmetric = random.below(4) > 0;
    // This keeps a figure about as wide as it is high, so that it fits a slide.
    let reach = size.isqrt() as i32;
    // More would look like a net, and be slow to value.
    let enough_cycles = 1 + size / 8;

    let mut segments = Vec::<Segment>::new();
    for _ in 0..TRIES_PER_EDGE * size {
        let from = if segments.is_empty() || random.below(2 * size) == 0 {
            let x = random.below(3) as i32 - 1;
            Point { x, y: 0 }
        } else {
            // The later of two is taken, so that the figure grows from its newer parts.
            let [first, second] = [(); 2].map(|()| random.below(segments.len()));
            segments[first.max(second)][1]
        };
        let (across, up) = random.pick(&STEPS);
        let to = Point {
            x: from.x + across,
            y: from.y + up,
        };
        let is_within = to.x.abs() <= reach && (1..=reach + 2).contains(&to.y);
        let is_one_too_many =
            segments.as_flattened().contains(&to) && count_cycles(&segments) >= enough_cycles;
        if !is_within || is_one_too_many || !has_room(&segments, [from, to]) {
            continue;
        }
        segments.push([from, to]);
        let image = [from, to].map(reflected);
        // The image must hang on what is there already.
        let is_held = image[0].y == 0 || segments.as_flattened().contains(&image[0]);
        if is_symmetric && segments.len() < size && is_held && has_room(&segments, image) {
            segments.push(image);
        }
        if segments.len() == size {
            return (count_cycles(&segments) > 0).then_some(segments);
        }
    }
    None
}

fn has_room(segments: &[Segment], [from, to]: Segment) -> bool {
    // Segments that are the same, or that cross, have the same middle.
    let middle = |[from, to]: Segment| (from.x + to.x, from.y + to.y);
    let edges_at = |point| segments.iter().filter(|ends| ends.contains(&point)).count();
    segments
        .iter()
        .all(|&other| middle(other) != middle([from, to]))
        && edges_at(from).max(edges_at(to)) < MOST_EDGES_AT_A_POINT
}

/// Each segment starts at a point that was there, so one that also ends at such a point closes a
/// cycle.
fn count_cycles(segments: &[Segment]) -> usize {
    let closes = |index: usize| {
        segments[..index]
            .as_flattened()
            .contains(&segments[index][1])
    };
    (0..segments.len()).filter(|&index| closes(index)).count()
}
