//! [`Tree`]: a tree of any height and width, its notation, and bushes written in it.

pub mod alphabet;
pub mod conversions;
pub mod notation;
pub mod sum;
pub(crate) mod two_readings;

use std::fmt::{self, Write};
use std::ops::Neg;

use crate::bush::player::Player;

/// Coloured branches, one on the ground and each other on an earlier one.
///
/// It is written in *tree notation*: colours from the ground up, then in parentheses
/// the trees that the last one carries.
///
/// ```
/// use hackenbush::{Player, Tree};
///
/// // CGSuite's spelling is read too: `L` is blue, and `;` is `,`.
/// let tree: Tree = "l(l; rl)".parse()?;
/// assert_eq!(tree.to_string(), "B(B,RB)");
/// assert_eq!(tree.branches().last(), Some((Some(2), Player::Blue)));
/// # Ok::<(), hackenbush::Error>(())
/// ```
#[derive(Clone, Default)]
pub struct Tree {
    branches: Vec<(Option<usize>, Player)>,
}

impl Tree {
    /// A stem of `owner`'s colour that carries any number of trees.
    ///
    /// ```
    /// use hackenbush::{Player, Tree};
    ///
    /// let leaf = Tree::new(Player::Red, []);
    /// let tree = Tree::new(Player::Blue, [leaf.clone(), -leaf]);
    /// assert_eq!(tree.to_string(), "B(R,B)");
    /// ```
    pub fn new(owner: Player, carried: impl IntoIterator<Item = Tree>) -> Tree {
        let mut branches = vec![(None, owner)];
        for tree in carried {
            let first = branches.len();
            let moved = |(parent, owner): (Option<usize>, Player)| {
                (Some(parent.map_or(0, |parent| first + parent)), owner)
            };
            branches.extend(tree.branches().map(moved));
        }
        Tree { branches }
    }

    /// Each branch, in the order written: the index of the one it stands on, and its colour.
    pub fn branches(
        &self,
    ) -> impl DoubleEndedIterator<Item = (Option<usize>, Player)> + ExactSizeIterator {
        self.branches.iter().copied()
    }

    /// Returns the index of the new branch.
    pub(crate) fn grow(&mut self, parent: Option<usize>, owner: Player) -> usize {
        self.branches.push((parent, owner));
        self.branches.len() - 1
    }

    /// It does not recurse, since a tree may be a million high.
    fn write(&self, f: &mut String) -> fmt::Result {
        let mut first_child = vec![None; self.branches.len()];
        let mut next_sibling = first_child.clone();
        for (index, (parent, _)) in self.branches().enumerate().rev() {
            if let Some(parent) = parent {
                next_sibling[index] = first_child[parent].replace(index);
            }
        }
        // The branch after each comma that is yet to be written, or none for a `)`.
        let mut pending = Vec::new();
        let mut current = (!self.branches.is_empty()).then_some(0);
        while let Some(index) = current {
            f.write_char(self.branches[index].1.letter())?;
            current = first_child[index];
            if let Some(sibling) = current.and_then(|child: usize| next_sibling[child]) {
                f.write_char('(')?;
                pending.push(Some(sibling));
            }
            while current.is_none()
                && let Some(next) = pending.pop()
            {
                f.write_char(if next.is_some() { ',' } else { ')' })?;
                pending.extend(next.map(|sibling| next_sibling[sibling]));
                current = next;
            }
        }
        Ok(())
    }
}

/// Swaps the colours, which negates the value.
impl Neg for Tree {
    type Output = Tree;
    fn neg(mut self) -> Tree {
        for (_, owner) in &mut self.branches {
            *owner = owner.opponent();
        }
        self
    }
}

/// Prints the shortest notation, and nothing for a tree of no branches. A stalk of 15
/// is written `B(R…)`, so that it cannot be taken for a [`Bush`](crate::Bush).
impl fmt::Display for Tree {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = String::new();
        self.write(&mut text)?;
        if text.len() == 15 && !text.contains('(') {
            text = format!("{}({})", &text[..1], &text[1..]);
        }
        f.pad(&text)
    }
}

impl fmt::Debug for Tree {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Tree({self})")
    }
}

/// Trees are equal if they print alike, however their branches are numbered.
impl PartialEq for Tree {
    fn eq(&self, other: &Tree) -> bool {
        self.to_string() == other.to_string()
    }
}

impl Eq for Tree {}
