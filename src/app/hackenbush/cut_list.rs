//! The list of every cut that `explain --all` adds in the terminal, bush by bush.

use std::io;

use crate::app::cli::streams::Output;
use crate::app::drawing::screen::Screen;
use crate::app::explanation::model::{Explanation, Shape};

pub fn write(output: &mut Output, screen: &Screen, explanation: &Explanation) -> io::Result<()> {
    // A bush that stands alone is worth what the game is, so then the game needs no column.
    let is_sum = explanation.pieces.len() > 1;
    let mut key = String::from(
        "Every cut: `subtree` is the value of the branch with all it carries, as a bush of its \
         own. `cut leaves` is the bush afterwards, and `worth` its value.",
    );
    let mut columns = String::from("  branch   subtree  cut leaves           worth");
    if is_sum {
        key += " `game` is the value of the whole game then.";
        columns += "          game";
    }
    writeln!(output)?;
    screen.wrap(
        output,
        &format!("{key} `result` is for the player who cuts."),
    )?;
    for piece in explanation
        .pieces
        .iter()
        .filter(|piece| !piece.edges.is_empty())
    {
        let Shape::Bush(bush) = piece.shape else {
            continue;
        };
        writeln!(
            output,
            "\nBush {}, {bush}:\n{columns}  result",
            piece.number
        )?;
        let cuts = piece.edges.iter().filter_map(|edge| edge.cut.as_ref());
        for ((branch, player), cut) in bush.branches().zip(cuts) {
            let subtree = bush.subtree(branch).value();
            let rest = bush.cut(branch).expect("the bush has the branch");
            write!(
                output,
                "  {branch} {player:4} {subtree:>9}  {rest}  {:>9}",
                rest.value()
            )?;
            if is_sum {
                write!(output, " {:>13}", cut.value_after)?;
            }
            writeln!(output, "  {}", cut.result())?;
        }
    }
    Ok(())
}
