//! Random bushes and games, and their sizes.

use crate::bush::Bush;
use crate::bush::branch::Branch;
use crate::bush::player::Player;
use crate::game::Game;
use crate::random::Random;

/// Grows a bush of 1 to 15 `branches`, one at a time.
pub fn bush_of(branches: usize, random: &mut Random) -> Bush {
    let mut bush = Bush::EMPTY;
    let mut free_places = vec![Branch::STEM];
    for _ in 0..branches {
        let branch = free_places.swap_remove(random.below(free_places.len()));
        bush = bush.with(branch, random.pick(&[Player::Red, Player::Blue]));
        free_places.extend(branch.children());
    }
    bush
}

/// The most bushes in a game, and branches in a bush.
#[derive(Clone, Copy)]
pub struct Sizes {
    pub bushes: usize,
    pub branches: usize,
}

impl Sizes {
    pub const JUDGE: Sizes = Sizes {
        bushes: 10,
        branches: 15,
    };

    /// Picks the size first, since an even choice among all bushes would nearly always be large.
    pub fn bush(self, random: &mut Random) -> Bush {
        bush_of(1 + random.below(self.branches), random)
    }

    pub fn game(self, random: &mut Random) -> Game {
        (0..=random.below(self.bushes))
            .map(|_| self.bush(random))
            .collect()
    }
}

pub fn branches(game: &Game) -> usize {
    game.bushes()
        .iter()
        .map(|bush| bush.branch_count() as usize)
        .sum()
}
