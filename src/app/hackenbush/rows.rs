//! Rows under a header, as tab-separated values or as JSON Lines.

use std::fmt::Display;
use std::io;

use crate::app::cli::streams::Output;

/// The header and each row are tab-separated. No field needs escaping in JSON.
pub fn print(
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
    const TEXT_COLUMNS: [&str; 8] = [
        "bush",
        "representative",
        "value",
        "decimal",
        "least",
        "greatest",
        "from",
        "to",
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
