//! Any position, as a match at the terminal sees it.

use std::io;

use hackenbush::Player;
use hackenbush::thicket::Analysis;

use crate::cli::failure::Failure;
use crate::cli::streams::Output;
use crate::drawing::screen::Screen;
use crate::drawing::sentences::DescribedCut;
use crate::drawing::terminal::label;
use crate::explanation::{Explanation, text};
use crate::numbers::briefly;
use crate::remains::Remains;
use crate::search::Search;
use crate::terminal_play::board::{Board, check_owner};

pub struct SolvedBoard {
    remains: Remains,
    analysis: Analysis,
    search: Search,
}

impl SolvedBoard {
    /// Each turn has the whole time limit.
    pub fn new(remains: Remains, search: Search) -> Result<SolvedBoard, Failure> {
        let analysis = search
            .restarted()
            .run(|solver| solver.analyse(&remains.now))?;
        Ok(SolvedBoard {
            remains,
            analysis,
            search,
        })
    }
}

impl Board for SolvedBoard {
    /// The index of the edge among those that stand.
    type Cut = usize;

    const EDGES: &str = "edges";

    fn draw(&self, output: &mut Output, screen: &Screen) -> io::Result<()> {
        text::draw(
            output,
            screen,
            &Explanation::new(1, self.remains.clone(), &[]),
        )
    }

    fn value(&self) -> String {
        briefly(&self.analysis.value)
    }

    fn best_cut(&self, player: Player) -> Option<usize> {
        self.analysis.best_cut(player).map(|cut| cut.edge)
    }

    fn describe(&self, cut: usize) -> DescribedCut {
        self.remains.describe(&self.analysis.cuts[cut], briefly)
    }

    fn after(&self, cut: usize) -> Result<SolvedBoard, Failure> {
        SolvedBoard::new(self.remains.after(cut), self.search)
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
            label(player, &number.to_string(), false)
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
            .map_err(|cause| cause[..1].to_uppercase() + &cause[1..] + ".");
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
