//! What public solvers do: split a position at the ground, try every cut, and remember
//! each piece. It reads one edge list of up to 32 edges.

use std::io;

const ONE: i64 = 1 << 40;

struct Solver {
    /// For each edge, those that share with it a vertex other than the ground.
    neighbours: [u32; 32],
    grounded: u32,
    blue: u32,
    slots: Vec<(u32, i64)>,
    filled: usize,
}

impl Solver {
    fn slot(&self, piece: u32) -> usize {
        let mask = self.slots.len() - 1;
        let mut slot = (u64::from(piece).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 34) as usize & mask;
        while self.slots[slot].0 != piece && self.slots[slot].0 != 0 {
            slot = (slot + 1) & mask;
        }
        slot
    }

    fn store(&mut self, entry: (u32, i64)) {
        let slot = self.slot(entry.0);
        self.slots[slot] = entry;
    }

    fn sum(&mut self, mut edges: u32) -> i64 {
        let mut total = 0;
        while edges & self.grounded != 0 {
            let mut piece = 1 << (edges & self.grounded).trailing_zeros();
            let mut done = 0_u32;
            while piece != done {
                let edge = (piece ^ done).trailing_zeros();
                done |= 1 << edge;
                piece |= self.neighbours[edge as usize % 32] & edges;
            }
            edges ^= piece;
            total += match self.slots[self.slot(piece)] {
                (0, _) => self.piece(piece),
                (_, value) => value,
            };
        }
        total
    }

    fn piece(&mut self, piece: u32) -> i64 {
        let (mut low, mut high, mut cuts) = (-64 * ONE, 64 * ONE, piece);
        while cuts != 0 {
            let cut = 1 << cuts.trailing_zeros();
            cuts ^= cut;
            match self.sum(piece ^ cut) {
                value if cut & self.blue != 0 => low = low.max(value),
                value => high = high.min(value),
            }
        }
        let value = if high > 0 {
            simplest(low, high)
        } else {
            -simplest(-high, -low)
        };
        self.filled += 1;
        if 2 * self.filled > self.slots.len() {
            let larger = vec![(0, 0); 2 * self.slots.len()];
            let entries = std::mem::replace(&mut self.slots, larger).into_iter();
            entries
                .filter(|entry| entry.0 != 0)
                .for_each(|entry| self.store(entry));
        }
        self.store((piece, value));
        value
    }
}

/// `high` is above zero.
fn simplest(low: i64, high: i64) -> i64 {
    let (low, mut mask) = (low.max(-1), ONE - 1);
    while (low | mask) + 1 >= high {
        mask >>= 1;
    }
    (low | mask) + 1
}

fn main() {
    let text = io::read_to_string(io::stdin()).unwrap();
    let edges = Vec::from_iter(text.lines().map(|line| Vec::from_iter(line.split(' '))));
    let set = |test: &dyn Fn(&[&str]) -> bool| {
        (0..edges.len())
            .map(|index| u32::from(test(&edges[index])) << index)
            .sum()
    };
    let mut neighbours = [0; 32];
    for (neighbours, edge) in neighbours.iter_mut().zip(&edges) {
        *neighbours = set(&|other| {
            other[..2]
                .iter()
                .any(|end| *end != "0" && edge[..2].contains(end))
        });
    }
    let (grounded, blue) = (
        set(&|edge| edge[..2].contains(&"0")),
        set(&|edge| edge[2] == "B"),
    );
    let value = Solver {
        neighbours,
        grounded,
        blue,
        slots: vec![(0, 0); 4096],
        filled: 0,
    }
    .sum(set(&|_| true));
    let (twos, winner) = (
        value.trailing_zeros().min(40),
        ["R", "2", "B"][(value.signum() + 1) as usize],
    );
    match ONE >> twos {
        1 => println!("{} {winner}", value >> twos),
        denominator => println!("{}/{denominator} {winner}", value >> twos),
    }
}
