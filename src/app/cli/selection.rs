//! `--game N` and `--game N-M`: picking items of an input.

use std::ops::RangeInclusive;

use super::arguments::Arguments;
use super::failure::Failure;
use crate::text::phrase::counted;

/// Is given each item with its number, from 1.
pub type Visit<'a, T> = &'a mut dyn FnMut(u64, T) -> Result<(), Failure>;

/// Visits each item that `read` finds. With `--game` it visits only those, and only once
/// the whole input has been accepted.
pub fn for_each<T>(
    arguments: &Arguments,
    noun: &str,
    visit: Visit<T>,
    read: &mut dyn FnMut(Visit<T>) -> Result<(), Failure>,
) -> Result<(), Failure> {
    let expected = format!("a {noun}'s number, from 1, or a range such as 2-5");
    let Some(wanted) = arguments.read("--game", &expected, range)? else {
        return read(visit);
    };
    let mut kept = Vec::new();
    let mut count = 0;
    read(&mut |number, item| {
        count = number;
        if wanted.contains(&number) {
            kept.push(item);
        }
        Ok(())
    })?;
    if count < *wanted.end() {
        return Err(missing(noun, *wanted.end(), count));
    }
    wanted
        .zip(kept)
        .try_for_each(|(number, item)| visit(number, item))
}

fn range(text: &str) -> Option<RangeInclusive<u64>> {
    let (first, last) = text.split_once('-').unwrap_or((text, text));
    let range = first.parse().ok()?..=last.parse().ok()?;
    (*range.start() > 0 && !range.is_empty()).then_some(range)
}

pub fn missing(noun: &str, number: u64, count: u64) -> Failure {
    Failure::new(format_args!(
        "there is no {noun} {number}: the input has {}",
        counted(count, noun)
    ))
}
