//! Devyatka from its rules: minimax on sets of cards, with no pruning.

use std::collections::HashMap;

const RANKS: &str = "6789TJQKA";

/// A bit for each card. Those of a suit come together, from the six up.
type Hand = u64;

const NINES: Hand = 0b000001000_000001000_000001000_000001000;
const BELOW_NINES: Hand = 0b000000111_000000111_000000111_000000111;
const ABOVE_NINES: Hand = 0b111110000_111110000_111110000_111110000;

fn hand(cards: &str) -> Hand {
    let card = |card: &str| {
        let suit = "CDSH".find(&card[1..]).unwrap();
        1 << (9 * suit + RANKS.find(&card[..1]).unwrap())
    };
    let cards = cards.split_whitespace().map(card);
    cards.fold(0, |hand, card: Hand| hand | card)
}

/// The margin, positive for Alice, with these cards held and the rest on the table.
pub fn margin(alice: &str, bob: &str, alice_moves: bool) -> i8 {
    let mover = usize::from(!alice_moves);
    best([hand(alice), hand(bob)], mover, &mut HashMap::new())
}

/// Both margins of a deal written as two lines.
pub fn margins(deal: &str) -> (i8, i8) {
    let (alice, bob) = deal.split_once('\n').unwrap();
    let hands = [hand(alice), hand(bob)];
    assert_eq!(hands.map(Hand::count_ones), [18, 18]);
    assert_eq!(hands[0] & hands[1], 0);
    let known = &mut HashMap::new();
    (best(hands, 0, known), best(hands, 1, known))
}

fn best(hands: [Hand; 2], mover: usize, known: &mut HashMap<u64, i8>) -> i8 {
    if hands.contains(&0) {
        return hands[1].count_ones() as i8 - hands[0].count_ones() as i8;
    }
    let held = hands[0] | hands[1];
    let key = 2 * held + mover as u64;
    if let Some(&margin) = known.get(&key) {
        return margin;
    }
    // A card can be played if it is a nine, or its neighbour on the nine's side is on the table.
    let table = !held;
    let legal = hands[mover] & (NINES | (table >> 1) & BELOW_NINES | (table << 1) & ABOVE_NINES);
    let cards = (0..36).map(|bit| 1 << bit).filter(|card| legal & card != 0);
    let results = cards.map(|card| best(hands.map(|hand| hand & !card), 1 - mover, known));
    let margin = if mover == 0 {
        results.max()
    } else {
        results.min()
    };
    let margin = margin.unwrap_or_else(|| best(hands, 1 - mover, known));
    known.insert(key, margin);
    margin
}

/// A deal as two lines. Half are lopsided: the cards go out in long runs.
pub fn random_deal(rng: &mut fastrand::Rng) -> String {
    let mut deck: Vec<String> = "CDSH"
        .chars()
        .flat_map(|suit| RANKS.chars().map(move |rank| format!("{rank}{suit}")))
        .collect();
    if rng.bool() {
        rng.shuffle(&mut deck);
    } else {
        deck.rotate_left(rng.usize(..36));
        for nine in (0..36)
            .filter(|&index| deck[index].starts_with('9'))
            .collect::<Vec<_>>()
        {
            deck.swap(nine, if rng.bool() { nine } else { rng.usize(..36) });
        }
        deck.swap(rng.usize(..36), rng.usize(..36));
    }
    format!("{}\n{}", deck[..18].join(" "), deck[18..].join(" "))
}

/// The first sample of Codeforces 1769 D1.
pub const SAMPLE: &str = "\
JD 7S 9S JS 8S 9D 6D 8C 8D TH KS QD QH TD 6C AD KD AC
KH QC 9H 6H KC 9C JC TS 6S QS TC JH 7D 7H AS AH 7C 8H
";
