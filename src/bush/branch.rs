//! The fifteen places where a bush can have a branch.

use std::fmt;
use std::str::FromStr;

/// A place in a bush, named `1` to `F`. Branch i carries 2i and 2i+1.
///
/// ```text
/// 8 9 A B C D E F
///  4   5   6   7
///    2       3
///        1
/// ```
///
/// ```
/// use hackenbush::Branch;
///
/// let branch: Branch = "B".parse()?;
/// assert_eq!(branch.number(), 11);
/// assert_eq!(branch.parent(), Branch::new(5));
/// # Ok::<(), hackenbush::ParseBranchError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Branch(u8);

impl Branch {
    /// Branch 1, which stands on the ground.
    pub const STEM: Branch = Branch(1);

    /// The branch with this number, if it is from 1 to 15.
    pub fn new(number: u8) -> Option<Branch> {
        (1..=15).contains(&number).then_some(Branch(number))
    }

    /// Branches 1 to F.
    pub fn all() -> impl Iterator<Item = Branch> {
        (1..=15).map(Branch)
    }

    /// From 1 to 15.
    pub fn number(self) -> u8 {
        self.0
    }

    /// The branch this one stands on; none for the stem.
    pub fn parent(self) -> Option<Branch> {
        Branch::new(self.0 / 2)
    }

    /// The two branches this one can carry; none for 8 to F.
    pub fn children(self) -> impl Iterator<Item = Branch> {
        (2 * self.0..=2 * self.0 + 1).filter_map(Branch::new)
    }
}

/// Prints the hexadecimal digit.
impl fmt::Display for Branch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::UpperHex::fmt(&self.0, f)
    }
}

/// Reads the hexadecimal digit, in either case.
impl FromStr for Branch {
    type Err = ParseBranchError;

    fn from_str(text: &str) -> Result<Branch, ParseBranchError> {
        let digit = text
            .parse::<char>()
            .ok()
            .and_then(|digit| digit.to_digit(16));
        digit
            .and_then(|digit| Branch::new(digit as u8))
            .ok_or(ParseBranchError)
    }
}

/// A text that is not a [`Branch`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ParseBranchError;

impl fmt::Display for ParseBranchError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a branch is one character, `1` to `9` or `A` to `F`")
    }
}

impl std::error::Error for ParseBranchError {}
