//! The sentence that lists all of a player's winning cuts, so that a teacher can mark any answer.

use std::iter;

use super::model::{Cut, EdgeName, Explanation, Kind};
use crate::bush::player::Player;

/// Fewer edges in a row than this are listed one by one.
const SHORTEST_RUN: usize = 3;

/// A part of the sentence that names one edge, such as `1,`, or a run, such as `4 to 9.`
struct Phrase {
    text: String,
    cuts: usize,
}

/// The sentence, a word at a time, since a game may have millions of bushes.
pub fn words<'a>(
    explanation: &'a Explanation,
    player: Player,
) -> impl Iterator<Item = String> + 'a {
    let words = |phrase: Phrase| Vec::from_iter(phrase.text.split(' ').map(String::from));
    phrases(explanation, player).flat_map(words)
}

/// The sentence, cut short after about `most` characters.
pub fn sentence(explanation: &Explanation, player: Player, most: usize) -> String {
    let mut sentence = String::new();
    let mut left_out = 0;
    for phrase in phrases(explanation, player) {
        if sentence.len() < most {
            sentence += &(phrase.text + " ");
        } else {
            left_out += phrase.cuts;
        }
    }
    if left_out > 0 {
        sentence += &format!("and {left_out} more; explain without --svg or --dot lists them all.");
    }
    sentence.trim_end().into()
}

fn phrases<'a>(explanation: &'a Explanation, player: Player) -> impl Iterator<Item = Phrase> + 'a {
    // Each bush numbers its own branches, but a position numbers its edges through all its pieces.
    let groups: Box<dyn Iterator<Item = Vec<Cut>>> = match explanation.kind {
        Kind::Game => Box::new(
            explanation
                .pieces
                .iter()
                .map(|piece| piece.cuts().collect()),
        ),
        Kind::Position => Box::new(iter::once(explanation.cuts())),
    };
    let winning = move |cuts: Vec<Cut>| {
        let cuts = cuts
            .into_iter()
            .filter(|cut| cut.player == player && cut.wins);
        Some(Vec::from_iter(cuts.map(|cut| cut.edge))).filter(|edges| !edges.is_empty())
    };
    let mut groups = groups.filter_map(winning).peekable();
    let opening = match groups.peek() {
        Some(_) => format!("{player}'s winning cuts:"),
        None => format!("{player} has no winning cut."),
    };
    let lists = iter::from_fn(move || {
        let edges = groups.next()?;
        Some(list(
            &edges,
            if groups.peek().is_some() { ';' } else { '.' },
        ))
    });
    let opening = Phrase {
        text: opening,
        cuts: 0,
    };
    iter::once(opening).chain(lists.flatten())
}

/// A list such as `edges 1, 4 to 9.`, split after each comma. Its last character is `ending`.
fn list(edges: &[EdgeName], ending: char) -> Vec<Phrase> {
    let mut phrases = Vec::new();
    for run in edges.chunk_by(|edge, next| edge.number() + 1 == next.number()) {
        if run.len() < SHORTEST_RUN {
            phrases.extend(run.iter().map(|edge| Phrase {
                text: edge.label(),
                cuts: 1,
            }));
        } else {
            let text = format!("{} to {}", run[0].label(), run[run.len() - 1].label());
            phrases.push(Phrase {
                text,
                cuts: run.len(),
            });
        }
    }
    let noun = match (&edges[0], edges.len()) {
        (EdgeName::Branch { bush, .. }, 1) => format!("bush {bush}, branch "),
        (EdgeName::Branch { bush, .. }, _) => format!("bush {bush}, branches "),
        (EdgeName::Numbered { .. }, 1) => "edge ".into(),
        (EdgeName::Numbered { .. }, _) => "edges ".into(),
    };
    phrases[0].text.insert_str(0, &noun);
    let last = phrases.len() - 1;
    for (index, phrase) in phrases.iter_mut().enumerate() {
        phrase.text.push(if index == last { ending } else { ',' });
    }
    phrases
}
