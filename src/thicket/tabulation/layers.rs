//! The value of every piece, under every length that its loads can be cut down to.
//!
//! Each load counts as the stalk of the same value, and a player's best cut in a stalk is their
//! highest edge. So a load is described by a single number: how much of its stalk is left.
//!
//! A *row* has the value of each piece, for one choice of a length for every stalk. A *layer* has
//! all the rows for one length of the longest stalk. Only three layers are needed at a time: the
//! one being filled, and the two that the players' best cuts in that stalk lead to.

use std::collections::BTreeMap;

use super::cuts::{self, Cuts};
use super::numbers::{Numbers, simplest_between};
use super::pieces::Pieces;
use crate::bush::player::Player;
use crate::memory::has_room;
use crate::thicket::block::Block;
use crate::thicket::deadline::{Deadline, Late};
use crate::thicket::dyadic::Dyadic;

const MOST_LAYER_BYTES: u64 = 300 << 20;

/// A *step* is the time to compare one word of two numbers. Trying a cut takes a step for each
/// word, and about this many more.
const STEPS_PER_CUT: u64 = 8;

/// The deadline is looked at once for this many values.
const VALUES_PER_CHECK: usize = 64;

/// The work of tabulating a block, which is known before any of it is done.
pub struct Plan<'a> {
    pieces: Pieces<'a>,
    /// The longest comes last.
    stalks: Vec<Stalk>,
    words: usize,
    pub steps: u64,
}

struct Stalk {
    vertex: u32,
    /// From the bottom up.
    colours: Vec<Player>,
}

impl<'a> Plan<'a> {
    /// Gives `None` if it would take more than `most_steps`, or too much memory.
    pub fn new(block: &'a Block, most_steps: u64) -> Option<Plan<'a>> {
        let words = block.size_with_loads().div_ceil(64);
        let mut loads = Vec::from_iter((1..).zip(&block.loads));
        loads.retain(|&(_, load)| *load != Dyadic::ZERO);
        loads.sort_by_key(|(_, load)| load.stalk_length());

        let mut lengths = loads.iter().map(|(_, load)| load.stalk_length() as u64 + 1);
        let layers = lengths.next_back().unwrap_or(1);
        let rows = lengths.fold(1, u64::saturating_mul);
        let steps_per_cut = rows
            .checked_mul(layers)?
            .checked_mul(words as u64 + STEPS_PER_CUT)?;
        let most_cuts = (most_steps / steps_per_cut)
            .try_into()
            .unwrap_or(usize::MAX);
        let pieces = Pieces::new(&block.edges, most_cuts)?;
        let row_bytes = pieces.list.len() as u64 * (words as u64 + 1) * 8;
        let layer_bytes = rows.saturating_mul(row_bytes);
        if layer_bytes > MOST_LAYER_BYTES || !has_room(3 * layer_bytes as usize) {
            return None;
        }

        let stalks = loads.into_iter().map(|(vertex, load)| Stalk {
            vertex,
            colours: load.colours().collect(),
        });
        Some(Plan {
            steps: steps_per_cut * pieces.cuts as u64,
            stalks: stalks.collect(),
            pieces,
            words,
        })
    }

    /// The value of the block.
    pub fn carry_out(self, deadline: Deadline) -> Result<Dyadic, Late> {
        let tabulator = Tabulator::new(&self.pieces, &self.stalks, self.words, deadline)?;
        let layer = tabulator.last_layer(|_| {})?;
        Ok(tabulator.whole_block(&layer, tabulator.rows - 1))
    }

    /// The value of each of [`Block::with_shorter_stalks`].
    pub fn under_shorter_stalks(self, deadline: Deadline) -> Result<Vec<Dyadic>, Late> {
        let tabulator = Tabulator::new(&self.pieces, &self.stalks, self.words, deadline)?;
        let last_row = tabulator.rows - 1;
        let mut under_longest = Vec::new();
        let layer = tabulator
            .last_layer(|layer| under_longest.push(tabulator.whole_block(layer, last_row)))?;
        let under_shorter = tabulator.shorter.iter().map(|stalk| {
            let rows = (1..stalk.felled.len())
                .rev()
                .map(|cut| last_row - cut * stalk.place_value);
            rows.map(|row| tabulator.whole_block(&layer, row)).collect()
        });
        let vertices = self.stalks.iter().map(|stalk| stalk.vertex);
        let by_vertex = BTreeMap::from_iter(vertices.zip(under_shorter.chain([under_longest])));
        Ok(by_vertex.into_values().flatten().collect())
    }
}

struct Tabulator<'a> {
    /// For each piece, the cuts of each player among its own edges.
    cuts: Vec<[Cuts; 2]>,
    /// For each piece, the indices of the stalks that stand on it.
    carried: Vec<Vec<usize>>,
    longest: &'a [Player],
    /// The rows are numbered in mixed radix, with a place for the length of each of these.
    shorter: Vec<ShorterStalk>,
    rows: usize,
    /// The words in a fraction. A position of n edges needs fewer than n bits after the point.
    words: usize,
    deadline: Deadline,
}

