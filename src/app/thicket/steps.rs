//! `explain --steps`: a derivation in words.

use super::job::Job;
use crate::app::cli::failure::Failure;
use crate::app::cli::streams::Output;
use crate::app::drawing::screen::Screen;
use crate::app::explanation::model::{EdgeName, PLAYERS};
use crate::app::explanation::sentences::signed;
use crate::app::explanation::winning_cuts::edge_list;
use crate::thicket::analysis::Analysis;
use crate::thicket::derivation::{BestCut, Derivation, Piece, Step, derive};
use crate::thicket::dyadic::Dyadic;
use crate::thicket::remains::Remains;

const MOST_STEPS: usize = 60;

/// A step may list every edge, with numbers that are as long as the position.
pub const MOST_EDGES_WITH_STEPS: usize = 500;

const DEFINITION: &str = "From the definition, a piece is worth the simplest number strictly \
                          between {what Blue's best cut leaves | what Red's leaves}. That is the \
                          integer nearest to 0 if one fits, and otherwise the fraction whose \
                          denominator is the least power of 2. A player with no cut sets no limit.";

struct Writer<'a> {
    remains: &'a Remains,
    derivation: Derivation,
    /// The indices of the steps, from the smallest piece up.
    order: Vec<usize>,
}

pub fn write(
    output: &mut Output,
    screen: &Screen,
    remains: &Remains,
    analysis: &Analysis,
    job: &Job,
) -> Result<(), Failure> {
    let derivation = job.inquire(remains, |inquiry| derive(inquiry, analysis, MOST_STEPS));
    let derivation = derivation.map_err(|fault| {
        job.unsolved_in_words(
            &fault,
            &"the search ran out of time or memory before it had found every step",
        )
    })?;
    let mut order = Vec::from_iter(0..derivation.steps.len());
    order.sort_by_key(|&index| derivation.steps[index].part.edges.len());
    let writer = Writer {
        remains,
        derivation,
        order,
    };
    for line in writer.lines() {
        screen.wrap(output, &line)?;
    }
    Ok(())
}

impl Writer<'_> {
    fn lines(&self) -> Vec<String> {
        let Derivation { pieces, steps } = &self.derivation;
        let mut lines = vec![String::new(), DEFINITION.into()];
        let cuts = steps.iter().flat_map(|step| step.cuts.iter().flatten());
        if cuts
            .flat_map(|cut| &cut.leaves)
            .chain(pieces)
            .any(|part| part.step.is_none())
        {
            lines.push(format!(
                "It stops after {MOST_STEPS} steps. The values marked (given) are taken from the \
                 solver."
            ));
        }
        for (number, &index) in (1..).zip(&self.order) {
            let step = &steps[index];
            lines.push(String::new());
            lines.push(format!(
                "Step {number}. Standing: {}.",
                self.list(&step.part.edges)
            ));
            for (player, cut) in PLAYERS.iter().zip(&step.cuts) {
                lines.push(match cut {
                    None => format!("{player} has no cut."),
                    Some(cut) => format!(
                        "{player} cuts {} and leaves {}.",
                        self.list(&[cut.edge]),
                        self.sum(&cut.leaves)
                    ),
                });
            }
            let [low, high] =
                options(step).map(|value| value.map_or(String::new(), |value| value.to_string()));
            lines.push(format!("{{{low} | {high}}} = {}", step.part.value));
            if number == steps.len() {
                lines.push(why_simplest(&step.part.value, &low, &high));
            }
        }
        if pieces.len() != 1 {
            lines.push(String::new());
            lines.push(format!("The whole position is {}.", self.sum(pieces)));
        }
        lines
    }

    /// `edges 1, 2 (step 2) and edge 5 (like step 1), worth 1/2 + 1 = 3/2`
    fn sum(&self, parts: &[Piece]) -> String {
        let described = parts
            .iter()
            .map(|part| format!("{} ({})", self.list(&part.edges), self.source(part)));
        let described = Vec::from_iter(described).join(" and ");
        let terms =
            Vec::from_iter(signed(parts.iter().map(|part| part.value.to_string()))).join(" ");
        match parts {
            [] => "nothing, worth 0".into(),
            [_] => format!("{described}, worth {terms}"),
            _ => format!("{described}, worth {terms} = {}", total(parts)),
        }
    }

    fn source(&self, part: &Piece) -> String {
        let Some(place) = self
            .order
            .iter()
            .position(|&index| Some(index) == part.step)
        else {
            return "given".into();
        };
        if self.derivation.steps[self.order[place]].part.edges == part.edges {
            format!("step {}", place + 1)
        } else {
            format!("like step {}", place + 1)
        }
    }

    fn list(&self, edges: &[usize]) -> String {
        let name = |&index: &usize| EdgeName::Numbered {
            number: self.remains.number(index),
            ends: None,
        };
        edge_list(&Vec::from_iter(edges.iter().map(name)))
    }
}

fn options(step: &Step) -> [Option<Dyadic>; 2] {
    step.cuts
        .each_ref()
        .map(|cut| cut.as_ref().map(|BestCut { leaves, .. }| total(leaves)))
}

fn total(parts: &[Piece]) -> Dyadic {
    parts.iter().map(|part| part.value.clone()).sum()
}

fn why_simplest(value: &Dyadic, low: &str, high: &str) -> String {
    let step = |exponent| {
        format!("1/2^{exponent}")
            .parse::<Dyadic>()
            .expect("it is dyadic")
    };
    match value.exponent() {
        0 if *value > Dyadic::ZERO => format!("No integer nearer to 0 is above {low}."),
        0 if *value < Dyadic::ZERO => format!("No integer nearer to 0 is below {high}."),
        0 => "No number is simpler than 0.".into(),
        1 => format!(
            "No integer is strictly between {low} and {high}. So try halves: {value} is the only \
             one that fits."
        ),
        exponent => format!(
            "Try integers, then halves, then quarters, and so on. Counting in steps of {}, nothing \
             is strictly between {low} and {high}. In steps of {}, just one number is: {value}.",
            step(exponent - 1),
            step(exponent)
        ),
    }
}
