//! [`Bush`], with its branches, its packed key, and the types of its value and its class.
//!
//! `build.rs` compiles this folder too, so it uses nothing else in the crate. That is why
//! `Bush::value` is in `table/queries.rs`, and the parser in `spelling.rs`.

pub mod alphabet;
pub mod branch;
pub mod class;
pub mod key;
pub mod numeral;
pub mod player;
pub mod value;

use std::cmp::Ordering;
use std::fmt;
use std::ops::Neg;

use self::branch::Branch;
use self::key::{BLUE, FIELD, Key, MISSING, RED, SHIFTS};
use self::player::Player;

/// Up to fifteen coloured branches, each standing on the ground or on another.
///
/// It is written as 15 characters, `R`, `B` or `*` (missing), for branches 1
/// to F. Bushes are ordered as that text is.
///
/// ```
/// use hackenbush::{Branch, Bush};
///
/// //  R   B
/// //   \ /
/// //    R
/// //    |
/// //    B
/// let bush: Bush = "BR*RB**********".parse()?;
/// assert_eq!(bush.value().to_string(), "1/2");
///
/// let pruned = bush.cut(Branch::new(4).unwrap()).unwrap();
/// assert_eq!(pruned.to_string(), "BR**B**********");
/// assert_eq!(pruned.value().to_string(), "3/4");
/// # Ok::<(), hackenbush::ParseBushError>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Bush(Key);

impl Bush {
    /// The bush with no branches, worth 0.
    pub const EMPTY: Bush = Bush(Key(0));

    /// A stem of `owner`'s colour that carries up to two bushes, the left one first.
    ///
    /// ```
    /// use hackenbush::{Bush, Player, ShapeError};
    ///
    /// let red = Bush::new(Player::Red, [])?;
    /// let half = Bush::new(Player::Blue, [red])?;
    /// assert_eq!(half.to_string(), "BR*************");
    ///
    /// let fourth = Bush::new(Player::Red, [Bush::new(Player::Red, [half])?])?;
    /// assert_eq!(Bush::new(Player::Red, [fourth]), Err(ShapeError::TooHigh));
    /// # Ok::<(), ShapeError>(())
    /// ```
    ///
    /// # Errors
    /// If there are more than two, or one is already four branches high.
    pub fn new(owner: Player, carried: impl IntoIterator<Item = Bush>) -> Result<Bush, ShapeError> {
        let mut bush = Bush::EMPTY.with(Branch::STEM, owner);
        let mut places = Branch::STEM.children();
        for limb in carried {
            let place = places.next().ok_or(ShapeError::TooWide)?;
            bush = limb.copy_subtree(Branch::STEM, bush, place);
            if bush.subtree(place) != limb {
                return Err(ShapeError::TooHigh);
            }
        }
        Ok(bush)
    }

    /// All 1,045,458 bushes that have a branch.
    pub fn all() -> impl Iterator<Item = Bush> {
        subtrees_at(Branch::STEM).skip(1)
    }

    /// The colour of `branch`, or `None` if it is missing.
    pub fn owner(self, branch: Branch) -> Option<Player> {
        match self.0.0 >> shift(branch) & FIELD {
            MISSING => None,
            BLUE => Some(Player::Blue),
            _ => Some(Player::Red),
        }
    }

    /// The branches that are present, from 1 to F, with their colours.
    pub fn branches(self) -> impl Iterator<Item = (Branch, Player)> {
        Branch::all().filter_map(move |branch| Some((branch, self.owner(branch)?)))
    }

    /// How many branches are present.
    pub fn branch_count(self) -> u32 {
        self.0.branch_count()
    }

    /// What stays when `branch` is cut and all it carried falls, or `None` if
    /// it is missing. The other branches keep their names. Unlike `Game::cut`,
    /// it changes nothing.
    pub fn cut(self, branch: Branch) -> Option<Bush> {
        self.owner(branch)?;
        let bare = Bush(Key(self.0.0 & !(FIELD << shift(branch))));
        let fell = |bush: Bush, child| bush.cut(child).unwrap_or(bush);
        Some(branch.children().fold(bare, fell))
    }

