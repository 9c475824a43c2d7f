//! How the bushes spread over the values.

use std::io;

use super::rows::Column::{Bare, Text};
use super::rows::{self, Format, row};
use crate::app::cli::streams::Output;
use crate::app::drawing::screen::Screen;
use crate::bush::class::Class;
use crate::bush::value::Value;

const LABEL_WIDTH: usize = 22;

/// Each bin is one move wide and holds its end that is further from zero, so that the
/// colours mirror each other.
pub fn print(output: &mut Output, format: Format) -> io::Result<()> {
    let mut blue = [0_u32; 15];
    for class in Class::all() {
        let bin = (class.value.units() - 1) / Value::from(1).units();
        blue[bin as usize] += class.members / 2;
    }
    let bins = (-15_i32..).zip(blue.iter().rev().chain(&blue));
    if format == Format::Json {
        let rows = bins.map(|(from, bushes)| row(&[&from, &(from + 1), bushes]));
        return rows::print(
            output,
            format,
            &[Text("from"), Text("to"), Bare("bushes")],
            rows,
        );
    }
    let room = Screen::detect().width.clamp(LABEL_WIDTH + 10, 100) - LABEL_WIDTH;
    let per_mark = blue.iter().max().unwrap_or(&1).div_ceil(room as u32);
    writeln!(
        output,
        "value v        bushes (each # is {per_mark}; a . is less than half that)"
    )?;
    for (from, &bushes) in bins {
        let range = match from + 1 {
            to @ ..=0 => format!("{from:3} <= v < {to}"),
            to => format!("{from:3} < v <= {to}"),
        };
        let bar = match (bushes + per_mark / 2) / per_mark {
            0 => ".".into(),
            marks => "#".repeat(marks as usize),
        };
        writeln!(output, "{range:14} {bushes:6} {bar}")?;
    }
    Ok(())
}