/// A stalk other than the longest.
struct ShorterStalk {
    /// How many rows further on the same state is, with one more edge in this stalk.
    place_value: usize,
    /// For each length, how many edges each player's best cut takes off, if they have one.
    felled: Vec<[Option<usize>; 2]>,
}

impl ShorterStalk {
    fn new(colours: &[Player], place_value: usize) -> ShorterStalk {
        let mut felled = vec![[None; 2]];
        for (length, &owner) in colours.iter().enumerate() {
            let mut next = felled[length].map(|count| count.map(|count| count + 1));
            next[owner as usize] = Some(1);
            felled.push(next);
        }
        ShorterStalk {
            place_value,
            felled,
        }
    }

    /// The row that each player's best cut in this stalk leads to.
    fn rows_after_cuts(&self, row: usize) -> [Option<usize>; 2] {
        let length = row / self.place_value % self.felled.len();
        self.felled[length].map(|count| Some(row - count? * self.place_value))
    }
}

impl<'a> Tabulator<'a> {
    fn new(
        pieces: &Pieces,
        stalks: &'a [Stalk],
        words: usize,
        deadline: Deadline,
    ) -> Result<Tabulator<'a>, Late> {
        let carried = |piece: &Vec<u16>| {
            let stands_on_it = |&stalk: &usize| {
                let below = &pieces.touching[stalks[stalk].vertex as usize];
                below.iter().any(|&edge| piece.contains(&(edge as u16)))
            };
            (0..stalks.len()).filter(stands_on_it).collect()
        };
        let mut table = Tabulator {
            cuts: cuts::find(pieces, deadline)?,
            carried: pieces.list.iter().map(carried).collect(),
            longest: &[],
            shorter: Vec::new(),
            rows: 1,
            words,
            deadline,
        };
        if let [others @ .., longest] = stalks {
            table.longest = &longest.colours;
            for stalk in others {
                table
                    .shorter
                    .push(ShorterStalk::new(&stalk.colours, table.rows));
                table.rows *= stalk.colours.len() + 1;
            }
        }
        Ok(table)
    }

    fn layer_size(&self) -> usize {
        self.rows * self.cuts.len()
    }

    /// The whole block is the largest piece, and so the last of a row.
    fn whole_block(&self, layer: &Numbers, row: usize) -> Dyadic {
        layer.get((row + 1) * self.cuts.len() - 1).to_dyadic()
    }

    /// Grows the longest stalk an edge at a time, and lets `visit` see each layer but the last.
    fn last_layer(&self, mut visit: impl FnMut(&Numbers)) -> Result<Numbers, Late> {
        let mut after_cuts = [None, None];
        let mut layer = self.layer(&after_cuts)?;
        for &owner in self.longest {
            visit(&layer);
            // The new edge is its owner's highest, and cutting it leads to the layer just made.
            after_cuts[owner as usize] = Some(layer);
            layer = self.layer(&after_cuts)?;
        }
        Ok(layer)
    }

    /// `after_cuts` has the layer that each player's best cut in the longest stalk leads to.
    /// Every other cut leads to an earlier value of the same layer.
    fn layer(&self, after_cuts: &[Option<Numbers>; 2]) -> Result<Numbers, Late> {
        let pieces = self.cuts.len();
        let mut layer = Numbers::with_capacity(self.words, self.layer_size());
        let mut sums = [(); 2].map(|()| Numbers::with_capacity(self.words, 0));
        let mut fraction = vec![0; self.words];
        for row in 0..self.rows {
            let start = row * pieces;
            let earlier_rows =
                Vec::from_iter(self.shorter.iter().map(|stalk| stalk.rows_after_cuts(row)));
            for (piece, cuts) in self.cuts.iter().enumerate() {
                if (start + piece).is_multiple_of(VALUES_PER_CHECK) {
                    self.deadline.check()?;
                }
                let in_row = |&piece: &u32| layer.get(start + piece as usize);
                for (sums, cuts) in sums.iter_mut().zip(cuts) {
                    sums.clear();
                    for [first, second] in &cuts.leaving_two {
                        sums.push_sum(in_row(first), in_row(second));
                    }
                }
                let [blue, red] = [Player::Blue, Player::Red].map(|player| {
                    let player = player as usize;
                    let layer = &layer;
                    let earlier_rows = &earlier_rows;
                    let in_stalk = move |&stalk: &usize| match earlier_rows.get(stalk) {
                        Some(rows) => Some(layer.get(rows[player]? * pieces + piece)),
                        // Only the longest stalk is not among those. Its cuts lead to other layers.
                        None => Some(after_cuts[player].as_ref()?.get(start + piece)),
                    };
                    let in_piece = cuts[player].leaving_one.iter().map(in_row);
                    let in_stalks = self.carried[piece].iter().filter_map(in_stalk);
                    in_piece.chain(sums[player].iter()).chain(in_stalks)
                });
                let value = simplest_between(blue.max(), red.min(), &mut fraction);
                layer.push(value);
            }
        }
        Ok(layer)
    }
}
