//! [`Game`]: a sum of bushes, its cuts and who wins it.

#[cfg(feature = "commands")]
pub(crate) mod close_games;
pub mod outcome;
#[cfg(feature = "commands")]
pub(crate) mod sample;

use std::fmt;
use std::ops::{Add, AddAssign};

use self::outcome::Outcome;
use crate::bush::Bush;
use crate::bush::branch::Branch;
use crate::bush::player::Player;
use crate::bush::value::Value;

/// Bushes side by side. A turn cuts one branch of one of them.
///
/// ```
/// use hackenbush::{Game, Outcome, Player};
///
/// // Two halves for Blue against one whole move for Red.
/// let bushes = ["BR.............", "B.R............", "R.............."];
/// let mut game = bushes.into_iter().map(str::parse).collect::<Result<Game, _>>()?;
/// assert_eq!(game.outcome(), Outcome::Second);
///
/// let cut = game.best_cut(Player::Red).unwrap();
/// assert_eq!((cut.bush, cut.branch.number(), cut.wins()), (0, 2, false));
/// assert!(game.cut(cut.bush, cut.branch));
/// assert_eq!(game.value().to_string(), "1/2");
/// # Ok::<(), hackenbush::ParseBushError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Game {
    bushes: Vec<Bush>,
}

/// A legal move and what comes of it.
///
/// ```
/// use hackenbush::{Game, Player};
///
/// let cut = Game::from_notation("BB + R")?.best_cut(Player::Blue).unwrap();
/// assert_eq!((cut.bush, cut.branch.number()), (0, 2));
/// assert_eq!(cut.leaves.to_notation(), "B");
/// assert!(cut.wins());
/// # Ok::<(), hackenbush::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Cut {
    /// Whose branch it is.
    pub player: Player,
    /// The index of the bush in [`Game::bushes`], from 0.
    pub bush: usize,
    /// The branch that is cut.
    pub branch: Branch,
    /// The bush afterwards.
    pub leaves: Bush,
    /// The value of the whole game afterwards.
    pub value: Value,
    /// Whether no other cut leaves this player a better value.
    pub best: bool,
}

impl Cut {
    /// Whether the player wins with it. Leaving exactly 0 wins.
    pub fn wins(&self) -> bool {
        Outcome::of(self.value).winner(self.player.opponent()) == self.player
    }
}

impl Game {
    /// The bushes, in the order given.
    pub fn bushes(&self) -> &[Bush] {
        &self.bushes
    }

    /// The sum of the values of the bushes.
    pub fn value(&self) -> Value {
        self.bushes.iter().map(|bush| bush.value()).sum()
    }

    /// Who wins under perfect play.
    pub fn outcome(&self) -> Outcome {
        Outcome::of(self.value())
    }

    /// Every cut `player` can make, by bush and then branch, in linear time.
    pub fn cuts(&self, player: Player) -> impl Iterator<Item = Cut> {
        let best_value = self.best_cut(player).map(|cut| cut.value);
        self.unranked_cuts(player).map(move |cut| Cut {
            best: Some(cut.value) == best_value,
            ..cut
        })
    }

    /// The first of the cuts that leave `player` the best value, or `None` if
    /// there is nothing to cut. It wins if any cut does.
    pub fn best_cut(&self, player: Player) -> Option<Cut> {
        let cut = self.unranked_cuts(player).min_by_key(|cut| match player {
            Player::Blue => -cut.value,
            Player::Red => cut.value,
        })?;
        Some(Cut { best: true, ..cut })
    }

    /// Cuts `branch` of the bush at index `bush`. If there is no such branch it
    /// changes nothing and returns `false`.
    ///
    /// It changes the game itself, whereas [`Bush::cut`] and
    /// [`Position::cut`](crate::thicket::Position::cut) return what is left. A bush that loses its
    /// stem stays in the game as [`Bush::EMPTY`], so the others keep their indices.
    pub fn cut(&mut self, bush: usize, branch: Branch) -> bool {
        let Some(leaves) = self.bushes.get(bush).and_then(|bush| bush.cut(branch)) else {
            return false;
        };
        self.bushes[bush] = leaves;
        true
    }

    fn unranked_cuts(&self, player: Player) -> impl Iterator<Item = Cut> {
        let total = self.value();
        self.bushes
            .iter()
            .enumerate()
            .flat_map(move |(index, &bush)| {
                let others = total - bush.value();
                let own = bush.branches().filter(move |&(_, owner)| owner == player);
                own.filter_map(move |(branch, _)| {
                    let leaves = bush.cut(branch)?;
                    Some(Cut {
                        player,
                        bush: index,
                        branch,
                        leaves,
                        value: others + leaves.value(),
                        best: false,
                    })
                })
            })
    }
}

impl FromIterator<Bush> for Game {
    fn from_iter<I: IntoIterator<Item = Bush>>(bushes: I) -> Game {
        let bushes = bushes.into_iter().collect();
        Game { bushes }
    }
}

impl From<Vec<Bush>> for Game {
    fn from(bushes: Vec<Bush>) -> Game {
        Game { bushes }
    }
}

impl Extend<Bush> for Game {
    fn extend<I: IntoIterator<Item = Bush>>(&mut self, bushes: I) {
        self.bushes.extend(bushes);
    }
}

impl<'a> Extend<&'a Bush> for Game {
    fn extend<I: IntoIterator<Item = &'a Bush>>(&mut self, bushes: I) {
        self.bushes.extend(bushes);
    }
}

/// The bushes of both, side by side.
impl Add for Game {
    type Output = Game;
    fn add(mut self, other: Game) -> Game {
        self += other;
        self
    }
}

impl Add for &Game {
    type Output = Game;
    fn add(self, other: &Game) -> Game {
        Game::from([self.bushes(), other.bushes()].concat())
    }
}

impl AddAssign for Game {
    fn add_assign(&mut self, other: Game) {
        self.extend(other.bushes);
    }
}

/// Prints the game as a line of judge input: the count, then the bushes.
impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.bushes.len())?;
        // One write for each bush, since `stress --all` prints two million.
        self.bushes.iter().try_for_each(|bush| {
            let mut text = [b' '; 16];
            text[1..].copy_from_slice(&bush.letters());
            f.write_str(str::from_utf8(&text).map_err(|_| fmt::Error)?)
        })
    }
}
