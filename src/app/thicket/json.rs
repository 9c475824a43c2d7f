//! An explanation as one line of JSON.

use std::io;

use crate::app::cli::json::{Quoted, array};
use crate::app::cli::streams::Output;
use crate::app::explanation::model::{Cut, Explanation};

/// Whether each cut has the key `reply`.
#[derive(Clone, Copy, PartialEq)]
pub enum Replies {
    Shown,
    LeftOut,
}

/// `explanation` must not be a puzzle.
pub fn write(output: &mut Output, explanation: &Explanation, replies: Replies) -> io::Result<()> {
    let conclusion = explanation
        .conclusion
        .as_ref()
        .expect("JSON is never a puzzle");
    write!(
        output,
        r#"{{"value":"{}","outcome":"{}","#,
        conclusion.sum, conclusion.outcome
    )?;
    if let Some(title) = &explanation.title {
        write!(output, r#""title":{},"#, Quoted(title))?;
    }
    write!(output, r#""pieces":"#)?;
    array(output, explanation.pieces.iter(), |output, piece| {
        let mut numbers = Vec::from_iter(piece.edges.iter().map(|edge| edge.name.number()));
        numbers.sort_unstable();
        write!(output, r#"{{"edges":"#)?;
        array(output, numbers, |output, number| write!(output, "{number}"))?;
        let worth = piece.worth.as_ref().expect("JSON is never a puzzle");
        write!(output, r#","value":"{}"}}"#, worth.value)
    })?;
    write!(output, r#","cuts":"#)?;
    array(output, explanation.cuts(), |output, cut| {
        write!(
            output,
            r#"{{"player":"{}",{},"#,
            cut.player.letter(),
            edge_and_value(cut)
        )?;
        write!(output, r#""wins":{},"best":{}"#, cut.wins, cut.is_best)?;
        match &cut.reply {
            Some(reply) => write!(output, r#","reply":{{{}}}"#, edge_and_value(reply))?,
            None if replies == Replies::Shown => write!(output, r#","reply":null"#)?,
            None => {}
        }
        write!(output, "}}")
    })?;
    writeln!(output, "}}")
}

fn edge_and_value(cut: &Cut) -> String {
    format!(
        r#""edge":{},"value":"{}""#,
        cut.edge.label(),
        cut.value_after
    )
}
