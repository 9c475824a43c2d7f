//! `hackenbush table`

use std::collections::{BTreeMap, BTreeSet};
use std::io;

use super::histogram;
use super::rows::Column::{self, Bare, Text};
use super::rows::{Format, print, row};
use crate::app::cli::arguments::Arguments;
use crate::app::cli::command::Command;
use crate::app::cli::failure::{Exit, Failure};
use crate::app::cli::source;
use crate::app::cli::streams::{self, Output};
use crate::bush::Bush;
use crate::bush::class::Class;
use crate::bush::value::{ParseValueError, Value};
use crate::game::Game;
use crate::text::phrase::{quoted, shortened};

pub const COMMAND: Command = Command {
    name: "table",
    help: "\
Prints or searches the compiled table, as tab-separated values under a header.

Usage: hackenbush table [--all | --value V [--classes] | --stats | --histogram
                        | BUSH...] [--json]

With no argument a row stands for a bush, its mirror images and its colour swaps,
as in data/bushes.tsv. For each BUSH it gives the value, the row of its class in
that file (from 1, below the header), and whether the colours were swapped.

Options:
      --all         A row for each of the 1,045,458 bushes
      --value V     The bushes worth V (3/16, -3/2^4, 0.1875), fewest branches first
      --classes     With --value, one row for each set of mirror images
      --stats       Counts and sizes
      --histogram   Draw how the bushes spread over the values
      --json        JSON Lines, with the column names as keys

Example:
  hackenbush table --value 3/16 --classes
",
    flags: &["--all", "--stats", "--json", "--classes", "--histogram"],
    options: &["--value"],
    most_operands: usize::MAX,
    run,
};

const BUSH_COLUMNS: [Column; 4] = [
    Text("bush"),
    Text("value"),
    Text("decimal"),
    Bare("branches"),
];

fn run(arguments: &Arguments, output: &mut Output) -> Exit {
    arguments.at_most_one_of(&["--all", "--stats", "--histogram", "--value"])?;
    arguments.at_most_one_of(&["--all", "--stats", "--histogram", "--classes"])?;
    let format = if arguments.has("--json") {
        Format::Json
    } else {
        Format::Tabs
    };
    let class_columns = &[&BUSH_COLUMNS[..], &[Bare("bushes")]].concat();
    let modes = ["--value", "--all", "--stats", "--histogram", "--classes"];
    let mode = modes.into_iter().find(|mode| arguments.has(mode));
    match (mode, &arguments.operands[..]) {
        (Some(mode), [_, ..]) => {
            return Err(arguments.misuse(&format!("{mode} cannot be used with bushes")));
        }
        (Some("--value"), _) if arguments.has("--classes") => print(
            output,
            format,
            class_columns,
            mirror_rows(&bushes_worth(arguments)?),
        ),
        (Some("--histogram"), _) => histogram::print(output, format),
        (Some("--value"), _) => print(
            output,
            format,
            &BUSH_COLUMNS,
            bushes_worth(arguments)?.into_iter().map(bush_row),
        ),
        (Some("--all"), _) => print(output, format, &BUSH_COLUMNS, Bush::all().map(bush_row)),
        (Some("--stats"), _) => stats(output, format),
        (_, []) => print(
            output,
            format,
            class_columns,
            Class::all()
                .iter()
                .map(|class| counted_row(class.representative, class.members)),
        ),
        (_, bushes) => {
            let game = source::parse(bushes, Game::from_notation)?;
            let classes = Class::all();
            let rows = game.bushes().iter().map(|&bush| lookup_row(bush, &classes));
            print(
                output,
                format,
                &[
                    Text("bush"),
                    Text("value"),
                    Bare("row"),
                    Text("representative"),
                    Bare("swapped"),
                ],
                rows,
            )
        }
    }?;
    Ok(())
}

fn bush_row(bush: Bush) -> Vec<String> {
    let value = bush.value();
    row(&[&bush, &value, &value.to_decimal(), &bush.branch_count()])
}

fn counted_row(bush: Bush, count: u32) -> Vec<String> {
    [bush_row(bush), row(&[&count])].concat()
}

/// `bushes` are all those of one value. Each row counts the mirror images that it stands for.
fn mirror_rows(bushes: &[Bush]) -> Vec<Vec<String>> {
    let mut counts = BTreeMap::<Bush, u32>::new();
    for bush in bushes {
        let (representative, swapped) = bush.representative();
        *counts
            .entry(if swapped {
                -representative
            } else {
                representative
            })
            .or_default() += 1;
    }
    let row = |&bush| Some(counted_row(bush, *counts.get(&bush)?));
    bushes.iter().filter_map(row).collect()
}

/// The empty bush is in no class, so its row is left blank.
fn lookup_row(bush: Bush, classes: &[Class]) -> Vec<String> {
    let (representative, swapped) = bush.representative();
    let key = (representative.value(), representative);
    let index = classes.binary_search_by_key(&key, |class| (class.value, class.representative));
    let number = index.map_or(String::new(), |index| (index + 1).to_string());
    row(&[&bush, &bush.value(), &number, &representative, &swapped])
}

/// The bushes that `--value` asks for. If there are none it names the nearest values.
fn bushes_worth(arguments: &Arguments) -> Result<Vec<Bush>, Failure> {
    let text = arguments.text("--value").unwrap_or_default();
    let (below, above) = match text.parse::<Value>() {
        Ok(value) => {
            let mut bushes = Vec::from_iter(Bush::all().filter(|bush| bush.value() == value));
            if !bushes.is_empty() {
                bushes.sort_by_key(|&bush| (bush.branch_count(), bush));
                return Ok(bushes);
            }
            (value, value)
        }
        Err(ParseValueError::Between { below, above }) => (below, above),
        Err(fault) => return Err(arguments.misuse(&format!("--value {}: {fault}", quoted(&text)))),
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
        "{subject} worth {}; the nearest {verb} {}",
        shortened(&text),
        nearest.join(" and ")
    )]);
    Ok(Vec::new())
}

fn values(classes: &[Class]) -> BTreeSet<Value> {
    classes
        .iter()
        .flat_map(|class| [class.value, -class.value])
        .collect()
}

fn stats(output: &mut Output, format: Format) -> io::Result<()> {
    let classes = Class::all();
    let bushes: u32 = classes.iter().map(|class| class.members).sum();
    let values = values(&classes);
    let greatest = values.last().copied().unwrap_or_default();
    let finest = values
        .iter()
        .map(|value| value.denominator())
        .max()
        .unwrap_or(1);
    let row = row(&[
        &bushes,
        &classes.len(),
        &values.len(),
        &-greatest,
        &greatest,
        &finest,
        &Class::table_bytes(),
    ]);
    print(
        output,
        format,
        &[
            Bare("bushes"),
            Bare("classes"),
            Bare("values"),
            Text("least"),
            Text("greatest"),
            Bare("finest_denominator"),
            Bare("table_bytes"),
        ],
        [row],
    )
}
