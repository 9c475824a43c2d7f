//! `--game N`: picking one item of an input.

use std::num::NonZeroU64;

use super::arguments::Arguments;
use super::failure::Failure;
use crate::text::phrase::counted;

/// Is given each item with its number, from 1.
pub type Visit<'a, T> = &'a mut dyn FnMut(u64, T) -> Result<(), Failure>;

/// Visits each item that `read` finds. With `--game` it visits only that one, and only once
/// the whole input has been accepted.
pub fn for_each<T>(
    arguments: &Arguments,
    noun: &str,
    visit: Visit<T>,
    read: &mut dyn FnMut(Visit<T>) -> Result<(), Failure>,
) -> Result<(), Failure> {
    let wanted = arguments.parsed("--game", &format!("a {noun}'s number, from 1"))?;
    let Some(wanted) = wanted.map(NonZeroU64::get) else {
        return read(visit);
    };
    let mut kept = None;
    let mut count = 0;
    read(&mut |number, item| {
        count = number;
        if number == wanted {
            kept = Some(item);
        }
        Ok(())
    })?;
    visit(wanted, kept.ok_or_else(|| missing(noun, wanted, count))?)
}

pub fn missing(noun: &str, number: u64, count: u64) -> Failure {
    Failure::new(format_args!(
        "there is no {noun} {number}: the input has {}",
        counted(count, noun)
    ))
}
