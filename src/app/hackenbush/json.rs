//! An explanation as one line of JSON. Nothing in it needs escaping.

use std::io;

use crate::app::cli::json::array;
use crate::app::cli::streams::Output;
use crate::app::explanation::model::PLAYERS;
use crate::bush::Bush;
use crate::game::{Cut, Game};

pub fn explain(output: &mut Output, number: u64, game: &Game, all: bool) -> io::Result<()> {
    let outcome = game.outcome();
    let value = game.value();
    write!(
        output,
        r#"{{"game":{number},"outcome":"{outcome}","value":"{value}","bushes":"#
    )?;
    array(output, game.bushes(), |output, &bush| {
        write_bush(output, bush, all)
    })?;
    write!(output, r#","cuts":"#)?;
    array(
        output,
        PLAYERS.into_iter().flat_map(|player| game.cuts(player)),
        write_cut,
    )?;
    writeln!(output, "}}")
}

fn write_bush(output: &mut Output, bush: Bush, all: bool) -> io::Result<()> {
    write!(output, r#"{{"bush":"{bush}","value":"{}""#, bush.value())?;
    if all {
        write!(output, r#","subtrees":"#)?;
        array(output, bush.branches(), |output, (branch, _)| {
            let value = bush.subtree(branch).value();
            write!(output, r#"{{"branch":"{branch}","value":"{value}"}}"#)
        })?;
    }
    write!(output, "}}")
}

fn write_cut(output: &mut Output, cut: Cut) -> io::Result<()> {
    let Cut {
        branch,
        leaves,
        value,
        best,
        ..
    } = cut;
    let player = cut.player.letter();
    let bush = cut.bush + 1;
    let wins = cut.wins();
    write!(
        output,
        r#"{{"player":"{player}","bush":{bush},"branch":"{branch}","#
    )?;
    write!(
        output,
        r#""leaves":"{leaves}","value":"{value}","wins":{wins},"best":{best}}}"#
    )
}
