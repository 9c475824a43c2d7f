//! Any position, as a match at the terminal sees it.

use super::explanation::{describe, explain};
use super::job::Job;
use super::working::number;
use crate::app::cli::failure::Failure;
use crate::app::explanation::model::{Cut, Piece};
use crate::app::explanation::number::Number;
use crate::app::explanation::terminal::label;
use crate::app::play::board::{Board, check_owner};
use crate::bush::player::Player;
use crate::thicket::analysis::Analysis;
use crate::thicket::remains::Remains;

pub struct SolvedBoard {
    remains: Remains,
    analysis: Analysis,
    job: Job,
}

impl SolvedBoard {
    /// Each turn has the whole time limit.
    pub fn new(remains: Remains, job: Job) -> Result<SolvedBoard, Failure> {
        let analysis = job.restarted().analyse(&remains)?;
        Ok(SolvedBoard {
            remains,
            analysis,
            job,
        })
    }
}

impl Board for SolvedBoard {
    /// The index of the edge among those that stand.
    type Cut = usize;

    const EDGES: &str = "edges";

    fn pieces(&self) -> Vec<Piece> {
        explain(1, &self.remains, None).pieces
    }

    fn value(&self) -> Number {
        number(&self.analysis.value)
    }

    fn best_cut(&self, player: Player) -> Option<usize> {
        self.analysis.best_cut(player).map(|cut| cut.edge)
    }

    fn describe(&self, cut: usize) -> Cut {
        describe(&self.remains, &self.analysis.cuts[cut])
    }

    fn after(&self, cut: usize) -> Result<SolvedBoard, Failure> {
        SolvedBoard::new(self.remains.after(cut), self.job.clone())
    }

    fn how_to_cut(&self, player: Player) -> String {
        let first = self
            .remains
            .now
            .edges()
            .iter()
            .position(|edge| edge.owner == player);
        let number = first.map_or(1, |index| self.remains.number(index));
        format!(
            "an edge, such as `{}` or `{number}`",
            label(player, &number.to_string())
        )
    }

    fn parse_cut(&self, text: &str, player: Player) -> Option<Result<usize, String>> {
        let (colour, number) =
            text.split_at(text.find(|character: char| character.is_ascii_digit())?);
        let colour = match colour.trim() {
            "" => None,
            colour => Some(colour.parse().ok()?),
        };
        let number = number.parse().ok()?;
        let index = self
            .remains
            .index(number)
            .map_err(|cause| format!("That cannot be cut: {cause}."));
        Some(index.and_then(|index| {
            check_owner(
                &format!("Edge {number}"),
                self.remains.now.edges()[index].owner,
                colour,
                player,
            )?;
            Ok(index)
        }))
    }
}
