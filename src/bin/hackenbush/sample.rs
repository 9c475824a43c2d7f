//! Random bushes and games, and their sizes.

use hackenbush::{Branch, Bush, Game};

use crate::cli::random::Random;

/// Grows a bush of 1 to 15 `branches`, one at a time.
pub fn bush_of(branches: usize, random: &mut Random) -> Bush {
    let mut letters = ['*'; 15];
    let mut buds = vec![Branch::STEM];
    for _ in 0..branches {
        let branch = buds.swap_remove(random.below(buds.len()));
        letters[usize::from(branch.number()) - 1] = random.pick(&['R', 'B']);
        buds.extend(branch.children());
    }
    String::from_iter(letters)
        .parse()
        .expect("each branch grew from another")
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

    /// Every size is as likely; among all bushes, nearly all are large.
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