    /// `branch` and all it carries, standing on the ground as a bush of its own.
    pub fn subtree(self, branch: Branch) -> Bush {
        self.copy_subtree(branch, Bush::EMPTY, Branch::STEM)
    }

    /// The same shape with red and blue exchanged, which negates the value.
    pub fn swap_colours(self) -> Bush {
        Bush(Key(self.0.0 ^ self.0.colour_bits()))
    }

    /// The bush that stands for this one's class in the table, and whether the
    /// colours were swapped to get there.
    pub fn representative(self) -> (Bush, bool) {
        (Bush(self.0.fold()), self.0.red_stem_mask() != 0)
    }

    /// `key` must have no floating branch.
    pub(crate) fn from_key(key: Key) -> Bush {
        Bush(key)
    }

    pub(crate) fn key(self) -> Key {
        self.0
    }

    /// Adds a branch in a free place. The caller must make sure that its parent is present.
    pub(crate) fn with(self, branch: Branch, owner: Player) -> Bush {
        let code = if owner == Player::Blue { BLUE } else { RED };
        Bush(Key(self.0.0 | code << shift(branch)))
    }

    pub(crate) fn letters(self) -> [u8; 15] {
        // Indexed by the two bits of a branch.
        const LETTERS: &[u8; 4] = b"*B?R";
        std::array::from_fn(|index| LETTERS[(self.0.0 >> SHIFTS[index + 1] & FIELD) as usize])
    }

    /// Copies the subtree at `from` into `target`, at `to`.
    fn copy_subtree(self, from: Branch, target: Bush, to: Branch) -> Bush {
        let Some(owner) = self.owner(from) else {
            return target;
        };
        let pairs = from.children().zip(to.children());
        pairs.fold(target.with(to, owner), |target, (from, to)| {
            self.copy_subtree(from, target, to)
        })
    }
}

fn shift(branch: Branch) -> u8 {
    SHIFTS[usize::from(branch.number())]
}

/// Every subtree whose lowest branch is `branch`, left in that place; the empty one first.
pub(crate) fn subtrees_at(branch: Branch) -> impl Iterator<Item = Bush> {
    let mut sides = branch.children().map(|child| subtrees_at(child).collect());
    let mut side = || -> Vec<Bush> { sides.next().unwrap_or(vec![Bush::EMPTY]) };
    let (left, right) = (side(), side());
    let pairs = left.len() * right.len();
    let grown = (0..2 * pairs).map(move |index| {
        let owner = [Player::Blue, Player::Red][index / pairs];
        let (left, right) = (
            left[index % pairs / right.len()],
            right[index % right.len()],
        );
        Bush(Key(left.0.0 | right.0.0)).with(branch, owner)
    });
    std::iter::once(Bush::EMPTY).chain(grown)
}

/// The same as [`Bush::swap_colours`].
impl Neg for Bush {
    type Output = Bush;
    fn neg(self) -> Bush {
        self.swap_colours()
    }
}

impl Ord for Bush {
    // Inlined, it adds kilobytes to everything that sorts.
    #[inline(never)]
    fn cmp(&self, other: &Bush) -> Ordering {
        // The codes rise as `*`, `B` and `R` do.
        let codes = |bush: Bush| Branch::all().map(move |branch| bush.0.0 >> shift(branch) & FIELD);
        codes(*self).cmp(codes(*other))
    }
}

impl PartialOrd for Bush {
    fn partial_cmp(&self, other: &Bush) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for Bush {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(str::from_utf8(&self.letters()).map_err(|_| fmt::Error)?)
    }
}

impl fmt::Debug for Bush {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Bush({self})")
    }
}

/// Why a tree is not a [`Bush`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ShapeError {
    /// It is more than four branches high.
    TooHigh,
    /// A branch carries more than two others.
    TooWide,
}

impl fmt::Display for ShapeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::TooHigh => {
                "this tree is too high for a bush, which is at most four branches high"
            }
            Self::TooWide => "this tree is too wide for a bush, where a branch carries at most two",
        })
    }
}

impl std::error::Error for ShapeError {}
