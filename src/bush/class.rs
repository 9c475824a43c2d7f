//! One row of the table.

use std::fmt;

use super::Bush;
use super::value::Value;

/// The bushes that differ only by swapping sibling subtrees, which keeps the
/// value, or by swapping the colours, which negates it.
///
/// Classes are ordered by value and then representative, and print as the rows
/// of `data/bushes.tsv`.
///
/// ```
/// use hackenbush::Class;
///
/// let classes = Class::all();
/// assert_eq!(classes.len(), 16_836);
/// assert_eq!(classes[0].value.to_string(), "1/16384");
/// assert_eq!(classes.iter().map(|class| class.members).sum::<u32>(), 1_045_458);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub struct Class {
    /// The value of the representative, always above zero.
    pub value: Value,
    /// The member the table holds. Its stem is blue.
    pub representative: Bush,
    /// How many bushes the class stands for, half of them with a red stem.
    pub members: u32,
}

impl Class {
    /// The names of the columns that a class prints.
    pub const HEADER: &str = "bush\tvalue\tdecimal\tbranches\tbushes";
}

impl fmt::Display for Class {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let bush = self.representative;
        let value = self.value;
        let members = self.members;
        let decimal = value.to_decimal();
        let branches = bush.branch_count();
        write!(f, "{bush}\t{value}\t{decimal}\t{branches}\t{members}")
    }
}
