//! The Devyatka solver.

use std::num::NonZeroUsize;

use fastrand::Rng;
use hackenbush::devyatka::{Card, Deal, Discovery, Margins, Position, Requests, Side, Solver};

use crate::support::{forms, minimax};

fn deal(alice: &str) -> Deal {
    Deal::new(
        alice
            .split_whitespace()
            .take(18)
            .map(|card| card.parse().unwrap()),
    )
    .unwrap()
}

fn held(position: Position, side: Side) -> String {
    let cards = Card::all().filter(|&card| position.holder(card) == Some(side));
    cards.map(|card| format!("{card} ")).collect()
}

#[test]
fn every_position_of_a_random_game_has_the_margin_of_minimax() {
    let (mut rng, mut solver) = (Rng::with_seed(1), Solver::new());
    for round in 0..24 {
        let mut position = Position::new(
            deal(&minimax::random_deal(&mut rng)),
            [Side::Alice, Side::Bob][round % 2],
        );
        for played in 0.. {
            // Minimax is slow near the start, so only a few games are checked there.
            if played >= 10 || (played == 0 && round < 8) {
                let expected = minimax::margin(
                    &held(position, Side::Alice),
                    &held(position, Side::Bob),
                    position.mover() == Side::Alice,
                );
                assert_eq!(solver.margin(position), expected, "{position:?}");
            }
            let Some((_, next)) = rng.choice(Vec::from_iter(position.moves())) else {
                break;
            };
            position = next;
        }
        let [alice, bob] = [Side::Alice, Side::Bob].map(|side| held(position, side));
        assert_eq!(position.result(), Some(minimax::margin(&alice, &bob, true)));
    }
}

#[test]
fn renaming_suits_keeps_the_margins_and_swapping_players_negates_them() {
    let (mut rng, mut solver) = (Rng::with_seed(2), Solver::new());
    let texts: Vec<String> = (0..200).map(|_| minimax::random_deal(&mut rng)).collect();
    let mut margins = |change: &mut dyn FnMut(&String) -> Deal| {
        solver.margins(&Vec::from_iter(texts.iter().map(change)))
    };
    let original = margins(&mut |text| deal(text));
    let renamed = margins(&mut |text| {
        let mut suits = ['C', 'D', 'S', 'H'];
        rng.shuffle(&mut suits);
        deal(
            &text
                .chars()
                .map(|c| "CDSH".find(c).map_or(c, |index| suits[index]))
                .collect::<String>(),
        )
    });
    let swapped = margins(&mut |text| deal(text.lines().nth(1).unwrap()));
    let negated = |margins: &Margins| Margins {
        alice_first: -margins.bob_first,
        bob_first: -margins.alice_first,
    };
    assert_eq!(renamed, original);
    assert_eq!(Vec::from_iter(swapped.iter().map(negated)), original);
}

#[test]
fn a_seed_gives_the_same_deals_on_any_number_of_threads() {
    let find = |seed, threads| {
        let mut solver = Solver::with_threads(NonZeroUsize::new(threads).unwrap());
        let mut discovery = Discovery::new(18, seed).unwrap();
        while discovery.advance(&mut solver) {}
        discovery.deals()
    };
    assert_eq!(find(1, 1), find(1, 3));
    assert_ne!(find(1, 2), find(2, 2));
}

#[test]
fn a_deal_needs_18_different_cards() {
    assert!(Deal::new(Card::all().take(18)).is_some());
    assert_eq!(Deal::new(Card::all().take(17)), None);
    assert_eq!(
        Deal::new(Card::all().take(18).chain(Card::all().take(1))),
        None
    );
}

#[test]
fn damaged_deals_are_refused_with_a_place_or_are_whole() {
    let rng = &mut Rng::with_seed(3);
    for _ in 0..3000 {
        let text = format!(
            "{}\n\n{}\n",
            minimax::random_deal(rng),
            minimax::random_deal(rng)
        );
        let mut bytes = forms::encoded(&text, rng);
        forms::damage(&mut bytes, rng);
        for request in Requests::new(&bytes[..]) {
            match request {
                Ok(hackenbush::devyatka::Request::Solve(deal)) => {
                    assert_eq!(
                        Card::all()
                            .filter(|&card| deal.owner(card) == Side::Alice)
                            .count(),
                        18
                    );
                }
                Ok(_) => assert!(bytes.len() < 50),
                Err(error) => assert!(
                    error.line().is_some() || error.kind() == hackenbush::ErrorKind::Empty,
                    "{error}"
                ),
            }
        }
    }
}
