//! A good contest solution to Devyatka: memoised minimax on bit sets. It prints
//! winners, or with any argument both margins and the importance.

use std::io::{self, Write};

const POSITIONS: usize = 25 * 25 * 25 * 25;
const SIXES: u64 = 0o001_001_001_001;

/// How far each card moves the index of the position.
static STEPS: [u32; 64] = {
    let (mut steps, mut card) = ([0; 64], 0);
    while card < 36 {
        steps[card] = 25_u32.pow(card as u32 / 9) * if card % 9 < 3 { 12 } else { 2 };
        card += 1;
    }
    steps
};

/// Indexed by twice the position plus the mover; 0 is unknown.
type Memo = [i8; 2 * POSITIONS];

/// The mover's margin. Unless `EXACT`, only its sign is right.
#[inline(always)]
fn margin<const EXACT: bool>(memo: &mut Memo, index: u32, mine: u64, theirs: u64) -> i8 {
    if theirs == 0 {
        return -(mine.count_ones() as i8);
    }
    match memo[index as usize] {
        0 => search::<EXACT>(memo, index, mine, theirs),
        known => known,
    }
}

fn search<const EXACT: bool>(memo: &mut Memo, index: u32, mine: u64, theirs: u64) -> i8 {
    let table = !(mine | theirs);
    let mut legal = mine & (SIXES << 3 | table >> 1 & (SIXES * 0o7) | table << 1 & (SIXES * 0o760));
    let mut best = if legal == 0 {
        -margin::<EXACT>(memo, index ^ 1, theirs, mine)
    } else {
        i8::MIN
    };
    while legal != 0 && (EXACT || best < 0) {
        let card = legal.trailing_zeros();
        legal &= legal - 1;
        best = best.max(-margin::<EXACT>(
            memo,
            (index ^ 1) + STEPS[card as usize],
            theirs,
            mine ^ 1 << card,
        ));
    }
    memo[index as usize] = best;
    best
}

fn main() {
    let exact = std::env::args().len() > 1;
    let text = io::read_to_string(io::stdin()).unwrap();
    let find = |among: &[u8], letter| among.iter().position(|&known| known == letter).unwrap();
    let bit = |card: &str| {
        1 << (9 * find(b"CDSH", card.as_bytes()[1]) + find(b"6789TJQKA", card.as_bytes()[0]))
    };
    let cards: Vec<u64> = text.split_ascii_whitespace().map(bit).collect();
    let mut memo: Box<Memo> = vec![0; 2 * POSITIONS].try_into().unwrap();
    let mut output = io::BufWriter::new(io::stdout().lock());
    for deal in cards.chunks(36) {
        let (alice, bob) = (deal[..18].iter().sum(), deal[18..].iter().sum());
        memo.fill(0);
        if exact {
            let (first, second) = (
                margin::<true>(&mut memo, 0, alice, bob),
                -margin::<true>(&mut memo, 1, bob, alice),
            );
            writeln!(output, "{first} {second} {}", first.abs_diff(second)).unwrap();
        } else {
            writeln!(
                output,
                "{}",
                if margin::<false>(&mut memo, 0, alice, bob) > 0 {
                    "Alice"
                } else {
                    "Bob"
                }
            )
            .unwrap();
        }
    }
}
