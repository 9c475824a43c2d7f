//! A small position of either binary, with all that the definition says of it.

use std::cell::RefCell;
use std::collections::HashMap;

use fastrand::Rng;

use super::reading::{assert_spells_units, find_all, find_one, flat};
use crate::command::{File, HACKENBUSH, Ran, THICKET, run};
use crate::support::graphs::{self, Edge};
use crate::support::oracle;

pub const PLAYERS: [(&str, char); 2] = [("Blue", 'B'), ("Red", 'R')];

/// A set of edges has a bit for each.
pub struct Truth {
    pub program: &'static str,
    pub input: String,
    pub edges: Vec<Edge>,
    /// What a sentence calls each edge, and what a drawing does.
    pub names: Vec<String>,
    pub labels: Vec<String>,
    known: RefCell<HashMap<u32, i64>>,
}

/// Games of bushes, sums of trees and graphs in turn.
pub fn samples(seed: u64, count: usize) -> impl Iterator<Item = Truth> {
    let mut rng = Rng::with_seed(seed);
    (0..count).map(move |index| {
        let size = rng.usize(1..=12);
        match index % 3 {
            0 => Truth::of_bushes(&mut rng),
            1 => Truth::of_graph(forest(&mut rng, size)),
            _ => Truth::of_graph(graphs::random(&mut rng, size)),
        }
    })
}

fn forest(rng: &mut Rng, size: usize) -> Vec<Edge> {
    let reach = rng.usize(1..=4);
    let edge = |tip: usize| {
        let foot = if rng.u8(..7) == 0 {
            0
        } else {
            rng.usize(tip.saturating_sub(reach)..tip)
        };
        (foot, tip, if rng.bool() { 'B' } else { 'R' })
    };
    (1..=size).map(edge).collect()
}

impl Truth {
    pub fn of_graph(edges: Vec<Edge>) -> Truth {
        Truth {
            program: THICKET,
            input: graphs::written(&edges),
            names: (1..=edges.len())
                .map(|number| format!("edge {number}"))
                .collect(),
            labels: (1..=edges.len()).map(|number| number.to_string()).collect(),
            edges,
            known: RefCell::default(),
        }
    }

    fn of_bushes(rng: &mut Rng) -> Truth {
        let size = |bush: &oracle::Text| bush.iter().filter(|&&letter| letter != b'*').count();
        let count = rng.usize(1..=3);
        let game = std::iter::repeat_with(|| oracle::random_game(rng, count))
            .find(|game| {
                game.iter().all(|bush| size(bush) > 0) && game.iter().map(size).sum::<usize>() <= 13
            })
            .unwrap();
        let mut truth = Truth::of_graph(Vec::new());
        truth.program = HACKENBUSH;
        truth.input = oracle::judge_input(std::slice::from_ref(&game));
        for (number, bush) in (1..).zip(&game) {
            let mut tips = [0; 16];
            for branch in (1..=15).filter(|branch| bush[branch - 1] != b'*') {
                tips[branch] = truth.edges.len() + 1;
                truth
                    .edges
                    .push((tips[branch / 2], tips[branch], bush[branch - 1].into()));
                truth.names.push(match count {
                    1 => format!("branch {branch:X}"),
                    _ => format!("bush {number}, branch {branch:X}"),
                });
                truth.labels.push(format!("{branch:X}"));
            }
        }
        truth
    }

    pub fn explain(&self, options: &[&str]) -> String {
        let ran = run(self.program, &[&["explain"], options].concat(), &self.input);
        assert_eq!(ran.code, Some(0), "{}", ran.stderr);
        ran.stdout
    }

    pub fn play(&self, options: &[&str], typed: &str) -> Ran {
        let file = File::new(&self.input);
        run(
            self.program,
            &[&["play", file.path()], options].concat(),
            typed,
        )
    }

    pub fn all(&self) -> u32 {
        (1 << self.edges.len()) - 1
    }

    pub fn members(&self, set: u32) -> impl Iterator<Item = usize> + use<> {
        (0..self.edges.len()).filter(move |edge| set >> edge & 1 == 1)
    }

    pub fn owner(&self, edge: usize) -> char {
        self.edges[edge].2
    }

    pub fn value(&self, set: u32) -> i64 {
        graphs::value(&self.edges, set, &mut self.known.borrow_mut())
    }

    pub fn after(&self, set: u32, cut: usize) -> u32 {
        assert!(set >> cut & 1 == 1, "{} has gone", self.names[cut]);
        graphs::standing(&self.edges, set ^ 1 << cut)
    }

    pub fn leaves(&self, set: u32, cut: usize) -> i64 {
        self.value(self.after(set, cut))
    }

    /// The value that the player's best cut leaves.
    pub fn best(&self, set: u32, player: char) -> Option<i64> {
        let own = self.members(set).filter(|&edge| self.owner(edge) == player);
        own.map(|cut| self.leaves(set, cut))
            .max_by_key(|&value| gain(player, value))
    }

    pub fn wins(&self, set: u32, cut: usize) -> bool {
        gain(self.owner(cut), self.leaves(set, cut)) >= 0
    }

    pub fn is_best(&self, set: u32, cut: usize) -> bool {
        self.best(set, self.owner(cut)) == Some(self.leaves(set, cut))
    }

    pub fn is_marked(&self, cut: usize) -> bool {
        self.is_best(self.all(), cut) && self.wins(self.all(), cut)
    }

