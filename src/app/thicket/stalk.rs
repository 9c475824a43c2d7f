//! `thicket stalk`

use crate::app::cli::arguments::Arguments;
use crate::app::cli::command::Command;
use crate::app::cli::failure::Exit;
use crate::app::cli::streams::{self, Output};
use crate::text::phrase::quoted;
use crate::thicket::dyadic::Dyadic;

pub const COMMAND: Command = Command {
    name: "stalk",
    help: "\
Prints the stalk that has a value, from the ground up. Every value has just one.

Usage: thicket stalk VALUE

VALUE is written as 2, -3/16, 5/2^6 or 0.1875. A stalk of 15 is printed as B(R...),
so that it cannot be taken for a judge's bush.

Example:
  thicket stalk 77/128
",
    flags: &[],
    options: &[],
    most_operands: 1,
    run,
};

fn run(arguments: &Arguments, output: &mut Output) -> Exit {
    let text = arguments
        .operand(0)
        .ok_or_else(|| arguments.misuse("expected a value"))?
        .to_string_lossy();
    let value: Dyadic = text
        .parse()
        .map_err(|fault| arguments.misuse(&format!("{}: {fault}", quoted(&text))))?;
    if value == Dyadic::default() {
        streams::tell_notes(["the stalk worth 0 has no edges, so this is the empty bush"]);
        // A shell would expand its usual spelling, which is 15 asterisks.
        writeln!(output, "{}", ".".repeat(15))?;
    } else {
        writeln!(output, "{}", value.stalk())?;
    }
    Ok(())
}
