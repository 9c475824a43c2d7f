//! Devyatka from its rules: minimax on sets of cards, with no pruning.

use std::collections::{BTreeSet, HashMap};

const RANKS: &str = "6789TJQKA";

/// A suit and a rank, both counted from 0.
type Card = (u8, u8);
type Hand = BTreeSet<Card>;

fn hand(cards: &str) -> Hand {
    let card = |card: &str| {
        (
            "CDSH".find(&card[1..]).unwrap() as u8,
            RANKS.find(&card[..1]).unwrap() as u8,
        )
    };
    cards.split_whitespace().map(card).collect()
}

/// The margin, positive for Alice, with these cards held and the rest on the table.
pub fn margin(alice: &str, bob: &str, alice_moves: bool) -> i8 {
    best(
        &mut [hand(alice), hand(bob)],
        usize::from(!alice_moves),
        &mut HashMap::new(),
    )
}

/// Both margins of a deal written as two lines.
pub fn margins(deal: &str) -> (i8, i8) {
    let (alice, bob) = deal.split_once('\n').unwrap();
    let (mut hands, mut known) = ([hand(alice), hand(bob)], HashMap::new());
    assert_eq!(
        (
            hands[0].len(),
            hands[1].len(),
            hands[0].union(&hands[1]).count()
        ),
        (18, 18, 36)
    );
    (
        best(&mut hands, 0, &mut known),
        best(&mut hands, 1, &mut known),
    )
}

fn best(hands: &mut [Hand; 2], mover: usize, known: &mut HashMap<(u64, usize), i8>) -> i8 {
    if hands.iter().any(Hand::is_empty) {
        return hands[1].len() as i8 - hands[0].len() as i8;
    }
    let held: u64 = hands
        .iter()
        .flatten()
        .map(|&(suit, rank)| 1 << (4 * rank + suit))
        .sum();
    if let Some(&margin) = known.get(&(held, mover)) {
        return margin;
    }
    let on_table = |card: Card| hands.iter().all(|hand| !hand.contains(&card));
    let is_legal = |&(suit, rank): &Card| {
        rank == 3 || on_table((suit, if rank < 3 { rank + 1 } else { rank - 1 }))
    };
    let legal: Vec<Card> = hands[mover].iter().copied().filter(is_legal).collect();
    let results = legal.into_iter().map(|card| {
        hands[mover].remove(&card);
        let margin = best(hands, 1 - mover, known);
        hands[mover].insert(card);
        margin
    });
    let margin = if mover == 0 {
        results.max()
    } else {
        results.min()
    };
    let margin = margin.unwrap_or_else(|| best(hands, 1 - mover, known));
    known.insert((held, mover), margin);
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
