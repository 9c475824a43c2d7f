//! The valuing step alone: packed bushes to values, with the check for a
//! floating branch, in the solver's batches. Ours also add them up, as they do
//! in the solver; the rivals are spared that.

use std::hint::black_box;
use std::time::Instant;

use hackenbush::Bush;
use phf::Map;

use crate::bush::key::{Key, SHIFTS};
use crate::race::medians;
use crate::simd::choice::Simd;
use crate::table::lookup::Lookup;

const BATCH: usize = 512;
const BUSHES: usize = 2048 * BATCH;

static STOCK: Map<u32, i32> = include!(concat!(env!("OUT_DIR"), "/table.rs"));

type Valuer<'a> = &'a mut dyn FnMut(&[Key], &mut [i32]) -> bool;

pub fn run() {
    let all = Vec::from_iter(Bush::all());
    let mut rng = fastrand::Rng::with_seed(465);
    let bushes: Vec<Bush> = (0..BUSHES).map(|_| all[rng.usize(..all.len())]).collect();
    let tiles: Vec<_> = bushes
        .iter()
        .map(|bush| format!(" {bush}").into_bytes().try_into().unwrap())
        .collect();
    let simd = Simd::detect();
    let mut keys = vec![Key::default(); BUSHES];
    assert!(simd.pack(&tiles, &mut keys));

    let dense = Dense::new();
    let mut valuers: [(&str, Valuer); 5] = [
        ("our grid, with running totals", &mut |keys, totals| {
            Lookup::Grid.running_totals(keys, totals)
        }),
        ("our table, with running totals", &mut |keys, totals| {
            Lookup::Table.running_totals(keys, totals)
        }),
        ("stock phf::Map", &mut |keys, units| {
            look_up(simd, keys, units, |key| STOCK.get(&key.0).copied())
        }),
        ("vectorised evaluation, no table", &mut |keys, units| {
            simd.dispatch(
                #[inline(always)]
                || evaluate(keys, units),
            )
        }),
        ("dense array of the classes, no hash", &mut |keys, units| {
            look_up(simd, keys, units, |key| dense.get(key))
        }),
    ];
    let mut units = [0; BATCH];
    for (index, (name, valuer)) in valuers.iter_mut().enumerate() {
        for (keys, bushes) in keys.chunks(BATCH).zip(bushes.chunks(BATCH)) {
            assert!(valuer(keys, &mut units), "{name} refuses a bush");
            if index < 2 {
                (1..BATCH).rev().for_each(|at| units[at] -= units[at - 1]);
            }
            let expected = bushes.iter().map(|bush| bush.value().units());
            assert!(expected.eq(units.map(i128::from)), "{name} is wrong");
        }
        assert!(
            !valuer(&[Key(1); BATCH], &mut units),
            "{name} misses a floating branch"
        );
    }
    let costs: [f64; 5] = medians(101, |index| {
        let start = Instant::now();
        keys.chunks(BATCH)
            .for_each(|keys| assert!(valuers[index].1(black_box(keys), black_box(&mut units))));
        start.elapsed().as_secs_f64() * 1e9 / BUSHES as f64
    });
    println!("The valuing step alone, one core");
    for ((name, _), cost) in valuers.iter().zip(costs) {
        println!(
            "  {name:52} {cost:8.2} ns a bush  {:.2} times ours",
            cost / costs[0]
        );
    }
}

/// Gives a rival table a vectorised fold.
fn look_up(simd: Simd, keys: &[Key], units: &mut [i32], get: impl Fn(Key) -> Option<i32>) -> bool {
    simd.dispatch(
        #[inline(always)]
        || {
            for (units, key) in units.iter_mut().zip(keys) {
                *units = key.fold().0 as i32;
            }
            for units in units.iter_mut() {
                let Some(found) = get(Key(*units as u32)) else {
                    return false;
                };
                *units = found;
            }
            for (units, key) in units.iter_mut().zip(keys) {
                *units *= key.red_stem_mask() | 1;
            }
            true
        },
    )
}

/// The tree shortcut, without branches.
#[inline(always)]
fn evaluate(keys: &[Key], units: &mut [i32]) -> bool {
    let bit = |number: usize| 1_u32 << SHIFTS[number];
    let twigs = bit(4) | bit(5) | bit(6) | bit(7);
    let right_leaves = bit(9) | bit(11) | bit(13) | bit(15);
    let mut floating = 0;
    for (units, &Key(key)) in units.iter_mut().zip(keys) {
        let unsupported = (key << 2 | key << 4) & twigs
            | (key << 2 | key << 8) & (bit(2) | bit(3))
            | (key << 2 | key << 18) & bit(1);
        floating |= unsupported & !key;
        // What each twig carries, plus 2, for all four at once.
        let pairs = |bits: u32| (bits & right_leaves) + (bits >> 2 & right_leaves);
        let leaves = pairs(key) + 2 * right_leaves - 2 * pairs(key >> 1);
        let mask = |number: usize, bit: u8| (key << (31 - SHIFTS[number] - bit)) as i32 >> 31;
        let branch = |number: usize, carried: i32| {
            let present = mask(number, 0);
            let red = mask(number, 1);
            let against = red - (carried ^ red);
            let halvings = ((against >> 14) + 1).max(0);
            let value = (((halvings + 1) << 14) - against) >> halvings;
            ((value ^ red) - red) & present
        };
        let twig = |number: usize| {
            branch(
                number,
                ((leaves >> SHIFTS[2 * number + 1] & 7) as i32 - 2) << 14,
            )
        };
        *units = branch(
            1,
            branch(2, twig(4) + twig(5)) + branch(3, twig(6) + twig(7)),
        );
    }
    floating == 0
}

/// The same classes, indexed by the ranks of their two limbs.
struct Dense {
    /// By the upper and the lower half of a folded key; 0 for what is not a limb.
    ranks: Box<[[u8; 1 << 16]; 2]>,
    units: Box<[[i32; 256]; 256]>,
}

impl Dense {
    const MISS: i32 = i32::MIN;

    fn new() -> Dense {
        let mut dense = Dense {
            ranks: Box::new([[0; 1 << 16]; 2]),
            units: Box::new([[Dense::MISS; 256]; 256]),
        };
        let mut used = [0; 2];
        for (&key, &units) in &STOCK {
            let [left, right] = [(0, key >> 16), (1, key & 0xFFFF)].map(|(side, half)| {
                let rank = &mut dense.ranks[side][half as usize];
                if *rank == 0 {
                    used[side] += 1;
                    *rank = used[side];
                }
                usize::from(*rank)
            });
            dense.units[left][right] = units;
        }
        dense
    }

    #[inline(always)]
    fn get(&self, Key(key): Key) -> Option<i32> {
        let (left, right) = (
            self.ranks[0][key as usize >> 16],
            self.ranks[1][key as usize & 0xFFFF],
        );
        Some(self.units[usize::from(left)][usize::from(right)])
            .filter(|&units| units != Dense::MISS)
    }
}
