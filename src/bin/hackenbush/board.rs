//! A game of bushes, as a match at the terminal sees it.

use std::io;
use std::str::FromStr;

use hackenbush::{Branch, Cut, Game, Player};

use crate::cli::failure::Failure;
use crate::cli::phrase::counted;
use crate::cli::streams::Output;
use crate::drawing::screen::Screen;
use crate::drawing::sentences::DescribedCut;
use crate::drawing::terminal;
use crate::explanation::sentences::describe;
use crate::explanation::trees::trees;
use crate::terminal_play::board::{Board, check_owner};

impl Board for Game {
    type Cut = Cut;

    const EDGES: &str = "branches";

    fn draw(&self, output: &mut Output, screen: &Screen) -> io::Result<()> {
        terminal::draw(output, screen, trees(self, false, |_| Vec::new()))
    }

    fn value(&self) -> String {
        Game::value(self).to_string()
    }

    fn best_cut(&self, player: Player) -> Option<Cut> {
        Game::best_cut(self, player)
    }

    fn describe(&self, cut: Cut) -> DescribedCut {
        describe(cut)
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
        parse_cut(text)
            .map(|(number, colour, branch)| legal_cut(self, player, number, colour, branch))
    }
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

fn legal_cut(
    game: &Game,
    player: Player,
    number: Option<usize>,
    colour: Option<Player>,
    branch: Branch,
) -> Result<Cut, String> {
    let bushes = game.bushes();
    let Some(number) = number.or((bushes.len() == 1).then_some(1)) else {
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

/// The bush, the colour and the branch of `2 bA`, `2 A`, `2a`, `2,A`, `bA` or `A`.
fn parse_cut(text: &str) -> Option<(Option<usize>, Option<Player>, Branch)> {
    fn last<T: FromStr>(text: &str) -> Option<(&str, T)> {
        let (rest, last) = text.split_at_checked(text.len().checked_sub(1)?)?;
        Some((
            rest.trim_end_matches([' ', '\t', ',', ':']),
            last.parse().ok()?,
        ))
    }
    let (rest, branch) = last(text)?;
    let (rest, colour) = last(rest).map_or((rest, None), |(rest, colour)| (rest, Some(colour)));
    match rest {
        "" => Some((None, colour, branch)),
        number => Some((Some(number.parse().ok()?), colour, branch)),
    }
}
