//! Deals, a block at a time.

use crate::app::cli::arguments::Arguments;
use crate::app::cli::failure::Failure;
use crate::app::cli::streams;
use crate::devyatka::deal::Deal;
use crate::devyatka::requests::{Request, Requests};
use crate::text::error::ErrorKind;

/// No answer is printed until this many deals, or all, have been accepted.
const BLOCK: usize = 100_000;

const PROMPT: &str = "Paste two lines of 18 cards, Alice's first. Then press Enter.";

/// Hands `visit` the deals of the input. If the input is a number instead, returns it.
pub fn read(
    arguments: &Arguments,
    mut visit: impl FnMut(&[Deal]) -> Result<(), Failure>,
) -> Result<Option<usize>, Failure> {
    let mut requests = Requests::new(streams::open(arguments.operand(0), PROMPT, is_complete)?);
    let mut deals = Vec::new();
    let mut number = None;
    for request in &mut requests {
        match request? {
            Request::Solve(deal) => {
                if deals.len() == BLOCK {
                    visit(&std::mem::take(&mut deals))?;
                }
                deals.push(deal);
            }
            Request::Find(count) => number = Some(count),
        }
    }
    streams::tell_notes(requests.notes());
    visit(&deals)?;
    Ok(number)
}

fn is_complete(paste: &[u8]) -> bool {
    let error = Requests::new(paste).find_map(Result::err);
    error.is_none_or(|error| !matches!(error.kind(), ErrorKind::Empty | ErrorKind::HalfDeal))
}

/// [`read`] for a command that has no use for a number.
pub fn read_deals(
    arguments: &Arguments,
    visit: impl FnMut(&[Deal]) -> Result<(), Failure>,
) -> Result<(), Failure> {
    match read(arguments, visit)? {
        None => Ok(()),
        Some(count) => Err(Failure::new(format_args!(
            "expected deals, but the input is only the number {count}"
        ))
        .hint(format_args!(
            "`devyatka deals {count}` finds that many deals"
        ))),
    }
}
