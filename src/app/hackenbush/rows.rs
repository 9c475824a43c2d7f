//! Rows under a header, as tab-separated values or as JSON Lines.

use std::io;

use crate::app::cli::streams::Output;

#[derive(Clone, Copy, PartialEq)]
pub enum Format {
    Tabs,
    Json,
}

/// A column's name, and how JSON writes its fields. No field needs escaping.
#[derive(Clone, Copy)]
pub enum Column {
    Text(&'static str),
    /// A number or a truth value. An empty field is `null`.
    Bare(&'static str),
}

pub fn print(
    output: &mut Output,
    format: Format,
    columns: &[Column],
    rows: impl IntoIterator<Item = Vec<String>>,
) -> io::Result<()> {
    if format == Format::Tabs {
        let names = columns
            .iter()
            .map(|&(Column::Text(name) | Column::Bare(name))| name);
        writeln!(output, "{}", Vec::from_iter(names).join("\t"))?;
    }
    for row in rows {
        let members = columns
            .iter()
            .zip(&row)
            .map(|(column, field)| match column {
                Column::Text(name) => format!(r#""{name}":"{field}""#),
                Column::Bare(name) if field.is_empty() => format!(r#""{name}":null"#),
                Column::Bare(name) => format!(r#""{name}":{field}"#),
            });
        match format {
            Format::Tabs => writeln!(output, "{}", row.join("\t")),
            Format::Json => writeln!(output, "{{{}}}", Vec::from_iter(members).join(",")),
        }?;
    }
    Ok(())
}

/// The fields of one row.
pub fn row(fields: &[&dyn ToString]) -> Vec<String> {
    fields.iter().map(|field| field.to_string()).collect()
}
