//! A game of bushes, as a match at the terminal sees it.

use std::str::FromStr;

use super::explanation::{describe, puzzle};
use crate::app::cli::failure::Failure;
use crate::app::explanation::model::{self, Piece};
use crate::app::explanation::number::Number;
use crate::app::play::board::{Board, check_owner};
use crate::bush::branch::Branch;
use crate::bush::player::Player;
use crate::game::{Cut, Game};
use crate::text::phrase::counted;

impl Board for Game {
    type Cut = Cut;

    const EDGES: &str = "branches";

    fn pieces(&self) -> Vec<Piece> {
        puzzle(1, self).pieces
    }

    fn value(&self) -> Number {
        Number::Short(Game::value(self))
    }

    fn best_cut(&self, player: Player) -> Option<Cut> {
        Game::best_cut(self, player)
    }

    fn describe(&self, cut: Cut) -> model::Cut {
        describe(self, cut)
    }

    fn after(&self, cut: Cut) -> Result<Game, Failure> {
        let mut after = self.clone();
        after.cut(cut.bush, cut.branch);
        Ok(after)
    }

    fn how_to_cut(&self, player: Player) -> String {
        let what = if self.bushes().len() == 1 {
            "a branch"
        } else {
            "a bush and a branch"
        };
        format!("{what}, such as `{}`", example(self, player, None))
    }

    fn parse_cut(&self, text: &str, player: Player) -> Option<Result<Cut, String>> {
        Some(legal_cut(self, player, TypedCut::read(text)?))
    }
}

/// What a person typed for a cut.
struct TypedCut {
    bush: Option<usize>,
    colour: Option<Player>,
    branch: Branch,
}

impl TypedCut {
    /// Reads `2 bA`, `2 A`, `2a`, `2,A`, `bA` or `A`, from the end.
    fn read(mut text: &str) -> Option<TypedCut> {
        let branch = take_last(&mut text)?;
        let colour = take_last(&mut text);
        let bush = if text.is_empty() {
            None
        } else {
            Some(text.parse().ok()?)
        };
        Some(TypedCut {
            bush,
            colour,
            branch,
        })
    }
}

/// If the last character is a `T`, takes it off with any separators before it.
fn take_last<T: FromStr>(text: &mut &str) -> Option<T> {
    let (rest, last) = text.split_at_checked(text.len().checked_sub(1)?)?;
    let item = last.parse().ok()?;
    *text = rest.trim_end_matches([' ', '\t', ',', ':']);
    Some(item)
}

/// What to type for a legal cut, of `branch` if there is one.
fn example(game: &Game, player: Player, branch: Option<Branch>) -> String {
    let letter = player.letter().to_ascii_lowercase();
    let cut = game
        .cuts(player)
        .min_by_key(|cut| Some(cut.branch) != branch);
    cut.map_or_else(String::new, |cut| match game.bushes() {
        [_] => format!("{letter}{}", cut.branch),
        _ => format!("{} {letter}{}", cut.bush + 1, cut.branch),
    })
}

fn legal_cut(game: &Game, player: Player, typed: TypedCut) -> Result<Cut, String> {
    let TypedCut {
        bush,
        colour,
        branch,
    } = typed;
    let bushes = game.bushes();
    let Some(number) = bush.or((bushes.len() == 1).then_some(1)) else {
        return Err(format!(
            "Say which bush too, as in `{}`.",
            example(game, player, Some(branch))
        ));
    };
    let Some(bush) = number.checked_sub(1).and_then(|index| bushes.get(index)) else {
        return Err(format!(
            "There is no bush {number}: the game has {}.",
            counted(bushes.len() as u64, "bush")
        ));
    };
    let owner = bush
        .owner(branch)
        .ok_or_else(|| format!("Bush {number} has no branch {branch}."))?;
    check_owner(
        &format!("Branch {branch} of bush {number}"),
        owner,
        colour,
        player,
    )?;
    Ok(game
        .cuts(player)
        .find(|cut| (cut.bush + 1, cut.branch) == (number, branch))
        .expect("the branch is the player's"))
}
