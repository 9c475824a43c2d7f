//! An explanation as one line of JSON.

use std::io;

use hackenbush::thicket::Analysis;

use super::{Explanation, Reply};
use crate::cli::json::{Quoted, array};
use crate::cli::streams::Output;

pub fn write(
    output: &mut Output,
    explanation: &Explanation,
    analysis: &Analysis,
) -> io::Result<()> {
    let (value, outcome) = (&analysis.value, analysis.value.outcome());
    write!(output, r#"{{"value":"{value}","outcome":"{outcome}","#)?;
    if let Some(title) = explanation.remains.original.title() {
        write!(output, r#""title":{},"#, Quoted(title))?;
    }
    write!(output, r#""cuts":"#)?;
    array(output, &analysis.cuts, |output, cut| {
        let (player, edge, value) = (
            cut.player.letter(),
            explanation.remains.number(cut.edge),
            &cut.value,
        );
        let (wins, best) = (cut.wins(), cut.best);
        write!(
            output,
            r#"{{"player":"{player}","edge":{edge},"value":"{value}","wins":{wins},"best":{best}"#
        )?;
        match explanation
            .replies
            .as_ref()
            .map(|replies| &replies[cut.edge])
        {
            None => write!(output, "}}"),
            Some(None) => write!(output, r#","reply":null}}"#),
            Some(Some(Reply { number, value })) => write!(
                output,
                r#","reply":{{"edge":{number},"value":"{value}"}}}}"#
            ),
        }
    })?;
    writeln!(output, "}}")
}
