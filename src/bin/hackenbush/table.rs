//! `hackenbush table`

use std::collections::BTreeSet;
use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;

use hackenbush::{Bush, Class, ParseValueError, Value};

use crate::cli::arguments::{Arguments, Command};
use crate::cli::failure::Exit;
use crate::cli::failure::Failure;
use crate::cli::phrase::quoted;
use crate::cli::streams;
use crate::cli::streams::Output;
use crate::operands;

pub const COMMAND: Command = Command {
    name: "table",
    help: "\
Prints or searches the compiled table, as tab-separated values under a header.

Usage: hackenbush table [--all | --value V | --stats | BUSH...] [--json]

With no argument there is a row for each class of symmetric bushes, as in
data/bushes.tsv. For each BUSH it gives the value, the row of its class in that
file (from 1, below the header), and whether the colours were swapped on the way.

Options:
      --all       A row for each of the 1,045,458 bushes
      --value V   The bushes worth V (3/16, -3/16, 0.1875), fewest branches first
      --stats     Counts and sizes
      --json      JSON Lines, with the column names as keys

Example:
  hackenbush table RRBBR.RBR.B..RB
",
    flags: &["--all", "--stats", "--json"],
    options: &["--value"],
    most_operands: usize::MAX,
    run,
};

const BUSH_COLUMNS: &str = "bush\tvalue\tdecimal\tbranches";

fn run(arguments: &Arguments, output: &mut Output) -> Exit {
    arguments.at_most_one_of(&["--stats", "--all"])?;
    arguments.at_most_one_of(&["--stats", "--value"])?;
    let json = arguments.has("--json");
    let mode = ["--value", "--all", "--stats"]
        .into_iter()
        .find(|mode| arguments.has(mode));
    match (mode, &arguments.operands[..]) {
        (Some(mode), [_, ..]) => {
            return Err(arguments.misuse(&format!("{mode} cannot be used with bushes")));
        }
        (Some("--value"), _) => print(
            output,
            json,
            BUSH_COLUMNS,
            worth(arguments)?.into_iter().map(bush_row),
        ),
        (Some("--all"), _) => print(output, json, BUSH_COLUMNS, Bush::all().map(bush_row)),
        (Some(_), _) => stats(output, json),
        (None, []) => print(output, json, Class::HEADER, Class::all()),
        (None, bushes) => {
            let (game, classes) = (operands::game(bushes)?, Class::all());
            let rows = game.bushes().iter().map(|&bush| class_row(bush, &classes));
            print(
                output,
                json,
                "bush\tvalue\trow\trepresentative\tswapped",
                rows,
            )
        }
    }?;
    Ok(ExitCode::SUCCESS)
}

fn bush_row(bush: Bush) -> String {
    let value = bush.value();
    format!(
        "{bush}\t{value}\t{}\t{}",
        value.to_decimal(),
        bush.branch_count()
    )
}

/// The empty bush is in no class, so its row is left blank.
fn class_row(bush: Bush, classes: &[Class]) -> String {
    let (representative, swapped) = bush.representative();
    let key = (representative.value(), representative);
    let index = classes.binary_search_by_key(&key, |class| (class.value, class.representative));
    let row = index.map_or(String::new(), |index| (index + 1).to_string());
    format!(
        "{bush}\t{}\t{row}\t{representative}\t{swapped}",
        bush.value()
    )
}

/// The bushes that `--value` asks for. If there are none it names the nearest values.
fn worth(arguments: &Arguments) -> Result<Vec<Bush>, Failure> {
    let text = arguments.text("--value").unwrap_or_default();
    let (below, above) = match text.parse::<Value>() {
        Ok(value) => {
            let mut bushes: Vec<Bush> = Bush::all().filter(|bush| bush.value() == value).collect();
            if !bushes.is_empty() {
                bushes.sort_unstable_by_key(|&bush| (bush.branch_count(), bush));
                return Ok(bushes);
            }
            (value, value)
        }
        Err(ParseValueError::Between { below, above }) => (below, above),
        Err(fault) => return Err(arguments.misuse(&format!("--value {}: {fault}", quoted(text)))),
    };
    let values = values(&Class::all());
    let nearest = values
        .range(..=below)
        .next_back()
        .into_iter()
        .chain(values.range(above..).next());
    let nearest: Vec<String> = nearest.map(Value::to_string).collect();
    let subject = if above == Value::ZERO && below == above {
        "only the empty bush is"
    } else {
        "no bush is"
    };
    let verb = if nearest.len() == 1 {
        "value is"
    } else {
        "values are"
    };
    streams::tell_notes([format!(
        "{subject} worth {text}; the nearest {verb} {}",
        nearest.join(" and ")
    )]);
    Ok(Vec::new())
}

fn values(classes: &[Class]) -> BTreeSet<Value> {
    let mut values = BTreeSet::new();
    values.extend(classes.iter().flat_map(|class| [class.value, -class.value]));
    values
}

fn stats(output: &mut Output, json: bool) -> io::Result<()> {
    let classes = Class::all();
    let bushes: u32 = classes.iter().map(|class| class.members).sum();
    let values = values(&classes);
    let greatest = values.last().copied().unwrap_or_default();
    let finest = values
        .iter()
        .map(|value| value.denominator())
        .max()
        .unwrap_or(1);
    let (count, bytes) = (classes.len(), Class::table_bytes());
    let row = format!(
        "{bushes}\t{count}\t{}\t{}\t{greatest}\t{finest}\t{bytes}",
        values.len(),
        -greatest
    );
    print(
        output,
        json,
        "bushes\tclasses\tvalues\tleast\tgreatest\tfinest_denominator\ttable_bytes",
        [row],
    )
}

/// The header and each row are tab-separated. No field needs escaping in JSON.
fn print(
    output: &mut Output,
    json: bool,
    header: &str,
    rows: impl IntoIterator<Item = impl Display>,
) -> io::Result<()> {
    if !json {
        writeln!(output, "{header}")?;
        return rows
            .into_iter()
            .try_for_each(|row| writeln!(output, "{row}"));
    }
    rows.into_iter()
        .try_for_each(|row| print_object(output, header, &row.to_string()))
}

fn print_object(output: &mut Output, header: &str, row: &str) -> io::Result<()> {
    const TEXT_COLUMNS: [&str; 6] = [
        "bush",
        "representative",
        "value",
        "decimal",
        "least",
        "greatest",
    ];
    for (index, (column, field)) in header.split('\t').zip(row.split('\t')).enumerate() {
        write!(
            output,
            "{}\"{column}\":",
            if index == 0 { '{' } else { ',' }
        )?;
        match field {
            "" => write!(output, "null"),
            _ if TEXT_COLUMNS.contains(&column) => write!(output, "\"{field}\""),
            _ => write!(output, "{field}"),
        }?;
    }
    writeln!(output, "}}")
}
