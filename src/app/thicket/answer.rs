//! What is known of one position, which with `--keep-going` may be nothing.

use std::io;

use crate::app::cli::failure::{Exit, Failure};
use crate::app::cli::json::Quoted;
use crate::app::cli::streams::Output;
use crate::game::outcome::Outcome;
use crate::thicket::bounds::Bounds;
use crate::thicket::dyadic::Dyadic;

#[derive(Default)]
pub struct Answer {
    pub value: Option<Dyadic>,
    pub outcome: Option<Outcome>,
    /// What a search that did not finish has proved.
    pub bounds: Option<Bounds>,
    /// Why the answer is incomplete, if it is.
    pub failure: Option<Failure>,
}

impl From<Failure> for Answer {
    fn from(failure: Failure) -> Answer {
        Answer {
            failure: Some(failure),
            ..Answer::default()
        }
    }
}

impl Answer {
    pub fn write_json(&self, output: &mut Output, title: Option<&str>) -> io::Result<()> {
        let or_null =
            |text: Option<String>| text.map_or("null".into(), |text| format!(r#""{text}""#));
        let value = or_null(self.value.as_ref().map(Dyadic::to_string));
        let outcome = or_null(self.outcome.as_ref().map(Outcome::to_string));
        write!(output, r#"{{"value":{value},"outcome":{outcome}"#)?;
        if let Some(title) = title {
            write!(output, r#","title":{}"#, Quoted(title))?;
        }
        if let Some(Bounds { low, high, .. }) = &self.bounds {
            write!(output, r#","at_least":"{low}","at_most":"{high}""#)?;
        }
        if let Some(Failure::Report(report)) = &self.failure {
            write!(output, r#","error":{}"#, Quoted(&report.to_string()))?;
        }
        writeln!(output, "}}")
    }

    /// Reports any failure on stderr, and sets the `exit` with which the command is to end.
    pub fn report_failure(self, output: &mut Output, exit: &mut Exit) -> Exit {
        if let Some(failure) = self.failure {
            output.flush()?;
            failure.report();
            *exit = Err(Failure::Code(2));
        }
        Ok(())
    }
}
