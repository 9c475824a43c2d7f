//! The list of every cut that `explain --all` adds in the terminal, player by player.

use std::io;

use crate::app::cli::streams::Output;
use crate::app::explanation::model::{Cut, PLAYERS};
use crate::app::explanation::number::NumberFormat;
use crate::app::explanation::terminal::label;

pub fn write(output: &mut Output, cuts: &[&Cut]) -> io::Result<()> {
    let name = |cut: &Cut| label(cut.player, &cut.edge.label());
    let leaves = |cut: &Cut| cut.value_after.formatted(NumberFormat::Sentence);
    let width = cuts
        .iter()
        .map(|cut| leaves(cut).len())
        .fold("leaves".len(), usize::max);
    let row = |output: &mut Output, [cut, leaves, result, reply]: [&str; 4]| {
        writeln!(output, "  {cut:5}  {leaves:>width$}  {result:11}  {reply}")
    };
    for player in PLAYERS {
        let own = Vec::from_iter(cuts.iter().filter(|cut| cut.player == player));
        if !own.is_empty() {
            writeln!(output, "\nIf {player} starts:")?;
            let reply = format!("{}'s best reply", player.opponent());
            row(output, ["cut", "leaves", "result", &reply])?;
        }
        for cut in own {
            let reply = match &cut.reply {
                Some(reply) => {
                    format!(
                        "{} leaves {} and {}",
                        name(reply),
                        leaves(reply),
                        reply.verb()
                    )
                }
                None => "none: nothing is left to cut".into(),
            };
            row(output, [&name(cut), &leaves(cut), &cut.result(), &reply])?;
        }
    }
    Ok(())
}
