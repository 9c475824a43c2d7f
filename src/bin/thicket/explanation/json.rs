//! An explanation as one line of JSON. Nothing in it needs escaping.

use std::io;

use hackenbush::thicket::Analysis;

use crate::cli::json::array;
use crate::cli::streams::Output;

pub fn write(output: &mut Output, analysis: &Analysis) -> io::Result<()> {
    let (value, outcome) = (&analysis.value, analysis.value.outcome());
    write!(
        output,
        r#"{{"value":"{value}","outcome":"{outcome}","cuts":"#
    )?;
    array(output, &analysis.cuts, |output, cut| {
        let (player, edge, value) = (cut.player.letter(), cut.edge + 1, &cut.value);
        let (wins, best) = (cut.wins(), cut.best);
        write!(
            output,
            r#"{{"player":"{player}","edge":{edge},"value":"{value}","wins":{wins},"best":{best}}}"#
        )
    })?;
    writeln!(output, "}}")
}
