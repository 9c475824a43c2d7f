//! Why a position comes out as it does: [`Explanation`], and a file for each format.

pub mod dot;
pub mod json;
pub mod svg;
pub mod text;
mod working;

use hackenbush::thicket::{Analysis, Cut, Dyadic};

use crate::cli::failure::Failure;
use crate::drawing::sentences::{self, Conclusion, PLAYERS};
use crate::input::title;
use crate::remains::Remains;
use crate::search::Search;

/// Each cut is valued afresh, and each value may be as long as the position.
pub const MOST_EDGES: usize = 4000;

pub struct Explanation {
    number: u64,
    pub remains: Remains,
    /// The numbers of the edges that were cut to get here.
    after: Vec<usize>,
    /// The indices of each piece's edges.
    pieces: Vec<Vec<usize>>,
    /// None for a puzzle.
    pub analysis: Option<Analysis>,
    /// For each cut, the opponent's best reply if there is one; only with `--all`.
    replies: Option<Vec<Option<Reply>>>,
}

struct Reply {
    number: usize,
    /// The value after both cuts.
    value: Dyadic,
}

impl Explanation {
    pub fn new(number: u64, remains: Remains, after: &[usize]) -> Explanation {
        Explanation {
            number,
            pieces: remains.now.pieces(),
            remains,
            after: after.into(),
            analysis: None,
            replies: None,
        }
    }

    pub fn find_replies(&mut self, search: &Search) -> Result<(), Failure> {
        let reply = |(index, edge): (usize, &hackenbush::thicket::Edge)| {
            let after = self.remains.after(index);
            let analysis = search.solver().analyse(&after.now).map_err(|_| {
                search.out_of_time(
                    "the search ran out of time before it had found the reply to every cut",
                )
            })?;
            Ok(analysis.best_cut(edge.owner.opponent()).map(|cut| Reply {
                number: after.number(cut.edge),
                value: cut.value.clone(),
            }))
        };
        self.replies = Some(
            self.remains
                .now
                .edges()
                .iter()
                .enumerate()
                .map(reply)
                .collect::<Result<_, Failure>>()?,
        );
        Ok(())
    }

    /// `Position 2: The horse, after cutting 9, 6`
    pub fn heading(&self) -> String {
        let title =
            title(&self.remains.original).map_or(String::new(), |title| format!(": {title}"));
        format!("Position {}{title}{}", self.number, self.after_cutting())
    }

    fn after_cutting(&self) -> String {
        match &self.after[..] {
            [] => String::new(),
            cuts => format!(
                ", after cutting {}",
                Vec::from_iter(cuts.iter().map(usize::to_string)).join(", ")
            ),
        }
    }

    fn cut(&self, index: usize) -> Option<&Cut> {
        Some(&self.analysis.as_ref()?.cuts[index])
    }

    /// Only a winning cut is marked, so that a key never seems to recommend a losing one.
    fn is_marked(&self, index: usize) -> bool {
        self.cut(index).is_some_and(|cut| cut.best && cut.wins())
    }

    /// `{best Blue cut | best Red cut}`, as the values they leave of this piece alone.
    fn options(&self, analysis: &Analysis, piece: usize, spell: fn(&Dyadic) -> String) -> String {
        let others = analysis.value.clone() - analysis.pieces[piece].clone();
        let [blue, red] = PLAYERS.map(|player| {
            let cuts = self.pieces[piece]
                .iter()
                .map(|&index| &analysis.cuts[index]);
            cuts.filter(move |cut| cut.player == player)
                .map(|cut| &cut.value)
        });
        sentences::options(
            [blue.max(), red.min()]
                .map(|best| best.map(|value| spell(&(value.clone() - others.clone())))),
        )
    }

    fn conclusion(&self, spell: fn(&Dyadic) -> String) -> Option<Conclusion> {
        let analysis = self.analysis.as_ref()?;
        Some(Conclusion {
            sum: spell(&analysis.value),
            outcome: analysis.value.outcome(),
            best_cuts: PLAYERS.map(|player| {
                analysis
                    .best_cut(player)
                    .map(|cut| self.remains.describe(cut, spell))
            }),
        })
    }
}
