//! A position taken apart, and what every format says of it.

use std::collections::BTreeMap;

use hackenbush::Player;
use hackenbush::thicket::{Analysis, Dyadic, Position};

use crate::cli::phrase::Escaped;
use crate::drawing::figure::{Figure, Stroke};
use crate::drawing::sentences;

pub struct Study {
    pub number: u64,
    pub position: Position,
    pub pieces: Vec<Piece>,
    /// None for a puzzle.
    pub analysis: Option<Analysis>,
}

pub struct Piece {
    pub edges: Vec<usize>,
}

impl Study {
    pub fn new(number: u64, position: Position) -> Study {
        let pieces = position
            .pieces()
            .into_iter()
            .map(|edges| Piece { edges })
            .collect();
        Study {
            number,
            position,
            pieces,
            analysis: None,
        }
    }

    pub fn is_best(&self, edge: usize) -> bool {
        self.analysis
            .as_ref()
            .is_some_and(|analysis| analysis.cuts[edge].best)
    }

    /// The pieces that are trees. `caption` is given the piece's value, unless it is a puzzle.
    pub fn figures(
        &self,
        caption: fn(Option<&Dyadic>) -> Vec<String>,
    ) -> impl Iterator<Item = Figure> {
        self.pieces
            .iter()
            .enumerate()
            .filter_map(move |(index, piece)| {
                let mut captions = caption(
                    self.analysis
                        .as_ref()
                        .map(|analysis| &analysis.pieces[index]),
                );
                captions.insert(0, format!("piece {}", index + 1));
                Some(Figure {
                    strokes: piece.strokes(self)?,
                    captions,
                })
            })
    }

    /// `a - b`, safe to print.
    pub fn ends(&self, edge: usize) -> String {
        let edge = self.position.edges()[edge];
        let [from, to] = [edge.from, edge.to].map(|vertex| self.position.name(vertex));
        format!("{} - {}", Escaped(&from), Escaped(&to))
    }

    pub fn best_cut(
        &self,
        analysis: &Analysis,
        player: Player,
        spell: fn(&Dyadic) -> String,
    ) -> String {
        let cut = analysis
            .cuts
            .iter()
            .find(|cut| cut.best && cut.player == player);
        let name = |edge: usize| match self.position.has_names() {
            true => format!("edge {} ({})", edge + 1, self.ends(edge)),
            false => format!("edge {}", edge + 1),
        };
        sentences::best_cut(
            player,
            cut.map(|cut| (name(cut.edge), spell(&cut.value), cut.wins())),
        )
    }
}

impl Piece {
    /// From the ground up, if it is a tree.
    pub fn strokes(&self, study: &Study) -> Option<Vec<Stroke>> {
        let edges = study.position.edges();
        let mut touching = BTreeMap::<u32, Vec<usize>>::new();
        for &index in &self.edges {
            for vertex in [edges[index].from, edges[index].to] {
                touching.entry(vertex).or_default().push(index);
            }
        }
        if touching.len() != self.edges.len() + 1 {
            return None;
        }
        let (mut strokes, mut pending) = (Vec::new(), vec![(None, 0, touching[&0][0])]);
        while let Some((parent, foot, index)) = pending.pop() {
            let edge = edges[index];
            let tip = edge.from ^ edge.to ^ foot;
            let carried = touching[&tip].iter().rev().filter(|&&other| other != index);
            pending.extend(carried.map(|&other| (Some(strokes.len()), tip, other)));
            strokes.push(Stroke {
                parent,
                owner: edge.owner,
                name: (index + 1).to_string(),
                is_best: study.is_best(index),
            });
        }
        Some(strokes)
    }
}

/// For a place where a long fraction would not fit.
pub fn briefly(value: &Dyadic) -> String {
    match value.to_string() {
        exact if exact.len() <= 20 => exact,
        _ => match value.to_f64() {
            near if near.abs() >= 1e-4 => format!("about {near:.6}"),
            0.0 => "nearly 0".into(),
            near => format!("about {near:.3e}"),
        },
    }
}