    /// The value of a tree's edge with all that it carries, as if it stood on the ground.
    pub fn subtree(&self, edge: usize) -> i64 {
        let fallen = self.all() ^ self.after(self.all(), edge);
        let carried = Vec::from_iter(self.members(fallen).map(|edge| self.edges[edge]));
        let rest = self
            .members(self.all() ^ fallen)
            .map(|edge| self.edges[edge]);
        let held = Vec::from_iter(rest.flat_map(|(from, to, _)| [from, to]));
        let grounded = |vertex| if held.contains(&vertex) { 0 } else { vertex };
        let moved = carried
            .iter()
            .map(|&(from, to, owner)| (grounded(from), grounded(to), owner));
        graphs::values(&Vec::from_iter(moved)).0
    }

    /// In the order of their first edges.
    pub fn pieces(&self) -> Vec<u32> {
        let touch = |first: usize, second: usize| {
            let [(a, b, _), (c, d, _)] = [self.edges[first], self.edges[second]];
            [a, b].iter().any(|&end| end != 0 && [c, d].contains(&end))
        };
        let mut pieces = Vec::new();
        let mut rest = self.all();
        while let Some(first) = self.members(rest).next() {
            let mut piece = 1 << first;
            while let Some(edge) = self
                .members(rest & !piece)
                .find(|&edge| self.members(piece).any(|other| touch(edge, other)))
            {
                piece |= 1 << edge;
            }
            pieces.push(piece);
            rest &= !piece;
        }
        pieces
    }

    /// The edge that a sentence calls `name`. Any names of its ends must be right too.
    pub fn named(&self, name: &str) -> usize {
        let (name, ends) = name.split_once(" (").unwrap_or((name, ""));
        let edge = self
            .names
            .iter()
            .position(|known| known == name)
            .expect(name);
        let (from, to, _) = self.edges[edge];
        assert!(
            ends.is_empty() || ends == format!("between {from} and {to})"),
            "{name} ({ends}"
        );
        edge
    }

    /// Checks what `text` says of the player's best cut among the edges `set`.
    #[track_caller]
    pub fn check_best_cut(&self, text: &str, set: u32, (player, letter): (&str, char)) {
        let Some(best) = self.best(set, letter) else {
            return assert!(
                text.contains(&format!("{player} has nothing to cut")),
                "{text}"
            );
        };
        let pattern = if gain(letter, best) >= 0 {
            format!(r"{player}'s best cut is (.+?): it leaves (\S+) and wins\.")
        } else {
            format!(r"{player} has no winning cut: even the best, (.+?), leaves (\S+)\.")
        };
        let [name, value] = find_one(&pattern, text);
        let cut = self.named(&name);
        assert!(
            self.owner(cut) == letter && self.is_best(set, cut),
            "{text}"
        );
        assert_spells_units(&value, Some(best));
    }

    /// Checks the sentences with which every full explanation ends.
    #[track_caller]
    pub fn check_conclusion(&self, text: &str) {
        let text = flat(text);
        let verdict = match self.value(self.all()) {
            1.. => "above zero, so Blue wins no matter who starts",
            0 => "zero, so whoever moves second wins",
            ..0 => "below zero, so Red wins no matter who starts",
        };
        let total = if self.pieces().len() == 1 {
            "value"
        } else {
            "sum"
        };
        assert_eq!(
            find_all(r"The (sum|value) is (.*?)\.", &text),
            [[total, verdict]]
        );
        for player in PLAYERS {
            self.check_best_cut(&text, self.all(), player);
            self.check_winning_cuts(&text, player);
        }
    }

    /// Checks that `text` lists exactly the cuts with which the player wins.
    #[track_caller]
    pub fn check_winning_cuts(&self, text: &str, (player, letter): (&str, char)) {
        let mut listed = Vec::new();
        for [list] in find_all(&format!(r"{player}'s winning cuts: (.*?)\."), text) {
            for group in list.split("; ") {
                let [noun, items] = find_one(r"^(edge|(?:bush \d+, )?branch)e?s? (.*)$", group);
                for item in items.split(", ") {
                    let (first, last) = item.split_once(" to ").unwrap_or((item, item));
                    let [first, last] =
                        [first, last].map(|end| self.named(&format!("{noun} {end}")));
                    listed.extend(first..=last);
                }
            }
        }
        let wins = |&cut: &usize| self.owner(cut) == letter && self.wins(self.all(), cut);
        assert_eq!(
            listed,
            Vec::from_iter(self.members(self.all()).filter(wins)),
            "{text}"
        );
    }

    /// Checks the sum under a picture, which has none if there is only one piece.
    #[track_caller]
    pub fn check_sum(&self, text: &str) {
        let sums = find_all::<1>(r"Sum: (\S*\d)", text).concat();
        assert_eq!(sums.len(), usize::from(self.pieces().len() != 1), "{text}");
        for sum in sums {
            assert_spells_units(&sum, Some(self.value(self.all())));
        }
    }

    /// Checks `{best Blue cut | best Red cut}` of a piece.
    #[track_caller]
    pub fn check_options(&self, text: &str, piece: u32) {
        let [blue, red] = find_one(r"^\{(.*) \| (.*)\}$", text);
        assert_spells_units(&blue, self.best(piece, 'B'));
        assert_spells_units(&red, self.best(piece, 'R'));
    }
}

/// A value as the player sees it.
pub fn gain(player: char, value: i64) -> i64 {
    if player == 'B' { value } else { -value }
}

pub fn opponent(player: char) -> char {
    if player == 'B' { 'R' } else { 'B' }
}
