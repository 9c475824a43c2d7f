//! Between bushes, trees and their notation.

use std::cmp::Ordering;
use std::str::FromStr;

use super::Tree;
use super::notation::{NotationParser, Term};
use super::sum::Dialect;
use crate::bush::branch::Branch;
use crate::bush::player::Player;
use crate::bush::value::Value;
use crate::bush::{Bush, ShapeError};
use crate::game::Game;
use crate::text::error::{Error, ErrorKind};

/// What errors call the text.
pub const NAME: &str = "<notation>";

/// Copies and numbers may bring a sum up to this many branches.
const MOST_MULTIPLIED_BRANCHES: usize = 2_000_000;

fn dialect_of_bushes(text: &str) -> Dialect {
    Dialect {
        most_edges: text.len().max(MOST_MULTIPLIED_BRANCHES),
        stalk: stalk_among_bushes,
    }
}

/// Grows a stalk towards the value, a branch at a time. Its own value is looked up, as any bush's.
fn stalk_among_bushes(number: &str) -> Result<Tree, String> {
    let wanted = number.parse::<Value>().map_err(|fault| fault.to_string())?;
    let mut stalk = Tree::default();
    let mut top = None;
    while let Ok(bush) = Bush::try_from(&stalk) {
        let owner = match bush.value().cmp(&wanted) {
            Ordering::Equal => return Ok(stalk),
            Ordering::Less => Player::Blue,
            Ordering::Greater => Player::Red,
        };
        top = Some(stalk.grow(top, owner));
    }
    Err(format!(
        "the stalk that is worth {wanted} is too high for a bush; `thicket` takes any value"
    ))
}

/// The branches keep their order, from 1 to F.
impl From<Bush> for Tree {
    fn from(bush: Bush) -> Tree {
        let mut tree = Tree::default();
        let mut indices = [0; 16];
        let slot = |branch: Branch| usize::from(branch.number());
        for (branch, owner) in bush.branches() {
            let parent = branch.parent().map(|parent| indices[slot(parent)]);
            indices[slot(branch)] = tree.grow(parent, owner);
        }
        tree
    }
}

/// An only child takes the left place.
impl TryFrom<&Tree> for Bush {
    type Error = ShapeError;

    fn try_from(tree: &Tree) -> Result<Bush, ShapeError> {
        let mut bush = Bush::EMPTY;
        let mut places = Vec::<Branch>::new();
        for (parent, owner) in tree.branches() {
            let place = match parent.map(|parent| places[parent]) {
                None => Branch::STEM,
                Some(parent) => {
                    parent.children().next().ok_or(ShapeError::TooHigh)?;
                    let free = parent.children().find(|&child| bush.owner(child).is_none());
                    free.ok_or(ShapeError::TooWide)?
                }
            };
            bush = bush.with(place, owner);
            places.push(place);
        }
        Ok(bush)
    }
}

/// Also takes a bush in the judge's spelling, unless it is 15 letters, which could be a stalk.
impl FromStr for Tree {
    type Err = Error;

    fn from_str(text: &str) -> Result<Tree, Error> {
        let mut parser = NotationParser::new(1, text);
        let terms = parser.terms(&dialect_of_bushes(text));
        let trees = terms.and_then(|terms| parser.trees(terms));
        only(trees.map_err(|error| error.in_input(NAME))?)
    }
}

impl Bush {
    /// Reads [tree notation](Tree), or the judge's 15 characters.
    ///
    /// ```
    /// use hackenbush::Bush;
    ///
    /// let stalk = Bush::from_notation("BRRB")?;
    /// assert_eq!(stalk.to_string(), "BR*R***B*******");
    /// assert_eq!((-stalk).to_notation(), "RBBR");
    /// # Ok::<(), hackenbush::Error>(())
    /// ```
    ///
    /// # Errors
    /// Bad notation, a sum, or a tree that is too high or too wide.
    pub fn from_notation(text: &str) -> Result<Bush, Error> {
        only(Game::from_notation(text)?.bushes().to_vec())
    }

    /// The bush in [tree notation](Tree), which does not say on which side an only
    /// child stands. The empty bush has none, and keeps the judge's spelling.
    pub fn to_notation(self) -> String {
        match self {
            Bush::EMPTY => self.to_string(),
            _ => Tree::from(self).to_string(),
        }
    }
}

impl Game {
    /// Reads a sum such as `BR + BR + R`, each term as [`Bush::from_notation`] does.
    /// The `+` is optional, and a `-` swaps the colours of the term after it. `2*BR` is two
    /// copies, a number after a sign is the stalk of that value, and `0` is the empty game.
    ///
    /// ```
    /// use hackenbush::Game;
    ///
    /// assert_eq!(Game::from_notation("2*BR - 1")?, Game::from_notation("BR + BR + R")?);
    /// # Ok::<(), hackenbush::Error>(())
    /// ```
    ///
    /// # Errors
    /// Bad notation, or a tree that is too high or too wide.
    pub fn from_notation(text: &str) -> Result<Game, Error> {
        read_game(text, |trees| {
            format!("any tree can be valued with: thicket {trees}")
        })
    }
}

/// As [`Game::from_notation`]. If a tree is too large for a bush, the error's hint is what `advise`
/// makes of all the trees, quoted for a shell.
pub fn read_game(text: &str, advise: fn(&str) -> String) -> Result<Game, Error> {
    let mut line = NotationParser::new(1, text);
    let terms = line.terms(&dialect_of_bushes(text));
    let terms = terms.map_err(|error| error.in_input(NAME))?;
    let bush = |term: &Term| {
        let bush = term.bush.map_or_else(|| Bush::try_from(&term.tree), Ok);
        bush.map_err(|fault| {
            Error::new(ErrorKind::NotABush, fault)
                .at(line.place(term.span.clone()))
                .hint(advise(&as_shell_words(&terms)))
                .in_input(NAME)
        })
    };
    terms.iter().map(bush).collect()
}

fn only<T>(terms: Vec<T>) -> Result<T, Error> {
    match <[T; 1]>::try_from(terms) {
        Ok([term]) => Ok(term),
        Err(_) => Err(Error::new(
            ErrorKind::BadNotation,
            "expected one tree, found a sum",
        )),
    }
}

fn as_shell_words(terms: &[Term]) -> String {
    let words = terms.chunk_by(|a, b| a.span == b.span).map(|copies| {
        match (copies.len(), copies[0].tree.to_string()) {
            (1, tree) if !tree.contains('(') => tree,
            (1, tree) => format!("'{tree}'"),
            (count, tree) => format!("'{count}*{tree}'"),
        }
    });
    Vec::from_iter(words).join(" ")
}
